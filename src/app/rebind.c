#include "app/rebind.h"

#include "base/bytes.h"
#include "base/str.h"

#define AXIS(mech, vtv, axis, sign)                                                                \
    { {mech, vtv}, BIND_ANALOG, axis, sign }
#define BUTTON(mech, vtv, button)                                                                  \
    { {mech, vtv}, BIND_SOURCE, button, 1 }
#define ACTION(mech, vtv, action)                                                                  \
    { {mech, vtv}, BIND_ACTION, action, 1 }

const Function FUNCTIONS[] = {
    AXIS("Throttle up", "Throttle up", AXIS_THROTTLE, 1),
    AXIS("Throttle down", "Throttle down", AXIS_THROTTLE, -1),
    AXIS("Turn left", "Turn left", DESK_AXIS_TURN, -1),
    AXIS("Turn right", "Turn right", DESK_AXIS_TURN, 1),
    AXIS("Aim up", "Climb", AXIS_STICK_Y, 1),
    AXIS("Aim down", "Sink", AXIS_STICK_Y, -1),
    AXIS("Twist left", NULL, AXIS_STICK_X, -1),
    AXIS("Twist right", NULL, AXIS_STICK_X, 1),
    AXIS(NULL, "Slide left", DESK_AXIS_PEDALS, -1),
    AXIS(NULL, "Slide right", DESK_AXIS_PEDALS, 1),
    BUTTON("Fire (trigger)", "Trigger", BUTTON_TRIGGER),
    BUTTON("Missiles (thumb high)", "Thumb high", BUTTON_THUMB_HIGH),
    BUTTON("Lasers (thumb low)", "Thumb low", BUTTON_THUMB_LOW),
    BUTTON("Heavy guns (pinky)", "Pinky", BUTTON_PINKY),
    BUTTON("Reverse", "Brake", BUTTON_THROTTLE),
    ACTION("All stop", "All stop", ACTION_ALL_STOP),
    ACTION("Centre the torso", NULL, ACTION_TORSO_CENTER),
    BUTTON("Target the closest", NULL, 0x37),
    BUTTON("Flush coolant", NULL, 0x2C),
    BUTTON("Thermal sight", NULL, 0x12),
    BUTTON("Crouch", "Horn", 0x13),
    BUTTON("Searchlight", NULL, 0x14),
    BUTTON("Control mode", NULL, 0x18),
    BUTTON(NULL, "Lift cut", 0x28),
    BUTTON(NULL, "Sideslip", 0x2A),
    ACTION(NULL, "Next preset", ACTION_NEXT_PRESET),
    ACTION(NULL, "Previous preset", ACTION_PREVIOUS_PRESET),
    ACTION(NULL, "Control mode", ACTION_NEXT_MODE),
    BUTTON(NULL, "Edit the preset", 0x36),
    ACTION("Next weapon", "Next system", ACTION_NEXT_WEAPON),
    ACTION("Regroup it", NULL, ACTION_CONFIGURE_WEAPON),
    BUTTON("Radar in", "Map in", 0x10),
    BUTTON("Radar out", "Map out", 0x11),
    BUTTON("Eject", "Eject", BUTTON_PANIC),
    ACTION("Chase view", "Chase view", ACTION_VIEW_TOGGLE),
    ACTION("Look behind", "Look behind", ACTION_LOOK_BEHIND),
    ACTION("Canopy", "Canopy", ACTION_CANOPY),
    ACTION("Full view", "Full view", ACTION_FULL_VIEW),
    ACTION("Mouse aim", "Mouse aim", ACTION_MOUSE_AIM),
};
const int FUNCTION_COUNT = COUNT_OF(FUNCTIONS);

static bool is_stick(Device device, int code) {
    return device == DEVICE_PAD && code >= PAD_LEFT_STICK_X;
}

bool function_has(const Function *function, const Binding *binding) {
    BindingKind kind = binding->kind >= BIND_DEFLECT ? BIND_ANALOG : binding->kind;
    if (kind != function->kind || binding->target != function->target)
        return false;
    if (binding->kind == BIND_ANALOG) // A trigger goes only one way.
        return binding->device == DEVICE_PAD &&
               (is_stick(binding->device, binding->code) || function->sign > 0);
    return kind != BIND_ANALOG || binding->amount * (float)function->sign > 0;
}

bool function_takes(const Function *function, Control control) {
    if (control.device == DEVICE_MOUSE)
        return function->kind == BIND_SOURCE;
    if (control.device == DEVICE_KEYBOARD)
        return key_name(control.code) != NULL;
    return function->kind == BIND_ANALOG || !is_stick(control.device, control.code);
}

static Binding make_binding(const Function *function, GameId game, Control control) {
    Binding binding = {(int)game,      control.device,   "",        control.code,
                       function->kind, function->target, .curve = 1};
    if (function->kind != BIND_ANALOG)
        return binding;
    bool is_throttle = binding.target == AXIS_THROTTLE;
    bool is_trigger = control.device == DEVICE_PAD &&
                      (control.code == PAD_LEFT_TRIGGER || control.code == PAD_RIGHT_TRIGGER);
    if (is_stick(control.device, control.code)) {
        binding.is_inverted = control.sign != function->sign;
        binding.dead_zone = is_throttle ? 0.35f : 0.15f;
        binding.amount = is_throttle ? 1.2f : 0;
        binding.curve = is_throttle ? 1 : 1.8f;
    } else if (is_trigger && is_throttle && function->sign > 0) {
        binding.dead_zone = 0.05f;
    } else {
        binding.kind = is_throttle ? BIND_RATE : BIND_DEFLECT;
        binding.amount = (float)function->sign * (is_throttle ? 1.5f : 1);
        binding.ease_s = is_throttle ? 0 : 0.3f;
    }
    return binding;
}

typedef struct {
    const char *text;
    int section;            // A GameId, or NONE.
    const Binding *binding; // Or NULL.
} Entry;

typedef struct {
    Arena *arena;
    Entry *entries;
    int count;
} Sheet;

static Sheet read_sheet(Bytes text, Arena *arena) {
    static const char *const HEADINGS[] = {"[all]", "[mech]", "[vtv]"};
    Sheet sheet = {arena, NULL, 0};
    int section = NONE;
    text = text_decode(text, arena);
    for (size_t offset = 0; offset < text.size;) {
        Bytes line = text_next_line(text, &offset);
        Entry entry = {arena_text(arena, line.data, line.size), 0, NULL};
        // A heading is known by where it puts a line that follows it.
        Bindings own;
        Error unused;
        bindings_parse("",
                       str_bytes(arena_format(arena, "%s\n%s\nkey A button 0",
                                              HEADINGS[section + 1], entry.text)),
                       arena, &own, &unused);
        section = entry.section = own.items[own.count - 1].game;
        entry.binding = own.count > 1 ? own.items : NULL;
        *ARENA_PUSH(arena, sheet.entries, sheet.count) = entry;
    }
    return sheet;
}

static bool is_on(const Binding *binding, Device device, int code) {
    return binding && binding->device == device && binding->code == code;
}

static bool section_binds(const Sheet *sheet, int section, const Binding *binding) {
    for (int i = 0; i < sheet->count; i++)
        if (sheet->entries[i].section == section &&
            is_on(sheet->entries[i].binding, binding->device, binding->code))
            return true;
    return false;
}

static bool must_go(const Sheet *sheet, GameId game, const Function *function, Control control,
                    const Binding *binding) {
    bool is_its_side = control.device == DEVICE_KEYBOARD && binding->device == DEVICE_KEYBOARD &&
                       key_either_side(binding->code) == control.code;
    if (control.code != NONE && (is_its_side || is_on(binding, control.device, control.code)))
        return true;
    if (binding->device != control.device)
        return false;
    for (const Entry *entry = sheet->entries; entry < sheet->entries + sheet->count; entry++) {
        bool applies = entry->section == (int)game ||
                       (entry->section == NONE && !section_binds(sheet, (int)game, binding));
        if (applies && is_on(entry->binding, binding->device, binding->code) &&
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
        if (i < sheet->count && !goes[i])
            write_text(&out, arena_format(sheet->arena, "%s\n", sheet->entries[i].text));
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
    for (const Entry *entry = sheet->entries; entry < sheet->entries + sheet->count; entry++) {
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
        Binding binding = make_binding(function, game, control);
        keep_feel(&sheet, game, function, &binding);
        binding_write(&binding, &added[game]);
    }
    return write_sheet(&sheet, goes, added);
}
