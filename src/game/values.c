#include "game/values.h"

#include <inttypes.h>
#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"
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

static void format(const Field *field, double number, const World *world,
                   char out[VALUE_TEXT_SIZE]) {
    value_format(field, number,
                 field->is_pilot && number >= 0 ? world->sim.pilots[(int)number].callsign : NULL,
                 out);
}

void value_text(PilotValue value, const World *world, int pilot, char out[VALUE_TEXT_SIZE]) {
    format(value.attribute.field, value_number(value, world, pilot), world, out);
}

static bool find_objective(const Defs *defs, const char *name, Attribute *out, Error *error) {
    const Scenario *scenario = defs->scenario;
    int index;
    if (!scenario)
        return FAIL(error, "only a mission has objectives");
    return names_choose(NAMES_IN(scenario->objectives, scenario->objective_count), "objective",
                        name, &index, error) &&
           fields_find(&OBJECTIVE_STATE_FIELDS,
                       offsetof(World, sim.progress.objectives) +
                           (size_t)index * sizeof(ObjectiveState),
                       "status", out, error);
}

bool world_value_find(const Defs *defs, const char *name, WorldValue *out, Error *error) {
    const FieldTable *own_fields = game_of(defs->game)->own_world_fields;
    Names lists[] = {NAMES(WORLD_COUNT_NAMES), fields_published(&PROGRESS_FIELDS),
                     fields_published(own_fields)};
    const char *objective = str_after(name, "objective.");
    *out = (WorldValue){.computed = names_find(lists[0], name)};
    if (out->computed != NONE)
        return out->computed != WORLD_HASH || FAIL(error, "the hash is no number");
    if (objective)
        return find_objective(defs, objective, &out->attribute, error);
    if (names_find(lists[1], name) != NONE)
        return fields_find(&PROGRESS_FIELDS, offsetof(World, sim.progress), name, &out->attribute,
                           error);
    if (names_find(lists[2], name) != NONE) // Both games' parts begin at the same place.
        return fields_find(own_fields, offsetof(World, mech), name, &out->attribute, error);
    names_explain(lists, COUNT_OF(lists), "world value", name, error);
    return false;
}

double world_value_number(WorldValue value, const World *world) {
    const SimState *sim = &world->sim;
    int kills = 0;
    switch (value.computed) {
    case NONE:
        return attribute_number(value.attribute, world);
    case WORLD_TIME:
        return (double)sim->tick / TICKS_PER_SECOND;
    case WORLD_TICK:
        return sim->tick;
    case WORLD_OVER:
        return sim_is_over(sim);
    case WORLD_WRECKS:
        return game_of(world->game)->wreck_count(world);
    case WORLD_CRUSHED:
        return sim->breakage.crushed_count;
    case WORLD_LEADER:
        return ranking_leader(sim).team;
    default:
        FOR_EACH(const Pilot, pilot, sim->pilots, sim->pilot_count)
            kills += pilot->kills;
        return kills;
    }
}

static bool query_world(const World *world, const Defs *defs, const char *name, Answer *out,
                        Error *error) {
    WorldValue value;
    if (str_same(name, WORLD_COUNT_NAMES[WORLD_HASH])) {
        snprintf(out->text, sizeof out->text, "%016" PRIx64, world_hash(world));
        return true;
    }
    if (!world_value_find(defs, name, &value, error))
        return false;
    double number = world_value_number(value, world);
    out->field = value.attribute.field;
    if (out->field)
        format(out->field, number, world, out->text);
    else if (value.computed == WORLD_TIME)
        str_from_real(out->text, sizeof out->text, number);
    else
        snprintf(out->text, sizeof out->text, "%d", (int)number);
    return true;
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
        value_format_set(world_vehicle(world, defs, pilot)->subsystems,
                         game_of(world->game)->fired_by(world, defs, pilot, button), out->text);
        return true;
    }
    uint8_t lamps[BUTTON_COUNT];
    world_lamps(world, defs, pilot, lamps);
    snprintf(out->text, sizeof out->text, "0x%02X", lamps[button]);
    return true;
}

bool value_query(const World *world, const Defs *defs, const char *name, Answer *out,
                 Error *error) {
    out->field = NULL;
    char owner[2 * CALLSIGN_SIZE];
    const char *rest = str_split(name, '.', owner, sizeof owner);
    if (!rest)
        return FAIL(error, NOT_A_VALUE, name);
    if (str_same(owner, "world"))
        return query_world(world, defs, rest, out, error);
    int pilot;
    return pilots_find(&world->sim, owner, &pilot, error) &&
           query_pilot(world, defs, pilot, rest, out, error);
}
