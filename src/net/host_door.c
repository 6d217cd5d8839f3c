// The host's answers to those who have no link: finders, and its side of the handshake.
#include "net/host_state.h"

#include <sodium.h>
#include <string.h>

#define COOKIE_S 10.0

// From one machine, which may run a whole bay.
static const Rate QUESTIONS = {400, 200};
static const Rate HANDSHAKES = {200, 40};
static const Rate GUESSES = {5, 0.5};

// From all together. An OFFER and a JOIN each cost some tenths of a millisecond, between ticks.
static const Rate ALL_HANDSHAKES = {24, 200};
static const Rate LOGGING = {10, 1};

static uint64_t keyed_hash(const Host *host, const void *data, size_t size) {
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, data, size, host->cookie_key);
    return load_u64(hash);
}

static Source *source_of(Host *host, const Address *from) {
    return &host->sources[keyed_hash(host, from->ip, sizeof from->ip) % SOURCE_BUCKETS];
}

// Only one who hears at that address can know it, and the host need remember nothing.
static uint64_t cookie_for(const Host *host, const Address *from, uint64_t nonce, double at_s) {
    uint64_t words[5] = {nonce, (uint64_t)from->port, (uint64_t)(int64_t)floor(at_s / COOKIE_S)};
    memcpy(&words[3], from->ip, sizeof from->ip);
    return keyed_hash(host, words, sizeof words);
}

static bool has_good_cookie(const Host *host, const Address *from, const Greeting *question) {
    return question->cookie == cookie_for(host, from, question->nonce, host->now_s) ||
           question->cookie == cookie_for(host, from, question->nonce, host->now_s - COOKIE_S);
}

static bool may_compute(Host *host, Source *source) {
    return allowance_has(source->handshakes, HANDSHAKES, host->now_s) &&
           allowance_spend(&host->handshakes, ALL_HANDSHAKES, host->now_s) &&
           allowance_spend(&source->handshakes, HANDSHAKES, host->now_s);
}

static Caller *find_caller(Host *host, const Address *from, uint64_t nonce) {
    FOR_EACH(Caller, caller, host->callers, MAX_CALLERS)
        if (caller->nonce == nonce && address_equals(&caller->peer, from))
            return caller;
    return NULL;
}

static void repeat_reply(Host *host, const Caller *caller) {
    host->port->send(host->port, &caller->peer, (Bytes){caller->reply, (size_t)caller->reply_size},
                     host->now_s);
}

static void reply(Host *host, Caller *caller, GreetingKind answered, Datagram datagram) {
    caller->answered = answered;
    caller->reply_size = datagram.size;
    memcpy(caller->reply, datagram.data, (size_t)datagram.size);
    repeat_reply(host, caller);
}

static void log_refusal(Host *host, const Address *from, const char *reason) {
    char address[ADDRESS_TEXT_SIZE];
    if (!allowance_spend(&host->refusals_logged, LOGGING, host->now_s))
        return;
    address_text(from, address);
    host_log(host, "Refused %s: %s", address, reason);
}

static void answer_offer(Host *host, const Address *from, const Greeting *offer) {
    Caller fresh = {.peer = *from, .nonce = offer->nonce, .is_open = true};
    Greeting answer;
    if (!may_compute(host, source_of(host, from)) ||
        !handshake_answer(&fresh.handshake, host->desc.password, &host->desc.identity, offer,
                          &answer))
        return;
    Caller *caller = &host->callers[host->next_caller];
    host->next_caller = (host->next_caller + 1) % MAX_CALLERS;
    *caller = fresh;
    reply(host, caller, GREETING_OFFER, greeting_write(from, answer));
}

static void close_caller(Caller *caller) {
    caller->is_open = false;
    sodium_memzero(&caller->handshake, sizeof caller->handshake);
}

static void refuse_password(Host *host, Caller *caller, const Greeting *join) {
    allowance_spend(&source_of(host, &caller->peer)->guesses, GUESSES, host->now_s);
    reply(host, caller, GREETING_JOIN,
          greeting_write(&caller->peer, greeting_after(join, GREETING_REFUSAL)));
    log_refusal(host, &caller->peer, "wrong password");
    close_caller(caller);
}

static Admission consider(Host *host, Caller *caller, const JoinRequest *request, Error *refusal) {
    if (inventory_compare(host_inventory(host), &request->fingerprint, refusal) != PRINTS_AGREE)
        return REFUSED;
    if (caller->first_join_s == 0)
        caller->first_join_s = host->now_s;
    return host_admit(host, &caller->peer, request, caller->handshake.keys, caller->first_join_s,
                      refusal);
}

// An address that has used up its guesses is not heard, whether the next is right or wrong.
static void answer_join(Host *host, Caller *caller, const Greeting *join) {
    Source *source = source_of(host, &caller->peer);
    if (!allowance_has(source->guesses, GUESSES, host->now_s) || !may_compute(host, source))
        return;
    JoinRequest request;
    JoinProof proof = handshake_take_join(&caller->handshake, join, &request);
    if (proof == JOIN_WRONG_PASSWORD && *host->desc.password)
        refuse_password(host, caller, join);
    if (proof != JOIN_PROVEN)
        return;
    Error refusal;
    Admission admission = consider(host, caller, &request, &refusal);
    if (admission == REFUSED) {
        reply(host, caller, GREETING_JOIN,
              handshake_refuse(&caller->handshake, refusal.text, join, &caller->peer));
        log_refusal(host, &caller->peer, refusal.text);
    }
    if (admission != MUST_WAIT)
        close_caller(caller);
}

static void shake_hands(Host *host, const Address *from, const Greeting *question) {
    if (!has_good_cookie(host, from, question))
        return;
    Caller *caller = find_caller(host, from, question->nonce);
    if (caller && caller->answered == question->kind)
        repeat_reply(host, caller);
    else if (!caller && question->kind == GREETING_OFFER)
        answer_offer(host, from, question);
    else if (caller && caller->is_open && question->kind == GREETING_JOIN)
        answer_join(host, caller, question);
}

void door_answer(Host *host, const Datagram *datagram) {
    const Address *from = &datagram->peer;
    Greeting question;
    if (datagram->size < QUESTION_SIZE || !greeting_read(datagram_bytes(datagram), &question) ||
        !allowance_spend(&source_of(host, from)->questions, QUESTIONS, host->now_s))
        return;
    if (question.kind == GREETING_FIND) {
        Greeting info = greeting_after(&question, GREETING_INFO);
        info.cookie = keyed_hash(host, "identity", strlen("identity"));
        info.lobby = host_lobby(host);
        greeting_send(host->port, from, info, host->now_s);
    } else if (question.kind == GREETING_HELLO && question.protocol != PROTOCOL) {
        greeting_send(host->port, from, greeting_after(&question, GREETING_REFUSAL), host->now_s);
        log_refusal(host, from, "it speaks another protocol");
    } else if (question.kind == GREETING_HELLO) {
        Greeting challenge = greeting_after(&question, GREETING_CHALLENGE);
        challenge.cookie = cookie_for(host, from, question.nonce, host->now_s);
        challenge.fingerprint = host_inventory(host)->print;
        challenge.light = (Daylight)host_lobby(host).plan.setup.light;
        challenge.vehicles = host->vehicles;
        challenge.has_password = *host->desc.password;
        greeting_send(host->port, from, challenge, host->now_s);
    } else if (question.protocol == PROTOCOL) {
        shake_hands(host, from, &question);
    }
}
