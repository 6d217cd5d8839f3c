// store/regulars.h: the records that a host keeps of its customers, in regulars/CALLSIGN.txt.
//
// Each is a pilot's file (store/pilot_file.h) with one more line, `number N`. Open it, and give its
// `registry` to the host.
#pragma once

#include "store/profile.h"
#include "store/write_behind.h"

typedef struct {
    char callsign[CALLSIGN_SIZE];
    uint64_t name_hash; // Of that, case-folded.
    int number;
    Record record;
    bool has_file;      // A newcomer gets one with the first thing that there is to keep.
    bool is_unreadable; // Its file is then left alone.
} Regular;

// It must not move. A zeroed one is closed.
typedef struct {
    Registry registry;
    WriteBehind *writer;
    Arena arena;
    const char *folder; // NULL if the user has none.
    Regular *items;
    int count;
} Regulars;

// It logs what it cannot read. The writer must outlast it.
void regulars_open(Regulars *regulars, WriteBehind *writer);
void regulars_close(Regulars *regulars);

// In any letter case; or NULL.
Regular *regulars_find(const Regulars *regulars, const char *callsign);
