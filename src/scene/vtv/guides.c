#include "scene/vtv/guides.h"

#include "gfx/color.h"
#include "sim/racing_line.h"

enum { CHEVRONS = 30, GATE_SIDES = 16 };
#define CHEVRON_EVERY_M 12.0f
#define CHEVRON_COLOR 0xC040FFC0u
#define GATE_COLOR 0xA060FFD8u
#define GATE_THICKNESS_M 1.4f

static void add_quad(Batch *batch, const Vec3 corners[4], uint32_t color) {
    static const int ORDER[] = {0, 1, 2, 0, 2, 3};
    GfxVertex *vertices = batch_extend(batch, COUNT_OF(ORDER));
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        vertices[i] = (GfxVertex){.position = corners[ORDER[i]], .color = color};
}

static Vec3 beside_line(const Course *course, float along_m, float aside_m) {
    return course_point(course, (Vec3){racing_line_at(course, along_m).across_m + aside_m, along_m,
                                       course_slice(course, along_m).center.z + 0.25f});
}

// Chevrons on the floor ahead, which point the pilot's way.
static void add_line(const View *view, Batch *veils) {
    const Course *course = view->catalog->course;
    int way = view_own_vtv(view)->way;
    int first = real_round(view->poses.vtvs[view->cockpit.pilot].along_m / CHEVRON_EVERY_M);
    for (int i = 0; i < CHEVRONS; i++) {
        float along_m = (float)(first + way * i) * CHEVRON_EVERY_M;
        float step_m = 3.5f * (float)way;
        if (course_is_in_goal(course, along_m) || course_slice(course, along_m).is_pit)
            continue;
        for (int side = -1; side <= 1; side += 2)
            add_quad(veils,
                     (Vec3[]){beside_line(course, along_m, 0),
                              beside_line(course, along_m + step_m, 0),
                              beside_line(course, along_m, 2 * (float)side),
                              beside_line(course, along_m - step_m, 2 * (float)side)},
                     color_fade(CHEVRON_COLOR, real_fraction((float)i, CHEVRONS, CHEVRONS - 8)));
    }
}

// An arch across the canal, as wide as the place.
static void add_gate(const Course *course, const MarkerView *marker, Batch *veils) {
    Slice slice = course_slice(course, course_search(course, marker->position).y);
    float radius_m = real_min(marker->radius_m, slice.half_width_m);
    for (int side = 0; side < GATE_SIDES; side++) {
        Vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            int end = side + i / 2;
            float degrees = 180 * (float)end / GATE_SIDES;
            float out_m = radius_m + (i == 1 || i == 2 ? GATE_THICKNESS_M : 0);
            Vec3 offset = {out_m * cos_deg(degrees), 0, out_m * sin_deg(degrees)};
            corners[i] = vec3_add(marker->position, vec3_from_frame(offset, slice.forward));
        }
        add_quad(veils, corners, color_fade(GATE_COLOR, marker->is_optional ? 0.6f : 1));
    }
}

void guides_add(const View *view, Batch *veils) {
    const TasksView *tasks = &view->shared.tasks;
    if (view->cockpit.vtv.shows_line)
        add_line(view, veils);
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count)
        if (marker->radius_m > 0)
            add_gate(view->catalog->course, marker, veils);
}
