#include "app/commands.h"
#include "base/str.h"
#include "game/world.h"
#include "mech/census.h"

static bool list_vehicles(Content *content, int game, Error *error) {
    MechDefs defs;
    if (!mech_defs_load(content, &defs, error))
        return false;
    for (int i = 0; i < defs.mech_count && game != GAME_VTV; i++)
        printf("%-10s %-5s %s: %s\n", defs.mechs[i].name, GAME_NAMES[GAME_MECH],
               defs.mechs[i].title, defs.mechs[i].about);
    return true;
}

static bool list_maps(Content *content, int game, Error *error) {
    Names names = mounts_list(&content->store->mounts, "map", content->arena);
    for (int i = 0; i < names.count; i++) {
        Map map;
        if (!map_load(content, names_at(names, i), &map, error))
            return false;
        if (game == NONE || game == (int)map.game)
            printf("%-10s %-5s %s: %s\n", map.name, GAME_NAMES[map.game], map.title, map.about);
    }
    return true;
}

static bool command_list(Program *program, Error *error) {
    Content content = {store_open(&program->mounts, program->arena), program->arena, .digest = 0};
    const Options *options = program->options;
    return str_same(options->operands[0], "maps") ? list_maps(&content, options->game, error)
                                                  : list_vehicles(&content, options->game, error);
}

static bool print_census(Program *program, Error *error) {
    Content content = {store_open(&program->mounts, program->arena), program->arena, .digest = 0};
    MechDefs defs;
    int vehicle;
    if (!mech_defs_load(&content, &defs, error) ||
        !names_choose(NAMES_IN(defs.mechs, defs.mech_count), "vehicle", program->options->vehicle,
                      &vehicle, error))
        return false;
    census_print(&defs.mechs[vehicle], &defs.mechs[vehicle].streams[STREAM_RIO], stdout);
    return true;
}

static bool command_controls(Program *program, Error *error) {
    if (str_same(program->options->operands[0], "census"))
        return print_census(program, error);
    Bindings bindings;
    if (!load_bindings(program->options->operands[1], program->arena, &bindings, error))
        return false;
    bindings_print(&bindings, stdout);
    return true;
}

// The word after `list`, `duels` or `controls` is part of the command.
static bool check_subcommand(const Options *options, Error *error) {
    static const char *const LISTS[] = {"vehicles", "maps"};
    static const char *const CONTROLS[] = {"check", "census"};
    static const char *const DUELS[] = {"roster", "heat"};
    int index;
    if (options->command == COMMAND_LIST)
        return names_choose(NAMES(LISTS), "list", options->operands[0], &index, error);
    if (options->command == COMMAND_DUELS)
        return names_choose(NAMES(DUELS), "kind of duels", options->operands[0], &index, error);
    return options->command != COMMAND_CONTROLS ||
           names_choose(NAMES(CONTROLS), "controls command", options->operands[0], &index, error);
}

static bool run(const Options *options, Arena *arena, Error *error) {
    static bool (*const COMMANDS[PROGRAM_COMMANDS])(Program *, Error *) = {
        command_play,  command_sim,          command_list,          command_controls,
        command_bench, command_pack_content, command_check_content, command_duels};
    if (options->platform != 0)
        return FAIL(error, "this version has only --platform dev");
    if (options->renderer != 0)
        return FAIL(error, "this version has only --renderer gl");
    Program program = {.options = options, .arena = arena};
    bool ok = options_mount(options, arena, &program.mounts, error) &&
              COMMANDS[options->command](&program, error) && cli_flush(error);
    mounts_close(&program.mounts);
    return ok;
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    bool is_usable = options_parse(argc, argv, &options, &error);
    if (is_usable && options.wants_help) {
        options_print_help(&options);
        return EXIT_OK;
    }
    if (is_usable && options.wants_version) {
        puts("podbay " PODBAY_VERSION);
        return EXIT_OK;
    }
    if (!is_usable || !check_subcommand(&options, &error)) {
        log_line("podbay: %s", error.text);
        log_line("Try 'podbay --help'.");
        return EXIT_USAGE;
    }
    Arena arena = {0};
    bool ok = run(&options, &arena, &error);
    if (!ok)
        log_line("podbay: %s", error.text);
    arena_free(&arena);
    return ok ? EXIT_OK : EXIT_BAD_INPUT;
}
