// sim/panel_settings.h: what a pilot has set on a vehicle's panel, and takes from one life or
// mission to the next. A zeroed one leaves the vehicle as it was built.
#pragma once

#include "sim/fields.h"

enum {
    PANEL_VALVES = 6,
    PANEL_VALVE_STEPS = 4,
    PANEL_GENERATORS = 4,
    PANEL_WEAPONS = 8,
    PANEL_ROUTES = PANEL_WEAPONS + 2, // Then the sensors, and the myomers.
    PANELS_KEPT = 8,
};

typedef struct {
    int32_t vehicle;
    int32_t valves[PANEL_VALVES];     // From 1.
    int32_t generators[PANEL_ROUTES]; // From 1.
    uint32_t autos;                   // A bit for each route that may find its own generator.
    uint32_t regrouped; // By panel_group_bit: the weapon was put on that button, or taken off it.
} PanelSettings;

// For several vehicles, as a pilot may change between lives. The most recently used is first.
typedef struct {
    int32_t count;
    PanelSettings panels[PANELS_KEPT];
} PanelMemory;

extern const FieldTable PANEL_MEMORY_FIELDS;

// `weapon` counts a vehicle's weapons, and `group` is an index into GROUP_BUTTONS.
static inline uint32_t panel_group_bit(int weapon, int group) {
    return 1u << (weapon * GROUP_COUNT + group);
}

// Makes a vehicle's settings the first. If it has none, they start zeroed and the last are lost.
PanelSettings *panel_memory_use(PanelMemory *memory, int vehicle);
