// `podbay check-content`: loads all that is mounted, and reports what is broken or can never show.
#include "app/cli/commands.h"
#include "app/desktop/desktop.h"
#include "audio/soundscape.h"
#include "gauges/panel_check.h"
#include "scene/canopy.h"
#include "scene/effect.h"
#include "scene/model.h"
#include "sim/props.h"
#include "sim/roster.h"

typedef struct {
    Content content;
    MechDefs mechs;
    const char *vehicle, *panel_path; // Being checked.
    KeyTable reported;
} Checker;

// Shared files are read many times, and are complained of once.
static void report(Checker *checker, const char *text) {
    int count = checker->reported.count;
    if (keys_claim(&checker->reported, text_key(arena_string(checker->content.arena, text)),
                   count) == count)
        log_line("%s", text);
}

static void report_panel(Where where, const char *defect, void *context) {
    Checker *checker = context;
    Arena *arena = checker->content.arena;
    report(checker, where.path ? arena_format(arena, "%s:%d: in %s, %s", where.path, where.line,
                                              checker->vehicle, defect)
                               : arena_format(arena, "%s: %s", checker->panel_path, defect));
}

static Names list(Checker *checker, const char *type) {
    return mounts_list(&checker->content.store->mounts, type, checker->content.arena);
}

// Each of one type must have its namesake of the other.
static void check_namesakes(Checker *checker, const char *type, const char *other_type) {
    Names names = list(checker, type);
    Names others = list(checker, other_type);
    for (int i = 0; i < names.count; i++) {
        const char *name = names_at(names, i);
        Place place;
        Error error;
        if (names_find(others, name) == NONE &&
            content_find(&checker->content, type, name, &place, &error))
            report(checker, arena_format(checker->content.arena,
                                         "%s: the %s '%s' has no %s; one would be %s/%s.txt",
                                         place.path, type, name, other_type, other_type, name));
    }
}

// As if it were the only vehicle, so that one broken file does not hide the next.
static bool load_alone(Checker *checker, const char *name, Defs *defs, Error *error) {
    Content *content = &checker->content;
    if (!roster_game_of(&content->store->mounts, name, &defs->game, error))
        return false;
    defs->mech = checker->mechs;
    defs->mech.mechs = ARENA_NEW(content->arena, MechDef, 1);
    defs->vtv.vtvs = ARENA_NEW(content->arena, VtvDef, 1);
    defs->vehicles = ARENA_NEW(content->arena, VehicleCard, 1);
    if (defs->game == GAME_MECH
            ? !mech_def_load(content, &checker->mechs, name, defs->mech.mechs, error)
            : !vtv_def_load(content, name, defs->vtv.vtvs, error))
        return false;
    *defs->vehicles = game_of(defs->game)->card(defs, 0);
    return true;
}

static void check_presets(Checker *checker, const VtvDef *def) {
    for (int kind = 0; kind < STREAM_COUNT; kind++) {
        Error error;
        Place place;
        if (content_find(&checker->content, "mapping", def->stream_names[kind], &place, &error) &&
            !vtv_check_presets(def, (StreamKind)kind, &error))
            report(checker, arena_format(checker->content.arena, "%s: %s", place.path, error.text));
    }
}

static bool check_vehicle(Checker *checker, const char *name, Error *error) {
    Content *content = &checker->content;
    Defs defs = {0};
    Model model;
    Panel panel;
    Place place;
    if (!load_alone(checker, name, &defs, error) ||
        !model_load(content, defs.vehicles->model, defs.vehicles->zones, &model, error))
        return false;
    if (defs.game == GAME_VTV)
        check_presets(checker, defs.vtv.vtvs);
    if (!content_find(content, "panel", name, &place, error))
        return true; // Reported as a missing namesake.
    if (!panel_load(content, &defs, 0, &panel, error))
        return false;
    checker->vehicle = name;
    checker->panel_path = place.path;
    panel_check(&panel, defs.vehicles, report_panel, checker);
    return true;
}

static bool check_weapon(Checker *checker, const char *name, Error *error) {
    return weapon_def_load(&checker->content, &checker->mechs, name, &(int){0}, error);
}

static bool check_look(Checker *checker, const char *name, Error *error) {
    return look_load(&checker->content, name, &(Look){0}, error);
}

static bool check_effect(Checker *checker, const char *name, Error *error) {
    return effect_load(&checker->content, name, &(Effect){0}, error);
}

static bool check_sound(Checker *checker, const char *name, Error *error) {
    return clip_load(&checker->content, name, &(Clip){0}, error);
}

static bool check_canopy(Checker *checker, const char *name, Error *error) {
    return canopy_load(&checker->content, name, &(Canopy){0}, error);
}

static bool check_prop(Checker *checker, const char *name, Error *error) {
    PropDef def;
    return prop_def_load(&checker->content, name, &def, error) &&
           model_load(&checker->content, def.model, (Names){0}, &(Model){0}, error);
}

static bool check_map(Checker *checker, const char *name, Error *error) {
    return map_load(&checker->content, name, &(Map){0}, error);
}

static bool check_course(Checker *checker, const char *name, Error *error) {
    return course_load(&checker->content, name, &(Course){0}, error);
}

// What a mission loads besides: the stock effects, looks and models.
static void check_mission(Checker *checker, const Mounts *mounts, GameId game) {
    Names maps = list(checker, game_of(game)->map_type);
    for (int i = 0; i < maps.count && checker->reported.count == 0; i++) {
        Error error;
        Desktop desktop = {0};
        Mission *mission =
            mission_open(mounts, names_at(maps, i), &(WorldSetup){.game = game}, &error);
        if (!mission || !desktop_open(&desktop, &mission->defs, &error))
            report(checker, error.text);
        desktop_close(&desktop);
        mission_close(mission);
    }
}

bool command_check_content(Program *program, Error *error) {
    static const struct {
        const char *type;
        bool (*check)(Checker *checker, const char *name, Error *error);
    } TYPES[] = {{"weapon", check_weapon}, {"vehicle", check_vehicle}, {"canopy", check_canopy},
                 {"effect", check_effect}, {"look", check_look},       {"prop", check_prop},
                 {"map", check_map},       {"course", check_course},   {"sound", check_sound}};
    Arena *arena = program->arena;
    Checker checker = {{store_open(&program->mounts, arena), arena, .digest = 0},
                       .reported = {.arena = arena}};
    if (!mech_tuning_load(&checker.content, &checker.mechs.tuning, error))
        return false;
    check_namesakes(&checker, "vehicle", "panel");
    check_namesakes(&checker, "panel", "vehicle");
    for (int type = 0; type < COUNT_OF(TYPES); type++) {
        Names names = list(&checker, TYPES[type].type);
        for (int i = 0; i < names.count; i++)
            if (!TYPES[type].check(&checker, names_at(names, i), error))
                report(&checker, error->text);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        check_mission(&checker, &program->mounts, (GameId)game);
    if (checker.reported.count == 0 &&
        !sound_bank_load(&program->mounts, arena, &(SoundBank){0}, error))
        report(&checker, error->text);
    if (checker.reported.count > 0)
        return FAIL(error, "defects in the content: %d", checker.reported.count);
    printf("%d files checked; no defects\n", checker.content.store->count);
    return true;
}
