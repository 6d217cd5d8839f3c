// game/scenario/loader.h: what the files that read a mission share.
#pragma once

#include "game/scenario/forces.h"

typedef struct {
    Content *content;
    Defs *defs;
    Scenario *scenario;
} ScenarioLoader;

// Refuses what needs an open field, such as "machines", in a mission on a course.
static inline bool scenario_needs_field(Line *line, const ScenarioLoader *loader,
                                        const char *what) {
    return forces_of(loader->defs)->is_on_open_field ||
           LINE_FAIL(line, "a mission on a course has no %s", what);
}

// load_forces.c
LineHandler scenario_parse_player, scenario_parse_mate, scenario_parse_force, scenario_parse_member,
    scenario_parse_machine;
bool scenario_read_side(Line *line, int *team);
void scenario_name_members(const ScenarioLoader *loader); // Once the last of them has been read.
bool scenario_finish_forces(ScenarioLoader *loader, Error *error);

// `player`, `lance`, or the name of a force or of one member.
bool scenario_find_who(const Scenario *scenario, const char *name, Who *out, Error *error);

// load_conditions.c: the lines `when` and `then`.
LineHandler scenario_parse_trigger;

// load_deeds.c. The lines that a trigger's block may have.
Names scenario_deed_keywords(void);
LineHandler scenario_parse_deed;

// load.c. Each reads the next word of a line.
bool scenario_read_who(Line *line, const Scenario *scenario, Who *out);
bool scenario_read_nav(Line *line, const Scenario *scenario, int *out);
bool scenario_read_objective(Line *line, const Scenario *scenario, int *out);
bool scenario_read_text(Line *line, const ScenarioLoader *loader, size_t size, const char **out);

// A name that is new among the forces, their members and the nav points.
bool scenario_read_new_name(Line *line, const ScenarioLoader *loader, const char *what,
                            const char **out);

// load_parts.c. Each gives a table by vehicle, and fails if one of `who` has no such thing in the
// vehicle that the file gives it.
bool scenario_find_values(const ScenarioLoader *loader, Who who, const char *name,
                          const PilotValue **out, Error *error);

// `names` may be several, with commas between them. Either table may be NULL, to allow none of
// those.
bool scenario_find_parts(const ScenarioLoader *loader, Who who, const char *names,
                         const uint64_t **zones, const uint64_t **subsystems, Error *error);

// The field of a table from scenario_find_values.
const Field *scenario_value_field(const ScenarioLoader *loader, const PilotValue *values);

// A number, or one of the field's words.
bool scenario_read_operand(Line *line, const Field *field, double *out);
