// controls/bindings.h: CONTROLS.MAP, which binds a desktop's devices onto the pod's controls.
#pragma once

#include <stdio.h>

#include "base/bytes.h"
#include "controls/devices.h"
#include "controls/input.h"

typedef enum { GAME_MECH, GAME_VTV, GAME_COUNT } GameId;
#define USUAL_GAME GAME_MECH // Of a script, a vehicle or a command line that names none.
extern const char *const GAME_NAMES[GAME_COUNT];

// The pod's five axes come first, numbered as in Axis.
enum {
    DESKTOP_AXIS_PEDALS = AXIS_COUNT, // Both pedals as one: right is positive.
    DESKTOP_AXIS_TURN,                // Whichever of the stick and the pedals steers.
    DESKTOP_AXIS_COUNT,
};
extern const char *const DESKTOP_AXIS_NAMES[DESKTOP_AXIS_COUNT];

typedef enum {
    BIND_SOURCE, // A button, a keypad key or a typed character.
    BIND_ACTION,
    BIND_DEFLECT, // Holds an axis at `amount`.
    BIND_RATE,    // Moves an axis by `amount` a second.
    BIND_ANALOG,  // One axis follows another; with an `amount`, that is its rate.
} BindingKind;

typedef struct {
    int game; // A GameId, or NONE for all.
    Device device;
    const char *joystick;
    int code;

    BindingKind kind;
    int target; // A source, an Action or a desktop axis, by kind.
    float amount;
    float ease_s; // How long a deflection takes to build up, so that a tap is a fine step.
    float dead_zone, curve;
    bool is_inverted;
    bool is_switch; // It latches, and each throw is one press.
} Binding;

enum { BINDINGS_MAX = 512 };

typedef struct {
    Binding *items;
    int count;
    const char **ignored; // The names of pads and joysticks.
    int ignored_count;
} Bindings;

bool bindings_parse(const char *path, Bytes text, Arena *arena, Bindings *out, Error *error);

// For one who goes on past a bad line, which changes nothing. The context is a BindingsReader.
typedef struct {
    Arena *arena;
    int game; // Of the section. It starts as NONE.
    Bindings bindings;
} BindingsReader;

LineHandler bindings_read_line;

// The profiles that are compiled in. The first, "wasd", is the default.
bool bindings_profile(const char *name, Arena *arena, Bindings *out, Error *error);
bool bindings_profile_text(const char *name, Bytes *out, Error *error);

// One line, with its ending.
void binding_write(const Binding *binding, Writer *out);

// The line that ignores a device.
void bindings_write_ignored(const char *device, Writer *out);

// The canonical form: parsing it gives the same bindings.
void bindings_print(const Bindings *bindings, FILE *out);

// What applies in one game. Lines in its section replace the general lines for the same control.
Bindings bindings_for_game(const Bindings *bindings, GameId game, Arena *arena);

// The name of the key, button or axis, as in the file.
void binding_control_name(const Binding *binding, char *out, size_t size);
