// The Mods page: what is in mods/, what is wrong with it, and a switch for each.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "desktop/console.h"

enum { FIRST_ROW = 110, NAME_WIDTH = 280 };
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

static int count_defects(const Program *program, const Mod *mod) {
    int count = 0;
    for (int i = 0; i < program->defects.count; i++)
        count += is_about(&program->mods, mod, program->defects.texts[i]);
    return count;
}

// Each path is shown from mods/ on.
static void shorten(const char *text, const char *folder, char *out, size_t size) {
    out[0] = '\0';
    for (const char *at; folder && (at = strstr(text, folder)) != NULL; text = at + strlen(folder))
        str_append(out, size, "%.*smods", (int)(at - text), text);
    str_append(out, size, "%s", text);
}

static void draw_defects(Menu *menu, const Program *program, const Mod *mod) {
    int count = count_defects(program, mod);
    int rows = int_min(count, DEFECTS_SHOWN);
    if (count == 0)
        return;
    Point corner = menu_at(menu, MENU_WIDTH + 40, FIRST_ROW - 40);
    overlay_fill(menu->overlay,
                 (Box){corner.x, corner.y, (PANE_WIDTH + 40) * menu->scale,
                       (float)(rows * DEFECT_HEIGHT + 70) * menu->scale},
                 0xE807090C);
    overlay_text(menu->overlay, menu_at(menu, MENU_WIDTH + 60, FIRST_ROW - 10),
                 (TextStyle){TEXT_BIG, CONSOLE_AMBER, ALIGN_LEFT, false},
                 count > rows ? "What cannot be used ('podbay check-content' lists all)"
                              : "What cannot be used");
    for (int i = 0, row = 0; row < rows; i++) {
        char text[sizeof(Error)];
        if (!is_about(&program->mods, mod, program->defects.texts[i]))
            continue;
        shorten(program->defects.texts[i], program->mods.folder, text, sizeof text);
        overlay_paragraph(
            menu->overlay,
            menu_at(menu, MENU_WIDTH + 60, (float)(FIRST_ROW + 34 + DEFECT_HEIGHT * row++)),
            (TextStyle){TEXT_MEDIUM, CONSOLE_BRIGHT, ALIGN_LEFT, false}, PANE_WIDTH * menu->scale,
            DEFECT_LINES, text);
    }
}

static void list_mod(Shell *shell, const Mod *mod) {
    Menu *menu = &shell->menu;
    const Program *program = shell->program;
    Error error;
    MenuRow row = menu_row(menu, "", "A mod that is lower in the list wins over those above it.");
    if (row.box.height == 0)
        return;
    if (row.is_current)
        draw_defects(menu, program, mod);
    bool has_defects = count_defects(program, mod) > 0;
    overlay_text_within(
        menu->overlay, box_point(box_inset(row.box, 14 * menu->scale), 0, 0.5f),
        (TextStyle){TEXT_BIG, row.is_current ? CONSOLE_AMBER : CONSOLE_TEXT, ALIGN_LEFT, false},
        NAME_WIDTH * menu->scale, mod->name);
    overlay_text(
        menu->overlay, box_point(box_inset(row.box, 14 * menu->scale), 1, 0.5f),
        (TextStyle){TEXT_BIG, has_defects ? CONSOLE_AMBER : CONSOLE_BRIGHT, ALIGN_RIGHT, false},
        "%s", !mod->is_on ? "Off" : (has_defects ? "On, faulty" : "On"));
    if (row.move != MOVE_CHOOSE && row.move != MOVE_LEFT && row.move != MOVE_RIGHT)
        return;
    if (mod_list_switch(mod, !mod->is_on, &error))
        shell->must_remount = true;
    else
        shell_tell(shell, &error);
}

void page_mods(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    const Program *program = shell->program;
    const ModList *mods = &program->mods;
    char where[600] = "";
    if (mods->folder)
        str_append(where, sizeof where, "Put a mod's zip or folder in %s", mods->folder);
    else
        str_copy(where, sizeof where, "No mods are read, as --no-mods asks.");
    menu_begin(menu, frame->layout, MENU_WIDTH, FIRST_ROW, "MODS");
    for (int is_own_mount = 0; is_own_mount < 2; is_own_mount++)
        FOR_EACH(const Mod, mod, mods->items, mods->count)
            if (mod->is_own_mount == is_own_mount)
                list_mod(shell, mod);
    if (menu->cursor >= menu->row)
        draw_defects(menu, program, NULL);
    shell->must_remount |= menu_button(menu, "Look again", where);
    bool goes_back = menu_button(menu, "Back", where);
    if (menu_end(menu, shell_notice(shell)) || goes_back)
        shell_go(shell, PAGE_TITLE);
}
