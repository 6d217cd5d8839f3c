#include "app/network/client.h"

#include "base/str.h"
#include "os/os.h"

Login login_from_flags(const Options *options) {
    Login login = {.is_watcher = options->command == COMMAND_WATCH, .is_kiosk = options->is_kiosk};
    if (login.is_watcher || options->command == COMMAND_JOIN_BAY)
        str_copy(login.address, sizeof login.address, options->operands[0]);
    str_copy(login.callsign, sizeof login.callsign, options->callsign ? options->callsign : "");
    str_copy(login.password, sizeof login.password, options->password ? options->password : "");
    return login;
}

// Another callsign in the same window is another pilot.
static uint64_t run_of(const Program *program, const Login *login) {
    uint64_t run = hash_word(program->run, login->is_watcher);
    Arena scratch = {0};
    for (const char *c = arena_fold(&scratch, login->callsign); *c; c++)
        run = hash_word(run, (uint8_t)*c);
    arena_free(&scratch);
    return run;
}

bool client_open(Client *client, const Login *login, Program *program, Error *error) {
    const Options *options = program->options;
    client->login = *login;
    login = &client->login;
    PodDesc desc = {.mounts = &program->mounts,
                    .host_name = login->address,
                    .callsign = login->callsign,
                    .password = login->password,
                    .identity = program_identity(program),
                    .is_watcher = login->is_watcher,
                    .is_kiosk = login->is_kiosk,
                    .operator_key = login->operator_key};
    desc.run = run_of(program, login);
    if (login->operator_key)
        desc.host_key = &program->identity.key;
    else if (options->has_host_key)
        desc.host_key = &options->host_key;
    return address_resolve(login->address, options->port, &desc.host, error) &&
           endpoint_open(&client->endpoint, options, 0, error) &&
           remote_session_open(&client->remote, &desc, client->endpoint.transport, os_clock_s(),
                               error);
}

void client_close(Client *client) {
    remote_session_close(&client->remote);
    endpoint_close(&client->endpoint);
}
