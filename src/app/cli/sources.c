// Where the settings, the content, the key and the mission come from, by the command line.
#include "app/cli/commands.h"

#include <string.h>
#include <time.h>

#include "base/str.h"
#include "os/os.h"
#include "os/system.h"
#include "store/key_file.h"

enum { DEFECTS_TOLD = 20 };

// The first that is there, of the places where a package or a build puts it; or else the first.
static const char *find_own_folder(const char *name, Arena *arena, Error *error) {
    static const char *const PLACES[] = {"", PODBAY_INSTALLED_DATA "/"};
    char folder[OS_MAX_PATH];
    if (!os_program_folder(folder, error))
        return NULL;
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const char *path = arena_format(arena, "%s/%s%s", folder, PLACES[i], name);
        if (os_path_kind(path) == PATH_FOLDER)
            return path;
    }
    return arena_format(arena, "%s/%s", folder, name);
}

static bool mount_own_content(Arena *arena, Mounts *out, Error *error) {
    const char *own = find_own_folder("content", arena, error);
    if (!own)
        return false;
    return os_path_kind(own) == PATH_FOLDER
               ? mounts_add(out, (MountSource){.path = own, .origin = ORIGIN_GAME}, arena, error)
               : FAIL(error, "%s: the game's content is missing; it belongs beside the program",
                      own);
}

// In a checkout, build/web is beside the program's own folder.
const char *program_web_folder(Arena *arena, Error *error) {
    static const char *const NAMES[] = {"web", "../web"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *folder = find_own_folder(NAMES[i], arena, error);
        if (folder && os_path_facts(arena_format(arena, "%s/program.bin", folder)).is_regular)
            return folder;
    }
    error_set(error, "the browser build is missing. It belongs in the folder 'web' beside the "
                     "program; in a checkout, scripts/build-web makes it");
    return NULL;
}

// The flags' values were checked when they were read.
Settings options_settings(const Options *options, Arena *arena, Error *news) {
    Settings settings = options_open_a_window(options)
                            ? settings_load((Platform)options->platform, arena, news)
                            : USUAL_SETTINGS;
    Error unused;
    for (int i = 0; i < options->assignment_count; i++)
        settings_apply(&settings, options->assignments[i], &unused);
    if (options->detail)
        settings_set(&settings, "detail", options->detail, &unused);
    if (options->pin)
        settings_set(&settings, "pin", options->pin, &unused);
    const char *const ports[][2] = {
        {"rio_port", options->board_port},      {"plasma_port", options->plasma_port},
        {"outputs", options->outputs},          {"tablets", options->tablets},
        {"telemetry", options->telemetry},      {"dashboard", options->dashboard},
        {"head_tracker", options->head_tracker}};
    for (int i = 0; i < COUNT_OF(ports); i++)
        if (ports[i][1])
            settings_set(&settings, ports[i][0], ports[i][1], &unused);
    if (options->stream != NONE)
        settings.stream = options->stream;
    settings.has_board |= options->board_port != NULL;
    return settings;
}

bool options_bindings(const Options *options, Arena *arena, Bindings *out, Error *error) {
    return options->controls ? load_bindings(options->controls, arena, out, error)
                             : bindings_profile("wasd", arena, out, error);
}

static void tell_of_defects(Program *program, const Defects *found) {
    Defects *defects = &program->defects;
    for (int i = 0; i < found->count; i++)
        *ARENA_PUSH(&program->mounts_arena, defects->texts, defects->count) = found->texts[i];
    for (int i = 0; i < int_min(defects->count, DEFECTS_TOLD); i++)
        log_line("podbay: %s", defects->texts[i]);
    if (defects->count > DEFECTS_TOLD)
        log_line("podbay: and %d more, which 'podbay check-content' lists",
                 defects->count - DEFECTS_TOLD);
    if (defects->count > 0 && !*program->news.text)
        error_set(&program->news,
                  "Not all of your mods can be used. The title's Mods page says why.");
}

// A word that is no mounted mission's name may be a file, which is then mounted under its own.
static bool mount_mission(Program *program, const char *word, Error *error) {
    Arena *arena = &program->mounts_arena;
    Place place;
    program->mission = word;
    if (mounts_find(&program->mounts, "mission", word, &place, error))
        return true;
    if (os_path_kind(word) == PATH_MISSING || os_path_kind(word) == PATH_FOLDER) {
        bool is_path = strpbrk(word, "./\\");
        return is_path ? FAIL(error, "%s: there is no such mission's file", word) : false;
    }
    const char *file = file_last_part(word);
    const char *after_backslash = strrchr(file, '\\');
    char name[RESOURCE_MAX_NAME - sizeof ".txt"];
    str_copy(name, sizeof name, file_stem(after_backslash ? after_backslash + 1 : file, arena));
    program->mission = *name && str_is_printable(name) ? arena_string(arena, name) : "mission";
    Key key = {.type = "mission", .name = arena_format(arena, "%s.txt", program->mission)};
    return mounts_add(&program->mounts,
                      (MountSource){.path = word, .origin = ORIGIN_COMMAND, .as = key}, arena,
                      error);
}

bool program_mount(Program *program, Error *error) {
    const Options *options = program->options;
    Arena *arena = &program->mounts_arena;
    Mounts *mounts = &program->mounts;
    bool is_packing = options->command == COMMAND_PACK_CONTENT;
    mounts->late_load = (LateLoad)program->settings.late_load;
    if (!options->is_standalone && !mount_own_content(arena, mounts, error))
        return false;
    if (!options->skips_mods && !is_packing) // What is packed must not depend on the user's mods.
        program->mods = mod_list_read(arena, &program->news);
    mod_list_mount(&program->mods, mounts, &program->defects, arena);
    for (int i = 0; i < options->mount_count; i++) {
        MountOrigin origin = options->is_standalone && i == 0 ? ORIGIN_GAME : ORIGIN_COMMAND;
        if (!mounts_add(mounts, (MountSource){.path = options->mount_paths[i], .origin = origin},
                        arena, error))
            return false;
    }
    if (!is_packing && options->command != COMMAND_CHECK_CONTENT) {
        Defects found = checker_vet_mods(mounts, arena);
        tell_of_defects(program, &found);
    }
    // After the vetting, so that a fault in that file is the program's error, with its line.
    return !options->mission || mount_mission(program, options->mission, error);
}

void program_unmount(Program *program) {
    mounts_close(&program->mounts);
    arena_free(&program->mounts_arena);
    program->mods = (ModList){0};
    program->defects = (Defects){0};
}

Identity program_identity(Program *program) {
    Error error;
    if (program->run == 0 && !key_file_load(&program->identity, &error)) {
        log_line("podbay: %s; until this program ends, it has a key that no one knows", error.text);
        program->identity = identity_from_seed(seed_random());
    }
    if (program->run == 0)
        program->run = os_random() | 1;
    return program->identity;
}

bool program_plan(const Program *program, Plan *out, Error *error) {
    const Options *options = program->options;
    GameId id;
    if (!options_choose_game(options, &program->mounts, &id, error))
        return false;
    const Game *game = game_of(id);
    *out = (Plan){.setup = {.seed = options_seed(options),
                            .rules = options->rules,
                            .time_s = options->time_s < 0 ? game->usual_time_s : options->time_s,
                            .light = options->light,
                            .has_simple_damage = options->has_simple_damage,
                            .game = id,
                            .teams = options->teams,
                            .difficulty = options->difficulty},
                  .bots = options->bots == NONE ? game->usual_bots : options->bots,
                  .skill = options->skill};
    str_copy(out->map, sizeof out->map, options->map ? options->map : game->usual_map);
    if (!program->mission)
        return true;
    bool ok = plan_choose_scenario(out, &program->mounts, program->mission, error);
    out->setup.time_s = real_max(options->time_s, 0);
    return ok && (options->game == NONE || options->game == (int)out->setup.game ||
                  FAIL(error, "the mission '%s' is of the %s game", out->setup.mission,
                       GAME_NAMES[out->setup.game]));
}

uint32_t options_seed(const Options *options) {
    return options->has_seed ? options->seed : (uint32_t)time(NULL);
}
