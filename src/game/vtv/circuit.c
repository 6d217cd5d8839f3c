#include "game/vtv/circuit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_cups(const void *a, const void *b) {
    const Cup *first = a;
    const Cup *second = b;
    return first->number != second->number ? first->number - second->number
                                           : strcmp(first->name, second->name);
}

Circuit circuit_list(const Mounts *mounts, Arena *arena) {
    Content content = {.cache = cache_open(mounts, arena), .arena = arena};
    Names courses = mounts_list(mounts, "course", arena);
    Names cups = mounts_list(mounts, "cup", arena);
    Circuit circuit = {.courses = ARENA_NEW(arena, Course, courses.count),
                       .cups = ARENA_NEW(arena, Cup, cups.count)};
    Error unused;
    for (int i = 0; i < courses.count; i++)
        circuit.course_count += course_load(&content, names_at(courses, i),
                                            &circuit.courses[circuit.course_count], &unused);
    for (int i = 0; i < cups.count; i++)
        circuit.cup_count +=
            cup_load(&content, names_at(cups, i), &circuit.cups[circuit.cup_count], &unused);
    if (circuit.cup_count > 0)
        qsort(circuit.cups, (size_t)circuit.cup_count, sizeof *circuit.cups, compare_cups);
    return circuit;
}

const Course *circuit_course(const Circuit *circuit, const char *name) {
    int index = names_find(NAMES_IN(circuit->courses, circuit->course_count), name);
    return index == NONE ? NULL : &circuit->courses[index];
}

const Cup *circuit_cup(const Circuit *circuit, const char *name) {
    int index = names_find(NAMES_IN(circuit->cups, circuit->cup_count), name);
    return index == NONE ? NULL : &circuit->cups[index];
}

static bool is_replaced(const Mounts *mounts, const char *type, const char *name) {
    Place place;
    Error unused;
    if (!mounts_find(mounts, type, name, &place, &unused) || place.origin == ORIGIN_GAME)
        return false;
    while (mounts_locate(mounts, place.key, place.rank + 1, &place))
        if (place.origin == ORIGIN_GAME)
            return true;
    return false;
}

bool circuit_is_altered(const Mounts *mounts, const char *course, const VehicleCard *vehicle) {
    char hull[2 * RESOURCE_MAX_NAME];
    snprintf(hull, sizeof hull, "hull/%s", vehicle->family);
    return is_replaced(mounts, "course", course) || is_replaced(mounts, "vehicle", vehicle->name) ||
           is_replaced(mounts, "vehicle", hull) || is_replaced(mounts, "tuning", "vtv");
}

const Course *circuit_obstacle(const Circuit *circuit, const Cup *cup, const VtvDef *def) {
    FOR_EACH(const CupRace, race, cup->races, cup->race_count) {
        const Course *course = circuit_course(circuit, race->course);
        if (course && !vtv_can_fly(def, course))
            return course;
    }
    return NULL;
}
