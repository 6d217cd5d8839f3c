// The ways out of a mission, and the page that asks before one is taken.
#include "app/shell/shell.h"

#include "desktop/console.h"

// No way out lies under the pause page's rows, so a double click cannot confirm one.
enum { FIRST_ROW = 180, WORDS_TOP = 104 };

// The debrief opens when the world has taken its last step.
static void end_mission(Shell *shell) {
    TickInput *input = &shell->mission->input;
    if (shell->bay.visit.pod) {
        pod_say(shell->bay.visit.pod, MESSAGE_ORDER, "stop");
    } else {
        input->command_count = 1;
        input->commands[0] = (Command){.kind = COMMAND_END};
    }
    shell_go(shell, PAGE_FLIGHT);
}

static void go_out(Shell *shell, WayOut way) {
    static const struct {
        PageId page;
        Show show;
    } PLACES[] = {[OUT_TO_RESTART] = {PAGE_FLIGHT, SHOW_FLIGHT},
                  [OUT_TO_SETUP] = {PAGE_SETUP, SHOW_VEHICLE},
                  [OUT_TO_TITLE] = {PAGE_TITLE, SHOW_DEMO},
                  [OUT_OF_BAY] = {PAGE_NETWORK, SHOW_DEMO}};
    if (way == OUT_TO_DEBRIEF) {
        end_mission(shell);
        return;
    }
    if (way == OUT_OF_PROGRAM) {
        shell->must_quit = true;
        return;
    }
    if (way == OUT_OF_BAY) {
        shell_save_profile(shell);
        bay_leave(shell);
    }
    shell_go_and_show(shell, PLACES[way].page, PLACES[way].show);
}

void shell_take_way_out(Shell *shell, WayOut way) {
    shell->way_out = way;
    if (shell->page == PAGE_PAUSE)
        shell_open_page(shell, PAGE_LEAVE);
    else
        go_out(shell, way);
}

static const char *consequence(const Shell *shell) {
    if (bay_is_operator(shell))
        return "You are the host, so it ends for everyone.";
    return shell->bay.visit.pod ? "It goes on without you, and you can come back to it."
                                : "It counts as flown, and no one wins it.";
}

void page_leave(Shell *shell, const DesktopFrame *frame) {
    static const char *const LABELS[] = {[OUT_TO_DEBRIEF] = "End it, and go to the debrief",
                                         [OUT_TO_RESTART] = "Start again",
                                         [OUT_TO_SETUP] = "Leave, and change the set-up",
                                         [OUT_TO_TITLE] = "Leave, and go to the title",
                                         [OUT_OF_BAY] = "Leave the bay",
                                         [OUT_OF_PROGRAM] = "Leave, and quit"};
    Menu *menu = &shell->menu;
    menu_begin(menu, frame->layout, MENU_WIDTH, FIRST_ROW, "LEAVE THE MISSION?");
    menu_paragraph(menu, menu_at(menu, 36, WORDS_TOP),
                   (TextStyle){.size = TEXT_MEDIUM, .color = CONSOLE_TEXT, .align = ALIGN_LEFT},
                   (MENU_WIDTH - 72) * menu->scale, 2, consequence(shell));
    bool stays = menu_button(menu, "Stay", "");
    bool leaves = menu_button(menu, LABELS[shell->way_out], "What was flown gets a score sheet.");
    if (menu_end(menu, shell_notice(shell)) || stays)
        shell_go(shell, PAGE_PAUSE);
    else if (leaves)
        go_out(shell, shell->way_out);
}
