#include "app/cockpit/outputs.h"

#include <string.h>

#include "base/str.h"
#include "mech/damage.h"
#include "mech/heat.h"
#include "sim/ranking.h"

enum { PLASMA_BAUD = 9600 };
#define PULSE_S 0.1f
#define LONGEST_GAP_S 2.0f
#define PLASMA_EVERY_S 0.25

void outputs_read(Outputs *outputs, const Moment *moment, int out[OUTPUT_COUNT]) {
    memset(out, 0, OUTPUT_COUNT * sizeof *out);
    if (!moment)
        return;
    uint8_t lamps[BUTTON_COUNT];
    game_of(moment->defs->game)->lamps(moment->world, moment->defs, moment->pilot, lamps);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        uint8_t bulb = lamp_at_tick(lamps[i], moment->sim->tick);
        out[i] = (bulb != LAMP_OFF) + (bulb == LAMP_LIT);
    }
    const Vtv *vtv = moment->vtv;
    bool unused;
    out[OUTPUT_SPEED] = real_round(fabsf(vtv ? vtv->speed_kmh : moment->mech->stance.speed_kmh));
    out[OUTPUT_HEAT] =
        vtv ? 0 : real_round(100 * heat_worst_weapon(&moment->battle, moment->pilot, &unused));
    out[OUTPUT_DAMAGE] =
        real_round(100 * (vtv ? 1 - vtv->health : damage_peril(moment->mech, moment->def)));
    // After a slow frame it looks further back, so that no pulse falls between two readings.
    float gap_s = (float)(moment->sim->tick - outputs->read_tick) * TICK_S;
    float since_s = real_clamp(gap_s, PULSE_S, LONGEST_GAP_S);
    outputs->read_tick = moment->sim->tick;
    const Event *event;
    for (int back = 0; (event = moment_event(moment, back, since_s)); back++) {
        if (event->pilot != moment->pilot)
            continue;
        out[OUTPUT_RECOIL] |= event->kind == EVENT_SHOT;
        out[OUTPUT_HIT] |= event->kind == EVENT_DAMAGE || event->kind == EVENT_SCRAPE;
    }
}

bool outputs_open(Outputs *outputs, const char *place, Error *error) {
    char whole[300] = "";
    Addresses found;
    double unused;
    str_append(whole, sizeof whole, str_to_number(place, &unused) ? "127.0.0.1:%s" : "%s", place);
    return (address_resolve(whole, 8000, &found, error) &&
            os_tcp_listen(&outputs->socket, &found.items[0], error)) ||
           FAIL(error, "the outputs: %s", error->text);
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
    static const char *const NAMES[] = {"speed", "heat", "damage", "recoil", "hit"};
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (values[i] != client->told[i] && i < BUTTON_COUNT)
            str_append(client->backlog, sizeof client->backlog, "lamp%d = %d\r", i, values[i]);
        else if (values[i] != client->told[i])
            str_append(client->backlog, sizeof client->backlog, "%s = %d\r",
                       NAMES[i - BUTTON_COUNT], values[i]);
        client->told[i] = values[i];
    }
}

void outputs_serve(Outputs *outputs, const int values[OUTPUT_COUNT]) {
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

void outputs_close(Outputs *outputs) {
    outputs_serve(outputs, (int[OUTPUT_COUNT]){0});
    FOR_EACH(OutputClient, it, outputs->clients, MAX_OUTPUT_CLIENTS) {
        str_append(it->backlog, sizeof it->backlog, "mame_stop = 1\r");
        if (it->socket.is_open)
            flush(it);
        os_socket_close(&it->socket);
    }
    os_socket_close(&outputs->socket);
}

static void write_lines(const Moment *moment, char *out, size_t size) {
    snprintf(out, size, "%s\r\nSCORE %d\r\nRANK %d/%d\r\n", moment_pilot(moment)->callsign,
             moment_pilot(moment)->score, ranking_of(moment->sim, moment->pilot),
             moment->sim->pilot_count);
}

bool plasma_show(Plasma *plasma, const char *port, const Moment *moment, Error *error) {
    if (os_clock_s() < plasma->due_s)
        return true;
    plasma->due_s = os_clock_s() + PLASMA_EVERY_S;
    if (!plasma->serial.is_open && !os_serial_open(&plasma->serial, port, PLASMA_BAUD, error)) {
        bool was_known = plasma->has_complained;
        plasma->has_complained = true;
        return was_known || FAIL(error, "the plasma display: %s", error->text);
    }
    plasma->has_complained = false;
    if (!moment)
        return true;
    char lines[sizeof plasma->shown];
    write_lines(moment, lines, sizeof lines);
    if (strcmp(lines, plasma->shown) != 0 && !os_serial_write(&plasma->serial, str_bytes(lines))) {
        os_serial_close(&plasma->serial);
        lines[0] = '\0';
    }
    str_copy(plasma->shown, sizeof plasma->shown, lines);
    return true;
}
