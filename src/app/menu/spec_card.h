// app/menu/spec_card.h: a vehicle's data, beside its preview on the set-up page.
#pragma once

#include "app/menu/menu.h"
#include "game/mission_view.h"

// Of the view's own vehicle. Call it between menu_begin and menu_end.
void spec_card_draw(Menu *menu, const Layout *layout, const Defs *defs, const View *view);
