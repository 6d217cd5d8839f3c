// ui/cards/qr_code.h: a link as the modules of a QR code.
#pragma once

#include "base/common.h"

enum { QR_MOST_SIDE = 49, LINK_SIZE = 128 };

// A zeroed one is of no link.
typedef struct {
    char link[LINK_SIZE];
    int side; // In modules; 0 if the link is too long for one.
    bool is_dark[QR_MOST_SIDE][QR_MOST_SIDE];
} QrCode;

// It does nothing if the code is of that link already.
void qr_code_set(QrCode *code, const char *link);
