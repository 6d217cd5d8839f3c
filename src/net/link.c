#include "net/link.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/str.h"
#include "net/wire.h"

enum {
    MARK = 0xD0, // No greeting starts so.
    CLEAR_SIZE = 5,
    OFFSET_BITS = 24,
    LENGTH_SIZE = 2,
    WINDOW = LINK_RING - MESSAGE_MAX - LENGTH_SIZE, // The ring also holds a message in part.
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
    Stretch gaps[LINK_GAPS];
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

static void wire_header(Wire *wire, Header *header, const Link *link) {
    header->is_goodbye = wire_flag(wire, header->is_goodbye);
    header->arrived = wire_offset(wire, header->arrived, link->acknowledged);
    header->gap_count = wire_int(wire, header->gap_count, 0, LINK_GAPS);
    FOR_EACH(Stretch, gap, header->gaps, header->gap_count) {
        int64_t base = header->arrived;
        gap->start = base + wire_int(wire, (int)(gap->start - base), 0, LINK_RING - 1);
        gap->end = base + wire_int(wire, (int)(gap->end - base), 1, LINK_RING);
    }
    header->offset = wire_offset(wire, header->offset, link->arrived);
    header->payload = wire_rest(wire, header->payload);
}

void link_open(Link *link, const Address *peer, CipherKeys keys, bool is_host, double now_s) {
    *link = (Link){
        .peer = *peer, .keys = keys, .is_host = is_host, .heard_s = now_s, .seen_serials = 1};
}

void link_close(Link *link) {
    free(link->backlog);
    link->backlog = NULL;
    link->capacity = 0;
    link->has_ended = true;
}

static void end(Link *link, const char *reason) {
    link->has_ended = true;
    str_copy(link->reason, sizeof link->reason, reason);
}

void link_post(Link *link, Bytes message) {
    size_t held = (size_t)(link->written - link->acknowledged);
    size_t needed = held + LENGTH_SIZE + message.size;
    if (link->has_ended)
        return;
    if (needed > link->capacity) {
        uint8_t *larger = needed <= LINK_MAX_BACKLOG ? realloc(link->backlog, 2 * needed) : NULL;
        if (!larger) {
            end(link, "the line is too slow");
            return;
        }
        link->backlog = larger;
        link->capacity = 2 * needed;
    }
    link->backlog[held] = (uint8_t)message.size;
    link->backlog[held + 1] = (uint8_t)(message.size >> 8);
    memcpy(link->backlog + held + LENGTH_SIZE, message.data, message.size);
    link->written += (int64_t)(LENGTH_SIZE + message.size);
}

static bool has_byte(const Link *link, int64_t offset) {
    return link->has_byte[offset % LINK_RING / 8] >> offset % 8 & 1;
}

static Header report(const Link *link) {
    Header header = {.arrived = link->arrived, .offset = link->sent};
    for (int64_t at = link->arrived; at < link->horizon && header.gap_count < LINK_GAPS; at++) {
        if (has_byte(link, at))
            continue;
        Stretch *gap = &header.gaps[header.gap_count++];
        for (gap->start = at; at < link->horizon && !has_byte(link, at);)
            gap->end = ++at;
    }
    return header;
}

Bytes link_seal(Link *link, Bytes plain, uint8_t storage[DATAGRAM_MAX]) {
    storage[0] = MARK;
    store_u32(storage + 1, ++link->serial);
    return (Bytes){
        storage,
        CLEAR_SIZE +
            cipher_seal(&link->keys.sending, link->serial, plain, storage + CLEAR_SIZE).size};
}

static void send_header(Link *link, Port *port, Header header, double now_s) {
    uint8_t plain[DATAGRAM_MAX - CLEAR_SIZE - SEAL_SIZE];
    uint8_t storage[DATAGRAM_MAX];
    if (link->serial == UINT32_MAX) { // After years. No number may be used twice.
        end(link, "the connection is too old");
        return;
    }
    Wire wire = wire_writer(plain, sizeof plain);
    wire_header(&wire, &header, link);
    port->send(port, &link->peer, link_seal(link, wire_so_far(&wire), storage), now_s);
}

// Sends at least one datagram and at most `*budget`, and gives how far it got.
static int64_t send_stretch(Link *link, Port *port, Header header, Stretch stretch, int *budget,
                            double now_s) {
    do {
        size_t size = (size_t)least(stretch.end - stretch.start, MOST_PAYLOAD);
        header.offset = stretch.start;
        if (size > 0)
            header.payload = (Bytes){link->backlog + (stretch.start - link->acknowledged), size};
        send_header(link, port, header, now_s);
        stretch.start += (int64_t)size;
    } while (--*budget > 0 && stretch.start < stretch.end);
    return stretch.start;
}

void link_flush(Link *link, Port *port, double now_s) {
    if (link->has_ended)
        return;
    Header header = report(link);
    int budget = DATAGRAMS_PER_FLUSH - 1;
    for (int i = 0; i < link->missed_count && budget > 0; i++) {
        Stretch gap = {most(link->missed[i].start, link->acknowledged), link->missed[i].end};
        if (gap.start < gap.end)
            send_stretch(link, port, header, gap, &budget, now_s);
    }
    link->missed_count = 0;
    budget++;

    // Input is small and must not be late, so a pod always repeats it.
    Stretch fresh = {link->sent, least(link->written, link->acknowledged + WINDOW)};
    int64_t repeat_from = most(link->repeat_from, link->acknowledged);
    link->repeat_from = link->sent;
    if ((!link->is_host || link->lossy_flushes > 0) && fresh.end - repeat_from <= MOST_PAYLOAD)
        fresh.start = repeat_from;
    link->lossy_flushes -= link->lossy_flushes > 0;
    link->sent = send_stretch(link, port, header, fresh, &budget, now_s);
}

void link_say_goodbye(Link *link, Port *port, const char *reason, double now_s) {
    char text[REASON_SIZE];
    str_copy(text, sizeof text, reason);
    Header header = {.is_goodbye = true,
                     .arrived = link->arrived,
                     .offset = link->sent,
                     .payload = str_bytes(text)};
    for (int i = 0; i < GOODBYES; i++)
        send_header(link, port, header, now_s);
}

// Notes the serial number, and gives false if it was seen before or is too old to tell.
static bool is_new(Link *link, uint32_t serial) {
    if (serial > link->newest_serial) {
        uint32_t step = serial - link->newest_serial;
        link->seen_serials = step < 64 ? link->seen_serials << step : 0;
        link->newest_serial = serial;
    }
    uint32_t age = link->newest_serial - serial;
    if (age >= 64 || link->seen_serials >> age & 1)
        return false;
    link->seen_serials |= UINT64_C(1) << age;
    return true;
}

static bool is_sound(const Link *link, const Header *header) {
    for (int i = 0; i < header->gap_count; i++)
        if (header->gaps[i].end > link->sent)
            return false;
    return header->arrived <= link->sent &&
           header->offset + (int64_t)header->payload.size <= link->taken + LINK_RING;
}

static void heed_report(Link *link, const Header *header) {
    if (header->arrived > link->acknowledged) {
        memmove(link->backlog, link->backlog + (header->arrived - link->acknowledged),
                (size_t)(link->written - header->arrived));
        link->acknowledged = header->arrived;
    }
    if (header->serial != link->newest_serial)
        return;
    memcpy(link->missed, header->gaps, sizeof link->missed);
    link->missed_count = header->gap_count;
    if (header->gap_count > 0)
        link->lossy_flushes = LOSSY_FLUSHES;
}

static void store(Link *link, const Header *header) {
    int64_t stop = header->offset + (int64_t)header->payload.size;
    for (int64_t at = most(header->offset, link->arrived); at < stop; at++) {
        link->ring[at % LINK_RING] = header->payload.data[at - header->offset];
        link->has_byte[at % LINK_RING / 8] |= (uint8_t)(1 << at % 8);
    }
    link->horizon = most(link->horizon, stop);
    for (; link->arrived < link->horizon && has_byte(link, link->arrived); link->arrived++)
        link->has_byte[link->arrived % LINK_RING / 8] &= (uint8_t) ~(1 << link->arrived % 8);
}

bool link_accept(Link *link, Bytes datagram, double now_s) {
    if (link->has_ended || datagram.size > DATAGRAM_MAX || datagram.size < CLEAR_SIZE ||
        datagram.data[0] != MARK)
        return false;
    Header header = {.serial = load_u32(datagram.data + 1)};
    uint8_t storage[DATAGRAM_MAX];
    Bytes plain;
    if (!cipher_open(&link->keys.receiving, header.serial,
                     (Bytes){datagram.data + CLEAR_SIZE, datagram.size - CLEAR_SIZE}, storage,
                     &plain))
        return false;
    Wire wire = wire_reader(plain);
    wire_header(&wire, &header, link);
    if (wire.has_failed || !(header.is_goodbye || is_sound(link, &header)) ||
        !is_new(link, header.serial))
        return false;
    link->heard_s = now_s;
    if (header.is_goodbye) {
        char reason[REASON_SIZE] = "";
        memcpy(reason, header.payload.data,
               (size_t)least((int64_t)header.payload.size, REASON_SIZE - 1));
        end(link, str_is_printable(reason) ? reason : "");
        return true;
    }
    heed_report(link, &header);
    store(link, &header);
    return true;
}

bool link_take(Link *link, uint8_t storage[MESSAGE_MAX], Bytes *out) {
    if (link->has_ended || link->arrived - link->taken < LENGTH_SIZE)
        return false;
    int size = link->ring[link->taken % LINK_RING] | link->ring[(link->taken + 1) % LINK_RING] << 8;
    if (size > MESSAGE_MAX)
        end(link, "a message was too large");
    if (link->has_ended || link->arrived - link->taken < LENGTH_SIZE + size)
        return false;
    link->taken += LENGTH_SIZE;
    for (int i = 0; i < size; i++)
        storage[i] = link->ring[link->taken++ % LINK_RING];
    *out = (Bytes){storage, (size_t)size};
    return true;
}
