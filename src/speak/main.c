// `speak CONTENT OUT CACHE`: the build's tool that records every line of every voice and mission,
// as OUT/sound/... flite speaks a line, and sox gives it the voice's treatment. That is slow, so
// each recording is also kept in CACHE, which builds may share.
#include <errno.h>
#include <inttypes.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/radio_lines.h"
#include "audio/voice_lines.h"
#include "base/random.h"
#include "os/os.h"

typedef struct {
    const char **words;
    int count;
} Command;

static void add_words(Command *command, Names words, Arena *arena) {
    for (int i = 0; i < words.count; i++)
        *ARENA_PUSH(arena, command->words, command->count) = names_at(words, i);
}

// The words end with NULL. `where` is the content to blame.
static bool run(const char *const *words, Where where, Error *error) {
    pid_t child;
    int status;
    int failure = posix_spawn(&child, words[0], NULL, NULL, (char *const *)words, environ);
    if (failure || waitpid(child, &status, 0) < 0)
        return FAIL(error, "%s: %s", words[0], strerror(failure ? failure : errno));
    return status == 0 || FAIL(error, "%s:%d: %s refused it", where.path, where.line, words[0]);
}

typedef struct {
    Content content;
    const char *out, *cache;
} Studio;

// It has no silence at either end, and is at the game's own rate, so loading need not resample it.
static Command treatment_of(const VoiceLines *voice, const char *plain, const char *treated,
                            Arena *arena) {
    const char *files[] = {SOX, "--no-dither", "-R", plain, treated};
    const char *before[] = {"norm", "-12", "rate", arena_format(arena, "%d", CLIP_RATE)};
    const char *trim_and_turn[] = {"silence", "1", "0.01", "-60d", "reverse"};
    const char *after[] = {"norm", "-1", "pad", "0.02", "0.02", NULL};
    Command sox = {0};
    add_words(&sox, NAMES(files), arena);
    add_words(&sox, NAMES(before), arena);
    add_words(&sox, NAMES(trim_and_turn), arena);
    add_words(&sox, NAMES(trim_and_turn), arena);
    add_words(&sox, NAMES_IN(voice->treatment, voice->treatment_count), arena);
    add_words(&sox, NAMES(after), arena);
    return sox;
}

// Of all that goes into a recording.
static uint64_t recipe_hash(const VoiceLines *voice, const char *text, Arena *arena) {
    Command words = treatment_of(voice, voice->speaker, text, arena);
    uint64_t hash = HASH_START;
    for (int i = 0; words.words[i]; i++)
        hash = hash_bytes(hash, words.words[i], strlen(words.words[i]) + 1);
    return hash;
}

// `file` is within OUT/sound, and its extension chooses the format.
static bool record(const Studio *studio, const VoiceLines *voice, const char *text, Where where,
                   const char *file, Error *error) {
    Arena *arena = studio->content.arena;
    const char *extension = file_extension(file);
    const char *kept = arena_format(arena, "%s/%016" PRIx64 ".%s", studio->cache,
                                    recipe_hash(voice, text, arena), extension);
    const char *path = arena_format(arena, "%s/sound/%s", studio->out, file);
    const char *folder = arena_text(arena, path, (size_t)(file_last_part(path) - path - 1));
    Bytes bytes;
    if (!os_make_folder(folder, error))
        return false;
    if (os_path_kind(kept) != PATH_MISSING)
        return os_read_file(kept, TEXT_MAX_FILE, arena, &bytes, error) &&
               os_replace_file(path, bytes, error);
    const char *plain = arena_format(arena, "%s/plain.wav", studio->out);
    const char *flite[] = {FLITE, "-voice", voice->speaker, "-t", text, "-o", plain, NULL};
    return run(flite, where, error) &&
           run(treatment_of(voice, plain, path, arena).words,
               voice->treatment ? voice->treatment_where : where, error) &&
           os_remove_file(plain, error) &&
           os_read_file(path, TEXT_MAX_FILE, arena, &bytes, error) &&
           os_replace_file(kept, bytes, error);
}

static bool record_voices(Studio *studio, Error *error) {
    Content *content = &studio->content;
    Names names = mounts_list(&content->cache->mounts, "voice", content->arena);
    for (int i = 0; i < names.count; i++) {
        VoiceLines voice;
        if (!voice_lines_parse(content, names_at(names, i), &voice, error))
            return false;
        FOR_EACH(const VoiceLine, line, voice.lines, voice.count)
            if (!record(studio, &voice, line->text, line->where,
                        arena_format(content->arena, "%s.wav", line->sound), error))
                return false;
    }
    return true;
}

// There are hundreds, so they are compressed.
static bool record_missions(Studio *studio, Error *error) {
    Content *content = &studio->content;
    RadioLines lines;
    if (!radio_lines_list(content, &lines, error))
        return false;
    FOR_EACH(const RadioLine, line, lines.items, lines.count) {
        RadioName name = radio_name(line->speaker, line->text);
        VoiceLines voice;
        FOR_EACH(const RadioLine, earlier, lines.items, line - lines.items)
            if (strcmp(radio_name(earlier->speaker, earlier->text).text, name.text) == 0 &&
                strcmp(earlier->text, line->text) != 0)
                return FAIL(error, "%s:%d: it begins like %s:%d, so both would be the sound %s",
                            line->where.path, line->where.line, earlier->where.path,
                            earlier->where.line, name.text);
        if (!voice_lines_parse(content, line->speaker, &voice, error))
            return FAIL(error, "%s:%d: %s", line->where.path, line->where.line, error->text);
        if (!record(studio, &voice, line->text, line->where,
                    arena_format(content->arena, "%s.ogg", name.text), error))
            return false;
    }
    return true;
}

int main(int count, char **arguments) {
    if (count != 4) {
        log_line("Usage: speak CONTENT OUT CACHE");
        return 2;
    }
    Arena arena = {0};
    Mounts mounts = {0};
    Error error;
    bool ok = mounts_add(&mounts, (MountSource){.path = arguments[1]}, &arena, &error);
    Studio studio = {.content = {.cache = cache_open(&mounts, &arena), .arena = &arena},
                     .out = arguments[2],
                     .cache = arguments[3]};
    ok = ok && os_make_folder(studio.cache, &error) && record_voices(&studio, &error) &&
         record_missions(&studio, &error);
    if (!ok)
        log_line("speak: %s", error.text);
    mounts_close(&mounts);
    arena_free(&arena);
    return ok ? 0 : 1;
}
