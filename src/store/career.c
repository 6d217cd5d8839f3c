#include "store/career.h"

#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"

static const char *const KEYWORDS[FEAT_KINDS] = {"lesson", "campaign", "best", "cup"};

enum { MOST_MERIT_FROM_WINS = 30 };

static int kind_of(const ScenarioCard *card) {
    return card->series == SERIES_LESSON ? FEAT_LESSON : FEAT_CAMPAIGN;
}

Feat feat_of_mission(const ScenarioCard *card, int difficulty) {
    Feat feat = {.kind = kind_of(card),
                 .difficulty = card->series == SERIES_LESSON ? 0 : difficulty};
    str_copy(feat.name, sizeof feat.name, card->name);
    return feat;
}

Feat feat_of_cup(const char *cup, int class_index) {
    Feat feat = {.kind = FEAT_CUP, .difficulty = class_index};
    str_copy(feat.name, sizeof feat.name, cup);
    return feat;
}

bool feat_of_cup_run(const Cup *cup, const CupRun *run, Feat *out) {
    *out = feat_of_cup(run->cup, run->class_index);
    out->medal = (int)cup_medal_for(cup_own_place(cup, run, &out->score));
    return cup_is_over(cup, run) && out->medal != MEDAL_NONE;
}

bool feat_of_flight(Outcome outcome, int pilot, Feat *out) {
    const SimState *sim = &outcome.world->sim;
    if (outcome.defs->scenario) {
        *out = feat_of_mission(&outcome.defs->scenario->card, sim->progress.difficulty);
        out->medal = (int)outcome_medal(outcome);
        out->score = sim->pilots[pilot].score;
        out->seconds = sim->progress.outcome_tick / TICKS_PER_SECOND;
        return out->medal != MEDAL_NONE;
    }
    *out = (Feat){.kind = FEAT_SCORE, .score = sim->pilots[pilot].score};
    str_copy(out->name, sizeof out->name, outcome.defs->place.name);
    str_copy(out->rules, sizeof out->rules,
             names_at(game_of(outcome.world->game)->rules, sim->rules));
    return !outcome.is_unfinished && out->score > 0 && !world_is_trial(outcome.world);
}

static bool is_same_thing(const Feat *a, const Feat *b) {
    return a->kind == b->kind && a->difficulty == b->difficulty &&
           str_same_folded(a->name, b->name) && str_same(a->rules, b->rules);
}

const Feat *career_find(const Career *career, const Feat *like) {
    FOR_EACH(const Feat, feat, career->feats, career->count)
        if (is_same_thing(feat, like))
            return feat;
    return NULL;
}

Feat career_add(Career *career, const Feat *feat) {
    const Feat *old = career_find(career, feat);
    Feat best = *feat;
    if (old) {
        int index = (int)(old - career->feats);
        best.medal = int_max(best.medal, old->medal);
        best.score = int_max(best.score, old->score);
        best.seconds = int_min(best.seconds, old->seconds);
        memmove(&career->feats[index], old + 1, (size_t)(--career->count - index) * sizeof *old);
    }
    if (career->count < CAREER_MOST_FEATS)
        career->feats[career->count++] = best;
    return best;
}

const Feat *career_best_medal(const Career *career, const ScenarioCard *card) {
    const Feat *best = NULL;
    FOR_EACH(const Feat, feat, career->feats, career->count)
        if (feat->kind == kind_of(card) && str_same_folded(feat->name, card->name) &&
            (!best || feat->medal > best->medal ||
             (feat->medal == best->medal && feat->difficulty > best->difficulty)))
            best = feat;
    return best;
}

Medal career_cup_medal(const Career *career, const char *cup) {
    int best = MEDAL_NONE;
    FOR_EACH(const Feat, feat, career->feats, career->count)
        if (feat->kind == FEAT_CUP && str_same_folded(feat->name, cup))
            best = int_max(best, feat->medal);
    return (Medal)best;
}

// One that was won at a friend's side is open, whatever comes before it.
const ScenarioCard *career_obstacle(const Career *career, const ScenarioCards *cards, int index) {
    const ScenarioCard *card = &cards->items[index];
    const ScenarioCard *obstacle = NULL;
    if (card->series != SERIES_CAMPAIGN || career_best_medal(career, card))
        return NULL;
    FOR_EACH(const ScenarioCard, before, cards->items, index) {
        if (before->series != SERIES_CAMPAIGN || before->number != card->number - 1)
            continue;
        if (career_best_medal(career, before)) // A mod may have given two the same number.
            return NULL;
        obstacle = before;
    }
    return obstacle;
}

// A lesson is worth 1. A mission's medal is worth 2 to 4; one less on easy, and one more on hard.
// A cup's is worth the same, by its class.
static int merit_of(const Feat *feat) {
    if (feat->kind == FEAT_CUP)
        return feat->medal + feat->difficulty;
    if (feat->kind == FEAT_CAMPAIGN)
        return 1 + feat->medal + feat->difficulty;
    return feat->kind == FEAT_LESSON;
}

// Of a mission's medals at several difficulties, only the one that is worth most counts.
static bool counts(const Career *career, const Feat *feat) {
    FOR_EACH(const Feat, other, career->feats, career->count) {
        int lead = merit_of(other) - merit_of(feat);
        if (other->kind == feat->kind && (lead > 0 || (lead == 0 && other < feat)) &&
            str_same_folded(other->name, feat->name))
            return false;
    }
    return true;
}

Rank career_rank(const Career *career, int wins) {
    static const struct {
        const char *title;
        int merit;
    } RANKS[] = {{"Recruit", 0},   {"Cadet", 3},     {"Trooper", 9},
                 {"Corporal", 18}, {"Sergeant", 30}, {"Lieutenant", 44},
                 {"Captain", 58},  {"Major", 74},    {"Colonel", 90}};
    Rank rank = {.merit = int_min(wins, MOST_MERIT_FROM_WINS)};
    FOR_EACH(const Feat, feat, career->feats, career->count)
        rank.merit += feat->kind != FEAT_SCORE && counts(career, feat) ? merit_of(feat) : 0;
    for (int i = 0; i < COUNT_OF(RANKS) && RANKS[i].merit <= rank.merit; i++) {
        bool is_last = i + 1 == COUNT_OF(RANKS);
        rank.title = RANKS[i].title;
        rank.least_merit = RANKS[i].merit;
        rank.next_title = is_last ? NULL : RANKS[i + 1].title;
        rank.next_merit = RANKS[i + !is_last].merit;
    }
    return rank;
}

bool feat_line_is_next(const Line *line) {
    return line_more(line) && names_find(NAMES(KEYWORDS), line->words[line->next]) != NONE;
}

bool feat_line_read(Line *line, Feat *out) {
    *out = (Feat){0};
    if (!line_choice(line, "keyword", NAMES(KEYWORDS), &out->kind))
        return false;
    if (out->kind == FEAT_SCORE)
        return user_line_name(line, "rules", out->rules) &&
               user_line_name(line, "map", out->name) &&
               line_int(line, "score", INT32_MIN, INT32_MAX, &out->score) && line_end(line);
    if (!user_line_name(line, out->kind == FEAT_CUP ? "cup" : "mission", out->name) ||
        (out->kind == FEAT_CUP &&
         !line_choice(line, "class", NAMES(CUP_CLASS_NAMES), &out->difficulty)) ||
        (out->kind == FEAT_CAMPAIGN && !difficulty_read(line, &out->difficulty)) ||
        !line_choice(line, "medal", NAMES_IN(MEDAL_NAMES + 1, MEDALS - 1), &out->medal))
        return false;
    out->medal++;
    return line_int(line, "score", INT32_MIN, INT32_MAX, &out->score) &&
           (out->kind == FEAT_CUP || line_int(line, "seconds", 0, MAX_MISSION_S, &out->seconds)) &&
           line_end(line);
}

static bool is_line_of(Line *line, void *context) {
    Feat found;
    return feat_line_is_next(line) && feat_line_read(line, &found) &&
           is_same_thing(&found, context);
}

void feat_line_put(UserFile *file, const Feat *feat) {
    Arena *arena = file->arena;
    const char *name = text_word(feat->name, arena);
    user_file_remove(file, is_line_of, (Feat[]){*feat});
    if (feat->kind == FEAT_CAMPAIGN)
        name = arena_format(arena, "%s %s", name, difficulty_name(feat->difficulty));
    if (feat->kind == FEAT_SCORE)
        user_file_add(file, arena_format(arena, "best %s %s %d", feat->rules, name, feat->score));
    else if (feat->kind == FEAT_CUP)
        user_file_add(file, arena_format(arena, "cup %s %s %s %d", name,
                                         CUP_CLASS_NAMES[feat->difficulty],
                                         MEDAL_NAMES[feat->medal], feat->score));
    else
        user_file_add(file, arena_format(arena, "%s %s %s %d %d", KEYWORDS[feat->kind], name,
                                         MEDAL_NAMES[feat->medal], feat->score, feat->seconds));
}
