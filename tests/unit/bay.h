// A host and its pods on a hub, on a clock that the test turns.
#pragma once

#include "support.h"

#include "net/host.h"
#include "net/pod.h"

enum { MOST_BERTHS = 48 };

// 150 ms there and back.
static const Impairment BAD_LINE = {
    .lag_ms = 75, .jitter_ms = 30, .loss_percent = 10, .duplicate_percent = 5};
static const Impairment CLEAN_LINE = {0};
static const Impairment FRAIL_LINE = {.lag_ms = 1}; // As good as clean, but a test can cut it.

typedef struct {
    HubTransport wire;
    ImpairedTransport impaired;
    Transport *transport;
    Pod *pod;
    Mission *mission;
    char callsign[CALLSIGN_SIZE];
    const char *vehicle;
    int bot_skill, role;
    PanelMemory panels;
    PilotInput input; // Its events go with the next tick.
    bool is_stalled, is_unready;

    int outcomes; // That it has taken. The rest is of the last.
    bool was_unfinished, has_won;
    uint64_t last_hash;
    int last_tick, last_entry_count;
} Berth;

typedef struct {
    Hub hub;
    HubTransport wire;
    Host *host;
    Berth berths[MOST_BERTHS];
    int count;
    double now_s;
    char log[1 << 16];
} Bay;

static inline Address host_address(void) {
    return address_ipv4(0x0A000001, USUAL_PORT);
}

static inline void keep_log(void *context, const char *line) {
    Bay *bay = context;
    str_append(bay->log, sizeof bay->log, "%s\n", line);
}

// That of the settings folder with this number. The host's is 0.
static inline Identity folder_key(int number) {
    return identity_from_seed((Seed){{(uint8_t)number, 1}});
}

static inline HostDesc plan_for(GameId game, const char *map, float time_s, int bots, int pods) {
    HostDesc desc = {.mounts = game_content(),
                     .name = "Test bay",
                     .password = "",
                     .most_pilots = MAX_PILOTS,
                     .wait_for = pods,
                     .identity = folder_key(0)};
    desc.plan =
        (Plan){.setup = {.seed = 1, .time_s = time_s, .game = game}, .bots = bots, .skill = 3};
    str_copy(desc.plan.map, sizeof desc.plan.map, map);
    return desc;
}

static inline Bay *open_bay(HostDesc desc) {
    Bay *bay = calloc(1, sizeof *bay);
    assert_non_null(bay);
    hub_attach(&bay->hub, &bay->wire, host_address());
    desc.log = keep_log;
    desc.context = bay;
    assert_ok(bay->host = host_open(&desc, &bay->wire.base, &error));
    bay->now_s = 100;
    return bay;
}

// `desc` may be empty. Unless it has a key, the pod has a folder of its own.
static inline Berth *add_pod_as(Bay *bay, const char *callsign, Impairment line, PodDesc desc) {
    Berth *berth = &bay->berths[bay->count++];
    uint32_t number = (uint32_t)bay->count;
    hub_attach(&bay->hub, &berth->wire, address_ipv4(0x0A000001 + number, 5000));
    berth->transport = impair_open(&berth->impaired, &berth->wire.base, line, number);
    str_copy(berth->callsign, CALLSIGN_SIZE, callsign);
    desc.mounts = desc.mounts ? desc.mounts : game_content();
    desc.password = desc.password ? desc.password : "";
    desc.host = desc.host.count ? desc.host : (Addresses){.items = {host_address()}, .count = 1};
    desc.host_name = "host";
    desc.callsign = berth->callsign;
    if (public_key_equals(&desc.identity.key, &(PublicKey){0}))
        desc.identity = folder_key(bay->count);
    desc.run = desc.run ? desc.run : number;
    berth->pod = pod_open(&desc, berth->transport, bay->now_s);
    return berth;
}

static inline Berth *add_pod(Bay *bay, const char *callsign, Impairment line, int bot_skill) {
    Berth *berth = add_pod_as(bay, callsign, line, (PodDesc){0});
    berth->bot_skill = bot_skill;
    return berth;
}

// The program was killed, and is started again with the same folder on the same machine.
static inline Berth *restart_pod(Bay *bay, Berth *old, const char *callsign) {
    old->is_stalled = true;
    Berth *berth =
        add_pod_as(bay, callsign, CLEAN_LINE, (PodDesc){.identity = old->pod->desc.identity});
    berth->wire.address = old->wire.address;
    berth->wire.address.port += bay->count;
    return berth;
}

static inline void take_outcome(Berth *berth) {
    Outcome outcome;
    int pilot = berth->pod->prediction.pilot;
    if (!pod_take_outcome(berth->pod, &outcome))
        return;
    berth->outcomes++;
    berth->was_unfinished = outcome.is_unfinished;
    berth->has_won = pilot != NONE && outcome_is_won_by(outcome, pilot);
    berth->last_hash = world_hash(outcome.world);
    berth->last_tick = outcome.world->sim.tick;
    berth->last_entry_count = outcome.chronicle->entry_count;
}

static inline void load_mission(Berth *berth) {
    const Plan *plan = &berth->pod->plan;
    if (!berth->mission ||
        !mission_is_on(berth->mission, &berth->pod->mounts, plan->map, &plan->setup)) {
        mission_close(berth->mission);
        assert_ok(berth->mission =
                      mission_open(&berth->pod->mounts, plan->map, &plan->setup, &error));
    }
    const char *usual = game_of(plan->setup.game)->usual_vehicle;
    pod_enter(
        berth->pod, berth->mission,
        &(Join){.vehicle = vehicle_named(berth->mission, berth->vehicle ? berth->vehicle : usual),
                .mode = MECH_MODE_ADVANCED,
                .experience = EXPERT,
                .role = berth->role,
                .panels = berth->panels});
}

static inline void run_berth(Berth *berth, double now_s) {
    Pod *pod = berth->pod;
    pod_update(pod, now_s);
    take_outcome(berth);
    if (pod->phase == POD_LOADING)
        load_mission(berth);
    while (pod_wants_tick(pod)) {
        if (berth->bot_skill)
            berth->input =
                mission_bot_input(berth->mission, pod->prediction.pilot, berth->bot_skill);
        pod_tick(pod, &berth->input);
        berth->input.event_count = 0;
    }
    pod_choose(pod, "", pod->choice.team, pod->choice.role,
               !berth->is_unready && pod->phase != POD_DEBRIEF);
    pod_flush(pod);
}

static inline void run_frame(Bay *bay) {
    bay->now_s += 1.0 / TICKS_PER_SECOND;
    if (bay->host)
        host_update(bay->host, bay->now_s);
    FOR_EACH(Berth, berth, bay->berths, bay->count)
        if (berth->pod && !berth->is_stalled)
            run_berth(berth, bay->now_s);
}

static inline void run_for(Bay *bay, double seconds) {
    for (double stop_s = bay->now_s + seconds; bay->now_s < stop_s;)
        run_frame(bay);
}

// Gives how long it took.
static inline double run_until(Bay *bay, const Berth *berth, PodPhase phase, double most_s) {
    double start_s = bay->now_s;
    while (berth->pod->phase != phase) {
        if (bay->now_s - start_s > most_s)
            fail_msg("%s is in phase %d, not %d (%s). The host said:\n%s", berth->callsign,
                     berth->pod->phase, phase, berth->pod->reason.text, bay->log);
        run_frame(bay);
    }
    return bay->now_s - start_s;
}

static inline Berth *fly(Bay *bay, Berth *berth) {
    run_until(bay, berth, POD_FLYING, 5);
    run_for(bay, 0.6);
    return berth;
}

static inline const World *host_world(const Bay *bay) {
    return &host_mission(bay->host)->world;
}

static inline const Pilot *hosts_pilot(const Bay *bay, const Berth *berth) {
    return &host_world(bay)->sim.pilots[berth->pod->prediction.pilot];
}

static inline const char *given_callsign(const Berth *berth) {
    return berth->pod->members[berth->pod->seat].callsign;
}

static inline void assert_refused(Bay *bay, const Berth *berth, const char *words) {
    run_until(bay, berth, POD_GONE, 3);
    assert_contains(berth->pod->reason.text, words);
}

static inline void read_bay(Bay *bay, const char *text) {
    assert_ok(host_read_bay(bay->host, "bay.txt", str_bytes(text), &error));
}

static inline void cut_off(Berth *berth, bool is_cut) {
    berth->impaired.how.loss_percent = is_cut ? 100 : 0;
}

static inline void order(Bay *bay, const char *text) {
    assert_ok(host_order(bay->host, str_bytes(text), &error));
}

// Every pod that runs ends on the host's hash, having needed so many repairs in all.
static inline void finish_in_step(Bay *bay, double most_s, int repairs) {
    FOR_EACH(Berth, berth, bay->berths, bay->count) {
        if (berth->is_stalled || berth->pod->phase == POD_GONE)
            continue;
        run_until(bay, berth, POD_DEBRIEF, most_s);
        assert_true(world_hash(&berth->mission->world) == world_hash(host_world(bay)));
        repairs -= berth->pod->repairs;
    }
    assert_true(sim_is_over(&host_world(bay)->sim));
    assert_int_equal(repairs, 0);
}

static inline void close_bay(Bay *bay) {
    FOR_EACH(Berth, berth, bay->berths, bay->count) {
        pod_close(berth->pod);
        impair_close(&berth->impaired);
        mission_close(berth->mission);
    }
    host_close(bay->host, bay->now_s);
    while (bay->hub.first)
        hub_detach(bay->hub.first);
    free(bay);
}
