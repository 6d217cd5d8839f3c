// tv/captions.h: the words over the camera ship's picture, large enough to read across a room.
//
//     overlay_set_scale(overlay, captions_scale(area));
//     overlay_begin(overlay, area);
//     captions_draw_standings(&captions); ...
//     overlay_end(overlay);
#pragma once

#include "gauges/hud.h"
#include "replay/moments.h"

#define CAPTION_PLATE 0xD8080C10u

// The standings, apart from any View, so that they can outlast their mission.
typedef struct {
    char name[CALLSIGN_SIZE];
    uint32_t color;
    int pilot; // NONE for a team.
    char score[24];
    int kills, deaths;
} ScoreRow;

typedef struct {
    ScoreRow teams[MAX_TEAMS], pilots[MAX_PILOTS]; // Best first.
    int team_count, pilot_count;
} Scoreboard;

void scoreboard_fill(Scoreboard *board, const View *view);

float captions_scale(Rect area);

// Each takes a Hud whose camera is that of the picture. `subject` may be NONE.
void captions_draw_standings(const Hud *hud, int subject);
void captions_draw_clock(const Hud *hud);
void captions_draw_feed(const Hud *hud);
void captions_draw_subject(const Hud *hud, int subject);

// Over each vehicle that is in plain sight, but the subject.
void captions_draw_names(const Hud *hud, int subject);

// Says what a highlight is of, where the clock would be. `moment` may be NULL.
void captions_draw_highlight(const Hud *hud, const Moment *moment);
