// Where across the canal a racing bot flies: it prices a row of lanes and takes the cheapest.
#include "vtv/bots/thought.h"

enum { LANES = 25, MAX_HAZARDS = 24 };
#define HORIZON_S 3.0f
#define WIDEST_M 60.0f // On open ground it looks only this far to each side.
#define NO_DANGER_S 100.0f

// Something that it will draw level with.
typedef struct {
    float in_s, until_s;
    float across_m, half_width_m; // With the bot's own radius.
    float weight;
    bool is_fixed;
} Hazard;

typedef struct {
    Hazard items[MAX_HAZARDS];
    int count;
} Hazards;

static void add_obstacles(const VtvThought *thought, Hazards *hazards) {
    const Course *course = thought->race->course;
    float speed = real_max(fabsf(thought->drift_m_s.y), 30);
    float radius_m = thought->def->radius_m;
    for (int i = 0; i < course->obstacle_count && hazards->count < MAX_HAZARDS; i++) {
        const Obstacle *it = &course->obstacles[i];
        float ahead_m = thought_ahead_m(thought, it->along_m);
        float in_s = (ahead_m - it->half_length_m + it->taper_m / 6 - radius_m) / speed;
        float until_s = (ahead_m + it->half_length_m - it->taper_m / 2 + radius_m) / speed;
        if (it->kind == OBSTACLE_FACE || until_s < 0 || in_s > HORIZON_S ||
            obstacle_rise_m(course, it, thought->bot->way) <= vtv_climb_m(thought->def))
            continue;
        in_s = real_max(in_s, 0);
        float then_s = race_time_s(thought->race) + in_s;
        float across_m = obstacle_across_m(it, then_s);
        float doubt_m = fabsf(obstacle_across_m(it, then_s + 0.1f + 0.08f * in_s) - across_m);
        hazards->items[hazards->count++] =
            (Hazard){in_s, until_s, across_m, it->half_width_m + radius_m + doubt_m, 100, true};
    }
}

static void add_traffic(const VtvThought *thought, Hazards *hazards) {
    const Race *race = thought->race;
    float sight_s = 1.4f + 0.4f * (float)thought->bot->skill;
    for (int i = 0; i < race->world->vtv_count && hazards->count < MAX_HAZARDS; i++) {
        const Vtv *other = &race->world->vtvs[i];
        float ahead_m = thought_ahead_m(thought, other->attitude.along_m);
        if (i == thought->pilot || i == thought->bot->quarry || ahead_m < -8 || ahead_m > 700 ||
            !race->sim->pilots[i].is_alive)
            continue;
        Vec3 drift =
            vec3_into_frame(other->attitude.velocity,
                            course_station(race->course, other->attitude.along_m)->slice.forward);
        float closing = (thought->drift_m_s.y - drift.y) * (float)thought->bot->way;
        float in_s = ahead_m < 14 ? 0.4f : (ahead_m - 8) / real_max(closing, 1);
        float half_width_m = thought->def->radius_m + race_def(race, i)->radius_m + 1;
        if (in_s < sight_s)
            hazards->items[hazards->count++] =
                (Hazard){in_s,
                         in_s,
                         other->across_m + drift.x * real_min(in_s, 0.4f),
                         half_width_m,
                         closing > 60 ? 45 : 8,
                         false};
    }
}

static void add_packs(const VtvThought *thought, Hazards *hazards) {
    const Race *race = thought->race;
    float speed = real_max(fabsf(thought->drift_m_s.y), 30);
    for (int i = 0; i < race->world->ordnance_count && hazards->count < MAX_HAZARDS; i++) {
        const VtvProjectile *pack = &race->world->ordnance[i];
        float in_s = thought_ahead_m(thought, pack->along_m) / speed;
        if (pack->kind == GEAR_DEMO && in_s > 0 && in_s < 0.6f * (float)thought->bot->skill)
            hazards->items[hazards->count++] =
                (Hazard){in_s,
                         in_s,
                         course_locate(race->course, pack->position, pack->along_m).x,
                         thought->def->radius_m + race->defs->tuning.arms[GEAR_DEMO].range_m - 2,
                         15,
                         false};
    }
}

// Where it would be by then, making for a lane. At first it carries on as it is.
static float across_after(const VtvThought *thought, float lane_m, float seconds) {
    float lag_s = real_min(seconds, 0.45f);
    float start_m = thought->vtv->across_m + thought->drift_m_s.x * lag_s;
    float free_s = seconds - lag_s;
    return real_lerp(start_m, lane_m,
                     free_s * (0.9f + free_s) / (0.55f + free_s * (0.9f + free_s)));
}

// Negative if it would hit.
static float clearance_m(const VtvThought *thought, const Hazard *hazard, float lane_m) {
    float first_m = across_after(thought, lane_m, hazard->in_s) - hazard->across_m;
    float last_m = across_after(thought, lane_m, hazard->until_s) - hazard->across_m;
    float least_m = first_m * last_m < 0 ? 0 : real_min(fabsf(first_m), fabsf(last_m));
    return least_m - hazard->half_width_m;
}

static float hazard_cost(const VtvThought *thought, const Hazard *hazard, float lane_m) {
    float clear_m = clearance_m(thought, hazard, lane_m);
    float nearness = real_fraction(clear_m, 5, 0);
    float cost = 0.3f * nearness * nearness;
    if (clear_m < 0)
        cost += 1 - clear_m / hazard->half_width_m;
    if (fabsf(lane_m - hazard->across_m) < hazard->half_width_m + 1)
        cost += 0.3f;
    return hazard->weight * cost / (0.3f + hazard->in_s * hazard->in_s);
}

// On the right, as oncoming bots are on theirs; nearer the inside of a bend; or on its quarry.
static float liked_lane_m(const VtvThought *thought, float room_m) {
    const VtvBot *bot = thought->bot;
    if (bot->quarry != NONE)
        return thought->race->world->vtvs[bot->quarry].across_m;
    float way = (float)bot->way;
    float along_m = thought->vtv->attitude.along_m + way * 0.8f * thought->speed_m_s;
    float bend = course_station(thought->race->course, along_m)->slice.bend;
    bool is_honked_at = thought->vtv->horn_from != NONE;
    float share = way * (is_honked_at ? 0.9f : 0.48f + 0.25f * bot->taste) -
                  real_clamp(60 * bend, -0.25f, 0.25f);
    return share * real_min(room_m, WIDEST_M);
}

float vtv_bot_choose_lane(const VtvThought *thought) {
    VtvBot *bot = thought->bot;
    Hazards hazards = {.count = 0};
    add_obstacles(thought, &hazards);
    add_traffic(thought, &hazards);
    add_packs(thought, &hazards);
    float room_m = thought->slice.half_width_m;
    for (int i = 1; i <= 4; i++) {
        float along_m =
            thought->vtv->attitude.along_m + (float)(bot->way * i) * 0.35f * thought->speed_m_s;
        room_m =
            real_min(room_m, course_station(thought->race->course, along_m)->slice.half_width_m);
    }
    room_m -= thought->def->radius_m + 3;
    float low_m = real_max(-room_m, real_min(thought->vtv->across_m, room_m) - 2 * WIDEST_M);
    float high_m = real_min(room_m, real_max(thought->vtv->across_m, -room_m) + 2 * WIDEST_M);
    float liked_m = liked_lane_m(thought, room_m);
    float before_m = bot->lane_m;
    float least = 1e30f;
    for (int i = 0; i <= LANES; i++) {
        float lane_m = i < LANES ? real_lerp(low_m, high_m, (float)i / (LANES - 1))
                                 : real_clamp(liked_m, low_m, high_m);
        float cost = 0.1f * fabsf(lane_m - liked_m) + 0.06f * fabsf(lane_m - before_m);
        for (int h = 0; h < hazards.count; h++)
            cost += hazard_cost(thought, &hazards.items[h], lane_m);
        if (cost < least) {
            least = cost;
            bot->lane_m = lane_m;
        }
    }
    float danger_s = NO_DANGER_S;
    FOR_EACH(const Hazard, it, hazards.items, hazards.count)
        if (it->is_fixed && it->in_s > 0 && clearance_m(thought, it, bot->lane_m) < 0.5f)
            danger_s = real_min(danger_s, it->in_s);
    return danger_s;
}
