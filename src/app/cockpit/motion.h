// app/cockpit/motion.h: a cockpit's motion, made safe for a rig that throws a real seat about.
//
//     CabSample sample = cab_sample(&watch, view);  // After each tick.
//     Motion now = motion_step(&filter, &sample);   // Sixty times a second; with NULL, to rest.
//
// All is in the map's axes: x east, y north and z up. A heading of 0 is north.
#pragma once

#include "view/view.h"

// What a dashboard shows.
typedef struct {
    char vehicle[4], callsign[16];
    int gear; // 0 is reverse, and 1 neutral.
    int score;
    float throttle, brake, boost, heat, health; // From 0 to 1.
    bool has_light_on;
} Dials;

// The cab as the simulation has it: at the pilot's seat, with the gyro's jolts.
typedef struct {
    bool is_live; // Not while the pilot is dead or being dropped, or once the mission is over.
    int life;     // It changes whenever the cab is put somewhere else.
    Vec3 position, velocity;
    Vec3 sway; // Of the gyro. It is in the velocity, and not in the position.
    float heading_deg, pitch_deg, roll_deg; // Left, nose up and right side down.
    Dials dials;
} CabSample;

// A zeroed one is ready. To begin another mission, clear `is_live`.
typedef struct {
    bool is_live;
    int life, pilot, tick;
    Vec3 position, sway;
} CabWatch;

CabSample cab_sample(CabWatch *watch, const View *view);

#define MOTION_MOST_M_S2 30.0f
#define MOTION_MOST_M_S3 480.0f
#define MOTION_MOST_UNFELT_M_S2 120.0f // How fast the velocity loses the rest of a crash.
#define MOTION_MOST_TILT_DEG 30.0f
#define MOTION_MOST_TILT_DEG_S 60.0f
#define MOTION_MOST_TURN_DEG_S 180.0f
#define MOTION_MOST_DEG_S2 900.0f
#define MOTION_EASING_S 1.0f

typedef struct {
    float presence; // 0 at rest, and 1 while it follows the cab in full.
    Vec3 position, velocity, acceleration;
    float heading_deg, pitch_deg, roll_deg;
    Vec3 spin_deg_s; // About each axis.
    Dials dials;
} Motion;

typedef struct {
    float deg, deg_s;
} FollowedAngle;

// A zeroed one is at rest.
typedef struct {
    bool is_following, has_begun;
    int life;
    float ease; // From 0 to 1.
    Vec3 velocity, acceleration;
    Vec3 unfelt_m_s; // What the velocity has yet to lose of a crash.
    FollowedAngle heading, pitch, roll;
    float wanted_pitch_deg, wanted_roll_deg;
    float turned_deg; // From the map's axes to those of `last`.
    Motion last;
} MotionFilter;

// Its position and heading never jump. So after a rest they go on from where they stopped, and the
// map's axes are turned to suit.
Motion motion_step(MotionFilter *filter, const CabSample *sample);

bool motion_is_at_rest(const MotionFilter *filter);
