// app/reports/results.h: a mission's score sheet, as a page to print and as JSON. See docs/bay.md.
#pragma once

#include "game/mission.h"
#include "os/os.h"

// Writes DATE-TIME-MAP.html and .json into `folder`, or with none into the user's results/.
// Gives the first one's path.
bool results_save(const Mission *mission, const char *folder, char path[OS_MAX_PATH], Error *error);

// What both forms are made from.
typedef struct {
    Arena *arena;
    const Mission *mission;
    const SimState *sim;
    const Chronicle *chronicle;
    const char *date;
    int order[MAX_PILOTS], ranks[MAX_PILOTS]; // Those who left are ranked too.
} Results;

Results results_gather(const Mission *mission, const char *date, Arena *arena);

// One sentence.
const char *results_tell(const Results *results, const ChronicleEntry *entry);

void results_write_page(const Results *results, Writer *page);
void results_write_json(const Results *results, Writer *out);

static inline const char *results_callsign(const Results *results, int pilot) {
    return results->sim->pilots[pilot].callsign;
}

static inline const VehicleCard *results_vehicle(const Results *results, int pilot) {
    return world_vehicle(&results->mission->world, &results->mission->defs, pilot);
}
