#include "reports/roster.h"

#include <string.h>

#include "os/os.h"
#include "reports/json.h"

void roster_facts(const VtvDef *def, RosterFact out[ROSTER_FACTS]) {
    const RosterFact facts[ROSTER_FACTS] = {
        {"top_kmh", "Top speed", "km/h", real_round(def->top_m_s * 3.6f)},
        {"thrust_m_s2", "Thrust", "m/s²", real_round(def->thrust_m_s2)},
        {"brake_m_s2", "Brakes", "m/s²", real_round(def->brake_m_s2)},
        {"grip_m_s2", "Grip", "m/s²", real_round(def->grip_m_s2)},
        {"turn_deg_s", "Turn", "°/s", real_round(def->turn_deg_s[1])},
        {"armor", "Armour", "", real_round(def->armor)},
        {"mass_kg", "Mass", "kg", real_round(def->tons * 1000)},
        {"ceiling_m", "Ceiling", "m", real_round(def->ceiling_m)},
    };
    memcpy(out, facts, sizeof facts);
}

static cJSON *add_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_presets(cJSON *array, const VtvDef *def, StreamKind kind) {
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        cJSON *row = add_object(array);
        for (int column = 0; column < GROUP_COUNT; column++) {
            int group = PRESET_COLUMNS[column];
            cJSON *cell = cJSON_AddArrayToObject(row, GROUP_NAMES[group]);
            for (int i = 0; i < def->gear_count; i++)
                if (def->streams[kind].presets.cells[preset][group] >> i & 1)
                    cJSON_AddItemToArray(cell, cJSON_CreateString(def->gear[i].name));
        }
    }
}

static void add_vehicle(cJSON *vehicle, const VtvDef *def) {
    cJSON_AddStringToObject(vehicle, "id", def->name);
    cJSON_AddStringToObject(vehicle, "name", def->title);
    cJSON_AddStringToObject(vehicle, "about", def->about);
    cJSON_AddStringToObject(vehicle, "family", def->family);
    RosterFact facts[ROSTER_FACTS];
    roster_facts(def, facts);
    for (int i = 0; i < ROSTER_FACTS; i++)
        cJSON_AddNumberToObject(vehicle, facts[i].key, facts[i].value);
    cJSON *systems = cJSON_AddArrayToObject(vehicle, "systems");
    for (int i = 0; i < def->gear_count; i++) {
        cJSON *system = add_object(systems);
        cJSON_AddStringToObject(system, "name", def->gear[i].name);
        cJSON_AddStringToObject(system, "kind", GEAR_NAMES[def->gear[i].kind]);
        cJSON_AddStringToObject(system, "label", def->gear[i].label);
        cJSON_AddNumberToObject(system, "ammo", def->gear[i].ammo);
    }
    add_presets(cJSON_AddArrayToObject(vehicle, "presets"), def, STREAM_RIO);
    add_presets(cJSON_AddArrayToObject(vehicle, "stick_presets"), def, STREAM_STICK);
}

const char *roster_json(const Defs *defs, Arena *arena) {
    cJSON *json = cJSON_CreateObject();
    cJSON *vehicles = cJSON_AddArrayToObject(json, "vehicles");
    for (int i = 0; i < defs->vtv.count; i++)
        add_vehicle(add_object(vehicles), &defs->vtv.vtvs[i]);
    return json_finish(json, arena);
}

bool roster_load(Content *content, Defs *out, Error *error) {
    return defs_load_vehicles(content, GAME_VTV, out, error);
}
