#include "game/world.h"

#include <string.h>

#include "game/games.h"
#include "sim/vehicles.h"

bool defs_load_vehicles(Content *content, GameId game, Defs *out, Error *error) {
    out->game = game;
    out->cache = content->cache;
    out->vehicle_count = game_of(game)->load_vehicles(content, out, error);
    if (out->vehicle_count == NONE)
        return false;
    out->vehicles = ARENA_NEW(content->arena, VehicleCard, out->vehicle_count);
    for (int i = 0; i < out->vehicle_count; i++)
        out->vehicles[i] = game_of(game)->card(out, i);
    return true;
}

bool defs_load(const Mounts *mounts, GameId game, const char *map, Daylight light, Arena *arena,
               Defs *out, Error *error) {
    if (!game_choose_map(mounts, map, &(int){(int)game}, error))
        return false;
    ResourceCache *cache = cache_open_map(mounts, game_manifest_name(game, map, arena),
                                          DAYLIGHT_NAMES[light], arena, error);
    Content content = {.cache = cache, .arena = arena, .digest = HASH_START};
    if (!cache || !game_of(game)->load_map(&content, map, out, error) ||
        !defs_load_vehicles(&content, game, out, error))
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

void world_start(World *world, const WorldSetup *setup) {
    memset(world, 0, sizeof *world);
    world->game = setup->game;
    world->sim.seed = setup->seed;
    world->sim.rules = setup->rules;
    world->sim.has_teams = setup->rules == game_of(setup->game)->team_rules;
    world->sim.light = setup->light;
    if (setup->time_s > 0)
        world->sim.end_tick = int_max(real_round(setup->time_s * TICKS_PER_SECOND), 1);
    game_of(setup->game)->start(world, setup);
}

void world_step(World *world, const Defs *defs, const TickInput *input, EventLog *events) {
    if (sim_is_over(&world->sim))
        return;
    game_of(world->game)->step(world, defs, input, events);
    world->sim.tick += !input->is_setup;
    for (int i = 0; i < int_min(input->command_count, TICK_MAX_COMMANDS); i++)
        if (input->commands[i].kind == COMMAND_END)
            world->sim.end_tick = int_max(world->sim.tick, 1);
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
    return game->validate(world, defs, error);
}
