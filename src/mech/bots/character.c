#include "mech/bots/character.h"

#define NEVER 2.0f // Of a peril or a strain, which end at 1.

static const Skill SKILLS[BOT_SKILLS] = {
    {.error_m = 6.5f,
     .settled = 1,
     .tracking = 0.4f,
     .quickness = 4,
     .trigger_rate = 0.055f,
     .reaction_ticks = 100,
     .farthest_m = 150,
     .reach_m = 320,
     .throttle = 0.35f,
     .weave_deg = 0,
     .guards_from = NEVER,
     .panel_thoughts = 0,
     .is_cunning = false},
    {.error_m = 5.5f,
     .settled = 0.4f,
     .tracking = 0.8f,
     .quickness = 5,
     .trigger_rate = 0.15f,
     .reaction_ticks = 45,
     .farthest_m = 240,
     .reach_m = 1000,
     .throttle = 0.7f,
     .weave_deg = 15,
     .guards_from = 0.5f,
     .panel_thoughts = 20,
     .is_cunning = true},
    {.error_m = 5.0f,
     .settled = 0.04f,
     .tracking = 1,
     .quickness = 9,
     .trigger_rate = 0.9f,
     .reaction_ticks = 15,
     .farthest_m = 1000,
     .reach_m = 3000,
     .throttle = 1,
     .weave_deg = 28,
     .guards_from = 0,
     .panel_thoughts = 4,
     .is_cunning = true},
};

static const Temper TEMPERS[TEMPERAMENT_COUNT] = {
    [TEMPERAMENT_BRAWLER] = {.range = 0.55f,
                             .approach_deg = 10,
                             .reversal_plans = 4,
                             .hides_from = 0.92f,
                             .beaten_from = NEVER},
    [TEMPERAMENT_FLANKER] = {.range = 0.85f,
                             .approach_deg = 45,
                             .reversal_plans = 12,
                             .hides_from = 0.85f,
                             .beaten_from = 0.75f},
    [TEMPERAMENT_SNIPER] = {.range = 1.25f,
                            .approach_deg = 15,
                            .reversal_plans = 5,
                            .hides_from = 0.8f,
                            .snipes = true,
                            .beaten_from = 0.65f},
    [TEMPERAMENT_WARY] = {.range = 1,
                          .approach_deg = 25,
                          .reversal_plans = 5,
                          .hides_from = 0.7f,
                          .peeks = true,
                          .beaten_from = 0.5f},
};

const Skill *skill_of(int skill) {
    return &SKILLS[skill - 1];
}

const Temper *temper_of(const Pilot *pilot) {
    return &TEMPERS[pilot->temperament == TEMPERAMENT_NONE ? TEMPERAMENT_FLANKER
                                                           : pilot->temperament];
}
