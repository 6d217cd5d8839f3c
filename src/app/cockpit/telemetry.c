#include "app/cockpit/telemetry.h"

#include <string.h>

#include "base/bytes.h"
#include "base/str.h"
#include "os/os.h"

#define LATE_S 0.2 // A slow frame is waited for. After that, the game is taken to have stopped.

enum { OUTSIM_SIZE = 64, OUTGAUGE_SIZE = 92, UNITS_PER_METRE = 65536 };
enum { USUAL_BACKLOG = 3 }; // In ticks.
enum { SHOWS_TURBO = 0x2000, PREFERS_KM = 0x4000, PREFERS_BAR = 0x8000 };
enum { LIGHT_FULL_BEAM = 0x2, LIGHT_OIL = 0x100, LIGHT_BATTERY = 0x200 };

static uint8_t *put_reals(uint8_t *at, const float *values, int count) {
    for (int i = 0; i < count; i++, at += 4) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        store_u32(at, bits);
    }
    return at;
}

static uint8_t *put_vector(uint8_t *at, Vec3 v, float scale) {
    return put_reals(at, (float[]){scale * v.x, scale * v.y, scale * v.z}, 3);
}

// A position wraps round after 32 km, as the packet has no more room.
static void write_outsim(const Motion *motion, uint32_t time_ms, uint8_t out[OUTSIM_SIZE]) {
    const float position[] = {motion->position.x, motion->position.y, motion->position.z};
    store_u32(out, time_ms);
    uint8_t *at = put_vector(out + 4, motion->spin_deg_s, RADIANS_PER_DEGREE);
    at = put_vector(at, (Vec3){motion->heading_deg, motion->pitch_deg, motion->roll_deg},
                    RADIANS_PER_DEGREE);
    at = put_vector(at, motion->acceleration, 1);
    at = put_vector(at, motion->velocity, 1);
    for (int i = 0; i < 3; i++, at += 4)
        store_u32(at, (uint32_t)llround((double)position[i] * UNITS_PER_METRE));
}

// What could shake a seat falls to zero with the motion.
static void write_outgauge(const Motion *motion, uint32_t time_ms, uint8_t out[OUTGAUGE_SIZE]) {
    const Dials *dials = &motion->dials;
    float presence = motion->presence;
    uint32_t lights = (dials->has_light_on ? LIGHT_FULL_BEAM : 0) |
                      (dials->heat > 0.9f ? LIGHT_OIL : 0) |
                      (dials->health < 0.25f ? LIGHT_BATTERY : 0);
    memset(out, 0, OUTGAUGE_SIZE);
    store_u32(out, time_ms);
    memcpy(out + 4, dials->vehicle, sizeof dials->vehicle);
    out[9] = (SHOWS_TURBO | PREFERS_KM | PREFERS_BAR) >> 8;
    out[10] = (uint8_t)(presence > 0 ? dials->gear : 1);
    put_reals(out + 12,
              (float[]){vec3_length(motion->velocity), presence * (1000 + 7000 * dials->throttle),
                        presence * dials->boost, 100 * dials->heat, dials->health},
              5);
    store_u32(out + 40, LIGHT_FULL_BEAM | LIGHT_OIL | LIGHT_BATTERY);
    store_u32(out + 44, presence > 0 ? lights : 0);
    put_reals(out + 48, (float[]){presence * dials->throttle, presence * dials->brake}, 2);
    memcpy(out + 60, dials->callsign, sizeof dials->callsign);
    snprintf((char *)out + 76, 16, "SCORE %d", dials->score % 100000000);
}

static void send_to(const TelemetryTarget *target, Bytes packet) {
    if (target->socket.is_open)
        os_udp_send(&target->socket, &target->address, packet);
}

// Each packet is one tick after the last by its own clock, whenever it is sent. Before the first
// cab there are none, since its heading would come as a jump.
static void send_step(Telemetry *telemetry, const CabSample *sample) {
    uint8_t outsim[OUTSIM_SIZE];
    uint8_t outgauge[OUTGAUGE_SIZE];
    Motion motion = motion_step(&telemetry->filter, sample);
    uint32_t time_ms = (uint32_t)(++telemetry->sent * 1000 / TICKS_PER_SECOND);
    if (!telemetry->filter.has_begun)
        return;
    write_outsim(&motion, time_ms, outsim);
    write_outgauge(&motion, time_ms, outgauge);
    send_to(&telemetry->rig, (Bytes){outsim, sizeof outsim});
    send_to(&telemetry->dashboard, (Bytes){outgauge, sizeof outgauge});
}

// Time that was lost is not made up for in a burst.
static void wait_for_turn(Telemetry *telemetry) {
    telemetry->due_s = fmax(telemetry->due_s + TICK_S, os_clock_s() - TICK_S);
    os_sleep(telemetry->due_s - os_clock_s());
}

void telemetry_send(Telemetry *telemetry, const View *view) {
    CabSample sample = cab_sample(&telemetry->watch, view);
    wait_for_turn(telemetry);
    send_step(telemetry, &sample);
}

static CabSample take_oldest(Telemetry *telemetry) {
    CabSample oldest = telemetry->samples[0];
    memmove(telemetry->samples, telemetry->samples + 1,
            (size_t)--telemetry->sample_count * sizeof oldest);
    return oldest;
}

// Ticks come in bunches, a frame's at a time. A backlog beyond that is worked off at double speed.
static void keep_sending(void *context) {
    Telemetry *telemetry = context;
    for (bool must_stop = false; !must_stop;) {
        os_mutex_lock(telemetry->lock);
        bool has_sample = telemetry->sample_count > 0;
        bool is_expected = os_clock_s() < telemetry->expected_until_s;
        CabSample sample = has_sample ? take_oldest(telemetry) : (CabSample){0};
        telemetry->due_s -= telemetry->sample_count > USUAL_BACKLOG ? TICK_S / 2 : 0;
        must_stop = telemetry->must_stop;
        os_mutex_unlock(telemetry->lock);
        if (has_sample || !is_expected)
            send_step(telemetry, &sample);
        wait_for_turn(telemetry);
    }
}

static bool open_target(TelemetryTarget *target, const char *name, const char *typed,
                        Error *error) {
    Addresses found;
    if (!*typed)
        return true;
    if (!address_resolve(typed, 0, &found, error))
        return FAIL(error, "the %s: %s", name, error->text);
    target->address = addresses_prefer_ipv4(&found);
    if (target->address.port == 0)
        return FAIL(error, "the %s needs a host and a port, as in 127.0.0.1:4123, not '%s'", name,
                    typed);
    return os_udp_open(&target->socket, &(Address){0}, error);
}

bool telemetry_open(Telemetry *telemetry, const char *rig, const char *dashboard, Error *error) {
    return open_target(&telemetry->rig, "telemetry", rig, error) &&
           open_target(&telemetry->dashboard, "dashboard", dashboard, error);
}

bool telemetry_is_open(const Telemetry *telemetry) {
    return telemetry->rig.socket.is_open || telemetry->dashboard.socket.is_open;
}

bool telemetry_start(Telemetry *telemetry, Error *error) {
    if (!telemetry_is_open(telemetry))
        return true;
    telemetry->lock = os_mutex_open(&telemetry->arena);
    telemetry->thread = os_thread_start(keep_sending, telemetry, error);
    return telemetry->thread;
}

void telemetry_post(Telemetry *telemetry, const View *view) {
    if (!telemetry->thread)
        return;
    CabSample sample = cab_sample(&telemetry->watch, view);
    os_mutex_lock(telemetry->lock);
    if (telemetry->sample_count == MOST_SAMPLES_WAITING)
        take_oldest(telemetry);
    telemetry->samples[telemetry->sample_count++] = sample;
    telemetry->expected_until_s = os_clock_s() + LATE_S;
    os_mutex_unlock(telemetry->lock);
}

void telemetry_rest(Telemetry *telemetry) {
    if (!telemetry->thread)
        return;
    os_mutex_lock(telemetry->lock);
    telemetry->expected_until_s = 0;
    os_mutex_unlock(telemetry->lock);
}

void telemetry_close(Telemetry *telemetry) {
    if (telemetry->thread) {
        os_mutex_lock(telemetry->lock);
        telemetry->must_stop = true;
        os_mutex_unlock(telemetry->lock);
        os_thread_join(telemetry->thread);
    }
    while (!motion_is_at_rest(&telemetry->filter)) {
        send_step(telemetry, NULL);
        wait_for_turn(telemetry);
    }
    os_socket_close(&telemetry->rig.socket);
    os_socket_close(&telemetry->dashboard.socket);
    os_mutex_close(telemetry->lock);
    arena_free(&telemetry->arena);
    *telemetry = (Telemetry){0};
}
