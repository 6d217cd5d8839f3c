#include "controls/mapper.h"

#include <string.h>

static void flip_bit(uint32_t *words, int index) {
    words[index / 32] ^= 1u << (index % 32);
}

void mapper_toggle(ControlState *state, const Mapping *mapping) {
    flip_bit(state->edits, mapping->edit_bit);
}

static bool has_live_mapping(const ControlState *state, const MappingStream *stream, int source,
                             uint32_t mode_mask) {
    FOR_EACH_OF_SOURCE(mapping, stream_for_source(stream, source), source)
        if (mapper_is_live(state, mapping, mode_mask))
            return true;
    return false;
}

// Of several links the last counts, so that a mod's can replace one.
IntercomFunction mapper_intercom_function(const ControlState *state, const MappingStream *stream,
                                          int source, uint32_t mode_mask) {
    for (int i = stream->intercom_link_count - 1; i >= 0; i--) {
        const IntercomLink *link = &stream->intercom_links[i];
        if (link->button == source && mask_is_live(link->mask, mode_mask) &&
            (link->mask == stream->intercom_mode ||
             !has_live_mapping(state, stream, source, mode_mask)))
            return (IntercomFunction)link->function;
    }
    return INTERCOM_NOTHING;
}

void mapper_event(ControlState *state, const MappingStream *stream, InputEvent event,
                  ControlRecords *out) {
    out->count = 0;
    int source = event.source;
    if (event.is_down == mapper_is_held(state, source))
        return;
    uint32_t mode_mask = state->mode_mask;
    if (source < SOURCE_HELD_COUNT) {
        flip_bit(state->held, source);
        if (!event.is_down)
            mode_mask = state->saved_masks[source];
        state->saved_masks[source] = event.is_down ? mode_mask : 0;
    }
    IntercomFunction function = mapper_intercom_function(state, stream, source, mode_mask);
    if (function == INTERCOM_STATION && event.is_down)
        state->mode_mask ^= stream->intercom_mode;
    if (function != INTERCOM_NOTHING)
        return;
    int value = event.is_down ? source + 1 : -(source + 1);
    FOR_EACH_OF_SOURCE(mapping, stream_for_source(stream, source), source) {
        if (mapper_is_live(state, mapping, mode_mask))
            out->items[out->count++] = (ControlRecord){
                .target = mapping->target, .value = value, .argument = mapping->argument};
    }
}

void mapper_axes(ControlState *state, const MappingStream *stream, const int16_t axes[AXIS_COUNT],
                 ControlRecords *out) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        state->axes[axis] = int_clamp(axes[axis], axis >= AXIS_STICK_X ? -AXIS_FULL : 0, AXIS_FULL);
    out->count = 0;
    for (int i = 0; i < stream->axis_count; i++) {
        const Mapping *mapping = &stream->axes[i];
        if (!mask_is_live(mapping->mask, state->mode_mask))
            continue;
        // The one place where the hand's "right is positive" becomes the world's "left is".
        int sign = mapping->source == AXIS_STICK_X ? -1 : 1;
        out->items[out->count++] = (ControlRecord){
            .target = mapping->target, .value = sign * state->axes[mapping->source], .argument = 0};
    }
}

void mapper_add_modes(ControlState *state, uint32_t bits) {
    state->mode_mask |= bits;
}

void mapper_remove_modes(ControlState *state, uint32_t bits) {
    state->mode_mask &= ~bits;
}

void mapper_replace_modes(ControlState *state, uint32_t old_bits, uint32_t new_bits) {
    mapper_remove_modes(state, old_bits);
    mapper_add_modes(state, new_bits);
}

void mapper_lamps(const ControlState *state, const MappingStream *stream, TargetReader *read,
                  const void *context, uint8_t lamps[BUTTON_COUNT]) {
    memset(lamps, LAMP_OFF, BUTTON_COUNT);
    if (stream->kind == STREAM_STICK)
        return;
    for (int i = 0; i < stream->mapping_count; i++) {
        const Mapping *mapping = &stream->mappings[i];
        if (mapping->source < BUTTON_COUNT && mapper_is_live(state, mapping, state->mode_mask))
            lamps[mapping->source] = mapper_is_held(state, mapping->source) ? LAMP_LIT : LAMP_DIM;
    }
    for (int i = 0; i < stream->lamp_count; i++) {
        const LampLink *link = &stream->lamps[i];
        if (mask_is_live(link->mask, state->mode_mask) &&
            (link->target == NONE || read(context, link->target) == link->value))
            lamps[link->button] = link->state;
    }
    FOR_EACH(const IntercomLink, link, stream->intercom_links, stream->intercom_link_count)
        if (link->mask == stream->intercom_mode && state->mode_mask & link->mask)
            lamps[link->button] = link->function == INTERCOM_STATION ? LAMP_DIM : LAMP_OFF;
}

uint8_t lamp_at_tick(uint8_t lamp, int tick) {
    static const int HALF_PERIOD_TICKS[] = {0, 30, 15, 6};
    int half_period = HALF_PERIOD_TICKS[lamp & LAMP_FLASH_BITS];
    if (half_period && tick / half_period % 2)
        return LAMP_OFF;
    return (uint8_t)(lamp & ~LAMP_FLASH_BITS);
}
