// Who has which role in football, and in what vehicle.
#include "bay.h"

#include "net/lineup.h"
#include "vtv/football.h"

static void command(Mission *mission, CommandKind kind, int pilot) {
    mission->input.commands[mission->input.command_count++] =
        (Command){.kind = kind, .pilot = pilot};
    mission_step(mission);
}

TEST(bots_take_vehicles_that_suit_their_roles) {
    Mission *mission = open_course("serpent", RULES_FOOTBALL);
    for (uint32_t seed = 1; seed <= 10; seed++) {
        mission_restart(mission,
                        &(WorldSetup){.seed = seed, .rules = RULES_FOOTBALL, .game = GAME_VTV});
        mission_add_bots(mission, 8, 0);
        Race race = mission_race(mission);
        for (int i = 0; i < 8; i++) {
            const VtvDef *def = race_def(&race, i);
            int role = race.world->vtvs[i].role;
            bool is_armed = false;
            FOR_EACH(const VtvSubsystemDef, gear, def->gear, def->gear_count)
                is_armed |= gear->kind == GEAR_GUN || gear->kind == GEAR_LASER;
            assert_true(role == ROLE_RUNNER || is_armed);
            assert_true(role == ROLE_CRUSHER ? def->tons >= 5 : !str_same(def->family, "barge"));
        }
    }
    mission_close(mission);
}

TEST(a_runner_who_leaves_is_replaced_by_a_team_mate_who_then_scores) {
    Mission *mission = open_course("trainer", RULES_FOOTBALL);
    const Pilot *pilots = mission->world.sim.pilots;
    const Vtv *vtvs = mission->world.vtv.vtvs;
    mission_add_bots(mission, 8, 3);
    run_ticks(mission, 15 * TICKS_PER_SECOND);
    assert_int_equal(vtvs[0].role, ROLE_RUNNER);
    command(mission, COMMAND_LEAVE, 0);
    Race race = mission_race(mission);
    int runner = race_runner(&race, 0, true);
    assert_true(runner > 0 && pilots[runner].team == pilots[0].team);
    assert_int_equal(count_events(mission, EVENT_NEW_RUNNER), 1);
    float best_s = vtvs[runner].best_run_s;
    int runs = vtvs[runner].runs;
    for (int tick = 0; vtvs[runner].runs == runs; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        mission_step(mission);
    }
    assert_near(vtvs[runner].best_run_s, best_s, 0); // That run began on the way.
    run_ticks(mission, 10 * TICKS_PER_SECOND);
    assert_true(vtvs[runner].run_points > 0);
    command(mission, COMMAND_RETURN, 0);
    assert_int_equal(football_count(&race, pilots[0].team, ROLE_RUNNER), 1);
    mission_close(mission);
}

static Bay *start_match(int count, const int choices[][2], Lineup *lineup) {
    HostDesc desc = plan_for(GAME_VTV, "trainer", 0, 0, count);
    desc.plan.setup.rules = RULES_FOOTBALL;
    Bay *bay = open_bay(desc);
    for (int i = 0; i < count; i++) {
        Berth *berth = add_pod(bay, (char[]){(char)('a' + i), 0}, CLEAN_LINE, 0);
        berth->is_unready = true;
        berth->role = choices[i][1];
        run_until(bay, berth, POD_LOBBY, 5);
        pod_choose(berth->pod, "", choices[i][0], berth->role, false);
    }
    run_for(bay, 1);
    *lineup = lineup_of(bay->berths->pod->members);
    FOR_EACH(Berth, berth, bay->berths, bay->count)
        berth->is_unready = false;
    fly(bay, bay->berths);
    return bay;
}

TEST(the_lobby_shows_the_teams_and_roles_that_the_host_then_gives) {
    static const int CHOICES[][2] = {{0, ROLE_RUNNER},  {2, ROLE_RUNNER},  {2, ROLE_RUNNER},
                                     {0, ROLE_BLOCKER}, {1, ROLE_CRUSHER}, {0, ROLE_NONE}};
    Lineup lineup;
    Bay *bay = start_match(COUNT_OF(CHOICES), CHOICES, &lineup);
    assert_true(lineup.runners[1] == 0 && lineup.runners[2] == 1);
    FOR_EACH(const Berth, berth, bay->berths, bay->count) {
        int pilot = berth->pod->prediction.pilot;
        assert_int_equal(host_world(bay)->sim.pilots[pilot].team, lineup.teams[berth->pod->seat]);
        assert_int_equal(host_world(bay)->vtv.vtvs[pilot].role, lineup.roles[berth->pod->seat]);
    }
    close_bay(bay);
}

TEST(a_team_in_which_no_one_chose_to_run_gets_a_runner_at_the_start) {
    static const int CHOICES[][2] = {{1, ROLE_CRUSHER}, {1, ROLE_BLOCKER}, {2, ROLE_RUNNER}};
    Lineup lineup;
    Bay *bay = start_match(COUNT_OF(CHOICES), CHOICES, &lineup);
    assert_int_equal(lineup.runners[1], NONE);
    run_for(bay, 4);
    const Vtv *vtvs = host_world(bay)->vtv.vtvs;
    assert_true(vtvs[0].role == ROLE_RUNNER && vtvs[1].role == ROLE_BLOCKER);
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_take_vehicles_that_suit_their_roles),
        cmocka_unit_test(a_runner_who_leaves_is_replaced_by_a_team_mate_who_then_scores),
        cmocka_unit_test(the_lobby_shows_the_teams_and_roles_that_the_host_then_gives),
        cmocka_unit_test(a_team_in_which_no_one_chose_to_run_gets_a_runner_at_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
