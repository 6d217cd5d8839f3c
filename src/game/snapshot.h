// game/snapshot.h: a mission at one tick, as little-endian bytes.
//
//     "PBSN", layout (u64), map name and mission name (64 bytes each), light (u32), content digest
//     (u64), the world's fields, each pilot's bot fields, the script's memory, and a hash of all
//     that (u64)
//
// The layout is a hash of the field tables, and so tells the game. A snapshot loads only into the
// same simulation with the same content, which are also the only ones that would carry on the same
// way.
#pragma once

#include "game/mission.h"
#include "game/script_memory.h"

enum { SNAPSHOT_MAX_SIZE = 4 << 20 };

void snapshot_write(const Mission *mission, const ScriptMemory *memory, Writer *writer);

// Opens the snapshot's own map. NULL on failure.
Mission *snapshot_open(const Mounts *mounts, Bytes bytes, ScriptMemory *memory, Error *error);
