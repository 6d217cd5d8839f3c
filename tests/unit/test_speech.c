// A voice's turn-taking, and how the mixer plays it.
#include "sounds.h"

#include "audio/games.h"

enum { TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };
enum { CHAT, NEWS, MORE_NEWS, WARNING, ALARM, LINE_COUNT };

static float level[2 * CLIP_RATE + 1]; // Steady, so that any jump in the mix is a click.
static VoiceLine lines[LINE_COUNT];
static const VoiceLines VOICE = {.gain = 1, .lines = lines, .count = LINE_COUNT};
static Speech speech;
static Mixer mixer;

// Each line lasts 2 s.
static int start_afresh(void **state MAYBE_UNUSED) {
    for (int i = 0; i < COUNT_OF(level); i++)
        level[i] = 1;
    lines[CHAT] = (VoiceLine){.text = "c", .priority = 1, .wait_s = 1};
    lines[NEWS] = (VoiceLine){.text = "n", .priority = 3, .wait_s = 20, .interrupts = true};
    lines[MORE_NEWS] = (VoiceLine){.text = "m", .priority = 3, .wait_s = 20, .interrupts = true};
    lines[WARNING] = (VoiceLine){.text = "w", .priority = 5, .wait_s = 20, .repeat_s = 10};
    lines[ALARM] = (VoiceLine){.text = "a", .priority = 9, .wait_s = 20, .interrupts = true};
    FOR_EACH(VoiceLine, line, lines, LINE_COUNT)
        line->clip = (Clip){.samples = level, .count = 2 * CLIP_RATE, .gain = 0.5f};
    speech = speech_start(&VOICE);
    mixer = (Mixer){.volumes = {1, 1, 1, 1}};
    return 0;
}

// The letters of the lines that begin. `watched` has a cause all the while, unless it is NONE.
static const char *said_while(int watched, float seconds) {
    static char said[64];
    said[0] = '\0';
    for (int tick = 0; tick < real_round(seconds * TICKS_PER_SECOND); tick++) {
        if (watched != NONE)
            speech_watch(&speech, watched, true);
        int line = speech_step(&speech, &mixer);
        if (line != NONE)
            str_append(said, sizeof said, "%s", lines[line].text);
    }
    return said;
}

static const char *said_in(float seconds) {
    return said_while(NONE, seconds);
}

TEST(the_most_urgent_goes_first_and_then_the_oldest) {
    speech_ask(&speech, ALARM);
    speech_ask(&speech, MORE_NEWS);
    assert_string_equal(said_in(0.5f), "a");
    speech_ask(&speech, NEWS);
    speech_ask(&speech, WARNING);
    assert_string_equal(said_in(1.5f), "");
    assert_string_equal(said_in(20), "wmn");
}

TEST(only_a_more_urgent_line_that_may_interrupt_cuts_in) {
    speech_ask(&speech, NEWS);
    assert_string_equal(said_in(0.5f), "n");
    speech_ask(&speech, MORE_NEWS);
    speech_ask(&speech, WARNING);
    assert_string_equal(said_in(0.5f), "");
    speech_ask(&speech, ALARM);
    assert_string_equal(said_in(TICK_S), "a");
    assert_ptr_equal(mixer.speech.note.clip, &lines[ALARM].clip);
    assert_string_equal(said_in(20), "wm");
}

TEST(a_line_is_dropped_once_it_is_stale_or_its_cause_has_gone) {
    speech_ask(&speech, ALARM);
    speech_ask(&speech, CHAT);
    assert_string_equal(said_while(WARNING, 1), "a");
    speech_watch(&speech, WARNING, false);
    assert_string_equal(said_in(20), "");

    speech_ask(&speech, ALARM);
    assert_string_equal(said_in(1.8f), "a");
    speech_ask(&speech, CHAT);
    assert_string_equal(said_in(1), "c");
}

TEST(a_cause_is_told_once_however_long_it_lasts) {
    assert_string_equal(said_while(WARNING, 600), "w");
    speech_watch(&speech, WARNING, false);
    assert_string_equal(said_while(WARNING, 1), "w");
}

TEST(a_line_does_not_repeat_too_soon_nor_make_up_for_it_later) {
    assert_string_equal(said_while(WARNING, 9.9f), "w");
    speech_watch(&speech, WARNING, false);
    assert_string_equal(said_while(WARNING, 30), "");

    speech_ask(&speech, NEWS);
    assert_string_equal(said_in(1), "n");
    speech_ask(&speech, NEWS);
    assert_string_equal(said_in(30), "");
}

TEST(a_subtitle_outlasts_its_line_even_if_nothing_can_be_heard) {
    mixer.volumes[BUS_VOICE] = 0;
    assert_null(speech_subtitle(&speech));
    speech_ask(&speech, NEWS);
    said_in(2.5f);
    assert_null(mixer.speech.note.clip);
    assert_string_equal(speech_subtitle(&speech), "n");
    said_in(1);
    assert_null(speech_subtitle(&speech));
}

typedef struct {
    int peak, largest_step;
} Measure;

static Measure measure(int ticks) {
    static int16_t last;
    Measure result = {0};
    for (; ticks > 0; ticks--) {
        int16_t samples[2 * TICK_FRAMES];
        mixer_render(&mixer, samples, TICK_FRAMES);
        FOR_EACH(const int16_t, sample, samples, COUNT_OF(samples)) {
            result.peak = int_max(result.peak, abs(*sample));
            result.largest_step = int_max(result.largest_step, abs(*sample - last));
            last = *sample;
        }
    }
    return result;
}

TEST(hushing_drops_every_line_and_does_not_click) {
    speech_ask(&speech, ALARM);
    speech_ask(&speech, NEWS);
    said_in(0.5f);
    assert_true(measure(30).peak > 10000);
    speech_hush(&speech, &mixer);
    assert_null(speech_subtitle(&speech));
    assert_true(measure(10).largest_step < 50);
    assert_int_equal(measure(1).peak, 0);
    assert_string_equal(said_in(20), "");
}

TEST(a_full_mixer_still_speaks) {
    mixer_speak(&mixer, &lines[NEWS].clip, 0.1f);
    for (int i = 0; i < 2 * MAX_VOICES; i++)
        mixer_play(&mixer, (Note){.clip = &lines[CHAT].clip, .gain = 2, .pitch = 1});
    mixer.volumes[BUS_EFFECTS] = 0;
    measure(30);
    assert_near(measure(1).peak, 0.1 * 0.5 * 0.71 * INT16_MAX, 200);
}

// The peak of a sound as the cockpit plays it, under a line of 2 s that is itself silent.
static int peak_under_speech(Sound sound, float voice_volume, int ticks_later) {
    static float silence[2 * CLIP_RATE + 1];
    static const Clip LINE = {.samples = silence, .count = 2 * CLIP_RATE, .gain = 0.5f};
    Soundscape scape = {.bank = game_sounds()};
    mixer = (Mixer){.volumes = {1, 1, 1, voice_volume}};
    mixer_speak(&mixer, &LINE, 1);
    measure(ticks_later);
    sound_play(&(SoundTick){.scape = &scape, .mixer = &mixer}, sound, NULL, 1);
    return measure(TICKS_PER_SECOND).peak;
}

TEST(repeating_tones_give_way_only_while_the_voice_can_be_heard) {
    static const Sound TONES[] = {SOUND_ALARM_HEAT, SOUND_ALARM_DAMAGE, SOUND_LOCK};
    FOR_EACH(const Sound, tone, TONES, COUNT_OF(TONES)) {
        int afterward = peak_under_speech(*tone, 1, 3 * TICKS_PER_SECOND);
        assert_true(afterward > 2000);
        assert_true(peak_under_speech(*tone, 1, 0) < afterward / 5);
        assert_int_equal(peak_under_speech(*tone, 0, 0), afterward);
    }
}

TEST(the_din_gives_way_less_and_hardly_at_all_to_a_faint_voice) {
    double alone = peak_under_speech(SOUND_HIT, 0, 0);
    assert_near(peak_under_speech(SOUND_HIT, 1, 0) / alone, 0.3, 0.02);
    assert_near(peak_under_speech(SOUND_HIT, 0.04f, 0) / alone, 1, 0.05);
    assert_int_equal(peak_under_speech(SOUND_BUTTON, 1, 0), peak_under_speech(SOUND_BUTTON, 0, 0));
}

#define AFRESH(test) cmocka_unit_test_setup(test, start_afresh)

int main(void) {
    const struct CMUnitTest tests[] = {
        AFRESH(the_most_urgent_goes_first_and_then_the_oldest),
        AFRESH(only_a_more_urgent_line_that_may_interrupt_cuts_in),
        AFRESH(a_line_is_dropped_once_it_is_stale_or_its_cause_has_gone),
        AFRESH(a_cause_is_told_once_however_long_it_lasts),
        AFRESH(a_line_does_not_repeat_too_soon_nor_make_up_for_it_later),
        AFRESH(a_subtitle_outlasts_its_line_even_if_nothing_can_be_heard),
        AFRESH(hushing_drops_every_line_and_does_not_click),
        AFRESH(a_full_mixer_still_speaks),
        AFRESH(repeating_tones_give_way_only_while_the_voice_can_be_heard),
        AFRESH(the_din_gives_way_less_and_hardly_at_all_to_a_faint_voice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
