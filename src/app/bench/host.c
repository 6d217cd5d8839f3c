#include "app/bench/host.h"

#include "app/bench/folder.h"
#include "app/bench/rig.h"
#include "desktop/desktop.h"
#include "os/os.h"
#include "replay/folder.h"
#include "replay/read.h"
#include "replay/write.h"
#include "reports/archive.h"

enum { SEEKS = 200 };

typedef struct {
    Archive archive;
    Error failure;
    bool is_over;
    char sheet[OS_MAX_PATH];
} Keeper;

static void record_step(void *context, const Step *step) {
    Keeper *keeper = context;
    Error error;
    if (!archive_record(&keeper->archive, step, NONE, &error))
        keeper->failure = error;
}

static void save(void *context, Outcome outcome) {
    Keeper *keeper = context;
    Error error;
    keeper->is_over = true;
    if (!archive_end_recording(&keeper->archive, outcome, &error) ||
        !archive_save(&keeper->archive, outcome, keeper->sheet, &error))
        keeper->failure = error;
}

// The threads that write are waited for at once, so that nothing is skipped while the clock is
// outrun. The first second is loading: the bots' map, and the content that the replay carries.
static bool run_host(Host *host, Keeper *keeper, HostCosts *out, Error *error) {
    double start_s = 0;
    int tick = -TICKS_PER_SECOND;
    for (; !keeper->is_over && !*keeper->failure.text; tick++) {
        start_s = tick == 0 ? os_process_time_s() : start_s;
        host_update(host, 1 + (double)tick / TICKS_PER_SECOND);
        if (!keeper->is_over &&
            !archive_draft(&keeper->archive, mission_outcome(host_mission(host)), error))
            return false;
        archive_wait(&keeper->archive);
    }
    out->host_ms = (os_process_time_s() - start_s) * 1000 * TICKS_PER_SECOND / tick;
    out->memory_mb = (double)os_peak_memory() / 1e6;
    return !*keeper->failure.text || FAIL(error, "%s", keeper->failure.text);
}

// Every other seek is to the tick before a keyframe, which has the most to decode.
static double time_seeks(Replay *replay, View *view) {
    const ReplayFacts *facts = replay_facts(replay);
    Random random = random_stream(1, 0);
    double slowest_s = 0;
    for (int i = 0; i < SEEKS; i++) {
        int tick = (int)random_real(&random, 0, (float)facts->last_tick);
        tick += i % 2 * (REPLAY_KEYFRAME_TICKS - tick % REPLAY_KEYFRAME_TICKS);
        double start_s = os_clock_s();
        replay_view(replay, tick, i % int_max(view->shared.pilot_count, 1), view);
        slowest_s = fmax(slowest_s, os_clock_s() - start_s);
    }
    return 1000 * slowest_s;
}

static bool measure_replay(const char *path, const Mounts *mounts, Arena *arena, HostCosts *out,
                           Error *error) {
    Desktop *desktop = ARENA_NEW(arena, Desktop, 1);
    double start_s = os_clock_s();
    Replay *replay = replay_open(path, mounts, error);
    bool ok = replay && desktop_open(desktop, replay_catalog(replay), error);
    out->open_ms = (os_clock_s() - start_s) * 1000;
    out->replay_mb = (double)os_path_facts(path).size / 1e6;
    if (ok)
        out->seek_ms = time_seeks(replay, ARENA_NEW(arena, View, 1));
    desktop_close(desktop);
    replay_close(replay);
    return ok;
}

bool bench_host(const Mounts *mounts, const Plan *plan, HostCosts *out, Error *error) {
    Arena arena = {0};
    Keeper *keeper = ARENA_NEW(&arena, Keeper, 1);
    const char *folder = bench_folder_name(&arena);
    HostDesc desc = bench_host_desc(mounts, plan, 0);
    Hub hub = {0};
    HubTransport transport;
    char replay[OS_MAX_PATH];
    desc.mission_stepped = record_step;
    desc.mission_ended = save;
    desc.context = keeper;
    hub_attach(&hub, &transport, address_ipv4(1, USUAL_PORT));
    Host *host = archive_open(&keeper->archive, folder, 0, error)
                     ? host_open(&desc, &transport.base, error)
                     : NULL;
    bool ok = host && run_host(host, keeper, out, error);
    archive_discard(&keeper->archive);
    host_close(host, 0);
    replay_beside(keeper->sheet, replay);
    ok = ok && measure_replay(replay, mounts, &arena, out, error);
    bench_folder_empty(folder, &arena);
    archive_remove(&keeper->archive);
    arena_free(&arena);
    return ok;
}
