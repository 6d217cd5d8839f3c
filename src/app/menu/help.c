#include "app/menu/help.h"

#include <SDL_scancode.h>
#include <string.h>

#include "app/menu/tables.h"
#include "base/str.h"
#include "desktop/console.h"
#include "desktop/hints.h"
#include "desktop/labels.h"

enum { COLUMN_ROWS = 32, SHEET_ROWS = 3 * COLUMN_ROWS, LONGEST_KEYS = 19 };

static void add_row(HelpRows *rows, const char *keys, const char *words) {
    HelpRow *row = ARENA_PUSH(rows->arena, rows->items, rows->count);
    str_copy(row->keys, sizeof row->keys, keys);
    str_copy(row->words, sizeof row->words, words);
}

// After a gap, and never at the foot of a column.
static void add_heading(HelpRows *rows, const char *heading) {
    if (rows->count % COLUMN_ROWS > 0)
        add_row(rows, "", "");
    while (rows->count % COLUMN_ROWS > COLUMN_ROWS - 3)
        add_row(rows, "", "");
    add_row(rows, "", heading);
}

static bool does_the_same(const Binding *a, const Binding *b) {
    return a->device == b->device &&
           (a->device != DEVICE_JOYSTICK || str_same(a->joystick, b->joystick)) &&
           a->kind == b->kind && a->target == b->target && (a->amount > 0) == (b->amount > 0);
}

// Controls that do the same thing share a row. `joystick` is NULL for any other device.
static void add_device(HelpRows *rows, const View *view, const Bindings *bindings, Device device,
                       const char *joystick) {
    bool is_listed[BINDINGS_MAX] = {0};
    for (int i = 0; i < bindings->count; i++) {
        if (is_listed[i] || bindings->items[i].device != device ||
            (joystick && !str_same(bindings->items[i].joystick, joystick)))
            continue;
        char keys[sizeof rows->items->keys] = "";
        for (int j = i; j < bindings->count; j++) {
            const Binding *other = &bindings->items[j];
            if (is_listed[j] || !does_the_same(&bindings->items[i], other))
                continue;
            Label label = label_of(other);
            is_listed[j] = j == i || strlen(keys) + strlen(label.text) < LONGEST_KEYS;
            if (is_listed[j])
                str_append(keys, sizeof keys, "%s%s%s", *keys ? ", " : "",
                           joystick && other->kind == BIND_ANALOG ? "Axis" : "", label.text);
        }
        char words[HINT_SIZE];
        hint_binding(view, &bindings->items[i], words);
        if (*words)
            add_row(rows, keys, words);
    }
}

// Each under its own name.
static void add_joysticks(HelpRows *rows, const View *view, const Bindings *bindings) {
    const char *names[BINDINGS_MAX];
    int count = 0;
    FOR_EACH(const Binding, it, bindings->items, bindings->count) {
        if (it->device != DEVICE_JOYSTICK ||
            names_find(NAMES_IN(names, count), it->joystick) != NONE)
            continue;
        names[count++] = it->joystick;
        add_heading(rows, it->joystick);
        add_device(rows, view, bindings, DEVICE_JOYSTICK, it->joystick);
    }
}

HelpRows help_rows(const View *view, const Bindings *bindings, Arena *arena) {
    HelpRows rows = {.arena = arena};
    add_heading(&rows, "KEYBOARD");
    add_device(&rows, view, bindings, DEVICE_KEYBOARD, NULL);
    add_heading(&rows, "ALSO, UNLESS BOUND");
    add_row(&rows,
            arena_format(arena, "%s, %s", label_of_key(SDL_SCANCODE_EQUALS).text,
                         label_of_key(SDL_SCANCODE_MINUS).text),
            "Zoom in, out");
    if (view->catalog->course)
        add_row(&rows, "1 to 6", "Stick presets");
    else
        add_row(&rows, "1 to 4, 5", "Engineering pages, quad pages");
    add_row(&rows, "Tab", "Full view");
    add_row(&rows, "Esc, right click", "Pause, and the standings");
    add_row(&rows, "F11, Alt+Enter", "Full screen");
    add_row(&rows, "F12", "Screenshot");
    add_heading(&rows, "MOUSE, WHILE AIMING");
    add_device(&rows, view, bindings, DEVICE_MOUSE, NULL);
    add_joysticks(&rows, view, bindings);
    add_heading(&rows, "PAD");
    add_device(&rows, view, bindings, DEVICE_PAD, NULL);
    return rows;
}

int help_draw(Overlay *overlay, const DesktopFrame *frame, int sheet) {
    Arena scratch = {0};
    HelpRows rows = help_rows(frame->view, frame->bindings, &scratch);
    int sheets = (rows.count + SHEET_ROWS - 1) / SHEET_ROWS;
    sheet = (sheet + sheets) % sheets;
    Page page = open_page(
        overlay, frame->layout, frame->layout->window.width / 2, 1250, 700,
        sheets > 1 ? arena_format(&scratch, "CONTROLS, %d OF %d", sheet + 1, sheets) : "CONTROLS",
        sheets > 1 ? "Left and right turn the page. F1 or Esc goes back" : "F1 or Esc goes back");
    for (int i = 0; i < int_min(rows.count - sheet * SHEET_ROWS, SHEET_ROWS); i++) {
        const HelpRow *row = &rows.items[sheet * SHEET_ROWS + i];
        int column = i / COLUMN_ROWS;
        Point at = on_page(&page, 150 + 405 * (float)column, 78 + 18 * (float)(i % COLUMN_ROWS));
        overlay_text(overlay, at, (TextStyle){TEXT_SMALL, CONSOLE_AMBER, ALIGN_RIGHT, false}, "%s",
                     row->keys);
        at.x += 10 * page.scale;
        overlay_text_within(
            overlay, at,
            (TextStyle){TEXT_SMALL, *row->keys ? CONSOLE_TEXT : CONSOLE_BRIGHT, ALIGN_LEFT, false},
            275 * page.scale, row->words);
    }
    overlay_end(overlay);
    arena_free(&scratch);
    return sheet;
}
