#include "sim/progress.h"

const char *const OUTCOME_NAMES[] = {"open", "won", "lost"};
const char *const MEDAL_NAMES[] = {"none", "bronze", "silver", "gold"};
const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard"};
const char *const OBJECTIVE_STATUS_NAMES[] = {"hidden", "open", "done", "failed"};

static const Field OBJECTIVE[] = {
    {AS_WORD(ObjectiveState, status, OBJECTIVE_STATUS_NAMES), .name = "status"},
    {AS_COUNT(ObjectiveState, held_ticks)},
    {AS_BITS(ObjectiveState, arrived)},
};
const FieldTable OBJECTIVE_STATE_FIELDS = FIELD_TABLE(ObjectiveState, OBJECTIVE);

static const Field TRIGGER[] = {
    {AS_COUNT(TriggerState, armed_tick)},
    {AS_COUNT(TriggerState, held_ticks)},
    {AS_COUNT(TriggerState, count)},
    {AS_FLAG(TriggerState, has_fired)},
};
static const FieldTable TRIGGER_FIELDS = FIELD_TABLE(TriggerState, TRIGGER);

static const Field PROGRESS[] = {
    {AS_WORD(Progress, outcome, OUTCOME_NAMES), .name = "outcome"},
    {AS_COUNT(Progress, outcome_tick)},
    {AS_INT(Progress, ending, 0, ENDING_KINDS - 1)},
    {AS_COUNT(Progress, ended_by)},
    {AS_INT(Progress, difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD), .name = "difficulty",
     .words = DIFFICULTY_NAMES},
    {AS_INT(Progress, lance_count, 0, MAX_LANCE)},
    {AS_COUNT(Progress, pointer)},
    {AS_COUNT(Progress, lines_begun)},
    {AS_COUNT(Progress, line_ticks)},
    {AS_INT(Progress, line_count, 0, MAX_QUEUED_LINES)},
    {AS_COUNT(Progress, lines)},
    {AS_INT(Progress, objective_count, 0, MAX_OBJECTIVES)},
    {AS_LIST(Progress, objectives, OBJECTIVE_STATE_FIELDS)},
    {AS_INT(Progress, trigger_count, 0, MAX_TRIGGERS)},
    {AS_LIST(Progress, triggers, TRIGGER_FIELDS)},
};
const FieldTable PROGRESS_FIELDS = FIELD_TABLE(Progress, PROGRESS);

bool difficulty_read(Line *line, int *difficulty) {
    int choice;
    if (!line_choice(line, "difficulty", NAMES(DIFFICULTY_NAMES), &choice))
        return false;
    *difficulty = DIFFICULTY_EASY + choice;
    return true;
}
