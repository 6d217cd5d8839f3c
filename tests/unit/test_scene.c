#include "support.h"

#include "scene/mech/pose.h"
#include "scene/viewpoint.h"

static Model load_model(Mission *mission, const MechDef *def) {
    Model model;
    Content content = {.cache = mission->defs.cache, .arena = &mission->arena, .digest = 0};
    assert_ok(model_load(&content, def->model, mech_zone_names(def), &model, &error));
    return model;
}

TEST(models_face_outward_and_show_every_zone) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        Model model = load_model(mission, &mission->defs.mech.mechs[vehicle]);
        assert_true(model.levels[1].count * 2 < model.levels[0].count);
        double volumes[MECH_ZONES] = {0}; // Negative if a shape is inside out.
        for (int i = 0; i < model.levels[0].count; i++) {
            const Face *face = &model.levels[0].faces[i];
            volumes[face->zone] +=
                vec3_dot(face->corners[0], vec3_cross(face->corners[1], face->corners[2])) / 6;
        }
        for (int zone = 0; zone < MECH_ZONES; zone++)
            if (volumes[zone] < 0.3)
                fail_msg("%s encloses %g", mission->defs.mech.mechs[vehicle].zones[zone].name,
                         volumes[zone]);
    }
    mission_close(mission);
}

static void assert_feet_plant(Mission *mission, int vehicle, float throttle, float leg_damage) {
    const MechDef *def = &mission->defs.mech.mechs[vehicle];
    Model model = load_model(mission, def);
    Rig rig = rig_find(&model);
    mission_restart(mission, &(WorldSetup){0});
    mission_join(mission, &(Join){.callsign = "a", .vehicle = vehicle}, 0);
    harm(mission, 0, "right_foot", leg_damage);
    input_set_axis(&mission->input.pilots[0], AXIS_THROTTLE, throttle);
    run_ticks(mission, 5 * TICKS_PER_SECOND);

    Vec3 ankle = model.joints[rig.sides[0].foot].pivot;
    Vec3 last = {0};
    int planted_ticks = 0;
    float highest_m = 0;
    for (int tick = 0; tick < 300; tick++) {
        mission_step(mission);
        const MechPose *stance = &mission->world.mech.mechs[0].stance;
        Pose pose;
        pose_mech(&pose, &model, &rig, &mission_catalog(mission)->vehicles[vehicle].mech, stance,
                  &mission->defs.map.terrain, 0);
        Vec3 now = transform_point(&pose.joints[rig.sides[0].foot], ankle);
        if (fabsf(now.z - ankle.z) < 1e-3f && fabsf(last.z - ankle.z) < 1e-3f) {
            assert_near(vec3_distance(now, last), 0, 0.01);
            planted_ticks++;
        }
        assert_true(now.z > ankle.z - 0.01f);
        highest_m = real_max(highest_m, now.z - ankle.z);
        last = now;
    }
    assert_true(planted_ticks > 50 && highest_m > 0.3f);
}

TEST(feet_plant_without_sliding) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        assert_feet_plant(mission, vehicle, 0.3f, 0);
        assert_feet_plant(mission, vehicle, 1, 0);
        assert_feet_plant(mission, vehicle, 1, 115);
    }
    mission_close(mission);
}

TEST(drawing_blends_between_ticks_and_the_eye_stays_level) {
    Mission *mission = open_mission("range");
    mission_join(mission, &(Join){.callsign = "a", .has_heading = true, .heading_deg = 179.9f}, 0);
    Poses before;
    world_poses(&mission->world, &before);
    MechPose *stance = &mission->world.mech.mechs[0].stance;
    *stance = (MechPose){.position = {1, 0, 0}, .heading_deg = -179.9f, .elevation_deg = 10};
    View view;
    mission_view(mission, 0, &view);
    view_blend(&view, &before, 0.25f);
    assert_near(view.poses.mechs[0].position.x, 0.25, 1e-6);
    assert_near(view.poses.mechs[0].heading_deg, 179.95, 1e-3);
    Camera camera = viewpoint_find(&view, (ViewChoice){0}, 4.0f / 3).camera;
    assert_near(camera.forward.z, 0, 0);
    assert_near(atan2_deg(camera.half_width, 1), 30, 0.01);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_face_outward_and_show_every_zone),
        cmocka_unit_test(feet_plant_without_sliding),
        cmocka_unit_test(drawing_blends_between_ticks_and_the_eye_stays_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
