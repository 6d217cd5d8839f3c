#include "app/network/endpoint.h"

#include "os/system.h"

static bool own_address(const Options *options, Address *out, Error *error) {
    Addresses found = {0};
    if (options->bind && !address_resolve(options->bind, 0, &found, error))
        return FAIL(error, "--bind: %s", error->text);
    *out = addresses_prefer_ipv4(&found);
    return out->port == 0 || FAIL(error, "--bind takes no port; a host has --port for that");
}

bool endpoint_open(Endpoint *endpoint, const Options *options, int port, Error *error) {
    if (!own_address(options, &endpoint->own, error))
        return false;
    endpoint->own.port = port;
    if (!udp_open(&endpoint->udp, &endpoint->own, error))
        return false;
    endpoint->own.port = os_socket_port(&endpoint->udp.socket);
    endpoint->transport = impair_open(&endpoint->impaired, &endpoint->udp.base, options->impairment,
                                      (uint32_t)os_random());
    return true;
}

void endpoint_close(Endpoint *endpoint) {
    impair_close(&endpoint->impaired);
    udp_close(&endpoint->udp);
    endpoint->transport = NULL;
}

bool endpoint_open_search(Endpoint *endpoint, Discovery *discovery, const Options *options,
                          Error *error) {
    if (!endpoint_open(endpoint, options, 0, error))
        return false;
    *discovery = (Discovery){.transport = endpoint->transport,
                             .asked = os_broadcast_addresses(&endpoint->own, FIND_PORT),
                             .nonce = os_random()};
    return true;
}
