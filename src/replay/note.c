#include "replay/note.h"

#include <string.h>

#include "base/str.h"
#include "sim/fields.h"

enum { NOTE_SIZE = 1024 }; // Always, so that the last can be found from the end of the file.

static const Field FIELDS[] = {
    {AS_TEXT(ReplayNote, date)},   {AS_TEXT(ReplayNote, title)},  {AS_TEXT(ReplayNote, rules)},
    {AS_TEXT(ReplayNote, pilots)}, {AS_TEXT(ReplayNote, length)}, {AS_TEXT(ReplayNote, verdict)},
};

_Static_assert(sizeof(ReplayNote) + 10 * COUNT_OF(FIELDS) <= NOTE_SIZE, "with their names");

void note_write(const ReplayNote *note, Writer *out) {
    Arena scratch = {0};
    Writer body = {.arena = &scratch};
    FOR_EACH(const Field, field, FIELDS, COUNT_OF(FIELDS)) {
        write_string(&body, field->member);
        write_string(&body, (const char *)note + field->offset);
    }
    write_room(&body, NOTE_SIZE - body.size);
    chunk_write(out, (ChunkHeader){.kind = CHUNK_NOTE}, writer_bytes(&body));
    arena_free(&scratch);
}

ReplayNote note_parse(Bytes body) {
    ReplayNote note = {0};
    Reader reader = {.bytes = body};
    for (const char *name; *(name = read_string(&reader));) {
        const char *text = read_string(&reader);
        FOR_EACH(const Field, field, FIELDS, COUNT_OF(FIELDS))
            if (strcmp(field->member, name) == 0 && str_is_printable(text))
                str_copy((char *)&note + field->offset, field->size, text);
    }
    return note;
}

static bool read_at(const OsFile *file, uint64_t offset, ReplayNote *out) {
    Arena scratch = {0};
    Writer body = {.arena = &scratch};
    ChunkHeader header;
    bool ok = chunk_read_header(file, offset, &header) && header.kind == CHUNK_NOTE &&
              header.size == NOTE_SIZE && chunk_read_body(file, offset, &header, &body);
    *out = ok ? note_parse(writer_bytes(&body)) : (ReplayNote){0};
    arena_free(&scratch);
    return ok;
}

bool note_read(const OsFile *file, ReplayNote *out, Error *error) {
    uint8_t start[REPLAY_FIRST_CHUNK] = {0};
    size_t size = file->size < sizeof start ? (size_t)file->size : sizeof start;
    if (size == 0)
        return FAIL(error, "%s: the file is empty", file->path);
    if (!os_file_read(file, 0, start, size, error))
        return false;
    if (memcmp(start, "Podbay replay", strlen("Podbay replay")) != 0)
        return FAIL(error, "%s: it is not a replay", file->path);
    if (size < sizeof start)
        return FAIL(error, "%s: it is cut off before its mission begins", file->path);
    if (memcmp(start, REPLAY_SIGNATURE, strlen(REPLAY_SIGNATURE)) != 0)
        return FAIL(error, "%s: it was copied as text, which has damaged it", file->path);
    uint32_t version = load_u32(start + strlen(REPLAY_SIGNATURE));
    if (version != REPLAY_VERSION)
        return FAIL(error, "%s: it is a replay of version %lu, and this program reads version %d",
                    file->path, (unsigned long)version, REPLAY_VERSION);
    uint64_t whole = CHUNK_HEADER_SIZE + NOTE_SIZE;
    if (file->size < whole || !read_at(file, file->size - whole, out))
        read_at(file, REPLAY_FIRST_CHUNK, out);
    return true;
}
