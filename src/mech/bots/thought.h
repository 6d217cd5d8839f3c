// mech/bots/thought.h: one thought of a bot, and the parts of it that have files of their own.
//
// In order: plan.c chooses an enemy, now and then. gunner.c takes aim and fires. tactics.c decides
// whether to go on fighting. footwork.c chooses a course, and driver.c works the axes. They all ask
// duty.c what its orders allow.
#pragma once

#include "mech/bots/bot.h"
#include "mech/bots/character.h"
#include "mech/damage.h"

enum {
    THINK_TICKS = 4,    // Between two thoughts.
    PLAN_TICKS = 90,    // Between two plans.
    GLIMPSE_TICKS = 80, // It fights on for this long, when the enemy passes behind something.
    LONG_TICKS = 60 * TICKS_PER_SECOND, // Where it stops counting.
};
#define THINK_S (THINK_TICKS * TICK_S)
#define POST_REACHED_M 7.0f
#define FEELER_M 28.0f // How far ahead it looks for a clear way.

// One thought's view of things, and what it has decided so far.
typedef struct {
    MechBot *bot;
    const Skill *skill;
    const Temper *temper;
    const Battle *battle;
    Nav *nav;
    int pilot;
    const Duty *duty;
    int count; // Of its thoughts, for what it does only in some of them.
    const Mech *mech;
    const MechDef *def;
    Ray sight;

    bool is_engaged; // The enemy is in sight and in range.
    float distance_m, bearing_deg;
    float aim_heading_deg, aim_elevation_deg, drift_deg_s;
    bool has_loaded_gun; // A heavy weapon is ready to fire.
    float volley_s;      // Until most of its firepower is ready.

    float course_deg, throttle;
    bool reverses, crouches;
    bool rests;      // It is where its duty wants it, with no one to fight.
    float torso_deg; // The heading that it wants its torso to have.
} MechThought;

static inline int count_on(int ticks) {
    return int_min(ticks + THINK_TICKS, LONG_TICKS);
}

static inline int count_down(int ticks) {
    return int_max(ticks - THINK_TICKS, 0);
}

static inline Vec3 position_of(const MechThought *thought, int pilot) {
    return thought->battle->world->mechs[pilot].stance.position;
}

// `slot` counts the mech's weapons.
static inline const WeaponDef *weapon_at(const MechThought *thought, int slot) {
    int subsystem = thought->def->weapons[slot];
    return &thought->battle->defs->weapons[thought->def->subsystems[subsystem].weapon];
}

static inline const MechSubsystem *weapon_state(const MechThought *thought, int slot) {
    return &thought->mech->subsystems[thought->def->weapons[slot]];
}

static inline bool weapon_is_left(const MechThought *thought, int slot) {
    return weapon_state(thought, slot)->status < STATUS_EMPTY;
}

static inline bool is_under_fire(const MechThought *thought) {
    return thought->mech->attack.pilot != NONE &&
           thought->mech->attack.age_ticks < 5 * TICKS_PER_SECOND;
}

static inline float own_peril(const MechThought *thought) {
    return mech_damage_peril(thought->mech, thought->def);
}

// The enemy's, which it knows only while they are on its target screen.
static inline float known_peril(const MechThought *thought) {
    int enemy = thought->bot->enemy;
    return thought->mech->target == enemy ? mech_damage_peril(&thought->battle->world->mechs[enemy],
                                                              battle_def(thought->battle, enemy))
                                          : 0;
}

static inline bool can_twist(const MechThought *thought) {
    return thought->def->twist_limit_deg > 0 && thought->mech->cockpit.mode != MECH_MODE_BASIC;
}

static inline bool is_way_open(const MechThought *thought, float heading_deg) {
    Vec3 position = thought->mech->stance.position;
    return nav_is_clear(thought->nav, position,
                        vec3_along(position, vec3_from_heading(heading_deg), FEELER_M));
}

// plan.c. It makes a new plan if one is due, or something has upset the last.
void mech_bot_plan(MechThought *thought, PilotInput *out);

// duty.c. How much nearer an enemy counts for its duty's sake; minus infinity for one that it must
// leave alone.
float mech_bot_duty_pull_m(const MechThought *thought, int other);

// Where its duty wants it, and whether it is too far from there to do anything but go.
Vec3 mech_bot_duty_place(const MechThought *thought);
bool mech_bot_is_off_duty(const MechThought *thought);

// Whether it may not stop, hide or fall back, even under fire.
static inline bool is_duty_strict(const MechThought *thought) {
    return thought->duty->kind == DUTY_RUN || thought->duty->kind == DUTY_HOLD;
}

// The share of its throttle for walking with no one to fight: 0 once it has arrived.
float mech_bot_duty_throttle(const MechThought *thought);

// crew.c. All of the thought of a machine's driver.
void mech_bot_drive_machine(MechThought *thought, PilotInput *out);

// tactics.c
void mech_bot_choose_tactic(MechThought *thought);

// team.c. The middle of itself and the team-mates near it; and the nearest of all, or NONE.
Vec3 mech_bot_team_center(const MechThought *thought);
int mech_bot_nearest_mate(const MechThought *thought);

// cover.c. A place within `reach_m`, on a clear way, where a crouched mech is out of the enemy's
// sight. With `is_leaving`, it must also be farther from them.
bool mech_bot_find_cover(const MechThought *thought, float reach_m, bool is_leaving, Vec3 *out);

// The same for a place that it could fire on them from.
bool mech_bot_find_vantage(const MechThought *thought, float reach_m, Vec3 *out);

// gunner.c
void mech_bot_take_aim(MechThought *thought);
void mech_bot_shoot(const MechThought *thought, PilotInput *out);

// weak_zone.c. The zone of the enemy that an aim with this error would kill them soonest by, or
// NONE.
int mech_bot_find_weak_zone(const MechThought *thought, float error_m);

// footwork.c
void mech_bot_choose_course(MechThought *thought);

// driver.c
void mech_bot_drive(MechThought *thought, PilotInput *out);
