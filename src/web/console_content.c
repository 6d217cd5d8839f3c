// What the console shows of the content: what there is to choose from, and a map.
#include "web/console_parts.h"

#include "base/str.h"
#include "desktop/chart.h"
#include "game/scenario/card.h"
#include "reports/json.h"

enum { PICTURE_SIDE = 640 };

static cJSON *add_choice(cJSON *list, const char *id, const char *title) {
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "id", id);
    cJSON_AddStringToObject(item, "title", title);
    return item;
}

// A map that does not load is left out. The order `map` would say what is wrong with it.
static void add_maps(cJSON *list, const Mounts *mounts, const Game *game) {
    Arena arena = {0};
    Names names = mounts_list(mounts, game->map_type, &arena);
    for (int i = 0; i < names.count; i++) {
        Arena scratch = {0};
        Content content = {.cache = cache_open(mounts, &scratch), .arena = &scratch};
        Defs defs = {0};
        if (game->load_map(&content, names_at(names, i), &defs, &(Error){""}))
            add_choice(list, defs.place.name, defs.place.title);
        arena_free(&scratch);
    }
    arena_free(&arena);
}

static bool add_game(cJSON *list, Content *content, GameId id, Error *error) {
    const Game *game = game_of(id);
    cJSON *json = add_choice(list, GAME_NAMES[id], game->words->title);
    cJSON *vehicles = cJSON_AddArrayToObject(json, "vehicles");
    cJSON *modes = cJSON_AddArrayToObject(json, "modes");
    cJSON *rules = cJSON_AddArrayToObject(json, "rules");
    Defs defs = {0};
    if (!defs_load_vehicles(content, id, &defs, error))
        return false;
    FOR_EACH(const VehicleCard, vehicle, defs.vehicles, defs.vehicle_count)
        add_choice(vehicles, vehicle->name, vehicle->title);
    for (int i = 0; i < game->modes.count; i++)
        add_choice(modes, names_at(game->modes, i), game->words->modes[i]);
    for (int i = 0; i < game->rules.count; i++)
        json_add_flag(add_choice(rules, names_at(game->rules, i), game->words->rules[i].title),
                      "takes_teams", game_may_have_teams(game, i));
    add_maps(cJSON_AddArrayToObject(json, "maps"), &content->cache->mounts, game);
    return true;
}

bool console_choices_json(const Mounts *mounts, Arena *arena, const char **out, Error *error) {
    Arena scratch = {0};
    Content content = {.cache = cache_open(mounts, &scratch), .arena = &scratch};
    ScenarioCards cards = {0};
    cJSON *json = cJSON_CreateObject();
    cJSON *games = cJSON_AddArrayToObject(json, "games");
    cJSON *missions = cJSON_AddArrayToObject(json, "missions");
    bool ok = scenario_cards_list(mounts, &scratch, &cards, error);
    for (int game = 0; ok && game < GAME_COUNT; game++)
        ok = add_game(games, &content, (GameId)game, error);
    FOR_EACH(const ScenarioCard, card, cards.items, cards.count)
        json_add_text(add_choice(missions, card->name, card->title), "series",
                      SERIES_NAMES[card->series]);
    *out = json_finish_line(json, arena);
    arena_free(&scratch);
    return ok;
}

static void add_course(cJSON *json, const Course *course) {
    cJSON *stations = cJSON_AddArrayToObject(json, "course");
    for (int i = 0; i < course->station_count; i++) {
        const Slice *slice = &course->stations[i].slice;
        cJSON *item = json_add_item(stations);
        json_add_int(item, "x", real_round(slice->center.x));
        json_add_int(item, "y", real_round(slice->center.y));
        json_add_int(item, "width", real_round(2 * slice->half_width_m));
        json_add_flag(item, "goal", course_is_in_goal(course, (float)i * STATION_M));
    }
}

// A course is a line, and a mech's map is a picture.
ConsoleMap console_map_of(const Defs *defs, const char *id) {
    ConsoleMap map = {0};
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "id", id);
    if (defs->course.station_count > 0) {
        add_course(json, &defs->course);
    } else {
        Arena scratch = {0};
        float half_m = defs->map.terrain.half_m;
        json_add_int(json, "half_side", real_round(half_m));
        map.png = image_encode_png(
            chart_paint(&defs->map, (Vec3){0}, half_m, PICTURE_SIDE, &scratch), &map.arena);
        arena_free(&scratch);
    }
    map.json = str_bytes(json_finish_line(json, &map.arena));
    return map;
}
