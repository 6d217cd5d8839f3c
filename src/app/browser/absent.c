// What other builds have from libraries that a browser's has no use for.
#include "gfx/system_fonts.h"
#include "ui/cards/qr_code.h"

// A page cannot read the system's fonts.
Names system_fonts_for(uint32_t character MAYBE_UNUSED, Arena *arena MAYBE_UNUSED) {
    return (Names){0};
}

// Nor does it serve tablets.
void qr_code_set(QrCode *code, const char *link MAYBE_UNUSED) {
    *code = (QrCode){0};
}
