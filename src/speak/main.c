// `speak CONTENT OUT`: the build's tool that records every line of every voice, as OUT/sound/...
// flite speaks a line, and sox gives it the voice's treatment.
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/voice_lines.h"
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

// It has no silence at either end, and is at the game's own rate, so loading need not resample it.
static bool treat(const VoiceLines *voice, const VoiceLine *line, const char *plain,
                  const char *treated, Arena *arena, Error *error) {
    const char *files[] = {SOX, "--no-dither", plain, treated};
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
    return run(sox.words, voice->treatment ? voice->treatment_where : line->where, error);
}

static bool record_voice(Content *content, const char *name, const char *out, Error *error) {
    Arena *arena = content->arena;
    VoiceLines voice;
    if (!voice_lines_parse(content, name, &voice, error) ||
        !os_make_folder(arena_format(arena, "%s/sound/voice/%s", out, name), error))
        return false;
    const char *plain = arena_format(arena, "%s/plain.wav", out);
    FOR_EACH(const VoiceLine, line, voice.lines, voice.count) {
        const char *flite[] = {FLITE, "-voice", voice.speaker, "-t", line->text, "-o", plain, NULL};
        const char *treated = arena_format(arena, "%s/sound/%s.wav", out, line->sound);
        if (!run(flite, line->where, error) || !treat(&voice, line, plain, treated, arena, error))
            return false;
    }
    return os_remove_file(plain, error);
}

int main(int count, char **arguments) {
    if (count != 3) {
        log_line("Usage: speak CONTENT OUT");
        return 2;
    }
    Arena arena = {0};
    Mounts mounts = {0};
    Error error;
    bool ok = mounts_add(&mounts, (MountSource){.path = arguments[1]}, &arena, &error);
    Content content = {.cache = cache_open(&mounts, &arena), .arena = &arena};
    Names voices = mounts_list(&mounts, "voice", &arena);
    for (int i = 0; ok && i < voices.count; i++)
        ok = record_voice(&content, names_at(voices, i), arguments[2], &error);
    if (!ok)
        log_line("speak: %s", error.text);
    mounts_close(&mounts);
    arena_free(&arena);
    return ok ? 0 : 1;
}
