// reports/dates.h: the local time, in words.
#pragma once

#include <time.h>

typedef struct {
    char text[32];
} Date;

// The format is strftime's.
static inline Date date_of(time_t when, const char *format) {
    Date date = {""};
    const struct tm *local = localtime(&when);
    if (local)
        strftime(date.text, sizeof date.text, format, local);
    return date;
}

// Now, as a score sheet and a replay have it.
static inline Date date_heading(void) {
    return date_of(time(NULL), "%Y-%m-%d %H:%M");
}
