#include "net/talk.h"

static void wire_sound(Wire *wire, uint8_t sound[TALK_SOUND_SIZE]) {
    for (int i = 0; i < TALK_SOUND_SIZE; i++)
        sound[i] = (uint8_t)wire_bits(wire, sound[i], 8);
}

static void wire_talk(Wire *wire, Talk *talk) {
    talk->seat = wire_int(wire, talk->seat, 0, MAX_SEATS - 1);
    talk->channel = (Channel)wire_int(wire, (int)talk->channel, 0, CHANNEL_COUNT - 1);
    talk->frame.number = (uint16_t)wire_bits(wire, talk->frame.number, 16);
    wire_sound(wire, talk->frame.sound);
    wire_sound(wire, talk->frame.sound_before);
}

void talk_send(Connection *connection, Transport *transport, Talk talk, double now_s) {
    uint8_t plain[sizeof talk];
    Wire wire = wire_writer(plain, sizeof plain);
    wire_talk(&wire, &talk);
    connection_send_loose(connection, transport, wire_so_far(&wire), now_s);
}

bool talk_take(Connection *connection, Bytes datagram, Talk *out) {
    uint8_t storage[DATAGRAM_MAX];
    Bytes plain;
    if (!connection_take_loose(connection, datagram, storage, &plain))
        return false;
    Wire wire = wire_reader(plain);
    *out = (Talk){0};
    wire_talk(&wire, out);
    return !wire.has_failed && wire_so_far(&wire).size == plain.size;
}

bool mute_list_has(const MuteList *list, const char *callsign) {
    return list->count > 0 && callsign_is_among(callsign, list->shapes, list->count);
}

void mute_list_set(MuteList *list, const char *callsign, bool is_muted) {
    CallsignShape shape = callsign_shape(callsign);
    for (int i = list->count - 1; i >= 0; i--)
        if (list->shapes[i] == shape)
            list->shapes[i] = list->shapes[--list->count];
    if (is_muted)
        list->shapes[list->count < MAX_SEATS ? list->count++ : 0] = shape;
}
