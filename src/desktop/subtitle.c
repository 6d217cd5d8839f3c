#include "desktop/subtitle.h"

#include "gauges/hud.h"

// Shares of the view's height.
#define USUAL_PLACE 0.8f
#define ABOVE_HINTS 0.76f
#define ABOVE_BANNER 0.67f

void subtitle_draw(Overlay *overlay, Rect view, Subtitle subtitle, bool has_pointer) {
    if (!subtitle.text)
        return;
    float place = subtitle.clears_hints ? ABOVE_HINTS : USUAL_PLACE;
    Point at = box_point(box_of(view), 0.5f, has_pointer ? ABOVE_BANNER : place);
    overlay_paragraph(overlay, at, hud_text(TEXT_BIG, HUD_WHITE, ALIGN_CENTER),
                      0.9f * (float)view.width, subtitle.clears_hints || has_pointer ? 1 : 3,
                      subtitle.text);
}
