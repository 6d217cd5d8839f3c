// When a bot hides, snipes or falls back, and when it stops.
#include "mech/bots/thought.h"
#include "mech/heat.h"

enum {
    HIDE_TICKS = 11 * TICKS_PER_SECOND,
    SHIFT_TICKS = 9 * TICKS_PER_SECOND,
    SNIPE_TICKS = 5 * TICKS_PER_SECOND,
    FALL_BACK_TICKS = 12 * TICKS_PER_SECOND,
    RETRY_TICKS = 2 * TICKS_PER_SECOND, // After finding no cover.
};

// Of plain fighting, after each.
static const int REST_TICKS[TACTIC_COUNT] = {[TACTIC_HIDE] = 4 * TICKS_PER_SECOND,
                                             [TACTIC_SNIPE] = 4 * TICKS_PER_SECOND,
                                             [TACTIC_FALL_BACK] = 15 * TICKS_PER_SECOND};

#define COOLED_STRAIN 0.5f
#define COOLING_COVER_M 75.0f
#define PEEKING_COVER_M 30.0f
#define FLEEING_COVER_M 120.0f
#define VANTAGE_M 120.0f
#define PEEKING_S 3.0f   // It hides from a wait of this long.
#define SNIPING_M 200.0f // And no nearer.
#define NEARLY_IN_RANGE 1.2f
#define BEATEN_BY 0.2f // Of peril, if it can see the enemy's.

static float worst_strain(const MechThought *thought) {
    Hottest loops[LOOP_COUNT];
    return thought->bot->ignores_heat ? 0
                                      : heat_find_hottest(thought->battle, thought->pilot, loops);
}

static bool is_beaten(const MechThought *thought) {
    return own_peril(thought) >
           real_max(thought->temper->beaten_from, known_peril(thought) + BEATEN_BY);
}

static void take_up(MechBot *bot, Tactic tactic, int ticks) {
    bot->tactic = (int32_t)tactic;
    bot->tactic_ticks = ticks;
}

static void try_to_hide(const MechThought *thought, float reach_m) {
    MechBot *bot = thought->bot;
    bot->has_post = mech_bot_find_cover(thought, reach_m, false, &bot->post);
    take_up(bot, bot->has_post ? TACTIC_HIDE : TACTIC_FIGHT,
            bot->has_post ? HIDE_TICKS : RETRY_TICKS);
}

static void try_to_shift(const MechThought *thought) {
    MechBot *bot = thought->bot;
    bot->has_post = mech_bot_find_vantage(thought, VANTAGE_M, &bot->post);
    take_up(bot, bot->has_post ? TACTIC_SHIFT : TACTIC_FIGHT,
            bot->has_post ? SHIFT_TICKS : RETRY_TICKS);
}

static void consider_tactics(const MechThought *thought) {
    MechBot *bot = thought->bot;
    if (!thought->is_engaged) {
        if (bot->lost_ticks >= GLIMPSE_TICKS &&
            thought->distance_m < bot->range_m * NEARLY_IN_RANGE)
            try_to_shift(thought);
    } else if (is_under_fire(thought) && is_beaten(thought)) {
        bot->has_post = mech_bot_find_cover(thought, FLEEING_COVER_M, true, &bot->post);
        take_up(bot, TACTIC_FALL_BACK, FALL_BACK_TICKS);
    } else if (is_under_fire(thought) && worst_strain(thought) > thought->temper->hides_from) {
        try_to_hide(thought, COOLING_COVER_M);
    } else if (is_under_fire(thought) && thought->temper->peeks && thought->volley_s > PEEKING_S) {
        try_to_hide(thought, PEEKING_COVER_M);
    } else if (!is_under_fire(thought) && thought->temper->snipes &&
               thought->distance_m > SNIPING_M &&
               thought->distance_m < bot->range_m * NEARLY_IN_RANGE) {
        take_up(bot, TACTIC_SNIPE, SNIPE_TICKS);
    }
}

static bool is_charged(const MechThought *thought) {
    for (int i = 0; i < thought->def->weapon_count; i++)
        if (weapon_state(thought, i)->status == STATUS_CHARGING)
            return false;
    return true;
}

// Its work is done, or it has been found out.
static bool is_tactic_over(const MechThought *thought) {
    const MechBot *bot = thought->bot;
    bool is_hit_there = thought->mech->gait == GAIT_CROUCH && is_under_fire(thought) &&
                        thought->mech->attack.age_ticks < 2 * THINK_TICKS;
    if (bot->tactic_ticks == 0 || bot->enemy == NONE || is_hit_there || is_duty_strict(thought))
        return true;
    if (bot->tactic == TACTIC_SHIFT)
        return thought->is_engaged ||
               vec3_flat_distance(bot->post, thought->mech->stance.position) < POST_REACHED_M;
    if (bot->tactic == TACTIC_SNIPE)
        return !thought->is_engaged;
    return bot->tactic == TACTIC_HIDE && is_charged(thought) &&
           worst_strain(thought) < COOLED_STRAIN;
}

void mech_bot_choose_tactic(MechThought *thought) {
    MechBot *bot = thought->bot;
    bot->tactic_ticks = count_down(bot->tactic_ticks);
    if (bot->tactic != TACTIC_FIGHT && is_tactic_over(thought))
        take_up(bot, TACTIC_FIGHT, REST_TICKS[bot->tactic]);
    else if (bot->tactic == TACTIC_FIGHT && bot->tactic_ticks == 0 && bot->enemy != NONE &&
             thought->skill->is_cunning && thought->count % 4 == 3 && !is_duty_strict(thought))
        consider_tactics(thought);
}
