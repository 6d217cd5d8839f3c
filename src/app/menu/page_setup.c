// The mission's set-up.
#include "app/shell/shell.h"

#include <string.h>

#include "app/menu/spec_card.h"
#include "base/str.h"
#include "desktop/hints.h"
#include "store/pilot_file.h"

// A new pilot starts with the set-up as it stands, and with every hint still to learn.
static void become(Shell *shell, const char *callsign) {
    Settings settings = shell->settings;
    Profile *profile = &shell->profile;
    Error news = {""};
    str_copy(settings.callsign, sizeof settings.callsign, callsign);
    shell_save_profile(shell);
    bool is_new = !pilot_file_exists(settings.callsign);
    shell_change_settings(shell, &settings);
    shell->saved_profile = pilot_file_load_profile(settings.callsign, &news);
    if (*news.text)
        shell_notify(shell, news.text);
    int game = profile->game;
    if (is_new)
        profile->plans[GAME_MECH].learned = profile->plans[GAME_VTV].learned = 0;
    else
        *profile = shell->saved_profile;
    profile->game = game;
    profile->record = shell->saved_profile.record;
    memcpy(profile->callsign, shell->saved_profile.callsign, CALLSIGN_SIZE);
    shell->saved_profile.callsign[0] = '\0'; // So that it has a file from now on.
    shell_save_profile(shell);
    stage_want(shell, SHOW_VEHICLE);
}

// Steps a name through a list. One that is not in it goes to the first.
static void step_name(char *name, size_t size, Names names, int step) {
    int index = names_find(names, name);
    if (names.count > 0)
        str_copy(name, size,
                 names_at(names, index == NONE ? 0 : (index + names.count + step) % names.count));
}

void setup_list_pilot(Shell *shell) {
    Menu *menu = &shell->menu;
    bool is_typing = menu->press.move == MOVE_CHOOSE || menu->press.move == MOVE_CLICK;
    int step =
        menu_choice(menu, "Callsign", shell->settings.callsign,
                    "Choose it to type a new one. Left and right go through the saved pilots.");
    if (step > 0 && is_typing) {
        page_text_open(
            shell, PAGE_CALLSIGN,
            (Typing){"CALLSIGN", CALLSIGN_SIZE, .check = callsign_check_public, .use = become},
            shell->settings.callsign);
    } else if (step) {
        Arena scratch = {0};
        char callsign[CALLSIGN_SIZE];
        str_copy(callsign, sizeof callsign, shell->settings.callsign);
        shell_save_profile(shell);
        step_name(callsign, sizeof callsign, pilot_file_list(&scratch), step);
        become(shell, callsign);
        arena_free(&scratch);
    }
}

bool setup_list_game(Shell *shell) {
    int32_t *game = &shell->profile.game;
    return menu_cycle(&shell->menu, "Game", game, GAME_COUNT,
                      *game == GAME_VTV ? "Hover race" : "Mech combat", "");
}

bool setup_list_place(Shell *shell, const Defs *defs) {
    static const char *const LIGHTS[DAYLIGHTS] = {"Day", "Dusk", "Night"};
    Menu *menu = &shell->menu;
    GamePlan *plan = shell_plan(shell);
    bool is_shown = str_same(defs->place.name, plan->map) && (int)defs->game == shell->profile.game;
    int step =
        menu_choice(menu, shell->profile.game == GAME_VTV ? "Course" : "Map",
                    is_shown ? defs->place.title : plan->map, is_shown ? defs->place.about : "");
    if (step) {
        Arena scratch = {0};
        const char *type = game_of((GameId)shell->profile.game)->map_type;
        step_name(plan->map, sizeof plan->map, mounts_list(&shell->program->mounts, type, &scratch),
                  step);
        arena_free(&scratch);
    }
    return menu_cycle(menu, "Light", &shell->profile.light, DAYLIGHTS, LIGHTS[shell->profile.light],
                      "") ||
           step;
}

bool setup_list_vehicle(Shell *shell, const View *view) {
    const Defs *defs = &shell->mission->defs;
    bool is_grounded = view->catalog->course &&
                       !vtv_can_fly(&defs->vtv.vtvs[view_pilot(view)->vehicle], &defs->course);
    int step = menu_choice(&shell->menu, "Vehicle", view_own_vehicle(view)->title,
                           is_grounded ? "It cannot climb this course's steps." : "");
    if (step && (int)defs->game == shell->profile.game)
        step_name(shell_plan(shell)->vehicle, RESOURCE_MAX_NAME,
                  NAMES_IN(defs->vehicles, defs->vehicle_count), step);
    return step;
}

void setup_list_rules(Shell *shell) {
    static const char *const RULES[GAME_COUNT][2][2] = {
        {{"Free for all", "Everyone for themselves."},
         {"Teams", "Two sides, and the higher total wins."}},
        {{"Race", "End to end and back. A faster run scores more."},
         {"Football", "Two teams. Only the runner scores at the goals."}}};
    Profile *profile = &shell->profile;
    GamePlan *plan = shell_plan(shell);
    const char *const *rules = RULES[profile->game][plan->rules];
    menu_cycle(&shell->menu, "Rules", &plan->rules, 2, rules[0], rules[1]);
}

void setup_list_role(Shell *shell) {
    static const char *const ROLES[][2] = {
        {"Runner", "Race from goal to goal, with four spare boosters."},
        {"Crusher", "Score by hitting the other runner."},
        {"Blocker", "Score by hitting crushers near your runner."}};
    int32_t role = int_max(shell->profile.role - ROLE_RUNNER, 0);
    menu_cycle(&shell->menu, "Role", &role, COUNT_OF(ROLES), ROLES[role][0], ROLES[role][1]);
    shell->profile.role = role + ROLE_RUNNER;
}

void setup_list_handling(Shell *shell) {
    static const char *const MODES[GAME_COUNT][VTV_MODE_COUNT] = {
        {"Basic", "Middle", "Advanced"}, {"Basic", "Standard", "Veteran", "Master"}};
    static const char *const LEVELS[EXPERIENCE_COUNT] = {"Rookie", "Standard", "Veteran", "Expert"};
    Menu *menu = &shell->menu;
    Profile *profile = &shell->profile;
    GamePlan *plan = shell_plan(shell);
    GameId game = (GameId)profile->game;
    menu_cycle(menu, "Control mode", &plan->mode, game_of(game)->modes.count,
               MODES[game][plan->mode], hint_mode_words(game, plan->mode));
    menu_cycle(menu, "Experience", &profile->experience, EXPERIENCE_COUNT,
               LEVELS[profile->experience],
               game == GAME_VTV ? "A rookie's scrapes do half the harm."
                                : "The higher it is, the more heat you have to manage.");
}

void setup_list_opposition(Shell *shell) {
    static const char *const SKILLS[BOT_SKILLS + 1] = {"Mixed", "Easy", "Fair", "Hard"};
    Menu *menu = &shell->menu;
    Profile *profile = &shell->profile;
    GamePlan *plan = shell_plan(shell);
    char text[32];
    snprintf(text, sizeof text, "%d", plan->bots);
    plan->bots = int_clamp(plan->bots + menu_choice(menu, "Bots", text, ""), 0, MAX_PILOTS - 1);
    menu_cycle(menu, "Bots' skill", &profile->skill, COUNT_OF(SKILLS), SKILLS[profile->skill],
               "Mixed is mostly easy.");
    snprintf(text, sizeof text, plan->time_s ? "%d:%02d" : "No limit", plan->time_s / 60,
             plan->time_s % 60);
    int step = menu_choice(menu, "Time", text, "");
    if (step)
        plan->time_s =
            int_clamp(60 * ((plan->time_s + (step < 0 ? 59 : 0)) / 60 + step), 0, MAX_MISSION_S);
}

void page_setup(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    Profile *profile = &shell->profile;
    menu_begin(menu, frame->layout, MENU_WIDTH, 110, "MISSION SET-UP");
    bool starts = menu_button(menu, "Start", "");
    bool has_changed = setup_list_game(shell);
    has_changed |= setup_list_vehicle(shell, frame->view);
    has_changed |= setup_list_place(shell, &shell->mission->defs);
    setup_list_rules(shell);
    if (profile->game == GAME_VTV && shell_plan(shell)->rules == RULES_FOOTBALL)
        setup_list_role(shell);
    setup_list_handling(shell);
    setup_list_opposition(shell);
    setup_list_pilot(shell);
    bool goes_back = menu_button(menu, "Back", "");
    spec_card_draw(menu, frame->layout, &shell->mission->defs, frame->view);
    goes_back |= menu_end(menu, shell_notice(shell));
    if (starts || goes_back) {
        shell_save_profile(shell);
        shell_go(shell, starts ? PAGE_FLIGHT : PAGE_TITLE);
        stage_want(shell, starts ? SHOW_FLIGHT : SHOW_DEMO);
    } else if (has_changed) {
        stage_want(shell, SHOW_VEHICLE);
    }
}
