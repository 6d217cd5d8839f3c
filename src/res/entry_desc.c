// Describing an entry before it goes into a draft.
#include <string.h>

#include "res/draft.h"

enum { LARGEST_PIPE = 1 << 30 };

bool payload_source_from_path(const char *path, Arena *arena, PayloadSource *out, Error *error) {
    PathFacts facts = os_path_facts(path);
    *out = (PayloadSource){.path = path, .size = facts.size};
    if (facts.is_regular)
        return true;
    Bytes bytes;
    if (!os_read_file(path, LARGEST_PIPE, arena, &bytes, error))
        return false;
    *out = (PayloadSource){.data = bytes.data, .size = bytes.size};
    return true;
}

EntryDesc entry_desc_new(Key key) {
    EntryDesc desc = {.key = key, .alignment = 64, .description = NONE};
    cell_set(desc.row, ROW_FLAGS, key.variation ? FLAG_HAS_VARIATION : 0);
    return desc;
}

EntryDesc entry_desc_of(const Container *container, const Entry *entry, Arena *arena) {
    static const Cell PLACED[] = {ROW_TYPE_PLACE,   ROW_NAME_PLACE,       ROW_DESCRIPTION_PLACE,
                                  ROW_FIRST_STRING, ROW_FIRST_DEPENDENCY, ROW_OFFSET,
                                  ROW_STORED_SIZE,  ROW_UNPACKED_SIZE,    ROW_MODE,
                                  ROW_VARIATION,    ROW_STRING_COUNT,     ROW_DEPENDENCY_COUNT};
    EntryDesc desc = entry_desc_new(entry->key);
    desc.has_history = true;
    if (entry_alignment(entry) > desc.alignment)
        desc.alignment = entry_alignment(entry);
    memcpy(desc.row, entry->row, ROW_SIZE);
    for (int i = 0; i < COUNT_OF(PLACED); i++)
        cell_set(desc.row, PLACED[i], 0);
    for (uint64_t place = 0; place < entry_get(entry, ROW_STRING_COUNT); place++) {
        if (place == entry_get(entry, ROW_TYPE_PLACE) || place == entry_get(entry, ROW_NAME_PLACE))
            continue;
        if (place == entry_get(entry, ROW_DESCRIPTION_PLACE))
            desc.description = desc.note_count;
        *ARENA_PUSH(arena, desc.notes, desc.note_count) = entry_string(container, entry, place);
    }
    for (uint64_t i = 0; i < entry_get(entry, ROW_DEPENDENCY_COUNT); i++)
        *ARENA_PUSH(arena, desc.dependencies, desc.dependency_count) =
            entry_dependency(container, entry, i);
    return desc;
}

Dependency dependency_new(const char *type, const char *name, const Container *container) {
    const Entry *target =
        container ? container_find(container, (Key){.type = type, .name = name, .variation = 0})
                  : NULL;
    return (Dependency){.type = type,
                        .name = name,
                        .kind = strchr(name, '#') ? 5 : 2,
                        .subkind = 1,
                        .stamp = target ? entry_get(target, ROW_SECOND_HASH) : 0};
}

bool usual_revision(const Container *containers, int count, const char *type, uint32_t *out) {
    Arena scratch = {0};
    KeyTable revisions = {.arena = &scratch};
    int *votes = NULL;
    int revision_count = 0;
    int most = 0;
    FOR_EACH(const Container, container, containers, count) {
        for (int i = 0; i < container->entry_count; i++) {
            if (strcmp(container->entries[i].key.type, type) != 0)
                continue;
            uint64_t revision = entry_get(&container->entries[i], ROW_REVISION);
            int number = keys_claim(
                &revisions, (Key){.type = "", .name = "", .variation = revision}, revision_count);
            int *tally = votes && number < revision_count
                             ? &votes[number]
                             : ARENA_PUSH(&scratch, votes, revision_count);
            if (++*tally > most) {
                most = *tally;
                *out = (uint32_t)revision;
            }
        }
    }
    arena_free(&scratch);
    return most > 0;
}
