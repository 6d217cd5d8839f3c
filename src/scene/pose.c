#include "scene/pose.h"

Transform transform_placed(Vec3 position, float heading_deg) {
    return (Transform){.right = vec3_from_heading(heading_deg - 90),
                       .forward = vec3_from_heading(heading_deg),
                       .up = {0, 0, 1},
                       .origin = position};
}
