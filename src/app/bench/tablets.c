#include "app/bench/tablets.h"

#include <civetweb.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "controls/binder.h"
#include "game/mission_view.h"
#include "net/identity.h"
#include "os/os.h"
#include "os/system.h"
#include "web/tablets.h"

enum { BOTS = 16, LEAD_TICKS = 20 * TICKS_PER_SECOND, MEASURED_TICKS = 8 * TICKS_PER_SECOND };
enum { ASK_EVERY_TICKS = 3, TOUCH_EVERY_TICKS = 11 };
enum { SEGMENT_BYTES = 1400, HEADER_BYTES = 60 }; // Of TCP, IPv4 and a WebSocket's frame.

// It does as the page does.
typedef struct {
    struct mg_connection *socket;
    TabletMessage message;
    atomic_bool is_owed_news;
    atomic_int bytes;
} Client;

typedef struct {
    Mission *mission;
    Instruments *instruments;
    View view;
    Binder binder;
    WebTablets *tablets;
    Client clients[SCREEN_COUNT];
} Trial;

static int take_news(struct mg_connection *socket MAYBE_UNUSED, int bits MAYBE_UNUSED,
                     char *data MAYBE_UNUSED, size_t size, void *context) {
    Client *client = context;
    client->bytes += (int)size + HEADER_BYTES * (1 + (int)size / SEGMENT_BYTES);
    client->is_owed_news = false;
    return 1;
}

// In one piece, as a browser sends it. civetweb's client would write two, and TCP hold up the
// second.
static void tell(Client *client, bool wants_news) {
    uint8_t frame[6 + sizeof client->message] = {0x82,
                                                 0x80 | sizeof client->message}; // Masked with 0.
    client->message.wants_news = wants_news && !atomic_exchange(&client->is_owed_news, true);
    client->bytes += (int)sizeof client->message + HEADER_BYTES;
    memcpy(frame + sizeof frame - sizeof client->message, &client->message, sizeof client->message);
    mg_write(client->socket, frame, sizeof frame);
}

static bool connect_clients(Trial *trial, Arena *arena, Error *error) {
    char *path;
    const char *link = names_at(web_tablets_links(trial->tablets, arena), 0);
    int port = (int)strtol(strrchr(link, ':') + 1, &path, 10);
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        Client *client = &trial->clients[screen];
        client->message.screen = (uint8_t)screen;
        client->socket = mg_connect_websocket_client(
            "127.0.0.1", port, 0, error->text, sizeof error->text,
            arena_format(arena, "%ssocket", path), NULL, take_news, NULL, client);
        if (!client->socket)
            return false;
    }
    return true;
}

// Gives the time that it has spent on the tablets. The screens are a bot's, and the touches go to
// the last pilot, whose hands are idle.
static double run_frame(Trial *trial) {
    Mission *mission = trial->mission;
    InputEvent touches[MOST_TABLET_EVENTS];
    double start_s = os_clock_s();
    int count = web_tablets_read(trial->tablets, touches);
    double spent_s = os_clock_s() - start_s;
    FOR_EACH(const InputEvent, touch, touches, count)
        binder_hold(&trial->binder, touch->source, touch->is_down);
    binder_tick(&trial->binder, &(BinderVehicle){0}, &mission->input.pilots[BOTS]);
    mission_step(mission);
    mission_view(mission, 0, &trial->view);
    instruments_update(trial->instruments, &trial->view, ALL_SCREENS);
    start_s = os_clock_s();
    web_tablets_show(trial->tablets, trial->instruments, &trial->view);
    return spent_s + os_clock_s() - start_s;
}

// Each touch comes just after a frame, when it has longest to wait.
static void measure(Trial *trial, TabletCosts *out) {
    const ControlState *controls = &trial->mission->world.sim.pilots[BOTS].controls;
    Client *toucher = &trial->clients[SCREEN_UPPER_LEFT];
    double start_s = os_clock_s();
    double touched_s = 0;
    for (int tick = 0; tick < MEASURED_TICKS; tick++) {
        os_sleep(start_s + (double)tick / TICKS_PER_SECOND - os_clock_s());
        bool was_pending = mapper_is_held(controls, BUTTON_UPPER_LEFT) != toucher->message.held[0];
        out->frame_ms += 1000 * run_frame(trial) / MEASURED_TICKS;
        if (was_pending) {
            out->worst_touch_ms = fmax(out->worst_touch_ms, 1000 * (os_clock_s() - touched_s));
        } else if (tick % TOUCH_EVERY_TICKS == 0) {
            toucher->message.held[0] ^= 1;
            touched_s = os_clock_s();
            tell(toucher, false);
        }
        for (int screen = 0; tick % ASK_EVERY_TICKS == 0 && screen < SCREEN_COUNT; screen++)
            tell(&trial->clients[screen], true);
    }
    FOR_EACH(const Client, client, trial->clients, SCREEN_COUNT)
        out->most_kb_s = fmax(out->most_kb_s, client->bytes / (os_clock_s() - start_s) / 1000);
}

static bool begin_fight(Trial *trial, const Mounts *mounts, const Plan *plan, Arena *arena,
                        Error *error) {
    Mission *mission = trial->mission = mission_open(mounts, plan->map, &plan->setup, error);
    if (!mission)
        return false;
    mission_add_bots(mission, BOTS, BOT_SKILLS);
    for (int tick = 0; tick < LEAD_TICKS; tick++)
        mission_step(mission);
    mission_join(mission, &(Join){.callsign = "a"}, 0);
    const Catalog *catalog = mission_catalog(mission);
    trial->instruments =
        instruments_load(&(Content){.cache = catalog->cache, .arena = arena}, catalog, error);
    return trial->instruments;
}

bool bench_tablets(const Mounts *mounts, const Plan *plan, TabletCosts *out, Error *error) {
    Arena arena = {0};
    Trial *trial = ARENA_NEW(&arena, Trial, 1);
    *out = (TabletCosts){0};
    trial->tablets = web_tablets_open("0", key_text(seed_random().bytes).text, error);
    bool ok = trial->tablets && begin_fight(trial, mounts, plan, &arena, error) &&
              connect_clients(trial, &arena, error);
    if (ok)
        measure(trial, out);
    FOR_EACH(Client, client, trial->clients, SCREEN_COUNT)
        if (client->socket)
            mg_close_connection(client->socket);
    web_tablets_close(trial->tablets);
    mission_close(trial->mission);
    arena_free(&arena);
    return ok;
}
