// scene/figures.h: posed models and their shadows, gathered into a few batches for one frame.
#pragma once

#include "gfx/batch.h"
#include "gfx/camera.h"
#include "scene/detail.h"
#include "scene/lamps.h"
#include "scene/pose.h"
#include "view/view.h"

typedef struct {
    const Camera *camera;
    const Terrain *terrain; // NULL on a course.
    const Look *look;
    const Detail *detail;
    const Lamps *lamps;
    bool is_thermal;
    Batch finishes[FINISH_COUNT];
    Batch shadows, leaf_shadows;
    Batch veils; // Unlit and see-through.
} Figures;

typedef struct {
    const Model *model;
    const Pose *pose;
    float scale;
    float sunshine; // 0 in the terrain's shadow.
    uint32_t team;
    const ZoneView *zones; // Damage darkens the paint. May be NULL.
    uint32_t lost_zones;   // A bit for each that is shown wrecked.
    float squash;          // How much of its height it has lost.
    float warmth;          // To the thermal sight, from 0 to 1.
    float burnt;           // From 0 to 1.
    bool is_unseen;        // It only casts its shadow.
    bool casts_no_shadow;
    uint32_t veil;  // If not 0, it is a ghost: of this colour alone, and as clear as that is.
    uint8_t *level; // Its level of detail, kept from frame to frame.
    Ray floor;      // With no terrain: a point and the normal of what its shadow falls on, if any.
} Figure;

// Whether something of this size, or its shadow, could show. Ask before working out its pose.
bool figures_could_show(const Figures *figures, Vec3 position, float radius_m);

void figures_add(Figures *figures, const Figure *figure);

// The same for one whose joints do not move. It gets its pose here, if it could show.
void figures_add_rigid(Figures *figures, Transform place, Figure figure);

// Each gives the number of triangles drawn. Shadows go on ground that has been drawn already, and
// cut-outs cost less after it too.
int figures_draw_solids(Figures *figures, Gfx *gfx, const Textures *textures);
int figures_draw_foliage(Figures *figures, Gfx *gfx, const Textures *textures);
int figures_draw_shadows(Figures *figures, Gfx *gfx, const Textures *textures);
int figures_draw_veils(Figures *figures, Gfx *gfx); // After the sky.
