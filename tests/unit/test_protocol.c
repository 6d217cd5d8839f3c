// The hashes beside PROTOCOL. They make a changed simulation refuse the old one at the door.
#include <inttypes.h>

#include "home.h"

#include "net/protocol.h"

// Pilots who work everything at random, in each control mode and at each level of experience.
static int join_fumblers(Mission *mission) {
    int count = game_of(mission->defs.game)->modes.count * EXPERIENCE_COUNT;
    for (int i = 0; i < count; i++) {
        Join join = {.callsign = {(char)('a' + i)},
                     .vehicle = i * 3 % mission->defs.vehicle_count,
                     .mode = i / EXPERIENCE_COUNT,
                     .experience = i % EXPERIENCE_COUNT,
                     .stream = i % 3 == 2 ? STREAM_STICK : STREAM_RIO,
                     .team = sim_has_teams(&mission->world.sim) ? 1 + i % 2 : 0};
        assert_int_equal(mission_join(mission, &join, 0), i);
    }
    return count;
}

static void fumble(PilotInput *input, Random *random) {
    Axis axis = (Axis)random_below(random, AXIS_COUNT);
    int source = random_below(random, SOURCE_ACTION + VEHICLE_ACTION_COUNT);
    bool is_down = random_below(random, 3) == 0;
    if (random_below(random, 10) == 0)
        input_set_axis(input, axis, random_real(random, -1, 1));
    input_add_event(input, source, is_down);
}

// Every second counts, as a difference may be gone by the end.
static uint64_t hash_of_flight(uint64_t hash, Mission *mission, int seconds) {
    Random random = random_stream(1, 0);
    int fumblers = join_fumblers(mission);
    mission_add_bots(mission, 12, 0);
    if (world_is_trial(&mission->world)) // It takes no others.
        mission_join(mission,
                     &(Join){.callsign = "bot", .vehicle = vehicle_named(mission, "quark")}, 3);
    for (int tick = 1; tick <= seconds * TICKS_PER_SECOND; tick++) {
        for (int pilot = 0; pilot < fumblers; pilot++)
            fumble(&mission->input.pilots[pilot], &random);
        mission_step(mission);
        if (tick % TICKS_PER_SECOND == 0)
            hash = hash_word(hash ^ world_hash(&mission->world), (uint32_t)tick);
    }
    assert_true(value_of(mission, world_is_trial(&mission->world) ? "bot.runs" : "world.kills") >
                0);
    return hash;
}

// It has every kind of trigger, and of machine.
static uint64_t hash_of_stored_mission(void) {
    Mission *mission =
        open_scenario(with_mission(read_text(DATA_FOLDER "/stored/mission.txt")), "t");
    uint64_t hash = HASH_START;
    mission_join(mission, &(Join){.callsign = "a", .vehicle = vehicle_named(mission, "thor")}, 3);
    while (!sim_is_over(&mission->world.sim)) {
        run_ticks(mission, TICKS_PER_SECOND);
        hash = hash_word(hash ^ world_hash(&mission->world), (uint32_t)mission->world.sim.tick);
    }
    assert_int_equal(mission->world.sim.progress.outcome, OUTCOME_WON);
    mission_close(mission);
    return hash;
}

// One mission under each of the game's rules, among bots of every skill.
static void assert_pinned(GameId game, uint64_t hash, const char *const maps[2], int seconds) {
    for (int rules = 0; rules < game_of(game)->rules.count; rules++) {
        WorldSetup setup = {.seed = 1, .rules = rules, .game = game, .teams = rules % 2 * 3};
        Mission *mission;
        assert_ok(mission = mission_open(game_content(), maps[rules % 2], &setup, &error));
        hash = hash_of_flight(hash, mission, seconds);
        mission_close(mission);
    }
    if (hash != PINNED_HASHES[game])
        fail_msg(
            "The %s game now computes something else. If that is meant, put 0x%016" PRIX64
            " in src/net/protocol.h, and say in CHANGELOG.md that a bay must upgrade together.",
            GAME_NAMES[game], hash);
}

TEST(the_mech_game_ends_on_its_pinned_hash) {
    assert_pinned(GAME_MECH, hash_of_stored_mission(), (const char *[]){"caldera", "city"}, 90);
}

TEST(the_hover_game_ends_on_its_pinned_hash) {
    assert_pinned(GAME_VTV, HASH_START, (const char *[]){"terraces", "gauntlet"}, 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(the_mech_game_ends_on_its_pinned_hash),
        cmocka_unit_test(the_hover_game_ends_on_its_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
