// vtv/messages.h: the messages that a VTV accepts: control modes, presets, and editing them in
// flight.
#pragma once

#include "vtv/step.h"

enum { RESET_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    const char *name;
    // For a press. `gear` is NONE for the vehicle itself.
    void (*handle)(const VtvUnit *unit, int gear, ControlRecord record);
    bool is_for_gear;
    int least_argument, largest_argument;
    uint32_t sets_modes;
} VtvMessage;

extern const VtvMessage VTV_MESSAGES[];
extern const int VTV_MESSAGE_COUNT;
enum { VTV_MESSAGE_FIRE = 0 };

// Sets up a new pilot's cockpit and mode mask.
void vtv_cockpit_start(const VtvUnit *unit, VtvMode mode);

// Restores the preset whose lit button has been held for long enough.
void vtv_presets_step(const VtvUnit *unit);

// A bit for each system on a stick button in the selected preset, with the pilot's edits.
uint32_t vtv_preset_cell(const Race *race, int pilot, int group);

static inline bool vtv_is_configuring(const Pilot *pilot) {
    return !(pilot->controls.mode_mask & VTV_MASK_FLYING);
}
