// podres/print.h: output. A name may hold any bytes, and must not break a line or drive a terminal.
#pragma once

#include "res/keys.h"

// Control characters and bytes that are not UTF-8 print as \xNN. `end` follows, if it is not 0.
void print_text(const char *text, char end);
void print_number(uint64_t number, char end);

// The type, name and variation, between tabs.
void print_key(Key key, char end);

// The text itself if it is UTF-8; or else a copy with \xNN for the bytes that are not.
const char *text_as_utf8(const char *text, Arena *arena);

// Says what a command wrote. `backup` may be NULL.
void print_written(const char *path, int count, const char *unit, const char *backup);

// A line on standard error, if that is a terminal and the work is long. From one thread only.
void progress_show(uint64_t done, uint64_t all);
void progress_end(void);
