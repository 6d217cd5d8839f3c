#include "app/window/error_box.h"

#include "app/devices/display.h"
#include "desktop/console.h"

enum { WIDTH = 800, HEIGHT = 360, MARGIN = 30, REDRAW_MS = 200 };

static void draw(Display *display, Overlay *overlay, const char *text) {
    if (!display_begin_frame(display))
        return;
    Rect bounds = display_bounds(display);
    float scale = (float)bounds.width / WIDTH;
    float left = MARGIN * scale;
    overlay_set_scale(overlay, scale);
    overlay_begin(overlay, bounds);
    overlay_fill(overlay, box_of(bounds), CONSOLE_METAL);
    overlay_text(overlay, (Point){left, 40 * scale},
                 (TextStyle){.size = TEXT_BIG, .color = CONSOLE_AMBER, .align = ALIGN_LEFT},
                 "Podbay cannot start");
    overlay_paragraph(
        overlay, (Point){left, 85 * scale},
        (TextStyle){.size = TEXT_MEDIUM, .color = CONSOLE_BRIGHT, .align = ALIGN_LEFT},
        (float)bounds.width - 2 * left, 9, text);
    overlay_text(overlay, (Point){left, (HEIGHT - MARGIN) * scale},
                 (TextStyle){.size = TEXT_SMALL, .color = CONSOLE_TEXT, .align = ALIGN_LEFT},
                 "Enter closes this");
    overlay_end(overlay);
    gfx_end_frame(display->gfx);
}

static bool is_dismissed(void) {
    SDL_Event event;
    return SDL_WaitEventTimeout(&event, REDRAW_MS) &&
           (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && !event.key.repeat &&
             (event.key.keysym.sym == SDLK_RETURN || event.key.keysym.sym == SDLK_ESCAPE)));
}

// The system's own box is the second choice, as on X11 it needs fonts that may not be installed.
void error_box_show(const Error *error) {
    Display display;
    Error unused;
    if (display_open(&display, (DisplayDesc){.width = WIDTH, .height = HEIGHT}, &unused)) {
        Overlay overlay;
        overlay_open(&overlay, display.gfx);
        do
            draw(&display, &overlay, error->text);
        while (!is_dismissed());
        overlay_close(&overlay);
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Podbay", error->text, NULL);
    }
    display_close(&display);
}
