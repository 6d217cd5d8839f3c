// Which way a bot walks in a fight, and which side it shows the enemy.
#include "mech/bots/thought.h"
#include "mech/sensors.h"

// Nearness runs from 0 at FAR_RANGES times the range that it wants to 1 at NEAR_RANGES times.
#define FAR_RANGES 1.3f
#define NEAR_RANGES 0.7f
#define FALLING_BACK_RANGES 2.0f
#define TWIST_MARGIN_DEG 12.0f // It keeps this much twist in hand.
#define BACKING_RANGES 1.35f   // Once it has begun to back off, it goes on to so many times as far.
#define PIVOTING_THROTTLE 0.3f
#define CIRCLER_BACKS_FROM 0.65f // Of its range: it backs off only from much too near.
#define TACKER_BACKS_FROM 0.85f
#define ABEAM_DEG 85.0f
#define BACKING_ASIDE_DEG 40.0f
#define AHEAD_OF_TEAM_M 60.0f
#define WAITING_THROTTLE 0.55f
#define APART_M 90.0f // From the middle of its team, beyond which it circles back to them.

// Missiles that steer lose a mech that runs across their path, and never one that backs away.
enum { DODGE_TICKS = 7 * TICKS_PER_SECOND };
enum { WEAVE_TICKS = 50 }; // A swerve lasts from this to twice this.

// Turned this far, it takes on a side of the torso or an arm what was aimed at its centre.
#define GUARD_DEG 42.0f
#define STEADYING_S 0.35f // To aim again, once it has turned back.
#define WORTH_GUARDING_S 0.5f
#define WINNING_BY 0.1f       // Of peril. So far ahead, it would rather keep firing.
#define LOPSIDED_ARMOR 130.0f // The difference between its sides at which it favours one.

// How much more armour its right side has left than its left, above the legs.
static float right_side_lead(const MechThought *thought) {
    float lead = 0;
    for (int i = 0; i < MECH_ZONES; i++) {
        const ZoneDef *zone = &thought->def->zones[i];
        float lost = zone->is_torso ? thought->mech->zones[i].level * zone->armor : 0;
        lead += zone->center.x < 0 ? lost : (zone->center.x > 0 ? -lost : 0);
    }
    return lead;
}

// It keeps its better side to the enemy, and otherwise circles toward its team.
static void choose_side(const MechThought *thought) {
    MechBot *bot = thought->bot;
    float lead = right_side_lead(thought);
    Vec3 to_team = vec3_sub(mech_bot_team_center(thought), thought->mech->stance.position);
    float right_m = vec3_into_frame(to_team, vec3_from_heading(thought->bearing_deg)).x;
    if (fabsf(right_m) > APART_M)
        bot->circling = right_m < 0 ? 1 : -1;
    else if (fabsf(lead) > LOPSIDED_ARMOR)
        bot->circling = lead > 0 ? 1 : -1;
}

static bool is_hunted(const MechThought *thought) {
    const MechProjectile *salvo = sensors_find_missiles(thought->battle, thought->pilot);
    return salvo && thought->battle->defs->weapons[salvo->weapon].turn_deg_s > 0;
}

// It swerves one way and then the other, at no fixed beat.
static void weave(const MechThought *thought) {
    MechBot *bot = thought->bot;
    bot->weave_ticks = count_down(bot->weave_ticks);
    bool is_warned = thought->skill->is_cunning && thought->count % 4 == 0 && is_hunted(thought);
    bot->dodge_ticks = is_warned ? DODGE_TICKS : count_down(bot->dodge_ticks);
    if (bot->weave_ticks > 0)
        return;
    bot->weave_ticks = WEAVE_TICKS + random_below(&bot->random, WEAVE_TICKS);
    bot->weave = (bot->weave > 0 ? -1.0f : 1.0f) * random_real(&bot->random, 0.5f, 1);
    if (thought->skill->is_cunning)
        choose_side(thought);
}

// Between volleys it turns a shoulder to one who is hitting it, and turns back in time to fire.
static void guard(const MechThought *thought) {
    MechBot *bot = thought->bot;
    float rate_deg_s = can_twist(thought) ? thought->def->twist_deg_s : thought->def->turn_deg_s[1];
    float return_s = GUARD_DEG / rate_deg_s + STEADYING_S;
    if (!is_under_fire(thought) || thought->mech->attack.pilot != bot->enemy ||
        thought->volley_s < return_s)
        bot->is_guarding = false;
    else if (!bot->is_guarding && !thought->has_loaded_gun &&
             thought->volley_s > return_s + WORTH_GUARDING_S)
        bot->is_guarding = own_peril(thought) >=
                           real_max(thought->skill->guards_from, known_peril(thought) - WINNING_BY);
}

// With the legs well to one side, the torso has room to turn only that way.
static float guard_side(const MechThought *thought) {
    float legs_deg = wrap_deg(thought->mech->stance.heading_deg - thought->bearing_deg);
    if (fabsf(legs_deg) + GUARD_DEG > thought->def->twist_limit_deg && can_twist(thought))
        return legs_deg < 0 ? -1 : 1;
    return (float)thought->bot->circling;
}

// Backing out of sight of the enemy would only bring it forward again.
static bool has_room_behind(const MechThought *thought, float course_deg) {
    Vec3 behind = vec3_along(thought->sight.from, vec3_from_heading(course_deg), -FEELER_M / 2);
    return is_way_open(thought, course_deg + 180) &&
           (thought->bot->tactic == TACTIC_FALL_BACK ||
            battle_can_see(thought->battle, behind,
                           battle_chest(thought->battle, thought->bot->enemy)));
}

// The legs come round by the front, even if that is the longer way, so the guns stay on the enemy.
static void turn_by_the_front(MechThought *thought, float off_deg) {
    float heading_deg = thought->mech->stance.heading_deg;
    float turn_deg = off_deg - wrap_deg(heading_deg - thought->bearing_deg);
    thought->course_deg = heading_deg + real_clamp(turn_deg, -90, 90);
}

// A torso that twists lets the legs cross the line of fire: in, round, or out.
static void circle(MechThought *thought, float nearness) {
    MechBot *bot = thought->bot;
    float side = (float)bot->circling;
    float weave_deg = bot->weave * thought->skill->weave_deg;
    float widest_deg = thought->def->twist_limit_deg - TWIST_MARGIN_DEG;
    float off_deg = nearness < 0.5f
                        ? real_lerp(thought->temper->approach_deg, ABEAM_DEG, 2 * nearness)
                        : real_lerp(ABEAM_DEG, widest_deg, 2 * nearness - 1);
    off_deg = side * real_min(off_deg + weave_deg, widest_deg);
    float backing_deg = side * (BACKING_ASIDE_DEG + weave_deg / 2);
    thought->reverses = bot->backs_off &&
                        (bot->dodge_ticks == 0 || bot->tactic == TACTIC_FALL_BACK) &&
                        has_room_behind(thought, thought->bearing_deg + backing_deg);
    if (thought->reverses)
        turn_by_the_front(thought, backing_deg);
    else if (is_way_open(thought, thought->bearing_deg + off_deg))
        turn_by_the_front(thought, off_deg);
    else
        bot->circling = -bot->circling;
    bool faces_enemy = fabsf(wrap_deg(thought->mech->stance.heading_deg - thought->bearing_deg)) <
                       BACKING_ASIDE_DEG;
    if (faces_enemy && !thought->reverses && nearness > 0.5f) // Or it would run in as it turns.
        thought->throttle = PIVOTING_THROTTLE;
}

// A fixed torso must face the enemy to fire, and crosses the line of fire only between volleys.
static void tack(MechThought *thought, float nearness) {
    MechBot *bot = thought->bot;
    float course_deg = thought->torso_deg;
    if (bot->backs_off && has_room_behind(thought, course_deg))
        thought->reverses = true;
    else if (bot->backs_off || !is_way_open(thought, course_deg))
        thought->throttle = 0;
    if (thought->throttle == 0 && nearness == 0) // Then it had better go round.
        thought->throttle = 1;
    else
        thought->course_deg = course_deg;
}

static bool can_fire_on_the_way(const MechThought *thought) {
    return can_twist(thought) && fabsf(wrap_deg(thought->course_deg - thought->bearing_deg)) <
                                     thought->def->twist_limit_deg - TWIST_MARGIN_DEG;
}

static void fight(MechThought *thought) {
    MechBot *bot = thought->bot;
    float range_m = bot->range_m * (bot->tactic == TACTIC_FALL_BACK ? FALLING_BACK_RANGES : 1);
    float nearness =
        real_fraction(thought->distance_m, FAR_RANGES * range_m, NEAR_RANGES * range_m);
    float backs_from_m = range_m * (can_twist(thought) ? CIRCLER_BACKS_FROM : TACKER_BACKS_FROM);
    if (thought->distance_m < backs_from_m || thought->distance_m > BACKING_RANGES * backs_from_m)
        bot->backs_off = thought->distance_m < backs_from_m;
    weave(thought);
    guard(thought);
    thought->torso_deg =
        thought->aim_heading_deg + (bot->is_guarding ? guard_side(thought) * GUARD_DEG : 0);
    thought->throttle = thought->skill->throttle;
    thought->crouches = bot->tactic == TACTIC_SNIPE;
    if (thought->crouches)
        thought->course_deg = thought->torso_deg;
    else if (bot->has_strayed && is_duty_strict(thought))
        thought->throttle = mech_bot_duty_throttle(thought);
    else if (bot->has_strayed && (!is_under_fire(thought) || can_fire_on_the_way(thought)))
        return; // It walks on to its waypoint, and fires if its guns bear.
    else if (can_twist(thought))
        circle(thought, nearness);
    else
        tack(thought, nearness);
}

// On the way it keeps its guns on the enemy if it can, and there it turns to face them.
static void take_refuge(MechThought *thought) {
    Vec3 way = vec3_flat(vec3_sub(thought->bot->post, thought->mech->stance.position));
    thought->crouches = thought->mech->wants_crouch || vec3_length(way) < POST_REACHED_M;
    thought->course_deg = thought->crouches ? thought->bearing_deg : vec3_heading(way);
    if (!thought->crouches && vec3_length(way) < FEELER_M * 2 &&
        fabsf(wrap_deg(thought->course_deg - thought->bearing_deg)) > 120) {
        thought->course_deg += 180; // Rather than show its back.
        thought->reverses = true;
    }
    thought->torso_deg = thought->aim_heading_deg;
}

// A hunter who is ahead of the team lets it catch up.
static void march(MechThought *thought) {
    Vec3 from_team = vec3_sub(thought->mech->stance.position, mech_bot_team_center(thought));
    if (thought->duty->kind != DUTY_HUNT)
        thought->throttle = mech_bot_duty_throttle(thought);
    else if (vec3_dot(from_team, vec3_from_heading(thought->course_deg)) > AHEAD_OF_TEAM_M)
        thought->throttle = WAITING_THROTTLE;
    thought->rests = thought->throttle == 0;
    if (thought->rests)
        thought->course_deg =
            thought->bot->enemy == NONE ? thought->mech->stance.heading_deg : thought->bearing_deg;
    bool is_close = thought->bot->enemy != NONE && thought->distance_m < thought->bot->range_m;
    thought->torso_deg = is_close && thought->skill->is_cunning ? thought->bearing_deg
                                                                : thought->mech->stance.heading_deg;
}

void mech_bot_choose_course(MechThought *thought) {
    const MechBot *bot = thought->bot;
    thought->course_deg = vec3_heading(vec3_sub(bot->waypoint, thought->mech->stance.position));
    thought->throttle = 1;
    if (bot->tactic == TACTIC_SHIFT)
        thought->course_deg = vec3_heading(vec3_sub(bot->post, thought->mech->stance.position));
    if ((bot->tactic == TACTIC_HIDE || bot->tactic == TACTIC_FALL_BACK) && bot->has_post)
        take_refuge(thought);
    else if (thought->is_engaged ||
             (bot->enemy != NONE && bot->lost_ticks < GLIMPSE_TICKS && can_twist(thought)))
        fight(thought);
    else
        march(thought);
}
