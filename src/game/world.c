#include "game/world.h"

#include <string.h>

static const Field WORLD[] = {
    {AS_STRUCT(World, sim, SIM_FIELDS)},
    {AS_STRUCT(World, mech, MECH_WORLD_FIELDS)},
};
const FieldTable WORLD_FIELDS = FIELD_TABLE(World, WORLD);

bool game_is_playable(GameId game, Error *error) {
    return game == GAME_MECH ||
           FAIL(error, "this version has no '%s' game; only 'mech' can be played",
                GAME_NAMES[game]);
}

bool defs_load(const Mounts *mounts, const char *map, Daylight light, Arena *arena, Defs *out,
               Error *error) {
    Place place;
    if (!mounts_find(mounts, "map", map, arena, &place, error))
        return false;
    out->light = light;
    out->store = store_open_map(mounts, map, DAYLIGHT_NAMES[light], arena, error);
    Content content = {out->store, arena, .digest = HASH_START};
    if (!out->store || !map_load(&content, map, &out->map, error) ||
        !mech_defs_load(&content, &out->mech, error))
        return false;
    if (!out->map.looks[light])
        return FAIL(error, "map '%s' has no look for %s", map, DAYLIGHT_NAMES[light]);
    out->digest = content.digest;
    return out->map.game == GAME_MECH || FAIL(error, "'%s' is not a map of the mech game", map);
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
    world->sim.seed = setup->seed;
    world->sim.rules = setup->rules;
    world->sim.has_teams = setup->rules == RULES_TEAMS;
    world->sim.light = setup->light;
    world->mech.has_simple_damage = setup->has_simple_damage;
    if (setup->time_s > 0)
        world->sim.end_tick = int_max(real_round(setup->time_s * TICKS_PER_SECOND), 1);
}

void world_step(World *world, const Defs *defs, const TickInput *input, EventLog *events) {
    if (sim_is_over(&world->sim))
        return;
    mech_step(&world->sim, &world->mech, &defs->mech, &defs->map, input, events);
    world->sim.tick += !input->is_setup;
}

uint64_t world_hash(const World *world) {
    return fields_hash(&WORLD_FIELDS, world, HASH_START);
}

bool world_read(World *world, const Defs *defs, Reader *reader, Error *error) {
    memset(world, 0, sizeof *world);
    if (!fields_read(&WORLD_FIELDS, world, reader, error))
        return false;
    if (world->sim.rules >= MECH_RULES_COUNT)
        return FAIL(error, "the rules are unknown");
    Battle battle = world_battle(world, defs);
    return battle_validate(&battle, error);
}
