// mech/panel.h: joins a mech to its control mapper: targets at load, records and lamps in flight.
#pragma once

#include "mech/messages.h"

bool mech_panel_load_stream(Content *content, MechDef *def, StreamKind kind, const char *name,
                            Error *error);

// Sets up a new pilot's cockpit and mode mask.
void mech_cockpit_start(const MechUnit *unit, const Join *join);

// Runs a tick's input through the mapper and acts on the records. The dead can press buttons too.
void mech_panel_step(const MechUnit *unit, const PilotInput *input);

// For a change of vehicle. The first releases every button and shows the first pages. The second
// presses again those on the stick and the throttle that were held before.
void mech_panel_let_go(const MechUnit *unit);
void mech_panel_take_hold(const MechUnit *unit, const ControlState *before);

void mech_panel_lamps(const Battle *battle, int pilot, uint8_t lamps[BUTTON_COUNT]);

// A bit for each subsystem that a button fires. While configuring, it shows the edits so far.
SystemSet mech_panel_fired_by(const Battle *battle, int pilot, int button);

// Whether it has live mappings, and all go to destroyed subsystems, or are not for this pilot.
bool mech_panel_is_dark(const Battle *battle, int pilot, int button);

// The first button that sends a message or writes an attribute, on any page; or NULL.
const Mapping *mech_panel_find_button(const MechDef *def, const MappingStream *stream,
                                      const char *name, int subsystem, int argument);
