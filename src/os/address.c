#include "os/address.h"

#include <stdio.h>
#include <string.h>

#include "base/str.h"

enum { IPV4_AT = 12 };

Address address_ipv4(uint32_t ip, int port) {
    Address address = {.ip = {[10] = 0xFF, [11] = 0xFF}, .port = port};
    for (int i = 0; i < 4; i++)
        address.ip[IPV4_AT + i] = (uint8_t)(ip >> (24 - 8 * i));
    return address;
}

bool address_is_ipv4(const Address *address) {
    Address prefix = address_ipv4(0, 0);
    return memcmp(address->ip, prefix.ip, IPV4_AT) == 0;
}

bool address_is_any(const Address *address) {
    Address any_ipv4 = address_ipv4(0, 0);
    return address_same_ip(address, &(Address){0}) || address_same_ip(address, &any_ipv4);
}

bool address_same_ip(const Address *a, const Address *b) {
    return memcmp(a->ip, b->ip, sizeof a->ip) == 0;
}

bool address_equals(const Address *a, const Address *b) {
    return address_same_ip(a, b) && a->port == b->port;
}

void address_text(const Address *address, char out[ADDRESS_TEXT_SIZE]) {
    char ip[ADDRESS_TEXT_SIZE];
    os_ip_text(address, ip);
    bool has_brackets = address->port && !address_is_ipv4(address);
    out[0] = '\0';
    str_append(out, ADDRESS_TEXT_SIZE, has_brackets ? "[%s]" : "%s", ip);
    if (address->port)
        str_append(out, ADDRESS_TEXT_SIZE, ":%d", address->port);
}

bool address_resolve(const char *text, int usual_port, Addresses *out, Error *error) {
    char host[256];
    const char *port = NULL;
    if (!str_copy(host, sizeof host, text))
        return FAIL(error, "'%.40s...' is too long for an address", text);
    if (*text == '[') {
        const char *rest = str_split(text + 1, ']', host, sizeof host);
        if (!rest || (*rest && *rest != ':'))
            return FAIL(error, "'%s' is no address; IPv6 with a port is [::1]:19950", text);
        port = *rest ? rest + 1 : NULL;
    } else if (strchr(text, ':') == strrchr(text, ':')) {
        port = str_split(text, ':', host, sizeof host);
    }
    double number = usual_port;
    if (port &&
        !(str_to_number(port, &number) && number >= 1 && number <= 65535 && number == (int)number))
        return FAIL(error, "%s: a port is 1 to 65535, not '%s'", text, port);
    return *host ? os_look_up(host, (int)number, out, error)
                 : FAIL(error, "'%s' has no name or address", text);
}
