// app/play.h: a mission in a window. play_setup.c prepares it, and play.c is its loop.
#pragma once

#include "app/commands.h"
#include "app/desktop.h"
#include "app/display.h"

// The player is always the first pilot.
enum { PLAYER = 0 };

typedef struct {
    const Options *options;
    Mission *mission;
    Join player;
    WorldSetup setup;
    int bots;
    Bindings bindings;
    Desktop desktop;
    Display display;
} Play;

// Puts the player and the bots at the start of a fresh mission.
void play_start_mission(Play *play);

// Writes the --print line, or with no file only checks its names.
bool play_print_values(const Play *play, FILE *out, Error *error);

// Saves the player's presets if they have changed. Fills the notice only if that fails.
void play_keep_edits(Play *play, char *notice, size_t size);

// Saves the frame so far in the user's folder, and says where or why not.
void play_save_screenshot(Play *play, char *notice, size_t size);

// Until the player quits.
void play_loop(Play *play, Arena *arena);
