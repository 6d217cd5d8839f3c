// ui/presses.h: turns keys, pads, sticks and the mouse into a menu's few moves, and repeats a
// direction that is held.
#pragma once

#include "controls/device_state.h"
#include "gfx/overlay.h"

typedef enum {
    MOVE_NONE,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_CHOOSE,
    MOVE_BACK,
    MOVE_CLEAR,
    MOVE_CLICK
} MenuMove;

typedef struct {
    MenuMove move;
    Point pointer;  // In pixels.
    bool has_moved; // The pointer, since the last press was taken.
} MenuPress;

enum { MOST_PRESSES = 32 };

// A zeroed one is empty.
typedef struct {
    MenuPress queue[MOST_PRESSES];
    int count;
    MenuMove held; // A direction, which repeats.
    double repeat_s;
    Point pointer;
    bool has_pointer_moved;
} Presses;

void presses_feed(Presses *presses, ControlChange change, double now_s);
void presses_point(Presses *presses, Point pointer);
void presses_add(Presses *presses, MenuMove move);

// The oldest, or a repeat, or else one with MOVE_NONE. `read_s` is when the input was last read:
// repeats go by that, as a key may have been let go since.
MenuPress presses_take(Presses *presses, double read_s);
