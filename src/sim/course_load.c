// Reads content/course/*.txt: pieces laid end to end, and what stands in them.
#include "sim/course.h"

#include "sim/mesh.h"
#include "sim/survey.h"

enum { MAX_STATIONS = 1200, MAX_OBSTACLES = 400, MAX_ORNAMENTS = 2000 };
#define STEEPEST_RISE 0.15f
#define SHARPEST_FLARE 0.25f

typedef struct {
    Content *content;
    Course *course;
    Slice pen; // The far end so far.
    float heading_deg;
    float piece_m; // Where the last piece began.
} Loader;

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    return content_title(loader->content, line, &loader->course->title, &loader->course->about);
}

static bool parse_look(Line *line, void *context) {
    Loader *loader = context;
    return map_read_look(loader->content, line, loader->course->looks);
}

// One straight or bend. What it leaves out stays as it was, but a tunnel ends with its piece.
typedef struct {
    float length_m, turn_deg;
    float width_m, wall_m, rise_m, roof_m;
    int style;
    bool is_pit;
} Piece;

static const char *const STYLES[] = {"rock", "built"};

static Piece plain_piece(const Loader *loader) {
    return (Piece){.width_m = 2 * loader->pen.half_width_m,
                   .wall_m = loader->pen.wall_m,
                   .style = loader->pen.is_built};
}

static bool parse_start(Line *line, void *context) {
    Loader *loader = context;
    Course *course = loader->course;
    Piece piece = {.wall_m = 30};
    float at[2] = {0};
    Option options[] = {
        required(option_real("width", &piece.width_m, 60, 8000)),
        option_real("walls", &piece.wall_m, 4, 200),
        option_choice("style", &piece.style, NAMES(STYLES)),
        option_reals("at", at, 2, -8000, 8000),
        option_real("heading", &loader->heading_deg, -360, 360),
        option_real("grid", &course->grid_m, 0, MAX_STATIONS * STATION_M),
    };
    if (loader->pen.half_width_m > 0)
        return LINE_FAIL(line, "the course has already started");
    if (!LINE_OPTIONS(line, options))
        return false;
    loader->pen = (Slice){.center = {at[0], at[1], 0},
                          .forward = vec3_from_heading(loader->heading_deg),
                          .half_width_m = piece.width_m / 2,
                          .wall_m = piece.wall_m,
                          .is_built = piece.style};
    return true;
}

static bool check_piece(Line *line, const Loader *loader, const Piece *piece, int count) {
    float length_m = (float)count * STATION_M;
    float widest_m = real_max(piece->width_m, 2 * loader->pen.half_width_m);
    if (loader->pen.half_width_m == 0)
        return LINE_FAIL(line, "'start' must come first");
    if (loader->course->station_count + count > MAX_STATIONS)
        return LINE_FAIL(line, "the course grows past %d m", MAX_STATIONS * (int)STATION_M);
    if (fabsf(piece->turn_deg) * RADIANS_PER_DEGREE * widest_m > length_m)
        return LINE_FAIL(line, "a bend's radius must be at least its width, %g m",
                         (double)widest_m);
    if (fabsf(piece->width_m / 2 - loader->pen.half_width_m) > SHARPEST_FLARE * length_m)
        return LINE_FAIL(line, "the width can change by half of a piece's length at most");
    return fabsf(piece->rise_m) <= STEEPEST_RISE * length_m ||
           LINE_FAIL(line, "a piece can rise or fall by 15%% of its length at most");
}

// Width and height ease from one value to the next, so that no joint jolts.
static bool lay_piece(Line *line, Loader *loader, Piece piece) {
    Course *course = loader->course;
    int count = int_max(real_round(piece.length_m / STATION_M), 1);
    if (!check_piece(line, loader, &piece, count))
        return false;
    loader->piece_m = (float)course->station_count * STATION_M;
    Slice start = loader->pen;
    Slice *pen = &loader->pen;
    float turn_deg = piece.turn_deg / (float)count;
    for (int i = 1; i <= count; i++) {
        Slice here = *pen;
        float eased = real_smooth((float)i / (float)count);
        pen->center = vec3_along(pen->center, vec3_from_heading(loader->heading_deg + turn_deg / 2),
                                 STATION_M);
        pen->center.z = start.center.z + piece.rise_m * eased;
        loader->heading_deg = wrap_deg(loader->heading_deg + turn_deg);
        pen->forward = vec3_from_heading(loader->heading_deg);
        pen->half_width_m = real_lerp(start.half_width_m, piece.width_m / 2, eased);
        pen->wall_m = real_lerp(start.wall_m, piece.wall_m, eased);
        pen->is_built = here.is_built = piece.style;
        here.roof_m = piece.roof_m;
        here.bend = turn_deg * RADIANS_PER_DEGREE / STATION_M;
        here.slope = (pen->center.z - here.center.z) / STATION_M;
        here.flare = (pen->half_width_m - here.half_width_m) / STATION_M;
        here.is_pit = piece.is_pit;
        here.center.z -= piece.is_pit ? PIT_DEPTH_M : 0;
        ARENA_PUSH(loader->content->arena, course->stations, course->station_count)->slice = here;
    }
    return true;
}

// `side` is 1 for a bend to the left, -1 to the right, and 0 for a straight.
static bool read_piece(Line *line, Loader *loader, float side) {
    Piece piece = plain_piece(loader);
    float radius_m = 0;
    Option options[] = {
        option_real("width", &piece.width_m, 20, 8000),
        option_real("walls", &piece.wall_m, 4, 200),
        option_choice("style", &piece.style, NAMES(STYLES)),
        option_real("rise", &piece.rise_m, -300, 300),
        option_real("roof", &piece.roof_m, 8, 100),
        required(option_real("radius", &radius_m, 40, 5000)),
    };
    if (!(side == 0 ? line_real(line, "length", STATION_M, 10000, &piece.length_m)
                    : line_real(line, "degrees", 1, 270, &piece.turn_deg)) ||
        !line_options(line, options, COUNT_OF(options) - (side == 0)))
        return false;
    piece.length_m += piece.turn_deg * RADIANS_PER_DEGREE * radius_m;
    piece.turn_deg *= side;
    return lay_piece(line, loader, piece);
}

static bool parse_straight(Line *line, void *context) {
    return read_piece(line, context, 0);
}

static bool parse_left(Line *line, void *context) {
    return read_piece(line, context, 1);
}

static bool parse_right(Line *line, void *context) {
    return read_piece(line, context, -1);
}

static bool parse_pit(Line *line, void *context) {
    Piece piece = plain_piece(context);
    piece.is_pit = true;
    return line_real(line, "length", STATION_M, 60, &piece.length_m) &&
           lay_piece(line, context, piece);
}

static bool parse_step(Line *line, void *context) {
    Loader *loader = context;
    float height_m;
    if (loader->course->station_count == 0)
        return LINE_FAIL(line, "a step goes between two pieces");
    if (!line_real(line, "height", -12, 12, &height_m))
        return false;
    loader->pen.center.z += height_m;
    return true;
}

// Reads `at ALONG ACROSS`, which is measured from the start of the last piece.
static bool read_place(Line *line, const Loader *loader, float *along_m, float *across_m) {
    float laid_m = (float)loader->course->station_count * STATION_M;
    if (laid_m == 0)
        return LINE_FAIL(line, "lay a piece before putting anything in it");
    if (!line_expect(line, "at") ||
        !line_real(line, "distance into the last piece", 0, laid_m - loader->piece_m, along_m) ||
        !line_real(line, "distance right of the middle", -4000, 4000, across_m))
        return false;
    *along_m += loader->piece_m;
    return true;
}

static bool read_obstacle(Line *line, Loader *loader, ObstacleKind kind) {
    Course *course = loader->course;
    Obstacle it = {.kind = kind, .top_m = SKY_HIGH_M, .bottom_m = -SKY_HIGH_M, .period_s = 6};
    float width_m = 0;
    float length_m = 4;
    Option options[4] = {required(option_real("width", &width_m, 3, 200))};
    int count = 1;
    if (kind == OBSTACLE_BLOCK || kind == OBSTACLE_ISLAND)
        options[count++] = required(option_real("length", &length_m, 3, 2000));
    if (kind == OBSTACLE_BLOCK)
        options[count++] = required(option_real("height", &it.top_m, 1, 100));
    if (kind == OBSTACLE_DOOR) {
        options[count++] = required(option_real("slide", &it.slide_m, -100, 100));
        options[count++] = option_real("period", &it.period_s, 3, 60);
        options[count++] = option_real("phase", &it.phase, 0, 1);
    }
    if (!read_place(line, loader, &it.along_m, &it.across_m) || !line_options(line, options, count))
        return false;
    if (course->obstacle_count == MAX_OBSTACLES)
        return LINE_FAIL(line, "more than %d obstacles", MAX_OBSTACLES);
    it.half_width_m = width_m / 2;
    it.half_length_m = (kind == OBSTACLE_PILLAR ? width_m : length_m) / 2;
    if (kind == OBSTACLE_ISLAND) { // It is placed by its first tip.
        it.along_m += it.half_length_m;
        it.taper_m = real_min(3 * width_m, it.half_length_m);
    }
    *ARENA_PUSH(loader->content->arena, course->obstacles, course->obstacle_count) = it;
    return true;
}

static bool parse_pillar(Line *line, void *context) {
    return read_obstacle(line, context, OBSTACLE_PILLAR);
}

static bool parse_block(Line *line, void *context) {
    return read_obstacle(line, context, OBSTACLE_BLOCK);
}

static bool parse_island(Line *line, void *context) {
    return read_obstacle(line, context, OBSTACLE_ISLAND);
}

static bool parse_door(Line *line, void *context) {
    return read_obstacle(line, context, OBSTACLE_DOOR);
}

// Its position is a spot above the floor until the survey places it.
static bool parse_ornament(Line *line, void *context) {
    Loader *loader = context;
    Course *course = loader->course;
    Arena *arena = loader->content->arena;
    Ornament it = {.scale = 1};
    const char *model;
    int count = 1;
    float every_m = 0;
    if (!content_reference(loader->content, line, "model", &model))
        return false;
    bool is_mesh = mesh_is_named(loader->content, model);
    Option options[] = {
        option_real("lift", &it.position.z, -200, 500),
        option_real("heading", &it.heading_deg, -360, 360),
        option_real("scale", &it.scale, is_mesh ? MESH_MIN_SCALE : 0.05f,
                    is_mesh ? MESH_MAX_SCALE : 20),
        option_int("count", &count, 1, MAX_ORNAMENTS),
        option_real("every", &every_m, 1, 5000),
    };
    if (!read_place(line, loader, &it.along_m, &it.position.x) || !LINE_OPTIONS(line, options))
        return false;
    if (course->ornament_count + count > MAX_ORNAMENTS)
        return LINE_FAIL(line, "more than %d ornaments", MAX_ORNAMENTS);
    it.model = names_find(NAMES_IN(course->models, course->model_count), model);
    if (it.model == NONE) {
        it.model = course->model_count;
        *ARENA_PUSH(arena, course->models, course->model_count) = model;
    }
    for (; count > 0; count--) {
        *ARENA_PUSH(arena, course->ornaments, course->ornament_count) = it;
        it.along_m += every_m;
    }
    return true;
}

static bool parse_medals(Line *line, void *context) {
    Loader *loader = context;
    Course *course = loader->course;
    MedalTimes it = {0};
    Option options[] = {required(option_real("gold", &it.seconds[MEDAL_GOLD], 1, 3600)),
                        required(option_real("silver", &it.seconds[MEDAL_SILVER], 1, 3600)),
                        required(option_real("bronze", &it.seconds[MEDAL_BRONZE], 1, 3600))};
    if (!content_word(loader->content, line, "family", &it.family) || !LINE_OPTIONS(line, options))
        return false;
    *ARENA_PUSH(loader->content->arena, course->medals, course->medal_count) = it;
    return (it.seconds[MEDAL_GOLD] <= it.seconds[MEDAL_SILVER] &&
            it.seconds[MEDAL_SILVER] <= it.seconds[MEDAL_BRONZE]) ||
           LINE_FAIL(line, "gold is the shortest time, and bronze the longest");
}

static bool finish(void *context, Error *error) {
    Loader *loader = context;
    Course *course = loader->course;
    course->length_m = (float)course->station_count * STATION_M;
    if (!course->looks[LIGHT_DAY] || course->length_m < 3 * course->goal_m)
        return FAIL(error, "a course needs a 'look', a 'start' and at least %d m of pieces",
                    3 * (int)course->goal_m);
    ARENA_PUSH(loader->content->arena, course->stations, course->station_count)->slice =
        loader->pen;
    return survey_course(course, loader->content->arena, error);
}

bool course_load(Content *content, const char *name, Course *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"title", parse_title},       {"look", parse_look},     {"start", parse_start},
        {"straight", parse_straight}, {"left", parse_left},     {"right", parse_right},
        {"pit", parse_pit},           {"step", parse_step},     {"pillar", parse_pillar},
        {"block", parse_block},       {"island", parse_island}, {"door", parse_door},
        {"ornament", parse_ornament}, {"medals", parse_medals},
    };
    static const Grammar GRAMMAR = {.type = "course",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (Course){.name = arena_lower(content->arena, name), .about = "", .goal_m = 160};
    out->title = out->name;
    return content_parse(content, &GRAMMAR, name, &(Loader){.content = content, .course = out},
                         error);
}
