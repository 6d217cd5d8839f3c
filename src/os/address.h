// os/address.h: what os/address.c needs of the platform.
#pragma once

#include "os/socket.h"

// `host` is a name or a bare address.
bool os_look_up(const char *host, int port, Addresses *out, Error *error);

void os_ip_text(const Address *address, char out[ADDRESS_TEXT_SIZE]);
