// A bot's aim, and its choice of when to fire.
#include "mech/bots/thought.h"
#include "mech/damage.h"
#include "mech/panel.h"
#include "mech/weapons.h"

#define ELBOW_M 4.0f
#define CUT_OUT_SHOTS 1.5f
#define ALMOST_READY 0.94f // Of a charge: it may fire before the next thought.

static Vec3 velocity_of(const MechPose *stance) {
    return vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh / 3.6f);
}

// 0 for a beam, and for what steers itself.
static float flight_s(const MechThought *t, const WeaponDef *weapon) {
    return weapon->kind == WEAPON_BEAM || weapon->turn_deg_s > 0
               ? 0
               : t->distance_m / weapon->speed_m_s;
}

// It leads the enemy for the heaviest weapon that is ready.
static float choose_lead_s(const MechThought *t) {
    const WeaponDef *best = NULL;
    for (int i = 0; i < t->def->weapon_count; i++) {
        const WeaponDef *weapon = weapon_at(t, t->def->weapons[i]);
        if (t->mech->subsystems[t->def->weapons[i]].is_ready && t->distance_m < weapon->range_m &&
            (!best || weapon->damage > best->damage))
            best = weapon;
    }
    return best ? flight_s(t, best) : 0;
}

// It comes right out of cover before it turns to fight, or turning would hide the enemy again.
static bool has_clear_shot(const MechThought *t, Vec3 chest) {
    Vec3 eye = t->sight.from;
    if (!battle_can_see(t->battle, eye, chest))
        return false;
    if (t->bot->seen_ticks > 0 || t->distance_m <= FEELER_M)
        return true;
    Vec3 side = vec3_unit(vec3_cross(vec3_sub(chest, eye), (Vec3){0, 0, 1}));
    return battle_can_see(t->battle, vec3_along(eye, side, -ELBOW_M), chest) &&
           battle_can_see(t->battle, vec3_along(eye, side, ELBOW_M), chest);
}

void mech_bot_take_aim(MechThought *t, float longest_m) {
    MechBot *bot = t->bot;
    Vec3 chest = chest_of(t->battle, bot->enemy);
    Vec3 offset = vec3_sub(chest, t->sight.from);
    t->distance_m = real_max(vec3_length(offset), 1);
    t->is_engaged = t->distance_m < longest_m && has_clear_shot(t, chest);
    bot->seen_ticks = t->is_engaged ? int_min(bot->seen_ticks + THINK_TICKS, 1000) : 0;

    if (random_below(&bot->random, 10) == 0) {
        // Nearer by, it misses by fewer metres but by more degrees.
        float error = t->skill->error_deg * sqrtf(FIGHTING_RANGE_M / real_max(t->distance_m, 20));
        bot->aim_error[0] = random_real(&bot->random, -error, error);
        bot->aim_error[1] = random_real(&bot->random, -error, error / 2) / 2;
    }
    Vec3 velocity = velocity_of(&t->battle->world->mechs[bot->enemy].stance);
    Vec3 relative = vec3_sub(velocity, velocity_of(&t->mech->stance));
    t->lead_s = choose_lead_s(t);
    t->crossing_m_s = t->skill->tracking * vec3_length(vec3_cross(velocity, vec3_unit(offset)));
    offset = vec3_along(offset, velocity, t->lead_s * t->skill->tracking);
    float bearing_deg = vec3_heading(offset);
    t->drift_deg_s = t->skill->tracking * 10 *
                     wrap_deg(vec3_heading(vec3_along(offset, relative, 0.1f)) - bearing_deg);
    t->aim_heading_deg = bearing_deg + bot->aim_error[0];
    t->aim_elevation_deg = vec3_elevation(offset) + bot->aim_error[1];
}

// The damage that a button would send after the enemy, less what it would waste. Cutting a weapon
// out wastes several of its shots, and nothing is worth an explosion.
static float worth_of(const MechThought *t, int button) {
    SystemSet weapons = mech_panel_fired_by(t->battle, t->pilot, button);
    float worth = 0;
    for (int i = 0; i < t->def->subsystem_count; i++) {
        const MechSubsystem *system = &t->mech->subsystems[i];
        if (!(weapons >> i & 1) || system->charge < ALMOST_READY)
            continue;
        const WeaponDef *weapon = weapon_at(t, i);
        if (!t->bot->ignores_heat && mech_damage_is_ammo_hot(t->battle, t->pilot, i))
            return -1;
        if (!t->bot->ignores_heat &&
            system->temperature_k + weapon->shot_heat / weapon->thermal_mass >= weapon->failure_k) {
            worth -= CUT_OUT_SHOTS * weapon->damage;
            continue;
        }
        bool can_hit = t->distance_m < weapon_range_m(t->battle->defs, weapon, system) &&
                       fabsf(flight_s(t, weapon) - t->lead_s) * t->crossing_m_s < 3 &&
                       (weapon->turn_deg_s == 0 || t->mech->lock == t->bot->enemy);
        worth += can_hit ? weapon->damage : -weapon->damage;
    }
    return worth;
}

static bool has_shot(const MechThought *t) {
    const MechPose *stance = &t->mech->stance;
    float slack_deg = atan2_deg(4, t->distance_m) + 0.5f;
    int lock = t->mech->lock;
    return t->is_engaged && t->mech->gait != GAIT_DOWN &&
           fabsf(wrap_deg(t->aim_heading_deg - stance->heading_deg - stance->twist_deg)) <
               slack_deg &&
           fabsf(t->aim_elevation_deg - stance->elevation_deg) < slack_deg &&
           t->bot->seen_ticks >= t->skill->reaction_ticks &&
           (lock == NONE || pilots_are_enemies(t->battle->sim, t->pilot, lock));
}

// A poor shot lets go of a button at once, and so fires late. The best keep it down.
void mech_bot_shoot(const MechThought *t, PilotInput *out) {
    bool is_on_target = has_shot(t);
    bool holds = t->skill->holds_fire || t->bot->ignores_heat;
    for (int i = 0; i < GROUP_COUNT; i++) {
        int button = GROUP_BUTTONS[i];
        if (t->bot->held >> i & 1) {
            if (holds && is_on_target && worth_of(t, button) >= 0)
                continue;
        } else if (!is_on_target || random_real(&t->bot->random, 0, 1) >= t->skill->trigger_rate ||
                   worth_of(t, button) <= 0) {
            continue;
        }
        t->bot->held ^= 1 << i;
        input_add_event(out, button, t->bot->held >> i & 1);
    }
}
