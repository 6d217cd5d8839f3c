// game/moment.h: a mission as one pilot sees it, at an instant between two ticks.
//
// Everything that is drawn is a function of a Moment, and cannot change the world.
#pragma once

#include "game/mission_view.h"

typedef struct {
    const World *world;
    const Defs *defs;
    const SimState *sim;
    const EventLog *events;
    int pilot;
    float lag_s; // How far this instant is behind the world: less than a tick.

    int palette; // Of the teams' colours.

    // In the mech game.
    Battle battle;
    const Mech *mech; // The pilot's own.
    const MechDef *def;
    MechPose stances[MAX_PILOTS]; // At this instant.

    // In the hover game, the same.
    Race race;
    const Vtv *vtv;
    const VtvDef *vtv_def;
    VtvPose attitudes[MAX_PILOTS];
} Moment;

// What must be kept from before a step, to draw between it and the next.
typedef struct {
    int count;
    MechPose stances[MAX_PILOTS];
    VtvPose attitudes[MAX_PILOTS];
} Afterimage;

void afterimage_take(Afterimage *afterimage, const World *world);

// `blend` runs from 0, the afterimage, to 1, the world as it is. Without an afterimage it is 1.
void moment_make(Moment *moment, const Mission *mission, int pilot, const Afterimage *before,
                 float blend);

void afterimage_nudge(Nudge nudges[MAX_PILOTS], const Afterimage *shown, const World *world);
void moment_nudge(Moment *moment, const Nudge nudges[MAX_PILOTS]);

static inline const Pilot *moment_pilot(const Moment *moment) {
    return &moment->sim->pilots[moment->pilot];
}

// The first of the pilot's live mappings of a source that has a legend or help, or NULL.
const Mapping *moment_describe(const Moment *moment, int source);

float moment_time_s(const Moment *moment);

// Negative only while an event with a delay waits to show.
float moment_age_s(const Moment *moment, const Event *event);

// Counts back from the newest event, and gives NULL once they are older than `seconds`.
const Event *moment_event(const Moment *moment, int back, float seconds);

// Tells a pilot's vehicle from the others: the team's colour, or in a free-for-all the pilot's own.
uint32_t moment_pilot_color(const Moment *moment, int pilot);
uint32_t moment_team_color(const Moment *moment, int team); // From 1.
