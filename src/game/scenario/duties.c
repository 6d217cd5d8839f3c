// Keeping each pilot's duty up to date: the legs of a route, whom to attack next, whom the lance
// follows, and what the objectives ask of a bot in a player's place.
#include "game/scenario/director.h"

enum { UPDATE_TICKS = TICKS_PER_SECOND / 4 };
#define USUAL_RADIUS_M 50.0f
#define FLYING_PAST_M 90.0f // An aircraft has reached a nav point from this far.

static Duty stay_put(const Director *director, int pilot) {
    return (Duty){.kind = DUTY_GUARD,
                  .place = who_position(director->world, pilot),
                  .radius_m = USUAL_RADIUS_M};
}

static Duty go_to(DutyKind kind, const NavPoint *nav) {
    return (Duty){.kind = (int32_t)kind, .place = nav->position, .radius_m = nav->radius_m};
}

// At the end of its route it stays: on guard if it went, and whatever happens if it ran.
static void follow_route(const Director *director, int pilot, const Deed *order) {
    Duty *duty = &director->sim->pilots[pilot].duty;
    const NavPoint *nav = &director->scenario->navs[order->route[duty->leg % order->route_count]];
    bool flies = battle_def(&director->step->mech.battle, pilot)->machine.kind == MACHINE_AIRCRAFT;
    bool is_there = vec3_flat_distance(who_position(director->world, pilot), nav->position) <=
                    real_max(nav->radius_m, flies ? FLYING_PAST_M : 0);
    duty->place = nav->position;
    duty->radius_m = nav->radius_m;
    if (!is_there || (duty->kind != DUTY_GO && duty->kind != DUTY_RUN))
        return;
    if (duty->leg + 1 < order->route_count || order->loops)
        duty->leg = (duty->leg + 1) % order->route_count;
    else
        duty->kind = duty->kind == DUTY_RUN ? DUTY_HOLD : DUTY_GUARD;
}

// With none of them left, an attacker hunts and a follower stays where it is.
static void choose_among(const Director *director, int pilot, const Deed *order) {
    Duty *duty = &director->sim->pilots[pilot].duty;
    PilotSet others = who_alive(director->sim, order->other) & ~pilot_bit(pilot);
    int nearest = who_nearest(director->world, others, who_position(director->world, pilot));
    if (nearest == NONE)
        *duty = order->status == DUTY_FOLLOW ? stay_put(director, pilot) : (Duty){0};
    else
        duty->pilot = nearest;
}

static void carry_out_order(const Director *director, int pilot) {
    const Duty *duty = &director->sim->pilots[pilot].duty;
    const Deed *order = &director->scenario->deeds[duty->order - 1];
    if (order->route_count > 0)
        follow_route(director, pilot, order);
    else if (duty_names_pilot(duty))
        choose_among(director, pilot, order);
}

void duty_order(const Director *director, int pilot, int deed) {
    const Deed *order = &director->scenario->deeds[deed];
    Duty *duty = &director->sim->pilots[pilot].duty;
    *duty = stay_put(director, pilot);
    duty->kind = order->status;
    duty->speed_kmh = order->number;
    duty->order = deed + 1;
    carry_out_order(director, pilot);
}

// A lance-mate whose order has run out falls in behind the nearest player.
static void keep_with_lance(const Director *director, int pilot) {
    const SimState *sim = director->sim;
    Duty *duty = &director->sim->pilots[pilot].duty;
    bool has_order = duty->kind == DUTY_HOLD ||
                     (duty_names_pilot(duty) && sim->pilots[duty->pilot].is_alive &&
                      (duty->kind != DUTY_FOLLOW || sim->pilots[duty->pilot].is_player));
    int leader = who_nearest(director->world, who_alive(sim, who_players(sim)),
                             who_position(director->world, pilot));
    if (!has_order && leader != NONE)
        *duty = (Duty){.kind = DUTY_FOLLOW, .pilot = leader};
    else if (!has_order && duty->kind != DUTY_GUARD)
        *duty = stay_put(director, pilot);
}

// False if the objective gives it nothing to do just now.
static bool pursue(const Director *director, int pilot, int index, Duty *out) {
    const Objective *objective = &director->scenario->objectives[index];
    const NavPoint *nav = objective->nav == NONE ? NULL : &director->scenario->navs[objective->nav];
    PilotSet subjects = objective_subjects(director->world, director->scenario, index);
    int subject = who_nearest(director->world, subjects & ~pilot_bit(pilot),
                              who_position(director->world, pilot));
    const Pilot *other = subject == NONE ? NULL : &director->sim->pilots[subject];
    bool must_lead = !other || other->is_player || other->duty.kind == DUTY_FOLLOW;
    int intruder =
        who_nearest(director->world, objective_intruders(director->world, director->defs, index),
                    who_position(director->world, pilot));
    if (intruder != NONE)
        *out = (Duty){.kind = DUTY_ATTACK, .pilot = intruder};
    else if (nav && objective->goal == GOAL_HOLD)
        *out = go_to(DUTY_HOLD, nav);
    else if (nav && must_lead)
        *out = go_to(objective->is_urgent ? DUTY_RUN : DUTY_GO, nav);
    else if (other && other->team == ENEMY_TEAM)
        *out = (Duty){.kind = objective->is_urgent ? DUTY_STRIKE : DUTY_ATTACK, .pilot = subject};
    else if (other && battle_def(&director->step->mech.battle, subject)->top_kmh > 0)
        *out = (Duty){.kind = DUTY_FOLLOW, .pilot = subject};
    else if (other)
        *out = stay_put(director, subject);
    return nav || other;
}

// The first open objective that the mission needs; but what is only to be protected comes last.
static Duty choose_player_duty(const Director *director, int pilot) {
    const Scenario *scenario = director->scenario;
    Duty duty = {0};
    for (int protects = 0; protects <= 1; protects++)
        for (int i = 0; i < scenario->objective_count; i++)
            if (director->progress->objectives[i].status == OBJECTIVE_OPEN &&
                !scenario->objectives[i].is_optional &&
                (scenario->objectives[i].goal == GOAL_PROTECT) == protects &&
                pursue(director, pilot, i, &duty))
                return duty;
    return duty;
}

void duties_step(const Director *director) {
    SimState *sim = director->sim;
    for (int i = 0; sim->tick % UPDATE_TICKS == 0 && i < sim->pilot_count; i++) {
        Pilot *pilot = &sim->pilots[i];
        if (!pilot->is_alive)
            continue;
        if (pilot->is_player)
            pilot->duty = choose_player_duty(director, i);
        else if (pilot->duty.order > 0)
            carry_out_order(director, i);
        else if (i < director->scenario->lance_count)
            keep_with_lance(director, i);
    }
}
