// game/script.h: runs a mission script, as docs/scripts.md describes them.
#pragma once

#include "controls/binder.h"
#include "game/mission.h"

// What a script needs from the program round it.
typedef struct {
    const Mounts *mounts;
    const Bindings *bindings; // For `key` lines.
    FILE *out;                // For `print` lines.

    // Draws one of a pilot's surfaces into a PNG file. Gives only the cause if it fails.
    bool (*screenshot)(void *context, Mission *mission, int pilot, const Binder *binder,
                       const char *surface, const char *path, Error *error);
    // Starts writing what a pilot hears to a WAV file. From then on `listen` follows each step.
    bool (*record)(void *context, Mission *mission, int pilot, const char *path, Error *error);
    void (*listen)(void *context, Mission *mission);
    // Starts a replay, and ends any other. The mission may still be NULL. The second comes before
    // each step.
    bool (*replay)(void *context, Mission *mission, const char *path, Error *error);
    void (*before_step)(void *context, Mission *mission);
    // Optional. The mission that the host has seen so far, or NULL, is about to be closed.
    void (*forget_mission)(void *context, Mission *mission);
    void *context;
} ScriptHost;

// Stops at the first bad line or failed `expect`.
bool script_run(const char *path, Bytes text, const ScriptHost *host, Error *error);
