#include "mech/spawn.h"

#include <string.h>

#include "mech/panel.h"
#include "mech/power.h"
#include "mech/rules/rules.h"
#include "mech/settings.h"
#include "mech/targeting.h"

#define BEST_ENEMY_DISTANCE_M 300.0f
#define BEST_TEAM_DISTANCE_M 650.0f // Between two teams, at the start.
#define MATE_PULL 0.5f // What a metre from a team-mate costs, against one off the best.
#define ELBOW_ROOM_M 12.0f

enum { NUMB_TICKS = TICKS_PER_SECOND, CHOOSING_TICKS = 3 * TICKS_PER_SECOND };

// The cockpit stays as it is, and so do the lamps' switches and the count of fire buttons down.
void mech_spawn_build(const MechUnit *unit, Spawn place) {
    const MechDef *def = unit->def;
    Mech old = *unit->mech;
    Mech *mech = unit->mech;
    *mech = mech_unharmed(place, def);
    mech->cockpit = old.cockpit;
    for (int i = 0; i < def->subsystem_count; i++) {
        const MechSubsystemDef *part = &def->subsystems[i];
        MechSubsystem *system = &mech->subsystems[i];
        *system = (MechSubsystem){.temperature_k = AMBIENT_K,
                                  .loop = part->loop,
                                  .generator = part->generator,
                                  .is_cooled = true,
                                  .is_switched_on = part->kind != SYSTEM_SWITCHED ||
                                                    old.subsystems[i].is_switched_on,
                                  .valve = VALVE_EVEN,
                                  .charge = part->kind == SYSTEM_RESERVOIR ? 1 : 0,
                                  .ammo = part->ammo,
                                  .triggers_held = old.subsystems[i].triggers_held};
        const Seeks *seeks = mech_seeks(unit->step->battle.defs, def, i);
        if (seeks) {
            system->seek = seeks->recommended;
            system->volts = seeks->volts[system->seek];
        }
    }
    mech_settings_apply(unit);
    unit->pilot->is_alive = true;
    unit->pilot->respawn_ticks = 0;
    power_step(unit);
}

void mech_spawn_repair(const MechUnit *unit) {
    Mech *mech = unit->mech;
    MechPose stance = mech->stance;
    int gait = mech->gait;
    mech_spawn_build(unit, (Spawn){0});
    mech->stance = stance;
    mech->stance.limp = mech->stance.tilt_deg = 0;
    mech->gait = gait;
}

typedef enum { ANYONE, ENEMY, TEAM_MATE } Company;

// WORLD_LIMIT_M if there is no such pilot alive.
static float nearest_m(const Battle *battle, int pilot, Vec3 point, Company company) {
    float nearest = WORLD_LIMIT_M;
    for (int i = 0; i < battle->sim->pilot_count; i++)
        if (battle->sim->pilots[i].is_alive &&
            (company == ANYONE || pilots_are_enemies(battle->sim, pilot, i) == (company == ENEMY)))
            nearest = real_min(nearest,
                               vec3_flat_distance(battle->world->mechs[i].stance.position, point));
    return nearest;
}

// The spawn point itself, or if someone stands there, the first free spot on a spiral round it.
// The spot is in sight of the point, so as not to be on a cliff or behind a wall.
Spawn mech_spawn_free_spot(const MechUnit *unit, Spawn spawn) {
    const Battle *battle = &unit->step->battle;
    for (int i = 0; i < 4 * MAX_PILOTS; i++) {
        Vec3 point =
            terrain_drop(&battle->map->terrain,
                         vec3_along(spawn.position, vec3_from_heading(90 + 137.5f * (float)i),
                                    ELBOW_ROOM_M * sqrtf((float)i)));
        if (nearest_m(battle, unit->index, point, ANYONE) >= ELBOW_ROOM_M &&
            collide_fits(battle->map, &battle->sim->breakage, point, unit->def->body) &&
            battle_can_see(battle, vec3_raise(spawn.position, 2), vec3_raise(point, 2)))
            return (Spawn){.position = point, .heading_deg = spawn.heading_deg};
    }
    return spawn;
}

// Pilots take the spawn points in turn. But a team gathers at one, a fair walk from its enemies.
static Spawn first_spawn(const MechUnit *unit) {
    const Battle *battle = &unit->step->battle;
    const Map *map = battle->map;
    int next = battle->world->first_spawn + unit->index;
    Spawn best = map->spawns[next % map->spawn_count];
    if (!sim_has_teams(battle->sim) || unit->pilot->team == 0)
        return best;
    float best_cost = INFINITY;
    for (int i = 0; i < map->spawn_count; i++) {
        Spawn spawn = map->spawns[(next + i) % map->spawn_count];
        float mate_m = nearest_m(battle, unit->index, spawn.position, TEAM_MATE);
        float enemy_m = nearest_m(battle, unit->index, spawn.position, ENEMY);
        float cost = mate_m < WORLD_LIMIT_M ? mate_m : fabsf(enemy_m - BEST_TEAM_DISTANCE_M);
        if (cost < best_cost) {
            best = spawn;
            best_cost = cost;
        }
    }
    return best;
}

// What the last pilot in this place left in the air would count for the new one.
static void forget_shots(MechWorld *world, int pilot) {
    int kept = 0;
    for (int i = 0; i < world->projectile_count; i++)
        if (world->projectiles[i].owner != pilot && world->projectiles[i].quarry != pilot)
            world->projectiles[kept++] = world->projectiles[i];
    world->projectile_count = kept;
}

int mech_spawn_enlist(MechStep *step, const Join *join) {
    int index = join_admit(step->sim, join, step->battle.defs->mech_count, MECH_MODE_COUNT);
    if (index == NONE)
        return NONE;
    step->world->mech_count = step->sim->pilot_count;
    forget_shots(step->world, index);
    MechUnit unit = mech_unit_at(step, index);
    *unit.mech = (Mech){0};
    mech_cockpit_start(&unit, join);
    return index;
}

void mech_spawn_join(MechStep *step, const Join *join) {
    Join sided = *join;
    if (step->sim->rules == RULES_WAVES)
        sided.team = WAVE_DEFENDERS;
    int index = mech_spawn_enlist(step, &sided);
    if (index == NONE)
        return;
    MechUnit unit = mech_unit_at(step, index);
    const Map *map = step->battle.map;
    float limit_m = collide_limit_m(map);
    Spawn place = mech_spawn_free_spot(&unit, first_spawn(&unit));
    if (join->has_x)
        place.position.x = real_clamp(join->x, -limit_m, limit_m);
    if (join->has_y)
        place.position.y = real_clamp(join->y, -limit_m, limit_m);
    if (join->has_heading)
        place.heading_deg = wrap_deg(real_clamp(join->heading_deg, -360, 360));
    place.position = terrain_drop(&map->terrain, place.position);
    mech_spawn_build(&unit, place);
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit other = mech_unit_at(step, i);
        targeting_note_newcomer(&other);
    }
}

// Near enough to the fight to be back in it soon, but not in anyone's lap; and near the team.
static Spawn choose_spawn(const MechUnit *unit) {
    const Battle *battle = &unit->step->battle;
    int best = 0;
    float best_cost = 0;
    for (int i = 0; i < battle->map->spawn_count; i++) {
        Vec3 point = battle->map->spawns[i].position;
        float excess_m = nearest_m(battle, unit->index, point, ENEMY) - BEST_ENEMY_DISTANCE_M;
        float cost = real_max(excess_m, -3 * excess_m) +
                     MATE_PULL * nearest_m(battle, unit->index, point, TEAM_MATE) +
                     rules_spawn_cost_m(battle, point) + random_real(&unit->pilot->random, 0, 100);
        if (i == 0 || cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return mech_spawn_free_spot(unit, battle->map->spawns[best]);
}

bool mech_spawn_may_choose(const Battle *battle, int pilot) {
    const Pilot *own = &battle->sim->pilots[pilot];
    int wait_ticks = real_round(battle->defs->tuning.respawn_s * TICKS_PER_SECOND);
    return !own->is_alive && !sim_has_scenario(battle->sim) &&
           own->respawn_ticks <= wait_ticks - NUMB_TICKS;
}

void mech_spawn_step_choice(const MechUnit *unit, int step) {
    const Battle *battle = &unit->step->battle;
    int count = battle->defs->mech_count;
    int32_t *next = &unit->mech->cockpit.next_vehicle;
    if (!mech_spawn_may_choose(battle, unit->index))
        return;
    *next = (*next + count + step) % count;
    int longest_ticks = real_round(battle->defs->tuning.respawn_s * TICKS_PER_SECOND) - NUMB_TICKS;
    unit->pilot->respawn_ticks =
        int_max(unit->pilot->respawn_ticks, int_min(CHOOSING_TICKS, longest_ticks));
}

// Subsystems have other places in another vehicle, so nothing of the old ones may be carried over.
static void change_vehicle(MechUnit *unit) {
    MechCockpit *cockpit = &unit->mech->cockpit;
    mech_panel_let_go(unit);
    memset(unit->mech->subsystems, 0, sizeof unit->mech->subsystems);
    unit->pilot->vehicle = cockpit->next_vehicle;
    *unit = mech_unit_at(unit->step, unit->index);
    panel_memory_use(&cockpit->panels, cockpit->next_vehicle);
    mech_settings_apply_groups(unit);
}

void mech_spawn_drop(MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    ControlState before = unit->pilot->controls;
    if (unit->mech->cockpit.next_vehicle != unit->pilot->vehicle)
        change_vehicle(unit);
    Spawn place = choose_spawn(unit);
    place.position.z += tuning->drop_height_m;
    mech_spawn_build(unit, place);
    mech_panel_take_hold(unit, &before);
    unit->mech->protected_ticks = real_round(tuning->protection_s * TICKS_PER_SECOND);
}

// With one life, the wait stops a tick short of its end.
void mech_spawn_step(MechUnit *unit) {
    if (unit->mech->protected_ticks > 0)
        unit->mech->protected_ticks--;
    if (unit->pilot->is_alive)
        return;
    unit->pilot->respawn_ticks =
        int_max(unit->pilot->respawn_ticks - 1, unit->step->sim->has_one_life);
    if (unit->pilot->respawn_ticks == 0)
        mech_spawn_drop(unit);
}
