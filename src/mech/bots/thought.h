// mech/bots/thought.h: what a bot's driving (bot.c) and its gunnery (gunner.c) share.
#pragma once

#include "mech/bots/bot.h"

enum { THINK_TICKS = 4 };
#define FEELER_M 28.0f
#define FIGHTING_RANGE_M 150.0f

typedef struct {
    float error_deg;    // How far the aim wanders, at FIGHTING_RANGE_M.
    float tracking;     // How much of the enemy's movement it allows for.
    float trigger_rate; // The chance of taking a shot at each thought.
    float throttle;     // In a fight.
    int reaction_ticks;
    int panel_thoughts; // Between looks at the panel; 0 is never.
    bool holds_fire;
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

static inline const WeaponDef *weapon_at(const MechThought *t, int subsystem) {
    return &t->battle->defs->weapons[t->def->subsystems[subsystem].weapon];
}

// Decides whether the enemy can be fought from here, and where to point.
void mech_bot_take_aim(MechThought *t, float longest_m);

// Presses and releases the fire buttons.
void mech_bot_shoot(const MechThought *t, PilotInput *out);
