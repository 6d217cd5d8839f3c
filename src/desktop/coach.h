// desktop/coach.h: short hints for a new pilot. Each goes for good once its control has been
// used.
#pragma once

#include "desktop/desktop.h"

// A bit for each lesson that this tick's input shows to be learned.
int coach_watch(const View *view, const PilotInput *input);

// The first few that are not learned yet, for the device that was used last.
void coach_draw(Overlay *overlay, const DesktopFrame *frame, int learned);
