#include "ui/cards/faults.h"

#include <stdio.h>

FaultLines fault_lines(const RioFaults *faults) {
    FaultLines out = {0};
    char *last = out.lines[MOST_FAULT_LINES - 1];
    int total = 0;
    while (rio_fault_name(faults, total, total < MOST_FAULT_LINES ? out.lines[total] : last,
                          sizeof out.lines[0]))
        total++;
    out.count = int_min(total, MOST_FAULT_LINES);
    if (total > MOST_FAULT_LINES)
        snprintf(last, sizeof out.lines[0], "and %d more", total - (MOST_FAULT_LINES - 1));
    return out;
}
