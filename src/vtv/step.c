#include "vtv/step.h"

#include "vtv/damage.h"
#include "vtv/drive.h"
#include "vtv/goals.h"
#include "vtv/move.h"
#include "vtv/panel.h"
#include "vtv/spawn.h"
#include "vtv/subsystems.h"
#include "vtv/weapons.h"

static void run_command(VtvStep *step, const Command *command) {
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
        vtv_spawn_return(&unit);
    else if (command->zone == 0 && command->amount > 0)
        vtv_damage_take(&unit, NONE, real_min(command->amount, COMMAND_MAX_DAMAGE));
}

void vtv_step(SimState *sim, VtvWorld *world, const VtvDefs *defs, const Course *course,
              const TickInput *input, EventLog *events) {
    VtvStep step = {.race = {.sim = sim, .world = world, .defs = defs, .course = course},
                    .sim = sim,
                    .world = world,
                    .events = events,
                    .is_predicted = input->is_predicted};
    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        run_command(&step, &input->commands[i]);
    if (input->is_setup)
        return;
    bool is_waiting = world->countdown_ticks > 0;
    world->countdown_ticks -= is_waiting;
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
}
