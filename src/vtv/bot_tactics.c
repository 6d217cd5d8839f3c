// What a racing bot is after, and when it uses its systems.
#include "vtv/bot_view.h"

#include "vtv/wiring.h"

enum { TRUCE_TICKS = 12 * TICKS_PER_SECOND }; // Until the grid has spread out.
#define BOOST_STRAIGHT_M 520.0f
#define RAM_FROM_M 450.0f
#define TURN_BACK_M 260.0f

static float along_of(const Outlook *view, int pilot) {
    return view->race->world->vtvs[pilot].attitude.along_m;
}

// The nearest enemy crusher ahead that is, or is about to be, a threat to the runner.
static int find_threat(const Outlook *view, int runner) {
    const Race *race = view->race;
    int nearest = NONE;
    float least_m = RAM_FROM_M;
    for (int i = 0; i < race->world->vtv_count; i++) {
        float ahead_m = outlook_ahead_m(view, along_of(view, i));
        if (race->world->vtvs[i].role == ROLE_CRUSHER && race_is_solid(race, i) &&
            pilots_are_enemies(race->sim, view->pilot, i) && ahead_m > -5 && ahead_m < least_m &&
            fabsf(along_of(view, i) - along_of(view, runner)) < 2 * race->defs->tuning.guard_m) {
            nearest = i;
            least_m = ahead_m;
        }
    }
    return nearest;
}

// Turning round takes room, and a run-up after it.
static bool can_turn_round(const Outlook *view) {
    const Course *course = view->race->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        float ahead_m = outlook_ahead_m(view, course->obstacles[i].along_m);
        if (ahead_m + course->obstacles[i].half_length_m > -60 &&
            ahead_m - course->obstacles[i].half_length_m < 2.5f * view->speed_m_s)
            return false;
    }
    return true;
}

// A crusher goes for the other runner, and a blocker keeps with its own.
void racer_choose_way(const Outlook *view) {
    Racer *racer = view->racer;
    const Vtv *vtv = view->vtv;
    bool is_hunting = vtv->role == ROLE_CRUSHER || vtv->role == ROLE_BLOCKER;
    int runner =
        is_hunting ? race_runner(view->race, view->pilot, vtv->role == ROLE_BLOCKER) : NONE;
    racer->quarry = NONE;
    if (runner == NONE || racer->way == 0 || vtv->ghost_ticks > 0 ||
        course_is_in_goal(view->race->course, vtv->attitude.along_m)) {
        racer->way = vtv->way;
        if (course_is_in_goal(view->race->course, vtv->attitude.along_m))
            racer->way = vtv->attitude.along_m < view->race->course->length_m / 2 ? 1 : -1;
        return;
    }
    float ahead_m = outlook_ahead_m(view, along_of(view, runner));
    bool is_leaving = view->race->world->vtvs[runner].way != racer->way;
    if (ahead_m < (is_leaving ? -20 : -2 * TURN_BACK_M) && can_turn_round(view))
        racer->way = -racer->way;
    else if (vtv->role == ROLE_BLOCKER)
        racer->quarry = find_threat(view, runner);
    else if (ahead_m > -5 && ahead_m < RAM_FROM_M && race_is_solid(view->race, runner))
        racer->quarry = runner;
}

static bool use(const Outlook *view, GearKind kind) {
    for (int i = 0; i < view->def->gear_count; i++) {
        if (view->def->gear[i].kind != kind || !view->vtv->gear[i].is_ready)
            continue;
        int button = wiring_find_button(view->race, view->pilot, i);
        if (button != NONE) {
            input_tap(view->out, button);
            return true;
        }
    }
    return false;
}

static bool is_clear_straight(const Outlook *view) {
    const Course *course = view->race->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        float ahead_m = outlook_ahead_m(view, it->along_m) - it->half_length_m;
        if (it->kind != OBSTACLE_FACE && ahead_m > 0 && ahead_m < BOOST_STRAIGHT_M)
            return false;
    }
    return view->vtv->to_go_m > BOOST_STRAIGHT_M / 2 && view->speed_m_s > 40 &&
           view->drift_m_s.y * (float)view->racer->way > 0.99f * view->speed_m_s &&
           racer_safe_speed(view, 2 * BOOST_STRAIGHT_M) > view->speed_m_s + 85;
}

static bool is_followed(const Outlook *view) {
    const Race *race = view->race;
    for (int i = 0; i < race->world->vtv_count; i++) {
        const Vtv *other = &race->world->vtvs[i];
        float behind_m = -outlook_ahead_m(view, other->attitude.along_m);
        if (behind_m > 15 && behind_m < 150 && fabsf(other->across_m - view->vtv->across_m) < 7 &&
            vec3_dot(other->attitude.velocity, view->vtv->attitude.velocity) > 0 &&
            pilots_are_enemies(race->sim, view->pilot, i))
            return true;
    }
    return false;
}

// A lesser bot lets most of its chances go by.
void racer_use_gear(const Outlook *view, float safe_m_s, float danger_s) {
    static const float EAGERNESS[BOT_SKILLS + 1] = {0, 0.04f, 0.09f, 0.2f};
    const Vtv *vtv = view->vtv;
    if ((view->speed_m_s > safe_m_s + 45 || (danger_s < 0.7f && view->speed_m_s > 70)) &&
        view->racer->skill > 1)
        use(view, GEAR_CHUTE);
    if (random_real(&view->racer->random, 0, 1) > EAGERNESS[view->racer->skill])
        return;
    bool has_truce = view->race->sim->tick < TRUCE_TICKS;
    if (vtv->target != NONE && !has_truce && !use(view, GEAR_LASER) && !use(view, GEAR_GUN))
        return;
    if (vtv_find_gear(view->def, GEAR_DEMO) != NONE && is_followed(view))
        use(view, GEAR_DEMO);
    if (!vtv_is_using(vtv, view->def, GEAR_BOOSTER) && is_clear_straight(view))
        use(view, GEAR_BOOSTER);
}
