// controls/joysticks.h: the sticks, throttles, pedals and pads that are plugged in, and their
// names.
//
// A binding names a device as NAME, which is the first of that name; or as NAME@SERIAL, NAME@PORT
// or NAME#NUMBER. One that has `joy` lines is a joystick, even if the system knows it as a pad.
#pragma once

#include "controls/bindings.h"

enum { MAX_JOYSTICKS = 16, DEVICE_NAME_SIZE = 240, JOY_CODES = JOY_HALF_AXIS };

typedef struct {
    bool is_connected; // Otherwise the place is free.
    int32_t id;        // Another each time that it is plugged in.
    int axis_count, button_count, hat_count;
    bool claims_to_be_pad, has_dpad, is_wheel; // As the system has it.
    char name[128], serial[96], port[96];
    int number; // From 1, among those of its name. It stays while the others come and go.
    double plugged_s;
    bool is_ignored, is_pad;
    float values[JOY_CODES];

    // Until a device first reports, Linux gives every axis as at its end. So an axis that is found
    // there and has not moved may be anywhere.
    bool has_moved[JOY_MAX_AXIS + 1];
    bool rests_off_center; // Its first two axes do, as pedals' and throttles' would.
    float rests[4];        // Of its first axes, from when it was first seen to be centred.
    bool is_guessed;       // Its bindings are the usual stick's, and not the user's own.
    bool was_offered;      // The guided set-up.
} Joystick;

typedef struct {
    Joystick items[MAX_JOYSTICKS];
} Joysticks;

// NULL if it is not connected.
const Joystick *joysticks_find(const Joysticks *all, int32_t id);

// The lowest number that no connected device of this name has.
int joysticks_free_number(const Joysticks *all, const char *name);

// Takes the present values of its first axes for where they rest.
void joystick_note_rests(Joystick *joystick);

// Whether an axis's reading may steer, or as a lever may set a throttle or a pedal.
bool joystick_trusts(const Joystick *joystick, int axis, bool is_lever);

// As far as its name and its axes tell.
bool joystick_is_flight_stick(const Joystick *joystick);

bool joystick_is_called(const Joystick *joystick, const char *name);

// The name that the bindings have for it, or NULL.
const char *joystick_name_in(const Joystick *joystick, const Bindings *bindings);

// Sets whether it is ignored, and whether it is a pad.
void joystick_classify(Joystick *joystick, const Bindings *bindings);

// The name that the bindings have for it, or else the shortest that tells it from the others.
void joystick_label(const Joysticks *all, const Joystick *joystick, const Bindings *bindings,
                    char out[DEVICE_NAME_SIZE]);

// Of any code, half an axis too.
float joystick_value(const Joystick *joystick, int code);

// The device of a binding; NULL if it is not there, or is ignored.
const Joystick *joysticks_for(const Joysticks *all, const Binding *binding);

// A stick with a hat does, but not by the switches that it is found with.
enum { JOY_CHOOSE = 1, JOY_BACK = 2 };
bool joystick_works_menus(const Joystick *joystick, double now_s);

// Whether it is a joystick that has no bindings of the user's, in either game.
bool joystick_is_new(const Joystick *joystick, const Bindings bindings[GAME_COUNT]);
