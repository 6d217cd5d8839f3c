// frame.h: the bytes between a game and a cockpit's RIO board.
//
// THIS FRAMING IS OURS, AND HAS NOT BEEN TRIED ON AN ORIGINAL BOARD. Every byte's meaning is in
// this file and frame.c, so that a capture from one can correct it. Both are freestanding C.
//
// A packet is a command, a payload of 7-bit bytes, and the sum of those AND 0x7F. The receiver
// answers ACK or NAK, and after a NAK or a silence the sender tries three more times. The four
// signals may arrive inside a packet. Any other byte with the top bit set starts a new one.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { RIO_BAUD = 9600, RIO_SILENCE_MS = 50, RIO_TRIES = 4, RIO_NOTHING = -1 };
enum { RIO_BUTTONS = 72, RIO_KEYPADS = 2, RIO_KEYS = 16 };

enum {
    // To the board.
    RIO_CHECK = 0x80,
    RIO_VERSION = 0x81,
    RIO_ANALOG = 0x82,
    RIO_RESET = 0x83, // An axis from 1, or 0 for all: it is at rest now.
    RIO_LAMP = 0x84,  // Address, state.
    // From it.
    RIO_CHECK_REPLY = 0x85,   // Status, number.
    RIO_VERSION_REPLY = 0x86, // Major, minor.
    RIO_ANALOG_REPLY = 0x87,  // Not acknowledged.
    RIO_BUTTON_DOWN = 0x88,   // Address.
    RIO_BUTTON_UP = 0x89,
    RIO_KEY_DOWN = 0x8A, // Keypad, value.
    RIO_KEY_UP = 0x8B,
    RIO_STATES = 0x8D, // Of all the buttons. Not acknowledged.
    // Signals.
    RIO_ACK = 0xFC,
    RIO_NAK = 0xFD,
    RIO_RESTART = 0xFE,
    RIO_IDLE = 0xFF,
};

// A check has one reply for each fault, and then one with RIO_CHECK_DONE.
enum { RIO_CHECK_DONE, RIO_DEAD_LAMP, RIO_DEAD_BOARD };

// In the order of an analog reply. The throttle counts down from RIO_TRAVEL, and the pedals up to
// it. The stick goes that far each way from 0, with right and up positive.
enum { RIO_THROTTLE, RIO_LEFT_PEDAL, RIO_RIGHT_PEDAL, RIO_STICK_Y, RIO_STICK_X, RIO_AXES };
enum { RIO_TRAVEL = 800 };

enum { RIO_MAX_PAYLOAD = 11, RIO_MAX_PACKET = RIO_MAX_PAYLOAD + 2 };

typedef struct {
    uint8_t command;
    uint8_t payload[RIO_MAX_PAYLOAD];
} RioPacket;

// RIO_NOTHING for a byte that is no command.
int rio_payload_size(uint8_t command);

// Gives the number of bytes.
int rio_encode(const RioPacket *packet, uint8_t out[RIO_MAX_PACKET]);

// The fields of an analog reply, and of the buttons' states.
void rio_put_axis(RioPacket *packet, int axis, int counts);
int rio_get_axis(const RioPacket *packet, int axis);
void rio_put_state(RioPacket *packet, int button, bool is_down);
bool rio_get_state(const RioPacket *packet, int button);

// One end of the line. A zeroed one is ready. The clock is in milliseconds, and may wrap.
typedef struct {
    RioPacket heard; // Whole, when rio_receive has just given RIO_GOT_PACKET.
    int heard_size;  // With the command; 0 between packets.
    int cut_short;   // How many bytes the packet before it still lacked.

    uint8_t signals[4]; // These go out first, even inside a packet.
    int signal_count;
    bool is_hurried; // Then they wait for the packet to end.
    uint8_t going[RIO_MAX_PACKET];
    int going_size, going_at;

    RioPacket awaited; // Sent, and not yet acknowledged.
    int tries;         // 0 if there is none.
    bool is_timing, must_repeat;
    uint32_t sent_ms;
} RioEnd;

typedef enum {
    RIO_GOT_NOTHING,
    RIO_GOT_PACKET,
    RIO_GOT_ACK, // Of `awaited`.
    RIO_GOT_RESTART,
    RIO_GOT_TROUBLE, // A NAK, a bad packet or a stray byte.
} RioNews;

// Takes one byte, and answers a packet that wants an answer.
RioNews rio_receive(RioEnd *end, uint8_t byte);

// Repeats what has gone unanswered. Gives true when it has given up on `awaited`.
bool rio_retry(RioEnd *end, uint32_t now_ms);

// Whether a packet with this command can be posted now. Only one waits for its answer at a time.
bool rio_can_post(const RioEnd *end, uint8_t command);
void rio_post(RioEnd *end, const RioPacket *packet);
void rio_signal(RioEnd *end, uint8_t signal);

// The next byte to send, or RIO_NOTHING.
int rio_transmit(RioEnd *end, uint32_t now_ms);
