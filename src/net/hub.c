#include "net/transport.h"

static void send_on_hub(Transport *transport, const Address *to, Bytes bytes,
                        double now_s MAYBE_UNUSED) {
    const HubTransport *from = (HubTransport *)transport;
    for (HubTransport *other = from->hub->first; other; other = other->next) {
        if (!address_equals(&other->address, to))
            continue;
        Datagram datagram = datagram_make(&from->address, bytes);
        delay_add(&other->inbox, &datagram, 0);
        other->bytes_received += (int64_t)bytes.size;
        other->datagrams_received++;
    }
}

static bool receive_on_hub(Transport *transport, Datagram *out, double now_s) {
    return delay_take(&((HubTransport *)transport)->inbox, now_s, out);
}

void hub_attach(Hub *hub, HubTransport *transport, Address address) {
    *transport = (HubTransport){.base = {.send = send_on_hub, .receive = receive_on_hub},
                                .hub = hub,
                                .next = hub->first,
                                .address = address};
    hub->first = transport;
}

void hub_detach(HubTransport *transport) {
    HubTransport **place = &transport->hub->first;
    while (*place && *place != transport)
        place = &(*place)->next;
    if (*place)
        *place = transport->next;
    delay_clear(&transport->inbox);
}
