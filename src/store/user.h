// store/user.h: who is at the controls: the settings, and the profile of the pilot whom they name.
//
// Change `profile` freely, and call user_save_profile now and then: it writes only what differs
// from the pilot's file as it was read. Everything that can fail here has taken effect all the
// same, until the program ends.
#pragma once

#include "store/pilot_file.h"
#include "store/settings.h"

typedef struct {
    Settings settings;
    Profile profile;
    Profile saved; // What need not be written.
    Career career;

    // While a site's customer has the pod, the three above are theirs.
    bool has_visitor;
    char visitor[CALLSIGN_SIZE];
    FileInMemory visitor_file;
    Profile own_profile;
} User;

// Reads the profile of the settings' callsign. `news` is as for user_file_report.
void user_load(User *user, const Settings *settings, Error *news);

// Of whoever is at the controls.
PilotFile user_pilot_file(User *user);

// From then on, all that is saved of the pilot goes into `visitor_file`, which starts as `file`,
// and nothing of the user's own or of the last visitor's shows. Save the profile first.
void user_begin_visit(User *user, const char *callsign, Bytes file);
void user_end_visit(User *user);

// Switching the hints on brings back those that have been learned.
bool user_change_settings(User *user, const Settings *settings, Error *error);

bool user_save_profile(User *user, Error *error);

// The profile as it stands is for this run alone, as when flags have set it.
void user_forget_changes(User *user);

// These use another map or vehicle for now. The file keeps its own, as its mod may come back.
void user_substitute_map(User *user, GameId game, const char *map);
void user_substitute_vehicle(User *user, GameId game, const char *vehicle);

// Saves this pilot, and takes another. A new one starts with the set-up as it stands, and with
// every hint still to learn.
bool user_become(User *user, const char *callsign, Error *news, Error *error);

// The same, for the saved pilot who is `step` places on in the list of them.
bool user_become_next(User *user, int step, Error *news, Error *error);

// Saves the pilot with at least this control mode. The file's own counts, which flags may have
// hidden.
bool user_raise_mode(User *user, GameId game, int mode, Error *error);

// Adds to the pilot's record.
bool user_add_flight(User *user, Flight flight, Error *error);

// These add to the pilot's career.
bool user_add_feat(User *user, const Feat *feat, Error *error);
bool user_add_time(User *user, const BestTime *time, Error *error);

// `feat` may be NULL. If another copy has flown as far in that cup, its run is kept, and this
// fails.
bool user_save_cup_run(User *user, const CupRun *run, const Feat *feat, Error *error);

// Of the game that is chosen.
static inline GamePlan *user_plan(User *user) {
    return &user->profile.plans[user->profile.game];
}
