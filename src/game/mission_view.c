#include "game/mission_view.h"

#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"
#include "game/view_filler.h"

#define COPY_TEXT(array, text) str_copy(array, sizeof(array), text)

// A mapping file knows a weapon by its name, and the pilot by its label.
static void put_in_labels(const VehicleSpec *spec, const char *help, char out[SPEC_TEXT_SIZE]) {
    Names names = SPEC_NAMES(spec->subsystems, spec->subsystem_count);
    out[0] = '\0';
    while (*help) {
        int length = int_max((int)strcspn(help, " ,:"), 1);
        char word[SPEC_TEXT_SIZE];
        snprintf(word, sizeof word, "%.*s", length, help);
        int named = names_find(names, word);
        bool is_weapon = named != NONE && spec->subsystems[named].is_weapon;
        str_append(out, SPEC_TEXT_SIZE, "%s", is_weapon ? spec->subsystems[named].label : word);
        help += length;
    }
}

static int find_subsystem(const VehicleSpec *spec, const Mapping *mapping) {
    char name[RESOURCE_MAX_NAME];
    return str_split(mapping->target_name, '.', name, sizeof name)
               ? names_find(SPEC_NAMES(spec->subsystems, spec->subsystem_count), name)
               : NONE;
}

// Many vehicles have the same ones, and captions are much of a host's memory. So those from `first`
// on are taken off again if they stand earlier too.
static CaptionRange share_captions(Catalog *catalog, int first) {
    int count = catalog->caption_count - first;
    size_t size = (size_t)count * sizeof(Caption);
    for (int earlier = 0; earlier + count <= first; earlier++) {
        if (memcmp(&catalog->captions[earlier], &catalog->captions[first], size) == 0) {
            memset(&catalog->captions[first], 0, size);
            catalog->caption_count = first;
            return (CaptionRange){.first = earlier, .count = count};
        }
    }
    return (CaptionRange){.first = first, .count = count};
}

static CaptionRange add_captions(Catalog *catalog, const VehicleSpec *spec,
                                 const MappingStream *stream) {
    int first = catalog->caption_count;
    FOR_EACH(const Mapping, mapping, stream->mappings, stream->mapping_count) {
        if (mapping->caption_number == 0)
            continue;
        Caption *caption = &catalog->captions[catalog->caption_count++];
        caption->source = mapping->source;
        COPY_TEXT(caption->legend, mapping->legend);
        caption->subsystem = 1 + find_subsystem(spec, mapping);
        put_in_labels(spec, mapping->help, caption->help);
    }
    return share_captions(catalog, first);
}

void vehicle_describe(const Defs *defs, int vehicle, VehicleSpec *spec) {
    const VehicleCard *card = &defs->vehicles[vehicle];
    COPY_TEXT(spec->name, card->name);
    COPY_TEXT(spec->title, card->title);
    COPY_TEXT(spec->model, card->model);
    COPY_TEXT(spec->canopy, card->canopy);
    spec->zone_count = card->zones.count;
    for (int i = 0; i < spec->zone_count; i++)
        COPY_TEXT(spec->zones[i].name, names_at(card->zones, i));
    spec->subsystem_count = card->subsystems.count;
    for (int i = 0; i < spec->subsystem_count; i++) {
        COPY_TEXT(spec->subsystems[i].name, names_at(card->subsystems, i));
        spec->subsystems[i].is_unused = (card->unused >> i & 1) != 0;
    }
    game_of(defs->game)->view->describe_vehicle(defs, vehicle, spec);
}

static void describe_setting(const Defs *defs, Setting *out) {
    out->game = (int32_t)defs->game;
    out->light = (int32_t)defs->light;
    if (defs->place.name) {
        COPY_TEXT(out->map, defs->place.name);
        COPY_TEXT(out->title, defs->place.title);
        COPY_TEXT(out->look, defs->place.looks[defs->light]);
    }
    Names mode_bits = defs->vehicle_count > 0 ? defs->vehicles->streams->mode_bits : (Names){0};
    out->mode_bit_count = mode_bits.count;
    for (int i = 0; i < mode_bits.count; i++)
        COPY_TEXT(out->mode_bits[i].name, names_at(mode_bits, i));
}

Catalog catalog_describe(const Defs *defs, Arena *arena) {
    int count = defs->vehicle_count + defs->machine_count;
    int caption_count = 0;
    FOR_EACH(const VehicleCard, card, defs->vehicles, defs->vehicle_count)
        for (int kind = 0; kind < STREAM_COUNT; kind++)
            caption_count += card->streams[kind].caption_count;
    Catalog catalog = {.vehicles = ARENA_NEW(arena, VehicleSpec, count),
                       .captions = ARENA_NEW(arena, Caption, caption_count),
                       .vehicle_count = count,
                       .cache = defs->cache};
    describe_setting(defs, &catalog.setting);
    for (int i = 0; i < count; i++) {
        vehicle_describe(defs, i, &catalog.vehicles[i]);
        for (int kind = 0; kind < STREAM_COUNT; kind++)
            catalog.vehicles[i].captions[kind] =
                add_captions(&catalog, &catalog.vehicles[i], &defs->vehicles[i].streams[kind]);
    }
    game_of(defs->game)->view->describe(defs, arena, &catalog);
    return catalog;
}

const Catalog *mission_catalog(Mission *mission) {
    if (!mission->catalog) {
        mission->catalog = ARENA_NEW(&mission->arena, Catalog, 1);
        *mission->catalog = catalog_describe(&mission->defs, &mission->arena);
    }
    return mission->catalog;
}

void world_poses(const World *world, Poses *out) {
    out->mech_count = out->vtv_count = 0;
    game_of(world->game)->view->fill_poses(world, out);
}

static void fill_pilots(const SimState *sim, const Chronicle *chronicle, SharedView *out) {
    int order[MAX_PILOTS];
    out->unranked_count = sim->pilot_count - ranking_order(sim, order);
    out->pilot_count = sim->pilot_count;
    for (int place = 0; place < sim->pilot_count; place++) {
        const Pilot *pilot = &sim->pilots[order[place]];
        PilotView *seen = &out->pilots[order[place]];
        *seen =
            (PilotView){.is_present = pilot->is_present,
                        .vehicle = pilot->vehicle,
                        .stream = pilot->stream,
                        .experience = pilot->experience,
                        .team = pilot->team,
                        .temperament = pilot->temperament,
                        .is_alive = pilot->is_alive,
                        .respawn_ticks = pilot->respawn_ticks,
                        .score = pilot->score,
                        .kills = pilot->kills,
                        .deaths = pilot->deaths,
                        .damage_taken = pilot->damage_taken,
                        .damage_dealt = pilot->damage_dealt,
                        .last_victim = pilot->last_victim,
                        .last_kill_tick = pilot->last_kill_tick,
                        .rank = place + 1,
                        .is_player = pilot->is_player,
                        .is_bot = chronicle->records[order[place]].is_bot || pilot->bot_skill > 0,
                        .duty = pilot->duty.kind};
        memcpy(seen->callsign, pilot->callsign, sizeof seen->callsign);
    }
}

static bool has_rival(const Mission *mission) {
    return mission->rival && mission->rival->seconds > 0;
}

void step_view_shared(const Step *step, SharedView *out) {
    const Mission *mission = step->mission;
    const World *world = step->world;
    const SimState *sim = &world->sim;
    out->tick = sim->tick;
    out->end_tick = sim->end_tick;
    out->has_teams = sim_has_teams(sim);
    out->leading_team = out->has_teams ? ranking_leader(sim).team : 0;
    out->team_count = ranking_teams(sim, out->teams);
    out->breakage = sim->breakage;
    out->has_one_life = sim->has_one_life;
    out->tasks.outcome = sim->progress.outcome;
    out->tasks.difficulty = sim->progress.difficulty;
    if (mission->defs.scenario)
        scenario_fill_view(world, &mission->defs, &out->tasks);
    fill_pilots(sim, step->chronicle, out);
    out->event_total = (int32_t)step->events->total;
    shared_take_events(out, step->events, step->first_new_event);
    game_of(world->game)->view->fill_shared(world, &mission->defs, out);
    if (has_rival(mission))
        ghost_fill_shared(mission->rival, world, &mission->defs, &out->vtv.ghost);
}

// A source's caption is that of its first live mapping which has one. NULL if there is none.
static const Mapping *find_captioned(const MappingStream *stream, const ControlState *controls,
                                     int source) {
    FOR_EACH_OF_SOURCE(mapping, stream, source)
        if (mapping->caption_number > 0 && mapper_is_live(controls, mapping, controls->mode_mask))
            return mapping;
    return NULL;
}

static void fill_controls(const Step *step, const VehicleSpec *spec, CockpitView *out) {
    const Mission *mission = step->mission;
    const World *world = step->world;
    const Game *game = game_of(world->game);
    const Pilot *pilot = &world->sim.pilots[out->pilot];
    const MappingStream *stream = world_stream(world, &mission->defs, out->pilot);
    const ControlState *controls = &pilot->controls;
    uint8_t lamps[BUTTON_COUNT];
    world_lamps(world, &mission->defs, out->pilot, lamps);
    for (int button = 0; button < BUTTON_COUNT; button++)
        out->controls[button].lamp = lamps[button];
    for (int source = 0; source < SOURCE_COUNT; source++) {
        ControlView *control = &out->controls[source];
        const MappingStream *own = stream_for_source(stream, source);
        const Mapping *mapping = find_captioned(own, controls, source);
        control->is_held = mapper_is_held(controls, source);
        if (mapping)
            control->caption = spec->captions[own->kind].first + mapping->caption_number;
        if (stream->first_of_source[source] > 0)
            control->fires =
                subsystem_bits(game->fired_by(world, &mission->defs, out->pilot, source));
    }
    FOR_EACH(const IntercomLink, link, stream->intercom_links, stream->intercom_link_count) {
        ControlView *control = &out->controls[link->button];
        IntercomFunction function =
            mapper_intercom_function(controls, stream, link->button, controls->mode_mask);
        if (function != INTERCOM_NOTHING)
            *control = (ControlView){
                .lamp = control->lamp, .is_held = control->is_held, .intercom = (int32_t)function};
    }
}

void step_view_cockpit(const Step *step, int pilot, CockpitView *out) {
    Mission *mission = step->mission;
    const World *world = step->world;
    const SimState *sim = &world->sim;
    const ControlState *controls = &sim->pilots[pilot].controls;
    memset(out, 0, sizeof *out);
    out->pilot = pilot;
    if (pilot >= sim->pilot_count) // A watcher may look at a mission that no one has joined.
        return;
    const VehicleSpec *spec = &mission_catalog(mission)->vehicles[sim->pilots[pilot].vehicle];
    if (spec->mech.machine != MACHINE_NONE) {
        out->target = NONE; // A machine has no cockpit.
        return;
    }
    out->mode_mask = controls->mode_mask;
    memcpy(out->axes, controls->axes, sizeof out->axes);
    for (int other = 0; other < sim->pilot_count; other++)
        out->is_enemy[other] = pilots_are_enemies(sim, pilot, other);
    fill_controls(step, spec, out);
    game_of(world->game)->view->fill_cockpit(world, &mission->defs, pilot, out);
    if (has_rival(mission))
        ghost_fill_gaps(mission->rival, world, &mission->defs, pilot, &out->vtv.trial);
}

void mission_view(Mission *mission, int pilot, View *out) {
    Step step = mission_last_step(mission);
    step.first_new_event = 0;
    out->catalog = mission_catalog(mission);
    out->palette = 0;
    out->intercom = (IntercomView){0};
    memset(&out->shared, 0, SHARED_STATE_FIELDS.size); // The rest is events, which have a count.
    step_view_shared(&step, &out->shared);
    step_view_cockpit(&step, pilot, &out->cockpit);
    view_blend(out, NULL, 1);
}
