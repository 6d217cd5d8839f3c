#include "net/transport.h"

static void delay(ImpairedTransport *impaired, DelayLine *line, const Datagram *datagram,
                  double now_s) {
    Impairment how = impaired->how;
    Random *random = &impaired->random;
    if (random_real(random, 0, 100) < how.loss_percent)
        return;
    for (int copies = 1 + (random_real(random, 0, 100) < how.duplicate_percent); copies--;)
        delay_add(line, datagram,
                  now_s + (how.lag_ms + how.jitter_ms * random_real(random, -1, 1)) / 1000);
}

static void send_due(ImpairedTransport *impaired, double now_s) {
    Datagram due;
    while (delay_take(&impaired->outward, now_s, &due))
        impaired->inner->send(impaired->inner, &due.peer, datagram_bytes(&due), now_s);
}

static void send_impaired(Transport *transport, const Address *to, Bytes bytes, double now_s) {
    ImpairedTransport *impaired = (ImpairedTransport *)transport;
    Datagram datagram = datagram_make(to, bytes);
    delay(impaired, &impaired->outward, &datagram, now_s);
    send_due(impaired, now_s);
}

static bool receive_impaired(Transport *transport, Datagram *out, double now_s) {
    ImpairedTransport *impaired = (ImpairedTransport *)transport;
    send_due(impaired, now_s);
    for (int i = 0; i < 64 && impaired->inner->receive(impaired->inner, out, now_s); i++)
        delay(impaired, &impaired->inward, out, now_s);
    return delay_take(&impaired->inward, now_s, out);
}

Transport *impair_open(ImpairedTransport *impaired, Transport *inner, Impairment how,
                       uint32_t seed) {
    *impaired = (ImpairedTransport){.base = {.send = send_impaired, .receive = receive_impaired},
                                    .inner = inner,
                                    .how = how,
                                    .random = random_stream(seed, 0)};
    return impairment_is_any(how) ? &impaired->base : inner;
}

void impair_close(ImpairedTransport *impaired) {
    send_due(impaired, INFINITY);
    delay_clear(&impaired->inward);
}
