#include "mech/defs.h"

#include "sim/vehicles.h"

float mech_heat_limit_k(const MechDefs *defs, const MechDef *def, int subsystem) {
    const MechSubsystemDef *part = &def->subsystems[subsystem];
    if (part->weapon != NONE)
        return defs->weapons[part->weapon].failure_k;
    return part->kind == SYSTEM_GENERATOR ? defs->tuning.generator_trip_k
                                          : defs->tuning.myomers_slow_k[1];
}

int mech_zone_holding(const MechDef *def, SystemSet subsystems) {
    for (int i = 0; i < MECH_ZONES; i++)
        if (def->zones[i].holds & subsystems)
            return i;
    return NONE;
}

const Seeks *mech_seeks(const MechDefs *defs, const MechDef *def, int subsystem) {
    int weapon = def->subsystems[subsystem].weapon;
    if (weapon != NONE)
        return &defs->weapons[weapon].seeks;
    return subsystem == def->myomers ? &defs->tuning.myomer_seeks : NULL;
}

bool mech_defs_load(Content *content, MechDefs *out, Error *error) {
    *out = (MechDefs){0};
    if (!mech_tuning_load(content, &out->tuning, error))
        return false;
    Names names;
    if (!vehicles_list(content, GAME_MECH, &names, error))
        return false;
    out->mechs = ARENA_NEW(content->arena, MechDef, names.count);
    out->mech_count = names.count;
    for (int i = 0; i < names.count; i++)
        if (!mech_def_load(content, out, names_at(names, i), &out->mechs[i], error))
            return false;
    return true;
}
