// The game's sounds, with the recordings that the build makes of its voices.
#pragma once

#include "support.h"

#include "app/devices/speaker.h"

static inline const SoundBank *game_sounds(void) {
    static Arena arena;
    static Mounts mounts;
    static SoundBank bank;
    if (mounts.count == 0)
        assert_ok(mounts_add(&mounts, (MountSource){.path = CONTENT_FOLDER}, &arena, &error) &&
                  mounts_add(&mounts, (MountSource){.path = SPEECH_FOLDER}, &arena, &error) &&
                  speaker_load_bank(&mounts, &arena, &bank, &error));
    return &bank;
}
