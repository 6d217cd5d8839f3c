#include "view/catalog.h"

#include "base/str.h"
#include "sim/racing_line.h"

static const Field WEAPON[] = {
    {AS_TEXT(WeaponSpec, name)},
    {AS_STRUCT(WeaponSpec, mech, MECH_WEAPON_SPEC_FIELDS)},
    {AS_STRUCT(WeaponSpec, vtv, VTV_WEAPON_SPEC_FIELDS)},
};
const FieldTable WEAPON_SPEC_FIELDS = FIELD_TABLE(WeaponSpec, WEAPON);

static const Field SUBSYSTEM[] = {
    {AS_TEXT(SubsystemSpec, name)},
    {AS_TEXT(SubsystemSpec, label)},
    {AS_FLAG(SubsystemSpec, is_weapon)},
    {AS_FLAG(SubsystemSpec, has_ammo)},
    {AS_FLAG(SubsystemSpec, is_unused)},
    {AS_STRUCT(SubsystemSpec, mech, MECH_SUBSYSTEM_SPEC_FIELDS)},
    {AS_STRUCT(SubsystemSpec, vtv, VTV_SUBSYSTEM_SPEC_FIELDS)},
};
static const FieldTable SUBSYSTEM_FIELDS = FIELD_TABLE(SubsystemSpec, SUBSYSTEM);

static const Field ZONE[] = {
    {AS_TEXT(ZoneSpec, name)},
    {AS_STRUCT(ZoneSpec, mech, MECH_ZONE_SPEC_FIELDS)},
};
static const FieldTable ZONE_FIELDS = FIELD_TABLE(ZoneSpec, ZONE);

static const Field RANGE[] = {{AS_COUNT(CaptionRange, first)}, {AS_COUNT(CaptionRange, count)}};
static const FieldTable RANGE_FIELDS = FIELD_TABLE(CaptionRange, RANGE);

static const Field VEHICLE[] = {
    {AS_TEXT(VehicleSpec, name)},
    {AS_TEXT(VehicleSpec, title)},
    {AS_TEXT(VehicleSpec, model)},
    {AS_TEXT(VehicleSpec, canopy)},
    {AS_AMOUNT(VehicleSpec, tons)},
    {AS_STRUCT(VehicleSpec, eye, VEC3_FIELDS)},
    {AS_STRUCT(VehicleSpec, mech, MECH_SPEC_FIELDS)},
    {AS_STRUCT(VehicleSpec, vtv, VTV_SPEC_FIELDS)},
    {AS_STRUCT(VehicleSpec, captions, RANGE_FIELDS)},
    {AS_INT(VehicleSpec, zone_count, 0, MAX_ZONES)},
    {AS_LIST(VehicleSpec, zones, ZONE_FIELDS)},
    {AS_INT(VehicleSpec, subsystem_count, 0, MAX_SUBSYSTEMS)},
    {AS_LIST(VehicleSpec, subsystems, SUBSYSTEM_FIELDS)},
};
const FieldTable VEHICLE_SPEC_FIELDS = FIELD_TABLE(VehicleSpec, VEHICLE);

static const Field CAPTION[] = {
    {AS_INT(Caption, source, 0, SOURCE_COUNT - 1)},
    {AS_INT(Caption, subsystem, 0, MAX_SUBSYSTEMS)},
    {AS_TEXT(Caption, legend)},
    {AS_TEXT(Caption, help)},
};
const FieldTable CAPTION_FIELDS = FIELD_TABLE(Caption, CAPTION);

static const Field MODE_BIT[] = {{AS_TEXT(ModeBitSpec, name)}};
static const FieldTable MODE_BIT_FIELDS = FIELD_TABLE(ModeBitSpec, MODE_BIT);

static const Field SETTING[] = {
    {AS_WORD(Setting, game, GAME_NAMES)},
    {AS_TEXT(Setting, map)},
    {AS_TEXT(Setting, title)},
    {AS_WORD(Setting, light, DAYLIGHT_NAMES)},
    {AS_TEXT(Setting, look)},
    {AS_INT(Setting, mode_bit_count, 0, MAX_MODE_BITS)},
    {AS_LIST(Setting, mode_bits, MODE_BIT_FIELDS)},
};
const FieldTable SETTING_FIELDS = FIELD_TABLE(Setting, SETTING);

bool catalog_load_map(Content *content, Catalog *catalog, Error *error) {
    catalog->cache = content->cache;
    if (catalog->setting.game == GAME_MECH) {
        Map *map = ARENA_NEW(content->arena, Map, 1);
        catalog->map = map;
        return map_load(content, catalog->setting.map, map, error);
    }
    Course *course = ARENA_NEW(content->arena, Course, 1);
    catalog->course = course;
    if (!course_load(content, catalog->setting.map, course, error))
        return false;
    racing_line_find(course);
    return true;
}

Names spec_names(const char *first, size_t stride, int count, const char **storage) {
    for (int i = 0; i < count; i++)
        storage[i] = first + (size_t)i * stride;
    return NAMES_IN(storage, count);
}

void spec_list_labels(const VehicleSpec *vehicle, uint64_t subsystems, const char *between,
                      char *out, size_t size) {
    out[0] = '\0';
    for (int i = 0; i < vehicle->subsystem_count; i++)
        if (subsystems >> i & 1)
            str_append(out, size, "%s%s", *out ? between : "", vehicle->subsystems[i].label);
}

ZoneWords zone_words(const ZoneSpec *zone) {
    ZoneWords words;
    str_copy(words.text, sizeof words.text, zone->name);
    for (char *c = words.text; *c; c++)
        *c = (char)(*c == '_' ? ' ' : *c);
    return words;
}
