#include "mech/trace.h"

// A crouch lowers the body, and shortens the legs to match.
static void trace_zones(Trace *trace, const MechPose *stance, const MechDef *def, int pilot,
                        Ray ray, bool will_any_do) {
    Ray legs = mech_pose_ray_into_legs(stance, ray);
    Vec3 facing = vec3_from_heading(stance->twist_deg);
    Ray torso = {vec3_into_frame(legs.from, facing), vec3_into_frame(legs.direction, facing)};
    float fold = 1 - stance->crouch_m / (0.55f * def->body.height_m);
    for (int i = 0; i < def->zone_count; i++) {
        const ZoneDef *zone = &def->zones[i];
        Vec3 center = zone->center;
        Vec3 half_size = zone->half_size;
        center.z = zone->is_leg ? center.z * fold : center.z - stance->crouch_m;
        half_size.z *= zone->is_leg ? fold : 1;
        float distance_m =
            collide_ray_box(center, half_size, zone->is_torso ? torso : legs, trace->distance_m);
        if (distance_m >= trace->distance_m)
            continue;
        *trace = (Trace){.has_hit = true, .distance_m = distance_m, .pilot = pilot, .zone = i};
        if (will_any_do)
            return;
    }
}

static Trace trace_crowd(const Battle *battle, const Crowd *crowd, int shooter, Ray ray,
                         float reach_m, float spread_m, bool will_any_zone_do) {
    Trace trace = {.distance_m = reach_m, .pilot = NONE, .zone = NONE};
    Candidates candidates;
    crowd_find_along(crowd, shooter, ray, reach_m, spread_m, &candidates);
    for (int n = 0; n < candidates.count; n++) {
        int i = candidates.pilots[n];
        const MechPose *stance = &battle->world->mechs[i].stance;
        const MechDef *def = battle_def(battle, i);
        Vec3 offset = vec3_sub(stance->position, ray.from);
        float aside_m = fabsf(offset.x * ray.direction.y - offset.y * ray.direction.x);
        float ahead_m = offset.x * ray.direction.x + offset.y * ray.direction.y;
        float size_m = mech_pose_reach_m(stance, def) + spread_m;
        if (aside_m > size_m || ahead_m < -2 * size_m || ahead_m > trace.distance_m + 2 * size_m)
            continue;
        if (spread_m == 0) {
            trace_zones(&trace, stance, def, i, ray, will_any_zone_do);
            continue;
        }
        if (def->machine.kind == MACHINE_BUILDING) { // A drum would lie within its walls.
            trace_zones(&trace, stance, def, i, ray, true);
            continue;
        }
        Body swollen = {def->body.radius_m + spread_m,
                        mech_pose_height_m(stance, def->body) + spread_m};
        float distance_m =
            collide_ray_body(mech_pose_base(stance, def->body), swollen, ray, trace.distance_m);
        if (distance_m < trace.distance_m)
            trace = (Trace){.has_hit = true, .distance_m = distance_m, .pilot = i, .zone = NONE};
    }
    return trace;
}

Trace trace_mechs(const Battle *battle, const Crowd *crowd, int shooter, Ray ray, float reach_m) {
    return trace_crowd(battle, crowd, shooter, ray, reach_m, 0, true);
}

Trace trace_obstacles(const Battle *battle, Ray ray, Trace trace) {
    float distance_m = collide_ray_map(battle->map, &battle->sim->breakage, ray, trace.distance_m);
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        const MechDef *def = &battle->defs->mechs[wreck->vehicle];
        Vec3 offset = vec3_sub(wreck->stance.position, ray.from);
        if (fabsf(offset.x * ray.direction.y - offset.y * ray.direction.x) >
            mech_pose_reach_m(&wreck->stance, def) + def->body.radius_m)
            continue;
        float sink_m = wreck_sink_m((float)wreck->age_ticks * TICK_S);
        distance_m = collide_ray_body(
            vec3_raise(mech_pose_base(&wreck->stance, def->body), -sink_m),
            (Body){def->body.radius_m, mech_pose_height_m(&wreck->stance, def->body)}, ray,
            distance_m);
    }
    return distance_m < trace.distance_m
               ? (Trace){.has_hit = true, .distance_m = distance_m, .pilot = NONE, .zone = NONE}
               : trace;
}

Trace trace_all(const Battle *battle, const Crowd *crowd, int shooter, Ray ray, float reach_m,
                float spread_m) {
    return trace_obstacles(battle, ray,
                           trace_crowd(battle, crowd, shooter, ray, reach_m, spread_m, false));
}

int trace_first_zone(const MechPose *stance, const MechDef *def, Ray ray) {
    Trace trace = {.distance_m = WORLD_LIMIT_M, .pilot = NONE, .zone = NONE};
    trace_zones(&trace, stance, def, NONE, ray, false);
    return trace.zone;
}

Vec3 trace_zone_center(const MechPose *stance, const MechDef *def, int zone) {
    Vec3 center = def->zones[zone].center;
    return mech_pose_torso_point(
        stance, def->zones[zone].is_torso ? center : vec3_turn(center, -stance->twist_deg));
}
