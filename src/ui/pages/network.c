// The page from which a bay is found, joined, watched or hosted.
#include "ui/cards/card.h"
#include "ui/rows/plan.h"

enum { MOST_LISTED = 8, HOST_HEIGHT = 56 };

typedef struct {
    int chosen; // Of the hosts found.
} NetworkPage;

// Hosts come and go while the page is open.
static int chosen_host(const NetworkPage *page, const Discovery *discovery) {
    return int_clamp(page->chosen, 0, int_max(discovery->count - 1, 0));
}

static Reply join_or_step(const RowPress *press) {
    NetworkPage *page = press->state;
    const Discovery *discovery = press->model->bay.discovery;
    int chosen = chosen_host(page, discovery);
    Reply reply = {0};
    if (discovery->count == 0)
        return reply;
    if (press->move == MOVE_CHOOSE) {
        reply.action.kind = UI_JOIN_FOUND;
        address_text(&discovery->found[chosen].address, reply.action.text);
    } else {
        page->chosen = row_cycle(press, chosen, discovery->count);
    }
    return reply;
}

static Reply switch_watching(const RowPress *press) {
    return (Reply){.action = {.kind = UI_SET_WATCHER, .is_on = !press->model->bay.is_watcher}};
}

static Reply ask_for_password(const RowPress *press MAYBE_UNUSED) {
    return (Reply){.open = PAGE_TEXT, .argument = TEXT_FOR_PASSWORD};
}

static Reply back(const UiModel *model) {
    return (Reply){.action = {.kind = UI_LEAVE_BAY},
                   .go = PAGE_TITLE,
                   .show = model->show == SHOW_DEMO ? SHOW_NONE : SHOW_DEMO};
}

static void list(const void *state, const UiModel *model, Menu *menu) {
    const BayModel *bay = &model->bay;
    const FoundHost *chosen = &bay->discovery->found[chosen_host(state, bay->discovery)];
    menu->heading = "NETWORK";
    menu_add_choice(
        menu, "Join", bay->discovery->count ? chosen->lobby.name : "Searching...",
        model->is_in_browser ? "" : "Left and right go through the hosts on the local network.",
        join_or_step);
    if (!model->is_in_browser) {
        menu_add_button(menu, "Join by address",
                        "A name or an address, with :PORT if it is not 19950.",
                        (Reply){.open = PAGE_TEXT, .argument = TEXT_FOR_ADDRESS});
        menu_add_button(menu, "Host a bay", "Others can then find you, and you run the missions.",
                        (Reply){.action = {.kind = UI_HOST}});
    }
    menu_add_choice(menu, "Take part as", bay->is_watcher ? "Watcher" : "Pilot",
                    "A watcher can look through any pilot's screens.", switch_watching);
    menu_add_choice(menu, "Password", bay->has_password ? "Set" : "None",
                    "For the bay that you join or host. It is not saved.", ask_for_password);
    rows_add_callsign(menu, model);
    menu_add_button(menu, "Back", "", back(model));
}

static void draw_hosts(const PageCanvas *canvas) {
    const Discovery *discovery = canvas->model->bay.discovery;
    int chosen = chosen_host(canvas->state, discovery);
    int first = int_max(chosen - MOST_LISTED + 1, 0);
    int rows = int_min(discovery->count, MOST_LISTED);
    bool is_in_browser = canvas->model->is_in_browser;
    Card card = card_beside(canvas, 40, (float)(76 + HOST_HEIGHT * int_max(rows, 1)),
                            is_in_browser ? "THIS PAGE'S HOST" : "ON THE LOCAL NETWORK");
    if (rows == 0)
        card_text(&card, CARD_MARGIN, 86, CARD_INSIDE, CONSOLE_TEXT, "No host has answered yet.");
    for (int row = 0; row < rows; row++) {
        const FoundHost *found = &discovery->found[first + row];
        float y = (float)(80 + HOST_HEIGHT * row);
        char address[ADDRESS_TEXT_SIZE];
        char words[200];
        address_text(&found->address, address);
        found_host_describe(found, words, sizeof words);
        card_text(&card, CARD_MARGIN, y, 380,
                  first + row == chosen ? CONSOLE_AMBER : CONSOLE_BRIGHT, found->lobby.name);
        if (!is_in_browser)
            card_text(&card, 420, y, CARD_WIDTH - 440, CONSOLE_TEXT, address);
        card_text(&card, CARD_MARGIN, y + 22, CARD_INSIDE, CONSOLE_TEXT, words);
    }
}

const Page NETWORK_PAGE = {.name = "network",
                           .state_size = sizeof(NetworkPage),
                           .list = list,
                           .back = back,
                           .draw = draw_hosts};
