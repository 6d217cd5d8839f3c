// app/commands/review.h: what the ways of reviewing a replay share.
#pragma once

#include "app/commands/pictures.h"
#include "tv/viewer.h"

// Moves the viewer to the flags' --at, --pilot, --camera, --tv and --highlights. With no --pilot it
// takes the seat of `own_callsign`, if the replay has one.
bool review_follow_flags(Viewer *viewer, const Options *options, const char *own_callsign,
                         Error *error);

// The tick that is nearest to a time, which must be within the replay.
bool review_find_tick(const Replay *replay, const char *flag, double time_s, int *tick,
                      Error *error);

typedef struct {
    Program *program;
    Viewer *viewer;
    Photographer photographer;
    Bindings bindings;
} Screening;

// The viewer as it stands, into an image of the photographer's size.
bool screening_draw(Screening *screening, Image image, Error *error);

// app/commands/video.c
bool screening_film(Screening *screening, Error *error);
