// Where hits land and what they do: zones, criticals, the gyro, and the wreck.
#include "support.h"

#include "mech/damage.h"
#include "mech/trace.h"

// Lands hits on the second pilot in one batch, outside any tick.
static void land_hits(Mission *mission, Hit hit, int count) {
    static MechStep step;
    step = (MechStep){.battle = mission_battle(mission),
                      .sim = &mission->world.sim,
                      .world = &mission->world.mech,
                      .events = &mission->events};
    hit.victim = 1;
    while (count-- > 0)
        mech_damage_queue(&step, hit);
    mech_damage_land_hits(&step);
}

static Mech *restart_pair(Mission *mission, uint32_t seed) {
    mission_restart(mission, &(WorldSetup){.seed = seed});
    join_at(mission, vehicle_named(mission, "bhk1"), 0, -100, 0);
    return join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
}

static Hit unaimed(Vec3 from, float height_m, float amount) {
    return (Hit){.victim = 1,
                 .attacker = 0,
                 .weapon = NONE,
                 .zone = NONE,
                 .pieces = 1,
                 .amount = amount,
                 .from = from,
                 .point = {0, 0, height_m},
                 .cause = HARM_SHOT};
}

TEST(unaimed_damage_finds_its_zone_by_height_and_side) {
    Mission *mission = open_mission("range");
    restart_pair(mission, 1);
    land_hits(mission, unaimed((Vec3){-100, 0, 5}, 6.5f, 0.2f), 300);
    assert_true(value_of(mission, "b.left_shoulder.level") > 0 &&
                value_of(mission, "b.left_arm.level") > 0);
    assert_near(value_of(mission, "b.right_arm.level") +
                    value_of(mission, "b.right_shoulder.level") +
                    value_of(mission, "b.left_foot.level"),
                0, 0);

    restart_pair(mission, 1);
    land_hits(mission, unaimed((Vec3){0, -100, 5}, 5.5f, 0.2f), 300);
    assert_true(value_of(mission, "b.center_rear.level") > 0);
    assert_near(value_of(mission, "b.center_torso.level"), 0, 0);

    restart_pair(mission, 1);
    land_hits(mission, unaimed((Vec3){100, 0, 0}, 0.3f, 0.2f), 300);
    assert_true(value_of(mission, "b.right_foot.level") > 0);
    assert_near(value_of(mission, "b.pelvis.level") + value_of(mission, "b.right_arm.level"), 0, 0);
    mission_close(mission);
}

TEST(a_beam_lands_on_the_zone_under_the_crosshair) {
    Mission *mission = open_mission("range");
    restart_pair(mission, 1);
    mission->world.mech.mechs[0].stance.heading_deg = atan2_deg(1.5f, 100);
    mission->world.mech.mechs[0].stance.elevation_deg = -atan2_deg(5.6f - 1.5f, 97);
    tap(mission, BUTTON_PINKY);
    assert_near(value_of(mission, "b.left_shin.level"), 24.0 / 2 / 70, 0.001);
    mission_close(mission);
}

TEST(a_tick_s_hits_arrive_together_and_explode_a_tenth_of_a_second_apart) {
    Mission *mission = open_mission("range");
    restart_pair(mission, 1);
    tap(mission, BUTTON_TRIGGER);
    int impacts = 0;
    const Event *event;
    for (int back = 0; (event = events_recent(&mission->events, back, 0)); back++) {
        if (event->kind != EVENT_IMPACT)
            continue;
        assert_int_equal(event->tick, 0);
        assert_int_equal(event->delay_ticks, 6 * (4 - impacts));
        assert_string_equal(mission->defs.mech.weapons[event->weapon].name,
                            impacts++ < 3 ? "erml" : "ppc");
        assert_true(event->from.y < event->to.y - 90);
    }
    assert_int_equal(impacts, 5);
    mission_close(mission);
}

TEST(hits_can_damage_and_destroy_a_zone_s_own_criticals_before_it_goes) {
    Mission *mission = open_mission("range");
    int damaged = 0;
    int destroyed = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        restart_pair(mission, seed);
        harm(mission, 1, "left_shoulder", 25);
        assert_near(value_of(mission, "b.srm1.level"), 0, 0); // The armour is not yet breached.
        for (int i = 0; i < 7; i++) {
            harm(mission, 1, "left_shoulder", 12);
            harm(mission, 1, "head", 27.8f);
        }
        double level = value_of(mission, "b.srm1.level");
        damaged += level > 0;
        destroyed += level == 1;
        assert_near(value_of(mission, "b.srm1.online"), level < 1, 0);
        assert_near(value_of(mission, "b.srm2.level") + value_of(mission, "b.ppc1.level"), 0, 0);
        assert_near(value_of(mission, "b.alive"), 1, 0);
    }
    assert_in_range(damaged, 45, 60);
    assert_in_range(destroyed, 5, 30);
    mission_close(mission);
}

TEST(damage_slows_a_weapon_and_the_torso) {
    Mission *mission = open_mission("range");
    int vehicle = vehicle_named(mission, "madcat");
    const MechDef *def = &mission->defs.mech.mechs[vehicle];
    Mech *mech = join_at(mission, vehicle, 0, 0, 0);
    mech->subsystems[def->weapons[1]].level = mech->subsystems[def->torso].level = 0.5f;
    input_set_axis(&mission->input.pilots[0], AXIS_STICK_X, -1);
    tap(mission, BUTTON_TRIGGER);
    run_ticks(mission, 59);
    assert_near(mech->stance.twist_deg, 37.5, 0.01);
    assert_near(mech->subsystems[def->weapons[1]].charge, 1 / (4 * 1.3), 0.002);
    mission_close(mission);
}

TEST(the_gyro_is_a_damped_spring_that_hits_push_along_the_shot) {
    Mission *mission = open_mission("range");
    const Mech *mech = restart_pair(mission, 1);
    run_ticks(mission, 10);
    assert_near(mech->sway_m, 0, 0);
    land_hits(mission, unaimed((Vec3){-100, 0, 5}, 5, 90), 1);
    float east_m = 0;
    float west_m = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        mission_step(mission);
        assert_true(tick > 3 || mech->stance.sway.x > 0);
        assert_near(mech->stance.sway.y, 0, 1e-4);
        east_m = real_max(east_m, mech->stance.sway.x);
        west_m = real_max(west_m, -mech->stance.sway.x);
    }
    assert_near(east_m, 0.125, 0.025);
    assert_true(west_m > 0.01f && west_m < east_m / 2);
    assert_near(mech->sway_m, 0, 0);
    mission_close(mission);
}

// The farthest that the eye goes along an axis in some ticks.
static float swing_m(Mission *mission, Vec3 axis, int ticks) {
    float farthest = 0;
    while (ticks-- > 0) {
        mission_step(mission);
        farthest = real_max(farthest, vec3_dot(mission->world.mech.mechs[0].stance.sway, axis));
    }
    return farthest;
}

TEST(recoil_gait_shifts_footfalls_and_overspeed_drive_the_gyro) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "madcat"), 0, 0, 0);
    tap(mission, BUTTON_TRIGGER);
    assert_true(swing_m(mission, (Vec3){0, -1, 0}, 180) > 0.04f);

    input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, 1);
    assert_true(swing_m(mission, (Vec3){0, -1, 0}, 8) > 0.02f);
    run_ticks(mission, 5 * TICKS_PER_SECOND);
    assert_int_equal(count_events(mission, EVENT_GAIT), 2); // To a walk, and to a run.
    assert_true(swing_m(mission, (Vec3){0, 0, -1}, 60) > 0.02f);
    float usual_m = swing_m(mission, (Vec3){1, 0, 0}, 120);
    tap(mission, 0x23);
    tap(mission, 0x23);
    assert_true(swing_m(mission, (Vec3){1, 0, 0}, 180) > 3 * usual_m);
    mission_close(mission);
}

TEST(a_lever_parked_between_the_gaits_shifts_nothing) {
    Mission *mission = open_mission("range");
    join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, 0.43f);
    run_ticks(mission, 30 * TICKS_PER_SECOND);
    assert_int_equal(count_events(mission, EVENT_GAIT), 1);
    mission_close(mission);
}

TEST(enough_blows_at_once_knock_a_mech_down_away_from_them) {
    Mission *mission = open_mission("range");
    for (int side = -1; side <= 1; side += 2) {
        const Mech *mech = restart_pair(mission, 1);
        Hit hit = unaimed((Vec3){0, 100 * (float)side, 5}, 5, 7);
        land_hits(mission, hit, 18);
        run_ticks(mission, 2 * TICKS_PER_SECOND); // It steadies itself.
        land_hits(mission, hit, 18);
        assert_int_equal(mech->gait, GAIT_STAND);
        land_hits(mission, hit, 5);
        run_ticks(mission, TICKS_PER_SECOND);
        assert_int_equal(mech->gait, GAIT_DOWN);
        Battle battle = mission_battle(mission);
        Vec3 chest = mech_pose_chest(&mech->stance, battle_def(&battle, 1)->body);
        assert_true(chest.z < 3 && chest.y * (float)side < -4);
        Ray across = {{-50, chest.y, chest.z}, {1, 0, 0}};
        Ray above = {{-50, 0, 5.5f}, {1, 0, 0}};
        Crowd crowd;
        crowd_gather(&crowd, &battle);
        assert_int_equal(trace_mechs(&battle, &crowd, 0, across, 99).pilot, 1);
        assert_false(trace_mechs(&battle, &crowd, 0, above, 99).has_hit);
    }
    Mech *crouched = restart_pair(mission, 1);
    crouched->wants_crouch = true;
    run_ticks(mission, TICKS_PER_SECOND);
    land_hits(mission, unaimed((Vec3){0, 100, 5}, 5, 7), 25);
    mission_step(mission);
    assert_int_equal(crouched->gait, GAIT_CROUCH);
    mission_close(mission);
}

TEST(a_hulk_sinks_with_the_square_of_time_and_is_gone_at_17_s) {
    Mission *mission = open_mission("range");
    restart_pair(mission, 1);
    harm(mission, 1, "head", 999);
    mission->world.sim.pilots[1].is_present = false;
    Battle battle = mission_battle(mission);
    for (int second = 1; second <= 16; second++) {
        run_ticks(mission, TICKS_PER_SECOND);
        Crowd crowd;
        crowd_gather(&crowd, &battle);
        Ray down = {{0, 0, 20}, {0, 0, -1}};
        float top_m = 20 - trace_all(&battle, &crowd, 0, down, 99, 0).distance_m;
        assert_near(top_m, 7.1 - 0.025 * second * second, 0.01);
    }
    run_ticks(mission, TICKS_PER_SECOND);
    assert_int_equal(mission->world.mech.wreck_count, 0);
    mission_close(mission);
}

TEST(a_death_tells_its_killer_weapon_and_zone_and_the_sheet_credits_an_ejection) {
    Mission *mission = open_mission("range");
    static View view;
    restart_pair(mission, 1)->stance.heading_deg = 180;
    harm(mission, 1, "center_torso", 195);
    tap(mission, BUTTON_PINKY);
    mission_view(mission, 1, &view);
    const MechCockpitView *dead = &view.cockpit.mech;
    assert_int_equal(dead->death_cause, HARM_SHOT);
    assert_int_equal(dead->killer, 0);
    assert_string_equal(view.catalog->weapons[dead->fatal_weapon].name, "ppc");
    assert_string_equal(view_own_vehicle(&view)->zones[dead->fatal_zone].name, "center_torso");

    restart_pair(mission, 1);
    tap(mission, BUTTON_PINKY);
    input_add_event(&mission->input.pilots[1], BUTTON_PANIC, true);
    run_ticks(mission, 2 * TICKS_PER_SECOND);
    assert_int_equal(mission->chronicle.entries[0].kind, ENTRY_EJECT);
    assert_int_equal(mission->chronicle.entries[0].other, 0);
    assert_int_equal(mission->chronicle.records[0].kills[1], 1);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unaimed_damage_finds_its_zone_by_height_and_side),
        cmocka_unit_test(a_beam_lands_on_the_zone_under_the_crosshair),
        cmocka_unit_test(a_tick_s_hits_arrive_together_and_explode_a_tenth_of_a_second_apart),
        cmocka_unit_test(hits_can_damage_and_destroy_a_zone_s_own_criticals_before_it_goes),
        cmocka_unit_test(damage_slows_a_weapon_and_the_torso),
        cmocka_unit_test(the_gyro_is_a_damped_spring_that_hits_push_along_the_shot),
        cmocka_unit_test(recoil_gait_shifts_footfalls_and_overspeed_drive_the_gyro),
        cmocka_unit_test(a_lever_parked_between_the_gaits_shifts_nothing),
        cmocka_unit_test(enough_blows_at_once_knock_a_mech_down_away_from_them),
        cmocka_unit_test(a_hulk_sinks_with_the_square_of_time_and_is_gone_at_17_s),
        cmocka_unit_test(
            a_death_tells_its_killer_weapon_and_zone_and_the_sheet_credits_an_ejection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
