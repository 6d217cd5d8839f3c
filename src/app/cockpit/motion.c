#include "app/cockpit/motion.h"

#include "base/str.h"

#define FOLLOWING_S (2.5f * TICK_S)
#define MOST_OWED_M_S 6.0f // Of a crash, no more than this is paid out as acceleration.
#define FASTEST_M_S 400.0f // A cab that moves faster has been put somewhere else.
#define STANDING_M_S 0.5f
#define STILL_DEG 0.001f

static CabSample sample_mech(const View *view) {
    const MechView *mech = view_own_mech(view);
    const MechPose *pose = &mech->pose;
    int gear =
        pose->speed_kmh < 0 ? 0 : 1 + (pose->speed_kmh > 0) + (view->cockpit.mech.gait == GAIT_RUN);
    return (CabSample){.is_live = !mech->is_dropping,
                       .position = vec3_raise(pose->position, -pose->crouch_m),
                       .velocity = mech_pose_velocity_m_s(pose),
                       .sway = pose->sway,
                       .heading_deg = pose->heading_deg + pose->twist_deg,
                       .pitch_deg = pose->tilt_deg * cos_deg(pose->twist_deg),
                       .roll_deg = -pose->tilt_deg * sin_deg(pose->twist_deg),
                       .dials = {.gear = gear, .has_light_on = mech->has_searchlight_on}};
}

static CabSample sample_vtv(const View *view) {
    const VtvView *vtv = view_own_vtv(view);
    const VtvPose *pose = &vtv->pose;
    float ahead_m_s = vec3_dot(pose->velocity, vec3_from_heading(pose->heading_deg));
    return (CabSample){
        .is_live = true,
        .position = pose->position,
        .velocity = pose->velocity,
        .heading_deg = pose->heading_deg,
        .pitch_deg = pose->pitch_deg,
        .roll_deg = -pose->roll_deg,
        .dials = {.gear = 1 + (ahead_m_s > STANDING_M_S) - (ahead_m_s < -STANDING_M_S),
                  .boost = (float)vtv->is_boosting}};
}

static void read_dials(const View *view, Dials *dials) {
    str_copy(dials->vehicle, sizeof dials->vehicle, view_own_vehicle(view)->name);
    str_copy(dials->callsign, sizeof dials->callsign, view_pilot(view)->callsign);
    dials->score = view_pilot(view)->score;
    dials->throttle = view->cockpit.throttle;
    dials->brake = view->cockpit.reverse > 0 ? 1 : 0;
    dials->heat = view->cockpit.heat;
    dials->health = 1 - view->cockpit.peril;
}

// A mech's pose has only its speed on the level. The rest is worked out from how it has moved; but
// not that speed, or each of a host's corrections would be a kick.
CabSample cab_sample(CabWatch *watch, const View *view) {
    bool is_mech = view->catalog->setting.game == GAME_MECH;
    CabSample sample = is_mech ? sample_mech(view) : sample_vtv(view);
    int ticks = view->shared.tick - watch->tick;
    float per_s = (float)TICKS_PER_SECOND / (float)int_max(ticks, 1);
    Vec3 moved_m_s = vec3_scale(vec3_sub(sample.position, watch->position), per_s);
    Vec3 jolt_m_s = vec3_raise(vec3_scale(vec3_sub(sample.sway, watch->sway), per_s), moved_m_s.z);
    bool is_live = sample.is_live && view_pilot(view)->is_alive && !view_is_over(view);
    bool goes_on = watch->is_live && ticks > 0 && watch->pilot == view->cockpit.pilot &&
                   vec3_length(moved_m_s) < FASTEST_M_S;
    *watch = (CabWatch){.is_live = is_live,
                        .life = watch->life + !goes_on,
                        .pilot = view->cockpit.pilot,
                        .tick = view->shared.tick,
                        .position = sample.position,
                        .sway = sample.sway};
    sample.is_live = is_live && goes_on;
    sample.life = watch->life;
    if (is_mech)
        sample.velocity = vec3_add(sample.velocity, jolt_m_s);
    read_dials(view, &sample.dials);
    return sample;
}

// No faster than it could still stop from.
static void follow_angle(FollowedAngle *angle, float wanted_deg, float most_deg_s) {
    float owed_deg = wrap_deg(wanted_deg - angle->deg);
    float most = real_min(most_deg_s, sqrtf(MOTION_MOST_DEG_S2 * fabsf(owed_deg)));
    angle->deg_s = real_approach(angle->deg_s, real_clamp(owed_deg / FOLLOWING_S, -most, most),
                                 MOTION_MOST_DEG_S2 * TICK_S);
    angle->deg = wrap_deg(angle->deg + angle->deg_s * TICK_S);
    if (fabsf(owed_deg) < STILL_DEG && fabsf(angle->deg_s) * TICK_S < STILL_DEG)
        *angle = (FollowedAngle){.deg = wrap_deg(wanted_deg)};
}

static void follow_cab(MotionFilter *filter, const CabSample *sample) {
    Vec3 owed = vec3_no_longer_than(vec3_sub(sample->velocity, filter->velocity), MOST_OWED_M_S);
    Vec3 wanted = vec3_no_longer_than(vec3_scale(owed, 1 / FOLLOWING_S), MOTION_MOST_M_S2);
    filter->acceleration =
        vec3_add(filter->acceleration, vec3_no_longer_than(vec3_sub(wanted, filter->acceleration),
                                                           MOTION_MOST_M_S3 * TICK_S));
    Vec3 caught_up = vec3_sub(sample->velocity, owed);
    Vec3 unfelt = vec3_add(filter->unfelt_m_s, vec3_sub(filter->velocity, caught_up));
    filter->unfelt_m_s =
        vec3_sub(unfelt, vec3_no_longer_than(unfelt, MOTION_MOST_UNFELT_M_S2 * TICK_S));
    filter->velocity = vec3_along(caught_up, filter->acceleration, TICK_S);
    follow_angle(&filter->heading, sample->heading_deg, MOTION_MOST_TURN_DEG_S);
    filter->last.dials = sample->dials;
}

// A cab that stands still needs no easing in.
static void take_up(MotionFilter *filter, const CabSample *sample) {
    if (!filter->has_begun) {
        filter->last.position = sample->position;
        filter->last.heading_deg = wrap_deg(sample->heading_deg);
    }
    filter->has_begun = filter->is_following = true;
    filter->life = sample->life;
    filter->ease = vec3_length(sample->velocity) < STANDING_M_S ? 1 : 0;
    filter->velocity = sample->velocity;
    filter->acceleration = filter->unfelt_m_s = (Vec3){0};
    filter->heading = (FollowedAngle){.deg = wrap_deg(sample->heading_deg)};
}

static void follow_tilt(FollowedAngle *angle, float wanted_deg, float presence) {
    follow_angle(angle,
                 presence * real_clamp(wanted_deg, -MOTION_MOST_TILT_DEG, MOTION_MOST_TILT_DEG),
                 MOTION_MOST_TILT_DEG_S);
}

// Once the cab is lost, what was last followed fades out whole. Only then is another taken up.
Motion motion_step(MotionFilter *filter, const CabSample *sample) {
    bool is_live = sample && sample->is_live;
    Motion *out = &filter->last;
    filter->is_following &= is_live && sample->life == filter->life;
    if (is_live && !filter->is_following && filter->ease == 0)
        take_up(filter, sample);
    if (is_live && filter->is_following) {
        follow_cab(filter, sample);
        filter->wanted_pitch_deg = sample->pitch_deg;
        filter->wanted_roll_deg = sample->roll_deg;
    }
    filter->ease = real_approach(filter->ease, filter->is_following, TICK_S / MOTION_EASING_S);
    out->presence = filter->ease * filter->ease * (3 - 2 * filter->ease);
    follow_tilt(&filter->pitch, filter->wanted_pitch_deg, out->presence);
    follow_tilt(&filter->roll, filter->wanted_roll_deg, out->presence);

    float turn_deg_s = out->presence * filter->heading.deg_s;
    out->heading_deg = wrap_deg(out->heading_deg + turn_deg_s * TICK_S);
    if (filter->is_following)
        filter->turned_deg = wrap_deg(out->heading_deg - filter->heading.deg);
    out->velocity =
        vec3_turn(vec3_scale(vec3_add(filter->velocity, filter->unfelt_m_s), out->presence),
                  filter->turned_deg);
    out->acceleration =
        vec3_turn(vec3_scale(filter->acceleration, out->presence), filter->turned_deg);
    out->position = vec3_along(out->position, out->velocity, TICK_S);
    out->pitch_deg = filter->pitch.deg;
    out->roll_deg = filter->roll.deg;
    out->spin_deg_s =
        vec3_turn((Vec3){filter->pitch.deg_s, filter->roll.deg_s, turn_deg_s}, out->heading_deg);
    return *out;
}

bool motion_is_at_rest(const MotionFilter *filter) {
    return filter->ease == 0 && filter->pitch.deg == 0 && filter->roll.deg == 0;
}
