// `podres verify`. Opening the container has checked its structure and header hashes.
#include <inttypes.h>
#include <stdio.h>

#include "podres/sweep.h"
#include "podres/tool.h"
#include "res/wrapper.h"

static bool count_piece(Bytes piece, uint64_t offset MAYBE_UNUSED, void *job,
                        Error *error MAYBE_UNUSED) {
    sweep_advance(job, piece.size);
    return true;
}

static bool verify_entry(const SweepJob *job, Error *error) {
    const Tool *tool = job->context;
    const Container *container = &tool->container;
    const Entry *entry = &container->entries[job->index];
    SweepJob own = *job;
    if (!wrapper_is_readable(container, entry, &tool->kraken,
                             error)) // Its hash can still be checked.
        return payload_stream(container, entry, &tool->kraken, count_piece, &own, error);
    return wrapper_stream(container, entry, &tool->kraken, count_piece, &own, error) &&
           wrapper_check_present(container, entry, error);
}

static void warn_of_loose_pools(const Container *container) {
    uint64_t strings = 0;
    uint64_t dependencies = 0;
    FOR_EACH(const Entry, entry, container->entries, container->entry_count) {
        strings += entry_get(entry, ROW_STRING_COUNT);
        dependencies += entry_get(entry, ROW_DEPENDENCY_COUNT);
    }
    const uint32_t *counts = container->header.counts;
    if (layout_is_wolfenstein(container->header.layout) &&
        (strings != counts[COUNT_STRING_INDEXES] ||
         dependencies != counts[COUNT_DEPENDENCY_INDEXES]))
        log_line("podres: warning: %s: some of its indexes are unused or shared, so other readers "
                 "may give payloads the wrong names; extract it and pack it again",
                 container->file.path);
}

static bool check_end(const Container *container, Error *error) {
    uint64_t end = container->header.starts[SECTION_DATA];
    for (int i = 0; i < container->entry_count; i++) {
        const Entry *entry = &container->entries[i];
        uint64_t own = entry_get(entry, ROW_OFFSET) + entry_get(entry, ROW_STORED_SIZE);
        end = own > end ? own : end;
    }
    return !layout_is_wolfenstein(container->header.layout) || container->file.size <= end ||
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
        const Entry *entry = &container->entries[i];
        bool is_whole = wrapper_is_readable(container, entry, &tool->kraken, error);
        is_readable[i] = is_whole || entry_get(entry, ROW_MODE) == MODE_STORED;
        if (!is_whole && unreadable++ == 0)
            log_line("podres: unchecked, like any others so packed: %s", error->text);
    }
    warn_of_loose_pools(container);
    int failed = sweep_entries(container, is_readable, verify_entry, tool);
    bool knows_header = layout_is_wolfenstein(container->header.layout);
    int unchecked = unreadable + (knows_header ? 0 : 2);
    printf("entries=%d\nheader_hashes=%s\nchecked=%d\nunchecked=%d\nfailed=%d\n",
           container->entry_count, knows_header ? "ok" : "unchecked",
           container->entry_count + 2 - unchecked, unchecked, failed);
    return failed == 0 || FAIL(error, "%s: %d of %d payloads are damaged", container->file.path,
                               failed, container->entry_count);
}
