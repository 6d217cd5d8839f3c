#include "game/words.h"

#include "mech/step.h"

static const ChoiceWords RULES[MECH_RULES_COUNT] = {
    [RULES_FFA] = {.title = "Free for all", .about = "Everyone for themselves."},
    [RULES_TEAMS] = {.title = "Teams", .about = "Two sides, and the higher total wins."},
};

static const char *const CONTESTS[MECH_RULES_COUNT] = {
    [RULES_FFA] = "Free for all", [RULES_TEAMS] = "Team battle"};

static const char *const MODES[MECH_MODE_COUNT] = {"Basic", "Middle", "Advanced"};

const GameWords MECH_GAME_WORDS = {
    .title = "Mech combat",
    .about = "Walk a war machine into a fight, and mind its heat.",
    .map = "Map",
    .vehicle = "Mech",
    .digit_keys = {.title = "1 to 4, 5", .about = "Engineering pages, quad pages"},
    .rules = RULES,
    .modes = MODES,
    .experience_about = "The higher it is, the more heat you have to manage.",
    .contests = CONTESTS,
    .deaths = "Deaths",
    .feat = "Damage",
    .figure = "Damage taken",
    .killed = "destroyed",
    .died_alone = "blew up",
};
