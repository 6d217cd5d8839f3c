// game/vtv/ghost.h: a time trial's run as poses, to race against. It is no part of a world, and
// needs no rules to play, so it looks the same after they have changed.
//
// A Mission records one as its `flown`, and shows one that it is given as its `rival`.
#pragma once

#include "game/world.h"
#include "view/view.h"

enum { GHOST_POSES_PER_S = 10, GHOST_LONGEST_S = 600 };
enum { GHOST_MOST_POSES = GHOST_LONGEST_S * GHOST_POSES_PER_S + 1 };

typedef struct {
    Vec3 position;
    float along_m, heading_deg, pitch_deg, roll_deg;
    bool is_wrecked;
} GhostPose;

typedef struct {
    char callsign[CALLSIGN_SIZE];
    char course[RESOURCE_MAX_NAME], vehicle[RESOURCE_MAX_NAME], mode[RESOURCE_MAX_NAME];
    float course_m; // Its length then, which tells whether it has been changed since.
    float seconds;  // 0 until the run is whole.
    int pose_count; // The first is at the start, and the last just past the line.
    GhostPose poses[GHOST_MOST_POSES];
} Ghost;

// Call it with each tick of a trial, from before the first. It follows the first pilot. A run that
// it has not seen all of, or that is too long, never becomes whole.
void ghost_record(Ghost *ghost, const World *world, const Defs *defs);

// These add to a View that has been filled from the world.
void ghost_fill_shared(const Ghost *ghost, const World *world, const Defs *defs, GhostView *out);
void ghost_fill_gaps(const Ghost *ghost, const World *world, const Defs *defs, int pilot,
                     TrialView *out);

// ghost_file.c. docs/trials.md has the format. An error begins with the path.
bool ghost_file_write(const Ghost *ghost, const char *path, Error *error);
bool ghost_file_read(const char *path, Ghost *out, Error *error);
bool ghost_from_bytes(Bytes bytes, Ghost *out, Error *error);
Bytes ghost_to_bytes(const Ghost *ghost, Arena *arena);
