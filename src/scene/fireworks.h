// scene/fireworks.h: which effects a battle is showing: shots, hits, deaths, smoke and dust.
#pragma once

#include "game/moment.h"
#include "scene/particles.h"

typedef enum {
    STOCK_DEATH,
    STOCK_ZONE_LOST,
    STOCK_LANDING,
    STOCK_FOOTFALL,
    STOCK_WRECK,
    STOCK_DAMAGE,
    STOCK_JETS,
    STOCK_RAM,
    STOCK_CRUSH,
    STOCK_EJECT,
    STOCK_COUNT,
} StockEffect;

typedef struct {
    Effect *weapons; // By weapon.
    Effect stock[STOCK_COUNT];
} Fireworks;

bool fireworks_load(Content *content, const MechDefs *defs, Fireworks *out, Error *error);

// From inside a mech, `is_inside` leaves out its own smoke.
void fireworks_show(const Fireworks *fireworks, const Moment *moment, bool is_inside,
                    Particles *particles);
