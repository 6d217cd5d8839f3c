#include "tv/highlights.h"

enum { AFTER_TICKS = 2 * TICKS_PER_SECOND, FILLER_TICKS = 10 * TICKS_PER_SECOND };

static const struct {
    float weight;
    float kept; // Of its worth, for each of its kind that is already chosen.
    int lead_s; // What is shown before it.
} KINDS[MOMENT_KINDS] = {[MOMENT_KILL] = {.weight = 10, .kept = 0.85f, .lead_s = 6},
                         [MOMENT_GOAL] = {.weight = 6, .kept = 0.7f, .lead_s = 4},
                         [MOMENT_LEAD] = {.weight = 8, .kept = 0.5f, .lead_s = 4},
                         [MOMENT_NEAR_MISS] = {.weight = 7, .kept = 0.7f, .lead_s = 3}};

static Highlight clip_round(const ReplayFacts *facts, const Moment *moment) {
    int first_tick = moment->tick - KINDS[moment->kind].lead_s * TICKS_PER_SECOND;
    return (Highlight){.first_tick = int_max(first_tick, facts->first_tick),
                       .last_tick = int_min(moment->tick + AFTER_TICKS, facts->last_tick),
                       .moment = moment};
}

static bool fits(const Highlights *chosen, Highlight clip) {
    int ticks = clip.last_tick - clip.first_tick;
    FOR_EACH(const Highlight, other, chosen->items, chosen->count) {
        if (clip.first_tick < other->last_tick && other->first_tick < clip.last_tick)
            return false;
        ticks += other->last_tick - other->first_tick;
    }
    return ticks <= HIGHLIGHTS_TICKS && chosen->count < MOST_HIGHLIGHTS;
}

static void add(Highlights *chosen, Highlight clip) {
    int place = chosen->count++;
    for (; place > 0 && chosen->items[place - 1].first_tick > clip.first_tick; place--)
        chosen->items[place] = chosen->items[place - 1];
    chosen->items[place] = clip;
}

// It is worth more late in the mission, and if it brings something else about, as a kill that takes
// the lead does. It is worth less for each that is chosen of its kind, or of its pilots.
static float find_worth(const ReplayFacts *facts, const Highlights *chosen, int index) {
    enum { NEIGHBOURS = 4 };
    const Moment *moment = &facts->moments[index];
    Highlight clip = clip_round(facts, moment);
    bool is_lone_death = moment->kind == MOMENT_KILL && moment->other == NONE;
    float worth = KINDS[moment->kind].weight * (is_lone_death ? 0.6f : 1);
    for (int i = int_max(index - NEIGHBOURS, 0); i <= index + NEIGHBOURS && i < facts->moment_count;
         i++)
        if (i != index && facts->moments[i].tick >= clip.first_tick &&
            facts->moments[i].tick <= clip.last_tick)
            worth += 0.2f * KINDS[facts->moments[i].kind].weight;
    worth *= 1 + 0.3f * (float)moment->tick / (float)(facts->last_tick + 1);
    FOR_EACH(const Highlight, other, chosen->items, chosen->count) {
        worth *= other->moment->kind == moment->kind ? KINDS[moment->kind].kept : 1;
        worth *= other->moment->pilot == moment->pilot ? 0.8f : 1;
    }
    return worth;
}

Highlights highlights_choose(const ReplayFacts *facts) {
    Highlights chosen = {0};
    for (;;) {
        const Moment *best = NULL;
        float best_worth = 0;
        for (int i = 0; i < facts->moment_count; i++) {
            float worth = find_worth(facts, &chosen, i);
            if (worth > best_worth && fits(&chosen, clip_round(facts, &facts->moments[i]))) {
                best = &facts->moments[i];
                best_worth = worth;
            }
        }
        if (!best)
            break;
        add(&chosen, clip_round(facts, best));
    }
    if (chosen.count == 0)
        add(&chosen,
            (Highlight){.first_tick = int_max(facts->last_tick - FILLER_TICKS, facts->first_tick),
                        .last_tick = facts->last_tick});
    return chosen;
}
