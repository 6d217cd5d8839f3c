#include "ui/cards/qr_code.h"

#include <string.h>
#include <zint.h>

#include "base/str.h"

void qr_code_set(QrCode *code, const char *link) {
    if (strcmp(code->link, link) == 0)
        return;
    *code = (QrCode){0};
    str_copy(code->link, sizeof code->link, link);
    struct zint_symbol *symbol = ZBarcode_Create();
    if (!symbol)
        return;
    symbol->symbology = BARCODE_QRCODE;
    if (ZBarcode_Encode(symbol, (const unsigned char *)link, 0) == 0 &&
        symbol->width <= QR_MOST_SIDE)
        code->side = symbol->width;
    for (int y = 0; y < code->side; y++)
        for (int x = 0; x < code->side; x++)
            code->is_dark[y][x] = symbol->encoded_data[y][x / 8] >> x % 8 & 1;
    ZBarcode_Delete(symbol);
}
