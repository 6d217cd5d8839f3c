#include "mech/drive.h"

#include "mech/gyro.h"
#include "mech/posture.h"
#include "mech/rules/rules.h"

#define DETENT 0.95f          // Any more throttle than this is full.
#define UNPOWERED_SCALE 0.35f // Of the speed, with the myomers dead.
#define TURN_RESPONSE_S 0.15f // From straight to the tightest turn.
#define LIMPING_PACE 0.75f    // Of a run, on a ruined leg.
#define CROUCHED_TURN 0.5f
#define JAMMED_TWIST 0.25f // Of the rate, with the torso's drive destroyed.
#define FASTEST_KMH 450.0f
#define WORST_HOBBLE_ZONES 4.0f

// It rises with the myomers' voltage, and falls with their heat, their damage and lost power.
static float speed_scale(const MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    const MechSubsystem *myomers = &unit->mech->subsystems[unit->def->myomers];
    bool has_power = myomers->generator == NONE ||
                     unit->mech->subsystems[unit->def->generators[myomers->generator]].is_online;
    float harm = unit->step->world->has_simple_damage ? 0 : myomers->level;
    if (!has_power || harm >= 1)
        return UNPOWERED_SCALE;
    float heat =
        real_fraction(myomers->temperature_k, tuning->myomers_slow_k[0], tuning->myomers_slow_k[1]);
    float ratio = seeks_ratio(&tuning->myomer_seeks, tuning->myomer_seeks.volts[myomers->seek]);
    return (myomers->is_online ? ratio : 1) * real_lerp(1, tuning->hot_speed, heat) *
           real_lerp(1, UNPOWERED_SCALE, harm);
}

// Without a foot or a shin it cannot run, in either direction. The beacon slows it too.
static float fastest_kmh(const MechUnit *unit) {
    const float *pace = unit->step->battle.defs->tuning.hobble_pace;
    int lost = unit->mech->lost_leg_zones;
    float most_kmh = rules_is_laden(&unit->step->battle, unit->index)
                         ? unit->step->battle.defs->tuning.beacon_kmh
                         : FASTEST_KMH;
    if (lost == 0 || unit->step->world->has_simple_damage)
        return most_kmh;
    float share = real_lerp(pace[0], pace[1], real_fraction((float)lost, 1, WORST_HOBBLE_ZONES));
    return real_min(unit->def->walk_kmh * share, most_kmh);
}

static float speed_demand_kmh(const MechUnit *unit) {
    const MechCockpit *cockpit = &unit->mech->cockpit;
    if (unit->mech->is_shut_down)
        return 0;
    float demand =
        unit->def->top_kmh * (cockpit->throttle >= DETENT ? 1 : real_max(cockpit->throttle, 0));
    return cockpit->reverse > 0 ? 0 - real_min(demand, fastest_kmh(unit))
                                : real_min(demand * speed_scale(unit), fastest_kmh(unit));
}

// A demand between the walking limit and the running threshold keeps whichever gait it finds.
static Gait next_gait(const Mech *mech, const MechDef *def) {
    float speed = mech->stance.speed_kmh;
    float demand = mech->speed_demand_kmh;
    if (posture_is_down(mech))
        return GAIT_DOWN;
    if (posture_is_crouched(mech))
        return GAIT_CROUCH;
    if (speed < 0 || (speed == 0 && demand < 0))
        return GAIT_REVERSE;
    if (speed == 0 && demand == 0)
        return GAIT_STAND;
    bool runs = mech->gait == GAIT_RUN
                    ? speed > def->walk_kmh || (demand > def->walk_kmh && speed > def->walk_kmh / 2)
                    : demand >= def->run_kmh && speed >= def->walk_kmh * 0.95f;
    return runs ? GAIT_RUN : GAIT_WALK;
}

// The eye is left behind by a shift up, and thrown forward by a shift down.
static void shift_gait(const MechUnit *unit) {
    Mech *mech = unit->mech;
    Gait gait = next_gait(mech, unit->def);
    if (gait == (Gait)mech->gait)
        return;
    bool is_up = gait == GAIT_RUN || (gait == GAIT_WALK && mech->gait != GAIT_RUN);
    mech->gait = (int32_t)gait;
    gyro_push(mech, vec3_raise(vec3_scale(vec3_from_heading(mech->stance.heading_deg),
                                          is_up ? -0.7f : 0.7f),
                               -0.3f));
    mech_step_event(unit->step, (Event){.kind = EVENT_GAIT,
                                        .pilot = unit->index,
                                        .part = (int)gait,
                                        .to = mech->stance.position});
}

static void change_speed(const MechUnit *unit, float steering) {
    Mech *mech = unit->mech;
    const MechDef *def = unit->def;
    mech->speed_demand_kmh = speed_demand_kmh(unit);
    shift_gait(unit);
    if (mech->gait == GAIT_CROUCH || mech->gait == GAIT_DOWN) {
        float braking = def->braking_kmh_s * (mech->gait == GAIT_DOWN ? 3 : 1.5f);
        mech->stance.speed_kmh = real_approach(mech->stance.speed_kmh, 0, braking * TICK_S);
        return;
    }
    float fastest =
        mech->gait == GAIT_RUN ? real_max(def->top_kmh, mech->speed_demand_kmh) : def->walk_kmh;
    if (mech->cockpit.mode == MECH_MODE_MIDDLE)
        fastest = real_lerp(fastest, def->walk_kmh, steering * steering);
    if (!unit->step->world->has_simple_damage && mech->gait == GAIT_RUN)
        fastest = real_max(fastest * real_lerp(1, LIMPING_PACE, fabsf(mech->stance.limp)),
                           real_min(fastest, def->run_kmh));
    float goal = real_clamp(mech->speed_demand_kmh, -def->reverse_kmh, fastest);
    float *speed = &mech->stance.speed_kmh;
    bool is_slowing = (goal - *speed) * *speed < 0;
    *speed = real_approach(*speed, goal,
                           (is_slowing ? def->braking_kmh_s : def->acceleration_kmh_s) * TICK_S);
}

float mech_drive_full_turn_deg_s(const Mech *mech, const MechDef *def) {
    float pace = real_fraction(fabsf(mech->stance.speed_kmh), 0, def->top_kmh);
    return real_lerp(def->turn_deg_s[0], def->turn_deg_s[1], pace) *
           (mech->gait == GAIT_CROUCH ? CROUCHED_TURN : 1);
}

float mech_drive_next_turn_deg_s(const Mech *mech, const MechDef *def, float rate_deg_s,
                                 float steering) {
    bool can_turn = mech->gait != GAIT_DOWN && !mech->is_shut_down;
    return real_approach(rate_deg_s,
                         can_turn ? steering * mech_drive_full_turn_deg_s(mech, def) : 0,
                         def->turn_deg_s[0] / TURN_RESPONSE_S * TICK_S);
}

static void turn(Mech *mech, const MechDef *def, float steering) {
    mech->turn_deg_s = mech_drive_next_turn_deg_s(mech, def, mech->turn_deg_s, steering);
    mech->stance.heading_deg = wrap_deg(mech->stance.heading_deg + mech->turn_deg_s * TICK_S);
}

static void move_torso(Mech *mech, const MechDef *def) {
    const MechCockpit *cockpit = &mech->cockpit;
    MechPose *stance = &mech->stance;
    float twisting = cockpit->mode == MECH_MODE_BASIC ? 0 : cockpit->stick_x;
    if (twisting != 0 || cockpit->stick_y != 0 ||
        (stance->twist_deg == 0 && stance->elevation_deg == 0))
        mech->is_centering = false;

    float twist_step =
        def->twist_deg_s * TICK_S * real_lerp(1, JAMMED_TWIST, mech->subsystems[def->torso].level);
    float elevation_step = def->elevation_deg_s * TICK_S;
    if (mech->is_centering || cockpit->mode == MECH_MODE_BASIC)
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

void mech_drive_step(const MechUnit *unit) {
    Mech *mech = unit->mech;
    const MechCockpit *cockpit = &mech->cockpit;
    float steering = cockpit->mode == MECH_MODE_BASIC
                         ? cockpit->stick_x
                         : real_clamp(cockpit->left_pedal - cockpit->right_pedal, -1, 1);
    change_speed(unit, steering);
    turn(mech, unit->def, steering);
    if (!mech->is_shut_down)
        move_torso(mech, unit->def);
}

BinderVehicle mech_drive_describe(const Mech *mech, const MechDef *def) {
    bool stick_steers = mech->cockpit.mode == MECH_MODE_BASIC;
    // The edges are rounded away from the band, to values that the throttle can carry.
    float counts_per_kmh = AXIS_FULL / def->top_kmh;
    const MechPose *stance = &mech->stance;
    return (BinderVehicle){
        .stick_steers = stick_steers,
        .gap_low = (float)real_floor(def->walk_kmh * counts_per_kmh) / AXIS_FULL,
        .gap_high = (float)(real_floor(def->run_kmh * counts_per_kmh) + 1) / AXIS_FULL,
        .full_rate_deg_s = {stick_steers ? def->turn_deg_s[1] : def->twist_deg_s,
                            def->elevation_deg_s},
        .room_deg = {{stick_steers ? 180 : def->twist_limit_deg - stance->twist_deg,
                      stick_steers ? 180 : def->twist_limit_deg + stance->twist_deg},
                     {def->elevation_limit_deg + stance->elevation_deg,
                      def->elevation_limit_deg - stance->elevation_deg}},
    };
}
