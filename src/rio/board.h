// board.h: the board's end of the RIO protocol. It is freestanding C: with frame.c it goes on a
// microcontroller as it is.
//
//     rio_board_start(&board);
//     for (;;) {
//         if (a byte has come)  rio_board_receive(&board, that byte);
//         if (the UART is free) send rio_board_transmit(&board, milliseconds), unless RIO_NOTHING;
//         give each debounced button to rio_board_button, and fill in board.axes;
//         drive the bulbs from board.lamps;
//     }
#pragma once

#include "frame.h"

enum { RIO_BOARD_QUEUE = 32, RIO_SUB_BOARDS = 16 };

typedef struct {
    // The cockpit writes these,
    int16_t axes[RIO_AXES];
    bool is_lamp_dead[RIO_BUTTONS], is_board_dead[RIO_SUB_BOARDS];
    // and reads this: 0x00 off, 0x14 dim, 0x3C lit. The low two bits ask for slow, medium or fast
    // flashing.
    uint8_t lamps[RIO_BUTTONS];

    RioEnd end;
    int16_t offsets[RIO_AXES];
    bool is_down[RIO_BUTTONS];
    uint8_t queue[RIO_BOARD_QUEUE][3];
    int queue_first, queue_count;
    RioPacket states; // As the game has been told, so that they never overtake the queue.
    uint32_t states_ms;
    bool owes_states, owes_analog, owes_version;
    int checking; // The next lamp or board to report, or RIO_NOTHING.
} RioBoard;

// `board` must be zeroed.
void rio_board_start(RioBoard *board);

void rio_board_receive(RioBoard *board, uint8_t byte);
int rio_board_transmit(RioBoard *board, uint32_t now_ms);

// It may be told the same state again and again.
void rio_board_button(RioBoard *board, int address, bool is_down);
void rio_board_key(RioBoard *board, int keypad, int value, bool is_down);
