// What the fuzz targets share.
#pragma once

#include "base/bytes.h"
#include "res/mounts.h"

extern Mounts fuzz_mounts; // The folder `content`.
extern Arena fuzz_arena;   // Is never freed.

_Noreturn void fuzz_fail(const Error *error);
void fuzz_put_file(const char *path, Bytes bytes);

// Each six bytes of `changes` are a place, and the word to put there.
void fuzz_change_words(Writer *blob, Bytes changes);

// The arena lasts for one input.
typedef void FuzzTarget(Bytes input, Arena *arena);
FuzzTarget fuzz_bindings, fuzz_kept_files, fuzz_script, fuzz_bay, fuzz_sheet, fuzz_arguments;
FuzzTarget fuzz_content, fuzz_obj, fuzz_gltf, fuzz_recording, fuzz_zip, fuzz_mission, fuzz_scenario,
    fuzz_snapshot, fuzz_ghost, fuzz_replay, fuzz_views;
FuzzTarget fuzz_container, fuzz_wrapper, fuzz_folder, fuzz_manifest, fuzz_rio, fuzz_talk;
FuzzTarget fuzz_websocket;
FuzzTarget fuzz_handshake, fuzz_host, fuzz_pod;
