// app/options.h: the command line.
#pragma once

#include "controls/bindings.h"
#include "res/mounts.h"

enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_LIST,
    COMMAND_CONTROLS,
    COMMAND_BENCH,
    PROGRAM_COMMANDS
} ProgramCommand;

typedef struct {
    ProgramCommand command;
    const char *operands[2];
    int operand_count;
    bool wants_help, wants_version, is_bare; // Bare: no command was named.

    const char *mount_folders[MOUNTS_MAX];
    int mount_count;
    const char *controls;
    int platform, renderer;
    int width, height;
    bool is_fullscreen;

    int game; // A GameId, or NONE.
    const char *vehicle, *map, *callsign;
    int bots, skill, mode, experience, rules;
    float time_s;
    uint32_t seed;
    bool has_seed;
    const char *printed;
    int max_fps;
    bool wants_json;
} Options;

// A failure here is wrong usage.
bool options_parse(int count, char **arguments, Options *out, Error *error);

void options_print_help(const Options *options);

// The program's own content, and above it each --mount.
bool options_mount(const Options *options, Arena *arena, Mounts *out, Error *error);

// A file, or else the name of a profile that is compiled in.
bool load_bindings(const char *name, Arena *arena, Bindings *out, Error *error);
