// Reads the line that begins a trigger: `when` or `then`, its conditions, and how it counts them.
#include <string.h>

#include "base/str.h"
#include "game/expect.h"
#include "game/scenario/loader.h"

enum { MAX_CONDITIONS = 12 };

static bool read_number(Line *line, const char *what, float most, Condition *out) {
    float number = 0;
    bool ok = line_real(line, what, 0, most, &number);
    out->number = number;
    return ok;
}

static bool read_destroyed(Line *line, const Scenario *scenario, Condition *out) {
    int count = 0;
    bool ok = scenario_read_who(line, scenario, &out->who) &&
              (!line_take(line, "count") || line_int(line, "count", 1, MAX_PILOTS, &count));
    out->number = count;
    return ok;
}

// event KIND [of WHO [part NAMES]] [by WHO] [with WEAPON]
static bool read_event(Line *line, const ScenarioLoader *loader, Condition *out) {
    const Scenario *scenario = loader->scenario;
    const MechDefs *mechs = &loader->defs->mech;
    Names weapons = forces_of(loader->defs)->is_on_open_field
                        ? NAMES_IN(mechs->weapons, mechs->weapon_count)
                        : NAMES(GEAR_NAMES);
    const char *parts;
    out->who.pilots = ~(PilotSet)0;
    out->weapon = NONE;
    if (!line_choice(line, "event", NAMES(EVENT_NAMES), &out->index))
        return false;
    bool is_of_zone = out->index == EVENT_DAMAGE || out->index == EVENT_ZONE_LOST;
    if (line_take(line, "of") &&
        (!scenario_read_who(line, scenario, &out->who) ||
         (line_take(line, "part") &&
          (!line_word(line, "part", &parts) ||
           !scenario_find_parts(loader, out->who, parts, is_of_zone ? &out->parts : NULL,
                                is_of_zone ? NULL : &out->parts, line->error)))))
        return false;
    out->has_other = line_take(line, "by");
    return (!out->has_other || scenario_read_who(line, scenario, &out->other)) &&
           (!line_take(line, "with") || line_choice(line, "weapon", weapons, &out->weapon));
}

// A value that names a pilot is compared with a force, or with `none`.
static bool read_comparison(Line *line, const Scenario *scenario, const Field *field,
                            Condition *out) {
    float tolerance = 0;
    if (!line_choice(line, "operator", NAMES(RELATION_NAMES), &out->relation))
        return false;
    if (field && (field->is_pilot || field->words) && out->relation > UNEQUAL)
        return LINE_FAIL(line, "'%s' is no number, so compare it with == or !=", field->name);
    out->number = NONE;
    if (field && field->is_pilot) {
        out->has_other = !line_take(line, "none");
        return !out->has_other || scenario_read_who(line, scenario, &out->other);
    }
    bool ok = scenario_read_operand(line, field, &out->number) &&
              (out->relation != CLOSE_TO || line_real(line, "tolerance", 0, MAX_TOTAL, &tolerance));
    out->tolerance = tolerance;
    return ok;
}

static bool read_value(Line *line, const ScenarioLoader *loader, const char *name, Condition *out) {
    char owner[2 * CALLSIGN_SIZE];
    const char *rest = str_split(name, '.', owner, sizeof owner);
    if (str_same(owner, "world")) {
        out->kind = TEST_WORLD_VALUE;
        return world_value_find(loader->defs, rest, &out->world_value, line->error) &&
               read_comparison(line, loader->scenario, out->world_value.attribute.field, out);
    }
    out->kind = TEST_PILOT_VALUE;
    return scenario_find_who(loader->scenario, owner, &out->who, line->error) &&
           scenario_find_values(loader, out->who, rest, &out->values, line->error) &&
           read_comparison(line, loader->scenario, scenario_value_field(loader, out->values), out);
}

// WHO in NAV, WHO near WHO METRES, WHO selects WEAPONS, or WHO groups WEAPONS on BUTTON
static bool read_about(Line *line, const ScenarioLoader *loader, const char *name, Condition *out) {
    static const char *const VERBS[] = {"in", "near", "selects", "groups"};
    static const TestKind KINDS[] = {TEST_INSIDE, TEST_NEAR, TEST_SELECTED, TEST_GROUPED};
    const Scenario *scenario = loader->scenario;
    const char *weapons;
    int verb;
    if (!scenario_find_who(scenario, name, &out->who, line->error))
        return LINE_FAIL(line, "this is no kind of condition, and %s", line->error->text);
    if (!line_choice(line, "test", NAMES(VERBS), &verb))
        return false;
    out->kind = KINDS[verb];
    if (out->kind == TEST_SELECTED && !scenario_needs_field(line, loader, "'selects'"))
        return false;
    if (out->kind == TEST_INSIDE)
        return scenario_read_nav(line, scenario, &out->index);
    if (out->kind == TEST_NEAR)
        return scenario_read_who(line, scenario, &out->other) &&
               read_number(line, "metres", WORLD_LIMIT_M, out);
    return line_word(line, "weapon", &weapons) &&
           scenario_find_parts(loader, out->who, weapons, NULL, &out->parts, line->error) &&
           (out->kind == TEST_SELECTED ||
            (line_expect(line, "on") && line_button(line, &out->index)));
}

static bool read_condition(Line *line, const ScenarioLoader *loader, Condition *out) {
    static const char *const KEYWORDS[] = {[TEST_TIME] = "time",
                                           [TEST_WAIT] = "wait",
                                           [TEST_QUIET] = "quiet",
                                           [TEST_DESTROYED] = "destroyed",
                                           [TEST_EVENT] = "event"};
    const char *word;
    out->is_negated = line_take(line, "not");
    out->needs_all = line_take(line, "all");
    if (!line_word(line, "condition", &word))
        return false;
    int keyword = names_find(NAMES(KEYWORDS), word);
    out->status = names_find(NAMES(OBJECTIVE_STATUS_NAMES), word);
    out->kind = keyword == NONE ? TEST_OBJECTIVE : (TestKind)keyword;
    if (out->needs_all && (keyword != NONE || out->status != NONE))
        return LINE_FAIL(line, "'all' goes before the name of a force");
    if (keyword == TEST_TIME || keyword == TEST_WAIT)
        return read_number(line, "seconds", MAX_MISSION_S, out);
    if (keyword == TEST_DESTROYED)
        return read_destroyed(line, loader->scenario, out);
    if (keyword != NONE)
        return keyword == TEST_QUIET || read_event(line, loader, out);
    if (out->status != NONE)
        return scenario_read_objective(line, loader->scenario, &out->index);
    return strchr(word, '.') ? read_value(line, loader, word, out)
                             : read_about(line, loader, word, out);
}

bool scenario_parse_trigger(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    Arena *arena = loader->content->arena;
    Trigger trigger = {.first_deed = scenario->deed_count,
                       .follows = str_same(line->words[0], "then"),
                       .times = 1,
                       .where = content_where(loader->content, line)};
    float hold_s = 0;
    float again_s = 0;
    Option options[] = {
        option_real("for", &hold_s, 0, MAX_MISSION_S),
        option_int("times", &trigger.times, 1, 10000),
        option_real("again", &again_s, 0.1f, MAX_MISSION_S),
    };
    scenario_name_members(loader);
    if (scenario->trigger_count == MAX_TRIGGERS)
        return LINE_FAIL(line, "more than %d triggers", MAX_TRIGGERS);
    if (trigger.follows && scenario->trigger_count == 0)
        return LINE_FAIL(line, "'then' follows another trigger; the first is a 'when'");
    do {
        if (trigger.condition_count == MAX_CONDITIONS)
            return LINE_FAIL(line, "more than %d conditions", MAX_CONDITIONS);
        if (!read_condition(line, loader,
                            ARENA_PUSH(arena, trigger.conditions, trigger.condition_count)))
            return false;
    } while (line_take(line, "and"));
    if (!LINE_OPTIONS(line, options))
        return false;
    trigger.hold_ticks = real_round(hold_s * TICKS_PER_SECOND);
    trigger.again_ticks = real_round(again_s * TICKS_PER_SECOND);
    *ARENA_PUSH(arena, scenario->triggers, scenario->trigger_count) = trigger;
    return true;
}
