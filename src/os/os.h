// os/os.h: files, folders and the clock. Paths are UTF-8.
#pragma once

#include "base/arena.h"
#include "base/names.h"

enum { OS_MAX_PATH = 4096 };

// A page in a browser has one thread, and no devices or ports of its own. Its files are in memory,
// and the page stores those of the user's folder. See docs/architecture.md.
#ifdef __EMSCRIPTEN__
enum { OS_IS_BROWSER = 1 };
#else
enum { OS_IS_BROWSER = 0 };
#endif

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER } PathKind;

PathKind os_path_kind(const char *path);

typedef struct {
    bool is_regular; // The rest is zero for a folder, a pipe, a device or nothing.
    uint64_t size, modified_unix_s;
} PathFacts;

PathFacts os_path_facts(const char *path);
bool os_is_link(const char *path); // A symbolic one.
bool os_is_same_file(const char *a, const char *b);

// These refuse more than `limit` bytes, a whole number of MiB. Pipes work too.
bool os_read_file(const char *path, size_t limit, Arena *arena, Bytes *out, Error *error);
bool os_read_standard_input(size_t limit, Arena *arena, Bytes *out, Error *error);

// The new file appears whole or not at all. A device or a pipe is written to, not replaced.
bool os_replace_file(const char *path, Bytes bytes, Error *error);

// Whole or not at all too, but it fails if the name is taken, even at the last moment.
typedef enum { READERS_USUAL, READERS_OWNER_ONLY } FileReaders;
bool os_create_file(const char *path, Bytes bytes, FileReaders readers, Error *error);

// Whether a file of `size` bytes could be written into the folder now. It leaves nothing there.
bool os_check_room(const char *folder, size_t size, Error *error);

// How many more bytes this user may write on the disk of a file or a folder; UINT64_MAX if the
// system does not say.
uint64_t os_free_space(const char *path);

// A file that is already gone is no error.
bool os_remove_file(const char *path, Error *error);

void os_remove_empty_folder(const char *path);

// The first replaces a file that has the new name. The second fails instead.
bool os_rename(const char *from, const char *to, Error *error);
bool os_rename_to_free(const char *from, const char *to, Error *error);

// The path with a suffix, and then a number if a file has that name.
const char *os_free_name(const char *path, const char *suffix, Arena *arena);

// Makes the folder and any missing parents.
bool os_make_folder(const char *path, Error *error);

// The names in a folder, sorted, without those that start with a dot. A missing folder is empty.
bool os_list_folder(const char *path, Arena *arena, Names *out, Error *error);

// As a browser takes it.
void os_file_url(const char *path, char *out, size_t size);

// The folder that holds the running program.
bool os_program_folder(char out[OS_MAX_PATH], Error *error);

// Of the environment, in UTF-8. NULL if it is not set, or is empty.
const char *os_variable(const char *name, Arena *arena);

// $PODBAY_HOME, or the platform's place for a user's settings. It may not exist yet.
bool os_user_folder(char out[OS_MAX_PATH], Error *error);

// The system's place for files that no one wants to keep.
const char *os_temporary_folder(Arena *arena);

// Since some fixed moment; never steps back.
double os_clock_s(void);

// The most memory that the program has had resident.
uint64_t os_peak_memory(void);

// The processor time that the calling thread has used, and that all the program's threads have.
double os_thread_time_s(void);
double os_process_time_s(void);
