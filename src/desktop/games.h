// desktop/games.h: what the hints and the coach say in each game.
//
// desktop/mech and desktop/vtv each fill in one table, and nothing else here asks which game it is.
#pragma once

#include "desktop/hints.h"

// A line of the console's list of keys.
typedef struct {
    HintTarget target;
    int most;
    const char *words; // NULL for what the button does now.
    bool is_skilled;   // It does nothing in the basic mode.
} HintSource;

typedef struct {
    HintTarget target;
    const char *words; // NULL for what the button does now.

    // Optional: it is shown only while this holds.
    bool (*is_due)(const View *view);
    bool is_urgent; // While it is due, only other urgent ones are shown. It is learned only then.
    HintTarget stand_in; // For a device that has nothing on the target, if it has a `target`.
} Lesson;

typedef struct {
    const HintSource *hints;
    int hint_count;
    const Lesson *lessons; // A pilot's file goes by their order, so add last.
    int lesson_count;

    // Optional: adds to a button's help what it works just now, in this vehicle.
    void (*explain)(const View *view, const Caption *caption, char out[HINT_SIZE]);

    // As in "Fire PPC, SRM": for a button that works subsystems and has no caption.
    const char *before_labels, *between_labels;

    // Where they are not the usual ones. By desktop axis: as a whole, then toward each end.
    const char *axis_words[DESKTOP_AXIS_COUNT][3];

    const char *const *mode_words; // By control mode.
    int (*find_mode)(const View *view);
    bool (*is_skilled)(const View *view);
} GameHints;

extern const GameHints MECH_HINTS, VTV_HINTS;

static inline const GameHints *game_hints(int game) {
    static const GameHints *const GAMES[GAME_COUNT] = {
        [GAME_MECH] = &MECH_HINTS, [GAME_VTV] = &VTV_HINTS};
    return GAMES[game];
}
