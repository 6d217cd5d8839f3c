// Reads content/voice/.
#include "audio/voice_lines.h"

#include <string.h>

#include "base/str.h"

enum { LONGEST_TEXT = 200 };

typedef struct {
    Content *content;
    const char *name;
    VoiceLines *voice;
    bool is_for_radio;
} Loader;

static bool parse_radio(Line *line MAYBE_UNUSED, void *context) {
    ((Loader *)context)->is_for_radio = true;
    return true;
}

static bool parse_speaker(Line *line, void *context) {
    static const char *const SPEAKERS[] = {"slt", "rms", "awb", "kal16"};
    const Loader *loader = context;
    int speaker;
    if (!line_choice(line, "speaker", NAMES(SPEAKERS), &speaker))
        return false;
    loader->voice->speaker = SPEAKERS[speaker];
    return true;
}

static bool parse_treatment(Line *line, void *context) {
    const Loader *loader = context;
    VoiceLines *voice = loader->voice;
    voice->treatment_where = content_where(loader->content, line);
    const char *word;
    do {
        if (!content_word(loader->content, line, "effect", &word))
            return false;
        *ARENA_PUSH(loader->content->arena, voice->treatment, voice->treatment_count) = word;
    } while (line_more(line));
    return true;
}

static bool parse_gain(Line *line, void *context) {
    const Loader *loader = context;
    return line_real(line, "gain", 0, 4, &loader->voice->gain);
}

// One with the name of an earlier one replaces it, so that a mod can include a voice and change it.
static bool parse_line(Line *line, void *context) {
    const Loader *loader = context;
    Content *content = loader->content;
    VoiceLines *voice = loader->voice;
    VoiceLine read = {.wait_s = 3, .where = content_where(content, line)};
    Option options[] = {
        required(option_int("priority", &read.priority, 1, 9)),
        option_flag("interrupts", &read.interrupts),
        option_real("repeat", &read.repeat_s, 0, 3600),
        option_real("wait", &read.wait_s, 0, 60),
    };
    if (!content_word(content, line, "name", &read.name) ||
        !content_word(content, line, "text", &read.text) || !LINE_OPTIONS(line, options))
        return false;
    read.sound = arena_format(content->arena, "voice/%s/%s", loader->name, read.name);
    if (!*read.name || strchr(read.name, '/') ||
        !content_name_is_valid(content_type("sound"), read.sound))
        return LINE_FAIL(line, "'%s' cannot be a sound's name: use up to %d letters, digits and _",
                         read.sound, RESOURCE_MAX_NAME - 1);
    if (!*read.text || strlen(read.text) > LONGEST_TEXT)
        return LINE_FAIL(line, "a line's text is 1 to %d bytes", LONGEST_TEXT);
    int index = names_find(voice_line_names(voice), read.name);
    if (index == NONE && voice->count == MAX_VOICE_LINES)
        return LINE_FAIL(line, "more than %d lines", MAX_VOICE_LINES);
    voice->lines[index == NONE ? voice->count++ : index] = read;
    return true;
}

// One that only missions speak with has no lines of its own.
static bool finish(void *context, Error *error) {
    const Loader *loader = context;
    return loader->voice->count > 0 || loader->is_for_radio ||
           FAIL(error, "a voice needs a 'line', or 'radio'");
}

bool voice_lines_parse(Content *content, const char *name, VoiceLines *out, Error *error) {
    static const Statement STATEMENTS[] = {{"speaker", parse_speaker},
                                           {"treatment", parse_treatment},
                                           {"gain", parse_gain},
                                           {"radio", parse_radio},
                                           {"line", parse_line}};
    static const Grammar GRAMMAR = {.type = "voice",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (VoiceLines){.speaker = "slt",
                        .gain = 1,
                        .lines = ARENA_NEW(content->arena, VoiceLine, MAX_VOICE_LINES)};
    return content_parse(content, &GRAMMAR, name,
                         &(Loader){.content = content, .name = name, .voice = out}, error);
}

static bool load_recording(Content *content, VoiceLine *line, Error *error) {
    if (!content_find(content, "sound", line->sound, &(Place){0}, error))
        return FAIL(error, "%s:%d: the line has no recording; one would be sound/%s.wav",
                    line->where.path, line->where.line, line->sound);
    if (!clip_load(content, line->sound, &line->clip, error))
        return false;
    line->clip.loops = false; // A mod's recipe may ask for it.
    return true;
}

bool voice_lines_load(Content *content, const char *name, VoiceLines *out, Error *error) {
    if (!voice_lines_parse(content, name, out, error))
        return false;
    FOR_EACH(VoiceLine, line, out->lines, out->count)
        if (!load_recording(content, line, error))
            return false;
    return true;
}

bool voice_lines_arrange(VoiceLines *voice, Names names, Error *error) {
    FOR_EACH(const VoiceLine, line, voice->lines, voice->count)
        if (!names_choose(names, "line", line->name, &(int){0}, error))
            return FAIL(error, "%s:%d: %s", line->where.path, line->where.line, error->text);
    if (voice->count == 0)
        return FAIL(error, "the voice needs the line '%s'", names_at(names, 0));
    Where last = voice->lines[voice->count - 1].where;
    for (int i = 0; i < names.count; i++) {
        int index = names_find(voice_line_names(voice), names_at(names, i));
        if (index == NONE)
            return FAIL(error, "%s:%d: the voice also needs the line '%s'", last.path, last.line,
                        names_at(names, i));
        VoiceLine displaced = voice->lines[i];
        voice->lines[i] = voice->lines[index];
        voice->lines[index] = displaced;
    }
    return true;
}
