// os/browser.h: what os/browser.js does for the C of a browser's build.
#pragma once

#include "base/common.h"

// The line is a WebSocket to the host that served the page, and carries one datagram in each
// message. It connects again by itself. Opening is false if no host served the page.
bool browser_line_open(void);
void browser_line_close(void);
void browser_line_send(const uint8_t *data, int size);
int browser_line_receive(uint8_t *out, int capacity); // Gives the size, or NONE.

// A name that one of the page's tabs at a time can hold.
bool browser_lock_try(const char *name);
void browser_lock_release(const char *name);
