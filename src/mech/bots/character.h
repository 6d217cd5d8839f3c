// mech/bots/character.h: how well a bot fights, and how it likes to. Neither changes its mech.
#pragma once

#include "sim/pilots.h"

typedef struct {
    float error_m;      // How far the aim wanders at 150 m, while the enemy keeps it guessing.
    float settled;      // The share of that which is left once the enemy holds a steady course.
    float tracking;     // How much of the enemy's movement it allows for.
    float quickness;    // The share of an angle that it would close in a second.
    float trigger_rate; // The chance of taking a shot at each thought.
    int reaction_ticks; // From seeing the enemy to firing, and from a hit to turning on it.
    float farthest_m;   // It fights from no farther than this, if it can choose,
    float reach_m;      // and holds its fire beyond this.
    float throttle;     // In a fight.
    float weave_deg;    // How far it swerves from its course, under fire.
    float guards_from;  // The peril at which it starts to turn a shoulder between volleys.
    int panel_thoughts; // Between looks at the panel; 0 is never.
    bool is_cunning;    // It takes cover, falls back and aims for a weak zone.
} Skill;

typedef struct {
    float range;        // As a share of the best for its weapons.
    float approach_deg; // How far to one side it walks, while it closes in.
    int reversal_plans; // On average, before it circles the other way.
    float hides_from;   // The strain at which it looks for cover.
    bool peeks;         // It hides to recharge too, if cover is close.
    bool snipes;        // It crouches to shoot, while no one is shooting back.
    float beaten_from;  // The peril at which it falls back.
} Temper;

const Skill *skill_of(int skill);

// A pilot with no temperament, whose controls a bot has taken over, is flown as a flanker.
const Temper *temper_of(const Pilot *pilot);
