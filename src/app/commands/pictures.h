// app/commands/pictures.h: screenshots with no window, for scripts and replays.
#pragma once

#include "app/cli/commands.h"
#include "app/devices/display.h"
#include "desktop/desktop.h"
#include "gfx/image.h"
#include "store/window_places.h"

// Pictures that no window of their own can show.
enum { SURFACE_COCKPIT = SURFACE_COUNT, SURFACE_CHASE, SURFACE_MAP, PICTURE_COUNT };

bool picture_choose(const char *name, int *surface, Error *error);

// It opens no device until a picture needs one, and must not move after that. Close its display.
typedef struct {
    DisplayDesc desc;
    Display display;
    DetailLevel detail;
    SpanOrder span_order;
} Photographer;

Photographer photographer_make(const Program *program, int width, int height);

// For a picture that the caller draws.
bool photographer_begin_frame(Photographer *photographer, Error *error);

typedef struct {
    Desktop *desktop;
    const View *view;
    const Binder *binder; // The pilot's.
    int surface;
} PictureDesc;

bool photographer_save(Photographer *photographer, const PictureDesc *desc, const char *path,
                       Error *error);
