#include "vtv/bots/choice.h"

enum { FIRST_RANDOM_STREAM = 3 * MAX_PILOTS }; // Pilots, bots and duels have those before.

// A vehicle's merit is in points.
#define LUCK_POINTS 10.0f
#define GROUNDED_POINTS 1000.0f // Off one that cannot fly the course: more than all the rest.
#define UNARMED_POINTS 100.0f   // Off one that cannot shoot, for a crusher or a blocker.

static int count_gear(const VtvDef *def, GearKind kind) {
    int count = 0;
    FOR_EACH(const VtvSubsystemDef, gear, def->gear, def->gear_count)
        count += gear->kind == kind;
    return count;
}

static int count_rounds(const VtvDef *def) {
    int rounds = 0;
    FOR_EACH(const VtvSubsystemDef, gear, def->gear, def->gear_count)
        rounds += gear->kind == GEAR_GUN ? gear->ammo : 0;
    return rounds;
}

// A runner must be quick and survive, a crusher must win a bump or keep up its fire, and a blocker
// must keep up and shoot.
static float merit_for(const VtvDef *def, Role role) {
    int guns = count_gear(def, GEAR_LASER) + count_gear(def, GEAR_GUN);
    float armed = guns == 0 ? -UNARMED_POINTS : 0;
    float pace = def->top_m_s / 2 - 4 * real_max(def->tons - 6, 0);
    if (role == ROLE_RUNNER)
        return pace + real_min(def->armor, 180) / 8 + 3 * (float)count_gear(def, GEAR_BOOSTER);
    if (role == ROLE_CRUSHER)
        return armed + 1.5f * def->tons + 5 * (float)guns + (float)count_rounds(def) / 15;
    return role == ROLE_BLOCKER ? armed + pace + 5 * (float)guns : 0;
}

int vtv_bot_choose_vehicle(const Race *race, Role role) {
    Random random =
        random_stream(race->sim->seed, (uint32_t)(FIRST_RANDOM_STREAM + race->sim->pilot_count));
    float best = -INFINITY;
    int chosen = 0;
    for (int i = 0; i < race->defs->count; i++) {
        const VtvDef *def = &race->defs->vtvs[i];
        float merit = random_real(&random, 0, LUCK_POINTS) + merit_for(def, role) -
                      (vtv_can_fly(def, race->course) ? 0 : GROUNDED_POINTS);
        chosen = merit > best ? i : chosen;
        best = real_max(best, merit);
    }
    return chosen;
}
