// ui/notice.h: one line of news for the player, which is shown for a few seconds. A newer one
// takes its place.
#pragma once

#include "base/error.h"

// A zeroed one is empty.
typedef struct {
    char text[400];
    double until_s; // 0 until it has first been shown.
} Notice;

void notice_show(Notice *notice, const char *text);

// The same, and on standard error too.
void notice_tell(Notice *notice, const Error *news);

// Call it in every frame.
void notice_update(Notice *notice, double now_s);

// NULL if there is none.
const char *notice_text(const Notice *notice);
