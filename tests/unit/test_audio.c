// Recipes, the mixer, and what a pilot hears.
#include "home.h"
#include "sounds.h"

#include "audio/synth.h"

enum { TICK_FRAMES = MIX_RATE / TICKS_PER_SECOND };

static int count_rises(const float *samples, int count) {
    int rises = 0;
    for (int i = 1; i < count; i++)
        rises += samples[i - 1] < 0 && samples[i] >= 0;
    return rises;
}

TEST(a_layer_has_its_pitch_and_fades_in_its_time) {
    static float samples[CLIP_RATE];
    synth_add(&(Layer){.wave = WAVE_SINE,
                       .gain = 1,
                       .pitch_hz = {440, 440},
                       .resonance = 1,
                       .high_hz = 1,
                       .sweep_s = 1,
                       .attack_s = 0.001f,
                       .decay_s = 1},
              samples, CLIP_RATE);
    assert_near(count_rises(samples, CLIP_RATE / 2), 220, 1);
    float peaks[2] = {0};
    for (int i = 0; i < 200; i++) {
        peaks[i / 100] = real_max(peaks[i / 100], samples[i / 100 * CLIP_RATE / 3 + i % 100]);
    }
    assert_near(peaks[1] / peaks[0], 0.1, 0.02);
}

TEST(no_sound_clicks_at_its_seam_and_no_two_weapons_are_alike) {
    for (const Clip *clip = game_sounds()->stock; clip < game_sounds()->stock + SOUND_COUNT;
         clip++) {
        float largest = 0;
        for (int i = 1; i < clip->count; i++)
            largest = real_max(largest, fabsf(clip->samples[i] - clip->samples[i - 1]));
        assert_true(fabsf(clip->samples[clip->count] - clip->samples[clip->count - 1]) <=
                    (clip->loops ? largest : 0));
    }
    assert_int_equal(game_sounds()->weapon_names.count, 11);
    for (int i = 0; i < 11; i++)
        for (int j = 0; j < i; j++)
            assert_memory_not_equal(game_sounds()->weapons[i].samples,
                                    game_sounds()->weapons[j].samples, 4000 * sizeof(float));
}

typedef struct {
    double energy[2];
    int peak, rises;
} Measure;

static Measure measure(Mixer *mixer, int ticks) {
    Measure result = {0};
    for (; ticks > 0; ticks--) {
        int16_t samples[2 * TICK_FRAMES];
        mixer_render(mixer, samples, TICK_FRAMES);
        for (int i = 0; i < 2 * TICK_FRAMES; i++) {
            result.energy[i % 2] += (double)samples[i] * samples[i];
            result.peak = int_max(result.peak, abs(samples[i]));
            result.rises += i % 2 == 0 && i > 0 && samples[i - 2] < 0 && samples[i] >= 0;
        }
    }
    return result;
}

static Measure hear_horn(Vec3 at, Vec3 velocity, float volume) {
    Mixer mixer = {.listener = {.forward = {0, 1, 0}}, .volumes = {volume, 1, 1}};
    mixer_play(&mixer, (Note){.clip = &game_sounds()->stock[SOUND_HORN],
                              .bus = BUS_EFFECTS,
                              .gain = 1,
                              .pitch = 1,
                              .is_placed = true,
                              .position = at,
                              .velocity = velocity});
    return measure(&mixer, 30);
}

TEST(place_speed_and_volume_change_what_is_heard) {
    Measure near = hear_horn((Vec3){0, 50, 0}, (Vec3){0}, 1);
    assert_near(near.energy[0] / near.energy[1], 1, 0.01);
    assert_true(hear_horn((Vec3){0, 500, 0}, (Vec3){0}, 1).energy[0] < near.energy[0] / 10);
    assert_true(hear_horn((Vec3){0, -50, 0}, (Vec3){0}, 1).energy[0] < near.energy[0]);
    assert_true(hear_horn((Vec3){0, 50, 0}, (Vec3){0, -120, 0}, 1).rises > 1.15 * near.rises);
    assert_near(hear_horn((Vec3){0, 50, 0}, (Vec3){0}, 0.5f).energy[0] / near.energy[0], 0.25,
                0.01);
    assert_int_equal(hear_horn((Vec3){0, 50, 0}, (Vec3){0}, 0).peak, 0);
}

TEST(a_loop_that_is_not_kept_ends_and_nothing_clips) {
    Mixer mixer = {.volumes = {1, 1, 1}};
    for (int i = 0; i < 2 * MAX_VOICES; i++)
        mixer_play(&mixer,
                   (Note){.clip = &game_sounds()->stock[i % 2 ? SOUND_DEATH : SOUND_BOOSTER],
                          .gain = 2,
                          .pitch = 1,
                          .key = i});
    mixer_end_loops(&mixer);
    assert_in_range(measure(&mixer, 300).peak, 25000, 31000);
    mixer_play(&mixer, (Note){.clip = &game_sounds()->stock[SOUND_BOOSTER], .gain = 1, .pitch = 1});
    mixer_end_loops(&mixer);
    assert_true(measure(&mixer, 200).peak > 1000);
    mixer_end_loops(&mixer);
    measure(&mixer, 30);
    assert_int_equal(measure(&mixer, 1).peak, 0);
}

// Notes each stock sound that the first pilot hears in so many ticks.
static void listen_to(Mission *mission, int ticks, bool heard[SOUND_COUNT]) {
    View view;
    mission_view(mission, 0, &view);
    Soundscape scape = soundscape_start(game_sounds(), &view);
    for (; ticks > 0; ticks--) {
        mission_step(mission);
        mission_view(mission, 0, &view);
        Mixer mixer = {.volumes = {1, 1, 1}};
        soundscape_follow(&scape, &view, &mixer);
        FOR_EACH(const Voice, voice, mixer.voices, MAX_VOICES)
            for (int sound = 0; sound < SOUND_COUNT; sound++)
                heard[sound] |= voice->note.clip == &game_sounds()->stock[sound];
    }
}

TEST(every_sound_of_a_mission_is_heard) {
    bool heard[SOUND_COUNT] = {[SOUND_MENU_MOVE] = true, [SOUND_MENU_CHOOSE] = true};
    Mission *battle = open_mission("city");
    mission_join(battle,
                 &(Join){.callsign = "a",
                         .vehicle = vehicle_named(battle, "bhk1"),
                         .mode = MECH_MODE_ADVANCED,
                         .experience = VETERAN},
                 3);
    battle->bots[0].mech.ignores_heat = true;
    mission_add_bots(battle, 11, 0);
    input_add_event(&battle->input.pilots[0], 0x2C, true);
    listen_to(battle, 100 * TICKS_PER_SECOND, heard);
    battle->world.mech.mechs[0].zones[0].level = 0.9f; // It may not have come so near to death.
    listen_to(battle, TICKS_PER_SECOND, heard);
    mission_close(battle);

    Mission *raid = open_scenario(
        with_mission(
            "map range\nplayer thor at 0 0\nforce Foe enemy\nmachine tank at 0 60\n"
            "machine gunship at 40 60\nobjective a A task later\nobjective b B task\n"
            "when time 0\norder Foe hunt\nopen a\nthen wait 1\ndone a\nthen wait 2\nfail b\n"),
        "t");
    mission_join(raid, &(Join){.callsign = "a"}, 0);
    listen_to(raid, 4 * TICKS_PER_SECOND, heard);
    mission_close(raid);

    Mission *race = open_course("trainer", RULES_RACE);
    mission_restart(race,
                    &(WorldSetup){.seed = 1, .time_s = 9, .game = GAME_VTV, .countdown_s = 1});
    mission_join(race, &(Join){.callsign = "a", .vehicle = vehicle_named(race, "neut")}, 0);
    mission_join(race,
                 &(Join){.callsign = "b",
                         .vehicle = vehicle_named(race, "gator"),
                         .has_x = true,
                         .has_y = true,
                         .x = -10,
                         .y = 60},
                 0);
    PilotInput *inputs = race->input.pilots;
    input_set_axis(&inputs[0], AXIS_THROTTLE, 1);
    input_set_axis(&inputs[0], AXIS_STICK_X, 0.1f);
    listen_to(race, 70, heard);
    static const int BUTTONS[] = {BUTTON_TRIGGER, BUTTON_THUMB_LOW, BUTTON_PINKY, 0x04, 0x13};
    for (int i = 0; i < 2 * COUNT_OF(BUTTONS); i++)
        input_tap(&inputs[i % 2], BUTTONS[i / 2]);
    listen_to(race, 5 * TICKS_PER_SECOND, heard);
    input_tap(&inputs[0], BUTTON_PANIC);
    listen_to(race, 5 * TICKS_PER_SECOND, heard);
    mission_close(race);
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        if (!heard[sound])
            fail_msg("sound %d was never heard", sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_has_its_pitch_and_fades_in_its_time),
        cmocka_unit_test(no_sound_clicks_at_its_seam_and_no_two_weapons_are_alike),
        cmocka_unit_test(place_speed_and_volume_change_what_is_heard),
        cmocka_unit_test(a_loop_that_is_not_kept_ends_and_nothing_clips),
        IN_A_HOME(every_sound_of_a_mission_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
