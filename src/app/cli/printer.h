// app/cli/printer.h: printing that never waits, for a program that must keep time.
//
// A terminal can be held with Ctrl+S, and a pipe's reader can stall or go. From printer_start to
// printer_finish, lines for standard output and those of log_line wait in memory, and threads write
// them. When a megabyte is waiting, further lines are counted and dropped. Use it from one thread.
#pragma once

#include "base/common.h"

void printer_start(void);

// One line to standard output, cleaned as in error_set.
void printer_print(const char *format, ...) PRINTF_LIKE(1);

// Call it often: it hands over the lines that came while a thread was busy.
void printer_update(void);

// Waits until all is written; but if the program is asked to stop, not for long.
void printer_finish(void);
