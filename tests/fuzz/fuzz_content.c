// Content, and what is played with it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

#include "audio/mixer.h"
#include "audio/recording.h"
#include "audio/voice_lines.h"
#include "base/str.h"
#include "game/games.h"
#include "game/mission_view.h"
#include "game/snapshot.h"
#include "game/vtv/cup.h"
#include "gauges/gauge.h"
#include "scene/canopy.h"
#include "scene/effect.h"
#include "scene/look.h"
#include "scene/model.h"
#include "sim/props.h"

static Error error;

static void play_music(Content *content) {
    enum { FRAMES = 4096 };
    Piece piece;
    Mixer mixer = {.volumes = {[BUS_MUSIC] = 1}, .music = {.wanted = &piece}};
    if (piece_load(content, "fuzzed", &(InstrumentSounds){0}, &piece, &error))
        mixer_render(&mixer, ARENA_NEW(content->arena, int16_t, 2 * FRAMES), FRAMES);
}

static void load_one(Content *content, const char *type) {
    static Defs mechs;
    static Catalog catalog;
    Arena *arena = content->arena;
    if (!mechs.vehicles) {
        defs_load_vehicles(
            &(Content){.cache = cache_open(&fuzz_mounts, &fuzz_arena), .arena = &fuzz_arena},
            GAME_MECH, &mechs, &error);
        catalog = catalog_describe(&mechs, &fuzz_arena);
    }
    MechDefs defs = {.tuning = mechs.mech.tuning};
    if (str_same(type, "vehicle")) {
        mech_def_load(content, &defs, "fuzzed", ARENA_NEW(arena, MechDef, 1), &error);
        vtv_def_load(content, "fuzzed", ARENA_NEW(arena, VtvDef, 1), &error);
    }
    if (str_same(type, "weapon"))
        weapon_def_load(content, &defs, "fuzzed", &(int){0}, &error);
    if (str_same(type, "tuning") && !mech_tuning_load(content, &defs.tuning, &error))
        vtv_tuning_load(content, ARENA_NEW(arena, VtvTuning, 1), &error);
    if (str_same(type, "mapping"))
        mech_def_load(content, &defs, "bhk1", ARENA_NEW(arena, MechDef, 1), &error);
    if (str_same(type, "panel"))
        panel_load(content, &catalog, 0, ARENA_NEW(arena, Panel, 1), &error);
    if (str_same(type, "machine"))
        machine_def_load(content, &defs, "fuzzed", &(int){0}, &error);
    if (str_same(type, "map"))
        map_load(content, "fuzzed", ARENA_NEW(arena, Map, 1), &error);
    if (str_same(type, "course"))
        course_load(content, "fuzzed", ARENA_NEW(arena, Course, 1), &error);
    if (str_same(type, "cup"))
        cup_load(content, "fuzzed", ARENA_NEW(arena, Cup, 1), &error);
    if (str_same(type, "prop"))
        prop_def_load(content, "fuzzed", ARENA_NEW(arena, PropDef, 1), &error);
    if (str_same(type, "model"))
        model_load(content, "fuzzed", mechs.vehicles[0].zones, ARENA_NEW(arena, Model, 1), &error);
    if (str_same(type, "canopy"))
        canopy_load(content, "fuzzed", ARENA_NEW(arena, Canopy, 1), &error);
    if (str_same(type, "effect"))
        effect_load(content, "fuzzed", ARENA_NEW(arena, Effect, 1), &error);
    if (str_same(type, "look"))
        look_load(content, "fuzzed", ARENA_NEW(arena, Look, 1), &error);
    if (str_same(type, "music"))
        play_music(content);
    if (str_same(type, "sound"))
        clip_load(content, "fuzzed", ARENA_NEW(arena, Clip, 1), &error);
    if (str_same(type, "voice"))
        voice_lines_parse(content, "fuzzed", ARENA_NEW(arena, VoiceLines, 1), &error);
}

// The game's content, and above it what is at `path` now.
static bool mount_over_content(const char *path, Arena *arena, Mounts *out) {
    *out = (Mounts){.items = ARENA_NEW(arena, Mount, 2), .count = 2};
    out->items[0] = fuzz_mounts.items[0];
    return mount_open(&out->items[1], (MountSource){.path = path, .origin = ORIGIN_MOD}, arena,
                      &error);
}

static Mounts mount_mod(Arena *arena) {
    Mounts mounts;
    if (!mount_over_content("mod", arena, &mounts))
        fuzz_fail(&error);
    return mounts;
}

static void load_from_mod(const char *type, const char *file, Bytes text, Arena *arena) {
    const char *path = arena_format(arena, "mod/%s/%s", type, file);
    fuzz_put_file(path, text);
    Mounts mounts = mount_mod(arena);
    Content content = {.cache = cache_open(&mounts, arena), .arena = arena};
    load_one(&content, type);
    if (str_ends_with(file, ".obj") || str_ends_with(file, ".gltf"))
        load_one(&content, "prop");
    remove(path);
}

// The first line is the type. Each is put where its loader looks.
void fuzz_content(Bytes input, Arena *arena) {
    static const char *const TYPES[][2] = {
        {"vehicle", "fuzzed.txt"}, {"weapon", "fuzzed.txt"},    {"tuning", "mech.txt"},
        {"panel", "bhk1.txt"},     {"mapping", "bhk1/rio.txt"}, {"map", "fuzzed.txt"},
        {"course", "fuzzed.txt"},  {"prop", "fuzzed.txt"},      {"model", "fuzzed.txt"},
        {"canopy", "fuzzed.txt"},  {"effect", "fuzzed.txt"},    {"look", "fuzzed.txt"},
        {"sound", "fuzzed.txt"},   {"voice", "fuzzed.txt"},     {"music", "fuzzed.txt"},
        {"cup", "fuzzed.txt"},     {"machine", "fuzzed.txt"}};
    size_t start = 0;
    Bytes first = input.size ? text_next_line(input, &start) : input;
    int type = names_find(NAMES_OF(TYPES), arena_text(arena, first.data, first.size));
    if (type != NONE && start < input.size)
        load_from_mod(TYPES[type][0], TYPES[type][1],
                      (Bytes){input.data + start, input.size - start}, arena);
}

// It is its own MTL file too. After a NUL comes a picture.
void fuzz_obj(Bytes input, Arena *arena) {
    size_t size = input.size ? strnlen((const char *)input.data, input.size) : 0;
    size_t start = size + (size < input.size);
    fuzz_put_file("mod/model/fuzzed.mtl", (Bytes){input.data, size});
    fuzz_put_file("mod/model/fuzzed.png", (Bytes){input.data + start, input.size - start});
    load_from_mod("model", "fuzzed.obj", (Bytes){input.data, size}, arena);
}

// It may be packed, and is its own buffer and picture too.
void fuzz_gltf(Bytes input, Arena *arena) {
    fuzz_put_file("mod/model/fuzzed.bin", input);
    load_from_mod("model", "fuzzed.gltf", input, arena);
}

void fuzz_recording(Bytes input, Arena *arena) {
    recording_decode(input, RECORDING_LONGEST_S, arena, &(Clip){0}, &error);
}

void fuzz_zip(Bytes input, Arena *arena) {
    Mounts mounts;
    fuzz_put_file("fuzzed.zip", input);
    if (!mount_over_content("fuzzed.zip", arena, &mounts))
        return;
    const FileSet *loose = &mounts.items[1].loose;
    for (int i = 0; i < loose->count; i++)
        mounted_file_read(&loose->files[i], TEXT_MAX_FILE, arena, &(Bytes){0}, &error);
    mount_close(&mounts.items[1]);
}

static Mission *open_range(const Mounts *mounts, GameId game) {
    Mission *mission =
        mission_open(mounts, "range", &(WorldSetup){.seed = 1, .game = game}, &error);
    if (mission)
        mission_add_bots(mission, 2, BOT_SKILLS);
    return mission;
}

// Whatever was accepted must play, and leave a world with no NaN and nothing out of its range.
static void play(Mission *mission, int ticks, Arena *arena) {
    Writer state = {.arena = arena};
    while (ticks-- > 0)
        mission_step(mission);
    fields_write(game_of(mission->world.game)->world_fields, &mission->world, &state);
    if (!world_read(ARENA_NEW(arena, World, 1), &mission->defs,
                    &(Reader){.bytes = writer_bytes(&state)}, &error))
        fuzz_fail(&error);
}

// The first line names one of the game's files, and the rest replaces it.
void fuzz_mission(Bytes input, Arena *arena) {
    static const struct {
        const char *path;
        GameId game;
    } FILES[] = {{"vehicle/madcat.txt", GAME_MECH}, {"weapon/ppc.txt", GAME_MECH},
                 {"weapon/srm6.txt", GAME_MECH},    {"tuning/mech.txt", GAME_MECH},
                 {"tuning/chassis.txt", GAME_MECH}, {"map/range.txt", GAME_MECH},
                 {"vehicle/puck.txt", GAME_VTV},    {"mapping/puck/rio.txt", GAME_VTV},
                 {"tuning/vtv.txt", GAME_VTV},      {"course/range.txt", GAME_VTV}};
    size_t start = 0;
    Bytes first = input.size ? text_next_line(input, &start) : input;
    int file = names_find(NAMES_OF(FILES), arena_text(arena, first.data, first.size));
    if (file == NONE || start >= input.size)
        return;
    const char *path = arena_format(arena, "mod/%s", FILES[file].path);
    fuzz_put_file(path, (Bytes){input.data + start, input.size - start});
    Mounts mounts = mount_mod(arena);
    Mission *mission = open_range(&mounts, FILES[file].game);
    remove(path);
    if (mission)
        play(mission, 5 * TICKS_PER_SECOND, arena);
    mission_close(mission);
}

// A mission's file.
void fuzz_scenario(Bytes input, Arena *arena) {
    fuzz_put_file("mod/mission/fuzzed.txt", input);
    Mounts mounts = mount_mod(arena);
    Mission *mission = mission_open(&mounts, "", &(WorldSetup){.mission = "fuzzed"}, &error);
    remove("mod/mission/fuzzed.txt");
    if (!mission)
        return;
    mission_join(mission, &(Join){.callsign = "a"}, BOT_SKILLS);
    play(mission, 5 * TICKS_PER_SECOND, arena);
    mission_view(mission, 0, ARENA_NEW(arena, View, 1));
    mission_close(mission);
}

// The input as it is, and then as changes to a true snapshot, whose hash is mended after them.
void fuzz_snapshot(Bytes input, Arena *arena) {
    static Writer truths[GAME_COUNT];
    ScriptMemory *memory = ARENA_NEW(arena, ScriptMemory, 1);
    GameId game = (GameId)(input.size % GAME_COUNT);
    if (!truths[game].arena) {
        Mission *mission = open_range(&fuzz_mounts, game);
        play(mission, 8 * TICKS_PER_SECOND, arena);
        truths[game].arena = &fuzz_arena;
        snapshot_write(mission, memory, &truths[game]);
        mission_close(mission);
    }
    mission_close(snapshot_open(&fuzz_mounts, input, memory, &error));
    Writer changed = {.arena = arena};
    write_bytes(&changed, truths[game].data, truths[game].size - sizeof(uint64_t));
    fuzz_change_words(&changed, input);
    write_u64(&changed, hash_bytes(HASH_START, changed.data, changed.size));
    Mission *mission = snapshot_open(&fuzz_mounts, writer_bytes(&changed), memory, &error);
    for (int tick = 0; mission && tick < TICKS_PER_SECOND; tick++)
        mission_step(mission);
    mission_close(mission);
}

// Its checksum is mended, so that what it holds is read. One that opens is raced.
void fuzz_ghost(Bytes input, Arena *arena) {
    Ghost *ghost = ARENA_NEW(arena, Ghost, 1);
    Writer mended = {.arena = arena};
    uint64_t sum = UINT64_C(0xCBF29CE484222325);
    ghost_from_bytes(input, ghost, &error);
    for (size_t i = 0; i < input.size; i++)
        sum = (sum ^ input.data[i]) * UINT64_C(0x100000001B3);
    write_bytes(&mended, input.data, input.size);
    write_u64(&mended, sum);
    if (!ghost_from_bytes(writer_bytes(&mended), ghost, &error))
        return;
    WorldSetup setup = {.rules = RULES_TRIAL, .game = GAME_VTV};
    Mission *mission = mission_open(&fuzz_mounts, ghost->course, &setup, &error);
    if (mission && mission_race_ghost(mission, ghost, &error)) {
        mission_join(mission, &(Join){.callsign = "a"}, BOT_SKILLS);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            mission_step(mission);
        mission_view(mission, 0, ARENA_NEW(arena, View, 1));
    }
    mission_close(mission);
}
