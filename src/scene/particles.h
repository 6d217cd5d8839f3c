// scene/particles.h: one frame's sprites.
//
// No particle is stored between frames. Where it is follows from its seed and its age, so effects
// need no updating, look the same at any frame rate, and cannot disturb the simulation.
#pragma once

#include "gfx/batch.h"
#include "scene/effect.h"
#include "scene/lights.h"

typedef struct {
    Vec3 position;
    Vec3 streak; // Half its length; zero for a square that faces the eye.
    float size_m, turn_deg, depth_m;
    uint32_t color; // Premultiplied.
    int sprite;
    Bitmap *picture; // In place of that; or NULL.
    bool is_beam;
} Particle;

enum { MAX_PARTICLES = 4096 };

typedef struct {
    const Camera *camera;
    const Look *look;
    Lights *lights;      // Flashes, fires and beams add to these.
    Vec3 daylight;       // On smoke.
    float coverage_left; // In views. Sprites past this budget are dropped, the newest last.
    Particle items[MAX_PARTICLES];
    int count;
    Batch batch;
    bool is_detached;  // The camera does not move with the pilot.
    bool is_sheltered; // It has a roof over it.
} Particles;

// One running of an effect.
typedef struct {
    const Effect *effect;
    Cue cue;
    Vec3 position, direction;
    Vec3 velocity;  // Of a trail's or a steady emitter's source.
    float age_s;    // How long it has been running.
    float ended_s;  // How long ago a trail's source stopped.
    float strength; // Scales size and alpha.
    uint32_t seed;
} Emission;

void particles_emit(Particles *particles, const Emission *emission);

// `strength` fades it.
void particles_beam(Particles *particles, const Beam *beam, Vec3 from, Vec3 to, float strength,
                    uint32_t seed);

// A hairline that fades toward both ends.
void particles_streak(Particles *particles, Vec3 from, Vec3 to, uint32_t color, float alpha);

// One that belongs to no effect. It needs only its place, its size and its sprite.
void particles_add(Particles *particles, Particle particle, Vec3 rgb, float alpha, float glow);

// Far to near, so that smoke dims what is behind it.
void particles_draw(Particles *particles, Textures *textures);
