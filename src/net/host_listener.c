// The host's answers to those who have no connection: those who look for hosts, and its side of the
// handshake.
#include "net/host_state.h"

#include <sodium.h>
#include <string.h>

#define COOKIE_S 10.0

// From one machine, which may run a whole bay.
static const Rate QUESTIONS = {.burst = 400, .per_s = 200};
static const Rate HANDSHAKES = {.burst = 200, .per_s = 40};
static const Rate GUESSES = {.burst = 5, .per_s = 0.5};

// From all together. An OFFER and a JOIN each cost some tenths of a millisecond, between ticks.
static const Rate ALL_HANDSHAKES = {.burst = 24, .per_s = 200};
static const Rate LOGGING = {.burst = 10, .per_s = 1};

static uint64_t keyed_hash(const Host *host, const void *data, size_t size) {
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, data, size, host->cookie_key);
    return load_u64(hash);
}

static AddressLimits *limits_of(Host *host, const Address *from) {
    return &host->address_limits[keyed_hash(host, from->ip, sizeof from->ip) % ADDRESS_BUCKETS];
}

// Only one who hears at that address can know it, and the host need remember nothing.
static uint64_t cookie_for(const Host *host, const Address *from, uint64_t nonce, double at_s) {
    uint64_t words[5] = {nonce, (uint64_t)from->port, (uint64_t)(int64_t)floor(at_s / COOKIE_S)};
    memcpy(&words[3], from->ip, sizeof from->ip);
    return keyed_hash(host, words, sizeof words);
}

static bool has_good_cookie(const Host *host, const Address *from, const Packet *question) {
    return question->cookie == cookie_for(host, from, question->nonce, host->now_s) ||
           question->cookie == cookie_for(host, from, question->nonce, host->now_s - COOKIE_S);
}

static bool may_compute(Host *host, AddressLimits *limits) {
    return rate_limiter_allows(limits->handshakes, HANDSHAKES, host->now_s) &&
           rate_limiter_take(&host->handshakes, ALL_HANDSHAKES, host->now_s) &&
           rate_limiter_take(&limits->handshakes, HANDSHAKES, host->now_s);
}

static PendingHandshake *find_pending(Host *host, const Address *from, uint64_t nonce) {
    FOR_EACH(PendingHandshake, pending, host->pending_handshakes, MAX_PENDING_HANDSHAKES)
        if (pending->nonce == nonce && address_equals(&pending->peer, from))
            return pending;
    return NULL;
}

static void repeat_reply(Host *host, const PendingHandshake *pending) {
    host->transport->send(host->transport, &pending->peer,
                          (Bytes){pending->reply, (size_t)pending->reply_size}, host->now_s);
}

static void reply(Host *host, PendingHandshake *pending, PacketKind answered, Datagram datagram) {
    pending->answered = answered;
    pending->reply_size = datagram.size;
    memcpy(pending->reply, datagram.data, (size_t)datagram.size);
    repeat_reply(host, pending);
}

static void log_refusal(Host *host, const Address *from, const char *reason) {
    char address[ADDRESS_TEXT_SIZE];
    if (!rate_limiter_take(&host->refusals_logged, LOGGING, host->now_s))
        return;
    address_text(from, address);
    host_log(host, "Refused %s: %s", address, reason);
}

static void answer_offer(Host *host, const Address *from, const Packet *offer) {
    PendingHandshake fresh = {.peer = *from, .nonce = offer->nonce, .is_open = true};
    Packet answer;
    if (!may_compute(host, limits_of(host, from)) ||
        !handshake_answer(&fresh.handshake, host->desc.password, &host->desc.identity, offer,
                          &answer))
        return;
    PendingHandshake *pending = &host->pending_handshakes[host->next_pending];
    host->next_pending = (host->next_pending + 1) % MAX_PENDING_HANDSHAKES;
    *pending = fresh;
    reply(host, pending, PACKET_OFFER, packet_write(from, answer));
}

static void close_pending(PendingHandshake *pending) {
    pending->is_open = false;
    sodium_memzero(&pending->handshake, sizeof pending->handshake);
}

bool listener_allows_guess(Host *host, const Address *from) {
    return rate_limiter_allows(limits_of(host, from)->guesses, GUESSES, host->now_s);
}

void listener_count_wrong_guess(Host *host, const Address *from) {
    rate_limiter_take(&limits_of(host, from)->guesses, GUESSES, host->now_s);
}

static void refuse_password(Host *host, PendingHandshake *pending, const Packet *join) {
    listener_count_wrong_guess(host, &pending->peer);
    reply(host, pending, PACKET_JOIN,
          packet_write(&pending->peer, packet_reply_to(join, PACKET_REFUSAL)));
    log_refusal(host, &pending->peer, "wrong password");
    close_pending(pending);
}

static Admission consider(Host *host, PendingHandshake *pending, const JoinRequest *request,
                          Error *refusal) {
    if (own_fingerprint_compare(host_own_fingerprint(host), &request->fingerprint, refusal) !=
        FINGERPRINTS_AGREE)
        return REFUSED;
    if (pending->first_join_s == 0)
        pending->first_join_s = host->now_s;
    return host_admit(host, &pending->peer, request, pending->handshake.keys, pending->first_join_s,
                      refusal);
}

// An address that has used up its guesses is not heard, whether the next is right or wrong.
static void answer_join(Host *host, PendingHandshake *pending, const Packet *join) {
    AddressLimits *limits = limits_of(host, &pending->peer);
    if (!listener_allows_guess(host, &pending->peer) || !may_compute(host, limits))
        return;
    JoinRequest request;
    JoinProof proof = handshake_take_join(&pending->handshake, join, &request);
    if (proof == JOIN_WRONG_PASSWORD && *host->desc.password)
        refuse_password(host, pending, join);
    if (proof != JOIN_PROVEN)
        return;
    Error refusal;
    Admission admission = consider(host, pending, &request, &refusal);
    if (admission == REFUSED) {
        reply(host, pending, PACKET_JOIN,
              handshake_refuse(&pending->handshake, refusal.text, join, &pending->peer));
        log_refusal(host, &pending->peer, refusal.text);
    }
    if (admission != MUST_WAIT)
        close_pending(pending);
}

static void shake_hands(Host *host, const Address *from, const Packet *question) {
    if (!has_good_cookie(host, from, question))
        return;
    PendingHandshake *pending = find_pending(host, from, question->nonce);
    if (pending && pending->answered == question->kind)
        repeat_reply(host, pending);
    else if (!pending && question->kind == PACKET_OFFER)
        answer_offer(host, from, question);
    else if (pending && pending->is_open && question->kind == PACKET_JOIN)
        answer_join(host, pending, question);
}

void listener_answer(Host *host, const Datagram *datagram) {
    const Address *from = &datagram->peer;
    Packet question;
    if (datagram->size < QUESTION_SIZE || !packet_read(datagram_bytes(datagram), &question) ||
        !rate_limiter_take(&limits_of(host, from)->questions, QUESTIONS, host->now_s))
        return;
    if (question.kind == PACKET_FIND) {
        Packet info = packet_reply_to(&question, PACKET_INFO);
        info.cookie = keyed_hash(host, "identity", strlen("identity"));
        info.lobby = host_lobby(host);
        packet_send(host->transport, from, info, host->now_s);
    } else if (question.kind == PACKET_HELLO && question.protocol != PROTOCOL) {
        packet_send(host->transport, from, packet_reply_to(&question, PACKET_REFUSAL), host->now_s);
        log_refusal(host, from, "it speaks another protocol");
    } else if (question.kind == PACKET_HELLO) {
        Packet challenge = packet_reply_to(&question, PACKET_CHALLENGE);
        challenge.cookie = cookie_for(host, from, question.nonce, host->now_s);
        challenge.fingerprint = host_own_fingerprint(host)->fingerprint;
        challenge.light = (Daylight)host_lobby(host).plan.setup.light;
        challenge.vehicles = host->vehicles;
        challenge.has_password = *host->desc.password;
        packet_send(host->transport, from, challenge, host->now_s);
    } else if (question.protocol == PROTOCOL) {
        shake_hands(host, from, &question);
    }
}
