// app/hands.h: the player's keyboard, mouse and pads, fed from SDL's events into a binder.
#pragma once

#include <SDL.h>

#include "app/layout.h"
#include "controls/binder.h"

enum { MAX_PADS = 8 };

typedef struct {
    Binder binder;
    SDL_GameController *pads[MAX_PADS];
    int hovered; // The panel button under the mouse, or NONE.
    int clicked; // The one that it holds down, or NONE.
} Hands;

// Pads arrive as events, those already plugged in among them. Having none is no error.
void hands_open(Hands *hands, Bindings bindings);
void hands_close(Hands *hands);

// `density` is pixels for each of the window's units.
void hands_event(Hands *hands, const SDL_Event *event, const Layout *layout, float density);

// Lets go of the keys and the mouse. Pads keep working.
void hands_let_go(Hands *hands);
