#include "replay/schema.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/str.h"

enum { MAX_DEPTH = 8, MAX_FIELDS = 1024, MAX_WORD_NAMES = 1024 };
enum { SMALL_STEPS = 20 }; // A change of no more is no jump.

// The file's numbers for the types. FieldType's may change.
enum { STORED_INT, STORED_BITS, STORED_REAL, STORED_TEXT, STORED_STRUCT };
static const uint32_t STORED_TYPES[] = {[FIELD_INT] = STORED_INT,
                                        [FIELD_BITS] = STORED_BITS,
                                        [FIELD_REAL] = STORED_REAL,
                                        [FIELD_TEXT] = STORED_TEXT,
                                        [FIELD_STRUCT] = STORED_STRUCT};

// Where a field's values are among the writer's words. One that the file lacks has no items.
typedef struct SchemaSource {
    int first, item_count, item_words;
    float scale;    // Of a real; 0 if it is exact.
    int32_t lowest; // The value of the writer's first word for it,
    int *own_words; // and for each of those, the index of the reader's or NONE.
    int word_count;
    Schema inner;
} SchemaSource;

static int count_words(const Field *field) {
    return field && field->words ? (int)(field->max - field->min) + 1 : 0;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
void schema_write(const FieldTable *table, bool is_exact, Writer *writer) {
    write_u32(writer, (uint32_t)(table->size / 4));
    write_u32(writer, (uint32_t)table->count);
    FOR_EACH(const Field, field, table->fields, table->count) {
        write_string(writer, field->member);
        write_u32(writer, STORED_TYPES[field->type]);
        write_u32(writer, (uint32_t)(field->offset / 4));
        write_u32(writer, (uint32_t)(field->size / (field->table ? field->table->size : 4)));
        if (field->table) {
            schema_write(field->table, is_exact, writer);
        } else if (field->type == FIELD_REAL) {
            write_real(writer, is_exact ? 0 : track_scale(field));
        } else if (field->type == FIELD_INT) {
            write_u32(writer, (uint32_t)(int32_t)field->min);
            write_u32(writer, (uint32_t)count_words(field));
            for (int i = 0; i < count_words(field); i++)
                write_string(writer, field->words[i]);
        }
    }
}

static int find_field(const FieldTable *table, const char *member, uint32_t type) {
    for (int i = 0; table && i < table->count; i++)
        if (strcmp(table->fields[i].member, member) == 0 &&
            STORED_TYPES[table->fields[i].type] == type)
            return i;
    return NONE;
}

// Plain numbers on either side are taken as they are.
static bool read_words(Reader *reader, const Field *field, Arena *arena, SchemaSource *source,
                       int *unknown_count) {
    source->lowest = (int32_t)read_u32(reader);
    uint32_t count = read_u32(reader);
    if (count > MAX_WORD_NAMES)
        return false;
    source->word_count = count_words(field) > 0 ? (int)count : 0;
    source->own_words = ARENA_NEW(arena, int, source->word_count);
    for (int i = 0; i < (int)count; i++) {
        const char *word = read_string(reader);
        if (!field || source->word_count == 0)
            continue;
        source->own_words[i] = names_find(NAMES_IN(field->words, count_words(field)), word);
        *unknown_count += source->own_words[i] == NONE;
    }
    return true;
}

// `table` is NULL for a struct that the reader does not have.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_DEPTH.
static bool read_table(Reader *reader, const FieldTable *table, int depth, Arena *arena,
                       Schema *out) {
    uint32_t word_count = read_u32(reader);
    uint32_t field_count = read_u32(reader);
    if (word_count == 0 || word_count > TRACK_MAX_WORDS || field_count > MAX_FIELDS ||
        depth > MAX_DEPTH)
        return false;
    *out = (Schema){.word_count = (int)word_count,
                    .sources = table ? ARENA_NEW(arena, SchemaSource, table->count) : NULL};
    for (uint32_t i = 0; i < field_count && !reader->overrun; i++) {
        const char *member = read_string(reader);
        uint32_t type = read_u32(reader);
        uint32_t first = read_u32(reader);
        uint32_t item_count = read_u32(reader);
        int index = find_field(table, member, type);
        const Field *field = !table || index == NONE ? NULL : &table->fields[index];
        SchemaSource source = {.first = (int)first, .item_count = (int)item_count, .item_words = 1};
        if (type == STORED_STRUCT) {
            if (!read_table(reader, field ? field->table : NULL, depth + 1, arena, &source.inner))
                return false;
            source.item_words = source.inner.word_count;
        }
        source.scale = type == STORED_REAL ? read_real(reader) : 0;
        if (type > STORED_STRUCT || !(source.scale == 0 || source.scale > 1e-6f) ||
            (type == STORED_INT &&
             !read_words(reader, field, arena, &source, &out->unknown_count)) ||
            item_count > TRACK_MAX_WORDS ||
            first + (uint64_t)item_count * (uint64_t)source.item_words > word_count)
            return false;
        if (field && out->sources[index].item_words > 0) // It has come before.
            return false;
        if (field)
            out->sources[index] = source;
        out->unknown_count += field ? source.inner.unknown_count : 1;
    }
    return !reader->overrun;
}

bool schema_read(Reader *reader, const FieldTable *table, Arena *arena, Schema *out, Error *error) {
    return read_table(reader, table, 0, arena, out) ||
           FAIL(error, "its list of names makes no sense");
}

typedef struct {
    SchemaSample sample;
    bool knows_all;
} Filler;

static void fill_text(const Filler *filler, const SchemaSource *source, int first, char *out,
                      size_t size) {
    uint8_t stored[1024] = {0};
    for (int i = 0; i < int_min(source->item_count, (int)sizeof stored / 4 - 1); i++)
        store_u32(stored + 4 * (size_t)i, (uint32_t)filler->sample.words[first + i].value);
    if (str_is_printable((const char *)stored))
        str_copy(out, size, (const char *)stored);
}

static float real_at(const Filler *filler, const SchemaSource *source, int index) {
    const SchemaSample *sample = &filler->sample;
    int32_t value = sample->words[index].value;
    float exact;
    memcpy(&exact, &value, sizeof exact);
    if (source->scale == 0)
        return exact;
    const TrackWord *next = sample->next ? &sample->next[index] : NULL;
    bool glides =
        next && (next->trend != 0 || llabs(next->change) <= SMALL_STEPS || sample->is_keyframe);
    float ahead =
        glides ? (float)next->change * (float)sample->ticks / (float)sample->gap_ticks : 0;
    return ((float)value + ahead) / source->scale;
}

static int32_t int_at(Filler *filler, const Field *field, const SchemaSource *source, int index) {
    const SchemaSample *sample = &filler->sample;
    int32_t value = sample->words[index].value;
    if (sample->next && llabs(sample->next[index].change) == sample->gap_ticks &&
        str_ends_with(field->member, "_ticks"))
        return (int32_t)((int64_t)value +
                         (sample->next[index].change < 0 ? -sample->ticks : sample->ticks));
    if (source->word_count == 0)
        return value;
    int64_t word = (int64_t)value - source->lowest;
    int own = word >= 0 && word < source->word_count ? source->own_words[word] : NONE;
    filler->knows_all &= own != NONE;
    return (int32_t)field->min + int_max(own, 0);
}

// With an `index` of NONE it is zero, or as near as it may be.
static void fill_number(Filler *filler, const Field *field, const SchemaSource *source, int index,
                        uint8_t *out) {
    if (field->type == FIELD_REAL) {
        float real = index == NONE ? 0 : real_at(filler, source, index);
        real = real_clamp(real, (float)field->min, (float)field->max); // Even if it is no number.
        memcpy(out, &real, sizeof real);
        return;
    }
    int32_t whole = index == NONE ? 0 : int_at(filler, field, source, index);
    if (field->type == FIELD_INT)
        whole = int_clamp(whole, (int)field->min, (int)field->max);
    memcpy(out, &whole, sizeof whole);
}

// The items of a list that grows or shrinks may move up, so none can be blended with its next.
static bool changes_count(const Filler *filler, const SchemaSource *count, int base) {
    const TrackWord *next = filler->sample.next;
    return next && count->item_count > 0 && next[base + count->first].change != 0;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the reader's structs nest.
static void fill_struct(Filler *filler, const Schema *schema, const FieldTable *table, int base,
                        uint8_t *out) {
    static const SchemaSource MISSING = {0};
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        const SchemaSource *source = schema->sources ? &schema->sources[i] : &MISSING;
        uint8_t *place = out + field->offset;
        size_t item_size = field_item_size(field);
        int32_t count = (int32_t)(field->size / item_size);
        const TrackWord *next = filler->sample.next;
        if (field->is_list)
            memcpy(&count, place - sizeof count, sizeof count);
        if (field->is_list && schema->sources && changes_count(filler, source - 1, base))
            filler->sample.next = NULL;
        for (int item = 0; item < count; item++, place += item_size) {
            bool is_stored = item < source->item_count;
            int index = is_stored ? base + source->first + item * source->item_words : NONE;
            if (field->table)
                fill_struct(filler, is_stored ? &source->inner : &MISSING.inner, field->table,
                            index, place);
            else if (field->type == FIELD_TEXT)
                fill_text(filler, source, index, (char *)place, field->size);
            else
                fill_number(filler, field, source, index, place);
        }
        filler->sample.next = next;
    }
}

bool schema_fill(const Schema *schema, const FieldTable *table, SchemaSample sample, void *out) {
    Filler filler = {.sample = sample, .knows_all = true};
    memset(out, 0, table->size);
    fill_struct(&filler, schema, table, 0, out);
    return filler.knows_all;
}
