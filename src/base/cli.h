// base/cli.h: what the command lines of both programs share.
#pragma once

#include "base/names.h"

enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };
enum { CLI_MAX_FLAGS = 128 };

typedef struct {
    const char *name;
    const char *value; // What it takes, as the help shows it; or NULL.
    const char *help;
    uint32_t commands; // A bit for each that takes it.
} CliFlag;

// The arguments that are still to be read.
typedef struct {
    char **next, **end;
    const CliFlag *flags;
    int flag_count;
    bool is_past_flags; // After "--".
    bool is_given[CLI_MAX_FLAGS];
} Cli;

// Reads "--flag", "--flag value" or "--flag=value"; or a plain word, whose flag is NONE.
// The value is NULL only at the end of the arguments.
bool cli_next(Cli *cli, int *flag, const char **value, Error *error);

// Refuses a flag that has been given, and that the command does not take.
bool cli_check_flags(const Cli *cli, int command, const char *name, Error *error);

// One line of help, in two columns.
void cli_print_row(const char *name, const char *value, const char *help);

// Fails if anything written to standard output did not arrive.
bool cli_flush(Error *error);
