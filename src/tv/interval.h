// tv/interval.h: the lobby's TV between missions: the result, the league, and who is next.
#pragma once

#include "net/pod.h"
#include "tv/captions.h"

typedef struct {
    char title[SPEC_TEXT_SIZE], verdict[SPEC_TEXT_SIZE];
    Scoreboard board;
} MissionResultCard;

// Each takes an overlay at the captions' scale, and begins and ends it.
void interval_draw_result(Overlay *overlay, Rect area, const MissionResultCard *result);

// The bay's next mission and its pilots, down the right side.
void interval_draw_next(Overlay *overlay, Rect area, const Pod *pod, const char *title);

// The top of the league in that mission's game, if there is one, in the result's place.
void interval_draw_league(Overlay *overlay, Rect area, const Pod *pod);

// Over a mission, while the operator has it paused. Any scale will do.
void interval_draw_pause(Overlay *overlay, Rect area, const Lobby *lobby);

// While there is no host. `cause` may be empty.
void interval_draw_waiting(Overlay *overlay, Rect area, const char *host, const char *cause);
