// A bot's aim, and its choice of when to fire.
#include "mech/bots/aim.h"
#include "mech/bots/thought.h"
#include "mech/damage.h"
#include "mech/weapons.h"

// Looking.
enum { LOOK_THOUGHTS = 3 }; // Between two looks along the ground, which are costly.
#define ELBOW_M 4.0f // It is out of cover if it can also see the enemy from this far to each side.

// Its aim settles on an enemy who holds a steady course, and is thrown by one who changes it.
#define EXPECTING_S 1.0f  // How long it takes to get used to a new speed or turn.
#define CALM_M_S 3.0f     // A surprise up to this does not throw it,
#define STARTLED_M_S 6.5f // and this throws it wholly.
#define SETTLING_S 2.0f
enum { THOUGHTS_PER_WANDER = 10, ZONE_THOUGHTS = 8 };
#define ERROR_RANGE_M 150.0f // Where Skill.error_m holds.
#define LEAST_ERROR_SHARE 0.15f

// Choosing to fire.
#define SLACK 0.5f            // It fires when it points within this share of its error of its mark,
#define LEAST_SLACK_M 0.2f    // but allows this much,
#define SALVO_SLACK_M 2.5f    // and this much for missiles, which scatter anyway.
#define LONGEST_FLIGHT_S 0.8f // A shot that takes longer and does not steer will miss a dodger.
#define CUT_OUT_SHOTS 1.5f    // How many shots a weapon loses by cutting out.
#define VOLLEY_SHARE 0.5f     // Of its firepower.
#define SCATTERED_SHARE 0.15f
#define SOON_S 0.2f
#define HEAVY_DAMAGE 5.0f
#define NEVER_S 60.0f

static float range_m(const MechThought *thought, int slot) {
    return weapon_range_m(thought->battle->defs, weapon_at(thought, slot),
                          weapon_state(thought, slot));
}

static bool is_in_reach(const MechThought *thought, int slot) {
    const WeaponDef *weapon = weapon_at(thought, slot);
    bool is_dodged =
        weapon->kind != WEAPON_BEAM && weapon->turn_deg_s == 0 &&
        thought->distance_m * thought->bot->unease > LONGEST_FLIGHT_S * weapon->speed_m_s;
    return weapon_is_left(thought, slot) && !is_dodged &&
           thought->distance_m < real_min(range_m(thought, slot), thought->skill->reach_m);
}

// Whether a shot now would cut the weapon out or, for an expert, go on heating a hot reactor.
static bool is_too_hot(const MechThought *thought, int slot) {
    const WeaponDef *weapon = weapon_at(thought, slot);
    float after_k =
        weapon_state(thought, slot)->temperature_k + weapon->shot_heat / weapon->thermal_mass;
    float most_strain =
        real_lerp(1, RED_STRAIN, real_fraction(thought->mech->reactor_heat, 0.4f, 0.8f));
    return !thought->bot->ignores_heat &&
           after_k >= real_lerp(AMBIENT_K, weapon->failure_k, most_strain);
}

// It comes right out of cover before it turns to fight, or turning would hide the enemy again.
static bool has_clear_shot(const MechThought *thought, Vec3 chest) {
    const MechBot *bot = thought->bot;
    Vec3 eye = thought->sight.from;
    if (bot->seen_ticks > 0 && thought->mech->lock == bot->enemy)
        return true;
    if (thought->count % LOOK_THOUGHTS != 0)
        return bot->seen_ticks > 0;
    if (!battle_can_see(thought->battle, eye, chest))
        return false;
    if (bot->seen_ticks > 0 || thought->distance_m <= FEELER_M)
        return true;
    Vec3 side = vec3_unit(vec3_cross(vec3_sub(chest, eye), (Vec3){0, 0, 1}));
    return battle_can_see(thought->battle, vec3_along(eye, side, -ELBOW_M), chest) &&
           battle_can_see(thought->battle, vec3_along(eye, side, ELBOW_M), chest);
}

static Vec3 enemy_velocity_m_s(const MechThought *thought) {
    return mech_pose_velocity_m_s(&thought->battle->world->mechs[thought->bot->enemy].stance);
}

static void read_their_course(const MechThought *thought) {
    MechBot *bot = thought->bot;
    const Mech *enemy = &thought->battle->world->mechs[bot->enemy];
    float faster_kmh = enemy->stance.speed_kmh - bot->expected_kmh;
    float tighter_deg_s = enemy->turn_deg_s - bot->expected_turn_deg_s;
    bot->expected_kmh += faster_kmh * THINK_S / EXPECTING_S;
    bot->expected_turn_deg_s += tighter_deg_s * THINK_S / EXPECTING_S;
    float swerve_kmh = tighter_deg_s * RADIANS_PER_DEGREE * EXPECTING_S * enemy->stance.speed_kmh;
    float surprise_m_s = (fabsf(faster_kmh) + fabsf(swerve_kmh)) / KMH_PER_M_S;
    bot->unease = real_max(bot->unease - THINK_S / SETTLING_S,
                           real_fraction(surprise_m_s, CALM_M_S, STARTLED_M_S));
}

// Up to ERROR_RANGE_M it is an angle. Beyond that it grows more slowly, as a pilot would zoom in.
static float error_m(const MechThought *thought) {
    float ranges = thought->distance_m / ERROR_RANGE_M;
    return thought->skill->error_m * real_lerp(thought->skill->settled, 1, thought->bot->unease) *
           real_clamp(ranges, LEAST_ERROR_SHARE, real_max(sqrtf(ranges), LEAST_ERROR_SHARE));
}

// From the eye to where it believes that the crosshair should be, for a weapon or for NONE.
static Vec3 mark_offset(const MechThought *thought, int slot) {
    const MechBot *bot = thought->bot;
    const Battle *battle = thought->battle;
    bool scatters = slot != NONE && weapon_at(thought, slot)->kind == WEAPON_MISSILE;
    Vec3 point = aim_point(battle, bot->enemy, scatters ? NONE : bot->aim_zone);
    if (slot != NONE)
        point = weapon_lead(weapon_at(thought, slot), thought->sight.from, point,
                            vec3_scale(enemy_velocity_m_s(thought), thought->skill->tracking));
    Vec3 error = vec3_turn((Vec3){bot->aim_error[0], 0, bot->aim_error[1]}, thought->bearing_deg);
    return vec3_sub(vec3_along(point, error, error_m(thought)), thought->sight.from);
}

// Until a weapon can be fired at the enemy.
static float wait_s(const MechThought *thought, int slot) {
    const MechSubsystem *system = weapon_state(thought, slot);
    if (!is_in_reach(thought, slot) || is_too_hot(thought, slot) ||
        (!system->is_ready && system->status >= STATUS_HOT))
        return NEVER_S;
    return (1 - system->charge) * weapon_at(thought, slot)->recharge_s;
}

// Missiles scatter, so they count for less the better that it can place its other shots.
static float punch(const MechThought *thought, int slot) {
    const WeaponDef *weapon = weapon_at(thought, slot);
    float aim = real_lerp(thought->skill->settled, 1, thought->bot->unease);
    return weapon->damage *
           (weapon->kind == WEAPON_MISSILE ? real_lerp(SCATTERED_SHARE, 1, aim) : 1);
}

// Sets `volley_s`, and gives the weapon to aim: the heaviest that is ready, or else the next.
static int plan_volley(MechThought *thought) {
    int count = thought->def->weapon_count;
    float waits_s[MECH_MAX_WEAPONS];
    float punches[MECH_MAX_WEAPONS];
    float firepower = 0;
    int best = NONE;
    for (int i = 0; i < count; i++) {
        waits_s[i] = wait_s(thought, i);
        punches[i] = waits_s[i] < NEVER_S ? punch(thought, i) : 0;
        firepower += punches[i];
        if (punches[i] > 0 && (best == NONE || punches[i] / (SOON_S + waits_s[i]) >
                                                   punches[best] / (SOON_S + waits_s[best])))
            best = i;
    }
    thought->volley_s = NEVER_S;
    for (int i = 0; i < count; i++) {
        float ready = 0;
        for (int j = 0; j < count; j++)
            ready += waits_s[j] <= waits_s[i] ? punches[j] : 0;
        if (ready >= VOLLEY_SHARE * firepower)
            thought->volley_s = real_min(thought->volley_s, waits_s[i]);
        thought->has_loaded_gun |= waits_s[i] == 0 && weapon_at(thought, i)->damage > HEAVY_DAMAGE;
    }
    return best;
}

void mech_bot_take_aim(MechThought *thought) {
    MechBot *bot = thought->bot;
    Vec3 chest = battle_chest(thought->battle, bot->enemy);
    Vec3 offset = vec3_sub(chest, thought->sight.from);
    thought->distance_m = real_max(vec3_length(offset), 1);
    thought->aim_heading_deg = thought->bearing_deg = vec3_heading(offset);
    thought->aim_elevation_deg = vec3_elevation(offset);
    bool is_in_range = false;
    for (int i = 0; i < thought->def->weapon_count; i++)
        is_in_range |= is_in_reach(thought, i);
    thought->is_engaged = is_in_range && has_clear_shot(thought, chest);
    bot->seen_ticks = thought->is_engaged ? count_on(bot->seen_ticks) : 0;
    bot->lost_ticks = thought->is_engaged ? 0 : count_on(bot->lost_ticks);
    read_their_course(thought);
    if (!thought->is_engaged)
        return;

    if (random_below(&bot->random, THOUGHTS_PER_WANDER) == 0) {
        bot->aim_error[0] = random_real(&bot->random, -1, 1);
        bot->aim_error[1] = random_real(&bot->random, -0.5f, 0.25f);
    }
    if (thought->skill->is_cunning && thought->count % ZONE_THOUGHTS == 0)
        bot->aim_zone = mech_bot_find_weak_zone(thought, error_m(thought));
    Vec3 mark = mark_offset(thought, plan_volley(thought));
    Vec3 relative =
        vec3_sub(enemy_velocity_m_s(thought), mech_pose_velocity_m_s(&thought->mech->stance));
    thought->aim_heading_deg = vec3_heading(mark);
    thought->aim_elevation_deg = vec3_elevation(mark);
    thought->drift_deg_s = thought->skill->tracking * aim_drift_deg_s(offset, relative);
}

static bool is_on_mark(const MechThought *thought, int slot) {
    const WeaponDef *weapon = weapon_at(thought, slot);
    if (weapon->turn_deg_s > 0) // A poor tracker is also slow to trust a lock.
        return thought->mech->lock == thought->bot->enemy &&
               random_real(&thought->bot->random, 0, 1) < sqrtf(thought->skill->tracking);
    Vec3 mark = mark_offset(thought, slot);
    float slack_m = real_max(SLACK * error_m(thought),
                             weapon->kind == WEAPON_MISSILE ? SALVO_SLACK_M : LEAST_SLACK_M);
    return vec3_dot(mark, thought->sight.direction) > 0 &&
           vec3_length(vec3_cross(mark, thought->sight.direction)) < slack_m;
}

// The damage that a weapon would send after the enemy, or less than nothing for what it would
// waste. Nothing is worth an explosion.
static float worth_of(const MechThought *thought, int slot) {
    float damage = weapon_at(thought, slot)->damage;
    if (!weapon_state(thought, slot)->is_ready)
        return 0;
    if (!thought->bot->ignores_heat &&
        mech_damage_is_ammo_hot(thought->battle, thought->pilot, thought->def->weapons[slot]))
        return -INFINITY;
    if (is_too_hot(thought, slot))
        return -CUT_OUT_SHOTS * damage;
    return is_in_reach(thought, slot) && is_on_mark(thought, slot) ? damage : -damage;
}

void mech_bot_shoot(const MechThought *thought, PilotInput *out) {
    MechBot *bot = thought->bot;
    int lock = thought->mech->lock;
    if (!thought->is_engaged || thought->mech->gait == GAIT_DOWN ||
        bot->seen_ticks < thought->skill->reaction_ticks ||
        (lock != NONE && !pilots_are_enemies(thought->battle->sim, thought->pilot, lock)))
        return;
    bool is_due[GROUP_COUNT];
    bool is_any_due = false;
    for (int group = 0; group < GROUP_COUNT; group++)
        is_any_due |= is_due[group] =
            random_real(&bot->random, 0, 1) < thought->skill->trigger_rate;
    float worths[MECH_MAX_WEAPONS];
    for (int i = 0; is_any_due && i < thought->def->weapon_count; i++)
        worths[i] = worth_of(thought, i);
    for (int group = 0; group < GROUP_COUNT; group++) {
        float worth = 0;
        for (int i = 0; is_due[group] && i < thought->def->weapon_count; i++)
            worth += bot->groups[group] >> i & 1 ? worths[i] : 0;
        if (worth > 0)
            input_tap(out, GROUP_BUTTONS[group]);
    }
}
