#include "mech/trace.h"

static Ray ray_into_frame(Ray ray, Vec3 origin, float heading_deg) {
    Vec3 forward = vec3_from_heading(heading_deg);
    return (Ray){vec3_into_frame(vec3_sub(ray.from, origin), forward),
                 vec3_into_frame(ray.direction, forward)};
}

static void trace_zones(Trace *trace, const Stance *stance, const MechDef *def, int pilot,
                        Ray ray) {
    Ray legs = ray_into_frame(ray, stance->position, stance->heading_deg);
    Ray torso = ray_into_frame(ray, stance->position, stance->heading_deg + stance->twist_deg);
    for (int i = 0; i < MECH_ZONES; i++) {
        const ZoneDef *zone = &def->zones[i];
        float distance_m = collide_ray_box(zone->center, zone->half_size,
                                           zone->is_torso ? torso : legs, trace->distance_m);
        if (distance_m < trace->distance_m)
            *trace = (Trace){true, distance_m, pilot, i};
    }
}

Trace trace_mechs(const Battle *battle, int shooter, Ray ray, float reach_m, float spread_m) {
    Trace trace = {false, reach_m, NONE, NONE};
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        if (i == shooter || !battle->sim->pilots[i].is_alive)
            continue;
        const Stance *stance = &battle->world->mechs[i].stance;
        const MechDef *def = battle_def(battle, i);
        Vec3 offset = vec3_sub(stance->position, ray.from);
        float aside_m = fabsf(offset.x * ray.direction.y - offset.y * ray.direction.x);
        if (aside_m > real_max(def->zones_reach_m, def->body.radius_m) + spread_m)
            continue;
        if (spread_m == 0) {
            trace_zones(&trace, stance, def, i, ray);
            continue;
        }
        Body swollen = {def->body.radius_m + spread_m, def->body.height_m + spread_m};
        float distance_m = collide_ray_body(stance->position, swollen, ray, trace.distance_m);
        if (distance_m < trace.distance_m)
            trace = (Trace){true, distance_m, i, NONE};
    }
    return trace;
}

Trace trace_all(const Battle *battle, int shooter, Ray ray, float reach_m, float spread_m) {
    Trace trace = trace_mechs(battle, shooter, ray, reach_m, spread_m);
    float distance_m = collide_ray_map(battle->map, ray, trace.distance_m);
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        float sink_m = wreck_sink_m((float)wreck->age_ticks * TICK_S);
        distance_m = collide_ray_body(vec3_raise(wreck->stance.position, -sink_m),
                                      battle->defs->mechs[wreck->vehicle].body, ray, distance_m);
    }
    return distance_m < trace.distance_m ? (Trace){true, distance_m, NONE, NONE} : trace;
}
