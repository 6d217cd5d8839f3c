#include "net/port.h"

static void send_udp(Port *port, const Address *to, Bytes bytes, double now_s MAYBE_UNUSED) {
    os_udp_send(&((UdpPort *)port)->socket, to, bytes);
}

static bool receive_udp(Port *port, Datagram *out, double now_s MAYBE_UNUSED) {
    const UdpPort *udp = (UdpPort *)port;
    out->size = os_udp_receive(&udp->socket, &out->peer, out->data, sizeof out->data);
    if (out->size == NONE)
        out->size = os_udp_receive(&udp->broadcasts, &out->peer, out->data, sizeof out->data);
    return out->size != NONE;
}

bool udp_open(UdpPort *udp, const Address *own, Error *error) {
    *udp = (UdpPort){.port = {send_udp, receive_udp}};
    return os_udp_open(&udp->socket, own, error);
}

bool udp_hear_broadcasts(UdpPort *udp, const Address *own, Error *error) {
    Address place = *own;
    place.port = FIND_PORT;
    return os_udp_open_shared(&udp->broadcasts, &place, error);
}

void udp_close(UdpPort *udp) {
    os_socket_close(&udp->socket);
    os_socket_close(&udp->broadcasts);
}
