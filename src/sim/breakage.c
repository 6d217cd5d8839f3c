#include "sim/breakage.h"

static const Field DENT[] = {{AS_INT(Dent, prop, 0, MAX_PROPS - 1)}, {AS_REAL(Dent, level, 0, 1)}};
static const FieldTable DENT_FIELDS = FIELD_TABLE(Dent, DENT);

static const Field BREAKAGE[] = {
    {AS_BITS(Breakage, crushed)},
    {AS_COUNT(Breakage, crushed_count)},
    {AS_INT(Breakage, dent_count, 0, MAX_DENTS)},
    {AS_LIST(Breakage, dents, DENT_FIELDS)},
};
const FieldTable BREAKAGE_FIELDS = FIELD_TABLE(Breakage, BREAKAGE);

float breakage_level(const Breakage *breakage, int prop) {
    for (int i = 0; i < breakage->dent_count; i++)
        if (breakage->dents[i].prop == prop)
            return breakage->dents[i].level;
    return breakage_is_crushed(breakage, prop) ? 1 : 0;
}

bool breakage_add(Breakage *breakage, int prop, float level) {
    if (breakage_is_crushed(breakage, prop))
        return false;
    level += breakage_level(breakage, prop);
    int kept = 0;
    for (int i = breakage->dent_count == MAX_DENTS && level < 1; i < breakage->dent_count; i++)
        if (breakage->dents[i].prop != prop)
            breakage->dents[kept++] = breakage->dents[i];
    breakage->dent_count = kept;
    if (level < 1) {
        breakage->dents[breakage->dent_count++] = (Dent){.prop = prop, .level = level};
        return false;
    }
    breakage->crushed[prop / 32] |= 1u << prop % 32;
    breakage->crushed_count++;
    return true;
}
