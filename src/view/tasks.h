// view/tasks.h: what a mission or a game type asks of its pilots: objectives, markers, the line
// that is being spoken, and the control that an instructor points at. Zeroed, it asks nothing.
#pragma once

#include "res/types.h"
#include "view/fields.h"

enum {
    TASK_TEXT_SIZE = 120,
    SPOKEN_TEXT_SIZE = 204,
    MAX_MARKERS = 40,
    MAX_POINTED = 3,
};

typedef struct {
    char name[RESOURCE_MAX_NAME]; // As scripts know it.
    char text[TASK_TEXT_SIZE];
    int32_t status; // ObjectiveStatus
    Flag is_optional;
    int32_t count, needed; // Its progress. It has none to show if `needed` is 0.
} ObjectiveView;

typedef enum { MARKER_PLACE, MARKER_ENEMY, MARKER_FRIEND, MARKER_PRIZE, MARKER_KINDS } MarkerKind;

// Somewhere to go, or someone to find. It shows through hills.
typedef struct {
    char label[CALLSIGN_SIZE];
    int32_t kind;
    Vec3 position;
    float radius_m; // Of the ring on the ground, or 0 for none.
    int32_t pilot;  // Whom it follows, or who holds the prize; or NONE.
    int32_t group;  // Of markers with the same one, only the nearest has its label.
    Flag is_optional;
} MarkerView;

// One way of doing what is asked.
typedef struct {
    int32_t kind;   // BIND_SOURCE, BIND_ACTION or BIND_ANALOG,
    int32_t target; // and the button or typed key, the action or the desktop's axis.
    char words[TASK_TEXT_SIZE];
} PointedControl;

typedef struct {
    int32_t count;
    PointedControl controls[MAX_POINTED]; // In the order of preference.
} PointerView;

// A mech game type's hill or beacon, and its round or wave.
typedef struct {
    float prize_x_m, prize_y_m;
    int32_t holder; // A pilot, or NONE.
    int32_t round;
} ContestView;

typedef struct {
    int32_t outcome;               // OutcomeKind
    char ending[TASK_TEXT_SIZE];   // Why, once it is not open.
    char standing[TASK_TEXT_SIZE]; // How a game type stands, as in "Wave 3: 2 left".
    ContestView contest;
    int32_t difficulty;
    Flag is_lesson;
    int32_t lance_count; // The first so many pilots; 0 outside a mission from a file.

    int32_t line_number; // From 1, in the order that they are spoken; 0 in a silence.
    char speaker[CALLSIGN_SIZE];
    char line[SPOKEN_TEXT_SIZE];
    PointerView pointer;

    int32_t objective_count;
    ObjectiveView objectives[MAX_OBJECTIVES];
    int32_t marker_count;
    MarkerView markers[MAX_MARKERS];
} TasksView;

extern const FieldTable OBJECTIVE_VIEW_FIELDS, CONTEST_VIEW_FIELDS, TASKS_VIEW_FIELDS;

// Beyond MAX_MARKERS it is left out.
void tasks_add_marker(TasksView *tasks, const char *label, MarkerView marker);
