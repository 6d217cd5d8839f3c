#include "net/port.h"

static void send_on_hub(Port *port, const Address *to, Bytes bytes, double now_s MAYBE_UNUSED) {
    const HubPort *from = (HubPort *)port;
    for (HubPort *other = from->hub->first; other; other = other->next) {
        if (!address_equals(&other->address, to))
            continue;
        Datagram datagram = datagram_make(&from->address, bytes);
        delay_add(&other->inbox, &datagram, 0);
        other->bytes_received += (int64_t)bytes.size;
        other->datagrams_received++;
    }
}

static bool receive_on_hub(Port *port, Datagram *out, double now_s) {
    return delay_take(&((HubPort *)port)->inbox, now_s, out);
}

void hub_attach(Hub *hub, HubPort *port, Address address) {
    *port = (HubPort){{send_on_hub, receive_on_hub}, hub, hub->first, .address = address};
    hub->first = port;
}

void hub_detach(HubPort *port) {
    HubPort **place = &port->hub->first;
    while (*place && *place != port)
        place = &(*place)->next;
    if (*place)
        *place = port->next;
    delay_clear(&port->inbox);
}
