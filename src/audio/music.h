// audio/music.h: the game's pieces of music, and the player that the mixer runs for them.
//
//     music_bank_load(&mounts, arena, &bank, error);              // Once.
//     mixer->music.wanted = music_piece(&bank, MUSIC_MENU);       // As often as you like.
//
// The player keeps no voices: what sounds follows from the time alone, so it takes none of the
// mixer's.
#pragma once

#include "audio/piece.h"

typedef enum {
    MUSIC_NONE,
    MUSIC_MENU,
    MUSIC_BRIEFING,
    MUSIC_VICTORY,
    MUSIC_DEFEAT,
    MUSIC_COUNT
} Music;

typedef struct {
    Piece pieces[MUSIC_COUNT];
} MusicBank;

bool music_bank_load(const Mounts *mounts, Arena *arena, MusicBank *out, Error *error);

// Of their files.
Names music_names(void);

// NULL for MUSIC_NONE, and for a piece that has not been loaded.
const Piece *music_piece(const MusicBank *bank, Music music);

// A zeroed one is silent.
typedef struct {
    const Piece *wanted; // Or NULL. It begins once the one that is playing has faded out.
    const Piece *playing;
    int64_t frame; // Since that began.
    float fade;    // From 0, which is silence, to 1.
    float volume;  // As it is now. It glides to what is asked.
} MusicPlayer;

// Adds its next frames to `mix`, left and right.
void music_add(MusicPlayer *player, float volume, float mix[][2], int frames);
