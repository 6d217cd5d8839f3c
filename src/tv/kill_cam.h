// tv/kill_cam.h: a pilot's last seconds, shown again from the killer's side while the pilot waits.
//
//     kill_cam_remember(&cam, view);        // With the View of each tick.
//     if (kill_cam_show(&cam, scene, view)) // In each frame: then draw `past` through `shot`.
//
// It only looks back, and is over before the next vehicle comes, so it holds nothing up.
#pragma once

#include "tv/shot.h"

enum { KILL_CAM_TICKS = 5 * TICKS_PER_SECOND };

// A zeroed one has seen nothing.
typedef struct {
    Arena arena;
    Writer ticks[KILL_CAM_TICKS]; // A ring of SharedViews, without their events.
    int death_tick;               // That `shot` is of.
    View past;
    Shot shot;
} KillCam;

// For each new mission, and at the end.
void kill_cam_forget(KillCam *cam);

void kill_cam_remember(KillCam *cam, const View *view);
bool kill_cam_show(KillCam *cam, const Scene *scene, const View *view);

// It leaves the middle of the picture to the HUD's words.
Camera kill_cam_camera(const KillCam *cam, float aspect);
