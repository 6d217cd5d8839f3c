#include "mech/posture.h"

#include "mech/gyro.h"

#define LYING_DEG 76.0f
#define FALLING_SHARE 0.2f // Of the time that it is down. It lies until RISING_SHARE is left.
#define RISING_SHARE 0.45f
#define FRAIL_SHARE 0.7f // Of the damage that topples it, with a ruined leg or gyro.
#define LIMPS_FROM 0.4f  // A leg zone's level.

static int down_ticks(const MechTuning *tuning) {
    return real_round(tuning->down_s * TICKS_PER_SECOND);
}

// Only once it is well down: asking to crouch is not enough.
static bool is_braced(const MechUnit *unit) {
    return unit->mech->stance.crouch_m >
           unit->step->battle.defs->tuning.crouch_depth * unit->def->body.height_m / 2;
}

static bool can_fall(const MechUnit *unit) {
    const Mech *mech = unit->mech;
    return !posture_is_down(mech) && mech->steady_ticks == 0 && mech->fall_m_s == 0 &&
           !is_braced(unit) && !mech_def_is_machine(unit->def);
}

void posture_knock_down(const MechUnit *unit, Vec3 direction) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Mech *mech = unit->mech;
    if (!can_fall(unit))
        return;
    mech->down_ticks = down_ticks(tuning);
    mech->steady_ticks = real_round(tuning->steady_s * TICKS_PER_SECOND);
    mech->cockpit.knockdowns++;
    mech->falls_forward = vec3_dot(direction, vec3_from_heading(mech->stance.heading_deg)) > 0;
    mech->gait = GAIT_DOWN;
    mech->balance = 0;
    mech->wants_crouch = false;
}

void posture_stagger(const MechUnit *unit, float amount, Vec3 direction) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Mech *mech = unit->mech;
    if (!can_fall(unit))
        return;
    float frailty = real_max(mech->subsystems[unit->def->gyro].level, fabsf(mech->stance.limp));
    float limit = (tuning->topple_damage + tuning->topple_damage_per_ton * (float)unit->def->tons) *
                  real_lerp(1, FRAIL_SHARE, frailty);
    mech->balance = real_max(mech->balance - amount / limit, 0);
    if (mech->balance == 0)
        posture_knock_down(unit, direction);
}

static void lie_down(const MechUnit *unit) {
    Mech *mech = unit->mech;
    float all = (float)down_ticks(&unit->step->battle.defs->tuning);
    float left = (float)--mech->down_ticks / all;
    float fallen = real_fraction(left, 1, 1 - FALLING_SHARE);
    float share = fallen * fallen * real_smooth(real_fraction(left, 0, RISING_SHARE));
    bool was_falling = fabsf(mech->stance.tilt_deg) < LYING_DEG;
    mech->stance.tilt_deg = share == 0 ? 0 : share * (mech->falls_forward ? -LYING_DEG : LYING_DEG);
    if (was_falling && share == 1) {
        gyro_push(mech, (Vec3){0, 0, -4});
        mech_step_event(unit->step, (Event){.kind = EVENT_LANDING,
                                            .pilot = unit->index,
                                            .to = terrain_drop(
                                                &unit->step->battle.map->terrain,
                                                mech_pose_chest(&mech->stance, unit->def->body))});
    }
}

void posture_favour_bad_leg(const MechUnit *unit) {
    Mech *mech = unit->mech;
    mech->stance.limp = 0;
    mech->lost_leg_zones = 0;
    for (int i = 0; i < MECH_ZONES; i++) {
        const ZoneDef *zone = &unit->def->zones[i];
        float harm = zone->is_leg ? real_fraction(mech->zones[i].level, LIMPS_FROM, 1) : 0;
        mech->lost_leg_zones += zone->is_leg && mech->zones[i].level >= 1;
        if (harm > fabsf(mech->stance.limp))
            mech->stance.limp = zone->center.x < 0 ? -harm : harm;
    }
}

void posture_step(const MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Mech *mech = unit->mech;
    MechPose *stance = &mech->stance;
    if (posture_is_down(mech)) {
        lie_down(unit);
        mech->balance = real_min(mech->balance + TICK_S / tuning->down_s, 1);
        return;
    }
    mech->steady_ticks -= mech->steady_ticks > 0;
    mech->balance = real_min(mech->balance + TICK_S / tuning->steadying_s, 1);
    float deepest_m = tuning->crouch_depth * unit->def->body.height_m;
    bool sinks = mech->wants_crouch && fabsf(stance->speed_kmh) < unit->def->walk_kmh;
    stance->crouch_m = real_approach(stance->crouch_m, sinks ? deepest_m : 0,
                                     deepest_m * TICK_S / tuning->crouch_s);
}
