#include "store/window_places.h"

#include "base/str.h"
#include "store/settings.h"
#include "store/user_file.h"

#define FILE_NAME "screens.txt"

enum { LEAST_SIZE = 16, MOST_SIZE = 8192 };

const char *const SURFACE_NAMES[] = {"upper-left",  "upper-center", "upper-right", "lower-left",
                                     "lower-right", "radar",        "mfd-span",    "main"};

Rect surface_size(int surface) {
    if (surface == SCREEN_RADAR)
        return (Rect){0, 0, SCREEN_HEIGHT, SCREEN_WIDTH};
    if (surface == SURFACE_MAIN)
        return (Rect){0, 0, 800, 600};
    return (Rect){0, 0, SCREEN_WIDTH * (surface == SURFACE_SPAN ? 2 : 1), SCREEN_HEIGHT};
}

static bool read_line(Line *line, void *context) {
    int surface = names_find(NAMES(SURFACE_NAMES), line->words[line->next++]);
    if (surface == NONE)
        return true;
    WindowPlace *places = context;
    WindowPlace place = places[surface];
    float at[2] = {NAN, NAN};
    float size[2] = {(float)place.area.width, (float)place.area.height};
    int is_on;
    Option options[] = {option_reals("at", at, 2, -65536, 65536),
                        option_reals("size", size, 2, LEAST_SIZE, MOST_SIZE),
                        option_choice("turn", &place.turn, NAMES(TURN_NAMES)),
                        option_flag("mirror", &place.is_mirrored)};
    if (!line_choice(line, "on or off", NAMES(SWITCH_NAMES), &is_on) ||
        !LINE_OPTIONS(line, options))
        return false;
    place.is_on = is_on;
    place.is_placed = !isnan(at[0]);
    place.area = (Rect){place.is_placed ? (int)at[0] : 0, place.is_placed ? (int)at[1] : 0,
                        (int)size[0], (int)size[1]};
    places[surface] = place;
    return true;
}

static void reset(WindowPlace places[SURFACE_COUNT]) {
    for (int surface = 0; surface < SURFACE_COUNT; surface++)
        places[surface] = (WindowPlace){.area = surface_size(surface)};
}

void window_places_load(WindowPlace out[SURFACE_COUNT], Error *news) {
    Arena scratch = {0};
    UserFile file;
    reset(out);
    user_file_read(&file, FILE_NAME, read_line, out, &scratch);
    user_file_report(&file, news);
    arena_free(&scratch);
}

static bool is_of(Line *line, void *context) {
    return str_same(line->words[0], SURFACE_NAMES[*(const int *)context]);
}

bool window_places_save(int surface, const WindowPlace *place, Error *error) {
    Arena scratch = {0};
    WindowPlace unused[SURFACE_COUNT];
    UserFile file;
    Rect area = place->area;
    area.width = int_clamp(area.width, LEAST_SIZE, MOST_SIZE); // Or the line could not be read.
    area.height = int_clamp(area.height, LEAST_SIZE, MOST_SIZE);
    reset(unused);
    user_file_begin_change(&file, FILE_NAME, read_line, unused, &scratch);
    user_file_remove(&file, is_of, &surface);
    user_file_add(
        &file,
        arena_format(&scratch, "%s %s%s size %d %d turn %s%s", SURFACE_NAMES[surface],
                     SWITCH_NAMES[place->is_on],
                     place->is_placed ? arena_format(&scratch, " at %d %d", area.x, area.y) : "",
                     area.width, area.height, TURN_NAMES[place->turn],
                     place->is_mirrored ? " mirror" : ""));
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}
