// The names under which a View is recorded, and those that gauges know its values by. Replays have
// the members' own names, so renaming one loses it from every replay: see replay/schema.h.
#include "view/view.h"

static const Field PILOT[] = {
    {AS_TEXT(PilotView, callsign)},
    {AS_FLAG(PilotView, is_present)},
    {AS_INT(PilotView, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_WORD(PilotView, stream, STREAM_NAMES), .name = "controls"},
    {AS_WORD(PilotView, experience, EXPERIENCE_NAMES), .name = "experience"},
    {AS_INT(PilotView, team, 0, MAX_TEAMS), .name = "team"},
    {AS_WORD(PilotView, temperament, TEMPERAMENT_NAMES), .name = "temperament"},
    {AS_FLAG(PilotView, is_alive), .name = "alive"},
    {AS_COUNT(PilotView, respawn_ticks)},
    {AS_INT(PilotView, score, -MAX_TOTAL, MAX_TOTAL), .name = "score"},
    {AS_COUNT(PilotView, kills), .name = "kills"},
    {AS_COUNT(PilotView, deaths), .name = "deaths"},
    {AS_REAL(PilotView, damage_taken, 0, MAX_TOTAL), .name = "damage_taken"},
    {AS_REAL(PilotView, damage_dealt, 0, MAX_TOTAL), .name = "damage_dealt"},
    {AS_PILOT(PilotView, last_victim)},
    {AS_COUNT(PilotView, last_kill_tick)},
    {AS_INT(PilotView, rank, 1, MAX_PILOTS)},
    {AS_FLAG(PilotView, is_player)},
    {AS_FLAG(PilotView, is_bot)},
    {AS_WORD(PilotView, duty, DUTY_NAMES), .name = "duty"},
};
const FieldTable PILOT_VIEW_FIELDS = FIELD_TABLE(PilotView, PILOT);

static const Field TEAM[] = {
    {AS_INT(TeamScore, team, 1, MAX_TEAMS)},
    {AS_INT(TeamScore, score, -MAX_TOTAL, MAX_TOTAL)},
};
static const FieldTable TEAM_FIELDS = FIELD_TABLE(TeamScore, TEAM);

static const Field EVENT[] = {
    {AS_WORD(Event, kind, EVENT_NAMES)},
    {AS_COUNT(Event, tick)},
    {AS_COUNT(Event, delay_ticks)},
    {AS_PILOT(Event, pilot)},
    {AS_PILOT(Event, other)},
    {AS_INDEX(Event, weapon)},
    {AS_INDEX(Event, part)},
    {AS_AMOUNT(Event, amount)},
    {AS_STRUCT(Event, from, VEC3_FIELDS)},
    {AS_STRUCT(Event, to, VEC3_FIELDS)},
    {AS_COUNT(Event, count)},
};
const FieldTable EVENT_FIELDS = FIELD_TABLE(Event, EVENT);

static const Field SHARED[] = {
    {AS_COUNT(SharedView, tick)},
    {AS_COUNT(SharedView, end_tick)},
    {AS_COUNT(SharedView, countdown_ticks)},
    {AS_FLAG(SharedView, has_teams)},
    {AS_INT(SharedView, leading_team, 0, MAX_TEAMS)},
    {AS_INT(SharedView, team_count, 0, MAX_TEAMS)},
    {AS_LIST(SharedView, teams, TEAM_FIELDS)},
    {AS_INT(SharedView, unranked_count, 0, MAX_PILOTS)},
    {AS_FLAG(SharedView, has_one_life)},
    {AS_INT(SharedView, pilot_count, 0, MAX_PILOTS)},
    {AS_LIST(SharedView, pilots, PILOT_VIEW_FIELDS)},
    {AS_STRUCT(SharedView, tasks, TASKS_VIEW_FIELDS)},
    {AS_STRUCT(SharedView, breakage, BREAKAGE_FIELDS)},
    {AS_STRUCT(SharedView, mech, MECH_WORLD_VIEW_FIELDS)},
    {AS_STRUCT(SharedView, vtv, VTV_WORLD_VIEW_FIELDS)},
    {AS_COUNT(SharedView, event_total)},
    {AS_INT(SharedView, event_count, 0, EVENT_LOG_SIZE)},
    {AS_LIST(SharedView, events, EVENT_FIELDS)},
};
const FieldTable SHARED_VIEW_FIELDS = FIELD_TABLE(SharedView, SHARED);
const FieldTable SHARED_STATE_FIELDS = {
    .fields = SHARED, .count = COUNT_OF(SHARED) - 2, .size = offsetof(SharedView, event_count)};

static const Field BITS[] = {{AS_BITS(SubsystemBits, low)}, {AS_BITS(SubsystemBits, high)}};
static const FieldTable BITS_FIELDS = FIELD_TABLE(SubsystemBits, BITS);

static const Field CONTROL[] = {
    {AS_COUNT(ControlView, caption)},
    {AS_STRUCT(ControlView, fires, BITS_FIELDS)},
    {AS_INT(ControlView, lamp, 0, UINT8_MAX)},
    {AS_FLAG(ControlView, is_held)},
    {AS_FLAG(ControlView, is_dead)},
    {AS_WORD(ControlView, intercom, INTERCOM_FUNCTION_NAMES)},
};
static const FieldTable CONTROL_FIELDS = FIELD_TABLE(ControlView, CONTROL);

#define AS_LEVER(member) AS_REAL(CockpitView, member, -1, 1), .name = #member

static const Field COCKPIT[] = {
    {AS_INT(CockpitView, pilot, 0, MAX_PILOTS - 1)},
    {AS_BITS(CockpitView, mode_mask), .name = "mode_mask"},
    {AS_INT(CockpitView, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_STRUCT(CockpitView, controls, CONTROL_FIELDS)},
    {AS_STRUCT(CockpitView, groups, BITS_FIELDS)},
    {AS_FLAG(CockpitView, is_enemy)},
    {AS_LEVER(throttle)},
    {AS_LEVER(left_pedal)},
    {AS_LEVER(right_pedal)},
    {AS_LEVER(stick_x)},
    {AS_LEVER(stick_y)},
    {AS_HELD(CockpitView, reverse)},
    {AS_HELD(CockpitView, glance_up)},
    {AS_HELD(CockpitView, glance_back)},
    {AS_HELD(CockpitView, glance_left)},
    {AS_HELD(CockpitView, glance_right)},
    {AS_PILOT(CockpitView, target), .name = "target"},
    {AS_FLAG(CockpitView, has_plain_reticle), .name = "plain_reticle"},
    {AS_FLAG(CockpitView, has_ejected), .name = "ejected"},
    {AS_AMOUNT(CockpitView, pace_kmh), .step = 0.1f},
    {AS_SHARE(CockpitView, heat), .step = 0.01f},
    {AS_SHARE(CockpitView, peril)},
    {AS_SHARE(CockpitView, rumble), .step = 0.05f},
    {AS_STRUCT(CockpitView, mech, MECH_COCKPIT_VIEW_FIELDS)},
    {AS_STRUCT(CockpitView, vtv, VTV_COCKPIT_VIEW_FIELDS)},
};
const FieldTable COCKPIT_VIEW_FIELDS = FIELD_TABLE(CockpitView, COCKPIT);
