// base/names.h: finding a word in a table, and suggesting the nearest one when it is not there.
//
//     static const char *const LIGHTS[] = {"day", "dusk", "night"};
//     names_choose(NAMES(LIGHTS), "light", word, &index, error);
#pragma once

#include "base/error.h"

// The names in an array of strings, or in an array of structs. NULL names are skipped.
typedef struct {
    const char *const *first;
    size_t stride;
    int count;
} Names;

#define NAMES(strings) ((Names){strings, sizeof(strings)[0], COUNT_OF(strings)})

// For structs whose first member is `const char *name`.
#define NAMES_IN(items, count) ((Names){(const void *)(items), sizeof *(items), count})
#define NAMES_OF(array) NAMES_IN(array, COUNT_OF(array))

const char *names_at(Names names, int index);

// The index of a word in any letter case, or NONE.
int names_find(Names names, const char *word);

// The name that is `step` places after a word, wrapping round. A word that is not among them leads
// to the first; with no names, it stays.
const char *names_step(Names names, const char *word, int step);

// The name that a mistyped word most likely stands for, or NULL.
const char *names_nearest(Names names, const char *word);

// Says "unknown <what> '<word>'", and then the nearest name in any of the lists, or all of them.
void names_explain(const Names *lists, int list_count, const char *what, const char *word,
                   Error *error);

// names_find, with the explanation if it fails.
bool names_choose(Names names, const char *what, const char *word, int *index, Error *error);

extern const char *const SWITCH_NAMES[2]; // "off" and "on"
