#include "app/cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "app/cli/usage.h"
#include "base/str.h"
#include "game/mission.h"
#include "sim/vehicles.h"
#include "store/window_places.h"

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

static bool read_text(Line *line, const char *name, size_t size, const char **out) {
    return line_word(line, name, out) &&
           ((strlen(*out) < size && str_is_printable(*out)) ||
            LINE_FAIL(line, "%s is at most %d bytes of text", name, (int)size - 1));
}

// Seconds, or minutes and seconds as a clock shows them.
static bool read_instant(Line *line, const char *name, double *out_s) {
    char minutes_word[32];
    const char *seconds_word = str_split(line->words[0], ':', minutes_word, sizeof minutes_word);
    double minutes = 0;
    bool ok = str_to_number(seconds_word ? seconds_word : line->words[0], out_s) && *out_s >= 0 &&
              (!seconds_word || (str_to_number(minutes_word, &minutes) && minutes >= 0));
    *out_s = ok ? *out_s + 60 * minutes : 0;
    return (ok && *out_s < 1e7) ||
           LINE_FAIL(line, "%s is a time of the mission, such as 95.5 or 1:35", name);
}

static bool apply_site_flag(FlagId flag, Line *line, Options *options) {
    const char *name = FLAGS[flag].name;
    Impairment *impairment = &options->impairment;
    int surface;
    switch (flag) {
    case FLAG_RIO:
        return read_text(line, name, PORT_NAME_SIZE, &options->board_port);
    case FLAG_PLASMA:
        return read_text(line, name, PORT_NAME_SIZE, &options->plasma_port);
    case FLAG_OUTPUTS:
        return read_text(line, name, HOST_NAME_SIZE, &options->outputs);
    case FLAG_TABLETS:
        return read_text(line, name, HOST_NAME_SIZE, &options->tablets);
    case FLAG_TELEMETRY:
        return read_text(line, name, HOST_NAME_SIZE, &options->telemetry);
    case FLAG_DASHBOARD:
        return read_text(line, name, HOST_NAME_SIZE, &options->dashboard);
    case FLAG_HEAD_TRACKER:
        return read_text(line, name, HOST_NAME_SIZE, &options->head_tracker);
    case FLAG_MAPPING:
        return line_choice(line, "mapping", NAMES(STREAM_NAMES), &options->stream);
    case FLAG_INTERCOM:
        return line_choice(line, "choice", NAMES(SWITCH_NAMES), &options->has_intercom);
    case FLAG_WINDOW:
        if (!line_choice(line, "screen", NAMES(SURFACE_NAMES), &surface))
            return false;
        options->own_windows |= 1u << surface;
        return true;
    case FLAG_PORT:
        return line_int(line, name, 0, UINT16_MAX, &options->port);
    case FLAG_PASSWORD:
        return read_text(line, name, PASSWORD_SIZE, &options->password);
    case FLAG_OPERATOR_PASSWORD:
        return read_text(line, name, PASSWORD_SIZE, &options->operator_password);
    case FLAG_CONSOLE:
        return read_text(line, name, HOST_NAME_SIZE, &options->console);
    case FLAG_WEB:
        return read_text(line, name, HOST_NAME_SIZE, &options->web);
    case FLAG_HOST_KEY:
        options->has_host_key = true;
        return key_from_text(line->words[0], options->host_key.bytes, line->error) ||
               LINE_FAIL(line, "%s: %s", name, line->error->text);
    case FLAG_NAME:
        return read_text(line, name, BAY_NAME_SIZE, &options->name);
    case FLAG_WAIT_FOR:
        return line_int(line, name, 0, MAX_PILOTS, &options->wait_for);
    case FLAG_MISSIONS:
        return line_int(line, name, 0, 1000000, &options->missions);
    case FLAG_MAX_PILOTS:
        return line_int(line, name, 1, MAX_PILOTS, &options->most_pilots);
    case FLAG_TEAM:
        return line_int(line, name, 1, MAX_TEAMS, &options->team);
    case FLAG_BOT:
        return line_int(line, name, 1, BOT_SKILLS, &options->bot_skill);
    case FLAG_NET_LAG:
        return line_real(line, name, 0, 2000, &impairment->lag_ms);
    case FLAG_NET_JITTER:
        return line_real(line, name, 0, 2000, &impairment->jitter_ms);
    case FLAG_NET_LOSS:
        return line_real(line, name, 0, 100, &impairment->loss_percent);
    default:
        return line_real(line, name, 0, 100, &impairment->duplicate_percent);
    }
}

// Gives whether it was a flag whose value needs no checking, or that has none.
static bool apply_plain_flag(FlagId flag, const char *value, Options *options) {
    const char **words[FLAG_COUNT] = {[FLAG_VEHICLE] = &options->vehicle,
                                      [FLAG_MAP] = &options->map,
                                      [FLAG_RULES] = &options->rules_word,
                                      [FLAG_HTML] = &options->html,
                                      [FLAG_CSV] = &options->csv,
                                      [FLAG_FROM] = &options->from,
                                      [FLAG_TO] = &options->to,
                                      [FLAG_AFTER] = &options->after,
                                      [FLAG_MODE] = &options->mode_word,
                                      [FLAG_PRINT] = &options->printed,
                                      [FLAG_CONTROLS] = &options->controls,
                                      [FLAG_RESULTS] = &options->results,
                                      [FLAG_BIND] = &options->bind,
                                      [FLAG_BAY] = &options->bay,
                                      [FLAG_WITH] = &options->second_folder,
                                      [FLAG_AIM] = &options->aim,
                                      [FLAG_MISSION] = &options->mission,
                                      [FLAG_GHOST] = &options->ghost,
                                      [FLAG_PILOT] = &options->pilot,
                                      [FLAG_CAMERA] = &options->camera,
                                      [FLAG_SCREENSHOT] = &options->screenshot,
                                      [FLAG_VIDEO] = &options->video};
    bool *switches[FLAG_COUNT] = {[FLAG_PRINT_PAGES] = &options->prints_pages,
                                  [FLAG_REPLACE] = &options->replaces,
                                  [FLAG_NO_MODS] = &options->skips_mods,
                                  [FLAG_STANDALONE] = &options->is_standalone,
                                  [FLAG_JSON] = &options->wants_json,
                                  [FLAG_FULLSCREEN] = &options->is_fullscreen,
                                  [FLAG_VERSION] = &options->wants_version,
                                  [FLAG_HELP] = &options->wants_help,
                                  [FLAG_DEDICATED] = &options->is_dedicated,
                                  [FLAG_HEADLESS] = &options->is_headless,
                                  [FLAG_STAY] = &options->stays,
                                  [FLAG_KIOSK] = &options->is_kiosk,
                                  [FLAG_FRESH] = &options->is_fresh,
                                  [FLAG_TV] = &options->is_tv,
                                  [FLAG_HIGHLIGHTS] = &options->plays_highlights,
                                  [FLAG_TEST_PATTERN] = &options->shows_test_pattern,
                                  [FLAG_ERROR_BOX] = &options->shows_error_box};
    if (words[flag])
        *words[flag] = value;
    if (switches[flag])
        *switches[flag] = true;
    return words[flag] || switches[flag];
}

// The line holds the flag's value, if it takes one.
static bool apply_flag(FlagId flag, Line *line, Options *options) {
    static const char *const RENDERERS[] = {"auto", "gl", "d3d9"};
    const char *name = FLAGS[flag].name;
    Settings unused = USUAL_SETTINGS;
    if (apply_plain_flag(flag, line->words[0], options))
        return true;
    switch (flag) {
    case FLAG_GAME:
        return line_choice(line, "game", NAMES(GAME_NAMES), &options->game);
    case FLAG_BOTS:
        return line_int(line, name, 0, MAX_PILOTS - 1, &options->bots);
    case FLAG_SKILL:
        return line_int(line, name, 1, BOT_SKILLS, &options->skill);
    case FLAG_TIME:
        return line_real(line, name, 0, MAX_MISSION_S, &options->time_s);
    case FLAG_AT:
        return read_instant(line, name, &options->at_s);
    case FLAG_SEED:
        options->has_seed = true;
        return line_u32(line, name, &options->seed);
    case FLAG_TEAMS:
        return setup_read_teams(line, &options->teams);
    case FLAG_DIFFICULTY:
        options->has_difficulty = true;
        return difficulty_read(line, &options->difficulty);
    case FLAG_ROLE:
        return line_choice(line, "role", NAMES(ROLE_NAMES), &options->role);
    case FLAG_LIGHT:
        return line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &options->light);
    case FLAG_ADVANCED_DAMAGE:
        return setup_read_advanced_damage(line, &options->has_simple_damage);
    case FLAG_DUELS:
        return line_int(line, name, 1, 10000, &options->duels);
    case FLAG_EXPERIENCE:
        options->has_experience = true;
        return line_choice(line, "experience", NAMES(EXPERIENCE_NAMES), &options->experience);
    case FLAG_CALLSIGN:
        return line_word(line, name, &options->callsign) &&
               callsign_check(options->callsign, line->error);
    case FLAG_MAX_FPS:
        return line_int(line, name, 1, 1000, &options->max_fps);
    case FLAG_DETAIL:
        return line_word(line, name, &options->detail) &&
               settings_set(&unused, "detail", options->detail, line->error);
    case FLAG_PIN:
        return line_word(line, name, &options->pin) &&
               settings_set(&unused, "pin", options->pin, line->error);
    case FLAG_MOUNT:
        return read_repeated(line, name, options->mount_paths, &options->mount_count);
    case FLAG_SET:
        return settings_apply(&unused, line->words[0], line->error) &&
               read_repeated(line, name, options->assignments, &options->assignment_count);
    case FLAG_SIZE:
        return read_size(line, options);
    case FLAG_PLATFORM:
        return line_choice(line, "platform", NAMES(PLATFORM_NAMES), &options->platform);
    case FLAG_RENDERER:
        return line_choice(line, "renderer", NAMES(RENDERERS), &options->renderer);
    default:
        return apply_site_flag(flag, line, options);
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
static bool has_flag_of_play(const bool *given) {
    for (int i = 0; i < FLAG_RESULTS; i++)
        if (given[i] && i != FLAG_DETAIL && i != FLAG_PRINT_PAGES)
            return true;
    return false;
}

// These depend on the game, which a later flag may name.
static bool settle_words(Options *options, Error *error) {
    if (options->role != ROLE_NONE && !options->rules_word)
        options->rules_word = VTV_RULES_NAMES[RULES_FOOTBALL];
    if (options->ghost && !options->rules_word)
        options->rules_word = VTV_RULES_NAMES[RULES_TRIAL];
    return (!options->rules_word ||
            game_choose_rules(options->rules_word, &options->game, &options->rules, error)) &&
           (!options->mode_word ||
            game_choose_mode(options->mode_word, &options->game, &options->mode, error));
}

// What --to means depends on the command, which may come after it.
static bool settle_range(Options *options, Error *error) {
    LeagueFilter filter = options_league_filter(options);
    if (options->command == COMMAND_LEAGUE)
        return league_filter_check(&filter, error);
    return !options->to || read_instant(&(Line){.words = {options->to}, .count = 1, .error = error},
                                        "--to", &options->to_s);
}

// A mission's file makes these choices itself.
static bool check_mission_flags(const Options *options, const bool *given, Error *error) {
    static const FlagId OVERRULED[] = {FLAG_MAP,   FLAG_RULES,           FLAG_TEAMS, FLAG_LIGHT,
                                       FLAG_SKILL, FLAG_ADVANCED_DAMAGE, FLAG_GHOST};
    if (!options->mission)
        return setup_check_teams(&(WorldSetup){.game = (GameId)int_max(options->game, 0),
                                               .rules = options->rules,
                                               .teams = options->teams},
                                 error) &&
               (!options->has_difficulty || options->command == COMMAND_HOST ||
                FAIL(error, "--difficulty needs --mission"));
    for (int i = 0; i < COUNT_OF(OVERRULED); i++)
        if (given[OVERRULED[i]])
            return FAIL(error, "a mission makes its own choice, so it takes no %s",
                        FLAGS[OVERRULED[i]].name);
    return options->bots <= 0 || FAIL(error, "a mission has its own forces, so it takes no --bots");
}

static bool check_trial_flags(const Options *options, Error *error) {
    bool is_trial =
        options->game != NONE && game_is_trial(game_of((GameId)options->game), options->rules);
    return (is_trial || !options->ghost || FAIL(error, "a ghost needs the rules 'trial'")) &&
           (!is_trial || options->bots <= 0 ||
            FAIL(error, "a trial is against the clock, so it takes no --bots"));
}

static bool check_review_flags(const Options *options, const bool *given, Error *error) {
    if (options->is_tv && options->is_headless)
        return FAIL(error, "--tv needs a window, so it takes no --headless");
    if (options->command != COMMAND_REVIEW)
        return true;
    if (options->operand_count == 0 &&
        (!options_open_a_window(options) || given[FLAG_AT] || options->pilot || options->camera ||
         options->plays_highlights))
        return FAIL(error, "say which replay: podbay review FILE ...");
    if (options->is_tv && options->camera)
        return FAIL(error, "with --tv a director chooses the camera, so it takes no --camera");
    if (options->plays_highlights && (given[FLAG_AT] || given[FLAG_TO]))
        return FAIL(error, "--highlights chooses its own times, so it takes no --at or --to");
    return (!given[FLAG_TO] || options->video || FAIL(error, "--to needs --video")) &&
           (!given[FLAG_TO] || options->to_s > options->at_s ||
            FAIL(error, "--to must be after --at"));
}

static bool lacks_optional_operand(const Options *options) {
    const char *first = options->operands[0];
    if (options->operand_count == 0)
        return options->command == COMMAND_REVIEW;
    return options->operand_count == 1 &&
           ((options->command == COMMAND_CONTROLS && str_same(first, "census")) ||
            (options->command == COMMAND_RIO && str_same(first, "emulate")));
}

bool options_parse(int count, char **arguments, Options *out, Error *error) {
    *out = (Options){.is_bare = true,
                     .width = 1280,
                     .height = 720,
                     .game = NONE,
                     .port = USUAL_PORT,
                     .wait_for = NONE,
                     .stream = NONE,
                     .has_intercom = NONE,
                     .most_pilots = MAX_PILOTS,
                     .bots = NONE,
                     .experience = STANDARD,
                     .time_s = NONE,
                     .at_s = NONE,
                     .to_s = NONE,
                     .max_fps = 250};
    Cli cli = {
        .next = arguments + 1, .end = arguments + count, .flags = FLAGS, .flag_count = FLAG_COUNT};
    const bool *given = cli.is_given;
    while (cli.next < cli.end) {
        int flag;
        Line line = {.count = 1, .error = error};
        if (!cli_next(&cli, &flag, &line.words[0], error) ||
            (line.words[0] && !(flag == NONE ? read_word(line.words[0], out, error)
                                             : apply_flag((FlagId)flag, &line, out))))
            return false;
    }
    if (out->wants_help || out->wants_version)
        return true;
    if (out->is_bare && !has_flag_of_play(given))
        out->command = COMMAND_MENU;
    const char *command = COMMANDS[out->command].name;
    bool lacks_last = lacks_optional_operand(out);
    out->stays |= out->is_tv || out->is_kiosk;
    if (out->command == COMMAND_CONTROLS && out->operand_count == 2 &&
        str_same(out->operands[0], "census"))
        return FAIL(error, "usage: podbay %s %s", command, COMMANDS[out->command].operands);
    const char *platform = given[FLAG_PLATFORM] ? NULL : getenv("BT_PLATFORM");
    if (platform && *platform &&
        !names_choose(NAMES(PLATFORM_NAMES), "platform", platform, &out->platform, error))
        return FAIL(error, "BT_PLATFORM: %s", error->text);
    bool has_output = out->command != COMMAND_ROSTER || out->html || out->wants_json;
    return cli_check_flags(&cli, (int)out->command, command, error) && settle_words(out, error) &&
           settle_range(out, error) && check_mission_flags(out, given, error) &&
           check_trial_flags(out, error) && check_review_flags(out, given, error) &&
           (!out->bot_skill || out->is_headless || FAIL(error, "--bot needs --headless")) &&
           (!out->pin || out->is_kiosk || FAIL(error, "--pin needs --kiosk")) &&
           (out->wait_for <= out->most_pilots ||
            FAIL(error, "--wait-for is more than --max-pilots")) &&
           ((has_output &&
             out->operand_count == COMMANDS[out->command].operand_count - lacks_last) ||
            FAIL(error, "usage: podbay %s %s", command, COMMANDS[out->command].operands));
}

bool options_open_a_window(const Options *options) {
    if (options->command == COMMAND_REVIEW || options->command == COMMAND_PREVIEW)
        return !options->printed && !options->screenshot && !options->video;
    return options->command == COMMAND_PLAY || options->command == COMMAND_MENU ||
           (options->command == COMMAND_HOST && !options->is_dedicated) ||
           ((options->command == COMMAND_JOIN_BAY || options->command == COMMAND_WATCH) &&
            !options->is_headless);
}

LeagueFilter options_league_filter(const Options *options) {
    return (LeagueFilter){.game = options->game, .from = options->from, .to = options->to};
}

bool options_choose_game(const Options *options, const Mounts *mounts, GameId *out, Error *error) {
    int game = options->game;
    Error unknown; // Loading says so later, with the vehicles of the right game.
    if (game == NONE && options->vehicle &&
        vehicle_find_game(mounts, options->vehicle, out, &unknown))
        game = (int)*out;
    if (options->map && !game_choose_map(mounts, options->map, &game, error))
        return false;
    *out = game == NONE ? USUAL_GAME : (GameId)game;
    return true;
}
