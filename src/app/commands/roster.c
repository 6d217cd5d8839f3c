// `podbay roster`: every VTV's data, as a web page or as JSON.
#include "reports/roster.h"
#include "app/cli/commands.h"
#include "os/os.h"

bool command_roster(Program *program, Error *error) {
    const Options *options = program->options;
    Arena *arena = program->arena;
    Content content = {.cache = cache_open(&program->mounts, arena), .arena = arena};
    Defs defs = {0};
    Writer page = {.arena = arena};
    if (!roster_load(&content, &defs, error))
        return false;
    if (options->html && !(roster_write_page(&content, &defs, &page, error) &&
                           os_replace_file(options->html, writer_bytes(&page), error)))
        return false;
    if (options->wants_json)
        puts(roster_json(&defs, arena));
    return true;
}
