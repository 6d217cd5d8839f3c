#include "mech/weapons.h"

#include "mech/damage.h"
#include "mech/gyro.h"
#include "mech/heat.h"
#include "mech/trace.h"

// A barrel cannot toe in on something nearer than this.
#define CLOSEST_AIM_M 12.0f
#define LEADING_COSINE 0.99f // Within 8 degrees of the target.

// On the gyro, for each point of damage, by WeaponKind.
static const float RECOIL_M_S[] = {0.02f, 0.05f, 0.01f};

float weapon_range_m(const MechDefs *defs, const WeaponDef *weapon, const MechSubsystem *system) {
    float heat = real_fraction(system->temperature_k, AMBIENT_K, weapon->failure_k);
    return weapon->range_m * real_lerp(1, defs->tuning.hot_range, heat);
}

Vec3 weapon_lead(const WeaponDef *weapon, Vec3 from, Vec3 point, Vec3 velocity_m_s) {
    if (weapon->kind == WEAPON_BEAM || weapon->turn_deg_s > 0)
        return point;
    return vec3_along(point, velocity_m_s, vec3_distance(from, point) / weapon->speed_m_s);
}

// Something of `shot`'s has met what `trace` says, at `point`.
static void strike(MechStep *step, const MechProjectile *shot, Trace trace, Vec3 point) {
    const WeaponDef *weapon = &step->battle.defs->weapons[shot->weapon];
    if (trace.pilot != NONE) {
        mech_damage_queue(step, (Hit){.victim = trace.pilot,
                                      .attacker = shot->owner,
                                      .weapon = shot->weapon,
                                      .zone = weapon->kind == WEAPON_MISSILE ? NONE : trace.zone,
                                      .pieces = weapon->salvo,
                                      .amount = shot->damage,
                                      .from = shot->origin,
                                      .point = point,
                                      .cause = HARM_SHOT});
    } else if (trace.has_hit) {
        mech_step_event(step, (Event){.kind = EVENT_IMPACT,
                                      .pilot = shot->owner,
                                      .other = NONE,
                                      .weapon = shot->weapon,
                                      .from = shot->origin,
                                      .to = point});
        int prop = collide_find_breakable(step->battle.map, &step->sim->breakage,
                                          vec3_raise(point, -0.5f), (Body){0.5f, 1});
        if (prop != NONE)
            mech_damage_prop(step, shot->owner, prop, shot->damage);
    }
}

// The barrels toe in on what is under the crosshair. But when that is led ahead of the target, they
// toe in at the target's range, so that shots from both arms meet it.
static Vec3 toe_in_point(const MechUnit *unit, Ray sight, float sighted_m) {
    if (unit->mech->target != NONE) {
        Vec3 offset = vec3_sub(battle_chest(&unit->step->battle, unit->mech->target), sight.from);
        float ahead_m = vec3_dot(offset, sight.direction);
        if (ahead_m > CLOSEST_AIM_M && ahead_m > LEADING_COSINE * vec3_length(offset))
            sighted_m = real_min(sighted_m, ahead_m);
    }
    return vec3_along(sight.from, sight.direction, sighted_m);
}

static float difficulty_share(const MechUnit *unit) {
    const SimState *sim = unit->step->sim;
    const float *shares = unit->step->battle.defs->tuning.difficulty_damage;
    return sim_has_scenario(sim) && pilots_are_enemies(sim, unit->index, 0)
               ? shares[sim->progress.difficulty - DIFFICULTY_EASY]
               : 1;
}

void mech_weapons_fire(const MechUnit *unit, int index) {
    MechStep *step = unit->step;
    const MechSubsystemDef *part = &unit->def->subsystems[index];
    const WeaponDef *weapon = &step->battle.defs->weapons[part->weapon];
    MechSubsystem *system = &unit->mech->subsystems[index];
    float volts_ratio = seeks_ratio(&weapon->seeks, system->volts);
    float strength = volts_ratio * volts_ratio;

    MechProjectile shot = {
        .weapon = part->weapon,
        .owner = unit->index,
        .quarry = weapon->turn_deg_s > 0 ? unit->mech->lock : NONE,
        .origin = mech_pose_torso_point(&unit->mech->stance, part->muzzle),
        .damage = weapon->damage * strength * difficulty_share(unit),
        .range_left_m = weapon_range_m(step->battle.defs, weapon, system),
    };
    Ray sight = mech_pose_boresight(&unit->mech->stance, unit->def->eye);
    Trace aim = trace_all(&step->battle, &step->crowd, unit->index, sight, shot.range_left_m, 0);
    Vec3 point = vec3_along(sight.from, sight.direction, aim.distance_m);
    mech_step_event(step, (Event){.kind = EVENT_SHOT,
                                  .pilot = unit->index,
                                  .weapon = part->weapon,
                                  .part = index,
                                  .from = shot.origin,
                                  .to = point,
                                  .count = system->shots + 1});

    if (weapon->kind == WEAPON_BEAM || aim.distance_m < CLOSEST_AIM_M) {
        strike(step, &shot, aim, point);
    } else if (step->world->projectile_count < MECH_MAX_PROJECTILES) {
        shot.position = shot.origin;
        shot.direction =
            vec3_unit(vec3_sub(toe_in_point(unit, sight, aim.distance_m), shot.origin));
        step->world->projectiles[step->world->projectile_count++] = shot;
    }
    heat_add(unit->mech, unit->def, index, weapon->shot_heat * strength);
    gyro_push(unit->mech, vec3_scale(sight.direction, -shot.damage * RECOIL_M_S[weapon->kind]));
    system->volts = 0;
    system->shots++;
    system->ammo -= weapon->kind != WEAPON_BEAM;
    system->discharge_ticks = real_round(weapon->discharge_s * TICKS_PER_SECOND);
}

void mech_weapons_step(const MechUnit *unit) {
    bool may_fire = unit->pilot->is_alive && unit->pilot->fire_order != FIRE_HOLD &&
                    !unit->mech->is_shut_down && unit->mech->cockpit.configuring == NONE;
    if (unit->pilot->is_alive)
        mech_damage_cook_off(unit);
    for (int i = 0; i < unit->def->weapon_count; i++) {
        int index = unit->def->weapons[i];
        MechSubsystem *system = &unit->mech->subsystems[index];
        if (system->discharge_ticks > 0)
            system->discharge_ticks--;
        bool is_loaded = system->ammo > 0 || unit->def->subsystems[index].ammo == 0;
        if (may_fire && system->is_ready && is_loaded &&
            (system->was_triggered || system->triggers_held > 0))
            mech_weapons_fire(unit, index);
        system->was_triggered = false;
        system->is_active = system->discharge_ticks > 0;
    }
}

static void steer(const Battle *battle, MechProjectile *shot, const WeaponDef *weapon) {
    if (!battle->sim->pilots[shot->quarry].is_alive) {
        shot->quarry = NONE;
        return;
    }
    Vec3 chest = mech_pose_chest(&battle->world->mechs[shot->quarry].stance,
                                 battle_def(battle, shot->quarry)->body);
    Vec3 change = vec3_sub(vec3_unit(vec3_sub(chest, shot->position)), shot->direction);
    float most = weapon->turn_deg_s * RADIANS_PER_DEGREE * TICK_S;
    shot->direction = vec3_unit(
        vec3_along(shot->direction, vec3_unit(change), real_min(vec3_length(change), most)));
}

// Gives whether it flies on.
static bool fly(MechStep *step, MechProjectile *shot) {
    const WeaponDef *weapon = &step->battle.defs->weapons[shot->weapon];
    if (shot->quarry != NONE)
        steer(&step->battle, shot, weapon);
    float reach_m = real_min(weapon->speed_m_s * TICK_S, shot->range_left_m);
    Trace trace = trace_all(&step->battle, &step->crowd, shot->owner,
                            (Ray){shot->position, shot->direction}, reach_m, weapon->spread_m);
    shot->position = vec3_along(shot->position, shot->direction, trace.distance_m);
    shot->range_left_m -= trace.distance_m;
    if (shot->range_left_m <= 0 && weapon->kind == WEAPON_MISSILE)
        trace.has_hit = true; // Spent missiles burst in the air.
    strike(step, shot, trace, shot->position);
    return !trace.has_hit && shot->range_left_m > 0;
}

void mech_projectiles_step(MechStep *step) {
    MechWorld *world = step->world;
    int kept = 0;
    for (int i = 0; i < world->projectile_count; i++)
        if (fly(step, &world->projectiles[i]))
            world->projectiles[kept++] = world->projectiles[i];
    world->projectile_count = kept;
}
