// The video and audio page.
#include "ui/menu_draw.h"
#include "ui/page.h"
#include "ui/rows/settings.h"

static void draw_palette(const PageCanvas *canvas, const Row *row, int number) {
    float scale = canvas->column.scale;
    for (int team = 1; row == canvas->current && team <= MAX_TEAMS; team++) {
        Point at = page_point(canvas, (float)(MENU_WIDTH - 16 + 32 * team),
                              column_row_top(&canvas->column, number) + 3);
        Box swatch = {at.x, at.y, 28 * scale, 28 * scale};
        overlay_fill(canvas->overlay, box_inset(swatch, -2 * scale), CONSOLE_DARK);
        overlay_fill(canvas->overlay, swatch, team_color(canvas->model->frame->view, team));
    }
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "VIDEO AND AUDIO";
    rows_add_setting(menu, model, SETTING_FULL_SCREEN);
    rows_add_setting(menu, model, SETTING_DETAIL);
    rows_add_setting(menu, model, SETTING_FIELD_OF_VIEW);
    rows_add_setting(menu, model, SETTING_SHAKE);
    rows_add_setting(menu, model, SETTING_PALETTE)->draw = draw_palette;
    rows_add_setting(menu, model, SETTING_HINTS);
    rows_add_setting(menu, model, SETTING_SUBTITLES);
    rows_add_setting(menu, model, SETTING_VOLUME)->help =
        model->has_audio_device ? "" : "There is no audio device.";
    rows_add_setting(menu, model, SETTING_VOICE);
    rows_add_setting(menu, model, SETTING_MUSIC);
    rows_add_setting(menu, model, SETTING_EFFECTS);
    rows_add_setting(menu, model, SETTING_ENGINES);
    rows_add_setting(menu, model, SETTING_COCKPIT);
    rows_add_setting(menu, model, SETTING_KILL_CAM);
    if (!model->is_in_browser)
        menu_add_button(menu, "Cockpit",
                        "Give a screen its own window or a tablet, and see the board's dead lamps.",
                        (Reply){.open = PAGE_COCKPIT});
    menu_add_back(menu, "");
}

const Page OPTIONS_PAGE = {.name = "options", .list = list};
