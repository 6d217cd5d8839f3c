#include "controls/census.h"

#include <string.h>

uint32_t census_reachable_modes(const MappingStream *stream) {
    uint32_t reached = stream->start_modes;
    FOR_EACH(const IntercomLink, link, stream->intercom_links, stream->intercom_link_count)
        reached |= link->function == INTERCOM_STATION ? stream->intercom_mode : 0;
    for (uint32_t before = 0; before != reached;) {
        before = reached;
        for (int i = 0; i < stream->mapping_count; i++)
            if (mask_is_live(stream->mappings[i].mask, reached))
                reached |= stream->mappings[i].sets_modes;
    }
    return reached;
}

static bool is_same_use(const Mapping *a, const Mapping *b) {
    return a->source == b->source && !b->is_off && a->argument == b->argument &&
           strcmp(a->target_name, b->target_name) == 0;
}

static void print_modes(uint32_t mask, Names names, FILE *out) {
    fputs(mask == MASK_ALWAYS ? "\talways" : "\t", out);
    for (int bit = 0, count = 0; mask != MASK_ALWAYS && bit < names.count; bit++)
        if (mask >> bit & 1)
            fprintf(out, "%s%s", count++ ? "+" : "", names_at(names, bit));
}

// Mappings that differ only in their masks are one use, which the first of them prints.
static bool print_use(const MappingStream *stream, int index, uint32_t modes, FILE *out) {
    const Mapping *mapping = &stream->mappings[index];
    uint32_t mask = 0;
    for (int i = 0; i < stream->mapping_count; i++) {
        if (!is_same_use(mapping, &stream->mappings[i]))
            continue;
        if (i < index)
            return false;
        mask |= stream->mappings[i].mask;
    }
    if (!mask_is_live(mask, modes))
        return false;
    print_modes(mask == MASK_ALWAYS ? mask : mask & modes, stream->mode_bits, out);
    fprintf(out, ": %s", mapping->target_name);
    if (mapping->takes_argument)
        fprintf(out, " %d", mapping->argument);
    if (*mapping->help)
        fprintf(out, " (%s)", mapping->help);
    return true;
}

static int print_intercom_uses(const MappingStream *stream, int button, FILE *out) {
    int uses = 0;
    FOR_EACH(const IntercomLink, link, stream->intercom_links, stream->intercom_link_count) {
        if (link->button != button || link->function == INTERCOM_NOTHING)
            continue;
        print_modes(link->mask, stream->mode_bits, out);
        fprintf(out, ": intercom %s%s", INTERCOM_FUNCTION_NAMES[link->function],
                link->mask == stream->intercom_mode ? "" : " (if nothing else is live)");
        uses++;
    }
    return uses;
}

void census_print(const MappingStream *stream, FILE *out) {
    uint32_t modes = census_reachable_modes(stream);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        fprintf(out, "0x%02X", button);
        int uses = 0;
        for (int i = 0; i < stream->mapping_count; i++)
            if (stream->mappings[i].source == button && !stream->mappings[i].is_off)
                uses += print_use(stream, i, modes, out);
        uses += print_intercom_uses(stream, button, out);
        fputs(uses ? "\n" : "\tinert\n", out);
    }
}
