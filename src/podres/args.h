// podres/args.h: the command line.
#pragma once

#include "base/cli.h"
#include "res/manifest.h"

typedef enum {
    COMMAND_LIST,
    COMMAND_INFO,
    COMMAND_CAT,
    COMMAND_EXTRACT,
    COMMAND_VERIFY,
    COMMAND_DIFF,
    COMMAND_RESOLVE,
    COMMAND_PACK,
    COMMAND_PATCH,
    COMMAND_ADD,
    COMMAND_REPLACE,
    COMMAND_REMOVE,
    COMMAND_MANIFEST_SHOW,
    COMMAND_MANIFEST_ROUNDTRIP,
    COMMAND_MANIFEST_SELECT,
    COMMAND_MANIFEST_AUDIT,
    COMMAND_MANIFEST_AUTHOR,
    COMMAND_MANIFEST_REMOVE,
    PODRES_COMMANDS
} PodresCommand;

typedef struct {
    int command; // Or NONE.
    const char *operands[2];
    int operand_count;
    bool wants_help, wants_version, wants_json, wants_undo, wants_raw, is_in_place;
    StringList types, names, layers, dependencies; // Only `manifest` takes several types and names.
    const char *type, *name;                       // The first of each, or NULL.
    const char *file, *out, *source, *container, *map, *oodle;
    int variation; // Or NONE.
    uint32_t revision;
    bool has_revision;
} Args;

// A failure here is wrong usage.
bool args_parse(int count, char **arguments, Arena *arena, Args *out, Error *error);

void args_print_help(const Args *args);
