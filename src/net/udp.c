#include "net/transport.h"

static void send_udp(Transport *transport, const Address *to, Bytes bytes,
                     double now_s MAYBE_UNUSED) {
    os_udp_send(&((UdpTransport *)transport)->socket, to, bytes);
}

static bool receive_udp(Transport *transport, Datagram *out, double now_s MAYBE_UNUSED) {
    const UdpTransport *udp = (UdpTransport *)transport;
    out->size = os_udp_receive(&udp->socket, &out->peer, out->data, sizeof out->data);
    if (out->size == NONE)
        out->size = os_udp_receive(&udp->broadcasts, &out->peer, out->data, sizeof out->data);
    return out->size != NONE;
}

bool udp_open(UdpTransport *udp, const Address *own, Error *error) {
    *udp = (UdpTransport){.base = {.send = send_udp, .receive = receive_udp}};
    return os_udp_open(&udp->socket, own, error);
}

bool udp_listen_for_broadcasts(UdpTransport *udp, const Address *own, Error *error) {
    Address place = *own;
    place.port = FIND_PORT;
    return os_udp_open_shared(&udp->broadcasts, &place, error);
}

void udp_close(UdpTransport *udp) {
    os_socket_close(&udp->socket);
    os_socket_close(&udp->broadcasts);
}
