// How a racing bot keeps to its path: by the stick, or for a quick dodge by sideslip.
#include "vtv/bots/thought.h"

#include "vtv/drive.h"

// A gain is the share of an error that it closes in a second.
#define STEER_LEAST_M_S 20.0f // When slower, it steers as if it flew this fast.
#define BEND_LEAD_S 0.3f      // It turns for the bend that it will be in by then.
#define LANE_GAIN 1.3f
#define MOST_CROSSING 0.4f     // Its speed across the course, as a share of that along it.
#define SLIDE_FROM_M_S 25.0f   // It steers by sliding when faster than this,
#define SLIDE_WITHIN_DEG 60.0f // and pointing roughly the right way.
#define FACING_BACK_DEG 130.0f
#define SLOW_LEAD_S 0.1f // When slow, it eases off a turn this much earlier.
#define PATH_GAIN 4.5f
#define MOST_SLIDE_DEG 20.0f
#define NOSE_GAIN 8.0f
#define LAG_GAIN 3.0f // More stick for each second that the nose takes to answer.

// Sideslip does not wait for the nose, but it is of use only on a straight.
#define SLIP_WITHIN_S 2.0f // Of what it must avoid.
#define SLIP_FROM_M 3.0f   // Off its lane.
#define SLIP_MOST_BEND (1 / 2500.0f)
#define SLIP_ALIGNED_DEG 2.5f

#define AIM_BELOW_M_S 70.0f
#define AIM_WITHIN_DEG 35.0f // Of the way that it would be going.
#define PEDAL_GAIN 2.0f
#define AIM_WALL_GAP_M 9.0f

// It steers its path, not its nose: the nose leads by the slide that gives the turn it needs.
// Gives the turn that it wants, in degrees a second.
static float turn_toward(VtvThought *thought, float crossing_m_s) {
    const Vtv *vtv = thought->vtv;
    float way = (float)thought->bot->way;
    float speed = real_max(thought->speed_m_s, STEER_LEAST_M_S);
    float wanted_deg =
        vec3_heading(vec3_from_frame((Vec3){crossing_m_s, way * speed, 0}, thought->slice.forward));
    float bend = vtv_bot_path(thought, BEND_LEAD_S * speed).bend;
    float bend_deg_s = way * bend * thought->speed_m_s / RADIANS_PER_DEGREE;
    float off_deg = thought->error_deg = wrap_deg(wanted_deg - vtv->attitude.heading_deg);
    float path_deg = wrap_deg(wanted_deg - vec3_heading(vtv->attitude.velocity));
    if (thought->speed_m_s > SLIDE_FROM_M_S && fabsf(off_deg) < SLIDE_WITHIN_DEG &&
        fabsf(path_deg) < 90)
        off_deg = real_clamp((bend_deg_s + PATH_GAIN * path_deg) / SLIDE_DAMPING, -MOST_SLIDE_DEG,
                             MOST_SLIDE_DEG) -
                  vtv->slip_deg;
    else
        off_deg -= SLOW_LEAD_S * vtv->turn_deg_s;
    float rate = bend_deg_s + NOSE_GAIN * off_deg;
    return rate + LAG_GAIN * thought->def->response_s * (rate - vtv->turn_deg_s);
}

static bool should_slip(const VtvThought *thought, float off_m) {
    const Vtv *vtv = thought->vtv;
    Vec3 forward = vec3_scale(thought->slice.forward, (float)thought->bot->way);
    float bend = real_max(fabsf(vtv_bot_path(thought, 0).bend),
                          fabsf(vtv_bot_path(thought, thought->speed_m_s).bend));
    return thought->bot->skill > 1 && !thought->bot->is_on_line &&
           thought->swerve_s < SLIP_WITHIN_S && fabsf(off_m) > SLIP_FROM_M &&
           bend < SLIP_MOST_BEND && thought->speed_m_s > SLIDE_FROM_M_S &&
           fabsf(wrap_deg(vec3_heading(forward) - vtv->attitude.heading_deg)) < SLIP_ALIGNED_DEG;
}

// To turn round it slows down in a straight line, and then swings toward the middle of the canal.
static float steer_round(const VtvThought *thought) {
    const Vtv *vtv = thought->vtv;
    if (vtv_bot_is_overshooting(thought))
        return 0;
    float sense =
        fabsf(vtv->turn_deg_s) > 20 ? vtv->turn_deg_s : -vtv->across_m * (float)thought->bot->way;
    return sense < 0 ? -1 : 1;
}

// While it is slow and nothing is in its way, it points its guns at its quarry.
static void take_aim(VtvThought *thought, float full_deg_s) {
    const Vtv *vtv = thought->vtv;
    if (thought->bot->quarry == NONE || thought->speed_m_s > AIM_BELOW_M_S ||
        thought->swerve_s < SLIP_WITHIN_S ||
        fabsf(vtv->across_m) > thought->slice.half_width_m - AIM_WALL_GAP_M)
        return;
    Vec3 quarry = thought->race->world->vtvs[thought->bot->quarry].attitude.position;
    float off_deg = wrap_deg(vec3_heading(vec3_sub(quarry, vtv->attitude.position)) -
                             vtv->attitude.heading_deg);
    if (fabsf(off_deg - thought->error_deg) < AIM_WITHIN_DEG)
        thought->steering =
            real_clamp(NOSE_GAIN * (off_deg - SLOW_LEAD_S * vtv->turn_deg_s) / full_deg_s, -1, 1);
}

// The pedals put it in its quarry's way, and leave the nose free. The basic mode ignores them.
static void slide_across(const VtvThought *thought, float off_m) {
    float right = (float)thought->bot->way * PEDAL_GAIN * off_m / SIDESLIP_M_S;
    if (thought->bot->quarry == NONE || fabsf(thought->error_deg) > AIM_WITHIN_DEG)
        return;
    input_set_axis(thought->out, AXIS_LEFT_PEDAL, real_max(-right, 0));
    input_set_axis(thought->out, AXIS_RIGHT_PEDAL, real_max(right, 0));
}

void vtv_bot_steer(VtvThought *thought) {
    const Vtv *vtv = thought->vtv;
    float way = (float)thought->bot->way;
    float speed = real_max(thought->speed_m_s, STEER_LEAST_M_S);
    LinePoint path = vtv_bot_path(thought, 0);
    float off_m = path.across_m - vtv->across_m;
    float crossing_m_s = real_clamp(way * path.slope * speed + LANE_GAIN * off_m,
                                    -MOST_CROSSING * speed, MOST_CROSSING * speed);
    float full_deg_s = vtv_drive_turn_deg_s(thought->def, thought->speed_m_s) *
                       thought->race->defs->tuning.modes[vtv->helm.mode].turn;
    bool slips = vtv_bot_hold(thought, GEAR_SIDESLIP, should_slip(thought, off_m));
    thought->steering = real_clamp(turn_toward(thought, crossing_m_s) / full_deg_s, -1, 1);
    take_aim(thought, full_deg_s);
    slide_across(thought, off_m);
    if (fabsf(thought->error_deg) > FACING_BACK_DEG)
        thought->steering = steer_round(thought);
    input_set_axis(thought->out, AXIS_STICK_X,
                   slips ? way * 2 * crossing_m_s / SIDESLIP_M_S : -thought->steering);
}
