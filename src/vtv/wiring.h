// vtv/wiring.h: joins a VTV to its control mapper: targets at load, records and lamps in flight.
#pragma once

#include "vtv/helm.h"

// The stream that the vehicle's record names.
bool wiring_load(Content *content, VtvDef *def, StreamKind kind, Error *error);

// Runs a tick's input through the mapper and acts on the records. The dead can press buttons too.
void wiring_step(const Flier *flier, const PilotInput *input);

void wiring_lamps(const Race *race, int pilot, uint8_t lamps[BUTTON_COUNT]);

// A bit for each system that a button works. While configuring, it shows the edits so far.
uint32_t wiring_gear_on(const Race *race, int pilot, int button);

// A button that works this system now and no other, or NONE.
int wiring_find_button(const Race *race, int pilot, int gear);
