#include "mech/spawn.h"

#include "mech/panel.h"
#include "mech/power.h"

#define BEST_ENEMY_DISTANCE_M 300.0f
#define ELBOW_ROOM_M 12.0f

// The cockpit stays as it is, and so do the lamps' switches and the count of fire buttons down.
static void build_mech(const MechUnit *unit, Spawn place) {
    const MechDef *def = unit->def;
    Mech old = *unit->mech;
    Mech *mech = unit->mech;
    *mech = (Mech){.stance = {.position = place.position, .heading_deg = place.heading_deg},
                   .balance = 1,
                   .target = NONE,
                   .lock = NONE,
                   .cockpit = old.cockpit,
                   .subsystem_count = def->subsystem_count};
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
    unit->pilot->is_alive = true;
    power_step(unit);
}

static float nearest_m(const Battle *battle, int pilot, Vec3 point, bool only_enemies) {
    float nearest = WORLD_LIMIT_M;
    for (int i = 0; i < battle->sim->pilot_count; i++)
        if (battle->sim->pilots[i].is_alive &&
            (!only_enemies || pilots_are_enemies(battle->sim, pilot, i)))
            nearest = real_min(
                nearest,
                vec3_length(vec3_flat(vec3_sub(battle->world->mechs[i].stance.position, point))));
    return nearest;
}

// The spawn point itself, or if someone stands there, the first free spot on a spiral round it.
static Spawn free_spot(const MechUnit *unit, Spawn spawn) {
    const Battle *battle = &unit->step->battle;
    for (int i = 0; i < 4 * MAX_PILOTS; i++) {
        Vec3 point = vec3_along(spawn.position, vec3_from_heading(90 + 137.5f * (float)i),
                                ELBOW_ROOM_M * sqrtf((float)i));
        if (nearest_m(battle, unit->index, point, false) >= ELBOW_ROOM_M &&
            collide_fits(battle->map, point, unit->def->body))
            return (Spawn){.position = terrain_drop(&battle->map->terrain, point),
                           .heading_deg = spawn.heading_deg};
    }
    return spawn;
}

// What the last pilot in this place left in the air would count for the new one.
static void forget_shots(MechWorld *world, int pilot) {
    int kept = 0;
    for (int i = 0; i < world->projectile_count; i++)
        if (world->projectiles[i].owner != pilot && world->projectiles[i].quarry != pilot)
            world->projectiles[kept++] = world->projectiles[i];
    world->projectile_count = kept;
}

void mech_spawn_join(MechStep *step, const Join *join) {
    int index = join_admit(step->sim, join, step->battle.defs->mech_count, MECH_MODE_COUNT);
    if (index == NONE)
        return;
    step->world->mech_count = step->sim->pilot_count;
    forget_shots(step->world, index);
    MechUnit unit = mech_unit_at(step, index);
    *unit.mech = (Mech){0};
    mech_cockpit_start(&unit, (MechMode)join->mode);

    const Map *map = step->battle.map;
    float limit_m = collide_limit_m(map);
    Spawn place = free_spot(&unit, map->spawns[index % map->spawn_count]);
    if (join->has_x)
        place.position.x = real_clamp(join->x, -limit_m, limit_m);
    if (join->has_y)
        place.position.y = real_clamp(join->y, -limit_m, limit_m);
    if (join->has_heading)
        place.heading_deg = wrap_deg(real_clamp(join->heading_deg, -360, 360));
    place.position = terrain_drop(&map->terrain, place.position);
    build_mech(&unit, place);
}

// Near enough to the fight to be back in it soon, but not in anyone's lap.
static Spawn choose_spawn(const MechUnit *unit) {
    const Battle *battle = &unit->step->battle;
    int best = 0;
    float best_cost = 0;
    for (int i = 0; i < battle->map->spawn_count; i++) {
        float excess_m = nearest_m(battle, unit->index, battle->map->spawns[i].position, true) -
                         BEST_ENEMY_DISTANCE_M;
        float cost = real_max(excess_m, -3 * excess_m) + random_real(&unit->pilot->random, 0, 100);
        if (i == 0 || cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return free_spot(unit, battle->map->spawns[best]);
}

void mech_spawn_step(const MechUnit *unit) {
    if (unit->mech->protected_ticks > 0)
        unit->mech->protected_ticks--;
    if (unit->pilot->is_alive)
        return;
    if (unit->pilot->respawn_ticks > 0)
        unit->pilot->respawn_ticks--;
    if (unit->pilot->respawn_ticks > 0)
        return;
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Spawn place = choose_spawn(unit);
    place.position.z += tuning->drop_height_m;
    build_mech(unit, place);
    unit->mech->protected_ticks = real_round(tuning->protection_s * TICKS_PER_SECOND);
}
