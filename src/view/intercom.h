// view/intercom.h: how a pod's intercom stands, for its screens and lamps. It is never recorded.
#pragma once

#include "controls/intercom.h"
#include "sim/pilots.h"

enum { INTERCOM_ROWS = 7 };

typedef struct {
    char callsign[CALLSIGN_SIZE];
    int seat;
    bool is_speaking, is_operator;
    bool is_muted;    // By this pod.
    bool is_silenced; // By the operator, for everyone.
    Channel channel;  // That it is speaking on, or last did.
} IntercomPerson;

// A zeroed one is that of a mission that is flown alone.
typedef struct {
    bool is_on;      // In a bay whose host has it on.
    bool is_talking; // The microphone is open.
    Channel channel;
    bool has_team;
    char trouble[24];       // Why nothing that the pilot says would be heard; or empty.
    IntercomPerson speaker; // Whoever last spoke. With no one, its callsign is empty.

    // The station page's list, as far as it is in sight.
    IntercomPerson rows[INTERCOM_ROWS];
    int row_count, cursor;
} IntercomView;
