// What mech bots do in a fight. docs/balance.md has how well it works.
#include "support.h"

#include "mech/sensors.h"

enum { SECOND = TICKS_PER_SECOND, FOREVER = 1000000 };

typedef struct {
    const char *vehicle;
    float x, y, heading_deg;
    int skill, temperament, team;
    bool has_no_place;
} Entrant;

static Mech *enter(Mission *mission, Entrant entrant) {
    int pilot = mission->world.sim.pilot_count;
    Join join = {.callsign = {(char)('a' + pilot)},
                 .vehicle = vehicle_named(mission, entrant.vehicle),
                 .mode = MECH_MODE_ADVANCED,
                 .experience = STANDARD,
                 .team = entrant.team,
                 .temperament = entrant.temperament,
                 .has_x = !entrant.has_no_place,
                 .has_y = !entrant.has_no_place,
                 .has_heading = !entrant.has_no_place,
                 .x = entrant.x,
                 .y = entrant.y,
                 .heading_deg = entrant.heading_deg};
    assert_int_equal(mission_join(mission, &join, entrant.skill), pilot);
    return &mission->world.mech.mechs[pilot];
}

static void restart(Mission *mission, uint32_t seed, MechRules rules) {
    mission_restart(mission,
                    &(WorldSetup){.seed = seed, .rules = (int)rules, .start_varies = true});
}

static float apart_m(const Mission *mission, int a, int b) {
    Battle battle = mission_battle(mission);
    return sensors_distance_m(&battle, a, b);
}

// A target that cannot be harmed, and that the bot takes to be hitting it without a pause.
static void be_menaced(Mission *mission, int ticks) {
    Mech *mechs = mission->world.mech.mechs;
    mechs[1].protected_ticks = FOREVER;
    while (ticks-- > 0) {
        mechs[0].attack =
            (Attack){.pilot = 1, .age_ticks = SECOND, .from = mechs[1].stance.position};
        mission_step(mission);
    }
}

// How far to the left of the enemy a heading of the bot's is.
static float off_enemy_deg(const Mission *mission, float heading_deg) {
    const Mech *mechs = mission->world.mech.mechs;
    return wrap_deg(heading_deg -
                    vec3_heading(vec3_sub(mechs[1].stance.position, mechs[0].stance.position)));
}

static float settled_range_m(Mission *mission, const char *vehicle, int skill,
                             Temperament temperament) {
    restart(mission, 1, RULES_FFA);
    enter(mission, (Entrant){.vehicle = vehicle, .skill = skill, .temperament = (int)temperament});
    enter(mission, (Entrant){.vehicle = "thor", .y = 350})->protected_ticks = FOREVER;
    run_ticks(mission, 25 * SECOND);
    float total_m = 0;
    for (int i = 0; i < 20; i++) {
        run_ticks(mission, SECOND);
        total_m += apart_m(mission, 0, 1);
    }
    return total_m / 20;
}

TEST(its_range_follows_its_weapons_and_its_temperament) {
    Mission *mission = open_mission("range");
    assert_true(settled_range_m(mission, "vulture", 3, TEMPERAMENT_WARY) > 400);
    assert_true(settled_range_m(mission, "sunder", 3, TEMPERAMENT_WARY) < 300);
    float brawler_m = settled_range_m(mission, "loki", 3, TEMPERAMENT_BRAWLER);
    assert_true(settled_range_m(mission, "loki", 3, TEMPERAMENT_SNIPER) > 1.6f * brawler_m);
    assert_true(settled_range_m(mission, "vulture", 1, TEMPERAMENT_WARY) < 200);
    mission_close(mission);
}

TEST(it_crosses_the_line_of_fire_and_turns_its_damaged_side_away) {
    Mission *mission = open_mission("range");
    for (int is_left_hurt = 0; is_left_hurt < 2; is_left_hurt++) {
        restart(mission, 1, RULES_FFA);
        const Mech *bot = enter(
            mission, (Entrant){.vehicle = "thor", .skill = 3, .temperament = TEMPERAMENT_BRAWLER});
        enter(mission, (Entrant){.vehicle = "thor", .y = 230});
        harm(mission, 0, is_left_hurt ? "left_arm" : "right_arm", 90);
        harm(mission, 0, is_left_hurt ? "left_torso" : "right_torso", 90);
        be_menaced(mission, 8 * SECOND);
        int crossing = 0;
        int turned[2] = {0}; // By whether the left side is away.
        for (int i = 0; i < 200; i++) {
            be_menaced(mission, SECOND / 10);
            float torso_deg =
                off_enemy_deg(mission, bot->stance.heading_deg + bot->stance.twist_deg);
            crossing += fabsf(sin_deg(off_enemy_deg(mission, bot->stance.heading_deg))) *
                            bot->stance.speed_kmh >
                        30;
            turned[torso_deg > 0] += fabsf(torso_deg) > 30;
        }
        assert_true(crossing > 150);
        assert_true(turned[is_left_hurt] > 40);
        assert_true(turned[!is_left_hurt] < 5);
    }
    mission_close(mission);
}

TEST(it_aims_for_the_zone_that_would_kill_soonest) {
    Mission *mission = open_mission("range");
    static const char *const WEAK[] = {"head", "pelvis"};
    for (int i = 0; i < COUNT_OF(WEAK); i++) {
        restart(mission, 1, RULES_FFA);
        enter(mission, (Entrant){.vehicle = "loki", .skill = 3, .temperament = TEMPERAMENT_SNIPER});
        const Mech *target =
            enter(mission, (Entrant){.vehicle = "bhk1", .y = 450, .heading_deg = 180});
        harm(mission, 1, "head", 110);
        harm(mission, 1, "pelvis", 110 * (float)i);
        for (int tick = 0; tick < 30 * SECOND && mission->world.sim.pilots[1].is_alive; tick++)
            mission_step(mission);
        Battle battle = mission_battle(mission);
        assert_int_equal(target->death.zone,
                         names_find(mech_zone_names(battle_def(&battle, 1)), WEAK[i]));
    }
    mission_close(mission);
}

TEST(a_beaten_bot_falls_back_unless_it_is_a_brawler) {
    Mission *mission = open_mission("range");
    static const Temperament TEMPERAMENTS[] = {TEMPERAMENT_FLANKER, TEMPERAMENT_BRAWLER};
    for (int i = 0; i < COUNT_OF(TEMPERAMENTS); i++) {
        restart(mission, 1, RULES_FFA);
        enter(mission,
              (Entrant){.vehicle = "sunder", .skill = 3, .temperament = (int)TEMPERAMENTS[i]});
        enter(mission, (Entrant){.vehicle = "thor", .y = 220});
        harm(mission, 0, "center_torso", 170);
        be_menaced(mission, 11 * SECOND);
        assert_int_equal(apart_m(mission, 0, 1) > 260, i == 0);
    }
    mission_close(mission);
}

// Of a free-for-all between eight bots of one temperament.
typedef struct {
    int hiding;  // Seconds spent crouched where the enemy cannot see.
    int sniping; // And crouched in their sight.
} Crouches;

static Crouches count_crouches(Mission *mission, Temperament temperament) {
    Crouches crouches = {0};
    restart(mission, 1, RULES_FFA);
    for (int i = 0; i < 8; i++)
        enter(mission, (Entrant){.vehicle = mission->defs.vehicles[i].name,
                                 .skill = 3,
                                 .temperament = (int)temperament,
                                 .has_no_place = true});
    for (int second = 0; second < 150; second++) {
        run_ticks(mission, SECOND);
        Battle battle = mission_battle(mission);
        for (int i = 0; i < 8; i++) {
            const MechBot *bot = &mission->bots[i].mech;
            if (battle.world->mechs[i].gait != GAIT_CROUCH || bot->enemy == NONE)
                continue;
            bool is_seen = battle_can_see(&battle, battle_chest(&battle, i),
                                          battle_chest(&battle, bot->enemy));
            crouches.hiding += !is_seen && bot->tactic == TACTIC_HIDE;
            crouches.sniping += is_seen && bot->tactic == TACTIC_SNIPE;
        }
    }
    return crouches;
}

TEST(the_wary_hide_and_snipers_crouch_to_shoot) {
    Mission *mission = open_mission("quarry");
    Crouches wary = count_crouches(mission, TEMPERAMENT_WARY);
    Crouches snipers = count_crouches(mission, TEMPERAMENT_SNIPER);
    Crouches brawlers = count_crouches(mission, TEMPERAMENT_BRAWLER);
    assert_true(wary.hiding >= 10 && wary.hiding > 2 * brawlers.hiding);
    assert_true(snipers.sniping >= 10);
    assert_int_equal(wary.sniping + brawlers.sniping, 0);
    mission_close(mission);
}

TEST(a_hot_bot_cools_in_cover) {
    Mission *mission = open_mission("quarry");
    int hidden = 0;
    for (uint32_t seed = 1; seed <= 4; seed++) {
        restart(mission, seed, RULES_FFA);
        Mech *bot = enter(mission, (Entrant){.vehicle = "thor",
                                             .skill = 3,
                                             .temperament = TEMPERAMENT_FLANKER,
                                             .has_no_place = true});
        enter(mission, (Entrant){.vehicle = "thor", .has_no_place = true});
        Battle battle = mission_battle(mission);
        bool has_hidden = false;
        for (int second = 0; second < 70 && !has_hidden; second++) {
            bot->subsystems[battle_def(&battle, 0)->weapons[4]].temperature_k = 1990;
            be_menaced(mission, SECOND);
            has_hidden =
                bot->gait == GAIT_CROUCH &&
                !battle_can_see(&battle, battle_chest(&battle, 0), battle_chest(&battle, 1));
        }
        hidden += has_hidden;
    }
    assert_true(hidden >= 3);
    mission_close(mission);
}

TEST(a_team_starts_together_stays_together_and_shares_a_target) {
    Mission *mission = open_mission("basin");
    restart(mission, 1, RULES_TEAMS);
    mission_add_bots(mission, 8, 3);
    const Pilot *pilots = mission->world.sim.pilots;
    for (int i = 1; i < 8; i++)
        assert_true(pilots[i].team == pilots[0].team ? apart_m(mission, 0, i) < 40
                                                     : apart_m(mission, 0, i) > 400);
    int samples = 0;
    int accompanied = 0;
    int shared = 0;
    for (int second = 0; second < 180; second++) {
        run_ticks(mission, SECOND);
        for (int i = 0; i < 8; i++) {
            bool is_near = false;
            bool shares = false;
            for (int mate = i % 2; mate < 8; mate += 2) {
                bool counts = mate != i && pilots[i].is_alive && pilots[mate].is_alive;
                is_near |= counts && apart_m(mission, i, mate) < 150;
                shares |= counts && mission->bots[mate].mech.enemy == mission->bots[i].mech.enemy;
            }
            samples += pilots[i].is_alive;
            accompanied += is_near;
            shared += shares;
        }
    }
    assert_true(accompanied > samples * 7 / 10);
    assert_true(shared > samples * 3 / 4);
    mission_close(mission);
}

// Two worlds differ only in what the bot cannot sense, so it must work its controls the same.
TEST(it_knows_nothing_beyond_its_sensors_or_inside_another_mech) {
    Mission *missions[2];
    for (int i = 0; i < 2; i++) {
        Mission *mission = missions[i] = open_mission("range");
        enter(mission, (Entrant){.vehicle = "thor", .skill = 3, .temperament = TEMPERAMENT_WARY});
        Mech *near = enter(mission, (Entrant){.vehicle = "bhk1", .y = 300});
        Mech *other = enter(mission, (Entrant){.vehicle = "bhk1", .x = -700});
        enter(mission, (Entrant){.vehicle = "bhk1", .x = i ? 2500 : 0, .y = -2000});
        near->protected_ticks = FOREVER;
        for (int j = 0; i && j < near->subsystem_count; j++)
            near->subsystems[j].temperature_k = 1000;
        other->zones[0].level = 0.95f * (float)i; // It is not on the target screen.
    }
    for (int tick = 0; tick < 15 * SECOND; tick++) {
        for (int i = 0; i < 2; i++)
            mission_think(missions[i]);
        const PilotInput *a = &missions[0]->input.pilots[0];
        const PilotInput *b = &missions[1]->input.pilots[0];
        assert_memory_equal(a->axes, b->axes, sizeof a->axes);
        assert_int_equal(a->event_count, b->event_count);
        for (int i = 0; i < 2; i++)
            mission_apply(missions[i]);
    }
    assert_true(value_of(missions[0], "a.lrm1.shots") > 0);
    for (int i = 0; i < 2; i++)
        mission_close(missions[i]);
}

TEST(skill_1_gives_a_pilot_who_does_nothing_half_a_minute) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.vehicle_count; vehicle++) {
        restart(mission, 1, RULES_FFA);
        enter(mission, (Entrant){.vehicle = mission->defs.vehicles[vehicle].name,
                                 .skill = 1,
                                 .temperament = TEMPERAMENT_BRAWLER});
        enter(mission, (Entrant){.vehicle = "bhk1", .y = 300, .heading_deg = 180});
        run_ticks(mission, 30 * SECOND);
        assert_int_equal(mission->world.sim.pilots[1].deaths, 0);
        assert_true(mission->world.sim.pilots[1].damage_taken > 0);
    }
    mission_close(mission);
}

TEST(the_next_seed_brings_other_opponents_and_another_start) {
    Mission *mission = open_mission("basin");
    static World last;
    for (uint32_t seed = 7; seed < 12; seed++) {
        restart(mission, seed, RULES_FFA);
        enter(mission, (Entrant){.vehicle = "bhk1", .has_no_place = true});
        mission_add_bots(mission, 5, 0);
        const World *now = &mission->world;
        for (int i = 1; seed > 7 && i <= 5; i++) {
            assert_int_not_equal(now->sim.pilots[i].vehicle, last.sim.pilots[i].vehicle);
            assert_int_not_equal(now->sim.pilots[i].temperament, TEMPERAMENT_NONE);
            for (int j = 1; j <= 5; j++)
                assert_string_not_equal(now->sim.pilots[i].callsign, last.sim.pilots[j].callsign);
        }
        assert_true(vec3_distance(now->mech.mechs[0].stance.position,
                                  last.mech.mechs[0].stance.position) > 50);
        last = *now;
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_range_follows_its_weapons_and_its_temperament),
        cmocka_unit_test(it_crosses_the_line_of_fire_and_turns_its_damaged_side_away),
        cmocka_unit_test(it_aims_for_the_zone_that_would_kill_soonest),
        cmocka_unit_test(a_beaten_bot_falls_back_unless_it_is_a_brawler),
        cmocka_unit_test(the_wary_hide_and_snipers_crouch_to_shoot),
        cmocka_unit_test(a_hot_bot_cools_in_cover),
        cmocka_unit_test(a_team_starts_together_stays_together_and_shares_a_target),
        cmocka_unit_test(it_knows_nothing_beyond_its_sensors_or_inside_another_mech),
        cmocka_unit_test(skill_1_gives_a_pilot_who_does_nothing_half_a_minute),
        cmocka_unit_test(the_next_seed_brings_other_opponents_and_another_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
