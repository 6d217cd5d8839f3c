// From the command line to its command, and from that to the exit status.
#include "app/cli/commands.h"
#include "app/window/error_box.h"
#include "os/os.h"
#include "os/system.h"

// The word after `list`, `duels`, `rio` or `controls` is part of the command.
static bool check_subcommand(const Options *options, Error *error) {
    static const char *const LISTS[] = {"vehicles", "maps", "missions", "specs"};
    static const char *const CONTROLS[] = {"check", "census"};
    int index;
    if (options->command == COMMAND_RIO)
        return names_choose(NAMES(RIO_COMMANDS), "rio command", options->operands[0], &index,
                            error);
    if (options->command == COMMAND_LIST)
        return names_choose(NAMES(LISTS), "list", options->operands[0], &index, error);
    if (options->command == COMMAND_DUELS)
        return names_choose(duels_table_names(), "kind of duels", options->operands[0], &index,
                            error);
    return options->command != COMMAND_CONTROLS ||
           names_choose(NAMES(CONTROLS), "controls command", options->operands[0], &index, error);
}

static bool run(const Options *options, Arena *arena, Error *error) {
    static bool (*const COMMANDS[PROGRAM_COMMANDS])(Program *, Error *) = {
        command_play,   command_sim,          command_list,          command_controls,
        command_bench,  command_pack_content, command_check_content, command_duels,
        command_roster, command_play,         command_sheets,        command_host,
        command_join,   command_join,         command_find,          command_rio,
        command_key,    command_review,       command_league,        command_preview};
#ifndef _WIN32
    if (options->renderer == RENDERER_D3D9)
        return FAIL(error, "--renderer d3d9 is only on Windows; this system has gl");
#endif
    Program program = {.options = options, .arena = arena};
    double start_s = os_clock_s();
    program.settings = options_settings(options, arena, &program.news);
    bool ok = program_mount(&program, error);
    program.setup_s = os_clock_s() - start_s;
    ok = ok && COMMANDS[options->command](&program, error) && cli_flush(error);
    program_unmount(&program);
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
    bool has_no_console = options_open_a_window(&options) && os_leave_own_console();
    if (run(&options, arena, &error))
        return EXIT_OK;
    log_line("podbay: %s", error.text);
    if (has_no_console || options.shows_error_box)
        error_box_show(&error);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    os_start(&argc, &argv, &arena);
    int status = obey(argc, argv, &arena);
    arena_free(&arena);
    return status;
}
