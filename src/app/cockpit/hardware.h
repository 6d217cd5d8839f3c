// app/cockpit/hardware.h: all that a real cockpit adds to a desktop: its board, its other windows,
// its tablets, its outputs, its rig, its head tracker and its plasma display. With none of them,
// these do nothing.
//
// In each frame, hardware_read comes before the ticks, and hardware_write after them.
#pragma once

#include "app/cockpit/board.h"
#include "app/cockpit/head_tracker.h"
#include "app/cockpit/monitors.h"
#include "app/cockpit/outputs.h"
#include "app/cockpit/plasma.h"
#include "app/cockpit/telemetry.h"
#include "ui/model.h"
#include "ui/notice.h"
#include "web/tablets.h"

// It must not move while it is open. A zeroed one is closed.
typedef struct {
    Board board;
    RioReport report; // As of the last hardware_read, with the events since the one before.
    bool has_complained;
    double complain_at_s, faults_until_s;
    Monitors monitors;
    Outputs outputs;
    Plasma plasma;
    char plasma_port[PORT_NAME_SIZE]; // Or empty.
    Telemetry telemetry;
    HeadTracker head_tracker;
    WebTablets *tablets; // Or NULL.
    Arena tablet_arena;
    Names tablet_links;
    bool is_talking; // The program sets it. The talk button's lamp shows it, mission or not.
} Hardware;

typedef struct {
    Display *display;
    const Settings *settings;
    uint32_t own_windows; // That flags ask for: a bit for each surface.
} HardwareDesc;

// What cannot be had, but can be done without, goes into `news`. Close it even if this fails.
bool hardware_open(Hardware *hardware, const HardwareDesc *desc, Error *news, Error *error);
void hardware_close(Hardware *hardware);

// Stops serving tablets, and starts again at that [ADDRESS:]PORT unless it is empty.
bool hardware_serve_tablets(Hardware *hardware, const char *address, Error *error);

// Call it with the first view of each mission.
void hardware_begin_mission(Hardware *hardware, const View *view);

// False if there is no board.
bool hardware_read(Hardware *hardware, Notice *notice);

// Whether hardware_write has anything to write to.
bool hardware_has_outputs(const Hardware *hardware);

// `view` is NULL unless a mission is being flown. Fans and shakers stop while that is not moving.
void hardware_write(Hardware *hardware, const View *view, bool is_moving, Notice *notice);

CockpitModel hardware_model(const Hardware *hardware);

// For the host's console.
PodHealth hardware_health(const Hardware *hardware);
