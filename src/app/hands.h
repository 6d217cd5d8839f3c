// app/hands.h: the player's keyboard, mouse and pads, fed from SDL's events into a binder.
#pragma once

#include <SDL.h>

#include "app/layout.h"
#include "controls/binder.h"

enum { MAX_PADS = 8 };

typedef struct {
    Binder binder;
    SDL_GameController *pads[MAX_PADS];
    int hovered;  // The panel button under the mouse, or NONE.
    int clicked;  // The one that it holds down, or NONE.
    bool is_idle; // Presses do not reach the binder: they are a menu's.
    float controls[DEVICE_COUNT][CONTROL_CODE_COUNT]; // As they are, idle or not.
    Device last_device;                               // The keyboard or a pad.
} Hands;

// A change of one control. Its code is NONE if the event was no such thing.
typedef struct {
    Device device;
    int code;
    float before, value;
} Touch;

// Pads arrive as events, those already plugged in among them. Having none is no error.
void hands_open(Hands *hands, Bindings bindings);
void hands_close(Hands *hands);

// `density` is pixels for each of the window's units.
Touch hands_event(Hands *hands, const SDL_Event *event, const Layout *layout, float density);

// Lets go of the keys and the mouse. Pads keep working.
void hands_let_go(Hands *hands);

void hands_set_idle(Hands *hands, bool is_idle);

// The first lets go of everything, through the old bindings. The second is for a new world, which
// has nothing held. Both keep the choice of view.
void hands_rebind(Hands *hands, Bindings bindings);
void hands_start_afresh(Hands *hands, Bindings bindings);
