// controls/input.h: the pod's buttons and axes, and what one pilot does with them in one tick.
#pragma once

#include "base/line.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_S (1.0f / TICKS_PER_SECOND)

enum {
    // The first of the eight buttons round each MFD: four above it, then four below.
    BUTTON_LOWER_RIGHT = 0x00,
    BUTTON_LOWER_LEFT = 0x08,
    BUTTON_UPPER_CENTER = 0x20,
    BUTTON_UPPER_LEFT = 0x28,
    BUTTON_UPPER_RIGHT = 0x30,
    // The first of the six buttons down each flank of the radar.
    BUTTON_RADAR_LEFT = 0x10,
    BUTTON_RADAR_RIGHT = 0x18,

    BUTTON_OVERRIDE = 0x19,
    BUTTON_FLUSH = 0x2C,
    BUTTON_TALK = 0x39, // The intercom's four.
    BUTTON_CHANNEL = 0x3A,
    BUTTON_STATION = 0x3B,
    BUTTON_MUTE = 0x3C,
    BUTTON_PANIC = 0x3D,
    BUTTON_THROTTLE = 0x3F,
    BUTTON_TRIGGER = 0x40,
    BUTTON_HAT_UP = 0x41,
    BUTTON_HAT_DOWN = 0x42,
    BUTTON_HAT_LEFT = 0x43,
    BUTTON_HAT_RIGHT = 0x44,
    BUTTON_PINKY = 0x45,
    BUTTON_THUMB_LOW = 0x46,
    BUTTON_THUMB_HIGH = 0x47,
    BUTTON_COUNT = 72,
};

// The last two addresses of each of the radar's strips have no button.
static inline bool button_is_relay(int address) {
    return address >= BUTTON_RADAR_LEFT && address < BUTTON_UPPER_CENTER && address % 8 >= 6;
}

// The four stick buttons that a pilot can regroup: pinky, thumb low, trigger, thumb high.
enum { GROUP_COUNT = 4 };
extern const int GROUP_BUTTONS[GROUP_COUNT];
extern const char *const GROUP_NAMES[GROUP_COUNT];

typedef enum {
    AXIS_THROTTLE,
    AXIS_LEFT_PEDAL,
    AXIS_RIGHT_PEDAL,
    AXIS_STICK_X,
    AXIS_STICK_Y,
    AXIS_COUNT,
} Axis;
extern const char *const AXIS_NAMES[AXIS_COUNT];

// Full travel of an axis. The stick also goes to -AXIS_FULL; right and up are positive.
enum { AXIS_FULL = 1000 };

// What a desktop can ask for that no single pod button does.
typedef enum {
    // These reach the vehicle, and are mapped like buttons.
    ACTION_TORSO_CENTER,
    ACTION_NEXT_WEAPON,
    ACTION_CONFIGURE_WEAPON,
    ACTION_GENERATOR_A,
    ACTION_GENERATOR_B,
    ACTION_GENERATOR_C,
    ACTION_GENERATOR_D,
    ACTION_GENERATOR_MODE,
    ACTION_NEXT_GENERATOR,
    ACTION_NEXT_LOOP,
    ACTION_VALVE,
    ACTION_RETICLE,
    ACTION_NEXT_PRESET,
    ACTION_PREVIOUS_PRESET,
    ACTION_NEXT_MODE,
    ACTION_LANCE_ATTACK,
    ACTION_LANCE_FOLLOW,
    ACTION_LANCE_HOLD,
    // These stay on the desktop.
    ACTION_ALL_STOP,
    ACTION_MOUSE_AIM,
    ACTION_FREE_POINTER,
    ACTION_VIEW_TOGGLE,
    ACTION_LOOK_BEHIND,
    ACTION_FULL_VIEW,
    ACTION_CANOPY,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_SCREENSHOT,
    ACTION_RESTART,
    ACTION_CENTER_HEAD,
    ACTION_COUNT,
    VEHICLE_ACTION_COUNT = ACTION_ALL_STOP,
} Action;
extern const char *const ACTION_NAMES[ACTION_COUNT];

// One byte names anything that can go down. Buttons come first, by address.
enum {
    SOURCE_ACTION = BUTTON_COUNT, // + Action
    SOURCE_HELD_COUNT = 96,       // Sources below this are held and released; the rest are typed.
    SOURCE_KEYPAD = 96,           // + 16 * keypad + value
    SOURCE_KEY = 128,             // + ASCII character
    SOURCE_COUNT = 256,
};

enum { KEYPAD_PILOT, KEYPAD_EXTERNAL, KEYPAD_KEYS = 16 };
extern const char *const KEYPAD_NAMES[2];

static inline bool source_is_on_keypad(int source, int keypad) {
    return source >= SOURCE_KEYPAD && (source - SOURCE_KEYPAD) / KEYPAD_KEYS == keypad;
}

typedef struct {
    uint8_t source;
    bool is_down;
} InputEvent;

enum { INPUT_MAX_EVENTS = 16 };

typedef struct {
    int16_t axes[AXIS_COUNT];
    uint8_t event_count;
    InputEvent events[INPUT_MAX_EVENTS]; // In the order they happened.
} PilotInput;

// Takes -1 to 1, and keeps it within the axis's travel.
void input_set_axis(PilotInput *input, Axis axis, float value);

// False if this tick is full.
bool input_add_event(PilotInput *input, int source, bool is_down);

static inline void input_tap(PilotInput *input, int source) {
    if (input->event_count + 2 <= INPUT_MAX_EVENTS && input_add_event(input, source, true))
        input_add_event(input, source, false);
}

// Takes 0x28, 40, or a sum such as 0x28+3.
bool button_parse(const char *word, int *button, Error *error);

// Readers for the files that name these things. Each gives a source.
bool line_button(Line *line, int *source);    // 0x28
bool line_keypad(Line *line, int *source);    // pilot 12
bool line_character(Line *line, int *source); // +
