#include "audio/music.h"

#include "audio/mixer.h"

enum { MAX_SOUNDING = 64 }; // Notes at once, so that no piece can hold up the audio thread.
#define FADE_S 1.0f
#define VOLUME_GLIDE_S 0.05f

static const char *const MUSIC_NAMES[MUSIC_COUNT] = {[MUSIC_MENU] = "menu",
                                                     [MUSIC_BRIEFING] = "briefing",
                                                     [MUSIC_VICTORY] = "victory",
                                                     [MUSIC_DEFEAT] = "defeat"};

Names music_names(void) {
    return NAMES(MUSIC_NAMES);
}

bool music_bank_load(const Mounts *mounts, Arena *arena, MusicBank *out, Error *error) {
    Content content = {.cache = cache_open(mounts, arena), .arena = arena};
    InstrumentSounds sounds = {0};
    *out = (MusicBank){0};
    for (int music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++)
        if (!piece_load(&content, MUSIC_NAMES[music], &sounds, &out->pieces[music], error))
            return false;
    return true;
}

const Piece *music_piece(const MusicBank *bank, Music music) {
    return bank->pieces[music].length > 0 ? &bank->pieces[music] : NULL;
}

// Frames that are being mixed, and how loud the whole piece is in them.
typedef struct {
    float (*mix)[2];
    int frames;
    float gain, gain_per_frame;
} Stretch;

static float envelope(const PieceNote *note, int age) {
    float rise = real_min((float)age / (float)note->attack, 1);
    float fall = real_min((float)(note->length - age) / (float)note->release, 1);
    return real_smooth(rise) * fall * fall;
}

// `age` is the note's in the first frame, and is negative if it begins after that.
static void add_note(const PieceNote *note, int age, const Stretch *stretch) {
    const Clip *clip = note->clip;
    int first = int_max(-age, 0);
    int end = int_min(stretch->frames, note->length - age);
    double place = (age + first) * note->step;
    for (int i = first; i < end; i++) {
        if (place >= clip->count && !clip->loops)
            return;
        if (place >= clip->count)
            place = fmod(place, clip->count);
        int whole = (int)place;
        float value =
            real_lerp(clip->samples[whole], clip->samples[whole + 1], (float)(place - whole)) *
            envelope(note, age + i) * (stretch->gain + stretch->gain_per_frame * (float)i);
        stretch->mix[i][0] += value * note->gains[0];
        stretch->mix[i][1] += value * note->gains[1];
        place += note->step;
    }
}

// A note may still be sounding from an earlier time round the piece.
static void add_piece(const Piece *piece, int64_t frame, const Stretch *stretch) {
    int last = stretch->frames - 1;
    int sounding = 0;
    FOR_EACH(const PieceNote, note, piece->notes, piece->note_count) {
        int64_t oldest = frame - note->start;
        if (oldest + last < 0)
            continue;
        for (int age = (int)((oldest + last) % piece->length) - last;
             age <= oldest && age < note->length; age += piece->length) {
            if (++sounding > MAX_SOUNDING)
                return;
            add_note(note, age, stretch);
        }
    }
}

static float gain_of(const MusicPlayer *player) {
    return player->volume * real_smooth(player->fade);
}

void music_add(MusicPlayer *player, float volume, float mix[][2], int frames) {
    if (player->playing != player->wanted && (!player->playing || player->fade == 0))
        *player = (MusicPlayer){
            .wanted = player->wanted, .playing = player->wanted, .fade = 1, .volume = volume};
    if (!player->playing)
        return;
    float time_s = (float)frames / MIX_RATE;
    Stretch stretch = {.mix = mix, .frames = frames, .gain = gain_of(player)};
    player->fade =
        real_approach(player->fade, player->playing == player->wanted ? 1 : 0, time_s / FADE_S);
    player->volume = real_approach(player->volume, volume, time_s / VOLUME_GLIDE_S);
    stretch.gain_per_frame = (gain_of(player) - stretch.gain) / (float)frames;
    if (stretch.gain > 0 || stretch.gain_per_frame > 0)
        add_piece(player->playing, player->frame, &stretch);
    player->frame += frames;
}
