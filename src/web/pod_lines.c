#include "web/pod_lines.h"

#include <stdatomic.h>

#include "base/scalar.h"
#include "os/system.h"
#include "web/datagram_stream.h"

// A pod sends one datagram in a tick, and a few more while it talks or catches up.
enum { DATAGRAMS_PER_TURN = 16 };

// A connection that the host does not answer is no pod's, or no longer, and must not keep a line
// from one.
#define UNANSWERED_S 10.0
#define NAP_S 0.05

// The server's thread has a line while it is free or ended, and the host's while it is open.
typedef enum { LINE_FREE, LINE_OPEN, LINE_ENDED } LineState;

typedef struct {
    _Atomic LineState state;
    OsSocket socket;
    Address peer; // Its port is no other line's, now or before.
    DatagramStream stream;
    bool is_new;
    double answered_s;
} PodLine;

struct PodLines {
    Transport base;
    Transport *others;
    PodLine items[POD_LINES];

    OsMutex *lock; // Among the server's threads, while they choose a line.
    int opened;
    atomic_bool is_hanging_up;

    double turn_s;
    int reading, taken; // The line whose share of this turn it is, and what it has had of that.
};

static void flush(PodLine *line) {
    Bytes unsent = stream_unsent(&line->stream);
    int size = unsent.size > 0 ? os_tcp_write(&line->socket, unsent) : 0;
    if (size == NONE)
        line->stream.has_ended = true;
    else
        stream_sent(&line->stream, size);
}

static void send_datagram(Transport *transport, const Address *to, Bytes bytes, double now_s) {
    PodLines *lines = (PodLines *)transport;
    if (to->port < FIRST_BROWSER_PORT) {
        lines->others->send(lines->others, to, bytes, now_s);
        return;
    }
    PodLine *line = &lines->items[to->port % POD_LINES];
    if (line->state != LINE_OPEN || !address_equals(&line->peer, to))
        return;
    line->answered_s = now_s;
    stream_put(&line->stream, bytes);
    flush(line);
}

static void begin_share(PodLine *line, double now_s) {
    int room;
    uint8_t *place = stream_room(&line->stream, &room);
    int size = room > 0 ? os_tcp_read(&line->socket, place, room) : 0;
    if (line->is_new)
        line->answered_s = now_s;
    line->is_new = false;
    stream_fill(&line->stream, int_max(size, 0));
    flush(line);
    if (size == NONE || line->stream.has_ended || now_s - line->answered_s > UNANSWERED_S)
        line->state = LINE_ENDED;
}

// The lines come first. Their shares are small, so UDP always has most of the host's turn.
static bool receive_datagram(Transport *transport, Datagram *out, double now_s) {
    PodLines *lines = (PodLines *)transport;
    if (now_s != lines->turn_s) {
        lines->turn_s = now_s;
        lines->reading = lines->taken = 0;
    }
    for (; lines->reading < POD_LINES; lines->reading++, lines->taken = 0) {
        PodLine *line = &lines->items[lines->reading];
        if (lines->taken == 0 && line->state == LINE_OPEN)
            begin_share(line, now_s);
        if (line->state == LINE_OPEN && lines->taken++ < DATAGRAMS_PER_TURN &&
            stream_take(&line->stream, out)) {
            out->peer = line->peer;
            return true;
        }
    }
    return lines->others->receive(lines->others, out, now_s);
}

PodLines *pod_lines_open(Transport *others, Arena *arena) {
    PodLines *lines = ARENA_NEW(arena, PodLines, 1);
    lines->base = (Transport){.send = send_datagram, .receive = receive_datagram};
    lines->others = others;
    lines->lock = os_mutex_open(arena);
    return lines;
}

Transport *pod_lines_transport(PodLines *lines) {
    return &lines->base;
}

// NULL if all are taken, or that address has its share.
static PodLine *claim(PodLines *lines, const OsSocket *socket, Address peer) {
    PodLine *spare = NULL;
    int alike = 0;
    FOR_EACH(PodLine, line, lines->items, POD_LINES) {
        if (line->state == LINE_FREE)
            spare = line;
        else
            alike += address_same_ip(&line->peer, &peer);
    }
    if (!spare || alike >= POD_LINES_PER_ADDRESS)
        return NULL;
    lines->opened = (lines->opened + 1) % (1 << 24);
    peer.port = FIRST_BROWSER_PORT + lines->opened * POD_LINES + (int)(spare - lines->items);
    spare->socket = *socket;
    spare->peer = peer;
    spare->stream = (DatagramStream){0};
    spare->is_new = true;
    spare->state = LINE_OPEN;
    return spare;
}

void pod_lines_serve(PodLines *lines, const OsSocket *socket, Address peer) {
    os_mutex_lock(lines->lock);
    PodLine *line = claim(lines, socket, peer);
    os_mutex_unlock(lines->lock);
    if (!line)
        return;
    while (line->state == LINE_OPEN && !lines->is_hanging_up)
        os_sleep(NAP_S);
    line->state = LINE_FREE;
}

void pod_lines_hang_up(PodLines *lines) {
    lines->is_hanging_up = true;
}

void pod_lines_close(PodLines *lines) {
    os_mutex_close(lines->lock);
}
