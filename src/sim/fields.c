#include "sim/fields.h"

#include <string.h>

#include "base/random.h"
#include "base/str.h"
#include "base/vec3.h"

static const Field VEC3[] = {{AS_METRES(Vec3, x)}, {AS_METRES(Vec3, y)}, {AS_METRES(Vec3, z)}};
const FieldTable VEC3_FIELDS = FIELD_TABLE(Vec3, VEC3);

// Sees each word of state in turn. A text field is one visit.
typedef bool Visitor(const Field *field, size_t offset, void *context);

static uint32_t word_at(const void *state, size_t offset) {
    uint32_t word;
    memcpy(&word, (const uint8_t *)state + offset, sizeof word);
    return word;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static bool walk(const FieldTable *table, const void *state, size_t base, Visitor *visit,
                 void *context) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        size_t start = base + field->offset;
        if (field->size == sizeof(uint32_t) && !field->table && !field->is_list) { // Most are.
            if (!visit(field, start, context))
                return false;
            continue;
        }
        size_t step = field_item_size(field);
        size_t size = field_live_size(field, (const uint8_t *)state + base);
        for (size_t at = start; at < start + size; at += step)
            if (!(field->table ? walk(field->table, state, at, visit, context)
                               : visit(field, at, context)))
                return false;
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static bool has_lists(const FieldTable *table) {
    FOR_EACH(const Field, field, table->fields, table->count)
        if (field->is_list || (field->table && has_lists(field->table)))
            return true;
    return false;
}

// State has no padding, so all that lies between two lists is hashed as one run of words.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
uint64_t fields_hash(const FieldTable *table, const void *state, uint64_t hash) {
    const uint8_t *bytes = state;
    size_t run_start = table->fields->offset;
    size_t run_end = run_start;
    FOR_EACH(const Field, field, table->fields, table->count) {
        size_t end = field->offset + field_live_size(field, state);
        bool is_nested = field->table && has_lists(field->table);
        if (field->offset != run_end || is_nested) {
            hash = hash_run(hash, bytes + run_start, run_end - run_start);
            run_start = is_nested ? end : field->offset;
        }
        for (size_t at = field->offset; is_nested && at < end; at += field->table->size)
            hash = fields_hash(field->table, bytes + at, hash);
        run_end = end;
    }
    return hash_run(hash, bytes + run_start, run_end - run_start);
}

// Backward, so that each list goes before its count does.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
void fields_clear(const FieldTable *table, void *state) {
    for (int i = table->count - 1; i >= 0; i--) {
        const Field *field = &table->fields[i];
        uint8_t *start = (uint8_t *)state + field->offset;
        if (field_is_one_struct(field))
            fields_clear(field->table, start);
        else
            memset(start, 0, field_live_size(field, state));
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
uint64_t fields_layout(const FieldTable *table, uint64_t hash) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        hash = hash_word(hash_bytes(hash, field->member, strlen(field->member)),
                         (uint32_t)field->size);
        if (field->table)
            hash = fields_layout(field->table, hash);
    }
    return hash;
}

typedef struct {
    const uint8_t *state;
    Writer *writer;
} Output;

static bool write_one(const Field *field, size_t offset, void *context) {
    Output *out = context;
    if (field->type == FIELD_TEXT)
        write_bytes(out->writer, out->state + offset, field->size);
    else
        write_u32(out->writer, word_at(out->state, offset));
    return true;
}

void fields_write(const FieldTable *table, const void *state, Writer *writer) {
    walk(table, state, 0, write_one, &(Output){.state = state, .writer = writer});
}

typedef struct {
    uint8_t *state;
    Reader *reader;
    Error *error;
} Input;

static bool read_one(const Field *field, size_t offset, void *context) {
    Input *in = context;
    size_t place = in->reader->offset;
    bool is_valid = true;
    if (field->type == FIELD_TEXT) {
        read_bytes(in->reader, in->state + offset, field->size);
        const char *text = (const char *)in->state + offset;
        is_valid = memchr(text, 0, field->size) && str_is_printable(text);
    } else {
        uint32_t word = read_u32(in->reader);
        memcpy(in->state + offset, &word, sizeof word);
        double value = attribute_number((Attribute){.field = field, .offset = offset}, in->state);
        is_valid = field->type == FIELD_BITS || (value >= field->min && value <= field->max);
    }
    if (in->reader->overrun)
        return FAIL(in->error, "offset %zu: the data ends in the middle of %s", place,
                    field->member);
    return is_valid || FAIL(in->error, "offset %zu: %s is out of range", place, field->member);
}

bool fields_read(const FieldTable *table, void *state, Reader *reader, Error *error) {
    return walk(table, state, 0, read_one,
                &(Input){.state = state, .reader = reader, .error = error});
}

Names fields_published(const FieldTable *table) {
    return NAMES_IN(table->fields, table->count);
}

bool fields_find(const FieldTable *table, size_t base, const char *name, Attribute *out,
                 Error *error) {
    int index;
    if (!names_choose(fields_published(table), "attribute", name, &index, error))
        return false;
    *out =
        (Attribute){.field = &table->fields[index], .offset = base + table->fields[index].offset};
    return true;
}

double attribute_number(Attribute attribute, const void *state) {
    union {
        uint32_t bits;
        int32_t whole;
        float real;
    } word = {.bits = word_at(state, attribute.offset)};
    if (attribute.field->type == FIELD_REAL)
        return word.real;
    return attribute.field->type == FIELD_INT ? (double)word.whole : (double)word.bits;
}

bool attribute_check_use(Attribute attribute, const char *name, TargetUse use, Error *error) {
    const Field *field = attribute.field;
    bool is_axis = use == TARGET_WRITE_AXIS;
    return use == TARGET_READ || (field->is_input && is_axis == (field->type == FIELD_REAL)) ||
           FAIL(error, "%s cannot write '%s'", is_axis ? "an axis" : "a button", name);
}

void attribute_write(Attribute attribute, void *state, int32_t value) {
    void *place = (char *)state + attribute.offset;
    if (attribute.field->type == FIELD_REAL)
        *(float *)place = (float)value / AXIS_FULL;
    else
        *(int32_t *)place = value;
}
