// Reads content/mission/*.txt: its briefing, nav points and objectives, and the whole.
#include <string.h>

#include "base/str.h"
#include "game/scenario/loader.h"
#include "sim/props.h"

enum { PARAGRAPH_SIZE = 500 };
#define USUAL_RADIUS_M 40.0f

bool scenario_read_who(Line *line, const Scenario *scenario, Who *out) {
    const char *name;
    return line_word(line, "force", &name) && scenario_find_who(scenario, name, out, line->error);
}

bool scenario_read_nav(Line *line, const Scenario *scenario, int *out) {
    return line_choice(line, "nav point", NAMES_IN(scenario->navs, scenario->nav_count), out);
}

bool scenario_read_objective(Line *line, const Scenario *scenario, int *out) {
    return line_choice(line, "objective", NAMES_IN(scenario->objectives, scenario->objective_count),
                       out);
}

bool scenario_read_text(Line *line, const ScenarioLoader *loader, size_t size, const char **out) {
    return content_word(loader->content, line, "text", out) &&
           ((**out && strlen(*out) < size && str_is_printable(*out)) ||
            LINE_FAIL(line, "the text must be 1 to %d bytes of printable UTF-8", (int)size - 1));
}

bool scenario_read_new_name(Line *line, const ScenarioLoader *loader, const char *what,
                            const char **out) {
    const Scenario *scenario = loader->scenario;
    Error unused;
    if (!content_word(loader->content, line, what, out) || !callsign_check(*out, line->error))
        return false;
    bool is_taken = scenario_find_who(scenario, *out, &(Who){0}, &unused) ||
                    names_find(NAMES_IN(scenario->navs, scenario->nav_count), *out) != NONE;
    return !is_taken || LINE_FAIL(line, "something is already named '%s'", *out);
}

static bool parse_briefing(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    if (scenario->paragraph_count == MAX_PARAGRAPHS)
        return LINE_FAIL(line, "more than %d paragraphs of briefing", MAX_PARAGRAPHS);
    return scenario_read_text(line, loader, PARAGRAPH_SIZE,
                              &scenario->briefing[scenario->paragraph_count++]);
}

static bool parse_epilogue(Line *line, void *context) {
    ScenarioLoader *loader = context;
    return scenario_read_text(line, loader, PARAGRAPH_SIZE, &loader->scenario->epilogue);
}

static bool parse_nav(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    const GameForces *forces = forces_of(loader->defs);
    float limit_m = forces->limit_m(loader->defs);
    Spawn place;
    NavPoint nav = {.radius_m = USUAL_RADIUS_M};
    float at[2] = {0};
    Option options[] = {
        required(option_reals("at", at, 2, -limit_m, limit_m)),
        option_real("radius", &nav.radius_m, 10, 5000),
        option_flag("hidden", &nav.is_hidden),
    };
    if (scenario->nav_count == MAX_NAV_POINTS)
        return LINE_FAIL(line, "more than %d nav points", MAX_NAV_POINTS);
    if (!scenario_read_new_name(line, loader, "nav point's name", &nav.name) ||
        !LINE_OPTIONS(line, options) || !forces->locate(loader->defs, at, 0, &place, line->error))
        return false;
    nav.position = place.position;
    *ARENA_PUSH(loader->content->arena, scenario->navs, scenario->nav_count) = nav;
    return true;
}

static bool parse_prop(Line *line, void *context) {
    ScenarioLoader *loader = context;
    return scenario_needs_field(line, loader, "props") &&
           props_place(line, loader->content, &loader->defs->map);
}

// A task may have a marker, at a nav point or on a force.
static bool read_marked(Line *line, const Scenario *scenario, Objective *out) {
    if (!line_take(line, "at"))
        return true;
    Names navs = NAMES_IN(scenario->navs, scenario->nav_count);
    bool is_nav = line_more(line) && names_find(navs, line->words[line->next]) != NONE;
    return is_nav ? scenario_read_nav(line, scenario, &out->nav)
                  : scenario_read_who(line, scenario, &out->who);
}

static bool read_goal(Line *line, const Scenario *scenario, Objective *out) {
    static const char *const GOALS[GOAL_KINDS] = {"reach",   "destroy", "escort",
                                                  "protect", "hold",    "task"};
    if (!line_choice(line, "kind of objective", NAMES(GOALS), &out->goal))
        return false;
    switch ((GoalKind)out->goal) {
    case GOAL_REACH:
        return scenario_read_nav(line, scenario, &out->nav);
    case GOAL_ESCORT:
        return scenario_read_who(line, scenario, &out->who) && line_expect(line, "to") &&
               scenario_read_nav(line, scenario, &out->nav);
    case GOAL_HOLD:
        return scenario_read_nav(line, scenario, &out->nav) &&
               line_real(line, "seconds", 1, MAX_MISSION_S, &out->hold_s);
    case GOAL_TASK:
        return read_marked(line, scenario, out);
    default:
        return scenario_read_who(line, scenario, &out->who);
    }
}

static bool parse_objective(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    Objective objective = {.nav = NONE, .where = content_where(loader->content, line)};
    Option options[] = {
        option_int("count", &objective.count, 1, MAX_PILOTS),
        option_flag("optional", &objective.is_optional),
        option_flag("later", &objective.is_hidden_at_first),
        option_flag("unmarked", &objective.is_unmarked),
        option_flag("urgent", &objective.is_urgent),
    };
    scenario_name_members(loader);
    if (scenario->objective_count == MAX_OBJECTIVES)
        return LINE_FAIL(line, "more than %d objectives", MAX_OBJECTIVES);
    if (!content_new_name(loader->content, line, "objective",
                          NAMES_IN(scenario->objectives, scenario->objective_count),
                          &objective.name) ||
        !scenario_read_text(line, loader, TASK_TEXT_SIZE, &objective.text) ||
        !read_goal(line, scenario, &objective) || !LINE_OPTIONS(line, options))
        return false;
    bool is_of_force = objective.goal != GOAL_TASK && objective.who.pilots != 0;
    if (is_of_force && !scenario_needs_field(line, loader, "'destroy', 'escort' or 'protect'"))
        return false;
    if (objective.count > 0 && !is_of_force)
        return LINE_FAIL(line, "only 'destroy', 'escort' and 'protect' take a 'count'");
    *ARENA_PUSH(loader->content->arena, scenario->objectives, scenario->objective_count) =
        objective;
    return true;
}

// The card has read it already.
static bool pass_over(Line *line, void *context MAYBE_UNUSED) {
    line->next = line->count;
    return true;
}

static bool finish(void *context, Error *error) {
    ScenarioLoader *loader = context;
    const Scenario *scenario = loader->scenario;
    if (scenario->lance_count == 0)
        return FAIL(error, "a mission needs a 'player' line");
    FOR_EACH(const Trigger, trigger, scenario->triggers, scenario->trigger_count)
        if (trigger->deed_count == 0 &&
            !(trigger + 1 < scenario->triggers + scenario->trigger_count && trigger[1].follows))
            return FAIL(error, "the trigger on line %d does nothing", trigger->where.line);
    if (forces_of(loader->defs)->is_on_open_field)
        collide_index_solids(&loader->defs->map, loader->content->arena);
    return true;
}

static void add_statements(Grammar *grammar, Statement *all, Names keywords, LineHandler *handler) {
    for (int i = 0; i < keywords.count; i++)
        all[grammar->statement_count++] = (Statement){names_at(keywords, i), handler};
}

bool scenario_load(Content *content, const ScenarioCard *card, Defs *defs, Error *error) {
    const Statement own[] = {{"briefing", parse_briefing},
                             {"epilogue", parse_epilogue},
                             {"nav", parse_nav},
                             {"prop", parse_prop},
                             {"player", scenario_parse_player},
                             {"mate", scenario_parse_mate},
                             {"force", scenario_parse_force},
                             {forces_of(defs)->member, scenario_parse_member},
                             {"machine", scenario_parse_machine},
                             {"objective", parse_objective},
                             {"when", scenario_parse_trigger},
                             {"then", scenario_parse_trigger}};
    Names card_keywords = scenario_card_keywords();
    Names deed_keywords = scenario_deed_keywords();
    Statement *all = ARENA_NEW(content->arena, Statement,
                               COUNT_OF(own) + card_keywords.count + deed_keywords.count);
    memcpy(all, own, sizeof own);
    Grammar grammar = {
        .type = "mission", .statements = all, .statement_count = COUNT_OF(own), .finish = finish};
    add_statements(&grammar, all, card_keywords, pass_over);
    add_statements(&grammar, all, deed_keywords, scenario_parse_deed);

    Scenario *scenario = ARENA_NEW(content->arena, Scenario, 1);
    *scenario = (Scenario){.card = *card, .epilogue = ""};
    defs->scenario = scenario;
    ScenarioLoader loader = {.content = content, .defs = defs, .scenario = scenario};
    return content_parse(content, &grammar, card->name, &loader, error) &&
           scenario_finish_forces(&loader, error);
}
