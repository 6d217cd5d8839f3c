// net/protocol.h: what two programs must share to fly together.
#pragma once

#include "controls/bindings.h"

// Raise it with any change to the wire.
enum { PROTOCOL = 2 };

// Where one fixed mission of each game ends (tests/unit/test_protocol.c). Any change to what a step
// computes fails that test until these are renewed. They are part of the fingerprint that joining
// compares, so programs that would fall out of step refuse each other at the door.
static const uint64_t PINNED_HASHES[GAME_COUNT] = {
    [GAME_MECH] = UINT64_C(0x69E060A5D1EB61CE),
    [GAME_VTV] = UINT64_C(0x2ACFD07023CFF559),
};
