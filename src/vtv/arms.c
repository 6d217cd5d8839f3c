#include "vtv/arms.h"

#include "vtv/harm.h"

#define SWIVEL_COSINE 0.9925f // Seven degrees.
#define PACK_ARMS_S 1.0f      // Before then it spares the one who dropped it.
#define PACK_LASTS_S 60.0f
#define SLOWING_PER_DAMAGE 0.003f

static float reach_m(const Flier *flier) {
    float reach = 0;
    for (int i = 0; i < flier->def->gear_count; i++) {
        GearKind kind = flier->def->gear[i].kind;
        if (kind == GEAR_LASER || kind == GEAR_GUN)
            reach = real_max(reach, flier->tuning->arms[kind].range_m);
    }
    return reach;
}

int arms_find_target(const Flier *flier) {
    const Race *race = &flier->step->race;
    const Attitude *own = &flier->vtv->attitude;
    float reach = race_is_solid(race, flier->index) ? reach_m(flier) : 0;
    Vec3 nose = vec3_from_heading(own->heading_deg);
    float best_cosine = SWIVEL_COSINE;
    int best = NONE;
    for (int i = 0; reach > 0 && i < race->world->vtv_count; i++) {
        const Attitude *other = &race->world->vtvs[i].attitude;
        if (fabsf(other->along_m - own->along_m) > reach || !race_is_solid(race, i) ||
            !pilots_are_enemies(race->sim, flier->index, i))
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

static void strike(RaceStep *step, int attacker, int victim, GearKind kind, Vec3 from, Vec3 to) {
    Flier owner = flier_at(step, attacker);
    flier_event(&owner, (Event){EVENT_IMPACT, .other = victim, .weapon = (int)kind, .from = from,
                                .to = to});
    if (victim == NONE)
        return;
    Flier flier = flier_at(step, victim);
    float damage = flier.tuning->arms[kind].damage;
    flier.vtv->attitude.velocity =
        vec3_scale(flier.vtv->attitude.velocity, real_max(1 - SLOWING_PER_DAMAGE * damage, 0.5f));
    harm_take(&flier, attacker, damage);
}

// When all places are taken, the oldest gives way.
static void add_ordnance(VtvWorld *world, Ordnance ordnance) {
    int place = world->ordnance_count;
    if (place == MAX_ORDNANCE) {
        place = 0;
        for (int i = 1; i < MAX_ORDNANCE; i++)
            if (world->ordnance[i].age_ticks > world->ordnance[place].age_ticks)
                place = i;
    }
    world->ordnance[place] = ordnance;
    world->ordnance_count = int_max(world->ordnance_count, place + 1);
}

// A shell keeps its gun's own speed, so it is led by the target's speed against that.
static Vec3 aim(const Flier *flier, GearKind kind) {
    const Attitude *own = &flier->vtv->attitude;
    if (flier->vtv->target == NONE)
        return vec3_from_heading(own->heading_deg);
    const Attitude *other = &flier->step->world->vtvs[flier->vtv->target].attitude;
    Vec3 offset = vec3_sub(other->position, own->position);
    Vec3 drift = vec3_sub(other->velocity, own->velocity);
    if (kind == GEAR_GUN) {
        float closing = flier->tuning->arms[kind].speed_m_s - vec3_dot(drift, vec3_unit(offset));
        offset = vec3_along(offset, drift, vec3_length(offset) / real_max(closing, 50));
    }
    return vec3_unit(offset);
}

void arms_fire(const Flier *flier, int gear) {
    RaceStep *step = flier->step;
    const Attitude *own = &flier->vtv->attitude;
    GearKind kind = flier->def->gear[gear].kind;
    Vec3 direction = aim(flier, kind);
    Ordnance ordnance = {(int32_t)kind, flier->index, .origin = own->position,
                         .position = own->position, .along_m = own->along_m};
    Event shot = {EVENT_SHOT,
                  .other = NONE,
                  .weapon = (int)kind,
                  .part = gear,
                  .from = own->position,
                  .to = vec3_along(own->position, direction, 100),
                  .count = flier->vtv->gear[gear].shots};
    if (kind == GEAR_LASER) {
        int victim = flier->vtv->target;
        float range_m = flier->tuning->arms[kind].range_m;
        float wanted_m = victim == NONE ? range_m
                                        : vec3_distance(step->world->vtvs[victim].attitude.position,
                                                        own->position);
        float clear_m = course_ray(flier->course, own->position, own->along_m, direction,
                                   real_min(wanted_m, range_m), race_time_s(&step->race));
        shot.to = vec3_along(own->position, direction, clear_m);
        shot.other = clear_m == wanted_m ? victim : NONE;
        if (clear_m < range_m)
            strike(step, flier->index, shot.other, kind, shot.from, shot.to);
    } else if (race_is_solid(&step->race, flier->index)) {
        if (kind == GEAR_GUN)
            ordnance.velocity =
                vec3_along(own->velocity, direction, flier->tuning->arms[kind].speed_m_s);
        else
            ordnance.position.z -= flier->vtv->height_m;
        add_ordnance(step->world, ordnance);
    }
    flier_event(flier, shot);
}

// The first vehicle that comes within `margin_m` of it during this tick, or NONE.
static int find_victim(const Race *race, const Ordnance *it, float margin_m, bool spares_owner) {
    for (int i = 0; i < race->world->vtv_count; i++) {
        const Attitude *other = &race->world->vtvs[i].attitude;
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
static bool step_pack(RaceStep *step, const Ordnance *pack) {
    float age_s = (float)pack->age_ticks * TICK_S;
    const VtvTuning *tuning = &step->race.defs->tuning;
    int victim =
        find_victim(&step->race, pack, tuning->arms[GEAR_DEMO].range_m, age_s < PACK_ARMS_S);
    if (victim != NONE)
        strike(step, pack->owner, victim, GEAR_DEMO, pack->position, pack->position);
    return victim == NONE && age_s < PACK_LASTS_S;
}

static bool step_shell(RaceStep *step, Ordnance *shell) {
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

void ordnance_step(RaceStep *step) {
    VtvWorld *world = step->world;
    int kept = 0;
    for (int i = 0; i < world->ordnance_count; i++) {
        Ordnance it = world->ordnance[i];
        it.age_ticks++;
        if (it.kind == GEAR_DEMO ? step_pack(step, &it) : step_shell(step, &it))
            world->ordnance[kept++] = it;
    }
    world->ordnance_count = kept;
}
