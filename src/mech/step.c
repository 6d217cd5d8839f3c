#include "mech/step.h"

#include "mech/damage.h"
#include "mech/death.h"
#include "mech/drive.h"
#include "mech/gyro.h"
#include "mech/heat.h"
#include "mech/panel.h"
#include "mech/posture.h"
#include "mech/power.h"
#include "mech/sensors.h"
#include "mech/spawn.h"
#include "mech/walk.h"
#include "mech/weapons.h"

const char *const MECH_RULES_NAMES[] = {"ffa", "teams"};

static void run_command(Step *step, const Command *command) {
    if (command->kind == COMMAND_JOIN) {
        spawn_join(step, &command->join);
        return;
    }
    if (command->pilot < 0 || command->pilot >= step->sim->pilot_count)
        return;
    Unit unit = step_unit(step, command->pilot);
    if (command->kind == COMMAND_LEAVE || command->kind == COMMAND_RETURN) {
        pilot_set_present(unit.pilot, command->kind == COMMAND_RETURN);
    } else if (command->zone >= 0 && command->zone < MECH_ZONES && command->amount > 0) {
        Vec3 point = stance_chest(&unit.mech->stance, unit.def);
        damage_queue(step, (Hit){unit.index, NONE, NONE, command->zone, 1,
                                 real_min(command->amount, DAMAGE_MAX), point, point, HIT_INSIDE});
    }
}

static void move_all(Step *step, const TickInput *input) {
    crowd_gather(&step->crowd, &step->battle);
    for (int i = 0; i < step->sim->pilot_count; i++) {
        Unit unit = step_unit(step, i);
        if (!unit.pilot->is_present)
            continue;
        spawn_step(&unit);
        panel_step(&unit, &input->pilots[i]);
        death_watch_eject(&unit);
        crowd_place(&step->crowd, &step->battle, i);
        if (!unit.pilot->is_alive)
            continue;
        posture_step(&unit);
        drive_step(&unit);
        walk_step(&unit);
        crowd_place(&step->crowd, &step->battle, i);
    }
}

static void fight(Step *step) {
    for (int i = 0; i < step->sim->pilot_count; i++) {
        Unit unit = step_unit(step, i);
        sensors_step(&unit);
        weapons_step(&unit);
    }
    projectiles_step(step);
}

static void run_machinery(Step *step) {
    for (int i = 0; i < step->sim->pilot_count; i++) {
        Unit unit = step_unit(step, i);
        if (unit.pilot->is_alive) {
            heat_step(&unit);
            gyro_step(&unit);
        }
        power_step(&unit);
    }
}

void mech_step(SimState *sim, MechWorld *world, const MechDefs *defs, const Map *map,
               const TickInput *input, EventLog *events) {
    Step step; // Not cleared: the hit list is large, and mostly unused.
    step.battle = (Battle){sim, world, defs, map};
    step.sim = sim;
    step.world = world;
    step.events = events;
    step.is_predicted = input->is_predicted;
    step.hit_count = 0;

    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        run_command(&step, &input->commands[i]);
    if (input->is_setup) {
        damage_land_hits(&step);
        return;
    }
    wrecks_step(world);
    move_all(&step, input);
    fight(&step);
    damage_land_hits(&step);
    run_machinery(&step);
}
