#include "base/glob.h"
#include "containers.h"
#include "res/manifest.h"

// The test's own writer. Bit 0 of `flips` turns counts round, bit 1 values and bit 2 lengths.
typedef struct {
    Writer writer;
    int flips;
    size_t default_layer_at, line_count_at, first_line_at;
} Sample;

static void put(Sample *sample, int kind, uint32_t number) {
    bool is_big = (kind != 2) != (sample->flips >> kind & 1);
    for (int i = 0; i < 4; i++)
        write_bytes(&sample->writer, &(uint8_t){(uint8_t)(number >> 8 * (is_big ? 3 - i : i))}, 1);
}

static void put_strings(Sample *sample, const char *const *strings, uint32_t count,
                        bool has_count) {
    if (has_count)
        put(sample, 0, count);
    for (uint32_t i = 0; i < count; i++) {
        put(sample, 2, (uint32_t)strlen(strings[i]));
        write_text(&sample->writer, strings[i]);
    }
}

static Sample make_sample(Arena *arena, int flips) {
    static const char *const LAYERS[] = {"l0", "l1", "l2", "l3", "l4",
                                         "l5", "l6", "l7", "l8", "l9"};
    static const char *const WORDS[] = {"image", "model", "intro", "game/c01", "a", "b", "c", "d"};
    static const uint8_t MASKS[4][MASK_BYTES] = {{[23] = 0x80}, {0x02}, {0x01, 0x02}, {0}};
    Sample sample = {.writer = {.arena = arena}, .flips = flips};
    write_text(&sample.writer, "MRL\1");
    put_strings(&sample, LAYERS, 10, true);
    put(&sample, 0, 1);
    sample.default_layer_at = sample.writer.size;
    put(&sample, 1, 1);
    put(&sample, 0, 1);
    put_strings(&sample, WORDS + 2, 1, false);
    put(&sample, 0, 2);
    put(&sample, 1, 0);
    put(&sample, 1, 9);
    put_strings(&sample, WORDS, 2, true);
    sample.line_count_at = sample.writer.size;
    put(&sample, 0, 4);
    sample.first_line_at = sample.writer.size;
    for (uint32_t i = 0; i < 4; i++) {
        put(&sample, 1, i % 2);
        put_strings(&sample, WORDS + 4 + i, 1, false);
        write_bytes(&sample.writer, MASKS[i], MASK_BYTES);
    }
    put_strings(&sample, WORDS + 3, 1, true);
    return sample;
}

static Manifest parse(Arena *arena, const Sample *sample) {
    Manifest manifest;
    assert_ok(manifest_parse("m", writer_bytes(&sample->writer), arena, &manifest, &error));
    return manifest;
}

TEST(every_byte_order_reads_and_is_written_back_as_it_came) {
    Arena arena = {0};
    for (int flips = 0; flips < 8; flips++) {
        Sample sample = make_sample(&arena, flips);
        Manifest manifest = parse(&arena, &sample);
        assert_int_equal(manifest.groups[0].layers.items[1], 9);
        assert_true(key_equals(manifest_line_key(&manifest, 3),
                               (Key){.type = "model", .name = "d", .variation = 0}));
        assert_string_equal(manifest.maps.items[0], "game/c01");
        assert_same_bytes(manifest_write(&manifest, &arena), writer_bytes(&sample.writer));

        manifest_append(&manifest, (Key){.type = "cm", .name = "box", .variation = 0},
                        (LayerMask){{1}}, &arena);
        assert_ok(
            manifest_parse("m", manifest_write(&manifest, &arena), &arena, &manifest, &error));
        assert_int_equal(manifest.lines[4].type, 2);
        manifest_remove(&manifest, 4);
        assert_same_bytes(manifest_write(&manifest, &arena), writer_bytes(&sample.writer));
    }
    arena_free(&arena);
}

// A bit for each line that loads.
static int select_lines(const Manifest *manifest, const char *const *layers, int count) {
    LayerMask active;
    assert_ok(manifest_activate(manifest, NAMES_IN(layers, count), &active, &error));
    int lines = 0;
    for (int i = 0; i < manifest->line_count; i++)
        lines |= manifest_loads(&manifest->lines[i], &active) << i;
    return lines;
}

TEST(layers_choose_the_lines) {
    Arena arena = {0};
    Sample sample = make_sample(&arena, 0);
    Manifest manifest = parse(&arena, &sample);
    static const char *const LAYERS[] = {"l5", "l9", "l1"};
    assert_int_equal(select_lines(&manifest, LAYERS, 0), 0x3);
    assert_int_equal(select_lines(&manifest, LAYERS, 1), 0x1);
    assert_int_equal(select_lines(&manifest, LAYERS, 2), 0x5);
    assert_int_equal(select_lines(&manifest, LAYERS, 3), 0x7);
    arena_free(&arena);
}

static void assert_refused(Arena *arena, Bytes bytes, const char *message) {
    Manifest manifest;
    Error error;
    assert_false(manifest_parse("m", bytes, arena, &manifest, &error));
    assert_contains(error.text, "m: offset 0x");
    assert_contains(error.text, message);
}

TEST(each_kind_of_broken_manifest_is_refused_with_its_offset_and_cause) {
    Arena arena = {0};
    Sample good = make_sample(&arena, 0);
    assert_refused(&arena, (Bytes){0}, "offset 0x0: the file is empty");
    for (size_t size = 1; size < good.writer.size; size++)
        assert_refused(&arena, (Bytes){good.writer.data, size}, "cut off");
    const struct {
        size_t at;
        uint8_t value;
        const char *message;
    } DEFECTS[] = {
        {3, 2, "offset 0x0: wrong magic"},
        {4, 0x7F, "offset 0x4: the count of layers"},
        {good.default_layer_at + 3, 10,
         "offset 0x48: layer number 10 in the default layers is out of range"},
        {good.line_count_at + 3, 3, "a line count of 3 at offset 0x7B"},
        {good.line_count_at + 3, 5, "offset 0x7B: the count of lines, 5,"},
        {good.line_count_at, 0xFF, "offset 0x7B: the count of lines"},
        {good.first_line_at + 3, 2, "offset 0x7F: type number 2 in the lines is out of range"},
        {good.first_line_at + 7, 0x80, "offset 0x83: bad string length 2147483649"},
        {good.first_line_at + 4, 9, "offset 0x83: bad string length 9"},
    };
    for (int i = 0; i < COUNT_OF(DEFECTS); i++) {
        Sample sample = make_sample(&arena, 0);
        sample.writer.data[DEFECTS[i].at] = DEFECTS[i].value;
        assert_refused(&arena, writer_bytes(&sample.writer), DEFECTS[i].message);
    }
    write_text(&good.writer, "xy");
    assert_refused(&arena, writer_bytes(&good.writer), "offset 0x113: 2 trailing bytes");
    arena_free(&arena);
}

TEST(patterns_match_as_a_shell_would) {
    static const struct {
        const char *pattern, *text;
        bool matches;
    } CASES[] = {
        {"*", "", true},
        {"m*/b?x*", "models/x/box.lwo$a=1", true},
        {"*.lwo", "a.lwo$b", false},
        {"A[b-d]", "ac", true},
        {"a[!b-d]", "ac", false},
        {"a[0]", "a[0]", true},
        {"a[", "a[", true},
        {"a?", "a", false},
        {"a", "ab", false},
        {"*a*a*a*a*a*a*a*a*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(glob_matches(CASES[i].pattern, CASES[i].text), CASES[i].matches);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_order_reads_and_is_written_back_as_it_came),
        cmocka_unit_test(layers_choose_the_lines),
        cmocka_unit_test(each_kind_of_broken_manifest_is_refused_with_its_offset_and_cause),
        cmocka_unit_test(patterns_match_as_a_shell_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
