// A manifest as bytes:
//
//   "MRL" 0x01
//   layers          count x string
//   default layers  count x u32
//   groups          count x (string, count x u32)
//   types           count x string
//   lines           count x (u32 type, string name, 24 mask bytes)
//   maps            count x string
//
// A string is a u32 length and its bytes.
#include <inttypes.h>
#include <string.h>

#include "res/idcl.h"
#include "res/manifest.h"

static const char MAGIC[4] = {'M', 'R', 'L', 1};

static uint32_t in_order(uint32_t little, bool is_little) {
    return is_little
               ? little
               : little << 24 | (little & 0xFF00) << 8 | (little >> 8 & 0xFF00) | little >> 24;
}

typedef struct {
    Reader reader;
    Manifest *manifest;
    Arena *arena;
    Error *error;
    size_t line_count_at; // 0 until the lines are reached.
    int line_count;
} Parser;

static size_t bytes_left(const Parser *parser) {
    return parser->reader.bytes.size - parser->reader.offset;
}

static bool check_whole(Parser *parser, const char *what) {
    return !parser->reader.overrun ||
           FAIL_AT(parser->error, parser->reader.offset, "the file is cut off in the %s", what);
}

static bool take_number(Parser *parser, bool is_little, const char *what, uint32_t *out) {
    *out = in_order(read_u32(&parser->reader), is_little);
    return check_whole(parser, what);
}

// Of items that take at least `item_size` bytes each.
static bool take_count(Parser *parser, const char *what, size_t item_size, int *out) {
    uint32_t count;
    if (!take_number(parser, parser->manifest->order.little_counts, what, &count))
        return false;
    if (count > bytes_left(parser) / item_size)
        return FAIL_AT(parser->error, parser->reader.offset - 4,
                       "the count of %s, %" PRIu32 ", does not fit the %zu bytes left; it is wrong,"
                       " or the file is cut off",
                       what, count, bytes_left(parser));
    *out = (int)count;
    return true;
}

static bool take_string(Parser *parser, const char *what, const char **out) {
    uint32_t length;
    if (!take_number(parser, !parser->manifest->order.big_lengths, what, &length))
        return false;
    const uint8_t *text = parser->reader.bytes.data + parser->reader.offset;
    if (length > bytes_left(parser) || memchr(text, 0, length))
        return FAIL_AT(parser->error, parser->reader.offset - 4,
                       "bad string length %" PRIu32 " in the %s: %s", length, what,
                       length > bytes_left(parser) ? "it is wrong, or the file is cut off"
                                                   : "the string would hold a NUL");
    *out = arena_text(parser->arena, text, length);
    parser->reader.offset += length;
    return true;
}

static bool take_strings(Parser *parser, const char *what, StringList *out) {
    int count = 0;
    bool ok = take_count(parser, what, 4, &count);
    while (ok && out->count < count)
        ok = take_string(parser, what, ARENA_PUSH(parser->arena, out->items, out->count));
    return ok;
}

// A number in a list of `limit`, or any number if that is NONE.
static bool take_index(Parser *parser, const char *what, const char *noun, int limit,
                       uint32_t *out) {
    if (!take_number(parser, parser->manifest->order.little_values, what, out))
        return false;
    return limit == NONE || *out < (uint32_t)limit ||
           FAIL_AT(parser->error, parser->reader.offset - 4,
                   "%s number %" PRIu32 " in the %s is out of range: there are %d", noun, *out,
                   what, limit);
}

static bool take_layers(Parser *parser, const char *what, int limit, NumberList *out) {
    int count = 0;
    bool ok = take_count(parser, what, 4, &count);
    while (ok && out->count < count)
        ok = take_index(parser, what, "layer", limit,
                        ARENA_PUSH(parser->arena, out->items, out->count));
    return ok;
}

static bool take_groups(Parser *parser) {
    Manifest *manifest = parser->manifest;
    int count = 0;
    bool ok = take_count(parser, "groups", 8, &count);
    while (ok && manifest->group_count < count) {
        LayerGroup *group = ARENA_PUSH(parser->arena, manifest->groups, manifest->group_count);
        ok = take_string(parser, "groups", &group->name) &&
             take_layers(parser, "group's layers", NONE, &group->layers);
    }
    return ok;
}

static bool take_lines(Parser *parser) {
    Manifest *manifest = parser->manifest;
    size_t count_at = parser->reader.offset;
    if (!take_count(parser, "lines", 8 + MASK_BYTES, &parser->line_count))
        return false;
    parser->line_count_at = count_at;
    while (manifest->line_count < parser->line_count) {
        ManifestLine *line = ARENA_PUSH(parser->arena, manifest->lines, manifest->line_count);
        if (!take_index(parser, "lines", "type", manifest->types.count, &line->type) ||
            !take_string(parser, "lines", &line->name))
            return false;
        read_bytes(&parser->reader, line->mask.bytes, MASK_BYTES);
        if (!check_whole(parser, "lines"))
            return false;
    }
    return true;
}

static bool take_manifest(Parser *parser) {
    Manifest *manifest = parser->manifest;
    bool ok =
        take_strings(parser, "layers", &manifest->layers) &&
        take_layers(parser, "default layers", manifest->layers.count, &manifest->default_layers) &&
        take_groups(parser) && take_strings(parser, "types", &manifest->types) &&
        take_lines(parser) && take_strings(parser, "maps", &manifest->maps) &&
        (bytes_left(parser) == 0 ||
         FAIL_AT(parser->error, parser->reader.offset, "%zu trailing bytes", bytes_left(parser)));
    // A wrong line count shows only as nonsense further on.
    return ok || (parser->line_count_at &&
                  FAIL(parser->error, "%s (read after a line count of %d at offset 0x%zX)",
                       parser->error->text, parser->line_count, parser->line_count_at));
}

bool manifest_parse(const char *path, Bytes bytes, Arena *arena, Manifest *out, Error *error) {
    // Likeliest first, as a small manifest may parse in several.
    static const ByteOrder ORDERS[] = {{0, 0, 0}, {1, 1, 0}, {0, 0, 1}, {1, 1, 1},
                                       {0, 1, 0}, {1, 0, 0}, {0, 1, 1}, {1, 0, 1}};
    if (bytes.size == 0)
        return FAIL(error, "%s: offset 0x0: the file is empty", path);
    if (memcmp(bytes.data, MAGIC, bytes.size < sizeof MAGIC ? bytes.size : sizeof MAGIC) != 0)
        return FAIL(error, "%s: offset 0x0: wrong magic: a manifest starts with MRL and a byte 1",
                    path);
    if (bytes.size < sizeof MAGIC)
        return FAIL(error, "%s: offset 0x%zX: the file is cut off in the magic", path, bytes.size);
    size_t farthest = 0;
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        Error cause;
        Parser parser = {.reader = {.bytes = bytes, .offset = sizeof MAGIC},
                         .manifest = out,
                         .arena = arena,
                         .error = &cause};
        *out = (Manifest){.order = ORDERS[i]};
        if (take_manifest(&parser))
            return true;
        if (parser.reader.offset > farthest) { // The order that got farthest is the file's.
            farthest = parser.reader.offset;
            error_set(error, "%s: %s", path, cause.text);
        }
    }
    return false;
}

static void put_count(Writer *writer, ByteOrder order, int count) {
    write_u32(writer, in_order((uint32_t)count, order.little_counts));
}

static void put_string(Writer *writer, ByteOrder order, const char *text) {
    write_u32(writer, in_order((uint32_t)strlen(text), !order.big_lengths));
    write_text(writer, text);
}

static void put_strings(Writer *writer, ByteOrder order, StringList list) {
    put_count(writer, order, list.count);
    for (int i = 0; i < list.count; i++)
        put_string(writer, order, list.items[i]);
}

static void put_numbers(Writer *writer, ByteOrder order, NumberList list) {
    put_count(writer, order, list.count);
    for (int i = 0; i < list.count; i++)
        write_u32(writer, in_order(list.items[i], order.little_values));
}

Bytes manifest_write(const Manifest *manifest, Arena *arena) {
    Writer writer = {.arena = arena};
    ByteOrder order = manifest->order;
    write_bytes(&writer, MAGIC, sizeof MAGIC);
    put_strings(&writer, order, manifest->layers);
    put_numbers(&writer, order, manifest->default_layers);
    put_count(&writer, order, manifest->group_count);
    for (int i = 0; i < manifest->group_count; i++) {
        put_string(&writer, order, manifest->groups[i].name);
        put_numbers(&writer, order, manifest->groups[i].layers);
    }
    put_strings(&writer, order, manifest->types);
    put_count(&writer, order, manifest->line_count);
    for (int i = 0; i < manifest->line_count; i++) {
        write_u32(&writer, in_order(manifest->lines[i].type, order.little_values));
        put_string(&writer, order, manifest->lines[i].name);
        write_bytes(&writer, manifest->lines[i].mask.bytes, MASK_BYTES);
    }
    put_strings(&writer, order, manifest->maps);
    return writer_bytes(&writer);
}
