#include "tv/director.h"

#include "tv/games.h"

#define USUAL_SHOT_S 6.0f
#define GROUND_SHOT_S 4.5f
#define LONGEST_SHOT_S 13.0f
#define AFTERMATH_S 2.4f // Of a death, or of a cue. A VTV is back after three.
#define ACTION_S 4.0f    // Blows count for so long.
#define CUE_LEAD_S 3.5f
#define FORGET_S 40.0f

static bool is_alive(const View *view, int pilot) {
    return view->shared.pilots[pilot].is_alive;
}

// The damage that a pilot has lately given and taken; and with whom, by pilot.
static float weigh_blows(const View *view, int pilot, float with[MAX_PILOTS]) {
    float total = 0;
    const Event *event;
    for (int back = 0; (event = view_event(view, back, ACTION_S)); back++) {
        bool is_blow = event->kind == EVENT_DAMAGE || event->kind == EVENT_RAM;
        if (!is_blow || event->other == NONE || (event->pilot != pilot && event->other != pilot))
            continue;
        float weight = event->kind == EVENT_RAM ? 10 : real_max(event->amount, 0);
        with[event->pilot == pilot ? event->other : event->pilot] += weight;
        total += weight;
    }
    return total;
}

static bool is_at_the_brink(const View *view, int pilot) {
    return is_alive(view, pilot) && shared_peril(&view->shared, pilot) > 0.7f &&
           weigh_blows(view, pilot, (float[MAX_PILOTS]){0}) > 0;
}

// Whoever it has traded the most blows with, or else whoever is nearest.
static int find_rival(const View *view, int pilot) {
    float rival_m = game_tv(view->catalog)->rival_m;
    float with[MAX_PILOTS] = {0};
    int rival = NONE;
    float best = 0;
    weigh_blows(view, pilot, with);
    for (int other = 0; other < view->shared.pilot_count; other++) {
        float nearness =
            1 -
            vec3_distance(subject_of(view, pilot).center, subject_of(view, other).center) / rival_m;
        if (other != pilot && is_alive(view, other) && nearness > 0 &&
            nearness + with[other] > best) {
            rival = other;
            best = nearness + with[other];
        }
    }
    return rival;
}

// People come before bots, as it is their friends who are watching.
static float find_interest(const TvDirector *director, const View *view, int pilot) {
    const PilotView *seen = &view->shared.pilots[pilot];
    float blows = real_min(weigh_blows(view, pilot, (float[MAX_PILOTS]){0}), 60);
    float interest = blows + (is_at_the_brink(view, pilot) ? 50.0f : 0) +
                     (seen->rank == 1 ? 8.0f : 0) + (seen->is_bot ? 0 : 35.0f) +
                     game_tv(view->catalog)->appeal(view, pilot) - 1.5f * director->filmed_s[pilot];
    return interest - (view_has_seat(view, pilot) ? 0 : 40.0f) -
           (view_is_machine(view, pilot) ? 1000.0f : 0) - (seen->is_alive ? 0 : 2000.0f) -
           (seen->is_present ? 0 : 500.0f);
}

static int choose_subject(const TvDirector *director, const View *view) {
    int best = 0;
    float best_interest = find_interest(director, view, 0);
    for (int pilot = 1; pilot < view->shared.pilot_count; pilot++) {
        float interest = find_interest(director, view, pilot);
        if (interest > best_interest) {
            best = pilot;
            best_interest = interest;
        }
    }
    return best;
}

// The kinds take turns. One that has no room here gives way to the next.
static void cut(TvDirector *director, const View *view, int pilot, int rival, bool wants_shoulder) {
    static const ShotKind TURNS[] = {SHOT_OVERHEAD, SHOT_SHOULDER, SHOT_GROUND, SHOT_CHASE,
                                     SHOT_SHOULDER, SHOT_CHASE,    SHOT_GROUND};
    Shot last = director->shot;
    Shot best = {.reach = -1};
    for (int attempt = wants_shoulder ? -1 : 0; attempt < 2 * COUNT_OF(TURNS); attempt++) {
        int turn = director->cuts + attempt;
        Shot shot = {.scene = last.scene,
                     .kind = attempt < 0 ? SHOT_SHOULDER : TURNS[turn % COUNT_OF(TURNS)],
                     .pilot = pilot,
                     .rival = rival,
                     .side = turn % 2 ? 1 : -1};
        bool is_repeat = director->has_shot && shot.kind == last.kind && attempt >= 0;
        bool is_good = shot_begin(&shot, view) && !is_repeat;
        if (is_good || (shot.kind != SHOT_GROUND && shot.reach > best.reach))
            best = shot;
        if (is_good)
            break;
    }
    director->shot = best;
    director->has_shot = true;
    director->cuts++;
    director->held_until_s =
        best.began_s + (best.kind == SHOT_GROUND ? GROUND_SHOT_S : USUAL_SHOT_S);
    director->was_alive = is_alive(view, pilot);
}

// A building cannot be filmed from close by: it stands in its own way.
static bool can_film(const View *view, int pilot) {
    return pilot != NONE && pilot < view->shared.pilot_count && is_alive(view, pilot) &&
           view_vehicle(view, pilot)->mech.machine != MACHINE_BUILDING;
}

// First the one who will do it, and then the one to whom it is done.
static bool cut_to_cue(TvDirector *director, const View *view, const Moment *cue) {
    float until_s = (float)cue->tick * TICK_S - view_time_s(view);
    bool is_early = until_s > CUE_LEAD_S + SHORTEST_SHOT_S / 2 || !can_film(view, cue->pilot);
    int pilot = is_early && can_film(view, cue->other) ? cue->other : cue->pilot;
    int rival = pilot == cue->pilot ? cue->other : cue->pilot;
    if (until_s < 0 || !can_film(view, pilot))
        return false;
    if (rival == NONE || rival >= view->shared.pilot_count)
        rival = find_rival(view, pilot);
    cut(director, view, pilot, rival, pilot != cue->pilot || cue->kind == MOMENT_LEAD);
    return true;
}

static bool is_time_to_cut(TvDirector *director, const View *view, const Moment *cue) {
    const Shot *shot = &director->shot;
    float now_s = view_time_s(view);
    float held_s = now_s - shot->began_s;
    if (director->was_alive && !is_alive(view, shot->pilot))
        director->held_until_s = now_s + AFTERMATH_S;
    director->was_alive = is_alive(view, shot->pilot);
    if (shot->is_spoiled)
        return true;
    if (held_s < SHORTEST_SHOT_S)
        return false;
    float until_cue_s = cue ? (float)cue->tick * TICK_S - now_s : INFINITY;
    if (cue && until_cue_s < CUE_LEAD_S && cue->pilot == shot->pilot)
        director->held_until_s =
            real_max(director->held_until_s, now_s + until_cue_s + AFTERMATH_S);
    else if (cue && until_cue_s < CUE_LEAD_S && until_cue_s > 1 && director->was_alive &&
             can_film(view, cue->pilot))
        return true;
    return now_s > director->held_until_s &&
           (held_s > LONGEST_SHOT_S || !is_at_the_brink(view, shot->pilot));
}

void tv_director_follow(TvDirector *director, const Scene *scene, const View *view,
                        const Moment *cue) {
    Shot *shot = &director->shot;
    shot->scene = scene;
    float elapsed_s = view_time_s(view) - shot->time_s;
    bool has_shot =
        director->has_shot && shot->pilot < view->shared.pilot_count && elapsed_s > -0.5f;
    if (has_shot) {
        elapsed_s = real_max(elapsed_s, 0);
        FOR_EACH(float, filmed_s, director->filmed_s, MAX_PILOTS)
            *filmed_s *= real_max(1 - elapsed_s / FORGET_S, 0);
        director->filmed_s[shot->pilot] += elapsed_s;
        shot_follow(shot, view);
    }
    if ((has_shot && !is_time_to_cut(director, view, cue)) ||
        (cue && cut_to_cue(director, view, cue)))
        return;
    int pilot = choose_subject(director, view);
    cut(director, view, pilot, find_rival(view, pilot), false);
}
