// The operator's commands for customers: the queue, and who flies which pod next.
#include "net/host_state.h"

#include <string.h>

#include "base/str.h"
#include "sim/vehicles.h"

static const char *const OPTION_NAMES[] = {"vehicle", "experience", "mode", "team", "role"};

static bool read_vehicle(Line *value, const Mounts *mounts, Booking *booking) {
    const char *name = "";
    GameId unused;
    return (line_take(value, "any") ||
            (line_word(value, "vehicle", &name) &&
             (!mounts || vehicle_find_game(mounts, name, &unused, value->error)))) &&
           ((str_is_printable(name) && str_copy(booking->vehicle, RESOURCE_MAX_NAME, name)) ||
            LINE_FAIL(value, "'%s' is no vehicle's name", name));
}

static bool read_mode(Line *value, Booking *booking) {
    int game = NONE;
    int mode;
    booking->mode[0] = '\0';
    return line_take(value, "any") ||
           (game_choose_mode(value->words[0], &game, &mode, value->error) &&
            str_copy(booking->mode, MODE_WORD_SIZE, names_at(game_of((GameId)game)->modes, mode)));
}

// Each may be `any`, which leaves it to the customer.
static bool read_option(int option, Line *value, const Mounts *mounts, Booking *booking) {
    enum { VEHICLE, EXPERIENCE, MODE, TEAM, ROLE };
    switch (option) {
    case VEHICLE:
        return read_vehicle(value, mounts, booking);
    case EXPERIENCE:
        booking->experience = NONE;
        return line_take(value, "any") ||
               line_choice(value, "experience", NAMES(EXPERIENCE_NAMES), &booking->experience);
    case MODE:
        return read_mode(value, booking);
    case TEAM:
        booking->team = 0;
        return line_take(value, "any") || line_int(value, "team", 1, MAX_TEAMS, &booking->team);
    default:
        booking->role = ROLE_NONE;
        return line_take(value, "any") ||
               line_choice(value, "role", NAMES(ROLE_NAMES), &booking->role);
    }
}

bool booking_read_options(Line *line, const Mounts *mounts, Booking *booking) {
    const char *words[COUNT_OF(OPTION_NAMES)] = {0};
    Option options[COUNT_OF(OPTION_NAMES)];
    for (int i = 0; i < COUNT_OF(options); i++)
        options[i] = option_word(OPTION_NAMES[i], &words[i]);
    if (!LINE_OPTIONS(line, options))
        return false;
    for (int i = 0; i < COUNT_OF(options); i++) {
        Line value = {.words = {words[i]}, .count = 1, .error = line->error};
        if (words[i] && !read_option(i, &value, mounts, booking))
            return false;
    }
    return true;
}

const char *booking_options_text(const Booking *booking, Arena *arena) {
    Writer text = {.arena = arena};
    if (*booking->vehicle)
        write_text(&text, arena_format(arena, " vehicle %s", text_word(booking->vehicle, arena)));
    if (booking->experience != NONE)
        write_text(&text,
                   arena_format(arena, " experience %s", EXPERIENCE_NAMES[booking->experience]));
    if (*booking->mode)
        write_text(&text, arena_format(arena, " mode %s", booking->mode));
    if (booking->team != 0)
        write_text(&text, arena_format(arena, " team %d", booking->team));
    if (booking->role != ROLE_NONE)
        write_text(&text, arena_format(arena, " role %s", ROLE_NAMES[booking->role]));
    return arena_text(arena, text.data, text.size);
}

// A callsign may have spaces, so it runs up to the first option.
static bool read_callsign(Line *line, char out[CALLSIGN_SIZE]) {
    const char *first;
    char whole[2 * CALLSIGN_SIZE];
    if (!line_word(line, "callsign", &first))
        return false;
    bool is_quoted = line->is_quoted[line->next - 1];
    str_copy(whole, sizeof whole, first);
    if (!is_quoted && strchr(first, '=') > first)
        return LINE_FAIL(line, "the callsign comes before '%s'; if that is one, put it in quotes",
                         first);
    while (!is_quoted && line_more(line) && !strchr(line->words[line->next], '=') &&
           names_find(NAMES(OPTION_NAMES), line->words[line->next]) == NONE)
        str_append(whole, sizeof whole, " %s", line->words[line->next++]);
    return callsign_check_public(whole, line->error) && str_copy(out, CALLSIGN_SIZE, whole);
}

// What was chosen while they waited still holds.
static Customer *read_customer(Line *line, Host *host, const char *pod) {
    Booking booking = {.experience = NONE};
    char callsign[CALLSIGN_SIZE];
    if (!read_callsign(line, callsign))
        return NULL;
    const Customer *waiting = customer_waiting(host, callsign);
    if (waiting && !*pod && waiting->state == CUSTOMER_BOOKED) {
        error_set(line->error, "%s is booked on %s already", callsign, waiting->pod);
        return NULL;
    }
    booking = waiting ? waiting->booking : booking;
    booking.is_signed_in = false;
    memcpy(booking.callsign, callsign, sizeof callsign);
    return booking_read_options(line, host->desc.mounts, &booking)
               ? customer_enter(host, &booking, pod, line->error)
               : NULL;
}

static bool confirm(const OrderSender *sender, const char *callsign, const char *news,
                    const char *pod) {
    return sender->is_quiet || order_answer(sender, "%s %s%s", callsign, news, pod);
}

bool order_queue(Line *line, void *context) {
    const OrderSender *sender = context;
    const Customer *customer = read_customer(line, sender->host, "");
    return customer && confirm(sender, customer->booking.callsign, "is in the queue", "");
}

// The name is given back as the host spells it.
static bool read_pod(Line *line, const Host *host, char out[CALLSIGN_SIZE]) {
    const char *name;
    if (!line_word(line, "pod", &name))
        return false;
    const BayPod *listed = bay_pod_named(host, name);
    if (listed)
        return str_copy(out, CALLSIGN_SIZE, listed->name);
    FOR_EACH_SEAT(host, seat)
        if (!seat->listed && !seat->member.is_watcher &&
            str_same_folded(seat->member.own_callsign, name))
            return str_copy(out, CALLSIGN_SIZE, seat->member.own_callsign);
    FOR_EACH(const Customer, customer, host->customers, host->customer_count)
        if (*customer->pod && str_same_folded(customer->pod, name) &&
            str_same(line->words[0], "unseat"))
            return str_copy(out, CALLSIGN_SIZE, customer->pod);
    return LINE_FAIL(line, "no pod is called '%s'; 'list' shows them", name);
}

bool order_seat(Line *line, void *context) {
    const OrderSender *sender = context;
    Host *host = sender->host;
    char pod[CALLSIGN_SIZE];
    Customer *customer = read_pod(line, host, pod) ? read_customer(line, host, pod) : NULL;
    if (!customer)
        return false;
    const Customer *displaced = customer_on_pod(host, pod, CUSTOMER_BOOKED);
    confirm(sender, customer->booking.callsign, "is booked on ", pod);
    if (displaced && displaced != customer)
        confirm(sender, displaced->booking.callsign, "is back at the head of the queue", "");
    customer_book(host, customer, pod);
    return true;
}

bool order_unseat(Line *line, void *context) {
    const OrderSender *sender = context;
    char pod[CALLSIGN_SIZE];
    if (!read_pod(line, sender->host, pod) || !line_end(line))
        return false;
    Customer *customer = customer_on_pod(sender->host, pod, CUSTOMER_BOOKED);
    if (!customer)
        return LINE_FAIL(line, "no one is booked on %s for the next mission", pod);
    confirm(sender, customer->booking.callsign, "is back at the head of the queue", "");
    customer_unbook(sender->host, customer);
    return true;
}

bool order_unqueue(Line *line, void *context) {
    const OrderSender *sender = context;
    const char *callsign;
    if (!line_word(line, "callsign", &callsign) || !line_end(line))
        return false;
    Customer *customer = customer_waiting(sender->host, callsign);
    if (!customer)
        return LINE_FAIL(line, "'%s' is neither in the queue nor booked", callsign);
    confirm(sender, customer->booking.callsign, "is no longer waiting", "");
    customer_remove(sender->host, customer);
    return true;
}

bool order_forget(Line *line, void *context) {
    const OrderSender *sender = context;
    Registry *registry = sender->host->desc.registry;
    const char *callsign;
    if (!line_word(line, "callsign", &callsign) || !line_end(line))
        return false;
    FOR_EACH(const Customer, customer, sender->host->customers, sender->host->customer_count)
        if (customer->state != CUSTOMER_QUEUED &&
            str_same_folded(customer->booking.callsign, callsign))
            return LINE_FAIL(line, "%s is on %s, which has the record", callsign, customer->pod);
    if (!registry || !registry->forget(registry, callsign))
        return LINE_FAIL(line, "no regular is called '%s'", callsign);
    return confirm(sender, callsign, "is forgotten", "");
}
