#include "ui/cards/help_table.h"

#include <string.h>

#include "base/str.h"
#include "desktop/hints.h"
#include "desktop/labels.h"
#include "game/games.h"

enum { LONGEST_KEYS = 19 };

static void add_row(HelpRows *rows, const char *keys, const char *words) {
    HelpRow *row = ARENA_PUSH(rows->arena, rows->items, rows->count);
    str_copy(row->keys, sizeof row->keys, keys);
    str_copy(row->words, sizeof row->words, words);
}

// After a gap, and never at the foot of a column.
static void add_heading(HelpRows *rows, const char *heading) {
    if (rows->count % HELP_COLUMN_ROWS > 0)
        add_row(rows, "", "");
    while (rows->count % HELP_COLUMN_ROWS > HELP_COLUMN_ROWS - 3)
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

HelpRows help_rows(const View *view, const Bindings *bindings, bool is_in_browser, Arena *arena) {
    HelpRows rows = {.arena = arena};
    add_heading(&rows, "KEYBOARD");
    add_device(&rows, view, bindings, DEVICE_KEYBOARD, NULL);
    add_heading(&rows, "ALSO, UNLESS BOUND");
    add_row(
        &rows,
        arena_format(arena, "%s, %s", label_of_key(KEY_EQUALS).text, label_of_key(KEY_MINUS).text),
        "Zoom in, out");
    ChoiceWords digits = game_of((GameId)view->catalog->setting.game)->words->digit_keys;
    add_row(&rows, digits.title, digits.about);
    if (view->shared.vtv.is_trial)
        add_row(&rows, "Enter", "Restart a time trial");
    add_row(&rows, "Tab", "Full view");
    if (!is_in_browser)
        add_row(&rows, "End", "Centre the head tracker");
    add_row(&rows, "Esc, right click", "Pause, and the standings");
    add_row(&rows, "F11, Alt+Enter", "Full screen");
    if (!is_in_browser)
        add_row(&rows, "F12", "Screenshot");
    add_heading(&rows, "MOUSE, WHILE AIMING");
    add_device(&rows, view, bindings, DEVICE_MOUSE, NULL);
    add_joysticks(&rows, view, bindings);
    add_heading(&rows, "PAD");
    add_device(&rows, view, bindings, DEVICE_PAD, NULL);
    return rows;
}
