// The bay file: a site's pods, and the orders that it starts each day with.
#include "net/host_state.h"

#include "base/str.h"

const BayPod *bay_pod_at(const Host *host, const Address *address) {
    FOR_EACH(const BayPod, pod, host->pods, host->pod_count)
        for (int i = 0; i < pod->addresses.count; i++)
            if (address_same_ip(&pod->addresses.items[i], address))
                return pod;
    return NULL;
}

bool bay_pod_is_here(const Host *host, const BayPod *pod) {
    FOR_EACH_SEAT(host, seat)
        if (bay_pod_at(host, &seat->link.peer) == pod)
            return true;
    return false;
}

typedef struct {
    Desk desk;
    int guests; // Or NONE, if the file does not say.
    bool has_wait_for;
} BayReader;

static bool read_pod(Line *line, Host *host) {
    BayPod pod = {0};
    const char *name;
    const char *address;
    Option options[] = {option_int("team", &pod.team, 1, 2)};
    if (host->pod_count == MAX_SEATS)
        return LINE_FAIL(line, "a bay has at most %d pods", MAX_SEATS);
    if (!line_word(line, "pod's name", &name) || !callsign_check(name, line->error) ||
        !line_word(line, "address", &address) || !LINE_OPTIONS(line, options) ||
        !address_resolve(address, 0, &pod.addresses, line->error))
        return false;
    const BayPod *twin = bay_pod_at(host, &pod.addresses.items[0]);
    for (int i = 0; i < host->pod_count; i++)
        twin = str_same(host->pods[i].name, name) ? &host->pods[i] : twin;
    if (twin)
        return LINE_FAIL(line, "the pod %s already has that name or address", twin->name);
    str_copy(pod.name, sizeof pod.name, name);
    host->pods[host->pod_count++] = pod;
    return true;
}

static bool read_name(Line *line, Host *host) {
    const char *name;
    return line_word(line, "name", &name) && line_end(line) &&
           ((str_is_printable(name) && str_copy(host->name, sizeof host->name, name)) ||
            LINE_FAIL(line, "a bay's name is at most %d bytes of text", BAY_NAME_SIZE - 1));
}

static bool read_line(Line *line, void *context) {
    static const char *const SWITCH[] = {"off", "on"};
    BayReader *reader = context;
    if (line_take(line, "pod"))
        return read_pod(line, reader->desk.host);
    if (line_take(line, "name"))
        return read_name(line, reader->desk.host);
    if (line_take(line, "guests"))
        return line_choice(line, "guests", NAMES(SWITCH), &reader->guests) && line_end(line);
    reader->has_wait_for |= str_same(line->words[0], "wait-for");
    return order_carry_out(line, &reader->desk);
}

bool host_read_bay(Host *host, const char *path, Bytes text, Error *error) {
    BayReader reader = {{host, .is_quiet = true}, .guests = NONE};
    if (!text_parse(path, text, read_line, &reader, error))
        return false;
    host->admits_guests = reader.guests == NONE ? host->pod_count == 0 : reader.guests;
    if (host->pod_count > 0 && !reader.has_wait_for) {
        host_wait_for(host, 1);
        host->waits_for_list = true;
    }
    return true;
}
