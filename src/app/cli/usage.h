// app/cli/usage.h: the commands and flags that there are, with their help.
#pragma once

#include "app/cli/options.h"

typedef struct {
    const char *name, *operands, *help;
    int operand_count;
} CommandUsage;

extern const CommandUsage COMMANDS[PROGRAM_COMMANDS];

typedef enum {
    FLAG_GAME,
    FLAG_VEHICLE,
    FLAG_MAP,
    FLAG_BOTS,
    FLAG_SKILL,
    FLAG_TIME,
    FLAG_SEED,
    FLAG_RULES,
    FLAG_TEAMS,
    FLAG_MISSION,
    FLAG_DIFFICULTY,
    FLAG_GHOST,
    FLAG_ROLE,
    FLAG_LIGHT,
    FLAG_ADVANCED_DAMAGE,
    FLAG_DUELS,
    FLAG_AIM,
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
    FLAG_WITH,
    FLAG_RESULTS,
    FLAG_DEDICATED,
    FLAG_BIND,
    FLAG_PORT,
    FLAG_PASSWORD,
    FLAG_HOST_KEY,
    FLAG_NAME,
    FLAG_BAY,
    FLAG_WAIT_FOR,
    FLAG_MISSIONS,
    FLAG_MAX_PILOTS,
    FLAG_TEAM,
    FLAG_HEADLESS,
    FLAG_BOT,
    FLAG_STAY,
    FLAG_TV,
    FLAG_AT,
    FLAG_TO,
    FLAG_PILOT,
    FLAG_CAMERA,
    FLAG_HIGHLIGHTS,
    FLAG_SCREENSHOT,
    FLAG_VIDEO,
    FLAG_NET_LAG,
    FLAG_NET_JITTER,
    FLAG_NET_LOSS,
    FLAG_NET_DUPLICATE,
    FLAG_RIO,
    FLAG_OUTPUTS,
    FLAG_PLASMA,
    FLAG_WINDOW,
    FLAG_TEST_PATTERN,
    FLAG_ERROR_BOX,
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
    FLAG_COUNT
} FlagId;

extern const CliFlag FLAGS[FLAG_COUNT];
