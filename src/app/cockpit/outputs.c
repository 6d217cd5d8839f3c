#include "app/cockpit/outputs.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"

enum { PULSE_TICKS = TICKS_PER_SECOND / 10, MOST_WAITING = 4 };
#define PULSE_S 0.1
#define PULSE_GAP_S 0.03
#define TURN_S 0.004
#define STALLED_S 1.0 // With no news for so long, fans and shakers stop.

OutputWatch outputs_watch_from(const View *view) {
    return (OutputWatch){.events = view->shared.event_total};
}

static void count_pulses(OutputWatch *watch, const View *view, int out[PULSE_COUNT]) {
    for (int i = view_first_new_event(view, watch->events); i < view->shared.event_count; i++) {
        const Event *event = &view->shared.events[i];
        if (event->pilot != view->cockpit.pilot)
            continue;
        bool is_hit = event->kind == EVENT_DAMAGE || event->kind == EVENT_SCRAPE;
        if ((is_hit || event->kind == EVENT_SHOT) &&
            event->tick >= watch->quiet_until_ticks[is_hit]) {
            out[is_hit]++;
            watch->quiet_until_ticks[is_hit] = event->tick + PULSE_TICKS;
        }
    }
    watch->events = view->shared.event_total;
}

void outputs_read(OutputWatch *watch, const View *view, int out[OUTPUT_COUNT]) {
    memset(out, 0, OUTPUT_COUNT * sizeof *out);
    if (!view)
        return;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        uint8_t bulb = view_bulb(view, i);
        out[i] = lamp_level(bulb);
        out[OUTPUT_FIRST_LIT + i] = bulb == LAMP_LIT;
    }
    out[OUTPUT_SPEED] = real_round(view->cockpit.pace_kmh);
    out[OUTPUT_HEAT] = real_round(100 * view->cockpit.heat);
    out[OUTPUT_DAMAGE] = real_round(100 * view->cockpit.peril);
    out[OUTPUT_RUMBLE] = real_round(100 * view->cockpit.rumble);
    count_pulses(watch, view, &out[OUTPUT_RECOIL]);
}

bool pulse_step(Pulse *pulse, double now_s) {
    if (now_s >= pulse->change_s && (pulse->is_on || pulse->waiting > 0)) {
        pulse->is_on = !pulse->is_on;
        pulse->waiting -= pulse->is_on;
        pulse->change_s = now_s + (pulse->is_on ? PULSE_S : PULSE_GAP_S);
    }
    return pulse->is_on;
}

static void flush(OutputClient *client) {
    size_t size = strlen(client->backlog);
    int sent = size ? os_tcp_send(&client->socket, str_bytes(client->backlog)) : 0;
    if (sent == NONE)
        os_socket_close(&client->socket);
    else
        memmove(client->backlog, client->backlog + sent, size + 1 - (size_t)sent);
}

static void tell_changes(OutputClient *client, const int values[OUTPUT_COUNT]) {
    static const char *const NAMES[] = {"speed", "heat", "damage", "rumble", "recoil", "hit"};
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (values[i] == client->told[i])
            continue;
        if (i < BUTTON_COUNT || i >= OUTPUT_FIRST_LIT)
            str_append(client->backlog, sizeof client->backlog, "%s%d = %d\r",
                       i < BUTTON_COUNT ? "lamp" : "lit", i % OUTPUT_FIRST_LIT, values[i]);
        else
            str_append(client->backlog, sizeof client->backlog, "%s = %d\r",
                       NAMES[i - BUTTON_COUNT], values[i]);
        client->told[i] = values[i];
    }
}

static void tell_clients(Outputs *outputs, const int values[OUTPUT_COUNT]) {
    bool may_accept = outputs->socket.is_open;
    FOR_EACH(OutputClient, it, outputs->clients, MAX_OUTPUT_CLIENTS) {
        if (!it->socket.is_open && may_accept &&
            (may_accept = os_tcp_accept(&outputs->socket, &it->socket))) {
            str_copy(it->backlog, sizeof it->backlog, "mame_start = podbay\r");
            memset(it->told, NONE, sizeof it->told);
        }
        if (it->socket.is_open)
            flush(it);
        if (it->socket.is_open && !*it->backlog) {
            tell_changes(it, values);
            flush(it);
        }
    }
}

// A client that comes before the first frame is not told of a dark panel.
static void serve(void *context) {
    Outputs *outputs = context;
    for (bool must_stop = false; !must_stop; os_sleep(TURN_S)) {
        int values[OUTPUT_COUNT];
        double now_s = os_clock_s();
        SDL_LockMutex(outputs->lock);
        memcpy(values, outputs->values, sizeof values);
        for (int i = 0; i < PULSE_COUNT; i++)
            values[OUTPUT_RECOIL + i] = pulse_step(&outputs->pulses[i], now_s);
        if (now_s - outputs->posted_s > STALLED_S)
            values[OUTPUT_SPEED] = values[OUTPUT_RUMBLE] = 0;
        bool has_values = outputs->posted_s > 0;
        must_stop = outputs->must_stop;
        SDL_UnlockMutex(outputs->lock);
        if (has_values)
            tell_clients(outputs, values);
    }
}

bool outputs_open(Outputs *outputs, const char *place, Error *error) {
    Address own;
    if (!address_resolve_service(place, 8000, &own, error) ||
        !os_tcp_listen(&outputs->socket, &own, error))
        return FAIL(error, "the outputs: %s", error->text);
    outputs->lock = SDL_CreateMutex();
    outputs->thread = os_thread_start(serve, outputs, error);
    return outputs->thread;
}

void outputs_post(Outputs *outputs, const int values[OUTPUT_COUNT]) {
    SDL_LockMutex(outputs->lock);
    memcpy(outputs->values, values, sizeof outputs->values);
    outputs->posted_s = os_clock_s();
    for (int i = 0; i < PULSE_COUNT; i++)
        outputs->pulses[i].waiting =
            int_min(outputs->pulses[i].waiting + values[OUTPUT_RECOIL + i], MOST_WAITING);
    SDL_UnlockMutex(outputs->lock);
}

void outputs_close(Outputs *outputs) {
    if (!outputs->lock)
        return;
    SDL_LockMutex(outputs->lock);
    outputs->must_stop = true;
    SDL_UnlockMutex(outputs->lock);
    os_thread_join(outputs->thread);
    SDL_DestroyMutex(outputs->lock);
    tell_clients(outputs, (int[OUTPUT_COUNT]){0});
    FOR_EACH(OutputClient, it, outputs->clients, MAX_OUTPUT_CLIENTS) {
        str_append(it->backlog, sizeof it->backlog, "mame_stop = 1\r");
        if (it->socket.is_open)
            flush(it);
        os_socket_close(&it->socket);
    }
    os_socket_close(&outputs->socket);
}
