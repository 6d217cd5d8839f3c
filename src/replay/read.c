#include "replay/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "replay/index.h"
#include "replay/vet.h"

enum { MOST_MOMENTS = 1 << 16, EVENT_TICKS = VIEW_EVENT_S * TICKS_PER_SECOND };

// The samples on either side of a tick.
typedef struct {
    Cursor now, next;
} CursorPair;

struct Replay {
    Arena arena; // Holds the replay itself.
    ReplayFacts facts;
    Head head;
    ReplayIndex index;
    CursorPair shared, glance, cockpit;
    Cursor events;
    EventLog log; // As far as `log_tick`.
    int log_tick;
};

static bool fill(const Replay *replay, ReplayPart part, SchemaSample sample, void *out) {
    return schema_fill(&replay->head.schemas[part], part_fields(part), sample, out);
}

static SchemaSample sample_of(const Cursor *cursor) {
    return (SchemaSample){.words = cursor->track.words};
}

static Cursor make_cursor(Replay *replay, int track, ReplayPart part) {
    return cursor_make(&replay->index, track, &replay->head.schemas[part], &replay->arena);
}

static CursorPair make_pair(Replay *replay, int track, ReplayPart part) {
    return (CursorPair){.now = make_cursor(replay, track, part),
                        .next = make_cursor(replay, track, part)};
}

static SchemaSample sample_at(CursorPair *pair, int track, int tick) {
    Cursor *now = &pair->now;
    cursor_seek(now, track, tick);
    if (now->tick == NONE || now->tick == tick || now->next_tick == CURSOR_END)
        return sample_of(now);
    cursor_seek(&pair->next, track, now->next_tick);
    return (SchemaSample){.words = now->track.words,
                          .next = pair->next.track.words,
                          .ticks = tick - now->tick,
                          .gap_ticks = now->next_tick - now->tick,
                          .is_keyframe = now->tick == now->index->spans[now->span].first_tick};
}

static int compare_moments(const void *a, const void *b) {
    const Moment *first = a;
    const Moment *second = b;
    return first->tick != second->tick ? first->tick - second->tick : memcmp(a, b, sizeof *first);
}

static void read_moments(Replay *replay) {
    ReplayFacts *facts = &replay->facts;
    Cursor cursor = make_cursor(replay, TRACK_MOMENTS, PART_MOMENT);
    int left = MOST_MOMENTS;
    for (int span = 0; span < replay->index.span_count && left > 0; span++) {
        for (cursor_start(&cursor, span); cursor.next_tick != CURSOR_END && left > 0; left--) {
            Moment moment;
            cursor_step(&cursor);
            if (fill(replay, PART_MOMENT, sample_of(&cursor), &moment) &&
                replay_playable_tick(replay, moment.tick, 1) == moment.tick)
                *ARENA_PUSH(&replay->arena, facts->moments, facts->moment_count) = moment;
        }
    }
    if (facts->moment_count > 1)
        qsort(facts->moments, (size_t)facts->moment_count, sizeof(Moment), compare_moments);
}

static void gather_facts(Replay *replay) {
    const ReplayIndex *index = &replay->index;
    ReplayFacts *facts = &replay->facts;
    facts->first_tick = index->spans[0].first_tick;
    facts->last_tick = index->spans[index->span_count - 1].last_tick;
    FOR_EACH(const Schema, schema, replay->head.schemas, PARTS)
        facts->unknown_names += schema->unknown_count;
    read_moments(replay);
    if (index->damaged_count > 0)
        error_set(&facts->trouble, "the replay is damaged in %d place%s, and plays what is whole",
                  index->damaged_count, index->damaged_count == 1 ? "" : "s");
    else if (!index->has_end)
        error_set(&facts->trouble, "the replay is cut off at %s",
                  str_clock(facts->last_tick / TICKS_PER_SECOND).text);
}

static Replay *make_replay(void) {
    Arena arena = {0};
    Replay *replay = ARENA_NEW(&arena, Replay, 1);
    replay->arena = arena;
    replay->head.arena = &replay->arena;
    return replay;
}

static Replay *load(Replay *replay, const Mounts *mounts, Error *error) {
    const OsFile *file = &replay->index.file;
    bool is_replay = note_read(file, &replay->facts.note, error);
    if (!is_replay || !index_build(&replay->index, &replay->head, error) ||
        !head_finish(&replay->head, file->path, mounts, error)) {
        if (is_replay)
            error_set(error, "%s: %s", file->path, error->text);
        replay_close(replay);
        return NULL;
    }
    gather_facts(replay);
    replay->shared = make_pair(replay, TRACK_SHARED, PART_SHARED);
    replay->glance = make_pair(replay, TRACK_SHARED, PART_SHARED);
    replay->cockpit = make_pair(replay, TRACK_FIRST_COCKPIT, PART_COCKPIT);
    replay->events = make_cursor(replay, TRACK_EVENTS, PART_EVENT);
    return replay;
}

Replay *replay_open(const char *path, const Mounts *mounts, Error *error) {
    Replay *replay = make_replay();
    if (os_file_open(&replay->index.file, arena_string(&replay->arena, path), error))
        return load(replay, mounts, error);
    replay_close(replay);
    return NULL;
}

Replay *replay_open_bytes(const char *name, Bytes bytes, const Mounts *mounts, Error *error) {
    Replay *replay = make_replay();
    replay->index.file = os_file_in_memory(name, bytes);
    return load(replay, mounts, error);
}

void replay_close(Replay *replay) {
    if (!replay)
        return;
    Arena arena = replay->arena;
    os_file_close(&replay->index.file);
    arena_free(&arena);
}

const ReplayFacts *replay_facts(const Replay *replay) {
    return &replay->facts;
}

const Catalog *replay_catalog(const Replay *replay) {
    return &replay->head.catalog;
}

int replay_playable_tick(const Replay *replay, int tick, int way) {
    const ReplayIndex *index = &replay->index;
    int found = index_find_span(index, tick);
    const Span *span = &index->spans[found];
    if (tick > span->last_tick && way > 0 && found + 1 < index->span_count)
        return span[1].first_tick;
    return int_clamp(tick, span->first_tick, span->last_tick);
}

static void read_shared(Replay *replay, CursorPair *pair, int tick, SharedView *out) {
    fill(replay, PART_SHARED, sample_at(pair, TRACK_SHARED, tick), out);
    out->tick = tick;
    out->event_count = 0;
    vet_shared(out, replay_catalog(replay));
}

static void follow_events(Replay *replay, int tick) {
    Cursor *cursor = &replay->events;
    EventLog *log = &replay->log;
    int first_span = index_find_span(&replay->index, tick - EVENT_TICKS);
    int last_span = index_find_span(&replay->index, tick);
    if (tick < replay->log_tick || cursor->span < first_span) {
        log->total = 0;
        cursor_start(cursor, first_span);
    }
    replay->log_tick = tick;
    while (cursor->next_tick <= tick || cursor->span < last_span) {
        Event event;
        if (cursor->next_tick == CURSOR_END) {
            cursor_start(cursor, cursor->span + 1);
            continue;
        }
        cursor_step(cursor);
        if (cursor->tick >= tick - EVENT_TICKS &&
            fill(replay, PART_EVENT, sample_of(cursor), &event) &&
            vet_event(&event, replay_catalog(replay)))
            events_add(log, int_min(event.tick, cursor->tick), event);
    }
}

static void read_cockpit(Replay *replay, int pilot, View *out) {
    SchemaSample sample =
        sample_at(&replay->cockpit, TRACK_FIRST_COCKPIT + pilot, out->shared.tick);
    fill(replay, PART_COCKPIT, sample, &out->cockpit);
    out->cockpit.pilot = pilot;
    vet_cockpit(out);
}

void replay_view(Replay *replay, int tick, int pilot, View *out) {
    SharedView *shared = &out->shared;
    tick = replay_playable_tick(replay, tick, -1);
    out->catalog = replay_catalog(replay);
    out->palette = 0;
    out->intercom = (IntercomView){0};
    read_shared(replay, &replay->shared, tick, shared);
    follow_events(replay, tick);
    shared_take_events(shared, &replay->log, 0);
    read_cockpit(replay, pilot >= 0 && pilot < shared->pilot_count ? pilot : 0, out);
    view_blend(out, NULL, 1);
}

void replay_glance(Replay *replay, int tick, SharedView *out) {
    read_shared(replay, &replay->glance, replay_playable_tick(replay, tick, -1), out);
}
