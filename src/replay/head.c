#include "replay/head.h"

#include <string.h>

#include "base/str.h"
#include "replay/moments.h"
#include "replay/vet.h"

enum {
    BATCH_SIZE = 128 << 10,    // So much is packed at once, which keeps a host's memory low.
    MOST_UNPACKED = 300 << 20, // And the most that each of its map, models and sounds may take.
    MOST_FILES = 40000,
    MOST_RANKS = 1024,
};

static const struct {
    const char *name;
    const FieldTable *fields;
    int most; // Of a catalog's items.
} PART_TABLE[PARTS] = {
    [PART_SHARED] = {"shared", &SHARED_STATE_FIELDS, 0},
    [PART_COCKPIT] = {"cockpit", &COCKPIT_VIEW_FIELDS, 0},
    [PART_EVENT] = {"event", &EVENT_FIELDS, 0},
    [PART_MOMENT] = {"moment", &MOMENT_FIELDS, 0},
    [PART_SETTING] = {"setting", &SETTING_FIELDS, 1},
    [PART_VEHICLE] = {"vehicle", &VEHICLE_SPEC_FIELDS, MAX_VEHICLES},
    [PART_WEAPON] = {"weapon", &WEAPON_SPEC_FIELDS, 4096},
    [PART_CAPTION] = {"caption", &CAPTION_FIELDS, 200000},
};

const FieldTable *part_fields(ReplayPart part) {
    return PART_TABLE[part].fields;
}

static void pack_batch(ChunkKind kind, Writer *batch, Writer *out) {
    if (batch->size > 0)
        chunk_write_packed(out, kind, writer_bytes(batch));
    batch->size = 0;
}

// Every system that the game runs on is little-endian, so a struct is its words.
static void write_items(ReplayPart part, const void *items, int count, Writer *batch, Writer *out) {
    size_t size = part_fields(part)->size;
    for (int i = 0; i < count; i++) {
        if (batch->size == 0)
            write_string(batch, PART_TABLE[part].name);
        write_bytes(batch, (const uint8_t *)items + (size_t)i * size, size);
        if (batch->size >= BATCH_SIZE || i == count - 1)
            pack_batch(CHUNK_ITEMS, batch, out);
    }
}

void head_write(const ReplayNote *note, const Catalog *catalog, const CachedResource *files,
                int file_count, Writer *out) {
    Arena scratch = {0};
    Writer batch = {.arena = &scratch};
    write_text(out, REPLAY_SIGNATURE);
    write_u32(out, REPLAY_VERSION);
    note_write(note, out);
    for (int part = 0; part < PARTS; part++) {
        write_string(&batch, PART_TABLE[part].name);
        schema_write(PART_TABLE[part].fields, part >= PART_SETTING, &batch);
        pack_batch(CHUNK_SCHEMA, &batch, out);
    }
    write_items(PART_SETTING, &catalog->setting, 1, &batch, out);
    write_items(PART_VEHICLE, catalog->vehicles, catalog->vehicle_count, &batch, out);
    write_items(PART_WEAPON, catalog->weapons, catalog->weapon_count, &batch, out);
    write_items(PART_CAPTION, catalog->captions, catalog->caption_count, &batch, out);
    FOR_EACH(const CachedResource, file, files, file_count) {
        write_u32(&batch, (uint32_t)file->place.rank);
        write_string(&batch, file->place.key.type);
        write_string(&batch, file->place.key.name);
        write_u32(&batch, (uint32_t)file->bytes.size);
        write_bytes(&batch, file->bytes.data, file->bytes.size);
        if (batch.size >= BATCH_SIZE)
            pack_batch(CHUNK_FILES, &batch, out);
    }
    pack_batch(CHUNK_FILES, &batch, out);
    arena_free(&scratch);
}

// NULL if there are too many.
static void *add_item(Head *head, ReplayPart part) {
    Catalog *catalog = &head->catalog;
    int most = PART_TABLE[part].most;
    if (part == PART_VEHICLE && catalog->vehicle_count < most)
        return ARENA_PUSH(head->arena, catalog->vehicles, catalog->vehicle_count);
    if (part == PART_WEAPON && catalog->weapon_count < most)
        return ARENA_PUSH(head->arena, catalog->weapons, catalog->weapon_count);
    if (part == PART_CAPTION && catalog->caption_count < most)
        return ARENA_PUSH(head->arena, catalog->captions, catalog->caption_count);
    if (part != PART_SETTING || head->has_setting)
        return NULL;
    head->has_setting = true;
    return &catalog->setting;
}

static bool read_items(Head *head, ReplayPart part, Reader *reader, Arena *scratch, Error *error) {
    const Schema *schema = &head->schemas[part];
    TrackWord *words = ARENA_NEW(scratch, TrackWord, schema->word_count);
    while (reader->offset < reader->bytes.size) {
        for (int i = 0; i < schema->word_count; i++)
            words[i].value = (int32_t)read_u32(reader);
        void *item = schema->word_count > 0 && !reader->overrun ? add_item(head, part) : NULL;
        if (!item)
            return FAIL(error, "its list of %ss makes no sense", PART_TABLE[part].name);
        if (!schema_fill(schema, part_fields(part), (SchemaSample){.words = words}, item) &&
            part == PART_SETTING)
            return FAIL(error, "it is of a game or a light that this program does not have");
    }
    return true;
}

// A type of content that this program lacks is of no use to it.
static bool read_files(Head *head, Reader *reader, Error *error) {
    while (reader->offset < reader->bytes.size) {
        uint32_t rank = read_u32(reader);
        const ContentType *type = content_type(read_string(reader));
        const char *name = read_string(reader);
        Bytes bytes = read_span(reader, read_u32(reader));
        if (reader->overrun || rank >= MOST_RANKS || head->file_count == MOST_FILES ||
            strlen(name) >= OS_MAX_PATH)
            return FAIL(error, "its list of files makes no sense");
        if (type)
            *ARENA_PUSH(head->arena, head->files, head->file_count) =
                (CarriedFile){.rank = (int)rank,
                              .file = {.key = {.type = type->name, .name = name}, .bytes = bytes}};
    }
    return true;
}

static bool read_part(Head *head, ChunkKind kind, Reader *reader, Arena *scratch, Error *error) {
    int part = names_find(NAMES_OF(PART_TABLE), read_string(reader));
    if (part == NONE)
        return true;
    if (kind == CHUNK_ITEMS)
        return read_items(head, (ReplayPart)part, reader, scratch, error);
    return head->schemas[part].sources ? FAIL(error, "it has two lists of the same names")
                                       : schema_read(reader, PART_TABLE[part].fields, head->arena,
                                                     &head->schemas[part], error);
}

bool head_take_chunk(Head *head, ChunkKind kind, Bytes body, Error *error) {
    Arena scratch = {0};
    Reader reader = {0};
    size_t room = MOST_UNPACKED - head->unpacked;
    bool has_files = kind == CHUNK_FILES;
    bool ok = chunk_unpack(body, &room, has_files ? head->arena : &scratch, &reader.bytes, error) &&
              (has_files ? read_files(head, &reader, error)
                         : read_part(head, kind, &reader, &scratch, error));
    head->unpacked = MOST_UNPACKED - room;
    arena_free(&scratch);
    return ok;
}

static Mounts mount_files(const Head *head, const char *path, const Mounts *own) {
    Mounts mounts = {0};
    FOR_EACH(const Mount, mount, own->items, own->count)
        if (mount->source.origin == ORIGIN_GAME)
            *ARENA_PUSH(head->arena, mounts.items, mounts.count) = *mount;
    for (int rank = MOST_RANKS - 1; rank >= 0; rank--) {
        Mount *mount = NULL;
        FOR_EACH(const CarriedFile, carried, head->files, head->file_count) {
            if (carried->rank != rank)
                continue;
            mount = mount ? mount : ARENA_PUSH(head->arena, mounts.items, mounts.count);
            mount_add_memory_file(mount, file_last_part(path), carried->file, head->arena);
        }
    }
    return mounts;
}

bool head_finish(Head *head, const char *path, const Mounts *mounts, Error *error) {
    for (int part = 0; part < PARTS; part++)
        if (!head->schemas[part].sources)
            return FAIL(error, "it lacks its list of names");
    if (!head->has_setting)
        return FAIL(error, "it does not say where its mission was");
    Mounts carried = mount_files(head, path, mounts);
    Content content = {.cache = cache_open(&carried, head->arena), .arena = head->arena};
    content.cache->most_built = MOST_UNPACKED;
    return vet_catalog(&head->catalog, error) && catalog_load_map(&content, &head->catalog, error);
}
