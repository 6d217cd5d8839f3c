#include "mech/damage.h"

#include "mech/death.h"
#include "mech/gyro.h"
#include "mech/posture.h"
#include "mech/rules/rules.h"

enum { EXPLOSION_GAP_TICKS = 6 };
#define PUSH_M_S 0.07f // On the gyro, for each point of damage.
#define AMMO_WARNING_K 120.0f
#define RAM_STAGGER 4.0f
#define WORST_VITAL 0.95f // Only the loss of its zone finishes a vital subsystem.
#define LEG_SHARE 0.5f
#define SCATTER_DEG 60.0f

void mech_damage_queue(MechStep *step, Hit hit) {
    if (step->hit_count < MAX_HITS) // There is room for every shot; only a blast can be lost.
        step->hits[step->hit_count++] = hit;
}

void mech_damage_from_inside(const MechUnit *unit, int zone, float amount, Harm cause) {
    Vec3 point = mech_pose_chest(&unit->mech->stance, unit->def->body);
    mech_damage_queue(unit->step, (Hit){.victim = unit->index,
                                        .attacker = NONE,
                                        .weapon = NONE,
                                        .zone = zone,
                                        .pieces = 1,
                                        .amount = amount,
                                        .from = point,
                                        .point = point,
                                        .cause = cause});
}

void mech_damage_age_attack(const MechUnit *unit) {
    Attack *attack = &unit->mech->attack;
    if (attack->pilot != NONE &&
        (float)++attack->age_ticks * TICK_S > unit->step->battle.defs->tuning.credit_s)
        attack->pilot = NONE;
}

// The cylinder table: near the height of the hit, on the side that it came from.
static int unaimed_zone(const MechUnit *victim, const Hit *hit) {
    const MechPose *stance = &victim->mech->stance;
    Random *random = &victim->pilot->random;
    float height = real_fraction(hit->point.z - stance->position.z, 0,
                                 mech_pose_height_m(stance, victim->def->body));
    int row = real_floor(height * MECH_LAYERS + random_real(random, -2.15f, 1.5f));
    const LayerDef *layer = &victim->def->layers[int_clamp(row, 0, MECH_LAYERS - 1)];

    float bearing_deg = vec3_heading(vec3_sub(hit->from, stance->position)) - stance->heading_deg +
                        random_real(random, -SCATTER_DEG, SCATTER_DEG);
    if (victim->def->zones[layer->zones[0]].is_torso)
        bearing_deg -= stance->twist_deg;
    return layer
        ->zones[real_round(real_cycle(bearing_deg / 360) * (float)layer->count) % layer->count];
}

static void harm_subsystem(const MechUnit *victim, int index, float level) {
    MechSubsystem *system = &victim->mech->subsystems[index];
    if (system->level < 1 && level >= 1)
        mech_step_event(victim->step,
                        (Event){.kind = EVENT_SYSTEM_LOST, .pilot = victim->index, .part = index});
    system->level = real_clamp(level, system->level, 1);
}

// Its critical subsystems take all that they have left. The top of a leg takes the mech down.
static void destroy_zone(const MechUnit *victim, int index) {
    const ZoneDef *zone = &victim->def->zones[index];
    const MechPose *stance = &victim->mech->stance;
    for (int i = 0; i < victim->def->subsystem_count; i++)
        if (zone->holds >> i & 1)
            harm_subsystem(victim, i, 1);
    mech_step_event(victim->step, (Event){.kind = EVENT_ZONE_LOST,
                                          .pilot = victim->index,
                                          .part = index,
                                          .to = mech_pose_torso_point(stance, zone->center)});
    if (zone->is_leg && (zone->inner == NONE || !victim->def->zones[zone->inner].is_leg))
        posture_knock_down(victim,
                           vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh));
}

// `rise` is what a hit did to the level of a zone that still stands.
static void roll_for_critical(const MechUnit *victim, int index, float rise) {
    const MechTuning *tuning = &victim->step->battle.defs->tuning;
    int held[MECH_MAX_SUBSYSTEMS];
    int count = 0;
    for (int i = 0; i < victim->def->subsystem_count; i++)
        if (victim->def->zones[index].holds >> i & 1)
            held[count++] = i;
    rise = real_min(rise, victim->mech->zones[index].level - tuning->critical_from);
    if (count == 0 || rise <= 0 ||
        random_real(&victim->pilot->random, 0, 1) >= tuning->critical_chance)
        return;
    int struck = held[random_below(&victim->pilot->random, count)];
    float level = victim->mech->subsystems[struck].level +
                  real_min(rise * tuning->critical_share, tuning->critical_most);
    harm_subsystem(victim, struck,
                   victim->def->subsystems[struck].is_vital ? real_min(level, WORST_VITAL) : level);
}

// What a zone cannot absorb goes on to the one inside it.
static void damage_zone(const MechUnit *victim, int index, float amount) {
    for (; index != NONE && amount > 0; index = victim->def->zones[index].inner) {
        const ZoneDef *zone = &victim->def->zones[index];
        float *level = &victim->mech->zones[index].level;
        if (*level >= 1)
            continue;
        float points = zone->is_leg ? zone->armor / LEG_SHARE : zone->armor;
        *level += amount / points;
        if (*level < 1 - 1e-6f) {
            roll_for_critical(victim, index, amount / points);
            return;
        }
        amount = (*level - 1) * points;
        *level = 1;
        destroy_zone(victim, index);
    }
}

// The lost zone that held something vital, or NONE if it lives.
static int find_fatal_zone(const MechUnit *unit) {
    for (int i = 0; i < MECH_ZONES; i++)
        if (unit->mech->zones[i].level >= 1 && unit->def->zones[i].holds & unit->def->vitals)
            return i;
    return NONE;
}

static bool has_lost_a_vital(const MechUnit *unit) {
    for (int i = 0; i < unit->def->subsystem_count; i++)
        if (unit->def->vitals >> i & 1 && unit->mech->subsystems[i].level >= 1)
            return true;
    return false;
}

static void shake(const MechUnit *victim, const Hit *hit) {
    bool is_inside =
        hit->cause == HARM_UNKNOWN || hit->cause == HARM_COOK_OFF || hit->cause == HARM_OVERLOAD;
    Vec3 direction = is_inside ? (Vec3){0, 0, 1} : vec3_unit(vec3_sub(hit->point, hit->from));
    gyro_push(victim->mech, vec3_scale(direction, hit->amount * PUSH_M_S));
    if (!is_inside)
        posture_stagger(victim, hit->amount * (hit->cause == HARM_RAMMED ? RAM_STAGGER : 1),
                        direction);
}

static void land(const MechUnit *victim, const Hit *hit) {
    MechStep *step = victim->step;
    int zone = hit->zone;
    for (int i = 0; i < hit->pieces; i++) {
        if (hit->zone == NONE)
            zone = unaimed_zone(victim, hit);
        damage_zone(victim, zone, hit->amount / (float)hit->pieces);
    }
    posture_favour_bad_leg(victim);
    shake(victim, hit);
    if (hit->attacker != NONE && pilots_are_enemies(step->sim, hit->attacker, victim->index))
        victim->mech->attack = (Attack){.pilot = hit->attacker, .from = hit->from};
    Scoring scoring = rules_scoring(&step->battle);
    score_damage(step->sim, &scoring, hit->attacker, victim->index, hit->amount);
    mech_step_event(step, (Event){.kind = EVENT_DAMAGE,
                                  .pilot = victim->index,
                                  .other = hit->attacker,
                                  .weapon = hit->weapon,
                                  .part = zone,
                                  .amount = hit->amount,
                                  .from = hit->from,
                                  .to = hit->point});
}

// If it has lost something vital. The kill goes to the attacker, or else to the last who was one.
static bool doom(const MechUnit *victim, Harm cause, int attacker, int weapon) {
    if (!has_lost_a_vital(victim))
        return false;
    victim->mech->death =
        (Death){.cause = (int32_t)cause,
                .killer = attacker != NONE ? attacker : victim->mech->attack.pilot,
                .weapon = weapon,
                .zone = find_fatal_zone(victim)};
    return true;
}

void mech_damage_harm_zone(const MechUnit *unit, int zone, float level) {
    float *own = &unit->mech->zones[zone].level;
    if (*own < 1 && level >= 1)
        destroy_zone(unit, zone);
    *own = real_max(*own, level);
    posture_favour_bad_leg(unit);
    if (doom(unit, HARM_UNKNOWN, NONE, NONE))
        mech_death_kill(unit);
}

void mech_damage_harm_subsystem(const MechUnit *unit, int subsystem, float level) {
    harm_subsystem(unit, subsystem, level);
    if (doom(unit, HARM_UNKNOWN, NONE, NONE))
        mech_death_kill(unit);
}

// All of a batch lands before anyone dies of it. The kill goes to the hit that was enough.
static void land_batch(MechStep *step) {
    int explosions[MAX_PILOTS] = {0};
    bool is_doomed[MAX_PILOTS] = {0};
    for (int i = 0; i < step->hit_count; i++) {
        const Hit *hit = &step->hits[i];
        MechUnit victim = mech_unit_at(step, hit->victim);
        if (hit->weapon != NONE)
            mech_step_event(step,
                            (Event){.kind = EVENT_IMPACT,
                                    .pilot = hit->attacker,
                                    .other = hit->victim,
                                    .delay_ticks = EXPLOSION_GAP_TICKS * explosions[hit->victim]++,
                                    .weapon = hit->weapon,
                                    .from = hit->from,
                                    .to = hit->point});
        if (!victim.pilot->is_alive || victim.mech->protected_ticks > 0 || step->is_predicted)
            continue;
        land(&victim, hit);
        if (!is_doomed[hit->victim])
            is_doomed[hit->victim] = doom(&victim, hit->cause, hit->attacker, hit->weapon);
    }
    step->hit_count = 0;
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit victim = mech_unit_at(step, i);
        if (is_doomed[i])
            mech_death_kill(&victim);
    }
}

void mech_damage_land_hits(MechStep *step) {
    while (step->hit_count > 0) // The blasts of the dead make another batch.
        land_batch(step);
}

void mech_damage_cook_off(const MechUnit *unit) {
    const MechDefs *defs = unit->step->battle.defs;
    for (int i = 0; i < unit->def->weapon_count; i++) {
        int index = unit->def->weapons[i];
        const MechSubsystemDef *part = &unit->def->subsystems[index];
        MechSubsystem *launcher = &unit->mech->subsystems[index];
        if (part->bin == NONE || launcher->ammo == 0 ||
            unit->mech->subsystems[part->bin].temperature_k < defs->tuning.cook_off_k)
            continue;
        float amount = real_min((float)launcher->ammo * defs->weapons[part->weapon].damage,
                                defs->tuning.cook_off_damage);
        Vec3 point = mech_pose_torso_point(&unit->mech->stance, part->muzzle);
        launcher->ammo = 0;
        launcher->level = unit->mech->subsystems[part->bin].level = 1;
        mech_damage_from_inside(unit, mech_zone_holding(unit->def, system_bit(index)), amount,
                                HARM_COOK_OFF);
        mech_step_event(
            unit->step,
            (Event){.kind = EVENT_COOK_OFF, .pilot = unit->index, .part = index, .to = point});
    }
}

bool mech_damage_is_ammo_hot(const Battle *battle, int pilot, int subsystem) {
    const MechSubsystem *systems = battle->world->mechs[pilot].subsystems;
    int bin = battle_def(battle, pilot)->subsystems[subsystem].bin;
    return bin != NONE && systems[subsystem].ammo > 0 &&
           systems[bin].temperature_k > battle->defs->tuning.cook_off_k - AMMO_WARNING_K;
}

bool mech_damage_prop(MechStep *step, int attacker, int prop, float amount) {
    const Map *map = step->battle.map;
    float armor = map_prop_armor(map, prop);
    if (armor == 0 || amount <= 0 || !breakage_add(&step->sim->breakage, prop, amount / armor))
        return false;
    mech_step_event(step, (Event){.kind = EVENT_CRUSH,
                                  .pilot = attacker,
                                  .part = prop,
                                  .amount = armor,
                                  .to = map->props[prop].position});
    return true;
}

float mech_damage_peril(const Mech *mech, const MechDef *def) {
    float worst = 0;
    for (int i = 0; i < def->zone_count; i++)
        if (def->zones[i].holds & def->vitals)
            worst = real_max(worst, mech->zones[i].level);
    return worst;
}
