#include "scene/mech/wreckage.h"

#include "base/random.h"
#include "gfx/color.h"
#include "scene/faces.h"
#include "scene/mech/limbs.h"

#define CHARRED 0xFF2C2826u
#define EMBER 0xFFFF6A1Cu
#define CRUMPLE 0.16f // Of the part's smallest size.
#define LARGEST_EMBER_M2 0.1f

// The same corner moves the same way in every face that shares it, so no cracks open.
static Vec3 crumpled(Vec3 corner, const MechZoneSpec *zone, const VehicleSpec *spec) {
    Vec3 half = zone->half_size;
    Vec3 core = {0, 0, spec->eye.z};
    Vec3 anchor = {real_clamp(core.x, zone->center.x - half.x, zone->center.x + half.x),
                   real_clamp(core.y, zone->center.y - half.y, zone->center.y + half.y),
                   real_clamp(core.z, zone->center.z - half.z, zone->center.z + half.z)};
    Vec3 at =
        vec3_lerp(anchor, corner, limb_can_fall(zone) ? 0.3f : (zone->is_outer ? 0.7f : 0.85f));
    if (zone->is_leg) // It must still reach the ground, and so is only stripped to the bone.
        at = (Vec3){real_lerp(zone->center.x, corner.x, 0.5f), corner.y, corner.z};
    Vec3 grid = {(float)real_round(corner.x * 20), (float)real_round(corner.y * 20),
                 (float)real_round(corner.z * 20)};
    Random random = random_stream(random_seed_at(grid), 0);
    float reach_m = 2 * CRUMPLE * real_min(half.x, real_min(half.y, half.z));
    at.x += random_real(&random, -reach_m, reach_m);
    at.y += random_real(&random, -reach_m, reach_m);
    at.z += random_real(&random, -reach_m, reach_m);
    return at;
}

void wreckage_build(Model *model, const VehicleSpec *spec, Arena *arena) {
    for (int level = 0; level < MODEL_LEVELS; level++) {
        Arena growing = {0};
        FaceList wrecked = {0};
        for (int i = 0; i < model->levels[level].count; i++) {
            Face face = model->levels[level].faces[i];
            if (face.skin.zone == NONE || face.skin.is_fine || face.skin.finish >= FINISH_FOLIAGE)
                continue;
            for (int c = 0; c < 3; c++)
                face.corners[c] =
                    crumpled(face.corners[c], &spec->zones[face.skin.zone].mech, spec);
            bool glows = i % 11 == 0 && face_area_m2(&face) < LARGEST_EMBER_M2;
            face.skin = (Skin){
                .color = glows ? EMBER : color_mix(CHARRED, face.colors[0], 0.06f * (float)(i % 4)),
                .finish = glows ? FINISH_GLOW : FINISH_METAL,
                .joint = face.skin.joint,
                .zone = face.skin.zone};
            faces_add_mapped(&wrecked, face, &growing);
        }
        model->wrecked[level] = faces_copy(wrecked, arena);
        arena_free(&growing);
    }
}
