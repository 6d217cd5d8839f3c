// libFuzzer's entry for every parser. $FUZZ_TARGET says which; scripts/fuzz runs them.
//
// Some read only files, so it works in the current folder, which must be a scratch one.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

#include "app/files/pilot_file.h"
#include "app/files/places.h"
#include "app/files/settings.h"
#include "app/input/rebind.h"
#include "audio/clip.h"
#include "base/str.h"
#include "game/script.h"
#include "gauges/gauge.h"
#include "os/os.h"
#include "res/folder_index.h"
#include "res/manifest.h"
#include "res/mapspec.h"
#include "res/payload.h"
#include "rio/driver.h"
#include "scene/canopy.h"
#include "scene/effect.h"
#include "scene/look.h"
#include "scene/model.h"
#include "sim/props.h"

Mounts fuzz_mounts;
static Arena lasting;
static Error error;

static void put_file(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0)
        abort();
}

// What parses must print in a form that parses, and must survive the controls page.
static void fuzz_bindings(Bytes input, Arena *arena) {
    Bindings bindings;
    Writer text = {.arena = arena};
    if (!bindings_parse("", input, arena, &bindings, &error))
        return;
    for (int i = 0; i < bindings.count; i++)
        binding_write(&bindings.items[i], &text);
    if (!bindings_parse("", writer_bytes(&text), arena, &bindings, &error) &&
        !strstr(error.text, "limit"))
        abort();
    rebind(input, GAME_MECH, &FUNCTIONS[0], (Control){DEVICE_KEYBOARD, KEY_Q, .sign = 1}, arena);
}

static void fuzz_kept_files(Bytes input, Arena *arena) {
    static const char *const FILES[] = {"settings.txt", "screens.txt", "pilots/a.txt"};
    static VtvDef *quark;
    WindowPlace places[SURFACE_COUNT];
    if (!quark) {
        Content content = {store_open(&fuzz_mounts, &lasting), &lasting, .digest = 0};
        VtvDefs defs;
        quark = vtv_defs_load(&content, &defs, &error) ? defs.vtvs : NULL;
    }
    for (int i = 0; i < COUNT_OF(FILES); i++)
        put_file(FILES[i], input);
    settings_load(PLATFORM_DEV, arena, &error);
    places_load(places, &error);
    pilot_file_load(quark, &(Join){.callsign = "a"});
    pilot_file_load_profile("a", &error);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        remove(arena_format(arena, "%s.damaged", FILES[i]));
}

static bool refuse_picture(void *context MAYBE_UNUSED, const Mission *mission MAYBE_UNUSED,
                           int pilot MAYBE_UNUSED, const Binder *hands MAYBE_UNUSED,
                           const char *surface MAYBE_UNUSED, const char *path MAYBE_UNUSED,
                           Error *out) {
    return FAIL(out, "no pictures");
}

// Scripts that touch files, or rightly take long, are not run.
static bool is_harmless(Line *line, void *context) {
    static const char *const BANNED[] = {"save", "load", "record"};
    double seconds = 0;
    if (line->count > 1 && str_same(line->words[0], "wait") &&
        str_to_number(line->words[1], &seconds))
        *(double *)context += fabs(seconds);
    return names_find(NAMES(BANNED), line->words[0]) == NONE && *(double *)context < 20;
}

static void fuzz_script(Bytes input, Arena *arena) {
    Bindings bindings;
    if (text_parse("", input, is_harmless, &(double){0}, &error) &&
        bindings_profile("wasd", arena, &bindings, &error))
        script_run("", input,
                   &(ScriptHost){&fuzz_mounts, &bindings, stdout, .screenshot = refuse_picture},
                   &error);
}

static void load_one(Content *content, const char *type) {
    static Defs mechs;
    Arena *arena = content->arena;
    if (!mechs.vehicles)
        defs_load_vehicles(&(Content){store_open(&fuzz_mounts, &lasting), &lasting, .digest = 0},
                           GAME_MECH, &mechs, &error);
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
        panel_load(content, &mechs, 0, ARENA_NEW(arena, Panel, 1), &error);
    if (str_same(type, "map"))
        map_load(content, "fuzzed", ARENA_NEW(arena, Map, 1), &error);
    if (str_same(type, "course"))
        course_load(content, "fuzzed", ARENA_NEW(arena, Course, 1), &error);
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
    if (str_same(type, "sound"))
        clip_load(content, "fuzzed", ARENA_NEW(arena, Clip, 1), &error);
}

static void load_from_mod(const char *type, const char *file, Bytes text, Arena *arena) {
    Content content = {store_open(&fuzz_mounts, arena), arena, .digest = 0};
    const char *path = arena_format(arena, "mod/%s/%s", type, file);
    load_one(&content, ""); // Before the file is there.
    os_make_folder(arena_format(arena, "mod/%s/bhk1", type), &error);
    put_file(path, text);
    load_one(&content, type);
    remove(path);
}

// The first line is the type. Each is put where its loader looks.
static void fuzz_content(Bytes input, Arena *arena) {
    static const char *const TYPES[][2] = {
        {"vehicle", "fuzzed.txt"}, {"weapon", "fuzzed.txt"},    {"tuning", "mech.txt"},
        {"panel", "avatar.txt"},   {"mapping", "bhk1/rio.txt"}, {"map", "fuzzed.txt"},
        {"course", "fuzzed.txt"},  {"prop", "fuzzed.txt"},      {"model", "fuzzed.txt"},
        {"canopy", "fuzzed.txt"},  {"effect", "fuzzed.txt"},    {"look", "fuzzed.txt"},
        {"sound", "fuzzed.txt"}};
    size_t start = 0;
    Bytes first = input.size ? text_next_line(input, &start) : input;
    int type = names_find(NAMES_OF(TYPES), arena_text(arena, first.data, first.size));
    if (type != NONE && start < input.size)
        load_from_mod(TYPES[type][0], TYPES[type][1],
                      (Bytes){input.data + start, input.size - start}, arena);
}

// It is its own MTL file too.
static void fuzz_obj(Bytes input, Arena *arena) {
    put_file("mod/model/fuzzed.mtl", input);
    load_from_mod("model", "fuzzed.obj", input, arena);
}

static void fuzz_container(Bytes input, Arena *arena) {
    Container container;
    put_file("c.resources", input);
    if (!container_open(&container, "c.resources", arena, &error))
        return;
    container_index(&container);
    FOR_EACH(const Entry, it, container.entries, container.entry_count) {
        for (uint64_t i = 0; i < entry_get(it, ROW_DEPENDENCY_COUNT); i++)
            entry_dependency(&container, it, i);
        container_find(&container, it->key);
        payload_stream(&container, it, NULL, NULL, NULL, &error);
    }
    container_close(&container);
}

// The two text files that podres reads.
static void fuzz_folder(Bytes input, Arena *arena) {
    MapSpec spec;
    FolderIndex index;
    put_file(MAPSPEC_FILE, input);
    put_file(FOLDER_INDEX, input);
    if (mapspec_read(".", arena, &spec, &error))
        mapspec_with_level(&spec, 3, arena);
    folder_index_read(".", arena, &index, &error);
}

static void fuzz_manifest(Bytes input, Arena *arena) {
    Manifest manifest;
    if (!manifest_parse("", input, arena, &manifest, &error))
        return;
    Bytes again = manifest_write(&manifest, arena);
    if (again.size != input.size || memcmp(again.data, input.data, input.size) != 0)
        abort();
}

// Both ends hear it, with a millisecond for each byte, and a silence for each 0xFF.
static void fuzz_rio(Bytes input, Arena *arena) {
    RioDriver *driver = ARENA_NEW(arena, RioDriver, 1);
    RioBoard *board = ARENA_NEW(arena, RioBoard, 1);
    uint32_t now_ms = 0;
    rio_board_start(board);
    for (size_t i = 0; i < input.size; i++) {
        now_ms += input.data[i] == RIO_IDLE ? 200 : 1;
        rio_driver_receive(driver, input.data[i], now_ms);
        rio_board_receive(board, input.data[i]);
        rio_driver_transmit(driver, now_ms);
        rio_board_transmit(board, now_ms);
    }
}

static const struct {
    const char *name;
    void (*run)(Bytes input, Arena *arena);
} TARGETS[] = {{"bindings", fuzz_bindings},
               {"kept", fuzz_kept_files},
               {"script", fuzz_script},
               {"content", fuzz_content},
               {"obj", fuzz_obj},
               {"container", fuzz_container},
               {"folder", fuzz_folder},
               {"manifest", fuzz_manifest},
               {"rio", fuzz_rio},
               {"host", fuzz_host},
               {"pod", fuzz_pod}};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static int target = NONE;
    const char *name = getenv("FUZZ_TARGET");
    if (target == NONE &&
        !(names_choose(NAMES_OF(TARGETS), "target", name ? name : "", &target, &error) &&
          os_make_folder("mod/model", &error) && os_make_folder("pilots", &error) &&
          setenv("PODBAY_HOME", ".", 1) == 0 &&
          mounts_add(&fuzz_mounts, CONTENT_FOLDER, &lasting, &error) &&
          mounts_add(&fuzz_mounts, "mod", &lasting, &error))) {
        log_line("%s", error.text);
        abort();
    }
    Arena arena = {0};
    TARGETS[target].run((Bytes){data, size}, &arena);
    arena_free(&arena);
    return 0;
}
