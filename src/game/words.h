// game/words.h: what menus and score sheets call things in one game. `Game.words` points to it.
#pragma once

// One value of a choice in a menu.
typedef struct {
    const char *title;
    const char *about; // A sentence or two.
} ChoiceWords;

typedef struct {
    const char *title;   // "Mech combat"
    const char *about;   // One sentence.
    const char *map;     // "Map"
    const char *vehicle; // "Mech"
    const char
        *mission_prefix;    // Before the number of one of its missions, in a list of both games'.
    const char *lessons;    // "Mech lessons"
    ChoiceWords digit_keys; // Which of them work while they are not bound, and what they do.

    const ChoiceWords *rules;     // One for each of Game.rules.
    const char *const *modes;     // A title for each of Game.modes.
    const ChoiceWords *roles;     // By Role, and empty for ROLE_NONE. NULL without Game.has_roles.
    const char *experience_about; // What the choice of experience changes.

    // On a score sheet.
    const char *const *contests; // What a mission is called under each of Game.rules.
    const char *deaths;          // The heading of that column.
    const char *feat;       // The heading of the next: runs, or damage dealt. See Game.has_runs.
    const char *figure;     // The heading of a pilot's figure.
    const char *killed;     // As in "Ace destroyed Bolt".
    const char *died_alone; // As in "Bolt blew up".
} GameWords;

extern const GameWords MECH_GAME_WORDS, VTV_GAME_WORDS;
