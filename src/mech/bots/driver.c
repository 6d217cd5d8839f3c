// Keeping a bot from getting stuck or standing about, and working its throttle, stick and pedals.
#include "mech/bots/aim.h"
#include "mech/bots/thought.h"
#include "mech/crowd.h"

// Getting unstuck. It is blocked if it asks for some speed, and makes under half of it.
enum { STUCK_TICKS = 75, BACKING_TICKS = 90 };
#define TRYING_KMH 4.0f
#define MOVING_KMH 5.0f // At this speed it is never blocked.
#define BACKING_THROTTLE 0.6f
#define BACKING_TURN_DEG 60.0f

// Moving on after standing about. A way's merit is in metres gained from where it stood.
enum {
    RESTLESS_TICKS = 3 * TICKS_PER_SECOND,
    LONGEST_CROUCH_TICKS = 6 * TICKS_PER_SECOND,
    WAY_ON_TICKS = 5 * THINK_TICKS, // Between two looks for a way.
    ROOM_STEPS = 8,                 // It tries a way with so many steps,
    ROOM_STEP_M = 2,                // of this length.
};
#define ANCHOR_M 7.0f    // Within this of one place, it is standing about.
#define DEFLECTED_M 1.0f // A step that ends this far from its aim has met something.
#define BERTH_M 7.0f     // The room that it gives another mech.
#define CROWD_REACH_M (ROOM_STEP_M * ROOM_STEPS + 10.0f) // No mech beyond this is in the way.
#define ENOUGH_GAIN_M (ANCHOR_M + 4)
#define TURN_DEG_PER_M 30.0f // What a turn costs.
#define CARRY_ON_M 1.5f      // What it is worth not to change between forward and reverse.
#define KEEP_AIM_DEG 20.0f   // Going straight, it still steers this much for the enemy.

#define SLOW_FROM_DEG 25.0f   // It starts to slow when this far off course,
#define SLOWEST_AT_DEG 80.0f  // and by here
#define SLOWEST_THROTTLE 0.2f // keeps only this share of its throttle, unless it is fighting.

static void get_unstuck(MechThought *thought) {
    MechBot *bot = thought->bot;
    float demand_kmh = fabsf(thought->mech->speed_demand_kmh);
    bool is_blocked = thought->mech->gait < GAIT_CROUCH && demand_kmh > TRYING_KMH &&
                      fabsf(thought->mech->stance.speed_kmh) < real_min(demand_kmh / 2, MOVING_KMH);
    bot->stuck_ticks = is_blocked && bot->backing_ticks <= 0 ? bot->stuck_ticks + THINK_TICKS : 0;
    if (bot->stuck_ticks >= STUCK_TICKS) {
        bot->stuck_ticks = 0;
        bot->backing_ticks = BACKING_TICKS;
        bot->circling = random_below(&bot->random, 2) ? 1 : -1;
    }
    if (bot->backing_ticks <= 0)
        return;
    bot->backing_ticks = count_down(bot->backing_ticks);
    bot->plan_ticks = int_min(bot->plan_ticks, bot->backing_ticks);
    thought->reverses = true;
    thought->throttle = BACKING_THROTTLE;
    thought->course_deg =
        thought->mech->stance.heading_deg + BACKING_TURN_DEG * (float)bot->circling;
}

// How far it could walk straight, as far as it needs to know.
static float room_m(const MechThought *thought, const Candidates *near, float heading_deg) {
    Vec3 from = thought->mech->stance.position;
    Vec3 forward = vec3_from_heading(heading_deg);
    Vec3 step = vec3_scale(forward, ROOM_STEP_M);
    int steps = 0;
    for (; steps < ROOM_STEPS; steps++) {
        Vec3 wanted = vec3_add(from, step);
        from = collide_walk(thought->battle->map, &thought->battle->sim->breakage, from,
                            thought->def->body, step);
        if (vec3_flat_distance(from, wanted) > DEFLECTED_M)
            break;
    }
    for (int i = 0; i < near->count; i++) {
        Vec3 local =
            vec3_into_frame(vec3_sub(thought->battle->world->mechs[near->pilots[i]].stance.position,
                                     thought->mech->stance.position),
                            forward);
        if (local.y > 0 && fabsf(local.x) < BERTH_M)
            steps = int_min(steps, (int)(local.y - BERTH_M) / ROOM_STEP_M);
    }
    return ROOM_STEP_M * (float)steps;
}

// Along its own line if it can, which keeps a fixed torso on its target, and otherwise by the
// smallest turn.
static void choose_way_on(const MechThought *thought, Vec3 moved) {
    static const float TURNS_DEG[] = {0, 30, -30, 60, -60, 90};
    const MechPose *stance = &thought->mech->stance;
    Crowd crowd;
    Candidates near;
    crowd_gather(&crowd, thought->battle);
    crowd_find_near(&crowd, thought->pilot, stance->position, CROWD_REACH_M, &near);
    float best = -INFINITY;
    for (int i = 0; i < 2 * COUNT_OF(TURNS_DEG); i++) {
        bool is_backward = i % 2;
        float course_deg = stance->heading_deg + TURNS_DEG[i / 2];
        float travel_deg = course_deg + (is_backward ? 180.0f : 0);
        float bonus = (is_backward == (stance->speed_kmh < 0) ? CARRY_ON_M : 0) -
                      fabsf(TURNS_DEG[i / 2]) / TURN_DEG_PER_M;
        if (ENOUGH_GAIN_M + bonus <= best)
            continue;
        float gain_m = vec3_length(
            vec3_along(moved, vec3_from_heading(travel_deg), room_m(thought, &near, travel_deg)));
        if (real_min(gain_m, ENOUGH_GAIN_M) + bonus > best) {
            best = real_min(gain_m, ENOUGH_GAIN_M) + bonus;
            thought->bot->way_on_deg = wrap_deg(course_deg);
            thought->bot->is_way_on_backward = is_backward;
        }
    }
}

// One that has stood about, even to shoot, moves on.
static void keep_moving(MechThought *thought) {
    MechBot *bot = thought->bot;
    Vec3 position = thought->mech->stance.position;
    Vec3 moved = vec3_flat(vec3_sub(position, bot->anchor));
    bot->still_ticks = count_on(bot->still_ticks);
    if (vec3_length(moved) > ANCHOR_M || thought->rests) {
        bot->anchor = position;
        bot->still_ticks = 0;
    }
    int restless_ticks =
        bot->still_ticks - (thought->crouches ? LONGEST_CROUCH_TICKS : RESTLESS_TICKS);
    if (restless_ticks < 0)
        return;
    if (restless_ticks % WAY_ON_TICKS == 0)
        choose_way_on(thought, moved);
    if (!thought->is_engaged ||
        fabsf(wrap_deg(thought->course_deg - bot->way_on_deg)) > KEEP_AIM_DEG)
        thought->course_deg = bot->way_on_deg;
    thought->reverses = bot->is_way_on_backward;
    thought->throttle = 1;
    thought->crouches = false;
}

void mech_bot_drive(MechThought *thought, PilotInput *out) {
    keep_moving(thought);
    get_unstuck(thought);
    const Mech *mech = thought->mech;
    float off_course_deg = fabsf(wrap_deg(thought->course_deg - mech->stance.heading_deg));
    float caution = real_lerp(1, SLOWEST_THROTTLE,
                              real_fraction(off_course_deg, SLOW_FROM_DEG, SLOWEST_AT_DEG));
    bool is_bold =
        thought->reverses || (thought->is_engaged && thought->bot->tactic == TACTIC_FIGHT &&
                              is_way_open(thought, mech->stance.heading_deg));
    input_set_axis(out, AXIS_THROTTLE,
                   thought->crouches ? 0 : thought->throttle * (is_bold ? 1 : caution));
    if (thought->reverses != (mech->cockpit.reverse > 0))
        input_add_event(out, BUTTON_THROTTLE, thought->reverses);
    aim_steer(mech, thought->def,
              &(Steering){.course_deg = thought->course_deg,
                          .course_drift_deg_s = thought->drift_deg_s,
                          .torso_deg = thought->torso_deg,
                          .torso_drift_deg_s =
                              thought->is_engaged ? thought->drift_deg_s : mech->turn_deg_s,
                          .elevation_deg = thought->aim_elevation_deg,
                          .quickness = thought->skill->quickness,
                          .ticks = THINK_TICKS},
              out);
}
