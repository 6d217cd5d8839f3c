// sim/tick.h: everything that changes a world in one tick.
#pragma once

#include "sim/panel_settings.h"
#include "sim/pilots.h"

// A new pilot. What is not given comes from the map's next spawn point.
typedef struct {
    char callsign[CALLSIGN_SIZE];
    int vehicle;
    int mode; // Of the game's control modes; 0 is the most basic.
    int stream, experience, team;
    bool has_x, has_y, has_heading;
    float x, y, heading_deg;
    int role;                                 // Of the game's roles; 0 lets the game choose.
    uint32_t edits[STREAM_MAX_EDITABLE / 32]; // Saved with the pilot; as in ControlState.
    PanelMemory panels;                       // Saved with the pilot too.
    int temperament;                          // A bot's.
    bool takes_place; // Of the pilot at `place`, who has left or is a mission's lance-mate.
    int place;
} Join;

// Adds the pilot, who has no vehicle yet, and gives the index; or NONE if the join is not valid.
int join_admit(SimState *sim, const Join *join, int vehicle_count, int mode_count);

// Takes a pilot out of the mission, or puts one back with the vehicle as it was left.
void pilot_set_present(Pilot *pilot, bool is_present);

typedef enum {
    COMMAND_JOIN,
    COMMAND_LEAVE,
    COMMAND_RETURN,
    COMMAND_END,
    COMMAND_DAMAGE
} CommandKind;

// One that names something the world does not have is ignored.
typedef struct {
    CommandKind kind;
    Join join;
    int pilot;
    int zone;
    float amount;
} Command;

enum { TICK_MAX_COMMANDS = 8 };
#define COMMAND_MAX_DAMAGE 1e6f

typedef struct {
    bool is_setup;     // Only the commands are carried out, and no time passes.
    bool is_predicted; // A guess at the future: no one is harmed, ejects or scores.
    int command_count;
    Command commands[TICK_MAX_COMMANDS];
    PilotInput pilots[MAX_PILOTS];
} TickInput;
