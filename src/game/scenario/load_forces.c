// Reads who takes part in a mission: the players' places, and the forces of mechs and machines.
#include "base/str.h"
#include "game/scenario/loader.h"
#include "sim/props.h"

enum { USUAL_SKILL = 2 };

static PilotSet first_pilots(int count) {
    return count == MAX_PILOTS ? ~(PilotSet)0 : pilot_bit(count) - 1;
}

bool scenario_find_who(const Scenario *scenario, const char *name, Who *out, Error *error) {
    static const char *const WORDS[] = {"player", "lance"};
    Names lists[] = {NAMES(WORDS), NAMES_IN(scenario->forces, scenario->force_count),
                     NAMES_IN(scenario->members, scenario->member_count)};
    int word = names_find(lists[0], name);
    int force = names_find(lists[1], name);
    int member = names_find(lists[2], name);
    if (word != NONE)
        *out = (Who){.pilots = first_pilots(scenario->lance_count), .are_players = word == 0};
    else if (force != NONE)
        *out = (Who){.pilots = scenario->forces[force].members};
    else if (member != NONE)
        *out = (Who){.pilots = pilot_bit(member)};
    else
        names_explain(lists, COUNT_OF(lists), "force", name, error);
    return word != NONE || force != NONE || member != NONE;
}

static ForceMember new_member(const ScenarioLoader *loader, const Line *line, int team) {
    return (ForceMember){.team = team,
                         .skill = USUAL_SKILL,
                         .least_difficulty = DIFFICULTY_EASY,
                         .most_difficulty = DIFFICULTY_HARD,
                         .prop = NONE,
                         .where = content_where(loader->content, line),
                         .experience = NONE,
                         .mode = NONE};
}

// Reads the options that every member has, and the caller's own.
static bool read_options(Line *line, const ScenarioLoader *loader, ForceMember *member,
                         const Option *own, int own_count) {
    enum { MOST_OWN = 6 };
    float limit_m = game_of(loader->defs->game)->join_limit_m(loader->defs);
    float at[2] = {0};
    float heading_deg = 0;
    Option options[2 + MOST_OWN] = {
        required(option_reals("at", at, 2, -limit_m, limit_m)),
        option_real("heading", &heading_deg, -360, 360),
    };
    for (int i = 0; i < own_count; i++)
        options[2 + i] = own[i];
    return line_options(line, options, 2 + own_count) &&
           forces_of(loader->defs)
               ->locate(loader->defs, at, heading_deg, &member->place, line->error);
}

static bool add_member(Line *line, const ScenarioLoader *loader, const ForceMember *member) {
    Scenario *scenario = loader->scenario;
    if (scenario->objective_count > 0 || scenario->trigger_count > 0)
        return LINE_FAIL(line, "all who take part must come before the first objective or trigger");
    if (scenario->member_count == MAX_PILOTS)
        return LINE_FAIL(line, "more than %d mechs and machines", MAX_PILOTS);
    *ARENA_PUSH(loader->content->arena, scenario->members, scenario->member_count) = *member;
    return true;
}

static bool read_vehicle(Line *line, const ScenarioLoader *loader, int *vehicle) {
    const char *name;
    return line_word(line, forces_of(loader->defs)->member, &name) &&
           defs_find_vehicle(loader->defs, name, vehicle, line->error) &&
           game_of(loader->defs->game)->check_vehicle(loader->defs, *vehicle, line->error);
}

static Option skill_option(ForceMember *member) {
    return option_int("skill", &member->skill, 1, BOT_SKILLS);
}

static Option temperament_option(ForceMember *member) {
    return option_choice("temperament", &member->temperament, NAMES(TEMPERAMENT_NAMES));
}

static bool add_place(Line *line, ScenarioLoader *loader, ForceMember *member) {
    Scenario *scenario = loader->scenario;
    Option own[] = {
        skill_option(member),
        temperament_option(member),
        option_flag("fixed", &member->is_vehicle_fixed),
        option_choice("experience", &member->experience, NAMES(EXPERIENCE_NAMES)),
        option_choice("mode", &member->mode, game_of(loader->defs->game)->modes),
    };
    if (scenario->force_count > 0)
        return LINE_FAIL(line, "the players' places must come before the first force");
    if (scenario->lance_count == MAX_LANCE)
        return LINE_FAIL(line, "more than %d lance-mates", MAX_LANCE - 1);
    scenario->lance_count++;
    return read_vehicle(line, loader, &member->vehicle) &&
           read_options(line, loader, member, own, COUNT_OF(own)) &&
           add_member(line, loader, member);
}

bool scenario_parse_player(Line *line, void *context) {
    ScenarioLoader *loader = context;
    ForceMember member = new_member(loader, line, LANCE_TEAM);
    member.name = "Lead";
    if (loader->scenario->lance_count > 0)
        return LINE_FAIL(line,
                         "there is already a 'player' line; the other places are 'mate' lines");
    return add_place(line, loader, &member);
}

bool scenario_parse_mate(Line *line, void *context) {
    ScenarioLoader *loader = context;
    ForceMember member = new_member(loader, line, LANCE_TEAM);
    if (loader->scenario->lance_count == 0)
        return LINE_FAIL(line, "the 'player' line must come first");
    return scenario_needs_field(line, loader, "lance-mates") &&
           scenario_read_new_name(line, loader, "callsign", &member.name) &&
           add_place(line, loader, &member);
}

bool scenario_read_side(Line *line, int *team) {
    static const char *const SIDES[] = {"friend", "enemy"};
    int side = 0;
    bool ok = line_choice(line, "side", NAMES(SIDES), &side);
    *team = side == 0 ? LANCE_TEAM : ENEMY_TEAM;
    return ok;
}

bool scenario_parse_force(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    Force force = {0};
    Option options[] = {option_flag("later", &force.is_in_reserve)};
    if (scenario->lance_count == 0)
        return LINE_FAIL(line, "the 'player' line must come first");
    if (scenario->force_count > 0 && scenario->forces[scenario->force_count - 1].members == 0)
        return LINE_FAIL(line, "the force before this one has no '%s' or 'machine' line",
                         forces_of(loader->defs)->member);
    if (!scenario_read_new_name(line, loader, "force's name", &force.name) ||
        !scenario_read_side(line, &force.team) || !LINE_OPTIONS(line, options))
        return false;
    *ARENA_PUSH(loader->content->arena, scenario->forces, scenario->force_count) = force;
    return true;
}

// Its vehicle has been read. A machine has no skill or temperament to give.
static bool add_to_force(Line *line, ScenarioLoader *loader, int vehicle) {
    Scenario *scenario = loader->scenario;
    if (scenario->force_count == 0)
        return LINE_FAIL(line, "a 'force' line must come first");
    Force *force = &scenario->forces[scenario->force_count - 1];
    ForceMember member = new_member(loader, line, force->team);
    const char *name = NULL;
    int from = 0;
    int until = DIFFICULTIES - 1;
    Option own[] = {
        option_word("name", &name),
        option_choice("from", &from, NAMES(DIFFICULTY_NAMES)),
        option_choice("until", &until, NAMES(DIFFICULTY_NAMES)),
        skill_option(&member),
        temperament_option(&member),
    };
    bool is_machine = vehicle >= loader->defs->vehicle_count;
    if (!read_options(line, loader, &member, own, COUNT_OF(own) - (is_machine ? 2 : 0)) ||
        (name && !scenario_read_new_name(&(Line){.words = {name}, .count = 1, .error = line->error},
                                         loader, "callsign", &member.name)))
        return false;
    if (from > until)
        return LINE_FAIL(line, "'from' is a harder difficulty than 'until'");
    member.vehicle = vehicle;
    member.is_in_reserve = force->is_in_reserve;
    member.least_difficulty = DIFFICULTY_EASY + from;
    member.most_difficulty = DIFFICULTY_EASY + until;
    if (!add_member(line, loader, &member))
        return false;
    force->members |= pilot_bit(scenario->member_count - 1);
    return true;
}

bool scenario_parse_member(Line *line, void *context) {
    int vehicle;
    return read_vehicle(line, context, &vehicle) && add_to_force(line, context, vehicle);
}

static bool raise_building(Line *line, const ScenarioLoader *loader, ForceMember *member,
                           const char *prop) {
    if (member->is_in_reserve || member->least_difficulty > DIFFICULTY_EASY ||
        member->most_difficulty < DIFFICULTY_HARD)
        return LINE_FAIL(line, "a building stands from the start, at every difficulty");
    member->prop = loader->defs->map.prop_count;
    return props_add(line, loader->content, &loader->defs->map, prop, member->place);
}

bool scenario_parse_machine(Line *line, void *context) {
    ScenarioLoader *loader = context;
    Scenario *scenario = loader->scenario;
    Defs *defs = loader->defs;
    const char *name;
    int vehicle;
    if (!scenario_needs_field(line, loader, "machines") || !line_word(line, "machine", &name) ||
        !machine_def_load(loader->content, &defs->mech, name, &vehicle, line->error))
        return false;
    defs_make_cards(defs, defs->mech.machine_count, loader->content->arena);
    const char *prop = defs->mech.mechs[vehicle].machine.prop;
    return add_to_force(line, loader, vehicle) &&
           (!prop ||
            raise_building(line, loader, &scenario->members[scenario->member_count - 1], prop));
}

// One with no name of its own has its force's, with a number unless it is the only one.
static void name_members(const ScenarioLoader *loader, const Force *force) {
    Scenario *scenario = loader->scenario;
    bool is_alone = (force->members & (force->members - 1)) == 0;
    int number = 0;
    for (int i = 0; i < scenario->member_count; i++) {
        if (!(force->members & pilot_bit(i)) || scenario->members[i].name)
            continue;
        char stem[CALLSIGN_SIZE - 3];
        str_copy(stem, sizeof stem, force->name);
        scenario->members[i].name =
            is_alone ? force->name : arena_format(loader->content->arena, "%s %d", stem, ++number);
    }
}

void scenario_name_members(const ScenarioLoader *loader) {
    FOR_EACH(const Force, force, loader->scenario->forces, loader->scenario->force_count)
        name_members(loader, force);
}

bool scenario_finish_forces(ScenarioLoader *loader, Error *error) {
    const Scenario *scenario = loader->scenario;
    const GameForces *forces = forces_of(loader->defs);
    scenario_name_members(loader);
    FOR_EACH(const ForceMember, member, scenario->members, scenario->member_count) {
        Where where = member->where;
        Vec3 at = member->place.position;
        if (forces->fits(loader->defs, member))
            continue;
        return forces->is_on_open_field
                   ? FAIL(error, "%s:%d: the place %g %g is in a prop or against a cliff",
                          where.path, where.line, (double)at.x, (double)at.y)
                   : FAIL(error, "%s:%d: that place is in a wall, an obstacle or a pit", where.path,
                          where.line);
    }
    return true;
}
