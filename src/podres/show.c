// The commands that look into one container: list, info and cat.
#include <cjson/cJSON.h>
#include <inttypes.h>
#include <stdio.h>

#include "podres/print.h"
#include "podres/tool.h"

// cJSON's own numbers are doubles, which cannot hold every size.
static void add_number(cJSON *object, const char *name, uint64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    cJSON_AddItemToObjectCS(object, name, cJSON_CreateRaw(digits));
}

// One at a time, so that the whole list is never in memory.
static void print_json(const Entry *entry, bool is_first) {
    Arena scratch = {0};
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, entry_get(entry, ROW_HASH));
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObjectCS(object, "type",
                            cJSON_CreateStringReference(text_as_utf8(entry->key.type, &scratch)));
    cJSON_AddItemToObjectCS(object, "name",
                            cJSON_CreateStringReference(text_as_utf8(entry->key.name, &scratch)));
    add_number(object, "variation", entry->key.variation);
    add_number(object, "size", entry_get(entry, ROW_UNPACKED_SIZE));
    add_number(object, "stored_size", entry_get(entry, ROW_STORED_SIZE));
    add_number(object, "mode", entry_get(entry, ROW_MODE));
    cJSON_AddItemToObjectCS(object, "hash", cJSON_CreateStringReference(hash));
    char *text = cJSON_PrintUnformatted(object);
    printf("%s\n%s", is_first ? "" : ",", text ? text : "null");
    cJSON_free(text);
    cJSON_Delete(object);
    arena_free(&scratch);
}

bool command_list(Tool *tool, Error *error) {
    if (!tool_open(tool, error))
        return false;
    bool wants_json = tool->args->wants_json;
    fputs(wants_json ? "[" : "", stdout);
    for (int i = 0, listed = 0; i < tool->container.entry_count; i++) {
        const Entry *entry = &tool->container.entries[i];
        if (!tool_filter(tool, entry, tool->args->name))
            continue;
        if (wants_json) {
            print_json(entry, listed++ == 0);
        } else {
            print_key(entry->key, '\t');
            print_number(entry_get(entry, ROW_UNPACKED_SIZE), '\n');
        }
    }
    fputs(wants_json ? "\n]\n" : "", stdout);
    return true;
}

static void print_header(const Container *container) {
    static const char *const COUNTS[HEADER_COUNTS] = {
        "entries",        "dependencies", "dependency_indexes", "string_indexes",
        "special_hashes", "meta_entries", "string_table_size",  "meta_entries_size"};
    static const char *const STARTS[SECTIONS] = {
        "entries",        "string_table",   "meta_entries",
        "dependencies",   "special_hashes", "dependency_indexes",
        "string_indexes", "closing_mark",   [SECTION_DATA] = "data"};
    const Header *header = &container->header;
    const HeaderLayout *layout = &HEADER_LAYOUTS[header->layout];
    printf("layout=%s\nversion=%" PRIu32 "\nfile_size=%" PRIu64 "\nstrings=%d\n", layout->name,
           layout->version, container->file.size, container->string_count);
    for (int i = 0; i < HEADER_COUNTS; i++)
        printf("%s=%" PRIu32 "\n", COUNTS[i], header->counts[i]);
    for (int i = 0; i < SECTIONS; i++)
        if (STARTS[i])
            printf("%s_offset=0x%" PRIX64 "\n", STARTS[i], header->starts[i]);
    if (layout->header_hash_at)
        printf("header_hash=0x%016" PRIX64 "\n", header->header_hash);
    printf("metadata_hash=0x%016" PRIX64 "\n", header->metadata_hash);
}

static void print_entry(const Container *container, const Entry *entry, Arena *arena) {
    static const struct {
        const char *name;
        Cell cell;
        int hex_digits; // 0 is decimal.
    } CELLS[] = {
        {"variation", ROW_VARIATION, 0},
        {"size", ROW_UNPACKED_SIZE, 0},
        {"stored_size", ROW_STORED_SIZE, 0},
        {"mode", ROW_MODE, 0},
        {"offset", ROW_OFFSET, 1},
        {"hash", ROW_HASH, 16},
        {"second_hash", ROW_SECOND_HASH, 16},
        {"time_us", ROW_TIME_US, 0},
        {"revision", ROW_REVISION, 0},
        {"flags", ROW_FLAGS, 1},
        {"dependencies", ROW_DEPENDENCY_COUNT, 0},
    };
    fputs("type=", stdout);
    print_text(entry->key.type, '\n');
    fputs("name=", stdout);
    print_text(entry->key.name, '\n');
    EntryDesc desc = entry_desc_of(container, entry, arena);
    for (int i = 0; i < desc.note_count; i++) {
        fputs(i == desc.description ? "description=" : "string=", stdout);
        print_text(desc.notes[i], '\n');
    }
    for (int i = 0; i < COUNT_OF(CELLS); i++)
        printf(CELLS[i].hex_digits ? "%s=0x%0*" PRIX64 "\n" : "%s=%*" PRIu64 "\n", CELLS[i].name,
               CELLS[i].hex_digits, entry_get(entry, CELLS[i].cell));
    for (int i = 0; i < desc.dependency_count; i++) {
        const Dependency *dependency = &desc.dependencies[i];
        fputs("dependency=", stdout);
        print_text(dependency->type, ':');
        print_text(dependency->name, '\t');
        printf("kind=%" PRIu32 "\tsubkind=%" PRIu32 "\tstamp=0x%016" PRIX64 "\n", dependency->kind,
               dependency->subkind, dependency->stamp);
    }
}

bool command_info(Tool *tool, Error *error) {
    const char *name = tool->args->operands[1];
    const Entry *entry = NULL;
    if (!tool_open(tool, error) || (name && !tool_choose(tool, name, &entry, error)))
        return false;
    if (entry)
        print_entry(&tool->container, entry, tool->arena);
    else
        print_header(&tool->container);
    return true;
}

static bool write_out(Bytes piece, uint64_t offset MAYBE_UNUSED, void *context MAYBE_UNUSED,
                      Error *error) {
    return fwrite(piece.data, 1, piece.size, stdout) == piece.size || cli_flush(error);
}

// It is read twice, so that not a byte of a damaged payload goes down a pipe.
bool command_cat(Tool *tool, Error *error) {
    const Entry *entry;
    if (!tool_open(tool, error) || !tool_choose(tool, tool->args->operands[1], &entry, error) ||
        !tool_load_kraken(tool, error))
        return false;
    tool_warn_of_no_wrapper(tool, entry);
    return tool_stream(tool, entry, NULL, NULL, error) &&
           tool_stream(tool, entry, write_out, NULL, error);
}
