// Reads the lines of a trigger's block: what it does.
#include <string.h>

#include "base/str.h"
#include "game/scenario/loader.h"

enum { MAX_DEEDS = 1024 };

// Most of these use only some of their arguments.
#define READER(name)                                                                               \
    static bool name(Line *line MAYBE_UNUSED, const ScenarioLoader *loader MAYBE_UNUSED,           \
                     Deed *out MAYBE_UNUSED)

READER(read_nothing) {
    return true;
}

READER(read_say) {
    return scenario_read_text(line, loader, CALLSIGN_SIZE, &out->speaker) &&
           scenario_read_text(line, loader, SPOKEN_TEXT_SIZE, &out->text);
}

static bool find_control(const char *name, PointedControl *out, Error *error) {
    Names lists[] = {NAMES(ACTION_NAMES), NAMES(DESKTOP_AXIS_NAMES)};
    if (str_same(name, "+") || str_same(name, "-")) {
        *out = (PointedControl){.kind = BIND_SOURCE, .target = SOURCE_KEY + *name};
        return true;
    }
    if (*name >= '0' && *name <= '9') {
        out->kind = BIND_SOURCE;
        return button_parse(name, &out->target, error);
    }
    bool is_axis = names_find(lists[0], name) == NONE;
    *out = (PointedControl){.kind = is_axis ? BIND_ANALOG : BIND_ACTION,
                            .target = names_find(lists[is_axis], name)};
    if (out->target == NONE)
        names_explain(lists, COUNT_OF(lists), "control", name, error);
    return out->target != NONE;
}

// point CONTROL "WORDS" [or CONTROL "WORDS"]..., or point none
READER(read_point) {
    if (line_take(line, "none"))
        return true;
    PointerView *pointer = ARENA_NEW(loader->content->arena, PointerView, 1);
    out->pointer = pointer;
    do {
        const char *name;
        const char *words;
        if (pointer->count == MAX_POINTED)
            return LINE_FAIL(line, "more than %d controls", MAX_POINTED);
        PointedControl *control = &pointer->controls[pointer->count++];
        if (!line_word(line, "control", &name) || !find_control(name, control, line->error) ||
            !scenario_read_text(line, loader, sizeof control->words, &words))
            return false;
        str_copy(control->words, sizeof control->words, words);
    } while (line_take(line, "or"));
    return true;
}

READER(read_force) {
    return scenario_read_who(line, loader->scenario, &out->who);
}

READER(read_bring) {
    const Scenario *scenario = loader->scenario;
    if (!read_force(line, loader, out))
        return false;
    for (int i = 0; i < scenario->member_count; i++)
        if (out->who.pilots & pilot_bit(i) && !scenario->members[i].is_in_reserve)
            return LINE_FAIL(line, "that is on the field from the start; give its force 'later'");
    out->status = line_take(line, "drop");
    return true;
}

READER(read_remove) {
    const Scenario *scenario = loader->scenario;
    if (!read_force(line, loader, out))
        return false;
    for (int i = 0; i < scenario->member_count; i++)
        if (out->who.pilots & pilot_bit(i) &&
            (i < scenario->lance_count || scenario->members[i].prop != NONE))
            return LINE_FAIL(line, "a building or one of the lance cannot be taken away");
    return true;
}

READER(read_turn) {
    PilotSet lance = pilot_bit(loader->scenario->lance_count) - 1;
    return read_force(line, loader, out) &&
           (!(out->who.pilots & lance) || LINE_FAIL(line, "the lance cannot change sides")) &&
           scenario_read_side(line, &out->status);
}

static bool read_route(Line *line, const Scenario *scenario, Deed *out) {
    do {
        if (out->route_count == MAX_ROUTE)
            return LINE_FAIL(line, "a route has at most %d nav points", MAX_ROUTE);
        if (!scenario_read_nav(line, scenario, &out->route[out->route_count++]))
            return false;
        if (line_take(line, "speed"))
            return line_real(line, "speed", 1, 500, &out->number);
    } while (line_more(line));
    return true;
}

READER(read_order) {
    enum { PATROL = DUTY_KINDS };
    const char *orders[DUTY_KINDS + 1] = {[PATROL] = "patrol"};
    memcpy(orders, DUTY_NAMES, sizeof DUTY_NAMES);
    if (!read_force(line, loader, out) || !line_choice(line, "order", NAMES(orders), &out->status))
        return false;
    if (out->who.are_players)
        return LINE_FAIL(line, "a player takes no orders; give an objective");
    if (out->status != DUTY_HUNT && out->status != DUTY_WAIT &&
        !scenario_needs_field(line, loader, "orders but 'hunt' and 'wait'"))
        return false;
    out->loops = out->status == PATROL;
    out->status = out->loops ? DUTY_GO : out->status;
    if (out->status == DUTY_GO || out->status == DUTY_RUN)
        return read_route(line, loader->scenario, out);
    if (duty_names_pilot(&(Duty){.kind = out->status}))
        return scenario_read_who(line, loader->scenario, &out->other);
    out->route_count = (out->status == DUTY_GUARD || out->status == DUTY_HOLD) && line_more(line);
    return out->route_count == 0 || scenario_read_nav(line, loader->scenario, out->route);
}

READER(read_weapons) {
    static const char *const STATES[FIRE_ORDERS] = {"free", "hold", "quiet"};
    return read_force(line, loader, out) && line_choice(line, "state", NAMES(STATES), &out->status);
}

READER(read_objective) {
    return scenario_read_objective(line, loader->scenario, &out->index);
}

READER(read_set) {
    char owner[2 * CALLSIGN_SIZE];
    const char *name;
    double number;
    if (!line_word(line, "value", &name))
        return false;
    const char *rest = str_split(name, '.', owner, sizeof owner);
    if (!rest)
        return LINE_FAIL(line, "'%.60s' is not a value; write FORCE.NAME", name);
    if (!scenario_find_who(loader->scenario, owner, &out->who, line->error) ||
        !scenario_find_values(loader, out->who, rest, &out->values, line->error))
        return false;
    const Field *field = scenario_value_field(loader, out->values);
    if (!field->is_settable)
        return LINE_FAIL(line, "a trigger cannot set '%s'", field->name);
    if (!scenario_read_operand(line, field, &number))
        return false;
    double least = fmax(field->min, 0); // What needs power cannot be given no generator.
    double most = fmin(field->max, MAX_TOTAL);
    out->number = (float)number;
    return (number >= least && number <= most) ||
           LINE_FAIL(line, "'%s' cannot be set to that; its range is %g to %g", field->name, least,
                     most);
}

READER(read_harm) {
    const char *parts;
    return read_force(line, loader, out) && line_word(line, "part", &parts) &&
           scenario_find_parts(loader, out->who, parts, &out->zones, &out->subsystems,
                               line->error) &&
           line_real(line, "level", 0, 1, &out->number);
}

READER(read_reason) {
    return !line_more(line) || scenario_read_text(line, loader, TASK_TEXT_SIZE, &out->text);
}

static const struct {
    const char *name;
    DeedKind kind;
    bool (*read)(Line *line, const ScenarioLoader *loader, Deed *out);
    int status;
} DEEDS[] = {
    {"say", DO_SAY, read_say, 0},
    {"hush", DO_HUSH, read_nothing, 0},
    {"point", DO_POINT, read_point, 0},
    {"bring", DO_BRING, read_bring, 0},
    {"remove", DO_REMOVE, read_remove, 0},
    {"turn", DO_TURN, read_turn, 0},
    {"order", DO_ORDER, read_order, 0},
    {"weapons", DO_WEAPONS, read_weapons, 0},
    {"open", DO_OBJECTIVE, read_objective, OBJECTIVE_OPEN},
    {"done", DO_OBJECTIVE, read_objective, OBJECTIVE_DONE},
    {"fail", DO_OBJECTIVE, read_objective, OBJECTIVE_FAILED},
    {"set", DO_SET, read_set, 0},
    {"harm", DO_HARM, read_harm, 0},
    {"repair", DO_REPAIR, read_force, 0},
    {"destroy", DO_DESTROY, read_force, 0},
    {"win", DO_END, read_reason, OUTCOME_WON},
    {"lose", DO_END, read_reason, OUTCOME_LOST},
};

Names scenario_deed_keywords(void) {
    return NAMES_OF(DEEDS);
}

bool scenario_parse_deed(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    int row = names_find(NAMES_OF(DEEDS), line->words[0]);
    Deed deed = {.kind = DEEDS[row].kind, .status = DEEDS[row].status};
    if (scenario->trigger_count == 0)
        return LINE_FAIL(line,
                         "'%s' is something that a trigger does, so a 'when' line must come first",
                         DEEDS[row].name);
    if (scenario->deed_count == MAX_DEEDS)
        return LINE_FAIL(line, "the triggers do more than %d things", MAX_DEEDS);
    if (!DEEDS[row].read(line, loader, &deed))
        return false;
    *ARENA_PUSH(loader->content->arena, scenario->deeds, scenario->deed_count) = deed;
    scenario->triggers[scenario->trigger_count - 1].deed_count++;
    return true;
}
