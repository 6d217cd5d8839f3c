#include "desktop/subtitle.h"

#include "gauges/hud.h"

// Shares of the view's height.
#define USUAL_PLACE 0.8f
#define ABOVE_HINTS 0.76f
#define ABOVE_DIALS 0.7f // A race has them in both lower corners.
#define ABOVE_BANNER 0.67f

void subtitle_draw(Overlay *overlay, Rect area, Subtitle subtitle, const View *view) {
    if (!subtitle.text)
        return;
    bool has_pointer = view->shared.tasks.pointer.count > 0;
    float place = subtitle.clears_hints ? ABOVE_HINTS : USUAL_PLACE;
    if (view->catalog->setting.game == GAME_VTV)
        place = ABOVE_DIALS;
    Point at = box_point(box_of(area), 0.5f, has_pointer ? ABOVE_BANNER : place);
    overlay_paragraph(overlay, at, hud_text(TEXT_BIG, HUD_WHITE, ALIGN_CENTER),
                      0.9f * (float)area.width, subtitle.clears_hints || has_pointer ? 1 : 3,
                      subtitle.text);
}
