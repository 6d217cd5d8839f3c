#include "os/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/str.h"

enum { BUFFER_SIZE = 1 << 20 }; // A host reads only once a tick, and not while it loads a map.

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} Native;

static Address from_native(const struct sockaddr *any) {
    Native native = {0};
    memcpy(&native, any, any->sa_family == AF_INET ? sizeof native.ipv4 : sizeof native.ipv6);
    if (any->sa_family == AF_INET)
        return address_ipv4(ntohl(native.ipv4.sin_addr.s_addr), ntohs(native.ipv4.sin_port));
    Address address = {.scope = native.ipv6.sin6_scope_id, .port = ntohs(native.ipv6.sin6_port)};
    memcpy(address.ip, &native.ipv6.sin6_addr, sizeof address.ip);
    return address;
}

static socklen_t to_native(const Address *address, bool is_ipv6, Native *out) {
    uint16_t port = htons((uint16_t)address->port);
    if (!is_ipv6) {
        out->ipv4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = port};
        memcpy(&out->ipv4.sin_addr, address->ip + 12, sizeof out->ipv4.sin_addr);
        return sizeof out->ipv4;
    }
    out->ipv6 = (struct sockaddr_in6){
        .sin6_family = AF_INET6, .sin6_port = port, .sin6_scope_id = address->scope};
    memcpy(&out->ipv6.sin6_addr, address->ip, sizeof address->ip);
    return sizeof out->ipv6;
}

void os_ip_text(const Address *address, char out[ADDRESS_TEXT_SIZE]) {
    Native native;
    socklen_t size = to_native(address, !address_is_ipv4(address), &native);
    if (getnameinfo(&native.any, size, out, ADDRESS_TEXT_SIZE, NULL, 0, NI_NUMERICHOST) != 0)
        str_copy(out, ADDRESS_TEXT_SIZE, "?");
}

bool os_look_up(const char *host, int port, Addresses *out, Error *error) {
    struct addrinfo *list;
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &list);
    if (status != 0)
        return FAIL(error, "cannot find '%s': %s", host, gai_strerror(status));
    out->count = 0;
    for (const struct addrinfo *it = list; it && out->count < OS_MAX_ADDRESSES; it = it->ai_next) {
        out->items[out->count] = from_native(it->ai_addr);
        out->items[out->count++].port = port;
    }
    freeaddrinfo(list);
    return true;
}

Addresses os_broadcast_addresses(const Address *own, int port) {
    Addresses found = {0};
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0)
        return found;
    for (const struct ifaddrs *it = list; it && found.count < OS_MAX_ADDRESSES; it = it->ifa_next) {
        if (!it->ifa_addr || !it->ifa_netmask || it->ifa_addr->sa_family != AF_INET ||
            !(it->ifa_flags & IFF_UP))
            continue;
        Address broadcast = from_native(it->ifa_addr);
        Address mask = from_native(it->ifa_netmask);
        Address wanted = *own;
        for (int i = 12; i < 16; i++) {
            broadcast.ip[i] |= (uint8_t)~mask.ip[i];
            wanted.ip[i] |= (uint8_t)~mask.ip[i];
        }
        broadcast.port = port;
        if (address_is_any(own) || address_same_ip(&wanted, &broadcast))
            found.items[found.count++] = broadcast;
    }
    freeifaddrs(list);
    return found;
}

static void set_option(int handle, int level, int name, int value) {
    setsockopt(handle, level, name, &value, sizeof value);
}

static bool refuse(const Address *own, int cause, Error *error) {
    char text[ADDRESS_TEXT_SIZE];
    address_text(own, text);
    if (cause == EADDRINUSE)
        return FAIL(error, "port %d is in use; stop what has it, or choose another", own->port);
    if (cause == EADDRNOTAVAIL)
        return FAIL(error, "cannot listen on %s: that is not an address of this machine", text);
    return FAIL(error, "cannot listen on %s: %s", text, strerror(cause));
}

static bool open_bound(OsSocket *out, const Address *own, int type, bool is_shared, Error *error) {
    type |= SOCK_NONBLOCK | SOCK_CLOEXEC;
    bool is_ipv6 = !address_is_ipv4(own);
    int handle = socket(is_ipv6 ? AF_INET6 : AF_INET, type, 0);
    if (handle < 0 && address_is_any(own)) { // This machine has no IPv6.
        is_ipv6 = false;
        handle = socket(AF_INET, type, 0);
    }
    if (handle < 0)
        return refuse(own, errno, error);
    *out = (OsSocket){handle, true, is_ipv6};
    if (is_ipv6)
        set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    set_option(handle, SOL_SOCKET, SO_REUSEADDR, is_shared);
    set_option(handle, SOL_SOCKET, SO_BROADCAST, 1);
    set_option(handle, SOL_SOCKET, SO_RCVBUF, BUFFER_SIZE);
    Native native;
    if (bind(handle, &native.any, to_native(own, is_ipv6, &native)) == 0)
        return true;
    refuse(own, errno, error);
    os_socket_close(out);
    return false;
}

bool os_udp_open(OsSocket *udp, const Address *own, Error *error) {
    return open_bound(udp, own, SOCK_DGRAM, false, error);
}

bool os_udp_open_shared(OsSocket *udp, const Address *own, Error *error) {
    Addresses place = {{address_ipv4(0, own->port)}, 1};
    if (!address_is_any(own))
        place = os_broadcast_addresses(own, own->port);
    return place.count > 0 ? open_bound(udp, &place.items[0], SOCK_DGRAM, true, error)
                           : FAIL(error, "only an IPv4 network has broadcasts");
}

void os_socket_close(OsSocket *any) {
    if (any->is_open)
        close((int)any->handle);
    any->is_open = false;
}

int os_socket_port(const OsSocket *any) {
    Native native = {0};
    socklen_t size = sizeof native;
    return getsockname((int)any->handle, &native.any, &size) == 0 ? from_native(&native.any).port
                                                                  : 0;
}

void os_udp_send(const OsSocket *udp, const Address *to, Bytes bytes) {
    Native native;
    if (udp->is_ipv6 || address_is_ipv4(to))
        sendto((int)udp->handle, bytes.data, bytes.size, 0, &native.any,
               to_native(to, udp->is_ipv6, &native));
}

int os_udp_receive(const OsSocket *udp, Address *from, uint8_t *out, int capacity) {
    Native native = {0};
    socklen_t native_size = sizeof native;
    ssize_t size = udp->is_open ? recvfrom((int)udp->handle, out, (size_t)capacity, 0, &native.any,
                                           &native_size)
                                : NONE;
    if (size < 0)
        return NONE;
    *from = from_native(&native.any);
    return (int)size;
}

bool os_tcp_listen(OsSocket *listener, const Address *own, Error *error) {
    return open_bound(listener, own, SOCK_STREAM, true, error) &&
           (listen((int)listener->handle, SOMAXCONN) == 0 || refuse(own, errno, error));
}

bool os_tcp_accept(const OsSocket *listener, OsSocket *out) {
    int handle = accept4((int)listener->handle, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    *out = (OsSocket){handle, handle >= 0, listener->is_ipv6};
    if (handle >= 0)
        set_option(handle, IPPROTO_TCP, TCP_NODELAY, 1);
    return handle >= 0;
}

int os_tcp_send(const OsSocket *stream, Bytes bytes) {
    uint8_t unused[1024];
    recv((int)stream->handle, unused, sizeof unused, 0);
    ssize_t size = send((int)stream->handle, bytes.data, bytes.size, MSG_NOSIGNAL);
    return size >= 0 ? (int)size : (errno == EAGAIN ? 0 : NONE);
}
