#include "mech/move.h"

#include "mech/damage.h"
#include "mech/gyro.h"

enum { RAM_PIECES = 3, RAM_GAP_TICKS = TICKS_PER_SECOND };
#define FALL_M_S2 25.0f
#define STICK_TO_GROUND_M 1.0f // A drop of less than this in one tick is a step, not a fall.

static float ram_damage(const MechUnit *unit, float closing_kmh) {
    return unit->step->battle.defs->tuning.ram_damage * (float)unit->def->tons * closing_kmh;
}

// A nudge does no harm, and neither does leaning on what was just rammed.
static bool try_ram(const MechUnit *unit, float closing_kmh, Vec3 direction) {
    if (closing_kmh < unit->step->battle.defs->tuning.ram_kmh || unit->mech->ram_ticks > 0)
        return false;
    unit->mech->ram_ticks = RAM_GAP_TICKS;
    gyro_push(unit->mech, vec3_scale(direction, closing_kmh / 20));
    return true;
}

// The rammer's share comes back from the point of contact. It is no one's doing but its own.
static void rebound(const MechUnit *unit, int other, float closing_kmh, Vec3 point) {
    MechUnit rammed = mech_unit_at(unit->step, other);
    float share = unit->step->battle.defs->tuning.ram_rebound;
    mech_damage_queue(unit->step,
                      (Hit){.victim = unit->index,
                            .attacker = NONE,
                            .weapon = NONE,
                            .zone = NONE,
                            .pieces = RAM_PIECES,
                            .amount = share * ram_damage(&rammed, closing_kmh),
                            .from = mech_pose_chest(&rammed.mech->stance, rammed.def->body),
                            .point = point,
                            .cause = HARM_RAMMING});
}

// Only the rammer's own speed counts, less what the other is making away. Head on, each rams.
static void ram_mech(const MechUnit *unit, int other) {
    const Battle *battle = &unit->step->battle;
    const MechPose *own = &unit->mech->stance;
    const MechPose *theirs = &battle->world->mechs[other].stance;
    Vec3 toward = vec3_unit(vec3_flat(vec3_sub(theirs->position, own->position)));
    float closing_kmh =
        own->speed_kmh * vec3_dot(vec3_from_heading(own->heading_deg), toward) -
        real_max(theirs->speed_kmh * vec3_dot(vec3_from_heading(theirs->heading_deg), toward), 0);
    bool is_jostling = sim_has_scenario(battle->sim) && // A lance or a convoy keeps close.
                       !pilots_are_enemies(battle->sim, unit->index, other);
    if (is_jostling || mech_def_is_machine(unit->def) || !try_ram(unit, closing_kmh, toward))
        return;
    Vec3 from = mech_pose_chest(own, unit->def->body);
    Vec3 point = vec3_along(from, toward, unit->def->body.radius_m);
    mech_damage_queue(unit->step, (Hit){.victim = other,
                                        .attacker = unit->index,
                                        .weapon = NONE,
                                        .zone = NONE,
                                        .pieces = RAM_PIECES,
                                        .amount = ram_damage(unit, closing_kmh),
                                        .from = from,
                                        .point = point,
                                        .cause = HARM_RAMMED});
    rebound(unit, other, closing_kmh, point);
    mech_step_event(unit->step,
                    (Event){.kind = EVENT_RAM, .pilot = unit->index, .other = other, .to = point});
}

// What is slight enough gives way at any speed.
static void ram_prop(const MechUnit *unit, Vec3 step) {
    const Map *map = unit->step->battle.map;
    const Breakage *breakage = &unit->step->sim->breakage;
    MechPose *stance = &unit->mech->stance;
    int prop =
        collide_find_breakable(map, breakage, vec3_add(stance->position, step), unit->def->body);
    if (prop == NONE)
        return;
    float speed_kmh = fabsf(stance->speed_kmh);
    float amount = ram_damage(unit, speed_kmh);
    float armor = map_prop_armor(map, prop);
    Vec3 point =
        vec3_raise(vec3_along(stance->position, vec3_unit(step), unit->def->body.radius_m), 1);
    if (amount < armor && !try_ram(unit, speed_kmh, vec3_unit(step)))
        return;
    if (mech_damage_prop(unit->step, unit->index, prop, amount)) {
        gyro_push(unit->mech, (Vec3){0, 0, real_min(0.5f + armor / 20, 2)});
        stance->speed_kmh *= 1 - real_min(armor / (float)unit->def->tons, 1) / 2;
    } else {
        mech_step_event(
            unit->step,
            (Event){.kind = EVENT_RAM, .pilot = unit->index, .other = NONE, .to = point});
    }
}

// Takes from a step whatever would carry it into another body. If the two are deep in each
// other, as after a drop, it eases them apart.
static Vec3 avoid(Vec3 step, Vec3 position, Vec3 other, float radii_m) {
    Vec3 away = vec3_flat(vec3_sub(position, other));
    if (fabsf(away.x) > radii_m || fabsf(away.y) > radii_m)
        return step;
    float overlap_m = radii_m - vec3_length(away);
    if (overlap_m <= 0)
        return step;
    away = vec3_unit(away);
    return vec3_along(step, away,
                      real_max(-vec3_dot(step, away), 0) + real_clamp(overlap_m - 0.6f, 0, 0.05f));
}

static Vec3 avoid_others(const MechUnit *unit, Vec3 step) {
    const Battle *battle = &unit->step->battle;
    Vec3 position = unit->mech->stance.position;
    float radius_m = unit->def->body.radius_m;
    Candidates near;
    crowd_find_near(&unit->step->crowd, unit->index, position, radius_m, &near);
    for (int n = 0; n < near.count; n++) {
        int i = near.pilots[n];
        int kind = battle_def(battle, i)->machine.kind;
        if (kind == MACHINE_AIRCRAFT || kind == MACHINE_BUILDING) // Its prop is what stops one.
            continue;
        Vec3 free = step;
        step = avoid(step, position, battle->world->mechs[i].stance.position,
                     radius_m + battle_def(battle, i)->body.radius_m);
        if (step.x != free.x || step.y != free.y)
            ram_mech(unit, i);
    }
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        const MechDef *def = &battle->defs->mechs[wreck->vehicle];
        Vec3 away = vec3_sub(position, wreck->stance.position);
        float radii_m = radius_m + def->body.radius_m;
        if (!mech_def_is_machine(def) && real_max(fabsf(away.x), fabsf(away.y)) <=
                                             radii_m + mech_pose_reach_m(&wreck->stance, def))
            step = avoid(step, position, mech_pose_base(&wreck->stance, def->body), radii_m);
    }
    return step;
}

static void walk(const MechUnit *unit) {
    MechPose *stance = &unit->mech->stance;
    Vec3 forward = vec3_from_heading(stance->heading_deg);
    float wanted_m = stance->speed_kmh / KMH_PER_M_S * TICK_S;
    Vec3 step = avoid_others(unit, vec3_scale(forward, wanted_m));
    if (wanted_m != 0)
        ram_prop(unit, step);
    Vec3 to = collide_walk(unit->step->battle.map, &unit->step->sim->breakage, stance->position,
                           unit->def->body, step);

    // What blocks the legs takes their speed. The margin is for rounding, far from the origin.
    float made_m = vec3_dot(vec3_sub(to, stance->position), forward);
    if (fabsf(made_m - wanted_m) > 2e-3f && wanted_m != 0)
        stance->speed_kmh *= real_lerp(0.9f, 1, real_fraction(made_m / wanted_m, 0, 0.7f));
    stance->position = to;
}

static void settle(const MechUnit *unit) {
    Mech *mech = unit->mech;
    Vec3 *position = &mech->stance.position;
    float ground_m = terrain_height(&unit->step->battle.map->terrain, *position);
    if (mech->fall_m_s > 0 || position->z - ground_m > STICK_TO_GROUND_M) {
        mech->fall_m_s += FALL_M_S2 * TICK_S;
        position->z -= mech->fall_m_s * TICK_S;
        if (position->z > ground_m)
            return;
        gyro_push(mech, (Vec3){0, 0, -mech->fall_m_s / 10});
        mech->fall_m_s = 0;
        position->z = ground_m;
        mech_step_event(unit->step,
                        (Event){.kind = EVENT_LANDING, .pilot = unit->index, .to = *position});
    }
    position->z = ground_m;
}

static void swing_legs(const MechUnit *unit) {
    MechPose *stance = &unit->mech->stance;
    bool is_stepping = unit->mech->fall_m_s == 0 && unit->mech->gait != GAIT_DOWN &&
                       (fabsf(stance->speed_kmh) > 0.5f || fabsf(unit->mech->turn_deg_s) > 4);
    stance->step_lift = real_approach(stance->step_lift, is_stepping ? 1 : 0, 4 * TICK_S);
    if (stance->step_lift == 0)
        return;
    bool was_left = stance->step_phase < 0.5f;
    stance->step_phase = real_cycle(
        stance->step_phase +
        mech_pose_cadence_hz(stance, unit->def->cadence_hz, unit->def->top_kmh) * TICK_S);
    if (was_left != (stance->step_phase < 0.5f)) {
        // The bad leg comes down the harder.
        float pace = real_fraction(fabsf(stance->speed_kmh), 0, unit->def->top_kmh);
        float stamp_m_s =
            real_lerp(0.3f, 0.8f, pace) + real_max(was_left ? stance->limp : -stance->limp, 0);
        gyro_push(unit->mech, vec3_scale(vec3_turn((Vec3){was_left ? 0.25f : -0.25f, 0, -1},
                                                   stance->heading_deg),
                                         stamp_m_s * stance->step_lift));
        Vec3 foot = {unit->def->body.radius_m * (was_left ? 0.5f : -0.5f), 1, 0};
        mech_step_event(unit->step, (Event){.kind = EVENT_FOOTFALL,
                                            .pilot = unit->index,
                                            .to = vec3_add(stance->position,
                                                           vec3_turn(foot, stance->heading_deg))});
    }
}

void mech_move_on_ground(const MechUnit *unit) {
    if (unit->mech->ram_ticks > 0)
        unit->mech->ram_ticks--;
    walk(unit);
    settle(unit);
}

void mech_move_step(const MechUnit *unit) {
    mech_move_on_ground(unit);
    swing_legs(unit);
}
