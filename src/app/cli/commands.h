// app/cli/commands.h: the program's commands. A failure is bad input.
#pragma once

#include "app/cli/options.h"
#include "app/mods/checker.h"

// What every command is given.
typedef struct {
    const Options *options;
    Arena *arena; // Lasts as long as the program.
    Settings settings;
    Error news; // For the screen, of a file that was not all read; or empty.
    Mounts mounts;
    Arena mounts_arena; // Also of the two below, which are made anew when a mod is switched.
    ModList mods;
    Defects defects;     // That mounting found.
    const char *mission; // The name of that of --mission, or NULL.
    double setup_s;      // What reading the settings and mounting the content took.

    // On the network. program_identity sets both.
    Identity identity;
    uint64_t run;
} Program;

// Mounts the game's content, the mods and what the command line names, and leaves out what is
// broken. Unmount it even if it fails.
bool program_mount(Program *program, Error *error);
void program_unmount(Program *program);

// Where the browser build is; or NULL.
const char *program_web_folder(Arena *arena, Error *error);

// The key of the user's folder. If that cannot be had, the program flies as a stranger.
Identity program_identity(Program *program);

// The mission that the flags describe.
bool program_plan(const Program *program, Plan *out, Error *error);

bool command_play(Program *program, Error *error);
bool command_host(Program *program, Error *error);
bool command_join(Program *program, Error *error); // And `watch`.
bool command_find(Program *program, Error *error);
bool command_key(Program *program, Error *error);
extern const char *const RIO_COMMANDS[3];
bool command_rio(Program *program, Error *error);
bool command_review(Program *program, Error *error);
bool command_league(Program *program, Error *error);
bool command_sim(Program *program, Error *error);
bool command_list(Program *program, Error *error);
bool command_controls(Program *program, Error *error);
bool command_bench(Program *program, Error *error);
bool command_pack_content(Program *program, Error *error);
bool command_check_content(Program *program, Error *error);
bool command_roster(Program *program, Error *error);
bool command_preview(Program *program, Error *error);
bool command_sheets(Program *program, Error *error);
Names duels_table_names(void);
bool command_duels(Program *program, Error *error);
