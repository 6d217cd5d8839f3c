#include "game/values.h"

#include <inttypes.h>
#include <string.h>

#include "base/str.h"
#include "sim/ranking.h"

bool value_find(const Defs *defs, int vehicle, const char *name, PilotValue *out, Error *error) {
    const Game *game = game_of(defs->game);
    Names plain[] = {fields_published(&PILOT_FIELDS), fields_published(game->vehicle_fields)};
    out->is_of_vehicle = names_find(plain[0], name) == NONE;
    if (!out->is_of_vehicle)
        return fields_find(&PILOT_FIELDS, 0, name, &out->attribute, error);
    if (strchr(name, '.') || names_find(plain[1], name) != NONE)
        return game->find_attribute(defs, vehicle, name, &out->attribute, error);
    names_explain(plain, COUNT_OF(plain), "attribute", name, error);
    return false;
}

double value_number(PilotValue value, const World *world, int pilot) {
    if (value.is_of_vehicle)
        return attribute_number(value.attribute, game_of(world->game)->vehicle_state(world, pilot));
    return attribute_number(value.attribute, &world->sim.pilots[pilot]);
}

void value_text(PilotValue value, const World *world, int pilot, char out[VALUE_TEXT_SIZE]) {
    const Field *field = value.attribute.field;
    double number = value_number(value, world, pilot);
    value_format(field, number,
                 field->is_pilot && number >= 0 ? world->sim.pilots[(int)number].callsign : NULL,
                 out);
}

static bool query_world(const World *world, const char *name, char *out, Error *error) {
    enum { TIME, HASH, TICK, OVER, KILLS, WRECKS, CRUSHED, LEADER };
    static const char *const VALUES[] = {"time",  "hash",   "tick",    "over",
                                         "kills", "wrecks", "crushed", "leading_team"};
    int which;
    if (!names_choose(NAMES(VALUES), "world value", name, &which, error))
        return false;
    int counts[] = {[TICK] = world->sim.tick,
                    [OVER] = sim_is_over(&world->sim),
                    [WRECKS] = game_of(world->game)->wreck_count(world),
                    [CRUSHED] = world->sim.breakage.crushed_count,
                    [LEADER] = ranking_leader(&world->sim).team};
    for (int i = 0; i < world->sim.pilot_count; i++)
        counts[KILLS] += world->sim.pilots[i].kills;
    if (which == TIME)
        str_from_real(out, VALUE_TEXT_SIZE, (double)world->sim.tick / TICKS_PER_SECOND);
    else if (which == HASH)
        snprintf(out, VALUE_TEXT_SIZE, "%016" PRIx64, world_hash(world));
    else
        snprintf(out, VALUE_TEXT_SIZE, "%d", counts[which]);
    return true;
}

static void list_bound(const World *world, const Defs *defs, int pilot, int button, char *out) {
    Names subsystems = world_vehicle(world, defs, pilot)->subsystems;
    uint64_t fired = game_of(world->game)->fired_by(world, defs, pilot, button);
    const char *names[64];
    int count = 0;
    for (int i = 0; i < subsystems.count; i++)
        if (fired >> i & 1)
            names[count++] = names_at(subsystems, i);
    str_sort(names, count);
    str_copy(out, VALUE_TEXT_SIZE, count ? "" : "none");
    for (int i = 0; i < count; i++)
        str_append(out, VALUE_TEXT_SIZE, "%s%s", i ? "," : "", names[i]);
}

static bool query_pilot(const World *world, const Defs *defs, int pilot, const char *name,
                        Answer *out, Error *error) {
    const char *lamp = str_after(name, "lamp.");
    const char *bound = str_after(name, "bound.");
    if (!lamp && !bound) {
        PilotValue value;
        if (!value_find(defs, world->sim.pilots[pilot].vehicle, name, &value, error))
            return false;
        value_text(value, world, pilot, out->text);
        out->field = value.attribute.field;
        return true;
    }
    int button;
    if (!button_parse(lamp ? lamp : bound, &button, error))
        return false;
    if (bound) {
        list_bound(world, defs, pilot, button, out->text);
        return true;
    }
    uint8_t lamps[BUTTON_COUNT];
    game_of(world->game)->lamps(world, defs, pilot, lamps);
    snprintf(out->text, sizeof out->text, "0x%02X", lamps[button]);
    return true;
}

bool value_query(const World *world, const Defs *defs, const char *name, Answer *out,
                 Error *error) {
    out->field = NULL;
    char owner[2 * CALLSIGN_SIZE];
    const char *rest = str_split(name, '.', owner, sizeof owner);
    if (!rest)
        return FAIL(error, "'%.60s' is not a value; write PILOT.NAME or world.NAME", name);
    if (str_same(owner, "world"))
        return query_world(world, rest, out->text, error);
    int pilot;
    return pilots_find(&world->sim, owner, &pilot, error) &&
           query_pilot(world, defs, pilot, rest, out, error);
}
