#include "scene/viewpoint.h"

#include "scene/games.h"

float viewpoint_glance_deg(const View *view, ViewChoice choice) {
    const CockpitView *cockpit = &view->cockpit;
    if (choice.looks_behind || cockpit->glance_back > 0)
        return 180;
    return 60 * (float)((cockpit->glance_left > 0) - (cockpit->glance_right > 0));
}

static void widen(Camera *camera, float widening) {
    camera->half_width *= 1 + widening;
    camera->half_height *= 1 + widening;
}

Viewpoint viewpoint_find(const View *view, ViewChoice choice, float aspect) {
    const GameScene *game = game_scene(view->catalog);
    if (choice.camera)
        return (Viewpoint){.camera = *choice.camera, .is_detached = true};
    Viewpoint seen = choice.is_circling
                         ? (Viewpoint){.camera = game->circle(view, choice.circle_deg, aspect)}
                         : game->find_viewpoint(view, choice, aspect);
    widen(&seen.camera, choice.widening);
    widen(&seen.head, choice.widening);
    seen.camera.shift = choice.aside;
    return seen;
}

float viewpoint_widening(float across_deg) {
    return sin_deg(across_deg / 2) / cos_deg(across_deg / 2) * cos_deg(30) / sin_deg(30) - 1;
}
