// game/chronicle.h: what a score sheet tells of a mission, beyond what its last tick holds.
#pragma once

#include "game/world.h"

enum { CHRONICLE_SAMPLES = 120, CHRONICLE_RUNS = 64, CHRONICLE_ENTRIES = 2048 };

typedef struct {
    Flag is_bot;
    int32_t kills[MAX_PILOTS];         // Of each pilot, friend or foe.
    int32_t scores[CHRONICLE_SAMPLES]; // The first is at the start.
    float zone_damage[MECH_ZONES];     // Taken by all of the pilot's mechs.
    float runs_s[CHRONICLE_RUNS];      // The first runs; 0 after the last.
    int32_t shots, hits; // Of a mech's weapons. A salvo is one, and a hit is on an enemy.
    int32_t alive_s, overheated_s;
    float damage_standing; // Taken while it stood still.
} PilotRecord;

// One who left a full mission, and whose place then went to a newcomer.
typedef struct {
    char callsign[CALLSIGN_SIZE];
    int32_t place, vehicle, team;
    int32_t score, kills, deaths;
    int32_t entry_count; // Of the log, by then.
} FormerPilot;

// Each has two entries in the log, so none whom it names is forgotten.
enum { CHRONICLE_FORMER_PILOTS = CHRONICLE_ENTRIES / 2 };

typedef enum {
    ENTRY_KILL,  // `pilot` was destroyed by `other`'s `weapon`; either may be NONE.
    ENTRY_EJECT, // The kill is `other`'s, unless that is NONE.
    ENTRY_COOK_OFF,
    ENTRY_RUN, // It took `seconds`, and won `points`.
    ENTRY_LEAD,
    ENTRY_JOIN, // After the start.
    ENTRY_LEAVE,
    ENTRY_RETURN,
    ENTRY_DONE,   // The objective `points` was done,
    ENTRY_FAILED, // or failed. These two are the first pilot's.
    ENTRY_TAKEN,  // The hill or the beacon, from another side.
    ENTRY_ROUND,  // The round or wave `points` was won by `pilot`'s side.
    ENTRY_KINDS
} EntryKind;
extern const char *const ENTRY_NAMES[ENTRY_KINDS];

typedef struct {
    int32_t kind, tick, pilot, other;
    int32_t weapon; // In the mech game.
    int32_t points;
    float seconds;
} ChronicleEntry;

typedef struct {
    int32_t sample_ticks, sample_count; // When the samples run out, every other one is dropped.
    int32_t leader;
    int32_t entries_left_out; // Once the log is full.
    int32_t record_count;
    PilotRecord records[MAX_PILOTS];
    int32_t entry_count;
    ChronicleEntry entries[CHRONICLE_ENTRIES];
    int32_t former_count;
    FormerPilot formers[CHRONICLE_FORMER_PILOTS];
} Chronicle;

extern const FieldTable CHRONICLE_FIELDS;

void chronicle_start(Chronicle *chronicle);

// From 0 to 1; and 0 with no shot.
static inline float record_accuracy(const PilotRecord *record) {
    return (float)int_min(record->hits, record->shots) / (float)int_max(record->shots, 1);
}

// Steps the world, and notes what happened.
void chronicle_step(Chronicle *chronicle, World *world, const Defs *defs, const TickInput *input,
                    EventLog *events);

// Whom one of its entries means by `pilot`; NULL if it is the one who has that place now.
const FormerPilot *chronicle_former(const Chronicle *chronicle, const ChronicleEntry *entry,
                                    int pilot);

// Checks everything that it reads against the world that it tells of.
bool chronicle_read(Chronicle *chronicle, const World *world, const Defs *defs, Reader *reader,
                    Error *error);
