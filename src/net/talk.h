// net/talk.h: a frame of the intercom's speech on the wire, as a connection's loose datagram.
#pragma once

#include "controls/intercom.h"
#include "net/messages.h"

typedef struct {
    int seat; // The speaker's. The host fills it in.
    Channel channel;
    TalkFrame frame;
} Talk;

void talk_send(Connection *connection, Transport *transport, Talk talk, double now_s);

// False unless the datagram is one, and is sound and new.
bool talk_take(Connection *connection, Bytes datagram, Talk *out);

// By callsign, so that it outlasts a rejoining and spares a kiosk's next customer. A zeroed one is
// empty. In a full one, a newcomer takes the first's place.
typedef struct {
    CallsignShape shapes[MAX_SEATS];
    int count;
} MuteList;

bool mute_list_has(const MuteList *list, const char *callsign);
void mute_list_set(MuteList *list, const char *callsign, bool is_muted);
