// Power and heat, against the published figures.
#include "support.h"

typedef struct {
    Mission *mission;
    Mech *mech;
    const MechDef *def;
} Rig;

// A veteran's Blackhawk, with a target 200 m ahead that nothing destroys.
static Rig open_rig(void) {
    Mission *mission = open_mission("range");
    int vehicle = vehicle_named(mission, "bhk1");
    Rig rig = {.mission = mission,
               .mech = join_at(mission, vehicle, 0, 0, 0),
               .def = &mission->defs.mech.mechs[vehicle]};
    mission->world.sim.pilots[0].experience = VETERAN;
    join_at(mission, vehicle, 0, 200, 180)->protected_ticks = 1000000;
    return rig;
}

static MechSubsystem *system_named(Rig rig, const char *name) {
    int index = NONE;
    assert_ok(names_choose(mech_subsystem_names(rig.def), "subsystem", name, &index, &error));
    return &rig.mech->subsystems[index];
}

static double stored_heat(Rig rig) {
    double heat = 0;
    for (int i = 0; i < rig.def->subsystem_count; i++)
        heat +=
            (rig.mech->subsystems[i].temperature_k - 300.0) * rig.def->subsystems[i].thermal_mass;
    return heat;
}

// Steps, and gives what the bank radiated: its conductance is 1.03e6 in all.
static double radiate(Rig rig, int ticks) {
    double heat = 0;
    while (ticks-- > 0) {
        mission_step(rig.mission);
        // The bank relaxes last in a tick, so it was this much hotter when it did.
        double share = 1.03e6 / 8e6 / TICKS_PER_SECOND;
        heat += (system_named(rig, "bank")->temperature_k - 300.0) / (1 - share) * share * 8e6;
    }
    return heat;
}

TEST(the_heat_books_balance_to_a_thousandth) {
    Rig rig = open_rig();
    tap(rig.mission, 0x2B); // Uneven valves and a shut-off make no difference.
    system_named(rig, "erml1")->is_cooled = false;
    double radiated = 0;
    for (int volley = 0; volley < 8; volley++) {
        input_tap(&rig.mission->input.pilots[0], volley % 4 ? BUTTON_PINKY : BUTTON_TRIGGER);
        input_tap(&rig.mission->input.pilots[0], BUTTON_THUMB_HIGH);
        radiated += radiate(rig, 8 * TICKS_PER_SECOND);
    }
    double made = 16 * (1.1e8 + 3.5e8) + 16 * (4e7 + 3.5e7) + 6 * (3e7 + 1.05e8);
    assert_true(radiated > made / 2);
    assert_near(stored_heat(rig) + radiated, made, made * 0.001);

    double stored = stored_heat(rig); // Only the flush takes heat another way.
    push(rig.mission, 0x2C, true);
    radiated = radiate(rig, TICKS_PER_SECOND);
    assert_true(stored - stored_heat(rig) - radiated > 5e7);
    mission_close(rig.mission);
}

// Holds generator A at a temperature, fires ppc1, and gives the seconds until it is ready.
static double recharge_s(Rig rig, float generator_k) {
    int ticks = 0;
    system_named(rig, "ppc1")->was_triggered = true;
    do {
        system_named(rig, "generator_a")->temperature_k = generator_k;
        mission_step(rig.mission);
    } while (++ticks < 2000 && !system_named(rig, "ppc1")->is_ready);
    return ticks / 60.0;
}

TEST(a_ppc_recharges_in_5_s_and_more_slowly_on_a_hot_generator) {
    Rig rig = open_rig();
    assert_near(recharge_s(rig, 300), 5, 0);
    assert_near(recharge_s(rig, 650), 5, 0.02);
    assert_near(recharge_s(rig, 1150), 5 * (1 + 4e-4 * 500), 0.02);
    assert_near(recharge_s(rig, 1400), 5 * (1 + 4e-4 * 750), 0.02);
    mission_close(rig.mission);
}

TEST(the_charge_follows_its_curve_and_stops_at_the_seek_voltage) {
    Rig rig = open_rig();
    tap(rig.mission, BUTTON_PINKY);
    double tau_s = 5 / -log(1 - 0.8);
    for (int tick = 1; tick < 400; tick++) {
        assert_near(system_named(rig, "ppc1")->volts,
                    fmin(10000 * (1 - exp(-tick / 60.0 / tau_s)), 8000), 1);
        mission_step(rig.mission);
    }
    mission_close(rig.mission);
}

TEST(firing_heat_goes_with_the_square_of_the_voltage) {
    static const double VOLTS[] = {8000, 9000, 5500, 7000};
    for (int steps = 0; steps < COUNT_OF(VOLTS); steps++) {
        Rig rig = open_rig();
        tap(rig.mission, BUTTON_LOWER_LEFT);
        for (int i = 0; i < steps; i++)
            tap(rig.mission, BUTTON_LOWER_LEFT + 3);
        run_ticks(rig.mission, 4 * TICKS_PER_SECOND);
        double before_k = system_named(rig, "ppc1")->temperature_k;
        tap(rig.mission, BUTTON_PINKY);
        double rise_k = 632 * pow(VOLTS[steps] / 8000, 2);
        assert_near(system_named(rig, "ppc1")->temperature_k - before_k, rise_k, rise_k * 0.01);
        mission_close(rig.mission);
    }
}

static int status_at(Rig rig, const char *name, float temperature_k) {
    system_named(rig, name)->temperature_k = temperature_k;
    mission_step(rig.mission);
    return system_named(rig, name)->status;
}

TEST(a_generator_is_degraded_from_1100_k_and_trips_at_1500_k_until_it_cools) {
    Rig rig = open_rig();
    assert_int_equal(status_at(rig, "generator_a", 1095), STATUS_OK);
    assert_int_equal(status_at(rig, "generator_a", 1105), STATUS_DEGRADED);
    assert_int_equal(status_at(rig, "generator_a", 1495), STATUS_DEGRADED);
    assert_int_equal(status_at(rig, "generator_a", 1505), STATUS_HOT);
    assert_int_equal(system_named(rig, "ppc1")->status, STATUS_NO_POWER);
    assert_int_equal(status_at(rig, "generator_a", 1350), STATUS_HOT);
    assert_int_equal(status_at(rig, "generator_a", 1290), STATUS_DEGRADED);
    mission_close(rig.mission);
}

TEST(at_its_failure_temperature_a_beam_dumps_its_charge_and_a_launcher_stops_loading) {
    Rig rig = open_rig();
    assert_int_equal(status_at(rig, "erml1", 1995), STATUS_OK);
    assert_int_equal(status_at(rig, "erml1", 2005), STATUS_HOT);
    assert_near(system_named(rig, "erml1")->volts, 0, 0);
    assert_int_equal(status_at(rig, "erml1", 1850), STATUS_HOT);
    assert_int_equal(status_at(rig, "erml1", 1790), STATUS_CHARGING);

    assert_int_equal(status_at(rig, "srm1", 1700), STATUS_HOT);
    assert_true(system_named(rig, "srm1")->is_ready); // What is in the tubes can still go.
    tap(rig.mission, BUTTON_THUMB_HIGH);
    run_ticks(rig.mission, 30);
    assert_near(system_named(rig, "srm1")->volts, 0, 0);
    assert_true(system_named(rig, "srm2")->volts > 0);
    mission_close(rig.mission);
}

TEST(overheating_costs_more_than_easing_off) {
    int shots[2];
    for (int eases = 0; eases < 2; eases++) {
        Rig rig = open_rig();
        MechSubsystem *laser = system_named(rig, "erml1");
        for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
            laser->was_triggered = !eases || laser->temperature_k < 1560;
            mission_step(rig.mission);
        }
        shots[eases] = laser->shots;
        mission_close(rig.mission);
    }
    assert_true(shots[1] > shots[0]);
}

TEST(heat_shortens_a_weapon_s_range) {
    Rig rig = open_rig();
    rig.mission->world.mech.mechs[1].protected_ticks = 0;
    rig.mission->world.mech.mechs[1].stance.position.y = 400;
    system_named(rig, "erml2")->temperature_k = system_named(rig, "erml3")->temperature_k = 1500;
    tap(rig.mission, BUTTON_THUMB_LOW);
    assert_near(value_of(rig.mission, "a.erml2.shots"), 1, 0);
    assert_near(value_of(rig.mission, "b.damage_taken"), 3.5, 0);
    mission_close(rig.mission);
}

TEST(a_condenser_pumps_at_a_limited_rate_and_may_be_colder_than_the_bank) {
    static const double CASES[][2] = {{400, 4.5e5 * 100}, {2000, 1.2e8}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rig rig = open_rig();
        for (int k = 0; k < rig.def->subsystem_count; k++) // So that nothing flows along the loop.
            if (rig.mech->subsystems[k].loop == 3 || k == rig.def->condensers[2])
                rig.mech->subsystems[k].temperature_k = (float)CASES[i][0];
        system_named(rig, "bank")->temperature_k = 900;
        mission_step(rig.mission);
        assert_near((CASES[i][0] - system_named(rig, "condenser3")->temperature_k) * 4e5 * 60,
                    CASES[i][1], CASES[i][1] * 0.002);
        mission_close(rig.mission);
    }
}

typedef struct {
    const char *name;
    double least, mean, most;
} Reading;

TEST(two_minutes_of_firing_everything_lands_on_the_calibration) {
    Reading readings[] = {{.name = "bank"},        {.name = "generator_a"}, {.name = "generator_b"},
                          {.name = "generator_c"}, {.name = "generator_d"}, {.name = "ppc1"},
                          {.name = "ppc2"},        {.name = "srm1"},        {.name = "srm2"},
                          {.name = "erml1"},       {.name = "erml2"},       {.name = "erml3"}};
    enum { WATCHED = 20 * TICKS_PER_SECOND };
    Rig rig = open_rig();
    push(rig.mission, BUTTON_TRIGGER, true);
    push(rig.mission, BUTTON_THUMB_HIGH, true);
    for (int tick = -100 * TICKS_PER_SECOND; tick < WATCHED; tick++) {
        mission_step(rig.mission);
        FOR_EACH(Reading, r, readings, COUNT_OF(readings)) {
            const MechSubsystem *system = system_named(rig, r->name);
            assert_true(!system->has_cut_out || r >= &readings[9]);
            r->least = tick <= 0 ? system->temperature_k : fmin(r->least, system->temperature_k);
            r->most = tick <= 0 ? system->temperature_k : fmax(r->most, system->temperature_k);
            r->mean += tick < 0 ? 0 : system->temperature_k / WATCHED;
        }
    }
    assert_near(readings[0].mean, 600, 0.15 * 600);
    for (int i = 1; i <= 4; i++)
        assert_near(readings[i].mean, 1250, 150);
    for (int i = 5; i <= 6; i++)
        assert_near(readings[i].least, 485, 15);
    for (int i = 7; i <= 8; i++)
        assert_near(readings[i].mean, 950, 0.15 * 950);
    for (int i = 9; i <= 11; i++)
        assert_true(readings[i].most >= 2000 && readings[i].mean > 0.85 * 2000);
    mission_close(rig.mission);
}

TEST(no_mech_cooks_off_by_firing_with_its_coolant_on) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        join_at(mission, vehicle, 50 * (float)vehicle, 0, 0);
        for (int i = 0; i < GROUP_COUNT; i++)
            input_add_event(&mission->input.pilots[vehicle], GROUP_BUTTONS[i], true);
    }
    run_ticks(mission, 180 * TICKS_PER_SECOND);
    for (int pilot = 0; pilot < mission->world.sim.pilot_count; pilot++)
        if (mission->world.sim.pilots[pilot].damage_taken > 0)
            fail_msg("%s cooked off", mission->defs.mech.mechs[pilot].name);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heat_books_balance_to_a_thousandth),
        cmocka_unit_test(a_ppc_recharges_in_5_s_and_more_slowly_on_a_hot_generator),
        cmocka_unit_test(the_charge_follows_its_curve_and_stops_at_the_seek_voltage),
        cmocka_unit_test(firing_heat_goes_with_the_square_of_the_voltage),
        cmocka_unit_test(a_generator_is_degraded_from_1100_k_and_trips_at_1500_k_until_it_cools),
        cmocka_unit_test(
            at_its_failure_temperature_a_beam_dumps_its_charge_and_a_launcher_stops_loading),
        cmocka_unit_test(overheating_costs_more_than_easing_off),
        cmocka_unit_test(heat_shortens_a_weapon_s_range),
        cmocka_unit_test(a_condenser_pumps_at_a_limited_rate_and_may_be_colder_than_the_bank),
        cmocka_unit_test(two_minutes_of_firing_everything_lands_on_the_calibration),
        cmocka_unit_test(no_mech_cooks_off_by_firing_with_its_coolant_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
