// os/socket_native.h: the little in which Winsock differs from POSIX, for os/socket.c.
#pragma once

#include "os/address.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
typedef SOCKET NativeSocket;
typedef int NativeSize;
#define NATIVE_ERROR(name) WSA##name
enum { MSG_NOSIGNAL = 0, SHUT_RDWR = SD_BOTH, NATIVE_HANDLE_STEP = 4 };
#else
#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
typedef int NativeSocket;
typedef size_t NativeSize;
#define NATIVE_ERROR(name) name
enum { NATIVE_HANDLE_STEP = 1 }; // From one that a socket could have to the next.
#endif

// Before any other use of the network.
void native_start(void);

// Makes a new socket not block, nor pass to other programs, and shares its port or keeps it its
// own.
void native_prepare(NativeSocket handle, int type, bool is_shared);
void native_close(NativeSocket handle);

int native_last_error(void);
void native_explain(int cause, Error *out);

// Whether a socket must be bound to a broadcast address to hear it.
extern const bool NATIVE_BINDS_TO_BROADCAST;

typedef struct {
    uint32_t ip, mask;
} Network;

// The IPv4 ones that are up. Gives their number.
int native_networks(Network out[OS_MAX_ADDRESSES]);
