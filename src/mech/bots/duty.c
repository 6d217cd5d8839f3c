// What a bot's duty allows: whom it may fight, and how far it may go to do so.
#include "mech/bots/thought.h"
#include "mech/sensors.h"

#define MET_M 380.0f      // An enemy within this is in its way, or has come too near its post.
#define ALARM_M 250.0f    // It answers a shot at a team-mate who is within this.
#define QUARRY_M 300.0f   // One whom it is to attack counts as this much nearer,
#define ORDERED_M 9000.0f // one whom it is to strike as this much,
#define UNARMED_M 250.0f  // and one who cannot shoot as this much farther.

// How far from its post or its leader it may be: at rest, in a fight, and when provoked.
#define GUARD_REST_M 35.0f
#define GUARD_FIGHT_M 220.0f
#define GUARD_PROVOKED_M 700.0f
#define FOLLOW_REST_M 65.0f
#define FOLLOW_FIGHT_M 230.0f
#define HOLD_SHARE 0.7f     // Of the duty's radius, so that it has room to turn.
#define RETURNED_SHARE 0.6f // Having strayed, it comes back to within this share.
#define ARRIVED_M 9.0f
#define SLOWING_M 30.0f

static float distance_m(const MechThought *thought, Vec3 point) {
    return vec3_flat_distance(position_of(thought, thought->pilot), point);
}

Vec3 mech_bot_duty_place(const MechThought *thought) {
    const Duty *duty = thought->duty;
    return duty_names_pilot(duty) ? position_of(thought, duty->pilot) : duty->place;
}

// Whether this enemy has lately hit it, or a team-mate near it.
static bool has_provoked(const MechThought *thought, int other) {
    const Battle *battle = thought->battle;
    for (int mate = 0; mate < battle->sim->pilot_count; mate++)
        if (battle->world->mechs[mate].attack.pilot == other &&
            !pilots_are_enemies(battle->sim, thought->pilot, mate) &&
            sensors_distance_m(battle, thought->pilot, mate) < ALARM_M)
            return true;
    return false;
}

float mech_bot_duty_pull_m(const MechThought *thought, int other) {
    const Duty *duty = thought->duty;
    bool is_armed = battle_def(thought->battle, other)->weapon_count > 0;
    if (thought->battle->sim->pilots[thought->pilot].fire_order != FIRE_FREE)
        return -INFINITY;
    if (duty->kind == DUTY_HUNT)
        return is_armed ? 0 : -UNARMED_M;
    if (duty_names_pilot(duty) && duty->pilot == other)
        return duty->kind == DUTY_STRIKE ? ORDERED_M : QUARRY_M;
    // A lance-mate joins in against whatever its leader is shooting at.
    bool is_leader_s = duty->kind == DUTY_FOLLOW &&
                       thought->battle->world->mechs[other].attack.pilot == duty->pilot;
    bool is_met = is_armed && distance_m(thought, position_of(thought, other)) < MET_M;
    return is_met || is_leader_s || has_provoked(thought, other) ? 0 : -INFINITY;
}

// Infinity for a duty that does not tie it to a place.
static float leash_m(const MechThought *thought) {
    int enemy = thought->bot->enemy;
    switch ((DutyKind)thought->duty->kind) {
    case DUTY_RUN:
        return 0;
    case DUTY_HOLD:
        return HOLD_SHARE * thought->duty->radius_m;
    case DUTY_FOLLOW:
        return enemy == NONE ? FOLLOW_REST_M : FOLLOW_FIGHT_M;
    case DUTY_GUARD:
        if (enemy == NONE)
            return GUARD_REST_M;
        return has_provoked(thought, enemy) ? GUARD_PROVOKED_M : GUARD_FIGHT_M;
    default:
        return INFINITY;
    }
}

bool mech_bot_is_off_duty(const MechThought *thought) {
    return distance_m(thought, mech_bot_duty_place(thought)) >
           leash_m(thought) * (thought->bot->has_strayed ? RETURNED_SHARE : 1);
}

float mech_bot_duty_throttle(const MechThought *thought) {
    const Duty *duty = thought->duty;
    bool is_on_its_way = duty->kind == DUTY_GO || duty->kind == DUTY_RUN;
    float left_m = distance_m(thought, mech_bot_duty_place(thought));
    if (is_on_its_way && left_m < ARRIVED_M)
        return 0;
    if (is_on_its_way)
        return duty->speed_kmh > 0 ? real_min(duty->speed_kmh / thought->def->top_kmh, 1) : 1;
    float leash = leash_m(thought);
    if (leash == INFINITY || (thought->bot->enemy != NONE && duty->kind != DUTY_HOLD))
        return 1;
    if (!thought->bot->has_strayed)
        return 0;
    float stop_m = RETURNED_SHARE * leash;
    return real_lerp(0.4f, 1, real_fraction(left_m, stop_m, stop_m + SLOWING_M));
}
