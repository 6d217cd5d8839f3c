// Both ends of the board's line, on a clock that the test turns.
#include "support.h"

#include "rio/driver.h"
#include "rio/emulator.h"

typedef struct {
    Emulator far;
    RioDriver driver;
    int now_ms;
    int presses[SOURCE_KEY], lamp_packets;
    bool is_held[SOURCE_KEY];
} Rig;

static void run(Rig *rig, int milliseconds) {
    RioReport *report = &rig->driver.report;
    for (int stop = rig->now_ms + milliseconds; rig->now_ms < stop;) {
        uint8_t sent[64];
        uint8_t heard[EMULATOR_BUFFER];
        size_t size = 0;
        uint32_t clock = (uint32_t)++rig->now_ms - 5000; // It wraps early on.
        for (int byte; (byte = rio_driver_transmit(&rig->driver, clock)) != RIO_NOTHING;) {
            sent[size++] = (uint8_t)byte;
            rig->lamp_packets += byte == RIO_LAMP;
        }
        int count = emulator_run(&rig->far, (Bytes){sent, size}, heard, rig->now_ms / 1000.0);
        for (int i = 0; i < count; i++)
            rio_driver_receive(&rig->driver, heard[i], clock);
        for (int i = 0; i < report->event_count; i++) {
            rig->presses[report->events[i].source] += report->events[i].is_down;
            rig->is_held[report->events[i].source] = report->events[i].is_down;
        }
        report->event_count = 0;
    }
}

static void plug_in(Rig *rig, uint32_t seed) {
    *rig = (Rig){0};
    emulator_start(&rig->far, RIO_BAUD, seed, 0);
    run(rig, 1500);
    assert_true(rig->driver.report.is_up && rio_driver_is_settled(&rig->driver));
}

static void assert_encodes(RioPacket packet, const char *bytes, int size) {
    uint8_t out[RIO_MAX_PACKET];
    assert_int_equal(rio_encode(&packet, out), size);
    assert_memory_equal(out, bytes, (size_t)size);
}

TEST(packets_are_as_documented) {
    assert_encodes((RioPacket){.command = RIO_ANALOG}, "\x82\x02", 2);
    assert_encodes((RioPacket){.command = RIO_LAMP, .payload = {0x1B, 0x3C}}, "\x84\x1B\x3C\x5B",
                   4);
    RioPacket packet = {.command = RIO_ANALOG_REPLY};
    rio_put_axis(&packet, calibration_wire_axis(AXIS_THROTTLE), 800);
    rio_put_axis(&packet, calibration_wire_axis(AXIS_STICK_X), -2);
    assert_encodes(packet, "\x87\x20\x06\0\0\0\0\0\0\x7E\x7F\x2A", 12);
    assert_int_equal(rio_get_axis(&packet, RIO_STICK_X), -2);
    packet = (RioPacket){.command = RIO_STATES};
    rio_put_state(&packet, 7, true);
    rio_put_state(&packet, 71, true);
    assert_encodes(packet, "\x8D\0\x01\0\0\0\0\0\0\0\0\x02\x10", 13);
}

// Gives the last byte's news.
static RioNews feed(RioEnd *end, const char *bytes) {
    RioNews news = RIO_GOT_NOTHING;
    while (*bytes)
        news = rio_receive(end, (uint8_t)*bytes++);
    return news;
}

TEST(signals_pass_inside_a_packet_and_a_command_starts_anew) {
    RioEnd end = {0};
    assert_int_equal(feed(&end, "\x88\xFF\x40\xFC\xFD\x48"), RIO_GOT_PACKET);
    assert_int_equal(rio_transmit(&end, 0), RIO_ACK);
    assert_int_equal(feed(&end, "\x87\x01\x89\x40\x49"), RIO_GOT_PACKET);
    assert_int_equal(rio_transmit(&end, 0), RIO_ACK);
    assert_int_equal(feed(&end, "\x88\x40\x47"), RIO_GOT_TROUBLE);
    assert_int_equal(rio_transmit(&end, 0), RIO_NAK);
    assert_int_equal(feed(&end, "\x88\xFE\x40\x48"), RIO_GOT_TROUBLE);
    assert_int_equal(rio_transmit(&end, 0), RIO_NOTHING);
}

TEST(a_packet_is_tried_four_times_50_ms_apart) {
    RioEnd end = {0};
    int sent_at[8];
    int count = 0;
    rio_post(&end, &(RioPacket){.command = RIO_VERSION});
    for (uint32_t now = 0; now < 1000; now++) {
        rio_retry(&end, now);
        for (int byte; (byte = rio_transmit(&end, now)) != RIO_NOTHING;)
            if (byte == RIO_VERSION && count < 8)
                sent_at[count++] = (int)now;
        if (now == 60)
            feed(&end, "\xFD");
    }
    assert_int_equal(count, 4);
    assert_memory_equal(sent_at, ((int[]){0, 50, 61, 111}), 4 * sizeof(int));
}

static float settle(Calibration *calibration, Axis axis, int counts) {
    calibration_take(calibration, axis, counts);
    calibration_take(calibration, axis, counts);
    return calibration_take(calibration, axis, counts);
}

TEST(ranging_is_continuous_follows_extremes_and_survives_a_spike) {
    Calibration calibration = {0};
    assert_near(settle(&calibration, AXIS_THROTTLE, 800), 0, 0);
    assert_near(settle(&calibration, AXIS_THROTTLE, 761), 0, 0);
    for (int counts = 759; counts >= 0; counts--)
        assert_near(settle(&calibration, AXIS_THROTTLE, counts), (760.0 - counts) / 760, 1e-5);
    settle(&calibration, AXIS_THROTTLE, 380);
    assert_near(calibration_take(&calibration, AXIS_THROTTLE, 8000), 0.5, 1e-5);
    assert_near(settle(&calibration, AXIS_THROTTLE, 380), 0.5, 1e-5);
    assert_near(settle(&calibration, AXIS_THROTTLE, 900), 0, 0);
    assert_near(settle(&calibration, AXIS_THROTTLE, 100), 1, 0);
    calibration = (Calibration){0};
    assert_near(settle(&calibration, AXIS_STICK_X, -39), 0, 0);
    assert_near(settle(&calibration, AXIS_STICK_X, -420), -0.5, 1e-5);
}

TEST(only_changed_lamps_are_sent_and_they_never_starve_the_axes) {
    Rig rig;
    plug_in(&rig, 1);
    rig.lamp_packets = 0;
    rig.driver.lamps[0x1B] = LAMP_LIT;
    run(&rig, 5000);
    assert_int_equal(rig.lamp_packets, 1);
    assert_int_equal(rig.far.board.lamps[0x1B], LAMP_LIT);
    int readings = rig.driver.report.readings;
    for (int turn = 1; turn <= 100; turn++) {
        memset(rig.driver.lamps, turn, BUTTON_COUNT);
        run(&rig, 10);
    }
    assert_in_range(rig.driver.report.readings - readings, 38, 41);
    run(&rig, 1000);
    assert_memory_equal(rig.far.board.lamps, rig.driver.lamps, BUTTON_COUNT);
}

// Ten minutes each. Buttons are worked at random, some quickly and some for seconds.
TEST(noise_sticks_no_button_and_doubles_no_press) {
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Rig rig;
        Random random = random_stream(seed, 9);
        int presses[BUTTON_COUNT] = {0};
        int released_ms[BUTTON_COUNT] = {0};
        int made = 0;
        int seen = 0;
        plug_in(&rig, seed);
        rig.far.noise_percent = 1;
        while (rig.now_ms < 600000) {
            int button = random_below(&random, random_below(&random, 2) ? 4 : BUTTON_COUNT);
            bool is_down = !rig.far.board.is_down[button] && rig.now_ms < 595000;
            presses[button] += is_down;
            if (rig.far.board.is_down[button])
                released_ms[button] = rig.now_ms;
            rio_board_button(&rig.far.board, button, is_down);
            if (rig.now_ms < 590000)
                rig.driver.lamps[button] = is_down ? LAMP_LIT : LAMP_DIM;
            run(&rig, 1 + random_below(&random, 150));
            for (int i = 0; i < BUTTON_COUNT; i++) {
                assert_true(rig.presses[i] <= presses[i]);
                assert_false(rig.is_held[i] && !rig.far.board.is_down[i] &&
                             rig.now_ms - released_ms[i] > 1000);
            }
        }
        for (int i = 0; i < BUTTON_COUNT; i++) {
            made += presses[i];
            seen += rig.presses[i];
        }
        assert_true(made > 3000 && seen >= made - made / 1000);
        assert_memory_equal(rig.far.board.lamps, rig.driver.lamps, BUTTON_COUNT);
    }
}

TEST(keys_arrive_once_each) {
    Rig rig;
    plug_in(&rig, 1);
    rig.far.noise_percent = 1;
    for (int i = 0; i < 500; i++) {
        rio_board_key(&rig.far.board, 1, 12, true);
        rio_board_key(&rig.far.board, 1, 12, false);
        run(&rig, 120);
    }
    run(&rig, 1000);
    assert_int_equal(rig.presses[SOURCE_KEYPAD + 16 + 12], 500);
}

TEST(a_silent_board_lets_go_and_recovers_with_its_lamps) {
    Rig rig;
    plug_in(&rig, 1);
    rig.driver.lamps[3] = LAMP_DIM;
    rig.far.board.axes[RIO_THROTTLE] = 0;
    rio_board_button(&rig.far.board, BUTTON_TRIGGER, true);
    run(&rig, 200);
    assert_true(rig.is_held[BUTTON_TRIGGER] && rig.driver.report.axes[AXIS_THROTTLE] == 1);
    rig.far.is_unplugged = true;
    run(&rig, 700);
    assert_false(rig.driver.report.is_up || rig.is_held[BUTTON_TRIGGER]);
    assert_near(rig.driver.report.axes[AXIS_THROTTLE], 0, 0);
    memset(rig.far.board.lamps, 0x7F, RIO_BUTTONS);
    rig.far.board.is_lamp_dead[0x29] = rig.far.board.is_board_dead[3] = true;
    rig.far.is_unplugged = false;
    run(&rig, 1500);
    assert_true(rig.is_held[BUTTON_TRIGGER] && rig.driver.report.axes[AXIS_THROTTLE] == 1);
    assert_memory_equal(rig.far.board.lamps, rig.driver.lamps, BUTTON_COUNT);
    char name[80];
    assert_true(rio_fault_name(&rig.driver.report.faults, 0, name, sizeof name));
    assert_string_equal(name, "Lamp 0x29: upper left MFD, top 2");
    assert_true(rio_fault_name(&rig.driver.report.faults, 1, name, sizeof name));
    assert_string_equal(name, "Board 3");
    rig.far.board.is_lamp_dead[0x29] = rig.far.board.is_board_dead[3] = false;
    run(&rig, 11000);
    assert_false(rio_fault_name(&rig.driver.report.faults, 0, name, sizeof name));
}

TEST(a_reset_takes_an_axis_to_be_at_rest) {
    Rig rig;
    plug_in(&rig, 1);
    rig.far.board.axes[RIO_LEFT_PEDAL] = rig.far.board.axes[RIO_RIGHT_PEDAL] = 420;
    for (const char *byte = "\x83\x02\x05"; *byte; byte++)
        rio_board_receive(&rig.far.board, (uint8_t)*byte);
    run(&rig, 200);
    assert_near(rig.driver.report.axes[AXIS_LEFT_PEDAL], 0, 0);
    assert_near(rig.driver.report.axes[AXIS_RIGHT_PEDAL], 0.5, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packets_are_as_documented),
        cmocka_unit_test(signals_pass_inside_a_packet_and_a_command_starts_anew),
        cmocka_unit_test(a_packet_is_tried_four_times_50_ms_apart),
        cmocka_unit_test(ranging_is_continuous_follows_extremes_and_survives_a_spike),
        cmocka_unit_test(only_changed_lamps_are_sent_and_they_never_starve_the_axes),
        cmocka_unit_test(noise_sticks_no_button_and_doubles_no_press),
        cmocka_unit_test(keys_arrive_once_each),
        cmocka_unit_test(a_silent_board_lets_go_and_recovers_with_its_lamps),
        cmocka_unit_test(a_reset_takes_an_axis_to_be_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
