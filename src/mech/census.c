#include "mech/census.h"

#include <string.h>

#include "mech/panel.h"

uint32_t census_reachable_modes(const MechDef *def, const MappingStream *stream) {
    uint32_t reached = MASK_AT_START;
    for (uint32_t before = 0; before != reached;) {
        before = reached;
        for (int i = 0; i < stream->mapping_count; i++)
            if (mask_is_live(stream->mappings[i].mask, reached))
                reached |= mapping_sets_modes(def, &stream->mappings[i]);
    }
    return stream->kind == STREAM_RIO ? reached : reached & ~(uint32_t)MASK_CONFIGURE;
}

static bool is_same_use(const MechDef *def, const Mapping *a, const Mapping *b) {
    return a->source == b->source && !b->is_off && a->argument == b->argument &&
           strcmp(def->targets[a->target].name, def->targets[b->target].name) == 0;
}

static void print_modes(uint32_t mask, FILE *out) {
    fputs(mask == MASK_ALWAYS ? "\talways" : "\t", out);
    for (int bit = 0, count = 0; mask != MASK_ALWAYS && bit < MODE_BIT_COUNT; bit++)
        if (mask >> bit & 1)
            fprintf(out, "%s%s", count++ ? "+" : "", MODE_BIT_NAMES[bit]);
}

// Mappings that differ only in their masks are one use, which the first of them prints.
static bool print_use(const MechDef *def, const MappingStream *stream, int index, uint32_t modes,
                      FILE *out) {
    const Mapping *mapping = &stream->mappings[index];
    uint32_t mask = 0;
    for (int i = 0; i < stream->mapping_count; i++) {
        if (!is_same_use(def, mapping, &stream->mappings[i]))
            continue;
        if (i < index)
            return false;
        mask |= stream->mappings[i].mask;
    }
    if (!mask_is_live(mask, modes))
        return false;
    print_modes(mask == MASK_ALWAYS ? mask : mask & modes, out);
    const MechTarget *target = &def->targets[mapping->target];
    fprintf(out, ": %s", target->name);
    if (target->message != NONE && MESSAGES[target->message].largest_argument > 0)
        fprintf(out, " %d", mapping->argument);
    if (*mapping->help)
        fprintf(out, " (%s)", mapping->help);
    return true;
}

void census_print(const MechDef *def, const MappingStream *stream, FILE *out) {
    uint32_t modes = census_reachable_modes(def, stream);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        fprintf(out, "0x%02X", button);
        int uses = 0;
        for (int i = 0; i < stream->mapping_count; i++)
            if (stream->mappings[i].source == button && !stream->mappings[i].is_off)
                uses += print_use(def, stream, i, modes, out);
        fputs(uses ? "\n" : "\tinert\n", out);
    }
}
