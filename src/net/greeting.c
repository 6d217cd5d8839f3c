#include "net/greeting.h"

#include <assert.h>

#define MAGIC 0x59414250u // "PBAY"

static bool is_question(GreetingKind kind) {
    return kind == GREETING_HELLO || kind == GREETING_OFFER || kind == GREETING_JOIN ||
           kind == GREETING_FIND;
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
    if (it->kind == GREETING_CHALLENGE) {
        wire_fingerprint(wire, &it->fingerprint);
        it->light = (Daylight)wire_int(wire, (int)it->light, 0, DAYLIGHTS - 1);
        wire_bytes(wire, it->vehicles.closed, sizeof it->vehicles.closed);
        it->has_password = wire_flag(wire, it->has_password);
    }
    if (it->kind == GREETING_OFFER || it->kind == GREETING_ANSWER)
        wire_bytes(wire, it->share.bytes, sizeof it->share.bytes);
    if (it->kind == GREETING_ANSWER) {
        wire_bytes(wire, it->host_key.bytes, sizeof it->host_key.bytes);
        wire_bytes(wire, it->signature.bytes, sizeof it->signature.bytes);
    }
    if (it->kind == GREETING_JOIN || it->kind == GREETING_REFUSAL)
        it->sealed = wire_rest(wire, it->sealed);
    if (it->kind == GREETING_INFO)
        wire_lobby(wire, &it->lobby);
}

Datagram greeting_write(const Address *to, Greeting greeting) {
    Datagram datagram = {.peer = *to};
    bool is_padded = is_question(greeting.kind);
    Wire wire = wire_writer(datagram.data, is_padded ? DATAGRAM_MAX : QUESTION_SIZE - 1);
    wire_greeting(&wire, &greeting);
    assert(!wire.has_failed);
    datagram.size = int_max((int)wire_so_far(&wire).size, is_padded ? QUESTION_SIZE : 0);
    return datagram;
}

void greeting_send(Port *port, const Address *to, Greeting greeting, double now_s) {
    Datagram datagram = greeting_write(to, greeting);
    port->send(port, to, datagram_bytes(&datagram), now_s);
}

bool greeting_read(Bytes datagram, Greeting *out) {
    Wire wire = wire_reader(datagram);
    *out = (Greeting){0};
    wire_greeting(&wire, out);
    return !wire.has_failed && datagram.size <= DATAGRAM_MAX &&
           (!is_question(out->kind) || datagram.size >= QUESTION_SIZE);
}
