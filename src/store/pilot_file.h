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
#include "store/user_file.h"

// Whose file, and where.
typedef struct {
    const char *callsign;
    FileInMemory *memory; // Or NULL, for the one in the user's folder.
} PilotFile;

static inline PilotFile pilot_file_of(const char *callsign) {
    return (PilotFile){.callsign = callsign};
}

// Fills in the edits of a join.
void pilot_file_load(PilotFile pilot, const VehicleCard *vehicle, Join *join);

// Changes only those of this vehicle's edits that differ from before.
bool pilot_file_save(PilotFile pilot, const VehicleCard *vehicle, const uint32_t *edits_before,
                     const Join *join, Error *error);

// The same two for the valves, routing and groups of mechs: see store/panel_lines.h.
void pilot_file_load_panels(PilotFile pilot, const MechDefs *mechs, Join *join);
bool pilot_file_save_panel(PilotFile pilot, const MechDef *def, const PanelSettings *settings,
                           Error *error);

// Reports the file's bad lines, which the other functions pass over in silence.
Profile pilot_file_load_profile(PilotFile pilot, Error *news);

bool pilot_file_exists(const char *callsign);

// Writes only what differs from `before`, and never the record.
bool pilot_file_save_profile(PilotFile pilot, const Profile *before, const Profile *now,
                             Error *error);

// Adds to the record as the file has it, where another copy of the program may have added too.
// Gives the new record.
bool pilot_file_add_flight(PilotFile pilot, Flight flight, Record *out, Error *error);

bool pilot_file_set_record(PilotFile pilot, const Record *record, Error *error);

// Loading and adding, for a career. The second adds to `career` both the feat and what the file
// has.
void pilot_file_load_career(PilotFile pilot, Career *out);
bool pilot_file_add_feat(PilotFile pilot, const Feat *feat, Career *career, Error *error);

// So do these. A cup's last race and its `feat`, which may be NULL, are saved as one change.
bool pilot_file_add_time(PilotFile pilot, const BestTime *time, Career *career, Error *error);
bool pilot_file_save_cup_run(PilotFile pilot, const CupRun *run, const Feat *feat, Career *career,
                             Error *error);

// The callsigns of the saved pilots, in the order of their files.
Names pilot_file_list(Arena *arena);
