#include "gfx/typefaces.h"

#include "gfx/system_fonts.h"
#include "os/os.h"

enum { MOST_TYPEFACES = 12, LARGEST_FILE = 64 << 20 };

extern const Bytes EMBEDDED_FONT, EMBEDDED_SECOND_FONT;

static struct {
    Arena arena;
    Typeface items[MOST_TYPEFACES];
    int count;
    const char **paths; // That have been tried.
    int path_count;
} known;

// Of a collection it takes the first.
static void add_typeface(Bytes file) {
    Typeface *it = &known.items[known.count];
    int offset = file.size > 12 ? stbtt_GetFontOffsetForIndex(file.data, 0) : NONE;
    if (offset < 0 || !stbtt_InitFont(&it->info, file.data, offset))
        return;
    if (!stbtt_FindGlyphIndex(&it->info, 'H') ||
        !stbtt_GetCodepointBox(&it->info, 'H', NULL, NULL, NULL, &it->cap_top) || it->cap_top < 1)
        it->cap_top = (int)(0.72f / stbtt_ScaleForMappingEmToPixels(&it->info, 1));
    known.count++;
}

static const Typeface *find_known(uint32_t character) {
    FOR_EACH(const Typeface, it, known.items, known.count)
        if (stbtt_FindGlyphIndex(&it->info, (int)character))
            return it;
    return NULL;
}

static void add_file(const char *path) {
    Bytes file;
    Error unused;
    if (known.count == MOST_TYPEFACES ||
        names_find(NAMES_IN(known.paths, known.path_count), path) != NONE)
        return;
    *ARENA_PUSH(&known.arena, known.paths, known.path_count) = arena_string(&known.arena, path);
    if (os_read_file(path, LARGEST_FILE, &known.arena, &file, &unused))
        add_typeface(file);
}

const Typeface *typeface_for(uint32_t character) {
    if (known.count == 0) {
        add_typeface(EMBEDDED_FONT);
        add_typeface(EMBEDDED_SECOND_FONT);
    }
    const Typeface *found = find_known(character);
    Arena scratch = {0};
    Names paths = found ? (Names){0} : system_fonts_for(character, &scratch);
    for (int i = 0; !found && i < paths.count; i++) {
        add_file(names_at(paths, i));
        found = find_known(character);
    }
    arena_free(&scratch);
    return found;
}
