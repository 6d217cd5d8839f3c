#include "net/packet.h"

#include <assert.h>

#define MAGIC 0x59414250u // "PBAY"

static bool is_question(PacketKind kind) {
    return kind == PACKET_HELLO || kind == PACKET_OFFER || kind == PACKET_JOIN ||
           kind == PACKET_FIND;
}

static void wire_packet(Wire *wire, Packet *it) {
    wire->has_failed |= wire_bits(wire, MAGIC, 32) != MAGIC;
    it->protocol = wire_int(wire, it->protocol, 0, UINT16_MAX);
    int kind = wire_int(wire, (int)it->kind, 0, UINT8_MAX);
    wire->has_failed |= kind >= PACKET_KINDS;
    it->kind = (PacketKind)(kind % PACKET_KINDS);
    it->nonce = wire_u64(wire, it->nonce);
    if (it->protocol != PROTOCOL)
        return;
    it->cookie = wire_u64(wire, it->cookie);
    if (it->kind == PACKET_CHALLENGE) {
        wire_fingerprint(wire, &it->fingerprint);
        it->light = (Daylight)wire_int(wire, (int)it->light, 0, DAYLIGHTS - 1);
        wire_bytes(wire, it->vehicles.absent, sizeof it->vehicles.absent);
        it->has_password = wire_flag(wire, it->has_password);
    }
    if (it->kind == PACKET_OFFER || it->kind == PACKET_ANSWER)
        wire_bytes(wire, it->share.bytes, sizeof it->share.bytes);
    if (it->kind == PACKET_ANSWER) {
        wire_bytes(wire, it->host_key.bytes, sizeof it->host_key.bytes);
        wire_bytes(wire, it->signature.bytes, sizeof it->signature.bytes);
    }
    if (it->kind == PACKET_JOIN || it->kind == PACKET_REFUSAL)
        it->sealed = wire_rest(wire, it->sealed);
    if (it->kind == PACKET_INFO)
        wire_lobby(wire, &it->lobby);
}

Datagram packet_write(const Address *to, Packet packet) {
    Datagram datagram = {.peer = *to};
    bool is_padded = is_question(packet.kind);
    Wire wire = wire_writer(datagram.data, is_padded ? DATAGRAM_MAX : QUESTION_SIZE - 1);
    wire_packet(&wire, &packet);
    assert(!wire.has_failed);
    datagram.size = int_max((int)wire_so_far(&wire).size, is_padded ? QUESTION_SIZE : 0);
    return datagram;
}

void packet_send(Transport *transport, const Address *to, Packet packet, double now_s) {
    Datagram datagram = packet_write(to, packet);
    transport->send(transport, to, datagram_bytes(&datagram), now_s);
}

bool packet_read(Bytes datagram, Packet *out) {
    Wire wire = wire_reader(datagram);
    *out = (Packet){0};
    wire_packet(&wire, out);
    return !wire.has_failed && datagram.size <= DATAGRAM_MAX &&
           (!is_question(out->kind) || datagram.size >= QUESTION_SIZE);
}
