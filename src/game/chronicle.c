#include "game/chronicle.h"

#include <string.h>

#include "game/games.h"
#include "sim/ranking.h"

#define MOST 1e9f
#define STANDING_KMH 8.0f

const char *const ENTRY_NAMES[] = {"kill",  "eject",  "cook_off", "run",    "lead",  "join",
                                   "leave", "return", "done",     "failed", "taken", "round"};

static const Field RECORD[] = {
    {AS_FLAG(PilotRecord, is_bot)},
    {AS_COUNT(PilotRecord, kills)},
    {AS_INT(PilotRecord, scores, -MOST, MOST)},
    {AS_REAL(PilotRecord, zone_damage, 0, MOST)},
    {AS_REAL(PilotRecord, runs_s, 0, MOST)},
    {AS_COUNT(PilotRecord, shots)},
    {AS_COUNT(PilotRecord, hits)},
    {AS_COUNT(PilotRecord, alive_s)},
    {AS_COUNT(PilotRecord, overheated_s)},
    {AS_REAL(PilotRecord, damage_standing, 0, MOST)},
};
static const FieldTable RECORD_FIELDS = FIELD_TABLE(PilotRecord, RECORD);

static const Field ENTRY[] = {
    {AS_WORD(ChronicleEntry, kind, ENTRY_NAMES)},       {AS_COUNT(ChronicleEntry, tick)},
    {AS_INT(ChronicleEntry, pilot, 0, MAX_PILOTS - 1)}, {AS_PILOT(ChronicleEntry, other)},
    {AS_INT(ChronicleEntry, weapon, NONE, MOST)},       {AS_COUNT(ChronicleEntry, points)},
    {AS_REAL(ChronicleEntry, seconds, 0, MOST)},
};
static const FieldTable ENTRY_FIELDS = FIELD_TABLE(ChronicleEntry, ENTRY);

static const Field FORMER[] = {
    {AS_TEXT(FormerPilot, callsign)},
    {AS_INT(FormerPilot, place, 0, MAX_PILOTS - 1)},
    {AS_INT(FormerPilot, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_INT(FormerPilot, team, 0, MAX_TEAMS)},
    {AS_INT(FormerPilot, score, -MOST, MOST)},
    {AS_COUNT(FormerPilot, kills)},
    {AS_COUNT(FormerPilot, deaths)},
    {AS_INT(FormerPilot, entry_count, 0, CHRONICLE_ENTRIES)},
};
static const FieldTable FORMER_FIELDS = FIELD_TABLE(FormerPilot, FORMER);

static const Field CHRONICLE[] = {
    {AS_INT(Chronicle, sample_ticks, 1, INT32_MAX / CHRONICLE_SAMPLES)},
    {AS_INT(Chronicle, sample_count, 1, CHRONICLE_SAMPLES)},
    {AS_PILOT(Chronicle, leader)},
    {AS_COUNT(Chronicle, entries_left_out)},
    {AS_INT(Chronicle, record_count, 0, MAX_PILOTS)},
    {AS_LIST(Chronicle, records, RECORD_FIELDS)},
    {AS_INT(Chronicle, entry_count, 0, CHRONICLE_ENTRIES)},
    {AS_LIST(Chronicle, entries, ENTRY_FIELDS)},
    {AS_INT(Chronicle, former_count, 0, CHRONICLE_FORMER_PILOTS)},
    {AS_LIST(Chronicle, formers, FORMER_FIELDS)},
};
const FieldTable CHRONICLE_FIELDS = FIELD_TABLE(Chronicle, CHRONICLE);

void chronicle_start(Chronicle *chronicle) {
    memset(chronicle, 0, sizeof *chronicle);
    chronicle->sample_ticks = TICKS_PER_SECOND;
    chronicle->sample_count = 1;
    chronicle->leader = NONE;
}

static ChronicleEntry entry_of(EntryKind kind, const SimState *sim, int pilot) {
    return (ChronicleEntry){.kind = (int32_t)kind,
                            .tick = sim->tick,
                            .pilot = pilot,
                            .other = NONE,
                            .weapon = NONE,
                            .points = 0,
                            .seconds = 0};
}

static void add_entry(Chronicle *chronicle, ChronicleEntry entry) {
    if (chronicle->entry_count < CHRONICLE_ENTRIES)
        chronicle->entries[chronicle->entry_count++] = entry;
    else
        chronicle->entries_left_out++;
}

// Of the last hit that the killer landed in the same tick.
static int fatal_weapon(const EventLog *events, const Event *kill) {
    const Event *event;
    for (int back = 0; (event = events_recent(events, back, kill->tick)); back++)
        if (event->kind == EVENT_DAMAGE && event->pilot == kill->pilot &&
            event->other == kill->other)
            return event->weapon;
    return NONE;
}

static void note_damage(Chronicle *chronicle, const World *world, const Event *event) {
    PilotRecord *record = &chronicle->records[event->pilot];
    float *total = &record->zone_damage[event->part];
    *total = real_min(*total + event->amount, MOST);
    if (fabsf(world->mech.mechs[event->pilot].stance.speed_kmh) < STANDING_KMH)
        record->damage_standing = real_min(record->damage_standing + event->amount, MOST);
    if (event->weapon != NONE && pilots_are_enemies(&world->sim, event->other, event->pilot))
        chronicle->records[event->other].hits++;
}

// What a mission or a game type has to tell.
static void note_news(Chronicle *chronicle, const SimState *sim, const Event *event) {
    ChronicleEntry entry = entry_of(ENTRY_KINDS, sim, int_max(event->pilot, 0));
    entry.points = event->part;
    if (event->kind == EVENT_OBJECTIVE && event->count >= OBJECTIVE_DONE)
        entry.kind = event->count == OBJECTIVE_DONE ? ENTRY_DONE : ENTRY_FAILED;
    else if (event->kind == EVENT_TAKEN)
        entry.kind = ENTRY_TAKEN;
    else if (event->kind == EVENT_ROUND && event->pilot != NONE)
        entry.kind = ENTRY_ROUND;
    if (entry.kind != ENTRY_KINDS)
        add_entry(chronicle, entry);
}

// Each pilot is looked at once a second, in turn.
static void note_heat(Chronicle *chronicle, const World *world, const Defs *defs) {
    const Game *game = game_of(world->game);
    for (int i = world->sim.tick % TICKS_PER_SECOND; i < world->sim.pilot_count;
         i += TICKS_PER_SECOND) {
        if (!world->sim.pilots[i].is_alive)
            continue;
        chronicle->records[i].alive_s++;
        chronicle->records[i].overheated_s +=
            game->is_overheated && game->is_overheated(world, defs, i);
    }
}

static void note_event(Chronicle *chronicle, const World *world, const EventLog *events,
                       const Event *event) {
    PilotRecord *record = &chronicle->records[event->pilot];
    const Game *game = game_of(world->game);
    if (event->kind == EVENT_DAMAGE && game->has_damage_zones) {
        note_damage(chronicle, world, event);
    } else if (event->kind == EVENT_SHOT && game->has_damage_zones) {
        record->shots++;
    } else if (event->kind == EVENT_KILL || event->kind == EVENT_EJECT) {
        ChronicleEntry entry = entry_of(event->kind == EVENT_KILL ? ENTRY_KILL : ENTRY_EJECT,
                                        &world->sim, event->pilot);
        entry.other = event->other == event->pilot ? NONE : event->other;
        entry.weapon =
            game->weapon_label && event->kind == EVENT_KILL ? fatal_weapon(events, event) : NONE;
        if (entry.other != NONE)
            chronicle->records[entry.other].kills[event->pilot]++;
        add_entry(chronicle, entry);
    } else if (event->kind == EVENT_GOAL) {
        Runs runs = game->runs(world, event->pilot);
        ChronicleEntry entry = entry_of(ENTRY_RUN, &world->sim, event->pilot);
        entry.points = (int32_t)event->amount;
        entry.seconds = runs.last_s;
        if (runs.count <= CHRONICLE_RUNS)
            record->runs_s[runs.count - 1] = runs.last_s;
        add_entry(chronicle, entry);
    } else if (event->kind == EVENT_COOK_OFF) {
        add_entry(chronicle, entry_of(ENTRY_COOK_OFF, &world->sim, event->pilot));
    }
}

static void note_new_holder(Chronicle *chronicle, const SimState *sim, int place,
                            const Pilot *old) {
    FormerPilot former = {.place = place,
                          .vehicle = old->vehicle,
                          .team = old->team,
                          .score = old->score,
                          .kills = old->kills,
                          .deaths = old->deaths,
                          .entry_count = chronicle->entry_count};
    memcpy(former.callsign, old->callsign, CALLSIGN_SIZE);
    if (chronicle->former_count < CHRONICLE_FORMER_PILOTS)
        chronicle->formers[chronicle->former_count++] = former;
    chronicle->records[place] = (PilotRecord){0};
    FOR_EACH(PilotRecord, record, chronicle->records, MAX_PILOTS)
        record->kills[place] = 0;
    if (chronicle->leader == place)
        chronicle->leader = NONE;
    add_entry(chronicle, entry_of(ENTRY_JOIN, sim, place));
}

const FormerPilot *chronicle_former(const Chronicle *chronicle, const ChronicleEntry *entry,
                                    int pilot) {
    FOR_EACH(const FormerPilot, former, chronicle->formers, chronicle->former_count)
        if (former->place == pilot && entry - chronicle->entries < former->entry_count)
            return former;
    return NULL;
}

static void note_arrivals(Chronicle *chronicle, const SimState *sim, const TickInput *input) {
    for (int i = 0; i < input->command_count; i++) {
        const Command *command = &input->commands[i];
        bool is_known = command->pilot >= 0 && command->pilot < sim->pilot_count;
        if (command->kind == COMMAND_JOIN && sim->pilot_count > chronicle->record_count)
            add_entry(chronicle, entry_of(ENTRY_JOIN, sim, sim->pilot_count - 1));
        if (is_known && (command->kind == COMMAND_LEAVE || command->kind == COMMAND_RETURN))
            add_entry(chronicle,
                      entry_of(command->kind == COMMAND_LEAVE ? ENTRY_LEAVE : ENTRY_RETURN, sim,
                               command->pilot));
    }
    chronicle->record_count = sim->pilot_count;
}

static void sample_scores(Chronicle *chronicle, const SimState *sim) {
    if (chronicle->sample_count == CHRONICLE_SAMPLES) {
        chronicle->sample_count /= 2;
        chronicle->sample_ticks *= 2;
        FOR_EACH(PilotRecord, it, chronicle->records, MAX_PILOTS)
            for (int i = 0; i < CHRONICLE_SAMPLES; i++)
                it->scores[i] = i < chronicle->sample_count ? it->scores[2 * i] : 0;
    }
    for (int i = 0; i < sim->pilot_count; i++)
        chronicle->records[i].scores[chronicle->sample_count] = sim->pilots[i].score;
    chronicle->sample_count++;
}

// Looked at only now and then, or a close fight would fill the log.
static void note_leader(Chronicle *chronicle, const SimState *sim) {
    int order[MAX_PILOTS];
    ranking_order(sim, order);
    if (sim->pilot_count < 2 || sim_has_scenario(sim) || order[0] == chronicle->leader ||
        sim->pilots[order[0]].score <= int_max(sim->pilots[order[1]].score, 0))
        return;
    chronicle->leader = order[0];
    add_entry(chronicle, entry_of(ENTRY_LEAD, sim, order[0]));
}

// In a mission, a place that no player has is flown by a bot.
static bool is_taken(const Pilot *pilot) {
    return pilot->is_present && pilot->bot_skill == 0;
}

// The place that a newcomer asks for in this tick, or NONE. A host lets in one at a time.
static int place_asked_for(const SimState *sim, const TickInput *input) {
    FOR_EACH(const Command, it, input->commands, input->command_count)
        if (it->kind == COMMAND_JOIN && it->join.takes_place && it->join.place >= 0 &&
            it->join.place < sim->pilot_count && !is_taken(&sim->pilots[it->join.place]))
            return it->join.place;
    return NONE;
}

void chronicle_step(Chronicle *chronicle, World *world, const Defs *defs, const TickInput *input,
                    EventLog *events) {
    const SimState *sim = &world->sim;
    if (sim_is_over(sim))
        return;
    uint64_t earlier_events = events->total;
    int place = place_asked_for(sim, input);
    Pilot old_holder = sim->pilots[int_max(place, 0)];
    world_step(world, defs, input, events);
    if (place != NONE && is_taken(&sim->pilots[place]))
        note_new_holder(chronicle, sim, place, &old_holder);
    note_arrivals(chronicle, sim, input);
    for (int back = (int)(events->total - earlier_events) - 1; back >= 0; back--) {
        const Event *event = events_recent(events, back, 0);
        if (event && event->pilot != NONE)
            note_event(chronicle, world, events, event);
        if (event)
            note_news(chronicle, sim, event);
    }
    note_heat(chronicle, world, defs);
    if (sim->tick == chronicle->sample_count * chronicle->sample_ticks)
        sample_scores(chronicle, sim);
    if (sim->tick % (10 * TICKS_PER_SECOND) == 0)
        note_leader(chronicle, sim);
}

bool chronicle_read(Chronicle *chronicle, const World *world, const Defs *defs, Reader *reader,
                    Error *error) {
    memset(chronicle, 0, sizeof *chronicle);
    if (!fields_read(&CHRONICLE_FIELDS, chronicle, reader, error))
        return false;
    for (int i = 0; i < chronicle->entry_count; i++) {
        const ChronicleEntry *entry = &chronicle->entries[i];
        bool is_of_objective = entry->kind == ENTRY_DONE || entry->kind == ENTRY_FAILED;
        if (int_max(entry->pilot, entry->other) >= world->sim.pilot_count ||
            entry->weapon >= defs->mech.weapon_count ||
            (is_of_objective && entry->points >= world->sim.progress.objective_count))
            return FAIL(error,
                        "entry %d names a pilot, a weapon or an objective that does not exist", i);
    }
    FOR_EACH(const FormerPilot, former, chronicle->formers, chronicle->former_count)
        if (former->vehicle >= defs->vehicle_count)
            return FAIL(error, "a former pilot had a vehicle that does not exist");
    return true;
}
