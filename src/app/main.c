#include "app/cli/commands.h"
#include "base/str.h"
#include "controls/census.h"
#include "game/games.h"
#include "os/os.h"
#include "os/system.h"

static bool list_vehicles(Content *content, GameId game, Error *error) {
    Defs defs = {0};
    if (!defs_load_vehicles(content, game, &defs, error))
        return false;
    for (int i = 0; i < defs.vehicle_count; i++)
        printf("%-10s %-5s %s: %s\n", defs.vehicles[i].name, GAME_NAMES[game],
               defs.vehicles[i].title, defs.vehicles[i].about);
    return true;
}

static bool list_maps(Content *content, GameId game, Error *error) {
    Names names = mounts_list(&content->store->mounts, game_of(game)->map_type, content->arena);
    for (int i = 0; i < names.count; i++) {
        Defs defs = {0};
        if (!game_of(game)->load_map(content, names_at(names, i), &defs, error))
            return false;
        printf("%-10s %-5s %s: %s\n", defs.place.name, GAME_NAMES[game], defs.place.title,
               defs.place.about);
    }
    return true;
}

static bool command_list(Program *program, Error *error) {
    Content content = {store_open(&program->mounts, program->arena), program->arena, .digest = 0};
    const Options *options = program->options;
    bool ok = true;
    for (int game = 0; ok && game < GAME_COUNT; game++)
        if (options->game == NONE || options->game == game)
            ok = (str_same(options->operands[0], "maps") ? list_maps : list_vehicles)(
                &content, (GameId)game, error);
    return ok;
}

static bool print_census(Program *program, Error *error) {
    Content content = {store_open(&program->mounts, program->arena), program->arena, .digest = 0};
    const char *name =
        program->options->vehicle ? program->options->vehicle : MECH_GAME.usual_vehicle;
    Defs defs = {0};
    GameId game;
    Place place;
    int vehicle;
    if (!content_find(&content, "vehicle", name, &place, error) ||
        !options_choose_game(program->options, &program->mounts, &game, error) ||
        !defs_load_vehicles(&content, game, &defs, error) ||
        !defs_find_vehicle(&defs, name, &vehicle, error))
        return false;
    census_print(&defs.vehicles[vehicle].streams[STREAM_RIO], stdout);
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

// The word after `list`, `duels`, `rio` or `controls` is part of the command.
static bool check_subcommand(const Options *options, Error *error) {
    static const char *const LISTS[] = {"vehicles", "maps"};
    static const char *const CONTROLS[] = {"check", "census"};
    static const char *const DUELS[] = {"roster", "heat"};
    int index;
    if (options->command == COMMAND_RIO)
        return names_choose(NAMES(RIO_COMMANDS), "rio command", options->operands[0], &index,
                            error);
    if (options->command == COMMAND_LIST)
        return names_choose(NAMES(LISTS), "list", options->operands[0], &index, error);
    if (options->command == COMMAND_DUELS)
        return names_choose(NAMES(DUELS), "kind of duels", options->operands[0], &index, error);
    return options->command != COMMAND_CONTROLS ||
           names_choose(NAMES(CONTROLS), "controls command", options->operands[0], &index, error);
}

static bool run(const Options *options, Arena *arena, Error *error) {
    static bool (*const COMMANDS[PROGRAM_COMMANDS])(Program *, Error *) = {
        command_play,   command_sim,          command_list,          command_controls,
        command_bench,  command_pack_content, command_check_content, command_duels,
        command_roster, command_play,         command_sheets,        command_host,
        command_join,   command_join,         command_find,          command_rio};
    if (options->renderer > (int)USUAL_RENDERER)
        return FAIL(error, "--renderer d3d9 is only on Windows; this system has gl");
    Program program = {.options = options, .arena = arena};
    double start_s = os_clock_s();
    program.settings = options_settings(options, arena, &program.news);
    bool ok = options_mount(options, &program.settings, arena, &program.mounts, error);
    program.setup_s = os_clock_s() - start_s;
    ok = ok && COMMANDS[options->command](&program, error) && cli_flush(error);
    mounts_close(&program.mounts);
    return ok;
}

static int obey(int argc, char **argv, Arena *arena) {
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
    if (run(&options, arena, &error))
        return EXIT_OK;
    log_line("podbay: %s", error.text);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    os_start(&argc, &argv, &arena);
    int status = obey(argc, argv, &arena);
    arena_free(&arena);
    return status;
}
