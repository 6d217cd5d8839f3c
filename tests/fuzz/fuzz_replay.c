// Replays: whole files, and the Views that one could hold.
#include <string.h>

#include "app/devices/speaker.h"
#include "fuzz.h"
#include "game/mission_view.h"
#include "replay/head.h"
#include "replay/vet.h"
#include "reports/recording.h"
#include "tv/viewer.h"
#include "view/query.h"

enum { PILOTS = 3, TICKS = 3 * TICKS_PER_SECOND, CHANGE_SIZE = 7 };
static const Rect AREA = {0, 0, 640, 360};

static Error error;

// A short mission of one game, and what it takes to show it.
typedef struct {
    Mission *mission;
    Bytes replay;
    View view;
    Catalog catalog; // The desktop's, which each input may change.
    Desktop desktop;
    Overlay overlay;
} Sample;

static Gfx *gfx;
static SoundBank bank;
static Mixer mixer;

static void record(Sample *sample) {
    Recording *recording = recording_open("sample.replay", 0, &error);
    mission_add_bots(sample->mission, PILOTS, BOT_SKILLS);
    for (int tick = 0; recording && tick < 4 * TICKS; tick++) {
        mission_step(sample->mission);
        Step step = mission_last_step(sample->mission);
        if (tick >= 3 * TICKS)
            recording_add(recording, &step, &error);
    }
    if (!recording || !recording_close(recording, NULL, &error) ||
        !os_read_file("sample.replay", 16 << 20, &fuzz_arena, &sample->replay, &error))
        fuzz_fail(&error);
}

static Sample *sample_of(GameId game) {
    static Sample samples[GAME_COUNT];
    Sample *sample = &samples[game];
    if (!gfx &&
        !(mounts_add(&fuzz_mounts, (MountSource){.path = SPEECH_FOLDER}, &fuzz_arena, &error) &&
          speaker_load_bank(&fuzz_mounts, &fuzz_arena, &bank, &error)))
        fuzz_fail(&error);
    gfx = gfx ? gfx : gfx_open_null();
    if (sample->mission)
        return sample;
    sample->mission =
        mission_open(&fuzz_mounts, "range", &(WorldSetup){.seed = 1, .game = game}, &error);
    if (!sample->mission)
        fuzz_fail(&error);
    record(sample);
    mission_view(sample->mission, 0, &sample->view);
    sample->catalog = *sample->view.catalog;
    overlay_open(&sample->overlay, gfx);
    if (!desktop_open(&sample->desktop, &sample->catalog, &error))
        fuzz_fail(&error);
    return sample;
}

// Each change is a part, a place in it, and a word to put there. Gives whether any was for this.
static bool change_part(Bytes changes, int part, int part_count, void *bytes, size_t size) {
    bool has_any = false;
    for (size_t at = 0; size >= 4 && at + CHANGE_SIZE <= changes.size; at += CHANGE_SIZE) {
        const uint8_t *it = changes.data + at;
        if (it[0] % part_count != part)
            continue;
        memcpy((uint8_t *)bytes + 4 * ((size_t)(it[1] | it[2] << 8) % (size / 4)), it + 3, 4);
        has_any = true;
    }
    return has_any;
}

// Packed chunks are changed inside, and every checksum is mended.
static Bytes change_replay(Bytes replay, Bytes changes, Arena *arena) {
    enum { MOST_CHUNKS = 32 };
    OsFile file = os_file_in_memory("", replay);
    Writer out = {.arena = arena};
    ChunkHeader header;
    write_bytes(&out, replay.data, REPLAY_FIRST_CHUNK);
    uint64_t offset = REPLAY_FIRST_CHUNK;
    for (int number = 0; chunk_read_header(&file, offset, &header); number++) {
        Bytes stored = {replay.data + offset + CHUNK_HEADER_SIZE, header.size};
        Bytes body = stored;
        bool is_packed =
            header.kind == CHUNK_SCHEMA || header.kind == CHUNK_ITEMS || header.kind == CHUNK_FILES;
        if (is_packed)
            chunk_unpack(stored, &(size_t){SIZE_MAX}, arena, &body, &error);
        body.data = (uint8_t *)arena_text(arena, body.data, body.size);
        if (change_part(changes, number, MOST_CHUNKS, (uint8_t *)body.data, body.size) && is_packed)
            chunk_write_packed(&out, (ChunkKind)header.kind, body);
        else
            chunk_write(&out, header, is_packed ? stored : body);
        offset += CHUNK_HEADER_SIZE + header.size;
    }
    return writer_bytes(&out);
}

static void hear(void *context, const View *view, bool is_fresh, bool is_outside) {
    Soundscape *scape = context;
    int16_t samples[2 * 64];
    if (is_fresh)
        *scape = soundscape_resume(&bank, view);
    scape->is_outside = is_outside;
    soundscape_follow(scape, view, &mixer);
    mixer_render(&mixer, samples, 64);
}

static void watch(Bytes replay) {
    static Soundscape scape;
    fuzz_put_file("fuzzed.replay", replay);
    Viewer *viewer = viewer_open("fuzzed.replay", &fuzz_mounts, &error);
    for (int camera = 0; viewer && camera < CAMERAS; camera++) {
        viewer_choose(viewer, (ViewerCamera)camera, camera % PILOTS);
        viewer_obey(viewer,
                    (ViewerOrder){.kind = ORDER_SEEK, .tick = 4 * TICKS - 30 * camera - 10});
        viewer_run(viewer, 0.1 * camera, &(ViewerEar){.hear = hear, .context = &scape});
        viewer_draw(viewer, gfx, &(ViewerFrame){.area = AREA, .bindings = &(Bindings){0}});
    }
    viewer_close(viewer);
}

// The input is tried as a file, and as changes to a sound one, whose end may be cut off.
void fuzz_replay(Bytes input, Arena *arena) {
    Sample *sample = sample_of((GameId)(input.size % GAME_COUNT));
    Bytes changed = change_replay(sample->replay, input, arena);
    if (input.size % 5 == 0 && input.size > 0)
        changed.size -= changed.size * input.data[0] / 1024;
    watch(input);
    watch(changed);
}

// As a reader would get them from a file that had them exactly.
static void pass_through(const FieldTable *table, void *items, int count, Arena *arena) {
    Writer names = {.arena = arena};
    Schema schema;
    schema_write(table, true, &names);
    if (!schema_read(&(Reader){.bytes = writer_bytes(&names)}, table, arena, &schema, &error))
        fuzz_fail(&error);
    TrackWord *words = ARENA_NEW(arena, TrackWord, schema.word_count);
    for (uint8_t *item = items; count-- > 0; item += table->size) {
        for (int i = 0; i < schema.word_count; i++)
            words[i].value = (int32_t)load_u32(item + 4 * (size_t)i);
        schema_fill(&schema, table, (SchemaSample){.words = words}, item);
    }
}

enum {
    CHANGE_SHARED,
    CHANGE_PILOTS,
    CHANGE_BODIES,
    CHANGE_COCKPIT,
    CHANGE_OWN,
    CHANGE_EVENTS,
    CHANGE_VEHICLE,
    CHANGE_SPEC,
    CHANGE_WEAPONS,
    CHANGE_TASKS,
    CHANGES
};

static void *copy_of(const void *items, int count, size_t size, Arena *arena) {
    return memcpy(arena_alloc(arena, (size_t)count, size), items, (size_t)count * size);
}

static void change_catalog(Sample *sample, Bytes input, Arena *arena) {
    Catalog *catalog = &sample->catalog;
    *catalog = *sample->view.catalog;
    catalog->vehicles =
        copy_of(catalog->vehicles, catalog->vehicle_count, sizeof(VehicleSpec), arena);
    catalog->weapons = copy_of(catalog->weapons, catalog->weapon_count, sizeof(WeaponSpec), arena);
    VehicleSpec *own = &catalog->vehicles[view_pilot(&sample->view)->vehicle];
    change_part(input, CHANGE_VEHICLE, CHANGES, own, sizeof *own);
    change_part(input, CHANGE_SPEC, CHANGES, &own->tons,
                offsetof(VehicleSpec, zones) - offsetof(VehicleSpec, tons));
    for (int i = 0; i < catalog->weapon_count; i++)
        change_part(input, CHANGE_WEAPONS, CHANGES, &catalog->weapons[i].mech.kind,
                    sizeof(WeaponSpec) - offsetof(WeaponSpec, mech.kind));
    pass_through(&VEHICLE_SPEC_FIELDS, own, 1, arena);
    pass_through(&WEAPON_SPEC_FIELDS, catalog->weapons, catalog->weapon_count, arena);
    vet_catalog(catalog, &error);
}

static void change_view(View *view, Bytes input, Arena *arena) {
    enum { NEWEST = 4 };
    SharedView *shared = &view->shared;
    CockpitView *cockpit = &view->cockpit;
    bool is_of_mechs = view->catalog->map;
    int count = int_min(shared->event_count, NEWEST);
    Event *events =
        copy_of(shared->events + shared->event_count - count, count, sizeof(Event), arena);
    int tick = shared->tick;
    change_part(input, CHANGE_SHARED, CHANGES, shared, SHARED_STATE_FIELDS.size);
    change_part(input, CHANGE_PILOTS, CHANGES, shared, offsetof(SharedView, pilots[PILOTS]));
    change_part(input, CHANGE_TASKS, CHANGES, &shared->tasks, offsetof(TasksView, markers[2]));
    change_part(input, CHANGE_BODIES, CHANGES, is_of_mechs ? (void *)&shared->mech : &shared->vtv,
                is_of_mechs ? offsetof(MechWorldView, mechs[PILOTS])
                            : offsetof(VtvWorldView, vtvs[PILOTS]));
    change_part(input, CHANGE_COCKPIT, CHANGES, cockpit, sizeof *cockpit);
    change_part(input, CHANGE_OWN, CHANGES, is_of_mechs ? (void *)&cockpit->mech : &cockpit->vtv,
                is_of_mechs ? offsetof(MechCockpitView, subsystems[16]) : sizeof cockpit->vtv);
    change_part(input, CHANGE_EVENTS, CHANGES, events, (size_t)count * sizeof *events);
    pass_through(&SHARED_STATE_FIELDS, shared, 1, arena);
    pass_through(&COCKPIT_VIEW_FIELDS, cockpit, 1, arena);
    pass_through(&EVENT_FIELDS, events, count, arena);
    shared->tick = tick;
    shared->event_count = cockpit->pilot = 0;
    vet_shared(shared, view->catalog);
    vet_cockpit(view);
    FOR_EACH(Event, event, events, count) {
        event->tick = tick - event->tick % 4;
        if (vet_event(event, view->catalog))
            shared->events[shared->event_count++] = *event;
    }
    view_blend(view, NULL, 1);
}

// Far quicker than whole files, as nothing is loaded.
void fuzz_views(Bytes input, Arena *arena) {
    Sample *sample = sample_of((GameId)(input.size % GAME_COUNT));
    View *view = copy_of(&sample->view, 1, sizeof(View), arena);
    Layout layout = layout_cockpit(AREA.width, AREA.height);
    TvDirector director = {.cuts = (int)input.size};
    Soundscape scape = soundscape_start(&bank, &sample->view);
    char text[VALUE_TEXT_SIZE];
    view->catalog = &sample->catalog;
    change_catalog(sample, input, arena);
    change_view(view, input, arena);
    scape.heard_events = view->shared.event_total - view->shared.event_count;
    hear(&scape, view, false, false);
    view_query(view, "world.holder", text, &error);
    if (!view_is_machine(view, 0))
        desktop_draw(&sample->desktop, gfx,
                     &(DesktopFrame){.view = view,
                                     .layout = &layout,
                                     .bindings = &(Bindings){0},
                                     .screens = ALL_SCREENS,
                                     .hovered = NONE});
    tv_director_follow(&director, sample->desktop.scene, view, NULL);
    Camera camera = shot_camera(&director.shot, area_aspect(AREA));
    broadcast_draw(
        &sample->desktop, &sample->overlay,
        &(BroadcastFrame){
            .view = view, .area = AREA, .camera = &camera, .subject = director.shot.pilot});
}
