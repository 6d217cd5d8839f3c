// store/pilot_file.h: what is saved with a pilot, in pilots/CALLSIGN.txt: a profile, a career, the
// settings of each mech's panel, and edits to stick presets.
//
//     edit VEHICLE PRESET BUTTON SYSTEM on|off
//
// Edits go by name, so they outlast changes to a vehicle. One that names a system which the
// vehicle lacks is reported, and stays in the file.
#pragma once

#include "store/career.h"
#include "store/profile.h"

// Fills in the edits of a join that has its callsign.
void pilot_file_load(const VehicleCard *vehicle, Join *join);

// Changes only those of this vehicle's edits that differ from before.
bool pilot_file_save(const VehicleCard *vehicle, const uint32_t *edits_before, const Join *join,
                     Error *error);

// The same two for the valves, routing and groups of mechs: see store/panel_lines.h.
void pilot_file_load_panels(const MechDefs *mechs, Join *join);
bool pilot_file_save_panel(const char *callsign, const MechDef *def, const PanelSettings *settings,
                           Error *error);

// Reports the file's bad lines, which the other functions pass over in silence.
Profile pilot_file_load_profile(const char *callsign, Error *news);

bool pilot_file_exists(const char *callsign);

// Writes only what differs from `before`, and never the record.
bool pilot_file_save_profile(const char *callsign, const Profile *before, const Profile *now,
                             Error *error);

// Adds to the record as the file has it, where another copy of the program may have added too.
// Gives the new record.
bool pilot_file_add_flight(const char *callsign, Flight flight, Record *out, Error *error);

// The same two for a career. The second adds to `career` both the feat and what the file has.
void pilot_file_load_career(const char *callsign, Career *out);
bool pilot_file_add_feat(const char *callsign, const Feat *feat, Career *career, Error *error);

// So do these. A cup's last race and its `feat`, which may be NULL, are saved as one change.
bool pilot_file_add_time(const char *callsign, const BestTime *time, Career *career, Error *error);
bool pilot_file_save_cup_run(const char *callsign, const CupRun *run, const Feat *feat,
                             Career *career, Error *error);

// The callsigns of the saved pilots, in the order of their files.
Names pilot_file_list(Arena *arena);
