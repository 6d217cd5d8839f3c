// app/bench/rig.h: a whole bay within the program, on a clean line and on a clock of its own.
//
// Every pilot is a pod that moves three axes in every tick, and taps a button twice a second.
#pragma once

#include "net/host.h"
#include "net/pod.h"

typedef struct {
    HubTransport transport;
    Pod *pod;
    Mission *mission;
} BenchBerth;

typedef struct {
    Hub hub;
    HubTransport transport;
    Host *host;
    BenchBerth berths[MAX_PILOTS];
    int count, tick;
} BenchRig;

// It must start zeroed. Close it even if this fails.
bool rig_open(BenchRig *rig, const Mounts *mounts, const Plan *plan, int pilots, Arena *arena,
              Error *error);
void rig_close(BenchRig *rig);

void rig_run(BenchRig *rig, int ticks);

// So far, with the headers of IPv4 and UDP.
int64_t rig_bytes_received(const HubTransport *transport);

// Of a host that starts once so many pods are in.
HostDesc bench_host_desc(const Mounts *mounts, const Plan *plan, int pilots);
