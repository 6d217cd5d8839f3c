#include "sim/tick.h"

#include "base/str.h"

static bool is_within(int value, int count) {
    return value >= 0 && value < count;
}

int join_admit(SimState *sim, const Join *join, int vehicle_count, int mode_count) {
    bool has_room = join->takes_place ? is_within(join->place, sim->pilot_count) &&
                                            !sim->pilots[join->place].is_present
                                      : sim->pilot_count < MAX_PILOTS;
    if (!has_room || !is_within(join->vehicle, vehicle_count) ||
        !is_within(join->mode, mode_count) || !is_within(join->stream, STREAM_COUNT) ||
        !is_within(join->experience, EXPERIENCE_COUNT) || !is_within(join->team, MAX_TEAMS + 1) ||
        !is_within(join->temperament, TEMPERAMENT_COUNT))
        return NONE;
    int index = join->takes_place ? join->place : sim->pilot_count++;
    sim->pilots[index] = (Pilot){.is_present = true,
                                 .vehicle = join->vehicle,
                                 .stream = join->stream,
                                 .experience = join->experience,
                                 .team = join->team,
                                 .temperament = join->temperament,
                                 .random = random_stream(sim->seed, (uint32_t)index),
                                 .last_victim = NONE};
    str_copy(sim->pilots[index].callsign, CALLSIGN_SIZE, join->callsign);
    return index;
}

void pilot_set_present(Pilot *pilot, bool is_present) {
    if (pilot->is_present != is_present)
        pilot->is_alive = is_present && pilot->respawn_ticks == 0;
    pilot->is_present = is_present;
}
