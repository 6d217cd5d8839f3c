// ui/rows/links.h: rows that lead to another page, and that several pages have.
#pragma once

#include "ui/page.h"

// The controls page, and a set-up for each device that is new.
void rows_add_controls(Menu *menu, const UiModel *model);

// The guided set-up of each joystick.
void rows_add_guides(Menu *menu, const UiModel *model, bool only_new);

void rows_add_options(Menu *menu);
void rows_add_chat(Menu *menu, const UiModel *model);

// The path must be the model's own.
Reply reply_open_replay(const char *path, bool is_for_highlights);
