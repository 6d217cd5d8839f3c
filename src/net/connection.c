#include "net/connection.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/str.h"
#include "net/wire.h"

enum {
    MARK = 0xD0, // No packet starts so.
    LOOSE_MARK = 0xD1,
    CLEAR_SIZE = 5,
    OFFSET_BITS = 24,
    LENGTH_SIZE = 2,
    WINDOW = CONNECTION_RING - MESSAGE_MAX - LENGTH_SIZE, // The ring also holds a message in part.
    MOST_HEADER = 28,
    MOST_PAYLOAD = DATAGRAM_MAX - MOST_HEADER - SEAL_SIZE,
    DATAGRAMS_PER_FLUSH = 8,
    LOSSY_FLUSHES = 150,
    GOODBYES = 4,
};

typedef struct {
    uint32_t serial;
    bool is_goodbye;
    int64_t arrived, offset;
    ByteRange gaps[CONNECTION_GAPS];
    int gap_count;
    Bytes payload;
} Header;

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// Only the low bits are sent. The rest are those that bring it nearest to `near`.
static int64_t wire_offset(Wire *wire, int64_t offset, int64_t near) {
    const uint32_t span = 1u << OFFSET_BITS;
    uint32_t ahead = (wire_bits(wire, (uint32_t)offset, OFFSET_BITS) - (uint32_t)near) % span;
    return wire->out ? offset : near + ahead - (ahead >= span / 2 ? span : 0);
}

static void wire_header(Wire *wire, Header *header, const Connection *connection) {
    header->is_goodbye = wire_flag(wire, header->is_goodbye);
    header->arrived = wire_offset(wire, header->arrived, connection->acknowledged);
    header->gap_count = wire_int(wire, header->gap_count, 0, CONNECTION_GAPS);
    FOR_EACH(ByteRange, gap, header->gaps, header->gap_count) {
        int64_t base = header->arrived;
        gap->start = base + wire_int(wire, (int)(gap->start - base), 0, CONNECTION_RING - 1);
        gap->end = base + wire_int(wire, (int)(gap->end - base), 1, CONNECTION_RING);
    }
    header->offset = wire_offset(wire, header->offset, connection->arrived);
    header->payload = wire_rest(wire, header->payload);
}

void connection_open(Connection *connection, const Address *peer, CipherKeys keys, bool is_host,
                     double now_s) {
    *connection = (Connection){
        .peer = *peer, .keys = keys, .is_host = is_host, .heard_s = now_s, .serials.seen = 1};
}

void connection_close(Connection *connection) {
    free(connection->backlog);
    connection->backlog = NULL;
    connection->capacity = 0;
    connection->has_ended = true;
}

static void end(Connection *connection, const char *reason) {
    connection->has_ended = true;
    str_copy(connection->reason, sizeof connection->reason, reason);
}

void connection_post(Connection *connection, Bytes message) {
    size_t held = (size_t)(connection->written - connection->acknowledged);
    size_t needed = held + LENGTH_SIZE + message.size;
    if (connection->has_ended)
        return;
    if (needed > connection->capacity) {
        uint8_t *larger =
            needed <= CONNECTION_MAX_BACKLOG ? realloc(connection->backlog, 2 * needed) : NULL;
        if (!larger) {
            end(connection, "the line is too slow");
            return;
        }
        connection->backlog = larger;
        connection->capacity = 2 * needed;
    }
    connection->backlog[held] = (uint8_t)message.size;
    connection->backlog[held + 1] = (uint8_t)(message.size >> 8);
    memcpy(connection->backlog + held + LENGTH_SIZE, message.data, message.size);
    connection->written += (int64_t)(LENGTH_SIZE + message.size);
}

static bool has_byte(const Connection *connection, int64_t offset) {
    return connection->has_byte[offset % CONNECTION_RING / 8] >> offset % 8 & 1;
}

static Header report(const Connection *connection) {
    Header header = {.arrived = connection->arrived, .offset = connection->sent};
    for (int64_t at = connection->arrived;
         at < connection->horizon && header.gap_count < CONNECTION_GAPS; at++) {
        if (has_byte(connection, at))
            continue;
        ByteRange *gap = &header.gaps[header.gap_count++];
        for (gap->start = at; at < connection->horizon && !has_byte(connection, at);)
            gap->end = ++at;
    }
    return header;
}

Bytes connection_seal(Connection *connection, Bytes plain, uint8_t storage[DATAGRAM_MAX]) {
    storage[0] = MARK;
    store_u32(storage + 1, ++connection->serial);
    return (Bytes){storage, CLEAR_SIZE + cipher_seal(&connection->keys.sending, connection->serial,
                                                     plain, storage + CLEAR_SIZE)
                                             .size};
}

static void send_header(Connection *connection, Transport *transport, Header header, double now_s) {
    uint8_t plain[DATAGRAM_MAX - CLEAR_SIZE - SEAL_SIZE];
    uint8_t storage[DATAGRAM_MAX];
    if (connection->serial == UINT32_MAX) { // After years. No number may be used twice.
        end(connection, "the connection is too old");
        return;
    }
    Wire wire = wire_writer(plain, sizeof plain);
    wire_header(&wire, &header, connection);
    transport->send(transport, &connection->peer,
                    connection_seal(connection, wire_so_far(&wire), storage), now_s);
}

// Sends at least one datagram and at most `*budget`, and gives how far it got.
static int64_t send_range(Connection *connection, Transport *transport, Header header,
                          ByteRange range, int *budget, double now_s) {
    do {
        size_t size = (size_t)least(range.end - range.start, MOST_PAYLOAD);
        header.offset = range.start;
        if (size > 0)
            header.payload =
                (Bytes){connection->backlog + (range.start - connection->acknowledged), size};
        send_header(connection, transport, header, now_s);
        range.start += (int64_t)size;
    } while (--*budget > 0 && range.start < range.end);
    return range.start;
}

void connection_flush(Connection *connection, Transport *transport, double now_s) {
    if (connection->has_ended)
        return;
    Header header = report(connection);
    int budget = DATAGRAMS_PER_FLUSH - 1;
    for (int i = 0; i < connection->missed_count && budget > 0; i++) {
        ByteRange gap = {most(connection->missed[i].start, connection->acknowledged),
                         connection->missed[i].end};
        if (gap.start < gap.end)
            send_range(connection, transport, header, gap, &budget, now_s);
    }
    connection->missed_count = 0;
    budget++;

    // Input is small and must not be late, so a pod always repeats it.
    ByteRange fresh = {connection->sent,
                       least(connection->written, connection->acknowledged + WINDOW)};
    int64_t repeat_from = most(connection->repeat_from, connection->acknowledged);
    connection->repeat_from = connection->sent;
    if ((!connection->is_host || connection->lossy_flushes > 0) &&
        fresh.end - repeat_from <= MOST_PAYLOAD)
        fresh.start = repeat_from;
    connection->lossy_flushes -= connection->lossy_flushes > 0;
    connection->sent = send_range(connection, transport, header, fresh, &budget, now_s);
}

void connection_say_goodbye(Connection *connection, Transport *transport, const char *reason,
                            double now_s) {
    char text[REASON_SIZE];
    str_copy(text, sizeof text, reason);
    Header header = {.is_goodbye = true,
                     .arrived = connection->arrived,
                     .offset = connection->sent,
                     .payload = str_bytes(text)};
    for (int i = 0; i < GOODBYES; i++)
        send_header(connection, transport, header, now_s);
}

// Notes the serial number, and gives false if it was seen before or is too old to tell.
static bool is_new(SerialWindow *window, uint32_t serial) {
    if (serial > window->newest) {
        uint32_t step = serial - window->newest;
        window->seen = step < 64 ? window->seen << step : 0;
        window->newest = serial;
    }
    uint32_t age = window->newest - serial;
    if (age >= 64 || window->seen >> age & 1)
        return false;
    window->seen |= UINT64_C(1) << age;
    return true;
}

static bool is_sound(const Connection *connection, const Header *header) {
    for (int i = 0; i < header->gap_count; i++)
        if (header->gaps[i].end > connection->sent)
            return false;
    return header->arrived <= connection->sent &&
           header->offset + (int64_t)header->payload.size <= connection->taken + CONNECTION_RING;
}

static void heed_report(Connection *connection, const Header *header) {
    if (header->arrived > connection->acknowledged) {
        memmove(connection->backlog,
                connection->backlog + (header->arrived - connection->acknowledged),
                (size_t)(connection->written - header->arrived));
        connection->acknowledged = header->arrived;
    }
    if (header->serial != connection->serials.newest)
        return;
    memcpy(connection->missed, header->gaps, sizeof connection->missed);
    connection->missed_count = header->gap_count;
    if (header->gap_count > 0)
        connection->lossy_flushes = LOSSY_FLUSHES;
}

static void store(Connection *connection, const Header *header) {
    int64_t stop = header->offset + (int64_t)header->payload.size;
    for (int64_t at = most(header->offset, connection->arrived); at < stop; at++) {
        connection->ring[at % CONNECTION_RING] = header->payload.data[at - header->offset];
        connection->has_byte[at % CONNECTION_RING / 8] |= (uint8_t)(1 << at % 8);
    }
    connection->horizon = most(connection->horizon, stop);
    for (; connection->arrived < connection->horizon && has_byte(connection, connection->arrived);
         connection->arrived++)
        connection->has_byte[connection->arrived % CONNECTION_RING / 8] &=
            (uint8_t) ~(1 << connection->arrived % 8);
}

static bool may_take(const Connection *connection, Bytes datagram, uint8_t mark) {
    return !connection->has_ended && datagram.size <= DATAGRAM_MAX && datagram.size >= CLEAR_SIZE &&
           datagram.data[0] == mark;
}

static Bytes sealed_part(Bytes datagram) {
    return (Bytes){datagram.data + CLEAR_SIZE, datagram.size - CLEAR_SIZE};
}

bool connection_take_datagram(Connection *connection, Bytes datagram, double now_s) {
    if (!may_take(connection, datagram, MARK))
        return false;
    Header header = {.serial = load_u32(datagram.data + 1)};
    uint8_t storage[DATAGRAM_MAX];
    Bytes plain;
    if (!cipher_open(&connection->keys.receiving, header.serial, sealed_part(datagram), storage,
                     &plain))
        return false;
    Wire wire = wire_reader(plain);
    wire_header(&wire, &header, connection);
    if (wire.has_failed || !(header.is_goodbye || is_sound(connection, &header)) ||
        !is_new(&connection->serials, header.serial))
        return false;
    connection->heard_s = now_s;
    connection->datagrams_taken++;
    if (header.is_goodbye) {
        char reason[REASON_SIZE] = "";
        memcpy(reason, header.payload.data,
               (size_t)least((int64_t)header.payload.size, REASON_SIZE - 1));
        end(connection, str_is_printable(reason) ? reason : "");
        return true;
    }
    heed_report(connection, &header);
    store(connection, &header);
    return true;
}

// No stream's datagram is sealed under such a number, so neither kind can pass for the other.
static uint64_t loose_number(uint32_t serial) {
    return UINT64_C(1) << 32 | serial;
}

void connection_send_loose(Connection *connection, Transport *transport, Bytes plain,
                           double now_s) {
    uint8_t storage[DATAGRAM_MAX] = {LOOSE_MARK};
    if (connection->has_ended || connection->loose_serial == UINT32_MAX)
        return;
    store_u32(storage + 1, ++connection->loose_serial);
    Bytes sealed = cipher_seal(&connection->keys.sending, loose_number(connection->loose_serial),
                               plain, storage + CLEAR_SIZE);
    transport->send(transport, &connection->peer, (Bytes){storage, CLEAR_SIZE + sealed.size},
                    now_s);
}

bool connection_take_loose(Connection *connection, Bytes datagram, uint8_t storage[DATAGRAM_MAX],
                           Bytes *out) {
    if (!may_take(connection, datagram, LOOSE_MARK))
        return false;
    uint32_t serial = load_u32(datagram.data + 1);
    return cipher_open(&connection->keys.receiving, loose_number(serial), sealed_part(datagram),
                       storage, out) &&
           is_new(&connection->loose_serials, serial);
}

bool connection_next_message(Connection *connection, uint8_t storage[MESSAGE_MAX], Bytes *out) {
    if (connection->has_ended || connection->arrived - connection->taken < LENGTH_SIZE)
        return false;
    int size = connection->ring[connection->taken % CONNECTION_RING] |
               connection->ring[(connection->taken + 1) % CONNECTION_RING] << 8;
    if (size > MESSAGE_MAX)
        end(connection, "a message was too large");
    if (connection->has_ended || connection->arrived - connection->taken < LENGTH_SIZE + size)
        return false;
    connection->taken += LENGTH_SIZE;
    for (int i = 0; i < size; i++)
        storage[i] = connection->ring[connection->taken++ % CONNECTION_RING];
    *out = (Bytes){storage, (size_t)size};
    return true;
}
