// controls/presets.h: six whole layouts of the four stick buttons, and a pilot's edits to them.
//
// A stream with presets has an editable mapping for every preset, system and button, so switching
// or editing one changes only bits.
#pragma once

#include "controls/input.h"

enum { PRESET_COUNT = 6, PRESET_MAX_SYSTEMS = 16 };

// The groups in the order that tables list them: trigger, thumb high, thumb low, pinky.
extern const int PRESET_COLUMNS[GROUP_COUNT];

// Each cell has a bit for each system on that button. Presets count from 0 here.
typedef struct {
    uint32_t cells[PRESET_COUNT][GROUP_COUNT];
} Presets;

static inline int preset_edit_bit(int preset, int system, int group) {
    return (preset * PRESET_MAX_SYSTEMS + system) * GROUP_COUNT + group;
}

// `edits` is as in ControlState.
uint32_t presets_edited_cell(const Presets *authored, const uint32_t *edits, int preset, int group);
void presets_set(const Presets *authored, uint32_t *edits, int preset, int group, int system,
                 bool is_on);
void presets_reset(uint32_t *edits, int preset);

// Reads four cells, each `-` or names joined by '+'.
bool presets_read_row(Line *line, Names systems, uint32_t cells[GROUP_COUNT]);
