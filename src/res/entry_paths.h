// res/entry_paths.h: the file that holds an entry once it is extracted, and back again.
//
// It is TYPE/NAME. Whatever some file system would refuse, fold or follow is written %xx, and
// after the name may come @vN, a variation, or @file, where the name is also a folder. Two kinds
// of path do not spell their key: @long/HASH, for a name that is too long or empty, and one that
// ends in @N, for the Nth entry with the same key.
#pragma once

#include "res/container.h"

#define FOLDER_INDEX "podres.index" // See res/folder_index.h.

// One for each entry, in order. No two are equal even in another letter case, and none leads out.
const char **entry_paths(const Container *container, Arena *arena);

// The key that a path spells. Capitals in a name are lowered. False for a path that spells none.
bool entry_path_key(const char *path, Arena *arena, Key *out);

// Writes text with %xx for each byte that is not printable ASCII, or is `%` or one of `also`.
void write_escaped(Writer *writer, const char *text, const char *also);

// A `%` without two hex digits, and %00, stay as they are.
char *unescape(const char *text, size_t length, Arena *arena);
