#include "game/words.h"

#include "vtv/state.h"

static const ChoiceWords RULES[VTV_RULES_COUNT] = {
    [RULES_RACE] = {.title = "Race", .about = "End to end and back. A faster run scores more."},
    [RULES_FOOTBALL] = {.title = "Football",
                        .about = "Two teams. Only the runner scores by racing."},
    [RULES_TRIAL] = {.title = "Time trial",
                     .about = "One run, against the clock and the ghost of your best."},
};

static const char *const CONTESTS[VTV_RULES_COUNT] = {
    [RULES_RACE] = "Race", [RULES_FOOTBALL] = "Football", [RULES_TRIAL] = "Time trial"};

static const char *const MODES[VTV_MODE_COUNT] = {"Basic", "Standard", "Veteran", "Master"};

static const ChoiceWords ROLES[ROLE_COUNT] = {
    [ROLE_RUNNER] = {.title = "Runner",
                     .about = "Race from goal to goal, with four spare boosters."},
    [ROLE_CRUSHER] = {.title = "Crusher", .about = "Score by hitting the other runner."},
    [ROLE_BLOCKER] = {.title = "Blocker",
                      .about =
                          "Score by hitting crushers near your runner, and more by wrecking them."},
};

const GameWords VTV_GAME_WORDS = {
    .title = "Hover race",
    .about = "Fly the mining canals of Mars, with rivals coming the other way.",
    .map = "Course",
    .vehicle = "VTV",
    .mission_prefix = "Race ",
    .lessons = "Race lessons",
    .digit_keys = {.title = "1 to 6", .about = "Stick presets"},
    .rules = RULES,
    .modes = MODES,
    .roles = ROLES,
    .experience_about =
        "With more, scrapes do more harm and goals mend less. From veteran up, damage costs power.",
    .contests = CONTESTS,
    .deaths = "Crashes",
    .feat = "Runs",
    .figure = "Run times",
    .killed = "wrecked",
    .died_alone = "crashed",
};
