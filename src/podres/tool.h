// podres/tool.h: the commands, and what they share. A failure is bad input or a failed check.
#pragma once

#include "podres/args.h"
#include "res/container_set.h"
#include "res/draft.h"
#include "res/payload.h"

// What a command opens here is closed for it.
typedef struct {
    const Args *args;
    Arena *arena;
    Kraken kraken;
    Container container, other;
    ContainerSet container_set;
} Tool;

typedef bool ToolCommand(Tool *tool, Error *error);

ToolCommand command_list, command_info, command_cat, command_diff, command_resolve;
ToolCommand command_extract, command_verify;
ToolCommand command_pack, command_add, command_replace, command_remove, command_patch;
ToolCommand command_manifest_show, command_manifest_roundtrip, command_manifest_select,
    command_manifest_audit, command_manifest_author, command_manifest_remove;

// Opens the first operand as the tool's container.
bool tool_open(Tool *tool, Error *error);

// Loads the decoder that the user named, if any.
bool tool_load_kraken(Tool *tool, Error *error);

// An entry of the tool's container as cat and extract give it: unwrapped, unless with --raw.
bool tool_stream(const Tool *tool, const Entry *entry, PayloadSink *sink, void *context,
                 Error *error);

// Of an entry that is about to be given so, if it lacks the wrapper that it should have.
void tool_warn_of_no_wrapper(const Tool *tool, const Entry *entry);

// Whether an entry passes --type and --variation, and a pattern for its name, which may be NULL.
bool tool_filter(const Tool *tool, const Entry *entry, const char *pattern);

// The one entry that a name, --type and --variation mean. Without --variation, 0 is preferred.
bool tool_choose(const Tool *tool, const char *name, const Entry **out, Error *error);

// A type that differs from a known one only in letter case is that one.
const char *tool_known_type(Names known, const char *type);

// The types of the entries of some containers, each once.
Names tool_list_types(const Container *containers, int count, Arena *arena);

// Names are lower case. One that is not is lowered, with a note.
const char *tool_new_name(const Tool *tool, const char *name);

// Where a backup of `input` goes if `out` would replace it, or else NULL.
const char *tool_backup_path(const Tool *tool, const char *input, const char *out);

// Writes a draft to `out`, or with none, over its base. A base that is replaced is kept.
bool tool_write(const Tool *tool, const Draft *draft, const char *out, Error *error);
bool tool_write_to(const Draft *draft, Destination destination, Error *error);
