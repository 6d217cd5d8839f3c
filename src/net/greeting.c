#include "net/greeting.h"

#include <assert.h>

#define MAGIC 0x59414250u // "PBAY"

static bool is_question(GreetingKind kind) {
    return kind == GREETING_HELLO || kind == GREETING_JOIN || kind == GREETING_FIND;
}

static void wire_fingerprint(Wire *wire, Fingerprint *print) {
    print->simulation = wire_u64(wire, print->simulation);
    for (int i = 0; i < FINGERPRINT_TYPES; i++) {
        print->sums[i] = wire_u64(wire, print->sums[i]);
        print->weighted_sums[i] = wire_u64(wire, print->weighted_sums[i]);
    }
}

static void wire_greeting(Wire *wire, Greeting *it) {
    wire->has_failed |= wire_bits(wire, MAGIC, 32) != MAGIC;
    it->protocol = wire_int(wire, it->protocol, 0, UINT16_MAX);
    int kind = wire_int(wire, (int)it->kind, 0, UINT8_MAX);
    wire->has_failed |= kind >= GREETING_KINDS;
    it->kind = (GreetingKind)(kind % GREETING_KINDS);
    it->nonce = wire_u64(wire, it->nonce);
    if (it->protocol != PROTOCOL)
        return;
    it->cookie = wire_u64(wire, it->cookie);
    if (it->kind == GREETING_CHALLENGE || it->kind == GREETING_JOIN)
        wire_fingerprint(wire, &it->fingerprint);
    if (it->kind == GREETING_CHALLENGE)
        it->wants_password = wire_flag(wire, it->wants_password);
    if (it->kind == GREETING_JOIN) {
        wire_text(wire, it->callsign, sizeof it->callsign);
        it->is_watcher = wire_flag(wire, it->is_watcher);
        it->operator_key = wire_u64(wire, it->operator_key);
    }
    if (it->kind == GREETING_REFUSAL)
        wire_text(wire, it->reason, sizeof it->reason);
    if (it->kind == GREETING_INFO)
        wire_lobby(wire, &it->lobby);
}

void greeting_send(Port *port, const Address *to, Greeting greeting, Secret token, double now_s) {
    uint8_t data[QUESTION_SIZE] = {0};
    Wire wire = wire_writer(data, sizeof data - SEAL_SIZE);
    wire_greeting(&wire, &greeting);
    assert(!wire.has_failed);
    port->send(port, to,
               is_question(greeting.kind) ? secret_seal(token, data, sizeof data - SEAL_SIZE)
                                          : wire_so_far(&wire),
               now_s);
}

bool greeting_read(Bytes datagram, Greeting *out) {
    Wire wire = wire_reader(datagram);
    *out = (Greeting){0};
    wire_greeting(&wire, out);
    return !wire.has_failed && datagram.size <= DATAGRAM_MAX &&
           (!is_question(out->kind) || datagram.size >= QUESTION_SIZE);
}
