#include "ui/rows/settings.h"

#include <string.h>

// A number with a unit stops at its ends. A choice among words wraps round.
typedef struct {
    const char *label, *help;
    size_t offset; // Of its int32_t in Settings.
    const char *words[COUNT_OF(DETAIL_NAMES) + 1];
    const char *unit;
    int low, high, step;
} SettingDesc;

#define AT(member) .offset = offsetof(Settings, member)
#define PERCENTAGE .unit = "%", .high = 100, .step = 10

static const SettingDesc SETTINGS[SETTING_ROWS] = {
    [SETTING_FULL_SCREEN] = {.label = "Full screen",
                             .help = "F11 and Alt+Enter switch it too.",
                             AT(is_fullscreen),
                             .words = {"Off", "On"}},
    [SETTING_DETAIL] =
        {.label = "Detail",
         .help = "Automatic keeps 30 frames a second. Medium and high need a graphics card.",
         AT(detail),
         .words = {"Automatic", "Lowest", "Low", "Medium", "High"}},
    [SETTING_FIELD_OF_VIEW] = {.label = "Field of view",
                               .help = "Wider shows more, and makes targets smaller.",
                               AT(fov_deg),
                               .unit = "\xC2\xB0",
                               .low = 50,
                               .high = 100,
                               .step = 5},
    [SETTING_SHAKE] = {.label = "Shake",
                       .help = "How much steps, blows and speed move the view.",
                       AT(shake),
                       PERCENTAGE},
    [SETTING_PALETTE] = {.label = "Team colours",
                         .help = "The second set stays distinct without red, green or blue vision.",
                         AT(palette),
                         .words = {"Standard", "Colour-blind"}},
    [SETTING_HINTS] = {.label = "Hints",
                       .help = "Each goes once you have used its control. Switching them on brings "
                               "them all back.",
                       AT(has_hints),
                       .words = {"Off", "On"}},
    [SETTING_SUBTITLES] = {.label = "Subtitles",
                           .help = "Shows what the voice says, even when it cannot be heard.",
                           AT(has_subtitles),
                           .words = {"Off", "On"}},
    [SETTING_KILL_CAM] =
        {.label = "Kill cam",
         .help = "While you wait for a new vehicle, shows your end from the killer's side.",
         AT(has_kill_cam),
         .words = {"Off", "On"}},
    [SETTING_VOLUME] = {.label = "Volume", .help = "", AT(volume), PERCENTAGE},
    [SETTING_EFFECTS] = {.label = "Effects",
                         .help = "Weapons, impacts, boosters and horns.",
                         AT(volumes[BUS_EFFECTS]),
                         PERCENTAGE},
    [SETTING_ENGINES] = {.label = "Engines",
                         .help = "Engines, footfalls and wind.",
                         AT(volumes[BUS_ENGINES]),
                         PERCENTAGE},
    [SETTING_COCKPIT] = {.label = "Alarms",
                         .help = "Alarms, and the sounds of buttons and menus.",
                         AT(volumes[BUS_COCKPIT]),
                         PERCENTAGE},
    [SETTING_VOICE] = {.label = "Voice",
                       .help = "The cockpit's spoken warnings and news.",
                       AT(volumes[BUS_VOICE]),
                       PERCENTAGE},
    [SETTING_MUSIC] = {.label = "Music",
                       .help = "In menus, briefings and debriefs. A mission has none.",
                       AT(volumes[BUS_MUSIC]),
                       PERCENTAGE},
    [SETTING_MOUSE_SPEED] = {.label = "Mouse sensitivity",
                             .help = "How far the aim moves, while the mouse aims.",
                             AT(mouse_speed),
                             .unit = "%",
                             .low = 10,
                             .high = 500,
                             .step = 10},
    [SETTING_MOUSE_INVERTED] = {.label = "Invert the mouse",
                                .help = "If so, pulling it back aims up.",
                                AT(is_mouse_inverted),
                                .words = {"No", "Yes"}},
    [SETTING_INTERCOM] = {.label = "Volume",
                          .help = "Of the other pilots' voices.",
                          AT(volumes[BUS_INTERCOM]),
                          PERCENTAGE},
    [SETTING_MICROPHONE] = {.label = "Microphone",
                            .help =
                                "Even when it is on, it is open only while you hold the button.",
                            AT(has_microphone),
                            .words = {"Off", "On"}},
    [SETTING_RUMBLE] = {.label = "Pad's rumble",
                        .help = "With steps, shots and hits.",
                        AT(rumble),
                        PERCENTAGE},
    [SETTING_MAPPING] =
        {.label = "Mapping",
         .help = "From the next mission. A Thrustmaster has no lamps, and no regrouping in flight.",
         AT(stream),
         .words = {"Whole cockpit", "Thrustmaster"}},
};

static int32_t value_of(const Settings *settings, const SettingDesc *desc) {
    int32_t value;
    memcpy(&value, (const char *)settings + desc->offset, sizeof value);
    return value;
}

static int count_words(const SettingDesc *desc) {
    int count = 1;
    while (desc->words[count])
        count++;
    return count;
}

static Reply step_setting(const RowPress *press) {
    const SettingDesc *desc = &SETTINGS[press->item];
    int32_t before = value_of(press->model->settings, desc);
    int32_t now = desc->unit ? int_clamp(before + desc->step * press->step, desc->low, desc->high)
                             : row_cycle(press, before, count_words(desc));
    if (now == before)
        return (Reply){0};
    Reply reply = {.action = {.kind = UI_SET_SETTINGS, .settings = *press->model->settings}};
    memcpy((char *)&reply.action.settings + desc->offset, &now, sizeof now);
    return reply;
}

Row *rows_add_setting(Menu *menu, const UiModel *model, SettingRow setting) {
    const SettingDesc *desc = &SETTINGS[setting];
    int32_t value = value_of(model->settings, desc);
    const char *shown =
        desc->unit ? arena_format(menu->arena, "%d%s", value, desc->unit) : desc->words[value];
    Row *row = menu_add_choice(menu, desc->label, shown, desc->help, step_setting);
    row->item = (int)setting;
    return row;
}
