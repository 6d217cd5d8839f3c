// A site's customer in this pod: their own hints, edits and record, and no one else's.
#include "app/window/state.h"

#include <string.h>

#include "base/str.h"
#include "sim/vehicles.h"

static void follow_booking(Profile *profile, const Booking *booking, const Mounts *mounts) {
    GameId game;
    if (*booking->vehicle && vehicle_find_game(mounts, booking->vehicle, &game, &(Error){""}))
        str_copy(profile->plans[game].vehicle, RESOURCE_MAX_NAME, booking->vehicle);
    for (int id = 0; booking->id != 0 && id < GAME_COUNT; id++) {
        Join join = {.mode = profile->plans[id].mode,
                     .experience = profile->experience,
                     .role = profile->role};
        booking_apply(booking, game_of((GameId)id), &join);
        profile->plans[id].mode = join.mode;
        profile->experience = join.experience;
        profile->role = join.role;
    }
}

// The pod's flags are for those who have no record yet, and the operator's choices go over both.
static void change_visitor(App *app, const Booking *booking, Bytes record) {
    User *user = &app->user;
    int32_t game = user->profile.game;
    bool is_fresh = booking->id != 0 || app_is_kiosk(app);
    if (!is_fresh && !user->has_visitor)
        return;
    app_save_profile(app);
    if (is_fresh)
        user_begin_visit(user, booking->id != 0 ? booking->callsign : USUAL_SETTINGS.callsign,
                         record);
    else
        user_end_visit(user);
    if (is_fresh && record.size == 0)
        launch_follow_pod_flags(app);
    follow_booking(&user->profile, booking, &app->program->mounts);
    user->profile.game = game;
    app->visit = (Visit){.booking = *booking,
                         .bookings_seen = app->visit.bookings_seen,
                         .changes_returned = user->visitor_file.changes};
    talk_stop(app);
    app->talking.intercom = (Intercom){.is_cut_off = true}; // The last one may still be holding it.
    app->bay.is_ready = false;
    app->bay.team = app->options->team;
    app->bay.plans_seen = NONE;
    app->kiosk.touched_s = os_clock_s();
    if (app_is_on_page(app, PAGE_KIOSK))
        ui_reset_cursor(&app->ui);
    memset(app->input.binder.is_toggled, 0, sizeof app->input.binder.is_toggled);
}

void visit_return_record(App *app) {
    Visit *visit = &app->visit;
    const FileInMemory *file = &app->user.visitor_file;
    if (app_pod(app) && visit->booking.id != 0 && visit->changes_returned != file->changes)
        pod_return_record(app_pod(app), visit->booking.id, file->text);
    visit->changes_returned = file->changes;
}

// A host that the pod has lost and found again tells of the same booking, and may lack its changes.
void visit_follow_host(App *app, bool may_change) {
    Visit *visit = &app->visit;
    const Pod *pod = app_pod(app);
    if (pod->booking.id == visit->booking.id && !visit->is_over) {
        if (visit->bookings_seen != pod->bookings_heard)
            visit->changes_returned = NONE;
        visit->bookings_seen = pod->bookings_heard;
    } else if (may_change) {
        visit->bookings_seen = pod->bookings_heard;
        change_visitor(app, &pod->booking, record_buffer_bytes(&pod->record));
        stage_want(&app->stage, SHOW_VEHICLE);
    }
    visit_return_record(app);
}

void visit_end(App *app) {
    app->visit.bookings_seen = 0;
    change_visitor(app, &(Booking){0}, (Bytes){0});
}
