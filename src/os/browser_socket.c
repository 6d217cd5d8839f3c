// A page's whole network is the host that served it: every name and address means that host.
#include "os/address.h"

#include "base/str.h"
#include "os/browser.h"

#define THE_HOST 0x7F000001

static Address last_sent_to; // So that is where answers come from.

bool os_look_up(const char *host MAYBE_UNUSED, int port, Addresses *out,
                Error *error MAYBE_UNUSED) {
    *out = (Addresses){.items = {address_ipv4(THE_HOST, port)}, .count = 1};
    return true;
}

void os_ip_text(const Address *address MAYBE_UNUSED, char out[ADDRESS_TEXT_SIZE]) {
    str_copy(out, ADDRESS_TEXT_SIZE, "host");
}

Addresses os_broadcast_addresses(const Address *own MAYBE_UNUSED, int port) {
    return (Addresses){.items = {address_ipv4(THE_HOST, port)}, .count = 1};
}

bool os_udp_open(OsSocket *udp, const Address *own MAYBE_UNUSED, Error *error) {
    *udp = (OsSocket){.is_open = browser_line_open()};
    return udp->is_open || FAIL(error, "This page has no bay. To fly with others, open the link "
                                       "that 'podbay host --web' prints");
}

void os_socket_close(OsSocket *any) {
    if (any->is_open)
        browser_line_close();
    any->is_open = false;
}

int os_socket_port(const OsSocket *any MAYBE_UNUSED) {
    return 0;
}

void os_udp_send(const OsSocket *udp, const Address *to, Bytes bytes) {
    last_sent_to = *to;
    if (udp->is_open)
        browser_line_send(bytes.data, (int)bytes.size);
}

int os_udp_receive(const OsSocket *udp, Address *from, uint8_t *out, int capacity) {
    *from = last_sent_to;
    return udp->is_open ? browser_line_receive(out, capacity) : NONE;
}
