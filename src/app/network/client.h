// app/network/client.h: a remote session on a real socket.
#pragma once

#include "app/cli/commands.h"
#include "app/network/endpoint.h"
#include "session/remote.h"

// Where to go, and as whom.
typedef struct {
    char address[HOST_NAME_SIZE];
    char callsign[CALLSIGN_SIZE], password[PASSWORD_SIZE];
    bool is_watcher, is_kiosk;
    uint64_t operator_key; // Of a host in this program; otherwise 0.
} Login;

Login login_from_flags(const Options *options);

// It must not move while it is open. A zeroed one is closed, and closing twice is safe.
typedef struct {
    Login login;
    Endpoint endpoint;
    RemoteSession remote;
} Client;

// Close it even if this fails.
bool client_open(Client *client, const Login *login, Program *program, Error *error);
void client_close(Client *client);
