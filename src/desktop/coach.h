// desktop/coach.h: short hints for a new pilot. Each comes when it is needed, and goes for good
// once its control has been used.
#pragma once

#include "desktop/desktop.h"
#include "desktop/hints.h"

// A bit for each lesson that this tick's input shows to be learned.
int coach_watch(const View *view, const PilotInput *input);

enum { COACH_MOST_HINTS = 3 };

// The first few that are due and not learned yet, for the device that was used last. Gives their
// number.
int coach_list(const DesktopFrame *frame, int learned, Hint out[COACH_MOST_HINTS]);
void coach_draw(Overlay *overlay, const DesktopFrame *frame, int learned);

// For others who give hints. The name is empty if the device has no such control.
void coach_name_control(const DesktopFrame *frame, HintTarget target, char out[HINT_SIZE]);
float coach_hint_width(const Overlay *overlay, const Hint *hint);
void coach_draw_hint(Overlay *overlay, Point corner, const Hint *hint);
