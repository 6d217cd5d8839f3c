// app/cockpit/head_tracker.h: the pilot's head, from opentrack's UDP packets.
#pragma once

#include "os/socket.h"
#include "scene/viewpoint.h"

// A zeroed one is closed, and its head is at the centre.
typedef struct {
    OsSocket socket;
    HeadPose raw, center; // As the tracker has them.
    double heard_s, updated_s;
    HeadPose pose; // To draw from.
} HeadTracker;

// `place` is [ADDRESS:]PORT.
bool head_tracker_open(HeadTracker *tracker, const char *place, Error *error);
void head_tracker_close(HeadTracker *tracker);

// Call it in every frame. The head glides back to the centre once the tracker falls silent.
void head_tracker_update(HeadTracker *tracker, double now_s);

// Takes the head to be at the centre now.
void head_tracker_center(HeadTracker *tracker);

// For head_tracker_update. A packet that makes no sense changes nothing.
void head_tracker_take(HeadTracker *tracker, Bytes packet, double now_s);
