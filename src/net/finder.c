#include "net/finder.h"

#include <string.h>

#include "base/str.h"

#define ASK_EVERY_S 0.4
#define FORGET_S 3.0

// A host on this machine answers on each of its networks, and is listed once.
static void note(Finder *finder, const Address *from, const Greeting *info, double now_s) {
    int at = 0;
    while (at < finder->count && !address_equals(&finder->found[at].address, from) &&
           !(info->cookie && finder->found[at].identity == info->cookie))
        at++;
    if (at == MAX_FOUND)
        return;
    Found *found = &finder->found[at];
    bool keeps_address = at < finder->count && from->ip[12] == 127; // Others can use no loopback.
    *found = (Found){keeps_address ? found->address : *from, info->protocol, info->cookie,
                     info->lobby, now_s};
    finder->count += at == finder->count;
}

void finder_update(Finder *finder, double now_s) {
    if (now_s >= finder->next_ask_s) {
        finder->next_ask_s = now_s + ASK_EVERY_S;
        for (int i = 0; i < finder->asked.count; i++)
            greeting_send(finder->port, &finder->asked.items[i],
                          (Greeting){PROTOCOL, GREETING_FIND, .nonce = finder->nonce}, now_s);
    }
    Datagram datagram;
    Greeting info;
    for (int i = 0; i < 256 && finder->port->receive(finder->port, &datagram, now_s); i++)
        if (greeting_read(datagram_bytes(&datagram), &info) && info.kind == GREETING_INFO &&
            info.nonce == finder->nonce)
            note(finder, &datagram.peer, &info, now_s);
    int kept = 0;
    for (int i = 0; i < finder->count; i++)
        if (now_s - finder->found[i].heard_s < FORGET_S)
            finder->found[kept++] = finder->found[i];
    finder->count = kept;
}

void found_describe(const Found *found, char *out, size_t size) {
    const Lobby *lobby = &found->lobby;
    out[0] = '\0';
    if (found->protocol != PROTOCOL)
        str_append(out, size, "another version, with protocol %d", found->protocol);
    else
        str_append(out, size, "%s %s, %s, %d of %d pilots%s", GAME_NAMES[lobby->plan.setup.game],
                   lobby->plan.map, PHASE_NAMES[lobby->phase], lobby->pilots, lobby->most_pilots,
                   lobby->has_password ? ", password" : "");
}
