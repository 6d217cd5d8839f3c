#include "mech/bots/aim.h"

#include "mech/drive.h"
#include "mech/trace.h"

#define MOST_TURN_QUICKNESS 10.0f  // The legs answer slowly, and any more would overshoot.
#define MOST_TWIST_ERROR_DEG 90.0f // So that it never twists the wrong way round.

Vec3 aim_point(const Battle *battle, int pilot, int zone) {
    if (zone == NONE)
        return battle_chest(battle, pilot);
    return trace_zone_center(&battle->world->mechs[pilot].stance, battle_def(battle, pilot), zone);
}

float aim_drift_deg_s(Vec3 offset, Vec3 relative_m_s) {
    float across = offset.x * relative_m_s.y - offset.y * relative_m_s.x;
    return across / real_max(offset.x * offset.x + offset.y * offset.y, 1) / RADIANS_PER_DEGREE;
}

static float deflection(float error_deg, float drift_deg_s, float quickness, float full_deg_s) {
    return real_clamp((quickness * error_deg + drift_deg_s) / full_deg_s, -1, 1);
}

// The legs take a moment to reach a new rate of turn, and the torso must allow for that.
static float mean_turn_deg_s(const Mech *mech, const MechDef *def, float turn, int ticks) {
    float rate_deg_s = mech->turn_deg_s;
    float total = 0;
    for (int i = 0; i < ticks; i++) {
        rate_deg_s = mech_drive_next_turn_deg_s(mech, def, rate_deg_s, turn);
        total += rate_deg_s;
    }
    return total / (float)ticks;
}

void aim_steer(const Mech *mech, const MechDef *def, const Steering *steering, PilotInput *out) {
    const MechPose *stance = &mech->stance;
    float turn = deflection(
        wrap_deg(steering->course_deg - stance->heading_deg), steering->course_drift_deg_s,
        real_min(steering->quickness, MOST_TURN_QUICKNESS), mech_drive_full_turn_deg_s(mech, def));
    input_set_axis(out, AXIS_STICK_Y,
                   deflection(steering->elevation_deg - stance->elevation_deg, 0,
                              steering->quickness, def->elevation_deg_s));
    if (mech->cockpit.mode == MECH_MODE_BASIC) {
        input_set_axis(out, AXIS_STICK_X, -turn);
        return;
    }
    input_set_axis(out, AXIS_LEFT_PEDAL, turn);
    input_set_axis(out, AXIS_RIGHT_PEDAL, -turn);
    if (def->twist_limit_deg == 0)
        return;
    float error_deg =
        real_clamp(wrap_deg(steering->torso_deg - stance->heading_deg) - stance->twist_deg,
                   -MOST_TWIST_ERROR_DEG, MOST_TWIST_ERROR_DEG);
    float drift_deg_s =
        steering->torso_drift_deg_s - mean_turn_deg_s(mech, def, turn, steering->ticks);
    input_set_axis(out, AXIS_STICK_X,
                   -deflection(error_deg, drift_deg_s, steering->quickness, def->twist_deg_s));
}
