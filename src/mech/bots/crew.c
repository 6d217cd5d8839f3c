// The driver of a machine. Its guns need no bot: see mech/machine.h.
#include "mech/bots/thought.h"
#include "mech/sensors.h"

enum { STUCK_TICKS = 2 * TICKS_PER_SECOND, BACKING_TICKS = 100 };
enum { STEERING_STEPS = 10 }; // To each side. Its input changes less often, so less is sent.
#define FULL_LOCK_DEG 25.0f
#define WAYPOINT_M 9.0f
#define POST_M 25.0f        // It stops this near to its post,
#define LEADER_M 32.0f      // and this near to one whom it follows.
#define STANDOFF_SHARE 0.6f // Of its guns' range, from one whom it attacks.
#define QUEUE_M 24.0f       // It keeps this far behind one who is in its lane,
#define LANE_M 5.5f         // which is so wide to each side.
#define ORBIT_M 170.0f
#define OVERSHOOT_M                                                                                \
    420.0f // One that cannot hover flies on this far, before it turns for another pass.
#define PASSED_M 90.0f

// Whom it is after, or NONE.
static int find_quarry(const MechThought *thought) {
    const Battle *battle = thought->battle;
    const Duty *duty = thought->duty;
    if (duty->kind == DUTY_ATTACK || duty->kind == DUTY_STRIKE)
        return duty->pilot;
    int attacker = thought->mech->attack.pilot;
    if (duty->kind == DUTY_GUARD && thought->def->weapon_count > 0 && attacker != NONE)
        return attacker;
    if (duty->kind != DUTY_HUNT)
        return NONE;
    int nearest = NONE;
    for (int other = 0; other < battle->sim->pilot_count; other++)
        if (battle->sim->pilots[other].is_alive &&
            pilots_are_enemies(battle->sim, thought->pilot, other) &&
            (nearest == NONE || sensors_distance_m(battle, thought->pilot, other) <
                                    sensors_distance_m(battle, thought->pilot, nearest)))
            nearest = other;
    return nearest;
}

static Vec3 goal_of(const MechThought *thought, int quarry) {
    if (quarry != NONE)
        return position_of(thought, quarry);
    return thought->duty->kind == DUTY_HUNT ? thought->mech->stance.position
                                            : mech_bot_duty_place(thought);
}

static float cruising_throttle(const MechThought *thought) {
    float speed_kmh = thought->duty->speed_kmh;
    return speed_kmh > 0 ? real_min(speed_kmh / thought->def->top_kmh, 1) : 1;
}

static bool is_travelling(const MechThought *thought) {
    return thought->duty->kind == DUTY_GO || thought->duty->kind == DUTY_RUN;
}

static bool has_arrived(const MechThought *thought, int quarry, float left_m) {
    bool has_target = thought->mech->target != NONE;
    if (quarry != NONE)
        return has_target && left_m < STANDOFF_SHARE * thought->def->sensor_range_m;
    if (is_travelling(thought))
        return thought->duty->kind == DUTY_GO && has_target;
    return left_m < (thought->duty->kind == DUTY_FOLLOW ? LEADER_M : POST_M);
}

// It waits its turn behind one who is going its way, and steers round one who stands still.
static void keep_its_distance(MechThought *thought) {
    const Battle *battle = thought->battle;
    const MechPose *own = &thought->mech->stance;
    Vec3 forward = vec3_from_heading(thought->course_deg);
    for (int other = 0; other < battle->sim->pilot_count; other++) {
        const MechPose *theirs = &battle->world->mechs[other].stance;
        Vec3 local = vec3_into_frame(vec3_sub(theirs->position, own->position), forward);
        if (other == thought->pilot || !battle->sim->pilots[other].is_alive || local.y <= 0 ||
            local.y > QUEUE_M || fabsf(local.x) > LANE_M ||
            local.z > thought->def->body.height_m + QUEUE_M / 2)
            continue;
        if (vec3_dot(mech_pose_velocity_m_s(theirs), forward) > 1)
            thought->throttle *= real_fraction(local.y, QUEUE_M / 3, QUEUE_M);
        else
            thought->course_deg += local.x > 0 ? 2 * FULL_LOCK_DEG : -2 * FULL_LOCK_DEG;
        return;
    }
}

static void back_out_if_stuck(MechThought *thought) {
    MechBot *bot = thought->bot;
    Vec3 position = thought->mech->stance.position;
    bool is_moving = vec3_flat_distance(position, bot->anchor) > 1;
    bot->stuck_ticks = is_moving || thought->throttle < 0.2f ? 0 : count_on(bot->stuck_ticks);
    bot->anchor = is_moving ? position : bot->anchor;
    bot->backing_ticks = count_down(bot->backing_ticks);
    if (bot->stuck_ticks >= 2 * STUCK_TICKS) {
        bot->stuck_ticks = 0;
        bot->backing_ticks = BACKING_TICKS;
        bot->circling = random_below(&bot->random, 2) ? 1 : -1;
    }
    thought->reverses = bot->backing_ticks > 0;
    if (thought->reverses)
        thought->course_deg =
            thought->mech->stance.heading_deg + FULL_LOCK_DEG * (float)bot->circling;
}

static void drive(MechThought *thought, int quarry) {
    MechBot *bot = thought->bot;
    const MechPose *stance = &thought->mech->stance;
    Vec3 goal = goal_of(thought, quarry);
    thought->course_deg = stance->heading_deg;
    if (has_arrived(thought, quarry, vec3_flat_distance(stance->position, goal)))
        return;
    bot->plan_ticks = count_down(bot->plan_ticks);
    if (bot->plan_ticks == 0 || vec3_flat_distance(bot->waypoint, stance->position) < WAYPOINT_M) {
        bot->plan_ticks = PLAN_TICKS;
        bot->waypoint = nav_next_point(thought->nav, stance->position, goal);
    }
    thought->course_deg = vec3_heading(vec3_sub(bot->waypoint, stance->position));
    thought->throttle = cruising_throttle(thought);
    keep_its_distance(thought);
    float off_course_deg = fabsf(wrap_deg(thought->course_deg - stance->heading_deg));
    thought->throttle = real_min(thought->throttle, real_fraction(off_course_deg, 80, 15));
    back_out_if_stuck(thought);
}

// One that hovers circles its quarry, and one that cannot makes passes.
static void fly(MechThought *thought, int quarry) {
    MechBot *bot = thought->bot;
    const MechPose *stance = &thought->mech->stance;
    Vec3 way = vec3_flat(vec3_sub(goal_of(thought, quarry), stance->position));
    float left_m = vec3_length(way);
    thought->course_deg = vec3_heading(way);
    thought->throttle = cruising_throttle(thought);
    if (quarry == NONE && is_travelling(thought))
        return;
    if (!thought->def->machine.hovers) {
        bot->backs_off = left_m < (bot->backs_off ? OVERSHOOT_M : PASSED_M);
        thought->course_deg = bot->backs_off ? stance->heading_deg : thought->course_deg;
    } else if (quarry != NONE) {
        float nearness = real_fraction(left_m, 1.6f * ORBIT_M, 0.4f * ORBIT_M);
        thought->course_deg += (thought->pilot % 2 ? 180.0f : -180.0f) * nearness;
        thought->throttle *= real_lerp(1, 0.2f, real_min(nearness, 0.5f));
    } else {
        thought->throttle *= real_fraction(left_m, POST_M, ORBIT_M);
        thought->course_deg = left_m < POST_M ? stance->heading_deg : thought->course_deg;
    }
}

static float in_steps(float value) {
    return (float)real_round(real_clamp(value, -1, 1) * STEERING_STEPS) / STEERING_STEPS;
}

void mech_bot_drive_machine(MechThought *thought, PilotInput *out) {
    int kind = thought->def->machine.kind;
    if (kind == MACHINE_GROUND)
        drive(thought, find_quarry(thought));
    else if (kind == MACHINE_AIRCRAFT)
        fly(thought, find_quarry(thought));
    else
        return;
    float off_course_deg = wrap_deg(thought->course_deg - thought->mech->stance.heading_deg);
    input_set_axis(out, AXIS_STICK_X, in_steps(-off_course_deg / FULL_LOCK_DEG));
    input_set_axis(out, AXIS_THROTTLE, thought->reverses ? 0 : thought->throttle);
    input_set_axis(out, AXIS_STICK_Y, thought->reverses ? -1 : 0);
}
