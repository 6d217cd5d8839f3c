#include "gfx/typefaces.h"

#include <fontconfig/fontconfig.h>

// Fontconfig gives its nearest font even if none has the character.
Names system_fonts_for(uint32_t character, Arena *arena) {
    FcPattern *wish = FcNameParse((const FcChar8 *)arena_format(
        arena, "sans:bold:outline=true:color=false:charset=%x", (unsigned)character));
    FcConfigSubstitute(NULL, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, wish, &result);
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
