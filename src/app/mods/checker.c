#include "app/mods/checker.h"

#include <string.h>

#include "app/devices/speaker.h"
#include "app/mods/checks.h"
#include "audio/radio_lines.h"
#include "base/str.h"
#include "game/games.h"

enum { MAX_PASSES = 64, MAX_SUSPECTS = 32 };
enum { UNPLACED_BYTES_AT_START = 2 << 20 }; // A mod may hold a whole kit of models.

typedef struct {
    const Mounts *mounts;
    bool is_vetting;
    Arena *arena, *scratch;
    Places modded; // Every file that is not the game's own.
    CheckContext context;
    Defects defects;
    KeyTable said, read; // The second by path.
    size_t bytes_read;
    bool is_quiet, has_failed, has_left_out;
} Checker;

// Shared files are read many times, and are complained of once.
static void report(void *context, const char *text) {
    Checker *checker = context;
    Defects *defects = &checker->defects;
    if (checker->is_quiet || keys_find(&checker->said, text_key(text)) != NONE)
        return;
    text = arena_string(checker->arena, text);
    keys_claim(&checker->said, text_key(text), 0);
    *ARENA_PUSH(checker->arena, defects->texts, defects->count) = text;
}

static bool was_read(const Checker *checker, const Place *place) {
    return keys_find(&checker->read, text_key(place->path)) != NONE;
}

static bool hides_the_game_s(const Checker *checker, const Place *place) {
    const ContentType *type = content_type(place->key.type);
    const char *stem = file_stem(place->key.name, checker->scratch);
    Key recipe = {.type = place->key.type, .name = arena_format(checker->scratch, "%s.txt", stem)};
    for (int i = 0; type && i < 2; i++)
        for (Place below = *place;
             mounts_locate(checker->mounts, i ? recipe : place->key, below.rank + 1, &below);)
            if (below.origin == ORIGIN_GAME)
                return true;
    return false;
}

// `suspects`, if it is given, gets the mods' files that were read.
static bool try_one(Checker *checker, const Check *check, const char *name, Places *suspects,
                    Error *error) {
    Arena arena = {0};
    ResourceCache *cache = cache_open(checker->mounts, &arena);
    checker->context.content =
        (Content){.cache = cache, .arena = &arena, .warn = report, .warn_context = checker};
    bool ok = check->run(&checker->context, name, error);
    checker->bytes_read += cache->size;
    FOR_EACH(const CachedResource, it, cache->items, cache->count) {
        keys_claim(&checker->read, text_key(it->place.path), 0);
        if (suspects && it->place.origin != ORIGIN_GAME && !it->place.file->is_left_out)
            *ARENA_PUSH(checker->scratch, suspects->items, suspects->count) = it->place;
    }
    arena_free(&arena);
    return ok;
}

// An error names files from the outermost in.
static const Place *innermost_named(const Checker *checker, const Error *error) {
    const Place *innermost = NULL;
    const char *last_end = error->text;
    FOR_EACH(const Place, place, checker->modded.items, checker->modded.count) {
        size_t length = strlen(place->path);
        for (const char *at = error->text; (at = strstr(at, place->path)) != NULL; at += length)
            if (at[length] == ':' && at + length > last_end && !place->file->is_left_out) {
                innermost = place;
                last_end = at + length;
            }
    }
    return innermost;
}

// One of the game's own files has failed, because of something that a mod changed.
static const Place *find_by_trying(Checker *checker, const Check *check, const char *name,
                                   Places suspects) {
    const Place *culprit = NULL;
    Error error;
    checker->is_quiet = true;
    for (int i = 0; !culprit && i < suspects.count && i < MAX_SUSPECTS; i++) {
        suspects.items[i].file->is_left_out = true;
        culprit = try_one(checker, check, name, NULL, &error) ? &suspects.items[i] : NULL;
        suspects.items[i].file->is_left_out = false;
    }
    checker->is_quiet = false;
    return culprit ? culprit : suspects.items;
}

static void check_one(Checker *checker, const Check *check, const char *name) {
    Places suspects = {0};
    Error error;
    if (try_one(checker, check, name, &suspects, &error))
        return;
    checker->has_failed = true;
    const Place *culprit = innermost_named(checker, &error);
    if (checker->is_vetting && !culprit)
        culprit = find_by_trying(checker, check, name, suspects);
    bool stays = !culprit || (checker->is_vetting && culprit->origin == ORIGIN_COMMAND &&
                              hides_the_game_s(checker, culprit));
    if (!stays)
        culprit->file->is_left_out = checker->has_left_out = true;
    if (stays || !checker->is_vetting) {
        report(checker, error.text);
        return;
    }
    bool is_named_first = strncmp(error.text, culprit->path, strlen(culprit->path)) == 0;
    report(checker,
           is_named_first
               ? arena_format(checker->scratch, "%s (the file is left out)", error.text)
               : arena_format(checker->scratch, "%s is left out: %s", culprit->path, error.text));
}

static bool is_nameable(const Place *place) {
    const ContentType *type = content_type(place->key.type);
    return type && names_find(NAMES(type->extensions), file_extension(place->key.name)) != NONE;
}

static bool is_part(const Place *place) {
    return strchr(place->key.name, '/') && str_ends_with(place->key.name, ".txt");
}

// No map or course of the game's includes another, and they are slow to load.
static bool may_be_broken_by_mods(const Checker *checker, const char *type) {
    const char *word = arena_format(checker->scratch, " %s ", type);
    FOR_EACH(const Place, place, checker->modded.items, checker->modded.count) {
        int kind = names_find(NAMES_OF(CHECKS), place->key.type);
        if (kind == NONE || !strstr(CHECKS[kind].users, word))
            continue;
        bool is_place = str_same(place->key.type, "map") || str_same(place->key.type, "course");
        bool needs_zones = str_same(type, "vehicle") && str_ends_with(place->key.name, ".txt");
        if (needs_zones || is_part(place) || (!is_place && hides_the_game_s(checker, place)))
            return true;
    }
    return false;
}

// The game's recordings and missions are most of the work. No mod can break a recording, and after
// any fault the missions would mostly repeat it.
static bool can_skip_the_game_s(const Checker *checker, const char *type, const char *name) {
    if (str_same(type, "sound") && (str_after(name, RADIO_FOLDER) || str_after(name, "voice/")))
        return checker->modded.count > 0 || checker->has_failed;
    return (str_same(type, "mission") || str_same(type, "cup")) && checker->has_failed &&
           !checker->is_vetting;
}

// Other texts in subfolders are only included.
static bool is_used_by_its_path(const char *type, const char *name) {
    if (str_same(type, "sound"))
        return str_after(name, "weapon/") || str_after(name, "voice/") ||
               str_after(name, RADIO_FOLDER);
    return str_same(type, "model") || (str_same(type, "canopy") && str_after(name, "vtv/"));
}

static void check_type(Checker *checker, const Check *check) {
    bool is_model = str_same(check->type, "model");
    bool checks_all = !checker->is_vetting || may_be_broken_by_mods(checker, check->type);
    Places places = mounts_places(checker->mounts, check->type, checker->scratch);
    size_t bytes_before = checker->bytes_read;
    KeyTable done = {.arena = checker->scratch};
    FOR_EACH(const Place, place, places.items, places.count) {
        const char *name = file_stem(place->file->folded.name, checker->scratch);
        bool has_paths = is_used_by_its_path(check->type, name);
        bool can_wait = checker->is_vetting && is_model && !hides_the_game_s(checker, place) &&
                        checker->bytes_read - bytes_before > UNPLACED_BYTES_AT_START;
        if (can_wait)
            keys_claim(&checker->read, text_key(place->path), 0);
        if (!is_nameable(place) || place->file->is_left_out ||
            (is_model && was_read(checker, place)) || (!has_paths && is_part(place)) ||
            (place->origin == ORIGIN_GAME &&
             (!checks_all || can_skip_the_game_s(checker, check->type, name))))
            continue;
        int count = done.count;
        if (keys_claim(&done, text_key(name), count) == count)
            check_one(checker, check, name);
    }
}

// Leaving a file out uncovers the one that it hid, and whatever fault came after its own.
static void check_types(Checker *checker) {
    int passes = 0;
    do {
        checker->has_left_out = false;
        for (int kind = 0; kind < CHECK_COUNT; kind++)
            if (CHECKS[kind].run)
                check_type(checker, &CHECKS[kind]);
    } while (checker->has_left_out && ++passes < MAX_PASSES);
}

// A file that failed may have led to others, so then those are not called unused.
static void report_unread(Checker *checker) {
    FOR_EACH(const Place, place, checker->modded.items, checker->modded.count) {
        if (!is_nameable(place) || place->file->is_left_out || was_read(checker, place) ||
            checker->has_failed)
            continue;
        const char *name = file_stem(place->key.name, checker->scratch);
        Place winner;
        Error unused;
        mounts_find(checker->mounts, place->key.type, name, &winner, &unused);
        if (winner.file != place->file && str_ends_with(winner.key.name, ".txt") &&
            str_ends_with(place->key.name, ".txt"))
            report(checker, arena_format(checker->scratch,
                                         "%s: it is hidden by %s; to have both, begin that with "
                                         "'include %s'",
                                         place->path, winner.path, name));
        else if (winner.file != place->file)
            report(checker, arena_format(checker->scratch, "%s: it is hidden by %s; keep only one",
                                         place->path, winner.path));
        else if (!hides_the_game_s(checker, place))
            report(checker, arena_format(checker->scratch,
                                         "%s: no other file uses it; name it in one, or move it to "
                                         "where its type's files are listed",
                                         place->path));
    }
}

static void begin(Checker *checker) {
    const Mounts *mounts = checker->mounts;
    Arena *scratch = checker->scratch;
    checker->said.arena = checker->read.arena = checker->context.lasting = scratch;
    FOR_EACH(const Mount, mount, mounts->items, mounts->count)
        for (int i = 0; i < mount->complaint_count; i++)
            report(checker, mount->complaints[i]);
    Places all = mounts_places(mounts, NULL, scratch);
    FOR_EACH(const Place, place, all.items, all.count) {
        if (place->origin != ORIGIN_GAME)
            *ARENA_PUSH(scratch, checker->modded.items, checker->modded.count) = *place;
        if (place->origin == ORIGIN_MOD && str_same(place->key.type, "controls"))
            report(checker, arena_format(scratch,
                                         "%s: a mod cannot change your bindings; move it beside "
                                         "mods/, as CONTROLS.MAP",
                                         place->path));
    }
}

static void check_missions(Checker *checker) {
    Error error;
    for (int game = 0; game < GAME_COUNT; game++) {
        Names maps =
            mounts_list(checker->mounts, game_of((GameId)game)->map_type, checker->scratch);
        for (int i = 0; i < maps.count && !checker->has_failed; i++)
            checker->has_failed = !check_mission(checker->mounts, game, names_at(maps, i), &error);
    }
    if (checker->has_failed ||
        !speaker_load_bank(checker->mounts, checker->scratch, &(SoundBank){0}, &error))
        report(checker, error.text);
}

Defects checker_check_all(Mounts *mounts, Arena *arena) {
    Arena scratch = {0};
    Checker checker = {.mounts = mounts, .arena = arena, .scratch = &scratch};
    begin(&checker);
    check_types(&checker);
    report_unread(&checker);
    if (!checker.has_failed)
        check_missions(&checker);
    checker.defects.files_read = checker.read.count;
    arena_free(&scratch);
    return checker.defects;
}

Defects checker_vet_mods(Mounts *mounts, Arena *arena) {
    Arena scratch = {0};
    Checker checker = {.mounts = mounts, .is_vetting = true, .arena = arena, .scratch = &scratch};
    begin(&checker);
    if (checker.modded.count > 0)
        check_types(&checker);
    report_unread(&checker);
    arena_free(&scratch);
    return checker.defects;
}
