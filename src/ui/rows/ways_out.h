// ui/rows/ways_out.h: leaving a mission, its debrief or a bay.
#pragma once

#include "ui/page.h"

// The first goes at once. The second opens the page that asks first, as it should from within a
// mission.
Reply way_out_take(WayOut way);
Reply way_out_ask(WayOut way);

// `answer` is one of those two.
void rows_add_leave_bay(Menu *menu, const UiModel *model, Reply (*answer)(WayOut way));
void rows_add_ways_out(Menu *menu, const UiModel *model, Reply (*answer)(WayOut way));
