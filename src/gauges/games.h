// gauges/games.h: what the gauges and the HUD do differently in each game.
//
// gauges/mech and gauges/vtv each fill in one table, and nothing else here asks which game it is.
#pragma once

#include "gauges/gauge.h"
#include "gauges/hud.h"

typedef struct {
    const GaugeType *types; // Besides those that suit any vehicle.
    int type_count;

    // These two may be NULL.
    const struct Chart *(*make_chart)(const Catalog *catalog, Arena *arena);
    bool (*is_destroyed)(const View *view, int subsystem);

    void (*draw_hud)(const Hud *hud); // For a living pilot.
    void (*draw_banner)(const Hud *hud);
    bool (*draw_trial)(const Hud *hud); // In place of the clock and the score, if so. May be NULL.
    const char *lone_death;             // Follows the callsign of a pilot whom no one killed.
} GameGauges;

extern const GameGauges MECH_GAUGES, VTV_GAUGES;

static inline const GameGauges *game_gauges(const Catalog *catalog) {
    static const GameGauges *const GAMES[GAME_COUNT] = {
        [GAME_MECH] = &MECH_GAUGES, [GAME_VTV] = &VTV_GAUGES};
    return GAMES[catalog->setting.game];
}
