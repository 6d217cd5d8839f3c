#include "app/mods/checks.h"

#include "audio/radio_lines.h"
#include "audio/soundscape.h"
#include "base/str.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "game/scenario/scenario.h"
#include "game/vtv/cup.h"
#include "gauges/panel_check.h"
#include "scene/canopy.h"
#include "scene/clutter.h"
#include "scene/effect.h"
#include "scene/model.h"
#include "sim/props.h"
#include "sim/vehicles.h"

typedef struct {
    const Content *content;
    const char *vehicle, *path;
} PanelSource;

static void warn_of_panel(Where where, const char *defect, void *context) {
    const PanelSource *panel = context;
    if (where.path)
        content_warn(panel->content, "%s:%d: in %s, %s", where.path, where.line, panel->vehicle,
                     defect);
    else
        content_warn(panel->content, "%s: %s", panel->path, defect);
}

// A game's tuning has the game's name. The first game's has several files, with other names.
static bool check_tuning(CheckContext *check, const char *name, Error *error) {
    GameId game = (GameId)int_max(names_find(NAMES(GAME_NAMES), name), 0);
    return game_of(game)->load_tuning(&check->content, &(Defs){0}, error);
}

static bool check_weapon(CheckContext *check, const char *name, Error *error) {
    MechDefs defs = {0};
    return mech_tuning_load(&check->content, &defs.tuning, error) &&
           weapon_def_load(&check->content, &defs, name, &(int){0}, error);
}

// As if it were the only vehicle, so that one broken file does not hide the next.
static bool load_alone(Content *content, const char *name, Defs *defs, Error *error) {
    if (!vehicle_find_game(&content->cache->mounts, name, &defs->game, error) ||
        !game_of(defs->game)->load_one_vehicle(content, name, defs, error))
        return false;
    defs->vehicle_count = 1;
    defs->vehicles = ARENA_NEW(content->arena, VehicleCard, 1);
    *defs->vehicles = game_of(defs->game)->card(defs, 0);
    return true;
}

// A vehicle and its panel have one name.
static bool find_namesake(Content *content, const char *type, const char *other_type,
                          const char *name, Place *out, Error *error) {
    Place own;
    return content_find(content, other_type, name, out, error) ||
           (content_find(content, type, name, &own, error) &&
            FAIL(error, "%s: the %s '%s' has no %s; one would be %s/%s.txt", own.path, type, name,
                 other_type, other_type, name));
}

static bool check_placed_model(Content *content, const char *name, Names zones, float scale,
                               Error *error) {
    Model model;
    return model_load(content, name, zones, &model, error) &&
           mesh_check_size(name, model.mesh_extent, scale, error);
}

static bool check_vehicle(CheckContext *check, const char *name, Error *error) {
    Content *content = &check->content;
    Defs defs = {0};
    Panel panel;
    Place place;
    if (!load_alone(content, name, &defs, error))
        return false;
    Names zones = defs.vehicles->zones;
    for (int i = 0; i < zones.count; i++)
        if (names_find(NAMES_IN(check->zones, check->zone_count), names_at(zones, i)) == NONE)
            *ARENA_PUSH(check->lasting, check->zones, check->zone_count) =
                arena_string(check->lasting, names_at(zones, i));
    Catalog catalog = catalog_describe(&defs, content->arena);
    if (!check_placed_model(content, defs.vehicles->model, zones, 1, error) ||
        !panel_load(content, &catalog, 0, &panel, error))
        return false;
    if (game_of(defs.game)->warn_of_vehicle)
        game_of(defs.game)->warn_of_vehicle(content, &defs);
    if (find_namesake(content, "vehicle", "panel", name, &place, error))
        panel_check(&panel, catalog.vehicles, &defs.vehicles->streams[STREAM_RIO], warn_of_panel,
                    &(PanelSource){.content = content, .vehicle = name, .path = place.path});
    else
        content_warn(content, "%s", error->text);
    return true;
}

// It is loaded with its vehicle.
static bool check_panel(CheckContext *check, const char *name, Error *error) {
    return mounts_explain_left_out(&check->content.cache->mounts, "vehicle", name, error) ||
           find_namesake(&check->content, "panel", "vehicle", name, &(Place){0}, error);
}

static bool check_canopy(CheckContext *check, const char *name, Error *error) {
    return canopy_load(&check->content, name, &(Canopy){0}, error);
}

static bool check_effect(CheckContext *check, const char *name, Error *error) {
    return effect_load(&check->content, name, &(Effect){0}, error);
}

static bool check_look(CheckContext *check, const char *name, Error *error) {
    Look look;
    return look_load(&check->content, name, &look, error) &&
           clutter_load(&check->content, &look, error);
}

static bool check_prop(CheckContext *check, const char *name, Error *error) {
    PropDef def;
    return prop_def_load(&check->content, name, &def, error) &&
           check_placed_model(&check->content, def.model, (Names){0}, 0, error);
}

// The models of props that have files are checked with those.
static bool check_map(CheckContext *check, const char *name, Error *error) {
    Map map;
    bool ok = map_load(&check->content, name, &map, error);
    for (int def = 0; ok && def < map.prop_def_count; def++) {
        float largest = 0;
        for (int i = 0; i < map.prop_count; i++)
            largest = real_max(largest, map.props[i].def == def ? map.props[i].scale : 0);
        ok = !map.prop_defs[def].is_mesh ||
             check_placed_model(&check->content, map.prop_defs[def].model, (Names){0}, largest,
                                error);
    }
    return ok;
}

static bool check_machine(CheckContext *check, const char *name, Error *error) {
    MechDefs defs = {0};
    int index;
    return machine_def_load(&check->content, &defs, name, &index, error) &&
           check_placed_model(&check->content, defs.mechs[index].model, (Names){0}, 1, error);
}

static bool check_scenario(CheckContext *check, const char *name, Error *error) {
    Content *content = &check->content;
    ScenarioCard card;
    Defs defs = {0};
    if (!scenario_card_load(content, name, &card, error) ||
        !game_of(card.game)->load_map(content, card.map, &defs, error) ||
        !defs_load_vehicles(content, card.game, &defs, error) ||
        !scenario_load(content, &card, &defs, error))
        return false;
    scenario_audit(content, &defs);
    Where where = defs.scenario->members->where;
    return defs.place.looks[card.light] || FAIL(error, "%s: map '%s' has no look for %s",
                                                where.path, card.map, DAYLIGHT_NAMES[card.light]);
}

static bool check_course(CheckContext *check, const char *name, Error *error) {
    Course course;
    bool ok = course_load(&check->content, name, &course, error);
    for (int model = 0; ok && model < course.model_count; model++) {
        float largest = 0;
        FOR_EACH(const Ornament, it, course.ornaments, course.ornament_count)
            largest = real_max(largest, it->model == model ? it->scale : 0);
        ok = check_placed_model(&check->content, course.models[model], (Names){0}, largest, error);
    }
    return ok;
}

static bool check_cup(CheckContext *check, const char *name, Error *error) {
    Content *content = &check->content;
    Defs defs = {0};
    Place place;
    Cup cup;
    if (!cup_load(content, name, &cup, error) ||
        !content_find(content, "cup", name, &place, error) ||
        !defs_load_vehicles(content, GAME_VTV, &defs, error))
        return false;
    FOR_EACH(const CupRace, race, cup.races, cup.race_count) {
        if (!game_of(GAME_VTV)->load_map(content, race->course, &defs, error))
            return false;
        if (!defs.place.looks[race->light])
            return FAIL(error, "%s: course '%s' has no look for %s", place.path, race->course,
                        DAYLIGHT_NAMES[race->light]);
        if (!cup_check_rivals(&cup, &defs, error))
            return FAIL(error, "%s: %s", place.path, error->text);
    }
    return true;
}

static bool check_model(CheckContext *check, const char *name, Error *error) {
    return check_placed_model(&check->content, name, NAMES_IN(check->zones, check->zone_count), 0,
                              error);
}

// `path` is VOICE/LINE.
static bool is_spoken(Content *content, const char *path, Error *error) {
    char name[RESOURCE_MAX_NAME];
    const char *line = str_split(path, '/', name, sizeof name);
    VoiceLines voice;
    if (!line)
        return FAIL(error, "a line's recording is sound/voice/VOICE/LINE");
    return voice_lines_parse(content, name, &voice, error) &&
           names_choose(voice_line_names(&voice), "line", line, &(int){0}, error);
}

static bool is_played(Content *content, const char *name, Error *error) {
    const char *weapon = str_after(name, "weapon/");
    const char *spoken = str_after(name, "voice/");
    Place place;
    if (str_after(name, RADIO_FOLDER))
        return radio_is_said(content, name, error);
    if (str_after(name, INSTRUMENT_FOLDER))
        return true;
    if (spoken)
        return is_spoken(content, spoken, error);
    if (!weapon)
        return names_choose(sound_names(), "sound", name, &(int){0}, error);
    return content_find(content, "effect", weapon, &place, error) ||
           content_find(content, "weapon", weapon, &place, error);
}

static bool check_sound(CheckContext *check, const char *name, Error *error) {
    Content *content = &check->content;
    Place place;
    if (!clip_load(content, name, &(Clip){0}, error) ||
        !content_find(content, "sound", name, &place, error))
        return false;
    // A recipe may be there for others to include.
    if (!str_ends_with(place.key.name, ".txt") && !is_played(content, name, error))
        content_warn(content, "%s: nothing plays it, so rename it: %s", place.path, error->text);
    return true;
}

static bool check_music(CheckContext *check, const char *name, Error *error) {
    Content *content = &check->content;
    Place place;
    if (!piece_load(content, name, &(InstrumentSounds){0}, &(Piece){0}, error) ||
        !content_find(content, "music", name, &place, error))
        return false;
    if (!names_choose(music_names(), "piece", name, &(int){0}, error))
        content_warn(content, "%s: nothing plays it, so rename it: %s", place.path, error->text);
    return true;
}

static bool check_voice(CheckContext *check, const char *name, Error *error) {
    VoiceLines voice;
    if (str_same(name, ANNOUNCER_VOICE))
        return announcer_load(&check->content, &voice, error);
    return str_same(name, COCKPIT_VOICE) ? mech_callouts_load(&check->content, &voice, error)
                                         : voice_lines_load(&check->content, name, &voice, error);
}

const Check CHECKS[CHECK_COUNT] = {
    {"tuning", check_tuning, " tuning weapon vehicle "},
    {"weapon", check_weapon, " weapon vehicle machine "},
    {"mapping", NULL, " vehicle "},
    {"vehicle", check_vehicle, " vehicle "},
    {"panel", check_panel, " vehicle "},
    {"canopy", check_canopy, " canopy "},
    {"effect", check_effect, " effect "},
    {"look", check_look, " look "},
    {"prop", check_prop, " prop map machine "},
    {"map", check_map, " map "},
    {"course", check_course, " course "},
    {"machine", check_machine, " machine "},
    {"mission", check_scenario, " mission "},
    {"cup", check_cup, " cup "},
    {"model", check_model, " vehicle canopy prop look course "},
    {"sound", check_sound, " sound music "},
    {"music", check_music, " music "},
    {"voice", check_voice, " voice "},
};

bool check_mission(const Mounts *mounts, int game, const char *map, Error *error) {
    Desktop desktop = {0};
    Mission *mission = mission_open(mounts, map, &(WorldSetup){.game = (GameId)game}, error);
    bool ok = mission && desktop_open(&desktop, mission_catalog(mission), error);
    desktop_close(&desktop);
    mission_close(mission);
    return ok;
}
