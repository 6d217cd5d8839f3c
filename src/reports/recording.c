#include "reports/recording.h"

#include "base/str.h"
#include "game/mission_view.h"
#include "game/scenario/scenario.h"
#include "os/job.h"
#include "replay/head.h"
#include "replay/write.h"
#include "reports/carried.h"
#include "reports/dates.h"

enum {
    WRITES_PER_SYNC = 4,       // A crash of the program loses one block, and a power cut so many.
    ROOM_FOR_SHEETS = 1 << 20, // A replay leaves so much of the disk.
    MOST_WAITING = 32 << 20,   // For a disk that has stopped answering.
};

struct Recording {
    Arena arena; // Holds the recording itself.
    ReplayWriter *writer;
    ReplayNote note;
    int last_tick;        // NONE before the first.
    bool has_skipped;     // The step before, as only a host does.
    uint64_t first_event; // That it has yet to keep.
    SharedView shared;
    CockpitView cockpit;
    Writer waiting;
    bool has_stopped;

    // While the job runs, these are its own.
    OsJob job;
    OsFile file;
    const Catalog *catalog; // Until the head has been written.
    Writer writing;
    int writes;
    Error failure;
};

Recording *recording_open(const char *path, int own_pilot, Error *error) {
    Arena arena = {0};
    Recording *recording = ARENA_NEW(&arena, Recording, 1);
    recording->arena = arena;
    recording->waiting.arena = recording->writing.arena = &recording->arena;
    recording->writer = replay_writer_open(own_pilot, &recording->arena);
    recording->last_tick = NONE;
    if (os_file_create(&recording->file, arena_string(&recording->arena, path), error))
        return recording;
    recording_close(recording, NULL, &(Error){""});
    return NULL;
}

static bool append(OsFile *file, Bytes bytes, Error *error) {
    if (os_free_space(file->path) < bytes.size + ROOM_FOR_SHEETS)
        return FAIL(error, "%s: the disk is nearly full", file->path);
    return os_file_write(file, file->size, bytes, error);
}

static bool append_head(Recording *recording, Error *error) {
    Arena scratch = {0};
    Writer head = {.arena = &scratch};
    CarriedFiles files = carried_files_find(recording->catalog, &scratch);
    head_write(&recording->note, recording->catalog, files.items, files.count, &head);
    bool ok = append(&recording->file, writer_bytes(&head), error);
    arena_free(&scratch);
    return ok;
}

static void write_out(void *context) {
    Recording *recording = context;
    Error error;
    if ((recording->catalog && !append_head(recording, &error)) ||
        !append(&recording->file, writer_bytes(&recording->writing), &error) ||
        (++recording->writes % WRITES_PER_SYNC == 0 && !os_file_sync(&recording->file, &error)))
        recording->failure = error;
    recording->catalog = NULL;
}

static void hand_over(Recording *recording) {
    Writer written = recording->writing;
    recording->writing = recording->waiting;
    recording->waiting = written;
    recording->waiting.size = 0;
    os_job_start(&recording->job, write_out, recording);
}

static bool stop(Recording *recording, const char *cause, Error *error) {
    recording->has_stopped = true;
    return FAIL(error, "the replay has stopped: %s", cause);
}

static void describe_pilots(const SimState *sim, const Chronicle *chronicle, ReplayNote *note) {
    int order[MAX_PILOTS];
    int ranked = ranking_order(sim, order);
    note->pilots[0] = '\0';
    for (int i = 0; i < 2 * ranked; i++) {
        int pilot = order[i % ranked];
        ReplayNote longer = *note;
        if ((chronicle->records[pilot].is_bot || sim->pilots[pilot].bot_skill > 0) != (i >= ranked))
            continue;
        if (!str_append(longer.pilots, sizeof longer.pilots, "%s%s", *note->pilots ? ", " : "",
                        sim->pilots[pilot].callsign))
            break;
        *note = longer;
    }
}

static void begin(Recording *recording, const Step *step) {
    const Defs *defs = &step->mission->defs;
    const GameWords *words = game_of(defs->game)->words;
    ReplayNote *note = &recording->note;
    str_copy(note->date, sizeof note->date, date_heading().text);
    str_copy(note->title, sizeof note->title, defs_title(defs));
    str_copy(note->rules, sizeof note->rules,
             defs->scenario ? words->title : words->contests[step->world->sim.rules]);
    describe_pilots(&step->world->sim, step->chronicle, note);
    recording->catalog = mission_catalog(step->mission);
    hand_over(recording);
}

bool recording_add(Recording *recording, const Step *step, Error *error) {
    const SimState *sim = &step->world->sim;
    SharedView *shared = &recording->shared;
    Step seen = *step;
    if (recording->has_stopped || sim->tick <= recording->last_tick || sim->pilot_count == 0)
        return true;
    if (recording->last_tick == NONE)
        begin(recording, step);
    else
        recording->first_event =
            recording->has_skipped ? recording->first_event : step->first_new_event;
    recording->has_skipped =
        !sim_is_over(sim) && !replay_wants_tick(recording->writer, sim->tick, sim->pilot_count);
    if (recording->has_skipped)
        return true;
    seen.first_new_event = recording->first_event;
    recording->last_tick = sim->tick;
    fields_clear(&SHARED_STATE_FIELDS, shared);
    step_view_shared(&seen, shared);
    replay_write_tick(recording->writer, shared, &recording->waiting);
    for (int pilot = 0; pilot < shared->pilot_count; pilot++) {
        if (!replay_wants_cockpit(recording->writer, shared, pilot))
            continue;
        step_view_cockpit(step, pilot, &recording->cockpit);
        replay_write_cockpit(recording->writer, shared, &recording->cockpit);
    }
    if (os_job_is_running(&recording->job))
        return recording->waiting.size < MOST_WAITING ||
               stop(recording, "the disk does not keep up", error);
    if (*recording->failure.text)
        return stop(recording, recording->failure.text, error);
    if (recording->waiting.size > 0)
        hand_over(recording);
    return true;
}

void recording_wait(Recording *recording) {
    if (recording)
        os_job_wait(&recording->job);
}

static void write_end(Recording *recording, const Outcome *outcome) {
    ReplayNote *note = &recording->note;
    replay_write_flush(recording->writer, &recording->waiting);
    if (outcome) {
        describe_pilots(&outcome->world->sim, outcome->chronicle, note);
        str_copy(note->length, sizeof note->length,
                 str_clock(recording->last_tick / TICKS_PER_SECOND).text);
        str_copy(note->verdict, sizeof note->verdict, outcome_verdict(*outcome).text);
        note_write(note, &recording->waiting);
    }
    recording->writes = WRITES_PER_SYNC - 1;
    hand_over(recording);
    recording_wait(recording);
}

bool recording_close(Recording *recording, const Outcome *outcome, Error *error) {
    if (!recording)
        return true;
    recording_wait(recording);
    if (recording->last_tick != NONE && !recording->has_stopped && !*recording->failure.text)
        write_end(recording, outcome);
    bool ok = recording->has_stopped || !*recording->failure.text ||
              stop(recording, recording->failure.text, error);
    Arena arena = recording->arena;
    os_file_close(&recording->file);
    arena_free(&arena);
    return ok;
}
