// view/catalog.h: what does not change in a mission: its place, and what its vehicles, weapons and
// buttons look like and are called. A View's indexes lead into it.
//
//     const Catalog *catalog = mission_catalog(mission);  // game/mission_view.h
//     Scene *scene = scene_load(&content, catalog, error);
//
// It describes, and holds no rule. Models, effects and the map are content, which it only names.
// A replay has `setting` and the items of the three lists, by their field tables.
#pragma once

#include "sim/course.h"
#include "view/mech/view.h"
#include "view/vtv/view.h"

enum {
    SPEC_TEXT_SIZE = 160, // Longer words for the pilot are cut.
    MAX_SUBSYSTEMS = MECH_MAX_SUBSYSTEMS,
    MAX_ZONES = MECH_ZONES,
    MAX_MODE_BITS = 32,
};

// In each of these, the member of the other game is zero.
typedef struct {
    char name[RESOURCE_MAX_NAME];
    MechWeaponSpec mech;
    VtvWeaponSpec vtv;
} WeaponSpec;

typedef struct {
    char name[RESOURCE_MAX_NAME];
    char label[SPEC_TEXT_SIZE];
    Flag is_weapon, has_ammo;
    Flag is_unused; // Such as the bin of a launcher that a mod has replaced with a beam.
    MechSubsystemSpec mech;
    VtvSubsystemSpec vtv;
} SubsystemSpec;

// A part of a vehicle that takes damage, and that a model's faces can belong to.
typedef struct {
    char name[RESOURCE_MAX_NAME];
    MechZoneSpec mech;
} ZoneSpec;

// Its name with spaces, as in "left arm".
typedef struct {
    char text[RESOURCE_MAX_NAME];
} ZoneWords;

ZoneWords zone_words(const ZoneSpec *zone);

// The captions of one mapping stream, within the catalog's.
typedef struct {
    int32_t first, count;
} CaptionRange;

typedef struct {
    char name[RESOURCE_MAX_NAME];
    char title[SPEC_TEXT_SIZE];
    char model[MODEL_MAX_NAME], canopy[MODEL_MAX_NAME];
    float tons;
    Vec3 eye; // In the model's frame.
    MechSpec mech;
    VtvSpec vtv;
    CaptionRange captions[STREAM_COUNT];
    int32_t zone_count;
    ZoneSpec zones[MAX_ZONES];
    int32_t subsystem_count;
    SubsystemSpec subsystems[MAX_SUBSYSTEMS];
} VehicleSpec;

// What a button, an action or a key does on some page. Either text may be empty.
typedef struct {
    int32_t source;
    int32_t subsystem; // That it works, plus 1; or 0.
    char legend[SPEC_TEXT_SIZE], help[SPEC_TEXT_SIZE];
} Caption;

typedef struct {
    char name[RESOURCE_MAX_NAME];
} ModeBitSpec;

typedef struct {
    int32_t game; // GameId
    char map[MODEL_MAX_NAME];
    char title[SPEC_TEXT_SIZE];
    int32_t light;             // Daylight
    char look[MODEL_MAX_NAME]; // The map's, in that light.
    int32_t mode_bit_count;
    ModeBitSpec mode_bits[MAX_MODE_BITS]; // What panels call the bits of the mode mask.
} Setting;

extern const FieldTable SETTING_FIELDS, VEHICLE_SPEC_FIELDS, WEAPON_SPEC_FIELDS, CAPTION_FIELDS;

typedef struct Catalog {
    Setting setting;
    VehicleSpec *vehicles;
    WeaponSpec *weapons;
    Caption *captions;
    int vehicle_count, weapon_count, caption_count;

    // Content, which is loaded and not recorded.
    ResourceCache *cache;
    const Map *map; // One of these two.
    const Course *course;
} Catalog;

// For one that has no mission: loads the map or the course that `setting` names.
bool catalog_load_map(Content *content, Catalog *catalog, Error *error);

// The names of subsystems, zones or mode bits, each of which begins with its name. They last until
// the end of the caller's block.
#define SPEC_NAMES(items, count)                                                                   \
    spec_names((const char *)(items), sizeof *(items), count, (const char *[MAX_SUBSYSTEMS]){0})
Names spec_names(const char *first, size_t stride, int count, const char **storage);

// The labels of the subsystems whose bits are set, with `between` between them.
void spec_list_labels(const VehicleSpec *vehicle, uint64_t subsystems, const char *between,
                      char *out, size_t size);
