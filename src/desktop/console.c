#include "desktop/console.h"

#include <string.h>

#include "base/str.h"
#include "desktop/games.h"
#include "desktop/housing.h"
#include "gfx/color.h"

static bool is_on_flank(int button) {
    return button >= BUTTON_RADAR_LEFT && button < BUTTON_UPPER_CENTER;
}

static uint32_t lamp_color(int button) {
    if (button == BUTTON_PANIC || button == BUTTON_TRIGGER)
        return 0xFFFF5040;
    return is_on_flank(button) || button >= BUTTON_THROTTLE ? CONSOLE_AMBER : 0xFF70F090;
}

static const char *engraving(int button) {
    static const char *const NAMES[BUTTON_COUNT] = {
        [BUTTON_PANIC] = "PANIC",        [BUTTON_THROTTLE] = "REVERSE",
        [BUTTON_TRIGGER] = "TRIGGER",    [BUTTON_PINKY] = "PINKY",
        [BUTTON_THUMB_LOW] = "THUMB LO", [BUTTON_THUMB_HIGH] = "THUMB HI"};
    return NAMES[button];
}

// A word is cut to its button: what spilled onto a screen would not be redrawn with it.
static void draw_word(Overlay *overlay, Box box, float down, TextStyle style, const char *word) {
    char text[16];
    str_copy(text, sizeof text, word);
    for (size_t size = sizeof text;
         (float)font_width(&overlay->fonts[style.size], text) > box.width - 1;)
        str_copy(text, --size, word);
    overlay_text(overlay, box_point(box, 0.5f, down), style, "%s", text);
}

// The radar's own strips are too narrow to read on a desktop, so its buttons repeat them.
static void draw_legend(Overlay *overlay, const View *view, int button, Box box, uint32_t color) {
    TextStyle style = {.size = TEXT_TINY, .color = color, .align = ALIGN_CENTER};
    if (engraving(button))
        overlay_text(overlay, box_point(box, 0.5f, 0.5f), style, "%s", engraving(button));
    const Caption *caption = view_caption(view, button);
    if (!caption || !is_on_flank(button))
        return;
    char first[16];
    const char *second = str_split(caption->legend, ' ', first, sizeof first);
    draw_word(overlay, box, second ? 0.33f : 0.5f, style, first);
    if (second)
        draw_word(overlay, box, 0.67f, style, second);
}

static void draw_plate(Overlay *overlay, Box box, uint32_t color) {
    overlay_plate(overlay, box, color, color);
}

// A cap of frosted plastic in a socket, with a bulb behind its middle. It covers all that it did
// before, so it can be drawn by itself.
static void draw_button(Overlay *overlay, const DesktopFrame *frame, int button) {
    Box box = box_of(frame->layout->buttons[button]);
    uint8_t lamp = view_bulb(frame->view, button);
    float glow = lamp == LAMP_LIT ? 1 : (lamp == LAMP_DIM ? 0.27f : 0);
    bool is_held = frame->view->cockpit.controls[button].is_held;
    uint32_t face =
        color_mix(color_mix(0xFF24282C, lamp_color(button), 0.05f), lamp_color(button), glow);
    uint32_t rim = color_scale(face, 0.66f);
    uint32_t core = color_mix(color_scale(face, 1.1f), 0xFFFFFFFF, 0.4f * glow * glow);
    draw_plate(overlay, box_inset(box, -1),
               button == frame->hovered ? CONSOLE_BRIGHT
                                        : color_mix(CONSOLE_DARK, face, 0.55f * glow * glow));
    for (int ring = 0; ring < 3; ring++) {
        float margin = 0.13f * (float)ring * box.width;
        Box half = {box.x + margin, box.y, box.width - 2 * margin, box.height / 2};
        uint32_t middle = color_mix(face, core, (float)ring / 2);
        overlay_plate(overlay, half, color_mix(rim, middle, 0.5f), middle);
        half.y += half.height;
        overlay_plate(overlay, half, middle, rim);
    }
    housing_bevel(overlay, box, frame->layout->scale, face, is_held);
    uint32_t ink =
        lamp == LAMP_LIT ? CONSOLE_DARK : (lamp == LAMP_DIM ? CONSOLE_BRIGHT : 0xFF78848C);
    draw_legend(overlay, frame->view, button, box, ink);
}

static uint64_t button_signature(const View *view, int button) {
    const ControlView *control = &view->cockpit.controls[button];
    uint64_t hash =
        hash_word(hash_word(HASH_START, (uint32_t)control->caption), (uint32_t)control->intercom);
    return hash_word(hash_word(hash, view_bulb(view, button)), (uint32_t)control->is_held);
}

void console_draw_buttons(Overlay *overlay, const DesktopFrame *frame,
                          uint64_t drawn[BUTTON_COUNT]) {
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint64_t signature = button_signature(frame->view, button);
        if (frame->layout->buttons[button].width > 0 && signature != drawn[button])
            draw_button(overlay, frame, button);
        drawn[button] = signature;
    }
}

static Box console_box(const Layout *layout, bool is_from_right, float left, float top, float width,
                       float height) {
    Rect console = layout->console;
    return box_of(layout_place(layout, console.x + (is_from_right ? console.width : 0), console.y,
                               left, top, width, height));
}

static void draw_slider(Overlay *overlay, Box box, float value) {
    housing_well(overlay, box);
    Box inner = box_inset(box, 2);
    float grip = 4 * overlay->scale;
    float top = inner.y + (inner.height - grip) * (1 - value);
    overlay_plate(overlay, (Box){inner.x, top, inner.width, inner.y + inner.height - top},
                  0xFF50D878, 0xFF1C5830);
    draw_plate(overlay, (Box){inner.x, top, inner.width, grip}, CONSOLE_BRIGHT);
}

void console_draw_axes(Overlay *overlay, const DesktopFrame *frame) {
    const Layout *layout = frame->layout;
    const int32_t *axes = frame->view->cockpit.axes;
    draw_slider(overlay, console_box(layout, false, 14, 14, 26, 116),
                (float)axes[AXIS_THROTTLE] / AXIS_FULL);
    draw_slider(overlay, console_box(layout, false, 52, 101, 12, 29),
                (float)axes[AXIS_LEFT_PEDAL] / AXIS_FULL);
    draw_slider(overlay, console_box(layout, false, 102, 101, 12, 29),
                (float)axes[AXIS_RIGHT_PEDAL] / AXIS_FULL);

    Box gate = console_box(layout, true, -161, 68, 62, 62);
    housing_well(overlay, gate);
    overlay_line(overlay, box_point(gate, 0.5f, 0), box_point(gate, 0.5f, 1), 1, CONSOLE_EDGE);
    overlay_line(overlay, box_point(gate, 0, 0.5f), box_point(gate, 1, 0.5f), 1, CONSOLE_EDGE);
    Point grip = box_point(gate, 0.5f + 0.38f * (float)axes[AXIS_STICK_X] / AXIS_FULL,
                           0.5f - 0.38f * (float)axes[AXIS_STICK_Y] / AXIS_FULL);
    overlay_line(overlay, box_point(gate, 0.5f, 0.5f), grip, 3 * overlay->scale, 0xFF50D878);
    overlay_arc(overlay, grip, 3 * overlay->scale, 0, 360, 4 * overlay->scale, CONSOLE_BRIGHT);
}

static void draw_hint(Overlay *overlay, Box area, int index, const char *keys, const char *words) {
    enum { ROWS = MOST_HINTS / 2 };
    int column = index / ROWS;
    Point at =
        box_point(area, 0.22f + 0.48f * (float)column, ((float)(index % ROWS) + 0.5f) / ROWS);
    overlay_text(overlay, at,
                 (TextStyle){.size = TEXT_SMALL, .color = CONSOLE_AMBER, .align = ALIGN_RIGHT},
                 "%s", keys);
    at.x += 9 * overlay->scale;
    char cut[16];
    str_copy(cut, sizeof cut, words);
    overlay_text(overlay, at,
                 (TextStyle){.size = TEXT_SMALL, .color = CONSOLE_TEXT, .align = ALIGN_LEFT}, "%s",
                 cut);
}

static void draw_key_hints(Overlay *overlay, const DesktopFrame *frame) {
    Box area = console_box(frame->layout, false, 128, 10, 0, 124);
    area.width = console_box(frame->layout, true, -175, 0, 0, 0).x - area.x;
    housing_well(overlay, area);
    if (frame->has_board)
        return;
    Hint hints[MOST_HINTS];
    int count = hint_list(frame->view, frame->bindings, frame->device, hints);
    for (int i = 0; i < count; i++)
        draw_hint(overlay, box_inset(area, 4), i, hints[i].keys, hints[i].words);
}

// What the button under the mouse does, and its keys. Otherwise, how the vehicle steers.
static void draw_status_line(Overlay *overlay, const DesktopFrame *frame) {
    const View *view = frame->view;
    const GameHints *game = game_hints(view->catalog->setting.game);
    Box line = console_box(frame->layout, false, 0, 138, 0, 26);
    line.width = (float)frame->layout->console.width;
    Point at = box_point(line, 0.5f, 0.5f);
    if (frame->hovered == NONE) {
        overlay_text(overlay, at,
                     (TextStyle){.size = TEXT_SMALL, .color = CONSOLE_TEXT, .align = ALIGN_CENTER},
                     "%s   \xC2\xB7   %s", view_own_vehicle(view)->title,
                     game->mode_words[game->find_mode(view)]);
        return;
    }
    char function[HINT_SIZE];
    char keys[HINT_SIZE];
    hint_tooltip(frame->view, frame->hovered, function);
    hint_controls(frame->bindings, DEVICE_KEYBOARD,
                  (HintTarget){.kind = BIND_SOURCE, .target = frame->hovered}, 3, keys);
    char text[3 * HINT_SIZE];
    snprintf(text, sizeof text, "%s   \xC2\xB7   %s%s   \xC2\xB7   0x%02X",
             *function ? function : "Does nothing here", *keys ? "Key " : "No key", keys,
             frame->hovered);
    bool fits = (float)font_width(&overlay->fonts[TEXT_MEDIUM], text) < line.width;
    overlay_text_within(overlay, at,
                        (TextStyle){.size = fits ? TEXT_MEDIUM : TEXT_SMALL,
                                    .color = CONSOLE_BRIGHT,
                                    .align = ALIGN_CENTER},
                        line.width, text);
}

void console_draw(Overlay *overlay, const DesktopFrame *frame) {
    const Layout *layout = frame->layout;
    housing_draw(overlay, layout);
    if (layout->console.width == 0)
        return;
    overlay_text(overlay, box_point(console_box(layout, false, 64, 101, 38, 29), 0.5f, 0.5f),
                 (TextStyle){.size = TEXT_TINY, .color = CONSOLE_TEXT, .align = ALIGN_CENTER},
                 "PED");
    draw_key_hints(overlay, frame);
    draw_status_line(overlay, frame);
}

uint64_t console_signature(const DesktopFrame *frame) {
    const View *view = frame->view;
    int settings[] = {frame->layout->window.width,
                      frame->layout->window.height,
                      frame->layout->console.width,
                      frame->hovered,
                      (int)frame->device,
                      view->cockpit.pilot,
                      view->intercom.is_on,
                      view_pilot(view)->vehicle,
                      game_hints(view->catalog->setting.game)->find_mode(view)};
    uint64_t hash =
        hash_bytes(hash_word(HASH_START, view->cockpit.mode_mask), settings, sizeof settings);
    if (frame->hovered != NONE) {
        char tooltip[HINT_SIZE];
        hint_tooltip(view, frame->hovered, tooltip);
        hash = hash_bytes(hash, tooltip, strlen(tooltip));
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const ControlView *control = &view->cockpit.controls[button];
        hash = hash_word(hash_word(hash, control->fires.low), control->fires.high);
        hash = hash_word(hash, (uint32_t)control->caption);
    }
    return hash;
}
