// mech/panel.h: joins a mech to its control mapper: targets at load, records and lamps in flight.
#pragma once

#include "mech/messages.h"

bool panel_load_stream(Content *content, MechDef *def, StreamKind kind, const char *name,
                       Error *error);

// Sets up a new pilot's cockpit and mode mask.
void panel_start(const Unit *unit, ControlMode mode);

// Runs a tick's input through the mapper and acts on the records. The dead can press buttons too.
void panel_step(const Unit *unit, const PilotInput *input);

void panel_lamps(const Battle *battle, int pilot, uint8_t lamps[BUTTON_COUNT]);

// A bit for each subsystem that a button fires. While configuring, it shows the edits so far.
uint32_t panel_weapons_on(const Battle *battle, int pilot, int button);
