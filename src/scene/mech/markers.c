#include "scene/mech/markers.h"

#include "gfx/color.h"

#define PLACE_COLOR 0xFF50F0C0u
#define FREE_COLOR 0xFFFFFFFFu
#define POST_M 5.0f
#define POST_GAP_M 14.0f
#define COLUMN_M 70.0f
#define OVER_HEAD_M 10.0f // A carried beacon's column starts this high.
#define FADING_M 40.0f    // The column fades as the eye comes within this, so as not to blind it.
enum { MOST_POSTS = 28 };

static void show_light(Particles *particles, Vec3 foot, float height_m, float width_m,
                       uint32_t color, float strength) {
    Beam beam = {.width_m = width_m, .color = color, .core = color_mix(color, 0xFFFFFFFF, 0.5f)};
    if (camera_sees(particles->camera, foot, height_m))
        particles_beam(particles, &beam, foot, vec3_raise(foot, height_m), strength, 0);
}

static void show_ring(const Terrain *terrain, const MarkerView *marker, uint32_t color,
                      Particles *particles) {
    int posts =
        int_min((int)(360 * RADIANS_PER_DEGREE * marker->radius_m / POST_GAP_M), MOST_POSTS);
    for (int i = 0; i < posts; i++) {
        Vec3 way = vec3_from_heading(360 * (float)i / (float)posts);
        show_light(particles,
                   terrain_drop(terrain, vec3_along(marker->position, way, marker->radius_m)),
                   POST_M, 0.6f, color, 0.9f);
    }
}

void markers_show(const View *view, Particles *particles) {
    const TasksView *tasks = &view->shared.tasks;
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count) {
        if (marker->kind != MARKER_PLACE && marker->kind != MARKER_PRIZE)
            continue;
        uint32_t color = marker->kind == MARKER_PLACE ? PLACE_COLOR : FREE_COLOR;
        Vec3 foot = marker->position;
        if (marker->pilot != NONE)
            color = pilot_color(view, marker->pilot);
        if (marker->pilot != NONE && marker->radius_m == 0)
            foot = vec3_raise(view->poses.mechs[marker->pilot].position, OVER_HEAD_M);
        float distance_m = vec3_flat_distance(foot, particles->camera->eye);
        show_light(particles, foot, COLUMN_M, 1.6f, color,
                   0.8f * real_fraction(distance_m, FADING_M / 8, FADING_M));
        show_ring(&view->catalog->map->terrain, marker, color, particles);
    }
}
