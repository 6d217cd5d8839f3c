// Whether a pod that has shaken hands may come in, and under which callsign.
#include "net/host_state.h"

#include "base/str.h"

// A name in the bay file is kept for its pod, even while that is away.
void host_make_callsign_unique(const Host *host, const Seat *own, const BayPod *listed,
                               char callsign[CALLSIGN_SIZE]) {
    const SimState *sim = &host->mission->world.sim;
    CallsignShape taken[3 * MAX_SEATS + MAX_PILOTS + MAX_CUSTOMERS];
    int count = 0;
    FOR_EACH_SEAT(host, seat) {
        if (seat != own)
            taken[count++] = callsign_shape(seat->member.callsign);
        if (seat != own && seat->booking.id != 0)
            taken[count++] = callsign_shape(seat->member.own_callsign);
    }
    bool is_customer = own && own->booking.id != 0;
    FOR_EACH(const Customer, customer, host->customers, host->customer_count)
        if (!is_customer && !str_same_folded(customer->pod, callsign))
            taken[count++] = callsign_shape(customer->booking.callsign);
    for (int i = 0; host->phase == PHASE_MISSION && i < sim->pilot_count; i++)
        taken[count++] = callsign_shape(sim->pilots[i].callsign);
    bool is_own_name = listed && str_same_folded(callsign, listed->name);
    for (int i = 0; !is_own_name && i < host->pod_count; i++)
        taken[count++] = callsign_shape(host->pods[i].name);

    char stem[CALLSIGN_SIZE - 3]; // There are fewer than a thousand to avoid.
    str_copy(stem, sizeof stem, callsign);
    for (int number = 2; callsign_is_among(callsign, taken, count); number++) {
        str_copy(callsign, CALLSIGN_SIZE, stem);
        str_append(callsign, CALLSIGN_SIZE, "%d", number);
    }
}

static bool check_list(const Host *host, const SeatDesc *seat, Error *error) {
    bool admits_watchers = host->guests == GUESTS_WATCHERS;
    return host->guests == GUESTS_ANY || (admits_watchers && seat->member.is_watcher) ||
           seat->member.is_operator || seat->listed ||
           FAIL(error, "this bay admits only %sthe pods on its list; this pod's key is %s",
                admits_watchers ? "watchers and " : "", key_text(seat->credentials.key.bytes).text);
}

// The operator's own choices are trusted.
static bool check_callsign(const SeatDesc *seat, const char *callsign, Error *error) {
    bool is_trusted =
        seat->member.is_operator || (seat->listed && str_same_folded(callsign, seat->listed->name));
    return is_trusted ? callsign_check(callsign, error) : callsign_check_public(callsign, error);
}

static bool check_bans(const Host *host, const Credentials *credentials, const char *callsign,
                       Error *error) {
    CallsignShape shape = callsign_shape(callsign);
    FOR_EACH(const Ban, ban, host->bans, MAX_BANS)
        if (host->now_s < ban->until_s && ban->callsign == shape &&
            (public_key_equals(&ban->credentials.key, &credentials->key) ||
             address_same_ip(&ban->credentials.address, &credentials->address)))
            return FAIL(error, "the operator removed you; try again in a minute");
    return true;
}

static bool check_room(const Host *host, const Member *member, Error *error) {
    Lobby lobby = host_lobby(host);
    if (member->is_watcher)
        return lobby.watchers < MAX_WATCHERS ||
               FAIL(error, "the host is full: it has its %d watchers", MAX_WATCHERS);
    int pods = 0; // A vacant kiosk is no pilot, but it has a pilot's place.
    FOR_EACH_SEAT(host, seat)
        pods += !seat->member.is_watcher;
    return pods < lobby.most_pilots || FAIL(error, "the host is full: it has its %d pilot%s",
                                            lobby.most_pilots, lobby.most_pilots == 1 ? "" : "s");
}

static SeatDesc describe_seat(const Host *host, const Address *from, const JoinRequest *request) {
    const BayPod *listed = bay_find_pod(host, &request->key, from);
    SeatDesc seat = {.credentials = {.key = request->key, .run = request->run, .address = *from},
                     .listed = listed,
                     .member = {.team = listed ? listed->team : 0,
                                .is_watcher = request->is_watcher,
                                .is_operator = request->operator_key &&
                                               request->operator_key == host->desc.operator_key},
                     .open_mission = request->open_mission,
                     .is_kiosk = request->is_kiosk && !request->is_watcher};
    str_copy(seat.credentials.wanted, CALLSIGN_SIZE,
             *request->callsign || !listed ? request->callsign : listed->name);
    const char *callsign =
        *request->last_callsign ? request->last_callsign : seat.credentials.wanted;
    const char *unnamed = request->is_watcher ? "Watcher" : "Pilot";
    str_copy(seat.member.callsign, CALLSIGN_SIZE, *callsign ? callsign : unnamed);
    return seat;
}

Admission host_admit(Host *host, const Address *from, const JoinRequest *request, CipherKeys keys,
                     double since_s, Error *refusal) {
    SeatDesc seat = describe_seat(host, from, request);
    char *callsign = seat.member.callsign;
    seat.keys = keys;
    if (!check_list(host, &seat, refusal) || !check_callsign(&seat, callsign, refusal) ||
        !check_bans(host, &seat.credentials, callsign, refusal))
        return REFUSED;

    Seat *old = host_find_seat(host, &seat.credentials);
    if (old) // It lost us, and has come again.
        seat_drop(host, old, NULL);
    int pilot = request->is_watcher ? NONE : host_find_pilot(host, &seat.credentials);
    bool is_new_run = pilot == NONE && !old && !*request->last_callsign;
    if (is_new_run && !host_clear_old_seat(host, &seat.credentials, request->is_watcher, since_s))
        return MUST_WAIT;
    if (is_new_run && !request->is_watcher)
        pilot = host_find_abandoned_pilot(host, &seat.credentials);

    if (pilot == NONE)
        host_make_callsign_unique(host, NULL, seat.listed, callsign);
    else
        str_copy(callsign, CALLSIGN_SIZE, host->mission->world.sim.pilots[pilot].callsign);
    str_copy(seat.member.own_callsign, CALLSIGN_SIZE,
             pilot == NONE ? callsign : host->owners[pilot].own_callsign);
    if (!check_bans(host, &seat.credentials, seat.member.own_callsign, refusal) ||
        !check_room(host, &seat.member, refusal))
        return REFUSED;
    if (pilot != NONE)
        host->owners[pilot].credentials = seat.credentials;
    return seat_open(host, &seat) ? ADMITTED : MUST_WAIT;
}
