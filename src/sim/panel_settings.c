#include "sim/panel_settings.h"

#include "sim/pilots.h"

static const Field SETTINGS[] = {
    {AS_INT(PanelSettings, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_INT(PanelSettings, valves, 0, PANEL_VALVE_STEPS)},
    {AS_INT(PanelSettings, generators, 0, PANEL_GENERATORS)},
    {AS_BITS(PanelSettings, autos)},
    {AS_BITS(PanelSettings, regrouped)},
};
static const FieldTable SETTINGS_FIELDS = FIELD_TABLE(PanelSettings, SETTINGS);

static const Field MEMORY[] = {
    {AS_INT(PanelMemory, count, 0, PANELS_KEPT)},
    {AS_LIST(PanelMemory, panels, SETTINGS_FIELDS)},
};
const FieldTable PANEL_MEMORY_FIELDS = FIELD_TABLE(PanelMemory, MEMORY);

PanelSettings *panel_memory_use(PanelMemory *memory, int vehicle) {
    int place = 0;
    while (place < memory->count && memory->panels[place].vehicle != vehicle)
        place++;
    PanelSettings used = {.vehicle = vehicle};
    if (place < memory->count)
        used = memory->panels[place];
    else if (memory->count < PANELS_KEPT)
        memory->count++;
    for (place = int_min(place, PANELS_KEPT - 1); place > 0; place--)
        memory->panels[place] = memory->panels[place - 1];
    memory->panels[0] = used;
    return &memory->panels[0];
}
