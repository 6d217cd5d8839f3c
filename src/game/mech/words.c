#include "game/words.h"

#include "mech/step.h"

static const ChoiceWords RULES[MECH_RULES_COUNT] = {
    [RULES_FFA] = {.title = "Free for all", .about = "Everyone for themselves."},
    [RULES_TEAMS] = {.title = "Teams", .about = "Two sides, and the higher total wins."},
    [RULES_KILLS] = {.title = "Kills", .about = "A point for each kill, and nothing for damage."},
    [RULES_HILL] =
        {.title = "Hill",
         .about = "A point for each second that you hold the marked ring. It moves now and then."},
    [RULES_BEACON] =
        {.title = "Beacon",
         .about = "A point for each second that you carry it. It slows you, and all can see it."},
    [RULES_SURVIVAL] = {.title = "Survival",
                        .about =
                            "One life a round. Points for kills, and for being the last standing."},
    [RULES_WAVES] = {.title = "Waves",
                     .about = "You and the bots, against attacks that grow until you fall."},
};

static const char *const CONTESTS[MECH_RULES_COUNT] = {
    [RULES_FFA] = "Free for all", [RULES_TEAMS] = "Team battle", [RULES_KILLS] = "Kills",
    [RULES_HILL] = "Hill",        [RULES_BEACON] = "Beacon",     [RULES_SURVIVAL] = "Survival",
    [RULES_WAVES] = "Waves"};

static const char *const MODES[MECH_MODE_COUNT] = {"Basic", "Middle", "Advanced"};

const GameWords MECH_GAME_WORDS = {
    .title = "Mech combat",
    .about = "Walk a war machine into a fight, and mind its heat.",
    .map = "Map",
    .vehicle = "Mech",
    .mission_prefix = "",
    .lessons = "Mech lessons",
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
