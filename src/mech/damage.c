#include "mech/damage.h"

enum { EXPLOSION_GAP_TICKS = 6, BLAST_PIECES = 4 };
#define LEG_SHARE 0.5f
#define SCATTER_DEG 60.0f

void damage_queue(Step *step, Hit hit) {
    if (step->hit_count < MAX_HITS) // There is room for every shot; only a blast can be lost.
        step->hits[step->hit_count++] = hit;
}

// The cylinder table: near the height of the hit, on the side that it came from.
static int unaimed_zone(const Unit *victim, const Hit *hit) {
    const Stance *stance = &victim->mech->stance;
    Random *random = &victim->pilot->random;
    float height = real_fraction(hit->point.z - stance->position.z, 0, victim->def->body.height_m);
    int row = real_floor(height * MECH_LAYERS + random_real(random, -2.5f, 1.5f));
    const LayerDef *layer = &victim->def->layers[int_clamp(row, 0, MECH_LAYERS - 1)];

    float bearing_deg = vec3_heading(vec3_sub(hit->from, stance->position)) - stance->heading_deg +
                        random_real(random, -SCATTER_DEG, SCATTER_DEG);
    if (victim->def->zones[layer->zones[0]].is_torso)
        bearing_deg -= stance->twist_deg;
    return layer
        ->zones[real_round(real_cycle(bearing_deg / 360) * (float)layer->count) % layer->count];
}

static void destroy_zone(const Unit *victim, int index) {
    const ZoneDef *zone = &victim->def->zones[index];
    for (int i = 0; i < victim->def->subsystem_count; i++)
        if (zone->holds >> i & 1)
            victim->mech->subsystems[i].level = 1;
    step_event(victim->step,
               (Event){EVENT_ZONE_LOST, .pilot = victim->index, .part = index,
                       .to = stance_torso_point(&victim->mech->stance, zone->center)});
}

// What a zone cannot absorb goes on to the one inside it.
static void damage_zone(const Unit *victim, int index, float amount) {
    for (; index != NONE && amount > 0; index = victim->def->zones[index].inner) {
        const ZoneDef *zone = &victim->def->zones[index];
        float *level = &victim->mech->zones[index].level;
        if (*level >= 1)
            continue;
        float points = zone->is_leg ? zone->armor / LEG_SHARE : zone->armor;
        *level += amount / points;
        if (*level < 1 - 1e-6f)
            return;
        amount = (*level - 1) * points;
        *level = 1;
        destroy_zone(victim, index);
    }
}

static bool has_lost_a_vital(const Unit *unit) {
    for (int i = 0; i < unit->def->subsystem_count; i++)
        if (unit->def->subsystems[i].is_vital && unit->mech->subsystems[i].level >= 1)
            return true;
    return false;
}

static void blast(const Unit *victim, Vec3 center) {
    Step *step = victim->step;
    const MechTuning *tuning = &step->battle.defs->tuning;
    for (int i = 0; i < step->sim->pilot_count; i++) {
        Vec3 chest = stance_chest(&step->world->mechs[i].stance, battle_def(&step->battle, i));
        float distance_m = vec3_distance(chest, center);
        if (step->sim->pilots[i].is_alive && distance_m < tuning->blast_radius_m) {
            float amount = tuning->blast_damage * (1 - distance_m / tuning->blast_radius_m);
            damage_queue(step,
                         (Hit){i, victim->index, NONE, NONE, BLAST_PIECES, amount, center, chest});
        }
    }
}

static void leave_wreck(MechWorld *world, Wreck wreck) {
    if (world->wreck_count == MAX_WRECKS) { // The oldest makes way.
        for (int i = 1; i < MAX_WRECKS; i++)
            world->wrecks[i - 1] = world->wrecks[i];
        world->wreck_count--;
    }
    world->wrecks[world->wreck_count++] = wreck;
}

static void kill(const Unit *victim, int attacker) {
    Step *step = victim->step;
    const MechTuning *tuning = &step->battle.defs->tuning;
    Mech *mech = victim->mech;
    victim->pilot->is_alive = false;
    victim->pilot->respawn_ticks = real_round(tuning->respawn_s * TICKS_PER_SECOND);
    score_kill(step->sim, &tuning->scoring, attacker, victim->index);

    mech->stance.speed_kmh = mech->stance.step_lift = 0;
    mech->speed_demand_kmh = mech->turn_deg_s = 0;
    mech->gait = GAIT_STAND;
    mech->subsystems[victim->def->reservoir].is_active = false;
    mech->stance.position = terrain_drop(&step->battle.map->terrain, mech->stance.position);
    leave_wreck(step->world, (Wreck){victim->pilot->vehicle, 0, mech->stance});

    Vec3 chest = stance_chest(&mech->stance, victim->def);
    step_event(step, (Event){EVENT_KILL, .pilot = victim->index, .other = attacker, .to = chest});
    blast(victim, chest);
}

static void land(const Unit *victim, const Hit *hit) {
    Step *step = victim->step;
    int zone = hit->zone;
    for (int i = 0; i < hit->pieces; i++) {
        if (hit->zone == NONE)
            zone = unaimed_zone(victim, hit);
        damage_zone(victim, zone, hit->amount / (float)hit->pieces);
    }
    score_damage(step->sim, &step->battle.defs->tuning.scoring, hit->attacker, victim->index,
                 hit->amount);
    step_event(step, (Event){EVENT_DAMAGE, .pilot = victim->index, .other = hit->attacker,
                             .weapon = hit->weapon, .part = zone, .amount = hit->amount,
                             .from = hit->from, .to = hit->point});
}

// All of a batch lands before anyone dies of it. The kill goes to the hit that was enough.
static void land_batch(Step *step) {
    int explosions[MAX_PILOTS] = {0};
    bool is_doomed[MAX_PILOTS] = {0};
    int killers[MAX_PILOTS] = {0};
    for (int i = 0; i < step->hit_count; i++) {
        const Hit *hit = &step->hits[i];
        Unit victim = step_unit(step, hit->victim);
        if (hit->weapon != NONE)
            step_event(step, (Event){EVENT_IMPACT, .pilot = hit->attacker, .other = hit->victim,
                                     .delay_ticks = EXPLOSION_GAP_TICKS * explosions[hit->victim]++,
                                     .weapon = hit->weapon, .from = hit->from, .to = hit->point});
        if (!victim.pilot->is_alive || victim.mech->protected_ticks > 0)
            continue;
        land(&victim, hit);
        if (!is_doomed[hit->victim])
            killers[hit->victim] = hit->attacker;
        is_doomed[hit->victim] = has_lost_a_vital(&victim);
    }
    step->hit_count = 0;
    for (int i = 0; i < step->sim->pilot_count; i++) {
        Unit victim = step_unit(step, i);
        if (is_doomed[i])
            kill(&victim, killers[i]);
    }
}

void damage_land_hits(Step *step) {
    while (step->hit_count > 0) // The blasts of the dead make another batch.
        land_batch(step);
}

void wrecks_step(MechWorld *world) {
    int kept = 0;
    for (int i = 0; i < world->wreck_count; i++)
        if (++world->wrecks[i].age_ticks < WRECK_TICKS)
            world->wrecks[kept++] = world->wrecks[i];
    world->wreck_count = kept;
}

float damage_peril(const Mech *mech, const MechDef *def) {
    uint32_t vitals = 0;
    for (int i = 0; i < def->subsystem_count; i++)
        vitals |= (uint32_t)def->subsystems[i].is_vital << i;
    float worst = 0;
    for (int i = 0; i < MECH_ZONES; i++)
        if (def->zones[i].holds & vitals)
            worst = real_max(worst, mech->zones[i].level);
    return worst;
}
