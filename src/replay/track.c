#include "replay/track.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

enum { LIFE_SAMPLES = 4, WORDS_AT_ONCE = 8 };
#define MOST_STEPS 2e9f
#define USUAL_STEP 0.01f
#define SMALL_STEP 0.002f // Of a field that stays between -1 and 1.

// These wrap round, so any two words have a difference.
static int32_t sum(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static int32_t difference(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

Track track_make(int word_count, Arena *arena) {
    return (Track){.words = ARENA_NEW(arena, TrackWord, word_count),
                   .word_count = word_count,
                   .moving = ARENA_NEW(arena, uint16_t, word_count)};
}

void track_restart(Track *track) {
    memset(track->words, 0, (size_t)track->word_count * sizeof *track->words);
    track->moving_count = 0;
}

// Gives whether it stays on the list. Which way each choice goes cannot be foreseen, so it is made
// by arithmetic.
static inline bool move_word(TrackWord *word, int32_t change) {
    long long swerve = llabs((long long)change - word->change);
    bool is_steady = (swerve <= llabs(change)) & (swerve <= llabs(word->change));
    int32_t life = word->life - 1;
    life += (LIFE_SAMPLES - life) & -(int32_t)(change != 0);
    *word = (TrackWord){.value = sum(word->value, change),
                        .change = change,
                        .trend = change & -(int32_t)is_steady,
                        .life = life};
    return life > 0;
}

static void wake_word(Track *track, int index, int32_t change) {
    move_word(&track->words[index], change);
    track->moving[track->moving_count++] = (uint16_t)index;
}

void track_read(Track *track, BitReader *bits) {
    int kept = 0;
    for (int i = 0; i < track->moving_count; i++) {
        TrackWord *word = &track->words[track->moving[i]];
        if (move_word(word, sum(word->trend, bits_get_number(bits))))
            track->moving[kept++] = track->moving[i];
    }
    track->moving_count = kept;
    for (int index = NONE;;) {
        int32_t gap = bits_get_number(bits);
        if (gap <= 0 || gap >= track->word_count - index)
            return;
        index += gap;
        int32_t change = bits_get_number(bits);
        if (change == 0 || track->words[index].life > 0)
            return;
        wake_word(track, index, change);
    }
}

float track_scale(const Field *field) {
    float step = field->min >= -1 && field->max <= 1 ? SMALL_STEP : USUAL_STEP;
    step = field->step > 0 ? field->step : step;
    return step < 1 ? (float)real_round(1 / step) : 1 / step;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static void find_scales(const FieldTable *table, float *scales) {
    FOR_EACH(const Field, field, table->fields, table->count) {
        size_t item_size = field_item_size(field);
        for (size_t at = field->offset; at < field->offset + field->size; at += item_size) {
            if (field->table)
                find_scales(field->table, scales + at / 4);
            else if (field->type == FIELD_REAL)
                scales[at / 4] = track_scale(field);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static void find_lists(const FieldTable *table, size_t base, TrackWriter *writer, Arena *arena) {
    FOR_EACH(const Field, field, table->fields, table->count) {
        if (field->is_list)
            *ARENA_PUSH(arena, writer->lists, writer->list_count) =
                (TrackList){.field = field, .base = base};
        else if (field_is_one_struct(field))
            find_lists(field->table, base + field->offset, writer, arena);
    }
}

TrackWriter track_writer_make(const FieldTable *table, const TrackWriter *sibling, Arena *arena) {
    int count = (int)(table->size / 4);
    TrackWriter writer =
        sibling ? *sibling : (TrackWriter){.scales = ARENA_NEW(arena, float, count)};
    writer.track = track_make(count, arena);
    writer.seen = ARENA_NEW(arena, uint32_t, count);
    if (!sibling) {
        writer.numbers = ARENA_NEW(arena, int32_t, 3 * count + 1);
        find_scales(table, writer.scales);
        find_lists(table, 0, &writer, arena);
    }
    return writer;
}

// Only what has been used is written to, so the rest never takes any memory.
void track_writer_restart(TrackWriter *writer) {
    Track *track = &writer->track;
    for (int i = 0; i < track->word_count; i++) {
        if (writer->seen[i] == 0 && track->words[i].life == 0)
            continue;
        writer->seen[i] = 0;
        track->words[i] = (TrackWord){0};
    }
    track->moving_count = 0;
}

// A real that is short of 1 stays so: at 1 a part is destroyed, or a weapon is charged.
static inline int32_t take_word(TrackWriter *writer, const uint8_t *state, int index) {
    float scale = writer->scales[index];
    float real;
    memcpy(&writer->seen[index], state + 4 * (size_t)index, sizeof real);
    memcpy(&real, state + 4 * (size_t)index, sizeof real);
    if (scale == 0)
        return (int32_t)writer->seen[index];
    if (real > 0.99f && real < 1)
        return (int32_t)(real * scale);
    return (int32_t)lrintf(real_clamp(real * scale, -MOST_STEPS, MOST_STEPS));
}

// One sample's search for the words that are not on the list, and have changed.
typedef struct {
    TrackWriter *writer;
    const uint8_t *state;
    int count; // Of the numbers so far.
    int last_index;
} Search;

static void look_at_word(Search *search, int index) {
    Track *track = &search->writer->track;
    int32_t change =
        difference(take_word(search->writer, search->state, index), track->words[index].value);
    if (change == 0)
        return;
    search->writer->numbers[search->count++] = index - search->last_index;
    search->writer->numbers[search->count++] = change;
    wake_word(track, index, change);
    search->last_index = index;
}

static void search_words(Search *search, int index, int end) {
    const uint32_t *seen = search->writer->seen;
    const uint32_t *now = (const void *)search->state;
    while (index < end) {
        if (index + WORDS_AT_ONCE <= end &&
            memcmp(seen + index, now + index, sizeof *seen * WORDS_AT_ONCE) == 0) {
            index += WORDS_AT_ONCE;
            continue;
        }
        for (int stop = int_min(index + WORDS_AT_ONCE, end); index < stop; index++)
            if (memcmp(seen + index, now + index, sizeof *seen) != 0)
                look_at_word(search, index);
    }
}

void track_write(TrackWriter *writer, const void *state, BitWriter *bits) {
    Track *track = &writer->track;
    Search search = {
        .writer = writer, .state = state, .count = track->moving_count, .last_index = NONE};
    int kept = 0;
    for (int i = 0; i < search.count; i++) {
        int index = track->moving[i];
        TrackWord *word = &track->words[index];
        int32_t change = difference(take_word(writer, state, index), word->value);
        writer->numbers[i] = difference(change, word->trend);
        move_word(word, change);
    }
    for (int i = 0; i < search.count; i++) {
        track->moving[kept] = track->moving[i];
        kept += track->words[track->moving[i]].life > 0;
    }
    track->moving_count = kept;
    int first = 0;
    FOR_EACH(const TrackList, list, writer->lists, writer->list_count) {
        size_t start = list->base + list->field->offset;
        search_words(&search, first,
                     (int)(start + field_live_size(list->field, search.state + list->base)) / 4);
        first = (int)(start + list->field->size) / 4;
    }
    search_words(&search, first, track->word_count);
    writer->numbers[search.count++] = 0;
    bits_put_numbers(bits, writer->numbers, search.count);
}
