#include "game/mech/contest_view.h"

#include "base/str.h"
#include "mech/rules/rules.h"

enum { MOVE_WARNING_S = 20 };

#define TELL(out, ...) str_append((out)->standing, sizeof(out)->standing, __VA_ARGS__)

static int whole_seconds(int ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static void tell_side(const SimState *sim, int pilot, TasksView *out) {
    if (sim_has_teams(sim))
        TELL(out, "Team %d", sim->pilots[pilot].team);
    else
        TELL(out, "%s", sim->pilots[pilot].callsign);
}

static void show_prize(const Battle *battle, const char *name, float radius_m, TasksView *out) {
    const Contest *contest = &battle->world->contest;
    tasks_add_marker(out, name,
                     (MarkerView){.kind = MARKER_PRIZE,
                                  .position = contest->place,
                                  .radius_m = radius_m,
                                  .pilot = contest->holder});
    TELL(out, "%s: ", name);
    if (contest->holder == NONE)
        TELL(out, "free");
    else
        tell_side(battle->sim, contest->holder, out);
}

static void show_hill(const Battle *battle, TasksView *out) {
    const MechTuning *tuning = &battle->defs->tuning;
    int left_s = real_round(tuning->hill_move_s) - battle->world->contest.ticks / TICKS_PER_SECOND;
    show_prize(battle, "Hill", tuning->hill_radius_m, out);
    if (left_s <= MOVE_WARNING_S)
        TELL(out, ". It moves in %d", left_s);
}

// Gives how many it found. With a `team` of 0, it is everyone who is alive.
static int count_living(const Battle *battle, int team, bool marks, TasksView *out) {
    int count = 0;
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        const Pilot *pilot = &battle->sim->pilots[i];
        if (!pilot->is_alive || (team && pilot->team != team))
            continue;
        count++;
        if (marks)
            tasks_add_marker(out, pilot->callsign,
                             (MarkerView){.kind = MARKER_ENEMY,
                                          .position = battle_position(battle, i),
                                          .pilot = i});
    }
    return count;
}

static void show_survival(const Battle *battle, TasksView *out) {
    const Contest *contest = &battle->world->contest;
    TELL(out, "Round %d: ", contest->round);
    if (contest->pause_ticks == 0) {
        TELL(out, "%d standing", count_living(battle, 0, rules_reveal_all(battle), out));
        return;
    }
    if (contest->holder == NONE)
        TELL(out, "no one");
    else
        tell_side(battle->sim, contest->holder, out);
    TELL(out, " wins it. The next is in %d", whole_seconds(contest->pause_ticks));
}

static void show_waves(const Battle *battle, TasksView *out) {
    const Contest *contest = &battle->world->contest;
    if (contest->pause_ticks > 0)
        TELL(out, "Wave %d comes in %d", contest->round + 1, whole_seconds(contest->pause_ticks));
    else if (contest->round > 0)
        TELL(out, "Wave %d: %d left", contest->round,
             count_living(battle, WAVE_ATTACKERS, true, out));
    contest_tell_ending(battle, out->ending);
}

void contest_fill_view(const Battle *battle, TasksView *out) {
    const Contest *contest = &battle->world->contest;
    int rules = battle->sim->rules;
    out->contest = (ContestView){.prize_x_m = contest->place.x,
                                 .prize_y_m = contest->place.y,
                                 .holder = contest->holder,
                                 .round = contest->round};
    if (rules == RULES_WAVES)
        show_waves(battle, out);
    if (contest->round == 0)
        return;
    if (rules == RULES_HILL)
        show_hill(battle, out);
    else if (rules == RULES_BEACON)
        show_prize(battle, "Beacon", 0, out);
    else if (rules == RULES_SURVIVAL)
        show_survival(battle, out);
}

void contest_tell_ending(const Battle *battle, char out[TASK_TEXT_SIZE]) {
    const Progress *progress = &battle->sim->progress;
    int wave = battle->world->contest.round;
    out[0] = '\0';
    if (battle->sim->rules != RULES_WAVES || progress->outcome == OUTCOME_OPEN)
        return;
    if (progress->outcome == OUTCOME_WON)
        str_append(out, TASK_TEXT_SIZE, "Held out to wave %d", wave);
    else if (progress->ending == ENDING_DESTROYED)
        str_append(out, TASK_TEXT_SIZE, "Overrun in wave %d", wave);
    else
        str_append(out, TASK_TEXT_SIZE, "No wave was beaten");
}
