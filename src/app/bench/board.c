#include "app/bench/board.h"

#include <stdatomic.h>
#include <string.h>

#include "app/commands/rio_tools.h"

enum { SETTLING_TICKS = TICKS_PER_SECOND, MEASURED_TICKS = 4 * TICKS_PER_SECOND };
#define EDGE_EVERY_S 0.0837 // Out of step with everything else on the line.

typedef struct {
    OsSerial serial;
    Emulator emulator;
    atomic_bool is_pressing, must_stop;
    _Atomic double edge_s;
    atomic_int lamp_changes;
} FarEnd;

static void run_far_end(void *context) {
    FarEnd *far = context;
    RioBoard *board = &far->emulator.board;
    while (!far->must_stop) {
        uint8_t before[RIO_BUTTONS];
        memcpy(before, board->lamps, sizeof before);
        if (far->is_pressing && os_clock_s() - far->edge_s > EDGE_EVERY_S) {
            far->edge_s = os_clock_s();
            rio_board_button(board, BUTTON_HAT_UP, !board->is_down[BUTTON_HAT_UP]);
        }
        emulator_serve(&far->emulator, &far->serial);
        for (int lamp = 0; lamp < RIO_BUTTONS; lamp++)
            far->lamp_changes += before[lamp] != board->lamps[lamp];
    }
}

static void measure(Board *board, FarEnd *far, Mission *mission, BoardCosts *out) {
    const ControlState *controls = &mission->world.sim.pilots[0].controls;
    Binder binder;
    BoardNews news;
    uint8_t lamps[BUTTON_COUNT];
    int readings = 0;
    int waited = 0;
    bool is_down = false;
    double start_s = os_clock_s();
    binder_init(&binder, (Bindings){0});
    for (int tick = 0; tick < SETTLING_TICKS + MEASURED_TICKS; tick++) {
        os_sleep(start_s + (double)tick / TICKS_PER_SECOND - os_clock_s());
        board_take(board, &news);
        if (tick == SETTLING_TICKS) {
            readings = news.report.readings;
            far->lamp_changes = 0;
            far->is_pressing = true;
        }
        for (int i = 0; i < news.report.event_count; i++) {
            is_down = news.report.events[i].is_down;
            binder_hold(&binder, BUTTON_HAT_UP, is_down);
            out->worst_decode_ms =
                fmax(out->worst_decode_ms, 1000 * (news.last_event_s - far->edge_s));
        }
        waited = is_down != mapper_is_held(controls, BUTTON_HAT_UP) ? waited + 1 : 0;
        out->most_ticks = int_max(out->most_ticks, waited);
        binder_tick(&binder, &(BinderVehicle){0}, &mission->input.pilots[0]);
        mission_step(mission);
        memset(lamps, 1 + tick % 127, sizeof lamps);
        board_set_lamps(board, lamps);
    }
    out->readings_per_s =
        (double)(news.report.readings - readings) * TICKS_PER_SECOND / MEASURED_TICKS;
    out->lamps_per_s = (double)far->lamp_changes * TICKS_PER_SECOND / MEASURED_TICKS;
}

bool bench_board(Mission *mission, BoardCosts *out, Error *error) {
    FarEnd far = {0};
    Board board = {0};
    char path[OS_MAX_PATH];
    *out = (BoardCosts){0};
    if (!os_serial_open_virtual(&far.serial, path, error))
        return false;
    mission_restart(mission, &(WorldSetup){.game = mission->defs.game});
    mission_join(mission, &(Join){.callsign = "a"}, 0);
    emulator_start(&far.emulator, RIO_BAUD, 1, os_clock_s());
    OsThread *thread = os_thread_start(run_far_end, &far, error);
    bool ok = thread && board_open(&board, path, RIO_BAUD, error);
    if (ok)
        measure(&board, &far, mission, out);
    board_close(&board);
    far.must_stop = true;
    os_thread_join(thread);
    os_serial_close(&far.serial);
    return ok;
}
