#include "os/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"

enum { IPV4_AT = 12 };
#define DIGITS "0123456789"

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

bool address_is_loopback(const Address *address) {
    return address_is_ipv4(address) ? address->ip[IPV4_AT] == 127
                                    : address_same_ip(address, &(Address){.ip = {[15] = 1}});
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
    if (address->port >= FIRST_BROWSER_PORT)
        str_append(out, ADDRESS_TEXT_SIZE, ":web");
    else if (address->port)
        str_append(out, ADDRESS_TEXT_SIZE, ":%d", address->port);
}

// No machine's name ends in a number. The system would take these too, but in its own way: a
// leading zero makes octal, 0x makes hex, and parts may be left out.
static bool is_numeric(const char *host) {
    const char *dot = strrchr(host, '.');
    const char *last = dot ? dot + 1 : host;
    const char *hex = str_after(last, "0x");
    const char *rest =
        hex ? hex + strspn(hex, "0123456789abcdefABCDEF") : last + strspn(last, DIGITS);
    return !strchr(host, ':') && *last && !*rest;
}

static bool read_ipv4(const char *host, int port, Addresses *out, Error *error) {
    uint32_t ip = 0;
    const char *next = host;
    for (int part = 0; part < 4; part++) {
        size_t digits = strspn(next, DIGITS);
        unsigned long value = strtoul(next, NULL, 10);
        if (digits == 0 || value > UINT8_MAX || next[digits] != (part < 3 ? '.' : '\0'))
            return FAIL(error, "'%s' is no address: IPv4 is four numbers from 0 to 255", host);
        ip = ip << 8 | (uint32_t)value;
        next += digits + 1;
    }
    *out = (Addresses){.items = {address_ipv4(ip, port)}, .count = 1};
    return true;
}

bool address_resolve(const char *typed, int usual_port, Addresses *out, Error *error) {
    char text[256];
    char host[sizeof text];
    const char *port = NULL;
    if (!str_copy(text, sizeof text, typed + strspn(typed, " ")))
        return FAIL(error, "'%.40s...' is too long for an address", typed);
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
    str_copy(host, sizeof host, text);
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
    if (!*host)
        return FAIL(error, "'%s' has no name or address", text);
    return is_numeric(host) ? read_ipv4(host, (int)number, out, error)
                            : os_look_up(host, (int)number, out, error);
}

Address addresses_prefer_ipv4(const Addresses *addresses) {
    FOR_EACH(const Address, address, addresses->items, addresses->count)
        if (address_is_ipv4(address))
            return *address;
    return addresses->items[0];
}
