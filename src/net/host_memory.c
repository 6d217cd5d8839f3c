#include "net/host_memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/str.h"
#include "net/host_state.h"

static PRINTF_LIKE(2) void write_line(Writer *out, const char *format, ...) {
    char line[TEXT_MAX_LINE + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    write_text(out, line);
    write_text(out, "\n");
}

static void write_plan(const Host *host, Writer *out) {
    const Plan *next = &host->next_plan;
    const Plan *plain = plan_has_scenario(next) ? &host->plain_plan : next;
    write_line(out, "game %s", GAME_NAMES[plain->setup.game]);
    write_line(out, "map %s", text_word(plain->map, out->arena));
    write_line(out, "rules %s", plan_rules_name(plain));
    write_line(out, "teams %d", plain->setup.teams);
    write_line(out, "light %s", DAYLIGHT_NAMES[plain->setup.light]);
    write_line(out, "bots %d", plain->bots);
    write_line(out, "time %g", (double)plain->setup.time_s);
    write_line(out, "skill %d", next->skill);
    write_line(out, "difficulty %s", difficulty_name(next->setup.difficulty));
    write_line(out, "mission %s",
               plan_has_scenario(next) ? text_word(next->setup.mission, out->arena) : "none");
    if (plan_has_scenario(next))
        write_line(out, "time %g", (double)next->setup.time_s);
}

// The rotation comes first, since ordering one changes the plan.
static void write_orders(const Host *host, Writer *out) {
    write_text(out, host->rotation_count > 0 ? "rotation" : "rotation off");
    FOR_EACH(const RotationEntry, entry, host->rotation, host->rotation_count) {
        write_text(out, " ");
        write_text(out, text_word(rotation_entry_word(entry, out->arena), out->arena));
    }
    write_text(out, "\n");
    write_plan(host, out);
    write_line(out, "intercom %s", host->is_intercom_off ? "off" : "on");
    if (host->waits_for_list || host->desc.wait_for == NONE)
        write_line(out, "wait-for %s", host->waits_for_list ? "pods" : "start");
    else
        write_line(out, "wait-for %d", host->desc.wait_for);
}

HostRecall host_recall_begin(Host *host, Arena *arena) {
    Writer start = {.arena = arena};
    write_orders(host, &start);
    write_line(&start, "missions %d", host->desc.missions);
    return (HostRecall){.host = host, .start = writer_bytes(&start), .is_same_start = true};
}

// It is enough that each line is still so, as a later version may have more to say of its start.
static bool read_start(Line *line, void *context) {
    HostRecall *recall = context;
    Arena scratch = {0};
    const char *kept = "";
    bool is_so = false;
    while (line_more(line))
        kept = arena_format(&scratch, "%s%s%s", kept, *kept ? " " : "",
                            text_word(line->words[line->next++], &scratch));
    for (size_t offset = 0; offset < recall->start.size;) {
        Bytes now = text_next_line(recall->start, &offset);
        is_so |= now.size == strlen(kept) && memcmp(now.data, kept, now.size) == 0;
    }
    recall->has_orders = true;
    recall->is_same_start &= is_so;
    arena_free(&scratch);
    return true;
}

// Nothing but standing orders: the file must not be able to start or stop anything.
static bool read_order(Line *line, void *context) {
    static const char *const STANDING[] = {"rotation", "game",     "map",     "rules", "teams",
                                           "light",    "bots",     "time",    "skill", "difficulty",
                                           "mission",  "wait-for", "intercom"};
    const HostRecall *recall = context;
    Line order = {.count = line->count - 1, .error = line->error};
    int unused;
    if (!line_choice(line, "order", NAMES(STANDING), &unused))
        return false;
    for (int i = 0; i < order.count; i++)
        order.words[i] = line->words[i + 1];
    line->next = line->count;
    return !recall->is_same_start ||
           order_carry_out(&order, &(OrderSender){.host = recall->host, .is_quiet = true});
}

static bool read_count(Line *line, void *context) {
    const HostRecall *recall = context;
    Host *host = recall->host;
    int count;
    if (!line_int(line, "count", 0, MOST_MISSION_ID, &count))
        return false;
    if (recall->is_same_start)
        host->mission_number =
            host->desc.missions ? int_min(count, host->desc.missions - 1) : count;
    return true;
}

static bool read_turn(Line *line, void *context) {
    const HostRecall *recall = context;
    int turn;
    if (!line_int(line, "turn", 0, MAX_ROTATION, &turn))
        return false;
    if (recall->is_same_start && turn < recall->host->rotation_count)
        recall->host->rotation_turn = turn;
    return true;
}

// One whom the bay file has named already is the same turn. One who is in this file twice has two.
static Customer *read_customer(Line *line, Host *host, const char *pod) {
    Booking booking = {.experience = NONE};
    const char *callsign;
    if (!line_word(line, "callsign", &callsign) || !callsign_check(callsign, line->error) ||
        !booking_read_options(line, NULL, &booking))
        return NULL;
    str_copy(booking.callsign, CALLSIGN_SIZE, callsign);
    const Customer *first = customer_waiting(host, callsign);
    Customer *customer = first && first->is_recalled
                             ? customer_enter_again(host, &booking, pod, line->error)
                             : customer_enter(host, &booking, pod, line->error);
    if (customer)
        customer->is_recalled = true;
    return customer;
}

static bool read_queued(Line *line, void *context) {
    return read_customer(line, ((HostRecall *)context)->host, "");
}

// Only the list's pods keep their names over a restart. From any other, one goes to the queue's
// head.
static bool read_booked(Line *line, void *context) {
    Host *host = ((HostRecall *)context)->host;
    const char *name;
    if (!line_word(line, "pod", &name))
        return false;
    const BayPod *pod = bay_pod_named(host, name);
    Customer *customer = read_customer(line, host, pod ? pod->name : "");
    if (customer && pod)
        customer_book(host, customer, pod->name);
    else if (customer)
        customer_unbook(host, customer);
    return customer;
}

static const Statement LINES[] = {{"started", read_start}, {"order", read_order},
                                  {"count", read_count},   {"turn", read_turn},
                                  {"queue", read_queued},  {"seat", read_booked}};

bool host_recall_line(Line *line, void *context) {
    return line_dispatch(line, LINES, COUNT_OF(LINES), context);
}

static bool is_known(Line *line, void *context MAYBE_UNUSED) {
    return names_find(NAMES_OF(LINES), line->words[0]) != NONE;
}

bool host_memory_has_line(Bytes line) {
    return text_parse_line(line, 0, is_known, NULL, &(Error){""});
}

int host_revision(const Host *host) {
    return host->revision;
}

static void write_each(Writer *out, const char *kind, Bytes lines) {
    for (size_t offset = 0; offset < lines.size;) {
        Bytes line = text_next_line(lines, &offset);
        write_line(out, "%s%.*s", kind, (int)line.size, (const char *)line.data);
    }
}

static void write_customers(const Host *host, CustomerState state, Writer *out) {
    Arena *arena = out->arena;
    FOR_EACH(const Customer, customer, host->customers, host->customer_count)
        if (customer->state == state && !customer->has_flown)
            write_line(out, "%s %s%s",
                       state == CUSTOMER_QUEUED
                           ? "queue"
                           : arena_format(arena, "seat %s", text_quote(customer->pod, arena)),
                       text_quote(customer->booking.callsign, arena),
                       booking_options_text(&customer->booking, arena));
}

// A host that has run all its missions starts afresh. Those who are in a mission come last: if it
// is broken off they have their pods back, and whoever was to follow them heads the queue.
void host_write_memory(const HostRecall *recall, Writer *out) {
    const Host *host = recall->host;
    int finished = host->mission_number - host_is_running(host);
    if (host->desc.missions == 0 || finished < host->desc.missions) {
        Writer orders = {.arena = out->arena};
        write_orders(host, &orders);
        write_each(out, "started ", recall->start);
        write_each(out, "order ", writer_bytes(&orders));
        write_line(out, "turn %d", host->rotation_turn);
        write_line(out, "count %d", finished);
    }
    write_customers(host, CUSTOMER_QUEUED, out);
    write_customers(host, CUSTOMER_BOOKED, out);
    write_customers(host, CUSTOMER_FLYING, out);
}
