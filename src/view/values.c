#include "view/values.h"

#include <inttypes.h>

#include "base/str.h"

const char *const WORLD_COUNT_NAMES[] = {"time",  "hash",   "tick",    "over",
                                         "kills", "wrecks", "crushed", "leading_team"};

// A struct within a View that has published members.
typedef struct {
    const FieldTable *table;
    size_t offset, pilot_stride;
} Scope;

enum { PLAIN_SCOPES = 4 };

typedef struct {
    Scope plain[PLAIN_SCOPES]; // Of the names with no dot.
    Scope subsystems, zones;   // The first of each. There may be no table of zones.
    const char *subsystem_word;
} GameScopes;

static const GameScopes GAMES[GAME_COUNT] = {
    [GAME_MECH] =
        {.plain = {{&PILOT_VIEW_FIELDS, offsetof(View, shared.pilots), sizeof(PilotView)},
                   {&MECH_VIEW_FIELDS, offsetof(View, shared.mech.mechs), sizeof(MechView)},
                   {&MECH_COCKPIT_VIEW_FIELDS, offsetof(View, cockpit.mech), 0},
                   {&COCKPIT_VIEW_FIELDS, offsetof(View, cockpit), 0}},
         .subsystems = {&MECH_SUBSYSTEM_VIEW_FIELDS, offsetof(View, cockpit.mech.subsystems), 0},
         .zones = {&ZONE_VIEW_FIELDS, offsetof(View, shared.mech.mechs[0].zones), sizeof(MechView)},
         .subsystem_word = "subsystem"},
    [GAME_VTV] = {.plain = {{&PILOT_VIEW_FIELDS, offsetof(View, shared.pilots), sizeof(PilotView)},
                            {&VTV_VIEW_FIELDS, offsetof(View, shared.vtv.vtvs), sizeof(VtvView)},
                            {&VTV_COCKPIT_VIEW_FIELDS, offsetof(View, cockpit.vtv), 0},
                            {&COCKPIT_VIEW_FIELDS, offsetof(View, cockpit), 0}},
                  .subsystems = {&VTV_SUBSYSTEM_VIEW_FIELDS, offsetof(View, cockpit.vtv.subsystems),
                                 0},
                  .subsystem_word = "system"},
};

// `item` counts along an array of the scope's struct.
static bool find_in(const Scope *scope, int item, const char *name, ViewValue *out, Error *error) {
    out->pilot_stride = scope->pilot_stride;
    return fields_find(scope->table, scope->offset + (size_t)item * scope->table->size, name,
                       &out->attribute, error);
}

static bool find_plain(const GameScopes *game, const char *name, ViewValue *out, Error *error) {
    Names lists[PLAIN_SCOPES];
    for (int i = 0; i < PLAIN_SCOPES; i++) {
        lists[i] = fields_published(game->plain[i].table);
        if (names_find(lists[i], name) != NONE)
            return find_in(&game->plain[i], 0, name, out, error);
    }
    names_explain(lists, PLAIN_SCOPES, "attribute", name, error);
    return false;
}

bool view_value_find(const Catalog *catalog, int vehicle, const char *name, ViewValue *out,
                     Error *error) {
    const GameScopes *game = &GAMES[catalog->setting.game];
    const VehicleSpec *spec = &catalog->vehicles[vehicle];
    char owner[RESOURCE_MAX_NAME];
    const char *attribute = str_split(name, '.', owner, sizeof owner);
    *out = (ViewValue){.subsystem = NONE};
    if (!attribute)
        return find_plain(game, name, out, error);
    Names owners[] = {SPEC_NAMES(spec->subsystems, spec->subsystem_count),
                      SPEC_NAMES(spec->zones, game->zones.table ? spec->zone_count : 0)};
    out->subsystem = names_find(owners[0], owner);
    if (out->subsystem != NONE)
        return find_in(&game->subsystems, out->subsystem, attribute, out, error);
    int zone = names_find(owners[1], owner);
    if (game->zones.table && zone != NONE)
        return find_in(&game->zones, zone, attribute, out, error);
    names_explain(owners, COUNT_OF(owners), game->subsystem_word, owner, error);
    return false;
}

double view_value_number(ViewValue value, const View *view) {
    value.attribute.offset += (size_t)view->cockpit.pilot * value.pilot_stride;
    return attribute_number(value.attribute, view);
}

void view_value_text(ViewValue value, const View *view, char out[VALUE_TEXT_SIZE]) {
    const Field *field = value.attribute.field;
    double number = view_value_number(value, view);
    value_format(field, number,
                 field->is_pilot && number >= 0 ? view_callsign(view, (int)number) : NULL, out);
}

void value_format(const Field *field, double number, const char *callsign,
                  char out[VALUE_TEXT_SIZE]) {
    if (field->is_angle && number < -179.9995) // It would round to -180.
        number = 180;
    if (field->type == FIELD_REAL)
        str_from_real(out, VALUE_TEXT_SIZE, number);
    else if (field->type == FIELD_BITS)
        snprintf(out, VALUE_TEXT_SIZE, "0x%" PRIX32, (uint32_t)number);
    else if (field->words)
        str_copy(out, VALUE_TEXT_SIZE, field->words[(int)(number - field->min)]);
    else if (field->is_pilot)
        str_copy(out, VALUE_TEXT_SIZE, callsign ? callsign : "none");
    else
        snprintf(out, VALUE_TEXT_SIZE, "%d", (int)number);
}

void value_format_set(Names subsystems, uint64_t bits, char out[VALUE_TEXT_SIZE]) {
    const char *names[64];
    int count = 0;
    for (int i = 0; i < subsystems.count; i++)
        if (bits >> i & 1)
            names[count++] = names_at(subsystems, i);
    str_sort(names, count);
    str_copy(out, VALUE_TEXT_SIZE, count ? "" : "none");
    for (int i = 0; i < count; i++)
        str_append(out, VALUE_TEXT_SIZE, "%s%s", i ? "," : "", names[i]);
}
