// What the hints and the coach say in the mech game.
#include "desktop/games.h"

#include "base/str.h"

#define TOO_CLOSE_M 50.0f
#define STALLED_KMH 3.0f
#define HINT_STRAIN 0.7f // A little before the red, to leave time to read.
#define HINT_REACTOR_HEAT 0.75f

static const HintSource HINTS[] = {
    {.target = {.kind = BIND_ANALOG, .target = AXIS_THROTTLE}, .most = 2, .words = "Throttle"},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_TURN}, .most = 2, .words = "Turn"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_Y}, .most = 2, .words = "Aim up, down"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_X},
     .most = 2,
     .words = "Twist",
     .is_skilled = true},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_TRIGGER}, .most = 1, .words = "Fire"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_HIGH}, .most = 2, .words = "Missiles"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_FLUSH}, .most = 1, .words = "Flush"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_VALVE}, .most = 1, .words = "Valve"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_ALL_STOP}, .most = 1, .words = "All stop"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THROTTLE}, .most = 1, .words = "Reverse"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_MOUSE_AIM}, .most = 1, .words = "Mouse aim"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_RADAR_RIGHT},
     .most = 1,
     .words = "Control mode"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_VIEW_TOGGLE},
     .most = 1,
     .words = "Chase view"},
};

static const MechSubsystemView *subsystem_at(const View *view, int subsystem) {
    return &view->cockpit.mech.subsystems[subsystem];
}

static bool may_engineer(const View *view) {
    return view_pilot(view)->experience > ROOKIE;
}

static bool has_lock(const View *view) {
    return view->cockpit.mech.lock != NONE;
}

// Against a wall, or in an enemy's lap.
static bool needs_room(const View *view) {
    const MechCockpitView *mech = &view->cockpit.mech;
    bool is_blocked = mech->gait == GAIT_WALK && mech->has_sighted && mech->sight_m < TOO_CLOSE_M &&
                      view->cockpit.pace_kmh < STALLED_KMH;
    return is_blocked || (view->cockpit.target != NONE && mech->target_m < TOO_CLOSE_M);
}

static bool needs_flush(const View *view) {
    return view->cockpit.mech.strain > HINT_STRAIN &&
           subsystem_at(view, view_own_vehicle(view)->mech.reservoir)->charge > 0;
}

static bool needs_valve(const View *view) {
    int loop = int_max(view->cockpit.mech.selected_loop - 1, 0);
    const MechSubsystemView *condenser =
        subsystem_at(view, view_own_vehicle(view)->mech.condensers[loop]);
    return may_engineer(view) && condenser->strain > HINT_STRAIN && condenser->valve < VALVE_MOST;
}

static bool lacks_power(const View *view, int subsystem) {
    return may_engineer(view) && !view->cockpit.mech.is_shut_down &&
           subsystem_at(view, subsystem)->status == STATUS_NO_POWER;
}

static bool needs_rerouting(const View *view) {
    const MechSpec *spec = &view_own_vehicle(view)->mech;
    return lacks_power(view, spec->myomers) || lacks_power(view, spec->sensors) ||
           lacks_power(view, view->cockpit.mech.selected);
}

static bool needs_selecting(const View *view) {
    const MechSpec *spec = &view_own_vehicle(view)->mech;
    bool has_dead_weapon = false;
    for (int i = 0; i < spec->weapon_count; i++)
        has_dead_weapon |= lacks_power(view, spec->weapons[i]);
    return has_dead_weapon && !needs_rerouting(view);
}

static bool needs_override(const View *view) {
    return view->cockpit.mech.reactor_heat > HINT_REACTOR_HEAT && !view->cockpit.mech.is_overridden;
}

static bool may_change_mech(const View *view) {
    return view->cockpit.mech.may_choose_vehicle;
}

static const Lesson COURSE[] = {
    {.target = {.kind = BIND_ANALOG, .target = AXIS_THROTTLE}, .words = "Walk"},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_TURN}, .words = "Turn"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_TRIGGER}, .words = "Fire"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_Y}, .words = "Aim up and down"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_HIGH},
     .words = "Missiles",
     .is_due = has_lock},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THROTTLE},
     .words = "Hold to reverse",
     .is_due = needs_room},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_FLUSH},
     .words = "Hold to flush coolant",
     .is_due = needs_flush,
     .is_urgent = true},
    {.target = {.kind = BIND_ACTION, .target = ACTION_VALVE},
     .words = "Open the hot loop's valve",
     .is_due = needs_valve,
     .is_urgent = true},
    {.target = {.kind = BIND_ACTION, .target = ACTION_NEXT_WEAPON},
     .words = "Select the weapon with no power",
     .is_due = needs_selecting,
     .is_urgent = true},
    {.target = {.kind = BIND_ACTION, .target = ACTION_NEXT_GENERATOR},
     .words = "Reroute what has no power",
     .is_due = needs_rerouting,
     .is_urgent = true},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_OVERRIDE},
     .words = "Override the shutdown, at a risk",
     .is_due = needs_override,
     .is_urgent = true},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_HAT_RIGHT},
     .words = "Change mech",
     .is_due = may_change_mech,
     .is_urgent = true,
     .stand_in = {.kind = BIND_SOURCE, .target = SOURCE_KEY + '+'}},
};

// What a valve's loop cools, what a generator feeds, and whom a target button picks.
static void explain(const View *view, const Caption *caption, char out[HINT_SIZE]) {
    const VehicleSpec *spec = view_own_vehicle(view);
    const MechCockpitView *mech = &view->cockpit.mech;
    int slot = caption->source - BUTTON_UPPER_RIGHT;
    if (slot >= 0 && slot < mech->selector_count)
        str_append(out, HINT_SIZE, ": %s", view_callsign(view, mech->selector[slot]));
    int worked = caption->subsystem - 1;
    int loop = mech_spec_loop(&spec->mech, worked);
    uint64_t served = 0;
    for (int i = 0; i < mech->subsystem_count; i++) {
        int generator = mech->subsystems[i].generator;
        bool is_fed = generator != NONE && spec->mech.generators[generator] == worked;
        served |= (uint64_t)(is_fed || (loop != NONE && mech->subsystems[i].loop == loop + 1)) << i;
    }
    if (!served)
        return;
    char labels[HINT_SIZE];
    spec_list_labels(spec, served, ", ", labels, sizeof labels);
    str_append(out, HINT_SIZE, ". It %s %s%s", loop != NONE ? "cools" : "feeds", labels,
               may_engineer(view) ? "" : ". Not for a rookie");
}

static const char *const MODE_WORDS[MECH_MODE_COUNT] = {
    "BASIC MODE: the stick turns the mech",
    "MIDDLE MODE: pedals turn, and it slows for tight turns",
    "ADVANCED MODE: pedals turn, at any speed",
};

static int find_mode(const View *view) {
    return view->cockpit.mech.mode;
}

static bool is_skilled(const View *view) {
    return view_own_vehicle(view)->mech.twist_limit_deg > 0 && find_mode(view) != MECH_MODE_BASIC;
}

const GameHints MECH_HINTS = {
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .lessons = COURSE,
    .lesson_count = COUNT_OF(COURSE),
    .explain = explain,
    .before_labels = "Fire ",
    .between_labels = ", ",
    .mode_words = MODE_WORDS,
    .find_mode = find_mode,
    .is_skilled = is_skilled,
};
