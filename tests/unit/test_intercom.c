// The intercom: who hears whom, the pod's station, its buttons, and the earpiece on a bad line.
#include "bay.h"

#include "audio/earpiece.h"
#include "audio/mouthpiece.h"
#include "gauges/instruments.h"
#include "session/intercom.h"

// The callsigns of the pods that are sent any of it, with spaces between.
static const char *who_hears(Bay *bay, Berth *speaker, Channel channel) {
    static char heard[256];
    int frames[MOST_BERTHS] = {0};
    run_for(bay, 0.6);
    for (int frame = 0; frame < 12; frame++) {
        if (frame % 3 == 0)
            pod_talk(speaker->pod, channel, &(TalkFrame){.number = (uint16_t)frame});
        run_frame(bay);
        for (int i = 0; i < bay->count; i++)
            frames[i] += bay->berths[i].pod->talk_count;
    }
    heard[0] = '\0';
    for (int i = 0; i < bay->count; i++)
        if (frames[i] > 0)
            str_append(heard, sizeof heard, "%s%s", *heard ? " " : "", bay->berths[i].callsign);
    return heard;
}

static Berth *add_to_team(Bay *bay, const char *callsign, int team) {
    Berth *berth = add_pod(bay, callsign, CLEAN_LINE, 0);
    pod_choose(berth->pod, "", team, ROLE_NONE, false);
    return berth;
}

// Ann and Amy against Bob, with a watcher and an operator who only watches. It is in its lobby.
static Bay *open_two_sides(void) {
    HostDesc desc = plan_for(GAME_MECH, "range", 0, 0, NONE);
    desc.plan.setup.rules = names_find(game_of(GAME_MECH)->rules, "teams");
    desc.operator_password = "word";
    Bay *bay = open_bay(desc);
    add_to_team(bay, "Ann", 1);
    add_to_team(bay, "Amy", 1);
    add_to_team(bay, "Bob", 2);
    add_pod_as(bay, "Eye", CLEAN_LINE, (PodDesc){.is_watcher = true});
    Berth *staff = add_pod_as(bay, "Staff", CLEAN_LINE, (PodDesc){.is_watcher = true});
    run_until(bay, staff, POD_LOBBY, 3);
    pod_say(staff->pod, MESSAGE_ORDER, "login word");
    run_for(bay, 0.5);
    return bay;
}

static void start(Bay *bay) {
    order(bay, "start");
    fly(bay, bay->berths);
}

TEST(each_channel_reaches_only_those_it_is_meant_for) {
    Bay *bay = open_two_sides();
    Berth *ann = &bay->berths[0];
    Berth *bob = &bay->berths[2];
    Berth *staff = &bay->berths[4];
    assert_string_equal(who_hears(bay, ann, CHANNEL_EVERYONE), "Amy Bob Eye Staff");
    assert_string_equal(who_hears(bay, ann, CHANNEL_TEAM), "");
    start(bay);
    assert_string_equal(who_hears(bay, ann, CHANNEL_TEAM), "Amy");
    assert_string_equal(who_hears(bay, bob, CHANNEL_TEAM), "");
    assert_string_equal(who_hears(bay, &bay->berths[3], CHANNEL_TEAM), "");
    pod_choose(bob->pod, "", 1, ROLE_NONE, true); // A wish for the next mission is no way in.
    assert_string_equal(who_hears(bay, ann, CHANNEL_TEAM), "Amy");

    assert_string_equal(who_hears(bay, staff, CHANNEL_OPERATOR), "");
    assert_string_equal(who_hears(bay, bob, CHANNEL_OPERATOR), "Staff");
    assert_string_equal(who_hears(bay, staff, CHANNEL_OPERATOR), "Bob");
    order(bay, "pause");
    assert_string_equal(who_hears(bay, ann, CHANNEL_OPERATOR), "Staff");
    assert_string_equal(who_hears(bay, staff, CHANNEL_OPERATOR), "Ann");
    close_bay(bay);
}

TEST(a_host_mutes_a_pilot_or_switches_it_all_off) {
    Bay *bay = open_two_sides();
    Berth *ann = &bay->berths[0];
    Intercom station = {0};
    order(bay, "mute ann");
    assert_string_equal(who_hears(bay, ann, CHANNEL_EVERYONE), "");
    assert_false(intercom_key(&station, ann->pod, true));
    assert_string_equal(intercom_view(&station, ann->pod).trouble, "You are muted");
    pod_leave(ann->pod);
    run_for(bay, 0.5);
    Berth *again = restart_pod(bay, ann, "Ann");
    run_until(bay, again, POD_LOBBY, 10);
    assert_string_equal(who_hears(bay, again, CHANNEL_EVERYONE), "");
    order(bay, "unmute Ann");
    assert_string_equal(who_hears(bay, again, CHANNEL_EVERYONE), "Amy Bob Eye Staff");
    assert_false(intercom_key(&station, again->pod, true)); // It is still the old press.
    assert_false(intercom_key(&station, again->pod, false));
    assert_true(intercom_key(&station, again->pod, true));
    order(bay, "intercom off");
    assert_string_equal(who_hears(bay, again, CHANNEL_EVERYONE), "");
    assert_false(intercom_key(&station, again->pod, true));
    assert_false(intercom_view(&station, again->pod).is_on);
    close_bay(bay);
}

TEST(a_flood_of_speech_is_cut_down_and_moves_no_one) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 5, 0, 7));
    int heard[MAX_SEATS] = {0};
    int speakers = 0;
    for (int i = 0; i < 7; i++)
        add_pod(bay, (char[]){(char)('a' + i), '\0'}, CLEAN_LINE, 1);
    const Pod *listener = fly(bay, bay->berths)->pod;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < 6 * 5; i++)
            pod_talk(bay->berths[1 + i % 6].pod, CHANNEL_EVERYONE, &(TalkFrame){0});
        run_frame(bay);
        FOR_EACH(const Talk, talk, listener->talk, listener->talk_count)
            speakers += heard[talk->seat]++ == 0;
    }
    assert_int_equal(speakers, MOST_HEARD);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_true(heard[seat] <= 4 * TALK_FRAMES_PER_SECOND);
    finish_in_step(bay, 10, 0);
    close_bay(bay);
}

TEST(speech_is_sealed_and_cannot_be_replayed_or_pass_for_the_stream) {
    Hub hub = {0};
    HubTransport ends[2];
    static Connection from;
    static Connection to;
    Datagram datagram;
    Talk talk = {.seat = 5,
                 .channel = CHANNEL_OPERATOR,
                 .frame = {.number = 65535, .sound = "secret", .sound_before = "words"}};
    Talk heard;
    hub_attach(&hub, &ends[0], address_ipv4(1, 1));
    hub_attach(&hub, &ends[1], address_ipv4(2, 1));
    connection_open(&from, &ends[1].address, (CipherKeys){{{1}}, {{2}}}, false, 0);
    connection_open(&to, &ends[0].address, (CipherKeys){{{2}}, {{1}}}, true, 0);
    talk_send(&from, &ends[0].base, talk, 0);
    assert_true(ends[1].base.receive(&ends[1].base, &datagram, 0));
    assert_true((datagram.size + 48) * TALK_FRAMES_PER_SECOND <= 4000); // With IPv6's headers.
    for (int i = 0; i < 8 * datagram.size; i++) {
        datagram.data[i / 8] ^= (uint8_t)(1 << i % 8);
        assert_false(talk_take(&to, datagram_bytes(&datagram), &heard));
        assert_false(connection_take_datagram(&to, datagram_bytes(&datagram), 0));
        datagram.data[i / 8] ^= (uint8_t)(1 << i % 8);
    }
    assert_true(talk_take(&to, datagram_bytes(&datagram), &heard));
    assert_true(heard.seat == 5 && heard.channel == CHANNEL_OPERATOR);
    assert_memory_equal(&heard.frame, &talk.frame, sizeof talk.frame);
    assert_false(talk_take(&to, datagram_bytes(&datagram), &heard));
    hub_detach(&ends[0]);
    hub_detach(&ends[1]);
}

TEST(a_station_keeps_its_channel_through_a_sentence_and_mutes_by_name) {
    Bay *bay = open_two_sides();
    const Pod *pod = bay->berths[0].pod;
    Talk bobs = {.seat = bay->berths[2].pod->seat, .channel = CHANNEL_EVERYONE};
    Intercom station = {0};
    assert_int_equal(intercom_view(&station, pod).channel, CHANNEL_EVERYONE);
    start(bay);
    assert_true(intercom_key(&station, pod, true));
    intercom_obey(&station, pod, INTERCOM_NEXT_CHANNEL);
    assert_int_equal(station.chosen, CHANNEL_TEAM);
    order(bay, "stop");
    run_until(bay, bay->berths, POD_DEBRIEF, 3);
    while (intercom_view(&station, pod).has_team)
        run_frame(bay);
    assert_true(intercom_key(&station, pod, true) && station.talking_on == CHANNEL_TEAM);
    assert_false(intercom_key(&station, pod, false));
    intercom_obey(&station, pod, INTERCOM_NEXT_CHANNEL);
    assert_int_equal(intercom_view(&station, pod).channel, CHANNEL_OPERATOR);

    assert_true(intercom_hear(&station, pod, &bobs));
    assert_true(intercom_view(&station, pod).speaker.is_speaking);
    assert_string_equal(intercom_view(&station, pod).speaker.callsign, "Bob");
    intercom_obey(&station, pod, INTERCOM_MUTE_SPEAKER);
    assert_false(intercom_hear(&station, pod, &bobs));
    while (!str_same(intercom_view(&station, pod).rows[station.cursor].callsign, "Bob"))
        intercom_obey(&station, pod, INTERCOM_UP);
    intercom_obey(&station, pod, INTERCOM_MUTE);
    assert_true(intercom_hear(&station, pod, &bobs));
    run_for(bay, 0.5);
    assert_false(intercom_view(&station, pod).speaker.is_speaking);
    close_bay(bay);
}

TEST(a_press_for_the_team_does_not_go_on_to_everyone_after_a_lost_link) {
    Bay *bay = open_two_sides();
    Pod *pod = bay->berths[0].pod;
    Intercom station = {0};
    start(bay);
    assert_true(intercom_key(&station, pod, true));
    pod_begin_connecting(pod);
    while (pod->phase != POD_FLYING) {
        assert_false(intercom_key(&station, pod, true));
        run_frame(bay);
    }
    assert_false(intercom_key(&station, pod, true));
    assert_false(intercom_key(&station, pod, false));
    assert_true(intercom_key(&station, pod, true) && station.talking_on == CHANNEL_TEAM);
    close_bay(bay);
}

static IntercomFunction function_of(Mission *mission, int button) {
    static View view;
    mission_view(mission, 0, &view);
    return (IntercomFunction)view.cockpit.controls[button].intercom;
}

TEST(the_pinky_talks_only_where_presets_1_and_3_leave_it_empty) {
    Mission *mission = open_course("trainer", RULES_RACE);
    int talkers = 0;
    for (int vehicle = 0; vehicle < mission->defs.vehicle_count; vehicle++) {
        const Presets *presets = &mission->defs.vehicles[vehicle].streams->presets;
        fly_alone(mission, vehicle, VTV_MODE_BASIC, 0);
        assert_int_equal(function_of(mission, BUTTON_TALK), INTERCOM_TALK);
        assert_int_equal(function_of(mission, 0x2C), INTERCOM_TALK);
        for (int preset = 0; preset < PRESET_COUNT; preset++) {
            bool talks = (preset == 0 || preset == 2) && presets->cells[preset][0] == 0;
            tap(mission, BUTTON_RADAR_RIGHT + preset);
            assert_int_equal(function_of(mission, BUTTON_PINKY) == INTERCOM_TALK, talks);
            talkers += talks;
        }
    }
    assert_true(talkers > 0);
    int quark = vehicle_named(mission, "quark");
    fly_alone(mission, quark, VTV_MODE_BASIC, 0);
    assert_int_equal(function_of(mission, BUTTON_PINKY), INTERCOM_TALK);
    presets_set(&mission->defs.vehicles[quark].streams->presets,
                mission->world.sim.pilots[0].controls.edits, 0, 0, 0, true);
    assert_int_equal(function_of(mission, BUTTON_PINKY), INTERCOM_NOTHING);
    mission_close(mission);
}

// Of the upper centre MFD.
static uint64_t look(Mission *mission, Instruments *instruments, View *view,
                     IntercomView intercom) {
    Arena scratch = {0};
    mission_view(mission, 0, view);
    view_show_intercom(view, &intercom);
    instruments_update(instruments, view, ALL_SCREENS);
    Image image =
        screen_picture(&instruments->planes, instruments->shown[SCREEN_UPPER_CENTER], &scratch);
    uint64_t hash = hash_bytes(HASH_START, image.pixels, (size_t)SCREEN_WIDTH * SCREEN_HEIGHT * 4);
    arena_free(&scratch);
    return hash;
}

TEST(the_station_page_covers_any_page_and_the_lamps_tell_the_truth) {
    static View view;
    const IntercomView idle = {.is_on = true, .channel = CHANNEL_EVERYONE};
    const IntercomView talking = {.is_on = true, .channel = CHANNEL_EVERYONE, .is_talking = true};
    const IntercomView hearing = {.is_on = true,
                                  .speaker = {.callsign = "Bob", .is_speaking = true}};
    Mission *mission = open_mission("range");
    const Mech *mech = join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    const Catalog *catalog = mission_catalog(mission);
    Instruments *instruments;
    assert_ok(instruments = instruments_load(
                  &(Content){.cache = catalog->cache, .arena = &mission->arena}, catalog, &error));
    uint64_t quad = look(mission, instruments, &view, idle);
    assert_int_equal(view_bulb(&view, BUTTON_TALK), LAMP_DIM);
    assert_true(look(mission, instruments, &view, hearing) != quad);
    assert_true(look(mission, instruments, &view, talking) != quad);
    assert_int_equal(view_bulb(&view, BUTTON_TALK), LAMP_LIT);
    push(mission, BUTTON_TALK, true); // Alone, there is no microphone for it to open.
    look(mission, instruments, &view, (IntercomView){0});
    assert_int_equal(view_bulb(&view, BUTTON_TALK), LAMP_OFF);

    tap(mission, 0x26);
    uint64_t station = look(mission, instruments, &view, idle);
    tap(mission, 0x26);
    tap(mission, 0x20); // The sensors' engineering page.
    int sensors = mission->defs.mech.mechs[vehicle_named(mission, "bhk1")].sensors;
    int generator = mech->subsystems[sensors].generator;
    assert_true(look(mission, instruments, &view, idle) != station);
    tap(mission, BUTTON_STATION);
    assert_true(look(mission, instruments, &view, idle) == station);
    tap(mission, 0x24 + (generator == 0));
    assert_int_equal(mech->subsystems[sensors].generator, generator);
    tap(mission, BUTTON_STATION);
    tap(mission, 0x24 + (generator == 0));
    assert_int_equal(mech->subsystems[sensors].generator, generator == 0);
    mission_close(mission);
}

enum { RATE = 48000, BLOCK = RATE / 100, SPOKEN_FRAMES = 250, BLOCKS_PER_FRAME = 4 };

// A vowel whose pitch wanders, so that a frame that is made up differs from the true one.
static void speak(TalkFrame frames[SPOKEN_FRAMES], uint16_t first_number) {
    Mouthpiece mouthpiece = {.number = first_number};
    float phase = 0;
    for (int frame = 0; frame < SPOKEN_FRAMES; frame++) {
        int16_t samples[TALK_FRAME_SAMPLES];
        for (int i = 0; i < TALK_FRAME_SAMPLES; i++) {
            phase = real_cycle(phase + (150 + 50 * sin_deg(25 * (float)frame)) / TALK_RATE);
            samples[i] = (int16_t)(16000 * (phase - 0.5f));
        }
        assert_true(mouthpiece_encode(&mouthpiece, samples, &frames[frame]));
    }
    mouthpiece_finish(&mouthpiece);
}

typedef struct {
    int silent_blocks; // While the speaker was being heard.
    int last_block;
    uint64_t hash; // Of the sound.
} Hearing;

// A frame arrives so many blocks late, or with NONE never.
static Hearing listen_to(const TalkFrame *frames, const int *lateness) {
    static Earpiece earpiece;
    Hearing hearing = {0};
    for (int block = 0; block < (SPOKEN_FRAMES + 30) * BLOCKS_PER_FRAME; block++) {
        float mix[BLOCK][2] = {{0}};
        float peak = 0;
        for (int i = 0; i < SPOKEN_FRAMES; i++)
            if (lateness[i] != NONE && i * BLOCKS_PER_FRAME + lateness[i] == block)
                earpiece_take(&earpiece, 3, &frames[i]);
        if (earpiece_add(&earpiece, 1, RATE, mix, BLOCK))
            hearing.last_block = block;
        hearing.hash = hash_bytes(hearing.hash, mix, sizeof mix);
        for (int i = 0; i < BLOCK; i++)
            peak = real_max(peak, fabsf(mix[i][0]));
        hearing.silent_blocks +=
            block > 20 && block < SPOKEN_FRAMES * BLOCKS_PER_FRAME && peak < 0.02f;
    }
    FOR_EACH(const EarpieceLine, line, earpiece.lines, COUNT_OF(earpiece.lines))
        assert_null(line->decoder);
    earpiece = (Earpiece){0};
    return hearing;
}

TEST(the_earpiece_bridges_losses_and_jitter_and_catches_up_after_a_stall) {
    static TalkFrame frames[SPOKEN_FRAMES];
    int lateness[SPOKEN_FRAMES] = {0};
    Random random = random_stream(1, 0);
    speak(frames, 65500); // The numbers wrap round.
    Hearing clean = listen_to(frames, lateness);
    assert_int_equal(clean.silent_blocks, 0);

    for (int i = 1; i < SPOKEN_FRAMES - 1; i += 2) // Each next one makes up for it in full.
        lateness[i] = NONE;
    assert_true(listen_to(frames, lateness).hash == clean.hash);

    for (int i = 1; i < SPOKEN_FRAMES - 1; i++)
        lateness[i] = i % 7 == 0 ? NONE : random_below(&random, 12);
    Hearing rough = listen_to(frames, lateness);
    assert_true(rough.silent_blocks <
                SPOKEN_FRAMES * BLOCKS_PER_FRAME / 100); // As it learns to wait.
    assert_in_range(rough.last_block, clean.last_block + 1,
                    clean.last_block + 4 * BLOCKS_PER_FRAME);

    for (int i = 0; i < SPOKEN_FRAMES; i++) // The first half second comes all at once.
        lateness[i] = int_max(12 - i, 0) * BLOCKS_PER_FRAME;
    assert_in_range(listen_to(frames, lateness).last_block, clean.last_block - BLOCKS_PER_FRAME,
                    clean.last_block + 3 * BLOCKS_PER_FRAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_channel_reaches_only_those_it_is_meant_for),
        cmocka_unit_test(a_host_mutes_a_pilot_or_switches_it_all_off),
        cmocka_unit_test(a_flood_of_speech_is_cut_down_and_moves_no_one),
        cmocka_unit_test(speech_is_sealed_and_cannot_be_replayed_or_pass_for_the_stream),
        cmocka_unit_test(a_station_keeps_its_channel_through_a_sentence_and_mutes_by_name),
        cmocka_unit_test(a_press_for_the_team_does_not_go_on_to_everyone_after_a_lost_link),
        cmocka_unit_test(the_pinky_talks_only_where_presets_1_and_3_leave_it_empty),
        cmocka_unit_test(the_station_page_covers_any_page_and_the_lamps_tell_the_truth),
        cmocka_unit_test(the_earpiece_bridges_losses_and_jitter_and_catches_up_after_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
