#include "support.h"

#include "base/str.h"

TEST(our_functions_match_libm) {
    Random random = random_stream(1, 1);
    for (int i = 0; i < 100000; i++) {
        float degrees = random_real(&random, -720, 720);
        double radians = degrees * acos(-1) / 180;
        assert_near(sin_deg(degrees), sin(radians), 1e-6);
        assert_near(cos_deg(degrees), cos(radians), 1e-6);
        float x = random_real(&random, -20, 20);
        float y = random_real(&random, -20, 20);
        assert_near(atan2_deg(y, x) * acos(-1) / 180, atan2((double)y, (double)x), 1e-6);
        assert_near(real_exp(x) / exp((double)x), 1, 1e-6);
        assert_near(real_log(real_exp(y)), log((double)real_exp(y)), 2e-6);
    }
    assert_true(sin_deg(180) == 0 && cos_deg(90) == 0 && cos_deg(0) == 1);
    assert_true(wrap_deg(-180) == 180 && wrap_deg(540) == 180 && wrap_deg(181) == -179);
}

TEST(numbers) {
    static const struct {
        const char *text;
        double value;
    } GOOD[] = {{"0.1", 0.1},     {"-2,5", -2.5}, {"+.5", 0.5}, {"3.", 3},
                {"1.1E8", 1.1e8}, {"4e-4", 4e-4}, {"0X3c", 60}};
    static const char *const BAD[] = {"",    "-",   ".",  "1e",    "1.2.3", "1,000.5",
                                      "nan", "inf", "0x", "1e999", "12m"};
    double value;
    for (int i = 0; i < COUNT_OF(GOOD); i++)
        assert_true(str_to_number(GOOD[i].text, &value) && value == GOOD[i].value);
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(str_to_number(BAD[i], &value));
}

enum { TRANSCRIPT_SIZE = 200 };

static bool transcribe(Line *line, void *transcript) {
    str_append(transcript, TRANSCRIPT_SIZE, "%d", line->number);
    for (int i = 0; i < line->count; i++)
        str_append(transcript, TRANSCRIPT_SIZE, "[%s]", line->words[i]);
    return true;
}

static void assert_reads(Bytes text, const char *expected) {
    char transcript[TRANSCRIPT_SIZE] = "";
    assert_ok(text_parse("f", text, transcribe, transcript, &error));
    assert_string_equal(transcript, expected);
}

TEST(encodings_and_line_endings) {
    assert_reads(str_bytes("a\tb # c\n\n  \"d #e\"  \"\""), "1[a][b]3[d #e][]");
    assert_reads(str_bytes("“a b” \"16” Gun\" \"“c”\" \"d e”"), "1[a b][16” Gun][“c”][d e]");
    assert_reads(str_bytes("\xEF\xBB\xBFx\r\ny\rz\n"), "1[x]2[y]3[z]");
    assert_reads(str_bytes("x\xC2\xA0y # caf\xE9 in Latin-1"), "1[x][y]");
    static const char LITTLE[] = "\xFF\xFEx\0\r\0\n\0\xE9\0\x3D\xD8\x00\xDE";
    static const char BIG[] = "\xFE\xFF\0x\0\r\0\n\0\xE9\xD8\x3D\xDE\x00";
    const char *expected = "1[x]2[\xC3\xA9\xF0\x9F\x98\x80]";
    assert_reads((Bytes){(const uint8_t *)LITTLE, sizeof LITTLE - 1}, expected);
    assert_reads((Bytes){(const uint8_t *)BIG, sizeof BIG - 1}, expected);
}

static void assert_refused(Bytes text, const char *expected) {
    char transcript[TRANSCRIPT_SIZE] = "";
    Error error;
    assert_false(text_parse("f", text, transcribe, transcript, &error));
    assert_contains(error.text, expected);
}

TEST(bad_text_is_refused_with_its_line) {
    assert_refused(str_bytes("a\n\"b"), "f:2: a quotation mark");
    assert_refused(str_bytes("caf\xE9"), "f:1: this line is not valid UTF-8");
    assert_refused(str_bytes("a\x1B[2J"), "f:1: control character");
    assert_refused((Bytes){(const uint8_t *)"a\0b\0", 4}, "f:1: a NUL byte");
    static char long_line[TEXT_MAX_LINE + 2];
    memset(long_line, ' ', TEXT_MAX_LINE);
    assert_reads(str_bytes(long_line), "");
    long_line[TEXT_MAX_LINE] = 'x';
    assert_refused(str_bytes(long_line), "f:1: the line is longer than the limit of 4096");
}

TEST(errors_cannot_drive_a_terminal) {
    Error error;
    error_set(&error, "%s", "a\x1B[2J\n\xC2\x9B");
    assert_true(str_is_printable(error.text));
}

TEST(a_cut_string_ends_on_a_whole_character) {
    char out[3];
    assert_false(str_copy(out, sizeof out, "a\xC3\xA9"));
    assert_string_equal(out, "a");
}

TEST(a_broken_character_is_one_invalid_one) {
    static const char *const BROKEN[] = {"\x80",         "\xE2\x82",         "\xC0\xAF",
                                         "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        char text[8] = "";
        str_append(text, sizeof text, "%sz", BROKEN[i]);
        const char *next = text;
        assert_int_equal(utf8_next(&next), UTF8_INVALID);
        assert_string_equal(next, "z");
        assert_false(str_is_printable(BROKEN[i]));
    }
}

TEST(backspace_takes_a_whole_character) {
    char text[] = "a\xE2\x82\xAC";
    utf8_drop_last(text);
    assert_string_equal(text, "a");
    utf8_drop_last(text);
    utf8_drop_last(text);
    assert_string_equal(text, "");
}

TEST(names_fold_in_any_script_and_keywords_only_in_ascii) {
    assert_true(str_same_folded("\xC3\x89lan", "e\xCC\x81LAN")); // Composed, and not.
    assert_true(str_same_folded("Stra\xC3\x9F"
                                "e",
                                "STRASSE"));
    assert_false(str_same_folded("\xC3\xA9lan", "elan"));
    assert_true(str_same_folded("A\xFF", "a\xFF"));
    assert_true(str_same("KEY", "key"));
    assert_false(str_same("\xE2\x84\xAA"
                          "ey",
                          "key")); // The Kelvin sign.
}

TEST(an_arena_holds_little_more_than_it_was_asked_for) {
    const size_t sizes[] = {16, 60000, 8000, 70000, 48};
    Arena arena = {0};
    size_t asked = 0;
    for (int i = 0; i < 200; i++) {
        size_t size = sizes[i % COUNT_OF(sizes)];
        uint8_t *memory = arena_alloc(&arena, size, 1);
        assert_true(memory[0] == 0 && memory[size - 1] == 0);
        memset(memory, 0xFF, size);
        asked += size;
    }
    assert_in_range(arena_size(&arena), asked, asked + asked / 50);
    arena_free(&arena);
    assert_int_equal(arena_size(&arena), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_functions_match_libm),
        cmocka_unit_test(numbers),
        cmocka_unit_test(encodings_and_line_endings),
        cmocka_unit_test(bad_text_is_refused_with_its_line),
        cmocka_unit_test(errors_cannot_drive_a_terminal),
        cmocka_unit_test(a_cut_string_ends_on_a_whole_character),
        cmocka_unit_test(a_broken_character_is_one_invalid_one),
        cmocka_unit_test(backspace_takes_a_whole_character),
        cmocka_unit_test(names_fold_in_any_script_and_keywords_only_in_ascii),
        cmocka_unit_test(an_arena_holds_little_more_than_it_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
