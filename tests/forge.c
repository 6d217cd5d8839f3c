// forge CONTAINER [OFFSET WIDTH VALUE]...: sets numbers in the tables of a Wolfenstein II
// container, and then makes its two header hashes right again. The version, at 4, may be one of
// them.
#include <stdio.h>
#include <stdlib.h>

#include "res/container.h"

int main(int argc, char **argv) {
    Arena arena = {0};
    Container container;
    Error error = {"usage: forge CONTAINER [OFFSET WIDTH VALUE]..."};
    FILE *file = argc > 1 && container_open(&container, argv[1], &arena, &error)
                     ? fopen(argv[1], "r+b")
                     : NULL;
    if (file) {
        uint8_t *tables = (uint8_t *)container.tables;
        for (int i = 2; i + 2 < argc; i += 3)
            store_number(tables + strtoull(argv[i], NULL, 0), strtoull(argv[i + 1], NULL, 0),
                         strtoull(argv[i + 2], NULL, 0));
        header_write(&container.header, tables);
        fwrite(tables, 1, container.header.starts[SECTION_ZEROS], file);
        container_close(&container);
    }
    arena_free(&arena);
    if (file && fclose(file) == 0)
        return 0;
    log_line("forge: %s", error.text);
    return 1;
}
