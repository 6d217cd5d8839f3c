// Cutting faces into triangles, and what a shape stops.
#include "support.h"

#include "base/random.h"
#include "sim/polygon.h"
#include "sim/shape.h"

static Vec3 random_point(Random *random, float reach) {
    return (Vec3){random_real(random, -reach, reach), random_real(random, -reach, reach),
                  random_real(random, -reach, reach)};
}

// Overlapping or turned triangles would cover more than the outline does.
static void assert_covers(const Vec3 *points, int count, float area) {
    Arena arena = {0};
    const Ear *ears = polygon_cut(points, count, &(int64_t){1000000}, &arena);
    float covered = 0;
    for (int i = 0; i < count - 2; i++) {
        const int *corners = ears[i].corners;
        covered += vec3_length(vec3_cross(vec3_sub(points[corners[1]], points[corners[0]]),
                                          vec3_sub(points[corners[2]], points[corners[0]])));
    }
    assert_near(covered / 2, area, area / 1000);
    arena_free(&arena);
}

TEST(a_jagged_face_in_any_plane_is_covered_exactly) {
    Random random = random_stream(1, 0);
    for (int round = 0; round < 300; round++) {
        Vec3 points[40];
        int count = 4 + round % 36;
        Vec3 across = vec3_unit(random_point(&random, 1));
        Vec3 up = vec3_unit(vec3_cross(across, random_point(&random, 1)));
        for (int i = 0; i < count; i++) {
            Vec3 flat = vec3_scale(vec3_from_heading(360.0f * (float)i / (float)count),
                                   random_real(&random, 1, 10));
            points[i] = vec3_along(vec3_scale(across, flat.x), up, flat.y);
        }
        float area = 0;
        for (int i = 0; i < count; i++)
            area += vec3_length(vec3_cross(points[i], points[(i + 1) % count])) / 2;
        assert_covers(points, count, area);
    }
}

TEST(a_hole_reached_along_a_slit_stays_open) {
    static const Vec3 FRAME[] = {{0, 0, 0}, {3, 0, 0}, {6, 0, 0}, {6, 0, 6}, {0, 0, 6}, {0, 0, 0},
                                 {2, 0, 2}, {2, 0, 4}, {4, 0, 4}, {4, 0, 2}, {2, 0, 2}};
    assert_covers(FRAME, COUNT_OF(FRAME), 32);
}

TEST(a_shape_answers_as_its_triangles_do_one_by_one) {
    enum { COUNT = 200 };
    Arena arena = {0};
    Random random = random_stream(2, 0);
    Triangle *triangles = ARENA_NEW(&arena, Triangle, COUNT);
    const Shape *alone[COUNT];
    for (int i = 0; i < COUNT; i++) {
        Vec3 middle = random_point(&random, 30);
        for (int k = 0; k < 3; k++)
            triangles[i].corners[k] = vec3_add(middle, random_point(&random, 6));
        alone[i] = shape_build(&(Mesh){.triangles = &triangles[i], .count = 1}, &arena);
    }
    const Shape *whole = shape_build(&(Mesh){.triangles = triangles, .count = COUNT}, &arena);
    int hits = 0;
    int touches = 0;
    for (int round = 0; round < 500; round++) {
        Column column = {.foot = random_point(&random, 35), .radius = 3, .height = 7};
        Vec3 direction = vec3_unit(random_point(&random, 1));
        float reach = 100;
        bool is_touching = false;
        for (int i = 0; i < COUNT; i++) {
            reach = shape_ray(alone[i], column.foot, direction, reach);
            is_touching |= shape_touches(alone[i], column);
        }
        assert_near(shape_ray(whole, column.foot, direction, 100), reach, 0);
        assert_int_equal(shape_touches(whole, column), is_touching);
        hits += reach < 100;
        touches += is_touching;
    }
    assert_in_range(hits, 20, 480);
    assert_in_range(touches, 20, 480);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jagged_face_in_any_plane_is_covered_exactly),
        cmocka_unit_test(a_hole_reached_along_a_slit_stays_open),
        cmocka_unit_test(a_shape_answers_as_its_triangles_do_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
