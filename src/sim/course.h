// sim/course.h: a canal with a goal zone at each end. It never changes once loaded.
//
// A course has its own frame, in which a point is a *spot*: x is across, to the right; y is along,
// from the first end; z is the world's own height. Walls and obstacles are simple there, however
// the canal winds. For collision its walls have no top.
#pragma once

#include "sim/map.h"
#include "sim/progress.h"

#define STATION_M 10.0f
#define PIT_DEPTH_M 45.0f
#define SKY_HIGH_M 5000.0f // The top of what cannot be flown over.

// The floor, walls and roof at one distance along.
typedef struct {
    Vec3 center;  // On the floor.
    Vec3 forward; // Level.
    float half_width_m, wall_m;
    float roof_m;       // Above the floor; 0 under the open sky.
    float bend;         // One over the radius, positive to the left.
    float slope, flare; // What the floor and the half width gain in a metre.
    bool is_pit, is_built;
} Slice;

typedef struct {
    Slice slice;    // Where it starts. A step in the floor lies between two stations.
    int *obstacles; // Those that could touch something in it.
    int obstacle_count;
    float line_m; // Where across the racing line is: see sim/racing_line.h.
} Station;

typedef enum {
    OBSTACLE_PILLAR,
    OBSTACLE_BLOCK,
    OBSTACLE_ISLAND,
    OBSTACLE_DOOR,
    OBSTACLE_FACE, // Of a step, a pit or a tunnel's mouth.
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    float across_m, along_m, half_width_m, half_length_m;
    float taper_m; // Its ends come to a point over this length.
    float bottom_m, top_m;
    float slide_m, period_s, phase; // A door moves this far to each side.
} Obstacle;

// It is only drawn.
typedef struct {
    int model;
    Vec3 position;
    float heading_deg, scale, along_m;
} Ornament;

// What a time trial must beat, in one family of hulls.
typedef struct {
    const char *family;
    float seconds[MEDALS]; // By Medal, from bronze. All are 0 where there are no medals.
} MedalTimes;

typedef struct {
    const char *name, *title, *about;
    const char *looks[DAYLIGHTS];
    float length_m, goal_m; // The goal zones are this long.
    float grid_m;           // Where everyone starts; or 0, for half the field at each end.
    float climb_m;          // The highest step that there is no way round.
    Station *stations;      // The last is the far end, and has no length.
    Obstacle *obstacles;
    Ornament *ornaments;
    const char **models;
    MedalTimes *medals;
    int station_count, obstacle_count, ornament_count, model_count, medal_count;
} Course;

bool course_load(Content *content, const char *name, Course *out, Error *error);

MedalTimes course_medal_times(const Course *course, const char *family);
Medal medal_for_time(const MedalTimes *times, float seconds);

const Station *course_station(const Course *course, float along_m);
Slice course_slice(const Course *course, float along_m);
Vec3 course_point(const Course *course, Vec3 spot);

// The spot of a point that is near a known distance along; and of any point, by the nearest.
Vec3 course_locate(const Course *course, Vec3 point, float near_m);
Vec3 course_search(const Course *course, Vec3 point);

static inline bool course_is_in_goal(const Course *course, float along_m) {
    return along_m < course->goal_m || along_m > course->length_m - course->goal_m;
}

float obstacle_across_m(const Obstacle *obstacle, float time_s);

// How far it stands above the floor for one who comes at it going `way`: 1 or -1 along.
float obstacle_rise_m(const Course *course, const Obstacle *obstacle, int way);

// An upright cylinder, by its centre.
typedef struct {
    Vec3 spot;
    float radius_m, half_height_m;
} Probe;

typedef struct {
    float depth_m;   // Positive if they overlap.
    Vec3 normal;     // The way out, in the course's frame.
    float slide_m_s; // How fast the surface moves across.
} Contact;

// The deepest overlap with a wall, the floor, the roof or an obstacle.
Contact course_contact(const Course *course, Probe probe, float time_s);

// The height of the floor, or of an obstacle that the probe is over.
float course_ground_m(const Course *course, Probe probe, float time_s);

// How far a ray with a unit direction gets, to within a metre or two.
float course_ray(const Course *course, Vec3 from, float near_m, Vec3 direction, float reach_m,
                 float time_s);
