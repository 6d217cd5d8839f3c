#include "store/regulars.h"

#include <string.h>

#include "base/str.h"
#include "store/pilot_file.h"

// What a file says of whose it is.
typedef struct {
    char callsign[CALLSIGN_SIZE];
    int number;
} Heading;

// A letter's case does not count in any alphabet, as it does not in the league.
static const char *path_of(const Regulars *regulars, const char *callsign, Arena *arena) {
    return arena_format(arena, "%s/%s.txt", regulars->folder,
                        user_plain_name(arena_fold(arena, callsign), arena));
}

static uint64_t hash_of(const char *callsign) {
    Arena scratch = {0};
    const char *folded = arena_fold(&scratch, callsign);
    uint64_t hash = hash_bytes(HASH_START, folded, strlen(folded));
    arena_free(&scratch);
    return hash;
}

Regular *regulars_find(const Regulars *regulars, const char *callsign) {
    uint64_t hash = hash_of(callsign);
    FOR_EACH(Regular, regular, regulars->items, regulars->count)
        if (regular->name_hash == hash && str_same_folded(regular->callsign, callsign))
            return regular;
    return NULL;
}

static Regular *find_numbered(const Regulars *regulars, int number) {
    FOR_EACH(Regular, regular, regulars->items, regulars->count)
        if (regular->number == number)
            return regular;
    return NULL;
}

// The numbers are random, so that one's own tells nothing of another's.
static int free_number(const Regulars *regulars) {
    int number;
    do
        number = LEAST_REGULAR + (int)(os_random() % (MOST_REGULAR - LEAST_REGULAR + 1));
    while (find_numbered(regulars, number));
    return number;
}

static Regular *add(Regulars *regulars, const char *callsign) {
    Regular *regular = ARENA_PUSH(&regulars->arena, regulars->items, regulars->count);
    str_copy(regular->callsign, sizeof regular->callsign, callsign);
    regular->name_hash = hash_of(callsign);
    return regular;
}

static bool is_number_line(Line *line, void *context MAYBE_UNUSED) {
    char name[16];
    line_take_name(line, name, sizeof name);
    return str_same(name, "number");
}

static bool read_heading(Line *line, void *context) {
    Heading *heading = context;
    char name[16];
    line_take_name(line, name, sizeof name);
    if (str_same(name, "callsign") && line_more(line))
        str_copy(heading->callsign, sizeof heading->callsign, line->words[line->next]);
    if (str_same(name, "number")) // One that makes no sense gives way to a new one.
        line_int(line, "number", LEAST_REGULAR, MOST_REGULAR, &heading->number);
    return true;
}

static Heading heading_of(FileInMemory *memory, Arena *arena) {
    Heading heading = {0};
    user_file_read_memory(&(UserFile){0}, "", memory, read_heading, &heading, arena);
    return heading;
}

static bool read_file(const Regulars *regulars, const char *path, FileInMemory *out, Arena *arena) {
    Bytes text = {0};
    Error error;
    bool ok = write_behind_peek(regulars->writer, path, &text) ||
              os_path_kind(path) == PATH_MISSING ||
              os_read_file(path, TEXT_MAX_FILE, arena, &text, &error);
    if (ok && text.size > RECORD_MAX)
        ok = FAIL(&error, "%s is longer than a record's %d KiB", path, RECORD_MAX >> 10);
    if (ok)
        file_in_memory_set(out, text);
    else
        log_line("podbay: %s, so it is neither used nor changed", error.text);
    return ok;
}

static void take_facts(Regulars *regulars, Regular *regular, FileInMemory *memory, int number) {
    PilotFile file = {.callsign = regular->callsign, .memory = memory};
    regular->has_file = memory->text.size > 0;
    regular->record = pilot_file_load_profile(file, &(Error){""}).record;
    if (number != 0 && !find_numbered(regulars, number))
        regular->number = number;
}

// Its file is read anew, as another host or the operator may have changed it.
static Regular *fetch(Regulars *regulars, const char *callsign, FileInMemory *out, Arena *arena) {
    Regular *regular = regulars_find(regulars, callsign);
    regular = regular ? regular : add(regulars, callsign);
    str_copy(regular->callsign, sizeof regular->callsign, callsign); // As it is spelt now.
    regular->is_unreadable =
        !regulars->folder || !read_file(regulars, path_of(regulars, callsign, arena), out, arena);
    take_facts(regulars, regular, out, heading_of(out, arena).number);
    if (regular->number == 0)
        regular->number = free_number(regulars);
    return regular;
}

// Whatever the pod has written, the number and the totals are the host's.
static void store(Regulars *regulars, Regular *regular, FileInMemory *memory) {
    Arena scratch = {0};
    UserFile file;
    Error unused;
    pilot_file_set_record((PilotFile){.callsign = regular->callsign, .memory = memory},
                          &regular->record, &unused);
    user_file_read_memory(&file, "", memory, read_heading, &(Heading){0}, &scratch);
    user_file_remove(&file, is_number_line, NULL);
    user_file_add(&file, arena_format(&scratch, "number %d", regular->number));
    user_file_finish_change(&file, &unused);
    if (!regular->is_unreadable && memory->text.size <= RECORD_MAX) {
        write_behind_put(regulars->writer, path_of(regulars, regular->callsign, &scratch),
                         memory->text);
        regular->has_file = true;
    }
    arena_free(&scratch);
}

static Bytes lend(Registry *registry, const char *callsign, int *number, Arena *arena) {
    FileInMemory memory = {0};
    const Regular *regular = fetch((Regulars *)registry, callsign, &memory, arena);
    *number = regular->is_unreadable ? 0 : regular->number;
    Bytes text = {(const uint8_t *)arena_text(arena, memory.text.data, memory.text.size),
                  memory.text.size};
    file_in_memory_clear(&memory);
    return text;
}

static void keep(Registry *registry, const char *callsign, Bytes record) {
    Regular *regular = regulars_find((Regulars *)registry, callsign);
    FileInMemory memory = {0};
    file_in_memory_set(&memory, record);
    if (regular)
        store((Regulars *)registry, regular, &memory);
    file_in_memory_clear(&memory);
}

static void count(Registry *registry, const char *callsign, Outcome outcome, int pilot) {
    Arena scratch = {0};
    FileInMemory memory = {0};
    Regular *regular = fetch((Regulars *)registry, callsign, &memory, &scratch);
    if (!outcome_is_lesson(outcome))
        record_add(&regular->record, flight_of(outcome, pilot));
    store((Regulars *)registry, regular, &memory);
    file_in_memory_clear(&memory);
    arena_free(&scratch);
}

static bool find(Registry *registry, int number, char callsign[CALLSIGN_SIZE]) {
    const Regular *regular = find_numbered((Regulars *)registry, number);
    return regular && regular->has_file && str_copy(callsign, CALLSIGN_SIZE, regular->callsign);
}

static bool forget(Registry *registry, const char *callsign) {
    Regulars *regulars = (Regulars *)registry;
    Regular *regular = regulars_find(regulars, callsign);
    if (!regular || !regular->has_file)
        return false;
    Arena scratch = {0};
    write_behind_put(regulars->writer, path_of(regulars, callsign, &scratch), (Bytes){0});
    arena_free(&scratch);
    *regular = (Regular){0};
    return true;
}

static void index_file(Regulars *regulars, const char *path) {
    Arena scratch = {0};
    FileInMemory memory = {0};
    if (str_ends_with(path, ".txt") && read_file(regulars, path, &memory, &scratch)) {
        Heading heading = heading_of(&memory, &scratch);
        if (strcmp(path, path_of(regulars, heading.callsign, &scratch)) == 0)
            take_facts(regulars, add(regulars, heading.callsign), &memory, heading.number);
        else
            log_line("podbay: %s is not named after its callsign, so no one can sign in with it",
                     path);
    }
    file_in_memory_clear(&memory);
    arena_free(&scratch);
}

void regulars_open(Regulars *regulars, WriteBehind *writer) {
    *regulars = (Regulars){
        .registry = {.lend = lend, .keep = keep, .count = count, .find = find, .forget = forget},
        .writer = writer};
    Arena scratch = {0};
    Names names = {0};
    Error error;
    regulars->folder = user_file_path("regulars", &regulars->arena, &error);
    if (regulars->folder && !os_list_folder(regulars->folder, &scratch, &names, &error))
        log_line("podbay: %s", error.text);
    for (int i = 0; i < names.count; i++)
        index_file(regulars, arena_format(&scratch, "%s/%s", regulars->folder, names_at(names, i)));
    arena_free(&scratch);
}

void regulars_close(Regulars *regulars) {
    arena_free(&regulars->arena);
    *regulars = (Regulars){0};
}
