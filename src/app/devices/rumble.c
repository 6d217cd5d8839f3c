#include "app/devices/rumble.h"

enum { LASTS_MS = 150 };
#define RENEW_S 0.03 // A pad on a radio link is easily flooded.
#define LONGEST_S 0.8f

typedef struct {
    Rumble strength;
    float fades_s;
} Jolt;

static const Jolt JOLTS[EVENT_KINDS] = {
    [EVENT_FOOTFALL] = {{0.3f, 0}, 0.14f}, [EVENT_SHOT] = {{0.25f, 0.6f}, 0.16f},
    [EVENT_DAMAGE] = {{0.7f, 0.4f}, 0.3f}, [EVENT_SCRAPE] = {{0.4f, 0.6f}, 0.2f},
    [EVENT_RAM] = {{0.8f, 0.2f}, 0.3f},    [EVENT_LANDING] = {{0.9f, 0.2f}, 0.45f},
    [EVENT_ZONE_LOST] = {{1, 0.7f}, 0.5f}, [EVENT_COOK_OFF] = {{1, 1}, 0.6f},
    [EVENT_KILL] = {{1, 1}, LONGEST_S}};

// The strongest counts, so that a salvo is no worse than its worst hit.
Rumble rumble_of(const View *view) {
    bool is_boosting = view_pilot(view)->is_alive && view_own_vtv(view)->is_boosting;
    Rumble rumble = {.heavy = is_boosting ? 0.35f : 0};
    const Event *event;
    for (int back = 0; (event = view_event(view, back, LONGEST_S)); back++) {
        const Jolt *jolt = &JOLTS[event->kind];
        float age_s = view_age_s(view, event);
        if (event->pilot != view->cockpit.pilot || age_s < 0 || age_s >= jolt->fades_s)
            continue;
        float left = 1 - age_s / jolt->fades_s;
        rumble.heavy = real_max(rumble.heavy, left * jolt->strength.heavy);
        rumble.light = real_max(rumble.light, left * jolt->strength.light);
    }
    return rumble;
}

static bool is_still(Rumble rumble) {
    return rumble.heavy == 0 && rumble.light == 0;
}

void rumble_play(RumbleMotors *motors, const UserInput *input, Rumble rumble, double now_s) {
    if (input->devices.last_device != DEVICE_PAD)
        rumble = (Rumble){0};
    if (is_still(motors->sent) ? is_still(rumble) : now_s < motors->sent_s + RENEW_S)
        return;
    *motors = (RumbleMotors){.sent = rumble, .sent_s = now_s};
    for (int i = 0; i < MAX_JOYSTICKS; i++) {
        const Joystick *device = &input->devices.joysticks.items[i];
        if (input->handles[i].pad && device->is_pad && !device->is_ignored)
            SDL_GameControllerRumble(input->handles[i].pad, (Uint16)(UINT16_MAX * rumble.heavy),
                                     (Uint16)(UINT16_MAX * rumble.light), LASTS_MS);
    }
}
