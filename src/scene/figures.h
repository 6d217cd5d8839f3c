// scene/figures.h: posed models and their shadows, as entries in one frame's list.
#pragma once

#include "scene/lights.h"
#include "scene/marks.h"
#include "scene/model_meshes.h"
#include "view/view.h"

typedef struct {
    GfxWorld *world; // Whose list gets them.
    const Camera *camera;
    GfxShadowZone zones[GFX_SHADOW_ZONES];
    const Terrain *terrain; // NULL on a course.
    const Look *look;
    const Detail *detail;
    bool is_thermal;
    MeshStore store;
    Lights *lights;
    Batch shades; // Soft patches under vehicles, as marks.
    Batch veils;  // Unlit and see-through.
} Figures;

typedef struct {
    Model *model;
    const Pose *pose;
    float scale;
    float sunshine; // 0 in the terrain's shadow.
    float gloom;    // How much of all light it lacks, as in a tunnel.
    uint32_t team;
    int number;            // That its decals show, from 0.
    const ZoneView *zones; // Damage darkens the paint. May be NULL.
    uint32_t lost_zones;   // A bit for each that is shown wrecked.
    bool is_fallen_off;    // It is only those zones, as they were.
    float squash;          // How much of its height it has lost.
    float warmth;          // To the thermal sight, from 0 to 1.
    float burnt;           // From 0 to 1.
    bool is_unseen;        // It only casts its shadow.
    bool casts_no_shadow;
    uint32_t veil;  // If not 0, it is a ghost: of this colour alone, and as clear as that is.
    uint8_t *level; // Its level of detail, kept from frame to frame.
    Ray floor;      // Of a vehicle: the point under it, and the normal there.
} Figure;

// Whether something of this size, or its shadow, could show. Ask before working out its pose.
bool figures_could_show(const Figures *figures, Vec3 position, float radius_m);

void figures_add(Figures *figures, const Figure *figure);

// The same for one whose joints do not move. It gets its pose here, if it could show.
void figures_add_rigid(Figures *figures, Transform place, Figure figure);

// All the parts of a mesh alike, untinted. NULL if the list is full.
GfxPlacement *figures_place(const Figures *figures, const Transform *place, int parts,
                            float sunshine);

// Puts a mesh that lies within a ball into the shadow maps that it could shade.
void figures_cast_shadow(const Figures *figures, const GfxMesh near_and_far[2],
                         const GfxPlacement *placements, int parts, GfxShadowZone ball);
