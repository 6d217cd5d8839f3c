// res/types.h: the types of content, and what their files may be called.
#pragma once

#include "base/arena.h"
#include "base/names.h"

enum { RESOURCE_MAX_NAME = 64, MODEL_MAX_NAME = 256 }; // With the NUL.

typedef struct {
    const char *name;          // Also of its folder.
    const char *extensions[5]; // Of what content can name. Of two with one name, the first wins.
    const char *companions[8]; // Of files that those refer to.
    bool takes_any_name;       // Its files come from other programs.
} ContentType;

Names content_types(void);

// In any letter case. NULL if there is none.
const ContentType *content_type(const char *name);

// What follows a path's last slash; all of it if it has none.
const char *file_last_part(const char *path);

// What follows a file name's last dot; "" if it has none.
const char *file_extension(const char *name);
const char *file_stem(const char *name, Arena *arena);

// Whether content could refer to it. `name` has no extension.
bool content_name_is_valid(const ContentType *type, const char *name);
