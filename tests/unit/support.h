// What the unit tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/str.h"
#include "game/mission.h"
#include "game/mission_view.h"
#include "game/values.h"

#define TEST(name) static void name(void **state MAYBE_UNUSED)

// Unlike cmocka's own failures, this is known not to return.
static inline _Noreturn void give_up(const Error *error) {
    fail_msg("%s", error->text);
    abort();
}

// For a call that takes `&error`.
#define assert_ok(call)                                                                            \
    do {                                                                                           \
        Error error = {""};                                                                        \
        if (!(call))                                                                               \
            give_up(&error);                                                                       \
    } while (0)

#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *file,
                              int line) {
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %.9g is not within %g of %.9g", file, line, actual, tolerance, expected);
}

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' does not contain '%s'", text, part);
}

// Fails if a member of a struct is missing from its field table.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static inline void assert_table_is_whole(const FieldTable *table) {
    size_t end = 0;
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (field->offset != end)
            fail_msg("a member before %s is missing from its table", field->member);
        end += field->size;
        if (!field->table)
            continue;
        assert_table_is_whole(field->table);
        if (field->is_list) {
            assert_int_equal(field[-1].type, FIELD_INT);
            assert_true(field[-1].min == 0 &&
                        field[-1].max * (double)field->table->size == (double)field->size);
        }
    }
    assert_int_equal(end, table->size);
}

static inline const Mounts *game_content(void) {
    static Arena arena;
    static Mounts mounts;
    if (mounts.count == 0)
        assert_ok(mounts_add(&mounts, (MountSource){.path = CONTENT_FOLDER}, &arena, &error));
    return &mounts;
}

static inline Mission *open_mission(const char *map) {
    Error error;
    Mission *mission = mission_open(game_content(), map, &(WorldSetup){.seed = 1}, &error);
    if (!mission)
        give_up(&error);
    return mission;
}

// A mission from a file, with no player yet.
static inline Mission *open_scenario(const Mounts *mounts, const char *name) {
    WorldSetup setup = {.seed = 1};
    Mission *mission;
    str_copy(setup.mission, sizeof setup.mission, name);
    assert_ok(mission = mission_open(mounts, "", &setup, &error));
    return mission;
}

static inline Mission *open_course(const char *course, VtvRules rules) {
    Error error;
    Mission *mission =
        mission_open(game_content(), course,
                     &(WorldSetup){.seed = 1, .rules = (int)rules, .game = GAME_VTV}, &error);
    if (!mission)
        give_up(&error);
    return mission;
}

static inline void run_ticks(Mission *mission, int ticks) {
    while (ticks-- > 0)
        mission_step(mission);
}

static inline int vehicle_named(const Mission *mission, const char *name) {
    int index = NONE;
    assert_ok(defs_find_vehicle(&mission->defs, name, &index, &error));
    return index;
}

// An expert in the advanced mode, named a, b, c and so on in turn. Gives its mech.
static inline Mech *join_at(Mission *mission, int vehicle, float x, float y, float heading_deg) {
    int pilot = mission->world.sim.pilot_count;
    Join join = {.callsign = {(char)('a' + pilot)},
                 .vehicle = vehicle,
                 .mode = MECH_MODE_ADVANCED,
                 .stream = STREAM_RIO,
                 .experience = EXPERT,
                 .team = 0,
                 .has_x = true,
                 .has_y = true,
                 .has_heading = true,
                 .x = x,
                 .y = y,
                 .heading_deg = heading_deg};
    assert_int_equal(mission_join(mission, &join, 0), pilot);
    return &mission->world.mech.mechs[pilot];
}

// Starts the race afresh with one pilot, a, on the grid. Gives its VTV.
static inline Vtv *fly_alone(Mission *mission, int vehicle, VtvMode mode, int bot_skill) {
    mission_restart(mission, &(WorldSetup){.seed = 1, .game = GAME_VTV});
    assert_int_equal(
        mission_join(
            mission,
            &(Join){.callsign = "a", .vehicle = vehicle, .mode = (int)mode, .experience = STANDARD},
            bot_skill),
        0);
    return &mission->world.vtv.vtvs[0];
}

// These two step one tick, as the first pilot.
static inline void push(Mission *mission, int button, bool is_down) {
    input_add_event(&mission->input.pilots[0], button, is_down);
    mission_step(mission);
}

static inline void tap(Mission *mission, int button) {
    input_tap(&mission->input.pilots[0], button);
    mission_step(mission);
}

static inline void harm(Mission *mission, int pilot, const char *zone, float amount) {
    Battle battle = mission_battle(mission);
    mission->input.commands[mission->input.command_count++] =
        (Command){.kind = COMMAND_DAMAGE,
                  .pilot = pilot,
                  .zone = names_find(mech_zone_names(battle_def(&battle, pilot)), zone),
                  .amount = amount};
    mission_step(mission);
}

// A published value, as a script would print it, for a name such as "a.ppc1.shots".
static inline double value_of(const Mission *mission, const char *name) {
    Answer answer;
    assert_ok(value_query(&mission->world, &mission->defs, name, &answer, &error));
    return strtod(answer.text, NULL);
}

static inline int count_events(const Mission *mission, EventKind kind) {
    int count = 0;
    const Event *event;
    for (int back = 0; (event = events_recent(&mission->events, back, 0)); back++)
        count += event->kind == kind;
    return count;
}
