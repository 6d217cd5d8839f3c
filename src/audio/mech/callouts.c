#include "audio/mech/callouts.h"

#include "base/str.h"

// Heat hovers, so a warning is over only once it has fallen well below where it began.
#define COOLED_STRAIN (RED_STRAIN - 0.2f)
#define HOT_REACTOR 0.65f
#define COOLED_REACTOR 0.45f

static const char *const LINE_NAMES[CALL_COUNT] = {
    [CALL_FIRST_DROP] = "first_drop",
    [CALL_NEXT_DROP] = "next_drop",
    [CALL_RUNNING_HOT] = "running_hot",
    [CALL_WEAPON_CUT_OUT] = "weapon_cut_out",
    [CALL_COOLANT_GONE] = "coolant_gone",
    [CALL_AMMUNITION_HOT] = "ammunition_hot",
    [CALL_REACTOR_HOT] = "reactor_hot",
    [CALL_SHUTDOWN] = "shutdown",
    [CALL_RESTART] = "restart",
    [CALL_OVERRIDE] = "override",
    [CALL_WEAPON_LOST] = "weapon_lost",
    [CALL_AMMUNITION_LOST] = "ammunition_lost",
    [CALL_LEFT_ARM_LOST] = "left_arm_lost",
    [CALL_RIGHT_ARM_LOST] = "right_arm_lost",
    [CALL_LEG_HURT] = "leg_hurt",
    [CALL_MISSILES] = "missiles",
    [CALL_KILL] = "kill",
    [CALL_FRIEND_KILLED] = "friend_killed",
    [CALL_FRIEND_LOST] = "friend_lost",
    [CALL_ONE_MINUTE] = "one_minute",
    [CALL_THIRTY_SECONDS] = "thirty_seconds",
};

bool mech_callouts_load(Content *content, VoiceLines *out, Error *error) {
    return voice_lines_load(content, COCKPIT_VOICE, out, error) &&
           voice_lines_arrange(out, NAMES(LINE_NAMES), error);
}

static void watch_subsystems(const View *view, Speech *speech) {
    const MechCockpitView *mech = &view->cockpit.mech;
    const MechSpec *spec = &view_own_vehicle(view)->mech;
    bool has_cut_out = false;
    bool is_ammo_hot = false;
    for (int i = 0; i < spec->weapon_count; i++) {
        has_cut_out |= mech->subsystems[spec->weapons[i]].status == STATUS_HOT;
        is_ammo_hot |= mech->subsystems[spec->weapons[i]].is_ammo_hot;
    }
    const MechSubsystemView *reservoir = &mech->subsystems[spec->reservoir];
    speech_watch(speech, CALL_WEAPON_CUT_OUT, has_cut_out);
    speech_watch(speech, CALL_AMMUNITION_HOT, is_ammo_hot);
    speech_watch(speech, CALL_COOLANT_GONE, reservoir->charge <= 0 || reservoir->level >= 1);
    if (has_cut_out) // That says it all.
        speech_withdraw(speech, CALL_RUNNING_HOT);
}

static void watch_reactor(MechCallouts *callouts, const MechCockpitView *mech, Speech *speech) {
    callouts->was_reactor_hot =
        mech->reactor_heat >= (callouts->was_reactor_hot ? COOLED_REACTOR : HOT_REACTOR);
    speech_watch(speech, CALL_REACTOR_HOT, callouts->was_reactor_hot);
    speech_watch(speech, CALL_SHUTDOWN, mech->is_shut_down);
    speech_watch(speech, CALL_OVERRIDE, mech->is_overridden);
    if (callouts->was_shut_down && !mech->is_shut_down && !mech->is_overridden)
        speech_ask(speech, CALL_RESTART);
    if (mech->is_shut_down) {
        speech_withdraw(speech, CALL_REACTOR_HOT);
        speech_withdraw(speech, CALL_RESTART);
    }
    callouts->was_shut_down = mech->is_shut_down;
}

static void watch_mech(MechCallouts *callouts, const View *view, Speech *speech) {
    const MechCockpitView *mech = &view->cockpit.mech;
    callouts->was_hot = mech->strain >= (callouts->was_hot ? COOLED_STRAIN : RED_STRAIN);
    speech_watch(speech, CALL_RUNNING_HOT, callouts->was_hot);
    speech_watch(speech, CALL_LEG_HURT, mech->is_hobbled);
    speech_watch(speech, CALL_MISSILES, mech->has_missile_warning);
    watch_subsystems(view, speech);
    watch_reactor(callouts, mech, speech);
}

// An arm's weapons go with it, in earlier events, and need no line of their own.
static void hear_lost_zone(const char *zone, Speech *speech) {
    bool is_left_arm = str_same(zone, "left_arm");
    if (!is_left_arm && !str_same(zone, "right_arm"))
        return;
    speech_ask(speech, is_left_arm ? CALL_LEFT_ARM_LOST : CALL_RIGHT_ARM_LOST);
    speech_withdraw(speech, CALL_WEAPON_LOST);
}

static void hear_own_loss(const View *view, const Event *event, Speech *speech) {
    const VehicleSpec *vehicle = view_own_vehicle(view);
    if (event->kind == EVENT_SYSTEM_LOST && vehicle->subsystems[event->part].is_weapon)
        speech_ask(speech, CALL_WEAPON_LOST);
    if (event->kind == EVENT_COOK_OFF)
        speech_ask(speech, CALL_AMMUNITION_LOST);
    if (event->kind == EVENT_ZONE_LOST)
        hear_lost_zone(vehicle->zones[event->part].name, speech);
}

static void hear_death_of_another(const View *view, const Event *event, Speech *speech) {
    bool is_enemy = view->cockpit.is_enemy[event->pilot];
    if (event->other == view->cockpit.pilot)
        speech_ask(speech, is_enemy ? CALL_KILL : CALL_FRIEND_KILLED);
    else if (!is_enemy && !view_is_machine(view, event->pilot))
        speech_ask(speech, CALL_FRIEND_LOST);
}

static void watch_clock(MechCallouts *callouts, const View *view, Speech *speech) {
    static const struct {
        Callout line;
        int ticks_left;
    } MARKS[] = {{CALL_ONE_MINUTE, 60 * TICKS_PER_SECOND},
                 {CALL_THIRTY_SECONDS, 30 * TICKS_PER_SECOND}};
    int ticks_left = view->shared.end_tick - view->shared.tick; // Negative with no limit.
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        int past_mark = MARKS[i].ticks_left - ticks_left; // An operator may cut the time short.
        if (callouts->ticks_left > MARKS[i].ticks_left && past_mark >= 0 &&
            past_mark < TICKS_PER_SECOND)
            speech_ask(speech, (int)MARKS[i].line);
    }
    callouts->ticks_left = ticks_left;
}

// What is already so on taking a seat is no news. Only a mission's start counts as a drop.
static void take_seat(MechCallouts *callouts, const View *view, Speech *speech, Mixer *mixer) {
    *callouts = (MechCallouts){.has_begun = true,
                               .has_dropped = callouts->has_begun,
                               .pilot = view->cockpit.pilot,
                               .was_alive = callouts->has_begun && view_pilot(view)->is_alive};
    watch_mech(callouts, view, speech);
    speech_hush(speech, mixer);
}

void mech_callouts_follow(MechCallouts *callouts, const View *view, int first_event, Speech *speech,
                          Mixer *mixer) {
    int pilot = view->cockpit.pilot;
    bool is_alive = view_pilot(view)->is_alive;
    if (!callouts->has_begun || callouts->pilot != pilot)
        take_seat(callouts, view, speech, mixer);
    if (callouts->was_alive && !is_alive) {
        for (int line = 0; line < CALL_NEWS; line++)
            speech_cancel(speech, line, mixer);
        callouts->was_shut_down = false; // The next mech is not this one restarting.
    }
    if (is_alive && !callouts->was_alive) {
        speech_ask(speech, callouts->has_dropped ? CALL_NEXT_DROP : CALL_FIRST_DROP);
        callouts->has_dropped = true;
    }
    callouts->was_alive = is_alive;
    if (is_alive)
        watch_mech(callouts, view, speech);
    for (int i = first_event; i < view->shared.event_count; i++) {
        const Event *event = &view->shared.events[i];
        if (event->pilot == pilot && is_alive)
            hear_own_loss(view, event, speech);
        if (event->pilot != pilot && (event->kind == EVENT_KILL || event->kind == EVENT_EJECT))
            hear_death_of_another(view, event, speech);
    }
    watch_clock(callouts, view, speech);
}
