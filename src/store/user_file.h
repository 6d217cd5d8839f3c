// store/user_file.h: a text file that the program keeps for the user, who may also edit it.
//
// To read one: user_file_read, and then user_file_report.
// To change one: user_file_begin_change, user_file_remove and user_file_add, and then
// user_file_finish_change. Other copies of the program wait meanwhile, so none undoes another's
// change.
//
// It starts with `version 1`. A change touches only the lines that it means to: comments, lines
// that this version does not know and lines that it cannot read all stay, byte for byte.
#pragma once

#include "base/arena.h"
#include "base/line.h"
#include "os/lock.h"
#include "res/mounts.h"

enum { USER_FILE_FAULTS_TOLD = 5 };

typedef struct {
    Bytes text;
    bool is_bad;
} UserFileLine;

// A file that is only in memory, as a pod has its customer's. A zeroed one is empty.
typedef struct {
    Arena arena;
    Bytes text;
    int changes;
} FileInMemory;

void file_in_memory_set(FileInMemory *memory, Bytes text); // It keeps a copy.
void file_in_memory_clear(FileInMemory *memory);

typedef struct {
    Arena *arena;
    const char *path;     // NULL if the user has no folder.
    FileInMemory *memory; // In place of a file there; or NULL.
    UserFileLine *lines;
    int count;
    const char *faults[USER_FILE_FAULTS_TOLD]; // Of the first bad lines.
    int fault_count;
    const char *obstacle; // Why it must not be written, or NULL.
    OsLock lock;
} UserFile;

// `name` is within the user's folder. `read` sees each line that has words, and must change
// nothing when it fails. A missing file is empty.
void user_file_read(UserFile *file, const char *name, LineHandler *read, void *context,
                    Arena *arena);

// The same, and user_file_finish_change then changes the memory. `name` is only for messages.
void user_file_read_memory(UserFile *file, const char *name, FileInMemory *memory,
                           LineHandler *read, void *context, Arena *arena);

// Logs what could not be read, and puts words for the screen in `news`; or leaves that alone.
void user_file_report(const UserFile *file, Error *news);

// Reads it as it is now. Whatever goes wrong is the error of user_file_finish_change.
void user_file_begin_change(UserFile *file, const char *name, LineHandler *read, void *context,
                            Arena *arena);

// Removes each good line for which `matches` is true.
void user_file_remove(UserFile *file, LineHandler *matches, void *context);

// At the end, or above the first bad line. A later line wins, so what the user mends then counts.
void user_file_add(UserFile *file, const char *line);

// By atomic replace.
bool user_file_finish_change(UserFile *file, Error *error);

// The path of a name in the user's folder, or NULL if there is none.
const char *user_file_path(const char *name, Arena *arena, Error *error);

// Reads the name of a resource, which need not be mounted.
bool user_line_name(Line *line, const char *what, char out[RESOURCE_MAX_NAME]);

// Whether Windows takes it for a device, whatever follows the dot.
bool user_name_is_device(const char *name);

// Any callsign or resource's name, as one plain name for a file. It is the same in any letter case.
const char *user_plain_name(const char *text, Arena *arena);
