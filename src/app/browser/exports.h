// app/browser/exports.h: the program as page/game.js calls it. The page owns the main loop:
//
// 1. browser_unpack the content, and put the user's files in $PODBAY_HOME.
// 2. browser_add_argument for each word of a command line, and browser_start.
// 3. browser_frame whenever the browser will show one, and the rest as things happen.
//
// One that gives false has said why, through page_tell.
#pragma once

#include <emscripten.h>

#include "app/window/app.h"

// main.c
EMSCRIPTEN_KEEPALIVE void browser_add_argument(const char *word);
EMSCRIPTEN_KEEPALIVE bool browser_start(void); // A command with no window has ended by then.
EMSCRIPTEN_KEEPALIVE bool browser_frame(bool is_seen);
EMSCRIPTEN_KEEPALIVE void browser_stop(void);
EMSCRIPTEN_KEEPALIVE void browser_pause(void); // Only a mission that is flown alone.
EMSCRIPTEN_KEEPALIVE void browser_save(void);
EMSCRIPTEN_KEEPALIVE bool browser_renew_context(void);
EMSCRIPTEN_KEEPALIVE void browser_note_fullscreen(bool is_fullscreen);
EMSCRIPTEN_KEEPALIVE void browser_type(const char *text);
EMSCRIPTEN_KEEPALIVE const char *browser_page(void); // As --print-pages names it; or empty.
EMSCRIPTEN_KEEPALIVE bool browser_is_flying(void);   // Paused or not.
EMSCRIPTEN_KEEPALIVE bool browser_wants_pointer(void);
App *browser_app(void); // Or NULL.

// The settings' callsign, which is empty if none was chosen. Set it while the game is stopped.
EMSCRIPTEN_KEEPALIVE const char *browser_callsign(void);
EMSCRIPTEN_KEEPALIVE bool browser_set_callsign(const char *callsign);

// files.c
EMSCRIPTEN_KEEPALIVE bool browser_unpack(const char *zip, const char *folder);
EMSCRIPTEN_KEEPALIVE bool browser_export(const char *zip);

// The first gives "replay", "ghost", "mission", "script", "mod", "folder" or "kept"; or "" if the
// file is of no use. The second copies one into the user's folder, and is for when the game has
// stopped. It gives the path to open the file by, or "".
EMSCRIPTEN_KEEPALIVE const char *browser_examine(const char *path);
EMSCRIPTEN_KEEPALIVE const char *browser_import(const char *path);

// radio.c: the names of the sounds that the mission on show may say, a line each. It is empty if
// they are the same as it last gave.
EMSCRIPTEN_KEEPALIVE const char *browser_radio_lines(void);

// touch.c. The throttle is 0 to 1, and the rest -1 to 1. A key is as SDL names it.
EMSCRIPTEN_KEEPALIVE void browser_use_touch(bool is_in_use);
EMSCRIPTEN_KEEPALIVE void browser_touch_axes(float throttle, float turn, float stick_x,
                                             float stick_y);
EMSCRIPTEN_KEEPALIVE void browser_touch_button(int button, bool is_down);
EMSCRIPTEN_KEEPALIVE void browser_touch_key(const char *name, bool is_down);

// On each side of the view, as a share of the window.
EMSCRIPTEN_KEEPALIVE float browser_panel_width(void);
