// What the fuzz targets share.
#pragma once

#include "res/mounts.h"

// The game's content, and above it the folder `mod`.
extern Mounts fuzz_mounts;

void fuzz_host(Bytes input, Arena *arena);
void fuzz_pod(Bytes input, Arena *arena);
