#include "controls/presets.h"

#include "base/str.h"

const int PRESET_COLUMNS[] = {2, 3, 1, 0};

uint32_t presets_edited_cell(const Presets *authored, const uint32_t *edits, int preset,
                             int group) {
    uint32_t cell = authored->cells[preset][group];
    for (int system = 0; system < PRESET_MAX_SYSTEMS; system++) {
        int bit = preset_edit_bit(preset, system, group);
        cell ^= (edits[bit / 32] >> bit % 32 & 1) << system;
    }
    return cell;
}

void presets_set(const Presets *authored, uint32_t *edits, int preset, int group, int system,
                 bool is_on) {
    int bit = preset_edit_bit(preset, system, group);
    if ((presets_edited_cell(authored, edits, preset, group) >> system & 1) != is_on)
        edits[bit / 32] ^= 1u << bit % 32;
}

void presets_reset(uint32_t *edits, int preset) {
    for (int bit = preset_edit_bit(preset, 0, 0); bit < preset_edit_bit(preset + 1, 0, 0); bit++)
        edits[bit / 32] &= ~(1u << bit % 32);
}

bool presets_read_row(Line *line, Names systems, uint32_t cells[GROUP_COUNT]) {
    for (int column = 0; column < GROUP_COUNT; column++) {
        int group = PRESET_COLUMNS[column];
        const char *rest;
        if (!line_word(line, "a system or '-' for each of the four stick buttons", &rest))
            return false;
        cells[group] = 0;
        while (rest && !str_same(rest, "-")) {
            char name[64];
            int system;
            rest = str_split(rest, '+', name, sizeof name);
            if (!names_choose(systems, "system", name, &system, line->error))
                return false;
            cells[group] |= 1u << system;
        }
    }
    return true;
}
