#include "sim/events.h"

const char *const EVENT_NAMES[] = {
    [EVENT_SHOT] = "shot",           [EVENT_IMPACT] = "impact", [EVENT_DAMAGE] = "damage",
    [EVENT_ZONE_LOST] = "zone_lost", [EVENT_KILL] = "kill",     [EVENT_LANDING] = "landing",
    [EVENT_FOOTFALL] = "footfall",   [EVENT_GAIT] = "gait",     [EVENT_SYSTEM_LOST] = "system_lost",
    [EVENT_COOK_OFF] = "cook_off",   [EVENT_RAM] = "ram",       [EVENT_CRUSH] = "crush",
    [EVENT_EJECT] = "eject",         [EVENT_SCRAPE] = "scrape", [EVENT_SYSTEM] = "system",
    [EVENT_GOAL] = "goal",           [EVENT_POINTS] = "points", [EVENT_CRASH] = "crash",
    [EVENT_OBJECTIVE] = "objective", [EVENT_ORDER] = "order",   [EVENT_TAKEN] = "taken",
    [EVENT_ROUND] = "round",         [EVENT_SPLIT] = "split",   [EVENT_NEW_RUNNER] = "new_runner",
};
