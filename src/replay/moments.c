#include "replay/moments.h"

enum {
    OPENING_TICKS = 15 * TICKS_PER_SECOND, // The lead means little so early.
    LEAD_TICKS = 4 * TICKS_PER_SECOND,
    SURVIVAL_TICKS = 8 * TICKS_PER_SECOND,
    QUIET_TICKS = 40 * TICKS_PER_SECOND, // Between one pilot's near misses.
};
#define BRINK 0.85f // Of the damage that kills.
#define CLOSE_PASS_M 11.0f
#define FAST_PASS_M_S 60.0f

static const char *const KIND_NAMES[MOMENT_KINDS] = {"kill", "goal", "lead", "near_miss"};

static const Field MOMENT[] = {
    {AS_WORD(Moment, kind, KIND_NAMES)},
    {AS_COUNT(Moment, tick)},
    {AS_INT(Moment, pilot, 0, MAX_PILOTS - 1)},
    {AS_PILOT(Moment, other)},
};
const FieldTable MOMENT_FIELDS = FIELD_TABLE(Moment, MOMENT);

typedef struct {
    Spotter *spotter;
    const SharedView *shared;
    Moment *found;
    int count;
} Watch;

static Moment moment_now(const Watch *watch, MomentKind kind, int pilot, int other) {
    return (Moment){
        .kind = (int32_t)kind, .tick = watch->shared->tick, .pilot = pilot, .other = other};
}

static void add(Watch *watch, Moment moment) {
    if (watch->count < MOST_MOMENTS_AT_ONCE)
        watch->found[watch->count++] = moment;
}

static void suspect_escape(Watch *watch, int pilot, int other) {
    Spotter *spotter = watch->spotter;
    if (watch->shared->tick < spotter->quiet_until_tick[pilot])
        return;
    spotter->escapes[pilot] = moment_now(watch, MOMENT_NEAR_MISS, pilot, other);
    spotter->quiet_until_tick[pilot] = watch->shared->tick + QUIET_TICKS;
}

static void watch_event(Watch *watch, const Event *event) {
    const SharedView *shared = watch->shared;
    bool is_objective = event->kind == EVENT_OBJECTIVE && event->count == OBJECTIVE_DONE;
    if (event->kind == EVENT_KILL || event->kind == EVENT_EJECT)
        add(watch, moment_now(watch, MOMENT_KILL, event->pilot, event->other));
    else if (event->kind == EVENT_GOAL || event->kind == EVENT_TAKEN || is_objective)
        add(watch, moment_now(watch, MOMENT_GOAL, int_max(event->pilot, 0), NONE));
    else if (event->kind == EVENT_DAMAGE && event->other != NONE &&
             shared_peril(shared, event->pilot) >= BRINK)
        suspect_escape(watch, event->pilot, event->other);
    else if (event->kind == EVENT_RAM && event->other != NONE && shared->vtv.vtv_count > 0)
        watch->spotter->escapes[event->pilot].tick = watch->spotter->escapes[event->other].tick = 0;
}

// In a goal zone, and just after a crash, VTVs pass through each other.
static void watch_passes(Watch *watch) {
    const VtvWorldView *world = &watch->shared->vtv;
    for (int a = 0; a < world->vtv_count; a++) {
        const VtvView *first = &world->vtvs[a];
        for (int b = a + 1; b < world->vtv_count; b++) {
            const VtvView *second = &world->vtvs[b];
            if (fabsf(first->pose.along_m - second->pose.along_m) < CLOSE_PASS_M &&
                first->ghost_ticks + second->ghost_ticks == 0 && !world->is_trial &&
                vec3_distance(first->pose.position, second->pose.position) < CLOSE_PASS_M &&
                vec3_dot(first->pose.velocity, second->pose.velocity) <
                    -FAST_PASS_M_S * FAST_PASS_M_S)
                suspect_escape(watch, a, b);
        }
    }
}

static void watch_escapes(Watch *watch) {
    for (int pilot = 0; pilot < watch->shared->pilot_count; pilot++) {
        Moment *escape = &watch->spotter->escapes[pilot];
        bool is_alive = watch->shared->pilots[pilot].is_alive;
        if (escape->tick == 0 || (is_alive && watch->shared->tick < escape->tick + SURVIVAL_TICKS))
            continue;
        if (is_alive)
            add(watch, *escape);
        escape->tick = 0;
    }
}

static void watch_lead(Watch *watch) {
    Spotter *spotter = watch->spotter;
    const SharedView *shared = watch->shared;
    int team = shared->leading_team;
    int best = 0;
    for (int i = 0, best_rank = MAX_PILOTS + 1; i < shared->pilot_count; i++) {
        if (shared->pilots[i].rank < best_rank && (!team || shared->pilots[i].team == team)) {
            best = i;
            best_rank = shared->pilots[i].rank;
        }
    }
    int side = shared->has_teams ? team : 1 + best;
    if (side != spotter->challenger) {
        spotter->challenger = side;
        spotter->challenge = moment_now(watch, MOMENT_LEAD, best, NONE);
    }
    if (side == 0 || side == spotter->leader || shared->tick < spotter->challenge.tick + LEAD_TICKS)
        return;
    if (spotter->leader != 0 && spotter->challenge.tick > OPENING_TICKS &&
        shared->tasks.lance_count == 0)
        add(watch, spotter->challenge);
    spotter->leader = side;
}

int spotter_watch(Spotter *spotter, const SharedView *shared, Moment out[MOST_MOMENTS_AT_ONCE]) {
    Watch watch = {.spotter = spotter, .shared = shared, .found = out};
    watch_passes(&watch);
    FOR_EACH(const Event, event, shared->events, shared->event_count)
        watch_event(&watch, event);
    watch_escapes(&watch);
    watch_lead(&watch);
    return watch.count;
}
