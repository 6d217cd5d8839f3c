#include "mech/load/fittings.h"

// A name that the file uses for something else gets a mark.
static const char *free_name(const MechDef *def, const char *name, Arena *arena) {
    while (names_find(mech_zone_names(def), name) != NONE ||
           names_find(mech_subsystem_names(def), name) != NONE)
        name = arena_format(arena, "%s_", name);
    return name;
}

void fittings_give_way(MechDef *def, const char *name, Arena *arena) {
    int index = names_find(mech_subsystem_names(def), name);
    if (index != NONE && def->subsystems[index].is_fitting)
        def->subsystems[index].name = free_name(def, name, arena);
}

static int add_fitting(MechDef *def, MechSubsystemDef fitting, Arena *arena) {
    fitting.name = free_name(def, fitting.name, arena);
    fitting.is_fitting = true;
    fitting.generator = fitting.weapon = fitting.bin = NONE;
    def->subsystems[def->subsystem_count] = fitting;
    return def->subsystem_count++;
}

void fittings_add(MechDef *def, Arena *arena) {
    const struct {
        const char *name, *label;
        SystemKind kind;
        int *index;
    } FITTINGS[] = {
        {"gyro", "GYRO", SYSTEM_PLAIN, &def->gyro},
        {"torso", "TORSO", SYSTEM_PLAIN, &def->torso},
        {"hud", "HUD", SYSTEM_PLAIN, &def->hud},
        {"searchlight", "LIGHT", SYSTEM_SWITCHED, &def->searchlight},
        {"thermal", "THERMAL", SYSTEM_SWITCHED, &def->thermal},
    };
    for (int i = 0; i < COUNT_OF(FITTINGS) && !def->has_fittings; i++) {
        int own = names_find(mech_subsystem_names(def), FITTINGS[i].name);
        if (own != NONE && def->subsystems[own].kind == SYSTEM_PLAIN)
            def->subsystems[own].kind = (int)FITTINGS[i].kind;
        else
            own = add_fitting(def,
                              (MechSubsystemDef){.name = FITTINGS[i].name,
                                                 .label = FITTINGS[i].label,
                                                 .kind = (int)FITTINGS[i].kind,
                                                 .thermal_mass = 1e5f},
                              arena);
        *FITTINGS[i].index = own;
    }
    def->has_fittings = true;
}

int fittings_add_bin(MechDef *def, const MechSubsystemDef *launcher, const MechTuning *tuning,
                     Arena *arena) {
    return add_fitting(def,
                       (MechSubsystemDef){.name = arena_format(arena, "%s_bin", launcher->name),
                                          .kind = SYSTEM_BIN,
                                          .thermal_mass = tuning->bin_mass,
                                          .conductance = tuning->bin_conductance},
                       arena);
}
