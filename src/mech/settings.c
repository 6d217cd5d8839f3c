#include "mech/settings.h"

#include <assert.h>
#include <string.h>

#include "mech/messages.h"

static_assert((int)PANEL_VALVES == LOOP_COUNT && (int)PANEL_VALVE_STEPS == VALVE_MOST &&
                  (int)PANEL_GENERATORS == GENERATOR_COUNT &&
                  (int)PANEL_WEAPONS == MECH_MAX_WEAPONS,
              "PanelSettings must fit a mech");

int mech_route_subsystem(const MechDef *def, int route) {
    if (route < PANEL_WEAPONS)
        return route < def->weapon_count ? def->weapons[route] : NONE;
    int subsystem = route == PANEL_WEAPONS ? def->sensors : def->myomers;
    return def->subsystems[subsystem].generator == NONE ? NONE : subsystem;
}

int mech_subsystem_route(const MechDef *def, int subsystem) {
    for (int route = 0; subsystem != NONE && route < PANEL_ROUTES; route++)
        if (mech_route_subsystem(def, route) == subsystem)
            return route;
    return NONE;
}

uint32_t mech_group_bit(const MechDef *def, const Mapping *mapping) {
    int weapon =
        mapping->edit_bit == NONE ? NONE : mech_subsystem_route(def, mapping_weapon(def, mapping));
    for (int group = 0; weapon != NONE && group < GROUP_COUNT; group++)
        if (GROUP_BUTTONS[group] == mapping->source)
            return panel_group_bit(weapon, group);
    return 0;
}

void mech_settings_apply(const MechUnit *unit) {
    const PanelSettings *settings = mech_settings(unit);
    MechSubsystem *systems = unit->mech->subsystems;
    if (unit->pilot->experience == ROOKIE)
        return;
    for (int i = 0; i < LOOP_COUNT; i++)
        if (settings->valves[i])
            systems[unit->def->condensers[i]].valve = settings->valves[i];
    for (int route = 0; route < PANEL_ROUTES; route++) {
        int subsystem = mech_route_subsystem(unit->def, route);
        if (subsystem == NONE)
            continue;
        systems[subsystem].is_auto = (settings->autos >> route & 1) != 0;
        if (settings->generators[route])
            systems[subsystem].generator = settings->generators[route] - 1;
    }
}

void mech_settings_apply_groups(const MechUnit *unit) {
    const MappingStream *stream = battle_stream(&unit->step->battle, unit->index);
    ControlState *controls = &unit->pilot->controls;
    memset(controls->edits, 0, sizeof controls->edits);
    FOR_EACH(const Mapping, mapping, stream->mappings, stream->mapping_count)
        if (mech_settings(unit)->regrouped & mech_group_bit(unit->def, mapping))
            mapper_toggle(controls, mapping);
}
