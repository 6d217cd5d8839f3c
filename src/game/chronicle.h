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
} PilotRecord;

typedef enum {
    ENTRY_KILL, // `pilot` was destroyed by `other`'s `weapon`; either may be NONE.
    ENTRY_EJECT,
    ENTRY_COOK_OFF,
    ENTRY_RUN, // It took `seconds`, and won `points`.
    ENTRY_LEAD,
    ENTRY_JOIN, // After the start.
    ENTRY_LEAVE,
    ENTRY_RETURN,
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
} Chronicle;

extern const FieldTable CHRONICLE_FIELDS;

void chronicle_start(Chronicle *chronicle);

// After each step. The log had `earlier_events` before it.
void chronicle_note(Chronicle *chronicle, const World *world, const TickInput *input,
                    const EventLog *events, uint64_t earlier_events);

// Checks everything that it reads against the world that it tells of.
bool chronicle_read(Chronicle *chronicle, const World *world, const Defs *defs, Reader *reader,
                    Error *error);
