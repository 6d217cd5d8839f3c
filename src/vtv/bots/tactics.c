// What a racing bot is after, and when it uses its systems.
#include "vtv/bots/thought.h"

#include "vtv/panel.h"

enum { TRUCE_TICKS = 12 * TICKS_PER_SECOND }; // It holds fire until the grid has spread out.

// Hunting, in football.
#define RAM_FROM_M 450.0f   // It goes for a quarry from this far,
#define RAM_PASSED_M 5.0f   // until that is this far behind.
#define TURN_BACK_M 20.0f   // It turns round for a runner this far behind who flies the other way,
#define FETCH_M 520.0f      // and for any runner this far behind.
#define TURN_RUN_UP_M 60.0f // To turn, it needs no obstacle this far behind,
#define TURN_ROOM_S 2.5f    // or this soon ahead.

// Boosting.
#define BOOST_STRAIGHT_M 520.0f // It must be free of obstacles.
#define BOOST_FROM_M_S 40.0f
#define BOOST_ALIGNMENT 0.99f // The share of its speed that must be along the course.
#define BOOST_GAIN_M_S 85.0f  // The bends ahead must allow this much more speed.

// The chute opens when it is much too fast for a bend, or fast and about to hit something.
#define CHUTE_OVERSPEED_M_S 45.0f
#define CHUTE_DANGER_S 0.7f
#define CHUTE_DANGER_M_S 70.0f

// Where a follower must be, to be worth a demolition pack.
#define FOLLOWER_NEAREST_M 15.0f
#define FOLLOWER_FARTHEST_M 150.0f
#define FOLLOWER_ACROSS_M 7.0f

static float along_of(const VtvThought *thought, int pilot) {
    return thought->race->world->vtvs[pilot].attitude.along_m;
}

// The nearest enemy crusher ahead that is, or is about to be, a threat to the runner.
static int find_threat(const VtvThought *thought, int runner) {
    const Race *race = thought->race;
    int nearest = NONE;
    float least_m = RAM_FROM_M;
    for (int i = 0; i < race->world->vtv_count; i++) {
        float ahead_m = thought_ahead_m(thought, along_of(thought, i));
        if (race->world->vtvs[i].role == ROLE_CRUSHER && race_is_solid(race, i) &&
            pilots_are_enemies(race->sim, thought->pilot, i) && ahead_m > -RAM_PASSED_M &&
            ahead_m < least_m &&
            fabsf(along_of(thought, i) - along_of(thought, runner)) <
                2 * race->defs->tuning.guard_m) {
            nearest = i;
            least_m = ahead_m;
        }
    }
    return nearest;
}

// Turning round takes room, and a run-up after it.
static bool can_turn_round(const VtvThought *thought) {
    const Course *course = thought->race->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        float ahead_m = thought_ahead_m(thought, course->obstacles[i].along_m);
        if (ahead_m + course->obstacles[i].half_length_m > -TURN_RUN_UP_M &&
            ahead_m - course->obstacles[i].half_length_m < TURN_ROOM_S * thought->speed_m_s)
            return false;
    }
    return true;
}

// A crusher goes for the other runner, and a blocker keeps with its own.
void vtv_bot_choose_way(const VtvThought *thought) {
    VtvBot *bot = thought->bot;
    const Vtv *vtv = thought->vtv;
    bool is_hunting = vtv->role == ROLE_CRUSHER || vtv->role == ROLE_BLOCKER;
    int runner =
        is_hunting ? race_runner(thought->race, thought->pilot, vtv->role == ROLE_BLOCKER) : NONE;
    bot->quarry = NONE;
    if (runner == NONE || bot->way == 0 || vtv->ghost_ticks > 0 ||
        course_is_in_goal(thought->race->course, vtv->attitude.along_m)) {
        bot->way = vtv->way;
        if (course_is_in_goal(thought->race->course, vtv->attitude.along_m))
            bot->way = vtv->attitude.along_m < thought->race->course->length_m / 2 ? 1 : -1;
        return;
    }
    float ahead_m = thought_ahead_m(thought, along_of(thought, runner));
    bool is_leaving = thought->race->world->vtvs[runner].way != bot->way;
    if (ahead_m < (is_leaving ? -TURN_BACK_M : -FETCH_M) && can_turn_round(thought))
        bot->way = -bot->way;
    else if (vtv->role == ROLE_BLOCKER)
        bot->quarry = find_threat(thought, runner);
    else if (ahead_m > -RAM_PASSED_M && ahead_m < RAM_FROM_M &&
             race_is_solid(thought->race, runner))
        bot->quarry = runner;
}

static bool use(const VtvThought *thought, GearKind kind) {
    for (int i = 0; i < thought->def->gear_count; i++) {
        if (thought->def->gear[i].kind != kind || !thought->vtv->gear[i].is_ready)
            continue;
        int button = vtv_panel_find_button(thought->race, thought->pilot, i);
        if (button != NONE) {
            input_tap(thought->out, button);
            return true;
        }
    }
    return false;
}

static bool is_clear_straight(const VtvThought *thought) {
    const Course *course = thought->race->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        float ahead_m = thought_ahead_m(thought, it->along_m) - it->half_length_m;
        if (it->kind != OBSTACLE_FACE && ahead_m > 0 && ahead_m < BOOST_STRAIGHT_M)
            return false;
    }
    return thought->vtv->to_go_m > BOOST_STRAIGHT_M / 2 && thought->speed_m_s > BOOST_FROM_M_S &&
           thought->drift_m_s.y * (float)thought->bot->way > BOOST_ALIGNMENT * thought->speed_m_s &&
           vtv_bot_safe_speed(thought, 2 * BOOST_STRAIGHT_M) > thought->speed_m_s + BOOST_GAIN_M_S;
}

static bool is_followed(const VtvThought *thought) {
    const Race *race = thought->race;
    for (int i = 0; i < race->world->vtv_count; i++) {
        const Vtv *other = &race->world->vtvs[i];
        float behind_m = -thought_ahead_m(thought, other->attitude.along_m);
        if (behind_m > FOLLOWER_NEAREST_M && behind_m < FOLLOWER_FARTHEST_M &&
            fabsf(other->across_m - thought->vtv->across_m) < FOLLOWER_ACROSS_M &&
            vec3_dot(other->attitude.velocity, thought->vtv->attitude.velocity) > 0 &&
            pilots_are_enemies(race->sim, thought->pilot, i))
            return true;
    }
    return false;
}

// A lesser bot lets most of its chances go by.
void vtv_bot_use_gear(const VtvThought *thought, float safe_m_s, float danger_s) {
    static const float EAGERNESS[BOT_SKILLS + 1] = {0, 0.04f, 0.09f, 0.2f};
    const Vtv *vtv = thought->vtv;
    if ((thought->speed_m_s > safe_m_s + CHUTE_OVERSPEED_M_S ||
         (danger_s < CHUTE_DANGER_S && thought->speed_m_s > CHUTE_DANGER_M_S)) &&
        thought->bot->skill > 1)
        use(thought, GEAR_CHUTE);
    if (random_real(&thought->bot->random, 0, 1) > EAGERNESS[thought->bot->skill])
        return;
    bool has_truce = thought->race->sim->tick < TRUCE_TICKS;
    if (vtv->target != NONE && !has_truce && !use(thought, GEAR_LASER) && !use(thought, GEAR_GUN))
        return;
    if (vtv_find_gear(thought->def, GEAR_DEMO) != NONE && is_followed(thought))
        use(thought, GEAR_DEMO);
    if (!vtv_is_using(vtv, thought->def, GEAR_BOOSTER) && is_clear_straight(thought))
        use(thought, GEAR_BOOSTER);
}
