// Which way a racing bot goes, and in football whom it hunts.
//
// No one can keep up with a runner. So a crusher makes for it, and lies in wait with its guns on it
// as it comes. A blocker marks a crusher, and strikes when that is near the blocker's own runner.
#include "vtv/bots/thought.h"

#include "vtv/football.h"

#define HUNT_FROM_M 600.0f  // It takes its quarry's lane from this far,
#define PASSED_M 5.0f       // until that is this far behind.
#define TURN_BACK_M 30.0f   // It turns round for one who is this far behind,
#define TURN_RUN_UP_M 60.0f // if there is no obstacle this far behind,
#define TURN_ROOM_S 2.0f    // or this soon ahead.

#define TURN_WIDTH_M 6.0f // To each side.

#define AMBUSH_FROM_M 750.0f
#define AMBUSH_M_S 30.0f
#define MARKING_GAP_M 200.0f // A run-up.
#define MARKING_GAIN 0.4f    // Of what the gap is off by, closed in a second.
#define FICKLE_M 300.0f // Another crusher must be so much nearer, for a blocker to change to it.

static float along_of(const VtvThought *thought, int pilot) {
    return thought->race->world->vtvs[pilot].attitude.along_m;
}

// Negative if it is coming toward the bot.
static float speed_of(const VtvThought *thought, int pilot) {
    const VtvPose *pose = &thought->race->world->vtvs[pilot].attitude;
    Vec3 forward = course_station(thought->race->course, pose->along_m)->slice.forward;
    return vec3_dot(pose->velocity, forward) * (float)thought->bot->way;
}

// The nearest enemy crusher, or NONE.
static int choose_mark(const VtvThought *thought) {
    const Race *race = thought->race;
    int nearest = NONE;
    float least_m = INFINITY;
    for (int i = 0; i < race->world->vtv_count; i++) {
        if (race->world->vtvs[i].role != ROLE_CRUSHER || !race->sim->pilots[i].is_present ||
            !pilots_are_enemies(race->sim, thought->pilot, i))
            continue;
        float away_m = fabsf(thought_ahead_m(thought, along_of(thought, i))) -
                       (i == thought->bot->mark ? FICKLE_M : 0);
        nearest = away_m < least_m ? i : nearest;
        least_m = real_min(least_m, away_m);
    }
    return nearest;
}

// Turning round takes room.
static bool can_turn_round(const VtvThought *thought) {
    const Course *course = thought->race->course;
    FOR_EACH(const Obstacle, it, course->obstacles, course->obstacle_count) {
        float ahead_m = thought_ahead_m(thought, it->along_m);
        bool is_in_lane =
            fabsf(it->across_m - thought->vtv->across_m) < it->half_width_m + TURN_WIDTH_M;
        if ((is_in_lane || it->kind == OBSTACLE_DOOR) &&
            ahead_m + it->half_length_m > -TURN_RUN_UP_M &&
            ahead_m - it->half_length_m < TURN_ROOM_S * thought->speed_m_s)
            return false;
    }
    return true;
}

static void lie_in_wait(VtvThought *thought, int runner, float ahead_m) {
    if (thought->race->world->vtvs[runner].way != thought->bot->way && ahead_m < AMBUSH_FROM_M)
        thought->most_m_s = AMBUSH_M_S;
}

// It keeps its distance, and so its mark in its sights, until the runner comes by. Then it charges.
static void shadow(VtvThought *thought, int crusher, float ahead_m) {
    if (!football_is_threat(thought->race, thought->pilot, crusher))
        thought->most_m_s = real_max(
            speed_of(thought, crusher) + MARKING_GAIN * (ahead_m - MARKING_GAP_M), AMBUSH_M_S / 2);
}

void vtv_bot_play_role(VtvThought *thought) {
    VtvBot *bot = thought->bot;
    const Vtv *vtv = thought->vtv;
    const Race *race = thought->race;
    thought->most_m_s = INFINITY;
    bot->quarry = NONE;
    if (vtv->role == ROLE_BLOCKER)
        bot->mark = choose_mark(thought);
    else
        bot->mark = vtv->role == ROLE_CRUSHER ? race_runner(race, thought->pilot, false) : NONE;
    if (bot->mark == NONE || bot->way == 0 || vtv->ghost_ticks > 0 || vtv->is_in_goal) {
        bot->way =
            vtv->is_in_goal ? race_way_out_of_goal(race->course, vtv->attitude.along_m) : vtv->way;
        return;
    }
    float ahead_m = thought_ahead_m(thought, along_of(thought, bot->mark));
    if (ahead_m < -TURN_BACK_M && can_turn_round(thought))
        bot->way = -bot->way;
    if (ahead_m < -PASSED_M)
        return;
    if (ahead_m < HUNT_FROM_M && race_is_solid(race, bot->mark) &&
        football_is_hit(race, thought->pilot, bot->mark))
        bot->quarry = bot->mark;
    if (vtv->role == ROLE_CRUSHER)
        lie_in_wait(thought, bot->mark, ahead_m);
    else
        shadow(thought, bot->mark, ahead_m);
}
