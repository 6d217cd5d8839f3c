#include "os/socket_native.h"

#include <string.h>

#include "base/str.h"

enum { BUFFER_SIZE = 1 << 20 }; // A host reads only once a tick, and not while it loads a map.
enum { STREAM_BUFFER_SIZE = 64 << 10 }; // What a stalled reader can have waiting.
enum { MOST_HANDLES = 1 << 16 };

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
    native_start();
    socklen_t size = to_native(address, !address_is_ipv4(address), &native);
    if (getnameinfo(&native.any, size, out, ADDRESS_TEXT_SIZE, NULL, 0, NI_NUMERICHOST) != 0)
        str_copy(out, ADDRESS_TEXT_SIZE, "?");
}

bool os_look_up(const char *host, int port, Addresses *out, Error *error) {
    struct addrinfo *list;
    native_start();
    int status = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &list);
    if (status != 0)
        return FAIL(error, "cannot find '%s': %s", host,
                    status == EAI_AGAIN ? "no name server answers" : "no machine has that name");
    out->count = 0;
    for (const struct addrinfo *it = list; it && out->count < OS_MAX_ADDRESSES; it = it->ai_next) {
        out->items[out->count] = from_native(it->ai_addr);
        out->items[out->count++].port = port;
    }
    freeaddrinfo(list);
    return true;
}

bool address_resolve_service(const char *typed, int usual_port, Address *out, Error *error) {
    char whole[300] = "";
    Addresses found;
    double unused;
    str_append(whole, sizeof whole, str_to_number(typed, &unused) ? "127.0.0.1:%s" : "%s", typed);
    if (!address_resolve(whole, usual_port, &found, error))
        return false;
    *out = found.items[0];
    return true;
}

Addresses os_own_addresses(int port) {
    Addresses found = {0};
    Network networks[OS_MAX_ADDRESSES];
    native_start();
    int count = native_networks(networks);
    for (int wants_loopback = 0; wants_loopback < 2; wants_loopback++)
        for (int i = 0; i < count; i++)
            if ((networks[i].ip >> 24 == 127) == wants_loopback)
                found.items[found.count++] = address_ipv4(networks[i].ip, port);
    return found;
}

Addresses os_broadcast_addresses(const Address *own, int port) {
    Addresses found = {0};
    Network networks[OS_MAX_ADDRESSES];
    Native native;
    to_native(own, false, &native);
    uint32_t ip = ntohl(native.ipv4.sin_addr.s_addr);
    for (int i = 0, count = native_networks(networks); i < count; i++)
        if (address_is_any(own) ||
            (address_is_ipv4(own) && !((ip ^ networks[i].ip) & networks[i].mask)))
            found.items[found.count++] = address_ipv4(networks[i].ip | ~networks[i].mask, port);
    return found;
}

static NativeSocket handle_of(const OsSocket *any) {
    return (NativeSocket)any->handle;
}

static bool set_option(const OsSocket *any, int level, int name, int value) {
    return setsockopt(handle_of(any), level, name, (const void *)&value, sizeof value) == 0;
}

static bool refuse(const Address *own, Error *error) {
    int cause = native_last_error();
    char text[ADDRESS_TEXT_SIZE];
    address_text(own, text);
    if (cause == NATIVE_ERROR(EADDRINUSE))
        return FAIL(error, "port %d is in use; stop what has it, or choose another", own->port);
    if (cause == NATIVE_ERROR(EADDRNOTAVAIL))
        return FAIL(error, "cannot listen on %s: that is not an address of this machine", text);
    native_explain(cause, error);
    return FAIL(error, "cannot listen on %s: %s", text, error->text);
}

static bool adopt(OsSocket *out, NativeSocket handle, bool is_ipv6) {
    *out = (OsSocket){
        .handle = (intptr_t)handle, .is_open = (intptr_t)handle != NONE, .is_ipv6 = is_ipv6};
    return out->is_open;
}

static bool open_bound(OsSocket *out, const Address *own, int type, bool is_shared, Error *error) {
    bool is_ipv6 = !address_is_ipv4(own);
    native_start();
    bool is_dual = adopt(out, socket(is_ipv6 ? AF_INET6 : AF_INET, type, 0), is_ipv6) && is_ipv6 &&
                   set_option(out, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (is_ipv6 && !is_dual && address_is_any(own)) { // No IPv6 here, or only by itself.
        os_socket_close(out);
        adopt(out, socket(AF_INET, type, 0), false);
    }
    if (!out->is_open)
        return refuse(own, error);
    native_prepare(handle_of(out), type, is_shared);
    set_option(out, SOL_SOCKET, SO_BROADCAST, 1);
    set_option(out, SOL_SOCKET, SO_RCVBUF, BUFFER_SIZE);
    Native native;
    if (bind(handle_of(out), &native.any, to_native(own, out->is_ipv6, &native)) == 0)
        return true;
    refuse(own, error);
    os_socket_close(out);
    return false;
}

bool os_udp_open(OsSocket *udp, const Address *own, Error *error) {
    return open_bound(udp, own, SOCK_DGRAM, false, error);
}

bool os_udp_open_shared(OsSocket *udp, const Address *own, Error *error) {
    Addresses place = {.items = {address_is_any(own) ? address_ipv4(0, own->port) : *own},
                       .count = 1};
    if (!address_is_any(own) && NATIVE_BINDS_TO_BROADCAST)
        place = os_broadcast_addresses(own, own->port);
    return place.count > 0 ? open_bound(udp, &place.items[0], SOCK_DGRAM, true, error)
                           : FAIL(error, "only an IPv4 network has broadcasts");
}

void os_socket_close(OsSocket *any) {
    if (any->is_open)
        native_close(handle_of(any));
    any->is_open = false;
}

int os_socket_port(const OsSocket *any) {
    Native native = {0};
    socklen_t size = sizeof native;
    return getsockname(handle_of(any), &native.any, &size) == 0 ? from_native(&native.any).port : 0;
}

void os_udp_send(const OsSocket *udp, const Address *to, Bytes bytes) {
    Native native;
    if (udp->is_ipv6 || address_is_ipv4(to))
        sendto(handle_of(udp), (const void *)bytes.data, (NativeSize)bytes.size, 0, &native.any,
               to_native(to, udp->is_ipv6, &native));
}

int os_udp_receive(const OsSocket *udp, Address *from, uint8_t *out, int capacity) {
    Native native = {0};
    socklen_t native_size = sizeof native;
    if (!udp->is_open)
        return NONE;
    int size = (int)recvfrom(handle_of(udp), (void *)out, (NativeSize)capacity, 0, &native.any,
                             &native_size);
    if (size < 0 && native_last_error() != NATIVE_ERROR(EMSGSIZE))
        return NONE;
    *from = from_native(&native.any);
    return size < 0 ? capacity : size;
}

bool os_tcp_listen(OsSocket *listener, const Address *own, Error *error) {
    return open_bound(listener, own, SOCK_STREAM, false, error) &&
           (listen(handle_of(listener), SOMAXCONN) == 0 || refuse(own, error));
}

bool os_tcp_accept(const OsSocket *listener, OsSocket *out) {
    if (!adopt(out, accept(handle_of(listener), NULL, NULL), listener->is_ipv6))
        return false;
    native_prepare(handle_of(out), SOCK_STREAM, false);
    set_option(out, IPPROTO_TCP, TCP_NODELAY, 1);
    return true;
}

bool os_tcp_borrow(const Address *peer, int own_port, OsSocket *out) {
    for (int handle = 0; handle < MOST_HANDLES; handle += NATIVE_HANDLE_STEP) {
        Native native = {0};
        socklen_t size = sizeof native;
        *out = (OsSocket){.handle = handle, .is_open = true};
        if (getpeername(handle_of(out), &native.any, &size) != 0)
            continue;
        Address found = from_native(&native.any);
        if (address_equals(&found, peer) && os_socket_port(out) == own_port) {
            native_prepare(handle_of(out), SOCK_STREAM, false);
            set_option(out, SOL_SOCKET, SO_SNDBUF, STREAM_BUFFER_SIZE);
            return true;
        }
    }
    return false;
}

static int moved(int size) {
    return size >= 0 ? size : (native_last_error() == NATIVE_ERROR(EWOULDBLOCK) ? 0 : NONE);
}

int os_tcp_read(const OsSocket *stream, uint8_t *out, int capacity) {
    int size = (int)recv(handle_of(stream), (void *)out, (NativeSize)capacity, 0);
    return size == 0 ? NONE : moved(size);
}

int os_tcp_write(const OsSocket *stream, Bytes bytes) {
    return moved((int)send(handle_of(stream), (const void *)bytes.data, (NativeSize)bytes.size,
                           MSG_NOSIGNAL));
}

int os_tcp_send(const OsSocket *stream, Bytes bytes) {
    uint8_t unused[1024];
    os_tcp_read(stream, unused, sizeof unused);
    return os_tcp_write(stream, bytes);
}

void os_tcp_shut(const OsSocket *stream) {
    shutdown(handle_of(stream), SHUT_RDWR);
}
