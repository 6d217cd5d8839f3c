// ui/cards/course_card.h: a course from above, with its length, its medals and the pilot's best.
#pragma once

#include "ui/menu.h"

// North is up, and it is as large as the box allows. It gives where a point of the world is drawn.
typedef struct {
    Vec3 center;
    Point middle;
    float px_per_m;
} CoursePlot;

CoursePlot course_plot_draw(Overlay *overlay, Box box, const Course *course);
Point course_plot_point(const CoursePlot *plot, Vec3 point);

// For a page's `draw`. The medals and times are for the vehicle on show. The first fills the space
// beside the column, and the second is a strip at its top.
void course_card_draw(const PageCanvas *canvas, const Course *course);
void course_card_draw_brief(const PageCanvas *canvas, const Course *course);
