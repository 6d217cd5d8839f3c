#include "controls/rebind.h"

#include "base/bytes.h"
#include "base/str.h"

typedef struct {
    Bytes bytes; // A line that cannot be read may hold any.
    const char *text;
    int section;            // A GameId, or NONE.
    const Binding *binding; // Or NULL.
    const char *ignored;    // Or NULL.
} Entry;

typedef struct {
    Arena *arena;
    Entry *entries;
    int count;
} Sheet;

static Sheet read_sheet(Bytes text, Arena *arena) {
    Sheet sheet = {.arena = arena};
    int section = NONE;
    text = text_decode(text, arena);
    for (size_t offset = 0; offset < text.size;) {
        Bytes line = text_next_line(text, &offset);
        BindingsReader reader = {.arena = arena, .game = section};
        Error unused;
        text_parse_line(line, 0, bindings_read_line, &reader, &unused);
        section = reader.game;
        *ARENA_PUSH(arena, sheet.entries, sheet.count) =
            (Entry){.bytes = line,
                    .text = arena_text(arena, line.data, line.size),
                    .section = section,
                    .binding = reader.bindings.items,
                    .ignored = reader.bindings.ignored ? reader.bindings.ignored[0] : NULL};
    }
    return sheet;
}

static bool shares_control(const Binding *a, const Binding *b) {
    return a && a->device == b->device && a->code == b->code && str_same(a->joystick, b->joystick);
}

// With the spaces before it, or NULL.
static const char *find_comment(const char *line) {
    bool is_quoted = false;
    for (const char *c = line; *c; c++) {
        is_quoted ^= *c == '"';
        if (*c != '#' || is_quoted)
            continue;
        while (c > line && (c[-1] == ' ' || c[-1] == '\t'))
            c--;
        return c;
    }
    return NULL;
}

// A line that has a comment is not dropped, but becomes one.
static void write_entry(const Entry *entry, bool goes, Writer *out) {
    if (goes && !find_comment(entry->text))
        return;
    write_text(out, goes ? "# " : "");
    write_bytes(out, entry->bytes.data, entry->bytes.size);
    write_text(out, "\n");
}

static bool section_binds(const Sheet *sheet, int section, const Binding *binding) {
    for (int i = 0; i < sheet->count; i++)
        if (sheet->entries[i].section == section &&
            shares_control(sheet->entries[i].binding, binding))
            return true;
    return false;
}

static bool must_go(const Sheet *sheet, GameId game, const Function *function, Control control,
                    const Binding *binding) {
    bool is_its_side = control.device == DEVICE_KEYBOARD && binding->device == DEVICE_KEYBOARD &&
                       key_either_side(binding->code) == control.code;
    Binding wanted = function_binding(function, game, control);
    if (control.code != NONE && (is_its_side || shares_control(binding, &wanted)))
        return true;
    if (binding->device != control.device)
        return false;
    for (int i = 0; i < sheet->count; i++) {
        const Entry *entry = &sheet->entries[i];
        bool applies = entry->section == (int)game ||
                       (entry->section == NONE && !section_binds(sheet, (int)game, binding));
        if (applies && shares_control(entry->binding, binding) &&
            function_has(function, entry->binding))
            return true;
    }
    return false;
}

// New lines go at the end of their game's last section, which is made if need be.
static Bytes write_sheet(const Sheet *sheet, const bool *goes, Writer added[GAME_COUNT]) {
    Writer out = {.arena = sheet->arena};
    int lasts[GAME_COUNT] = {NONE, NONE};
    for (int i = 0; i < sheet->count; i++)
        if (sheet->entries[i].section != NONE && *sheet->entries[i].text)
            lasts[sheet->entries[i].section] = i;
    for (int i = 0; i <= sheet->count; i++) {
        if (i < sheet->count)
            write_entry(&sheet->entries[i], goes[i], &out);
        for (int game = 0; game < GAME_COUNT; game++) {
            if (added[game].size == 0 || i != (lasts[game] == NONE ? sheet->count : lasts[game]))
                continue;
            if (lasts[game] == NONE)
                write_text(&out, arena_format(sheet->arena, "\n[%s]\n", GAME_NAMES[game]));
            write_bytes(&out, added[game].data, added[game].size);
        }
    }
    return writer_bytes(&out);
}

// A new key moves an axis as the old one did.
static void keep_feel(const Sheet *sheet, GameId game, const Function *function, Binding *binding) {
    for (int i = 0; i < sheet->count; i++) {
        const Entry *entry = &sheet->entries[i];
        const Binding *old = entry->binding;
        if (old && entry->section != !game && old->kind == binding->kind &&
            old->kind != BIND_ANALOG && function_has(function, old)) {
            binding->amount = old->amount;
            binding->ease_s = old->ease_s;
        }
    }
}

Bytes rebind(Bytes text, GameId game, const Function *function, Control control, Arena *arena) {
    if (control.device == DEVICE_KEYBOARD && key_either_side(control.code) != NONE)
        control.code = key_either_side(control.code);
    Sheet sheet = read_sheet(text, arena);
    bool *goes = ARENA_NEW(arena, bool, sheet.count);
    Writer added[GAME_COUNT] = {{.arena = arena}, {.arena = arena}};
    for (int i = 0; i < sheet.count; i++) {
        const Entry *entry = &sheet.entries[i];
        goes[i] = entry->binding && entry->section != !game &&
                  must_go(&sheet, game, function, control, entry->binding);
        // The other game keeps a line that was for both.
        if (goes[i] && entry->section == NONE && !section_binds(&sheet, !game, entry->binding))
            write_text(&added[!game], arena_format(arena, "%s\n", entry->text));
    }
    if (control.code != NONE) {
        Binding binding = function_binding(function, game, control);
        keep_feel(&sheet, game, function, &binding);
        binding_write(&binding, &added[game]);
    }
    return write_sheet(&sheet, goes, added);
}

Bytes rebind_tune(Bytes text, const Binding *binding, Arena *arena) {
    Sheet sheet = read_sheet(text, arena);
    Writer out = {.arena = arena};
    for (int i = 0; i < sheet.count; i++) {
        const Entry *entry = &sheet.entries[i];
        if (entry->section != binding->game || !shares_control(entry->binding, binding) ||
            entry->binding->kind != BIND_ANALOG || entry->binding->target != binding->target) {
            write_entry(entry, false, &out);
            continue;
        }
        const char *comment = find_comment(entry->text);
        binding_write(binding, &out);
        out.size--; // The comment goes before its line ending.
        write_text(&out, arena_format(arena, "%s\n", comment ? comment : ""));
    }
    return writer_bytes(&out);
}

Bytes rebind_ignore(Bytes text, const char *device, bool is_ignored, Arena *arena) {
    Sheet sheet = read_sheet(text, arena);
    Writer out = {.arena = arena};
    for (int i = 0; i < sheet.count; i++) {
        const Entry *entry = &sheet.entries[i];
        write_entry(entry, entry->ignored && str_same(entry->ignored, device), &out);
    }
    if (is_ignored)
        bindings_write_ignored(device, &out);
    return writer_bytes(&out);
}

Bytes rebind_device(Bytes text, const char *device, const Bindings *lines, Arena *arena) {
    Sheet sheet = read_sheet(text, arena);
    bool *goes = ARENA_NEW(arena, bool, sheet.count);
    Writer added[GAME_COUNT] = {{.arena = arena}, {.arena = arena}};
    for (int i = 0; i < sheet.count; i++) {
        const Binding *binding = sheet.entries[i].binding;
        goes[i] =
            binding && binding->device == DEVICE_JOYSTICK && str_same(binding->joystick, device);
    }
    FOR_EACH(const Binding, line, lines->items, lines->count)
        binding_write(line, &added[line->game]);
    return write_sheet(&sheet, goes, added);
}
