// web/tablet_picture.h: a screen's picture as it goes to a tablet: only what has changed, in runs.
//
// A picture is a byte for each pixel, an index of the screen's palette. It lies as it does in the
// planes, so the radar is on its side. A run is a number, seven bits to a byte with the low ones
// first and the top bit for "more". Its low two bits are a RunKind, and the rest its length.
#pragma once

#include "base/bytes.h"
#include "gauges/planes.h"

enum { PICTURE_SIZE = SCREEN_WIDTH * SCREEN_HEIGHT };

typedef enum {
    RUN_KEPT,  // As in the picture before.
    RUN_ABOVE, // As in the row above.
    RUN_PLAIN, // Of the index in the next byte.
} RunKind;

void tablet_picture_take(const Planes *planes, Plane plane, uint8_t out[PICTURE_SIZE]);

// Writes nothing if the two are the same.
void tablet_picture_write(const uint8_t before[PICTURE_SIZE], const uint8_t now[PICTURE_SIZE],
                          Writer *out);
