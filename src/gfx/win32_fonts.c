#include "gfx/system_fonts.h"

#include "os/os.h"

// The fonts that versions of Windows have come with, by the characters that they are for.
static const struct {
    uint32_t first, last;
    const char *files[4];
} RANGES[] = {
    {0x0900, 0x0DFF, {"Nirmala.ttf", "Nirmala.ttc", "mangal.ttf"}},
    {0x0E00, 0x0EFF, {"LeelawUI.ttf", "tahoma.ttf"}},
    {0x1100, 0x11FF, {"malgun.ttf", "gulim.ttc"}},
    {0xAC00, 0xD7FF, {"malgun.ttf", "gulim.ttc"}},
    {0x2E80, 0xFFEF, {"msyh.ttc", "msyh.ttf", "msgothic.ttc", "simsun.ttc"}},
    {0, 0x10FFFF, {"segoeui.ttf", "seguisym.ttf", "ebrima.ttf", "arialuni.ttf"}},
};

Names system_fonts_for(uint32_t character, Arena *arena) {
    const char *windows = os_variable("WINDIR", arena);
    const char **paths = NULL;
    int count = 0;
    for (int i = 0; windows && i < COUNT_OF(RANGES); i++)
        for (int k = 0; k < COUNT_OF(RANGES[i].files) && RANGES[i].files[k]; k++)
            if (character >= RANGES[i].first && character <= RANGES[i].last)
                *ARENA_PUSH(arena, paths, count) =
                    arena_format(arena, "%s/Fonts/%s", windows, RANGES[i].files[k]);
    return NAMES_IN(paths, count);
}
