#include "game/bots.h"

#include "vtv/spawn.h"

// A vehicle's merit is in points. A ton is worth one to a crusher or a blocker.
#define LUCK_POINTS 10.0f
#define GROUNDED_POINTS 1000.0f // Off one that cannot fly the course: more than all the rest.
#define RUNNER_M_S_PER_POINT 4.0f
#define RUNNER_ARMOR_PER_POINT 20.0f

enum { FIRST_RANDOM_STREAM = 3 * MAX_PILOTS }; // Pilots, bots and duels have those before.

// Any that can fly the course; but in football a runner is quick, and the others are heavy.
static Join choose_join(const World *world, const Defs *defs, int number MAYBE_UNUSED) {
    Race race = world_race(world, defs);
    Join join = vtv_spawn_fill_in(&race, (Join){0});
    Random random =
        random_stream(race.sim->seed, (uint32_t)(FIRST_RANDOM_STREAM + race.sim->pilot_count));
    float best = -INFINITY;
    for (int i = 0; i < race.defs->count; i++) {
        const VtvDef *def = &race.defs->vtvs[i];
        float merit = random_real(&random, 0, LUCK_POINTS) -
                      (vtv_can_fly(def, race.course) ? 0 : GROUNDED_POINTS);
        if (join.role == ROLE_RUNNER)
            merit += def->top_m_s / RUNNER_M_S_PER_POINT + def->armor / RUNNER_ARMOR_PER_POINT;
        else if (join.role != ROLE_NONE)
            merit += def->tons;
        if (merit > best) {
            best = merit;
            join.vehicle = i;
        }
    }
    return join;
}

static void start(Bot *bot, int skill, uint32_t seed, int pilot) {
    vtv_bot_start(&bot->vtv, skill, seed, pilot);
}

static void think(Bot *bot, const BotContext *context, int pilot, PilotInput *out) {
    Race race = world_race(context->world, context->defs);
    vtv_bot_think(&bot->vtv, &race, pilot, out);
}

static int target(const Bot *bot) {
    return bot->vtv.quarry;
}

const GameBots VTV_GAME_BOTS = {
    .fields = &VTV_BOT_FIELDS,
    .mode = NONE, // It switches to the basic mode by itself.
    .choose_join = choose_join,
    .start = start,
    .think = think,
    .target = target,
};
