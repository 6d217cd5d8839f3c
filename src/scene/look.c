#include "scene/look.h"

#include "gfx/color.h"

enum { MAX_STAINS = 256 };

typedef struct {
    Content *content;
    Look *look;
} Loader;

static bool parse_sky(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    Option options[] = {
        required(option_color("zenith", &look->zenith)),
        required(option_color("horizon", &look->horizon)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_clouds(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    return line_color(line, "colour", &look->clouds) &&
           line_int(line, "count", 0, 100, &look->cloud_count);
}

static bool parse_mountains(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    return line_color(line, "colour", &look->mountains) &&
           line_real(line, "height in degrees", 0, 30, &look->mountain_deg);
}

static bool parse_fog(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    return line_color(line, "colour", &look->haze) &&
           line_real(line, "start", 0, 10000, &look->fog_m[0]) &&
           line_real(line, "end", look->fog_m[0] + 50, 20000, &look->fog_m[1]);
}

static bool parse_sun(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    float heading_deg = 0;
    float elevation_deg = 0;
    Option options[] = {
        required(option_real("heading", &heading_deg, -360, 360)),
        required(option_real("elevation", &elevation_deg, 5, 90)),
        required(option_color("light", &look->sunlight)),
        required(option_color("ambient", &look->ambient)),
        option_color("fill", &look->fill),
        option_real("shadow", &look->shadow, 0, 1),
    };
    if (!LINE_OPTIONS(line, options))
        return false;
    look->sun = vec3_from_angles(heading_deg, elevation_deg);
    return true;
}

static bool parse_ground(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    return line_color(line, "colour", &look->ground[0]) &&
           line_color(line, "second colour", &look->ground[1]) && line_expect(line, "slope") &&
           line_color(line, "slope's colour", &look->slope);
}

static bool parse_strata(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    if (!line_real(line, "height", 1, 1000, &look->strata_m))
        return false;
    look->strata_count = 0;
    do {
        if (!line_color(line, "colour", &look->strata[look->strata_count++]))
            return false;
    } while (line_more(line) && look->strata_count < LOOK_MAX_STRATA);
    return true;
}

static bool parse_stars(Line *line, void *context) {
    return line_int(line, "count", 0, 2000, &((Loader *)context)->look->star_count);
}

static bool parse_soil(Line *line, void *context) {
    static const char *const SOILS[SOIL_KINDS] = {"dust",   "ripples", "grass", "paving",
                                                  "gravel", "asphalt", "ice"};
    return line_choice(line, "soil", NAMES(SOILS), &((Loader *)context)->look->soil);
}

static bool parse_mist(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    Option options[] = {required(option_real("top", &look->mist_top_m, -2000, 2000)),
                        required(option_real("depth", &look->mist_depth_m, 50, 20000))};
    return LINE_OPTIONS(line, options);
}

static bool parse_weather(Line *line, void *context) {
    static const char *const KINDS[WEATHER_KINDS] = {"snow", "ash", "rain", "dust"};
    Look *look = ((Loader *)context)->look;
    return line_choice(line, "weather", NAMES(KINDS), &look->weather) &&
           line_real(line, "amount", 0, 1, &look->weather_amount);
}

static bool parse_water(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    return line_color(line, "colour", &look->water) &&
           line_real(line, "height", -2000, 2000, &look->water_m);
}

static bool parse_clutter(Line *line, void *context) {
    Loader *loader = context;
    Look *look = loader->look;
    if (look->clutter_count == LOOK_MAX_CLUTTER)
        return LINE_FAIL(line, "more than %d kinds of clutter", LOOK_MAX_CLUTTER);
    int index = look->clutter_count++;
    return content_reference(loader->content, line, "model", &look->clutter[index].model) &&
           line_real(line, "share", 0, 1, &look->clutter[index].share);
}

static bool parse_canal(Line *line, void *context) {
    Look *look = ((Loader *)context)->look;
    Option options[] = {option_color("wall", &look->wall), option_color("stripe", &look->stripe),
                        option_color("lamp", &look->lamp)};
    return LINE_OPTIONS(line, options);
}

static bool parse_stain(Line *line, void *context) {
    Loader *loader = context;
    Look *look = loader->look;
    if (look->stain_count == MAX_STAINS)
        return LINE_FAIL(line, "more than %d stains", MAX_STAINS);
    Stain *stain = ARENA_PUSH(loader->content->arena, look->stains, look->stain_count);
    return line_color(line, "colour", &stain->color) && patch_read(line, &stain->patch);
}

static bool finish(void *context, Error *error) {
    const Look *look = ((Loader *)context)->look;
    return (look->zenith && look->haze && look->sunlight && look->slope && look->strata_count) ||
           FAIL(error, "a look needs the lines 'sky', 'fog', 'sun', 'ground' and 'strata'");
}

bool look_load(Content *content, const char *name, Look *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"sky", parse_sky},       {"clouds", parse_clouds},   {"mountains", parse_mountains},
        {"fog", parse_fog},       {"sun", parse_sun},         {"ground", parse_ground},
        {"strata", parse_strata}, {"stain", parse_stain},     {"canal", parse_canal},
        {"stars", parse_stars},   {"soil", parse_soil},       {"clutter", parse_clutter},
        {"mist", parse_mist},     {"weather", parse_weather}, {"water", parse_water},
    };
    static const Grammar GRAMMAR = {.type = "look",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (Look){.shadow = 0.4f, .wall = 0xFFB8B0A4, .stripe = 0xFFE03820, .lamp = 0xFFFFD070};
    return content_parse(content, &GRAMMAR, name, &(Loader){.content = content, .look = out},
                         error);
}

// The fill light comes from the sky opposite the sun, and keeps the shaded side from going flat.
static Vec3 fill_direction(const Look *look) {
    return vec3_from_angles(vec3_heading(look->sun) + 155, 35);
}

GfxAtmosphere look_atmosphere(const Look *look) {
    return (GfxAtmosphere){
        .sun = look->sun,
        .fill = fill_direction(look),
        .sun_color = color_rgb(look->sunlight),
        .fill_color = color_rgb(look->fill),
        .ambient = color_rgb(look->ambient),
        .fog = color_rgb(look->haze),
        .fog_start_m = look->fog_m[0],
        .fog_end_m = look->fog_m[1],
        .zenith = color_rgb(look->zenith),
        .horizon = color_rgb(look->horizon),
        .ground = rgb_multiply(color_rgb(look->ground[0]), look_light(look, (Vec3){0, 0, 1}, 0.5f)),
        .lamp = color_rgb(color_mix(look->lamp, 0xFFFFFFFF, 0.55f)),
        .mist_top_m = look->mist_top_m,
        .mist_depth_m = look->mist_depth_m};
}

float look_darkness(const Look *look) {
    return real_fraction(look_light(look, (Vec3){0, 0, 1}, 1).y, 0.8f, 0.4f);
}

Vec3 look_light(const Look *look, Vec3 normal, float sunshine) {
    Vec3 light = vec3_along(color_rgb(look->ambient), color_rgb(look->sunlight),
                            sunshine * real_max(vec3_dot(normal, look->sun), 0));
    return vec3_along(light, color_rgb(look->fill),
                      real_max(vec3_dot(normal, fill_direction(look)), 0));
}
