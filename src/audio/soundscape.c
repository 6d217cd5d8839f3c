#include "audio/soundscape.h"

#include <string.h>

static const struct {
    const char *name;
    Bus bus;
} STOCK[SOUND_COUNT] = {
    {"button", BUS_COCKPIT},      {"menu_move", BUS_COCKPIT},    {"menu_choose", BUS_COCKPIT},
    {"menu_back", BUS_COCKPIT},   {"mission_over", BUS_COCKPIT}, {"score", BUS_COCKPIT},
    {"lock", BUS_COCKPIT},        {"alarm_damage", BUS_COCKPIT}, {"hit", BUS_EFFECTS},
    {"ram", BUS_EFFECTS},         {"death", BUS_EFFECTS},        {"eject", BUS_EFFECTS},
    {"impact_beam", BUS_EFFECTS}, {"impact_blast", BUS_EFFECTS}, {"mech_engine", BUS_ENGINES},
    {"servo", BUS_ENGINES},       {"footfall", BUS_ENGINES},     {"gait", BUS_ENGINES},
    {"jets", BUS_ENGINES},        {"landing", BUS_EFFECTS},      {"crush", BUS_EFFECTS},
    {"zone_lost", BUS_EFFECTS},   {"flush", BUS_EFFECTS},        {"alarm_heat", BUS_COCKPIT},
    {"vtv_engine", BUS_ENGINES},  {"wind", BUS_ENGINES},         {"booster", BUS_EFFECTS},
    {"chute", BUS_EFFECTS},       {"horn", BUS_EFFECTS},         {"scrape", BUS_EFFECTS},
    {"vtv_laser", BUS_EFFECTS},   {"vtv_gun", BUS_EFFECTS},      {"vtv_demo", BUS_EFFECTS},
    {"countdown", BUS_COCKPIT},   {"start", BUS_COCKPIT},
};

Names sound_names(void) {
    return NAMES_OF(STOCK);
}

static bool load_weapon(Content *content, const WeaponDef *weapon, Clip *out, Error *error) {
    const char *names[] = {weapon->name, weapon->effect};
    const char *name = weapon->kind == WEAPON_BEAM
                           ? "weapon/erml"
                           : (weapon->kind == WEAPON_SHELL ? "weapon/autocannon" : "weapon/srm6");
    for (int i = COUNT_OF(names) - 1; i >= 0; i--) {
        const char *own = arena_format(content->arena, "weapon/%s", names[i]);
        Place place;
        if (content_find(content, "sound", own, &place, error))
            name = own;
    }
    return clip_load(content, name, out, error);
}

bool sound_bank_load(const Mounts *mounts, Arena *arena, SoundBank *out, Error *error) {
    Content content = {cache_open(mounts, arena), arena, .digest = 0};
    MechDefs defs;
    for (int i = 0; i < SOUND_COUNT; i++)
        if (!clip_load(&content, STOCK[i].name, &out->stock[i], error))
            return false;
    if (!mech_defs_load(&content, &defs, error))
        return false;
    out->weapons = ARENA_NEW(arena, Clip, defs.weapon_count);
    out->weapon_names = NAMES_IN(defs.weapons, defs.weapon_count);
    for (int i = 0; i < defs.weapon_count; i++)
        if (!load_weapon(&content, &defs.weapons[i], &out->weapons[i], error))
            return false;
    return true;
}

Note hearer_note(const Hearer *hearer, Sound sound, const Vec3 *at, float gain) {
    return (Note){&hearer->scape->bank->stock[sound], STOCK[sound].bus, gain, 1, at,
                  .position = at ? *at : (Vec3){0}};
}

void hearer_play(const Hearer *hearer, Sound sound, const Vec3 *at, float gain) {
    mixer_play(hearer->mixer, hearer_note(hearer, sound, at, gain));
}

Soundscape soundscape_start(const SoundBank *bank, const Moment *moment) {
    return (Soundscape){bank, moment->events->total, .lock = NONE};
}

// The stick's own buttons make no sound of their own.
static void hear_buttons(const Hearer *hearer) {
    const ControlState *controls = &moment_pilot(hearer->moment)->controls;
    uint32_t *before = hearer->scape->held;
    for (int button = 0; button < BUTTON_THROTTLE; button++)
        if (mapper_is_held(controls, button) && !(before[button / 32] >> button % 32 & 1))
            hearer_play(hearer, SOUND_BUTTON, NULL, 1);
    memcpy(before, controls->held, sizeof controls->held);
}

// What sounds the same in both games.
static void hear_event(const Hearer *hearer, const Event *event) {
    int pilot = hearer->moment->pilot;
    if (event->kind == EVENT_KILL)
        hearer_play(hearer, SOUND_DEATH, &event->to, 1);
    if (event->kind == EVENT_KILL && event->other == pilot)
        hearer_play(hearer, SOUND_SCORE, NULL, 1);
    if (event->kind == EVENT_EJECT)
        hearer_play(hearer, SOUND_EJECT, &event->to, 1);
    if (event->kind == EVENT_RAM)
        hearer_play(hearer, SOUND_RAM, &event->to, 1);
    if (event->kind == EVENT_DAMAGE && event->pilot == pilot)
        hearer_play(hearer, SOUND_HIT, &event->to, real_min(0.35f + event->amount / 25, 1));
    (hearer->moment->vtv ? race_sounds_event : battle_sounds_event)(hearer, event);
}

void soundscape_follow(Soundscape *scape, const Moment *moment, Mixer *mixer) {
    Hearer hearer = {scape, moment, mixer};
    bool is_over = sim_is_over(moment->sim);
    if (is_over && !scape->is_over)
        hearer_play(&hearer, SOUND_MISSION_OVER, NULL, 1);
    scape->is_over = is_over;
    if (!is_over)
        (moment->vtv ? race_sounds_loops : battle_sounds_loops)(&hearer);
    mixer_end_loops(mixer);
    hear_buttons(&hearer);
    for (uint64_t back = moment->events->total - scape->heard_events; back > 0; back--) {
        const Event *event = events_recent(moment->events, (int)(back - 1), 0);
        if (event)
            hear_event(&hearer, event);
    }
    scape->heard_events = moment->events->total;
    int lock = moment->vtv ? moment->vtv->target : moment->mech->lock;
    if (lock != NONE && lock != scape->lock)
        hearer_play(&hearer, SOUND_LOCK, NULL, 1);
    scape->lock = lock;
}
