// mech/bots/thought.h: what a bot's driving (bot.c) and its gunnery (gunner.c) share.
#pragma once

#include "mech/bots/bot.h"

enum {
    THINK_TICKS = 4,        // Between two thoughts.
    SEEN_MOST_TICKS = 1000, // It stops counting, well past any reaction time.
};
#define FEELER_M 28.0f          // How far ahead it looks for a clear way.
#define FIGHTING_RANGE_M 150.0f // It fights from no farther than this, if it can choose.

typedef struct {
    float error_deg;    // How far the aim wanders, at FIGHTING_RANGE_M.
    float tracking;     // How much of the enemy's movement it allows for.
    float trigger_rate; // The chance of taking a shot at each thought.
    float throttle;     // In a fight.
    int reaction_ticks; // From seeing the enemy to firing.
    int panel_thoughts; // Between looks at the panel; 0 is never.
    bool holds_fire;    // It keeps a fire button down while on target.
} Skill;

// One thought's view of things, and what it has decided so far.
typedef struct {
    MechBot *bot;
    const Skill *skill;
    const Battle *battle;
    Nav *nav;
    int pilot;
    const Mech *mech;
    const MechDef *def;
    Ray sight;

    bool is_engaged; // The enemy is in sight and in range.
    float distance_m;
    float aim_heading_deg, aim_elevation_deg, drift_deg_s;
    float lead_s, crossing_m_s; // How far ahead of the enemy it aims, and how fast that crosses.
    float course_deg, throttle;
    bool reverses;
} MechThought;

static inline Vec3 chest_of(const Battle *battle, int pilot) {
    return mech_pose_chest(&battle->world->mechs[pilot].stance, battle_def(battle, pilot)->body);
}

static inline const WeaponDef *weapon_at(const MechThought *thought, int subsystem) {
    return &thought->battle->defs->weapons[thought->def->subsystems[subsystem].weapon];
}

// Decides whether the enemy can be fought from here, and where to point.
void mech_bot_take_aim(MechThought *thought, float longest_m);

// Presses and releases the fire buttons.
void mech_bot_shoot(const MechThought *thought, PilotInput *out);
