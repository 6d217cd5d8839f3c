#include "controls/bindings.h"

#include <string.h>

#include "base/str.h"

extern const Bytes EMBEDDED_WASD, EMBEDDED_NUMPAD;

const char *const GAME_NAMES[] = {"mech", "vtv"};

static const char *const SECTIONS[] = {"[all]", "[mech]", "[vtv]"};
const char *const DESKTOP_AXIS_NAMES[DESKTOP_AXIS_COUNT] = {
    "Throttle", "LeftPedal", "RightPedal", "JoystickX", "JoystickY", "Pedals", "Turn"};

// A line's keyword: each device has one for its buttons, and most have one for their axes.
static const char *const KEYWORDS[2 * DEVICE_COUNT] = {"key",   NULL,        "pad", "padaxis",
                                                       "mouse", "mouseaxis", "joy", "joyaxis"};

// Reads a name from part of a table, and gives its index in the whole.
static bool read_between(Line *line, const char *what, const char *const *names, int first, int end,
                         int *code) {
    if (!line_choice(line, what, NAMES_IN(names + first, end - first), code))
        return false;
    *code += first;
    return true;
}

// Axis2+ or Axis2-.
static bool read_half_axis(Line *line, const char *rest, int *code) {
    char digits[8];
    size_t length = strlen(rest);
    if (length < 2 || length > sizeof digits || !strchr("+-", rest[length - 1]))
        return LINE_FAIL(line, "an axis as a button is Axis2+ or Axis2-, not 'Axis%.20s'", rest);
    str_copy(digits, length, rest);
    line->next++;
    if (!line_int(&(Line){.words = {digits}, .count = 1, .error = line->error}, "axis number", 0,
                  JOY_MAX_AXIS, code))
        return false;
    *code = JOY_HALF_AXIS + 2 * *code + (rest[length - 1] == '-');
    return true;
}

static bool read_joystick_control(Line *line, Arena *arena, bool is_analog, Binding *binding) {
    if (!line_word(line, "device name", &binding->joystick))
        return false;
    binding->joystick = arena_string(arena, binding->joystick);
    const char *word = !is_analog && line_more(line) ? line->words[line->next] : "";
    bool is_hat = str_after(word, "hat");
    if (str_after(word, "axis"))
        return read_half_axis(line, str_after(word, "axis"), &binding->code);
    if (!is_analog && !is_hat)
        return line_int(line, "button number", 1, JOY_MAX_BUTTON, &binding->code);
    if (is_hat ? !line_choice(line, "hat", NAMES(JOY_HAT_NAMES), &binding->code)
               : !line_int(line, "axis number", 0, JOY_MAX_AXIS, &binding->code))
        return false;
    binding->code += is_hat ? JOY_HAT : JOY_AXIS;
    return true;
}

static bool read_control(Line *line, Arena *arena, bool is_analog, Binding *binding) {
    int *code = &binding->code;
    const char *name;
    switch (binding->device) {
    case DEVICE_KEYBOARD:
        return line_word(line, "key name", &name) && key_from_name(name, code, line->error);
    case DEVICE_PAD:
        return is_analog
                   ? read_between(line, "pad axis", PAD_NAMES, PAD_LEFT_TRIGGER, PAD_COUNT, code)
                   : read_between(line, "pad button", PAD_NAMES, 0, PAD_LEFT_STICK_X, code);
    case DEVICE_MOUSE:
        return is_analog ? read_between(line, "mouse axis", MOUSE_NAMES, MOUSE_X, MOUSE_COUNT, code)
                         : read_between(line, "mouse button", MOUSE_NAMES, 0, MOUSE_X, code);
    default:
        return read_joystick_control(line, arena, is_analog, binding);
    }
}

static bool read_axis_target(Line *line, Binding *binding) {
    static const char *const MOTIONS[] = {"deflect", "rate"};
    int motion;
    if (!line_choice(line, "axis", NAMES(DESKTOP_AXIS_NAMES), &binding->target) ||
        !line_choice(line, "motion (deflect or rate)", NAMES(MOTIONS), &motion))
        return false;
    binding->kind = motion == 0 ? BIND_DEFLECT : BIND_RATE;
    if (binding->kind == BIND_RATE)
        return line_real(line, "rate", -100, 100, &binding->amount);
    Option options[] = {option_real("ease", &binding->ease_s, 0, 10)};
    return line_real(line, "deflection", -1, 1, &binding->amount) && LINE_OPTIONS(line, options);
}

static bool read_target(Line *line, Binding *binding) {
    enum { BUTTON, AXIS, KEYPAD, PCKEY, ACTION };
    static const char *const TARGETS[] = {"button", "axis", "keypad", "pckey", "action"};
    int target;
    if (!line_choice(line, "target", NAMES(TARGETS), &target))
        return false;
    switch (target) {
    case BUTTON:
        return line_button(line, &binding->target);
    case AXIS:
        return read_axis_target(line, binding);
    case KEYPAD:
        return line_keypad(line, &binding->target);
    case PCKEY:
        return line_character(line, &binding->target);
    default:
        binding->kind = BIND_ACTION;
        return line_choice(line, "action", NAMES(ACTION_NAMES), &binding->target);
    }
}

static bool read_analog_target(Line *line, Binding *binding) {
    Option options[] = {
        option_flag("invert", &binding->is_inverted),
        option_real("rate", &binding->amount, -100, 100),
        option_real("deadzone", &binding->dead_zone, 0, 0.99f),
        option_real("curve", &binding->curve, 0.1f, 10),
    };
    binding->kind = BIND_ANALOG;
    return line_expect(line, "axis") &&
           line_choice(line, "axis", NAMES(DESKTOP_AXIS_NAMES), &binding->target) &&
           line_options(line, options, binding->device == DEVICE_MOUSE ? 2 : COUNT_OF(options));
}

static bool read_ignored(Line *line, Arena *arena, Bindings *bindings) {
    const char *name;
    if (!line_word(line, "device name", &name) || !line_end(line))
        return false;
    *ARENA_PUSH(arena, bindings->ignored, bindings->ignored_count) = arena_string(arena, name);
    return true;
}

bool bindings_read_line(Line *line, void *context) {
    BindingsReader *reader = context;
    Bindings *bindings = &reader->bindings;
    int keyword;
    if (line->words[0][0] == '[') {
        if (!line_choice(line, "section", NAMES(SECTIONS), &keyword) || !line_end(line))
            return false;
        reader->game = keyword - 1;
        return true;
    }
    if (line_take(line, "ignore"))
        return read_ignored(line, reader->arena, bindings);
    if (!line_choice(line, "keyword", NAMES(KEYWORDS), &keyword))
        return false;
    if (bindings->count == BINDINGS_MAX)
        return LINE_FAIL(line, "more than %d bindings", BINDINGS_MAX);
    Binding binding = {
        .game = reader->game, .device = (Device)(keyword / 2), .joystick = "", .curve = 1};
    bool is_analog = keyword % 2;
    if (!read_control(line, reader->arena, is_analog, &binding) ||
        !(is_analog ? read_analog_target(line, &binding) : read_target(line, &binding)))
        return false;
    binding.is_switch = binding.device == DEVICE_JOYSTICK && binding.kind <= BIND_ACTION &&
                        line_take(line, "switch");
    if (!line_end(line))
        return false;
    *ARENA_PUSH(reader->arena, bindings->items, bindings->count) = binding;
    return true;
}

bool bindings_parse(const char *path, Bytes text, Arena *arena, Bindings *out, Error *error) {
    BindingsReader reader = {.arena = arena, .game = NONE};
    bool ok = text_parse(path, text, bindings_read_line, &reader, error);
    *out = reader.bindings;
    return ok;
}

bool bindings_profile_text(const char *name, Bytes *out, Error *error) {
    static const char *const PROFILES[] = {"wasd", "numpad"};
    int index;
    if (!names_choose(NAMES(PROFILES), "profile", name, &index, error))
        return false;
    *out = index == 0 ? EMBEDDED_WASD : EMBEDDED_NUMPAD;
    return true;
}

bool bindings_profile(const char *name, Arena *arena, Bindings *out, Error *error) {
    Bytes text;
    return bindings_profile_text(name, &text, error) &&
           bindings_parse(name, text, arena, out, error);
}

Bindings bindings_for_game(const Bindings *bindings, GameId game, Arena *arena) {
    Bindings result = {.ignored = bindings->ignored, .ignored_count = bindings->ignored_count};
    for (int i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        bool applies = binding->game == NONE || binding->game == (int)game;
        for (int j = 0; binding->game == NONE && j < bindings->count; j++) {
            const Binding *other = &bindings->items[j];
            if (other->game == (int)game && other->device == binding->device &&
                other->code == binding->code && str_same(other->joystick, binding->joystick))
                applies = false;
        }
        if (applies)
            *ARENA_PUSH(arena, result.items, result.count) = *binding;
    }
    return result;
}

void binding_control_name(const Binding *binding, char *out, size_t size) {
    int code = binding->code;
    if (binding->device == DEVICE_KEYBOARD)
        str_copy(out, size, key_name(code));
    else if (binding->device == DEVICE_PAD)
        str_copy(out, size, PAD_NAMES[code]);
    else if (binding->device == DEVICE_MOUSE)
        str_copy(out, size, MOUSE_NAMES[code]);
    else if (code >= JOY_HALF_AXIS)
        snprintf(out, size, "Axis%d%c", (code - JOY_HALF_AXIS) / 2,
                 "+-"[(code - JOY_HALF_AXIS) % 2]);
    else if (code >= JOY_HAT && code < JOY_AXIS)
        str_copy(out, size, JOY_HAT_NAMES[code - JOY_HAT]);
    else
        snprintf(out, size, "%d", code >= JOY_AXIS ? code - JOY_AXIS : code);
}

static void write_name(const char *word, Writer *out) {
    write_text(out, " ");
    write_text(out, text_word(word, out->arena));
}

static void write_source(int source, Writer *out) {
    if (source < BUTTON_COUNT) {
        write_text(out, arena_format(out->arena, " button 0x%02X", source));
    } else if (source < SOURCE_KEY) {
        int key = source - SOURCE_KEYPAD;
        write_text(out,
                   arena_format(out->arena, " keypad %s %d", KEYPAD_NAMES[key / 16], key % 16));
    } else {
        write_text(out, " pckey");
        write_name((char[]){(char)(source - SOURCE_KEY), '\0'}, out);
    }
}

static void write_option(const char *name, float value, float usual, Writer *out) {
    if (value != usual)
        write_text(out, arena_format(out->arena, " %s %g", name, (double)value));
}

static void write_target(const Binding *binding, Writer *out) {
    switch (binding->kind) {
    case BIND_SOURCE:
        write_source(binding->target, out);
        break;
    case BIND_ACTION:
        write_text(out, arena_format(out->arena, " action %s", ACTION_NAMES[binding->target]));
        break;
    case BIND_DEFLECT:
    case BIND_RATE:
        write_text(out,
                   arena_format(out->arena, " axis %s %s %g", DESKTOP_AXIS_NAMES[binding->target],
                                binding->kind == BIND_RATE ? "rate" : "deflect",
                                (double)binding->amount));
        write_option("ease", binding->ease_s, 0, out);
        break;
    case BIND_ANALOG:
        write_text(out, arena_format(out->arena, " axis %s%s", DESKTOP_AXIS_NAMES[binding->target],
                                     binding->is_inverted ? " invert" : ""));
        write_option("deadzone", binding->dead_zone, 0, out);
        write_option("rate", binding->amount, 0, out);
        write_option("curve", binding->curve, 1, out);
        break;
    }
}

void binding_write(const Binding *binding, Writer *out) {
    char name[32];
    binding_control_name(binding, name, sizeof name);
    write_text(out, KEYWORDS[2 * binding->device + (binding->kind == BIND_ANALOG)]);
    if (binding->device == DEVICE_JOYSTICK)
        write_name(binding->joystick, out);
    write_name(name, out);
    write_target(binding, out);
    write_text(out, binding->is_switch ? " switch\n" : "\n");
}

void bindings_write_ignored(const char *device, Writer *out) {
    write_text(out, "ignore");
    write_name(device, out);
    write_text(out, "\n");
}

void bindings_print(const Bindings *bindings, FILE *out) {
    Arena scratch = {0};
    Writer text = {.arena = &scratch};
    for (int i = 0; i < bindings->ignored_count; i++)
        bindings_write_ignored(bindings->ignored[i], &text);
    for (int game = NONE; game < GAME_COUNT; game++) {
        bool needs_heading = game != NONE;
        for (int i = 0; i < bindings->count; i++) {
            if (bindings->items[i].game != game)
                continue;
            if (needs_heading)
                write_text(&text, arena_format(&scratch, "%s\n", SECTIONS[game + 1]));
            needs_heading = false;
            binding_write(&bindings->items[i], &text);
        }
    }
    if (text.size > 0)
        fwrite(text.data, 1, text.size, out);
    arena_free(&scratch);
}
