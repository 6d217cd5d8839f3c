// A bot's plan: whom it fights, from how far, and which way it goes to find them.
#include "mech/bots/engineer.h"
#include "mech/bots/thought.h"
#include "mech/sensors.h"

// Choosing an enemy: the nearest to its team, give or take these.
#define LOYALTY_M 70.0f // The one that it is fighting counts as this much nearer,
#define GRUDGE_M 450.0f // one who is hitting it as this much nearer,
#define SHARED_M 200.0f // one whom a team-mate has as target as this much nearer,
#define HIDDEN_M 150.0f // and one out of sight as this much farther.
enum { LOYAL_TICKS = 3 * TICKS_PER_SECOND }; // Before a hit from another can turn it.

// Finding the way. At a waypoint it plans anew, unless it has only just done so.
enum { EARLY_PLAN_TICKS = PLAN_TICKS * 3 / 4 };
#define WAYPOINT_REACHED_M 8.0f
#define PATROL_REACHED_M 60.0f
#define STRAYED_M 120.0f // From its nearest team-mate.

// A weapon's best range is a share of its full one, and less if the enemy has time to dodge.
#define BEST_RANGE_SHARE 0.65f
#define BEST_SHELL_FLIGHT_S 0.22f
#define BEST_SALVO_FLIGHT_S 0.4f
#define FARTHEST_SHARE 0.8f  // Of its reach.
#define RAMMING_RANGE_M 1.0f // With no weapon left.

// On open ground it keeps its distance. Among walls that would lose the enemy, so it closes in.
enum { FIRST_LOOKS = 8 };
#define LONGEST_VIEW_M 400.0f
#define CRAMPED_VIEW_M 90.0f
#define OPEN_VIEW_M 220.0f
#define CRAMPED_RANGES 0.3f
#define OPEN_RANGES 1.3f

static bool is_contact(const MechThought *thought, int other) {
    return other != NONE && pilots_are_enemies(thought->battle->sim, thought->pilot, other) &&
           sensors_detect(thought->battle, thought->pilot, other);
}

static int attacker(const MechThought *thought) {
    return is_under_fire(thought) ? thought->mech->attack.pilot : NONE;
}

static int choose_enemy(const MechThought *thought) {
    const Battle *battle = thought->battle;
    Vec3 center = mech_bot_team_center(thought);
    uint64_t team_targets = sensors_team_targets(battle, thought->pilot);
    int best = NONE;
    float best_cost = INFINITY;
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        int other = (i + int_max(thought->bot->enemy, 0)) % battle->sim->pilot_count;
        float cost = vec3_flat_distance(center, position_of(thought, other)) -
                     (other == thought->bot->enemy ? LOYALTY_M : 0) -
                     (other == attacker(thought) ? GRUDGE_M : 0) -
                     (team_targets >> other & 1 ? SHARED_M : 0);
        if (!is_contact(thought, other) ||
            (cost -= mech_bot_duty_pull_m(thought, other)) >= best_cost)
            continue;
        bool is_seen = other == thought->bot->enemy ? thought->bot->seen_ticks > 0
                                                    : battle_can_see(battle, thought->sight.from,
                                                                     battle_chest(battle, other));
        cost += is_seen ? 0 : HIDDEN_M;
        if (cost < best_cost) {
            best = other;
            best_cost = cost;
        }
    }
    return best;
}

// One look in each plan, each in a new direction; and all round, in a new place.
static void look_around(const MechThought *thought) {
    MechBot *bot = thought->bot;
    const Battle *battle = thought->battle;
    bool is_new = bot->view_m == 0;
    for (int i = 0; i < (is_new ? FIRST_LOOKS : 1); i++) {
        Ray ray = {thought->sight.from, vec3_from_heading(random_real(&bot->random, 0, 360))};
        float view_m = collide_ray_map(battle->map, &battle->sim->breakage, ray, LONGEST_VIEW_M);
        bot->view_m += (real_max(view_m, 1) - (is_new ? 0 : bot->view_m)) / FIRST_LOOKS;
    }
}

static float firepower(const MechThought *thought, int slot) {
    const WeaponDef *weapon = weapon_at(thought, slot);
    return weapon_is_left(thought, slot) ? weapon->damage / weapon->recharge_s : 0;
}

// As far as half of its firepower reaches.
static float reach_m(const MechThought *thought, float total) {
    float farthest_m = 0;
    for (int i = 0; i < thought->def->weapon_count; i++) {
        float range_m = weapon_at(thought, i)->range_m;
        float reaching = 0;
        for (int j = 0; j < thought->def->weapon_count; j++)
            reaching += weapon_at(thought, j)->range_m >= range_m ? firepower(thought, j) : 0;
        farthest_m = reaching >= total / 2 ? real_max(farthest_m, range_m) : farthest_m;
    }
    return farthest_m;
}

// The mean of its weapons' best ranges, by their firepower, as the ground and its temper bend it.
static float choose_range_m(const MechThought *thought) {
    float total = 0;
    float weighted_m = 0;
    for (int i = 0; i < thought->def->weapon_count; i++) {
        const WeaponDef *weapon = weapon_at(thought, i);
        float best_m = BEST_RANGE_SHARE * weapon->range_m;
        float flight_s = weapon->kind == WEAPON_SHELL ? BEST_SHELL_FLIGHT_S : BEST_SALVO_FLIGHT_S;
        if (weapon->kind != WEAPON_BEAM && weapon->turn_deg_s == 0)
            best_m = real_min(best_m, flight_s * weapon->speed_m_s);
        total += firepower(thought, i);
        weighted_m += firepower(thought, i) * best_m;
    }
    if (total == 0)
        return RAMMING_RANGE_M;
    float openness = real_fraction(thought->bot->view_m, CRAMPED_VIEW_M, OPEN_VIEW_M);
    float range_m = weighted_m / total * real_lerp(CRAMPED_RANGES, OPEN_RANGES, openness);
    return real_min(real_min(range_m, thought->skill->farthest_m) * thought->temper->range,
                    FARTHEST_SHARE * reach_m(thought, total));
}

static Vec3 choose_goal(const MechThought *thought) {
    MechBot *bot = thought->bot;
    const Map *map = thought->battle->map;
    Vec3 position = position_of(thought, thought->pilot);
    if (thought->duty->kind != DUTY_HUNT) {
        bot->has_strayed = mech_bot_is_off_duty(thought);
        return bot->has_strayed || bot->enemy == NONE ? mech_bot_duty_place(thought)
                                                      : position_of(thought, bot->enemy);
    }
    int mate = mech_bot_nearest_mate(thought);
    bot->has_strayed =
        mate != NONE && vec3_flat_distance(position, position_of(thought, mate)) > STRAYED_M;
    if (bot->has_strayed)
        return position_of(thought, mate);
    if (bot->enemy != NONE)
        return position_of(thought, bot->enemy);
    if (thought->mech->attack.pilot != NONE) // From beyond its sensors.
        return thought->mech->attack.from;
    Vec3 goal = map->spawns[bot->patrol % map->spawn_count].position;
    if (vec3_distance(goal, position) < PATROL_REACHED_M)
        bot->patrol = random_below(&bot->random, map->spawn_count);
    return goal;
}

static bool is_plan_upset(const MechThought *thought) {
    const MechBot *bot = thought->bot;
    bool has_arrived = bot->plan_ticks < EARLY_PLAN_TICKS &&
                       vec3_flat_distance(bot->waypoint, position_of(thought, thought->pilot)) <
                           WAYPOINT_REACHED_M;
    bool is_provoked = attacker(thought) != NONE && attacker(thought) != bot->enemy &&
                       bot->enemy_ticks >= LOYAL_TICKS && thought->skill->is_cunning &&
                       thought->mech->attack.age_ticks < THINK_TICKS;
    bool is_recalled =
        bot->duty != thought->duty->kind ||
        (bot->duty != DUTY_HUNT && mech_bot_is_off_duty(thought) != (bool)bot->has_strayed);
    return has_arrived || is_provoked || is_recalled ||
           (bot->enemy != NONE && !is_contact(thought, bot->enemy));
}

void mech_bot_plan(MechThought *thought, PilotInput *out) {
    MechBot *bot = thought->bot;
    bot->plan_ticks = count_down(bot->plan_ticks);
    bot->enemy_ticks = count_on(bot->enemy_ticks);
    if (bot->plan_ticks > 0 && !is_plan_upset(thought))
        return;
    bot->plan_ticks = PLAN_TICKS;
    bot->duty = thought->duty->kind;
    bool is_loyal = bot->duty != DUTY_STRIKE && bot->enemy_ticks < LOYAL_TICKS &&
                    bot->seen_ticks > 0 && is_contact(thought, bot->enemy) &&
                    bot->enemy == attacker(thought);
    int enemy = is_loyal ? bot->enemy : choose_enemy(thought);
    if (enemy != bot->enemy) {
        bot->enemy = enemy;
        bot->enemy_ticks = bot->seen_ticks = 0;
        bot->lost_ticks = LONG_TICKS;
        bot->unease = 1;
        bot->aim_zone = NONE;
    }
    if (enemy != NONE && thought->skill->is_cunning)
        mech_bot_pick_target(thought->battle, thought->pilot, enemy, out);
    mech_bot_read_groups(thought->battle, thought->pilot, bot->groups);
    look_around(thought);
    bot->range_m = choose_range_m(thought);
    // Circling the other way means turning through the enemy, which closes the range.
    if (enemy != NONE &&
        sensors_distance_m(thought->battle, thought->pilot, enemy) > bot->range_m &&
        random_below(&bot->random, thought->temper->reversal_plans) == 0)
        bot->circling = -bot->circling;
    bot->waypoint =
        nav_next_point(thought->nav, position_of(thought, thought->pilot), choose_goal(thought));
}
