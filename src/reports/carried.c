#include "reports/carried.h"

#include "audio/games.h"
#include "gauges/gauge.h"
#include "scene/scene.h"

// A host draws nothing, so it lets go of each part before it loads the next.
static void read_what_is_drawn(const Catalog *catalog, ResourceCache *cache) {
    Arena scratch = {0};
    Content content = {.cache = cache, .arena = &scratch};
    Error unused;
    catalog_load_map(&content, &(Catalog){.setting = catalog->setting}, &unused);
    arena_free(&scratch);
    scene_load(&(Content){.cache = cache, .arena = &scratch, .drops_models = true}, catalog,
               &unused);
    arena_free(&scratch);
    for (int i = 0; i < catalog->vehicle_count; i++) {
        if (catalog->vehicles[i].mech.machine == MACHINE_NONE)
            panel_load(&(Content){.cache = cache, .arena = &scratch}, catalog, i, &(Panel){0},
                       &unused);
        arena_free(&scratch);
    }
}

static bool has_sounds_of_mods(const Mounts *mounts) {
    Arena scratch = {0};
    Places sounds = mounts_places(mounts, "sound", &scratch);
    bool has_any = sounds.count > 0 && sounds.items[0].origin != ORIGIN_GAME;
    arena_free(&scratch);
    return has_any;
}

static void read_weapon_sounds(const Catalog *catalog, ResourceCache *cache) {
    FOR_EACH(const WeaponSpec, weapon, catalog->weapons, catalog->weapon_count) {
        Arena scratch = {0};
        mech_sounds_load_weapon(&(Content){.cache = cache, .arena = &scratch}, weapon, &(Clip){0},
                                &(Error){""});
        arena_free(&scratch);
    }
}

CarriedFiles carried_files_find(const Catalog *catalog, Arena *arena) {
    ResourceCache *cache = cache_open(&catalog->cache->mounts, arena);
    read_what_is_drawn(catalog, cache);
    if (catalog->map && has_sounds_of_mods(&cache->mounts))
        read_weapon_sounds(catalog, cache);
    return (CarriedFiles){.items = cache->items, .count = cache->count};
}
