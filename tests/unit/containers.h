// What the tests of containers share. Each test has a bench of its own, with a scratch folder.
#pragma once

#include <stdio.h>
#include <unistd.h>

#include "res/draft.h"
#include "res/hashes.h"
#include "res/payload.h"
#include "support.h"

typedef struct {
    Arena arena;
    char folder[32];
    int file_count;
} Bench;

static inline Bench bench_open(void) {
    Bench bench = {.folder = "/tmp/podres-XXXXXX"};
    assert_non_null(mkdtemp(bench.folder));
    return bench;
}

static inline void bench_close(Bench *bench) {
    for (int i = 0; i < bench->file_count; i++)
        unlink(arena_format(&bench->arena, "%s/%d", bench->folder, i));
    assert_int_equal(rmdir(bench->folder), 0); // Nothing else was left in it.
    arena_free(&bench->arena);
}

static inline const char *bench_path(Bench *bench) {
    return arena_format(&bench->arena, "%s/%d", bench->folder, bench->file_count++);
}

static inline Bytes bench_read(Bench *bench, const char *path) {
    Bytes bytes;
    assert_ok(os_read_file(path, 64 << 20, &bench->arena, &bytes, &error));
    return bytes;
}

static inline void put_file(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    fclose(file);
}

static inline void assert_same_bytes(Bytes a, Bytes b) {
    assert_int_equal(a.size, b.size);
    if (a.size > 0)
        assert_memory_equal(a.data, b.data, a.size);
}

static inline PayloadSource source_of(Bytes bytes) {
    return (PayloadSource){.data = bytes.data, .size = bytes.size};
}

static inline Container bench_write(Bench *bench, const Draft *draft) {
    Container container;
    const char *path = bench_path(bench);
    assert_ok(draft_write(draft, (Destination){.path = path}, &error));
    assert_ok(container_open(&container, path, &bench->arena, &error));
    return container;
}

static inline Bytes payload_of(Bench *bench, const Container *container, const Entry *entry) {
    Bytes bytes;
    assert_non_null(entry);
    assert_ok(payload_load(container, entry, NULL, 16 << 20, &bench->arena, &bytes, &error));
    return bytes;
}
