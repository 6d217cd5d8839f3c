// A replay has what was seen, by name, and plays whatever of it is whole.
#include "replays.h"
#include "sounds.h"

#include "replay/index.h"
#include "replay/write.h"
#include "session/playback.h"

enum { INSTANTS = 50, MISSION_S = 40, MISSION_TICKS = MISSION_S * TICKS_PER_SECOND };

static View view, other;

TEST(any_numbers_come_back_from_their_bits) {
    enum { COUNT = 4000 };
    static int32_t numbers[COUNT] = {0, 1, -1, 7, -8, INT32_MAX, INT32_MIN};
    Arena arena = {0};
    Random random = random_stream(22, 0);
    BitWriter writer = {.bytes = {.arena = &arena}};
    for (int i = 7; i < COUNT; i++) {
        int32_t size = random_below(&random, 1 << random_below(&random, 31));
        numbers[i] = random_below(&random, 2) ? size : -size;
    }
    for (int i = 0; i < COUNT; i += 5)
        bits_put_numbers(&writer, numbers + i, 5);
    BitReader reader = {.bytes = bits_take(&writer)};
    for (int i = 0; i < COUNT; i++)
        assert_int_equal(bits_get_number(&reader), numbers[i]);
    assert_int_equal(bits_get_number(&reader), 0);
    arena_free(&arena);
}

// Values against those of the live mission.

// The least and the most that each word was, live, round one instant.
typedef struct {
    double *low, *high;
} Extremes;

typedef struct {
    int tick, pilot;
    Extremes shared, cockpit;
    int kills; // Events of that kind, in its View.
} Instant;

static struct {
    Instant instants[INSTANTS];
    int shared_ticks, cockpit_ticks[MAX_PILOTS]; // How far from the instant a value may be from.
    Arena arena;
} live;

typedef void WordVisitor(const Field *field, int index, double value, Extremes *bounds);

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static void visit_words(const FieldTable *table, const uint8_t *top, size_t base,
                        WordVisitor *visit, Extremes *bounds) {
    FOR_EACH(const Field, field, table->fields, table->count) {
        size_t start = base + field->offset;
        size_t step = field->table ? field->table->size : 4;
        for (size_t at = start; at < start + field_live_size(field, top + base); at += step) {
            if (field->table)
                visit_words(field->table, top, at, visit, bounds);
            else
                visit(field, (int)(at / 4), attribute_number((Attribute){field, at}, top), bounds);
        }
    }
}

static void widen(const Field *field MAYBE_UNUSED, int index, double value, Extremes *bounds) {
    bounds->low[index] = fmin(bounds->low[index], value);
    bounds->high[index] = fmax(bounds->high[index], value);
}

static void check(const Field *field, int index, double value, Extremes *bounds) {
    double step = field->type == FIELD_REAL ? 1 / (double)track_scale(field) : 0;
    if (!str_same(field->member, "event_total") &&
        (value < bounds->low[index] - step || value > bounds->high[index] + step))
        fail_msg("%s is %g, and was from %g to %g", field->member, value, bounds->low[index],
                 bounds->high[index]);
}

static Extremes empty_bounds(const FieldTable *table) {
    Extremes bounds = {ARENA_NEW(&live.arena, double, table->size / 4),
                       ARENA_NEW(&live.arena, double, table->size / 4)};
    for (size_t i = 0; i < table->size / 4; i++) {
        bounds.low[i] = INFINITY;
        bounds.high[i] = -INFINITY;
    }
    return bounds;
}

static int count_kills(const View *seen) {
    int count = 0;
    FOR_EACH(const Event, event, seen->shared.events, seen->shared.event_count)
        count += event->kind == EVENT_KILL;
    return count;
}

static void note_live_values(Mission *mission) {
    FOR_EACH(Instant, it, live.instants, INSTANTS) {
        int away = abs(mission->world.sim.tick - it->tick);
        if (away > int_max(live.cockpit_ticks[it->pilot], live.shared_ticks))
            continue;
        mission_view(mission, it->pilot, &view);
        visit_words(&COCKPIT_VIEW_FIELDS, (uint8_t *)&view.cockpit, 0, widen, &it->cockpit);
        if (away <= live.shared_ticks)
            visit_words(&SHARED_STATE_FIELDS, (uint8_t *)&view.shared, 0, widen, &it->shared);
        it->kills = away == 0 ? count_kills(&view) : it->kills;
    }
}

// The figures are the manual's. The second pilot is passed off as a person.
static void assert_values_match(GameId game, const char *map, int own_pilot) {
    enum { PILOTS = 16 };
    Mission *mission = open_with_bots(game, map, PILOTS, MISSION_S);
    Random random = random_stream(50, (uint32_t)game);
    int kills = 0;
    mission->chronicle.records[1].is_bot = false;
    live.shared_ticks = own_pilot == NONE ? TICKS_PER_SECOND / 20 - 1 : 0;
    for (int i = 0; i < PILOTS; i++)
        live.cockpit_ticks[i] = i == own_pilot ? 0 : TICKS_PER_SECOND / (i == 1 ? 5 : 2);
    FOR_EACH(Instant, it, live.instants, INSTANTS) {
        it->tick = 1 + random_below(&random, MISSION_TICKS);
        it->pilot =
            random_below(&random, 2) ? random_below(&random, 2) : random_below(&random, PILOTS);
        it->shared = empty_bounds(&SHARED_STATE_FIELDS);
        it->cockpit = empty_bounds(&COCKPIT_VIEW_FIELDS);
    }
    record_mission(mission, own_pilot, note_live_values);
    mission_close(mission);

    Replay *replay = open_replay(scratch_replay());
    assert_string_equal(replay_facts(replay)->trouble.text, "");
    assert_int_equal(replay_facts(replay)->last_tick, MISSION_TICKS);
    FOR_EACH(Instant, it, live.instants, INSTANTS) {
        replay_view(replay, it->tick, it->pilot, &view);
        assert_int_equal(view.shared.tick, it->tick);
        visit_words(&SHARED_STATE_FIELDS, (uint8_t *)&view.shared, 0, check, &it->shared);
        visit_words(&COCKPIT_VIEW_FIELDS, (uint8_t *)&view.cockpit, 0, check, &it->cockpit);
        assert_true(own_pilot == NONE || count_kills(&view) == it->kills);
        kills += count_kills(&view);
    }
    assert_true(kills > 0);
    replay_close(replay);
    arena_free(&live.arena);
}

TEST(every_value_of_a_battle_is_within_its_rounding) {
    assert_values_match(GAME_MECH, "range", 0);
    assert_values_match(GAME_MECH, "range", NONE);
}

TEST(every_value_of_a_race_is_within_its_rounding) {
    assert_values_match(GAME_VTV, "serpent", 0);
    assert_values_match(GAME_VTV, "serpent", NONE);
}

// Seeking.

static void assert_views_equal(const View *a, const View *b) {
    assert_memory_equal(&a->shared, &b->shared, offsetof(SharedView, events));
    assert_memory_equal(a->shared.events, b->shared.events,
                        (size_t)a->shared.event_count * sizeof(Event));
    assert_memory_equal(&a->cockpit, &b->cockpit, sizeof a->cockpit);
    assert_memory_equal(&a->poses, &b->poses, sizeof a->poses);
    assert_true(a->lag_s == b->lag_s);
}

// The sound mission that the tests below cut up. It has two keyframes.
static Bytes record_battle(Arena *arena) {
    Mission *mission = open_with_bots(GAME_MECH, "range", 4, MISSION_S);
    Bytes bytes;
    record_mission(mission, NONE, NULL);
    mission_close(mission);
    assert_ok(os_read_file(scratch_replay(), 16 << 20, arena, &bytes, &error));
    return bytes;
}

TEST(seeking_gives_the_same_view_as_playing_there_at_any_speed) {
    Arena arena = {0};
    record_battle(&arena);
    Replay *played = open_replay(scratch_replay());
    Replay *sought = open_replay(scratch_replay());
    Playback playing;
    Playback seeking;
    Random random = random_stream(1, 0);
    playback_start(&playing, played);
    playback_start(&seeking, sought);
    int frames = 0;
    for (double now_s = 0; !playback_is_at_end(&playing); now_s += 0.21, frames++) {
        int pilot = frames / 7 % 4;
        playing.speed = frames % 2 ? 8 : 0.25f;
        playing.is_paused = false;
        session_run(&playing.session, now_s, &(SessionClient){0});
        session_view(&playing.session, pilot, &view);
        playing.is_paused = true;
        session_view(&playing.session, pilot, &view);
        playback_seek(&seeking, random_below(&random, MISSION_TICKS));
        session_view(&seeking.session, 0, &other);
        playback_seek(&seeking, playing.tick);
        session_view(&seeking.session, pilot, &other);
        assert_views_equal(&view, &other);
    }
    assert_in_range(frames, 45, 49); // Each two play 0.21 s at either speed.
    replay_close(played);
    replay_close(sought);
    arena_free(&arena);
}

// Damage.

// Gives how many of the ticks that it tried can be played. Each must be as in the sound replay.
static int count_whole_ticks(Replay *replay, Replay *sound) {
    int count = 0;
    for (int tick = 1; tick <= MISSION_TICKS; tick += 100) {
        if (replay_playable_tick(replay, tick, 1) != tick)
            continue;
        replay_view(replay, tick, 0, &view);
        replay_view(sound, tick, 0, &other);
        assert_memory_equal(&view.shared, &other.shared, SHARED_STATE_FIELDS.size);
        count++;
    }
    return count;
}

TEST(a_replay_that_is_cut_off_anywhere_plays_what_it_has_or_says_why_not) {
    Arena arena = {0};
    Bytes bytes = record_battle(&arena);
    Replay *sound = open_replay(scratch_replay());
    int last_tick = 0;
    for (size_t size = 0; size < bytes.size; size += size < 40 ? 13 : bytes.size / 12) {
        Error error;
        Replay *cut = replay_open_bytes("cut", (Bytes){bytes.data, size}, game_content(), &error);
        if (!cut) {
            assert_int_equal(last_tick, 0);
            assert_contains(error.text, size == 0 ? "empty" : "cut off before its mission begins");
            continue;
        }
        assert_contains(replay_facts(cut)->trouble.text, "cut off at");
        assert_true(replay_facts(cut)->last_tick > last_tick);
        last_tick = replay_facts(cut)->last_tick;
        assert_int_equal(count_whole_ticks(cut, sound), (last_tick + 99) / 100);
        replay_close(cut);
    }
    assert_true(last_tick > MISSION_TICKS * 3 / 4);
    replay_close(sound);
    arena_free(&arena);
}

static uint64_t find_chunk(Bytes bytes, ChunkKind kind, int number) {
    OsFile file = os_file_in_memory("", bytes);
    ChunkHeader header;
    for (uint64_t at = REPLAY_FIRST_CHUNK; chunk_read_header(&file, at, &header);
         at += CHUNK_HEADER_SIZE + header.size)
        if (header.kind == kind && number-- == 0)
            return at;
    fail();
    return 0;
}

static Replay *open_damaged(Bytes bytes, uint64_t offset, Arena *arena, Error *error) {
    char *copy = arena_text(arena, bytes.data, bytes.size);
    copy[offset] ^= 0x10;
    return replay_open_bytes("damaged", (Bytes){(uint8_t *)copy, bytes.size}, game_content(),
                             error);
}

TEST(damage_costs_only_the_time_to_the_next_keyframe) {
    Arena arena = {0};
    Bytes bytes = record_battle(&arena);
    Replay *sound = open_replay(scratch_replay());
    uint64_t third_block = find_chunk(bytes, CHUNK_BLOCK, 1);
    const uint64_t places[] = {third_block + 1, third_block + 13, third_block + 200};
    FOR_EACH(const uint64_t, place, places, COUNT_OF(places)) {
        Replay *replay;
        Playback playback;
        assert_ok(replay = open_damaged(bytes, *place, &arena, &error));
        assert_contains(replay_facts(replay)->trouble.text, "damaged in 1 place,");
        assert_int_equal(count_whole_ticks(replay, sound), 3 + 6);
        playback_start(&playback, replay);
        for (int second = 0; second < 7; second++)
            session_run(&playback.session, second, &(SessionClient){0});
        assert_int_equal(playback.tick, REPLAY_KEYFRAME_TICKS + 2 * TICKS_PER_SECOND + 1);
        replay_close(replay);
    }
    Error error;
    assert_null(open_damaged(bytes, find_chunk(bytes, CHUNK_FILES, 0) + 99, &arena, &error));
    assert_contains(error.text, "where it keeps its map and vehicles");
    assert_null(open_damaged(bytes, strlen(REPLAY_SIGNATURE), &arena, &error));
    assert_contains(error.text, "version 17, and this program reads version 1");
    assert_null(open_damaged(bytes, 2, &arena, &error));
    assert_contains(error.text, "it is not a replay");
    replay_close(sound);
    arena_free(&arena);
}

TEST(a_flood_of_events_is_read_no_further_than_a_mission_could_have_them) {
    enum { FLOOD_SIZE = 1 << 20 }; // Two empty samples to a byte.
    Arena arena = {0};
    Bytes bytes = record_battle(&arena);
    Writer file = {.arena = &arena};
    Writer body = {.arena = &arena};
    write_bytes(&file, bytes.data, find_chunk(bytes, CHUNK_KEYFRAME, 0));
    write_u32(&body, TRACK_EVENTS << PIECE_SIZE_BITS | FLOOD_SIZE);
    memset(write_room(&body, FLOOD_SIZE), 0x11, FLOOD_SIZE);
    chunk_write(&file, (ChunkHeader){.kind = CHUNK_KEYFRAME}, writer_bytes(&body));
    ReplayIndex index = {.file = os_file_in_memory("", writer_bytes(&file))};
    Head head = {.arena = &arena};
    assert_ok(index_build(&index, &head, &error));
    Cursor cursor = cursor_make(&index, TRACK_EVENTS, &head.schemas[PART_EVENT], &arena);
    int count = 0;
    for (cursor_start(&cursor, 0); cursor.next_tick != CURSOR_END; count++)
        cursor_step(&cursor);
    assert_in_range(count, 100000, FLOOD_SIZE / 4);
    arena_free(&arena);
}

TEST(what_is_loaded_from_a_replay_stops_at_a_limit) {
    Arena arena = {0};
    Replay *replay = open_replay(DATA_FOLDER "/stored/mech.replay");
    Content content = {.cache = replay_catalog(replay)->cache, .arena = &arena};
    Error error;
    assert_true(content_find(&content, "map", "quarry", &(Place){0}, &error));
    arena_alloc(&arena, 301, 1 << 20);
    assert_false(content_find(&content, "map", "quarry", &(Place){0}, &error));
    assert_contains(error.text, "takes over 300 MiB");
    replay_close(replay);
    arena_free(&arena);
}

// Names.

typedef struct {
    int32_t color, gone;
    float sizes[3];
    char name[8];
} Old;

typedef struct {
    char name[16];
    float sizes[2];
    int32_t added, color;
} New;

TEST(members_and_words_are_matched_by_name_wherever_they_have_moved) {
    static const char *const OLD_COLORS[] = {"red", "mauve", "blue"};
    static const char *const NEW_COLORS[] = {"green", "blue", "red"};
    static const Field OLD[] = {{AS_WORD(Old, color, OLD_COLORS)},
                                {AS_COUNT(Old, gone)},
                                {AS_METRES(Old, sizes), .step = 0.5f},
                                {AS_TEXT(Old, name)}};
    static const Field NEW[] = {{AS_TEXT(New, name)},
                                {AS_REAL(New, sizes, 0, 10)},
                                {AS_COUNT(New, added)},
                                {AS_WORD(New, color, NEW_COLORS)}};
    static const FieldTable OLD_FIELDS = FIELD_TABLE(Old, OLD);
    static const FieldTable NEW_FIELDS = FIELD_TABLE(New, NEW);
    Arena arena = {0};
    Writer names = {.arena = &arena};
    BitWriter bits = {.bytes = {.arena = &arena}};
    TrackWriter writer = track_writer_make(&OLD_FIELDS, NULL, &arena);
    schema_write(&OLD_FIELDS, false, &names);
    track_write(&writer, &(Old){.color = 2, .gone = 9, .sizes = {1.6f, 99, 3}, .name = "Ace"},
                &bits);
    track_write(&writer, &(Old){.color = 1}, &bits);

    Schema schema;
    New read;
    BitReader reader = {.bytes = bits_take(&bits)};
    assert_ok(schema_read(&(Reader){.bytes = writer_bytes(&names)}, &NEW_FIELDS, &arena, &schema,
                          &error));
    assert_int_equal(schema.unknown_count, 2);
    Track track = track_make(schema.word_count, &arena);
    track_read(&track, &reader);
    assert_true(schema_fill(&schema, &NEW_FIELDS, (SchemaSample){.words = track.words}, &read));
    assert_memory_equal(&read, (&(New){.name = "Ace", .sizes = {1.5f, 10}, .color = 1}),
                        sizeof read);
    track_read(&track, &reader);
    assert_false(schema_fill(&schema, &NEW_FIELDS, (SchemaSample){.words = track.words}, &read));
    arena_free(&arena);
}

// If this fails, a member or a word of a View has been renamed, and users' replays would lose it.
TEST(this_program_knows_every_name_in_the_stored_replays) {
    static const char *const PATHS[] = {DATA_FOLDER "/stored/mech.replay",
                                        DATA_FOLDER "/stored/vtv.replay"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Replay *replay = open_replay(PATHS[i]);
        assert_int_equal(replay_facts(replay)->unknown_names, 0);
        assert_string_equal(replay_facts(replay)->trouble.text, "");
        replay_close(replay);
    }
}

// Sound.

static struct {
    Soundscape scape;
    Mixer mixer;
    double loudness[MISSION_S];
} heard[2];

static void listen(int which, const View *seen) {
    int16_t samples[2 * MIX_RATE / TICKS_PER_SECOND];
    if (seen->shared.tick == 1) {
        heard[which].scape = soundscape_start(game_sounds(), seen);
        heard[which].mixer = (Mixer){.volumes = {1, 1, 1, 1}};
        memset(heard[which].loudness, 0, sizeof heard[which].loudness);
    }
    soundscape_follow(&heard[which].scape, seen, &heard[which].mixer);
    mixer_render(&heard[which].mixer, samples, COUNT_OF(samples) / 2);
    for (int i = 0; i < COUNT_OF(samples); i++)
        heard[which].loudness[(seen->shared.tick - 1) / TICKS_PER_SECOND] += abs(samples[i]);
}

static void listen_live(Mission *mission) {
    mission_view(mission, 0, &view);
    listen(0, &view);
}

TEST(each_second_is_as_loud_as_it_was) {
    enum { SECONDS = 12 };
    for (int game = 0; game < GAME_COUNT; game++) {
        Mission *mission = open_with_bots((GameId)game, "range", 6, SECONDS);
        record_mission(mission, 0, listen_live);
        mission_close(mission);
        Replay *replay = open_replay(scratch_replay());
        for (int tick = 1; tick <= SECONDS * TICKS_PER_SECOND; tick++) {
            replay_view(replay, tick, 0, &view);
            listen(1, &view);
        }
        for (int second = 0; second < SECONDS; second++)
            assert_near(heard[1].loudness[second] / heard[0].loudness[second], 1, 0.1);
        replay_close(replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_numbers_come_back_from_their_bits),
        cmocka_unit_test(every_value_of_a_battle_is_within_its_rounding),
        cmocka_unit_test(every_value_of_a_race_is_within_its_rounding),
        cmocka_unit_test(seeking_gives_the_same_view_as_playing_there_at_any_speed),
        cmocka_unit_test(a_replay_that_is_cut_off_anywhere_plays_what_it_has_or_says_why_not),
        cmocka_unit_test(damage_costs_only_the_time_to_the_next_keyframe),
        cmocka_unit_test(a_flood_of_events_is_read_no_further_than_a_mission_could_have_them),
        cmocka_unit_test(what_is_loaded_from_a_replay_stops_at_a_limit),
        cmocka_unit_test(members_and_words_are_matched_by_name_wherever_they_have_moved),
        cmocka_unit_test(this_program_knows_every_name_in_the_stored_replays),
        cmocka_unit_test(each_second_is_as_loud_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, remove_scratch_replay);
}
