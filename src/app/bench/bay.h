// app/bench/bay.h: what a bay costs, measured on a clean line within the program.
#pragma once

#include "net/host.h"

typedef struct {
    double received_kb_s; // By one pod, with 28 bytes of IPv4 and UDP headers on each datagram.
    double prediction_ms; // Of one frame that runs 150 ms ahead anew.
} BayCosts;

// Every pilot is a pod that moves three axes in every tick, and taps a button twice a second.
bool bench_bay(const Mounts *mounts, const Plan *plan, int pilots, BayCosts *out, Error *error);

// Of a host that starts once so many pods are in.
HostDesc bench_host_desc(const Mounts *mounts, const Plan *plan, int pilots);
