#include "support.h"

static Vec3 random_point(Random *random, const Map *map) {
    Vec3 point = {0};
    do {
        point.x = random_real(random, -450, 450);
        point.y = random_real(random, -450, 450);
    } while (!collide_fits(map, NULL, point, (Body){6, 8}));
    return terrain_drop(&map->terrain, point);
}

TEST(a_ray_stops_where_it_first_meets_the_ground) {
    Mission *mission = open_mission("basin");
    const Terrain *terrain = &mission->defs.map.terrain;
    Random random = random_stream(2, 2);
    int hits = 0;
    for (int i = 0; i < 500; i++) {
        Vec3 from = vec3_raise(random_point(&random, &mission->defs.map), 6);
        float heading_deg = i < 8 ? 45.0f * (float)i : random_real(&random, -180, 180);
        Vec3 direction = vec3_from_angles(heading_deg, random_real(&random, -10, 10));
        float distance_m = terrain_ray(terrain, from, direction, 500);
        for (int step = 0; step < (int)distance_m; step++) {
            Vec3 point = vec3_along(from, direction, (float)step);
            assert_true(point.z > terrain_height(terrain, point) - 0.01f);
        }
        Vec3 end = vec3_along(from, direction, distance_m);
        if (distance_m < 500)
            assert_near(end.z, terrain_height(terrain, end), 0.02);
        hits += distance_m < 500;
    }
    assert_in_range(hits, 100, 480);
    mission_close(mission);
}

TEST(rays_against_shapes) {
    Ray north = {{0, -10, 1}, {0, 1, 0}};
    assert_near(collide_ray_box((Vec3){0}, (Vec3){1, 2, 3}, north, 50), 8, 1e-5);
    assert_near(collide_ray_box((Vec3){2, 0, 0}, (Vec3){1, 2, 3}, north, 50), 50, 0);
    assert_near(collide_ray_body((Vec3){3, 0, 0}, (Body){5, 2}, north, 50), 6, 1e-5);
    assert_near(collide_ray_body((Vec3){0, -20, 0}, (Body){5, 2}, north, 50), 50, 0);
    assert_near(collide_ray_body((Vec3){0}, (Body){5, 2}, (Ray){{1, 1, 9}, {0, 0, -1}}, 50), 7,
                1e-5);
}

TEST(walking_never_climbs_a_cliff_or_enters_a_prop) {
    Mission *mission = open_mission("basin");
    const Map *map = &mission->defs.map;
    Random random = random_stream(3, 3);
    for (int walk = 0; walk < 60; walk++) {
        Vec3 position = random_point(&random, map);
        Vec3 step = vec3_scale(vec3_from_heading(random_real(&random, -180, 180)), 0.3f);
        for (int i = 0; i < 4000; i++) {
            position = terrain_drop(&map->terrain,
                                    collide_walk(map, NULL, position, (Body){2.8f, 7}, step));
            assert_false(collide_is_steep(map, position));
            assert_false(collide_touches_prop(map, NULL, position, (Body){2, 7}));
        }
        assert_true(position.z < 30);
    }
    mission_close(mission);
}

TEST(a_way_joins_every_spawn_point_to_the_first) {
    Mission *mission = open_mission("basin");
    const Map *map = &mission->defs.map;
    Nav nav;
    nav_build(&nav, map, &mission->world.sim.breakage, &mission->arena);
    Vec3 goal = map->spawns[0].position;
    for (int i = 1; i < map->spawn_count; i++) {
        Vec3 position = map->spawns[i].position;
        for (int leg = 0; leg < 300 && vec3_distance(position, goal) > 20; leg++) {
            Vec3 way = vec3_flat(vec3_sub(nav_next_point(&nav, position, goal), position));
            for (int step = 0; step < 20; step++)
                position =
                    terrain_drop(&map->terrain, collide_walk(map, NULL, position, (Body){2.8f, 7},
                                                             vec3_scale(vec3_unit(way), 0.3f)));
        }
        assert_true(vec3_distance(position, goal) <= 20);
    }
    mission_close(mission);
}

TEST(the_range_is_flat_empty_and_wide) {
    Mission *mission = open_mission("range");
    const Map *map = &mission->defs.map;
    assert_true(collide_limit_m(map) >= 3000 && map->prop_count == 0);
    for (int i = 0; i < (map->terrain.cells + 1) * (map->terrain.cells + 1); i++)
        assert_true(map->terrain.heights[i] == 0);
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_where_it_first_meets_the_ground),
        cmocka_unit_test(rays_against_shapes),
        cmocka_unit_test(walking_never_climbs_a_cliff_or_enters_a_prop),
        cmocka_unit_test(a_way_joins_every_spawn_point_to_the_first),
        cmocka_unit_test(the_range_is_flat_empty_and_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
