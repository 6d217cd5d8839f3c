// ui/cards/tablet_card.h: the link that a tablet opens, in words and as a QR code.
#pragma once

#include "ui/cards/card.h"
#include "ui/cards/qr_code.h"

void tablet_card_draw(const PageCanvas *canvas, float top, const QrCode *code);
