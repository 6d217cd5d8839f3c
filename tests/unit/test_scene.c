#include "support.h"

#include "base/str.h"
#include "scene/bulk.h"
#include "scene/clutter.h"
#include "scene/mech/pose.h"
#include "scene/skyline.h"
#include "scene/textures.h"
#include "scene/viewpoint.h"
#include "sim/collide.h"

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
            if (face->skin.finish != FINISH_DECAL)
                volumes[face->skin.zone] +=
                    vec3_dot(face->corners[0], vec3_cross(face->corners[1], face->corners[2])) / 6;
        }
        for (int zone = 0; zone < MECH_ZONES; zone++)
            if (volumes[zone] < 0.3)
                fail_msg("%s encloses %g", mission->defs.mech.mechs[vehicle].zones[zone].name,
                         volumes[zone]);
    }
    mission_close(mission);
}

TEST(every_weapon_has_its_barrel_and_the_team_s_colour_is_trim) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        const VehicleSpec *spec = &mission_catalog(mission)->vehicles[vehicle];
        Model model = load_model(mission, &mission->defs.mech.mechs[vehicle]);
        FOR_EACH(const int32_t, weapon, spec->mech.weapons, spec->mech.weapon_count) {
            float nearest_m = INFINITY;
            FOR_EACH(const Face, face, model.levels[0].faces, model.levels[0].count)
                for (int i = 0; i < 3 && !face->skin.is_fine; i++)
                    nearest_m = real_min(
                        nearest_m,
                        vec3_distance(vec3_lerp(face->corners[i], face->corners[(i + 1) % 3], 0.5f),
                                      spec->subsystems[*weapon].mech.muzzle));
            if (nearest_m > 0.35f)
                fail_msg("%s has nothing within %g m of %s", spec->name, nearest_m,
                         spec->subsystems[*weapon].name);
        }
        for (int level = 0; level < MODEL_LEVELS; level++) {
            float areas[2] = {0};
            FOR_EACH(const Face, face, model.levels[level].faces, model.levels[level].count)
                areas[face->skin.is_team] +=
                    vec3_length(vec3_cross(vec3_sub(face->corners[1], face->corners[0]),
                                           vec3_sub(face->corners[2], face->corners[0])));
            if (areas[1] < 0.01f * areas[0] || areas[1] > 0.2f * areas[0])
                fail_msg("%s has %g in its team's colour, to %g", spec->name, areas[1], areas[0]);
        }
    }
    mission_close(mission);
}

TEST(a_gun_throws_back_its_own_arm_most) {
    Mission *mission = open_mission("range");
    Model model = load_model(mission, &mission->defs.mech.mechs[vehicle_named(mission, "bhk1")]);
    Rig rig = rig_find(&model);
    Pose pose;
    for (int i = 0; i < model.joint_count; i++)
        pose.joints[i] = transform_placed((Vec3){0}, 0);
    pose_recoil(&pose, &model, &rig, model.joints[rig.sides[1].arm].pivot, 1);
    assert_near(pose.joints[rig.sides[1].arm].origin.y, -1, 1e-5);
    assert_near(pose.joints[rig.sides[0].arm].origin.y, -0.3, 1e-5);
    assert_near(pose.joints[rig.sides[1].foot].origin.y, 0, 0);
    mission_close(mission);
}

static bool is_in_river(const Map *map, const Model *river, Vec3 point) {
    FOR_EACH(const Prop, prop, map->props, map->prop_count) {
        Vec3 at = vec3_turn(vec3_sub(point, prop->position), -prop->heading_deg);
        if (str_same(map->prop_defs[prop->def].name, "forest_river") && fabsf(at.x) < 30 &&
            fabsf(at.y) < 60 && at.z < river->height_m - 0.2f)
            return true;
    }
    return false;
}

// Gives how many parts of clutter an eye over the forest's river sees, and how many are under it.
static int gather_clutter(Mission *mission, bool knows_of_water, int *drowned) {
    static GfxList list;
    Content content = {.cache = mission->defs.cache, .arena = &mission->arena};
    const Map *map = &mission->defs.map;
    Look look;
    Model river;
    assert_ok(look_load(&content, "forest", &look, &error));
    assert_ok(model_load(&content, "forest_river", (Names){0}, &river, &error));
    look.water = 0;
    Clutter *clutter;
    assert_ok((clutter = clutter_load(&content, &look, &error)));
    FOR_EACH(const Prop, prop, map->props, knows_of_water ? map->prop_count : 0)
        if (str_same(map->prop_defs[prop->def].name, "forest_river"))
            clutter_avoid_water(clutter, &river,
                                transform_placed(prop->position, prop->heading_deg), prop->scale);
    Textures textures = {.gfx = gfx_open_null(), .look = &look};
    Gfx *gfx = textures.gfx;
    GfxWorld world = {.camera =
                          camera_make(vec3_raise(terrain_drop(&map->terrain, (Vec3){0, -60, 0}), 8),
                                      0, -10, 0.5f, 2),
                      .list = &list};
    Figures figures = {.world = &world,
                       .camera = &world.camera,
                       .terrain = &map->terrain,
                       .look = &look,
                       .detail = detail_at(DETAIL_MEDIUM),
                       .store.textures = &textures,
                       .lights = &(Lights){0}};
    gfx_list_clear(&list);
    clutter_add(clutter, &figures);
    *drowned = 0;
    FOR_EACH(const GfxPlacement, it, list.placements, list.placement_count)
        *drowned += is_in_river(map, &river, it->origin);
    mesh_store_empty(&figures.store);
    gfx_close(gfx);
    return list.placement_count;
}

TEST(clutter_stays_out_of_water) {
    Mission *mission = open_mission("forest");
    int drowned;
    assert_true(gather_clutter(mission, false, &drowned) > 0 && drowned > 0);
    assert_true(gather_clutter(mission, true, &drowned) > 0 && drowned == 0);
    mission_close(mission);
}

static Model *load_props(Mission *mission) {
    const Map *map = &mission->defs.map;
    Model *models = ARENA_NEW(&mission->arena, Model, map->prop_def_count);
    Content content = {.cache = mission->defs.cache, .arena = &mission->arena, .digest = 0};
    for (int i = 0; i < map->prop_def_count; i++)
        assert_ok(model_load(&content, map->prop_defs[i].model, (Names){0}, &models[i], &error));
    return models;
}

static void assert_out_of_sight(const Map *map, Vec3 eye, const Prop *prop, const Model *model) {
    static const Breakage UNBROKEN = {0};
    Transform place = transform_placed(prop->position, prop->heading_deg);
    for (int i = 0; i < model->levels[0].count; i += 7) {
        Vec3 corner = vec3_scale(model->levels[0].faces[i].corners[0], prop->scale);
        if (collide_can_see(map, &UNBROKEN, eye, transform_point(&place, corner)))
            fail_msg("a %s shows from %g, %g", map->prop_defs[prop->def].name, eye.x, eye.y);
    }
}

TEST(buildings_hide_much_of_the_city_and_nothing_that_is_in_sight) {
    Mission *mission = open_mission("city");
    const Map *map = &mission->defs.map;
    const Model *models = load_props(mission);
    int hidden = 0;
    for (int spawn = 0; spawn < 8; spawn++) {
        Vec3 eye = vec3_raise(map->spawns[spawn].position, 8 + 3 * (float)spawn);
        Skyline skyline = {.eye = eye, .heading_deg = map->spawns[spawn].heading_deg};
        FOR_EACH(const Prop, prop, map->props, map->prop_count)
            if (vec3_distance(prop->position, eye) < 250)
                skyline_add(&skyline, &map->terrain, &models[prop->def],
                            transform_placed(prop->position, prop->heading_deg), prop->scale);
        FOR_EACH(const Prop, prop, map->props, map->prop_count) {
            if (!skyline_hides(&skyline, &models[prop->def], prop->position, prop->scale))
                continue;
            hidden++;
            assert_out_of_sight(map, eye, prop, &models[prop->def]);
        }
    }
    assert_true(hidden > 8 * map->prop_count / 5);
    mission_close(mission);
}

TEST(a_row_of_windows_keeps_its_walls_and_loses_its_floor) {
    const Bulk building = {.foot = {0, 0, 0}, .size = {20, 20, 20}};
    Face faces[] = {
        {.corners = {{-10.2f, -10.2f, 5}, {10.2f, -10.2f, 5}, {10.2f, 10.2f, 5}}}, // The floor.
        {.corners = {{10.2f, -10.2f, 5}, {10.2f, 10.2f, 5}, {10.2f, 10.2f, 8}}},   // A window.
        {.corners = {{10, -10, 0}, {10, 10, 0}, {10, 10, 20}}},                    // The wall.
        {.corners = {{-11, -11, 9}, {11, -11, 9}, {11, 11, 9}}},                   // A wide ledge.
    };
    FaceList list = {faces, COUNT_OF(faces)};
    bulk_drop_buried(&building, &list);
    assert_int_equal(list.count, 3);
    assert_near(faces[0].corners[2].z, 8, 0);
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

TEST(pictures_past_the_limit_are_left_out_and_the_game_s_own_still_fit) {
    enum { LIMIT = 2048 };
    Arena arena = {0};
    Textures textures = {.gfx = gfx_open_null(), .look = &(Look){0}};
    Bitmap *bitmaps = ARENA_NEW(&arena, Bitmap, LIMIT + 1);
    for (int i = 0; i <= LIMIT; i++) {
        bitmaps[i].image = image_make(&arena, 1, 1);
        assert_int_equal(textures_of_bitmap(&textures, &bitmaps[i]).id != 0, i < LIMIT);
    }
    assert_int_not_equal(textures_get(&textures, TEXTURE_HAZARD).id, 0);
    Gfx *gfx = textures.gfx;
    textures_free(&textures);
    textures.gfx = gfx;
    assert_int_not_equal(textures_of_bitmap(&textures, &bitmaps[LIMIT]).id, 0);
    textures_free(&textures);
    gfx_close(gfx);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_face_outward_and_show_every_zone),
        cmocka_unit_test(every_weapon_has_its_barrel_and_the_team_s_colour_is_trim),
        cmocka_unit_test(a_gun_throws_back_its_own_arm_most),
        cmocka_unit_test(clutter_stays_out_of_water),
        cmocka_unit_test(buildings_hide_much_of_the_city_and_nothing_that_is_in_sight),
        cmocka_unit_test(a_row_of_windows_keeps_its_walls_and_loses_its_floor),
        cmocka_unit_test(pictures_past_the_limit_are_left_out_and_the_game_s_own_still_fit),
        cmocka_unit_test(feet_plant_without_sliding),
        cmocka_unit_test(drawing_blends_between_ticks_and_the_eye_stays_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
