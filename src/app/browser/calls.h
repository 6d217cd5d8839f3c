// app/browser/calls.h: what the shared parts of the program ask of a browser. Only its build has
// these, so each call stands under `if (OS_IS_BROWSER)`.
#pragma once

#include "base/common.h"

// calls.js passes these on to the page.
void page_set_fullscreen(bool is_fullscreen);
void page_show_sheet(const char *path);
void page_tell(const char *text, bool is_trouble);

// webgl.c: as SDL_GL_GetProcAddress.
void *webgl_function(const char *name);
