#include "app/bench/rig.h"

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

void rig_run(BenchRig *rig, int ticks) {
    for (int stop = rig->tick + ticks; rig->tick < stop; rig->tick++) {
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

int64_t rig_bytes_received(const HubTransport *transport) {
    enum { HEADER_BYTES = 28 };
    return transport->bytes_received + HEADER_BYTES * transport->datagrams_received;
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

bool rig_open(BenchRig *rig, const Mounts *mounts, const Plan *plan, int pilots, Arena *arena,
              Error *error) {
    Address address = address_ipv4(1, USUAL_PORT);
    hub_attach(&rig->hub, &rig->transport, address);
    HostDesc host = bench_host_desc(mounts, plan, pilots);
    rig->host = host_open(&host, &rig->transport.base, error);
    const Mission *loaded = rig->host ? host_mission(rig->host) : NULL;
    for (; loaded && rig->count < pilots; rig->count++) {
        BenchBerth *berth = &rig->berths[rig->count];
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

void rig_close(BenchRig *rig) {
    for (int i = 0; i < rig->count; i++)
        pod_close(rig->berths[i].pod);
    host_close(rig->host, 0);
    while (rig->hub.first)
        hub_detach(rig->hub.first);
}
