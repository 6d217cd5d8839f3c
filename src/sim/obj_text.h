// sim/obj_text.h: the lines of a Wavefront OBJ or MTL file, by that format's own rules.
//
// A line may be of any length, and a backslash at its end continues it. Names are bytes in any
// encoding, and may hold spaces and #.
#pragma once

#include "base/arena.h"

typedef struct {
    char *next; // The rest of the file, and its end.
    const char *end;
    int lines_read;
} ObjText;

typedef struct {
    int number;
    const char *keyword;
    char *rest; // What has not been read, with no white space at either end.
} ObjLine;

// The lines last as long as the arena.
ObjText obj_text_open(Bytes bytes, Arena *arena);

// The next line that is not blank or a comment. False at the end.
bool obj_text_next(ObjText *text, ObjLine *out);

// Takes the next word, or gives NULL at the line's end. For numbers, so here # starts a comment.
const char *obj_line_word(ObjLine *line);

// Takes words for as long as they are numbers, up to `most`. Gives how many.
int obj_line_numbers(ObjLine *line, double *out, int most);
