#include "vtv/state.h"

#include "base/str.h"

#define MOST 1e6f

const char *const VTV_RULES_NAMES[] = {"race", "football", "trial"};
const char *const VTV_MODE_BIT_NAMES[] = {"flying",  "config_ready", "config_on", "preset1",
                                          "preset2", "preset3",      "preset4",   "preset5",
                                          "preset6", "basic",        "skilled",   "intercom"};

static const Field GEAR[] = {
    {AS_FLAG(VtvSubsystem, is_ready), .name = "ready"},
    {AS_FLAG(VtvSubsystem, is_active), .name = "active"},
    {AS_FLAG(VtvSubsystem, is_online), .name = "online"},
    {AS_FLAG(VtvSubsystem, is_held), .name = "held"},
    {AS_FLAG(VtvSubsystem, was_pressed)},
    {AS_FLAG(VtvSubsystem, is_armed), .name = "armed"},
    {AS_COUNT(VtvSubsystem, shots), .name = "shots"},
    {AS_COUNT(VtvSubsystem, ammo), .name = "ammo"},
    {AS_COUNT(VtvSubsystem, busy_ticks)},
    {AS_REAL(VtvSubsystem, charge, 0, 1), .name = "charge"},
};
static const FieldTable GEAR_FIELDS = FIELD_TABLE(VtvSubsystem, GEAR);

#define AS_AXIS(member, low) AS_REAL(Vtv, helm.member, low, 1), .name = #member, .is_input = true
#define AS_BUTTON(member)                                                                          \
    AS_INT(Vtv, helm.member, -SOURCE_COUNT, SOURCE_COUNT), .name = #member, .is_input = true

static const Field VTV[] = {
    VTV_POSE_FIELDS(Vtv, attitude),
    {AS_REAL(Vtv, speed_kmh, -MOST, MOST), .name = "speed"},
    {AS_REAL(Vtv, turn_deg_s, -2000, 2000), .name = "turn_rate"},
    {AS_ANGLE(Vtv, slip_deg), .name = "slip"},
    {AS_METRES(Vtv, across_m), .name = "across"},
    {AS_METRES(Vtv, height_m), .name = "height"},
    {AS_METRES(Vtv, off_line_m), .name = "off_line"},
    {AS_METRES(Vtv, hover_m), .name = "hover"},
    {AS_REAL(Vtv, lift_share, 0, 1), .name = "lift_power"},
    {AS_REAL(Vtv, thrust_share, 0, 1), .name = "thrust_power"},
    {AS_REAL(Vtv, turn_share, 0, 1), .name = "turn_power"},
    {AS_REAL(Vtv, armor, 0, MOST), .name = "armor"},
    {AS_REAL(Vtv, health, 0, 1), .name = "health"},
    {AS_FLAG(Vtv, is_scraping), .name = "scraping"},
    {AS_FLAG(Vtv, is_swinging), .name = "swinging"},
    {AS_FLAG(Vtv, has_ejected), .name = "ejected"},
    {AS_FLAG(Vtv, is_in_goal), .name = "in_goal"},
    {AS_COUNT(Vtv, ghost_ticks)},
    {AS_PILOT(Vtv, last_attacker)},
    {AS_COUNT(Vtv, attacked_tick)},
    {AS_PILOT(Vtv, target), .name = "target"},
    {AS_PILOT(Vtv, horn_from), .name = "hears_horn"},
    {AS_WORD(Vtv, role, ROLE_NAMES), .name = "role"},
    {AS_INT(Vtv, spares, 0, RUNNER_SPARES), .name = "spare_boosters"},
    {AS_INT(Vtv, way, -1, 1), .name = "way"},
    {AS_COUNT(Vtv, runs), .name = "runs"},
    {AS_COUNT(Vtv, run_ticks)},
    {AS_METRES(Vtv, run_from_m)},
    {AS_METRES(Vtv, to_go_m), .name = "to_go"},
    {AS_REAL(Vtv, last_run_s, 0, 1e9), .name = "last_run"},
    {AS_REAL(Vtv, best_run_s, 0, 1e9), .name = "best_run"},
    {AS_COUNT(Vtv, run_points)},
    {AS_INT(Vtv, unpaid_points, 0, 1000000)},
    {AS_REAL(Vtv, due_fraction, 0, 1)},
    {AS_FLAG(Vtv, is_part_run)},
    {AS_REAL(Vtv, splits_s[0], 0, 1e9), .name = "split1"},
    {AS_REAL(Vtv, splits_s[1], 0, 1e9), .name = "split2"},
    {AS_REAL(Vtv, splits_s[2], 0, 1e9), .name = "split3"},
    {AS_WORD(Vtv, highest_mode, VTV_MODE_NAMES)},
    {AS_WORD(Vtv, medal, MEDAL_NAMES), .name = "medal"},
    {AS_AXIS(throttle, -1)},
    {AS_AXIS(left_pedal, -1)},
    {AS_AXIS(right_pedal, -1)},
    {AS_AXIS(stick_x, -1)},
    {AS_AXIS(stick_y, -1)},
    {AS_BUTTON(reverse)},
    {AS_BUTTON(glance_up)},
    {AS_BUTTON(glance_back)},
    {AS_BUTTON(glance_left)},
    {AS_BUTTON(glance_right)},
    {AS_WORD(Vtv, helm.mode, VTV_MODE_NAMES), .name = "mode"},
    {AS_INT(Vtv, helm.preset, 1, PRESET_COUNT), .name = "preset"},
    {AS_FLAG(Vtv, helm.is_configuring), .name = "configuring"},
    {AS_INT(Vtv, helm.armed, NONE, PRESET_MAX_SYSTEMS - 1)},
    {AS_INT(Vtv, helm.reset_source, NONE, SOURCE_HELD_COUNT - 1)},
    {AS_COUNT(Vtv, helm.reset_ticks)},
    {AS_INT(Vtv, helm.map_zoom, 0, MAP_ZOOMS - 1), .name = "map_zoom"},
    {AS_FLAG(Vtv, helm.has_plain_reticle), .name = "plain_reticle"},
    {AS_FLAG(Vtv, helm.shows_line), .name = "shows_line", .is_settable = true},
    {AS_COUNT(Vtv, helm.refusal_ticks), .name = "cfg_refused"},
    {AS_INT(Vtv, gear_count, 0, PRESET_MAX_SYSTEMS)},
    {AS_LIST(Vtv, gear, GEAR_FIELDS)},
};
const FieldTable VTV_FIELDS = FIELD_TABLE(Vtv, VTV);

static const Field ORDNANCE[] = {
    {AS_INT(VtvProjectile, kind, GEAR_GUN, GEAR_DEMO)},
    {AS_INT(VtvProjectile, owner, 0, MAX_PILOTS - 1)},
    {AS_COUNT(VtvProjectile, age_ticks)},
    {AS_METRES(VtvProjectile, origin)},
    {AS_METRES(VtvProjectile, position)},
    {AS_REAL(VtvProjectile, velocity, -4000, 4000)},
    {AS_METRES(VtvProjectile, along_m)},
};
static const FieldTable ORDNANCE_FIELDS = FIELD_TABLE(VtvProjectile, ORDNANCE);

static const Field WORLD[] = {
    {AS_COUNT(VtvWorld, countdown_ticks)},
    {AS_COUNT(VtvWorld, start_tick)},
    {AS_INT(VtvWorld, vtv_count, 0, MAX_PILOTS)},
    {AS_LIST(VtvWorld, vtvs, VTV_FIELDS)},
    {AS_INT(VtvWorld, ordnance_count, 0, VTV_MAX_PROJECTILES)},
    {AS_LIST(VtvWorld, ordnance, ORDNANCE_FIELDS)},
};
const FieldTable VTV_WORLD_FIELDS = FIELD_TABLE(VtvWorld, WORLD);

bool race_is_solid(const Race *race, int pilot) {
    const Vtv *vtv = &race->world->vtvs[pilot];
    return race->sim->pilots[pilot].is_alive && vtv->ghost_ticks == 0 &&
           race->sim->rules != RULES_TRIAL &&
           !course_is_in_goal(race->course, vtv->attitude.along_m);
}

int race_runner(const Race *race, int pilot, bool of_own_team) {
    for (int i = 0; i < race->world->vtv_count; i++)
        if (race->world->vtvs[i].role == ROLE_RUNNER && race->sim->pilots[i].is_present &&
            (race->sim->pilots[i].team == race->sim->pilots[pilot].team) == of_own_team)
            return i;
    return NONE;
}

int race_way_faced(const Course *course, float along_m, float heading_deg) {
    float forward_deg = vec3_heading(course_slice(course, along_m).forward);
    return fabsf(wrap_deg(heading_deg - forward_deg)) > 90.01f ? -1 : 1;
}

bool vtv_is_using(const Vtv *vtv, const VtvDef *def, GearKind kind) {
    for (int i = 0; i < def->gear_count; i++)
        if (def->gear[i].kind == kind && vtv->gear[i].is_active)
            return true;
    return false;
}

bool race_validate(const Race *race, Error *error) {
    int count = race->sim->pilot_count;
    if (race->world->vtv_count != count)
        return FAIL(error, "there are %d pilots and %d vehicles", count, race->world->vtv_count);
    for (int i = 0; i < count; i++) {
        const Vtv *vtv = &race->world->vtvs[i];
        const Pilot *pilot = &race->sim->pilots[i];
        if (pilot->vehicle >= race->defs->count ||
            vtv->gear_count != race_def(race, i)->gear_count || vtv->way == 0 ||
            vtv->helm.armed >= vtv->gear_count ||
            int_max(int_max(vtv->last_attacker, vtv->target),
                    int_max(vtv->horn_from, pilot->last_victim)) >= count)
            return FAIL(error, "pilot %d names something that does not exist", i);
    }
    for (int i = 0; i < race->world->ordnance_count; i++)
        if (race->world->ordnance[i].owner >= count)
            return FAIL(error, "a shot belongs to a pilot who does not exist");
    return true;
}

bool vtv_find_attribute(const VtvDef *def, const char *name, Attribute *out, Error *error) {
    char head[RESOURCE_MAX_NAME];
    const char *tail = str_split(name, '.', head, sizeof head);
    int gear;
    if (!tail)
        return fields_find(&VTV_FIELDS, 0, name, out, error);
    return names_choose(vtv_subsystem_names(def), "system", head, &gear, error) &&
           fields_find(&GEAR_FIELDS, offsetof(Vtv, gear) + (size_t)gear * sizeof(VtvSubsystem),
                       tail, out, error);
}
