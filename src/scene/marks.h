// scene/marks.h: the scorches, craters and footprints that a mission leaves.
//
// A View has only its last few seconds, so these are all that a scene remembers. The oldest fade as
// new ones need their room.
#pragma once

#include "gfx/batch.h"
#include "scene/detail.h"
#include "scene/textures.h"
#include "sim/collide.h"

typedef struct {
    MarkKind kind;
    Ray place; // Its middle, and the normal there.
    Vec3 forward;
    float radius_m, strength;
    int tick;
    const Terrain *terrain; // To drape it over; or NULL, and it is flat.
} Mark;

enum { MOST_SCARS = 768, MOST_FOOTPRINTS = 4096 };

// It begins zeroed.
typedef struct {
    Mark scars[MOST_SCARS], footprints[MOST_FOOTPRINTS];
    int scar_total, footprint_total;
} Marks;

void marks_add(Marks *marks, Mark mark);

// Adds one to a batch, which is drawn with marks_flush. `color` is that of the ground.
void mark_show(const Mark *mark, uint32_t color, Batch *batch);

// Those in view that were there by that tick.
void marks_show(const Marks *marks, int tick, const Camera *camera, const Look *look,
                const Detail *detail, Batch *batch);
void marks_flush(Batch *batch, Textures *textures);
