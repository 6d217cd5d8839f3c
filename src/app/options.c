#include "app/options.h"

#include <string.h>

#include "base/str.h"
#include "game/mission.h"
#include "sim/roster.h"

static const struct {
    const char *name, *operands, *help;
    int operand_count;
} COMMANDS[PROGRAM_COMMANDS] = {
    {"play", "", "Go straight into a mission", 0},
    {"sim", "FILE|-", "Run a mission script with no window, as fast as it can", 1},
    {"list", "vehicles|maps", "Print one per line, id first", 1},
    {"controls", "check FILE|census",
     "Print a CONTROLS.MAP in canonical form, or a vehicle's 72 buttons", 2},
    {"bench", "", "Measure the simulation's cost and the frame time", 0},
    {"pack-content", "DIR OUT", "Pack a folder into containers, with a manifest for each map", 2},
    {"check-content", "", "Report what is broken in the mounted content, or can never appear", 0},
    {"duels", "roster|heat", "Fight seeded duels between bots, and print who wins", 1},
    {"roster", "--html FILE|--json", "Every VTV's data, systems and stick presets", 0},
    {"menu", "", "Open the menu", 0},
    {"sheets", "DIR", "Write contact sheets of every vehicle, canopy and map", 1},
};

typedef enum {
    FLAG_GAME,
    FLAG_VEHICLE,
    FLAG_MAP,
    FLAG_BOTS,
    FLAG_SKILL,
    FLAG_TIME,
    FLAG_SEED,
    FLAG_RULES,
    FLAG_ROLE,
    FLAG_LIGHT,
    FLAG_ADVANCED_DAMAGE,
    FLAG_DUELS,
    FLAG_MODE,
    FLAG_EXPERIENCE,
    FLAG_CALLSIGN,
    FLAG_MAX_FPS,
    FLAG_DETAIL,
    FLAG_PRINT,
    FLAG_PRINT_PAGES,
    FLAG_JSON,
    FLAG_HTML,
    FLAG_STANDALONE,
    FLAG_REPLACE,
    FLAG_CONTROLS,
    FLAG_MOUNT,
    FLAG_NO_MODS,
    FLAG_SET,
    FLAG_SIZE,
    FLAG_FULLSCREEN,
    FLAG_PLATFORM,
    FLAG_RENDERER,
    FLAG_VERSION,
    FLAG_HELP,
} FlagId;

enum {
    PLAY = 1 << COMMAND_PLAY,
    LIST = 1 << COMMAND_LIST,
    BENCH = 1 << COMMAND_BENCH,
    DUELS = 1 << COMMAND_DUELS,
    ROSTER = 1 << COMMAND_ROSTER,
    MENU = 1 << COMMAND_MENU,
    ANY = 0xFFFF
};

static const CliFlag FLAGS[] = {
    {"--game", "mech|vtv", "Mech combat or the hover race (that of the vehicle or map, or mech)",
     PLAY | LIST | BENCH},
    {"--vehicle", "ID", "The vehicle (bhk1; in vtv, quark)", PLAY | 1 << COMMAND_CONTROLS},
    {"--map", "ID", "The map (basin; in vtv, serpent; for duels, range)", PLAY | BENCH | DUELS},
    {"--bots", "N", "How many bots, up to 63 (5; in vtv, 7)", PLAY},
    {"--skill", "1..3", "The bots' skill (a mix, mostly easy; for duels, 3)", PLAY | DUELS},
    {"--time", "S", "The mission's length in seconds; 0 is no limit (600; in vtv, 240)", PLAY},
    {"--seed", "N", "Repeats a mission's chances (new each time; for duels, 1)",
     PLAY | MENU | DUELS},
    {"--rules", "RULES", "ffa or teams; in vtv, race or football (the first)", PLAY},
    {"--role", "ROLE", "In football: runner, crusher or blocker (runner)", PLAY},
    {"--light", "day|dusk|night", "The time of day (day)", PLAY | BENCH},
    {"--advanced-damage", "on|off", "Whether harm to the legs slows a mech (on)", PLAY},
    {"--duels", "N", "How many: for each pair (20), or for heat in all (200)", DUELS},
    {"--mode", "MODE", "bas, mid or adv; in vtv, basic, standard, veteran or master (the first)",
     PLAY},
    {"--experience", "LEVEL", "rookie, standard, veteran or expert (standard)", PLAY},
    {"--callsign", "NAME", "Your name (as in the menu; with --print, Pilot)", PLAY | MENU},
    {"--max-fps", "N", "Draw at most this many frames a second (250)", PLAY | MENU},
    {"--detail", "LEVEL", "auto, lowest, low, medium or high (your setting; in scripts, low)", ANY},
    {"--print", "VALUE,...", "Print these script values on one line, ten times a second",
     PLAY | MENU},
    {"--print-pages", NULL, "Print the name of each page as it opens", PLAY | MENU},
    {"--json", NULL, "Report as JSON", BENCH | ROSTER},
    {"--html", "FILE", "Write one self-contained web page", ROSTER},
    {"--standalone", NULL, "DIR is a whole game, and not a mod of this one",
     1 << COMMAND_PACK_CONTENT},
    {"--replace", NULL, "Write over the containers that OUT holds", 1 << COMMAND_PACK_CONTENT},
    {"--controls", "FILE", "A CONTROLS.MAP, or the profile wasd or numpad", ANY},
    {"--mount", "DIR", "A folder or container, above all other content; may be repeated", ANY},
    {"--no-mods", NULL, "Leave out your mods folder", ANY},
    {"--set", "NAME=VALUE", "A setting, such as resource_errorInGame=1; may be repeated", ANY},
    {"--size", "WxH", "The window's size (1280x720)", ANY},
    {"--fullscreen", NULL, "Fill the display", ANY},
    {"--platform", "dev|pod", "A preset of settings; this version has only dev", ANY},
    {"--renderer", "gl|d3d9", "The graphics back end; this version has only gl", ANY},
    {"--version", NULL, "Print the version", ANY},
    {"--help", NULL, "Print this help", ANY},
};

static bool read_size(Line *line, Options *options) {
    char width[32];
    const char *height =
        str_split(line->words[0], strchr(line->words[0], 'X') ? 'X' : 'x', width, sizeof width);
    if (!height)
        return LINE_FAIL(line, "--size is a width and a height, such as 1280x720");
    Line parts = {.words = {width, height}, .count = 2, .error = line->error};
    return line_int(&parts, "the width", 640, 8192, &options->width) &&
           line_int(&parts, "the height", 360, 8192, &options->height);
}

static bool read_repeated(Line *line, const char *name, const char **values, int *count) {
    return *count < MOST_REPEATS ? line_word(line, name, &values[(*count)++])
                                 : LINE_FAIL(line, "more than %d of %s", MOST_REPEATS, name);
}

// The line holds the flag's value, if it takes one.
static bool apply_flag(FlagId flag, Line *line, Options *options) {
    static const char *const PLATFORMS[] = {"dev", "pod"};
    static const char *const RENDERERS[] = {"gl", "d3d9"};
    const char *name = FLAGS[flag].name;
    Settings unused = USUAL_SETTINGS;
    const char **words[COUNT_OF(FLAGS)] = {
        [FLAG_VEHICLE] = &options->vehicle,  [FLAG_MAP] = &options->map,
        [FLAG_RULES] = &options->rules_word, [FLAG_HTML] = &options->html,
        [FLAG_MODE] = &options->mode_word,   [FLAG_PRINT] = &options->printed,
        [FLAG_CONTROLS] = &options->controls};
    if (words[flag])
        return line_word(line, name, words[flag]);
    switch (flag) {
    case FLAG_GAME:
        return line_choice(line, "game", NAMES(GAME_NAMES), &options->game);
    case FLAG_BOTS:
        return line_int(line, name, 0, MAX_PILOTS - 1, &options->bots);
    case FLAG_SKILL:
        return line_int(line, name, 1, BOT_SKILLS, &options->skill);
    case FLAG_TIME:
        return line_real(line, name, 0, MAX_MISSION_S, &options->time_s);
    case FLAG_SEED:
        options->has_seed = true;
        return line_u32(line, name, &options->seed);
    case FLAG_ROLE:
        return line_choice(line, "role", NAMES(ROLE_NAMES), &options->role);
    case FLAG_LIGHT:
        return line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &options->light);
    case FLAG_ADVANCED_DAMAGE:
        return setup_read_advanced_damage(line, &options->has_simple_damage);
    case FLAG_DUELS:
        return line_int(line, name, 1, 10000, &options->duels);
    case FLAG_EXPERIENCE:
        return line_choice(line, "experience", NAMES(EXPERIENCE_NAMES), &options->experience);
    case FLAG_CALLSIGN:
        return line_word(line, name, &options->callsign) &&
               callsign_check(options->callsign, line->error);
    case FLAG_MAX_FPS:
        return line_int(line, name, 1, 1000, &options->max_fps);
    case FLAG_DETAIL:
        return line_word(line, name, &options->detail) &&
               settings_set(&unused, "detail", options->detail, line->error);
    case FLAG_MOUNT:
        return read_repeated(line, name, options->mount_paths, &options->mount_count);
    case FLAG_SET:
        return settings_apply(&unused, line->words[0], line->error) &&
               read_repeated(line, name, options->assignments, &options->assignment_count);
    case FLAG_SIZE:
        return read_size(line, options);
    case FLAG_PLATFORM:
        return line_choice(line, "platform", NAMES(PLATFORMS), &options->platform);
    case FLAG_RENDERER:
        return line_choice(line, "renderer", NAMES(RENDERERS), &options->renderer);
    default:
        options->prints_pages |= flag == FLAG_PRINT_PAGES;
        options->replaces |= flag == FLAG_REPLACE;
        options->skips_mods |= flag == FLAG_NO_MODS;
        options->is_standalone |= flag == FLAG_STANDALONE;
        options->wants_json |= flag == FLAG_JSON;
        options->is_fullscreen |= flag == FLAG_FULLSCREEN;
        options->wants_version |= flag == FLAG_VERSION;
        options->wants_help |= flag == FLAG_HELP;
        return true;
    }
}

static bool read_word(const char *word, Options *options, Error *error) {
    if (options->is_bare) {
        int command;
        if (!names_choose(NAMES_OF(COMMANDS), "command", word, &command, error))
            return false;
        options->command = (ProgramCommand)command;
        options->is_bare = false;
        return true;
    }
    if (options->operand_count == COMMANDS[options->command].operand_count)
        return FAIL(error, "unexpected '%s'", word);
    options->operands[options->operand_count++] = word;
    return true;
}

// With no command, any of these goes straight into a mission.
static uint64_t flags_of_play(void) {
    uint64_t flags = 0;
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (FLAGS[i].commands != ANY && i != FLAG_PRINT_PAGES)
            flags |= UINT64_C(1) << i;
    return flags;
}

// These depend on the game, which a later flag may name.
static bool settle_words(Options *options, Error *error) {
    if (options->role != ROLE_NONE && !options->rules_word)
        options->rules_word = VTV_RULES_NAMES[RULES_FOOTBALL];
    return (!options->rules_word ||
            game_choose_rules(options->rules_word, &options->game, &options->rules, error)) &&
           (!options->mode_word ||
            game_choose_mode(options->mode_word, &options->game, &options->mode, error));
}

bool options_parse(int count, char **arguments, Options *out, Error *error) {
    *out = (Options){.is_bare = true,
                     .width = 1280,
                     .height = 720,
                     .game = NONE,

                     .bots = NONE,
                     .experience = STANDARD,
                     .time_s = NONE,
                     .max_fps = 250};
    Cli cli = {arguments + 1, arguments + count, FLAGS, COUNT_OF(FLAGS), false};
    uint64_t given = 0;
    while (cli.next < cli.end) {
        int flag;
        Line line = {.count = 1, .error = error};
        if (!cli_next(&cli, &flag, &line.words[0], error) ||
            (line.words[0] && !(flag == NONE ? read_word(line.words[0], out, error)
                                             : apply_flag((FlagId)flag, &line, out))))
            return false;
        given |= flag == NONE ? 0 : UINT64_C(1) << flag;
    }
    if (out->wants_help || out->wants_version)
        return true;
    if (out->is_bare && !(given & flags_of_play()))
        out->command = COMMAND_MENU;
    const char *command = COMMANDS[out->command].name;
    bool is_census = out->command == COMMAND_CONTROLS && out->operand_count > 0 &&
                     str_same(out->operands[0], "census");
    bool has_output = out->command != COMMAND_ROSTER || out->html || out->wants_json;
    return cli_check_flags(&cli, given, (int)out->command, command, error) &&
           settle_words(out, error) &&
           ((has_output &&
             out->operand_count == COMMANDS[out->command].operand_count - is_census) ||
            FAIL(error, "usage: podbay %s %s", command, COMMANDS[out->command].operands));
}

bool options_choose_game(const Options *options, const Mounts *mounts, GameId *out, Error *error) {
    int game = options->game;
    Error unknown; // Loading says so later, with the vehicles of the right game.
    if (game == NONE && options->vehicle && roster_game_of(mounts, options->vehicle, out, &unknown))
        game = (int)*out;
    if (options->map && !game_choose_map(mounts, options->map, &game, error))
        return false;
    *out = (GameId)int_max(game, GAME_MECH);
    return true;
}

void options_print_help(const Options *options) {
    if (options->is_bare) {
        puts("Usage: podbay [COMMAND] [OPTIONS]\n\nWith no command it opens the menu. Each command "
             "has its own --help.\n");
        for (int i = 0; i < PROGRAM_COMMANDS; i++)
            cli_print_row(COMMANDS[i].name, COMMANDS[i].operands, COMMANDS[i].help);
    } else {
        const char *operands = COMMANDS[options->command].operands;
        printf("Usage: podbay %s%s%s [OPTIONS]\n\n%s.\n", COMMANDS[options->command].name,
               *operands ? " " : "", operands, COMMANDS[options->command].help);
    }
    puts("\nOptions:");
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (options->is_bare ? FLAGS[i].commands == ANY : FLAGS[i].commands >> options->command & 1)
            cli_print_row(FLAGS[i].name, FLAGS[i].value, FLAGS[i].help);
}
