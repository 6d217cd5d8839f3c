// controls/mapper.h: turns one pilot's input into (target, value) records, and works out lamps.
//
// In each tick, for each pilot, a game:
// 1. calls mapper_event for each event of the PilotInput, and mapper_axes once;
// 2. acts on the records that each gives. A record's target is a number that the game itself handed
//    out when the mapping stream was loaded (controls/mapping.h).
// Whoever shows the buttons calls mapper_lamps.
//
// A press has the value source + 1 and saves the mode mask. Its release has the value
// -(source + 1) and goes out under that saved mask, so a page change leaves nothing stuck on.
#pragma once

#include "controls/mapping.h"

// Part of the world. A zeroed one has nothing held and nothing edited.
typedef struct {
    uint32_t mode_mask;       // Which pages and modes are on, and so which mappings are live.
    int32_t axes[AXIS_COUNT]; // As last seen.
    uint32_t held[SOURCE_HELD_COUNT / 32];    // A bit for each source.
    uint32_t saved_masks[SOURCE_HELD_COUNT];  // The mode mask at each one's press.
    uint32_t edits[STREAM_MAX_EDITABLE / 32]; // A set bit flips a mapping from how it was authored.
} ControlState;

typedef struct {
    int target;   // As the game resolved it.
    int value;    // For an axis, out of AXIS_FULL and positive counter-clockwise.
    int argument; // From the mapping.
} ControlRecord;

typedef struct {
    int count;
    ControlRecord items[SOURCE_MAX_MAPPINGS];
} ControlRecords;

// Act on the records of one event before mapping the next: they may change the mode mask.
// A repeated press or release gives none.
void mapper_event(ControlState *state, const MappingStream *stream, InputEvent event,
                  ControlRecords *out);
void mapper_axes(ControlState *state, const MappingStream *stream, const int16_t axes[AXIS_COUNT],
                 ControlRecords *out);

// The only ways in which the mode mask changes.
void mapper_add_modes(ControlState *state, uint32_t bits);
void mapper_remove_modes(ControlState *state, uint32_t bits);
void mapper_replace_modes(ControlState *state, uint32_t old_bits, uint32_t new_bits);

static inline bool mapper_is_held(const ControlState *state, int source) {
    return source < SOURCE_HELD_COUNT && state->held[source / 32] >> source % 32 & 1;
}

// Whether a mapping is switched on, and live under the given mode mask.
static inline bool mapper_is_live(const ControlState *state, const Mapping *mapping,
                                  uint32_t mode_mask) {
    if (!mask_is_live(mapping->mask, mode_mask))
        return false;
    int bit = mapping->edit_bit;
    return mapping->is_off == (bit != NONE && state->edits[bit / 32] >> bit % 32 & 1);
}

// The mode mask under which a source acts: that of its press while it is held, or else the present.
static inline uint32_t mapper_modes_of(const ControlState *state, int source) {
    return mapper_is_held(state, source) ? state->saved_masks[source] : state->mode_mask;
}

// What a source does to the intercom under that mode mask. If anything, it sets off no mapping.
IntercomFunction mapper_intercom_function(const ControlState *state, const MappingStream *stream,
                                          int source, uint32_t mode_mask);

// Switches an editable mapping on or off. Its button must not be held from a live press.
void mapper_toggle(ControlState *state, const Mapping *mapping);

// Gives the value of the attribute that a lamp watches.
typedef int TargetReader(const void *context, int target);

// Off where nothing is live, dim where something is, lit while held or switched on. The
// intercom's are off, but for the way back from its page: a pod in a bay lights them itself.
void mapper_lamps(const ControlState *state, const MappingStream *stream, TargetReader *read,
                  const void *context, uint8_t lamps[BUTTON_COUNT]);

// What the bulb shows at this tick, with flashing worked in: off, dim or lit.
uint8_t lamp_at_tick(uint8_t lamp, int tick);
