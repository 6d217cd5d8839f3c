#include "view/tasks.h"

#include "base/str.h"

static const Field OBJECTIVE[] = {
    {AS_TEXT(ObjectiveView, name)},
    {AS_TEXT(ObjectiveView, text)},
    {AS_WORD(ObjectiveView, status, OBJECTIVE_STATUS_NAMES), .name = "status"},
    {AS_FLAG(ObjectiveView, is_optional)},
    {AS_COUNT(ObjectiveView, count)},
    {AS_COUNT(ObjectiveView, needed)},
};
const FieldTable OBJECTIVE_VIEW_FIELDS = FIELD_TABLE(ObjectiveView, OBJECTIVE);

static const char *const MARKER_NAMES[MARKER_KINDS] = {"place", "enemy", "friend", "prize"};

static const Field MARKER[] = {
    {AS_TEXT(MarkerView, label)},
    {AS_WORD(MarkerView, kind, MARKER_NAMES)},
    {AS_STRUCT(MarkerView, position, VEC3_FIELDS)},
    {AS_METRES(MarkerView, radius_m)},
    {AS_PILOT(MarkerView, pilot)},
    {AS_COUNT(MarkerView, group)},
    {AS_FLAG(MarkerView, is_optional)},
};
static const FieldTable MARKER_FIELDS = FIELD_TABLE(MarkerView, MARKER);

static const Field POINTED[] = {
    {AS_COUNT(PointedControl, kind)},
    {AS_INT(PointedControl, target, 0, SOURCE_COUNT - 1)},
    {AS_TEXT(PointedControl, words)},
};
static const FieldTable POINTED_FIELDS = FIELD_TABLE(PointedControl, POINTED);

static const Field CONTEST[] = {
    {AS_METRES(ContestView, prize_x_m), .name = "prize_x"},
    {AS_METRES(ContestView, prize_y_m), .name = "prize_y"},
    {AS_PILOT(ContestView, holder), .name = "holder"},
    {AS_COUNT(ContestView, round), .name = "round"},
};
const FieldTable CONTEST_VIEW_FIELDS = FIELD_TABLE(ContestView, CONTEST);

static const Field TASKS[] = {
    {AS_WORD(TasksView, outcome, OUTCOME_NAMES), .name = "outcome"},
    {AS_TEXT(TasksView, ending)},
    {AS_TEXT(TasksView, standing)},
    {AS_STRUCT(TasksView, contest, CONTEST_VIEW_FIELDS)},
    {AS_INT(TasksView, difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD), .name = "difficulty",
     .words = DIFFICULTY_NAMES},
    {AS_FLAG(TasksView, is_lesson)},
    {AS_INT(TasksView, lance_count, 0, MAX_PILOTS)},
    {AS_COUNT(TasksView, line_number)},
    {AS_TEXT(TasksView, speaker)},
    {AS_TEXT(TasksView, line)},
    {AS_INT(TasksView, pointer.count, 0, MAX_POINTED)},
    {AS_LIST(TasksView, pointer.controls, POINTED_FIELDS)},
    {AS_INT(TasksView, objective_count, 0, MAX_OBJECTIVES)},
    {AS_LIST(TasksView, objectives, OBJECTIVE_VIEW_FIELDS)},
    {AS_INT(TasksView, marker_count, 0, MAX_MARKERS)},
    {AS_LIST(TasksView, markers, MARKER_FIELDS)},
};
const FieldTable TASKS_VIEW_FIELDS = FIELD_TABLE(TasksView, TASKS);

void tasks_add_marker(TasksView *tasks, const char *label, MarkerView marker) {
    str_copy(marker.label, sizeof marker.label, label);
    if (tasks->marker_count < MAX_MARKERS)
        tasks->markers[tasks->marker_count++] = marker;
}
