#include "game/data_sheet.h"

DataSheet mech_data_sheet(const Defs *defs, int vehicle) {
    const MechDef *def = &defs->mech.mechs[vehicle];
    float armor = 0;
    float damage_per_s = 0;
    for (int i = 0; i < MECH_ZONES; i++)
        armor += def->zones[i].armor;
    for (int i = 0; i < def->weapon_count; i++) {
        const WeaponDef *weapon = &defs->mech.weapons[def->subsystems[def->weapons[i]].weapon];
        damage_per_s += weapon->damage / weapon->recharge_s;
    }
    DataSheet sheet = {.figures = {{.title = "Mass", .unit = " t", .value = (float)def->tons},
                                   {.title = "Top speed", .unit = " km/h", .value = def->top_kmh},
                                   {.title = "Armour", .unit = "", .value = armor},
                                   {.title = "Firepower", .unit = "/s", .value = damage_per_s}}};
    for (int i = 0; i < def->weapon_count; i++)
        sheet.equipment[sheet.equipment_count++] = def->subsystems[def->weapons[i]].label;
    return sheet;
}
