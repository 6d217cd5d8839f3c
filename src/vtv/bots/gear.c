// When a racing bot uses its boosters, its chute and its weapons.
#include "vtv/bots/thought.h"

#include "vtv/football.h"
#include "vtv/panel.h"

enum { TRUCE_TICKS = 12 * TICKS_PER_SECOND }; // It holds fire until the grid has spread out.

// Boosting.
#define BOOST_CLEAR_M 520.0f // Of doors, and off the line of all obstacles.
#define BOOST_ALIGNED_DEG 12.0f
#define BOOST_GAIN_M_S 28.0f // The bends ahead must allow this much more speed.
#define BOOST_LOOK_M 560.0f

// The chute opens when it is much too fast for a bend, or fast and about to hit something.
#define CHUTE_OVERSPEED_M_S 45.0f
#define CHUTE_DANGER_S 0.7f
#define CHUTE_DANGER_M_S 70.0f

// Where a follower must be, to be worth a demolition pack.
#define FOLLOWER_NEAREST_M 15.0f
#define FOLLOWER_FARTHEST_M 150.0f
#define FOLLOWER_ACROSS_M 7.0f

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

bool vtv_bot_hold(const VtvThought *thought, GearKind kind, bool is_down) {
    int gear = vtv_find_gear(thought->def, kind);
    if (gear == NONE || is_down == (thought->vtv->gear[gear].is_held != 0))
        return gear != NONE && is_down;
    int button = vtv_panel_find_button(thought->race, thought->pilot, gear);
    return button != NONE && input_add_event(thought->out, button, is_down) && is_down;
}

static bool is_clear_ahead(const VtvThought *thought) {
    const Course *course = thought->race->course;
    FOR_EACH(const Obstacle, it, course->obstacles, course->obstacle_count) {
        float ahead_m = thought_ahead_m(thought, it->along_m) - it->half_length_m;
        bool matters =
            thought->bot->is_on_line ? it->kind == OBSTACLE_DOOR : it->kind != OBSTACLE_FACE;
        if (matters && ahead_m > 0 && ahead_m < BOOST_CLEAR_M)
            return false;
    }
    return thought->swerve_s == NO_DANGER_S && thought->danger_s == NO_DANGER_S;
}

static bool is_worth_boosting(const VtvThought *thought) {
    const Vtv *vtv = thought->vtv;
    float length_m = thought->race->course->length_m;
    float left_m = thought_ahead_m(thought, thought->bot->way > 0 ? length_m : 0);
    float boosted_m_s = thought->speed_m_s + BOOST_GAIN_M_S;
    if (vtv->role == ROLE_BLOCKER && thought->bot->mark != NONE)
        return false; // It keeps them for its charge.
    return thought->race->world->countdown_ticks == 0 && !vtv->is_swinging &&
           !vtv_is_using(vtv, thought->def, GEAR_BOOSTER) &&
           !vtv_is_using(vtv, thought->def, GEAR_CHUTE) && left_m > BOOST_CLEAR_M &&
           fabsf(thought->error_deg) < BOOST_ALIGNED_DEG && thought->most_m_s > boosted_m_s &&
           is_clear_ahead(thought) && vtv_bot_safe_speed(thought, BOOST_LOOK_M) > boosted_m_s;
}

static bool is_charging(const VtvThought *thought) {
    const Vtv *vtv = thought->vtv;
    return vtv->role == ROLE_BLOCKER && vtv->target != NONE &&
           vtv->target == thought->bot->quarry && thought->danger_s == NO_DANGER_S &&
           !vtv_is_using(vtv, thought->def, GEAR_BOOSTER);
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

// A crusher or a blocker keeps its shells for the hits that score.
static void use_weapons(const VtvThought *thought, bool is_eager) {
    const Race *race = thought->race;
    int target = thought->vtv->target;
    bool scores = target != NONE && football_is_hit(race, thought->pilot, target);
    bool is_hunter = vtv_is_hunter(thought->vtv);
    if (race->sim->pilots[thought->pilot].fire_order != FIRE_FREE || race->sim->tick < TRUCE_TICKS)
        return;
    if (target != NONE && (is_hunter ? scores : is_eager)) {
        use(thought, GEAR_LASER);
        use(thought, GEAR_GUN);
    }
    if (is_eager && vtv_find_gear(thought->def, GEAR_DEMO) != NONE &&
        race_is_solid(race, thought->pilot) && is_followed(thought))
        use(thought, GEAR_DEMO);
}

// A lesser bot lets most of its chances go by.
void vtv_bot_use_gear(const VtvThought *thought) {
    static const float EAGERNESS[BOT_SKILLS + 1] = {0, 0.04f, 0.09f, 0.2f};
    VtvBot *bot = thought->bot;
    bool is_too_fast =
        thought->speed_m_s > thought->safe_m_s + CHUTE_OVERSPEED_M_S ||
        (thought->danger_s < CHUTE_DANGER_S && thought->speed_m_s > CHUTE_DANGER_M_S);
    if ((is_too_fast || vtv_bot_is_overshooting(thought)) && bot->skill > 1)
        use(thought, GEAR_CHUTE);
    bool is_eager = random_real(&bot->random, 0, 1) < EAGERNESS[bot->skill];
    use_weapons(thought, is_eager);
    if (is_charging(thought) ||
        ((is_eager || bot->skill == BOT_SKILLS) && is_worth_boosting(thought)))
        use(thought, GEAR_BOOSTER);
}
