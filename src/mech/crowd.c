#include "mech/crowd.h"

enum { LANES = 4 };
#define FAR_M 1e7f
#define MARGIN_M 0.5f // For rounding.

void crowd_place(Crowd *crowd, const Battle *battle, int pilot) {
    if (pilot >= battle->sim->pilot_count || !battle->sim->pilots[pilot].is_alive) {
        crowd->x[pilot] = crowd->y[pilot] = FAR_M;
        crowd->reach_m[pilot] = -FAR_M; // Not even a vertical ray finds it.
        return;
    }
    const MechPose *stance = &battle->world->mechs[pilot].stance;
    crowd->x[pilot] = stance->position.x;
    crowd->y[pilot] = stance->position.y;
    crowd->reach_m[pilot] = mech_pose_reach_m(stance, battle_def(battle, pilot)) + MARGIN_M;
}

void crowd_gather(Crowd *crowd, const Battle *battle) {
    crowd->count = (battle->sim->pilot_count + LANES - 1) / LANES * LANES;
    for (int i = 0; i < crowd->count; i++)
        crowd_place(crowd, battle, i);
}

static void list_marked(const Crowd *crowd, const int32_t *marks, int mark_count, Candidates *out) {
    out->count = 0;
    for (int i = 0; out->count < mark_count && i < crowd->count; i++) {
        out->pilots[out->count] = i;
        out->count += marks[i];
    }
}

void crowd_find_near(const Crowd *crowd, int pilot, Vec3 point, float radius_m, Candidates *out) {
    int32_t marks[MAX_PILOTS];
    int count = 0;
    for (int i = 0; i < crowd->count; i++) {
        float limit_m = radius_m + crowd->reach_m[i];
        marks[i] = (i != pilot) & (fabsf(crowd->x[i] - point.x) <= limit_m) &
                   (fabsf(crowd->y[i] - point.y) <= limit_m);
        count += marks[i];
    }
    list_marked(crowd, marks, count, out);
}

void crowd_find_along(const Crowd *crowd, int pilot, Ray ray, float reach_m, float spread_m,
                      Candidates *out) {
    int32_t marks[MAX_PILOTS];
    int count = 0;
    for (int i = 0; i < crowd->count; i++) {
        float x = crowd->x[i] - ray.from.x;
        float y = crowd->y[i] - ray.from.y;
        float size_m = crowd->reach_m[i] + spread_m;
        float ahead_m = x * ray.direction.x + y * ray.direction.y;
        marks[i] = (i != pilot) & (fabsf(x * ray.direction.y - y * ray.direction.x) <= size_m) &
                   (ahead_m >= -2 * size_m) & (ahead_m <= reach_m + 2 * size_m);
        count += marks[i];
    }
    list_marked(crowd, marks, count, out);
}

void crowd_survey(const Crowd *crowd, int pilot, Vec3 aim, float *restrict distances_m,
                  float *restrict alignments) {
    for (int i = 0; i < crowd->count; i++) {
        float x = crowd->x[i] - crowd->x[pilot];
        float y = crowd->y[i] - crowd->y[pilot];
        distances_m[i] = real_max(sqrtf(x * x + y * y), 0.01f);
        alignments[i] = (x * aim.x + y * aim.y) / distances_m[i];
    }
}
