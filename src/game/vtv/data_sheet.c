#include "game/data_sheet.h"

#define ACCELERATION " m/s\xC2\xB2"

// Every VTV has the rest.
static bool is_worth_listing(const VtvSubsystemDef *gear) {
    return gear->kind < GEAR_LIFT_CUT || gear->kind == GEAR_EJECT;
}

DataSheet vtv_data_sheet(const Defs *defs, int vehicle) {
    const VtvDef *def = &defs->vtv.vtvs[vehicle];
    DataSheet sheet = {
        .figures = {{.title = "Top speed", .unit = " km/h", .value = def->top_m_s * 3.6f},
                    {.title = "Thrust", .unit = ACCELERATION, .value = def->thrust_m_s2},
                    {.title = "Grip", .unit = ACCELERATION, .value = def->grip_m_s2},
                    {.title = "Armour", .unit = "", .value = def->armor},
                    {.title = "Mass", .unit = " kg", .value = 1000 * def->tons},
                    {.title = "Turn rate", .unit = "\xC2\xB0/s", .value = def->turn_deg_s[1]},
                    {.title = "Ceiling", .unit = " m", .value = def->ceiling_m}},
        .figure_count = SHEET_FIGURES};
    FOR_EACH(const VtvSubsystemDef, gear, def->gear, def->gear_count)
        if (is_worth_listing(gear))
            sheet.equipment[sheet.equipment_count++] = gear->label;
    return sheet;
}
