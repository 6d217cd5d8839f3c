#include "game/bots.h"

// Each vehicle in turn, from one that is three further on for each seed.
static Join choose_join(const World *world, const Defs *defs, int number) {
    uint32_t turn = 3 * (world->sim.seed - 1) + (uint32_t)number + 1;
    return (Join){.vehicle = (int)(turn % (uint32_t)defs->vehicle_count),
                  .team = pilots_smaller_team(&world->sim)};
}

static void start(Bot *bot, int skill, uint32_t seed, int pilot) {
    mech_bot_start(&bot->mech, skill, seed, pilot);
}

static void think(Bot *bot, const BotContext *context, int pilot, PilotInput *out) {
    Battle battle = world_battle(context->world, context->defs);
    if (!context->nav->side)
        nav_build(context->nav, battle.map, &battle.sim->breakage, context->arena);
    else if (context->nav->fallen.crushed_count != battle.sim->breakage.crushed_count ||
             battle.sim->tick == 0)
        nav_follow_breakage(context->nav, battle.map, &battle.sim->breakage);
    mech_bot_think(&bot->mech, &battle, pilot, context->nav, out);
}

static int target(const Bot *bot) {
    return bot->mech.enemy;
}

static void ignore_heat(Bot *bot) {
    bot->mech.ignores_heat = true;
}

const GameBots MECH_GAME_BOTS = {
    .fields = &MECH_BOT_FIELDS,
    .mode_for_skill = {[1] = MECH_MODE_ADVANCED, MECH_MODE_ADVANCED, MECH_MODE_ADVANCED},
    .has_temperaments = true,
    .wait_for_beginners = true,
    .choose_join = choose_join,
    .start = start,
    .think = think,
    .target = target,
    .ignore_heat = ignore_heat,
};
