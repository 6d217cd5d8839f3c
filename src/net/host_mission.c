// The host's world: starting it, stepping it, and sending it on.
#include "net/host_state.h"

#include <string.h>

#define HEAD_START_S 0.5 // For the first snapshots to arrive.

static const Rate REPAIRS = {.burst = 2, .per_s = 1};

bool host_load(Host *host, const Plan *plan, Error *error) {
    if (!host->mission ||
        !mission_is_on(host->mission, host->desc.mounts, plan->map, &plan->setup)) {
        Mission *mission = mission_open(host->desc.mounts, plan->map, &plan->setup, error);
        if (!mission)
            return false;
        mission_close(host->mission);
        host->mission = mission;
        host->fingerprinted = (Plan){0};
    }
    WorldSetup setup = plan->setup;
    setup.countdown_s = game_of(setup.game)->countdown_s;
    setup.start_varies = true;
    mission_restart(host->mission, &setup);
    memset(host->sent, 0, sizeof host->sent);
    memset(host->owners, 0, sizeof host->owners);
    memset(&host->venue, 0, sizeof host->venue);
    memcpy(host->venue.site, host->name, sizeof host->name);
    return true;
}

const OwnFingerprint *host_own_fingerprint(Host *host) {
    const Plan *plan = host->phase == PHASE_LOBBY ? &host->next_plan : &host->plan;
    const WorldSetup *setup = &plan->setup;
    OwnFingerprint *own_fingerprint = &host->own_fingerprint;
    if (plans_load_alike(&host->fingerprinted, plan))
        return own_fingerprint;
    host->fingerprinted = *plan;
    if (mission_is_on(host->mission, host->desc.mounts, plan->map, setup))
        own_fingerprint_take(own_fingerprint, &host->mission->defs);
    else // The operator hears of a failure when the mission is to start.
        own_fingerprint_load(own_fingerprint, host->desc.mounts, plan, &(Error){""});
    return own_fingerprint;
}

void host_ask_to_load(Host *host, Seat *seat) {
    Message message = message_of(MESSAGE_MISSION, host->mission_id);
    message.plan = host->plan;
    message.fingerprint = host_own_fingerprint(host)->fingerprint;
    message_post(&seat->connection, &message);
    seat->state = SEAT_LOADING;
    seat->pilot = NONE;
    seat->wants_snapshot = seat->wants_repair = false;
    seat->last_frame = (InputFrame){0};
    seat->least_earliness = INT32_MAX;
    input_queue_drop(&seat->frames, INPUT_QUEUE_SIZE);
}

static void post_blob(Seat *seat, Bytes blob, Message *closing) {
    message_post_pieces(&seat->connection, MESSAGE_PIECE, blob);
    message_post(&seat->connection, closing);
}

static void write_snapshot(const Host *host, Writer *writer) {
    const World *world = &host->mission->world;
    fields_write(game_of(world->game)->world_fields, world, writer);
    fields_write(&CHRONICLE_FIELDS, &host->mission->chronicle, writer);
    for (int i = 0; i < world->sim.pilot_count; i++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            write_u32(writer, (uint32_t)(host->sent[i].axes[axis] + AXIS_FULL));
}

void host_send_snapshots(Host *host) {
    Arena scratch = {0};
    Writer blob = {.arena = &scratch};
    FOR_EACH_SEAT(host, seat) {
        if (seat->wants_repair && rate_limiter_take(&seat->snapshots, REPAIRS, host->now_s))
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

// A pilot whose place went to a newcomer is not in it.
bool host_send_result(Host *host, Seat *seat) {
    const MissionResult *result = &host->result;
    int pilot = owners_find(result->owners, &seat->credentials);
    if (seat->open_mission == 0 || seat->open_mission != result->mission_id ||
        (pilot == NONE && !seat->member.is_watcher))
        return false;
    Message message = message_of(MESSAGE_RESULT, pilot);
    post_blob(seat, result->blob, &message);
    seat->open_mission = 0;
    return true;
}

// For one who is too slow to start, as a bot may have taken the callsign meanwhile.
static void give_way_to_bots(Host *host, Seat *seat) {
    host_make_callsign_unique(host, seat, seat->listed, seat->member.callsign);
    if (seat->booking.id == 0)
        memcpy(seat->member.own_callsign, seat->member.callsign, CALLSIGN_SIZE);
    seat->has_changed = true;
}

// A customer whose pod is late must not find that a bot has their name.
static void add_bots(Host *host, int count) {
    const char *callsigns[MAX_PILOTS];
    int reserved = 0;
    FOR_EACH(const Customer, customer, host->customers, host->customer_count)
        if (customer->state == CUSTOMER_FLYING && reserved < MAX_PILOTS)
            callsigns[reserved++] = customer->booking.callsign;
    mission_add_bots_unlike(host->mission, count, host->plan.skill, NAMES_IN(callsigns, reserved));
}

void host_start_mission(Host *host) {
    Mission *mission = host->mission;
    const SimState *sim = &mission->world.sim;
    int pods = host_join_at_start(host);
    add_bots(host, int_min(host->plan.bots, MAX_PILOTS - pods));
    if ((sim_has_scenario(sim) ? pods : sim->pilot_count) == 0) {
        host_announce(host, "The mission has no pilots, so it does not start");
        host->mission_number--;
        FOR_EACH_SEAT(host, seat)
            seat->state = SEAT_WAITING;
        host_begin_phase(host, PHASE_LOBBY);
        return;
    }
    host_log(host, "Mission %d starts: %s %s, pods %d, bots %d, seed %u", host->mission_number,
             GAME_NAMES[mission->defs.game], plan_name(&host->plan), pods,
             (sim_has_scenario(sim) ? sim->progress.lance_count : sim->pilot_count) - pods,
             (unsigned)sim->seed);
    host_send_snapshots(host);
    rotation_advance(host);
    bool must_stop = host->must_stop;
    host->next_tick_s = host->now_s + (host_lobby(host).pilots ? HEAD_START_S : 0);
    host_begin_phase(host, PHASE_MISSION);
    host->must_stop = must_stop;
    FOR_EACH_SEAT(host, seat)
        if (seat->state == SEAT_LOADING)
            give_way_to_bots(host, seat);
}

static void send_tick(Host *host, Message *message) {
    uint8_t storage[MESSAGE_MAX];
    Bytes bytes = message_write(message, storage);
    FOR_EACH_SEAT(host, seat) {
        if (seat->state != SEAT_FOLLOWING || seat->wants_snapshot)
            continue;
        if (seat->pilot != NONE && seat->frames_used != 1)
            message_post_number(&seat->connection, MESSAGE_USED, seat->frames_used);
        connection_post(&seat->connection, bytes);
        if (message->hash && seat->least_earliness != INT32_MAX) {
            message_post_number(&seat->connection, MESSAGE_CLOCK,
                                int_max(seat->least_earliness, -MOST_LEAD_TICKS));
            seat->least_earliness = INT32_MAX;
        }
    }
}

static void keep_result(Host *host) {
    MissionResult *result = &host->result;
    arena_free(&result->arena);
    Writer blob = {.arena = &result->arena};
    write_snapshot(host, &blob);
    result->blob = writer_bytes(&blob);
    result->mission_id = host->mission_id;
    memcpy(result->owners, host->owners, sizeof result->owners);
}

// One who has come back, and is not yet in the world again, gets the result whole.
static void end_mission(Host *host) {
    Message message = message_of(MESSAGE_END, 0);
    message.hash = world_hash(&host->mission->world);
    keep_result(host);
    FOR_EACH_SEAT(host, seat) {
        if (seat->state == SEAT_FOLLOWING) {
            message_post(&seat->connection, &message);
        } else {
            seat->state = host_send_result(host, seat) ? SEAT_FOLLOWING : SEAT_WAITING;
            seat->pilot = NONE;
        }
        seat->wish.is_ready &= seat->sits_out;
        seat_settle_choices(host, seat);
    }
    customers_end_mission(host);
    host_log(host, "Mission %d is over", host->mission_number);
    host_begin_phase(host, PHASE_DEBRIEF);
    if (host->desc.mission_ended)
        host->desc.mission_ended(host->desc.context, host_outcome(host));
}

// A whole message is large enough to empty the processor's cache, so only what is sent is filled.
static void describe_tick(Host *host, Message *out) {
    const TickInput *input = &host->mission->input;
    out->kind = MESSAGE_TICK;
    out->number = host->mission->world.sim.pilot_count;
    out->tick.command_count = input->command_count;
    for (int i = 0; i < input->command_count; i++)
        out->tick.commands[i] = input->commands[i];
    for (int i = 0; i < out->number; i++) {
        out->tick.pilots[i] = input->pilots[i];
        axes_to_change(&out->tick.pilots[i], &host->sent[i]);
        host->sent[i] = input->pilots[i];
    }
}

void host_step(Host *host) {
    Mission *mission = host->mission;
    const SimState *sim = &mission->world.sim;
    host_fix_commands(host);
    FOR_EACH_SEAT(host, seat) {
        if (seat->state != SEAT_FOLLOWING || seat->pilot == NONE)
            continue;
        seat->frames_used =
            input_queue_merge(&seat->frames, 0, sim->tick, &mission->input.pilots[seat->pilot]);
        input_queue_drop(&seat->frames, seat->frames_used);
    }
    mission_think(mission);

    Message message;
    describe_tick(host, &message);
    mission_apply(mission);
    bool is_checked = sim->tick % HASH_EVERY_TICKS == 0 || sim_is_over(sim);
    message.hash = is_checked ? world_hash(&mission->world) : 0;
    send_tick(host, &message);
    host_send_snapshots(host);
    Step step = mission_last_step(mission);
    if (host->desc.mission_stepped)
        host->desc.mission_stepped(host->desc.context, &step);
    if (sim_is_over(sim))
        end_mission(host);
}
