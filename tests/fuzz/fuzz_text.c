// The files that users type.
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

#include "app/cli/options.h"
#include "base/str.h"
#include "controls/rebind.h"
#include "game/script.h"
#include "net/host_memory.h"
#include "reports/league.h"
#include "store/key_file.h"
#include "store/mod_list.h"
#include "store/pilot_file.h"
#include "store/window_places.h"

static Error error;

// What parses must print in a form that parses, and must survive the controls page.
void fuzz_bindings(Bytes input, Arena *arena) {
    Bindings bindings;
    Writer text = {.arena = arena};
    if (!bindings_parse("", input, arena, &bindings, &error))
        return;
    for (int i = 0; i < bindings.count; i++)
        binding_write(&bindings.items[i], &text);
    if (!bindings_parse("", writer_bytes(&text), arena, &bindings, &error) &&
        !strstr(error.text, "limit"))
        abort();
    rebind(input, GAME_MECH, &FUNCTIONS[0],
           (Control){.device = DEVICE_KEYBOARD, .code = KEY_Q, .sign = 1}, arena);
}

void fuzz_kept_files(Bytes input, Arena *arena) {
    static const char *const FILES[] = {"settings.txt", "screens.txt", "pilots/a.txt", "key.txt",
                                        "mods.txt"};
    static Defs vtvs;
    static MechDefs mechs;
    WindowPlace places[SURFACE_COUNT];
    if (!vtvs.vehicles) {
        Content content = {.cache = cache_open(&fuzz_mounts, &fuzz_arena), .arena = &fuzz_arena};
        defs_load_vehicles(&content, GAME_VTV, &vtvs, &error);
        mech_defs_load(&content, &mechs, &error);
    }
    for (int i = 0; i < COUNT_OF(FILES); i++)
        fuzz_put_file(FILES[i], input);
    settings_load(PLATFORM_DEV, arena, &error);
    mod_list_read(arena, &error);
    window_places_load(places, &error);
    pilot_file_load(pilot_file_of("a"), vtvs.vehicles, &(Join){.callsign = "a"});
    pilot_file_load_panels(pilot_file_of("a"), &mechs, &(Join){.callsign = "a"});
    pilot_file_save_panel(pilot_file_of("a"), mechs.mechs, &(PanelSettings){.autos = 1}, &error);
    pilot_file_load_profile(pilot_file_of("a"), &error);
    key_file_load(&(Identity){0}, &error);
    pilot_file_add_flight(pilot_file_of("a"), (Flight){.kills = 1}, &(Record){0}, &error);
}

static bool refuse_picture(void *context MAYBE_UNUSED, Mission *mission MAYBE_UNUSED,
                           int pilot MAYBE_UNUSED, const Binder *binder MAYBE_UNUSED,
                           const char *surface MAYBE_UNUSED, const char *path MAYBE_UNUSED,
                           Error *out) {
    return FAIL(out, "no pictures");
}

// Scripts that touch files, or rightly take long, are not run.
static bool is_harmless(Line *line, void *context) {
    static const char *const BANNED[] = {"save", "load", "record", "replay"};
    double seconds = 0;
    if (line->count > 1 && str_same(line->words[0], "wait") &&
        str_to_number(line->words[1], &seconds))
        *(double *)context += fabs(seconds);
    return names_find(NAMES(BANNED), line->words[0]) == NONE && *(double *)context < 20;
}

void fuzz_script(Bytes input, Arena *arena) {
    Bindings bindings;
    if (text_parse("", input, is_harmless, &(double){0}, &error) &&
        bindings_profile("wasd", arena, &bindings, &error))
        script_run("", input,
                   &(ScriptHost){.mounts = &fuzz_mounts,
                                 .bindings = &bindings,
                                 .out = stdout,
                                 .screenshot = refuse_picture},
                   &error);
}

// The linker sends every look-up here, so that no made-up name reaches a name server.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__typeof__(getaddrinfo) __real_getaddrinfo, __wrap_getaddrinfo;

int __wrap_getaddrinfo(const char *name, const char *service, const struct addrinfo *hints,
                       struct addrinfo **out) {
    struct addrinfo numeric = *hints;
    numeric.ai_flags |= AI_NUMERICHOST;
    return __real_getaddrinfo(name, service, &numeric, out);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// As a bay file, as the operator's typed orders, and as what a host remembers.
void fuzz_bay(Bytes input, Arena *arena) {
    Hub hub = {0};
    HubTransport transport;
    hub_attach(&hub, &transport, address_ipv4(1, 1));
    Host *host = host_open(&(HostDesc){.mounts = &fuzz_mounts,
                                       .name = "",
                                       .password = "",
                                       .plan = {.map = "range", .setup = {.seed = 1}, .bots = 0},
                                       .most_pilots = MAX_PILOTS,
                                       .wait_for = NONE},
                           &transport.base, &error);
    if (!host)
        abort();
    bool is_read = host_read_bay(host, "", input, &error);
    is_read |= host_order(host, input, &error);
    HostRecall recall = host_recall_begin(host, arena);
    is_read |= text_parse("", input, host_recall_line, &recall, &error);
    host_write_memory(&recall, &(Writer){.arena = arena});
    for (int tick = 0; is_read && tick < 3; tick++)
        host_update(host, tick * (double)TICK_S);
    host_close(host, 1);
}

// A score sheet, read back and totalled.
void fuzz_sheet(Bytes input, Arena *arena) {
    LedgerEntry entry = {.name = ""};
    if (!summary_read(input, arena, &entry.summary, &error))
        return;
    League league =
        league_total(&(Ledger){.entries = &entry, .count = 1}, (LeagueFilter){.game = NONE}, arena);
    Writer out = {.arena = arena};
    league_write_text(&league, &out);
    league_write_json(&league, &out);
    league_write_page(&league, &out);
    league_write_csv(&league, &out);
}

// An argument on each line.
void fuzz_arguments(Bytes input, Arena *arena) {
    char **words = NULL;
    int count = 0;
    *ARENA_PUSH(arena, words, count) = arena_string(arena, "podbay");
    for (size_t at = 0; at < input.size;) {
        Bytes word = text_next_line(input, &at);
        *ARENA_PUSH(arena, words, count) = arena_text(arena, word.data, word.size);
    }
    *ARENA_PUSH(arena, words, count) = NULL;
    options_parse(count - 1, words, &(Options){0}, &error);
}
