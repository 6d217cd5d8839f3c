// sim/fields.h: one table for each state struct. It drives the hash, snapshots, their validation
// and the published attributes, so a member that is in its table is in all four.
//
// To add a member to a state struct, add its row at the same place in the struct's table:
//
//     static const Field GATE[] = {
//         {AS_FLAG(Gate, is_open), .name = "open"}, // Published as `open`.
//         {AS_REAL(Gate, height_m, 0, 50)},         // Hashed and saved, but not published.
//     };
//     const FieldTable GATE_FIELDS = FIELD_TABLE(Gate, GATE);
//
// Members' names are part of fields_layout, so renaming one makes older snapshots and hosts differ.
//
// State is made of 32-bit members only, and has no padding. A table lists them all, in order.
#pragma once

#include <string.h>

#include "base/bytes.h"
#include "controls/mapping.h"

// Nothing in a world is farther from the origin than this.
#define WORLD_LIMIT_M 30000.0f

typedef enum { FIELD_INT, FIELD_BITS, FIELD_REAL, FIELD_TEXT, FIELD_STRUCT } FieldType;

typedef struct {
    const char *name;   // As published, or NULL. Published names are part of the public interface.
    const char *member; // As C spells it.
    FieldType type;
    size_t offset, size; // In bytes. The size is that of a whole array.
    double min, max;     // What reading allows, of an int or a real.
    float step;          // To which a replay rounds a real, if not the usual: see replay/track.c.

    const char *const *words; // Names for an int's values, from min up.
    bool is_angle;            // A real that prints within (-180, 180].
    bool is_pilot;            // An int that is a pilot's index, or NONE.
    bool is_input;            // A mapping may write it: an axis to a real, a button to an int.
    bool is_settable;         // A mission's trigger may write it.

    const struct FieldTable *table; // Of a struct, or of each struct in an array.
    bool is_list;                   // Only as many items count as the int just before it says.
} Field;

typedef struct FieldTable {
    const Field *fields;
    int count;
    size_t size; // Of the struct.
} FieldTable;

// Each goes inside a Field's braces, and takes arrays too.
#define FIELD(Struct, member_, type_)                                                              \
    .member = #member_, .type = (type_), .offset = offsetof(Struct, member_),                      \
    .size = sizeof(((Struct *)0)->member_)
#define AS_INT(Struct, member, low, high)                                                          \
    FIELD(Struct, member, FIELD_INT), .min = (low), .max = (high)
#define AS_REAL(Struct, member, low, high)                                                         \
    FIELD(Struct, member, FIELD_REAL), .min = (low), .max = (high)
#define AS_FLAG(Struct, member) AS_INT(Struct, member, 0, 1)
#define AS_COUNT(Struct, member) AS_INT(Struct, member, 0, INT32_MAX - 1)
#define AS_METRES(Struct, member) AS_REAL(Struct, member, -WORLD_LIMIT_M, WORLD_LIMIT_M)
#define AS_ANGLE(Struct, member) AS_REAL(Struct, member, -180, 180), .is_angle = true
#define AS_WORD(Struct, member, list) AS_INT(Struct, member, 0, COUNT_OF(list) - 1), .words = (list)
#define AS_BITS(Struct, member) FIELD(Struct, member, FIELD_BITS)
#define AS_TEXT(Struct, member) FIELD(Struct, member, FIELD_TEXT)
#define AS_STRUCT(Struct, member, fields) FIELD(Struct, member, FIELD_STRUCT), .table = &(fields)
#define AS_LIST(Struct, member, fields) AS_STRUCT(Struct, member, fields), .is_list = true

#define FIELD_TABLE(Struct, list)                                                                  \
    { .fields = (list), .count = COUNT_OF(list), .size = sizeof(Struct) }

extern const FieldTable VEC3_FIELDS;

// Of each item of an array. A text is one item.
static inline size_t field_item_size(const Field *field) {
    if (field->table)
        return field->table->size;
    return field->type == FIELD_TEXT ? field->size : sizeof(uint32_t);
}

// Of a list, only the items that count. `state` is the struct that has the field.
static inline size_t field_live_size(const Field *field, const void *state) {
    if (!field->is_list)
        return field->size;
    uint32_t count;
    memcpy(&count, (const uint8_t *)state + field->offset - sizeof count, sizeof count);
    return count * field_item_size(field);
}

static inline bool field_is_one_struct(const Field *field) {
    return field->table && !field->is_list && field->size == field->table->size;
}

// Zeroes a struct whose lists are zero already beyond their counts. It spares most of a large one.
void fields_clear(const FieldTable *table, void *state);

// Continues `hash` over the state. Start from HASH_START.
uint64_t fields_hash(const FieldTable *table, const void *state, uint64_t hash);

// Of the table itself: its members' names and sizes.
uint64_t fields_layout(const FieldTable *table, uint64_t hash);

void fields_write(const FieldTable *table, const void *state, Writer *writer);

// Refuses any value outside its range, naming its offset. `state` should start zeroed.
bool fields_read(const FieldTable *table, void *state, Reader *reader, Error *error);

// A published field, placed within some larger struct.
typedef struct {
    const Field *field;
    size_t offset;
} Attribute;

// One for each field: NULL where it is not published.
Names fields_published(const FieldTable *table);

// Finds a published name in the struct that lies at `base` within the larger one.
bool fields_find(const FieldTable *table, size_t base, const char *name, Attribute *out,
                 Error *error);

// `state` is the larger struct.
double attribute_number(Attribute attribute, const void *state);

// Whether a mapping may use an attribute in this way.
bool attribute_check_use(Attribute attribute, const char *name, TargetUse use, Error *error);

// Takes the value of a mapper's record.
void attribute_write(Attribute attribute, void *state, int32_t value);
