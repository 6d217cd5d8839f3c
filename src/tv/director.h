// tv/director.h: chooses whom the camera ship films, from where, and when to cut.
//
//     tv_director_follow(&director, scene, view, NULL);  // In each frame.
//     Camera camera = shot_camera(&director.shot, aspect);
#pragma once

#include "replay/moments.h"
#include "tv/shot.h"

#define SHORTEST_SHOT_S 3.0f // Unless its subject is lost.

// A zeroed one starts afresh.
typedef struct {
    Shot shot;
    bool has_shot;
    int cuts; // Which says whose turn it is among the kinds of shot.
    float held_until_s;
    bool was_alive;
    float filmed_s[MAX_PILOTS]; // Of late, so that everyone gets a turn.
} TvDirector;

// In a replay it may know what is coming, and be there in time. `cue` is that, or NULL.
void tv_director_follow(TvDirector *director, const Scene *scene, const View *view,
                        const Moment *cue);
