// podres/manifest_source.h: finding the manifest that a command means.
#pragma once

#include "podres/tool.h"

typedef struct {
    const char *path; // Of its file, or of the container that holds it.
    Copy copy;        // No entry for a manifest file.
    MountOrder order; // Of the tool's container set, whose mounted containers are open.
    Bytes bytes;
    Manifest manifest;
} ManifestSource;

// `path` is a manifest file, or a container or folder in which --map's winning copy is sought.
// --map may be left out where there is only one map.
bool manifest_source_open(Tool *tool, const char *path, ManifestSource *out, Error *error);

bool is_manifest_key(Key key);
