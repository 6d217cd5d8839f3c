// app/cli/options.h: the command line.
#pragma once

#include "base/cli.h"
#include "gfx/gfx.h"
#include "net/identity.h"
#include "net/messages.h"
#include "reports/league.h"
#include "res/mounts.h"
#include "store/controls_file.h"
#include "store/settings.h"

enum { MOST_REPEATS = 32 }; // Of one flag.

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_LIST,
    COMMAND_CONTROLS,
    COMMAND_BENCH,
    COMMAND_PACK_CONTENT,
    COMMAND_CHECK_CONTENT,
    COMMAND_DUELS,
    COMMAND_ROSTER,
    COMMAND_MENU,
    COMMAND_SHEETS,
    COMMAND_HOST,
    COMMAND_JOIN_BAY,
    COMMAND_WATCH,
    COMMAND_FIND,
    COMMAND_RIO,
    COMMAND_KEY,
    COMMAND_REVIEW,
    COMMAND_LEAGUE,
    COMMAND_PREVIEW,
    PROGRAM_COMMANDS
} ProgramCommand;

typedef struct {
    ProgramCommand command;
    const char *operands[2];
    int operand_count;
    bool wants_help, wants_version, is_bare; // Bare: no command was named.

    const char *mount_paths[MOST_REPEATS], *assignments[MOST_REPEATS];
    int mount_count, assignment_count;
    bool skips_mods, is_standalone, replaces;
    const char *controls, *second_folder;
    int platform, renderer;
    int width, height;
    bool is_fullscreen;

    // What is not given is NONE, NULL or negative, and then the game has its own usual choice.
    int game; // A GameId. Rules, a mode or a role settle it too.
    const char *vehicle, *map, *callsign, *aim;
    const char *mission; // A name, or a file.
    const char *ghost;   // A file.
    const char *rules_word, *mode_word;
    int bots, duels, skill, mode, experience, rules, light, role, teams, difficulty;
    float time_s;
    uint32_t seed;
    bool has_seed, has_experience, has_difficulty, has_simple_damage;
    const char *printed, *html, *csv;
    const char *from, *to; // As they were typed: days of a league, or the end of a video.
    int max_fps;
    const char *detail;
    bool prints_pages;
    bool wants_json;

    const char *results, *bind, *password, *name, *bay;
    int port, wait_for, missions, most_pilots, team, bot_skill;
    const char *console, *web, *operator_password, *after, *pin;
    bool is_dedicated, is_headless, stays, is_kiosk, is_fresh;
    int has_intercom; // Or NONE.
    bool has_host_key;
    PublicKey host_key;
    Impairment impairment;

    // Of a replay, or of the camera ship. Times that are not given are negative.
    double at_s, to_s;
    const char *pilot, *camera, *screenshot, *video;
    bool is_tv, plays_highlights;

    const char *board_port, *plasma_port, *outputs;
    const char *tablets, *telemetry, *dashboard, *head_tracker;
    int stream;           // A StreamKind, or NONE.
    uint32_t own_windows; // A bit for each Surface.
    bool shows_test_pattern, shows_error_box;
} Options;

// A failure here is wrong usage.
bool options_parse(int count, char **arguments, Options *out, Error *error);

void options_print_help(const Options *options);

bool options_open_a_window(const Options *options);

// The user's own, with a window; otherwise the usual ones. --set and --detail go over them.
Settings options_settings(const Options *options, Arena *arena, Error *news);

// For a command with no window: --controls, or else the usual profile.
bool options_bindings(const Options *options, Arena *arena, Bindings *out, Error *error);

LeagueFilter options_league_filter(const Options *options);

// --seed, or else the time.
uint32_t options_seed(const Options *options);

// --game, or else the game that has the --vehicle or the --map, or else the mech game.
bool options_choose_game(const Options *options, const Mounts *mounts, GameId *out, Error *error);
