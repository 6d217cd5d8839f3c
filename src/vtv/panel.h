// vtv/panel.h: joins a VTV to its control mapper: targets at load, records and lamps in flight.
#pragma once

#include "vtv/messages.h"

// The stream that the vehicle's record names.
bool vtv_panel_load_stream(Content *content, VtvDef *def, StreamKind kind, Error *error);

// Runs a tick's input through the mapper and acts on the records. The dead can press buttons too.
void vtv_panel_step(const VtvUnit *unit, const PilotInput *input);

void vtv_panel_lamps(const Race *race, int pilot, uint8_t lamps[BUTTON_COUNT]);

// A bit for each system that a button works. While configuring, it shows the edits so far.
uint32_t vtv_panel_fired_by(const Race *race, int pilot, int button);

// A button that works this system now and no other, or NONE.
int vtv_panel_find_button(const Race *race, int pilot, int gear);
