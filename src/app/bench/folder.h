// app/bench/folder.h: a place for the files that the benchmark writes.
#pragma once

#include "base/arena.h"

const char *bench_folder_name(Arena *arena); // A new one, which is not yet made.
void bench_folder_empty(const char *folder, Arena *arena);
