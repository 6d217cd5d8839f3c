// The bay file: a site's pods, and the orders that it starts each day with.
#include "net/host_state.h"

#include "base/str.h"

static bool is_at(const BayPod *pod, const Address *address) {
    for (int i = 0; i < pod->addresses.count; i++)
        if (address_same_ip(&pod->addresses.items[i], address))
            return true;
    return false;
}

// A pod that is listed with both must have both. A key counts for more than an address alone.
const BayPod *bay_find_pod(const Host *host, const PublicKey *key, const Address *address) {
    const BayPod *by_address = NULL;
    FOR_EACH(const BayPod, pod, host->pods, host->pod_count) {
        if (pod->addresses.count > 0 && !is_at(pod, address))
            continue;
        if (!pod->has_key)
            by_address = by_address ? by_address : pod;
        else if (public_key_equals(&pod->key, key))
            return pod;
    }
    return by_address;
}

const BayPod *bay_pod_named(const Host *host, const char *name) {
    FOR_EACH(const BayPod, pod, host->pods, host->pod_count)
        if (str_same_folded(pod->name, name))
            return pod;
    return NULL;
}

typedef struct {
    OrderSender sender;
    int guests; // Or NONE, if the file does not say.
    bool has_wait_for;
} BayReader;

// Whether one pod could be either.
static bool are_twins(const BayPod *old, const BayPod *pod) {
    if (old->has_key != pod->has_key || (old->has_key && !public_key_equals(&old->key, &pod->key)))
        return false;
    return old->addresses.count == 0 || pod->addresses.count == 0 ||
           is_at(old, &pod->addresses.items[0]);
}

// "key" alone, or before "team", is the name of a machine.
static bool is_key_next(const Line *line) {
    const char *const *words = &line->words[line->next];
    int left = line->count - line->next;
    return (left > 0 && str_after(words[0], "key=")) ||
           (left > 1 && str_same(words[0], "key") && !str_after(words[1], "team"));
}

// pod NAME [ADDRESS] [key KEY] [team N]
static bool read_pod(Line *line, Host *host) {
    BayPod pod = {0};
    const char *name;
    const char *address = NULL;
    const char *key = NULL;
    Option options[] = {option_word("key", &key), option_int("team", &pod.team, 1, MAX_TEAMS)};
    if (host->pod_count == MAX_SEATS)
        return LINE_FAIL(line, "a bay has at most %d pods", MAX_SEATS);
    if (!line_word(line, "pod's name", &name) || !callsign_check(name, line->error) ||
        (!is_key_next(line) && !line_word(line, "address or key", &address)) ||
        !LINE_OPTIONS(line, options) ||
        (address && !address_resolve(address, 0, &pod.addresses, line->error)) ||
        (key && !key_from_text(key, pod.key.bytes, line->error)))
        return false;
    pod.has_key = key;
    FOR_EACH(const BayPod, old, host->pods, host->pod_count)
        if (str_same(old->name, name) || are_twins(old, &pod))
            return LINE_FAIL(line, "the pod %s already has that name, address or key", old->name);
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

// The option beats the file.
static bool read_operator_password(Line *line, Host *host) {
    const char *word;
    char password[OPERATOR_PASSWORD_SIZE];
    if (!line_word(line, "password", &word) || !line_end(line))
        return false;
    if (!str_is_printable(word) || !str_copy(password, sizeof password, word))
        return LINE_FAIL(line, "a password is at most %d bytes of text",
                         OPERATOR_PASSWORD_SIZE - 1);
    if (!host->desc.operator_password || !*host->desc.operator_password)
        str_copy(host->operator_password, sizeof host->operator_password, password);
    return true;
}

// It is no order, so that no one can set it from the chat or the console.
static bool read_after_command(Line *line, Host *host) {
    int count = line->count - line->next;
    const char **words = ARENA_NEW(&host->bay_arena, const char *, count);
    for (int i = 0; i < count; i++)
        words[i] = arena_string(&host->bay_arena, line->words[line->next++]);
    host->after_command = NAMES_IN(words, count);
    return count > 0 || LINE_FAIL(line, "say which program is to run after each mission");
}

Names host_after_command(const Host *host) {
    return host->after_command;
}

static bool read_line(Line *line, void *context) {
    static const char *const GUESTS[] = {
        [GUESTS_NONE] = "off", [GUESTS_ANY] = "on", [GUESTS_WATCHERS] = "watchers"};
    BayReader *reader = context;
    if (line_take(line, "pod"))
        return read_pod(line, reader->sender.host);
    if (line_take(line, "name"))
        return read_name(line, reader->sender.host);
    if (line_take(line, "operator-password"))
        return read_operator_password(line, reader->sender.host);
    if (line_take(line, "after"))
        return read_after_command(line, reader->sender.host);
    if (line_take(line, "guests"))
        return line_choice(line, "guests", NAMES(GUESTS), &reader->guests) && line_end(line);
    reader->has_wait_for |= str_same(line->words[0], "wait-for");
    return order_carry_out(line, &reader->sender);
}

bool host_read_bay(Host *host, const char *path, Bytes text, Error *error) {
    BayReader reader = {.sender = {.host = host, .is_quiet = true}, .guests = NONE};
    if (!text_parse(path, text, read_line, &reader, error))
        return false;
    Guests usual = host->pod_count == 0 ? GUESTS_ANY : GUESTS_NONE;
    host->guests = reader.guests == NONE ? usual : (Guests)reader.guests;
    if (host->pod_count > 0 && !reader.has_wait_for) {
        host_wait_for(host, 1);
        host->waits_for_list = true;
    }
    return true;
}
