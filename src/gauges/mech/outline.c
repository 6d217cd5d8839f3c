#include "gauges/mech/outline.h"

// How far a zone's surface comes toward the viewer.
static float nearness(const MechZoneSpec *zone, OutlineSide side) {
    return zone->half_size.y + (side == OUTLINE_REAR ? -zone->center.y : zone->center.y);
}

// A machine has one zone, so it is a sign of its kind: boxes on a grid of 20 by 20.
static void outline_machine(const MechSpec *machine, Rect area, OutlinePiece out[MECH_ZONES]) {
    enum { GRID = 20, BOXES = 4 };
    static const Rect TANK[BOXES] = {{1, 12, 17, 3}, {2, 9, 15, 3}, {5, 5, 7, 4}, {12, 6, 8, 2}};
    static const Rect LORRY[BOXES] = {{0, 5, 14, 8}, {14, 8, 6, 5}, {2, 13, 6, 3}, {14, 13, 4, 3}};
    static const Rect TURRET[BOXES] = {{2, 15, 13, 3}, {6, 9, 5, 6}, {4, 3, 9, 6}, {13, 5, 7, 2}};
    static const Rect PLANE[BOXES] = {{0, 7, 20, 4}, {5, 16, 10, 3}, {8, 1, 4, 6}, {8, 11, 4, 5}};
    static const Rect HOUSE[BOXES] = {{1, 10, 18, 8}, {2, 6, 10, 4}, {14, 2, 3, 8}, {4, 4, 6, 2}};
    const Rect *const SIGNS[] = {[MACHINE_GROUND] = machine->weapon_count > 0 ? TANK : LORRY,
                                 [MACHINE_FIXED] = TURRET,
                                 [MACHINE_AIRCRAFT] = PLANE,
                                 [MACHINE_BUILDING] = HOUSE};
    int cell = int_min(area.width, area.height) / GRID;
    int left = area.x + (area.width - GRID * cell) / 2;
    int top = area.y + (area.height - GRID * cell) / 2;
    for (int i = 0; i < MECH_ZONES; i++) {
        Rect box = SIGNS[machine->machine][int_min(i, BOXES - 1)];
        out[i] = (OutlinePiece){
            .area = {left + cell * box.x, top + cell * box.y, cell * box.width, cell * box.height}};
    }
}

void outline_mech(const VehicleSpec *spec, OutlineSide side, Rect area,
                  OutlinePiece out[MECH_ZONES]) {
    if (spec->mech.machine != MACHINE_NONE) {
        outline_machine(&spec->mech, area, out);
        return;
    }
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
