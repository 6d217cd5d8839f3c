// Sets of a mission's pilots.
#include "game/scenario/forces.h"

int pilots_next(PilotSet set, int from) {
    if (from == MAX_PILOTS || set >> from == 0)
        return MAX_PILOTS;
    while (!(set & pilot_bit(from)))
        from++;
    return from;
}

int pilots_count(PilotSet set) {
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

PilotSet who_all(const SimState *sim, Who who) {
    PilotSet found = 0;
    FOR_EACH_PILOT(i, who.pilots)
        if (i < sim->pilot_count && sim->pilots[i].posting != POSTING_LEFT_OUT &&
            (!who.are_players || sim->pilots[i].is_player))
            found |= pilot_bit(i);
    return found;
}

static PilotSet choose(const SimState *sim, Who who, bool (*will_do)(const Pilot *pilot)) {
    PilotSet all = who_all(sim, who);
    PilotSet found = 0;
    FOR_EACH_PILOT(i, all)
        found |= will_do(&sim->pilots[i]) ? pilot_bit(i) : 0;
    return found;
}

static bool is_alive(const Pilot *pilot) {
    return pilot->is_alive;
}

static bool is_in_reserve(const Pilot *pilot) {
    return pilot->posting == POSTING_RESERVE;
}

static bool is_destroyed(const Pilot *pilot) {
    return pilot->posting == POSTING_FIELD && !pilot->is_alive;
}

PilotSet who_alive(const SimState *sim, Who who) {
    return choose(sim, who, is_alive);
}

PilotSet who_in_reserve(const SimState *sim, Who who) {
    return choose(sim, who, is_in_reserve);
}

PilotSet who_destroyed(const SimState *sim, Who who) {
    return choose(sim, who, is_destroyed);
}

Vec3 who_position(const World *world, int pilot) {
    return game_of(world->game)->forces->position(world, pilot);
}

PilotSet who_inside(const World *world, PilotSet set, const NavPoint *nav) {
    PilotSet found = 0;
    FOR_EACH_PILOT(i, set)
        if (vec3_flat_distance(who_position(world, i), nav->position) <= nav->radius_m)
            found |= pilot_bit(i);
    return found;
}

int who_nearest(const World *world, PilotSet set, Vec3 point) {
    int nearest = NONE;
    float nearest_m = INFINITY;
    FOR_EACH_PILOT(i, set) {
        float distance_m = vec3_flat_distance(who_position(world, i), point);
        nearest = distance_m < nearest_m ? i : nearest;
        nearest_m = real_min(nearest_m, distance_m);
    }
    return nearest;
}
