#include "podres/args.h"

#include <stdio.h>
#include <string.h>

#include "base/line.h"
#include "base/str.h"

typedef enum {
    FLAG_SOURCE,
    FLAG_MAP,
    FLAG_TYPE,
    FLAG_NAME,
    FLAG_VARIATION,
    FLAG_FILE,
    FLAG_DEP,
    FLAG_REVISION,
    FLAG_LAYER,
    FLAG_OUT,
    FLAG_CONTAINER,
    FLAG_IN_PLACE,
    FLAG_UNDO,
    FLAG_JSON,
    FLAG_RAW,
    FLAG_OODLE,
    FLAG_VERSION,
    FLAG_HELP,
} FlagId;

enum {
    LISTS = 1 << COMMAND_LIST | 1 << COMMAND_EXTRACT,
    READS_ONE = 1 << COMMAND_INFO | 1 << COMMAND_CAT,
    ADD = 1 << COMMAND_ADD,
    PUTS = ADD | 1 << COMMAND_REPLACE,
    EDITS = PUTS | 1 << COMMAND_REMOVE,
    RESOLVE = 1 << COMMAND_RESOLVE,
    AUTHOR = 1 << COMMAND_MANIFEST_AUTHOR,
    EDITS_LINES = AUTHOR | 1 << COMMAND_MANIFEST_REMOVE,
    MANIFESTS = (1 << PODRES_COMMANDS) - (1 << COMMAND_MANIFEST_SHOW),
    ANY = (1 << PODRES_COMMANDS) - 1,
};

static const CliFlag FLAGS[] = {
    {"--source", "M", "A manifest file, or a container or folder that holds one", EDITS_LINES},
    {"--map", "NAME", "The map whose containers and manifest to use", RESOLVE | MANIFESTS},
    {"--type", "T", "The type of entry", LISTS | READS_ONE | RESOLVE | EDITS | EDITS_LINES},
    {"--name", "N", "Its name; to list or extract, a pattern with * ? [ ]",
     LISTS | EDITS | EDITS_LINES},
    {"--variation", "V", "Its variation, 0 to 65535", LISTS | READS_ONE | RESOLVE | EDITS},
    {"--file", "F", "The new payload", PUTS},
    {"--dep", "TYPE:NAME", "A resource that it depends on; may be repeated", ADD},
    {"--revision", "N", "Its format revision (the usual one of its type)", ADD},
    {"--layer", "L", "A layer of the map; may be repeated",
     EDITS_LINES | 1 << COMMAND_MANIFEST_SELECT},
    {"--out", "FILE", "Where the result goes", EDITS | EDITS_LINES},
    {"--container", "OUT", "Also write the container with its manifest replaced", EDITS_LINES},
    {"--in-place", NULL, "Replace the input, and keep it as a .bak file", EDITS | EDITS_LINES},
    {"--undo", NULL, "Take back the newest patch that podres made", 1 << COMMAND_PATCH},
    {"--json", NULL, "Print JSON", 1 << COMMAND_LIST},
    {"--raw", NULL, "Leave the wrapper on a compfile or an extkisclule",
     1 << COMMAND_CAT | 1 << COMMAND_EXTRACT},
    {"--oodle", "LIBRARY", "Your Kraken decoder, for packed entries (or PODRES_OODLE)", ANY},
    {"--version", NULL, "Print the version", ANY},
    {"--help", NULL, "Print this help", ANY},
};

enum { KEY = 1 << FLAG_TYPE | 1 << FLAG_NAME, LINES = KEY | 1 << FLAG_SOURCE };

static const struct {
    const char *name, *usage, *help;
    int fewest, most; // Operands.
    uint32_t needs;   // Flags.
} COMMANDS[PODRES_COMMANDS] = {
    {"list", "C", "A line for each entry: type, name, variation, size", 1, 1, 0},
    {"info", "C [NAME]", "The header, or one entry's fields and dependencies", 1, 2, 0},
    {"cat", "C NAME", "One payload to standard output", 2, 2, 0},
    {"extract", "C DIR", "Each payload to its own file", 2, 2, 0},
    {"verify", "C", "Check the structure and every hash", 1, 1, 0},
    {"diff", "A B", "Entries added, removed and changed", 2, 2, 0},
    {"resolve", "DIR GLOB", "Every copy in a folder of containers, the winner first", 2, 2, 0},
    {"pack", "DIR OUT", "A new container from a folder; it reverses extract", 2, 2, 0},
    {"patch", "BASE DIR", "Pack a folder into a patch above all of BASE; or --undo", 1, 2, 0},
    {"add", "C", "A new entry", 1, 1, KEY | 1 << FLAG_FILE},
    {"replace", "C", "A new payload for an entry", 1, 1, 1 << FLAG_NAME | 1 << FLAG_FILE},
    {"remove", "C", "Drop an entry", 1, 1, 1 << FLAG_NAME},
    {"manifest show", "M", "A manifest's layers, types and lines", 1, 1, 0},
    {"manifest roundtrip", "M", "Check that it is written back byte for byte", 1, 1, 0},
    {"manifest select", "M", "Count the lines that load, and those skipped", 1, 1, 0},
    {"manifest audit", "DIR", "Lines that do not resolve, and entries not listed", 1, 1,
     1 << FLAG_MAP},
    {"manifest author", "", "Append a line for each --type and --name", 0, 0, LINES},
    {"manifest remove", "", "Remove the line for each --type and --name", 0, 0, LINES},
};

static bool apply_flag(FlagId flag, const char *value, Arena *arena, Args *args, Error *error) {
    const char **texts[COUNT_OF(FLAGS)] = {
        [FLAG_SOURCE] = &args->source, [FLAG_MAP] = &args->map,
        [FLAG_FILE] = &args->file,     [FLAG_OUT] = &args->out,
        [FLAG_OODLE] = &args->oodle,   [FLAG_CONTAINER] = &args->container};
    StringList *lists[COUNT_OF(FLAGS)] = {[FLAG_TYPE] = &args->types,
                                          [FLAG_NAME] = &args->names,
                                          [FLAG_LAYER] = &args->layers,
                                          [FLAG_DEP] = &args->dependencies};
    bool *switches[COUNT_OF(FLAGS)] = {
        [FLAG_IN_PLACE] = &args->is_in_place, [FLAG_UNDO] = &args->wants_undo,
        [FLAG_JSON] = &args->wants_json,      [FLAG_VERSION] = &args->wants_version,
        [FLAG_HELP] = &args->wants_help,      [FLAG_REVISION] = &args->has_revision,
        [FLAG_RAW] = &args->wants_raw};
    const char *name = FLAGS[flag].name;
    const char *colon = strchr(value, ':');
    if (FLAGS[flag].value && !*value)
        return FAIL(error, "%s needs a value: %s", name, FLAGS[flag].value);
    if (flag == FLAG_DEP && (!colon || colon == value || !colon[1]))
        return FAIL(error, "--dep is TYPE:NAME, not '%s'", value);
    if (texts[flag] && *texts[flag])
        return FAIL(error, "%s is given twice", name);
    if (texts[flag])
        *texts[flag] = value;
    if (lists[flag])
        *ARENA_PUSH(arena, lists[flag]->items, lists[flag]->count) = value;
    if (switches[flag])
        *switches[flag] = true;
    Line line = {.words = {value}, .count = 1, .error = error};
    if (flag == FLAG_VARIATION)
        return line_int(&line, name, 0, UINT16_MAX, &args->variation);
    return flag != FLAG_REVISION || line_u32(&line, name, &args->revision);
}

// `group` holds "manifest" while the second word of such a command is awaited.
static bool read_word(const char *word, const char **group, Arena *arena, Args *args,
                      Error *error) {
    if (args->command == NONE && !*group && str_same(word, "manifest")) {
        *group = word;
        return true;
    }
    if (args->command == NONE)
        return names_choose(NAMES_OF(COMMANDS), "command",
                            *group ? arena_format(arena, "%s %s", *group, word) : word,
                            &args->command, error);
    if (args->operand_count == COMMANDS[args->command].most)
        return FAIL(error, "unexpected '%s'", word);
    args->operands[args->operand_count++] = word;
    return true;
}

static const char *usage_of(int command, Arena *arena) {
    const char *usage = COMMANDS[command].usage;
    usage = arena_format(arena, "podres %s%s%s", COMMANDS[command].name, *usage ? " " : "", usage);
    for (int flag = 0; flag < COUNT_OF(FLAGS); flag++)
        if (COMMANDS[command].needs >> flag & 1)
            usage = arena_format(arena, "%s %s %s", usage, FLAGS[flag].name, FLAGS[flag].value);
    return FLAGS[FLAG_OUT].commands >> command & 1
               ? arena_format(arena, "%s --out FILE|--in-place", usage)
               : usage;
}

static bool check_usage(const Args *args, uint32_t given, Arena *arena, Error *error) {
    int command = args->command;
    bool edits_lines = EDITS_LINES >> command & 1;
    bool has_result = args->out || args->is_in_place || args->container;
    if (args->operand_count < COMMANDS[command].fewest || COMMANDS[command].needs & ~given ||
        (FLAGS[FLAG_OUT].commands >> command & 1 && !has_result))
        return FAIL(error, "usage: %s", usage_of(command, arena));
    if (command == COMMAND_PATCH && args->wants_undo != (args->operand_count == 1))
        return FAIL(error, "usage: podres patch BASE DIR, or podres patch BASE --undo");
    if (args->is_in_place && (edits_lines ? args->container : args->out))
        return FAIL(error, "give %s or --in-place, not both",
                    edits_lines ? "--container" : "--out");
    if (edits_lines)
        return args->types.count == args->names.count ||
               FAIL(error, "each --name needs its own --type");
    return (args->types.count <= 1 && args->names.count <= 1) ||
           FAIL(error, "'%s' takes one --type and one --name", COMMANDS[command].name);
}

bool args_parse(int count, char **arguments, Arena *arena, Args *out, Error *error) {
    *out = (Args){.command = NONE, .variation = NONE};
    Cli cli = {.next = arguments + 1,
               .end = arguments + count,
               .flags = FLAGS,
               .flag_count = COUNT_OF(FLAGS)};
    const char *group = NULL;
    uint32_t given = 0;
    for (;;) {
        int flag;
        const char *value;
        if (!cli_next(&cli, &flag, &value, error))
            return false;
        if (!value)
            break;
        if (!(flag == NONE ? read_word(value, &group, arena, out, error)
                           : apply_flag((FlagId)flag, value, arena, out, error)))
            return false;
        given |= flag == NONE ? 0 : 1u << flag;
    }
    out->type = out->types.count ? out->types.items[0] : NULL;
    out->name = out->names.count ? out->names.items[0] : NULL;
    if (out->wants_help || out->wants_version)
        return true;
    if (out->command == NONE)
        return FAIL(error, group
                               ? "usage: podres manifest show|roundtrip|select|audit|author|remove"
                               : "usage: podres COMMAND [OPTIONS]");
    return cli_check_flags(&cli, out->command, COMMANDS[out->command].name, error) &&
           check_usage(out, given, arena, error);
}

void args_print_help(const Args *args) {
    if (args->command == NONE) {
        puts("Usage: podres COMMAND [OPTIONS]\n\nReads and edits id Tech containers (C) and map "
             "manifests (M).\nEach command has its own --help.\n");
        for (int i = 0; i < PODRES_COMMANDS; i++)
            cli_print_row(COMMANDS[i].name, COMMANDS[i].usage, COMMANDS[i].help);
    } else {
        Arena arena = {0};
        printf("Usage: %s [OPTIONS]\n\n%s.\n", usage_of(args->command, &arena),
               COMMANDS[args->command].help);
        arena_free(&arena);
    }
    puts("\nOptions:");
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (args->command == NONE ? FLAGS[i].commands == ANY
                                  : FLAGS[i].commands >> args->command & 1)
            cli_print_row(FLAGS[i].name, FLAGS[i].value, FLAGS[i].help);
}
