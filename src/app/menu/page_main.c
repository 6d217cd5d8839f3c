// The title, pause, debrief, help and options pages.
#include "app/shell/shell.h"

#include <string.h>

#include "app/menu/help.h"
#include "app/menu/tables.h"
#include "base/str.h"
#include "desktop/console.h"
#include "desktop/labels.h"

enum { FIRST_ROW = 110 };

// The name in lit buttons.
static void draw_logo(Menu *menu) {
    static const char *const ROWS[] = {
        "###...##..###..###...##..#..#", "#..#.#..#.#..#.#..#.#..#.#..#",
        "###..#..#.#..#.###..####..###", "#....#..#.#..#.#..#.#..#....#",
        "#.....##..###..###..#..#.###."};
    const float pitch = 14;
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        for (int column = 0; ROWS[row][column]; column++) {
            Point at = menu_at(menu, 36 + pitch * (float)column, 92 + 1.3f * pitch * (float)row);
            uint32_t lit = column < 15 ? CONSOLE_AMBER : 0xFF70F090;
            overlay_fill(
                menu->overlay,
                (Box){at.x, at.y, (pitch - 2) * menu->scale, (1.3f * pitch - 2) * menu->scale},
                ROWS[row][column] == '#' ? lit : 0xFF1A2128);
        }
    }
    overlay_text(menu->overlay, menu_at(menu, 36, 208),
                 (TextStyle){TEXT_MEDIUM, CONSOLE_TEXT, ALIGN_LEFT, false},
                 "Seven screens, a panel of lit buttons, and you.");
}

static void list_shared_pages(Shell *shell) {
    if (menu_button(&shell->menu, "Controls", "See and change the keys and the pad.")) {
        shell->controls_game = shell->profile.game;
        shell->controls_column = shell->menu.has_pad;
        shell_open_page(shell, PAGE_CONTROLS);
    }
    guide_list_devices(shell, true);
    if (shell->page == PAGE_TITLE &&
        menu_button(&shell->menu, "Mods", "See your mods, and switch each on or off."))
        shell_open_page(shell, PAGE_MODS);
    if (menu_button(&shell->menu, "Video and audio",
                    "Detail, field of view, shake, team colours and volume."))
        shell_open_page(shell, PAGE_OPTIONS);
}

void page_title(Shell *shell, const DesktopFrame *frame) {
    static const char *const GAMES[GAME_COUNT][2] = {
        {"Mech combat", "Walk a war machine into a fight, and mind its heat."},
        {"Hover race", "Fly the mining canals of Mars, with rivals coming the other way."}};
    Menu *menu = &shell->menu;
    menu_begin(menu, frame->layout, MENU_WIDTH, 280, "");
    draw_logo(menu);
    for (int game = 0; game < GAME_COUNT; game++) {
        if (menu_button(menu, GAMES[game][0], GAMES[game][1])) {
            shell->profile.game = game;
            shell_go_and_show(shell, PAGE_SETUP, SHOW_VEHICLE);
        }
    }
    if (menu_button(menu, "Network",
                    "Fly with other pods: find a bay, join one, or host your own."))
        shell_open_page(shell, PAGE_NETWORK);
    list_shared_pages(shell);
    shell->must_quit |= menu_button(menu, "Quit", "");
    menu_end(menu, shell_notice(shell));
}

static void list_ways_out(Shell *shell) {
    Menu *menu = &shell->menu;
    if (shell->bay.visit.pod) {
        lobby_list_leave(shell);
    } else {
        if (menu_button(menu, "Change the set-up", "Another vehicle, map or opposition."))
            shell_take_way_out(shell, OUT_TO_SETUP);
        if (menu_button(menu, "Title", ""))
            shell_take_way_out(shell, OUT_TO_TITLE);
    }
    if (menu_button(menu, "Quit", ""))
        shell_take_way_out(shell, OUT_OF_PROGRAM);
}

static void draw_standings(Shell *shell, const DesktopFrame *frame, const char *heading,
                           const char *footer, const Leader *winner) {
    Box column = shell->menu.column;
    float middle = column.x + column.width +
                   real_min((float)frame->layout->window.width - column.x - column.width,
                            900 * frame->layout->scale) /
                       2;
    page_standings(&shell->overlay, frame, (int)middle, heading, footer, winner);
}

void page_pause(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    Pod *pod = shell->bay.visit.pod;
    menu_begin(menu, frame->layout, MENU_WIDTH, FIRST_ROW, pod ? "THE MISSION GOES ON" : "PAUSED");
    Error help;
    error_set(&help, "%s, or Back on a pad, is a short cut to Quit.", label_of_key(KEY_Q).text);
    bool resumes = menu_button(menu, "Resume", help.text);
    if (pod)
        lobby_list_chat(shell);
    if ((!pod || bay_is_operator(shell)) &&
        menu_button(menu, "End the mission", "Stop the clock here, and go to the debrief."))
        shell_take_way_out(shell, OUT_TO_DEBRIEF);
    if (!pod && menu_button(menu, "Start again", ""))
        shell_take_way_out(shell, OUT_TO_RESTART);
    list_shared_pages(shell);
    list_ways_out(shell);
    if (menu_end(menu, shell_notice(shell)) || resumes)
        shell_go(shell, PAGE_FLIGHT);
    draw_standings(shell, frame, frame->view->catalog->setting.title, "", NULL);
}

static void list_sheet(Shell *shell) {
    char url[3 * OS_MAX_PATH];
    Error error;
    if (!*shell->sheet ||
        !menu_button(&shell->menu, "Score sheet", "Open it in a browser, to print."))
        return;
    os_file_url(shell->sheet, url, sizeof url);
    error_set(&error, SDL_OpenURL(url) == 0 ? "Opened %s" : "No browser would open %s",
              shell->sheet);
    shell_notify(shell, error.text);
}

void page_debrief(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    const View *view = frame->view;
    const Profile *profile = &shell->profile;
    const PilotView *pilot = view_pilot(view);
    menu_begin(menu, frame->layout, MENU_WIDTH, FIRST_ROW + 190, "DEBRIEF");
    char facts[4][2][32] = {{"Score"}, {"Kills"}, {"Damage dealt"}, {"Damage taken"}};
    int values[] = {pilot->score, pilot->kills, (int)pilot->damage_dealt, (int)pilot->damage_taken};
    for (int i = 0; i < COUNT_OF(facts); i++)
        snprintf(facts[i][1], sizeof facts[i][1], "%d", values[i]);
    if (view_own_vtv(view)->runs > 0) {
        str_copy(facts[2][0], sizeof facts[2][0], "Best run");
        snprintf(facts[2][1], sizeof facts[2][1], "%.1f s", (double)view->cockpit.vtv.best_run_s);
    }
    for (int i = 0; i < 2 * COUNT_OF(facts); i++) {
        int row = i / 2;
        overlay_text(
            menu->overlay,
            menu_at(menu, i % 2 ? MENU_WIDTH - 36 : 36, (float)(FIRST_ROW + 18 + 35 * row)),
            (TextStyle){TEXT_BIG, i % 2 ? 0xFF70F090 : CONSOLE_TEXT,
                        i % 2 ? ALIGN_RIGHT : ALIGN_LEFT, false},
            "%s", facts[row][i % 2]);
    }
    bool has_pod = shell->bay.visit.pod;
    bool goes_on =
        menu_button(menu, shell->is_from_bay ? (has_pod ? "Lobby" : "Network") : "Play again", "");
    list_sheet(shell);
    list_ways_out(shell);
    bool goes_back = menu_end(menu, shell_notice(shell));
    if (shell->is_from_bay && (goes_on || goes_back))
        shell_go_and_show(shell, has_pod ? PAGE_LOBBY : PAGE_NETWORK,
                          has_pod ? SHOW_VEHICLE : SHOW_DEMO);
    else if (goes_on || goes_back)
        shell_go_and_show(shell, goes_on ? PAGE_FLIGHT : PAGE_TITLE,
                          goes_on ? SHOW_FLIGHT : SHOW_DEMO);
    char record[128];
    snprintf(record, sizeof record, "Your record     missions %d     wins %d     kills %d",
             profile->record.missions, profile->record.wins, profile->record.kills);
    draw_standings(shell, frame, shell->heading.text, record, &shell->winner);
}

void page_help(Shell *shell, const DesktopFrame *frame) {
    MenuMove move = menu_take_press(&shell->menu).move;
    int step = (move == MOVE_RIGHT || move == MOVE_DOWN) - (move == MOVE_LEFT || move == MOVE_UP);
    shell->menu.cursor = help_draw(&shell->overlay, frame, shell->menu.cursor + step);
    if (move == MOVE_CHOOSE || move == MOVE_BACK || move == MOVE_CLICK)
        shell_go(shell, shell->parents[PAGE_HELP]);
}

static void draw_palette(Menu *menu, const DesktopFrame *frame) {
    for (int team = 1; team <= MAX_TEAMS; team++) {
        Point at = menu_at(menu, (float)(MENU_WIDTH - 16 + 32 * team), menu->y + 3);
        Box swatch = {at.x, at.y, 28 * menu->scale, 28 * menu->scale};
        overlay_fill(menu->overlay, box_inset(swatch, -2 * menu->scale), CONSOLE_DARK);
        overlay_fill(menu->overlay, swatch, team_color(frame->view, team));
    }
}

void page_options(Shell *shell, const DesktopFrame *frame) {
    static const char *const SWITCH[] = {"Off", "On"};
    static const char *const DETAILS[] = {"Automatic", "Lowest", "Low", "Medium", "High"};
    Menu *menu = &shell->menu;
    Settings now = shell->settings;
    menu_begin(menu, frame->layout, MENU_WIDTH, FIRST_ROW, "VIDEO AND AUDIO");
    menu_cycle(menu, "Full screen", &now.is_fullscreen, 2, SWITCH[now.is_fullscreen],
               "F11 and Alt+Enter switch it too.");
    menu_cycle(menu, "Detail", &now.detail, COUNT_OF(DETAILS), DETAILS[now.detail],
               "Automatic keeps 30 frames a second. Medium and high need a graphics card.");
    menu_number(menu, "Field of view", &now.fov_deg, 50, 100, "\xC2\xB0",
                "Wider shows more, and makes targets smaller.");
    menu_number(menu, "Shake", &now.shake, 0, 100, "%",
                "How much steps, blows and speed move the view.");
    if (menu->cursor == menu->row)
        draw_palette(menu, frame);
    menu_cycle(menu, "Team colours", &now.palette, PALETTES,
               now.palette ? "Colour-blind" : "Standard",
               "The second set stays distinct without red, green or blue vision.");
    if (menu_cycle(
            menu, "Hints", &now.has_hints, 2, SWITCH[now.has_hints],
            "Each goes once you have used its control. Switching them on brings them all back.") &&
        now.has_hints)
        shell->profile.plans[GAME_MECH].learned = shell->profile.plans[GAME_VTV].learned = 0;
    menu_number(menu, "Volume", &now.volume, 0, 100, "%",
                shell->speaker.device ? "" : "There is no audio device.");
    menu_number(menu, "Effects", &now.volumes[BUS_EFFECTS], 0, 100, "%",
                "Weapons, impacts, boosters and horns.");
    menu_number(menu, "Engines", &now.volumes[BUS_ENGINES], 0, 100, "%",
                "Engines, footfalls and wind.");
    menu_number(menu, "Cockpit", &now.volumes[BUS_COCKPIT], 0, 100, "%",
                "Alarms, buttons and menus.");
    if (menu_button(menu, "Cockpit",
                    "Give a screen its own window, and see the board's dead lamps."))
        shell_open_page(shell, PAGE_COCKPIT);
    bool goes_back = menu_button(menu, "Back", "");
    if (menu_end(menu, shell_notice(shell)) || goes_back)
        shell_go(shell, shell->parents[PAGE_OPTIONS]);
    if (memcmp(&now, &shell->settings, sizeof now) != 0)
        shell_change_settings(shell, &now);
}
