// web/pod_lines.h: a host's Transport that reaches browsers too, each by its own WebSocket.
//
// The server's threads bring in the connections. From then on the host's thread reads and writes
// them, as it does its UDP socket: it never waits, and each has a small share of a turn.
#pragma once

#include "base/arena.h"
#include "net/transport.h"

enum { POD_LINES = 64, POD_LINES_PER_ADDRESS = 24 };

typedef struct PodLines PodLines;

// What is for no browser goes by `others`.
PodLines *pod_lines_open(Transport *others, Arena *arena);
Transport *pod_lines_transport(PodLines *lines);

// On the connection's own thread. It returns when the line has ended, or if there is none to spare.
void pod_lines_serve(PodLines *lines, const OsSocket *socket, Address peer);

// Once the host has closed: the first lets the threads go, and the second is for when they have.
void pod_lines_hang_up(PodLines *lines);
void pod_lines_close(PodLines *lines);
