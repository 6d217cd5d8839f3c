// The hover game's share of a Catalog and of a View.
#include "game/view_filler.h"

#include <string.h>

#include "base/str.h"
#include "vtv/messages.h"

static void describe(const Defs *defs, Arena *arena, Catalog *out) {
    out->course = &defs->course;
    out->weapon_count = GEAR_KINDS;
    out->weapons = ARENA_NEW(arena, WeaponSpec, GEAR_KINDS);
    for (int kind = 0; kind < GEAR_KINDS; kind++) {
        str_copy(out->weapons[kind].name, sizeof out->weapons[kind].name, GEAR_NAMES[kind]);
        out->weapons[kind].vtv.kind = kind;
    }
}

static void describe_vehicle(const Defs *defs, int vehicle, VehicleSpec *out) {
    const VtvDef *def = &defs->vtv.vtvs[vehicle];
    out->tons = def->tons;
    out->eye = def->eye;
    out->vtv = (VtvSpec){.radius_m = def->radius_m,
                         .top_m_s = def->top_m_s,
                         .grip_m_s2 = def->grip_m_s2,
                         .ceiling_m = def->ceiling_m};
    for (int i = 0; i < def->gear_count; i++) {
        SubsystemSpec *spec = &out->subsystems[i];
        str_copy(spec->label, sizeof spec->label, def->gear[i].label);
        spec->is_weapon = gear_is_weapon(def->gear[i].kind);
        spec->has_ammo = def->gear[i].ammo > 0;
        spec->vtv.kind = (int32_t)def->gear[i].kind;
    }
}

static void fill_poses(const World *world, Poses *out) {
    out->vtv_count = world->vtv.vtv_count;
    for (int i = 0; i < out->vtv_count; i++)
        out->vtvs[i] = world->vtv.vtvs[i].attitude;
}

static void fill_body(const Vtv *vtv, const VtvDef *def, VtvView *out) {
    *out = (VtvView){.pose = vtv->attitude,
                     .speed_kmh = vtv->speed_kmh,
                     .across_m = vtv->across_m,
                     .height_m = vtv->height_m,
                     .thrust_share = vtv->thrust_share,
                     .throttle = vtv->helm.throttle,
                     .health = vtv->health,
                     .is_scraping = vtv->is_scraping,
                     .is_boosting = vtv_is_using(vtv, def, GEAR_BOOSTER),
                     .has_chute_open = vtv_is_using(vtv, def, GEAR_CHUTE),
                     .is_sounding_horn = vtv_is_using(vtv, def, GEAR_HORN),
                     .ghost_ticks = vtv->ghost_ticks,
                     .role = vtv->role,
                     .way = vtv->way,
                     .runs = vtv->runs};
}

static void fill_shared(const World *world, const Defs *defs, SharedView *shared) {
    Race race = world_race(world, defs);
    VtvWorldView *out = &shared->vtv;
    shared->countdown_ticks = world->vtv.countdown_ticks;
    out->start_tick = world->vtv.start_tick;
    out->is_trial = world->sim.rules == RULES_TRIAL;
    out->vtv_count = world->vtv.vtv_count;
    for (int i = 0; i < out->vtv_count; i++) {
        fill_body(&world->vtv.vtvs[i], race_def(&race, i), &out->vtvs[i]);
        out->vtvs[i].trial_s = out->is_trial ? world->vtv.vtvs[i].last_run_s : 0;
    }
    FOR_EACH(const VtvProjectile, it, world->vtv.ordnance, world->vtv.ordnance_count)
        out->projectiles[out->projectile_count++] = (VtvProjectileView){.kind = it->kind,
                                                                        .position = it->position,
                                                                        .velocity = it->velocity,
                                                                        .along_m = it->along_m};
}

static void fill_subsystems(const Vtv *vtv, VtvCockpitView *out) {
    FOR_EACH(const VtvSubsystem, it, vtv->gear, vtv->gear_count)
        out->subsystems[out->subsystem_count++] = (VtvSubsystemView){.is_ready = it->is_ready,
                                                                     .is_active = it->is_active,
                                                                     .is_online = it->is_online,
                                                                     .is_held = it->is_held,
                                                                     .is_armed = it->is_armed,
                                                                     .shots = it->shots,
                                                                     .ammo = it->ammo,
                                                                     .charge = it->charge};
}

static void fill_trial(const Race *race, int pilot, TrialView *out) {
    const Vtv *vtv = &race->world->vtvs[pilot];
    MedalTimes times = course_medal_times(race->course, race_def(race, pilot)->family);
    out->clock_s = vtv->runs > 0 ? vtv->last_run_s : (float)vtv->run_ticks * TICK_S;
    out->medal = vtv->medal;
    memcpy(out->splits_s, vtv->splits_s, sizeof out->splits_s);
    memcpy(out->medals_s, times.seconds, sizeof out->medals_s);
}

static void fill_cockpit(const World *world, const Defs *defs, int pilot, CockpitView *out) {
    Race race = world_race(world, defs);
    const Vtv *vtv = &world->vtv.vtvs[pilot];
    const VtvCockpit *cockpit = &vtv->helm;
    COPY_LEVERS(out, cockpit);
    for (int i = 0; i < GROUP_COUNT; i++)
        out->groups[i] = subsystem_bits(vtv_preset_cell(&race, pilot, i));
    out->target = vtv->target;
    out->has_ejected = vtv->has_ejected;
    out->pace_kmh = fabsf(vtv->speed_kmh);
    out->peril = 1 - vtv->health;
    out->vtv = (VtvCockpitView){.turn_deg_s = vtv->turn_deg_s,
                                .slip_deg = vtv->slip_deg,
                                .off_line_m = vtv->off_line_m,
                                .hover_m = vtv->hover_m,
                                .lift_share = vtv->lift_share,
                                .turn_share = vtv->turn_share,
                                .armor = vtv->armor,
                                .is_swinging = vtv->is_swinging,
                                .is_in_goal = vtv->is_in_goal,
                                .horn_from = vtv->horn_from,
                                .spares = vtv->spares,
                                .run_ticks = vtv->run_ticks,
                                .to_go_m = vtv->to_go_m,
                                .last_run_s = vtv->last_run_s,
                                .best_run_s = vtv->best_run_s,
                                .mode = cockpit->mode,
                                .preset = cockpit->preset,
                                .map_zoom = cockpit->map_zoom,
                                .shows_line = cockpit->shows_line,
                                .refusal_ticks = cockpit->refusal_ticks,
                                .is_configuring = vtv_is_configuring(&world->sim.pilots[pilot]),
                                .armed = cockpit->armed,
                                .is_restoring = cockpit->reset_source != NONE &&
                                                cockpit->reset_ticks > RESET_TICKS / 4,
                                .has_restored = cockpit->reset_ticks >= RESET_TICKS};
    fill_subsystems(vtv, &out->vtv);
    if (world->sim.rules == RULES_TRIAL)
        fill_trial(&race, pilot, &out->vtv.trial);
}

const ViewFiller VTV_VIEW_FILLER = {
    .describe = describe,
    .describe_vehicle = describe_vehicle,
    .fill_poses = fill_poses,
    .fill_shared = fill_shared,
    .fill_cockpit = fill_cockpit,
};
