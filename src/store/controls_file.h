// store/controls_file.h: the bindings in use, and the user's CONTROLS.MAP that they are kept in.
//
// Fill in the first three members, and call controls_file_load. Each change then rewrites only its
// own lines of the file, takes effect at once, and adds one to `changes`: whoever uses the bindings
// watches that. A change fills `news` with words for the player, or leaves it empty; it is false if
// those are an error.
#pragma once

#include "controls/joysticks.h"
#include "controls/stick_plan.h"

typedef struct {
    Arena *arena;
    Joysticks *joysticks;   // A flight stick that has no bindings is given the usual ones.
    const char *substitute; // What --controls names, or NULL. With one, nothing is saved.

    Bytes text;                    // The CONTROLS.MAP in use,
    Bytes completed_text;          // the same with the usual lines for such a stick,
    Bindings bindings[GAME_COUNT]; // and what that says for each game.
    int changes;
} ControlsFile;

// The substitute, or else the user's own file, or else the default profile. Bad lines of the user's
// own are passed over, and told of as by user_file_report.
bool controls_file_load(ControlsFile *controls, Error *news, Error *error);

// Call it when devices have come or gone.
void controls_file_follow_devices(ControlsFile *controls);

typedef struct {
    GameId game;
    const Function *function;
    Control control;        // With a code of NONE, it clears the function on that kind of device.
    const Joystick *device; // If the control is a joystick's. It need not have that one's name.
} Rebinding;

// Puts a function on a control, and says which other functions have lost one by it.
bool controls_file_rebind(ControlsFile *controls, const Rebinding *wish, Error *news);

// Gives an axis this dead zone, curve and direction.
bool controls_file_tune(ControlsFile *controls, const Binding *axis, Error *news);

// The game is the one whose bindings have a name for the device, if any has.
bool controls_file_ignore(ControlsFile *controls, GameId game, const Joystick *device,
                          bool is_ignored, Error *news);

// Replaces a device's bindings in both games.
bool controls_file_set_up(ControlsFile *controls, const Joystick *device, const StickPlan *plan,
                          Error *news);

// Sets the user's file aside under another name, and goes back to the default profile.
bool controls_file_restore(ControlsFile *controls, Error *news);

// These read a file, or else the profile of that name that is compiled in.
bool load_bindings_text(const char *name, Arena *arena, Bytes *out, Error *error);
bool load_bindings(const char *name, Arena *arena, Bindings *out, Error *error);
