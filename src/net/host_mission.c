// The host's world: letting pilots in and out, stepping it, and sending it on.
#include "net/host_state.h"

#include <string.h>

#include "base/str.h"

#define HEAD_START_S 0.5 // For the first snapshots to arrive.

static const Rate REPAIRS = {2, 1};

bool host_load(Host *host, const Plan *plan, Error *error) {
    if (!host->mission || !mission_is_on(host->mission, plan->map, &plan->setup)) {
        Mission *mission = mission_open(host->desc.mounts, plan->map, &plan->setup, error);
        if (!mission)
            return false;
        mission_close(host->mission);
        host->mission = mission;
    }
    WorldSetup setup = plan->setup;
    setup.countdown_s = RACE_COUNTDOWN_S;
    mission_restart(host->mission, &setup);
    memset(host->sent, 0, sizeof host->sent);
    return true;
}

void host_ask_to_load(Host *host, Seat *seat) {
    Message message = message_of(MESSAGE_MISSION, host->mission_number);
    message.plan = host->plan;
    message.hash = host->mission->defs.digest;
    message_post(&seat->link, &message);
    seat->state = SEAT_LOADING;
    seat->pilot = NONE;
    seat->wants_snapshot = seat->wants_repair = false;
    seat->last_frame = (Frame){0};
    seat->least_earliness = INT32_MAX;
    frames_drop(&seat->frames, MOST_FRAMES);
}

static bool is_usable(const Defs *defs, int vehicle) {
    return vehicle < defs->vehicle_count &&
           (defs->game != GAME_VTV || vtv_can_fly(&defs->vtv.vtvs[vehicle], &defs->course));
}

// As near to what the pod asked for as this mission allows.
static Join grant_wish(const Mission *mission, Seat *seat) {
    const Defs *defs = &mission->defs;
    const SimState *sim = &mission->world.sim;
    const Game *game = game_of(defs->game);
    Join join = seat->wish;
    Error unused;
    str_copy(join.callsign, CALLSIGN_SIZE, seat->member.callsign);
    join.mode = int_min(join.mode, game->modes.count - 1);
    join.team = sim->has_teams && seat->member.team ? seat->member.team : pilots_smaller_team(sim);
    if (!is_usable(defs, join.vehicle)) {
        seat_tell(seat, "Your vehicle cannot be used here, so you have another");
        memset(join.edits, 0, sizeof join.edits);
        join.vehicle = 0;
        while (join.vehicle + 1 < defs->vehicle_count && !is_usable(defs, join.vehicle))
            join.vehicle++;
    }
    if (!game->check_join(&mission->world, defs, &join, &unused))
        join.role = ROLE_NONE;
    return join;
}

static void let_in(Seat *seat, int pilot) {
    seat->pilot = pilot;
    seat->state = SEAT_FOLLOWING;
    seat->wants_snapshot = true;
}

static void post_blob(Seat *seat, Bytes blob, Message *closing) {
    Message message = message_of(MESSAGE_PIECE, 0);
    for (size_t at = 0; at < blob.size; at += PIECE_MAX) {
        message.piece =
            (Bytes){blob.data + at, blob.size - at < PIECE_MAX ? blob.size - at : PIECE_MAX};
        message_post(&seat->link, &message);
    }
    message_post(&seat->link, closing);
}

static void write_snapshot(const Host *host, Writer *writer) {
    const World *world = &host->mission->world;
    fields_write(game_of(world->game)->world_fields, world, writer);
    for (int i = 0; i < world->sim.pilot_count; i++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            write_u32(writer, (uint32_t)(host->sent[i].axes[axis] + AXIS_FULL));
}

void host_send_snapshots(Host *host) {
    Arena scratch = {0};
    Writer blob = {.arena = &scratch};
    FOR_EACH_SEAT(host, seat) {
        if (seat->wants_repair && allowance_spend(&seat->snapshots, REPAIRS, host->now_s))
            host_log(host, "%s fell out of step by tick %d, and gets a snapshot. This is a bug.",
                     seat->member.callsign, host->mission->world.sim.tick);
        else if (!seat->wants_snapshot)
            continue;
        if (blob.size == 0)
            write_snapshot(host, &blob);
        Message message = message_of(MESSAGE_SNAPSHOT, seat->pilot);
        post_blob(seat, writer_bytes(&blob), &message);
        seat->wants_snapshot = seat->wants_repair = false;
    }
    arena_free(&scratch);
}

// Those who chose a team go first, so that the rest can even the sides.
static void join_at_start(Host *host, bool has_chosen) {
    FOR_EACH_SEAT(host, seat) {
        if (seat->state != SEAT_LOADED || seat->member.is_watcher ||
            (seat->member.team != 0) != has_chosen)
            continue;
        Join join = grant_wish(host->mission, seat);
        let_in(seat, mission_join(host->mission, &join, 0));
    }
}

// For one who is too slow to start, as a bot may have taken the callsign meanwhile.
static void give_way_to_bots(Host *host, Seat *seat) {
    Member member = seat->member;
    member.is_watcher = true; // So that it claims no one else's.
    seat->member.callsign[0] = '\0';
    door_settle_callsign(host, &seat->link.peer, &member, false);
    str_copy(seat->member.callsign, CALLSIGN_SIZE, member.callsign);
    seat->has_changed = true;
}

void host_start_mission(Host *host) {
    Mission *mission = host->mission;
    const SimState *sim = &mission->world.sim;
    join_at_start(host, true);
    join_at_start(host, false);
    int pods = sim->pilot_count;
    mission_add_bots(mission, int_min(host->plan.bots, MAX_PILOTS - pods), host->plan.skill);
    if (sim->pilot_count == 0) {
        host_announce(host, "The mission has no pilots, so it does not start");
        host->mission_number--;
        FOR_EACH_SEAT(host, seat)
            seat->state = SEAT_WAITING;
        host_begin_phase(host, PHASE_LOBBY);
        return;
    }
    host_log(host, "Mission %d starts: %s %s, pods %d, bots %d, seed %u", host->mission_number,
             GAME_NAMES[mission->defs.game], host->plan.map, pods, sim->pilot_count - pods,
             (unsigned)sim->seed);
    FOR_EACH_SEAT(host, seat)
        if (seat->state == SEAT_LOADED)
            let_in(seat, NONE);
    host_send_snapshots(host);
    bool must_stop = host->must_stop;
    host->next_tick_s = host->now_s + (host_lobby(host).pilots ? HEAD_START_S : 0);
    host_begin_phase(host, PHASE_MISSION);
    host->must_stop = must_stop;
    FOR_EACH_SEAT(host, seat)
        if (seat->state == SEAT_LOADING)
            give_way_to_bots(host, seat);
}

static Command *add_command(TickInput *input, CommandKind kind, int pilot) {
    Command *command = &input->commands[input->command_count++];
    *command = (Command){kind, .pilot = pilot};
    return command;
}

// The pod that comes back holds nothing down.
static void let_back_in(Mission *mission, Seat *seat, int pilot) {
    add_command(&mission->input, COMMAND_RETURN, pilot);
    for (int source = 0; source < SOURCE_HELD_COUNT; source++)
        if (mapper_is_held(&mission->world.sim.pilots[pilot].controls, source))
            input_add_event(&mission->input.pilots[pilot], source, false);
    let_in(seat, pilot);
}

static void let_in_late(Mission *mission, Seat *seat) {
    const SimState *sim = &mission->world.sim;
    int pilot;
    Error unused;
    if (seat->member.is_watcher) {
        let_in(seat, NONE);
    } else if (pilots_find(sim, seat->member.callsign, &pilot, &unused) &&
               !mission_is_bot(mission, pilot)) {
        let_back_in(mission, seat, pilot);
    } else if (sim->pilot_count < MAX_PILOTS) {
        add_command(&mission->input, COMMAND_JOIN, 0)->join = grant_wish(mission, seat);
        let_in(seat, sim->pilot_count);
    } else {
        seat_tell(seat, "This mission is full, so you watch it and fly in the next");
        let_in(seat, NONE);
    }
}

// One pod comes in each tick, so that a join can be checked against the world as it stands.
static void fix_commands(Host *host) {
    Mission *mission = host->mission;
    TickInput *input = &mission->input;
    bool has_pod[MAX_PILOTS] = {0};
    Seat *newcomer = NULL;
    FOR_EACH_SEAT(host, seat) {
        if (seat->state == SEAT_FOLLOWING && seat->pilot != NONE) {
            has_pod[seat->pilot] = true;
            host->last_peers[seat->pilot] = seat->link.peer;
        }
        newcomer = seat->state == SEAT_LOADED && !newcomer ? seat : newcomer;
    }
    for (int i = 0; i < mission->world.sim.pilot_count; i++) {
        if (has_pod[i] || mission_is_bot(mission, i) || !mission->world.sim.pilots[i].is_present ||
            input->command_count == TICK_MAX_COMMANDS - 1)
            continue;
        add_command(input, COMMAND_LEAVE, i);
        input->pilots[i] = (PilotInput){0};
    }
    if (host->must_stop)
        add_command(input, COMMAND_END, 0);
    else if (newcomer && input->command_count == 0)
        let_in_late(mission, newcomer);
}

static void send_tick(Host *host, Message *message) {
    uint8_t storage[MESSAGE_MAX];
    Bytes bytes = message_write(message, storage);
    FOR_EACH_SEAT(host, seat) {
        if (seat->state != SEAT_FOLLOWING || seat->wants_snapshot)
            continue;
        if (seat->pilot != NONE && seat->frames_used != 1)
            message_post_number(&seat->link, MESSAGE_USED, seat->frames_used);
        link_post(&seat->link, bytes);
        if (message->hash && seat->least_earliness != INT32_MAX) {
            message_post_number(&seat->link, MESSAGE_CLOCK,
                                int_max(seat->least_earliness, -MOST_LEAD_TICKS));
            seat->least_earliness = INT32_MAX;
        }
    }
}

static void end_mission(Host *host) {
    Arena scratch = {0};
    Writer blob = {.arena = &scratch};
    Message message = message_of(MESSAGE_END, 0);
    message.hash = world_hash(&host->mission->world);
    fields_write(&CHRONICLE_FIELDS, &host->mission->chronicle, &blob);
    FOR_EACH_SEAT(host, seat) {
        if (seat->state == SEAT_FOLLOWING)
            post_blob(seat, writer_bytes(&blob), &message);
        else
            seat->state = SEAT_WAITING;
        seat->member.is_ready = false;
        seat->has_changed = true;
    }
    arena_free(&scratch);
    host_log(host, "Mission %d is over", host->mission_number);
    host_begin_phase(host, PHASE_DEBRIEF);
    if (host->desc.mission_ended)
        host->desc.mission_ended(host->desc.context, host->mission);
}

void host_step(Host *host) {
    Mission *mission = host->mission;
    const SimState *sim = &mission->world.sim;
    fix_commands(host);
    FOR_EACH_SEAT(host, seat) {
        if (seat->state != SEAT_FOLLOWING || seat->pilot == NONE)
            continue;
        seat->frames_used =
            frames_merge(&seat->frames, 0, sim->tick, &mission->input.pilots[seat->pilot]);
        frames_drop(&seat->frames, seat->frames_used);
    }
    mission_think(mission);

    Message message = message_of(MESSAGE_TICK, sim->pilot_count);
    message.tick = mission->input;
    for (int i = 0; i < sim->pilot_count; i++) {
        axes_to_change(&message.tick.pilots[i], &host->sent[i]);
        host->sent[i] = mission->input.pilots[i];
    }
    mission_apply(mission);
    if (sim->tick % HASH_EVERY_TICKS == 0 || sim_is_over(sim))
        message.hash = world_hash(&mission->world);
    send_tick(host, &message);
    host_send_snapshots(host);
    if (sim_is_over(sim))
        end_mission(host);
}
