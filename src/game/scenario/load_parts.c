// Resolves the names of values, zones and subsystems in a mission, for every vehicle that one of
// its pilots could have.
#include "base/str.h"
#include "game/scenario/loader.h"

static bool is_given_to(const Scenario *scenario, Who who, int vehicle) {
    int count =
        who.are_players ? 1 : scenario->member_count; // The first place stands for them all.
    for (int i = 0; i < count; i++)
        if (who.pilots & pilot_bit(i) && scenario->members[i].vehicle == vehicle)
            return true;
    return false;
}

static int count_cards(const ScenarioLoader *loader) {
    return loader->defs->vehicle_count + loader->defs->machine_count;
}

bool scenario_find_values(const ScenarioLoader *loader, Who who, const char *name,
                          const PilotValue **out, Error *error) {
    PilotValue *values = ARENA_NEW(loader->content->arena, PilotValue, count_cards(loader));
    *out = values;
    if (who.pilots == 0)
        return FAIL(error, "no one has been put in that force");
    for (int vehicle = 0; vehicle < count_cards(loader); vehicle++) {
        if (value_find(loader->defs, vehicle, name, &values[vehicle], error))
            continue;
        values[vehicle] = (PilotValue){0};
        if (is_given_to(loader->scenario, who, vehicle))
            return FAIL(error, "in %s: %s", loader->defs->vehicles[vehicle].name, error->text);
    }
    return true;
}

const Field *scenario_value_field(const ScenarioLoader *loader, const PilotValue *values) {
    FOR_EACH(const PilotValue, value, values, count_cards(loader))
        if (value->attribute.field)
            return value->attribute.field;
    return NULL;
}

// `lists` has the vehicle's zones and then its subsystems.
static bool mark_parts(const Names lists[2], const char *names, uint64_t *bits[2], Error *error) {
    bool has_all = true;
    for (const char *rest = names; rest;) {
        char name[RESOURCE_MAX_NAME];
        rest = str_split(rest, ',', name, sizeof name);
        int list = names_find(lists[0], name) == NONE;
        int index = names_find(lists[list], name);
        if (index == NONE)
            names_explain(lists, 2, "part", name, error);
        else
            *bits[list] |= UINT64_C(1) << index;
        has_all &= index != NONE;
    }
    return has_all;
}

bool scenario_find_parts(const ScenarioLoader *loader, Who who, const char *names,
                         const uint64_t **zones, const uint64_t **subsystems, Error *error) {
    uint64_t *zone_bits = ARENA_NEW(loader->content->arena, uint64_t, count_cards(loader));
    uint64_t *subsystem_bits = ARENA_NEW(loader->content->arena, uint64_t, count_cards(loader));
    for (int vehicle = 0; vehicle < count_cards(loader); vehicle++) {
        const VehicleCard *card = &loader->defs->vehicles[vehicle];
        Names lists[] = {zones ? card->zones : (Names){0},
                         subsystems ? card->subsystems : (Names){0}};
        if (!mark_parts(lists, names, (uint64_t *[]){&zone_bits[vehicle], &subsystem_bits[vehicle]},
                        error) &&
            is_given_to(loader->scenario, who, vehicle))
            return FAIL(error, "in %s: %s", card->name, error->text);
    }
    if (zones)
        *zones = zone_bits;
    if (subsystems)
        *subsystems = subsystem_bits;
    return true;
}

bool scenario_read_operand(Line *line, const Field *field, double *out) {
    int index;
    float number;
    if (!field || !field->words) {
        bool ok = line_real(line, "number", -MAX_TOTAL, MAX_TOTAL, &number);
        *out = ok ? number : 0;
        return ok;
    }
    if (!line_choice(line, field->name, NAMES_IN(field->words, (int)(field->max - field->min) + 1),
                     &index))
        return false;
    *out = field->min + index;
    return true;
}
