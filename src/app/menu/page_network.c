// The page from which a bay is found, joined, watched or hosted.
#include "app/shell/shell.h"

#include "app/menu/card.h"
#include "base/str.h"
#include "desktop/console.h"

enum { MOST_LISTED = 8 };

static void use_password(Shell *shell, const char *text) {
    str_copy(shell->bay.ticket.password, PASSWORD_SIZE, text);
}

static void use_password_and_join(Shell *shell, const char *text) {
    use_password(shell, text);
    bay_join(shell);
}

void page_network_ask_password(Shell *shell, bool then_joins) {
    page_text_open(shell, PAGE_TEXT,
                   (Typing){"PASSWORD", PASSWORD_SIZE, .is_secret = true,
                            .use = then_joins ? use_password_and_join : use_password},
                   "");
}

static void use_address(Shell *shell, const char *text) {
    Settings settings = shell->settings;
    str_copy(settings.last_host, sizeof settings.last_host, text);
    shell_change_settings(shell, &settings);
    str_copy(shell->bay.ticket.address, HOST_NAME_SIZE, text);
    bay_join(shell);
}

static void search(Shell *shell) {
    Bay *bay = &shell->bay;
    Error error;
    if (!bay->search.port && !search_open(&bay->search, &bay->discovery, shell->options, &error)) {
        str_copy(bay->trouble, sizeof bay->trouble, error.text);
        return;
    }
    discovery_update(&bay->discovery, os_clock_s());
    bay->chosen = int_clamp(bay->chosen, 0, int_max(bay->discovery.count - 1, 0));
}

static void draw_found(Shell *shell, const Layout *layout) {
    Menu *menu = &shell->menu;
    const Bay *bay = &shell->bay;
    int first = int_max(bay->chosen - MOST_LISTED + 1, 0);
    int rows = int_min(bay->discovery.count, MOST_LISTED);
    Card card =
        card_begin(menu, layout, 40, (float)(76 + 56 * int_max(rows, 1)), "ON THE LOCAL NETWORK");
    if (rows == 0)
        card_text(&card, 20, 86, CARD_WIDTH - 40, CONSOLE_TEXT, "No host has answered yet.");
    for (int row = 0; row < rows; row++) {
        const FoundHost *found = &bay->discovery.found[first + row];
        float y = (float)(80 + 56 * row);
        char address[ADDRESS_TEXT_SIZE];
        char words[200];
        address_text(&found->address, address);
        found_host_describe(found, words, sizeof words);
        card_text(&card, 20, y, 380, first + row == bay->chosen ? CONSOLE_AMBER : CONSOLE_BRIGHT,
                  found->lobby.name);
        card_text(&card, 420, y, CARD_WIDTH - 440, CONSOLE_TEXT, address);
        card_text(&card, 20, y + 22, CARD_WIDTH - 40, CONSOLE_TEXT, words);
    }
}

// Gives whether to join the chosen one.
static bool list_found(Shell *shell) {
    Bay *bay = &shell->bay;
    int count = bay->discovery.count;
    const FoundHost *found = &bay->discovery.found[bay->chosen];
    bool is_choice = shell->menu.press.move == MOVE_CHOOSE || shell->menu.press.move == MOVE_CLICK;
    int step = menu_choice(&shell->menu, "Join", count ? found->lobby.name : "Searching...",
                           "Left and right go through the hosts on the local network.");
    if (count == 0 || step == 0)
        return false;
    if (step > 0 && is_choice) {
        address_text(&found->address, bay->ticket.address);
        return true;
    }
    bay->chosen = (bay->chosen + count + step) % count;
    return false;
}

static void host(Shell *shell) {
    Error error;
    shell->bay.retry_at_s = 0;
    if (bay_host(shell, &error))
        bay_join(shell);
    else
        str_copy(shell->bay.trouble, sizeof shell->bay.trouble, error.text);
}

void page_network(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    Bay *bay = &shell->bay;
    search(shell);
    menu_begin(menu, frame->layout, MENU_WIDTH, 110, "NETWORK");
    if (menu->press.move != MOVE_NONE)
        bay->trouble[0] = '\0';
    bool joins = list_found(shell);
    if (menu_button(menu, "Join by address",
                    "A name or an address, with :PORT if it is not 19950."))
        page_text_open(shell, PAGE_TEXT, (Typing){"ADDRESS", HOST_NAME_SIZE, .use = use_address},
                       shell->settings.last_host);
    bool hosts =
        menu_button(menu, "Host a bay", "Others can then find you, and you run the missions.");
    bay->ticket.is_watcher ^=
        menu_choice(menu, "Take part as", bay->ticket.is_watcher ? "Watcher" : "Pilot",
                    "A watcher can look through any pilot's screens.") != 0;
    if (menu_choice(menu, "Password", *bay->ticket.password ? "Set" : "None",
                    "For the bay that you join or host. It is not saved."))
        page_network_ask_password(shell, false);
    setup_list_pilot(shell);
    bool goes_back = menu_button(menu, "Back", "");
    draw_found(shell, frame->layout);
    goes_back |= menu_end(menu, *bay->trouble ? bay->trouble : shell_notice(shell));
    if (joins)
        bay_join(shell);
    if (hosts)
        host(shell);
    if (goes_back) {
        bay_leave(shell);
        shell_go(shell, PAGE_TITLE);
        if (shell->show != SHOW_DEMO)
            stage_want(shell, SHOW_DEMO);
    }
}
