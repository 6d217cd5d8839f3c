#include "app/bench/folder.h"

#include <inttypes.h>

#include "os/os.h"
#include "os/system.h"

const char *bench_folder_name(Arena *arena) {
    return arena_format(arena, "%s/podbay-bench-%016" PRIx64, os_temporary_folder(arena),
                        os_random());
}

void bench_folder_empty(const char *folder, Arena *arena) {
    Names names = {0};
    os_list_folder(folder, arena, &names, &(Error){""});
    for (int i = 0; i < names.count; i++)
        os_remove_file(arena_format(arena, "%s/%s", folder, names_at(names, i)), &(Error){""});
}
