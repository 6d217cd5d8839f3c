// The faces mark the cells of a grid, and a point is as shut in as boxes in front of it are full.
#include "scene/occlusion.h"

enum { CELLS = 40, SIDE = CELLS + 1, MOST_SAMPLES = 3000000 };

struct Occlusion {
    Vec3 low, high;
    float cell_m;
    int sums[SIDE][SIDE][SIDE]; // Of the marked cells below each corner of the grid.
};

static void find_bounds(Occlusion *it, const FaceList *list) {
    it->low = it->high = list->count ? list->faces[0].corners[0] : (Vec3){0};
    FOR_EACH(const Face, face, list->faces, list->count) {
        FOR_EACH(const Vec3, at, face->corners, 3) {
            it->low = (Vec3){real_min(it->low.x, at->x), real_min(it->low.y, at->y),
                             real_min(it->low.z, at->z)};
            it->high = (Vec3){real_max(it->high.x, at->x), real_max(it->high.y, at->y),
                              real_max(it->high.z, at->z)};
        }
    }
    Vec3 size = vec3_sub(it->high, it->low);
    it->cell_m = real_max(real_max(size.x, size.y), real_max(size.z, 1e-6f)) / (CELLS - 0.01f);
}

static Vec3 into_grid(const Occlusion *it, Vec3 point) {
    return vec3_scale(vec3_sub(point, it->low), 1 / it->cell_m);
}

static int clamped(float place) {
    return int_clamp((int)place, 0, CELLS);
}

// Gives how many samples that took.
static int mark(Occlusion *it, const Face *face) {
    Vec3 first = into_grid(it, face->corners[0]);
    Vec3 sides[] = {vec3_sub(into_grid(it, face->corners[1]), first),
                    vec3_sub(into_grid(it, face->corners[2]), first)};
    int steps[] = {1 + (int)(1.3f * vec3_length(sides[0])),
                   1 + (int)(1.3f * vec3_length(sides[1]))};
    for (int i = 0; i <= steps[0]; i++) {
        for (int k = 0; k * steps[0] <= (steps[0] - i) * steps[1]; k++) {
            Vec3 at = vec3_along(vec3_along(first, sides[0], (float)i / (float)steps[0]), sides[1],
                                 (float)k / (float)steps[1]);
            it->sums[clamped(at.x + 1)][clamped(at.y + 1)][clamped(at.z + 1)] = 1;
        }
    }
    return steps[0] * steps[1];
}

Occlusion *occlusion_build(const FaceList *list, Arena *arena) {
    Occlusion *it = ARENA_NEW(arena, Occlusion, 1);
    int samples = 0;
    find_bounds(it, list);
    FOR_EACH(const Face, face, list->faces, list->count)
        if (face->skin.finish < FINISH_FOLIAGE && samples < MOST_SAMPLES)
            samples += mark(it, face);
    for (int x = 1; x < SIDE; x++) {
        for (int y = 1; y < SIDE; y++) {
            for (int z = 1, row = 0; z < SIDE; z++) {
                row += it->sums[x][y][z];
                it->sums[x][y][z] =
                    row + it->sums[x - 1][y][z] + it->sums[x][y - 1][z] - it->sums[x - 1][y - 1][z];
            }
        }
    }
    return it;
}

static int count_within(const Occlusion *it, Vec3 center, float half) {
    int count = 0;
    for (int corner = 0; corner < 8; corner++) {
        int sum = it->sums[clamped(center.x + 0.5f + (corner & 1 ? half : -half))]
                          [clamped(center.y + 0.5f + (corner & 2 ? half : -half))]
                          [clamped(center.z + 0.5f + (corner & 4 ? half : -half))];
        count += (corner ^ corner >> 1 ^ corner >> 2) & 1 ? sum : -sum;
    }
    return count;
}

// Each box stands just clear of the point's own face. The ground shuts in what stands on it.
float occlusion_openness(const Occlusion *occlusion, Vec3 point, Vec3 normal) {
    static const float HALVES[] = {1.5f, 4};
    float slant = fabsf(normal.x) + fabsf(normal.y) + fabsf(normal.z);
    float openness = 1;
    FOR_EACH(const float, half, HALVES, COUNT_OF(HALVES)) {
        Vec3 center = vec3_along(into_grid(occlusion, point), normal, (*half + 1.1f) * slant);
        float walls = (float)count_within(occlusion, center, *half) / (4 * *half * *half);
        openness *= 1 - 0.45f * real_min(walls / 1.3f, 1);
    }
    float height_m = occlusion->high.z;
    if (occlusion->low.z > -0.3f * height_m && normal.z < 0.7f)
        openness *= real_lerp(0.65f, 1, real_fraction(point.z, 0, 0.2f * height_m + 1e-6f));
    return openness;
}
