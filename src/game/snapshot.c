#include "game/snapshot.h"

#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"

enum { HEADER_VERSION = 3 };
static const char MAGIC[4] = {'P', 'B', 'S', 'N'};

static const FieldTable *bot_fields(GameId game) {
    return game_of(game)->bots->fields;
}

static uint64_t layout(GameId game) {
    uint64_t hash =
        fields_layout(game_of(game)->world_fields, hash_word(HASH_START, HEADER_VERSION));
    return fields_layout(&SCRIPT_MEMORY_FIELDS, fields_layout(bot_fields(game), hash));
}

void snapshot_write(const Mission *mission, const ScriptMemory *memory, Writer *writer) {
    char map[RESOURCE_MAX_NAME] = "";
    GameId game = mission->defs.game;
    str_copy(map, sizeof map, mission->defs.place.name);
    write_bytes(writer, MAGIC, sizeof MAGIC);
    write_u64(writer, layout(game));
    write_bytes(writer, map, sizeof map);
    char scenario[RESOURCE_MAX_NAME] = "";
    if (mission->defs.scenario)
        str_copy(scenario, sizeof scenario, mission->defs.scenario->card.name);
    write_bytes(writer, scenario, sizeof scenario);
    write_u32(writer, mission->defs.light);
    write_u64(writer, mission->defs.digest);
    fields_write(game_of(game)->world_fields, &mission->world, writer);
    for (int i = 0; i < mission->world.sim.pilot_count; i++)
        fields_write(bot_fields(game), &mission->bots[i], writer);
    fields_write(&SCRIPT_MEMORY_FIELDS, memory, writer);
    write_u64(writer, hash_bytes(HASH_START, writer->data, writer->size));
}

static bool read_state(Mission *mission, ScriptMemory *memory, Reader *reader, Error *error) {
    if (read_u64(reader) != mission->defs.digest)
        return FAIL(error, "it was saved with other content; mount the same mods");
    if (!world_read(&mission->world, &mission->defs, reader, error))
        return false;
    int pilot_count = mission->world.sim.pilot_count;
    const GameBots *bots = game_of(mission->defs.game)->bots;
    for (int i = 0; i < pilot_count; i++) {
        if (!fields_read(bots->fields, &mission->bots[i], reader, error))
            return false;
        if (bots->target(&mission->bots[i]) >= pilot_count)
            return FAIL(error, "bot %d fights a pilot who does not exist", i);
    }
    memset(memory, 0, sizeof *memory);
    if (!fields_read(&SCRIPT_MEMORY_FIELDS, memory, reader, error))
        return false;
    return reader->offset == reader->bytes.size ||
           FAIL(error, "offset %zu: unexpected bytes at the end", reader->offset);
}

// Leaves the reader after the map's name, and the closing hash out of its reach.
static bool read_header(Reader *reader, GameId *game, char map[RESOURCE_MAX_NAME], Error *error) {
    char magic[sizeof MAGIC];
    read_bytes(reader, magic, sizeof magic);
    if (memcmp(magic, MAGIC, sizeof MAGIC) != 0)
        return FAIL(error, "this is not a snapshot");
    uint64_t saved_layout = read_u64(reader);
    read_bytes(reader, map, RESOURCE_MAX_NAME);
    map[RESOURCE_MAX_NAME - 1] = '\0';
    if (reader->overrun || reader->bytes.size - reader->offset < sizeof(uint64_t))
        return FAIL(error, "the snapshot is cut short");
    Reader tail = {.bytes = reader->bytes, .offset = reader->bytes.size - sizeof(uint64_t)};
    reader->bytes.size = tail.offset;
    if (read_u64(&tail) != hash_bytes(HASH_START, reader->bytes.data, reader->bytes.size))
        return FAIL(error, "the snapshot is damaged or cut short: its hash does not match");
    for (*game = 0; *game < GAME_COUNT; (*game)++)
        if (saved_layout == layout(*game))
            return true;
    return FAIL(error, "it was saved by another version of Podbay");
}

Mission *snapshot_open(const Mounts *mounts, Bytes bytes, ScriptMemory *memory, Error *error) {
    Reader reader = {.bytes = bytes};
    char map[RESOURCE_MAX_NAME];
    WorldSetup setup = {0};
    if (!read_header(&reader, &setup.game, map, error))
        return NULL;
    read_bytes(&reader, setup.mission, sizeof setup.mission);
    setup.mission[sizeof setup.mission - 1] = '\0';
    setup.light = (int)(read_u32(&reader) % DAYLIGHTS);
    Mission *mission = mission_open(mounts, map, &setup, error);
    if (mission && !read_state(mission, memory, &reader, error)) {
        mission_close(mission);
        return NULL;
    }
    return mission;
}
