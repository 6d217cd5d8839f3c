#include "scene/battle_art.h"

#include "scene/fireworks.h"
#include "scene/ground.h"
#include "scene/wreckage.h"

enum { DEBRIS_PIECES = 9 };
#define SLUMP_S 0.9f
#define CRUSHED_HEIGHT_M 0.7f

typedef struct {
    Model model;
    Rig rig;
} MechArt;

typedef struct {
    float sunshine;
    uint8_t level;
} PropState;

struct BattleArt {
    const Defs *defs;
    const Look *look;
    MechArt *mechs;
    Model *prop_models;
    Effect *prop_effects;
    Model debris;
    Fireworks fireworks;

    Figures *figures; // Of the frame being drawn.
    PropState *props;
    uint8_t mech_levels[MAX_PILOTS], wreck_levels[MAX_WRECKS];
};

BattleArt *battle_art_load(Content *content, const Defs *defs, const Look *look, Error *error) {
    const Map *map = &defs->map;
    BattleArt *art = ARENA_NEW(content->arena, BattleArt, 1);
    art->defs = defs;
    art->look = look;
    art->mechs = ARENA_NEW(content->arena, MechArt, defs->mech.mech_count);
    art->prop_models = ARENA_NEW(content->arena, Model, map->prop_def_count);
    art->prop_effects = ARENA_NEW(content->arena, Effect, map->prop_def_count);
    art->props = ARENA_NEW(content->arena, PropState, map->prop_count);
    for (int i = 0; i < defs->mech.mech_count; i++) {
        const MechDef *def = &defs->mech.mechs[i];
        MechArt *mech = &art->mechs[i];
        if (!model_load(content, def->model, mech_zone_names(def), &mech->model, error))
            return NULL;
        wreckage_build(&mech->model, def, content->arena);
        mech->rig = rig_find(&mech->model);
    }
    for (int i = 0; i < map->prop_def_count; i++)
        if (!model_load(content, map->prop_defs[i].model, (Names){0}, &art->prop_models[i],
                        error) ||
            (map->prop_defs[i].effect &&
             !effect_load(content, map->prop_defs[i].effect, &art->prop_effects[i], error)))
            return NULL;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        if (!mesh_check_size(map->prop_defs[prop->def].model,
                             art->prop_models[prop->def].mesh_extent, prop->scale, error))
            return NULL;
        art->props[i].sunshine = ground_sunshine(&map->terrain, look, prop->position);
    }
    bool ok = model_load(content, "debris", (Names){0}, &art->debris, error) &&
              fireworks_load(content, &defs->mech, &art->fireworks, error);
    return ok ? art : NULL;
}

// A crushed prop lies flat.
static void add_props(BattleArt *art, const Breakage *breakage) {
    const Map *map = &art->defs->map;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        const Model *model = &art->prop_models[prop->def];
        float radius_m = model->radius_m * prop->scale;
        if (!figures_could_show(art->figures, prop->position, radius_m))
            continue;
        Transform place = transform_placed(prop->position, prop->heading_deg);
        float level = breakage_level(breakage, i);
        figures_add_rigid(
            art->figures, place,
            (Figure){model, .scale = prop->scale, .sunshine = art->props[i].sunshine,
                     .team = 0xFFFFFFFF, .burnt = 0.6f * level,
                     .squash = level < 1 ? 0 : real_max(1 - CRUSHED_HEIGHT_M / radius_m, 0.8f),
                     .level = &art->props[i].level});
    }
}

// `figure` comes with how the mech is painted. A wreck slumps as it burns.
static void add_mech(BattleArt *art, int vehicle, const MechPose *stance, Figure figure) {
    const MechArt *mech = &art->mechs[vehicle];
    const Terrain *terrain = &art->defs->map.terrain;
    if (!figures_could_show(art->figures, stance->position, mech->model.radius_m))
        return;
    Pose pose;
    pose_mech(&pose, &mech->model, &mech->rig, &art->defs->mech.mechs[vehicle], stance, terrain,
              figure.burnt);
    figure.model = &mech->model;
    figure.pose = &pose;
    figure.scale = 1;
    figure.sunshine = ground_sunshine(terrain, art->look, terrain_drop(terrain, stance->position));
    figures_add(art->figures, &figure);
}

// Pieces fly out from the wreck, land, and in the end sink with it.
static void add_debris(BattleArt *art, Vec3 center, float age_s) {
    Random random = random_stream(random_seed_at(center), 0);
    for (int i = 0; i < DEBRIS_PIECES; i++) {
        float heading_deg = 360 * ((float)i + random_real(&random, 0, 1)) / DEBRIS_PIECES;
        float distance_m = random_real(&random, 4, 15);
        float scale = random_real(&random, 0.6f, 1.3f);
        float flight = real_fraction(age_s, 0, 0.6f + distance_m / 20);
        Vec3 at =
            terrain_drop(&art->defs->map.terrain,
                         vec3_along(center, vec3_from_heading(heading_deg), distance_m * flight));
        at.z +=
            (1 - flight) * (4 + 2 * distance_m * flight) - real_max(wreck_sink_m(age_s) - 5.5f, 0);
        figures_add_rigid(art->figures, transform_placed(at, 7 * heading_deg + 300 * flight),
                          (Figure){&art->debris, .scale = scale, .sunshine = 1, .warmth = 0.6f,
                                   .level = &(uint8_t){0}});
    }
}

// To the thermal sight, a mech is as bright as its sink bank is hot.
static float warmth_of(const Mech *mech, const MechDef *def) {
    return real_lerp(0.55f, 1,
                     real_fraction(mech->subsystems[def->bank].temperature_k, AMBIENT_K, 600));
}

static void add_mechs(BattleArt *art, const Moment *moment, bool is_inside) {
    const Battle *battle = &moment->battle;
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        const Mech *mech = &battle->world->mechs[i];
        if (battle->sim->pilots[i].is_alive)
            add_mech(art, battle->sim->pilots[i].vehicle, &moment->stances[i],
                     (Figure){.team = moment_pilot_color(moment, i),
                              .zones = mech->zones,
                              .lost_zones = mech_lost_zones(mech),
                              .warmth = warmth_of(mech, battle_def(battle, i)),
                              .is_unseen = is_inside && i == moment->pilot,
                              .level = &art->mech_levels[i]});
    }
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        float age_s = (float)wreck->age_ticks * TICK_S - moment->lag_s;
        MechPose stance = wreck->stance;
        stance.position.z -= wreck_sink_m(age_s);
        add_mech(art, wreck->vehicle, &stance,
                 (Figure){.team = 0xFF808080,
                          .lost_zones = wreck->lost_zones,
                          .burnt = 0.92f * real_smooth(real_fraction(age_s, 0, SLUMP_S)),
                          .warmth = 0.9f,
                          .level = &art->wreck_levels[i]});
        add_debris(art, wreck->stance.position, age_s);
    }
}

static void add_prop_effects(const BattleArt *art, const Moment *moment, Particles *particles) {
    const Map *map = &art->defs->map;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        const PropDef *def = &map->prop_defs[prop->def];
        if (!def->effect || breakage_is_crushed(&moment->sim->breakage, i))
            continue;
        Vec3 at =
            vec3_along(prop->position, vec3_turn(def->effect_at, prop->heading_deg), prop->scale);
        if (figures_could_show(art->figures, at, 40 * prop->scale))
            particles_emit(particles, &(Emission){&art->prop_effects[prop->def],
                                                  CUE_STEADY,
                                                  at,
                                                  {0, 0, 1},
                                                  .age_s = moment_time_s(moment) + EFFECT_LONGEST_S,
                                                  .strength = prop->scale,
                                                  .seed = (uint32_t)i});
    }
}

void battle_art_add(BattleArt *art, const Moment *moment, bool is_inside, Figures *figures,
                    Particles *particles) {
    art->figures = figures;
    add_props(art, &moment->sim->breakage);
    add_mechs(art, moment, is_inside);
    fireworks_show(&art->fireworks, moment, is_inside, particles);
    add_prop_effects(art, moment, particles);
}
