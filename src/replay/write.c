#include "replay/write.h"

#include "replay/moments.h"
#include "replay/track.h"

enum { CROWD = 16 }; // With so many pilots, everything is kept as seldom as they may be.
enum { TRACKS = TRACK_FIRST_COCKPIT + MAX_PILOTS, FULL_BLOCK_SIZE = 1 << 20 };

typedef struct {
    TrackWriter writer; // It has no words until it is first used.
    BitWriter bits;
    int last_tick; // Of a sample in this block, or else the block's first.
} Piece;

// A cockpit must be kept anew at once if any of this changes, or it would not fit its vehicle.
typedef struct {
    int tick; // At which it was last kept; NONE if not since the keyframe.
    int vehicle, is_alive;
} Seat;

struct ReplayWriter {
    Arena *arena;
    int own_pilot;
    Piece pieces[TRACKS];
    Seat seats[MAX_PILOTS];
    Spotter spotter;
    ChunkHeader block; // Its kind is 0 between blocks.
    int next_keyframe_tick;
    int32_t event_total;
    Writer body;
};

ReplayWriter *replay_writer_open(int own_pilot, Arena *arena) {
    ReplayWriter *writer = ARENA_NEW(arena, ReplayWriter, 1);
    writer->arena = writer->body.arena = arena;
    writer->own_pilot = own_pilot;
    FOR_EACH(Piece, piece, writer->pieces, TRACKS)
        piece->bits.bytes.arena = arena;
    return writer;
}

static void add_sample(ReplayWriter *writer, int track, const FieldTable *table,
                       const void *state) {
    Piece *piece = &writer->pieces[track];
    const TrackWriter *first_cockpit = &writer->pieces[TRACK_FIRST_COCKPIT].writer;
    if (!piece->writer.seen)
        piece->writer = track_writer_make(
            table, track > TRACK_FIRST_COCKPIT && first_cockpit->seen ? first_cockpit : NULL,
            writer->arena);
    bits_put_numbers(&piece->bits, &(int32_t){1 + writer->block.last_tick - piece->last_tick}, 1);
    piece->last_tick = writer->block.last_tick;
    track_write(&piece->writer, state, &piece->bits);
}

void replay_write_flush(ReplayWriter *writer, Writer *out) {
    if (writer->block.kind == 0)
        return;
    writer->body.size = 0;
    for (uint32_t track = 0; track < TRACKS; track++) {
        Bytes piece = bits_take(&writer->pieces[track].bits);
        if (piece.size == 0)
            continue;
        write_u32(&writer->body, track << PIECE_SIZE_BITS | (uint32_t)piece.size);
        write_bytes(&writer->body, piece.data, piece.size);
    }
    chunk_write(out, writer->block, writer_bytes(&writer->body));
    writer->block.kind = 0;
}

static void begin_block(ReplayWriter *writer, int tick) {
    bool is_keyframe = tick >= writer->next_keyframe_tick;
    writer->block =
        (ChunkHeader){.kind = is_keyframe ? CHUNK_KEYFRAME : CHUNK_BLOCK, .first_tick = tick};
    FOR_EACH(Piece, piece, writer->pieces, TRACKS) {
        piece->last_tick = tick;
        if (is_keyframe)
            track_writer_restart(&piece->writer);
    }
    if (!is_keyframe)
        return;
    writer->next_keyframe_tick = tick + REPLAY_KEYFRAME_TICKS;
    FOR_EACH(Seat, seat, writer->seats, MAX_PILOTS)
        seat->tick = NONE;
}

static int ticks_between(int longest, int pilot_count) {
    return int_clamp(longest * pilot_count / CROWD, 1, longest);
}

// Nothing is blended across a keyframe, so the tick before one is kept too.
bool replay_wants_tick(const ReplayWriter *writer, int tick, int pilot_count) {
    return writer->own_pilot != NONE || tick + 1 >= writer->next_keyframe_tick ||
           tick >= writer->block.last_tick + ticks_between(REPLAY_HOST_TICKS, pilot_count);
}

void replay_write_tick(ReplayWriter *writer, SharedView *shared, Writer *out) {
    size_t size =
        writer->pieces[TRACK_SHARED].bits.bytes.size + writer->pieces[TRACK_EVENTS].bits.bytes.size;
    if (shared->tick >= writer->block.first_tick + REPLAY_BLOCK_TICKS || size > FULL_BLOCK_SIZE ||
        shared->tick >= writer->next_keyframe_tick)
        replay_write_flush(writer, out);
    if (writer->block.kind == 0)
        begin_block(writer, shared->tick);
    writer->block.last_tick = shared->tick;
    shared->event_total = writer->event_total += shared->event_count;
    add_sample(writer, TRACK_SHARED, &SHARED_STATE_FIELDS, shared);
    FOR_EACH(const Event, event, shared->events, shared->event_count)
        add_sample(writer, TRACK_EVENTS, &EVENT_FIELDS, event);
    Moment moments[MOST_MOMENTS_AT_ONCE];
    for (int i = 0, count = spotter_watch(&writer->spotter, shared, moments); i < count; i++)
        add_sample(writer, TRACK_MOMENTS, &MOMENT_FIELDS, &moments[i]);
}

bool replay_wants_cockpit(const ReplayWriter *writer, const SharedView *shared, int pilot) {
    const Seat *seat = &writer->seats[pilot];
    const PilotView *now = &shared->pilots[pilot];
    int ticks = ticks_between(now->is_bot ? REPLAY_BOT_COCKPIT_TICKS : REPLAY_COCKPIT_TICKS,
                              shared->pilot_count);
    int step =
        writer->own_pilot == NONE ? ticks_between(REPLAY_HOST_TICKS, shared->pilot_count) : 1;
    return pilot == writer->own_pilot || seat->tick == NONE || seat->vehicle != now->vehicle ||
           seat->is_alive != now->is_alive || shared->tick + step > seat->tick + ticks ||
           shared->tick == shared->end_tick;
}

void replay_write_cockpit(ReplayWriter *writer, const SharedView *shared,
                          const CockpitView *cockpit) {
    const PilotView *pilot = &shared->pilots[cockpit->pilot];
    writer->seats[cockpit->pilot] =
        (Seat){.tick = shared->tick, .vehicle = pilot->vehicle, .is_alive = pilot->is_alive};
    add_sample(writer, TRACK_FIRST_COCKPIT + cockpit->pilot, &COCKPIT_VIEW_FIELDS, cockpit);
}
