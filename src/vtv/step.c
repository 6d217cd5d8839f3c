#include "vtv/step.h"

#include "vtv/damage.h"
#include "vtv/drive.h"
#include "vtv/football.h"
#include "vtv/goals.h"
#include "vtv/move.h"
#include "vtv/panel.h"
#include "vtv/spawn.h"
#include "vtv/subsystems.h"
#include "vtv/weapons.h"

static void run_command(VtvStep *step, const Command *command) {
    if (command->kind != COMMAND_DAMAGE && sim_has_scenario(step->sim)) // Its places are its own.
        return;
    if (command->kind == COMMAND_JOIN) {
        vtv_spawn_join(step, &command->join);
        return;
    }
    if (command->pilot < 0 || command->pilot >= step->sim->pilot_count)
        return;
    VtvUnit unit = vtv_unit_at(step, command->pilot);
    if (command->kind == COMMAND_LEAVE)
        pilot_set_present(unit.pilot, false);
    else if (command->kind == COMMAND_RETURN)
        football_return(&unit);
    else if (command->zone == 0 && command->amount > 0)
        vtv_damage_take(&unit, NONE, real_min(command->amount, COMMAND_MAX_DAMAGE));
}

VtvStep vtv_step_begin(SimState *sim, VtvWorld *world, const VtvDefs *defs, const Course *course,
                       EventLog *events) {
    return (VtvStep){.race = {.sim = sim, .world = world, .defs = defs, .course = course},
                     .sim = sim,
                     .world = world,
                     .events = events};
}

void vtv_step(SimState *sim, VtvWorld *world, const VtvDefs *defs, const Course *course,
              const TickInput *input, EventLog *events) {
    VtvStep step = vtv_step_begin(sim, world, defs, course, events);
    step.is_predicted = input->is_predicted;
    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        run_command(&step, &input->commands[i]);
    if (input->command_count > 0)
        football_replace_runners(&step);
    if (input->is_setup)
        return;
    bool is_waiting = world->countdown_ticks > 0;
    world->countdown_ticks -= is_waiting;
    if (is_waiting && world->countdown_ticks == 0)
        football_kick_off(&step);
    for (int i = 0; i < sim->pilot_count; i++) {
        VtvUnit unit = vtv_unit_at(&step, i);
        if (!unit.pilot->is_present)
            continue;
        vtv_spawn_step(&unit);
        vtv_panel_step(&unit, &input->pilots[i]);
        vtv_subsystems_step(&unit, unit.pilot->is_alive && !is_waiting);
        if (unit.pilot->is_alive && !is_waiting)
            vtv_drive_step(&unit);
    }
    if (is_waiting)
        return;
    vtv_move_bump_all(&step);
    vtv_projectiles_step(&step);
    for (int i = 0; i < sim->pilot_count; i++) {
        VtvUnit unit = vtv_unit_at(&step, i);
        if (unit.pilot->is_alive)
            vtv_move_step(&unit);
        if (unit.pilot->is_present)
            goals_step(&unit);
    }
    if (sim->rules == RULES_TRIAL && !input->is_predicted)
        goals_watch_trial(&step);
}
