#include "res/draft_check.h"

#include <string.h>

#include "res/payload.h"

static bool is_row_kept(const DraftEntry *wanted, const Entry *found) {
    static const Cell OF_PAYLOAD[] = {ROW_STORED_SIZE, ROW_UNPACKED_SIZE, ROW_HASH, ROW_MODE};
    uint8_t row[ROW_SIZE];
    memcpy(row, wanted->row, sizeof row);
    cell_set(row, ROW_OFFSET, entry_get(found, ROW_OFFSET));
    if (wanted->source) {
        if (cell_get(row, ROW_SECOND_HASH) == cell_get(row, ROW_HASH))
            cell_set(row, ROW_SECOND_HASH, entry_get(found, ROW_HASH));
        for (int i = 0; i < COUNT_OF(OF_PAYLOAD); i++)
            cell_set(row, OF_PAYLOAD[i], entry_get(found, OF_PAYLOAD[i]));
    }
    return memcmp(row, found->row, sizeof row) == 0;
}

// Only a stamp may differ, and only to become the second hash of a new payload of that name.
static bool is_record_kept(const Draft *draft, const Container *written, size_t offset) {
    const uint8_t *wanted = draft->dependencies.data + offset;
    const uint8_t *found = container_section(written, SECTION_DEPENDENCIES).data + offset;
    if (memcmp(wanted, found, cell_offset(DEPENDENCY_STAMP)) != 0)
        return false;
    uint64_t stamp = cell_get(found, DEPENDENCY_STAMP);
    if (stamp == cell_get(wanted, DEPENDENCY_STAMP))
        return true;
    const char *name = container_string(written, cell_get(found, DEPENDENCY_NAME));
    for (int i = 0; i < draft->entry_count; i++)
        if (draft->entries[i].source && entry_get(&written->entries[i], ROW_SECOND_HASH) == stamp &&
            strcmp(draft->entries[i].key.name, name) == 0)
            return true;
    return false;
}

static bool check_contents(const Draft *draft, const Container *written, Error *error) {
    if (written->entry_count != draft->entry_count)
        return FAIL(error, "it has %d entries, not %d", written->entry_count, draft->entry_count);
    for (int i = 0; i < draft->entry_count; i++) {
        const DraftEntry *wanted = &draft->entries[i];
        const Entry *found = &written->entries[i];
        if (!key_equals(wanted->key, found->key) || !is_row_kept(wanted, found) ||
            (wanted->source && wanted->source->size != entry_get(found, ROW_STORED_SIZE)))
            return FAIL(error, "%s '%s' is not as intended", wanted->key.type, wanted->key.name);
        if (wanted->source && !payload_stream(written, found, NULL, NULL, NULL, error))
            return false;
    }
    Bytes indexes = container_section(written, SECTION_DEPENDENCY_INDEXES);
    bool ok = container_section(written, SECTION_DEPENDENCIES).size == draft->dependencies.size &&
              indexes.size == draft->dependency_indexes.size &&
              (indexes.size == 0 ||
               memcmp(indexes.data, draft->dependency_indexes.data, indexes.size) == 0);
    for (size_t at = 0; ok && at < draft->dependencies.size; at += DEPENDENCY_SIZE)
        ok = is_record_kept(draft, written, at);
    return ok || FAIL(error, "its dependencies are not as intended");
}

bool draft_check(const Draft *draft, OsFile written, Error *error) {
    Arena arena = {0};
    Container container;
    bool ok = container_read(&container, written, &arena, error) &&
              check_contents(draft, &container, error);
    arena_free(&arena);
    return ok || FAIL(error, "%s: nothing was written, as the result failed its check: %s",
                      written.path, error->text);
}
