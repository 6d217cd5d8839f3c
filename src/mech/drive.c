#include "mech/drive.h"

#define DETENT 0.95f          // Any more throttle than this is full.
#define UNPOWERED_SCALE 0.35f // Of the speed, with the myomers dead.
#define TURN_RESPONSE_S 0.15f // From straight to the tightest turn.
#define FALL_M_S2 25.0f
#define STICK_TO_GROUND_M 1.0f // A drop of less than this in one tick is a step, not a fall.
#define KMH_PER_M_S 3.6f

static float speed_demand_kmh(const Mech *mech, const MechDef *def) {
    float throttle = mech->cockpit.throttle >= DETENT ? 1 : real_max(mech->cockpit.throttle, 0);
    if (mech->cockpit.reverse > 0)
        return 0 - def->top_kmh * throttle;
    const Subsystem *myomers = &mech->subsystems[def->myomers];
    return def->top_kmh * throttle *
           real_lerp(1, UNPOWERED_SCALE, myomers->is_online ? myomers->level : 1);
}

// A demand between the walking limit and the running threshold keeps whichever gait it finds.
static Gait next_gait(const Mech *mech, const MechDef *def) {
    float speed = mech->stance.speed_kmh;
    float demand = mech->speed_demand_kmh;
    if (speed < 0 || (speed == 0 && demand < 0))
        return GAIT_REVERSE;
    if (speed == 0 && demand == 0)
        return GAIT_STAND;
    bool runs = mech->gait == GAIT_RUN
                    ? speed > def->walk_kmh || (demand > def->walk_kmh && speed > def->walk_kmh / 2)
                    : demand >= def->run_kmh && speed >= def->walk_kmh * 0.95f;
    return runs ? GAIT_RUN : GAIT_WALK;
}

static void change_speed(Mech *mech, const MechDef *def, float steering) {
    mech->speed_demand_kmh = speed_demand_kmh(mech, def);
    mech->gait = (int32_t)next_gait(mech, def);
    float fastest = mech->gait == GAIT_RUN ? def->top_kmh : def->walk_kmh;
    if (mech->cockpit.mode == MODE_MIDDLE)
        fastest = real_lerp(fastest, def->walk_kmh, steering * steering);
    float goal = real_clamp(mech->speed_demand_kmh, -def->reverse_kmh, fastest);
    float *speed = &mech->stance.speed_kmh;
    bool is_slowing = (goal - *speed) * *speed < 0;
    *speed = real_approach(*speed, goal,
                           (is_slowing ? def->braking_kmh_s : def->acceleration_kmh_s) * TICK_S);
}

static void turn(Mech *mech, const MechDef *def, float steering) {
    float pace = real_fraction(fabsf(mech->stance.speed_kmh), 0, def->top_kmh);
    float goal = steering * real_lerp(def->turn_deg_s[0], def->turn_deg_s[1], pace);
    mech->turn_deg_s =
        real_approach(mech->turn_deg_s, goal, def->turn_deg_s[0] / TURN_RESPONSE_S * TICK_S);
    mech->stance.heading_deg = wrap_deg(mech->stance.heading_deg + mech->turn_deg_s * TICK_S);
}

static void move_torso(Mech *mech, const MechDef *def) {
    const Cockpit *cockpit = &mech->cockpit;
    Stance *stance = &mech->stance;
    float twisting = cockpit->mode == MODE_BASIC ? 0 : cockpit->stick_x;
    if (twisting != 0 || cockpit->stick_y != 0 ||
        (stance->twist_deg == 0 && stance->elevation_deg == 0))
        mech->is_centering = false;

    float twist_step = def->twist_deg_s * TICK_S;
    float elevation_step = def->elevation_deg_s * TICK_S;
    if (mech->is_centering || cockpit->mode == MODE_BASIC)
        stance->twist_deg = real_approach(stance->twist_deg, 0, twist_step);
    else if (def->twist_limit_deg > 0)
        stance->twist_deg = real_clamp(stance->twist_deg + twisting * twist_step,
                                       -def->twist_limit_deg, def->twist_limit_deg);
    if (mech->is_centering)
        stance->elevation_deg = real_approach(stance->elevation_deg, 0, elevation_step);
    else
        stance->elevation_deg =
            real_clamp(stance->elevation_deg + cockpit->stick_y * elevation_step,
                       -def->elevation_limit_deg, def->elevation_limit_deg);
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

static Vec3 avoid_others(const Unit *unit, Vec3 step) {
    const Battle *battle = &unit->step->battle;
    Vec3 position = unit->mech->stance.position;
    float radius_m = unit->def->body.radius_m;
    for (int i = 0; i < battle->sim->pilot_count; i++)
        if (i != unit->index && battle->sim->pilots[i].is_alive)
            step = avoid(step, position, battle->world->mechs[i].stance.position,
                         radius_m + battle_def(battle, i)->body.radius_m);
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        step = avoid(step, position, wreck->stance.position,
                     radius_m + battle->defs->mechs[wreck->vehicle].body.radius_m);
    }
    return step;
}

static void walk(const Unit *unit) {
    Stance *stance = &unit->mech->stance;
    Vec3 forward = vec3_from_heading(stance->heading_deg);
    float wanted_m = stance->speed_kmh / KMH_PER_M_S * TICK_S;
    Vec3 step = avoid_others(unit, vec3_scale(forward, wanted_m));
    Vec3 to = collide_walk(unit->step->battle.map, stance->position, unit->def->body, step);

    // What blocks the legs takes their speed. The margin is for rounding, far from the origin.
    float made_m = vec3_dot(vec3_sub(to, stance->position), forward);
    if (fabsf(made_m - wanted_m) > 2e-3f && wanted_m != 0)
        stance->speed_kmh *= real_lerp(0.9f, 1, real_fraction(made_m / wanted_m, 0, 0.7f));
    stance->position = to;
}

static void settle(const Unit *unit) {
    Mech *mech = unit->mech;
    Vec3 *position = &mech->stance.position;
    float ground_m = terrain_height(&unit->step->battle.map->terrain, *position);
    if (mech->fall_m_s > 0 || position->z - ground_m > STICK_TO_GROUND_M) {
        mech->fall_m_s += FALL_M_S2 * TICK_S;
        position->z -= mech->fall_m_s * TICK_S;
        if (position->z > ground_m)
            return;
        mech->fall_m_s = 0;
        position->z = ground_m;
        step_event(unit->step, (Event){EVENT_LANDING, .pilot = unit->index, .to = *position});
    }
    position->z = ground_m;
}

static void swing_legs(const Unit *unit) {
    Stance *stance = &unit->mech->stance;
    bool is_stepping = unit->mech->fall_m_s == 0 &&
                       (fabsf(stance->speed_kmh) > 0.5f || fabsf(unit->mech->turn_deg_s) > 4);
    stance->step_lift = real_approach(stance->step_lift, is_stepping ? 1 : 0, 4 * TICK_S);
    if (stance->step_lift == 0)
        return;
    bool was_left = stance->step_phase < 0.5f;
    stance->step_phase =
        real_cycle(stance->step_phase + stance_cadence_hz(stance, unit->def) * TICK_S);
    if (was_left != (stance->step_phase < 0.5f)) {
        Vec3 foot = {unit->def->body.radius_m * (was_left ? 0.5f : -0.5f), 1, 0};
        step_event(unit->step,
                   (Event){EVENT_FOOTFALL, .pilot = unit->index,
                           .to = vec3_add(stance->position, vec3_turn(foot, stance->heading_deg))});
    }
}

void drive_step(const Unit *unit) {
    Mech *mech = unit->mech;
    const Cockpit *cockpit = &mech->cockpit;
    float steering = cockpit->mode == MODE_BASIC
                         ? cockpit->stick_x
                         : real_clamp(cockpit->left_pedal - cockpit->right_pedal, -1, 1);
    change_speed(mech, unit->def, steering);
    turn(mech, unit->def, steering);
    move_torso(mech, unit->def);
    walk(unit);
    settle(unit);
    swing_legs(unit);
}

BinderVehicle drive_describe(const Mech *mech, const MechDef *def) {
    bool stick_steers = mech->cockpit.mode == MODE_BASIC;
    // The edges are rounded away from the band, to values that the throttle can carry.
    float counts_per_kmh = AXIS_FULL / def->top_kmh;
    return (BinderVehicle){
        .stick_steers = stick_steers,
        .gap_low = (float)real_floor(def->walk_kmh * counts_per_kmh) / AXIS_FULL,
        .gap_high = (float)(real_floor(def->run_kmh * counts_per_kmh) + 1) / AXIS_FULL,
        .full_rate_deg_s = {stick_steers ? def->turn_deg_s[1] : def->twist_deg_s,
                            def->elevation_deg_s},
    };
}
