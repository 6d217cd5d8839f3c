// The hashes beside PROTOCOL. They make a changed simulation refuse the old one at the door.
#include <inttypes.h>

#include "support.h"

#include "net/protocol.h"

// Sixteen bots of every skill in two teams, so that most of what a step computes has a part.
static void assert_pinned(GameId game, const char *map, int seconds) {
    WorldSetup setup = {.seed = 1, .rules = game_of(game)->team_rules, .game = game};
    Mission *mission;
    assert_ok(mission = mission_open(game_content(), map, &setup, &error));
    mission_add_bots(mission, 16, 0);
    run_ticks(mission, seconds * TICKS_PER_SECOND);
    assert_true(value_of(mission, "world.kills") > 0);
    uint64_t hash = world_hash(&mission->world);
    mission_close(mission);
    if (hash != PINNED_HASHES[game])
        fail_msg(
            "The %s game now computes something else. If that is meant, put 0x%016" PRIX64
            " in src/net/protocol.h, and say in CHANGELOG.md that a bay must upgrade together.",
            GAME_NAMES[game], hash);
}

TEST(the_mech_game_ends_on_its_pinned_hash) {
    assert_pinned(GAME_MECH, "city", 120);
}

TEST(the_hover_game_ends_on_its_pinned_hash) {
    assert_pinned(GAME_VTV, "gauntlet", 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mech_game_ends_on_its_pinned_hash),
        cmocka_unit_test(the_hover_game_ends_on_its_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
