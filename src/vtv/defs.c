#include "vtv/defs.h"

#include "base/str.h"
#include "sim/vehicles.h"

int vtv_find_gear(const VtvDef *def, GearKind kind) {
    for (int i = 0; i < def->gear_count; i++)
        if (def->gear[i].kind == kind)
            return i;
    return NONE;
}

// The first weapon, or else the first booster, or NONE.
static int primary_gear(const VtvDef *def) {
    for (int i = 0; i < def->gear_count; i++)
        if (gear_is_weapon(def->gear[i].kind))
            return i;
    return vtv_find_gear(def, GEAR_BOOSTER);
}

static bool check_cell(const VtvDef *def, StreamKind kind, int preset, int column, int gear,
                       Error *error) {
    int group = PRESET_COLUMNS[column];
    return gear == NONE || def->streams[kind].presets.cells[preset - 1][group] >> gear & 1 ||
           FAIL(error, "in %s, preset %d must have %s on the %s", def->name, preset,
                def->gear[gear].name, GROUP_NAMES[group]);
}

bool vtv_check_presets(const VtvDef *def, StreamKind kind, Error *error) {
    enum { TRIGGER = 0, PINKY = 3 };
    int lift_cut = vtv_find_gear(def, GEAR_LIFT_CUT);
    for (int preset = 1; preset < PRESET_COUNT; preset++)
        if (!check_cell(def, kind, preset, TRIGGER, primary_gear(def), error))
            return false;
    return check_cell(def, kind, 2, PINKY, lift_cut, error) &&
           check_cell(def, kind, PRESET_COUNT, TRIGGER, lift_cut, error);
}

bool vtv_defs_load(Content *content, VtvDefs *out, Error *error) {
    Names names;
    if (!vtv_tuning_load(content, &out->tuning, error) ||
        !vehicles_list(content, GAME_VTV, &names, error))
        return false;
    out->vtvs = ARENA_NEW(content->arena, VtvDef, names.count);
    out->count = names.count;
    for (int i = 0; i < names.count; i++)
        if (!vtv_def_load(content, names_at(names, i), &out->vtvs[i], error))
            return false;
    return true;
}
