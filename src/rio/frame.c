#include "frame.h"

enum { TOP_BIT = 0x80, LOW_BITS = 0x7F, AXIS_SPAN = 1 << 14 };

int rio_payload_size(uint8_t command) {
    static const int8_t SIZES[] = {0, 0, 0, 1, 2, 2, 2, 10, 1, 1, 2, 2, RIO_NOTHING, 11};
    return command >= RIO_CHECK && command <= RIO_STATES ? SIZES[command - RIO_CHECK] : RIO_NOTHING;
}

static bool is_acknowledged(uint8_t command) {
    return command != RIO_ANALOG_REPLY && command != RIO_STATES;
}

static uint8_t checksum(const RioPacket *packet) {
    int sum = packet->command;
    for (int i = 0; i < rio_payload_size(packet->command); i++)
        sum += packet->payload[i];
    return (uint8_t)(sum & LOW_BITS);
}

int rio_encode(const RioPacket *packet, uint8_t out[RIO_MAX_PACKET]) {
    int size = 0;
    out[size++] = packet->command;
    for (int i = 0; i < rio_payload_size(packet->command); i++)
        out[size++] = packet->payload[i];
    out[size++] = checksum(packet);
    return size;
}

void rio_put_axis(RioPacket *packet, int axis, int counts) {
    packet->payload[2 * axis] = (uint8_t)((unsigned)counts & LOW_BITS);
    packet->payload[2 * axis + 1] = (uint8_t)((unsigned)counts >> 7 & LOW_BITS);
}

int rio_get_axis(const RioPacket *packet, int axis) {
    int counts = packet->payload[2 * axis] | packet->payload[2 * axis + 1] << 7;
    return counts < AXIS_SPAN / 2 ? counts : counts - AXIS_SPAN;
}

void rio_put_state(RioPacket *packet, int button, bool is_down) {
    uint8_t *byte = &packet->payload[button / 7];
    *byte = (uint8_t)((*byte & ~(1 << button % 7)) | is_down << button % 7);
}

bool rio_get_state(const RioPacket *packet, int button) {
    return packet->payload[button / 7] >> button % 7 & 1;
}

void rio_signal(RioEnd *end, uint8_t signal) {
    if (end->signal_count < (int)sizeof end->signals)
        end->signals[end->signal_count++] = signal;
}

// An answer names no packet, so it counts only once `awaited` has gone out whole.
static RioNews receive_signal(RioEnd *end, uint8_t signal) {
    if (signal == RIO_RESTART) {
        end->heard_size = 0;
        return RIO_GOT_RESTART;
    }
    if (signal == RIO_IDLE)
        return RIO_GOT_NOTHING;
    bool is_answer = end->is_timing;
    end->is_timing = false;
    if (is_answer && signal == RIO_ACK) {
        end->tries = 0;
        return RIO_GOT_ACK;
    }
    end->must_repeat |= is_answer;
    return RIO_GOT_TROUBLE;
}

RioNews rio_receive(RioEnd *end, uint8_t byte) {
    if (byte >= RIO_ACK)
        return receive_signal(end, byte);
    if (byte & TOP_BIT) {
        end->cut_short =
            end->heard_size ? rio_payload_size(end->heard.command) + 2 - end->heard_size : 0;
        end->heard.command = byte;
        end->heard_size = rio_payload_size(byte) != RIO_NOTHING;
        return !end->cut_short && end->heard_size ? RIO_GOT_NOTHING : RIO_GOT_TROUBLE;
    }
    if (end->heard_size == 0)
        return RIO_GOT_TROUBLE;
    if (end->heard_size <= rio_payload_size(end->heard.command)) {
        end->heard.payload[end->heard_size++ - 1] = byte;
        return RIO_GOT_NOTHING;
    }
    // One that just fills the gap in the packet before is most likely that packet's damaged end.
    bool is_sound = byte == checksum(&end->heard) && end->cut_short != end->heard_size + 1;
    end->heard_size = 0;
    if (is_acknowledged(end->heard.command))
        rio_signal(end, is_sound ? RIO_ACK : RIO_NAK);
    return is_sound ? RIO_GOT_PACKET : RIO_GOT_TROUBLE;
}

static void begin_sending(RioEnd *end, const RioPacket *packet) {
    end->going_size = rio_encode(packet, end->going);
    end->going_at = 0;
}

bool rio_retry(RioEnd *end, uint32_t now_ms) {
    if (end->is_timing && now_ms - end->sent_ms >= RIO_SILENCE_MS) {
        end->is_timing = false;
        end->must_repeat = true;
    }
    if (!end->must_repeat || end->going_at < end->going_size)
        return false;
    end->must_repeat = false;
    end->tries = end->tries < RIO_TRIES ? end->tries + 1 : 0;
    if (end->tries > 0)
        begin_sending(end, &end->awaited);
    return end->tries == 0;
}

bool rio_can_post(const RioEnd *end, uint8_t command) {
    return end->going_at == end->going_size && (end->tries == 0 || !is_acknowledged(command));
}

void rio_post(RioEnd *end, const RioPacket *packet) {
    begin_sending(end, packet);
    if (is_acknowledged(packet->command)) {
        end->awaited = *packet;
        end->tries = 1;
    }
}

int rio_transmit(RioEnd *end, uint32_t now_ms) {
    if (end->signal_count > 0 && !(end->is_hurried && end->going_at < end->going_size)) {
        uint8_t signal = end->signals[0];
        end->signal_count--;
        for (int i = 0; i < end->signal_count; i++)
            end->signals[i] = end->signals[i + 1];
        return signal;
    }
    if (end->going_at == end->going_size)
        return RIO_NOTHING;
    if (end->going_at + 1 == end->going_size && is_acknowledged(end->going[0])) {
        end->is_timing = true;
        end->sent_ms = now_ms;
    }
    return end->going[end->going_at++];
}
