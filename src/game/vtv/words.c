#include "game/words.h"

#include "vtv/state.h"

static const ChoiceWords RULES[VTV_RULES_COUNT] = {
    [RULES_RACE] = {.title = "Race", .about = "End to end and back. A faster run scores more."},
    [RULES_FOOTBALL] = {.title = "Football",
                        .about = "Two teams. Only the runner scores at the goals."},
};

static const char *const CONTESTS[VTV_RULES_COUNT] = {
    [RULES_RACE] = "Race", [RULES_FOOTBALL] = "Football"};

static const char *const MODES[VTV_MODE_COUNT] = {"Basic", "Standard", "Veteran", "Master"};

static const ChoiceWords ROLES[ROLE_COUNT] = {
    [ROLE_RUNNER] = {.title = "Runner",
                     .about = "Race from goal to goal, with four spare boosters."},
    [ROLE_CRUSHER] = {.title = "Crusher", .about = "Score by hitting the other runner."},
    [ROLE_BLOCKER] = {.title = "Blocker", .about = "Score by hitting crushers near your runner."},
};

const GameWords VTV_GAME_WORDS = {
    .title = "Hover race",
    .about = "Fly the mining canals of Mars, with rivals coming the other way.",
    .map = "Course",
    .vehicle = "VTV",
    .digit_keys = {.title = "1 to 6", .about = "Stick presets"},
    .rules = RULES,
    .modes = MODES,
    .roles = ROLES,
    .experience_about = "A rookie's scrapes do half the harm.",
    .contests = CONTESTS,
    .deaths = "Crashes",
    .feat = "Runs",
    .figure = "Run times",
    .killed = "wrecked",
    .died_alone = "crashed",
};
