// app/bench/bay.h: what a bay costs, measured on a clean line within the program.
#pragma once

#include "net/host.h"

typedef struct {
    double received_kb_s; // By one pod, with 28 bytes of IPv4 and UDP headers on each datagram.
    double prediction_ms; // Of one frame that runs 150 ms ahead anew.
} BayCosts;

bool bench_bay(const Mounts *mounts, const Plan *plan, int pilots, BayCosts *out, Error *error);
