#include "app/cli/usage.h"

#include <assert.h>

static_assert((int)FLAG_COUNT <= (int)CLI_MAX_FLAGS, "each has a place in a Cli");

const CommandUsage COMMANDS[] = {
    {"play", "", "Go straight into a mission", 0},
    {"sim", "FILE|-", "Run a mission script with no window, as fast as it can", 1},
    {"list", "vehicles|maps|missions|specs",
     "Print one per line, id first; or each vehicle's data sheet", 1},
    {"controls", "check FILE|census",
     "Print a CONTROLS.MAP in canonical form, or a vehicle's 72 buttons", 2},
    {"bench", "", "Measure the host, the frames, the network and the cockpit's board", 0},
    {"pack-content", "DIR OUT", "Pack a folder into containers, with a manifest for each map", 2},
    {"check-content", "", "Report what is broken in the mounted content, or can never appear", 0},
    {"duels", "roster|heat|skill|lazy|maps|racing|trials|football",
     "Run seeded duels or races between bots, and print who wins", 1},
    {"roster", "--html FILE|--json", "Every VTV's data, systems and stick presets", 0},
    {"menu", "", "Open the menu", 0},
    {"sheets", "DIR", "Write contact sheets of every vehicle, canopy and map", 1},
    {"host", "", "Run a bay for other pods to join: lobby, mission, debrief, and again", 0},
    {"join", "HOST[:PORT]", "Fly in a host's bay", 1},
    {"watch", "HOST[:PORT]", "Watch a bay from any pilot's seat", 1},
    {"find", "", "List the hosts on the local network", 0},
    {"rio", "emulate [PORT]|monitor PORT|test PORT",
     "Be a cockpit's board, show its traffic, or test its lamps", 2},
    {"key", "", "Print your folder's public key, for a bay file or for --host-key", 0},
    {"review", "[FILE]", "Watch a replay, or print, draw or film it with no window", 1},
};

enum {
    PLAY = 1 << COMMAND_PLAY,
    LIST = 1 << COMMAND_LIST,
    BENCH = 1 << COMMAND_BENCH,
    DUELS = 1 << COMMAND_DUELS,
    ROSTER = 1 << COMMAND_ROSTER,
    MENU = 1 << COMMAND_MENU,
    HOST = 1 << COMMAND_HOST,
    JOIN = 1 << COMMAND_JOIN_BAY,
    WATCH = 1 << COMMAND_WATCH,
    REVIEW = 1 << COMMAND_REVIEW,
    MISSION = PLAY | HOST,
    PILOT = PLAY | HOST | JOIN,
    WINDOW = PILOT | WATCH | MENU,
    BAY = HOST | JOIN | WATCH | MENU,
    NETWORK = BAY | 1 << COMMAND_FIND,
    ANY = (1 << PROGRAM_COMMANDS) - 1
};

const CliFlag FLAGS[] = {
    {"--game", "mech|vtv", "Mech combat or the hover race (that of the vehicle or map, or mech)",
     MISSION | LIST | BENCH},
    {"--vehicle", "ID", "The vehicle (bhk1; in vtv, quark)", PILOT | 1 << COMMAND_CONTROLS},
    {"--map", "ID", "The map (basin; in vtv, serpent; for duels, range)", MISSION | BENCH | DUELS},
    {"--bots", "N", "How many bots, up to 63 (5; in vtv, 7)", MISSION},
    {"--skill", "1..3", "The bots' skill (a mix, mostly easy; for duels, 3)", MISSION | DUELS},
    {"--time", "S", "The mission's length in seconds; 0 is no limit (600; in vtv, 240)",
     MISSION | BENCH},
    {"--seed", "N", "Repeats a mission's chances (new each time; for duels, 1)",
     MISSION | MENU | DUELS},
    {"--rules", "RULES",
     "ffa, teams, kills, hill, beacon, survival or waves; in vtv, race, football or trial (the "
     "first)",
     MISSION},
    {"--teams", "N", "2 to 8 teams, for kills, hill, beacon or survival (each alone)", MISSION},
    {"--mission", "NAME|FILE", "A lesson or a mission, as 'list missions' names it; or its file",
     MISSION},
    {"--difficulty", "LEVEL", "Of that mission: easy, normal or hard (normal)", MISSION},
    {"--ghost", "FILE", "Race this ghost, in a time trial on its course (your own best)", PLAY},
    {"--role", "ROLE", "In football: runner, crusher or blocker (runner)", PILOT},
    {"--light", "day|dusk|night", "The time of day (day)", MISSION | BENCH},
    {"--advanced-damage", "on|off", "Whether harm to the legs slows a mech (on)", MISSION},
    {"--duels", "N",
     "How many: for each pair (20), cell (40) or map (128), or for heat in all (200)", DUELS},
    {"--aim", "ZONE", "The zone that the lazy pilot aims at (the chest)", DUELS},
    {"--mode", "MODE", "bas, mid or adv; in vtv, basic, standard, veteran or master (the first)",
     PILOT},
    {"--experience", "LEVEL",
     "rookie, standard, veteran or expert (standard; for duels but lazy, expert)", PILOT | DUELS},
    {"--callsign", "NAME", "Your name (as in the menu; with --print, Pilot)", WINDOW},
    {"--max-fps", "N", "Draw at most this many frames a second (250)", WINDOW | REVIEW},
    {"--detail", "LEVEL", "auto, lowest, low, medium or high (your setting; in scripts, low)", ANY},
    {"--print", "VALUE,...",
     "Print these script values on one line, ten times a second; of a replay, once",
     WINDOW | REVIEW},
    {"--print-pages", NULL, "Print the name of each page as it opens", WINDOW | REVIEW},
    {"--json", NULL, "Report as JSON", BENCH | ROSTER},
    {"--html", "FILE", "Write one self-contained web page", ROSTER},
    {"--standalone", NULL, "DIR is a whole game, and not a mod of this one",
     1 << COMMAND_PACK_CONTENT},
    {"--replace", NULL, "Write over the containers that OUT holds", 1 << COMMAND_PACK_CONTENT},
    {"--with", "DIR", "Pack the files of this folder too", 1 << COMMAND_PACK_CONTENT},
    {"--results", "DIR", "Where score sheets and replays go (results, in your folder)",
     WINDOW | REVIEW},
    {"--dedicated", NULL, "No window: log to standard output, take commands on standard input",
     HOST},
    {"--bind", "ADDRESS", "Use only this address of the machine (all of them)", NETWORK},
    {"--port", "N", "The host's UDP port; for a host, 0 takes a free one (19950)", BAY},
    {"--password", "WORD", "The host's password (none)", BAY},
    {"--host-key", "KEY", "Join only the host that has this key, as 'podbay key' prints it there",
     JOIN | WATCH},
    {"--name", "NAME", "What 'find' calls this host (the machine's name)", HOST | MENU},
    {"--bay", "FILE", "A site's pods and its standing orders", HOST | MENU},
    {"--wait-for", "N", "Start once so many pilots are in (if dedicated, 1; else by hand)", HOST},
    {"--missions", "N", "Close after so many (no limit)", HOST},
    {"--max-pilots", "N", "Admit no more pods than this (64)", HOST | MENU},
    {"--team", "N", "Your side, if the rules have teams (the smallest)", HOST | JOIN},
    {"--headless", NULL, "No window: print final_hash=... when the mission ends, and exit",
     JOIN | WATCH},
    {"--bot", "1..3", "A bot of this skill flies the headless pod", JOIN},
    {"--stay", NULL, "Go on to each next mission, and keep trying to rejoin", JOIN | WATCH},
    {"--tv", NULL, "For a lobby: a director works the cameras, and it needs no hands",
     WATCH | REVIEW},
    {"--at", "TIME", "Of the mission, in seconds or as 1:35 (its start; to print or draw, its end)",
     REVIEW},
    {"--to", "TIME", "Where the video ends (the mission's end)", REVIEW},
    {"--pilot", "NAME", "Whose seat it is (your own, or the first)", REVIEW},
    {"--camera", "NAME",
     "cockpit, chase, free, map or tv; for a screenshot, also any one screen (cockpit)", REVIEW},
    {"--highlights", NULL, "Only the best minute", REVIEW},
    {"--screenshot", "FILE", "No window: draw that instant as a PNG", REVIEW},
    {"--video", "FILE", "No window: film it, with sound, through your ffmpeg", REVIEW},
    {"--net-lag", "MS", "Delay this end's datagrams, each way", NETWORK},
    {"--net-jitter", "MS", "Vary that delay by up to so much, which reorders them", NETWORK},
    {"--net-loss", "PERCENT", "Lose so many of them, each way", NETWORK},
    {"--net-duplicate", "PERCENT", "Double so many of them, each way", NETWORK},
    {"--rio", "PORT", "The serial port of a cockpit's board", WINDOW},
    {"--outputs", "[ADDRESS:]PORT", "Serve the lamps over TCP, as MAME does (on loopback)", WINDOW},
    {"--plasma", "PORT", "Write callsign, score and rank to this serial port", WINDOW},
    {"--window", "SCREEN", "Give main, radar, mfd-span or an MFD its own window; may be repeated",
     WINDOW},
    {"--test-pattern", NULL, "Show each screen's name in its window", WINDOW},
    {"--error-box", NULL, "Show a fatal error in a box too, for a launcher with no terminal",
     WINDOW | REVIEW},
    {"--controls", "FILE", "A CONTROLS.MAP, or the profile wasd or numpad", ANY},
    {"--mount", "DIR", "A folder or container, above all other content; may be repeated", ANY},
    {"--no-mods", NULL, "Leave out your mods folder", ANY},
    {"--set", "NAME=VALUE", "A setting, such as resource_errorInGame=1; may be repeated", ANY},
    {"--size", "WxH", "The window's size (1280x720)", ANY},
    {"--fullscreen", NULL, "Fill the display", ANY},
    {"--platform", "dev|pod", "A preset of settings ($BT_PLATFORM, or dev)", ANY},
    {"--renderer", "gl|d3d9", "The graphics back end (d3d9 on Windows; elsewhere there is only gl)",
     ANY},
    {"--version", NULL, "Print the version", ANY},
    {"--help", NULL, "Print this help", ANY},
};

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
    for (int i = 0; i < FLAG_COUNT; i++)
        if (options->is_bare ? FLAGS[i].commands == ANY : FLAGS[i].commands >> options->command & 1)
            cli_print_row(FLAGS[i].name, FLAGS[i].value, FLAGS[i].help);
}
