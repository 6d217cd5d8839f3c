// ui/cards/review_card.h: the debrief's account of the pilot's own mission: the score over time,
// where the damage fell, and one thing to do better.
#pragma once

#include "ui/cards/card.h"

enum { REVIEW_CARD_HEIGHT = 296 };

// For a page's `draw_over`. The model's debrief must have a review.
void review_card_draw(const PageCanvas *canvas, float top);
