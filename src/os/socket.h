// os/socket.h: IP addresses, and UDP and TCP sockets that never block.
#pragma once

#include "base/error.h"

// An IPv4 address is held as ::ffff:a.b.c.d. A zeroed one is every address of this machine.
typedef struct {
    uint8_t ip[16];
    uint32_t scope; // The interface of a link-local IPv6 address.
    int port;
} Address;

enum { ADDRESS_TEXT_SIZE = 64, OS_MAX_ADDRESSES = 16 };

// A port from here up is no UDP port: it numbers a browser's connection to a host.
enum { FIRST_BROWSER_PORT = 1 << 16 };

typedef struct {
    Address items[OS_MAX_ADDRESSES];
    int count;
} Addresses;

Address address_ipv4(uint32_t ip, int port);
bool address_is_ipv4(const Address *address);
bool address_is_any(const Address *address);
bool address_is_loopback(const Address *address);
bool address_same_ip(const Address *a, const Address *b);
bool address_equals(const Address *a, const Address *b);

// The first of a name's addresses that is IPv4, which more programs speak; or else the first.
Address addresses_prefer_ipv4(const Addresses *addresses);

// As address_resolve reads it: 10.0.0.5:19950 or [::1]:19950. A port of 0 is left out.
void address_text(const Address *address, char out[ADDRESS_TEXT_SIZE]);

// Takes a name or an address, with or without ":PORT"; an IPv6 address needs brackets for that.
// IPv4's numbers are decimal, even with zeros before them. Looking up a name may take seconds.
bool address_resolve(const char *typed, int usual_port, Addresses *out, Error *error);

// The same for [ADDRESS:]PORT, as a service's option takes it. A port alone is on loopback.
bool address_resolve_service(const char *typed, int usual_port, Address *out, Error *error);

// The IPv4 broadcast address of the network that `own` is on; or of all, if that is any address.
Addresses os_broadcast_addresses(const Address *own, int port);

// This machine's IPv4 addresses, on the networks that are up. Loopback comes last.
Addresses os_own_addresses(int port);

// A zeroed one is closed, and closing twice is safe.
typedef struct {
    intptr_t handle;
    bool is_open, is_ipv6;
} OsSocket;

// With any address it speaks both IPv4 and IPv6. A port of 0 takes a free one.
bool os_udp_open(OsSocket *udp, const Address *own, Error *error);

// Hears the broadcasts to a port on the network of `own`. Other programs may do so too.
bool os_udp_open_shared(OsSocket *udp, const Address *own, Error *error);

void os_socket_close(OsSocket *any);
int os_socket_port(const OsSocket *any);

// What cannot be sent is lost, as it might be on the way.
void os_udp_send(const OsSocket *udp, const Address *to, Bytes bytes);

// Gives the size, or NONE if nothing waits. A larger datagram is cut to `capacity`.
int os_udp_receive(const OsSocket *udp, Address *from, uint8_t *out, int capacity);

bool os_tcp_listen(OsSocket *listener, const Address *own, Error *error);

// False if no one waits.
bool os_tcp_accept(const OsSocket *listener, OsSocket *out);

// Gives how much it took, or NONE if the other end has gone. What that end sends is thrown away.
int os_tcp_send(const OsSocket *stream, Bytes bytes);

// Finds the connection between a peer and a port here, which a library has accepted and keeps to
// itself. It is still the library's to close.
bool os_tcp_borrow(const Address *peer, int own_port, OsSocket *out);

// These give how much they moved, which may be 0; or NONE if the other end has gone.
int os_tcp_read(const OsSocket *stream, uint8_t *out, int capacity);
int os_tcp_write(const OsSocket *stream, Bytes bytes);

// Nothing more passes, either way.
void os_tcp_shut(const OsSocket *stream);
