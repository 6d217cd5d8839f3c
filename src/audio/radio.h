// audio/radio.h: playing the lines that a mission says.
//
// The world keeps their turns, so they are the same on every pod, and the View has the one that is
// on the air. A campaign has too many to keep, so each is decoded as it begins.
#pragma once

#include "audio/mixer.h"
#include "res/mounts.h"
#include "view/tasks.h"

typedef struct {
    Mounts mounts;
    Clip clips[2]; // In turn, as the last line may still be fading out.
    int next;
} Radio;

// It lasts as long as the arena, and the mounts must too.
Radio *radio_open(const Mounts *mounts, Arena *arena);

// Call it when the View's line changes. A line with no recording that can be read is not heard.
void radio_play(Radio *radio, const TasksView *tasks, Mixer *mixer);
