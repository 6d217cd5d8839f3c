// gauges/gauge.h: a gauge as declared in content, and the types that it can be.
#pragma once

#include "game/moment.h"
#include "game/values.h"
#include "gauges/canvas.h"

typedef struct Gauge Gauge;

// What a gauge may look at.
typedef struct {
    const Moment *moment;
    const Font *small_font;
    const struct Chart *chart;
    bool is_button_dark[BUTTON_COUNT];
} GaugeView;

// What a type's line must give besides its place.
enum { NEEDS_VALUE = 1, NEEDS_TEXT = 2, NEEDS_SUBSYSTEM = 4, NEEDS_WEAPON = 8 | NEEDS_SUBSYSTEM };

typedef struct {
    const char *name;
    void (*draw)(Canvas *canvas, const Gauge *gauge, const GaugeView *view);
    int needs;
    bool is_lit_by_others; // It still shows once its subsystem is destroyed.
} GaugeType;

struct Gauge {
    const GaugeType *type;
    Plane plane;
    uint32_t mask;
    Rect place;

    PilotValue value;
    int subsystem; // Or NONE.
    int shows;     // The subsystem that it tells of, or NONE.
    int owner;     // The subsystem that it goes dark with, or NONE.
    int button;    // That a label is the legend of, or NONE.
    bool is_dormant;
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
bool panel_load(Content *content, const Defs *defs, int vehicle, Panel *out, Error *error);

#define GAUGE_DRAW(name)                                                                           \
    void name(Canvas *canvas, const Gauge *gauge MAYBE_UNUSED, const GaugeView *view MAYBE_UNUSED)

// gauges/dials.c: any attribute of any vehicle.
GAUGE_DRAW(gauge_rule);
GAUGE_DRAW(gauge_label);
GAUGE_DRAW(gauge_value);
GAUGE_DRAW(gauge_flag);
GAUGE_DRAW(gauge_bar);
GAUGE_DRAW(gauge_steps);
GAUGE_DRAW(gauge_ring);
GAUGE_DRAW(gauge_dial);
GAUGE_DRAW(gauge_legends);
GAUGE_DRAW(gauge_flank);
GAUGE_DRAW(gauge_scores);
void gauge_draw_bar(Canvas *canvas, const Gauge *gauge, float value);

// gauges/mech_gauges.c
GAUGE_DRAW(gauge_name);
GAUGE_DRAW(gauge_ammo);
GAUGE_DRAW(gauge_bin);
GAUGE_DRAW(gauge_heat);
GAUGE_DRAW(gauge_status);
GAUGE_DRAW(gauge_health);
GAUGE_DRAW(gauge_voltages);
GAUGE_DRAW(gauge_gyro);
GAUGE_DRAW(gauge_groups);
GAUGE_DRAW(gauge_seek);
GAUGE_DRAW(gauge_routing);
GAUGE_DRAW(gauge_torso);
GAUGE_DRAW(gauge_damage);
GAUGE_DRAW(gauge_rear_damage);
GAUGE_DRAW(gauge_selector);
GAUGE_DRAW(gauge_target);

// gauges/vtv_gauges.c and gauges/course_map.c
GAUGE_DRAW(gauge_gear);
GAUGE_DRAW(gauge_buttons);
GAUGE_DRAW(gauge_layout);
GAUGE_DRAW(gauge_attitude);
GAUGE_DRAW(gauge_traffic);
GAUGE_DRAW(gauge_clock);
GAUGE_DRAW(gauge_course);

// gauges/radar.c
GAUGE_DRAW(gauge_radar);

// The strips beside the radar, which its on-screen buttons line up with.
enum { FLANK_BUTTONS = 6, FLANK_WIDTH = 16, FLANK_HEIGHT = 102, FLANK_TOP = 13, FLANK_PITCH = 105 };

// The cell of an MFD's legend row that lies against the button at this offset from its first.
static inline Rect legend_cell(int offset) {
    return (Rect){offset % 4 * (SCREEN_WIDTH / 4) + 3, 0, SCREEN_WIDTH / 4 - 6, 40};
}
