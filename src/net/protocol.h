// net/protocol.h: what two programs must share to fly together.
#pragma once

#include "controls/bindings.h"

// Raise it with any change to the wire.
enum { PROTOCOL = 7 };

// The worlds of fixed missions of each game, under all its rules and control modes
// (tests/unit/test_protocol.c). A changed formula fails that test until these are renewed. They are
// part of the fingerprint that joining compares, so programs that would fall out of step refuse
// each other when one joins.
static const uint64_t PINNED_HASHES[GAME_COUNT] = {
    [GAME_MECH] = UINT64_C(0xD876B80268224043),
    [GAME_VTV] = UINT64_C(0xE811E2B0D12F30FE),
};
