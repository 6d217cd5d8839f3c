// Putting customers into pods, and taking their records back.
#include "net/host_state.h"

#include "base/str.h"

static const Rate RECORDS = {.burst = 3, .per_s = 0.5};

static const char *pod_name(const Seat *seat) {
    return seat->listed ? seat->listed->name : seat->member.own_callsign;
}

static bool is_flying(const Host *host, const char *callsign) {
    FOR_EACH(const Customer, customer, host->customers, host->customer_count)
        if (customer->state == CUSTOMER_FLYING &&
            str_same_folded(customer->booking.callsign, callsign))
            return true;
    return false;
}

// Whether it is in the mission under its own name, which cannot change until that is over.
static bool flies_as_itself(const Host *host, const Seat *seat) {
    int pilot = host_find_pilot(host, &seat->credentials);
    return pilot != NONE && host->owners[pilot].booking_id == 0;
}

// A kiosk that sits a mission out can take its next customer already.
static const Customer *customer_due(Host *host, const Seat *seat) {
    const char *pod = pod_name(seat);
    const Customer *customer = customer_on_pod(host, pod, CUSTOMER_FLYING);
    if (!customer && (host->phase == PHASE_LOBBY || seat->sits_out)) {
        customer = customer_on_pod(host, pod, CUSTOMER_BOOKED);
        if (customer && seat->booking.id != customer->booking.id &&
            is_flying(host, customer->booking.callsign))
            return NULL;
    }
    if (!customer || customer->booking.id == seat->booking.id)
        return customer;
    bool is_that_pod = seat_of_pod(host, pod) == seat && !seat->member.is_watcher &&
                       (seat->listed || public_key_equals(&customer->key, &seat->credentials.key));
    return is_that_pod && !flies_as_itself(host, seat) ? customer : NULL;
}

void seating_keep_record(Host *host, Seat *seat) {
    Registry *registry = host->desc.registry;
    if (registry && seat->record.size > 0)
        registry->keep(registry, seat->booking.callsign, record_buffer_bytes(&seat->record));
    record_buffer_clear(&seat->record);
}

// A pod that was started again takes the pilot back, even if it has lost its key.
static void rejoin_mission(Host *host, Seat *seat) {
    for (int pilot = 0; host->phase == PHASE_MISSION && pilot < MAX_PILOTS; pilot++) {
        if (host->owners[pilot].booking_id == seat->booking.id) {
            host->owners[pilot].credentials = seat->credentials;
            str_copy(seat->member.callsign, CALLSIGN_SIZE,
                     host->mission->world.sim.pilots[pilot].callsign);
        }
    }
    if (host->phase == PHASE_MISSION && host_find_pilot(host, &seat->credentials) == NONE)
        host_make_callsign_unique(host, seat, seat->listed, seat->member.callsign);
    seat->sits_out = false;
    if (host_is_running(host) && seat->state == SEAT_WAITING)
        host_ask_to_load(host, seat);
}

// It may have got a number after its name, from an old self that has since gone.
static void take_back_own_callsign(const Host *host, Seat *seat) {
    if (!seat->listed)
        return;
    memcpy(seat->member.own_callsign, seat->credentials.wanted, CALLSIGN_SIZE);
    host_make_callsign_unique(host, seat, seat->listed, seat->member.own_callsign);
}

// With no customer, the pod is told that it has none.
static void seat_customer(Host *host, Seat *seat, const Customer *customer) {
    Registry *registry = host->desc.registry;
    Message message = message_of(MESSAGE_BOOKING, 0);
    Arena scratch = {0};
    if (customer)
        message.booking = customer->booking;
    if (customer && registry)
        message_post_pieces(
            &seat->connection, MESSAGE_RECORD_PIECE,
            registry->lend(registry, message.booking.callsign, &message.booking.number, &scratch));
    message_post(&seat->connection, &message);
    arena_free(&scratch);
    if (!customer && seat->booking.id != 0)
        take_back_own_callsign(host, seat);
    if (customer || seat->booking.id != 0) {
        str_copy(seat->member.callsign, CALLSIGN_SIZE,
                 customer ? customer->booking.callsign : seat->member.own_callsign);
        seat->wish.is_ready = false;
        seat->may_order = seat->member.is_operator; // Whoever logged in has left the seat.
    }
    seat->booking = message.booking;
    seat->knows_booking = true;
    if (customer && customer->state == CUSTOMER_FLYING)
        rejoin_mission(host, seat);
    seat_settle_choices(host, seat);
}

static bool is_due_for_change(Host *host, const Seat *seat) {
    const Customer *due = customer_due(host, seat);
    return !seat->knows_booking || seat->booking.id != (due ? due->booking.id : 0);
}

// All records come in before any goes out, as a customer may be moving to another pod.
void seating_update(Host *host) {
    bool has_changes = false;
    FOR_EACH_SEAT(host, seat) {
        bool changes = is_due_for_change(host, seat);
        if (changes ||
            (seat->record.size > 0 && rate_limiter_take(&seat->records, RECORDS, host->now_s)))
            seating_keep_record(host, seat);
        has_changes |= changes;
    }
    FOR_EACH_SEAT(host, seat)
        if (has_changes && is_due_for_change(host, seat))
            seat_customer(host, seat, customer_due(host, seat));
}

// With no one in any pod, the operator can only mean to try them all out.
void seating_begin_mission(Host *host) {
    bool has_anyone = false;
    seating_update(host);
    customers_begin_mission(host);
    FOR_EACH(const Customer, customer, host->customers, host->customer_count)
        has_anyone |= customer->state == CUSTOMER_FLYING;
    FOR_EACH_SEAT(host, seat)
        has_anyone |= member_flies(&seat->member);
    FOR_EACH_SEAT(host, seat)
        seat->sits_out = has_anyone && seat->member.is_vacant;
}

static bool sign_in(Host *host, Seat *seat, int number, Error *error) {
    Registry *registry = host->desc.registry;
    Booking booking = {.experience = NONE};
    if (!listener_allows_guess(host, &seat->connection.peer))
        return FAIL(error, "Too many wrong numbers. Wait a moment, and try again");
    if (!registry || !registry->find(registry, number, booking.callsign)) {
        listener_count_wrong_guess(host, &seat->connection.peer);
        return FAIL(error, "No one has that number");
    }
    const Customer *waiting = customer_waiting(host, booking.callsign);
    if (waiting && waiting->state == CUSTOMER_BOOKED && !waiting->booking.is_signed_in)
        return FAIL(error, "The operator has booked you on %s", waiting->pod);
    bool is_from_queue = waiting && (waiting->state == CUSTOMER_QUEUED || waiting->is_from_queue);
    booking = waiting ? waiting->booking : booking;
    booking.is_signed_in = true;
    Customer *customer = customer_enter(host, &booking, pod_name(seat), error);
    if (!customer)
        return false;
    customer->is_from_queue = is_from_queue;
    customer_book(host, customer, pod_name(seat));
    host_log(host, "%s signed in at %s", booking.callsign, pod_name(seat));
    return true;
}

// The operator's booking stands until the operator changes it.
void seating_sign_in(Host *host, Seat *seat, int number) {
    Customer *booked = customer_on_pod(host, pod_name(seat), CUSTOMER_BOOKED);
    Error error = {""};
    if (seat_of_pod(host, pod_name(seat)) != seat || !seat->is_kiosk)
        error_set(&error, "No one can sign in at this pod");
    else if (booked && !booked->booking.is_signed_in)
        error_set(&error, "This pod is booked for %s. Ask the operator", booked->booking.callsign);
    else if (booked && booked->is_from_queue)
        customer_unbook(host, booked);
    else if (booked)
        customer_remove(host, booked);
    if (*error.text || (number != 0 && !sign_in(host, seat, number, &error)))
        seat_refuse(seat, error.text);
}

// The pod may come back by itself, and must not then inherit the pilot.
void seating_turn_out(Host *host, Seat *seat) {
    int id = seat->booking.id;
    int pilot = host_find_pilot(host, &seat->credentials);
    if (pilot != NONE && (id != 0 || seat->is_kiosk))
        host->owners[pilot] = (Owner){.is_pod = true};
    for (int i = host->customer_count - 1; i >= 0; i--)
        if (host->customers[i].booking.id == id)
            customer_remove(host, &host->customers[i]);
}
