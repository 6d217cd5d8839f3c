#include "support.h"

#include "game/snapshot.h"

TEST(the_tables_cover_every_byte_of_state) {
    assert_table_is_whole(&SIM_FIELDS);
    assert_table_is_whole(&MECH_WORLD_FIELDS);
    assert_table_is_whole(&VTV_WORLD_FIELDS);
    assert_table_is_whole(&VTV_BOT_FIELDS);
    assert_table_is_whole(&MECH_BOT_FIELDS);
    assert_table_is_whole(&SCRIPT_MEMORY_FIELDS);
}

static Mission *start_brawl(void) {
    Mission *mission = open_mission("range");
    mission_add_bots(mission, 4, 3);
    while (mission->world.mech.wreck_count == 0 || mission->world.mech.projectile_count == 0) {
        assert_true(mission->world.sim.tick < 300 * TICKS_PER_SECOND);
        mission_step(mission);
    }
    return mission;
}

TEST(a_copy_steps_the_same_way) {
    Mission *mission = start_brawl();
    World *copy = ARENA_NEW(&mission->arena, World, 1);
    *copy = mission->world;
    TickInput input = {0};
    input_set_axis(&input.pilots[1], AXIS_THROTTLE, 1);
    uint64_t before = world_hash(copy);
    for (int i = 0; i < 100; i++)
        world_step(copy, &mission->defs, &input, &mission->events);
    assert_true(world_hash(&mission->world) == before && world_hash(copy) != before);
    for (int i = 0; i < 100; i++)
        world_step(&mission->world, &mission->defs, &input, &mission->events);
    assert_true(world_hash(copy) == world_hash(&mission->world));
    mission_close(mission);
}

// Each word in turn gets a hostile value. What loads must be safe to step, which the sanitizers
// watch.
static void tell_lies(Mission *mission, int least) {
    static const uint32_t LIES[] = {0xFFFFFFFF, 0x7FC00000, 63, 7, 0x46E00000};
    Writer writer = {.arena = &mission->arena};
    fields_write(game_of(mission->defs.game)->world_fields, &mission->world, &writer);
    int refused = 0;
    int accepted = 0;
    for (size_t at = 0; at < writer.size; at += 4) {
        uint32_t word;
        memcpy(&word, writer.data + at, 4);
        for (int lie = (int)(at / 4 % 2); lie < COUNT_OF(LIES); lie += 2) {
            memcpy(writer.data + at, &LIES[lie], 4);
            Error error;
            bool ok = world_read(&mission->world, &mission->defs,
                                 &(Reader){.bytes = writer_bytes(&writer)}, &error);
            run_ticks(mission, ok ? 2 : 0);
            refused += !ok;
            accepted += ok;
        }
        memcpy(writer.data + at, &word, 4);
    }
    assert_true(refused > least && accepted > least);
    mission_close(mission);
}

TEST(a_lying_snapshot_is_refused_or_harmless) {
    tell_lies(start_brawl(), 1000);
    Mission *match = open_course("gauntlet", RULES_FOOTBALL);
    mission_add_bots(match, 4, 3);
    run_ticks(match, 20 * TICKS_PER_SECOND);
    tell_lies(match, 500);
}

TEST(a_damaged_snapshot_is_refused) {
    Mission *mission = start_brawl();
    Writer writer = {.arena = &mission->arena};
    static ScriptMemory memory;
    snapshot_write(mission, &memory, &writer);
    Error error;
    for (size_t size = 0; size < writer.size; size += size < 100 ? 1 : 997)
        assert_null(snapshot_open(game_content(), (Bytes){writer.data, size}, &memory, &error));
    writer.data[writer.size / 2] ^= 1;
    assert_null(snapshot_open(game_content(), writer_bytes(&writer), &memory, &error));
    assert_contains(error.text, "damaged");
    mission_close(mission);
}

TEST(commands_that_name_nothing_are_ignored) {
    Mission *mission = open_mission("range");
    mission_add_bots(mission, 2, 1);
    uint64_t before = world_hash(&mission->world);
    TickInput input = {.is_setup = true,
                       .is_predicted = 4,
                       .commands = {{.kind = COMMAND_JOIN, .join = {.vehicle = 99}},
                                    {.kind = COMMAND_LEAVE, .pilot = 2},
                                    {.kind = COMMAND_DAMAGE, .zone = 19, .amount = 5},
                                    {.kind = COMMAND_DAMAGE, .amount = NAN}}};
    world_step(&mission->world, &mission->defs, &input, &mission->events);
    assert_true(world_hash(&mission->world) == before);

    mission->input =
        (TickInput){.command_count = 1, .commands = {{.kind = COMMAND_LEAVE, .pilot = 1}}};
    run_ticks(mission, 10 * TICKS_PER_SECOND);
    assert_true(mission->world.sim.pilots[0].is_present);
    assert_false(mission->world.sim.pilots[1].is_present);
    assert_false(mission->world.sim.pilots[1].is_alive);
    mission_close(mission);
}

TEST(bots_move_their_axes_at_most_15_times_a_second) {
    Mission *mission = start_brawl();
    int changes = 0;
    for (int tick = 0; tick < 600; tick++) {
        PilotInput before = mission->input.pilots[0];
        mission_step(mission);
        changes += memcmp(before.axes, mission->input.pilots[0].axes, sizeof before.axes) != 0;
    }
    assert_in_range(changes, 20, 150);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_cover_every_byte_of_state),
        cmocka_unit_test(a_copy_steps_the_same_way),
        cmocka_unit_test(a_lying_snapshot_is_refused_or_harmless),
        cmocka_unit_test(a_damaged_snapshot_is_refused),
        cmocka_unit_test(commands_that_name_nothing_are_ignored),
        cmocka_unit_test(bots_move_their_axes_at_most_15_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
