#include "net/discovery.h"

#include <string.h>

#include "base/str.h"

#define ASK_EVERY_S 0.4
#define FORGET_S 3.0

// A host on this machine answers on each of its networks, and is listed once.
static void note(Discovery *discovery, const Address *from, const Packet *info, double now_s) {
    int at = 0;
    while (at < discovery->count && !address_equals(&discovery->found[at].address, from) &&
           !(info->cookie && discovery->found[at].identity == info->cookie))
        at++;
    if (at == MAX_FOUND_HOSTS)
        return;
    FoundHost *found = &discovery->found[at];
    bool keeps_address =
        at < discovery->count && address_is_loopback(from); // Others can use no loopback.
    *found = (FoundHost){.address = keeps_address ? found->address : *from,
                         .protocol = info->protocol,
                         .identity = info->cookie,
                         .lobby = info->lobby,
                         .heard_s = now_s};
    discovery->count += at == discovery->count;
}

void discovery_update(Discovery *discovery, double now_s) {
    if (now_s >= discovery->next_ask_s) {
        discovery->next_ask_s = now_s + ASK_EVERY_S;
        for (int i = 0; i < discovery->asked.count; i++)
            packet_send(
                discovery->transport, &discovery->asked.items[i],
                (Packet){.protocol = PROTOCOL, .kind = PACKET_FIND, .nonce = discovery->nonce},
                now_s);
    }
    Datagram datagram;
    Packet info;
    for (int i = 0;
         i < 256 && discovery->transport->receive(discovery->transport, &datagram, now_s); i++)
        if (packet_read(datagram_bytes(&datagram), &info) && info.kind == PACKET_INFO &&
            info.nonce == discovery->nonce)
            note(discovery, &datagram.peer, &info, now_s);
    int kept = 0;
    for (int i = 0; i < discovery->count; i++)
        if (now_s - discovery->found[i].heard_s < FORGET_S)
            discovery->found[kept++] = discovery->found[i];
    discovery->count = kept;
}

void found_host_describe(const FoundHost *found, char *out, size_t size) {
    const Lobby *lobby = &found->lobby;
    out[0] = '\0';
    if (found->protocol != PROTOCOL)
        str_append(out, size, "another version, with protocol %d", found->protocol);
    else
        str_append(out, size, "%s %s, %s, %d of %d pilots%s", GAME_NAMES[lobby->plan.setup.game],
                   plan_name(&lobby->plan), PHASE_NAMES[lobby->phase], lobby->pilots,
                   lobby->most_pilots, lobby->has_password ? ", password" : "");
}
