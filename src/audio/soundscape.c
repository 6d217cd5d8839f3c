#include "audio/soundscape.h"

#include "audio/games.h"

static const GameSounds *const GAMES[GAME_COUNT] = {
    [GAME_MECH] = &MECH_SOUNDS, [GAME_VTV] = &VTV_SOUNDS};

static const struct {
    const char *name;
    Bus bus;
} STOCK[SOUND_COUNT] = {
    {"button", BUS_COCKPIT},
    {"menu_move", BUS_COCKPIT},
    {"menu_choose", BUS_COCKPIT},
    {"menu_back", BUS_COCKPIT},
    {"mission_over", BUS_COCKPIT},
    {"score", BUS_COCKPIT},
    {"lock", BUS_COCKPIT},
    {"alarm_damage", BUS_COCKPIT},
    {"hit", BUS_EFFECTS},
    {"ram", BUS_EFFECTS},
    {"death", BUS_EFFECTS},
    {"eject", BUS_EFFECTS},
    {"impact_beam", BUS_EFFECTS},
    {"impact_blast", BUS_EFFECTS},
    {"mech_engine", BUS_ENGINES},
    {"servo", BUS_ENGINES},
    {"footfall", BUS_ENGINES},
    {"gait", BUS_ENGINES},
    {"jets", BUS_ENGINES},
    {"landing", BUS_EFFECTS},
    {"crush", BUS_EFFECTS},
    {"zone_lost", BUS_EFFECTS},
    {"flush", BUS_EFFECTS},
    {"alarm_heat", BUS_COCKPIT},
    {"vtv_engine", BUS_ENGINES},
    {"wind", BUS_ENGINES},
    {"booster", BUS_EFFECTS},
    {"chute", BUS_EFFECTS},
    {"horn", BUS_EFFECTS},
    {"scrape", BUS_EFFECTS},
    {"vtv_laser", BUS_EFFECTS},
    {"vtv_gun", BUS_EFFECTS},
    {"vtv_demo", BUS_EFFECTS},
    {"countdown", BUS_COCKPIT},
    {"start", BUS_COCKPIT},
    {"tracks", BUS_ENGINES},
    {"rotor", BUS_ENGINES},
    {"objective_new", BUS_COCKPIT},
    {"objective_done", BUS_COCKPIT},
    {"objective_failed", BUS_COCKPIT},
};

Names sound_names(void) {
    return NAMES_OF(STOCK);
}

bool sound_bank_load_weapons(const Catalog *weapons, Arena *arena, SoundBank *out, Error *error) {
    Content content = {.cache = weapons->cache, .arena = arena};
    const char **names = ARENA_NEW(arena, const char *, weapons->weapon_count);
    out->weapons = ARENA_NEW(arena, Clip, weapons->weapon_count);
    out->weapon_names = NAMES_IN(names, weapons->weapon_count);
    for (int i = 0; i < weapons->weapon_count; i++) {
        names[i] = weapons->weapons[i].name;
        if (!mech_sounds_load_weapon(&content, &weapons->weapons[i], &out->weapons[i], error))
            return false;
    }
    return true;
}

bool sound_bank_load(const Catalog *weapons, Arena *arena, SoundBank *out, Error *error) {
    Content content = {.cache = weapons->cache, .arena = arena};
    for (int i = 0; i < SOUND_COUNT; i++)
        if (!clip_load(&content, STOCK[i].name, &out->stock[i], error))
            return false;
    out->radio = radio_open(&weapons->cache->mounts, arena);
    return sound_bank_load_weapons(weapons, arena, out, error) &&
           mech_callouts_load(&content, &out->voices[GAME_MECH], error) &&
           announcer_load(&content, &out->voices[GAME_VTV], error);
}

static bool is_repeating_tone(Sound sound) {
    return sound == SOUND_ALARM_HEAT || sound == SOUND_ALARM_DAMAGE || sound == SOUND_LOCK;
}

Note sound_note(const SoundTick *tick, Sound sound, const Vec3 *at, float gain) {
    return (Note){.clip = &tick->scape->bank->stock[sound],
                  .bus = STOCK[sound].bus,
                  .gain = tick->scape->is_outside && is_repeating_tone(sound) ? 0 : gain,
                  .pitch = 1,
                  .is_placed = at,
                  .gives_way = is_repeating_tone(sound),
                  .position = at ? *at : (Vec3){0}};
}

void sound_play(const SoundTick *tick, Sound sound, const Vec3 *at, float gain) {
    mixer_play(tick->mixer, sound_note(tick, sound, at, gain));
}

Soundscape soundscape_start(const SoundBank *bank, const View *view) {
    return (Soundscape){.bank = bank,
                        .heard_events = view->shared.event_total,
                        .lock = NONE,
                        .line_number = view->shared.tasks.line_number,
                        .speech = speech_start(&bank->voices[view->catalog->setting.game])};
}

Soundscape soundscape_resume(const SoundBank *bank, const View *view) {
    const GameSounds *game = GAMES[view->catalog->setting.game];
    Soundscape scape = soundscape_start(bank, view);
    Mixer unheard = {0};
    game->choose_lines(&(SoundTick){.scape = &scape, .view = view, .mixer = &unheard});
    speech_hush(&scape.speech, &unheard);
    scape.is_over = view_is_over(view);
    return scape;
}

// The stick's own buttons make no sound of their own.
static void hear_buttons(const SoundTick *tick) {
    for (int button = 0; button < BUTTON_THROTTLE; button++) {
        bool is_held = tick->view->cockpit.controls[button].is_held;
        if (is_held && !tick->scape->is_held[button])
            sound_play(tick, SOUND_BUTTON, NULL, 1);
        tick->scape->is_held[button] = is_held;
    }
}

// Good news, bad news, or only news.
static void hear_news(const SoundTick *tick, const Event *event) {
    const View *view = tick->view;
    Sound by_side = event->pilot != NONE && !view->cockpit.is_enemy[event->pilot]
                        ? SOUND_OBJECTIVE_DONE
                        : SOUND_OBJECTIVE_FAILED;
    if (event->kind == EVENT_OBJECTIVE)
        sound_play(tick, (Sound)(SOUND_OBJECTIVE_NEW + event->count - OBJECTIVE_OPEN), NULL, 1);
    else if (event->kind == EVENT_TAKEN || event->kind == EVENT_ROUND)
        sound_play(tick, event->pilot == NONE ? SOUND_OBJECTIVE_NEW : by_side, NULL, 0.7f);
    else if (event->kind == EVENT_ORDER)
        sound_play(tick, SOUND_MENU_CHOOSE, NULL, 1);
}

// The cockpit's own voice does not talk over a mission's.
static void hear_radio(const SoundTick *tick) {
    Soundscape *scape = tick->scape;
    const TasksView *tasks = &tick->view->shared.tasks;
    if (tasks->line_number > 0)
        speech_hush(&scape->speech, tick->mixer);
    if (tasks->line_number != scape->line_number)
        radio_play(scape->bank->radio, tasks, tick->mixer);
    scape->line_number = tasks->line_number;
}

// What sounds the same in both games.
static void hear_event(const SoundTick *tick, const Event *event) {
    int pilot = tick->view->cockpit.pilot;
    hear_news(tick, event);
    if (event->kind == EVENT_KILL || event->kind == EVENT_CRASH)
        sound_play(tick, SOUND_DEATH, &event->to, 1);
    if (event->kind == EVENT_KILL && event->other == pilot)
        sound_play(tick, SOUND_SCORE, NULL, 1);
    if (event->kind == EVENT_EJECT)
        sound_play(tick, SOUND_EJECT, &event->to, 1);
    if (event->kind == EVENT_RAM)
        sound_play(tick, SOUND_RAM, &event->to, 1);
    if (event->kind == EVENT_DAMAGE && event->pilot == pilot)
        sound_play(tick, SOUND_HIT, &event->to, real_min(0.35f + event->amount / 25, 1));
}

void soundscape_follow(Soundscape *scape, const View *view, Mixer *mixer) {
    const GameSounds *game = GAMES[view->catalog->setting.game];
    SoundTick tick = {.scape = scape, .view = view, .mixer = mixer};
    bool is_over = view_is_over(view);
    if (is_over && !scape->is_over) {
        sound_play(&tick, SOUND_MISSION_OVER, NULL, 1);
        speech_hush(&scape->speech, mixer);
    }
    scape->is_over = is_over;
    if (!is_over && !scape->is_outside)
        game->choose_lines(&tick);
    hear_radio(&tick);
    speech_step(&scape->speech, mixer);
    if (!is_over)
        game->hear_loops(&tick);
    mixer_end_loops(mixer);
    if (!scape->is_outside)
        hear_buttons(&tick);
    for (int i = view_first_new_event(view, scape->heard_events); i < view->shared.event_count;
         i++) {
        hear_event(&tick, &view->shared.events[i]);
        game->hear_event(&tick, &view->shared.events[i]);
    }
    scape->heard_events = view->shared.event_total;
    int lock = game->find_lock(view);
    if (lock != NONE && lock != scape->lock)
        sound_play(&tick, SOUND_LOCK, NULL, 1);
    scape->lock = lock;
}
