#include "ui/rows/ways_out.h"

Reply way_out_take(WayOut way) {
    switch (way) {
    case OUT_TO_DEBRIEF: // That opens when the world has taken its last step.
        return (Reply){.action = {.kind = UI_END_MISSION}, .go = PAGE_FLIGHT};
    case OUT_TO_RESTART:
        return (Reply){.go = PAGE_FLIGHT, .show = SHOW_FLIGHT};
    case OUT_TO_SETUP:
        return (Reply){.go = PAGE_SETUP, .show = SHOW_VEHICLE};
    case OUT_TO_BRIEFING:
        return (Reply){.go = PAGE_BRIEFING, .show = SHOW_VEHICLE};
    case OUT_TO_CUP:
        return (Reply){.go = PAGE_CUP, .show = SHOW_VEHICLE};
    case OUT_TO_TITLE:
        return (Reply){.go = PAGE_TITLE, .show = SHOW_DEMO};
    case OUT_OF_BAY:
        return (Reply){.action = {.kind = UI_LEAVE_BAY}, .go = PAGE_NETWORK, .show = SHOW_DEMO};
    case OUT_OF_PROGRAM:
        break;
    }
    return (Reply){.action = {.kind = UI_QUIT}};
}

Reply way_out_ask(WayOut way) {
    return (Reply){.open = PAGE_LEAVE, .argument = (int)way};
}

void rows_add_leave_bay(Menu *menu, const UiModel *model, Reply (*answer)(WayOut way)) {
    menu_add_button(menu, "Leave the bay",
                    model->bay.is_operator ? "That closes it for everyone." : "",
                    answer(OUT_OF_BAY));
}

void rows_add_ways_out(Menu *menu, const UiModel *model, Reply (*answer)(WayOut way)) {
    if (model->bay.pod) {
        rows_add_leave_bay(menu, model, answer);
    } else {
        if (model_scenario(model) && !model->is_from_bay)
            menu_add_button(menu, "Briefing", "Read it again, or change what you can.",
                            answer(OUT_TO_BRIEFING));
        else if (!*model->profile->mission && !model_cup(model))
            menu_add_button(menu, "Change the set-up", "Another vehicle, map or opposition.",
                            answer(OUT_TO_SETUP));
        menu_add_button(menu, "Title", "", answer(OUT_TO_TITLE));
    }
    if (!model->is_in_browser)
        menu_add_button(menu, "Quit", "", answer(OUT_OF_PROGRAM));
}
