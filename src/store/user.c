#include "store/user.h"

#include <string.h>

#include "base/str.h"

static void load_pilot(User *user, Error *news) {
    user->profile = user->saved = pilot_file_load_profile(user_pilot_file(user), news);
    pilot_file_load_career(user_pilot_file(user), &user->career);
}

void user_load(User *user, const Settings *settings, Error *news) {
    *user = (User){.settings = *settings};
    load_pilot(user, news);
}

PilotFile user_pilot_file(User *user) {
    return user->has_visitor ? (PilotFile){.callsign = user->visitor, .memory = &user->visitor_file}
                             : pilot_file_of(user->settings.callsign);
}

void user_begin_visit(User *user, const char *callsign, Bytes file) {
    if (!user->has_visitor)
        user->own_profile = user->profile;
    user->has_visitor = true;
    str_copy(user->visitor, sizeof user->visitor, callsign);
    file_in_memory_set(&user->visitor_file, file);
    load_pilot(user, &(Error){""});
}

void user_end_visit(User *user) {
    if (!user->has_visitor)
        return;
    user->has_visitor = false;
    file_in_memory_clear(&user->visitor_file);
    user->profile = user->saved = user->own_profile;
    pilot_file_load_career(user_pilot_file(user), &user->career);
}

static void unlearn_hints(Profile *profile) {
    for (int game = 0; game < GAME_COUNT; game++)
        profile->plans[game].learned = 0;
}

bool user_change_settings(User *user, const Settings *settings, Error *error) {
    bool ok = settings_save(&user->settings, settings, error);
    if (settings->has_hints && !user->settings.has_hints)
        unlearn_hints(&user->profile);
    user->settings = *settings;
    return ok;
}

bool user_save_profile(User *user, Error *error) {
    bool ok = memcmp(&user->profile, &user->saved, sizeof user->profile) == 0 ||
              pilot_file_save_profile(user_pilot_file(user), &user->saved, &user->profile, error);
    user_forget_changes(user);
    return ok;
}

void user_forget_changes(User *user) {
    user->saved = user->profile;
}

static void substitute(char *name, char *saved, const char *other) {
    str_copy(name, RESOURCE_MAX_NAME, other);
    memcpy(saved, name, RESOURCE_MAX_NAME);
}

void user_substitute_map(User *user, GameId game, const char *map) {
    substitute(user->profile.plans[game].map, user->saved.plans[game].map, map);
}

void user_substitute_vehicle(User *user, GameId game, const char *vehicle) {
    substitute(user->profile.plans[game].vehicle, user->saved.plans[game].vehicle, vehicle);
}

bool user_become(User *user, const char *callsign, Error *news, Error *error) {
    Profile *profile = &user->profile;
    Settings settings = user->settings;
    str_copy(settings.callsign, sizeof settings.callsign, callsign);
    bool ok = user_save_profile(user, error);
    bool is_new = !pilot_file_exists(settings.callsign);
    ok &= user_change_settings(user, &settings, error);
    user->saved = pilot_file_load_profile(user_pilot_file(user), news);
    pilot_file_load_career(user_pilot_file(user), &user->career);
    int32_t game = profile->game;
    if (is_new)
        unlearn_hints(profile);
    else
        *profile = user->saved;
    profile->game = game;
    profile->record = user->saved.record;
    memcpy(profile->callsign, user->saved.callsign, CALLSIGN_SIZE);
    user->saved.callsign[0] = '\0'; // So that it has a file from now on.
    return user_save_profile(user, error) && ok;
}

bool user_become_next(User *user, int step, Error *news, Error *error) {
    Arena scratch = {0};
    bool ok = user_save_profile(user, error); // So that this pilot is in the list.
    const char *next = names_step(pilot_file_list(&scratch), user->settings.callsign, step);
    ok &= user_become(user, next, news, error);
    arena_free(&scratch);
    return ok;
}

bool user_raise_mode(User *user, GameId game, int mode, Error *error) {
    bool is_saved = user_save_profile(user, error);
    Profile stored = pilot_file_load_profile(user_pilot_file(user), &(Error){0});
    if (mode <= stored.plans[game].mode)
        return is_saved;
    user->saved.plans[game].mode = stored.plans[game].mode;
    user->profile.plans[game].mode = mode;
    return user_save_profile(user, error) && is_saved;
}

bool user_add_flight(User *user, Flight flight, Error *error) {
    Record record;
    bool is_saved = user_save_profile(user, error);
    bool is_added = pilot_file_add_flight(user_pilot_file(user), flight, &record, error);
    if (is_added)
        user->profile.record = record;
    else
        record_add(&user->profile.record, flight);
    user->saved.record = user->profile.record;
    return is_saved && is_added;
}

bool user_add_feat(User *user, const Feat *feat, Error *error) {
    return pilot_file_add_feat(user_pilot_file(user), feat, &user->career, error);
}

bool user_add_time(User *user, const BestTime *time, Error *error) {
    return pilot_file_add_time(user_pilot_file(user), time, &user->career, error);
}

bool user_save_cup_run(User *user, const CupRun *run, const Feat *feat, Error *error) {
    return pilot_file_save_cup_run(user_pilot_file(user), run, feat, &user->career, error);
}
