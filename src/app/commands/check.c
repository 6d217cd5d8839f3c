// `podbay check-content`: loads all that is mounted, and reports what is broken or can never show.
#include "app/cli/commands.h"

bool command_check_content(Program *program, Error *error) {
    Defects defects = checker_check_all(&program->mounts, program->arena);
    for (int i = 0; i < program->defects.count; i++) // Of mods that could not be mounted.
        log_line("%s", program->defects.texts[i]);
    for (int i = 0; i < defects.count; i++)
        log_line("%s", defects.texts[i]);
    int count = program->defects.count + defects.count;
    if (count > 0)
        return FAIL(error, "defects in the content: %d", count);
    printf("%d files checked; no defects\n", defects.files_read);
    return true;
}
