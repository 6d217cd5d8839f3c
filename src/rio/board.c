#include "board.h"

enum { VERSION_MAJOR = 1, VERSION_MINOR = 0, STATES_EVERY_MS = 500 };

void rio_board_start(RioBoard *board) {
    board->axes[RIO_THROTTLE] = RIO_TRAVEL;
    board->states.command = RIO_STATES;
    board->owes_states = true;
    board->checking = RIO_NOTHING;
    rio_signal(&board->end, RIO_RESTART);
}

static void enqueue(RioBoard *board, uint8_t command, int first, int second) {
    if (board->queue_count == RIO_BOARD_QUEUE)
        return;
    uint8_t *entry = board->queue[(board->queue_first + board->queue_count++) % RIO_BOARD_QUEUE];
    entry[0] = command;
    entry[1] = (uint8_t)first;
    entry[2] = (uint8_t)second;
}

void rio_board_button(RioBoard *board, int address, bool is_down) {
    if (address < 0 || address >= RIO_BUTTONS || board->is_down[address] == is_down)
        return;
    board->is_down[address] = is_down;
    enqueue(board, is_down ? RIO_BUTTON_DOWN : RIO_BUTTON_UP, address, 0);
}

void rio_board_key(RioBoard *board, int keypad, int value, bool is_down) {
    if (keypad >= 0 && keypad < RIO_KEYPADS && value >= 0 && value < RIO_KEYS)
        enqueue(board, is_down ? RIO_KEY_DOWN : RIO_KEY_UP, keypad, value);
}

void rio_board_receive(RioBoard *board, uint8_t byte) {
    RioNews news = rio_receive(&board->end, byte);
    const RioPacket *packet = &board->end.heard;
    board->owes_states |= news == RIO_GOT_RESTART;
    if (news != RIO_GOT_PACKET)
        return;
    board->owes_analog |= packet->command == RIO_ANALOG;
    board->owes_version |= packet->command == RIO_VERSION;
    if (packet->command == RIO_CHECK && board->checking == RIO_NOTHING)
        board->checking = 0;
    if (packet->command == RIO_LAMP && packet->payload[0] < RIO_BUTTONS)
        board->lamps[packet->payload[0]] = packet->payload[1];
    for (int axis = 0; packet->command == RIO_RESET && axis < RIO_AXES; axis++)
        if (packet->payload[0] == 0 || packet->payload[0] == axis + 1)
            board->offsets[axis] =
                (int16_t)(board->axes[axis] - (axis == RIO_THROTTLE ? RIO_TRAVEL : 0));
}

static void next_event(RioBoard *board, RioPacket *packet) {
    const uint8_t *entry = board->queue[board->queue_first];
    board->queue_first = (board->queue_first + 1) % RIO_BOARD_QUEUE;
    board->queue_count--;
    packet->command = entry[0];
    packet->payload[0] = entry[1];
    packet->payload[1] = entry[2];
    if (entry[0] == RIO_BUTTON_DOWN || entry[0] == RIO_BUTTON_UP)
        rio_put_state(&board->states, entry[1], entry[0] == RIO_BUTTON_DOWN);
}

static void next_fault(RioBoard *board, RioPacket *packet) {
    packet->command = RIO_CHECK_REPLY;
    while (board->checking < RIO_BUTTONS + RIO_SUB_BOARDS) {
        bool is_lamp = board->checking < RIO_BUTTONS;
        int number = board->checking++ - (is_lamp ? 0 : RIO_BUTTONS);
        if (is_lamp ? board->is_lamp_dead[number] : board->is_board_dead[number]) {
            packet->payload[0] = is_lamp ? RIO_DEAD_LAMP : RIO_DEAD_BOARD;
            packet->payload[1] = (uint8_t)number;
            return;
        }
    }
    board->checking = RIO_NOTHING;
}

// With nothing queued they catch up with whatever a full queue had to drop.
static void post_states(RioBoard *board, uint32_t now_ms) {
    for (int button = 0; board->queue_count == 0 && button < RIO_BUTTONS; button++)
        rio_put_state(&board->states, button, board->is_down[button]);
    board->owes_states = false;
    board->states_ms = now_ms;
    rio_post(&board->end, &board->states);
}

// Buttons come first, as the pilot feels them most.
static void post_next(RioBoard *board, uint32_t now_ms) {
    RioPacket packet = {0};
    bool is_free = rio_can_post(&board->end, RIO_BUTTON_DOWN);
    if (is_free && board->queue_count > 0) {
        next_event(board, &packet);
    } else if (is_free && (board->owes_states || now_ms - board->states_ms >= STATES_EVERY_MS)) {
        post_states(board, now_ms);
    } else if (is_free && board->owes_version) {
        packet =
            (RioPacket){.command = RIO_VERSION_REPLY, .payload = {VERSION_MAJOR, VERSION_MINOR}};
        board->owes_version = false;
    } else if (board->owes_analog && rio_can_post(&board->end, RIO_ANALOG_REPLY)) {
        packet.command = RIO_ANALOG_REPLY;
        for (int axis = 0; axis < RIO_AXES; axis++)
            rio_put_axis(&packet, axis, board->axes[axis] - board->offsets[axis]);
        board->owes_analog = false;
    } else if (is_free && board->checking != RIO_NOTHING) {
        next_fault(board, &packet);
    }
    if (packet.command)
        rio_post(&board->end, &packet);
}

int rio_board_transmit(RioBoard *board, uint32_t now_ms) {
    rio_retry(&board->end, now_ms);
    post_next(board, now_ms);
    board->end.is_hurried = board->queue_count > 0 || board->end.tries == 1;
    return rio_transmit(&board->end, now_ms);
}
