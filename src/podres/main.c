#include <stdio.h>

#include "os/system.h"
#include "podres/tool.h"

static ToolCommand *const COMMANDS[PODRES_COMMANDS] = {
    [COMMAND_LIST] = command_list,
    [COMMAND_INFO] = command_info,
    [COMMAND_CAT] = command_cat,
    [COMMAND_EXTRACT] = command_extract,
    [COMMAND_VERIFY] = command_verify,
    [COMMAND_DIFF] = command_diff,
    [COMMAND_RESOLVE] = command_resolve,
    [COMMAND_PACK] = command_pack,
    [COMMAND_PATCH] = command_patch,
    [COMMAND_ADD] = command_add,
    [COMMAND_REPLACE] = command_replace,
    [COMMAND_REMOVE] = command_remove,
    [COMMAND_MANIFEST_SHOW] = command_manifest_show,
    [COMMAND_MANIFEST_ROUNDTRIP] = command_manifest_roundtrip,
    [COMMAND_MANIFEST_SELECT] = command_manifest_select,
    [COMMAND_MANIFEST_AUDIT] = command_manifest_audit,
    [COMMAND_MANIFEST_AUTHOR] = command_manifest_author,
    [COMMAND_MANIFEST_REMOVE] = command_manifest_remove,
};

static int run(int argc, char **argv, Arena *arena) {
    Args args;
    Error error;
    if (!args_parse(argc, argv, arena, &args, &error)) {
        log_line("podres: %s", error.text);
        log_line("Try 'podres --help'.");
        return EXIT_USAGE;
    }
    Tool tool = {.args = &args, .arena = arena};
    bool ok = true;
    if (args.wants_help)
        args_print_help(&args);
    else if (args.wants_version)
        puts("podres " PODBAY_VERSION);
    else
        ok = COMMANDS[args.command](&tool, &error);
    container_close(&tool.container);
    container_close(&tool.other);
    container_set_close(&tool.container_set);
    if (ok && cli_flush(&error))
        return EXIT_OK;
    log_line("podres: %s", error.text);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    static char output_buffer[64 << 10];
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    Arena arena = {0};
    os_start(&argc, &argv, &arena);
    int status = run(argc, argv, &arena);
    arena_free(&arena);
    return status;
}
