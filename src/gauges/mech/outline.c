#include "gauges/mech/outline.h"

// How far a zone's surface comes toward the viewer.
static float nearness(const MechZoneSpec *zone, OutlineSide side) {
    return zone->half_size.y + (side == OUTLINE_REAR ? -zone->center.y : zone->center.y);
}

void outline_mech(const VehicleSpec *spec, OutlineSide side, Rect area,
                  OutlinePiece out[MECH_ZONES]) {
    float half_width_m = 0;
    float height_m = 0.1f;
    for (int i = 0; i < MECH_ZONES; i++) {
        const MechZoneSpec *zone = &spec->zones[i].mech;
        half_width_m = real_max(half_width_m, fabsf(zone->center.x) + zone->half_size.x);
        height_m = real_max(height_m, zone->center.z + zone->half_size.z);
    }
    float scale = real_min((float)area.width / (2 * half_width_m), (float)area.height / height_m);
    int middle = area.x + area.width / 2;
    int ground = area.y + (area.height + real_round(height_m * scale)) / 2;

    for (int i = 0; i < MECH_ZONES; i++) {
        const MechZoneSpec *zone = &spec->zones[i].mech;
        float x = side == OUTLINE_FACING ? -zone->center.x : zone->center.x;
        int left = middle + real_round((x - zone->half_size.x) * scale);
        int right = middle + real_round((x + zone->half_size.x) * scale);
        int top = ground - real_round((zone->center.z + zone->half_size.z) * scale);
        int bottom = ground - real_round((zone->center.z - zone->half_size.z) * scale);
        int at = i;
        for (; at > 0 && nearness(&spec->zones[out[at - 1].zone].mech, side) > nearness(zone, side);
             at--)
            out[at] = out[at - 1];
        out[at] = (OutlinePiece){.zone = i, .area = {left, top, right - left, bottom - top}};
    }
}
