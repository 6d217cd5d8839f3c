#include "game/data_sheet.h"

#include "base/str.h"

static SheetTable table_of(Names headings, int rows) {
    SheetTable table = {.rows = 1 + rows, .columns = headings.count};
    for (int i = 0; i < headings.count; i++)
        str_copy(table.cells[0][i], TABLE_CELL_SIZE, names_at(headings, i));
    return table;
}

static SheetTable list_weapons(const MechDefs *defs, const MechDef *def) {
    static const char *const HEADINGS[] = {"Weapon", "Damage", "Every", "Range", "Ammo", "Gen"};
    SheetTable table = table_of(NAMES(HEADINGS), def->weapon_count);
    for (int i = 0; i < def->weapon_count; i++) {
        const MechSubsystemDef *part = &def->subsystems[def->weapons[i]];
        const WeaponDef *weapon = &defs->weapons[part->weapon];
        char(*row)[TABLE_CELL_SIZE] = table.cells[1 + i];
        str_copy(row[0], TABLE_CELL_SIZE, part->label);
        str_append(row[1], TABLE_CELL_SIZE, "%g", (double)weapon->damage);
        str_append(row[2], TABLE_CELL_SIZE, "%g s", (double)weapon->recharge_s);
        str_append(row[3], TABLE_CELL_SIZE, "%g m", (double)weapon->range_m);
        if (part->ammo > 0)
            str_append(row[4], TABLE_CELL_SIZE, "%d", part->ammo);
        str_append(row[5], TABLE_CELL_SIZE, "%c", 'A' + part->generator);
    }
    return table;
}

static SheetTable list_loops(const MechDef *def) {
    static const char *const HEADINGS[] = {"Loop", "Cools"};
    SheetTable table = table_of(NAMES(HEADINGS), LOOP_COUNT);
    for (int loop = 1; loop <= LOOP_COUNT; loop++) {
        char *members = table.cells[loop][1];
        str_append(table.cells[loop][0], TABLE_CELL_SIZE, "%d", loop);
        FOR_EACH(const MechSubsystemDef, part, def->subsystems, def->subsystem_count)
            if (part->loop == loop)
                str_append(members, TABLE_CELL_SIZE, "%s%s", *members ? ", " : "", part->label);
    }
    return table;
}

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
                                   {.title = "Firepower", .unit = "/s", .value = damage_per_s}},
                       .figure_count = 4};
    for (int i = 0; i < def->weapon_count; i++)
        sheet.equipment[sheet.equipment_count++] = def->subsystems[def->weapons[i]].label;
    sheet.tables[0] = list_weapons(&defs->mech, def);
    sheet.tables[1] = list_loops(def);
    return sheet;
}
