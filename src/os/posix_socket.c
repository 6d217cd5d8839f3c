#include "os/socket_native.h"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

const bool NATIVE_BINDS_TO_BROADCAST = true;

void native_start(void) {
}

// A listener must be able to open again at once, which on a stream is all that sharing allows.
void native_prepare(NativeSocket handle, int type, bool is_shared) {
    int reuses = is_shared || type == SOCK_STREAM;
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
    setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &reuses, sizeof reuses);
}

void native_close(NativeSocket handle) {
    close(handle);
}

int native_last_error(void) {
    return errno;
}

void native_explain(int cause, Error *out) {
    error_set(out, "%s", strerror(cause));
}

static uint32_t ipv4_of(const struct sockaddr *any) {
    struct sockaddr_in address;
    memcpy(&address, any, sizeof address);
    return ntohl(address.sin_addr.s_addr);
}

int native_networks(Network out[OS_MAX_ADDRESSES]) {
    struct ifaddrs *list;
    int count = 0;
    if (getifaddrs(&list) != 0)
        return 0;
    for (const struct ifaddrs *it = list; it && count < OS_MAX_ADDRESSES; it = it->ifa_next)
        if (it->ifa_addr && it->ifa_netmask && it->ifa_addr->sa_family == AF_INET &&
            it->ifa_flags & IFF_UP)
            out[count++] = (Network){.ip = ipv4_of(it->ifa_addr), .mask = ipv4_of(it->ifa_netmask)};
    freeifaddrs(list);
    return count;
}
