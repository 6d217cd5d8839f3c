// `podbay check-content`: loads all that is mounted, and reports what is broken or can never show.
#include "app/commands.h"
#include "app/desktop.h"
#include "gauges/panel_check.h"
#include "scene/canopy.h"
#include "scene/effect.h"
#include "scene/model.h"
#include "sim/props.h"

typedef struct {
    Content content;
    MechDefs defs;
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

static bool check_vehicle(Checker *checker, const char *name, Error *error) {
    Content *content = &checker->content;
    MechDef *def = ARENA_NEW(content->arena, MechDef, 1);
    Model model;
    Panel panel;
    Place place;
    if (!mech_def_load(content, &checker->defs, name, def, error) ||
        !model_load(content, def->model, mech_zone_names(def), &model, error))
        return false;
    if (!content_find(content, "panel", name, &place, error))
        return true; // Reported as a missing namesake.
    if (!panel_load(content, def, &panel, error))
        return false;
    checker->vehicle = name;
    checker->panel_path = place.path;
    panel_check(&panel, def, report_panel, checker);
    return true;
}

static bool check_weapon(Checker *checker, const char *name, Error *error) {
    return weapon_def_load(&checker->content, &checker->defs, name, &(int){0}, error);
}

static bool check_look(Checker *checker, const char *name, Error *error) {
    return look_load(&checker->content, name, &(Look){0}, error);
}

static bool check_effect(Checker *checker, const char *name, Error *error) {
    return effect_load(&checker->content, name, &(Effect){0}, error);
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

// What a mission loads besides: the stock effects, looks and models.
static void check_mission(Checker *checker, const Mounts *mounts) {
    Names maps = list(checker, "map");
    for (int i = 0; i < maps.count && checker->reported.count == 0; i++) {
        Error error;
        Desktop desktop = {0};
        Mission *mission = mission_open(mounts, names_at(maps, i), &(WorldSetup){0}, &error);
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
                 {"map", check_map}};
    Arena *arena = program->arena;
    Checker checker = {{store_open(&program->mounts, arena), arena, .digest = 0},
                       .reported = {.arena = arena}};
    if (!mech_tuning_load(&checker.content, &checker.defs.tuning, error))
        return false;
    check_namesakes(&checker, "vehicle", "panel");
    check_namesakes(&checker, "panel", "vehicle");
    for (int type = 0; type < COUNT_OF(TYPES); type++) {
        Names names = list(&checker, TYPES[type].type);
        for (int i = 0; i < names.count; i++)
            if (!TYPES[type].check(&checker, names_at(names, i), error))
                report(&checker, error->text);
    }
    check_mission(&checker, &program->mounts);
    if (checker.reported.count > 0)
        return FAIL(error, "defects in the content: %d", checker.reported.count);
    printf("%d files checked; no defects\n", checker.content.store->count);
    return true;
}
