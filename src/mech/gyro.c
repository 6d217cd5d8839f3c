#include "mech/gyro.h"

#define FASTEST_M_S 4.0f
#define STILL_M 2e-4f
#define OVERSPEED_SWAY_M_S2 9.0f // At a tenth over top speed.
#define RUMBLE_M_S2 30.0f        // At top speed. It shakes the eye by about a centimetre.
#define RUMBLES_PER_STRIDE 8

void gyro_push(Mech *mech, Vec3 push_m_s) {
    mech->sway_m_s = vec3_no_longer_than(vec3_add(mech->sway_m_s, push_m_s), FASTEST_M_S);
}

float gyro_rumble(const Mech *mech, const MechDef *def) {
    return mech->gait == GAIT_RUN && mech->fall_m_s == 0
               ? real_fraction(mech->stance.speed_kmh, 0, def->top_kmh)
               : 0;
}

void gyro_step(const MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Mech *mech = unit->mech;
    MechPose *stance = &mech->stance;
    float overspeed = real_fraction(stance->speed_kmh / unit->def->top_kmh, 1, 1.1f);
    if (overspeed > 0)
        gyro_push(mech, vec3_scale(vec3_from_heading(stance->heading_deg + 90),
                                   overspeed * OVERSPEED_SWAY_M_S2 * TICK_S *
                                       sin_deg(360 * stance->step_phase)));
    float rumble = gyro_rumble(mech, unit->def);
    if (rumble > 0)
        mech->sway_m_s.z +=
            rumble * RUMBLE_M_S2 * TICK_S * sin_deg(360 * RUMBLES_PER_STRIDE * stance->step_phase);

    float rate = 360 * RADIANS_PER_DEGREE * tuning->gyro_hz;
    // A damaged gyro rings for longer.
    float damping = tuning->gyro_damping * (1 - 0.7f * mech->subsystems[unit->def->gyro].level);
    Vec3 pull =
        vec3_along(vec3_scale(stance->sway, -rate * rate), mech->sway_m_s, -2 * damping * rate);
    mech->sway_m_s = vec3_no_longer_than(vec3_along(mech->sway_m_s, pull, TICK_S), FASTEST_M_S);
    Vec3 free = vec3_along(stance->sway, mech->sway_m_s, TICK_S);
    Vec3 held = vec3_no_longer_than(free, tuning->gyro_travel_m);
    // The end of its travel takes whatever speed would carry it farther.
    mech->sway_m_s = vec3_along(mech->sway_m_s, vec3_sub(held, free), TICKS_PER_SECOND);
    stance->sway = held;
    mech->sway_m = vec3_length(held);
    if (mech->sway_m < STILL_M && vec3_length(mech->sway_m_s) < rate * STILL_M) {
        stance->sway = mech->sway_m_s = (Vec3){0};
        mech->sway_m = 0;
    }
}
