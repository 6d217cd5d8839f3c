// gauges/gauge.h: a gauge as declared in content, and the types that it can be.
//
// To add a type:
//  1. Write `static GAUGE_DRAW(gauge_NAME) {...}` in its game's gauges.c, or in dials.c if it suits
//     any vehicle. It is called twice, first only to see whether it changed, so it keeps no state.
//  2. Add a row to the table at the end of that file.
//  3. Use it in content/panel, and describe it in docs/content.md.
#pragma once

#include "gauges/canvas.h"
#include "view/values.h"

typedef struct Gauge Gauge;

// What gauges draw with, besides a canvas's own font.
typedef struct {
    Font small_font;
    const struct Chart *chart; // Of the map, if the game's radar has one.
} GaugeAssets;

// What a type's line must give besides its place.
enum { NEEDS_VALUE = 1, NEEDS_TEXT = 2, NEEDS_SUBSYSTEM = 4, NEEDS_WEAPON = 8 | NEEDS_SUBSYSTEM };

typedef struct {
    const char *name;
    void (*draw)(Canvas *canvas, const Gauge *gauge, const View *view);
    int needs;
    bool is_lit_by_others; // It still shows once its subsystem is destroyed.

    // Optional: the subsystem that it tells of, if that is not the one that it is `of`.
    int (*find_shown)(const VehicleSpec *vehicle, int subsystem);
} GaugeType;

struct Gauge {
    const GaugeType *type;
    const GaugeAssets *assets; // Set by instruments_load.
    Plane plane;
    uint32_t mask;
    Rect place;

    ViewValue value;
    int subsystem; // Or NONE.
    int shows;     // The subsystem that it tells of, or NONE.
    int owner;     // The subsystem that it goes dark with, or NONE.
    int button;    // That a label is the legend of, or NONE.
    bool is_dormant;
    bool covers; // While it is live, its screen shows only the gauges that cover.
    Where where;
    const char *text;
    float range[2], mark;
    int equals;
    int align, ink;
};

typedef struct {
    Gauge *gauges;
    int count;
} Panel;

// A vehicle's panel has the vehicle's name.
bool panel_load(Content *content, const Catalog *catalog, int vehicle, Panel *out, Error *error);

#define GAUGE_DRAW(name)                                                                           \
    void name(Canvas *canvas, const Gauge *gauge MAYBE_UNUSED, const View *view MAYBE_UNUSED)

// gauges/dials.c: the types that suit any vehicle.
extern const GaugeType COMMON_GAUGE_TYPES[];
extern const int COMMON_GAUGE_TYPE_COUNT;

void gauge_draw_bar(Canvas *canvas, const Gauge *gauge, float value);

// gauges/intercom.c. The last is the legend of the upper centre MFD's button for the station page.
GAUGE_DRAW(gauge_intercom_station);
GAUGE_DRAW(gauge_intercom_channel);
GAUGE_DRAW(gauge_intercom_speaker);
void gauge_draw_intercom_strip(Canvas *canvas, Rect cell, int ink, const IntercomView *intercom);

// The strips beside the radar, which its on-screen buttons line up with.
enum { FLANK_BUTTONS = 6, FLANK_WIDTH = 16, FLANK_HEIGHT = 102, FLANK_TOP = 13, FLANK_PITCH = 105 };

// The cell of an MFD's legend row that lies against the button at this offset from its first.
static inline Rect legend_cell(int offset) {
    return (Rect){offset % 4 * (SCREEN_WIDTH / 4) + 3, 0, SCREEN_WIDTH / 4 - 6, 40};
}
