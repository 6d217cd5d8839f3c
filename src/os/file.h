// os/file.h: files too large to hold, read and written in pieces at 64-bit offsets.
//
// A path must outlive what is opened with it. Zeroed structs are closed, and closing twice is safe.
#pragma once

#include "os/os.h"

typedef struct {
    const char *path;
    intptr_t handle;
    uint64_t size;
    bool is_open;
    const uint8_t *memory; // In place of a handle: see os_file_in_memory.
} OsFile;

// Bytes that os_file_read reads as it would a file. It needs no closing.
static inline OsFile os_file_in_memory(const char *path, Bytes bytes) {
    return (OsFile){.path = path, .size = bytes.size, .memory = bytes.data};
}

// For reading. Refuses a pipe, a device or a folder.
bool os_file_open(OsFile *file, const char *path, Error *error);
void os_file_close(OsFile *file);

// For a file that others may read while it grows. It empties one that has the name.
bool os_file_create(OsFile *file, const char *path, Error *error);

// Waits until what has been written is on the disk.
bool os_file_sync(const OsFile *file, Error *error);

// All of it, or an error. Threads may share a file.
bool os_file_read(const OsFile *file, uint64_t offset, void *out, size_t size, Error *error);

// Each part of a new file is written once. What is skipped reads as zeros, and long runs of zeros
// and the source's holes take no room on the disk.
bool os_file_write(OsFile *file, uint64_t offset, Bytes bytes, Error *error);
bool os_file_copy(OsFile *file, uint64_t offset, const OsFile *source, uint64_t source_offset,
                  uint64_t size, Error *error);
bool os_file_extend(OsFile *file, uint64_t size, Error *error);

// A new file that takes the place of `path` whole or not at all. It can be read back before then.
typedef struct {
    OsFile file;
    char target[OS_MAX_PATH]; // `path`, with any link followed.
    char temporary[OS_MAX_PATH + 32];
    bool has_name;
} OsOutput;

bool os_output_open(OsOutput *output, const char *path, Error *error);

// With a `backup` path, which must be free, the file that is replaced stays under that name.
bool os_output_commit(OsOutput *output, const char *backup, Error *error);

// Commits it only if no file has its name.
bool os_output_commit_new(OsOutput *output, Error *error);

// Before anything is written. On Windows the user's own folder already keeps others out.
void os_output_hide_from_others(const OsOutput *output);

// Discards it, unless it was committed.
void os_output_close(OsOutput *output);

// For an output until it is committed. Several may be open in one folder.
typedef struct {
    char text[24];
} TemporaryName;
TemporaryName os_temporary_name(void);

// What os_replace_file does with a path that is no regular file.
bool os_write_to_device(const char *path, Bytes bytes, Error *error);

// Makes files below one folder and never follows a link out of it. Each thread needs its own.
typedef struct {
    const char *path;
    intptr_t root, folder;
    char folder_name[OS_MAX_PATH]; // Of the last file made: the next is often beside it.
    char file_path[2 * OS_MAX_PATH];
    bool is_open;
} OsTree;

bool os_tree_open(OsTree *tree, const char *path, Error *error);
void os_tree_close(OsTree *tree);

// `name` has forward slashes, and no part that is empty or "..". An older file is replaced.
bool os_tree_create(OsTree *tree, const char *name, OsFile *out, Error *error);
