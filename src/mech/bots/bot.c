#include "mech/bots/bot.h"

#include "mech/bots/engineer.h"
#include "mech/bots/thought.h"
#include "mech/crowd.h"
#include "mech/sensors.h"
#include "mech/weapons.h"

enum {
    PLAN_TICKS = 90,
    STUCK_TICKS = 75,
    BACKING_TICKS = 90,
    RESTLESS_TICKS = 3 * TICKS_PER_SECOND,
    STILL_MOST_TICKS = 60 * TICKS_PER_SECOND,
    ROOM_STEPS = 8, // Of 2 m.
    BUTTON_CONTROL_MODE = BUTTON_RADAR_RIGHT,
};

#define ANCHOR_M 7.0f

static const Field BOT[] = {
    {AS_INT(MechBot, skill, 0, BOT_SKILLS)},
    {AS_FLAG(MechBot, ignores_heat)},
    {AS_INT(MechBot, held, 0, (1 << GROUP_COUNT) - 1)},
    {AS_BITS(MechBot, random)},
    {AS_INT(MechBot, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_PILOT(MechBot, enemy)},
    {AS_INT(MechBot, seen_ticks, 0, 1000)},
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
    {2.5f, 0.4f, 0.04f, 0.35f, 100, 0, false},
    {2.45f, 0.8f, 0.07f, 0.65f, 45, 20, false},
    {2.3f, 1.0f, 0.20f, 0.85f, 15, 4, true},
};

void mech_bot_start(MechBot *bot, int skill, uint32_t seed, int pilot) {
    *bot = (MechBot){skill,
                     false,
                     0,
                     random_stream(seed, (uint32_t)(MAX_PILOTS + pilot)),
                     .enemy = NONE,
                     .patrol = pilot + 1,
                     .circling = 1};
}

// The nearest, with a liking for one in plain sight and for the one it is already fighting.
static int choose_enemy(const MechThought *t) {
    int best = NONE;
    float best_cost = 0;
    for (int other = 0; other < t->battle->sim->pilot_count; other++) {
        float cost =
            sensors_distance_m(t->battle, t->pilot, other) - (other == t->bot->enemy ? 70.0f : 0);
        if ((best != NONE && cost >= best_cost) || !sensors_detect(t->battle, t->pilot, other) ||
            !pilots_are_enemies(t->battle->sim, t->pilot, other))
            continue;
        cost += battle_can_see(t->battle, t->sight.from, chest_of(t->battle, other)) ? 0 : 150;
        if (best == NONE || cost < best_cost) {
            best = other;
            best_cost = cost;
        }
    }
    return best;
}

static void plan(const MechThought *t) {
    MechBot *bot = t->bot;
    const Map *map = t->battle->map;
    Vec3 position = t->mech->stance.position;
    int enemy = choose_enemy(t);
    if (enemy != bot->enemy)
        bot->seen_ticks = 0;
    bot->enemy = enemy;
    if (random_below(&bot->random, 6) == 0)
        bot->circling = -bot->circling;

    Vec3 goal = map->spawns[bot->patrol % map->spawn_count].position;
    if (enemy != NONE)
        goal = t->battle->world->mechs[enemy].stance.position;
    else if (vec3_distance(goal, position) < 60)
        bot->patrol = random_below(&bot->random, map->spawn_count);
    bot->waypoint = nav_next_point(t->nav, position, goal);
    bot->plan_ticks = PLAN_TICKS;
}

// Of the weapons that can still fire: the longest reach just now, and the shortest when cold.
static void weapon_ranges(const MechThought *t, float *longest_m, float *shortest_m) {
    *longest_m = 0;
    *shortest_m = WORLD_LIMIT_M;
    for (int i = 0; i < t->def->weapon_count; i++) {
        int index = t->def->weapons[i];
        const MechSubsystem *system = &t->mech->subsystems[index];
        if (system->status == STATUS_DESTROYED || system->status == STATUS_EMPTY)
            continue;
        float range_m = weapon_range_m(t->battle->defs, weapon_at(t, index), system);
        *longest_m = real_max(*longest_m, range_m);
        *shortest_m = real_min(*shortest_m, weapon_at(t, index)->range_m);
    }
}

static bool is_way_open(const MechThought *t, float heading_deg) {
    Vec3 position = t->mech->stance.position;
    return nav_is_clear(t->nav, position,
                        vec3_along(position, vec3_from_heading(heading_deg), FEELER_M));
}

static bool can_twist(const MechThought *t) {
    return t->def->twist_limit_deg > 0 && t->mech->cockpit.mode != MECH_MODE_BASIC;
}

// A torso that twists lets the legs circle the enemy. A fixed one can only close in or back off.
static void manoeuvre(MechThought *t, float best_range_m) {
    float nearness = real_fraction(t->distance_m, 1.6f * best_range_m, 0.4f * best_range_m);
    float course_deg = t->aim_heading_deg;
    float throttle = t->skill->throttle;
    if (can_twist(t)) {
        course_deg +=
            (float)t->bot->circling * real_lerp(15, 0.8f * t->def->twist_limit_deg, nearness);
        if (!is_way_open(t, course_deg)) {
            t->bot->circling = -t->bot->circling;
            return;
        }
    } else if (nearness > 0.75f) {
        t->reverses = true;
        // Backing out of sight of the enemy would only bring it forward again.
        Vec3 behind = vec3_along(t->sight.from, vec3_from_heading(course_deg), -FEELER_M / 2);
        bool has_room = is_way_open(t, course_deg + 180) &&
                        battle_can_see(t->battle, behind, chest_of(t->battle, t->bot->enemy));
        throttle = has_room ? 0.5f : 0;
    } else if (!is_way_open(t, course_deg)) {
        if (nearness == 0)
            return;
        throttle = 0;
    }
    t->course_deg = course_deg;
    t->throttle = throttle;
}

static void get_unstuck(MechThought *t) {
    MechBot *bot = t->bot;
    float demand_kmh = fabsf(t->mech->speed_demand_kmh);
    bool is_blocked = t->mech->gait < GAIT_CROUCH && demand_kmh > 4 &&
                      fabsf(t->mech->stance.speed_kmh) < real_min(demand_kmh / 2, 5);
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
    t->reverses = true;
    t->throttle = 0.6f;
    t->course_deg = t->mech->stance.heading_deg + 60 * (float)bot->circling;
}

// How far it could walk straight, as far as it needs to know.
static float room_m(const MechThought *t, const Candidates *near, float heading_deg) {
    Vec3 from = t->mech->stance.position;
    Vec3 forward = vec3_from_heading(heading_deg);
    Vec3 step = vec3_scale(forward, 2);
    int steps = 0;
    for (; steps < ROOM_STEPS; steps++) {
        Vec3 wanted = vec3_add(from, step);
        from = collide_walk(t->battle->map, &t->battle->sim->breakage, from, t->def->body, step);
        if (vec3_length(vec3_flat(vec3_sub(from, wanted))) > 1)
            break;
    }
    for (int i = 0; i < near->count; i++) {
        Vec3 local =
            vec3_into_frame(vec3_sub(t->battle->world->mechs[near->pilots[i]].stance.position,
                                     t->mech->stance.position),
                            forward);
        if (local.y > 0 && fabsf(local.x) < 7)
            steps = int_min(steps, (int)(local.y - 7) / 2);
    }
    return 2 * (float)steps;
}

// One that has stood about, even to shoot, moves on: along its own line if it can, which keeps a
// fixed torso on its target, and otherwise by the smallest turn.
static void keep_moving(MechThought *t) {
    static const float TURNS_DEG[] = {0, 30, -30, 60, -60, 90};
    MechBot *bot = t->bot;
    const MechPose *stance = &t->mech->stance;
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
    crowd_gather(&crowd, t->battle);
    crowd_find_near(&crowd, t->pilot, stance->position, 2 * ROOM_STEPS + 10, &near);
    float aim_deg = t->course_deg;
    float best = -1e9f;
    for (int i = 0; i < 2 * COUNT_OF(TURNS_DEG); i++) {
        float course_deg = stance->heading_deg + TURNS_DEG[i / 2];
        float travel_deg = course_deg + (i % 2 ? 180.0f : 0);
        float gain_m = vec3_length(
            vec3_along(moved, vec3_from_heading(travel_deg), room_m(t, &near, travel_deg)));
        float merit = real_min(gain_m, ANCHOR_M + 4) - fabsf(TURNS_DEG[i / 2]) / 30 +
                      (i % 2 == (stance->speed_kmh < 0) ? 1.5f : 0);
        if (merit > best) {
            best = merit;
            t->course_deg = i < 2 && t->is_engaged && fabsf(wrap_deg(aim_deg - course_deg)) < 20
                                ? aim_deg
                                : course_deg;
            t->reverses = i % 2;
            t->throttle = 1;
        }
    }
}

// The deflection that closes an angle in about a quarter of a second.
static float deflection(float error_deg, float drift_deg_s, float full_deg_s) {
    return real_clamp((4 * wrap_deg(error_deg) + drift_deg_s) / full_deg_s, -1, 1);
}

static void move_hands(const MechThought *t, PilotInput *out) {
    const MechPose *stance = &t->mech->stance;
    const MechDef *def = t->def;
    float off_course_deg = wrap_deg(t->course_deg - stance->heading_deg);
    float turn = deflection(off_course_deg, t->is_engaged ? t->drift_deg_s : 0, def->turn_deg_s[1]);
    float caution = real_lerp(1, 0.2f, real_fraction(fabsf(off_course_deg), 25, 80));
    input_set_axis(out, AXIS_THROTTLE, t->reverses ? t->throttle : t->throttle * caution);

    if (t->mech->cockpit.mode == MECH_MODE_BASIC) {
        input_set_axis(out, AXIS_STICK_X, -turn);
    } else {
        input_set_axis(out, AXIS_LEFT_PEDAL, turn);
        input_set_axis(out, AXIS_RIGHT_PEDAL, -turn);
    }
    if (can_twist(t)) {
        float goal_deg = t->is_engaged ? wrap_deg(t->aim_heading_deg - stance->heading_deg) : 0;
        float drift = t->is_engaged ? t->drift_deg_s - t->mech->turn_deg_s : 0;
        input_set_axis(out, AXIS_STICK_X,
                       -deflection(real_clamp(goal_deg - stance->twist_deg, -90, 90), drift,
                                   def->twist_deg_s));
    }
    float elevation_deg = t->is_engaged ? t->aim_elevation_deg : 0;
    input_set_axis(out, AXIS_STICK_Y,
                   deflection(elevation_deg - stance->elevation_deg, 0, def->elevation_deg_s));

    if (t->reverses != (t->mech->cockpit.reverse > 0))
        input_add_event(out, BUTTON_THROTTLE, t->reverses);
}

static void work_the_panel(const MechThought *t, PilotInput *out) {
    int thought = (t->battle->sim->tick + t->pilot) / THINK_TICKS;
    if (t->def->twist_limit_deg > 0 && t->mech->cockpit.mode == MECH_MODE_BASIC)
        input_tap(out, BUTTON_CONTROL_MODE);
    if (thought % 16 == 1)
        mech_bot_see_in_the_dark(t->battle, t->pilot, t->bot->skill > 1, out);
    if (t->skill->panel_thoughts && thought % t->skill->panel_thoughts == 0 &&
        !t->bot->ignores_heat)
        mech_bot_manage_heat(t->battle, t->pilot, out);
}

static void think(MechThought *t, PilotInput *out) {
    MechBot *bot = t->bot;
    Vec3 position = t->mech->stance.position;
    bot->plan_ticks = int_max(bot->plan_ticks - THINK_TICKS, 0);
    bool has_arrived = vec3_length(vec3_flat(vec3_sub(bot->waypoint, position))) < 8 &&
                       bot->plan_ticks < PLAN_TICKS * 3 / 4;
    if (bot->plan_ticks == 0 || has_arrived ||
        (bot->enemy != NONE && !sensors_detect(t->battle, t->pilot, bot->enemy)))
        plan(t);

    t->course_deg = vec3_heading(vec3_sub(bot->waypoint, position));
    t->throttle = 1;
    float longest_m;
    float shortest_m;
    weapon_ranges(t, &longest_m, &shortest_m);
    if (bot->enemy != NONE)
        mech_bot_take_aim(t, longest_m);
    if (t->is_engaged)
        manoeuvre(t, real_min(0.5f * shortest_m, FIGHTING_RANGE_M));
    mech_bot_shoot(t, out);
    keep_moving(t);
    get_unstuck(t);
    move_hands(t, out);
    if (t->battle->sim->pilots[t->pilot].stream == STREAM_RIO)
        work_the_panel(t, out);
}

void mech_bot_think(MechBot *bot, const Battle *battle, int pilot, Nav *nav, PilotInput *out) {
    *out = (PilotInput){0};
    if (!battle->sim->pilots[pilot].is_alive) {
        bot->plan_ticks = bot->backing_ticks = bot->still_ticks = 0;
    } else if ((battle->sim->tick + pilot) % THINK_TICKS == 0) {
        const Mech *mech = &battle->world->mechs[pilot];
        const MechDef *def = battle_def(battle, pilot);
        MechThought thought = {bot,    &SKILLS[bot->skill - 1],
                               battle, nav,
                               pilot,  mech,
                               def,    .sight = mech_pose_boresight(&mech->stance, def->eye)};
        think(&thought, out);
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            bot->axes[axis] = out->axes[axis];
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        out->axes[axis] = (int16_t)bot->axes[axis];
}
