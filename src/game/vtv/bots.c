#include "game/bots.h"

#include "vtv/bots/choice.h"
#include "vtv/football.h"

static Join choose_join(const World *world, const Defs *defs, int number MAYBE_UNUSED) {
    Race race = world_race(world, defs);
    Join join = football_fill_in(&race, (Join){0});
    join.vehicle = vtv_bot_choose_vehicle(&race, (Role)join.role);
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
    .mode_for_skill = {[1] = VTV_MODE_STANDARD, [2] = VTV_MODE_VETERAN, [3] = VTV_MODE_MASTER},
    .flies_any_mode = true,
    .choose_join = choose_join,
    .start = start,
    .think = think,
    .target = target,
};
