// ui/cards/spec_card.h: the chosen vehicle's data, beside its preview on the set-up page.
#pragma once

#include "ui/menu.h"

// It is a page's `draw`.
void spec_card_draw(const PageCanvas *canvas);
