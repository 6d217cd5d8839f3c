// Pilots coming into the host's world, and leaving it.
#include "net/host_state.h"

#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"

#define FULL_NOTICE "This mission is full, so you watch it and fly in the next"

static bool is_usable(const Defs *defs, int vehicle) {
    Error unused;
    return vehicle >= 0 && vehicle < defs->vehicle_count &&
           game_of(defs->game)->check_vehicle(defs, vehicle, &unused);
}

// The game's usual one, or else the first that will do.
static int stand_in_vehicle(const Defs *defs) {
    int usual = names_find(NAMES_IN(defs->vehicles, defs->vehicle_count),
                           game_of(defs->game)->usual_vehicle);
    int first = 0;
    while (first + 1 < defs->vehicle_count && !is_usable(defs, first))
        first++;
    return is_usable(defs, usual) ? usual : first;
}

// As near to what the pod asked for as this mission allows. It is told of each difference.
static Join grant_choice(Host *host, Seat *seat) {
    const Mission *mission = host->mission;
    const Defs *defs = &mission->defs;
    const SimState *sim = &mission->world.sim;
    const Game *game = game_of(defs->game);
    Join join = seat->choice;
    Error why;
    str_copy(join.callsign, CALLSIGN_SIZE, seat->member.callsign);
    booking_apply(&seat->booking, game, &join);
    join.mode = int_min(join.mode, game->modes.count - 1);
    bool has_that_team = seat->member.team > 0 && seat->member.team <= sim->team_count;
    join.team = has_that_team ? seat->member.team : pilots_smaller_team(sim);
    if (seat->member.team > 0 && !has_that_team && plan_has_teams(&host->plan))
        seat_notify(host, seat, "There are only %d teams, so you are in team %d", sim->team_count,
                    join.team);
    int other = is_usable(defs, join.vehicle) ? join.vehicle : stand_in_vehicle(defs);
    if (other != join.vehicle) {
        if (join.vehicle < defs->vehicle_count && !game->check_vehicle(defs, join.vehicle, &why))
            seat_notify(host, seat, "%s on this %s, so you fly %s", why.text, game->map_type,
                        defs->vehicles[other].name);
        memset(join.edits, 0, sizeof join.edits);
        join.vehicle = other;
    }
    if (join.role != ROLE_NONE && !game->check_join(&mission->world, defs, &join, &why)) {
        if (game_uses_roles(game, sim->rules)) // Other rules have no roles to miss.
            seat_notify(host, seat, "You have another role, as %s", why.text);
        join.role = ROLE_NONE;
    }
    return join;
}

// A pod that is not on the list has a name of its own only while it has a customer.
static void note_pod(Venue *venue, const Seat *seat, int pilot) {
    const char *own_name = seat->booking.id != 0 ? seat->member.own_callsign : "";
    str_copy(venue->pods[pilot], CALLSIGN_SIZE, seat->listed ? seat->listed->name : own_name);
    venue->guests &= ~pilot_bit(pilot);
    if (seat->is_kiosk && seat->booking.id == 0)
        venue->guests |= pilot_bit(pilot);
}

static void let_in(Host *host, Seat *seat, int pilot) {
    seat->pilot = pilot;
    seat->state = SEAT_FOLLOWING;
    seat->wants_snapshot = true;
    if (pilot == NONE)
        return;
    host->owners[pilot] = (Owner){.is_pod = true,
                                  .credentials = seat->credentials,
                                  .seen_s = host->now_s,
                                  .booking_id = seat->booking.id};
    memcpy(host->owners[pilot].own_callsign, seat->member.own_callsign, CALLSIGN_SIZE);
    note_pod(&host->venue, seat, pilot);
    mission_seat_bot(host->mission, pilot, 0); // One may have been flying a mission's place.
}

// Those who chose a team go first, so that the rest can even the sides.
int host_join_at_start(Host *host) {
    int pods = 0;
    for (int has_chosen = 1; has_chosen >= 0; has_chosen--) {
        FOR_EACH_SEAT(host, seat) {
            if (seat->state != SEAT_LOADED || (seat->member.team != 0) != has_chosen)
                continue;
            if (seat->member.is_watcher) {
                let_in(host, seat, NONE);
                continue;
            }
            Join join = grant_choice(host, seat);
            let_in(host, seat, mission_join(host->mission, &join, 0));
            if (seat->pilot == NONE)
                seat_notify(host, seat, FULL_NOTICE);
            pods += seat->pilot != NONE;
        }
    }
    return pods;
}

static Command *add_command(TickInput *input, CommandKind kind, int pilot) {
    Command *command = &input->commands[input->command_count++];
    *command = (Command){.kind = kind, .pilot = pilot};
    return command;
}

// The pod that comes back holds nothing down.
static void let_back_in(Host *host, Seat *seat, int pilot) {
    Mission *mission = host->mission;
    add_command(&mission->input, COMMAND_RETURN, pilot);
    for (int source = 0; source < SOURCE_HELD_COUNT; source++)
        if (mapper_is_held(&mission->world.sim.pilots[pilot].controls, source))
            input_add_event(&mission->input.pilots[pilot], source, false);
    if (*seat->member.vehicle && seat->choice.vehicle != mission->world.sim.pilots[pilot].vehicle)
        seat_notify(host, seat, "You are back in your %s, until this mission ends",
                    world_vehicle(&mission->world, &mission->defs, pilot)->name);
    const Game *game = game_of(mission->defs.game);
    const char *notice =
        game->return_notice ? game->return_notice(&mission->world, &mission->defs, pilot) : NULL;
    if (notice)
        seat_notify(host, seat, "%s", notice);
    let_in(host, seat, pilot);
}

// Asks the world to give the seat this place, which may be one that another has had.
static void ask_for_place(Host *host, Seat *seat, int place) {
    Join join = grant_choice(host, seat);
    join.takes_place = place < host->mission->world.sim.pilot_count;
    join.place = place;
    add_command(&host->mission->input, COMMAND_JOIN, 0)->join = join;
}

// It takes over a lance-mate's mech as it stands. One that another pod may come back to is the last
// resort.
static void let_into_lance(Host *host, Seat *seat) {
    Mission *mission = host->mission;
    const SimState *sim = &mission->world.sim;
    PilotSet kept = 0;
    for (int i = 0; i < sim->progress.lance_count; i++)
        kept |= host->owners[i].is_pod ? pilot_bit(i) : 0;
    int place = scenario_free_place(sim, kept);
    place = place == NONE ? scenario_free_place(sim, 0) : place;
    if (place == NONE) {
        seat_notify(host, seat, FULL_NOTICE);
    } else {
        ask_for_place(host, seat, place);
        seat_notify(host, seat, "You take over the %s that %s was flying",
                    world_vehicle(&mission->world, &mission->defs, place)->title,
                    sim->pilots[place].callsign);
    }
    let_in(host, seat, place);
}

static void let_in_new(Host *host, Seat *seat) {
    const SimState *sim = &host->mission->world.sim;
    bool is_full = sim->pilot_count == MAX_PILOTS;
    int place = is_full ? host_find_weakest_pilot(host) : sim->pilot_count;
    if (place == NONE) {
        seat_notify(host, seat, FULL_NOTICE);
    } else {
        ask_for_place(host, seat, place);
        if (is_full)
            host_log(host, "%s takes the place of %s, who left", seat->member.callsign,
                     sim->pilots[place].callsign);
    }
    let_in(host, seat, place);
}

static void let_in_late(Host *host, Seat *seat) {
    int pilot = host_find_pilot(host, &seat->credentials);
    if (seat->member.is_watcher)
        let_in(host, seat, NONE);
    else if (pilot != NONE)
        let_back_in(host, seat, pilot);
    else if (sim_has_scenario(&host->mission->world.sim))
        let_into_lance(host, seat);
    else
        let_in_new(host, seat);
}

// One pod comes in each tick, so that a join can be checked against the world as it stands.
void host_fix_commands(Host *host) {
    Mission *mission = host->mission;
    TickInput *input = &mission->input;
    bool has_pod[MAX_PILOTS] = {0};
    Seat *newcomer = NULL;
    FOR_EACH_SEAT(host, seat) {
        if (seat->state == SEAT_FOLLOWING && seat->pilot != NONE) {
            has_pod[seat->pilot] = true;
            host->owners[seat->pilot].seen_s = host->now_s;
        }
        newcomer = seat->state == SEAT_LOADED && !newcomer ? seat : newcomer;
    }
    for (int i = 0; i < mission->world.sim.pilot_count; i++) {
        const Pilot *pilot = &mission->world.sim.pilots[i];
        bool has_left = !pilot->is_present || pilot->bot_skill > 0;
        if (has_pod[i] || !host->owners[i].is_pod || has_left ||
            input->command_count == TICK_MAX_COMMANDS - 1)
            continue;
        add_command(input, COMMAND_LEAVE, i);
        input->pilots[i] = (PilotInput){0};
    }
    if (host->must_stop)
        add_command(input, COMMAND_END, 0);
    else if (newcomer && input->command_count == 0)
        let_in_late(host, newcomer);
}
