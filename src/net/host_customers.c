// A site's customers, from the queue to the end of their mission.
#include "net/host_state.h"

#include <sodium.h>
#include <string.h>

#include "base/str.h"

Customer *customer_waiting(Host *host, const char *callsign) {
    Customer *found = NULL;
    FOR_EACH(Customer, customer, host->customers, host->customer_count)
        if ((found ? customer->state == CUSTOMER_BOOKED : customer->state != CUSTOMER_FLYING) &&
            str_same_folded(customer->booking.callsign, callsign))
            found = customer;
    return found;
}

Customer *customer_on_pod(Host *host, const char *pod, CustomerState state) {
    FOR_EACH(Customer, customer, host->customers, host->customer_count)
        if (customer->state == state && str_same(customer->pod, pod))
            return customer;
    return NULL;
}

// No two in a mission may look alike, and a customer should not find a number after their name.
static bool check_callsign(const Host *host, const char *callsign, const char *pod, Error *error) {
    if (!callsign_check_public(callsign, error))
        return false;
    CallsignShape shape = callsign_shape(callsign);
    FOR_EACH(const BayPod, listed, host->pods, host->pod_count)
        if (callsign_shape(listed->name) == shape && !str_same(listed->name, pod))
            return FAIL(error, "'%s' is too like the name of the pod %s", callsign, listed->name);
    FOR_EACH_SEAT(host, seat)
        if (callsign_shape(seat->member.own_callsign) == shape && seat != seat_of_pod(host, pod))
            return FAIL(error, "'%s' is too like %s, who is in the bay", callsign,
                        seat->member.own_callsign);
    FOR_EACH(const Customer, other, host->customers, host->customer_count)
        if (!str_same_folded(other->booking.callsign, callsign) &&
            callsign_shape(other->booking.callsign) == shape)
            return FAIL(error, "'%s' is too like the customer %s", callsign,
                        other->booking.callsign);
    return true;
}

// With no `customer` it adds one.
static Customer *enter(Host *host, Customer *customer, const Booking *booking, const char *pod,
                       Error *error) {
    if (!check_callsign(host, booking->callsign, pod, error))
        return NULL;
    if (!customer && host->customer_count == MAX_CUSTOMERS) {
        error_set(error, "the queue is full: a host keeps %d customers", MAX_CUSTOMERS);
        return NULL;
    }
    if (!customer) {
        customer = &host->customers[host->customer_count++];
        *customer = (Customer){.state = CUSTOMER_QUEUED};
    }
    customer->booking = *booking;
    customer->booking.id = 1 + (int)randombytes_uniform(MOST_MISSION_ID);
    host->revision++;
    return customer;
}

Customer *customer_enter(Host *host, const Booking *booking, const char *pod, Error *error) {
    return enter(host, customer_waiting(host, booking->callsign), booking, pod, error);
}

Customer *customer_enter_again(Host *host, const Booking *booking, const char *pod, Error *error) {
    Customer *first = customer_waiting(host, booking->callsign);
    if (*pod && first && first->state == CUSTOMER_BOOKED) // No one can be in two pods at once.
        customer_unbook(host, first);
    return enter(host, NULL, booking, pod, error);
}

void customer_unbook(Host *host, Customer *customer) {
    Customer queued = {.booking = customer->booking,
                       .state = CUSTOMER_QUEUED,
                       .is_recalled = customer->is_recalled};
    queued.booking.is_signed_in = false;
    memmove(host->customers + 1, host->customers,
            (size_t)(customer - host->customers) * sizeof queued);
    host->customers[0] = queued;
    host->revision++;
}

void customer_book(Host *host, Customer *customer, const char *pod) {
    Customer *displaced = customer_on_pod(host, pod, CUSTOMER_BOOKED);
    const Seat *seat = seat_of_pod(host, pod);
    customer->state = CUSTOMER_BOOKED;
    str_copy(customer->pod, sizeof customer->pod, pod);
    if (seat)
        customer->key = seat->credentials.key;
    if (displaced && displaced != customer)
        customer_unbook(host, displaced);
    host->revision++;
}

void customer_remove(Host *host, Customer *customer) {
    const Customer *end = &host->customers[--host->customer_count];
    memmove(customer, customer + 1, (size_t)(end - customer) * sizeof *customer);
    host->revision++;
}

void customers_begin_mission(Host *host) {
    FOR_EACH(Customer, customer, host->customers, host->customer_count)
        if (customer->state == CUSTOMER_BOOKED)
            customer->state = CUSTOMER_FLYING;
}

// If it ends because the host is closing, it counts, but they have not had their turn.
void customers_end_mission(Host *host) {
    Registry *registry = host->desc.registry;
    FOR_EACH(Customer, customer, host->customers, host->customer_count) {
        for (int pilot = 0; pilot < MAX_PILOTS && !customer->has_flown; pilot++) {
            customer->has_flown = host->owners[pilot].booking_id == customer->booking.id;
            if (customer->has_flown && registry)
                registry->count(registry, customer->booking.callsign, host_outcome(host), pilot);
        }
        customer->has_flown &= !host->must_quit;
    }
    host->revision++;
}

// One whose pod never came keeps the booking, unless another has been booked there since.
void customers_return_to_lobby(Host *host) {
    for (int i = 0; i < host->customer_count; i++) {
        Customer *customer = &host->customers[i];
        const char *callsign = customer->booking.callsign;
        if (customer->state != CUSTOMER_FLYING)
            continue;
        const Customer *again = customer_waiting(host, callsign);
        if (customer->has_flown) {
            customer_remove(host, customer);
            i--;
        } else if (customer_on_pod(host, customer->pod, CUSTOMER_BOOKED) ||
                   (again && again->state == CUSTOMER_BOOKED)) {
            host_log(host, "%s has not had a turn, and is back at the head of the queue", callsign);
            customer_unbook(host, customer);
        } else {
            host_log(host, "%s has not had a turn, and is still booked on %s", callsign,
                     customer->pod);
            customer->state = CUSTOMER_BOOKED;
        }
    }
}
