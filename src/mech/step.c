#include "mech/step.h"

#include "mech/damage.h"
#include "mech/death.h"
#include "mech/drive.h"
#include "mech/gyro.h"
#include "mech/heat.h"
#include "mech/machine.h"
#include "mech/move.h"
#include "mech/panel.h"
#include "mech/posture.h"
#include "mech/power.h"
#include "mech/reactor.h"
#include "mech/rules/rules.h"
#include "mech/spawn.h"
#include "mech/targeting.h"
#include "mech/weapons.h"

const char *const MECH_RULES_NAMES[] = {"ffa",    "teams",    "kills", "hill",
                                        "beacon", "survival", "waves"};

static void run_command(MechStep *step, const Command *command) {
    if (command->kind != COMMAND_DAMAGE && sim_has_scenario(step->sim))
        return; // The mission hands out its own places.
    if (command->kind == COMMAND_JOIN) {
        mech_spawn_join(step, &command->join);
        return;
    }
    if (command->pilot < 0 || command->pilot >= step->sim->pilot_count)
        return;
    MechUnit unit = mech_unit_at(step, command->pilot);
    if (command->kind == COMMAND_LEAVE || command->kind == COMMAND_RETURN) {
        pilot_set_present(unit.pilot, command->kind == COMMAND_RETURN);
    } else if (command->zone >= 0 && command->zone < unit.def->zone_count && command->amount > 0) {
        mech_damage_from_inside(&unit, command->zone, real_min(command->amount, COMMAND_MAX_DAMAGE),
                                HARM_UNKNOWN);
    }
}

static void move_machine(const MechUnit *unit, const PilotInput *input) {
    mech_damage_age_attack(unit);
    if (unit->pilot->is_alive)
        machine_drive_step(unit, input);
    crowd_place(&unit->step->crowd, &unit->step->battle, unit->index);
}

static void move_all(MechStep *step, const TickInput *input) {
    crowd_gather(&step->crowd, &step->battle);
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit unit = mech_unit_at(step, i);
        if (!unit.pilot->is_present)
            continue;
        if (mech_def_is_machine(unit.def)) {
            move_machine(&unit, &input->pilots[i]);
            continue;
        }
        mech_spawn_step(&unit);
        mech_damage_age_attack(&unit);
        mech_panel_step(&unit, &input->pilots[i]);
        mech_death_watch_eject(&unit);
        crowd_place(&step->crowd, &step->battle, i);
        if (!unit.pilot->is_alive)
            continue;
        posture_step(&unit);
        mech_drive_step(&unit);
        mech_move_step(&unit);
        crowd_place(&step->crowd, &step->battle, i);
    }
}

static void fight(MechStep *step) {
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit unit = mech_unit_at(step, i);
        if (mech_def_is_machine(unit.def)) {
            machine_guns_step(&unit);
            continue;
        }
        targeting_step(&unit);
        reactor_step(&unit);
        mech_weapons_step(&unit);
    }
    mech_projectiles_step(step);
}

static void run_machinery(MechStep *step) {
    for (int i = 0; i < step->sim->pilot_count; i++) {
        MechUnit unit = mech_unit_at(step, i);
        if (mech_def_is_machine(unit.def) || unit.pilot->posting != POSTING_FIELD)
            continue;
        if (unit.pilot->is_alive) {
            heat_step(&unit);
            gyro_step(&unit);
        }
        power_step(&unit);
    }
}

// The hit list is not cleared: it is large, and mostly unused.
void mech_step_begin(MechStep *step, SimState *sim, MechWorld *world, const MechDefs *defs,
                     const Map *map, EventLog *events) {
    step->battle = (Battle){.sim = sim, .world = world, .defs = defs, .map = map};
    step->sim = sim;
    step->world = world;
    step->events = events;
    step->is_predicted = false;
    step->hit_count = 0;
}

void mech_step(SimState *sim, MechWorld *world, const MechDefs *defs, const Map *map,
               const TickInput *input, EventLog *events) {
    MechStep step;
    mech_step_begin(&step, sim, world, defs, map, events);
    step.is_predicted = input->is_predicted;

    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        run_command(&step, &input->commands[i]);
    if (input->is_setup) {
        mech_damage_land_hits(&step);
        return;
    }
    mech_wrecks_step(&step);
    move_all(&step, input);
    fight(&step);
    mech_damage_land_hits(&step);
    run_machinery(&step);
    if (!input->is_predicted)
        rules_step(&step);
}
