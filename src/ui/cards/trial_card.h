// ui/cards/trial_card.h: a time trial's splits and medals, beside the pause page and the debrief.
#pragma once

#include "ui/menu.h"

typedef struct {
    const char *heading;
    const char *ghost_file; // To tell the pilot where it is; or empty.
} TrialCardDesc;

// For a page's `draw_over`.
void trial_card_draw(const PageCanvas *canvas, const TrialCardDesc *desc);
