// net/cpace.h: CPace, the password-authenticated key exchange of the IRTF's Crypto Forum
// (draft-irtf-cfrg-cpace), as CPACE-RISTR255-SHA512 with an initiator and a responder.
//
// Each end takes a new cpace_secret, and sends the other its cpace_share. cpace_key then gives both
// the same key if they had the same password. The shares tell a listener nothing of the password,
// and one who takes part learns only whether one guess was right. With an empty password it is a
// plain Diffie-Hellman exchange.
#pragma once

#include "base/common.h"

enum { CPACE_SHARE_SIZE = 32, CPACE_KEY_SIZE = 64 };

typedef struct {
    uint8_t bytes[32];
} CpaceSecret;

typedef struct {
    uint8_t bytes[CPACE_SHARE_SIZE];
} CpaceShare;

// What one end sent: its share, and any data that the key is to depend on.
typedef struct {
    CpaceShare share;
    Bytes data;
} CpaceMessage;

CpaceSecret cpace_secret(void);

// `channel` names the use that it is put to. `session` is new for each exchange.
CpaceShare cpace_share(const CpaceSecret *secret, Bytes password, Bytes channel, Bytes session);

// `theirs` is the share of whichever message is the other end's. False if that is not valid.
bool cpace_key(const CpaceSecret *secret, const CpaceShare *theirs, Bytes session,
               CpaceMessage initiator, CpaceMessage responder, uint8_t out[CPACE_KEY_SIZE]);
