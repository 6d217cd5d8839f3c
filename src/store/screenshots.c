#include "store/screenshots.h"

#include "os/os.h"
#include "store/user_file.h"

enum { MOST_SCREENSHOTS = 9999 };

// Another copy of the program may take a number at the last moment.
bool screenshots_add(Image image, const char **path, Arena *arena, Error *error) {
    const char *folder = user_file_path("screenshots", arena, error);
    Bytes png = image_encode_png(image, arena);
    if (!folder || !os_make_folder(folder, error))
        return false;
    if (png.size == 0)
        return FAIL(error, "cannot encode the picture");
    for (int number = 1; number <= MOST_SCREENSHOTS; number++) {
        *path = arena_format(arena, "%s/podbay-%04d.png", folder, number);
        if (os_path_kind(*path) != PATH_MISSING)
            continue;
        if (os_create_file(*path, png, READERS_USUAL, error))
            return true;
        if (os_path_kind(*path) == PATH_MISSING)
            return false;
    }
    return FAIL(error, "%s: the folder is full", folder);
}
