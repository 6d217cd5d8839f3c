#include "net/booking.h"

#include <stdlib.h>
#include <string.h>

void booking_apply(const Booking *booking, const Game *game, Join *join) {
    if (booking->id == 0)
        return;
    int mode = names_find(game->modes, booking->mode);
    if (mode != NONE)
        join->mode = mode;
    if (booking->experience != NONE)
        join->experience = booking->experience;
    if (booking->role != ROLE_NONE && game->has_roles)
        join->role = booking->role;
}

bool record_buffer_add(RecordBuffer *buffer, Bytes piece) {
    size_t size = buffer->size + piece.size;
    uint8_t *larger = piece.size > 0 && size <= RECORD_MAX ? realloc(buffer->data, size) : NULL;
    if (!larger)
        return false;
    memcpy(larger + buffer->size, piece.data, piece.size);
    *buffer = (RecordBuffer){.data = larger, .size = size};
    return true;
}

void record_buffer_move(RecordBuffer *to, RecordBuffer *from) {
    free(to->data);
    *to = *from;
    *from = (RecordBuffer){0};
}

void record_buffer_clear(RecordBuffer *buffer) {
    record_buffer_move(buffer, &(RecordBuffer){0});
}
