// The Mods page: what is in mods/, what is wrong with it, and a switch for each.
#include <string.h>

#include "base/str.h"
#include "ui/menu_draw.h"
#include "ui/page.h"

enum { NAME_WIDTH = 280 };
enum { PANE_WIDTH = 700, DEFECTS_SHOWN = 6, DEFECT_LINES = 3, DEFECT_HEIGHT = 88 };

// With no mod, those that belong to none.
static bool is_about(const ModList *mods, const Mod *mod, const char *defect) {
    if (mod)
        return mod_list_blames(mods, mod, defect);
    FOR_EACH(const Mod, other, mods->items, mods->count)
        if (mod_list_blames(mods, other, defect))
            return false;
    return true;
}

static int count_defects(const UiModel *model, const Mod *mod) {
    int count = 0;
    for (int i = 0; i < model->defects->count; i++)
        count += is_about(model->mods, mod, model->defects->texts[i]);
    return count;
}

// Each path is shown from mods/ on.
static void shorten(const char *text, const char *folder, char *out, size_t size) {
    out[0] = '\0';
    for (const char *at; folder && (at = strstr(text, folder)) != NULL; text = at + strlen(folder))
        str_append(out, size, "%.*smods", (int)(at - text), text);
    str_append(out, size, "%s", text);
}

// Those of the mod under the cursor.
static void draw_defects(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Mod *mod =
        canvas->current->kind == ROW_CUSTOM ? &model->mods->items[canvas->current->item] : NULL;
    float scale = canvas->column.scale;
    int count = count_defects(model, mod);
    int rows = int_min(count, DEFECTS_SHOWN);
    if (count == 0)
        return;
    Point corner = page_point(canvas, MENU_WIDTH + 40, MENU_TOP - 40);
    overlay_fill(canvas->overlay,
                 (Box){corner.x, corner.y, (PANE_WIDTH + 40) * scale,
                       (float)(rows * DEFECT_HEIGHT + 70) * scale},
                 0xE807090C);
    overlay_text(canvas->overlay, page_point(canvas, MENU_WIDTH + 60, MENU_TOP - 10),
                 text_left(TEXT_BIG, CONSOLE_AMBER),
                 count > rows ? "What cannot be used ('podbay check-content' lists all)"
                              : "What cannot be used");
    for (int i = 0, row = 0; row < rows; i++) {
        char text[sizeof(Error)];
        if (!is_about(model->mods, mod, model->defects->texts[i]))
            continue;
        shorten(model->defects->texts[i], model->mods->folder, text, sizeof text);
        float y = (float)(MENU_TOP + 34 + DEFECT_HEIGHT * row++);
        overlay_paragraph(canvas->overlay, page_point(canvas, MENU_WIDTH + 60, y),
                          text_left(TEXT_MEDIUM, CONSOLE_BRIGHT), PANE_WIDTH * scale, DEFECT_LINES,
                          text);
    }
}

static void draw_mod(const PageCanvas *canvas, const Row *row, int number) {
    const Mod *mod = &canvas->model->mods->items[row->item];
    float scale = canvas->column.scale;
    Box inside = box_inset(column_row_box(&canvas->column, number), 14 * scale);
    bool has_defects = count_defects(canvas->model, mod) > 0;
    overlay_text_within(canvas->overlay, box_point(inside, 0, 0.5f),
                        text_left(TEXT_BIG, row == canvas->current ? CONSOLE_AMBER : CONSOLE_TEXT),
                        NAME_WIDTH * scale, mod->name);
    overlay_text(canvas->overlay, box_point(inside, 1, 0.5f),
                 text_right(TEXT_BIG, has_defects ? CONSOLE_AMBER : CONSOLE_BRIGHT), "%s",
                 !mod->is_on ? "Off" : (has_defects ? "On, faulty" : "On"));
}

static Reply switch_mod(const RowPress *press) {
    const Mod *mod = &press->model->mods->items[press->item];
    return press->step ? (Reply){.action = {.kind = UI_SWITCH_MOD, .mod = mod}} : (Reply){0};
}

// In the order in which they are mounted.
static void list_mods(const ModList *mods, bool are_own_mounts, Menu *menu) {
    for (int i = 0; i < mods->count; i++)
        if (mods->items[i].is_own_mount == are_own_mounts)
            menu_add(menu,
                     (Row){.kind = ROW_CUSTOM,
                           .label = "",
                           .help = "A mod that is lower in the list wins over those above it.",
                           .item = i,
                           .handler = switch_mod,
                           .draw = draw_mod});
}

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    const ModList *mods = model->mods;
    const char *where =
        mods->folder ? arena_format(menu->arena, "Put a mod's zip or folder in %s", mods->folder)
                     : "No mods are read, as --no-mods asks.";
    if (model->is_in_browser)
        where = mods->folder ? "Drop a mod's zip on the page."
                             : "This page has its host's mods, and no others.";
    menu->heading = "MODS";
    list_mods(mods, false, menu);
    list_mods(mods, true, menu);
    menu_add_button(menu, "Look again", where, (Reply){.action = {.kind = UI_RELOAD_MODS}});
    menu_add_back(menu, where);
}

const Page MODS_PAGE = {.name = "mods", .list = list, .draw = draw_defects};
