#include "containers.h"

static const char *const SAMPLES[] = {
    DATA_FOLDER "/wolfenstein2.resources", DATA_FOLDER "/eternal.resources",
    DATA_FOLDER "/darkages.resources", DATA_FOLDER "/greatcircle.resources"};

static void fill(uint8_t *bytes, int size) {
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(i * i * 7 + i * 13 + 5);
}

// The answers are those of Debian's libfarmhash.
TEST(farm_hash_agrees_with_its_reference) {
    static const struct {
        size_t size;
        uint64_t hash;
    } VECTORS[] = {
        {0, 0x9AE16A3B2F90404F},  {3, 0x0C2354C21183EF0D},   {7, 0x03E5B187921B155D},
        {16, 0x7D1C34D671523EBA}, {32, 0xBD5E9BC47DBD0ED9},  {64, 0xCF38BC968B7AB258},
        {65, 0xB929C2689C526CC6}, {128, 0x37FDBDA733793D85}, {1000, 0xA112B856D345FA56},
    };
    uint8_t bytes[1000];
    fill(bytes, sizeof bytes);
    for (int i = 0; i < COUNT_OF(VECTORS); i++)
        assert_int_equal(hash_farm((Bytes){bytes, VECTORS[i].size}), VECTORS[i].hash);
    uint64_t all = 0;
    for (size_t size = 0; size <= sizeof bytes; size++)
        all = all * 31 + hash_farm((Bytes){bytes, size});
    assert_int_equal(all, 0xC3EBCF9D0DA24FD8);
}

TEST(a_hash_is_the_same_in_pieces) {
    uint8_t bytes[400];
    fill(bytes, sizeof bytes);
    for (size_t size = 0; size <= sizeof bytes; size++) {
        Hasher hashers[] = {hasher_start(HASH_MURMUR, size), hasher_start(HASH_FARM, size)};
        for (size_t at = 0; at < size; at += 128)
            for (int i = 0; i < 2; i++)
                hasher_feed(&hashers[i], (Bytes){bytes + at, size - at < 128 ? size - at : 128});
        assert_int_equal(hasher_finish(&hashers[0]), hash_murmur((Bytes){bytes, size}));
        assert_int_equal(hasher_finish(&hashers[1]), hash_farm((Bytes){bytes, size}));
    }
}

TEST(the_empty_payload_has_its_published_hash) {
    assert_int_equal(hash_murmur((Bytes){0}), 0x42F683B123F895E6);
}

TEST(the_retail_header_reads_and_has_its_published_hash) {
    static const char HEX[] =
        "4944434c0c00000048ba1c0ec09816ce0000000001000000ffffffffff0000003242e00471764784"
        "97c60000b63c0000f25601002f8d0100000000000000000038da53000000000068b56f0000000000"
        "a08fc300000000007800000000000000a08fc300000000006026cb00000000000000dd0000000000";
    uint8_t bytes[0x78];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)strtoul((char[]){HEX[2 * i], HEX[2 * i + 1], 0}, NULL, 16);
    assert_int_equal(hash_header(bytes), 0xCE1698C00E1CBA48);
    Header header;
    assert_ok(header_read((Bytes){bytes, sizeof bytes}, 3ull << 30, &header, &error));
    assert_int_equal(header.counts[COUNT_ENTRIES], 50839);
    header_lay_out(&header);
    assert_int_equal(header.starts[SECTION_DATA], 0xDD0000);
}

TEST(all_four_layouts_are_read) {
    Bench bench = bench_open();
    for (int layout = 0; layout < COUNT_OF(SAMPLES); layout++) {
        Container c;
        assert_ok(container_open(&c, SAMPLES[layout], &bench.arena, &error));
        assert_int_equal(c.header.layout, layout);
        assert_int_equal(c.entry_count, 3);
        const Entry *hello =
            container_find(&c, (Key){.type = "file", .name = "demo/hello.txt", .variation = 0});
        assert_same_bytes(payload_of(&bench, &c, hello), str_bytes("hello, idcl\n"));
        assert_string_equal(entry_dependency(&c, hello, 0).type, "material");
        assert_string_equal(entry_dependency(&c, hello, 0).name, "demo/mat");
        Bytes box = payload_of(&bench, &c, &c.entries[1]);
        assert_int_equal(box.size, 768);
        for (size_t i = 0; i < box.size; i++)
            assert_int_equal(box.data[i], i % 256);
        assert_int_equal(payload_of(&bench, &c, &c.entries[2]).size, 0);
        Draft draft;
        Error refusal;
        assert_int_equal(draft_start(&draft, &c, &bench.arena, &refusal), layout == 0);
        container_close(&c);
    }
    bench_close(&bench);
}

// Opens the bytes and reads every payload.
static bool is_sound(const char *path, Bytes bytes, Error *error) {
    Arena arena = {0};
    Container container;
    put_file(path, bytes);
    bool ok = container_open(&container, path, &arena, error);
    for (int i = 0; ok && i < container.entry_count; i++) {
        entry_desc_of(&container, &container.entries[i], &arena);
        ok = payload_stream(&container, &container.entries[i], NULL, NULL, NULL, error);
    }
    container_close(&container);
    arena_free(&arena);
    return ok;
}

TEST(great_circle_flag_4_means_farm_hash) {
    Bench bench = bench_open();
    Bytes file = bench_read(&bench, SAMPLES[LAYOUT_GREAT_CIRCLE]);
    uint8_t *row = (uint8_t *)file.data + 0x88;
    const char *path = bench_path(&bench);
    Error cause;
    cell_set(row, ROW_FLAGS, FLAG_FARM_HASH);
    assert_false(is_sound(path, file, &cause));
    cell_set(row, ROW_HASH, hash_farm(str_bytes("hello, idcl\n")));
    assert_ok(is_sound(path, file, &error));
    bench_close(&bench);
}

TEST(special_hashes_lie_between_the_dependencies_and_their_indexes) {
    Bench bench = bench_open();
    Bytes file = bench_read(&bench, SAMPLES[LAYOUT_GREAT_CIRCLE]);
    uint8_t *bytes = (uint8_t *)file.data;
    uint8_t *hashes = bytes + load_u64(bytes + 0x64);
    memmove(hashes + 16, hashes, 256);
    memset(hashes, 0xFF, 16);
    const char *path = bench_path(&bench);
    Error cause;
    assert_false(is_sound(path, file, &cause));
    store_number(bytes + 0x34, 4, 1);
    assert_ok(is_sound(path, file, &error));
    bench_close(&bench);
}

// DOOM Eternal's layout has no header hashes, so each lie must be caught for what it is.
TEST(each_lie_is_refused_with_its_offset_and_cause) {
    enum { ROW = 0x7C, STRINGS = 0x22C, DEPENDENCIES = 0x2EC };
    static const struct {
        size_t at, width;
        uint64_t value;
        const char *message;
    } LIES[] = {
        {0, 1, 'X', "offset 0x0: wrong magic"},
        {4, 4, 14, "offset 0x4: version 14"},
        {0x50, 8, 0x80, "the offset of the entries fits no known header"},
        {0x20, 4, 0xFFFFFFFF, "offset 0x20: the entry count, 4294967295, runs past the end"},
        {0x20, 4, 2, "but the entry count (2, at offset 0x20)"},
        {0x24, 4, 0x10000000, "offset 0x24: the dependency count"},
        {0x28, 4, 2, "offset 0x344: the closing IDCL"},
        {0x2C, 4, 0xFFFFFFFF, "offset 0x2C: the string index count"},
        {0x34, 4, 9, "offset 0x34: the meta entry count"},
        {0x38, 4, 0x7FFFFFFF, "offset 0x38: the string table size"},
        {0x40, 8, UINT64_MAX, "offset 0x40: the offset of the string table"},
        {0x58, 8, 8, "offset 0x58: the offset of the dependencies"},
        {0x68, 8, 0x100, "offset 0x68: the data offset, 0x100, is inside the tables"},
        {0x68, 8, 1ull << 40, "offset 0x68: the data offset"},
        {STRINGS, 8, 1ull << 61, "offset 0x22C: the string count"},
        {STRINGS + 8, 8, 0x1000, "offset 0x234: string offset 4096 is out of range"},
        {DEPENDENCIES - 1, 1, 'x', "offset 0x2EB: the last string does not end"},
        {DEPENDENCIES + 8, 8, 8, "offset 0x2F4: name string 8 is out of range"},
        {DEPENDENCIES + 32, 4, 1, "offset 0x30C: dependency index 1 is out of range"},
        {DEPENDENCIES + 36, 8, 8, "offset 0x310: string index 8 is out of range"},
        {ROW + 0x08, 8, 2, "offset 0x84: entry 0: place 2 is outside its run"},
        {ROW + 0x20, 8, UINT64_MAX, "offset 0x9C: entry 0: its run of 2 string indexes"},
        {ROW + 0x84, 2, 2, "offset 0x100: file 'demo/hello.txt': its run of 2 dependency"},
        {ROW + 0x38, 8, 0x40, "offset 0xB4: file 'demo/hello.txt': its payload offset"},
        {ROW + 0x38, 8, UINT64_MAX - 4, "runs past the end of the file"},
        {ROW + 0x38, 8, 0x10100, "overlaps another's"},
        {ROW + 0x40, 8, UINT64_MAX, "offset 0xBC: file 'demo/hello.txt': its payload of"},
        {ROW + 0x48, 8, 1ull << 50, "offset 0xC4: file 'demo/hello.txt': it is stored in 12"},
        {0x10003, 1, '!', "offset 0xCC: file 'demo/hello.txt': its data hash"},
    };
    Bench bench = bench_open();
    const char *path = bench_path(&bench);
    for (int i = 0; i < COUNT_OF(LIES); i++) {
        Bytes file = bench_read(&bench, SAMPLES[LAYOUT_ETERNAL]);
        store_number((uint8_t *)file.data + LIES[i].at, LIES[i].width, LIES[i].value);
        Error error;
        assert_false(is_sound(path, file, &error));
        assert_contains(error.text, path);
        assert_contains(error.text, LIES[i].message);
    }
    bench_close(&bench);
}

TEST(no_changed_byte_of_the_tables_gets_past_the_header_hashes_or_breaks_the_reader) {
    Bench bench = bench_open();
    const char *path = bench_path(&bench);
    for (int layout = 0; layout < 2; layout++) {
        Bytes file = bench_read(&bench, SAMPLES[layout]);
        for (size_t at = 0; at < 0x340; at++) {
            Error error = {"offset 0x"};
            ((uint8_t *)file.data)[at] ^= 1 << at % 7;
            assert_true(!is_sound(path, file, &error) || layout != LAYOUT_WOLFENSTEIN2);
            assert_contains(error.text, "offset 0x");
            ((uint8_t *)file.data)[at] ^= 1 << at % 7;
        }
    }
    bench_close(&bench);
}

TEST(a_file_that_is_cut_off_is_refused) {
    Bench bench = bench_open();
    const char *path = bench_path(&bench);
    Bytes file = bench_read(&bench, SAMPLES[0]);
    for (size_t size = 0; size < file.size; size += size < 0x400 || size > 0xFC00 ? 13 : 1000) {
        Error error;
        assert_false(is_sound(path, (Bytes){file.data, size}, &error));
        assert_contains(error.text, "offset 0x");
    }
    bench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(farm_hash_agrees_with_its_reference),
        cmocka_unit_test(a_hash_is_the_same_in_pieces),
        cmocka_unit_test(the_empty_payload_has_its_published_hash),
        cmocka_unit_test(the_retail_header_reads_and_has_its_published_hash),
        cmocka_unit_test(all_four_layouts_are_read),
        cmocka_unit_test(great_circle_flag_4_means_farm_hash),
        cmocka_unit_test(special_hashes_lie_between_the_dependencies_and_their_indexes),
        cmocka_unit_test(each_lie_is_refused_with_its_offset_and_cause),
        cmocka_unit_test(
            no_changed_byte_of_the_tables_gets_past_the_header_hashes_or_breaks_the_reader),
        cmocka_unit_test(a_file_that_is_cut_off_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
