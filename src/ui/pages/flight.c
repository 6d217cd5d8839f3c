// The mission itself. It has no rows: the controls are the vehicle's, and it only adds advice.
#include "desktop/coach.h"
#include "tv/interval.h"
#include "ui/cards/faults.h"
#include "ui/menu_draw.h"
#include "ui/page.h"

static void draw_faults(Overlay *overlay, Rect view, const RioFaults *faults) {
    FaultLines dead = fault_lines(faults);
    if (dead.count == 0)
        return;
    float scale = overlay->scale;
    Point corner = box_point(box_of(view), 0.03f, 0.12f);
    overlay_begin(overlay, view);
    overlay_fill(overlay,
                 (Box){corner.x, corner.y, 350 * scale, (float)(46 + 21 * dead.count) * scale},
                 UI_PANEL);
    for (int line = 0; line <= dead.count; line++)
        overlay_text(overlay,
                     (Point){corner.x + 12 * scale, corner.y + (float)(23 + 21 * line) * scale},
                     text_left(TEXT_MEDIUM, line == 0 ? UI_RED : CONSOLE_BRIGHT), "%s",
                     line == 0 ? "COCKPIT FAILURES" : dead.lines[line - 1]);
    overlay_end(overlay);
}

static void draw_advice(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    if (model->shows_coach)
        coach_draw(canvas->overlay, model->frame, model_plan(model)->learned);
    if (model->cockpit.shows_faults)
        draw_faults(canvas->overlay, model->frame->layout->view, &model->cockpit.board->faults);
    if (model->bay.pod)
        interval_draw_pause(canvas->overlay, model->frame->layout->view, &model->bay.pod->lobby);
}

const Page FLIGHT_PAGE = {.name = "flight", .draw_over = draw_advice};
