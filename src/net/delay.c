#include "net/transport.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DELAYED = 8192 };

struct Delayed {
    struct Delayed *next;
    double due_s;
    Datagram datagram;
};

Datagram datagram_make(const Address *peer, Bytes bytes) {
    Datagram datagram = {.peer = *peer,
                         .size = bytes.size > DATAGRAM_MAX ? DATAGRAM_MAX + 1 : (int)bytes.size,
                         .data = {0}};
    memcpy(datagram.data, bytes.data, (size_t)datagram.size);
    return datagram;
}

void delay_add(DelayLine *line, const Datagram *datagram, double due_s) {
    struct Delayed *item = line->count < MOST_DELAYED ? malloc(sizeof *item) : NULL;
    if (!item)
        return;
    struct Delayed **place =
        line->first && line->last->due_s <= due_s ? &line->last->next : &line->first;
    while (*place && (*place)->due_s <= due_s)
        place = &(*place)->next;
    *item = (struct Delayed){.next = *place, .due_s = due_s, .datagram = *datagram};
    *place = item;
    if (!item->next)
        line->last = item;
    line->count++;
}

bool delay_take(DelayLine *line, double now_s, Datagram *out) {
    struct Delayed *item = line->first;
    if (!item || item->due_s > now_s)
        return false;
    *out = item->datagram;
    line->first = item->next;
    line->count--;
    free(item);
    return true;
}

void delay_clear(DelayLine *line) {
    Datagram unused;
    while (delay_take(line, INFINITY, &unused))
        continue;
}
