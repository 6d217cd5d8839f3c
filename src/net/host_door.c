// The host's answers to those who have no link: finders, and pods that ask to join.
#include "net/host_state.h"

#include <string.h>

#include "base/str.h"

#define COOKIE_S 10.0
#define PROOF_OF_LIFE_S 0.2
#define SURELY_GONE_S 1.5

static const Rate QUESTIONS = {400, 200}; // From one machine, which may run a whole bay.
static const Rate GUESSES = {5, 0.5};
static const Rate LOGGING = {10, 1};

static int bucket_of(const Host *host, const Address *from) {
    return (int)(secret_hash(host->desc.secret, (Bytes){from->ip, sizeof from->ip}) %
                 SOURCE_BUCKETS);
}

// Only one who hears at that address can know it, and the host need remember nothing.
static uint64_t cookie_for(const Host *host, const Address *from, uint64_t nonce, double at_s) {
    uint64_t words[5] = {nonce, (uint64_t)from->port, (uint64_t)(int64_t)floor(at_s / COOKIE_S)};
    memcpy(&words[3], from->ip, sizeof from->ip);
    return secret_hash(host->desc.secret, (Bytes){(const uint8_t *)words, sizeof words});
}

static bool is_cookie_good(const Host *host, const Address *from, const Greeting *join) {
    for (int i = 0; i < USED_COOKIES; i++)
        if (host->used_cookies[i] == join->cookie)
            return false;
    return join->cookie == cookie_for(host, from, join->nonce, host->now_s) ||
           join->cookie == cookie_for(host, from, join->nonce, host->now_s - COOKIE_S);
}

static void reply(Host *host, const Address *to, Greeting answer) {
    answer.protocol = PROTOCOL;
    greeting_send(host->port, to, answer, (Secret){0}, host->now_s);
}

static void refuse(Host *host, const Address *from, const Greeting *question, const char *reason) {
    char address[ADDRESS_TEXT_SIZE];
    Greeting answer = {.kind = GREETING_REFUSAL, .nonce = question->nonce};
    str_copy(answer.reason, sizeof answer.reason, reason);
    reply(host, from, answer);
    address_text(from, address);
    if (allowance_spend(&host->refusals_logged, LOGGING, host->now_s))
        host_log(host, "Refused %s: %s", address, reason);
}

static bool check_guest(const Host *host, const Address *from, const Member *member, Error *error) {
    FOR_EACH(const Ban, ban, host->bans, MAX_BANS)
        if (host->now_s < ban->until_s && address_same_ip(&ban->address, from) &&
            str_same(ban->callsign, member->callsign))
            return FAIL(error, "the operator removed you; try again in a minute");
    return host->admits_guests || member->is_operator || bay_pod_at(host, from) ||
           FAIL(error, "this bay admits only the pods on its list");
}

static bool check_room(const Host *host, const Member *member, Error *error) {
    Lobby lobby = host_lobby(host);
    if (member->is_watcher)
        return lobby.watchers < MAX_WATCHERS ||
               FAIL(error, "the host is full: it has its %d watchers", MAX_WATCHERS);
    return lobby.pilots < lobby.most_pilots ||
           FAIL(error, "the host is full: it has its %d pilot%s", lobby.most_pilots,
                lobby.most_pilots == 1 ? "" : "s");
}

typedef enum { NAME_FREE, NAME_TAKEN, NAME_UNSETTLED } NameState;

// A pod that was killed and restarted finds its old self still seated, and must wait until it is
// clear whether that one is alive. If it is after all, it comes again by itself.
static NameState contest(Host *host, Seat *old, const Address *from) {
    double silent_s = host->now_s - old->link.heard_s;
    if (host->now_s - old->contested_s > 2 * SILENCE_S)
        old->contested_s = host->now_s;
    if (old->member.is_operator || host->now_s - old->contested_s > SILENCE_S ||
        (old->link.heard_s > old->contested_s + PROOF_OF_LIFE_S && silent_s < PROOF_OF_LIFE_S))
        return NAME_TAKEN;
    if (!address_same_ip(&old->link.peer, from) ||
        silent_s < (old->state == SEAT_LOADING ? SILENCE_S / 2 : SURELY_GONE_S))
        return NAME_UNSETTLED;
    seat_drop(host, old, NULL);
    return NAME_FREE;
}

// A callsign that the pod did not itself choose is its own only if it was last used from there.
static NameState try_name(Host *host, const Address *from, const Member *member, bool is_chosen) {
    Seat *old = seat_named(host, member->callsign);
    int pilot;
    Error unused;
    if (old && (member->is_watcher || !(is_chosen || address_same_ip(&old->link.peer, from))))
        return NAME_TAKEN;
    if (old)
        return contest(host, old, from);
    if (host->phase != PHASE_MISSION ||
        !pilots_find(&host->mission->world.sim, member->callsign, &pilot, &unused))
        return NAME_FREE;
    bool is_own = is_chosen || address_same_ip(&host->last_peers[pilot], from);
    return is_own && !member->is_watcher && !mission_is_bot(host->mission, pilot) ? NAME_FREE
                                                                                  : NAME_TAKEN;
}

bool door_settle_callsign(Host *host, const Address *from, Member *member, bool is_chosen) {
    char stem[CALLSIGN_SIZE - 3];
    bool is_settled = true;
    str_copy(stem, sizeof stem, member->callsign);
    for (int number = 2;; number++) {
        NameState state = try_name(host, from, member, is_chosen && number == 2);
        if (state == NAME_FREE)
            return is_settled;
        is_settled &= state == NAME_TAKEN;
        str_copy(member->callsign, CALLSIGN_SIZE, stem);
        str_append(member->callsign, CALLSIGN_SIZE, "%d", number);
    }
}

static void admit(Host *host, const Address *from, const Greeting *join, Secret token) {
    const BayPod *pod = bay_pod_at(host, from);
    Member member = {.team = pod ? pod->team : 0,
                     .is_watcher = join->is_watcher,
                     .is_operator =
                         join->operator_key && join->operator_key == host->desc.operator_key};
    const char *unnamed = pod ? pod->name : (join->is_watcher ? "Watcher" : "Pilot");
    str_copy(member.callsign, CALLSIGN_SIZE, *join->callsign ? join->callsign : unnamed);
    Error error;
    bool ok = callsign_check(member.callsign, &error) && check_guest(host, from, &member, &error);
    if (ok) {
        FOR_EACH_SEAT(host, seat)
            if (address_equals(&seat->link.peer, from)) // It lost us, and has come again.
                seat_drop(host, seat, NULL);
        if (!door_settle_callsign(host, from, &member, *join->callsign))
            return;
    }
    if (!ok || !check_guest(host, from, &member, &error) || !check_room(host, &member, &error))
        refuse(host, from, join, error.text);
    else if (seat_open(host, from, token, &member))
        host->used_cookies[host->admissions++ % USED_COOKIES] = join->cookie;
}

static void answer_join(Host *host, const Datagram *datagram, const Greeting *join) {
    const Address *from = &datagram->peer;
    Allowance *guesses = &host->guesses[bucket_of(host, from)];
    Secret token = secret_token(host->desc.password, join->nonce, join->cookie);
    Error error;
    if (!is_cookie_good(host, from, join) || !allowance_has(*guesses, GUESSES, host->now_s))
        return;
    if (!secret_is_sealed(token, datagram_bytes(datagram))) {
        allowance_spend(guesses, GUESSES, host->now_s);
        refuse(host, from, join, "wrong password");
    } else if (!fingerprint_equals(&join->fingerprint, &host->fingerprint)) {
        allowance_spend(guesses, GUESSES, host->now_s); // Explaining takes time.
        fingerprint_explain(&join->fingerprint, &host->fingerprint, host->desc.mounts, &error);
        refuse(host, from, join, error.text);
    } else {
        admit(host, from, join, token);
    }
}

void door_answer(Host *host, const Datagram *datagram) {
    const Address *from = &datagram->peer;
    Greeting question;
    if (datagram->size < QUESTION_SIZE || !greeting_read(datagram_bytes(datagram), &question) ||
        !allowance_spend(&host->questions[bucket_of(host, from)], QUESTIONS, host->now_s))
        return;
    Greeting answer = {.nonce = question.nonce};
    if (question.kind == GREETING_FIND) {
        answer.kind = GREETING_INFO;
        answer.cookie = secret_hash(host->desc.secret, str_bytes("identity"));
        answer.lobby = host_lobby(host);
        reply(host, from, answer);
    } else if (question.kind == GREETING_HELLO && question.protocol != PROTOCOL) {
        refuse(host, from, &question, "it speaks another protocol");
    } else if (question.kind == GREETING_HELLO) {
        answer.kind = GREETING_CHALLENGE;
        answer.cookie = cookie_for(host, from, question.nonce, host->now_s);
        answer.fingerprint = host->fingerprint;
        answer.wants_password = *host->desc.password;
        reply(host, from, answer);
    } else if (question.kind == GREETING_JOIN && question.protocol == PROTOCOL) {
        answer_join(host, datagram, &question);
    }
}
