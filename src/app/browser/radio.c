// Which recordings the page should fetch. The missions' speech is most of the content.
#include "app/browser/exports.h"

#include <string.h>

#include "app/window/state.h"
#include "audio/radio_lines.h"
#include "base/str.h"
#include "game/scenario/scenario.h"

// Or empty. A replay knows its mission only by the title.
static const char *mission_on_show(const App *app) {
    const Scenario *scenario = app->stage.mission->defs.scenario;
    if (!app->theater.viewer)
        return scenario ? scenario->card.name : "";
    FOR_EACH(const ScenarioCard, card, app->missions.items, app->missions.count)
        if (strcmp(card->title, replay_facts(app->theater.viewer->replay)->note.title) == 0)
            return card->name;
    return "";
}

const char *browser_radio_lines(void) {
    static char last[RESOURCE_MAX_NAME];
    static Arena arena;
    const App *app = browser_app();
    const char *mission = app ? mission_on_show(app) : "";
    if (!*mission || strcmp(mission, last) == 0)
        return "";
    str_copy(last, sizeof last, mission);
    arena_free(&arena);
    Content content = {.cache = cache_open(&app->program->mounts, &arena), .arena = &arena};
    Writer names = {.arena = &arena};
    RadioLines lines = {0};
    radio_lines_list(&content, &lines, &(Error){""});
    FOR_EACH(const RadioLine, line, lines.items, lines.count)
        if (str_same(file_stem(file_last_part(line->where.path), &arena), mission))
            write_text(&names,
                       arena_format(&arena, "%s\n", radio_name(line->speaker, line->text).text));
    write_string(&names, "");
    return (const char *)names.data;
}
