#include "vtv/weapons.h"

#include "vtv/damage.h"

#define SWIVEL_COSINE 0.9925f // Seven degrees.
#define PACK_ARMS_S 1.0f      // Before then it spares the one who dropped it.
#define PACK_LASTS_S 60.0f
#define SLOWING_PER_DAMAGE 0.003f

static float reach_m(const VtvUnit *unit) {
    float reach = 0;
    for (int i = 0; i < unit->def->gear_count; i++) {
        GearKind kind = unit->def->gear[i].kind;
        if (kind == GEAR_LASER || kind == GEAR_GUN)
            reach = real_max(reach, unit->tuning->arms[kind].range_m);
    }
    return reach;
}

int vtv_weapons_find_target(const VtvUnit *unit) {
    const Race *race = &unit->step->race;
    const VtvPose *own = &unit->vtv->attitude;
    float reach = race_is_solid(race, unit->index) ? reach_m(unit) : 0;
    Vec3 nose = vec3_from_heading(own->heading_deg);
    float best_cosine = SWIVEL_COSINE;
    int best = NONE;
    for (int i = 0; reach > 0 && i < race->world->vtv_count; i++) {
        const VtvPose *other = &race->world->vtvs[i].attitude;
        if (fabsf(other->along_m - own->along_m) > reach || !race_is_solid(race, i) ||
            !pilots_are_enemies(race->sim, unit->index, i))
            continue;
        Vec3 offset = vec3_sub(other->position, own->position);
        float cosine = vec3_dot(vec3_unit(vec3_flat(offset)), nose);
        if (cosine > best_cosine && vec3_length(offset) < reach) {
            best_cosine = cosine;
            best = i;
        }
    }
    return best;
}

static void strike(VtvStep *step, int attacker, int victim, GearKind kind, Vec3 from, Vec3 to) {
    VtvUnit owner = vtv_unit_at(step, attacker);
    vtv_unit_event(
        &owner,
        (Event){
            .kind = EVENT_IMPACT, .other = victim, .weapon = (int)kind, .from = from, .to = to});
    if (victim == NONE)
        return;
    VtvUnit unit = vtv_unit_at(step, victim);
    float damage = unit.tuning->arms[kind].damage;
    unit.vtv->attitude.velocity =
        vec3_scale(unit.vtv->attitude.velocity, real_max(1 - SLOWING_PER_DAMAGE * damage, 0.5f));
    vtv_damage_take(&unit, attacker, damage);
}

// When all places are taken, the oldest gives way.
static void add_ordnance(VtvWorld *world, VtvProjectile ordnance) {
    int place = world->ordnance_count;
    if (place == VTV_MAX_PROJECTILES) {
        place = 0;
        for (int i = 1; i < VTV_MAX_PROJECTILES; i++)
            if (world->ordnance[i].age_ticks > world->ordnance[place].age_ticks)
                place = i;
    }
    world->ordnance[place] = ordnance;
    world->ordnance_count = int_max(world->ordnance_count, place + 1);
}

// A shell keeps its gun's own speed, so it is led by the target's speed against that.
static Vec3 aim(const VtvUnit *unit, GearKind kind) {
    const VtvPose *own = &unit->vtv->attitude;
    if (unit->vtv->target == NONE)
        return vec3_from_heading(own->heading_deg);
    const VtvPose *other = &unit->step->world->vtvs[unit->vtv->target].attitude;
    Vec3 offset = vec3_sub(other->position, own->position);
    Vec3 drift = vec3_sub(other->velocity, own->velocity);
    if (kind == GEAR_GUN) {
        float closing = unit->tuning->arms[kind].speed_m_s - vec3_dot(drift, vec3_unit(offset));
        offset = vec3_along(offset, drift, vec3_length(offset) / real_max(closing, 50));
    }
    return vec3_unit(offset);
}

void vtv_weapons_fire(const VtvUnit *unit, int gear) {
    VtvStep *step = unit->step;
    const VtvPose *own = &unit->vtv->attitude;
    GearKind kind = unit->def->gear[gear].kind;
    Vec3 direction = aim(unit, kind);
    VtvProjectile ordnance = {.kind = (int32_t)kind,
                              .owner = unit->index,
                              .origin = own->position,
                              .position = own->position,
                              .along_m = own->along_m};
    Event shot = {.kind = EVENT_SHOT,
                  .other = NONE,
                  .weapon = (int)kind,
                  .part = gear,
                  .from = own->position,
                  .to = vec3_along(own->position, direction, 100),
                  .count = unit->vtv->gear[gear].shots};
    if (kind == GEAR_LASER) {
        int victim = unit->vtv->target;
        float range_m = unit->tuning->arms[kind].range_m;
        float wanted_m = victim == NONE ? range_m
                                        : vec3_distance(step->world->vtvs[victim].attitude.position,
                                                        own->position);
        float clear_m = course_ray(unit->course, own->position, own->along_m, direction,
                                   real_min(wanted_m, range_m), race_time_s(&step->race));
        shot.to = vec3_along(own->position, direction, clear_m);
        shot.other = clear_m == wanted_m ? victim : NONE;
        if (clear_m < range_m)
            strike(step, unit->index, shot.other, kind, shot.from, shot.to);
    } else if (race_is_solid(&step->race, unit->index)) {
        if (kind == GEAR_GUN)
            ordnance.velocity =
                vec3_along(own->velocity, direction, unit->tuning->arms[kind].speed_m_s);
        else
            ordnance.position.z -= unit->vtv->height_m;
        add_ordnance(step->world, ordnance);
    }
    vtv_unit_event(unit, shot);
}

// The first vehicle that comes within `margin_m` of it during this tick, or NONE.
static int find_victim(const Race *race, const VtvProjectile *it, float margin_m,
                       bool spares_owner) {
    for (int i = 0; i < race->world->vtv_count; i++) {
        const VtvPose *other = &race->world->vtvs[i].attitude;
        if (fabsf(other->along_m - it->along_m) > 100 + margin_m || !race_is_solid(race, i) ||
            (i == it->owner ? spares_owner : !pilots_are_enemies(race->sim, it->owner, i)))
            continue;
        Vec3 offset = vec3_sub(it->position, other->position);
        Vec3 travel = vec3_scale(vec3_sub(it->velocity, other->velocity), TICK_S);
        float t = -vec3_dot(offset, travel) / real_max(vec3_dot(travel, travel), 1e-6f);
        if (vec3_length(vec3_along(offset, travel, real_clamp(t, 0, 1))) <
            race_def(race, i)->radius_m + margin_m)
            return i;
    }
    return NONE;
}

// These give whether it is still there.
static bool step_pack(VtvStep *step, const VtvProjectile *pack) {
    float age_s = (float)pack->age_ticks * TICK_S;
    const VtvTuning *tuning = &step->race.defs->tuning;
    int victim =
        find_victim(&step->race, pack, tuning->arms[GEAR_DEMO].range_m, age_s < PACK_ARMS_S);
    if (victim != NONE)
        strike(step, pack->owner, victim, GEAR_DEMO, pack->position, pack->position);
    return victim == NONE && age_s < PACK_LASTS_S;
}

static bool step_shell(VtvStep *step, VtvProjectile *shell) {
    const Race *race = &step->race;
    Vec3 direction = vec3_unit(shell->velocity);
    float travel_m = vec3_length(shell->velocity) * TICK_S;
    float clear_m = course_ray(race->course, shell->position, shell->along_m, direction, travel_m,
                               race_time_s(race));
    int victim = clear_m < travel_m ? NONE : find_victim(race, shell, 0.5f, true);
    shell->position = vec3_along(shell->position, direction, clear_m);
    shell->along_m = course_locate(race->course, shell->position, shell->along_m).y;
    if (victim != NONE || clear_m < travel_m) {
        strike(step, shell->owner, victim, GEAR_GUN, shell->origin, shell->position);
        return false;
    }
    const VtvTuning *tuning = &race->defs->tuning;
    return (float)shell->age_ticks * TICK_S * tuning->arms[GEAR_GUN].speed_m_s <
           tuning->arms[GEAR_GUN].range_m;
}

void vtv_projectiles_step(VtvStep *step) {
    VtvWorld *world = step->world;
    int kept = 0;
    for (int i = 0; i < world->ordnance_count; i++) {
        VtvProjectile it = world->ordnance[i];
        it.age_ticks++;
        if (it.kind == GEAR_DEMO ? step_pack(step, &it) : step_shell(step, &it))
            world->ordnance[kept++] = it;
    }
    world->ordnance_count = kept;
}
