// `podres verify`. Opening the container has checked its structure and header hashes.
#include <inttypes.h>
#include <stdio.h>

#include "podres/sweep.h"
#include "podres/tool.h"

static bool count_piece(Bytes piece, uint64_t offset MAYBE_UNUSED, void *job,
                        Error *error MAYBE_UNUSED) {
    sweep_advance(job, piece.size);
    return true;
}

static bool verify_entry(const SweepJob *job, Error *error) {
    const Tool *tool = job->context;
    SweepJob own = *job;
    return payload_stream(&tool->container, &tool->container.entries[job->index], &tool->kraken,
                          count_piece, &own, error);
}

// Only Wolfenstein II's files are known to end with their last payload.
static bool check_end(const Container *container, Error *error) {
    uint64_t end = container->header.starts[SECTION_DATA];
    for (int i = 0; i < container->entry_count; i++) {
        const Entry *entry = &container->entries[i];
        uint64_t own = entry_get(entry, ROW_OFFSET) + entry_get(entry, ROW_STORED_SIZE);
        end = own > end ? own : end;
    }
    return container->header.layout != LAYOUT_WOLFENSTEIN2 || container->file.size <= end ||
           FAIL(error,
                "%s: offset 0x%" PRIX64 ": %" PRIu64 " trailing bytes after the last payload",
                container->file.path, end, container->file.size - end);
}

bool command_verify(Tool *tool, Error *error) {
    const Container *container = &tool->container;
    if (!tool_open(tool, error) || !check_end(container, error) || !tool_load_kraken(tool, error))
        return false;
    bool *is_readable = ARENA_NEW(tool->arena, bool, container->entry_count);
    int unreadable = 0;
    for (int i = 0; i < container->entry_count; i++) {
        is_readable[i] =
            payload_is_readable(container, &container->entries[i], &tool->kraken, error);
        if (!is_readable[i] && unreadable++ == 0)
            log_line("podres: unchecked, like any others so packed: %s", error->text);
    }
    int failed = sweep_entries(container, is_readable, verify_entry, tool);
    bool knows_header = container->header.layout == LAYOUT_WOLFENSTEIN2;
    int unchecked = unreadable + (knows_header ? 0 : 2);
    printf("entries=%d\nheader_hashes=%s\nchecked=%d\nunchecked=%d\nfailed=%d\n",
           container->entry_count, knows_header ? "ok" : "unchecked",
           container->entry_count + 2 - unchecked, unchecked, failed);
    return failed == 0 || FAIL(error, "%s: %d of %d payloads are damaged", container->file.path,
                               failed, container->entry_count);
}
