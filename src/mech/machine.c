#include "mech/machine.h"

#include "mech/move.h"
#include "mech/trace.h"
#include "mech/weapons.h"

enum { RETARGET_TICKS = 30, MOST_SIGHT_LINES = 3 };
#define SPEEDING_UP_S 3.0f // To its top speed.
#define STALLING_SHARE 0.5f
#define CLIMB_M_S 22.0f
#define LOOK_AHEAD_S 2.5f // For rising ground.
#define ERROR_RANGE_M 150.0f
#define STILL_TARGET_ERROR 0.4f // Of its error, against one that stands still.
#define RUNNING_KMH 50.0f       // Against one this fast, it has all of it.
#define ON_MARK_DEG 1.0f
#define ORDERED_TARGET_M 1000.0f // The one that it is told to attack counts as this much nearer,
#define UNARMED_TARGET_M 250.0f  // and one that cannot shoot back as this much farther.

void machine_build(const MechUnit *unit, Spawn place) {
    const MechDef *def = unit->def;
    Mech *mech = unit->mech;
    *mech = mech_unharmed(place, def);
    mech->stance.position.z += def->machine.altitude_m;
    mech->cockpit = (MechCockpit){.picked = NONE, .configuring = NONE};
    FOR_EACH(MechSubsystem, system, mech->subsystems, def->subsystem_count)
        *system = (MechSubsystem){
            .temperature_k = AMBIENT_K, .generator = NONE, .is_online = true, .valve = VALVE_EVEN};
    unit->pilot->is_alive = true;
}

// It keeps its height over the ground, and climbs in time for a ridge. No prop stops it.
static void fly(const MechUnit *unit) {
    const Map *map = unit->step->battle.map;
    MechPose *stance = &unit->mech->stance;
    Vec3 velocity = mech_pose_velocity_m_s(stance);
    Vec3 to = vec3_along(stance->position, velocity, TICK_S);
    float ground_m = terrain_height(&map->terrain, to);
    float ahead_m = terrain_height(&map->terrain, vec3_along(to, velocity, LOOK_AHEAD_S));
    float wanted_m = real_max(ground_m, ahead_m) + unit->def->machine.altitude_m;
    float climb_m_s = real_clamp(wanted_m - to.z, -CLIMB_M_S / 2, CLIMB_M_S);
    float limit_m = 2 * map->terrain.half_m; // It may turn beyond the edge.
    stance->position =
        (Vec3){real_clamp(to.x, -limit_m, limit_m), real_clamp(to.y, -limit_m, limit_m),
               real_max(to.z + climb_m_s * TICK_S, ground_m + unit->def->body.height_m)};
}

void machine_drive_step(const MechUnit *unit, const PilotInput *input) {
    const MechDef *def = unit->def;
    Mech *mech = unit->mech;
    bool flies = def->machine.kind == MACHINE_AIRCRAFT;
    if (!flies && def->machine.kind != MACHINE_GROUND)
        return;
    // The throttle drives it forward, and the stick, pulled back, in reverse.
    float throttle = real_clamp((float)input->axes[AXIS_THROTTLE] / AXIS_FULL, 0, 1) +
                     real_clamp((float)input->axes[AXIS_STICK_Y] / AXIS_FULL, -1, 0) / 2;
    if (flies && !def->machine.hovers)
        throttle = real_max(throttle, STALLING_SHARE);
    float steering = real_clamp((float)input->axes[AXIS_STICK_X] / AXIS_FULL, -1, 1);
    mech->speed_demand_kmh = throttle * def->top_kmh;
    mech->stance.speed_kmh = real_approach(mech->stance.speed_kmh, mech->speed_demand_kmh,
                                           def->top_kmh / SPEEDING_UP_S * TICK_S);
    mech->turn_deg_s = -steering * def->turn_deg_s[0];
    mech->stance.heading_deg = wrap_deg(mech->stance.heading_deg + mech->turn_deg_s * TICK_S);
    if (flies)
        fly(unit);
    else
        mech_move_on_ground(unit);
}

// How little it wants to shoot at another, in metres; or infinity if it cannot.
static float target_cost_m(const MechUnit *unit, int other) {
    const Battle *battle = &unit->step->battle;
    const Duty *duty = &unit->pilot->duty;
    float distance_m =
        vec3_distance(unit->mech->stance.position, battle->world->mechs[other].stance.position);
    if (!battle->sim->pilots[other].is_alive || distance_m > unit->def->sensor_range_m ||
        !pilots_are_enemies(battle->sim, unit->index, other))
        return INFINITY;
    if (duty_names_pilot(duty) && duty->pilot == other)
        return distance_m - ORDERED_TARGET_M;
    return distance_m + (battle_def(battle, other)->weapon_count ? 0 : UNARMED_TARGET_M);
}

static int choose_target(const MechUnit *unit, Vec3 eye) {
    const Battle *battle = &unit->step->battle;
    PilotSet hidden = 0;
    for (int looks = 0; looks < MOST_SIGHT_LINES; looks++) {
        int best = NONE;
        float best_m = INFINITY;
        for (int other = 0; other < battle->sim->pilot_count; other++) {
            float cost_m = hidden & pilot_bit(other) ? INFINITY : target_cost_m(unit, other);
            best = cost_m < best_m ? other : best;
            best_m = real_min(best_m, cost_m);
        }
        if (best == NONE || battle_can_see(battle, eye, battle_chest(battle, best)))
            return best;
        hidden |= pilot_bit(best);
    }
    return NONE;
}

// Gives whether the guns are on their mark.
static bool turn_turret(const MechUnit *unit, Vec3 offset) {
    MechPose *stance = &unit->mech->stance;
    float step_deg = unit->def->twist_deg_s * TICK_S;
    float arc_deg = unit->def->twist_limit_deg;
    float off_deg = wrap_deg(vec3_heading(offset) - stance->heading_deg - stance->twist_deg);
    float elevation_deg = vec3_elevation(offset);
    stance->twist_deg = real_clamp(
        wrap_deg(stance->twist_deg + real_clamp(off_deg, -step_deg, step_deg)), -arc_deg, arc_deg);
    stance->elevation_deg = real_approach(stance->elevation_deg, elevation_deg, step_deg);
    return fabsf(off_deg) + fabsf(elevation_deg - stance->elevation_deg) < ON_MARK_DEG + step_deg;
}

// A mech that keeps moving is harder to hit.
static void spoil_aim(const MechUnit *unit, const MechPose *target) {
    MechPose *stance = &unit->mech->stance;
    float share =
        real_lerp(STILL_TARGET_ERROR, 1, real_fraction(fabsf(target->speed_kmh), 0, RUNNING_KMH));
    float error_deg = atan2_deg(unit->def->machine.error_m * share, ERROR_RANGE_M);
    stance->twist_deg =
        wrap_deg(stance->twist_deg + random_real(&unit->pilot->random, -error_deg, error_deg));
    stance->elevation_deg += random_real(&unit->pilot->random, -error_deg, error_deg) / 2;
}

static bool has_friend_in_line(const MechUnit *unit, float distance_m) {
    const Battle *battle = &unit->step->battle;
    Ray sight = mech_pose_boresight(&unit->mech->stance, unit->def->eye);
    int first = trace_mechs(battle, &unit->step->crowd, unit->index, sight, distance_m).pilot;
    return first != NONE && !pilots_are_enemies(battle->sim, unit->index, first);
}

static void fire(const MechUnit *unit, int slot) {
    const MachineGun *gun = &unit->def->machine.guns[slot];
    int index = unit->def->weapons[slot];
    const Seeks *seeks = mech_seeks(unit->step->battle.defs, unit->def, index);
    MechSubsystem *system = &unit->mech->subsystems[index];
    system->volts = seeks->volts[seeks->recommended] * sqrtf(gun->strength);
    system->ammo = 1; // It never runs out, and never runs hot.
    spoil_aim(unit, &unit->step->world->mechs[unit->mech->target].stance);
    mech_weapons_fire(unit, index);
    system->temperature_k = AMBIENT_K;
    system->charge = 0;
}

// Gives the gun that is nearest to ready.
static int reload(const MechUnit *unit) {
    int next = 0;
    MechSubsystem *systems = unit->mech->subsystems;
    for (int slot = 0; slot < unit->def->weapon_count; slot++) {
        float *charge = &systems[unit->def->weapons[slot]].charge;
        *charge = real_min(*charge + TICK_S / unit->def->machine.guns[slot].reload_s, 1);
        next = *charge > systems[unit->def->weapons[next]].charge ? slot : next;
    }
    return next;
}

void machine_guns_step(const MechUnit *unit) {
    const Battle *battle = &unit->step->battle;
    Mech *mech = unit->mech;
    if (!unit->pilot->is_alive || unit->def->weapon_count == 0 ||
        unit->pilot->fire_order != FIRE_FREE) {
        mech->target = mech->lock = NONE;
        return;
    }
    Vec3 eye = vec3_raise(mech->stance.position, unit->def->eye.z);
    int slot = reload(unit);
    if ((battle->sim->tick + unit->index) % RETARGET_TICKS == 0)
        mech->target = choose_target(unit, eye);
    if (mech->target != NONE && !battle->sim->pilots[mech->target].is_alive)
        mech->target = NONE;
    mech->lock = mech->target;
    if (mech->target == NONE)
        return;
    int index = unit->def->weapons[slot];
    const WeaponDef *weapon = &battle->defs->weapons[unit->def->subsystems[index].weapon];
    Vec3 mark = weapon_lead(weapon, eye, battle_chest(battle, mech->target),
                            mech_pose_velocity_m_s(&battle->world->mechs[mech->target].stance));
    float distance_m = vec3_distance(mark, eye);
    if (turn_turret(unit, vec3_sub(mark, eye)) && mech->subsystems[index].charge == 1 &&
        distance_m < weapon->range_m && !has_friend_in_line(unit, distance_m))
        fire(unit, slot);
}
