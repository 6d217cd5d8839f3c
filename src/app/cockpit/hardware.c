#include "app/cockpit/hardware.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"
#include "store/key_file.h"

#define FIRST_ANSWER_S 2.0
#define FAULTS_S 10.0

bool hardware_serve_tablets(Hardware *hardware, const char *address, Error *error) {
    Seed secret;
    if (OS_IS_BROWSER)
        return true;
    web_tablets_close(hardware->tablets);
    arena_free(&hardware->tablet_arena);
    hardware->tablets = *address && key_file_load_tablets(&secret, error)
                            ? web_tablets_open(address, key_text(secret.bytes).text, error)
                            : NULL;
    hardware->tablet_links = web_tablets_links(hardware->tablets, &hardware->tablet_arena);
    return hardware->tablets || !*address || FAIL(error, "the tablets: %s", error->text);
}

bool hardware_open(Hardware *hardware, const HardwareDesc *desc, Error *news, Error *error) {
    const Settings *settings = desc->settings;
    const char *port = *settings->board_port ? settings->board_port : OS_FIRST_SERIAL_PORT;
    hardware->monitors.display = desc->display;
    if (OS_IS_BROWSER) // Whatever the settings say, which may have come from a pod.
        return true;
    hardware->complain_at_s = os_clock_s() + FIRST_ANSWER_S;
    str_copy(hardware->plasma_port, sizeof hardware->plasma_port, settings->plasma_port);
    monitors_open(&hardware->monitors, desc->display, settings, desc->own_windows, news);
    return (!*settings->outputs || outputs_open(&hardware->outputs, settings->outputs, error)) &&
           (!*settings->head_tracker ||
            head_tracker_open(&hardware->head_tracker, settings->head_tracker, error)) &&
           telemetry_open(&hardware->telemetry, settings->telemetry, settings->dashboard, error) &&
           telemetry_start(&hardware->telemetry, error) &&
           (!settings->has_board || board_open(&hardware->board, port, settings->baud, error));
}

void hardware_close(Hardware *hardware) {
    if (OS_IS_BROWSER)
        return;
    telemetry_close(&hardware->telemetry);
    hardware_serve_tablets(hardware, "", &(Error){""});
    head_tracker_close(&hardware->head_tracker);
    board_close(&hardware->board);
    outputs_close(&hardware->outputs);
    os_serial_close(&hardware->plasma.serial);
    monitors_close(&hardware->monitors);
}

void hardware_begin_mission(Hardware *hardware, const View *view) {
    hardware->faults_until_s = os_clock_s() + FAULTS_S;
    hardware->outputs.watch = outputs_watch_from(view);
    hardware->telemetry.watch.is_live = false;
}

// Once each time that the board goes, and once when it is back.
static void tell_of_link(Hardware *hardware, const BoardNews *news, Notice *notice) {
    Error words;
    if (news->report.is_up) {
        if (hardware->has_complained)
            notice_tell(notice, &(Error){.text = "The cockpit's board answers"});
        hardware->has_complained = false;
        hardware->complain_at_s = 0;
        return;
    }
    if (hardware->has_complained ||
        (!*news->trouble.text && os_clock_s() <= hardware->complain_at_s))
        return;
    if (*news->trouble.text)
        error_set(&words, "The keyboard stands in for the board. %s", news->trouble.text);
    else
        error_set(&words,
                  "The keyboard stands in for the board. %s is silent; check its cable and power",
                  hardware->board.port);
    notice_tell(notice, &words);
    hardware->has_complained = true;
}

bool hardware_read(Hardware *hardware, Notice *notice) {
    BoardNews news;
    if (!hardware->board.thread)
        return false;
    board_take(&hardware->board, &news);
    tell_of_link(hardware, &news, notice);
    if (memcmp(&news.report.faults, &hardware->report.faults, sizeof(RioFaults)) != 0)
        hardware->faults_until_s = os_clock_s() + FAULTS_S;
    hardware->report = news.report;
    return true;
}

bool hardware_has_outputs(const Hardware *hardware) {
    return hardware->board.thread || hardware->outputs.thread || *hardware->plasma_port;
}

void hardware_write(Hardware *hardware, const View *view, bool is_moving, Notice *notice) {
    Error error;
    if (hardware->board.thread) {
        uint8_t lamps[BUTTON_COUNT] = {0};
        for (int button = 0; view && button < BUTTON_COUNT; button++)
            lamps[button] = (uint8_t)view->cockpit.controls[button].lamp;
        if (hardware->is_talking)
            lamps[BUTTON_TALK] = LAMP_LIT;
        board_set_lamps(&hardware->board, lamps);
    }
    if (hardware->outputs.thread) {
        int values[OUTPUT_COUNT];
        outputs_read(&hardware->outputs.watch, view, values);
        if (!is_moving)
            values[OUTPUT_SPEED] = values[OUTPUT_RECOIL] = values[OUTPUT_HIT] = 0;
        if (hardware->is_talking) {
            values[BUTTON_TALK] = lamp_level(LAMP_LIT);
            values[OUTPUT_FIRST_LIT + BUTTON_TALK] = 1;
        }
        outputs_post(&hardware->outputs, values);
    }
    if (*hardware->plasma_port &&
        !plasma_show(&hardware->plasma, hardware->plasma_port, view, &error))
        notice_tell(notice, &error);
}

CockpitModel hardware_model(const Hardware *hardware) {
    return (CockpitModel){.places = hardware->monitors.places,
                          .has_window = hardware->monitors.is_open,
                          .board_port = hardware->board.thread ? hardware->board.port : NULL,
                          .board = &hardware->report,
                          .tablet_links = hardware->tablet_links,
                          .tablet_count = web_tablets_count(hardware->tablets),
                          .shows_faults = os_clock_s() <= hardware->faults_until_s};
}

PodHealth hardware_health(const Hardware *hardware) {
    const RioFaults *faults = &hardware->report.faults;
    PodHealth health = {.board = BOARD_NONE};
    if (hardware->board.thread)
        health.board = hardware->report.is_up ? BOARD_ANSWERS : BOARD_SILENT;
    memcpy(health.dead_lamps, faults->lamps, sizeof health.dead_lamps);
    for (int i = 0; i < RIO_SUB_BOARDS; i++)
        health.dead_boards |= (uint32_t)faults->boards[i] << i;
    return health;
}
