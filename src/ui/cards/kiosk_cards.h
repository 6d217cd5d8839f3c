// ui/cards/kiosk_cards.h: what a kiosk's page shows beside its rows. They are for its `draw`.
#pragma once

#include "ui/page.h"

enum { KIOSK_ROWS_TOP = 170 }; // The greeting is above them.

// These three need the pod to be in its lobby.
void kiosk_draw_greeting(const PageCanvas *canvas);
void kiosk_draw_briefing(const PageCanvas *canvas);
void kiosk_draw_vehicles(const PageCanvas *canvas); // With their numbers on the keypad.

void kiosk_draw_waiting(const PageCanvas *canvas);
