#include "app/bench/bay.h"

#include "net/pod.h"
#include "os/os.h"

enum { HEADER_BYTES = 28, SETTLING_S = 5, MEASURED_S = 15, AHEAD_TICKS = 9, PREDICTIONS = 200 };

typedef struct {
    HubTransport transport;
    Pod *pod;
    Mission *mission;
} Berth;

typedef struct {
    Hub hub;
    HubTransport transport;
    Host *host;
    Berth berths[MAX_PILOTS];
    int count, tick;
} Rig;

static PilotInput restless_input(int pilot, int tick) {
    PilotInput input = {0};
    float time_s = (float)tick * TICK_S + 7.3f * (float)pilot;
    input_set_axis(&input, AXIS_THROTTLE, 0.6f + 0.4f * sinf(0.9f * time_s));
    input_set_axis(&input, AXIS_STICK_X, sinf(2.5f * time_s));
    input_set_axis(&input, AXIS_STICK_Y, 0.4f * sinf(3.1f * time_s));
    if ((tick + pilot) % (TICKS_PER_SECOND / 2) == 0)
        input_tap(&input, BUTTON_TRIGGER);
    return input;
}

static void run(Rig *rig, int seconds) {
    for (int stop = rig->tick + seconds * TICKS_PER_SECOND; rig->tick < stop; rig->tick++) {
        double now_s = (double)rig->tick / TICKS_PER_SECOND;
        host_update(rig->host, now_s);
        for (int i = 0; i < rig->count; i++) {
            Pod *pod = rig->berths[i].pod;
            pod_update(pod, now_s);
            if (pod->phase == POD_LOADING) {
                Mission *mission = rig->berths[i].mission;
                pod_enter(pod, mission,
                          &(Join){.vehicle = i % mission->defs.vehicle_count, .mode = 2});
            }
            while (pod_wants_tick(pod)) {
                PilotInput input = restless_input(i, pod->prediction.tick);
                pod_tick(pod, &input);
            }
            pod_choose(pod, "", 0, ROLE_NONE, true);
            pod_flush(pod);
        }
    }
}

HostDesc bench_host_desc(const Mounts *mounts, const Plan *plan, int pilots) {
    return (HostDesc){.mounts = mounts,
                      .name = "bench",
                      .password = "",
                      .plan = *plan,
                      .most_pilots = MAX_PILOTS,
                      .wait_for = pilots,
                      .identity = identity_from_seed(seed_random())};
}

static bool open_rig(Rig *rig, const Mounts *mounts, const Plan *plan, int pilots, Arena *arena,
                     Error *error) {
    Address address = address_ipv4(1, USUAL_PORT);
    hub_attach(&rig->hub, &rig->transport, address);
    HostDesc host = bench_host_desc(mounts, plan, pilots);
    rig->host = host_open(&host, &rig->transport.base, error);
    const Mission *loaded = rig->host ? host_mission(rig->host) : NULL;
    for (; loaded && rig->count < pilots; rig->count++) {
        Berth *berth = &rig->berths[rig->count];
        const char *callsign = arena_format(arena, "Pod%d", rig->count);
        hub_attach(&rig->hub, &berth->transport, address_ipv4(2 + (uint32_t)rig->count, 1));
        berth->mission = ARENA_NEW(arena, Mission, 1);
        berth->mission->defs = loaded->defs; // They never change, so all can share them.
        PodDesc desc = {.mounts = mounts,
                        .host = {.items = {address}, .count = 1},
                        .host_name = "bench",
                        .callsign = callsign,
                        .password = "",
                        .identity = identity_from_seed(seed_random())};
        berth->pod = pod_open(&desc, &berth->transport.base, 0);
        if (!berth->pod)
            return FAIL(error, "out of memory");
    }
    return loaded;
}

static double prediction_ms(Prediction *prediction) {
    double start_s = os_thread_time_s();
    for (int i = 0; i < PREDICTIONS; i++) {
        prediction->tick = prediction->confirmed.sim.tick + AHEAD_TICKS;
        prediction->is_stale = true;
        prediction_refresh(prediction);
    }
    return (os_thread_time_s() - start_s) * 1000 / PREDICTIONS;
}

static bool measure(Rig *rig, BayCosts *out, Error *error) {
    Berth *first = &rig->berths[0];
    run(rig, SETTLING_S);
    first->transport.bytes_received = first->transport.datagrams_received = 0;
    run(rig, MEASURED_S);
    for (int i = 0; i < rig->count; i++)
        if (rig->berths[i].pod->phase != POD_FLYING || rig->berths[i].pod->repairs > 0)
            return FAIL(error, "a pod of the benchmark did not keep in step");
    *out =
        (BayCosts){.received_kb_s = (double)(first->transport.bytes_received +
                                             HEADER_BYTES * first->transport.datagrams_received) /
                                    MEASURED_S / 1000,
                   .prediction_ms = prediction_ms(&first->pod->prediction)};
    return true;
}

bool bench_bay(const Mounts *mounts, const Plan *plan, int pilots, BayCosts *out, Error *error) {
    Arena arena = {0};
    Rig *rig = ARENA_NEW(&arena, Rig, 1);
    bool ok = open_rig(rig, mounts, plan, pilots, &arena, error) && measure(rig, out, error);
    for (int i = 0; i < rig->count; i++)
        pod_close(rig->berths[i].pod);
    host_close(rig->host, 0);
    while (rig->hub.first)
        hub_detach(rig->hub.first);
    arena_free(&arena);
    return ok;
}
