// ui/rows/settings.h: a row for each setting that the pages offer.
#pragma once

#include "ui/menu.h"

typedef enum {
    SETTING_FULL_SCREEN,
    SETTING_DETAIL,
    SETTING_FIELD_OF_VIEW,
    SETTING_SHAKE,
    SETTING_PALETTE,
    SETTING_HINTS,
    SETTING_SUBTITLES,
    SETTING_KILL_CAM,
    SETTING_VOLUME,
    SETTING_EFFECTS,
    SETTING_ENGINES,
    SETTING_COCKPIT,
    SETTING_VOICE,
    SETTING_MUSIC,
    SETTING_MOUSE_SPEED,
    SETTING_MOUSE_INVERTED,
    SETTING_INTERCOM,
    SETTING_MICROPHONE,
    SETTING_RUMBLE,
    SETTING_MAPPING,
    SETTING_ROWS
} SettingRow;

Row *rows_add_setting(Menu *menu, const UiModel *model, SettingRow setting);
