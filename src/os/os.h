// os/os.h: files, folders and the clock. Paths are UTF-8.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { OS_MAX_PATH = 4096 };

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER } PathKind;

PathKind os_path_kind(const char *path);

// These refuse more than `limit` bytes, a whole number of MiB. Pipes work too.
bool os_read_file(const char *path, size_t limit, Arena *arena, Bytes *out, Error *error);
bool os_read_standard_input(size_t limit, Arena *arena, Bytes *out, Error *error);

// The new file appears whole or not at all.
bool os_replace_file(const char *path, Bytes bytes, Error *error);

// Makes the folder and any missing parents.
bool os_make_folder(const char *path, Error *error);

// Calls `visit` with each name in a folder, in no set order. A missing folder is empty.
void os_list_folder(const char *path, void (*visit)(const char *name, void *context),
                    void *context);

// The folder that holds the running program.
bool os_program_folder(char out[OS_MAX_PATH], Error *error);

// $PODBAY_HOME, or the platform's place for a user's settings. It may not exist yet.
bool os_user_folder(char out[OS_MAX_PATH], Error *error);

// Since some fixed moment; never steps back.
double os_clock_s(void);

// The processor time that the calling thread has used.
double os_thread_time_s(void);
