#include "vtv/step.h"

#include "vtv/arms.h"
#include "vtv/flight.h"
#include "vtv/goals.h"
#include "vtv/harm.h"
#include "vtv/hull.h"
#include "vtv/launch.h"
#include "vtv/systems.h"
#include "vtv/wiring.h"

static void run_command(RaceStep *step, const Command *command) {
    if (command->kind == COMMAND_JOIN) {
        launch_join(step, &command->join);
        return;
    }
    if (command->pilot < 0 || command->pilot >= step->sim->pilot_count)
        return;
    Flier flier = flier_at(step, command->pilot);
    if (command->kind == COMMAND_LEAVE)
        pilot_set_present(flier.pilot, false);
    else if (command->kind == COMMAND_RETURN)
        launch_return(&flier);
    else if (command->zone == 0 && command->amount > 0)
        harm_take(&flier, NONE, real_min(command->amount, 1e6f));
}

void vtv_step(SimState *sim, VtvWorld *world, const VtvDefs *defs, const Course *course,
              const TickInput *input, EventLog *events) {
    RaceStep step = {{sim, world, defs, course}, sim, world, events, input->is_predicted};
    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        run_command(&step, &input->commands[i]);
    if (input->is_setup)
        return;
    bool is_waiting = world->countdown_ticks > 0;
    world->countdown_ticks -= is_waiting;
    for (int i = 0; i < sim->pilot_count; i++) {
        Flier flier = flier_at(&step, i);
        if (!flier.pilot->is_present)
            continue;
        launch_step(&flier);
        wiring_step(&flier, &input->pilots[i]);
        systems_step(&flier, flier.pilot->is_alive && !is_waiting);
        if (flier.pilot->is_alive && !is_waiting)
            flight_step(&flier);
    }
    if (is_waiting)
        return;
    hull_bump_all(&step);
    ordnance_step(&step);
    for (int i = 0; i < sim->pilot_count; i++) {
        Flier flier = flier_at(&step, i);
        if (flier.pilot->is_alive)
            hull_move(&flier);
        if (flier.pilot->is_present)
            goals_step(&flier);
    }
}
