// Whose seat and whose pilot is whose. A callsign proves nothing; only a key does.
//
// Several pods may have one key, as when they share a settings folder or were copied from one disk.
// Each also has a number for its run, so one that was cut off always finds its own place again. One
// that was started again has a new number, and inherits only from a pod that had its key, went by
// the same callsign, and is gone.
#include "net/host_state.h"

#include "base/str.h"
#include "sim/ranking.h"

#define SURELY_GONE_S 1.5
#define SURELY_GONE_LOADING_S 2.5
#define MAY_RETURN_S 60.0

static bool is_same_run(const Credentials *a, const Credentials *b) {
    return a->run == b->run && public_key_equals(&a->key, &b->key);
}

int owners_find(const Owner owners[MAX_PILOTS], const Credentials *credentials) {
    for (int pilot = 0; pilot < MAX_PILOTS; pilot++)
        if (owners[pilot].is_pod && is_same_run(&owners[pilot].credentials, credentials))
            return pilot;
    return NONE;
}

int host_find_pilot(const Host *host, const Credentials *credentials) {
    return host->phase == PHASE_MISSION ? owners_find(host->owners, credentials) : NONE;
}

Seat *host_find_seat(const Host *host, const Credentials *credentials) {
    FOR_EACH_SEAT(host, seat)
        if (is_same_run(&seat->credentials, credentials))
            return seat;
    return NULL;
}

// With no callsign to go by, only the address tells one copy of a key from another.
static bool may_inherit(const Credentials *heir, const Credentials *old, const char *old_callsign) {
    if (!public_key_equals(&heir->key, &old->key))
        return false;
    if (!*heir->wanted)
        return !*old->wanted && address_same_ip(&heir->address, &old->address);
    return str_same_folded(heir->wanted, old->wanted) ||
           str_same_folded(heir->wanted, old_callsign);
}

// Unnamed pods that have no pilot leave nothing to inherit, so any number can come in at once.
static bool may_be_old_self(const Host *host, const Seat *seat, const Credentials *credentials,
                            bool is_watcher) {
    return seat->member.is_watcher == is_watcher && !seat->member.is_operator &&
           may_inherit(credentials, &seat->credentials, seat->member.callsign) &&
           (*credentials->wanted || host_find_pilot(host, &seat->credentials) != NONE);
}

bool host_clear_old_seat(Host *host, const Credentials *credentials, bool is_watcher,
                         double since_s) {
    bool is_clear = true;
    FOR_EACH_SEAT(host, seat) {
        if (seat->connection.heard_s >= since_s ||
            !may_be_old_self(host, seat, credentials, is_watcher))
            continue;
        double limit_s = seat->state == SEAT_LOADING ? SURELY_GONE_LOADING_S : SURELY_GONE_S;
        if (host->now_s - seat->connection.heard_s > limit_s) {
            seat_drop(host, seat, NULL);
            return true;
        }
        is_clear = false;
    }
    return is_clear;
}

static bool is_abandoned(const Host *host, int pilot) {
    return host->owners[pilot].is_pod && !host_find_seat(host, &host->owners[pilot].credentials);
}

// Of several, one from the same machine; and of those, the last to leave.
static bool is_likelier(const Owner *a, const Owner *b, const Credentials *credentials) {
    bool is_a_near = address_same_ip(&a->credentials.address, &credentials->address);
    bool is_b_near = address_same_ip(&b->credentials.address, &credentials->address);
    return is_a_near != is_b_near ? is_a_near : a->seen_s > b->seen_s;
}

int host_find_abandoned_pilot(const Host *host, const Credentials *credentials) {
    const SimState *sim = &host->mission->world.sim;
    int found = NONE;
    for (int pilot = 0; host->phase == PHASE_MISSION && pilot < sim->pilot_count; pilot++) {
        const Owner *owner = &host->owners[pilot];
        if (is_abandoned(host, pilot) &&
            may_inherit(credentials, &owner->credentials, sim->pilots[pilot].callsign) &&
            (found == NONE || is_likelier(owner, &host->owners[found], credentials)))
            found = pilot;
    }
    return found;
}

// The lowest ranked of those who have left, but if possible not one who may be just about to
// return.
int host_find_weakest_pilot(const Host *host) {
    const SimState *sim = &host->mission->world.sim;
    int order[MAX_PILOTS];
    int recent = NONE;
    ranking_order(sim, order);
    for (int rank = sim->pilot_count - 1; rank >= 0; rank--) {
        int pilot = order[rank];
        if (sim->pilots[pilot].is_present || !is_abandoned(host, pilot))
            continue;
        if (host->now_s - host->owners[pilot].seen_s > MAY_RETURN_S)
            return pilot;
        recent = recent == NONE ? pilot : recent;
    }
    return recent;
}
