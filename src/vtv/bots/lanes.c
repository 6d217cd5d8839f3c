// Where across the canal a racing bot flies: it prices the racing line and a row of lanes, and
// takes the cheapest.
#include "vtv/bots/thought.h"

enum { LANES = 25, MAX_HAZARDS = 24 };
#define WIDEST_M 60.0f // On open ground it looks only this far to each side.

// The room that it has: the narrowest of a few looks ahead.
enum { WIDTH_LOOKS = 4 };
#define WIDTH_LOOK_S 0.35f // Between two of them.
#define WALL_GAP_M 3.0f

// Obstacles.
#define HORIZON_S 3.0f
#define LEAST_M_S 30.0f   // When slower, it times what is ahead as if it flew this fast.
#define TAPER_PARTS 6.0f  // It meets a pointed end one such part of the way up the point.
#define DOUBT_S 0.1f      // It may be this late at a moving door,
#define DOUBT_SHARE 0.08f // and this share of the time until then.
#define DANGER_GAP_M 0.5f // With less room than this, it slows down.

// Other VTVs.
#define SIGHT_S 1.4f           // It sees them this long before they meet,
#define SIGHT_S_PER_SKILL 0.4f // and longer with skill.
#define SIGHT_M 1100.0f
#define LEVEL_M 8.0f       // Two are side by side within this,
#define ALONGSIDE_M 14.0f  // and within this, at any speed,
#define ALONGSIDE_S 0.4f   // it takes them to meet this soon.
#define THEIR_DRIFT_S 0.4f // It trusts another to keep crossing for this long.
#define QUARRY_LEAD_S 0.3f
#define PASSING_GAP_M 1.0f
#define HEAD_ON_M_S 60.0f // Of closing.

// Demolition packs.
#define PACK_SIGHT_S_PER_SKILL 0.6f
#define PACK_RISK_M 2.0f // It dares to go this far inside one's reach.

// How much each kind of hazard counts.
#define OBSTACLE_WEIGHT 100.0f
#define HEAD_ON_WEIGHT 45.0f
#define PACK_WEIGHT 15.0f
#define TRAFFIC_WEIGHT 8.0f

// A hazard's cost before its weight. A hit is 1 or more.
#define NEAR_MISS_M 5.0f
#define NEAR_MISS_COST 0.3f
#define IN_LANE_M 1.0f    // A lane that passes this near the hazard
#define IN_LANE_COST 0.3f // costs this, even if it would not be there in time.
#define URGENCY_S2 0.3f   // Added to the square of the time, to keep the cost of "now" finite.

// A lane's own cost, for each metre from the one that it likes, and from the one that it had.
#define DISLIKE_COST_PER_M 0.1f
#define CHANGE_COST_PER_M 0.06f

// How it expects to change lanes: after a lag, along an S-shaped curve.
#define SWERVE_LAG_S 0.45f
#define SWERVE_START_S 0.9f   // More makes the curve start more steeply,
#define SWERVE_SLOTH_S2 0.55f // and more of this makes all of it slower.

// The lane that it likes, as a share of the room to the right of the middle.
#define USUAL_SHARE 0.48f
#define TASTE_SHARE 0.25f
#define GIVE_WAY_SHARE 0.9f // When honked at.
#define APEX_LEAD_S 0.8f    // It leans into the bend that it will be in by then:
#define APEX_M 60.0f        // by this over the bend's radius,
#define APEX_SHARE 0.25f    // and at most by this.

// The line is the same both ways, so it keeps right when it will meet someone this soon.
#define LINE_CLEAR_S 3.6f
#define LINE_MISS_M 2.5f // On it, it is used to passing obstacles closely.
#define LINE_MERIT 1.5f  // Off its cost.

// Something that it will draw level with.
typedef struct {
    float in_s, until_s;
    float across_m, half_width_m; // With the bot's own radius.
    float line_m[2];              // Where the racing line is at those two times,
    float off_line_m[2];          // and how far off it the bot would still be.
    float weight;
    bool is_fixed;
} Hazard;

typedef struct {
    Hazard items[MAX_HAZARDS];
    int count;
    bool has_oncoming;
} Hazards;

// A way across: the racing line, or else a lane.
typedef struct {
    bool is_line;
    float lane_m;
} Choice;

static void add_obstacles(const VtvThought *thought, Hazards *hazards) {
    const Course *course = thought->race->course;
    float speed = real_max(fabsf(thought->drift_m_s.y), LEAST_M_S);
    float radius_m = thought->def->radius_m;
    for (int i = 0; i < course->obstacle_count && hazards->count < MAX_HAZARDS; i++) {
        const Obstacle *it = &course->obstacles[i];
        float ahead_m = thought_ahead_m(thought, it->along_m);
        float in_s = (ahead_m - it->half_length_m + it->taper_m / TAPER_PARTS - radius_m) / speed;
        float until_s = (ahead_m + it->half_length_m - it->taper_m / 2 + radius_m) / speed;
        if (it->kind == OBSTACLE_FACE || until_s < 0 || in_s > HORIZON_S ||
            obstacle_rise_m(course, it, thought->bot->way) <= vtv_climb_m(thought->def))
            continue;
        in_s = real_max(in_s, 0);
        float then_s = race_time_s(thought->race) + in_s;
        float across_m = obstacle_across_m(it, then_s);
        float doubt_m =
            fabsf(obstacle_across_m(it, then_s + DOUBT_S + DOUBT_SHARE * in_s) - across_m);
        hazards->items[hazards->count++] =
            (Hazard){.in_s = in_s,
                     .until_s = until_s,
                     .across_m = across_m,
                     .half_width_m = it->half_width_m + radius_m + doubt_m,
                     .weight = OBSTACLE_WEIGHT,
                     .is_fixed = true};
    }
}

static Vec3 drift_of(const Race *race, int pilot) {
    const VtvPose *pose = &race->world->vtvs[pilot].attitude;
    return vec3_into_frame(pose->velocity,
                           course_station(race->course, pose->along_m)->slice.forward);
}

static float across_soon_m(const Race *race, int pilot, float seconds) {
    return race->world->vtvs[pilot].across_m + drift_of(race, pilot).x * seconds;
}

static void add_traffic(const VtvThought *thought, Hazards *hazards) {
    const Race *race = thought->race;
    float sight_s = SIGHT_S + SIGHT_S_PER_SKILL * (float)thought->bot->skill;
    for (int i = 0; i < race->world->vtv_count && hazards->count < MAX_HAZARDS; i++) {
        const Vtv *other = &race->world->vtvs[i];
        float ahead_m = thought_ahead_m(thought, other->attitude.along_m);
        if (i == thought->pilot || i == thought->bot->quarry || ahead_m < -LEVEL_M ||
            ahead_m > SIGHT_M || !race->sim->pilots[i].is_alive)
            continue;
        Vec3 drift = drift_of(race, i);
        float closing = (thought->drift_m_s.y - drift.y) * (float)thought->bot->way;
        float in_s =
            ahead_m < ALONGSIDE_M ? ALONGSIDE_S : (ahead_m - LEVEL_M) / real_max(closing, 1);
        float half_width_m = thought->def->radius_m + race_def(race, i)->radius_m + PASSING_GAP_M;
        hazards->has_oncoming |=
            drift.y * (float)thought->bot->way < -LEAST_M_S && in_s < LINE_CLEAR_S;
        if (in_s < sight_s)
            hazards->items[hazards->count++] =
                (Hazard){.in_s = in_s,
                         .until_s = in_s,
                         .across_m = other->across_m + drift.x * real_min(in_s, THEIR_DRIFT_S),
                         .half_width_m = half_width_m,
                         .weight = closing > HEAD_ON_M_S ? HEAD_ON_WEIGHT : TRAFFIC_WEIGHT};
    }
}

static void add_packs(const VtvThought *thought, Hazards *hazards) {
    const Race *race = thought->race;
    float speed = real_max(fabsf(thought->drift_m_s.y), LEAST_M_S);
    for (int i = 0; i < race->world->ordnance_count && hazards->count < MAX_HAZARDS; i++) {
        const VtvProjectile *pack = &race->world->ordnance[i];
        float in_s = thought_ahead_m(thought, pack->along_m) / speed;
        if (pack->kind == GEAR_DEMO && in_s > 0 &&
            in_s < PACK_SIGHT_S_PER_SKILL * (float)thought->bot->skill)
            hazards->items[hazards->count++] =
                (Hazard){.in_s = in_s,
                         .until_s = in_s,
                         .across_m = course_locate(race->course, pack->position, pack->along_m).x,
                         .half_width_m = thought->def->radius_m +
                                         race->defs->tuning.arms[GEAR_DEMO].range_m - PACK_RISK_M,
                         .weight = PACK_WEIGHT};
    }
}

static Hazards find_hazards(const VtvThought *thought) {
    Hazards hazards = {.count = 0};
    add_obstacles(thought, &hazards);
    if (thought->race->sim->rules != RULES_TRIAL)
        add_traffic(thought, &hazards);
    add_packs(thought, &hazards);
    return hazards;
}

// Where something that starts so and drifts so would be by then, making for a goal. At first it
// carries on as it is.
static float across_after(float start_m, float drift_m_s, float goal_m, float seconds) {
    float lag_s = real_min(seconds, SWERVE_LAG_S);
    float free_s = seconds - lag_s;
    float swerve = free_s * (SWERVE_START_S + free_s);
    return real_lerp(start_m + drift_m_s * lag_s, goal_m, swerve / (SWERVE_SLOTH_S2 + swerve));
}

// Only a bot that may take the racing line needs to know how that passes each hazard.
static void follow_line_past(const VtvThought *thought, Hazards *hazards) {
    const Course *course = thought->race->course;
    LinePoint line = racing_line_at(course, thought->vtv->attitude.along_m);
    float speed = real_max(fabsf(thought->drift_m_s.y), LEAST_M_S);
    FOR_EACH(Hazard, it, hazards->items, hazards->count)
        for (int end = 0; end < 2; end++) {
            float seconds = end ? it->until_s : it->in_s;
            it->line_m[end] =
                racing_line_at(course, thought_along_m(thought, speed * seconds)).across_m;
            it->off_line_m[end] =
                across_after(thought->vtv->across_m - line.across_m,
                             thought->drift_m_s.x - line.slope * thought->drift_m_s.y, 0, seconds);
        }
}

// To the right of the hazard, as it draws level with it or as it leaves it.
static float passing_m(const VtvThought *thought, const Hazard *hazard, Choice choice, int end) {
    if (choice.is_line)
        return hazard->line_m[end] + hazard->off_line_m[end] - hazard->across_m;
    float seconds = end ? hazard->until_s : hazard->in_s;
    return across_after(thought->vtv->across_m, thought->drift_m_s.x, choice.lane_m, seconds) -
           hazard->across_m;
}

// Negative if it would hit.
static float clearance_m(const VtvThought *thought, const Hazard *hazard, Choice choice) {
    float first_m = passing_m(thought, hazard, choice, 0);
    float last_m = passing_m(thought, hazard, choice, 1);
    float least_m = first_m * last_m < 0 ? 0 : real_min(fabsf(first_m), fabsf(last_m));
    return least_m - hazard->half_width_m;
}

static float hazard_cost(const VtvThought *thought, const Hazard *hazard, Choice choice) {
    float clear_m = clearance_m(thought, hazard, choice);
    float nearness =
        real_fraction(clear_m, choice.is_line && hazard->is_fixed ? LINE_MISS_M : NEAR_MISS_M, 0);
    float cost = NEAR_MISS_COST * nearness * nearness;
    if (clear_m < 0)
        cost += 1 - clear_m / hazard->half_width_m;
    float lane_m = choice.is_line ? hazard->line_m[0] : choice.lane_m;
    if (fabsf(lane_m - hazard->across_m) < hazard->half_width_m + IN_LANE_M)
        cost += IN_LANE_COST;
    return hazard->weight * cost / (URGENCY_S2 + hazard->in_s * hazard->in_s);
}

static float hazards_cost(const VtvThought *thought, const Hazards *hazards, Choice choice) {
    float cost = 0;
    FOR_EACH(const Hazard, it, hazards->items, hazards->count)
        cost += hazard_cost(thought, it, choice);
    return cost;
}

// On the right, as oncoming bots are on theirs; nearer the inside of a bend; or on its quarry.
static float liked_lane_m(const VtvThought *thought, float room_m) {
    const VtvBot *bot = thought->bot;
    if (bot->quarry != NONE)
        return across_soon_m(thought->race, bot->quarry, QUARRY_LEAD_S);
    float way = (float)bot->way;
    float along_m = thought->vtv->attitude.along_m + way * APEX_LEAD_S * thought->speed_m_s;
    float bend = course_station(thought->race->course, along_m)->slice.bend;
    bool is_honked_at = thought->vtv->horn_from != NONE;
    float share = way * (is_honked_at ? GIVE_WAY_SHARE : USUAL_SHARE + TASTE_SHARE * bot->taste) -
                  real_clamp(APEX_M * bend, -APEX_SHARE, APEX_SHARE);
    return share * real_min(room_m, WIDEST_M);
}

// To each side of the middle.
static float find_room_m(const VtvThought *thought) {
    float room_m = thought->slice.half_width_m;
    for (int i = 1; i <= WIDTH_LOOKS; i++) {
        float along_m = thought_along_m(thought, (float)i * WIDTH_LOOK_S * thought->speed_m_s);
        room_m =
            real_min(room_m, course_station(thought->race->course, along_m)->slice.half_width_m);
    }
    return room_m - thought->def->radius_m - WALL_GAP_M;
}

// Gives its cost.
static float find_best_lane(const VtvThought *thought, const Hazards *hazards, bool likes_line,
                            Choice *out) {
    float room_m = find_room_m(thought);
    float low_m = real_max(-room_m, real_min(thought->vtv->across_m, room_m) - 2 * WIDEST_M);
    float high_m = real_min(room_m, real_max(thought->vtv->across_m, -room_m) + 2 * WIDEST_M);
    float line_m = racing_line_at(thought->race->course,
                                  thought_along_m(thought, APEX_LEAD_S * thought->speed_m_s))
                       .across_m;
    float liked_m = likes_line ? line_m : liked_lane_m(thought, room_m);
    float least = INFINITY;
    for (int i = 0; i <= LANES; i++) {
        Choice lane = {.lane_m = i < LANES ? real_lerp(low_m, high_m, (float)i / (LANES - 1))
                                           : real_clamp(liked_m, low_m, high_m)};
        float cost = DISLIKE_COST_PER_M * fabsf(lane.lane_m - liked_m) +
                     CHANGE_COST_PER_M * fabsf(lane.lane_m - thought->bot->lane_m) +
                     hazards_cost(thought, hazards, lane);
        *out = cost < least ? lane : *out;
        least = real_min(least, cost);
    }
    return least;
}

static void note_dangers(VtvThought *thought, const Hazards *hazards, Choice choice) {
    Choice as_it_is = {.lane_m = thought->vtv->across_m};
    thought->danger_s = thought->swerve_s = NO_DANGER_S;
    FOR_EACH(const Hazard, it, hazards->items, hazards->count) {
        if (it->is_fixed && it->in_s > 0 && clearance_m(thought, it, choice) < DANGER_GAP_M)
            thought->danger_s = real_min(thought->danger_s, it->in_s);
        if (!choice.is_line && clearance_m(thought, it, as_it_is) < NEAR_MISS_M)
            thought->swerve_s = real_min(thought->swerve_s, it->in_s);
    }
}

void vtv_bot_choose_lane(VtvThought *thought) {
    VtvBot *bot = thought->bot;
    Hazards hazards = find_hazards(thought);
    bool likes_line = bot->skill > 1 && bot->quarry == NONE && !hazards.has_oncoming &&
                      thought->vtv->horn_from == NONE;
    if (likes_line)
        follow_line_past(thought, &hazards);
    Choice line = {.is_line = true, .lane_m = thought->vtv->across_m};
    Choice best = line;
    float line_cost = likes_line ? hazards_cost(thought, &hazards, line) - LINE_MERIT : INFINITY;
    if (line_cost > 0 && find_best_lane(thought, &hazards, likes_line, &best) > line_cost)
        best = line;
    bot->is_on_line = best.is_line;
    bot->lane_m = best.lane_m;
    note_dangers(thought, &hazards, best);
}

LinePoint vtv_bot_path(const VtvThought *thought, float ahead_m) {
    const Course *course = thought->race->course;
    float along_m = thought_along_m(thought, ahead_m);
    if (thought->bot->is_on_line)
        return racing_line_at(course, along_m);
    return (LinePoint){.across_m = thought->bot->lane_m,
                       .bend = course_station(course, along_m)->slice.bend};
}
