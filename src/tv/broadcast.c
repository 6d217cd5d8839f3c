#include "tv/broadcast.h"

void broadcast_draw(Desktop *desktop, Overlay *overlay, const BroadcastFrame *frame) {
    Layout layout = layout_full_view(frame->area.width, frame->area.height, false);
    desktop_draw(desktop, overlay->gfx,
                 &(DesktopFrame){.view = frame->view,
                                 .layout = &layout,
                                 .choice = {.camera = frame->camera},
                                 .hovered = NONE,
                                 .is_one_off = true,
                                 .detail = frame->detail,
                                 .is_bare = true});
    Hud hud = {
        .overlay = overlay, .view = frame->view, .camera = frame->camera, .area = frame->area};
    overlay_set_scale(overlay, captions_scale(frame->area));
    if (frame->is_bare)
        return;
    overlay_begin(overlay, frame->area);
    captions_draw_names(&hud, frame->subject);
    if (frame->subject != NONE)
        captions_draw_subject(&hud, frame->subject);
    if (frame->is_highlight) {
        captions_draw_highlight(&hud, frame->moment);
    } else {
        captions_draw_standings(&hud, frame->subject);
        captions_draw_clock(&hud);
        captions_draw_feed(&hud);
    }
    overlay_end(overlay);
}
