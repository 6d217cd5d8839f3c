// The intercom's page, for those who cannot reach the station page: the channel, and whom to mute.
#include "base/str.h"
#include "desktop/hints.h"
#include "ui/page.h"
#include "ui/rows/settings.h"

static Reply step_channel(const RowPress *press) {
    IntercomView now = intercom_view(press->model->bay.intercom, press->model->bay.pod);
    int channel = row_cycle(press, (int32_t)now.channel, CHANNEL_COUNT);
    if (channel == CHANNEL_TEAM && !now.has_team && press->step < 0)
        channel = CHANNEL_OPERATOR;
    return (Reply){.action = {.kind = UI_SET_CHANNEL, .number = channel}};
}

static Reply switch_mute(const RowPress *press) {
    const Member *member = &press->model->bay.pod->members[press->item];
    return (Reply){.action = ui_text_action(UI_SWITCH_MUTE, member->callsign)};
}

static const char *channel_help(const UiModel *model, const IntercomView *now, Arena *arena) {
    char key[HINT_SIZE];
    hint_controls(&model->bindings[model->defs->game], DEVICE_KEYBOARD,
                  (HintTarget){.kind = BIND_SOURCE, .target = BUTTON_TALK}, 1, key);
    if (*now->trouble)
        return arena_format(arena, "%s.", now->trouble);
    return *key ? arena_format(arena, "Hold the key %s to talk.", key)
                : "No key talks. The Controls page can give you one.";
}

static void list_people(const UiModel *model, Menu *menu) {
    IntercomPerson people[MAX_SEATS];
    int count = intercom_list(model->bay.intercom, model->bay.pod, people);
    FOR_EACH(const IntercomPerson, person, people, count) {
        const char *state = person->is_speaking ? "Speaking" : "Heard";
        menu_add_choice(menu, arena_string(menu->arena, person->callsign),
                        person->is_muted || person->is_silenced ? "Muted" : state,
                        person->is_silenced ? "The operator has muted them for everyone."
                                            : "Muting someone is for your ears only.",
                        switch_mute)
            ->item = person->seat;
    }
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    IntercomView now = intercom_view(model->bay.intercom, model->bay.pod);
    menu->heading = "INTERCOM";
    if (now.is_on)
        menu_add_choice(menu, "Channel", CHANNEL_TITLES[now.channel],
                        channel_help(model, &now, menu->arena), step_channel);
    if (!model->bay.is_kiosk) {
        rows_add_setting(menu, model, SETTING_INTERCOM);
        rows_add_setting(menu, model, SETTING_MICROPHONE);
    }
    if (now.is_on)
        list_people(model, menu);
    menu_add_back(menu, "");
}

const Page INTERCOM_PAGE = {.name = "intercom", .dims_flight = true, .list = list};
