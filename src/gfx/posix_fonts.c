#include "gfx/system_fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

static FcConfig *config;

static void forget_config(void) {
    FcConfigDestroy(config);
}

// Fontconfig gives its nearest font even if none has the character.
Names system_fonts_for(uint32_t character, Arena *arena) {
    if (!config && (config = FcInitLoadConfigAndFonts()))
        atexit(forget_config);
    FcPattern *wish = FcNameParse((const FcChar8 *)arena_format(
        arena, "sans:bold:outline=true:color=false:charset=%x", (unsigned)character));
    FcConfigSubstitute(config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult result;
    FcPattern *match = FcFontMatch(config, wish, &result);
    FcCharSet *characters;
    FcChar8 *file;
    const char **paths = NULL;
    int count = 0;
    if (match && FcPatternGetCharSet(match, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FcCharSetHasChar(characters, character) &&
        FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch)
        *ARENA_PUSH(arena, paths, count) = arena_string(arena, (const char *)file);
    FcPatternDestroy(match);
    FcPatternDestroy(wish);
    return NAMES_IN(paths, count);
}
