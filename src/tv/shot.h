// tv/shot.h: one camera that keeps one pilot in view, and itself out of walls.
//
//     Shot shot = {.scene = scene, .kind = SHOT_CHASE, .pilot = pilot, .rival = NONE};
//     if (shot_begin(&shot, view))         // Otherwise there is no room for it here.
//         ...
//     shot_follow(&shot, view);            // In each frame.
//     Camera camera = shot_camera(&shot, aspect);
#pragma once

#include "scene/scene.h"

typedef enum {
    SHOT_CHASE,    // From behind.
    SHOT_SHOULDER, // Past the pilot, at the rival.
    SHOT_GROUND,   // It stands still, and pans and zooms.
    SHOT_OVERHEAD,
    SHOT_KINDS
} ShotKind;

typedef struct {
    const Scene *scene; // For its trees.
    ShotKind kind;
    int pilot;
    int rival; // Or NONE.
    int side;  // 1 is to the pilot's left, and -1 to the right.

    // The rest is its own.
    float began_s, time_s;
    Vec3 eye, gaze, center;
    float half_height;
    float heading_deg, lift_deg, reach; // These trail behind what it would like.
    float hidden_s;                     // For how long leaves have been in the way.
    bool is_spoiled; // The pilot is hidden, is too near, or has been put somewhere else.
} Shot;

// Gives whether it has a good view, and is likely to keep it. It can be used either way.
bool shot_begin(Shot *shot, const View *view);
void shot_follow(Shot *shot, const View *view);
Camera shot_camera(const Shot *shot, float aspect);

// Whether nothing of the map lies between a point and a pilot.
bool shot_can_see(const View *view, Vec3 eye, int pilot);
