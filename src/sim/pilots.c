#include "sim/pilots.h"

#include "base/str.h"

const char *const EXPERIENCE_NAMES[] = {"rookie", "standard", "veteran", "expert"};
const char *const TEMPERAMENT_NAMES[] = {"none", "brawler", "flanker", "sniper", "wary"};
const char *const DUTY_NAMES[] = {"hunt",   "go",     "run",    "guard", "hold",
                                  "follow", "attack", "strike", "wait"};

static const Field PILOT[] = {
    {AS_TEXT(Pilot, callsign)},
    {AS_FLAG(Pilot, is_present)},
    {AS_INT(Pilot, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_WORD(Pilot, stream, STREAM_NAMES), .name = "controls"},
    {AS_WORD(Pilot, experience, EXPERIENCE_NAMES), .name = "experience"},
    {AS_INT(Pilot, team, 0, MAX_TEAMS), .name = "team"},
    {AS_WORD(Pilot, temperament, TEMPERAMENT_NAMES), .name = "temperament"},
    {AS_BITS(Pilot, random)},
    {AS_FLAG(Pilot, is_player)},
    {AS_FLAG(Pilot, is_unranked)},
    {AS_INT(Pilot, posting, 0, POSTINGS - 1)},
    {AS_INT(Pilot, bot_skill, 0, BOT_SKILLS)},
    {AS_WORD(Pilot, duty.kind, DUTY_NAMES), .name = "duty"},
    {AS_INT(Pilot, duty.pilot, 0, MAX_PILOTS - 1)},
    {AS_STRUCT(Pilot, duty.place, VEC3_FIELDS)},
    {AS_METRES(Pilot, duty.radius_m)},
    {AS_REAL(Pilot, duty.speed_kmh, 0, 1000)},
    {AS_COUNT(Pilot, duty.order)},
    {AS_COUNT(Pilot, duty.leg)},
    {AS_INT(Pilot, fire_order, 0, FIRE_ORDERS - 1)},
    {AS_FLAG(Pilot, is_alive), .name = "alive"},
    {AS_COUNT(Pilot, respawn_ticks)},
    {AS_INT(Pilot, score, -MAX_TOTAL, MAX_TOTAL), .name = "score"},
    {AS_COUNT(Pilot, kills), .name = "kills"},
    {AS_COUNT(Pilot, deaths), .name = "deaths"},
    {AS_REAL(Pilot, score_fraction, 0, 1)},
    {AS_REAL(Pilot, damage_taken, 0, MAX_TOTAL), .name = "damage_taken"},
    {AS_REAL(Pilot, damage_dealt, 0, MAX_TOTAL), .name = "damage_dealt"},
    {AS_PILOT(Pilot, last_victim)},
    {AS_COUNT(Pilot, last_kill_tick)},
    {AS_BITS(Pilot, controls.mode_mask), .name = "mode_mask"},
    {AS_INT(Pilot, controls.axes, -AXIS_FULL, AXIS_FULL)},
    {AS_BITS(Pilot, controls.held)},
    {AS_BITS(Pilot, controls.saved_masks)},
    {AS_BITS(Pilot, controls.edits)},
};
const FieldTable PILOT_FIELDS = FIELD_TABLE(Pilot, PILOT);

static const Field SIM[] = {
    {AS_BITS(SimState, seed)},
    {AS_COUNT(SimState, rules)},
    {AS_INT(SimState, tick, 0, INT32_MAX / 2)},
    {AS_COUNT(SimState, end_tick)},
    {AS_INT(SimState, team_count, 0, MAX_TEAMS)},
    {AS_FLAG(SimState, has_one_life)},
    {AS_WORD(SimState, light, DAYLIGHT_NAMES)},
    {AS_STRUCT(SimState, breakage, BREAKAGE_FIELDS)},
    {AS_STRUCT(SimState, progress, PROGRESS_FIELDS)},
    {AS_INT(SimState, pilot_count, 0, MAX_PILOTS)},
    {AS_LIST(SimState, pilots, PILOT_FIELDS)},
};
const FieldTable SIM_FIELDS = FIELD_TABLE(SimState, SIM);

bool pilots_are_enemies(const SimState *sim, int a, int b) {
    int team = sim->pilots[a].team;
    return a != b && !(sim_has_teams(sim) && team != 0 && team == sim->pilots[b].team);
}

int pilots_smaller_team(const SimState *sim) {
    int members[1 + MAX_TEAMS] = {0};
    FOR_EACH(const Pilot, pilot, sim->pilots, sim->pilot_count)
        members[pilot->team] += pilot->is_present;
    int smallest = int_min(sim->team_count, 1);
    for (int team = 2; team <= sim->team_count; team++)
        smallest = members[team] < members[smallest] ? team : smallest;
    return smallest;
}

bool pilots_find(const SimState *sim, const char *callsign, int *pilot, Error *error) {
    const char *callsigns[MAX_PILOTS];
    for (int i = 0; i < sim->pilot_count; i++)
        callsigns[i] = sim->pilots[i].callsign;
    if (names_choose(NAMES_IN(callsigns, sim->pilot_count), "pilot", callsign, pilot, error))
        return true;
    for (int i = 0; i < sim->pilot_count; i++) {
        if (str_same_folded(callsigns[i], callsign)) {
            *pilot = i;
            return true;
        }
    }
    return false;
}

void score_add(Pilot *pilot, int points) {
    pilot->score = int_clamp(pilot->score + points, -(int)MAX_TOTAL, (int)MAX_TOTAL);
}

void score_damage(SimState *sim, const Scoring *scoring, int attacker, int victim, float amount) {
    sim->pilots[victim].damage_taken =
        real_min(sim->pilots[victim].damage_taken + amount, MAX_TOTAL);
    if (attacker == NONE || !pilots_are_enemies(sim, attacker, victim))
        return;
    Pilot *pilot = &sim->pilots[attacker];
    pilot->damage_dealt = real_min(pilot->damage_dealt + amount, MAX_TOTAL);
    float points = pilot->score_fraction + amount * scoring->per_damage;
    int whole = real_floor(points + 1e-3f); // Six sixths of a salvo add up to all of it.
    score_add(pilot, whole);
    pilot->score_fraction = real_max(points - (float)whole, 0);
}

void score_kill(SimState *sim, const Scoring *scoring, int attacker, int victim) {
    sim->pilots[victim].deaths++;
    score_add(&sim->pilots[victim], scoring->per_death);
    if (attacker == NONE || attacker == victim)
        return;
    Pilot *killer = &sim->pilots[attacker];
    bool was_enemy = pilots_are_enemies(sim, attacker, victim);
    killer->kills += was_enemy;
    score_add(killer, was_enemy ? scoring->per_kill : scoring->per_team_kill);
    killer->last_victim = victim;
    killer->last_kill_tick = sim->tick;
}
