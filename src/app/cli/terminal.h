// app/cli/terminal.h: commands on standard input, for a program that must not wait for them.
#pragma once

#include "base/text.h"

// A zeroed one is ready.
typedef struct {
    uint8_t text[TEXT_MAX_LINE + 2];
    size_t size;
    bool has_ended;
} Terminal;

// Gives the next whole line, if one has come. It lasts until the next call.
bool terminal_take_line(Terminal *terminal, Bytes *out);

// Logs the error of such a line, without the file and line number that it has none of.
void terminal_complain(const Error *error);
