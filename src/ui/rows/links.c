#include "ui/rows/links.h"

#include "base/str.h"

void rows_add_controls(Menu *menu, const UiModel *model) {
    menu_add_button(menu, "Controls", "See and change the keys and the pad.",
                    (Reply){.open = PAGE_CONTROLS});
    rows_add_guides(menu, model, true);
}

void rows_add_guides(Menu *menu, const UiModel *model, bool only_new) {
    FOR_EACH(const Joystick, it, model->devices->joysticks.items, MAX_JOYSTICKS) {
        if (!it->is_connected || it->is_pad || it->is_ignored ||
            (only_new && !joystick_is_new(it, model->bindings)))
            continue;
        char name[25]; // As much of it as the row has room for.
        str_copy(name, sizeof name, it->name);
        menu_add_button(menu, arena_format(menu->arena, "Set up %s", name),
                        "It asks for each control in turn, for both games.",
                        (Reply){.open = PAGE_GUIDE, .argument = it->id});
    }
}

void rows_add_options(Menu *menu) {
    menu_add_button(menu, "Video and audio",
                    "Detail, field of view, shake, team colours and volume.",
                    (Reply){.open = PAGE_OPTIONS});
}

void rows_add_chat(Menu *menu, const UiModel *model) {
    menu_add_button(menu, "Chat",
                    model->bay.is_operator
                        ? "Start with / for a command, such as /kick NAME or /help."
                        : "Say something to everyone in the bay. Start with / for a command.",
                    (Reply){.open = PAGE_TEXT, .argument = TEXT_FOR_CHAT});
}

Reply reply_open_replay(const char *path, bool is_for_highlights) {
    return (Reply){.action = {.kind = UI_OPEN_REPLAY,
                              .replay = {.path = path, .is_for_highlights = is_for_highlights}}};
}
