// A bot's aim, and its choice of when to fire.
#include "mech/bots/thought.h"
#include "mech/damage.h"
#include "mech/panel.h"
#include "mech/weapons.h"

#define ELBOW_M 4.0f // It is out of cover if it can also see the enemy from this far to each side.

// Aiming.
enum { THOUGHTS_PER_WANDER = 10 }; // On average, before its aim has a new error.
#define POINT_BLANK_M 20.0f        // Nearer than this, the error grows no more.
#define DRIFT_STEP_S 0.1f          // It finds the enemy's drift by looking this far ahead,
#define DRIFT_STEPS_PER_S 10.0f    // which is one over this.

// Choosing to fire.
#define TARGET_RADIUS_M 4.0f  // It fires if it points this near to where it means to,
#define AIM_SLACK_DEG 0.5f    // give or take this.
#define MOST_LEAD_MISS_M 3.0f // A weapon whose shot would be early or late by more cannot hit.
#define CUT_OUT_SHOTS 1.5f    // How many shots a weapon loses by cutting out.
#define ALMOST_READY 0.94f    // Of a charge: it may fire before the next thought.

static Vec3 velocity_of(const MechPose *stance) {
    return vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh / KMH_PER_M_S);
}

// 0 for a beam, and for what steers itself.
static float flight_s(const MechThought *thought, const WeaponDef *weapon) {
    return weapon->kind == WEAPON_BEAM || weapon->turn_deg_s > 0
               ? 0
               : thought->distance_m / weapon->speed_m_s;
}

// It leads the enemy for the heaviest weapon that is ready.
static float choose_lead_s(const MechThought *thought) {
    const WeaponDef *best = NULL;
    for (int i = 0; i < thought->def->weapon_count; i++) {
        const WeaponDef *weapon = weapon_at(thought, thought->def->weapons[i]);
        if (thought->mech->subsystems[thought->def->weapons[i]].is_ready &&
            thought->distance_m < weapon->range_m && (!best || weapon->damage > best->damage))
            best = weapon;
    }
    return best ? flight_s(thought, best) : 0;
}

// It comes right out of cover before it turns to fight, or turning would hide the enemy again.
static bool has_clear_shot(const MechThought *thought, Vec3 chest) {
    Vec3 eye = thought->sight.from;
    if (!battle_can_see(thought->battle, eye, chest))
        return false;
    if (thought->bot->seen_ticks > 0 || thought->distance_m <= FEELER_M)
        return true;
    Vec3 side = vec3_unit(vec3_cross(vec3_sub(chest, eye), (Vec3){0, 0, 1}));
    return battle_can_see(thought->battle, vec3_along(eye, side, -ELBOW_M), chest) &&
           battle_can_see(thought->battle, vec3_along(eye, side, ELBOW_M), chest);
}

void mech_bot_take_aim(MechThought *thought, float longest_m) {
    MechBot *bot = thought->bot;
    Vec3 chest = chest_of(thought->battle, bot->enemy);
    Vec3 offset = vec3_sub(chest, thought->sight.from);
    thought->distance_m = real_max(vec3_length(offset), 1);
    thought->is_engaged = thought->distance_m < longest_m && has_clear_shot(thought, chest);
    bot->seen_ticks =
        thought->is_engaged ? int_min(bot->seen_ticks + THINK_TICKS, SEEN_MOST_TICKS) : 0;

    if (random_below(&bot->random, THOUGHTS_PER_WANDER) == 0) {
        // Nearer by, it misses by fewer metres but by more degrees.
        float error = thought->skill->error_deg *
                      sqrtf(FIGHTING_RANGE_M / real_max(thought->distance_m, POINT_BLANK_M));
        bot->aim_error[0] = random_real(&bot->random, -error, error);
        bot->aim_error[1] = random_real(&bot->random, -error, error / 2) / 2;
    }
    Vec3 velocity = velocity_of(&thought->battle->world->mechs[bot->enemy].stance);
    Vec3 relative = vec3_sub(velocity, velocity_of(&thought->mech->stance));
    thought->lead_s = choose_lead_s(thought);
    thought->crossing_m_s =
        thought->skill->tracking * vec3_length(vec3_cross(velocity, vec3_unit(offset)));
    offset = vec3_along(offset, velocity, thought->lead_s * thought->skill->tracking);
    float bearing_deg = vec3_heading(offset);
    thought->drift_deg_s =
        thought->skill->tracking * DRIFT_STEPS_PER_S *
        wrap_deg(vec3_heading(vec3_along(offset, relative, DRIFT_STEP_S)) - bearing_deg);
    thought->aim_heading_deg = bearing_deg + bot->aim_error[0];
    thought->aim_elevation_deg = vec3_elevation(offset) + bot->aim_error[1];
}

// The damage that a button would send after the enemy, less what it would waste. Cutting a weapon
// out wastes several of its shots, and nothing is worth an explosion.
static float worth_of(const MechThought *thought, int button) {
    SystemSet weapons = mech_panel_fired_by(thought->battle, thought->pilot, button);
    float worth = 0;
    for (int i = 0; i < thought->def->subsystem_count; i++) {
        const MechSubsystem *system = &thought->mech->subsystems[i];
        if (!(weapons >> i & 1) || system->charge < ALMOST_READY)
            continue;
        const WeaponDef *weapon = weapon_at(thought, i);
        if (!thought->bot->ignores_heat &&
            mech_damage_is_ammo_hot(thought->battle, thought->pilot, i))
            return -1;
        if (!thought->bot->ignores_heat &&
            system->temperature_k + weapon->shot_heat / weapon->thermal_mass >= weapon->failure_k) {
            worth -= CUT_OUT_SHOTS * weapon->damage;
            continue;
        }
        bool can_hit =
            thought->distance_m < weapon_range_m(thought->battle->defs, weapon, system) &&
            fabsf(flight_s(thought, weapon) - thought->lead_s) * thought->crossing_m_s <
                MOST_LEAD_MISS_M &&
            (weapon->turn_deg_s == 0 || thought->mech->lock == thought->bot->enemy);
        worth += can_hit ? weapon->damage : -weapon->damage;
    }
    return worth;
}

static bool has_shot(const MechThought *thought) {
    const MechPose *stance = &thought->mech->stance;
    float slack_deg = atan2_deg(TARGET_RADIUS_M, thought->distance_m) + AIM_SLACK_DEG;
    int lock = thought->mech->lock;
    return thought->is_engaged && thought->mech->gait != GAIT_DOWN &&
           fabsf(wrap_deg(thought->aim_heading_deg - stance->heading_deg - stance->twist_deg)) <
               slack_deg &&
           fabsf(thought->aim_elevation_deg - stance->elevation_deg) < slack_deg &&
           thought->bot->seen_ticks >= thought->skill->reaction_ticks &&
           (lock == NONE || pilots_are_enemies(thought->battle->sim, thought->pilot, lock));
}

// A poor shot lets go of a button at once, and so fires late. The best keep it down.
void mech_bot_shoot(const MechThought *thought, PilotInput *out) {
    bool is_on_target = has_shot(thought);
    bool holds = thought->skill->holds_fire || thought->bot->ignores_heat;
    for (int i = 0; i < GROUP_COUNT; i++) {
        int button = GROUP_BUTTONS[i];
        if (thought->bot->held >> i & 1) {
            if (holds && is_on_target && worth_of(thought, button) >= 0)
                continue;
        } else if (!is_on_target ||
                   random_real(&thought->bot->random, 0, 1) >= thought->skill->trigger_rate ||
                   worth_of(thought, button) <= 0) {
            continue;
        }
        thought->bot->held ^= 1 << i;
        input_add_event(out, button, thought->bot->held >> i & 1);
    }
}
