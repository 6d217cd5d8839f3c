// Reads content/music/.
#include "audio/piece.h"

#include <string.h>

#include "audio/mixer.h"
#include "base/str.h"

enum { MAX_INSTRUMENTS = 16, MAX_NOTES = 8192, MAX_BARS = 200, ECHOES = 3 };
enum { SEMITONES = 12, LONGEST_RECORDING_S = 120 };
#define SHORTEST_BEATS 0.05
#define LONGEST_BEATS 64.0
#define BAR_SLACK_BEATS 0.02 // So that three notes of 0.333 fill a beat.
#define ECHO_PAN 0.7f
#define RECORDING_PEAK 0.12f // As loud as the game's own pieces.

typedef struct {
    const char *name;
    const Clip *clip;
    int root; // In semitones above C0.
    float gain, pan, attack_s, release_s;
    float echo[2]; // Beats from one to the next, and the share that is left each time.
} Instrument;

typedef struct {
    Content *content;
    InstrumentSounds *sounds;
    Piece piece;
    double beat_frames;
    int bar_count, beats_per_bar;
    Instrument instruments[MAX_INSTRUMENTS];
    int instrument_count;
} Loader;

// How far a `play` line has come.
typedef struct {
    const Instrument *instrument;
    double beat;       // From the start of the piece.
    double note_beats; // The length that was last given.
} Cursor;

static bool parse_music(Line *line, void *context) {
    Loader *loader = context;
    float tempo = 0;
    Option options[] = {
        required(option_real("tempo", &tempo, 30, 300)),
        required(option_int("bars", &loader->bar_count, 1, MAX_BARS)),
        option_int("beats", &loader->beats_per_bar, 2, 16),
    };
    if (loader->piece.length > 0)
        return LINE_FAIL(line, "there is already a 'music' line");
    if (!LINE_OPTIONS(line, options))
        return false;
    loader->beat_frames = 60.0 * MIX_RATE / tempo;
    loader->piece.length = (int)(loader->beat_frames * loader->beats_per_bar * loader->bar_count);
    return true;
}

// A sharp is an s, because # begins a comment.
static bool read_pitch(Line *line, const char *word, int *out) {
    static const char SCALE[] = "c d ef g a b"; // Each letter is at its semitone.
    const char *letter = *word && *word != ' ' ? strchr(SCALE, str_lower(*word)) : NULL;
    int accidental = letter ? (word[1] == 's') - (word[1] == 'b') : 0;
    const char *octave = letter ? word + 1 + (accidental != 0) : "";
    if (*octave < '0' || *octave > '8' || octave[1])
        return LINE_FAIL(line, "'%s' is no note; write one as C4, Fs4 (sharp) or Bb4 (flat)", word);
    *out = (*octave - '0') * SEMITONES + (int)(letter - SCALE) + accidental;
    return true;
}

static bool find_sound(Loader *loader, Instrument *instrument, Error *error) {
    InstrumentSounds *sounds = loader->sounds;
    Arena *arena = loader->content->arena;
    int index = names_find(NAMES_IN(sounds->items, sounds->count), instrument->name);
    if (index != NONE) {
        instrument->clip = sounds->items[index].clip;
        return true;
    }
    Clip *clip = ARENA_NEW(arena, Clip, 1);
    if (!clip_load(loader->content, arena_format(arena, INSTRUMENT_FOLDER "%s", instrument->name),
                   clip, error))
        return false;
    *ARENA_PUSH(arena, sounds->items, sounds->count) =
        (InstrumentSound){.name = instrument->name, .clip = clip};
    instrument->clip = clip;
    return true;
}

static Names instrument_names(const Loader *loader) {
    return NAMES_IN(loader->instruments, loader->instrument_count);
}

static bool parse_instrument(Line *line, void *context) {
    Loader *loader = context;
    Instrument instrument = {.gain = 0.1f, .attack_s = 0.005f, .release_s = 0.3f};
    const char *root = "";
    Option options[] = {
        required(option_word("root", &root)),
        option_real("gain", &instrument.gain, 0, 1),
        option_real("pan", &instrument.pan, -1, 1),
        option_real("attack", &instrument.attack_s, 0.001f, 8),
        option_real("release", &instrument.release_s, 0.005f, 8),
        option_reals("echo", instrument.echo, 2, 0, 8),
    };
    if (loader->instrument_count == MAX_INSTRUMENTS)
        return LINE_FAIL(line, "more than %d instruments", MAX_INSTRUMENTS);
    if (!content_new_name(loader->content, line, "part", instrument_names(loader),
                          &instrument.name) ||
        !LINE_OPTIONS(line, options) || !read_pitch(line, root, &instrument.root))
        return false;
    if (instrument.echo[1] > 1)
        return LINE_FAIL(line, "an echo's share is at most 1");
    if (!find_sound(loader, &instrument, line->error))
        return false;
    loader->instruments[loader->instrument_count++] = instrument;
    return true;
}

static PieceNote make_note(const Loader *loader, const Cursor *cursor, int pitch) {
    const Instrument *instrument = cursor->instrument;
    const Clip *clip = instrument->clip;
    float octaves = (float)(pitch - instrument->root) / SEMITONES;
    PieceNote note = {.clip = clip,
                      .step = (double)real_exp(octaves * real_log(2)) * CLIP_RATE / MIX_RATE,
                      .attack = (int)(instrument->attack_s * MIX_RATE),
                      .release = (int)(instrument->release_s * MIX_RATE)};
    note.length = (int)(cursor->note_beats * loader->beat_frames) + note.release;
    return note;
}

// Its echoes come from the left and the right in turn.
static bool add_note(Loader *loader, Line *line, const Cursor *cursor, int pitch) {
    const Instrument *instrument = cursor->instrument;
    Piece *piece = &loader->piece;
    PieceNote note = make_note(loader, cursor, pitch);
    float gain = instrument->gain * note.clip->gain;
    float pan = instrument->pan;
    for (int echo = 0; echo <= (instrument->echo[1] > 0 ? ECHOES : 0); echo++) {
        if (piece->note_count == MAX_NOTES)
            return LINE_FAIL(line, "more than %d notes, with their echoes", MAX_NOTES);
        note.start =
            (int)((cursor->beat + (double)instrument->echo[0] * echo) * loader->beat_frames);
        note.gains[0] = gain * cos_deg(45 + 45 * pan);
        note.gains[1] = gain * sin_deg(45 + 45 * pan);
        *ARENA_PUSH(loader->content->arena, piece->notes, piece->note_count) = note;
        gain *= instrument->echo[1];
        pan = pan < 0 ? ECHO_PAN : -ECHO_PAN;
    }
    return true;
}

// A note, a chord or a rest, and perhaps its length: `C4`, `C4+E4+G4:2` or `-:0.5`.
static bool read_notes(Loader *loader, Line *line, Cursor *cursor, const char *word) {
    char chord[TEXT_MAX_LINE];
    const char *length = str_split(word, ':', chord, sizeof chord);
    if (length && (!str_to_number(length, &cursor->note_beats) ||
                   cursor->note_beats < SHORTEST_BEATS || cursor->note_beats > LONGEST_BEATS))
        return LINE_FAIL(line, "the length in '%s' must be %g to %g beats", word, SHORTEST_BEATS,
                         LONGEST_BEATS);
    if (cursor->beat + cursor->note_beats >
        loader->bar_count * loader->beats_per_bar + BAR_SLACK_BEATS)
        return LINE_FAIL(line, "'%s' goes past the end of bar %d, which is the last", word,
                         loader->bar_count);
    for (const char *rest = str_same(chord, "-") ? NULL : chord; rest;) {
        char name[32];
        int pitch = 0;
        rest = str_split(rest, '+', name, sizeof name);
        if (!read_pitch(line, name, &pitch) || !add_note(loader, line, cursor, pitch))
            return false;
    }
    cursor->beat += cursor->note_beats;
    return true;
}

static int nearest_bar_line(const Loader *loader, double beat) {
    return loader->beats_per_bar * real_round((float)beat / (float)loader->beats_per_bar);
}

static bool is_on_bar_line(const Loader *loader, double beat) {
    return fabs(beat - nearest_bar_line(loader, beat)) <= BAR_SLACK_BEATS;
}

// `first_beat` is that of the last bar line, which is more than a bar ago if a note was held over.
static bool end_bar(const Loader *loader, Line *line, Cursor *cursor, int *first_beat) {
    if (!is_on_bar_line(loader, cursor->beat))
        return LINE_FAIL(line, "bar %d has %g beats, not %d",
                         *first_beat / loader->beats_per_bar + 1, cursor->beat - *first_beat,
                         loader->beats_per_bar);
    *first_beat = nearest_bar_line(loader, cursor->beat);
    cursor->beat = *first_beat;
    return true;
}

static bool parse_play(Line *line, void *context) {
    Loader *loader = context;
    int instrument;
    int bar;
    if (loader->piece.length == 0)
        return LINE_FAIL(line, "a 'music' line must come first");
    if (!line_choice(line, "instrument", instrument_names(loader), &instrument) ||
        !line_int(line, "bar", 1, loader->bar_count, &bar))
        return false;
    int first_beat = (bar - 1) * loader->beats_per_bar;
    Cursor cursor = {
        .instrument = &loader->instruments[instrument], .beat = first_beat, .note_beats = 1};
    do {
        const char *word;
        if (!line_word(line, "note", &word) || !read_notes(loader, line, &cursor, word))
            return false;
        bool ends_bar = line_take(line, "|") || !line_more(line);
        if (!ends_bar && is_on_bar_line(loader, cursor.beat))
            return LINE_FAIL(line, "'%s' fills its bar, so a '|' must come next", word);
        if (ends_bar && !end_bar(loader, line, &cursor, &first_beat))
            return false;
    } while (line_more(line));
    return true;
}

static bool finish(void *context, Error *error) {
    const Loader *loader = context;
    return loader->piece.length > 0 || FAIL(error, "a piece needs a 'music' line");
}

static bool load_recording(Content *content, const Place *place, Piece *out, Error *error) {
    Clip *clip = ARENA_NEW(content->arena, Clip, 1);
    if (!clip_load_recording(content, place, LONGEST_RECORDING_S, clip, error))
        return false;
    int length = clip->count * (MIX_RATE / CLIP_RATE);
    PieceNote *note = ARENA_NEW(content->arena, PieceNote, 1);
    *note = (PieceNote){.clip = clip,
                        .step = (double)CLIP_RATE / MIX_RATE,
                        .gains = {RECORDING_PEAK, RECORDING_PEAK},
                        .length = length,
                        .attack = MIX_RATE / 1000, // Its ends may not match.
                        .release = MIX_RATE / 1000};
    *out = (Piece){.notes = note, .note_count = 1, .length = length};
    return true;
}

bool piece_load(Content *content, const char *name, InstrumentSounds *sounds, Piece *out,
                Error *error) {
    static const Statement STATEMENTS[] = {
        {"music", parse_music}, {"instrument", parse_instrument}, {"play", parse_play}};
    static const Grammar GRAMMAR = {.type = "music",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    Place place;
    if (!content_find(content, "music", name, &place, error))
        return false;
    if (!str_ends_with(place.key.name, ".txt"))
        return load_recording(content, &place, out, error);
    Loader loader = {.content = content, .sounds = sounds, .beats_per_bar = 4};
    if (!content_parse(content, &GRAMMAR, name, &loader, error))
        return false;
    *out = loader.piece;
    return true;
}
