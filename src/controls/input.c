#include "controls/input.h"

#include <assert.h>

#include "base/str.h"

static_assert(SOURCE_ACTION + VEHICLE_ACTION_COUNT <= SOURCE_HELD_COUNT, "actions are held");

const int GROUP_BUTTONS[] = {BUTTON_PINKY, BUTTON_THUMB_LOW, BUTTON_TRIGGER, BUTTON_THUMB_HIGH};
const char *const GROUP_NAMES[] = {"pinky", "thumb_low", "trigger", "thumb_high"};
const char *const AXIS_NAMES[] = {"throttle", "left_pedal", "right_pedal", "stick_x", "stick_y"};
const char *const KEYPAD_NAMES[] = {"pilot", "external"};

const char *const ACTION_NAMES[] = {
    [ACTION_TORSO_CENTER] = "TorsoCenter",
    [ACTION_NEXT_WEAPON] = "NextWeapon",
    [ACTION_CONFIGURE_WEAPON] = "ConfigureWeapon",
    [ACTION_GENERATOR_A] = "GeneratorA",
    [ACTION_GENERATOR_B] = "GeneratorB",
    [ACTION_GENERATOR_C] = "GeneratorC",
    [ACTION_GENERATOR_D] = "GeneratorD",
    [ACTION_GENERATOR_MODE] = "GeneratorMode",
    [ACTION_NEXT_GENERATOR] = "NextGenerator",
    [ACTION_NEXT_LOOP] = "NextLoop",
    [ACTION_VALVE] = "Valve",
    [ACTION_RETICLE] = "Reticle",
    [ACTION_NEXT_PRESET] = "NextPreset",
    [ACTION_PREVIOUS_PRESET] = "PreviousPreset",
    [ACTION_NEXT_MODE] = "NextMode",
    [ACTION_LANCE_ATTACK] = "LanceAttack",
    [ACTION_LANCE_FOLLOW] = "LanceFollow",
    [ACTION_LANCE_HOLD] = "LanceHold",
    [ACTION_ALL_STOP] = "AllStop",
    [ACTION_MOUSE_AIM] = "MouseAim",
    [ACTION_FREE_POINTER] = "FreePointer",
    [ACTION_VIEW_TOGGLE] = "ViewToggle",
    [ACTION_LOOK_BEHIND] = "LookBehind",
    [ACTION_FULL_VIEW] = "FullView",
    [ACTION_CANOPY] = "Canopy",
    [ACTION_PAUSE] = "Pause",
    [ACTION_HELP] = "Help",
    [ACTION_SCREENSHOT] = "Screenshot",
    [ACTION_RESTART] = "Restart",
    "CenterHead",
};

void input_set_axis(PilotInput *input, Axis axis, float value) {
    float lowest = axis >= AXIS_STICK_X ? -1 : 0;
    input->axes[axis] = (int16_t)real_round(real_clamp(value, lowest, 1) * AXIS_FULL);
}

bool input_add_event(PilotInput *input, int source, bool is_down) {
    if (input->event_count == INPUT_MAX_EVENTS)
        return false;
    input->events[input->event_count++] =
        (InputEvent){.source = (uint8_t)source, .is_down = is_down};
    return true;
}

bool button_parse(const char *word, int *button, Error *error) {
    char base[32];
    const char *plus = str_split(word, '+', base, sizeof base);
    double address = 0;
    double offset = 0;
    bool is_number = str_to_number(base, &address) && (!plus || str_to_number(plus, &offset));
    address += offset;
    if (!is_number || address < 0 || address >= BUTTON_COUNT || address != (int)address)
        return FAIL(error, "a button address is 0x00 to 0x47 (0 to 71), not '%.60s'", word);
    *button = (int)address;
    return true;
}

bool line_button(Line *line, int *source) {
    const char *word;
    return line_word(line, "button address", &word) && button_parse(word, source, line->error);
}

bool line_keypad(Line *line, int *source) {
    int keypad;
    int value;
    if (!line_choice(line, "keypad", NAMES(KEYPAD_NAMES), &keypad) ||
        !line_int(line, "keypad value", 0, 15, &value))
        return false;
    *source = SOURCE_KEYPAD + 16 * keypad + value;
    return true;
}

bool line_character(Line *line, int *source) {
    const char *word;
    if (!line_word(line, "character", &word))
        return false;
    if (word[0] < ' ' || word[0] > '~' || word[1])
        return LINE_FAIL(line, "expected one ASCII character, not '%.60s'", word);
    *source = SOURCE_KEY + str_lower(word[0]);
    return true;
}
