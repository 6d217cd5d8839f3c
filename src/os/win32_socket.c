#include "os/socket_native.h"

#include <mswsock.h>

#include "os/win32.h"

const bool NATIVE_BINDS_TO_BROADCAST = false;

// It only counts its callers, and is never undone.
void native_start(void) {
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
}

// Windows would also fail a host's next read whenever one pod had gone.
void native_prepare(NativeSocket handle, int type, bool is_shared) {
    u_long on = 1;
    BOOL off = FALSE;
    DWORD unused;
    ioctlsocket(handle, (long)FIONBIO, &on);
    SetHandleInformation(win32_handle((intptr_t)handle), HANDLE_FLAG_INHERIT, 0);
    if (is_shared)
        setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, (const char *)&on, sizeof on);
    if (type == SOCK_DGRAM)
        WSAIoctl(handle, SIO_UDP_CONNRESET, &off, sizeof off, NULL, 0, &unused, NULL, NULL);
}

void native_close(NativeSocket handle) {
    closesocket(handle);
}

int native_last_error(void) {
    return WSAGetLastError();
}

void native_explain(int cause, Error *out) {
    win32_explain((DWORD)cause, out);
}

int native_networks(Network out[OS_MAX_ADDRESSES]) {
    INTERFACE_INFO list[64];
    DWORD size = 0;
    int count = 0;
    native_start();
    SOCKET handle = socket(AF_INET, SOCK_DGRAM, 0);
    if (WSAIoctl(handle, SIO_GET_INTERFACE_LIST, NULL, 0, list, sizeof list, &size, NULL, NULL) !=
        0)
        size = 0;
    closesocket(handle);
    for (size_t i = 0; i < size / sizeof *list && count < OS_MAX_ADDRESSES; i++)
        if (list[i].iiFlags & IFF_UP)
            out[count++] = (Network){.ip = ntohl(list[i].iiAddress.AddressIn.sin_addr.s_addr),
                                     .mask = ntohl(list[i].iiNetmask.AddressIn.sin_addr.s_addr)};
    return count;
}
