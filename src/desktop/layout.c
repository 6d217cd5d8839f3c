#include "desktop/layout.h"

#include "gauges/gauge.h"

// In the units of a 1280x720 window.
enum {
    COLUMN = 272,
    CONSOLE_HEIGHT = 168,
    MFD_WIDTH = 256,
    MFD_HEIGHT = 192,
    KEY_HEIGHT = 12,
    KEY_GAP = 3
};
enum { MFD_BLOCK = MFD_HEIGHT + 2 * (KEY_HEIGHT + KEY_GAP), RADAR_WIDTH = 189, RADAR_HEIGHT = 252 };

Rect layout_place(const Layout *layout, int x, int y, float left, float top, float width,
                  float height) {
    float s = layout->scale;
    return (Rect){x + real_round(left * s), y + real_round(top * s), real_round(width * s),
                  real_round(height * s)};
}

// `y` is the middle of the screen.
static void place_mfd(Layout *layout, Screen screen, int column_x, int y) {
    const float left = (COLUMN - MFD_WIDTH) / 2.0f;
    const float top = -MFD_HEIGHT / 2.0f;
    const float pitch = MFD_WIDTH / 4.0f;
    layout->screens[screen] = layout_place(layout, column_x, y, left, top, MFD_WIDTH, MFD_HEIGHT);
    for (int i = 0; i < 8; i++)
        layout->buttons[screen_first_button(screen) + i] = layout_place(
            layout, column_x, y, left + pitch * (float)(i % 4) + 6,
            i < 4 ? top - KEY_GAP - KEY_HEIGHT : -top + KEY_GAP, pitch - 12, KEY_HEIGHT);
}

static void place_radar(Layout *layout, int column_x, int y) {
    const float left = (COLUMN - RADAR_WIDTH) / 2.0f;
    const float top = -RADAR_HEIGHT / 2.0f;
    const float shrink = (float)RADAR_HEIGHT / SCREEN_WIDTH;
    layout->screens[SCREEN_RADAR] =
        layout_place(layout, column_x, y, left, top, RADAR_WIDTH, RADAR_HEIGHT);
    for (int i = 0; i < FLANK_BUTTONS; i++) {
        float key_top = top + shrink * (float)(FLANK_TOP + i * FLANK_PITCH) + 1;
        float height = shrink * FLANK_HEIGHT - 2;
        layout->buttons[BUTTON_RADAR_LEFT + i] =
            layout_place(layout, column_x, y, 3, key_top, left - 6, height);
        layout->buttons[BUTTON_RADAR_RIGHT + i] =
            layout_place(layout, column_x, y, left + RADAR_WIDTH + 3, key_top, left - 6, height);
    }
}

// The buttons of the throttle and the stick, and the few beside the door.
static void place_console(Layout *layout) {
    static const struct {
        int button;
        bool is_from_right;
        float left, top, width, height;
    } KEYS[] = {
        {BUTTON_THROTTLE, false, 52, 14, 62, 26},
        {BUTTON_PANIC, false, 52, 46, 62, 26},
        {0x39, false, 52, 80, 13, 13},
        {0x3A, false, 68, 80, 13, 13},
        {0x3B, false, 85, 80, 13, 13},
        {0x3C, false, 101, 80, 13, 13},
        {BUTTON_THUMB_HIGH, true, -88, 14, 76, 26},
        {BUTTON_THUMB_LOW, true, -88, 44, 76, 26},
        {BUTTON_TRIGGER, true, -88, 74, 76, 26},
        {BUTTON_PINKY, true, -88, 104, 76, 26},
        {BUTTON_HAT_UP, true, -139, 14, 18, 14},
        {BUTTON_HAT_DOWN, true, -139, 46, 18, 14},
        {BUTTON_HAT_LEFT, true, -159, 30, 18, 14},
        {BUTTON_HAT_RIGHT, true, -119, 30, 18, 14},
    };
    Rect console = layout->console;
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        layout->buttons[KEYS[i].button] =
            layout_place(layout, console.x + (KEYS[i].is_from_right ? console.width : 0), console.y,
                         KEYS[i].left, KEYS[i].top, KEYS[i].width, KEYS[i].height);
}

static Layout empty_layout(int width, int height) {
    float scale = real_max(real_min((float)width / 1280, (float)height / 720), 0.5f);
    Rect window = {0, 0, int_max(width, 1), int_max(height, 1)};
    return (Layout){.scale = scale, .window = window, .view = window};
}

Layout layout_cockpit(int width, int height) {
    Layout layout = empty_layout(width, height);
    int column = real_round(COLUMN * layout.scale);
    int console = real_round(CONSOLE_HEIGHT * layout.scale);
    layout.view = (Rect){column, 0, int_max(width - 2 * column, 1), int_max(height - console, 1)};
    layout.console = (Rect){column, layout.view.height, layout.view.width, console};

    int spare = real_round(((float)height - (2 * MFD_BLOCK + RADAR_HEIGHT) * layout.scale) / 4);
    int top = spare + real_round(MFD_BLOCK / 2.0f * layout.scale);
    place_mfd(&layout, SCREEN_UPPER_LEFT, 0, top);
    place_mfd(&layout, SCREEN_UPPER_CENTER, 0, height / 2);
    place_mfd(&layout, SCREEN_LOWER_LEFT, 0, height - top);
    place_mfd(&layout, SCREEN_UPPER_RIGHT, width - column, top);
    place_radar(&layout, width - column, height / 2);
    place_mfd(&layout, SCREEN_LOWER_RIGHT, width - column, height - top);
    place_console(&layout);
    return layout;
}

Layout layout_full_view(int width, int height, bool has_radar) {
    Layout layout = empty_layout(width, height);
    if (has_radar)
        layout.screens[SCREEN_RADAR] = layout_place(&layout, width, height, -RADAR_WIDTH - 12,
                                                    -RADAR_HEIGHT - 12, RADAR_WIDTH, RADAR_HEIGHT);
    return layout;
}

int layout_button_near(const Layout *layout, int x, int y, int reach) {
    int nearest = int_max(reach, real_round(KEY_GAP * layout->scale)) + 1;
    int found = NONE;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        Rect area = layout->buttons[button];
        int across = int_max(area.x - x, x - (area.x + area.width - 1));
        int down = int_max(area.y - y, y - (area.y + area.height - 1));
        if (area.width > 0 && int_max(across, down) < nearest) {
            nearest = int_max(across, down);
            found = button;
        }
    }
    return found;
}
