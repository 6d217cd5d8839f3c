#include "game/world.h"

#include <string.h>

#include "game/games.h"
#include "game/scenario/forces.h"
#include "sim/vehicles.h"

void defs_make_cards(Defs *defs, int machine_count, Arena *arena) {
    defs->machine_count = machine_count;
    defs->vehicles = ARENA_NEW(arena, VehicleCard, defs->vehicle_count + machine_count);
    for (int i = 0; i < defs->vehicle_count + machine_count; i++)
        defs->vehicles[i] = game_of(defs->game)->card(defs, i);
}

bool defs_load_vehicles(Content *content, GameId game, Defs *out, Error *error) {
    out->game = game;
    out->cache = content->cache;
    out->vehicle_count = game_of(game)->load_vehicles(content, out, error);
    if (out->vehicle_count == NONE)
        return false;
    defs_make_cards(out, 0, content->arena);
    return true;
}

bool defs_load(const Mounts *mounts, const char *map, const WorldSetup *setup, Arena *arena,
               Defs *out, Error *error) {
    ScenarioCard card = {.game = setup->game, .map = map, .light = setup->light};
    if (*setup->mission &&
        !scenario_card_load(&(Content){.cache = cache_open(mounts, arena), .arena = arena},
                            setup->mission, &card, error))
        return false;
    GameId game = card.game;
    Daylight light = (Daylight)card.light;
    map = card.map;
    if (!game_choose_map(mounts, map, &(int){(int)game}, error))
        return false;
    ResourceCache *cache = cache_open_map(mounts, game_manifest_name(game, map, arena),
                                          DAYLIGHT_NAMES[light], arena, error);
    Content content = {.cache = cache, .arena = arena, .digest = HASH_START};
    if (!cache || !game_of(game)->load_map(&content, map, out, error) ||
        !defs_load_vehicles(&content, game, out, error))
        return false;
    if (card.name) // What a mission adds to its map is in no manifest, but it loads before play.
        cache->late_load = LATE_LOAD_QUIET;
    if (card.name && !scenario_load(&content, &card, out, error))
        return false;
    out->light = light;
    out->digest = content.digest;
    out->files = content.files;
    out->file_count = content.file_count;
    if (out->vehicle_count == 0)
        return FAIL(error, "no vehicle of the %s game is mounted", GAME_NAMES[game]);
    return out->place.looks[light] ||
           FAIL(error, "map '%s' has no look for %s", map, DAYLIGHT_NAMES[light]);
}

bool defs_find_vehicle(const Defs *defs, const char *name, int *vehicle, Error *error) {
    GameId own;
    Error unused;
    if (names_choose(NAMES_IN(defs->vehicles, defs->vehicle_count), "vehicle", name, vehicle,
                     error))
        return true;
    return vehicle_find_game(&defs->cache->mounts, name, &own, &unused) && own != defs->game &&
           FAIL(error, "the vehicle '%s' is of the %s game, and this is the %s game", name,
                GAME_NAMES[own], GAME_NAMES[defs->game]);
}

bool setup_read_advanced_damage(Line *line, bool *has_simple_damage) {
    static const char *const WORDS[] = {"on", "off"};
    int choice = 0;
    bool ok = line_choice(line, "advanced damage", NAMES(WORDS), &choice);
    *has_simple_damage = choice == 1;
    return ok;
}

// As a mission's file would have it.
static WorldSetup follow_scenario(WorldSetup setup, const ScenarioCard *card) {
    setup.mission[0] = '\0';
    setup.game = card->game;
    setup.rules = game_of(card->game)->forces->rules;
    setup.light = card->light;
    setup.time_s = setup.time_s > 0 ? real_min(setup.time_s, card->time_s) : card->time_s;
    setup.has_simple_damage = false;
    setup.countdown_s = 0;
    setup.difficulty = card->series == SERIES_LESSON ? DIFFICULTY_NORMAL : setup.difficulty;
    return setup;
}

void world_start(World *world, const Defs *defs, const WorldSetup *asked) {
    WorldSetup setup = defs->scenario ? follow_scenario(*asked, &defs->scenario->card) : *asked;
    const Game *game = game_of(setup.game);
    SimState *sim = &world->sim;
    memset(world, 0, sizeof *world);
    world->game = setup.game;
    sim->seed = setup.seed;
    sim->rules = setup.rules;
    sim->team_count = game_is_cooperative(game, setup.rules) ? 1 : setup_team_count(&setup);
    sim->has_one_life = (game->one_life_rules >> setup.rules & 1) != 0;
    sim->light = setup.light;
    sim->progress.difficulty = setup.difficulty;
    if (setup.time_s > 0)
        sim->end_tick = int_max(real_round(setup.time_s * TICKS_PER_SECOND), 1);
    game->start(world, &setup);
    if (defs->scenario)
        scenario_start(world, defs);
}

void world_step(World *world, const Defs *defs, const TickInput *input, EventLog *events) {
    if (sim_is_over(&world->sim))
        return;
    uint64_t earlier_events = events->total;
    for (int i = 0; defs->scenario && i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        scenario_take_command(world, defs, &input->commands[i]);
    game_of(world->game)->step(world, defs, input, events);
    if (defs->scenario && !input->is_setup && !input->is_predicted)
        scenario_step(world, defs, events, earlier_events);
    world->sim.tick += !input->is_setup;
    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        if (input->commands[i].kind == COMMAND_END)
            world->sim.end_tick = int_max(world->sim.tick, 1);
}

void world_lamps(const World *world, const Defs *defs, int pilot, uint8_t lamps[BUTTON_COUNT]) {
    game_of(world->game)->lamps(world, defs, pilot, lamps);
    if (defs->scenario && world->sim.pilots[pilot].is_player)
        scenario_light_lamps(world, defs, lamps);
}

uint64_t world_hash(const World *world) {
    return fields_hash(game_of(world->game)->world_fields, world, HASH_START);
}

bool world_read(World *world, const Defs *defs, Reader *reader, Error *error) {
    memset(world, 0, sizeof *world);
    world->game = defs->game;
    const Game *game = game_of(defs->game);
    if (!fields_read(game->world_fields, world, reader, error))
        return false;
    if (world->sim.rules >= game->rules.count)
        return FAIL(error, "the rules are unknown");
    return game->validate(world, defs, error) && scenario_validate(world, defs, error);
}
