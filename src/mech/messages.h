// mech/messages.h: the messages that a mech and its subsystems accept, and its mode bits.
#pragma once

#include "mech/step.h"

// Each of the three paged MFDs has five bits: its quad page, then four engineering pages.
enum { PAGED_MFDS = 3, MFD_PAGES = 5, SECONDARY_PAGES = 3 };
enum {
    MECH_MASK_CONFIGURE = 0x8000,
    MECH_MASK_FIRE = 0x10000,
    MECH_MASK_RADAR = 0x20000, // The secondary display's first page; damage and scores follow.
    MECH_MASK_INTERCOM = 0x100000,
    MECH_MASK_AT_START = 1 | 1 << MFD_PAGES | 1 << 2 * MFD_PAGES | MECH_MASK_FIRE | MECH_MASK_RADAR,
    MECH_MODE_BIT_COUNT = 21,
};
extern const char *const MECH_MODE_BIT_NAMES[MECH_MODE_BIT_COUNT];

typedef enum {
    TO_MECH,
    TO_POWERED,
    TO_COOLED,
    TO_WEAPON,
    TO_SEEKER,
    TO_SWITCHED,
    TO_CONDENSER
} Recipient;

typedef struct {
    const char *name;
    // `record.value` is positive for a press. `subsystem` is NONE for the mech itself.
    void (*handle)(const MechUnit *unit, int subsystem, ControlRecord record);
    Recipient recipient;
    int largest_argument;
    bool hears_release;
    bool is_for_experts; // Its button is dark for anyone else.
    bool is_for_leaders; // Its button is dark without a lance-mate to lead.
} MechMessage;

extern const MechMessage MECH_MESSAGES[];
extern const int MECH_MESSAGE_COUNT;

// The weapon that a mapping fires, or NONE if it does something else.
int mapping_weapon(const MechDef *def, const Mapping *mapping);

// The bits of the mode mask that a mapping can set.
uint32_t mapping_sets_modes(const MechDef *def, const Mapping *mapping);
