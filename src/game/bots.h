// game/bots.h: one game's bots, as a mission runs them. `Game.bots` points to it.
//
// A bot is outside the world. It reads the world, and makes a PilotInput as a person would.
#pragma once

#include <assert.h>

#include "game/world.h"
#include "mech/bots/bot.h"
#include "vtv/bots/bot.h"

// One bot's memory, in the form of the mission's game. A zeroed one is no bot.
typedef union {
    int32_t skill; // From 1. Each game's struct begins with it.
    MechBot mech;
    VtvBot vtv;
} Bot;

static_assert(offsetof(MechBot, skill) == 0 && offsetof(VtvBot, skill) == 0, "see Bot.skill");

// What all of a mission's bots think with.
typedef struct {
    const World *world;
    const Defs *defs;
    Nav *nav;     // Zeroed until a bot that needs it builds it,
    Arena *arena; // in this.
} BotContext;

typedef struct {
    const FieldTable *fields;           // Of its form of Bot, for snapshots.
    int mode_for_skill[BOT_SKILLS + 1]; // The control mode that a bot of each skill likes.
    bool flies_any_mode;                // Otherwise it must have that one.
    bool has_temperaments;
    bool wait_for_beginners; // They stand still at first, until a new player has used a control.

    // The vehicle, team and role of the next bot, which is the `number`th added, from 0.
    Join (*choose_join)(const World *world, const Defs *defs, int number);

    // A skill of 0 makes it no bot.
    void (*start)(Bot *bot, int skill, uint32_t seed, int pilot);

    // Call it once a tick. It replaces all of `out`.
    void (*think)(Bot *bot, const BotContext *context, int pilot, PilotInput *out);

    // The pilot whom it is after, or NONE.
    int (*target)(const Bot *bot);

    // Optional, for a game with heat. The bot fires at any cost, and leaves the panel alone.
    void (*ignore_heat)(Bot *bot);
} GameBots;

extern const GameBots MECH_GAME_BOTS, VTV_GAME_BOTS;
