#include "gfx/camera.h"

#include <cglm/cam.h>
#include <string.h>

Camera camera_make(Vec3 eye, float heading_deg, float pitch_deg, float half_height, float aspect) {
    Vec3 forward = vec3_from_angles(heading_deg, pitch_deg);
    Vec3 right = vec3_from_heading(heading_deg - 90);
    return (Camera){.eye = eye,
                    .forward = forward,
                    .right = right,
                    .up = vec3_cross(right, forward),
                    .half_width = half_height * aspect,
                    .half_height = half_height,
                    .shift = 0};
}

Camera camera_roll(Camera camera, float degrees) {
    camera.right =
        vec3_along(vec3_scale(camera.right, cos_deg(degrees)), camera.up, sin_deg(degrees));
    camera.up = vec3_cross(camera.right, camera.forward);
    return camera;
}

Vec3 camera_direction(const Camera *camera, Vec3 local) {
    return vec3_along(vec3_along(vec3_scale(camera->right, local.x), camera->forward, local.y),
                      camera->up, local.z);
}

static Matrix matrix_of(mat4 columns) {
    Matrix matrix;
    memcpy(matrix.m, columns, sizeof matrix);
    return matrix;
}

Matrix matrix_multiply(Matrix second, Matrix first) {
    mat4 factors[2];
    mat4 product;
    memcpy(factors[0], &second, sizeof second);
    memcpy(factors[1], &first, sizeof first);
    glm_mat4_mul(factors[0], factors[1], product);
    return matrix_of(product);
}

Matrix camera_projection(const Camera *camera, float near_m, float far_m) {
    float x = camera->half_width * near_m;
    float y = camera->half_height * near_m;
    mat4 projection;
    glm_frustum(-x * (1 + camera->shift), x * (1 - camera->shift), -y, y, near_m, far_m,
                projection);
    return matrix_of(projection);
}

// From the axes themselves: a look-at point loses precision far out and zoomed in.
Matrix camera_view(const Camera *camera, Vec3 origin) {
    Vec3 axes[] = {camera->right, camera->up, vec3_scale(camera->forward, -1)};
    mat4 view = GLM_MAT4_IDENTITY_INIT;
    for (int i = 0; i < 3; i++) {
        view[0][i] = axes[i].x;
        view[1][i] = axes[i].y;
        view[2][i] = axes[i].z;
        view[3][i] = vec3_dot(axes[i], vec3_sub(origin, camera->eye));
    }
    return matrix_of(view);
}

void camera_apply(const Camera *camera, Gfx *gfx, float near_m, float far_m) {
    Matrix projection = camera_projection(camera, near_m, far_m);
    Matrix view = camera_view(camera, (Vec3){0});
    gfx_set_camera(gfx, &projection, &view);
}

void camera_apply_flat(Gfx *gfx, Rect area) {
    mat4 columns;
    glm_ortho((float)area.x, (float)(area.x + area.width), (float)(area.y + area.height),
              (float)area.y, -1, 1, columns);
    Matrix projection = matrix_of(columns);
    gfx_set_camera(gfx, &projection, &(Matrix){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}});
}

static Vec3 into_view(const Camera *camera, Vec3 point) {
    Vec3 offset = vec3_sub(point, camera->eye);
    return (Vec3){vec3_dot(offset, camera->right), vec3_dot(offset, camera->up),
                  vec3_dot(offset, camera->forward)};
}

static bool is_within(float aside, float ahead, float slope, float radius_m) {
    return fabsf(aside) - ahead * slope <= radius_m * sqrtf(1 + slope * slope);
}

bool camera_sees(const Camera *camera, Vec3 center, float radius_m) {
    Vec3 v = into_view(camera, center);
    return v.z > -radius_m &&
           is_within(v.x, v.z, camera->half_width * (1 + camera->shift), radius_m) &&
           is_within(v.y, v.z, camera->half_height, radius_m);
}

Vec3 camera_project(const Camera *camera, Rect view, Vec3 point) {
    Vec3 v = into_view(camera, point);
    float ahead = real_max(v.z, 0.01f);
    return (Vec3){(float)view.x + (float)view.width * (0.5f + 0.5f * camera->shift +
                                                       0.5f * v.x / (ahead * camera->half_width)),
                  (float)view.y +
                      (float)view.height * (0.5f - 0.5f * v.y / (ahead * camera->half_height)),
                  v.z};
}
