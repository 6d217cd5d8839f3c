// reports/roster.h: `podbay roster`: every VTV's data, systems and presets, as JSON or as a web
// page.
#pragma once

#include "base/bytes.h"
#include "game/world.h"

// Loads the vehicles that the roster tells of.
bool roster_load(Content *content, Defs *out, Error *error);

const char *roster_json(const Defs *defs, Arena *arena);

typedef struct {
    const char *key, *words, *unit;
    int value;
} RosterFact;

enum { ROSTER_FACTS = 8 };

void roster_facts(const VtvDef *def, RosterFact out[ROSTER_FACTS]);

// One self-contained file. It loads the models, for the pictures.
bool roster_write_page(Content *content, const Defs *defs, Writer *page, Error *error);
