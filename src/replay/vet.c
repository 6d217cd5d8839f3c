#include "replay/vet.h"

#include <string.h>

// Far beyond what the rules allow, but near enough for sums of pixels and ticks to stay in range.
#define MOST_AMOUNT 1e5f
#define LEAST_DIVISOR 0.01f
enum { MOST_SALVO = 100, MOST_COUNT = 1000000, LAST_TICK = 1 << 30 };

static void hold_amount(float *amount) {
    *amount = real_clamp(*amount, -MOST_AMOUNT, MOST_AMOUNT);
}

static void hold_divisor(float *amount) {
    *amount = real_clamp(*amount, LEAST_DIVISOR, MOST_AMOUNT);
}

static void hold_index(int32_t *index, int count) {
    *index = int_clamp(*index, 0, count - 1);
}

static void hold_indexes(int32_t *indexes, int index_count, int count) {
    FOR_EACH(int32_t, index, indexes, index_count)
        hold_index(index, count);
}

static void vet_weapon(MechWeaponSpec *weapon) {
    hold_divisor(&weapon->speed_m_s);
    hold_divisor(&weapon->recharge_s);
    hold_amount(&weapon->discharge_s);
    weapon->salvo = int_min(weapon->salvo, MOST_SALVO);
}

static void vet_mech(VehicleSpec *vehicle, const Catalog *catalog) {
    MechSpec *mech = &vehicle->mech;
    int32_t *fittings[] = {&mech->reservoir, &mech->myomers, &mech->sensors, &mech->hud,
                           &mech->thermal};
    for (int i = 0; i < COUNT_OF(fittings); i++)
        hold_index(fittings[i], MAX_SUBSYSTEMS);
    hold_indexes(mech->weapons, MECH_MAX_WEAPONS, MAX_SUBSYSTEMS);
    hold_indexes(mech->generators, GENERATOR_COUNT, MAX_SUBSYSTEMS);
    hold_indexes(mech->condensers, LOOP_COUNT, MAX_SUBSYSTEMS);
    hold_divisor(&mech->body.radius_m);
    hold_divisor(&mech->body.height_m);
    hold_amount(&mech->top_kmh);
    if (mech->machine == MACHINE_NONE) {
        hold_divisor(&mech->top_kmh);
        hold_divisor(&mech->elevation_limit_deg);
        hold_divisor(&mech->gyro_travel_m);
        hold_divisor(&mech->cadence_hz[0]);
        hold_divisor(&mech->cadence_hz[1]);
    }
    FOR_EACH(SubsystemSpec, subsystem, vehicle->subsystems, MAX_SUBSYSTEMS)
        subsystem->mech.weapon = int_min(subsystem->mech.weapon, catalog->weapon_count - 1);
}

static void vet_vtv(VehicleSpec *vehicle) {
    vehicle->mech = (MechSpec){0};
    vehicle->subsystem_count = int_min(vehicle->subsystem_count, PRESET_MAX_SYSTEMS);
    hold_divisor(&vehicle->vtv.radius_m);
    hold_divisor(&vehicle->vtv.top_m_s);
    hold_divisor(&vehicle->vtv.grip_m_s2);
}

bool vet_catalog(Catalog *catalog, Error *error) {
    bool is_of_mechs = catalog->setting.game == GAME_MECH;
    if (catalog->vehicle_count == 0 || catalog->weapon_count == 0)
        return FAIL(error, "it has no vehicles, or no weapons");
    FOR_EACH(VehicleSpec, vehicle, catalog->vehicles, catalog->vehicle_count) {
        FOR_EACH(CaptionRange, range, vehicle->captions, STREAM_COUNT) {
            range->first = int_min(range->first, catalog->caption_count);
            range->count = int_min(range->count, catalog->caption_count - range->first);
        }
        if (is_of_mechs)
            vet_mech(vehicle, catalog);
        else
            vet_vtv(vehicle);
    }
    for (int i = 0; is_of_mechs && i < catalog->weapon_count; i++)
        vet_weapon(&catalog->weapons[i].mech);
    return true;
}

// Each rank must be had once.
static void vet_ranks(SharedView *shared) {
    bool is_taken[MAX_PILOTS + 1] = {0};
    bool is_sound = true;
    FOR_EACH(const PilotView, pilot, shared->pilots, shared->pilot_count) {
        is_sound &= pilot->rank > 0 && pilot->rank <= shared->pilot_count && !is_taken[pilot->rank];
        is_taken[pilot->rank] = true;
    }
    for (int i = 0; !is_sound && i < shared->pilot_count; i++)
        shared->pilots[i].rank = i + 1;
    hold_index(&shared->unranked_count, shared->pilot_count);
}

void vet_shared(SharedView *shared, const Catalog *catalog) {
    shared->pilot_count = int_max(shared->pilot_count, 1);
    shared->end_tick = int_min(shared->end_tick, LAST_TICK);
    shared->countdown_ticks = int_min(shared->countdown_ticks, MOST_COUNT);
    shared->tasks.lance_count = int_min(shared->tasks.lance_count, shared->pilot_count);
    FOR_EACH(PilotView, pilot, shared->pilots, shared->pilot_count) {
        hold_index(&pilot->vehicle, catalog->vehicle_count);
        pilot->respawn_ticks = int_min(pilot->respawn_ticks, MOST_COUNT);
    }
    vet_ranks(shared);
    if (catalog->map) {
        MechWorldView *world = &shared->mech;
        memset(&shared->vtv, 0, sizeof shared->vtv);
        world->mech_count = shared->pilot_count;
        FOR_EACH(MechProjectileView, shot, world->projectiles, world->projectile_count)
            hold_index(&shot->weapon, catalog->weapon_count);
        FOR_EACH(WreckView, wreck, world->wrecks, world->wreck_count) {
            hold_index(&wreck->vehicle, catalog->vehicle_count);
            wreck->age_ticks = int_min(wreck->age_ticks, WRECK_TICKS);
        }
    } else {
        memset(&shared->mech, 0, sizeof shared->mech);
        shared->vtv.vtv_count = shared->pilot_count;
        hold_index(&shared->vtv.ghost.vehicle, catalog->vehicle_count);
        hold_amount(&shared->vtv.ghost.seconds);
        FOR_EACH(VtvView, vtv, shared->vtv.vtvs, shared->pilot_count) {
            hold_amount(&vtv->speed_kmh);
            hold_amount(&vtv->trial_s);
        }
    }
}

static void vet_mech_cockpit(MechCockpitView *mech, const Catalog *catalog) {
    hold_index(&mech->next_vehicle, catalog->vehicle_count);
    hold_index(&mech->selected, MAX_SUBSYSTEMS);
    hold_indexes(mech->selector, mech->selector_count, MAX_PILOTS);
    mech->fatal_weapon = int_min(mech->fatal_weapon, catalog->weapon_count - 1);
    hold_amount(&mech->speed_demand_kmh);
    FOR_EACH(MechSubsystemView, subsystem, mech->subsystems, mech->subsystem_count) {
        subsystem->loop = int_min(subsystem->loop, LOOP_COUNT);
        subsystem->valve = int_min(subsystem->valve, MOST_COUNT);
        hold_amount(&subsystem->temperature_k);
        hold_amount(&subsystem->volts);
    }
}

static void vet_vtv_cockpit(VtvCockpitView *vtv) {
    float *times[] = {&vtv->last_run_s, &vtv->best_run_s, &vtv->trial.clock_s, &vtv->trial.gap_s};
    for (int i = 0; i < COUNT_OF(times); i++)
        hold_amount(times[i]);
    for (int i = 0; i < SPLITS; i++) {
        hold_amount(&vtv->trial.splits_s[i]);
        hold_amount(&vtv->trial.split_gaps_s[i]);
    }
    FOR_EACH(float, seconds, vtv->trial.medals_s, MEDALS)
        hold_amount(seconds);
}

void vet_cockpit(View *view) {
    CockpitView *cockpit = &view->cockpit;
    FOR_EACH(ControlView, control, cockpit->controls, SOURCE_COUNT)
        control->caption = int_min(control->caption, view->catalog->caption_count);
    hold_amount(&cockpit->pace_kmh);
    if (view->catalog->map)
        vet_mech_cockpit(&cockpit->mech, view->catalog);
    else
        vet_vtv_cockpit(&cockpit->vtv);
}

bool vet_event(Event *event, const Catalog *catalog) {
    // What each kind must have. A `part` is below that count.
    static const struct {
        bool may_lack_pilot, has_weapon;
        int parts;
    } KINDS[EVENT_KINDS] = {
        [EVENT_SHOT] = {.has_weapon = true, .parts = MAX_SUBSYSTEMS},
        [EVENT_IMPACT] = {.has_weapon = true},
        [EVENT_ZONE_LOST] = {.parts = MAX_ZONES},
        [EVENT_SYSTEM_LOST] = {.parts = MAX_SUBSYSTEMS},
        [EVENT_COOK_OFF] = {.parts = MAX_SUBSYSTEMS},
        [EVENT_SYSTEM] = {.has_weapon = true, .parts = MAX_SUBSYSTEMS},
        [EVENT_OBJECTIVE] = {.may_lack_pilot = true, .parts = MAX_OBJECTIVES},
        [EVENT_ORDER] = {.parts = COUNT_OF(DUTY_NAMES)},
        [EVENT_ROUND] = {.may_lack_pilot = true},
        [EVENT_SPLIT] = {.parts = SPLITS},
    };
    int parts = KINDS[event->kind].parts;
    hold_amount(&event->amount);
    event->delay_ticks = event->kind == EVENT_IMPACT ? int_min(event->delay_ticks, MOST_COUNT) : 0;
    return (event->pilot != NONE || KINDS[event->kind].may_lack_pilot) &&
           (!KINDS[event->kind].has_weapon ||
            (event->weapon >= 0 && event->weapon < catalog->weapon_count)) &&
           (parts == 0 || (event->part >= 0 && event->part < parts)) &&
           (event->kind != EVENT_OBJECTIVE ||
            (event->count >= OBJECTIVE_OPEN && event->count < OBJECTIVE_STATUSES));
}
