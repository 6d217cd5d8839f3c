#include "scene/bulk.h"

#define UNSEEN_LEDGE_M 0.45f

// How far a point is outside a bulk. Negative is inside.
static float clearance(const Bulk *bulk, Vec3 point) {
    Vec3 offset = vec3_sub(point, vec3_raise(bulk->foot, bulk->size.z / 2));
    return real_max(
        real_max(fabsf(offset.x) - bulk->size.x / 2, fabsf(offset.y) - bulk->size.y / 2),
        fabsf(offset.z) - bulk->size.z / 2);
}

static bool is_buried(const Bulk *bulk, const Face *face) {
    Vec3 middle = {0};
    for (int corner = 0; corner < 3; corner++) {
        if (clearance(bulk, face->corners[corner]) > UNSEEN_LEDGE_M)
            return false;
        middle = vec3_along(middle, face->corners[corner], 1 / 3.0f);
    }
    return clearance(bulk, middle) < -UNSEEN_LEDGE_M;
}

void bulk_drop_buried(const Bulk *bulk, FaceList *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (!is_buried(bulk, &list->faces[i]))
            list->faces[kept++] = list->faces[i];
    list->count = kept;
}
