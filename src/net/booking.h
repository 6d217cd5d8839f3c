// net/booking.h: a site's customers: who is booked into a pod, and what is kept of those who
// return.
//
// A customer waits in the queue, is booked on a pod, flies one mission from it, and is then gone.
// The host tells the pod of the booking, and lends it the customer's record: the text of a pilot's
// file, which the pod changes and sends back. See docs/site.md.
#pragma once

#include "game/outcome.h"

enum {
    MAX_CUSTOMERS = 256,
    RECORD_MAX = 64 << 10,
    MODE_WORD_SIZE = 16,
    LEAST_REGULAR = 100000, // A regular's number has six digits.
    MOST_REGULAR = 999999,
};

// What a pod is told. Whatever the operator has not chosen is left to the customer.
typedef struct {
    int id; // Random, and new whenever any of the rest changes. 0 is no booking.
    char callsign[CALLSIGN_SIZE];
    char vehicle[RESOURCE_MAX_NAME]; // Or empty.
    char mode[MODE_WORD_SIZE];       // Of either game; or empty.
    int experience;                  // Or NONE.
    int team, role;                  // Or 0.
    int number;                      // By which a regular signs in; or 0.
    bool is_signed_in;               // It was made at the pod, and not by the operator.
} Booking;

// Imposes the level, and the mode and the role if that game has them.
void booking_apply(const Booking *booking, const Game *game, Join *join);

typedef enum { CUSTOMER_QUEUED, CUSTOMER_BOOKED, CUSTOMER_FLYING } CustomerState;

// Where a host keeps its regulars' records. None of these may wait for a disk to be written.
typedef struct Registry Registry;
struct Registry {
    // The record is empty for a newcomer, who gets a number all the same.
    Bytes (*lend)(Registry *registry, const char *callsign, int *number, Arena *arena);

    // What the pod has made of it. Only `count` changes the totals of missions, wins and kills.
    void (*keep)(Registry *registry, const char *callsign, Bytes record);
    void (*count)(Registry *registry, const char *callsign, Outcome outcome, int pilot);

    // These give false if there is no such regular.
    bool (*find)(Registry *registry, int number, char callsign[CALLSIGN_SIZE]);
    bool (*forget)(Registry *registry, const char *callsign);
};

// A record on its way, in either direction. A zeroed one is empty.
typedef struct {
    uint8_t *data;
    size_t size;
} RecordBuffer;

// False if it would be longer than RECORD_MAX.
bool record_buffer_add(RecordBuffer *buffer, Bytes piece);

// The first leaves `from` empty. The second frees it.
void record_buffer_move(RecordBuffer *to, RecordBuffer *from);
void record_buffer_clear(RecordBuffer *buffer);

static inline Bytes record_buffer_bytes(const RecordBuffer *buffer) {
    return (Bytes){buffer->data, buffer->size};
}
