// controls/mapping.h: a vehicle's mapping stream, which joins its controls to its subsystems.
//
// Targets are opaque numbers here. The game hands them out at load and acts on them in flight.
#pragma once

#include "controls/intercom.h"
#include "controls/presets.h"
#include "res/content.h"

// A mapping, gauge or lamp is live while its mask shares any bit with the pilot's mode mask.
#define MASK_ALWAYS UINT32_MAX

static inline bool mask_is_live(uint32_t mask, uint32_t mode_mask) {
    return mask == MASK_ALWAYS || (mask & mode_mask) != 0;
}

// Parses "always", or numbers and names joined by '+'. `bit_names` has one name for each bit.
bool mask_parse(const char *text, Names bit_names, uint32_t *out, Error *error);

enum { STREAM_MAX_MAPPINGS = 1024, STREAM_MAX_EDITABLE = 384, SOURCE_MAX_MAPPINGS = 128 };

typedef struct {
    int source; // Or an Axis, among the axis mappings.
    uint32_t mask;
    int target;
    int argument;
    int16_t edit_bit;        // Its place in ControlState.edits, or NONE if it is fixed.
    uint16_t next_of_source; // The next mapping that has its source, plus 1; or 0.
    uint16_t caption_number; // Among those that have a legend or help, from 1; or 0.
    bool is_off;             // As authored. A group lists all four buttons, and switches some off.
    const char *legend;      // The short form, beside the button.
    const char *help;
    Where where;

    // For the census. The game fills in the last two once the stream is loaded.
    const char *target_name;
    bool takes_argument;
    uint32_t sets_modes;
} Mapping;

enum { LAMP_OFF = 0x00, LAMP_DIM = 0x14, LAMP_LIT = 0x3C, LAMP_FLASH_BITS = 0x03 };
enum { LAMP_POINTED = LAMP_LIT | 2 }; // It flashes at the medium rate, for an instructor.

// Of a lamp that is not flashing: 0 if it is off, 1 if dim and 2 if lit.
static inline uint8_t lamp_level(uint8_t bulb) {
    return (uint8_t)((bulb != LAMP_OFF) + (bulb == LAMP_LIT));
}

// Lights a button while an attribute has a value, or all the while that it is live.
typedef struct {
    int button;
    uint32_t mask;
    int target; // Or NONE.
    int value;
    uint8_t state;
} LampLink;

// On the station page it takes its button from any mapping. Otherwise it gives way to them.
typedef struct {
    uint32_t mask;
    uint8_t button, function; // IntercomFunction
} IntercomLink;

// The full panel, or a plain joystick. That has only 0x3F to 0x47, no lamps and no regrouping; for
// whatever else a key may press, see stream_for_source.
typedef enum { STREAM_RIO, STREAM_STICK, STREAM_COUNT } StreamKind;
extern const char *const STREAM_NAMES[STREAM_COUNT];

typedef struct {
    StreamKind kind;
    Mapping *mappings, *axes;
    LampLink *lamps;
    IntercomLink *intercom_links;
    int mapping_count, axis_count, lamp_count, intercom_link_count, editable_count, caption_count;
    Presets presets; // As authored.
    Names mode_bits;
    uint32_t start_modes, intercom_mode;
    uint16_t first_of_source[SOURCE_COUNT]; // Among the mappings, plus 1; or 0.
} MappingStream;

// Which stream's mappings a source sets off. A stick stream leaves what it lacks to the panel's, so
// it must lie among its vehicle's streams.
static inline const MappingStream *stream_for_source(const MappingStream *stream, int source) {
    bool is_on_stick = source >= BUTTON_THROTTLE && source < BUTTON_COUNT;
    bool is_own = stream->kind == STREAM_RIO || is_on_stick || stream->first_of_source[source] > 0;
    return is_own ? stream : stream - STREAM_STICK + STREAM_RIO;
}

// Points `it` at each of one source's mappings in turn.
// NOLINTBEGIN(bugprone-macro-parentheses): `it` is a name to declare.
#define FOR_EACH_OF_SOURCE(it, stream, source)                                                     \
    for (const Mapping *it = mapping_numbered(stream, (stream)->first_of_source[source]); it;      \
         it = mapping_numbered(stream, it->next_of_source))
// NOLINTEND(bugprone-macro-parentheses)

static inline const Mapping *mapping_numbered(const MappingStream *stream, int number) {
    return number > 0 ? &stream->mappings[number - 1] : NULL;
}

typedef enum {
    TARGET_SEND,
    TARGET_SEND_TYPED, // There will be no release.
    TARGET_WRITE_BUTTON,
    TARGET_WRITE_AXIS,
    TARGET_READ,
} TargetUse;

// What the game knows, and a mapping file may name.
typedef struct {
    Names mode_bits;
    uint32_t group_modes; // The bits that a group may use: those that editing takes away.
    bool (*resolve)(void *context, const char *name, TargetUse use, int argument, int *target,
                    Error *error);
    void *context;
    uint32_t start_modes, intercom_mode;

    // For a game with presets: what they may hold, each of which takes the message `fire`, and the
    // first of their six mode bits.
    Names systems;
    uint32_t first_preset;
} MappingVocabulary;

bool mapping_load(Content *content, const char *name, StreamKind kind,
                  const MappingVocabulary *vocabulary, MappingStream *out, Error *error);
