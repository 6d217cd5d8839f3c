#include "base/random.h"
#include "base/str.h"
#include "containers.h"
#include "res/draft_check.h"
#include "res/entry_paths.h"

static Bytes random_bytes(Bench *bench, Random *random) {
    size_t size = random_below(random, 5) ? (size_t)random_below(random, 3000) : 0;
    uint8_t *bytes = arena_alloc(&bench->arena, size, 1);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_below(random, 256);
    return (Bytes){bytes, size};
}

// With every alignment, unknown bytes, third strings and dependencies.
static Container random_container(Bench *bench, Random *random, int count) {
    static const uint32_t ALIGNMENTS[] = {64, 64, 256, 4096};
    static const char *notes[] = {"a note"};
    Draft draft;
    assert_ok(draft_start(&draft, NULL, &bench->arena, &error));
    for (int i = 0; i < count; i++) {
        EntryDesc desc = entry_desc_new((Key){.type = i % 2 ? "image" : "baseModel",
                                              .name = arena_format(&bench->arena, "n/%d", i / 3),
                                              .variation = (uint64_t)i % 3});
        Dependency dependency = dependency_new("material", i % 4 ? "m#1" : "m", NULL);
        desc.alignment = ALIGNMENTS[random_below(random, 4)];
        desc.row[0x78] = (uint8_t)i;
        desc.notes = notes;
        desc.note_count = i % 5 == 0;
        desc.dependencies = &dependency;
        desc.dependency_count = random_below(random, 2);
        assert_ok(draft_add(&draft, &desc, source_of(random_bytes(bench, random)), &error));
    }
    return bench_write(bench, &draft);
}

static Draft draft_of(Bench *bench, const Container *base) {
    Draft draft;
    assert_ok(draft_start(&draft, base, &bench->arena, &error));
    return draft;
}

static void assert_same_file(Bench *bench, const Container *a, const Container *b) {
    assert_same_bytes(bench_read(bench, a->file.path), bench_read(bench, b->file.path));
}

static void assert_rewrite_is_exact(Bench *bench, const Container *base) {
    Draft draft = draft_of(bench, base);
    Container copy = bench_write(bench, &draft);
    assert_same_file(bench, base, &copy);
    container_close(&copy);
}

TEST(rewriting_an_unchanged_container_is_byte_exact) {
    Bench bench = bench_open();
    Container base;
    assert_ok(container_open(&base, DATA_FOLDER "/wolfenstein2.resources", &bench.arena, &error));
    assert_rewrite_is_exact(&bench, &base);
    container_close(&base);
    for (int count = 0; count < 40; count += 13) {
        Random random = random_stream(1, (uint32_t)count);
        base = random_container(&bench, &random, count);
        assert_rewrite_is_exact(&bench, &base);
        container_close(&base);
    }
    bench_close(&bench);
}

// Every entry of `before` but one is in `after` as it was, and no worse aligned.
static void assert_others_kept(Bench *bench, const Container *before, const Container *after,
                               const Entry *edited) {
    FOR_EACH(const Entry, old, before->entries, before->entry_count) {
        if (old == edited)
            continue;
        const Entry *kept = container_find(after, old->key);
        assert_same_bytes(payload_of(bench, after, kept), payload_of(bench, before, old));
        assert_memory_equal(kept->row, old->row, cell_offset(ROW_FIRST_DEPENDENCY));
        assert_memory_equal(kept->row + 0x28, old->row + 0x28, 0x10);
        for (uint64_t i = 0; i < entry_get(old, ROW_STRING_COUNT); i++)
            assert_string_equal(entry_string(after, kept, i), entry_string(before, old, i));
        assert_memory_equal(kept->row + 0x40, old->row + 0x40, ROW_SIZE - 0x40);
        assert_true(entry_alignment(kept) >= entry_alignment(old));
        if (entry_get(old, ROW_DEPENDENCY_COUNT))
            assert_string_equal(entry_dependency(after, kept, 0).name,
                                entry_dependency(before, old, 0).name);
    }
    assert_int_equal(after->header.starts[SECTION_DATA] % 0x10000, 0);
}

// As a reader would count along them.
static void assert_pools_exact(const Container *container) {
    uint64_t strings = 0;
    uint64_t dependencies = 0;
    FOR_EACH(const Entry, entry, container->entries, container->entry_count) {
        assert_int_equal(entry_get(entry, ROW_FIRST_STRING), strings);
        assert_int_equal(entry_get(entry, ROW_FIRST_DEPENDENCY), dependencies);
        strings += entry_get(entry, ROW_STRING_COUNT);
        dependencies += entry_get(entry, ROW_DEPENDENCY_COUNT);
    }
    assert_int_equal(container->header.counts[COUNT_STRING_INDEXES], strings);
    assert_int_equal(container->header.counts[COUNT_DEPENDENCY_INDEXES], dependencies);
}

TEST(random_edits_leave_every_other_entry_as_it_was) {
    Bench bench = bench_open();
    Random random = random_stream(2, 0);
    Container base = random_container(&bench, &random, 24);
    for (int turn = 0; turn < 45; turn++) {
        Draft draft = draft_of(&bench, &base);
        const Entry *edited =
            turn % 3 ? &base.entries[random_below(&random, base.entry_count)] : NULL;
        Key key = edited ? edited->key
                         : (Key){.type = "cm",
                                 .name = arena_format(&bench.arena, "new/%d", turn),
                                 .variation = 0};
        Bytes payload = random_bytes(&bench, &random);
        EntryDesc desc = entry_desc_new(key);
        if (turn % 3 == 0)
            assert_ok(draft_add(&draft, &desc, source_of(payload), &error));
        else if (turn % 3 == 1)
            draft_replace(&draft, edited, source_of(payload));
        else
            assert_ok(draft_remove(&draft, edited, &error));
        Container next = bench_write(&bench, &draft);
        assert_int_equal(next.entry_count, base.entry_count + 1 - turn % 3);
        assert_others_kept(&bench, &base, &next, edited);
        assert_pools_exact(&next);
        if (turn % 3 == 2)
            assert_null(container_find(&next, key));
        else
            assert_same_bytes(payload_of(&bench, &next, container_find(&next, key)), payload);
        container_close(&base);
        base = next;
    }
    container_close(&base);
    bench_close(&bench);
}

// The longer name pushes the tables past 64 KiB, so all the data moves and moves back.
TEST(removing_undoes_adding) {
    Bench bench = bench_open();
    Random random = random_stream(3, 0);
    Container base = random_container(&bench, &random, 20);
    for (int length = 10; length < 100000; length *= 9000) {
        EntryDesc desc = entry_desc_new((Key){.type = "sound",
                                              .name = arena_format(&bench.arena, "%0*d", length, 7),
                                              .variation = 0});
        Dependency dependencies[] = {dependency_new("material", "m", NULL),
                                     dependency_new("x", "y#z", NULL)};
        desc.dependencies = dependencies;
        desc.dependency_count = 2;
        Draft draft = draft_of(&bench, &base);
        assert_ok(draft_add(&draft, &desc, source_of(str_bytes("bang")), &error));
        Container added = bench_write(&bench, &draft);
        assert_others_kept(&bench, &base, &added, NULL);
        assert_int_equal(added.header.counts[COUNT_DEPENDENCIES],
                         base.header.counts[COUNT_DEPENDENCIES] + 1);
        assert_int_equal(entry_dependency(&added, &added.entries[20], 0).kind, 2);
        assert_int_equal(entry_dependency(&added, &added.entries[20], 1).kind, 5);
        draft = draft_of(&bench, &added);
        assert_ok(draft_remove(&draft, &added.entries[20], &error));
        Container removed = bench_write(&bench, &draft);
        assert_same_file(&bench, &base, &removed);
        container_close(&added);
        container_close(&removed);
    }
    container_close(&base);
    bench_close(&bench);
}

TEST(a_second_hash_and_a_stamp_follow_only_where_they_were_equal) {
    Bench bench = bench_open();
    uint64_t old_hash = hash_murmur(str_bytes("old"));
    uint64_t new_hash = hash_murmur(str_bytes("new"));
    Dependency needs[] = {
        {.type = "t", .name = "equal", .kind = 2, .subkind = 1, .stamp = old_hash},
        {.type = "t", .name = "equal", .kind = 2, .subkind = 1, .stamp = 5},
        {.type = "t", .name = "own", .kind = 2, .subkind = 1, .stamp = 77},
        {.type = "t", .name = "other", .kind = 2, .subkind = 1, .stamp = old_hash}};
    EntryDesc blueprints[] = {entry_desc_new((Key){.type = "t", .name = "equal", .variation = 0}),
                              entry_desc_new((Key){.type = "t", .name = "own", .variation = 0}),
                              entry_desc_new((Key){.type = "t", .name = "user", .variation = 0})};
    cell_set(blueprints[1].row, ROW_SECOND_HASH, 77);
    blueprints[2].dependencies = needs;
    blueprints[2].dependency_count = COUNT_OF(needs);
    Draft draft = draft_of(&bench, NULL);
    for (int i = 0; i < COUNT_OF(blueprints); i++)
        assert_ok(draft_add(&draft, &blueprints[i], source_of(str_bytes("old")), &error));
    Container base = bench_write(&bench, &draft);
    draft = draft_of(&bench, &base);
    draft_replace(&draft, &base.entries[0], source_of(str_bytes("new")));
    draft_replace(&draft, &base.entries[1], source_of(str_bytes("new")));
    Container next = bench_write(&bench, &draft);
    assert_int_equal(entry_get(&next.entries[0], ROW_SECOND_HASH), new_hash);
    assert_int_equal(entry_get(&next.entries[1], ROW_SECOND_HASH), 77);
    const uint64_t stamps[] = {new_hash, 5, 77, old_hash};
    for (uint64_t i = 0; i < 4; i++)
        assert_int_equal(entry_dependency(&next, &next.entries[2], i).stamp, stamps[i]);

    Error cause; // The last check tells a result from any other.
    Draft unchanged = draft_of(&bench, &base);
    assert_true(draft_check(&draft, next.file, &cause));
    assert_false(draft_check(&unchanged, next.file, &cause));
    assert_contains(cause.text, "t 'equal' is not as intended");
    container_close(&base);
    container_close(&next);
    bench_close(&bench);
}

static void assert_portable(const char *path) {
    assert_null(strpbrk(path, "\\:*?\"<>|\t\n"));
    assert_true(strlen(path) < 800 && strchr(path, '/'));
    for (const char *rest = path; rest;) {
        char part[300];
        rest = str_split(rest, '/', part, sizeof part);
        size_t length = strlen(part);
        assert_in_range(length, 1, 255);
        assert_true(part[0] != '.' && part[length - 1] != '.' && part[length - 1] != ' ');
        assert_false(str_same(part, "nul") || str_after(part, "nul."));
    }
}

TEST(random_names_get_paths_that_are_safe_distinct_and_reversible) {
    static const char *const PIECES[] = {"a",  "A",   "/",    "/",   ".",    "..",    "\\",
                                         " ",  "nul", "%",    "%2f", "@",    "@file", "@v1",
                                         "@2", ":",   "\xFF", "\n",  "@long"};
    enum { COUNT = 600 };
    Arena arena = {0};
    Random random = random_stream(4, 0);
    Container container = {.entries = ARENA_NEW(&arena, Entry, COUNT), .entry_count = COUNT};
    for (int i = 0; i < COUNT; i++) {
        const char *name = "";
        for (int pieces = random_below(&random, 5); pieces > 0; pieces--)
            name = arena_format(&arena, "%s%s", name,
                                PIECES[random_below(&random, i % 2 ? 4 : COUNT_OF(PIECES))]);
        container.entries[i].key =
            (Key){.type = PIECES[random_below(&random, i % 5 ? 2 : COUNT_OF(PIECES))],
                  .name = name,
                  .variation = random_below(&random, 6) == 0};
    }
    const char **paths = entry_paths(&container, &arena);
    for (int i = 0; i < COUNT; i++) {
        assert_portable(paths[i]);
        for (int k = 0; k < COUNT; k++) {
            const char *rest = str_after(paths[k], paths[i]);
            assert_true(k == i || !rest || (*rest && *rest != '/'));
        }
        Key key = container.entries[i].key;
        Key spelled;
        if (*key.name && container_find(&container, key) == &container.entries[i])
            assert_true(entry_path_key(paths[i], &arena, &spelled) && key_equals(spelled, key));
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewriting_an_unchanged_container_is_byte_exact),
        cmocka_unit_test(random_edits_leave_every_other_entry_as_it_was),
        cmocka_unit_test(removing_undoes_adding),
        cmocka_unit_test(a_second_hash_and_a_stamp_follow_only_where_they_were_equal),
        cmocka_unit_test(random_names_get_paths_that_are_safe_distinct_and_reversible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
