// web/tablets.h: a pod's screens, with their buttons, in the browsers of tablets and phones.
//
// In each frame the game calls web_tablets_read before its ticks, and web_tablets_show once it has
// drawn. Neither waits for a tablet.
//
// The page, which is in tablet/, talks over a WebSocket. It sends a TabletMessage whenever a finger
// comes or goes, and asks for news many times a second, but never while it is owed some. News is:
//
//     flags (1), the lamps of its screen's buttons as 0, 1 or 2 (SCREEN_MOST_BUTTONS),
//     with NEWS_HAS_PALETTE red, green and blue (3 x 256), and then runs (web/tablet_picture.h)
#pragma once

#include "gauges/instruments.h"

enum { MOST_TABLETS = 12, MOST_TABLET_EVENTS = 256 };
enum { NEWS_HAS_MISSION = 1, NEWS_HAS_PALETTE = 2 }; // A palette comes with a picture of zeros.

typedef struct {
    uint8_t screen;
    uint8_t held[2]; // A bit for each of that screen's buttons, the low ones first.
    uint8_t wants_news;
} TabletMessage;

typedef struct WebTablets WebTablets;

// NULL on failure. The address and the secret are as in web/server.h. The rest do nothing with
// NULL.
WebTablets *web_tablets_open(const char *address, const char *secret, Error *error);
void web_tablets_close(WebTablets *tablets);

Names web_tablets_links(const WebTablets *tablets, Arena *arena);
int web_tablets_count(const WebTablets *tablets); // That are connected.

// What all the fingers have done since the last call. For each button, downs and ups alternate. A
// tablet that has fallen silent holds nothing. Gives their number.
int web_tablets_read(WebTablets *tablets, InputEvent out[MOST_TABLET_EVENTS]);

// Both are NULL while there is no mission to show.
void web_tablets_show(WebTablets *tablets, const Instruments *instruments, const View *view);
