#include "app/bench/bay.h"

#include "app/bench/rig.h"
#include "os/os.h"

enum { SETTLING_S = 5, MEASURED_S = 15, AHEAD_TICKS = 9, PREDICTIONS = 200 };

static double prediction_ms(Prediction *prediction) {
    double start_s = os_thread_time_s();
    for (int i = 0; i < PREDICTIONS; i++) {
        prediction->tick = prediction->confirmed.sim.tick + AHEAD_TICKS;
        prediction->is_stale = true;
        prediction_refresh(prediction);
    }
    return (os_thread_time_s() - start_s) * 1000 / PREDICTIONS;
}

static bool measure(BenchRig *rig, BayCosts *out, Error *error) {
    BenchBerth *first = &rig->berths[0];
    rig_run(rig, SETTLING_S * TICKS_PER_SECOND);
    first->transport.bytes_received = first->transport.datagrams_received = 0;
    rig_run(rig, MEASURED_S * TICKS_PER_SECOND);
    for (int i = 0; i < rig->count; i++)
        if (rig->berths[i].pod->phase != POD_FLYING || rig->berths[i].pod->repairs > 0)
            return FAIL(error, "a pod of the benchmark did not keep in step");
    *out = (BayCosts){.received_kb_s =
                          (double)rig_bytes_received(&first->transport) / MEASURED_S / 1000,
                      .prediction_ms = prediction_ms(&first->pod->prediction)};
    return true;
}

bool bench_bay(const Mounts *mounts, const Plan *plan, int pilots, BayCosts *out, Error *error) {
    Arena arena = {0};
    BenchRig *rig = ARENA_NEW(&arena, BenchRig, 1);
    bool ok = rig_open(rig, mounts, plan, pilots, &arena, error) && measure(rig, out, error);
    rig_close(rig);
    arena_free(&arena);
    return ok;
}
