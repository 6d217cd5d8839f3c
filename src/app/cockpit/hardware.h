// app/cockpit/hardware.h: all that a real cockpit adds to a desktop: its board, its other windows,
// its outputs and its plasma display. With none of them, these do nothing.
//
// In each frame, hardware_read comes before the ticks, and hardware_write after them.
#pragma once

#include "app/cockpit/board.h"
#include "app/cockpit/monitors.h"
#include "app/cockpit/outputs.h"
#include "app/cockpit/plasma.h"
#include "ui/model.h"
#include "ui/notice.h"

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
} Hardware;

typedef struct {
    Display *display;
    const Settings *settings;
    uint32_t own_windows; // That flags ask for: a bit for each surface.
} HardwareDesc;

// What cannot be had, but can be done without, goes into `news`. Close it even if this fails.
bool hardware_open(Hardware *hardware, const HardwareDesc *desc, Error *news, Error *error);
void hardware_close(Hardware *hardware);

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
