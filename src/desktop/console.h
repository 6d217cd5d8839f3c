// desktop/console.h: the desktop's hardware: its housing, lit buttons, the levers, and the key
// hints.
#pragma once

#include "desktop/desktop.h"

#define CONSOLE_METAL 0xFF14171Au
#define CONSOLE_DARK 0xFF0A0C0Fu
#define CONSOLE_EDGE 0xFF39424Cu
#define CONSOLE_TEXT 0xFFAAB6C0u
#define CONSOLE_BRIGHT 0xFFF2F4F0u
#define CONSOLE_AMBER 0xFFFFC050u

// Call these between overlay_begin and overlay_end. The first goes under the screens' pictures. The
// others can be drawn again over themselves, and a button is only if it differs from what was
// `drawn`.
void console_draw(Overlay *overlay, const DesktopFrame *frame);
void console_draw_buttons(Overlay *overlay, const DesktopFrame *frame,
                          uint64_t drawn[BUTTON_COUNT]);
void console_draw_axes(Overlay *overlay, const DesktopFrame *frame);

// Changes whenever console_draw would draw anything different.
uint64_t console_signature(const DesktopFrame *frame);
