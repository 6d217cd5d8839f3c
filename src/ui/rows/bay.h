// ui/rows/bay.h: the rows that a bay's lobby and a kiosk share.
#pragma once

#include "ui/page.h"

void rows_add_ready(Menu *menu, const UiModel *model, const char *help);
Reply reply_switch_ready(const UiModel *model);

// The team and the role, if the rules have them and the operator has not chosen.
void rows_add_side(Menu *menu, const UiModel *model);

// A kiosk's only way to anything more.
void rows_add_operator(Menu *menu);

// Unless the host has switched it off.
void rows_add_intercom(Menu *menu, const UiModel *model);
