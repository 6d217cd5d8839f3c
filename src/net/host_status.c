#include "net/host_state.h"

#include "base/str.h"

const char *const POD_STATE_NAMES[] = {"missing", "vacant", "waiting", "ready",
                                       "loading", "flying", "debrief", "watching"};

static PodState state_of(const Host *host, const Seat *seat) {
    if (seat->member.is_watcher)
        return STATUS_WATCHING;
    if (seat->state == SEAT_LOADING || seat->state == SEAT_LOADED)
        return STATUS_LOADING;
    if (seat->state != SEAT_WAITING && host->phase == PHASE_DEBRIEF)
        return STATUS_DEBRIEF;
    if (seat->state != SEAT_WAITING)
        return seat->pilot == NONE ? STATUS_WATCHING : STATUS_FLYING;
    if (seat->member.is_ready)
        return STATUS_READY;
    return seat->member.is_vacant && seat->booking.id == 0 ? STATUS_VACANT : STATUS_WAITING;
}

static PodStatus describe_seat(const Host *host, const Seat *seat) {
    return (PodStatus){.name = seat->member.own_callsign,
                       .state = state_of(host, seat),
                       .is_kiosk = seat->is_kiosk,
                       .member = &seat->member,
                       .address = seat->connection.peer,
                       .line = line_gauge_read(&seat->line),
                       .health = seat->health};
}

static PodStatus *find_pod(const HostStatus *status, const char *name) {
    FOR_EACH(PodStatus, pod, status->pods, status->pod_count)
        if (str_same(pod->name, name))
            return pod;
    return NULL;
}

static void list_pods(const Host *host, HostStatus *status, Arena *arena) {
    FOR_EACH(const BayPod, listed, host->pods, host->pod_count) {
        const Seat *seat = seat_of_pod(host, listed->name);
        PodStatus *pod = ARENA_PUSH(arena, status->pods, status->pod_count);
        if (seat)
            *pod = describe_seat(host, seat);
        pod->name = listed->name;
        pod->is_listed = true;
    }
    FOR_EACH_SEAT(host, seat)
        if (!seat->listed || seat_of_pod(host, seat->listed->name) != seat)
            *ARENA_PUSH(arena, status->pods, status->pod_count) = describe_seat(host, seat);
}

// A pod that is not on the list is shown as missing while someone is booked on it.
static void list_customers(const Host *host, HostStatus *status, Arena *arena) {
    FOR_EACH(const Customer, customer, host->customers, host->customer_count) {
        if (customer->state == CUSTOMER_QUEUED) {
            *ARENA_PUSH(arena, status->queue, status->queue_count) = customer->booking;
            continue;
        }
        PodStatus *pod = find_pod(status, customer->pod);
        if (!pod) {
            pod = ARENA_PUSH(arena, status->pods, status->pod_count);
            pod->name = customer->pod;
        }
        *(customer->state == CUSTOMER_FLYING ? &pod->flying : &pod->booked) = &customer->booking;
    }
}

static int count_seconds_left(const Host *host) {
    const SimState *sim = &host->mission->world.sim;
    if (host->phase != PHASE_MISSION || sim->end_tick == 0)
        return NONE;
    return (sim->end_tick - sim->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

HostStatus host_status(const Host *host, Arena *arena) {
    HostStatus status = {.lobby = host_lobby(host),
                         .next_plan = host->next_plan,
                         .mission_number = host->mission_number,
                         .seconds_left = count_seconds_left(host),
                         .waits_for_list = host->waits_for_list,
                         .wait_for = host->desc.wait_for,
                         .rotation = host->rotation,
                         .rotation_count = host->rotation_count,
                         .rotation_turn = host->rotation_turn};
    list_pods(host, &status, arena);
    list_customers(host, &status, arena);
    return status;
}
