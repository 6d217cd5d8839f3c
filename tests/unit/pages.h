// A Ui with a program made up round it: no window, no files and no sockets.
#pragma once

#include "support.h"

#include "game/mission_view.h"
#include "ui/ui.h"

enum { MOST_ASKED = 64 };

typedef struct {
    Arena arena;
    Ui ui;
    UiModel model;

    Settings settings;
    Profile profile;
    Career career;
    ScenarioCards missions;
    Circuit circuit;
    Bindings bindings[GAME_COUNT];
    DeviceState devices;
    ModList mods;
    Defects defects;
    Mission *mission;
    View view;
    Layout layout;
    DesktopFrame frame;
    MapChart chart;
    Debrief debrief;
    ShelvedReplay shelved;
    ReplayShelf shelf;
    Viewer *viewer;
    Pod pod;
    Intercom intercom;
    Discovery discovery;
    WindowPlace places[SURFACE_COUNT];
    bool has_window[SURFACE_COUNT];
    RioReport board;
    bool takes_any_pin;

    // What the last step asked for, but for sounds and changes of page.
    UiAction asked[MOST_ASKED];
    int asked_count;
    UiSound sound;
} Rig;

static Rig rig;

static inline void open_viewer(const char *path) {
    if (!rig.viewer)
        assert_ok(rig.model.viewer = rig.viewer = viewer_open(path, game_content(), &error));
    ui_push(&rig.ui, &rig.model, PAGE_REVIEW, 0);
}

// Does the little that the pages must see done.
static inline void take_actions(void) {
    UiAction action;
    while (ui_take_action(&rig.ui, &action)) {
        if (action.kind == UI_SET_SETTINGS)
            rig.settings = action.settings;
        if (action.kind == UI_SET_PROFILE)
            rig.profile = action.profile;
        if (action.kind == UI_SHOW)
            rig.model.show = action.show;
        if (action.kind == UI_OPEN_REPLAY)
            open_viewer(action.replay.path);
        if (action.kind == UI_ENTER_PIN && rig.takes_any_pin)
            ui_push(&rig.ui, &rig.model, PAGE_OPERATOR, 0);
        if (action.kind == UI_ORDER_VIEWER)
            viewer_obey(rig.viewer, action.order);
        if (action.kind == UI_PLAY_SOUND)
            rig.sound = action.sound;
        else if (action.kind != UI_PAGE_CHANGED)
            rig.asked[rig.asked_count++] = action;
    }
}

static inline void forget_actions(void) {
    rig.asked_count = 0;
    rig.sound = UI_SILENCE;
}

static inline void go(PageId page, Show show) {
    rig.model.show = show;
    ui_go(&rig.ui, &rig.model, page);
    take_actions();
    forget_actions();
}

static inline void put_on_show(Mission *mission, const char *vehicle) {
    mission_close(rig.mission);
    rig.mission = mission;
    rig.model.defs = &mission->defs;
    rig.model.vehicle = vehicle_named(mission, vehicle);
    mission_join(mission, &(Join){.callsign = "a", .vehicle = rig.model.vehicle}, 0);
    mission_view(mission, 0, &rig.view);
}

static inline int open_rig(void **state MAYBE_UNUSED) {
    Bindings all;
    memset(&rig, 0, sizeof rig);
    assert_ok(bindings_profile("wasd", &rig.arena, &all, &error));
    for (int game = 0; game < GAME_COUNT; game++)
        rig.bindings[game] = bindings_for_game(&all, (GameId)game, &rig.arena);
    rig.settings = USUAL_SETTINGS;
    rig.profile = profile_usual();
    str_copy(rig.profile.plans[GAME_MECH].map, RESOURCE_MAX_NAME, "range");
    rig.shelved.file.path = DATA_FOLDER "/stored/mech.replay";
    rig.shelf = (ReplayShelf){.folder = "results", .items = &rig.shelved, .count = 1};
    rig.layout = layout_full_view(1280, 720, false);
    rig.frame = (DesktopFrame){.view = &rig.view, .layout = &rig.layout, .bindings = rig.bindings};
    rig.model = (UiModel){
        .now_s = 100,
        .settings = &rig.settings,
        .profile = &rig.profile,
        .career = &rig.career,
        .missions = &rig.missions,
        .circuit = &rig.circuit,
        .bindings = rig.bindings,
        .devices = &rig.devices,
        .mounts = game_content(),
        .mods = &rig.mods,
        .defects = &rig.defects,
        .frame = &rig.frame,
        .chart = &rig.chart,
        .debrief = &rig.debrief,
        .replays = &rig.shelf,
        .bay = {.discovery = &rig.discovery, .intercom = &rig.intercom, .trouble = ""},
        .cockpit = {.places = rig.places, .has_window = rig.has_window, .board = &rig.board}};
    put_on_show(open_mission("range"), "bhk1");
    ui_open(&rig.ui, &rig.arena);
    go(PAGE_TITLE, SHOW_DEMO);
    return 0;
}

static inline int close_rig(void **state MAYBE_UNUSED) {
    viewer_close(rig.viewer);
    mission_close(rig.mission);
    arena_free(&rig.arena);
    return 0;
}

#define WITH_A_RIG(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

static inline void next_frame(void) {
    ui_update(&rig.ui, &rig.model);
    take_actions();
}

static inline void feed(UiInput input) {
    ui_feed(&rig.ui, &rig.model, &input);
    take_actions();
    next_frame();
}

static inline void set_control(Device device, int code, float before, float value) {
    feed((UiInput){.change = {.device = device, .code = code, .before = before, .value = value}});
}

static inline void tap_control(Device device, int code) {
    forget_actions();
    set_control(device, code, 0, 1);
    set_control(device, code, 1, 0);
}

static inline void key(int code) {
    tap_control(DEVICE_KEYBOARD, code);
}

static inline void type(const char *text) {
    feed((UiInput){.change = NO_CHANGE, .text = text});
}

static inline void click(Point point) {
    forget_actions();
    feed((UiInput){.change = NO_CHANGE, .has_pointer = true, .clicks = true, .pointer = point});
}

static inline Menu menu_now(void) {
    return ui_menu(&rig.ui, &rig.model, &rig.arena);
}

static inline MenuColumn column_now(void) {
    Menu menu = menu_now();
    return ui_column(&rig.ui, &rig.model, &menu);
}

static inline const Row *current_row(void) {
    return &menu_now().rows[column_now().cursor];
}

// The rows' labels, between bars.
static inline const char *labels(void) {
    Menu menu = menu_now();
    const char *all = menu.count ? menu.rows[0].label : "";
    for (int i = 1; i < menu.count; i++)
        all = arena_format(&rig.arena, "%s|%s", all, menu.rows[i].label);
    return all;
}

// With the Down key.
static inline void move_to(const char *label) {
    for (int left = menu_now().count; strcmp(current_row()->label, label) != 0; left--) {
        if (left == 0)
            fail_msg("no row '%s' among %s", label, labels());
        key(KEY_DOWN);
    }
}

static inline void choose(const char *label) {
    move_to(label);
    key(KEY_ENTER);
}

// Gives the row's value afterwards.
static inline const char *step(const char *label, int way) {
    move_to(label);
    key(way > 0 ? KEY_RIGHT : KEY_LEFT);
    return current_row()->value;
}

#define assert_page(page) assert_string_equal(ui_page_name(ui_page(&rig.ui)), ui_page_name(page))
#define assert_nothing_asked() assert_int_equal(rig.asked_count, 0)

// The last step asked for exactly these, in this order.
#define assert_asked(...)                                                                          \
    do {                                                                                           \
        const UiActionKind kinds[] = {__VA_ARGS__};                                                \
        assert_int_equal(rig.asked_count, COUNT_OF(kinds));                                        \
        for (int i = 0; i < COUNT_OF(kinds); i++)                                                  \
            assert_int_equal(rig.asked[i].kind, kinds[i]);                                         \
    } while (0)

static inline void enter_bay(bool is_operator) {
    rig.pod.has_been_in = true;
    rig.pod.phase = POD_LOBBY;
    rig.pod.lobby = (Lobby){.plan = profile_plan(&rig.profile, game_content()), .pilots = 1};
    str_copy(rig.pod.members[0].callsign, CALLSIGN_SIZE, "a");
    rig.model.bay.pod = &rig.pod;
    rig.model.bay.is_operator = is_operator;
}

// Without this the game seems to have no lessons and no campaign.
static inline void list_missions(void) {
    assert_ok(scenario_cards_list(game_content(), &rig.arena, &rig.missions, &error));
}

// As the program does when a page asks it to show the mission that is chosen.
static inline void load_chosen_mission(void) {
    put_on_show(open_scenario(game_content(), rig.profile.mission), "thor");
}

static inline Joystick *plug_in_stick(const char *name) {
    Joystick *stick = &rig.devices.joysticks.items[0];
    *stick = (Joystick){.is_connected = true, .id = 7, .number = 1, .axis_count = 4};
    str_copy(stick->name, sizeof stick->name, name);
    return stick;
}

static inline void move_stick(Joystick *stick, int code, float value) {
    float before = stick->values[code];
    stick->values[code] = value;
    forget_actions();
    feed((UiInput){.change = {.device = DEVICE_JOYSTICK,
                              .code = code,
                              .before = before,
                              .value = value,
                              .joystick = stick}});
}
