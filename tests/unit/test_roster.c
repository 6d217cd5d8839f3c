// The figures and rules that hold for every mech and weapon.
#include "support.h"

#include "base/str.h"
#include "mech/panel.h"
#include "mech/trace.h"

static const char *kind_of(const MechDefs *defs, const MechSubsystemDef *part) {
    return part->weapon == NONE ? "" : defs->weapons[part->weapon].name;
}

static int count_weapons(const MechDefs *defs, const MechDef *def, const char *prefix) {
    int count = 0;
    for (int i = 0; i < def->weapon_count; i++)
        count += str_after(kind_of(defs, &def->subsystems[def->weapons[i]]), prefix) != NULL;
    return count;
}

TEST(each_mech_has_its_known_torso_and_weapons) {
    static const struct {
        const char *name;
        float twist_deg;
        struct {
            const char *kind;
            int count;
        } weapons[4];
    } KNOWN[] = {
        {"bhk1", 0, {{"ppc", 2}, {"erml", 3}, {"srm6", 2}, {"", 7}}},
        {"owens", 0, {{"lrm", 2}}},
        {"madcat", 120, {{"autocannon", 1}, {"lrm15", 2}, {"erll", 1}, {"ersl", 2}}},
        {"thor", 110, {{"ersl", 2}}},
        {"loki", 110, {{"afc50", 2}, {"erml", 2}, {"srm4", 1}, {"", 5}}},
        {"vulture", 120, {{"ersl", 2}}},
        {"avatar", 120, {{0}}},
        {"sunder", 120, {{0}}},
    };
    Mission *mission = open_mission("range");
    const MechDefs *defs = &mission->defs.mech;
    assert_int_equal(defs->mech_count, COUNT_OF(KNOWN));
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        mission_restart(mission, &(WorldSetup){0});
        int vehicle = vehicle_named(mission, KNOWN[i].name);
        const Mech *mech = join_at(mission, vehicle, 0, 0, 0);
        input_set_axis(&mission->input.pilots[0], AXIS_STICK_X, -1);
        input_set_axis(&mission->input.pilots[0], AXIS_STICK_Y, 1);
        run_ticks(mission, TICKS_PER_SECOND);
        if (KNOWN[i].twist_deg == 110)
            assert_near(mech->stance.twist_deg, 60, 0.01);
        run_ticks(mission, 2 * TICKS_PER_SECOND);
        assert_near(mech->stance.twist_deg, KNOWN[i].twist_deg, 0);
        assert_near(mech->stance.elevation_deg, 20, 0);
        for (int k = 0; k < 4 && KNOWN[i].weapons[k].kind; k++)
            assert_int_equal(count_weapons(defs, &defs->mechs[vehicle], KNOWN[i].weapons[k].kind),
                             KNOWN[i].weapons[k].count);
    }
    assert_near(defs->mechs[vehicle_named(mission, "thor")].eye.x, 1.13, 1e-6);
    mission_close(mission);
}

// NONE where the mech may choose.
static int rightful_loop(const MechDefs *defs, const MechDef *def, const MechSubsystemDef *part) {
    static const struct {
        const char *name;
        int loop;
    } LOOPS[] = {{"generator_a", 1}, {"generator_b", 2}, {"generator_c", 3}, {"generator_d", 5},
                 {"sensors", 2},     {"myomers", 5},     {"lrm1", 1},        {"lrm2", 3},
                 {"ac1", 4},         {"ac2", 4},         {"erll1", 6},       {"erll2", 6},
                 {"ersl1", 4},       {"ersl2", 6}};
    static const int BLACKHAWK[] = {4, 6, 2, 2, 1, 6, 4};
    for (int i = 0; str_same(def->name, "bhk1") && i < def->weapon_count; i++)
        if (part == &def->subsystems[def->weapons[i]])
            return BLACKHAWK[i];
    int known = names_find(NAMES_OF(LOOPS), part->name);
    if (known != NONE)
        return LOOPS[known].loop;
    return part->weapon == NONE ? 0 : (str_same(kind_of(defs, part), "ppc") ? 6 : NONE);
}

TEST(every_mech_keeps_to_the_loops_and_starts_cold_ready_and_manual) {
    Mission *mission = open_mission("range");
    const MechDefs *defs = &mission->defs.mech;
    for (int vehicle = 0; vehicle < defs->mech_count; vehicle++) {
        const MechDef *def = &defs->mechs[vehicle];
        const Mech *mech = join_at(mission, vehicle, 50 * (float)vehicle, 0, 0);
        for (int i = 0; i < def->subsystem_count; i++) {
            int loop = rightful_loop(defs, def, &def->subsystems[i]);
            if (loop != NONE && mech->subsystems[i].loop != loop)
                fail_msg("%s of %s is not on loop %d", def->subsystems[i].name, def->name, loop);
            assert_near(mech->subsystems[i].temperature_k, 300, 0);
            assert_false(mech->subsystems[i].is_auto);
            assert_int_equal(mech->subsystems[i].is_ready, def->subsystems[i].weapon != NONE);
        }
        assert_near(def->body.height_m, 7.1, 0.65);
        assert_in_range(def->weapon_count, 1, 7); // The HUD's pips.
        for (const MechDef *other = defs->mechs; other < def; other++)
            assert_true(other->top_kmh != def->top_kmh &&
                        other->turn_deg_s[0] != def->turn_deg_s[0]);
    }
    mission_close(mission);
}

TEST(four_to_eight_heavy_hits_destroy_any_zone) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        for (int zone = 0; zone < 19; zone++) {
            mission_restart(mission, &(WorldSetup){0});
            const Mech *mech = join_at(mission, vehicle, 0, 0, 0);
            int hits = 0;
            for (; mech->zones[zone].level < 1 && hits < 20; hits++)
                harm(mission, 0, mission->defs.mech.mechs[vehicle].zones[zone].name, 25);
            assert_in_range(hits, 4, 8);
        }
    }
    mission_close(mission);
}

// Fires one weapon alone at a mech 250 m off, and gives the ticks until it is ready again.
static int fire_alone(Mission *mission, int vehicle, int index) {
    mission_restart(mission, &(WorldSetup){0});
    Mech *mech = join_at(mission, vehicle, 0, 0, 0);
    join_at(mission, vehicle_named(mission, "sunder"), 0, 250, 180);
    mech->subsystems[index].was_triggered = true;
    int ticks = 0;
    do {
        mission_step(mission);
    } while (++ticks < 1000 && !mech->subsystems[index].is_ready);
    run_ticks(mission, 2 * TICKS_PER_SECOND);
    return ticks;
}

TEST(every_weapon_reaches_250_m_and_has_its_damage_and_recharge) {
    static const struct {
        const char *name;
        float damage, recharge_s; // 0 is the mech's own choice.
    } KNOWN[] = {{"ppc", 12, 5},        {"erll", 6, 4},  {"erml", 3.5f, 2}, {"ersl", 2, 0},
                 {"autocannon", 25, 0}, {"srm6", 35, 3}, {"lrm15", 50, 6}};
    Mission *mission = open_mission("range");
    const MechDefs *defs = &mission->defs.mech;
    for (int vehicle = 0; vehicle < defs->mech_count; vehicle++) {
        const MechDef *def = &defs->mechs[vehicle];
        for (int i = 0; i < def->weapon_count; i++) {
            const MechSubsystemDef *part = &def->subsystems[def->weapons[i]];
            const WeaponDef *weapon = &defs->weapons[part->weapon];
            int known = names_find(NAMES_OF(KNOWN), weapon->name);
            float recharge_s = known != NONE && KNOWN[known].recharge_s > 0
                                   ? KNOWN[known].recharge_s
                                   : weapon->recharge_s;
            assert_int_equal(fire_alone(mission, vehicle, def->weapons[i]),
                             real_round(60 * recharge_s));
            assert_near(value_of(mission, "b.damage_taken"),
                        known == NONE ? weapon->damage : KNOWN[known].damage, 0.001);
            assert_int_equal(mission->world.mech.mechs[0].subsystems[def->weapons[i]].ammo,
                             weapon->kind == WEAPON_BEAM ? 0 : part->ammo - 1);
        }
    }
    mission_close(mission);
}

TEST(every_zone_of_every_mech_can_be_hit_from_some_side) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        mission_restart(mission, &(WorldSetup){0});
        join_at(mission, vehicle, 0, 0, 0);
        Battle battle = mission_battle(mission);
        Crowd crowd;
        crowd_gather(&crowd, &battle);
        for (int zone = 0; zone < MECH_ZONES; zone++) {
            bool is_hit = false;
            for (int side = 0; side < 24; side++) {
                const ZoneDef *def = &battle_def(&battle, 0)->zones[zone];
                Vec3 direction = vec3_from_heading(45 * (float)side);
                Vec3 aim = vec3_raise(def->center, def->half_size.z * (float)(side % 3 - 1) * 0.7f);
                Ray ray = {vec3_along(aim, direction, -50), direction};
                is_hit |= trace_all(&battle, &crowd, NONE, ray, 99, 0).zone == zone;
            }
            if (!is_hit)
                fail_msg("%s of %s is hidden", battle_def(&battle, 0)->zones[zone].name,
                         battle_def(&battle, 0)->name);
        }
    }
    mission_close(mission);
}

TEST(every_weapon_is_on_a_button_and_in_a_zone) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        join_at(mission, vehicle, 50 * (float)vehicle, 0, 0);
        Battle battle = mission_battle(mission);
        const MechDef *def = battle_def(&battle, vehicle);
        SystemSet grouped = 0;
        SystemSet held = 0;
        for (int i = 0; i < GROUP_COUNT; i++)
            grouped |= mech_panel_fired_by(&battle, vehicle, GROUP_BUTTONS[i]);
        for (int i = 0; i < MECH_ZONES; i++)
            held |= def->zones[i].holds;
        for (int i = 0; i < def->weapon_count; i++)
            assert_true(grouped & held & system_bit(def->weapons[i]));
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mech_has_its_known_torso_and_weapons),
        cmocka_unit_test(every_mech_keeps_to_the_loops_and_starts_cold_ready_and_manual),
        cmocka_unit_test(four_to_eight_heavy_hits_destroy_any_zone),
        cmocka_unit_test(every_weapon_reaches_250_m_and_has_its_damage_and_recharge),
        cmocka_unit_test(every_zone_of_every_mech_can_be_hit_from_some_side),
        cmocka_unit_test(every_weapon_is_on_a_button_and_in_a_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
