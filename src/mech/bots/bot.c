#include "mech/bots/bot.h"

#include "mech/bots/engineer.h"
#include "mech/bots/thought.h"
#include "mech/crowd.h"
#include "mech/sensors.h"
#include "mech/weapons.h"

enum { BUTTON_CONTROL_MODE = BUTTON_RADAR_RIGHT };

// Planning: whom to fight, and which way to go.
enum {
    PLAN_TICKS = 90,                       // Between two plans,
    EARLY_PLAN_TICKS = PLAN_TICKS * 3 / 4, // or at a waypoint, once fewer than this are left.
    PLANS_PER_REVERSAL = 6,                // On average, before it circles the other way.
};
#define LOYALTY_M 70.0f // The enemy that it is fighting counts as this much nearer,
#define COVER_M 150.0f  // and one out of sight as this much farther.
#define PATROL_REACHED_M 60.0f
#define WAYPOINT_REACHED_M 8.0f

// Fighting. Nearness runs from 0 at FAR_RANGES times its best range to 1 at NEAR_RANGES times.
#define BEST_RANGE_SHARE 0.5f // Of its shortest weapon's range.
#define FAR_RANGES 1.6f
#define NEAR_RANGES 0.4f
#define CIRCLE_FAR_DEG 15.0f   // How far off the enemy it walks when far,
#define CIRCLE_NEAR_TWIST 0.8f // and when near, as a share of how far its torso twists.
#define RETREAT_NEARNESS 0.75f // With a fixed torso, it backs off from here.
#define RETREAT_THROTTLE 0.5f

// Getting unstuck. It is blocked if it asks for some speed, and makes under half of it.
enum { STUCK_TICKS = 75, BACKING_TICKS = 90 };
#define TRYING_KMH 4.0f
#define MOVING_KMH 5.0f // At this speed it is never blocked.
#define BACKING_THROTTLE 0.6f
#define BACKING_TURN_DEG 60.0f

// Moving on after standing about. A way's merit is in metres gained from where it stood.
enum {
    RESTLESS_TICKS = 3 * TICKS_PER_SECOND,
    STILL_MOST_TICKS = 60 * TICKS_PER_SECOND,
    ROOM_STEPS = 8,  // It tries a way with so many steps,
    ROOM_STEP_M = 2, // of this length.
};
#define ANCHOR_M 7.0f    // Within this of one place, it is standing about.
#define DEFLECTED_M 1.0f // A step that ends this far from its aim has met something.
#define BERTH_M 7.0f     // The room that it gives another mech.
#define CROWD_REACH_M (ROOM_STEP_M * ROOM_STEPS + 10.0f) // No mech beyond this is in the way.
#define ENOUGH_GAIN_M (ANCHOR_M + 4)
#define TURN_DEG_PER_M 30.0f // What a turn costs.
#define CARRY_ON_M 1.5f      // What it is worth not to change between forward and reverse.
#define KEEP_AIM_DEG 20.0f   // Going straight, it still steers this much for the enemy.

// Working the controls.
#define CLOSING_PER_S 4.0f         // It closes an angle in about a quarter of a second.
#define SLOW_FROM_DEG 25.0f        // It starts to slow when this far off course,
#define SLOWEST_AT_DEG 80.0f       // and by here
#define SLOWEST_THROTTLE 0.2f      // keeps only this share of its throttle.
#define MOST_TWIST_ERROR_DEG 90.0f // So that it never twists the wrong way round.
enum { LIGHT_THOUGHTS = 16 };      // Between looks at its searchlight or thermal sight.

static const Field BOT[] = {
    {AS_INT(MechBot, skill, 0, BOT_SKILLS)},
    {AS_FLAG(MechBot, ignores_heat)},
    {AS_INT(MechBot, held, 0, (1 << GROUP_COUNT) - 1)},
    {AS_BITS(MechBot, random)},
    {AS_INT(MechBot, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_PILOT(MechBot, enemy)},
    {AS_INT(MechBot, seen_ticks, 0, SEEN_MOST_TICKS)},
    {AS_INT(MechBot, plan_ticks, -THINK_TICKS, PLAN_TICKS)},
    {AS_STRUCT(MechBot, waypoint, VEC3_FIELDS)},
    {AS_COUNT(MechBot, patrol)},
    {AS_INT(MechBot, circling, -1, 1)},
    {AS_REAL(MechBot, aim_error, -90, 90)},
    {AS_INT(MechBot, stuck_ticks, 0, STUCK_TICKS + THINK_TICKS)},
    {AS_INT(MechBot, backing_ticks, -THINK_TICKS, BACKING_TICKS)},
    {AS_STRUCT(MechBot, anchor, VEC3_FIELDS)},
    {AS_INT(MechBot, still_ticks, 0, STILL_MOST_TICKS)},
};
const FieldTable MECH_BOT_FIELDS = FIELD_TABLE(MechBot, BOT);

static const Skill SKILLS[BOT_SKILLS] = {
    {.error_deg = 2.5f,
     .tracking = 0.4f,
     .trigger_rate = 0.04f,
     .throttle = 0.35f,
     .reaction_ticks = 100,
     .panel_thoughts = 0,
     .holds_fire = false},
    {.error_deg = 2.45f,
     .tracking = 0.8f,
     .trigger_rate = 0.07f,
     .throttle = 0.65f,
     .reaction_ticks = 45,
     .panel_thoughts = 20,
     .holds_fire = false},
    {.error_deg = 2.3f,
     .tracking = 1.0f,
     .trigger_rate = 0.20f,
     .throttle = 0.85f,
     .reaction_ticks = 15,
     .panel_thoughts = 4,
     .holds_fire = true},
};

void mech_bot_start(MechBot *bot, int skill, uint32_t seed, int pilot) {
    *bot = (MechBot){.skill = skill,
                     .random = random_stream(seed, (uint32_t)(MAX_PILOTS + pilot)),
                     .enemy = NONE,
                     .patrol = pilot + 1,
                     .circling = 1};
}

// The nearest, with a liking for one in plain sight and for the one it is already fighting.
static int choose_enemy(const MechThought *thought) {
    int best = NONE;
    float best_cost = 0;
    for (int other = 0; other < thought->battle->sim->pilot_count; other++) {
        float cost = sensors_distance_m(thought->battle, thought->pilot, other) -
                     (other == thought->bot->enemy ? LOYALTY_M : 0);
        if ((best != NONE && cost >= best_cost) ||
            !sensors_detect(thought->battle, thought->pilot, other) ||
            !pilots_are_enemies(thought->battle->sim, thought->pilot, other))
            continue;
        cost +=
            battle_can_see(thought->battle, thought->sight.from, chest_of(thought->battle, other))
                ? 0
                : COVER_M;
        if (best == NONE || cost < best_cost) {
            best = other;
            best_cost = cost;
        }
    }
    return best;
}

static void plan(const MechThought *thought) {
    MechBot *bot = thought->bot;
    const Map *map = thought->battle->map;
    Vec3 position = thought->mech->stance.position;
    int enemy = choose_enemy(thought);
    if (enemy != bot->enemy)
        bot->seen_ticks = 0;
    bot->enemy = enemy;
    if (random_below(&bot->random, PLANS_PER_REVERSAL) == 0)
        bot->circling = -bot->circling;

    Vec3 goal = map->spawns[bot->patrol % map->spawn_count].position;
    if (enemy != NONE)
        goal = thought->battle->world->mechs[enemy].stance.position;
    else if (vec3_distance(goal, position) < PATROL_REACHED_M)
        bot->patrol = random_below(&bot->random, map->spawn_count);
    bot->waypoint = nav_next_point(thought->nav, position, goal);
    bot->plan_ticks = PLAN_TICKS;
}

// Of the weapons that can still fire: the longest reach just now, and the shortest when cold.
static void weapon_ranges(const MechThought *thought, float *longest_m, float *shortest_m) {
    *longest_m = 0;
    *shortest_m = WORLD_LIMIT_M;
    for (int i = 0; i < thought->def->weapon_count; i++) {
        int index = thought->def->weapons[i];
        const MechSubsystem *system = &thought->mech->subsystems[index];
        if (system->status == STATUS_DESTROYED || system->status == STATUS_EMPTY)
            continue;
        float range_m = weapon_range_m(thought->battle->defs, weapon_at(thought, index), system);
        *longest_m = real_max(*longest_m, range_m);
        *shortest_m = real_min(*shortest_m, weapon_at(thought, index)->range_m);
    }
}

static bool is_way_open(const MechThought *thought, float heading_deg) {
    Vec3 position = thought->mech->stance.position;
    return nav_is_clear(thought->nav, position,
                        vec3_along(position, vec3_from_heading(heading_deg), FEELER_M));
}

static bool can_twist(const MechThought *thought) {
    return thought->def->twist_limit_deg > 0 && thought->mech->cockpit.mode != MECH_MODE_BASIC;
}

// A torso that twists lets the legs circle the enemy. A fixed one can only close in or back off.
static void manoeuvre(MechThought *thought, float best_range_m) {
    float nearness =
        real_fraction(thought->distance_m, FAR_RANGES * best_range_m, NEAR_RANGES * best_range_m);
    float course_deg = thought->aim_heading_deg;
    float throttle = thought->skill->throttle;
    if (can_twist(thought)) {
        course_deg +=
            (float)thought->bot->circling *
            real_lerp(CIRCLE_FAR_DEG, CIRCLE_NEAR_TWIST * thought->def->twist_limit_deg, nearness);
        if (!is_way_open(thought, course_deg)) {
            thought->bot->circling = -thought->bot->circling;
            return;
        }
    } else if (nearness > RETREAT_NEARNESS) {
        thought->reverses = true;
        // Backing out of sight of the enemy would only bring it forward again.
        Vec3 behind = vec3_along(thought->sight.from, vec3_from_heading(course_deg), -FEELER_M / 2);
        bool has_room =
            is_way_open(thought, course_deg + 180) &&
            battle_can_see(thought->battle, behind, chest_of(thought->battle, thought->bot->enemy));
        throttle = has_room ? RETREAT_THROTTLE : 0;
    } else if (!is_way_open(thought, course_deg)) {
        if (nearness == 0)
            return;
        throttle = 0;
    }
    thought->course_deg = course_deg;
    thought->throttle = throttle;
}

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
    bot->backing_ticks -= THINK_TICKS;
    bot->plan_ticks = int_min(bot->plan_ticks, int_max(bot->backing_ticks, 0));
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
        if (vec3_length(vec3_flat(vec3_sub(from, wanted))) > DEFLECTED_M)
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

// One that has stood about, even to shoot, moves on: along its own line if it can, which keeps a
// fixed torso on its target, and otherwise by the smallest turn.
static void keep_moving(MechThought *thought) {
    static const float TURNS_DEG[] = {0, 30, -30, 60, -60, 90};
    MechBot *bot = thought->bot;
    const MechPose *stance = &thought->mech->stance;
    Vec3 moved = vec3_flat(vec3_sub(stance->position, bot->anchor));
    bot->still_ticks = int_min(bot->still_ticks + THINK_TICKS, STILL_MOST_TICKS);
    if (vec3_length(moved) > ANCHOR_M) {
        bot->anchor = stance->position;
        bot->still_ticks = 0;
    }
    if (bot->still_ticks < RESTLESS_TICKS)
        return;
    Crowd crowd;
    Candidates near;
    crowd_gather(&crowd, thought->battle);
    crowd_find_near(&crowd, thought->pilot, stance->position, CROWD_REACH_M, &near);
    float aim_deg = thought->course_deg;
    float best = -INFINITY;
    for (int i = 0; i < 2 * COUNT_OF(TURNS_DEG); i++) {
        float course_deg = stance->heading_deg + TURNS_DEG[i / 2];
        float travel_deg = course_deg + (i % 2 ? 180.0f : 0);
        float gain_m = vec3_length(
            vec3_along(moved, vec3_from_heading(travel_deg), room_m(thought, &near, travel_deg)));
        float merit = real_min(gain_m, ENOUGH_GAIN_M) - fabsf(TURNS_DEG[i / 2]) / TURN_DEG_PER_M +
                      (i % 2 == (stance->speed_kmh < 0) ? CARRY_ON_M : 0);
        if (merit > best) {
            best = merit;
            thought->course_deg =
                i < 2 && thought->is_engaged && fabsf(wrap_deg(aim_deg - course_deg)) < KEEP_AIM_DEG
                    ? aim_deg
                    : course_deg;
            thought->reverses = i % 2;
            thought->throttle = 1;
        }
    }
}

// Of a stick or the pedals, to close an angle that is itself drifting.
static float deflection(float error_deg, float drift_deg_s, float full_deg_s) {
    return real_clamp((CLOSING_PER_S * wrap_deg(error_deg) + drift_deg_s) / full_deg_s, -1, 1);
}

static void set_axes(const MechThought *thought, PilotInput *out) {
    const MechPose *stance = &thought->mech->stance;
    const MechDef *def = thought->def;
    float off_course_deg = wrap_deg(thought->course_deg - stance->heading_deg);
    float turn = deflection(off_course_deg, thought->is_engaged ? thought->drift_deg_s : 0,
                            def->turn_deg_s[1]);
    float caution = real_lerp(1, SLOWEST_THROTTLE,
                              real_fraction(fabsf(off_course_deg), SLOW_FROM_DEG, SLOWEST_AT_DEG));
    input_set_axis(out, AXIS_THROTTLE,
                   thought->reverses ? thought->throttle : thought->throttle * caution);

    if (thought->mech->cockpit.mode == MECH_MODE_BASIC) {
        input_set_axis(out, AXIS_STICK_X, -turn);
    } else {
        input_set_axis(out, AXIS_LEFT_PEDAL, turn);
        input_set_axis(out, AXIS_RIGHT_PEDAL, -turn);
    }
    if (can_twist(thought)) {
        float goal_deg =
            thought->is_engaged ? wrap_deg(thought->aim_heading_deg - stance->heading_deg) : 0;
        float drift = thought->is_engaged ? thought->drift_deg_s - thought->mech->turn_deg_s : 0;
        input_set_axis(out, AXIS_STICK_X,
                       -deflection(real_clamp(goal_deg - stance->twist_deg, -MOST_TWIST_ERROR_DEG,
                                              MOST_TWIST_ERROR_DEG),
                                   drift, def->twist_deg_s));
    }
    float elevation_deg = thought->is_engaged ? thought->aim_elevation_deg : 0;
    input_set_axis(out, AXIS_STICK_Y,
                   deflection(elevation_deg - stance->elevation_deg, 0, def->elevation_deg_s));

    if (thought->reverses != (thought->mech->cockpit.reverse > 0))
        input_add_event(out, BUTTON_THROTTLE, thought->reverses);
}

static void work_the_panel(const MechThought *thought, PilotInput *out) {
    int thoughts = (thought->battle->sim->tick + thought->pilot) / THINK_TICKS;
    if (thought->def->twist_limit_deg > 0 && thought->mech->cockpit.mode == MECH_MODE_BASIC)
        input_tap(out, BUTTON_CONTROL_MODE);
    if (thoughts % LIGHT_THOUGHTS == 1)
        mech_bot_see_in_the_dark(thought->battle, thought->pilot, thought->bot->skill > 1, out);
    if (thought->skill->panel_thoughts && thoughts % thought->skill->panel_thoughts == 0 &&
        !thought->bot->ignores_heat)
        mech_bot_manage_heat(thought->battle, thought->pilot, out);
}

static void think(MechThought *thought, PilotInput *out) {
    MechBot *bot = thought->bot;
    Vec3 position = thought->mech->stance.position;
    bot->plan_ticks = int_max(bot->plan_ticks - THINK_TICKS, 0);
    bool has_arrived =
        vec3_length(vec3_flat(vec3_sub(bot->waypoint, position))) < WAYPOINT_REACHED_M &&
        bot->plan_ticks < EARLY_PLAN_TICKS;
    if (bot->plan_ticks == 0 || has_arrived ||
        (bot->enemy != NONE && !sensors_detect(thought->battle, thought->pilot, bot->enemy)))
        plan(thought);

    thought->course_deg = vec3_heading(vec3_sub(bot->waypoint, position));
    thought->throttle = 1;
    float longest_m;
    float shortest_m;
    weapon_ranges(thought, &longest_m, &shortest_m);
    if (bot->enemy != NONE)
        mech_bot_take_aim(thought, longest_m);
    if (thought->is_engaged)
        manoeuvre(thought, real_min(BEST_RANGE_SHARE * shortest_m, FIGHTING_RANGE_M));
    mech_bot_shoot(thought, out);
    keep_moving(thought);
    get_unstuck(thought);
    set_axes(thought, out);
    if (thought->battle->sim->pilots[thought->pilot].stream == STREAM_RIO)
        work_the_panel(thought, out);
}

void mech_bot_think(MechBot *bot, const Battle *battle, int pilot, Nav *nav, PilotInput *out) {
    *out = (PilotInput){0};
    if (!battle->sim->pilots[pilot].is_alive) {
        bot->plan_ticks = bot->backing_ticks = bot->still_ticks = 0;
    } else if ((battle->sim->tick + pilot) % THINK_TICKS == 0) {
        const Mech *mech = &battle->world->mechs[pilot];
        const MechDef *def = battle_def(battle, pilot);
        MechThought thought = {.bot = bot,
                               .skill = &SKILLS[bot->skill - 1],
                               .battle = battle,
                               .nav = nav,
                               .pilot = pilot,
                               .mech = mech,
                               .def = def,
                               .sight = mech_pose_boresight(&mech->stance, def->eye)};
        think(&thought, out);
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            bot->axes[axis] = out->axes[axis];
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        out->axes[axis] = (int16_t)bot->axes[axis];
}
