// Pieces of music, and their player.
#include "home.h"
#include "sounds.h"

#include "audio/wav.h"

// A beat is half a second, and a bar two.
#define HEAD "music tempo 120 bars 2\ninstrument tone root A4 gain 0.5 release 0.005\n"
#define DRONE HEAD "play tone 1 A4:8\n"

enum { FULL_PEAK = 11585 }; // Of `tone` in the middle.

static Mixer mixer;

static Content open_home(void) {
    Mounts mounts = {0};
    assert_ok(mounts_add(&mounts, (MountSource){.path = home}, &arena, &error));
    return (Content){.cache = cache_open(&mounts, &arena), .arena = &arena};
}

static void make_folders(void) {
    assert_ok(os_make_folder(in_home("music"), &error) &&
              os_make_folder(in_home("sound"), &error) &&
              os_make_folder(in_home("sound/instrument"), &error));
}

static bool try_piece(const char *text, Piece *out, Error *error) {
    make_folders();
    write_home_file("sound/instrument/tone.txt",
                    "sound length 0.5 loop gain 1\nlayer sine pitch 440 440 high 1\n");
    write_home_file("sound/instrument/broken.txt", "sound length 1\nlayer saw\n");
    write_home_file("music/a.txt", text);
    Content content = open_home();
    return piece_load(&content, "a", &(InstrumentSounds){0}, out, error);
}

static const Piece *compose(const char *text) {
    Piece *piece = ARENA_NEW(&arena, Piece, 1);
    assert_ok(try_piece(text, piece, &error));
    return piece;
}

static void start(const Piece *piece) {
    mixer = (Mixer){.volumes = {[BUS_MUSIC] = 1}, .music = {.wanted = piece}};
}

// All but `right_peak` are of the left side.
typedef struct {
    int peak, right_peak, largest_jump;
    int first_frame; // That is not silent, or NONE.
    double pitch_hz, rms;
} Heard;

static Heard hear(double time_s) {
    int frames = (int)(time_s * MIX_RATE + 0.5);
    int16_t *samples = test_malloc(2 * (size_t)frames * sizeof *samples);
    Heard heard = {.first_frame = NONE};
    mixer_render(&mixer, samples, frames);
    for (int i = 0; i < frames; i++) {
        int now = samples[2 * i];
        int before = i > 0 ? samples[2 * i - 2] : now;
        heard.peak = int_max(heard.peak, abs(now));
        heard.right_peak = int_max(heard.right_peak, abs(samples[2 * i + 1]));
        heard.largest_jump = int_max(heard.largest_jump, abs(now - before));
        heard.pitch_hz += (before < 0 && now >= 0) / time_s;
        heard.rms += (double)now * now / frames;
        if (now != 0 && heard.first_frame == NONE)
            heard.first_frame = i;
    }
    heard.rms = sqrt(heard.rms);
    test_free(samples);
    return heard;
}

TEST(notes_have_their_pitches) {
    static const double PITCHES_HZ[] = {440, 220, 261.63, 739.99, 233.08, 493.88};
    start(compose("music tempo 30 bars 2 beats 3\ninstrument tone root A4 release 0.005\n"
                  "play tone 1 A4 A3 C4 | Fs5 Bb3 b4\n"));
    for (int i = 0; i < COUNT_OF(PITCHES_HZ); i++)
        assert_near(hear(2).pitch_hz, PITCHES_HZ[i], 1.5);
}

TEST(a_note_begins_at_its_frame_each_time_round_and_ends_in_time) {
    start(compose(HEAD "play tone 2 -:0.5 - A4:1 -:2\n"));
    for (int round = 0; round < 3; round++) {
        assert_int_equal(hear(2.5).peak, 0);
        Heard note = hear(0.51);
        assert_in_range(note.first_frame, 1, 5); // It rises from nothing.
        assert_near(note.peak, FULL_PEAK, 100);
        assert_int_equal(hear(0.99).peak, 0);
    }
}

TEST(a_chord_is_all_its_notes) {
    start(compose(HEAD "play tone 1 A4:4 | A4+Cs5+E5\n"));
    mixer.volumes[BUS_MUSIC] = 0.5f; // Below the limiter.
    double one = hear(2).rms;
    assert_near(hear(2).rms / one, sqrt(3), 0.02);
}

TEST(an_echo_changes_sides_and_carries_over_the_end) {
    start(compose("music tempo 60 bars 1\n"
                  "instrument tone root A4 gain 0.5 release 0.005 echo 1 0.5\n"
                  "play tone 1 -:2 A4:0.5 -:1.5\n"));
    assert_int_equal(hear(2).peak, 0);
    assert_near(hear(1).peak, FULL_PEAK, 100);
    Heard first = hear(1);
    Heard second = hear(1);
    assert_true(first.peak > 3 * first.right_peak);
    assert_near(second.right_peak, first.peak / 2.0, 50);
    assert_near(hear(1).peak, first.peak / 4.0, 50);
}

TEST(a_piece_fades_out_before_silence_or_the_next) {
    const Piece *drone = compose(DRONE);
    const Piece *next = compose(HEAD "play tone 1 A5:8\n");
    for (int has_next = 0; has_next < 2; has_next++) {
        start(drone);
        Heard steady = hear(0.5);
        mixer.music.wanted = has_next ? next : NULL;
        assert_true(hear(0.5).largest_jump <= steady.largest_jump + 5);
        assert_near(hear(0.45).peak, FULL_PEAK / 2.0, 200);
        assert_true(hear(0.05).peak < FULL_PEAK / 50);
        assert_near(hear(1).pitch_hz, has_next ? 880 : 0, 8);
    }
}

TEST(a_piece_that_is_wanted_again_while_it_fades_goes_on) {
    const Piece *piece = compose(HEAD "play tone 1 A4:4 | A5\n");
    start(piece);
    hear(1);
    mixer.music.wanted = NULL;
    hear(0.5);
    mixer.music.wanted = piece;
    hear(0.6);
    Heard heard = hear(1);
    assert_near(heard.pitch_hz, 880, 2);
    assert_near(heard.peak, FULL_PEAK, 100);
}

TEST(it_follows_its_own_volume_and_no_other) {
    start(compose(DRONE));
    int full = hear(0.5).peak;
    for (int bus = 0; bus < BUS_COUNT; bus++)
        mixer.volumes[bus] = 1;
    assert_near(hear(0.5).peak, full, 10);
    for (int halves = 1; halves >= 0; halves--) {
        mixer.volumes[BUS_MUSIC] = (float)halves / 2;
        hear(0.1);
        assert_near(hear(0.5).peak, full * halves / 2.0, 10 * halves);
    }
}

TEST(it_takes_no_voice_and_outlasts_loops_but_not_a_reload) {
    start(compose(DRONE));
    for (int i = 0; i < 3; i++) {
        mixer_end_loops(&mixer);
        assert_near(hear(0.5).peak, FULL_PEAK, 100);
    }
    FOR_EACH(const Voice, voice, mixer.voices, MAX_VOICES)
        assert_null(voice->note.clip);
    mixer_stop_all(&mixer);
    assert_int_equal(hear(0.1).peak, 0);
}

TEST(a_recording_can_be_a_piece_and_may_be_longer_than_a_sound) {
    static int16_t second[2 * MIX_RATE];
    Wav wav;
    Piece piece;
    start(compose(DRONE));
    mixer_render(&mixer, second, MIX_RATE);
    assert_ok(wav_open(&wav, in_home("music/b.wav"), &error));
    for (int i = 0; i < 31; i++) {
        assert_ok(wav_append(&wav, second, MIX_RATE, &error));
        memset(second, 0, sizeof second);
    }
    assert_ok(wav_finish(&wav, &error));
    Content content = open_home();
    assert_ok(piece_load(&content, "b", &(InstrumentSounds){0}, &piece, &error));
    start(&piece);
    for (int round = 0; round < 2; round++) {
        assert_near(hear(1).pitch_hz, 440, 3);
        assert_true(hear(30).rms < 10);
    }
}

TEST(a_bad_line_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"", "a piece needs a 'music' line"},
        {"music bars 2", "a.txt:1: 'music' needs 'tempo'"},
        {"play tone 1 A4:4", "a.txt:1: a 'music' line must come first"},
        {HEAD "music tempo 60 bars 1", "a.txt:3: there is already a 'music' line"},
        {HEAD "instrument tone root A4", "a.txt:3: there is already a part named 'tone'"},
        {HEAD "instrument harp root A4", "instrument/harp"},
        {HEAD "instrument harp root 440", "a.txt:3: '440' is no note"},
        {HEAD "instrument harp root A4 echo 1 2", "a.txt:3: an echo's share is at most 1"},
        {HEAD "instrument broken root A4", "broken.txt:2: a saw wave needs a 'pitch'"},
        {HEAD "play tune 1 A4:4", "a.txt:3: unknown instrument 'tune'"},
        {HEAD "play tone 1 H4:4", "a.txt:3: 'H4' is no note"},
        {HEAD "play tone 1 F#4:4", "Fs4 (sharp)"},
        {HEAD "play tone 1 A4+:4", "a.txt:3: '' is no note"},
        {HEAD "play tone 1 A4:0", "a.txt:3: the length in 'A4:0' must be 0.05 to 64 beats"},
        {HEAD "play tone 1 A4 A4 A4 | A4:4", "a.txt:3: bar 1 has 3 beats, not 4"},
        {HEAD "play tone 1 A4:4 | A4:2.5", "a.txt:3: bar 2 has 2.5 beats, not 4"},
        {HEAD "play tone 1 A4:4 C4", "a.txt:3: 'A4:4' fills its bar, so a '|' must come next"},
        {HEAD "play tone 2 A4:4 | C4", "a.txt:3: 'C4' goes past the end of bar 2"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(try_piece(CASES[i][0], &(Piece){0}, &error));
        assert_contains(error.text, CASES[i][1]);
    }
    compose(HEAD "play tone 1 A4:0.333 B4 C5 D5:3 | E5:4\n");
}

// It is heard past its end, so the seam is too. A click would be a jump.
TEST(each_of_the_game_s_pieces_is_long_audible_and_quieter_than_a_button) {
    MusicBank bank;
    assert_ok(music_bank_load(game_content(), &arena, &bank, &error));
    assert_null(music_piece(&bank, MUSIC_NONE));
    mixer = (Mixer){.volumes = {[BUS_COCKPIT] = 1}};
    mixer_play(&mixer, (Note){.clip = &game_sounds()->stock[SOUND_MENU_MOVE],
                              .bus = BUS_COCKPIT,
                              .gain = 1,
                              .pitch = 1});
    int button_peak = hear(0.1).peak;
    for (int music = MUSIC_NONE + 1; music < MUSIC_COUNT; music++) {
        const Piece *piece = music_piece(&bank, (Music)music);
        assert_in_range(piece->length, 50 * MIX_RATE, 100 * MIX_RATE);
        start(piece);
        for (int time_s = 0; time_s < piece->length / MIX_RATE + 4; time_s += 2) {
            Heard heard = hear(2);
            assert_in_range(int_max(heard.peak, heard.right_peak), 500, button_peak);
            assert_in_range(heard.largest_jump, 1, 400);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(notes_have_their_pitches),
        IN_A_HOME(a_note_begins_at_its_frame_each_time_round_and_ends_in_time),
        IN_A_HOME(a_chord_is_all_its_notes),
        IN_A_HOME(an_echo_changes_sides_and_carries_over_the_end),
        IN_A_HOME(a_piece_fades_out_before_silence_or_the_next),
        IN_A_HOME(a_piece_that_is_wanted_again_while_it_fades_goes_on),
        IN_A_HOME(it_follows_its_own_volume_and_no_other),
        IN_A_HOME(it_takes_no_voice_and_outlasts_loops_but_not_a_reload),
        IN_A_HOME(a_recording_can_be_a_piece_and_may_be_longer_than_a_sound),
        IN_A_HOME(a_bad_line_is_refused_with_its_cause),
        IN_A_HOME(each_of_the_game_s_pieces_is_long_audible_and_quieter_than_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
