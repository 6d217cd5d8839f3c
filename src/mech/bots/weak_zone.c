// Where on the enemy a bot aims.
#include "mech/bots/thought.h"
#include "mech/trace.h"

// The damage that would kill a mech by this zone and those behind it; 0 if none would.
static float armor_to_kill(const Mech *mech, const MechDef *def, int zone) {
    float armor = 0;
    for (; zone != NONE; zone = def->zones[zone].inner) {
        armor += (1 - mech->zones[zone].level) * def->zones[zone].armor;
        if (def->zones[zone].holds & def->vitals)
            return armor;
    }
    return 0;
}

// Roughly: it takes a zone to be as wide from any side as it is from the front.
static float chance_to_hit(const ZoneDef *zone, float error_m) {
    return real_min(zone->half_size.x / error_m, 1) * real_min(2 * zone->half_size.z / error_m, 1);
}

int mech_bot_find_weak_zone(const MechThought *thought, float error_m) {
    int enemy = thought->bot->enemy;
    if (thought->mech->target != enemy) // Only the target screen shows armour.
        return NONE;
    const Mech *mech = &thought->battle->world->mechs[enemy];
    const MechDef *def = battle_def(thought->battle, enemy);
    if (mech_def_is_machine(def))
        return NONE;
    int best = NONE;
    float best_merit = 0;
    for (int i = 0; i < MECH_ZONES; i++) {
        if (!(def->zones[i].holds & def->vitals))
            continue;
        Vec3 way = vec3_sub(trace_zone_center(&mech->stance, def, i), thought->sight.from);
        int struck =
            trace_first_zone(&mech->stance, def, (Ray){thought->sight.from, vec3_unit(way)});
        float armor = armor_to_kill(mech, def, struck);
        float merit = armor > 0 ? chance_to_hit(&def->zones[i], error_m) / armor : 0;
        if (merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return best;
}
