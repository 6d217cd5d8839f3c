// The hill: the side that took it scores until it has no mech left there. Now and then it moves.
#include "mech/rules/rules.h"

enum { SITES = 3 };

void hill_step(MechStep *step) {
    const MechTuning *tuning = &step->battle.defs->tuning;
    Contest *contest = &step->world->contest;
    if (contest->round == 0 || (float)++contest->ticks * TICK_S >= tuning->hill_move_s) {
        contest->round++;
        contest->ticks = 0;
        contest->place = rules_central_place(&step->battle, (contest->round - 1) % SITES);
        mech_step_event(
            step,
            (Event){.kind = EVENT_ROUND, .pilot = NONE, .other = NONE, .part = contest->round});
    }
    float radius_m = tuning->hill_radius_m;
    int holder = contest->holder;
    bool is_still_there =
        holder != NONE && step->sim->pilots[holder].is_alive &&
        vec3_flat_distance(battle_position(&step->battle, holder), contest->place) < radius_m;
    if (!is_still_there) {
        int mate = holder == NONE
                       ? NONE
                       : rules_nearest_pilot(&step->battle, contest->place, radius_m, holder);
        rules_hand_to(step, mate != NONE ? mate
                                         : rules_nearest_pilot(&step->battle, contest->place,
                                                               radius_m, NONE));
    }
    rules_pay_holder(step);
    if (!rules_is_time_for_duties(step->sim))
        return;
    for (int i = 0; i < step->sim->pilot_count; i++) {
        bool must_take_it =
            contest->holder != NONE && pilots_are_enemies(step->sim, i, contest->holder);
        step->sim->pilots[i].duty =
            must_take_it ? (Duty){.kind = DUTY_ATTACK, .pilot = contest->holder}
                         : (Duty){.kind = DUTY_HOLD, .place = contest->place, .radius_m = radius_m};
    }
}
