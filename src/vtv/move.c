#include "vtv/move.h"

#include "sim/racing_line.h"
#include "vtv/damage.h"

enum { PUSH_PASSES = 4, SCRAPE_EVENT_TICKS = 4 };
#define PIECE_M 0.7f
#define BOUNCE 0.25f
#define CRUSHED_M 1.0f // Still this deep in something after every push.
#define LOST_M 14.0f   // Down a pit.
#define GRIND_PER_S 3.0f
#define HARMLESS_LANDING_M_S 12.0f
#define ALIGN_DEG 3.0f
#define RAM_DAMAGE 1.1f // For each m/s of closing speed, between equals.

static Probe probe_of(const VtvUnit *unit) {
    return (Probe){.spot = vtv_spot(unit->vtv),
                   .radius_m = unit->def->radius_m,
                   .half_height_m = VTV_HALF_HEIGHT_M};
}

static void locate(const VtvUnit *unit) {
    VtvPose *attitude = &unit->vtv->attitude;
    Vec3 spot = course_locate(unit->course, attitude->position, attitude->along_m);
    unit->vtv->across_m = spot.x;
    attitude->along_m = spot.y;
}

void vtv_move_measure(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    const VtvPose *attitude = &vtv->attitude;
    vtv->speed_kmh =
        KMH_PER_M_S * vec3_dot(attitude->velocity, vec3_from_heading(attitude->heading_deg));
    vtv->height_m = attitude->position.z -
                    course_ground_m(unit->course, probe_of(unit), race_time_s(&unit->step->race));
    vtv->off_line_m = (vtv->across_m - racing_line_at(unit->course, attitude->along_m).across_m) *
                      (float)vtv->way;
}

// The worst of one tick's contacts.
typedef struct {
    float closing_m_s, damage;
    Vec3 point, normal;
    bool is_wall;
} Scrape;

// Takes the speed into the surface away. Gives false if the hit is head on.
static bool rebound(const VtvUnit *unit, Vec3 normal, Vec3 surface_m_s, Scrape *scrape) {
    VtvPose *attitude = &unit->vtv->attitude;
    Vec3 relative = vec3_sub(attitude->velocity, surface_m_s);
    float closing = -vec3_dot(relative, normal);
    bool is_wall = fabsf(normal.z) < 0.5f;
    if (closing <= 0)
        return true;
    if (is_wall && closing > unit->tuning->crash_m_s &&
        closing > vec3_length(relative) * sin_deg(unit->tuning->crash_deg))
        return false;
    Vec3 sliding = vec3_along(relative, normal, closing);
    float kept = is_wall ? 1 - real_min(0.005f * closing, 0.25f) : 1;
    attitude->velocity = vec3_add(
        surface_m_s, vec3_along(vec3_scale(sliding, kept), normal, is_wall ? BOUNCE * closing : 0));
    float blow = is_wall ? 0.2f * closing + 0.006f * closing * closing
                         : 0.4f * real_max(closing - HARMLESS_LANDING_M_S, 0);
    float damage =
        real_min(blow, 35) + GRIND_PER_S * TICK_S * real_min(vec3_length(sliding) / 30, 1);
    if (damage >= scrape->damage)
        *scrape = (Scrape){.closing_m_s = closing,
                           .damage = damage,
                           .point = vec3_along(attitude->position, normal,
                                               is_wall ? -unit->def->radius_m : -VTV_HALF_HEIGHT_M),
                           .normal = normal,
                           .is_wall = is_wall};
    return true;
}

// Gives false if that is the end of it.
static bool push_clear(const VtvUnit *unit, Scrape *scrape) {
    VtvPose *attitude = &unit->vtv->attitude;
    bool survives = true;
    for (int pass = 0;; pass++) {
        locate(unit);
        Contact contact =
            course_contact(unit->course, probe_of(unit), race_time_s(&unit->step->race));
        if (contact.depth_m <= 0 || pass == PUSH_PASSES)
            return survives && contact.depth_m < CRUSHED_M;
        Vec3 forward = course_slice(unit->course, attitude->along_m).forward;
        Vec3 normal = vec3_from_frame(contact.normal, forward);
        attitude->position = vec3_along(attitude->position, normal, contact.depth_m + 0.002f);
        survives &= rebound(unit, normal, vec3_from_frame((Vec3){contact.slide_m_s, 0, 0}, forward),
                            scrape);
    }
}

// A wall knocks the nose round to run along it, so that one touch is not followed by ten more.
static void suffer(const VtvUnit *unit, const Scrape *scrape) {
    Vtv *vtv = unit->vtv;
    Vec3 nose = vec3_from_heading(vtv->attitude.heading_deg);
    float into = -vec3_dot(nose, scrape->normal);
    if (scrape->is_wall && into > 0 && into < 0.85f) {
        float turn_deg = wrap_deg(vec3_heading(vec3_along(nose, scrape->normal, into + 0.02f)) -
                                  vtv->attitude.heading_deg);
        float most_deg = ALIGN_DEG + 0.3f * scrape->closing_m_s;
        vtv->attitude.heading_deg =
            wrap_deg(vtv->attitude.heading_deg + real_clamp(turn_deg, -most_deg, most_deg));
    }
    if (scrape->closing_m_s > 4 || unit->step->sim->tick % SCRAPE_EVENT_TICKS == 0)
        vtv_unit_event(unit, (Event){.kind = EVENT_SCRAPE,
                                     .other = NONE,
                                     .amount = scrape->closing_m_s,
                                     .from = vtv->attitude.velocity,
                                     .to = scrape->point});
    vtv_damage_take(unit, NONE,
                    scrape->damage * unit->tuning->levels[unit->pilot->experience].scrape);
}

void vtv_move_step(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    VtvPose *attitude = &vtv->attitude;
    int pieces = 1 + (int)(vec3_length(attitude->velocity) * TICK_S / PIECE_M);
    Scrape scrape = {0};
    bool survives = true;
    for (int i = 0; survives && i < pieces; i++) {
        attitude->position =
            vec3_along(attitude->position, attitude->velocity, TICK_S / (float)pieces);
        survives = push_clear(unit, &scrape);
    }
    vtv_move_measure(unit);
    vtv->is_scraping = scrape.damage > 1e-3f;
    Slice slice = course_slice(unit->course, attitude->along_m);
    if (!survives ||
        (slice.is_pit && attitude->position.z < slice.center.z + PIT_DEPTH_M - LOST_M)) {
        vtv_damage_take(unit, NONE, vtv->armor);
    } else if (vtv->is_scraping) {
        suffer(unit, &scrape);
    }
}

static void bump(const VtvUnit *a, const VtvUnit *b) {
    VtvPose *first = &a->vtv->attitude;
    VtvPose *second = &b->vtv->attitude;
    Vec3 offset = vec3_flat(vec3_sub(first->position, second->position));
    Vec3 relative = vec3_flat(vec3_sub(first->velocity, second->velocity));
    float reach_m = a->def->radius_m + b->def->radius_m;
    float rate = vec3_dot(relative, relative);
    float approach = -vec3_dot(offset, relative);
    float gap = vec3_dot(offset, offset) - reach_m * reach_m;
    float root = approach * approach - rate * gap;
    if (approach <= 0 || root < 0 ||
        fabsf(first->position.z - second->position.z) > 2 * VTV_HALF_HEIGHT_M + 0.6f)
        return;
    float touch_s = real_max((approach - sqrtf(root)) / rate, 0);
    if (touch_s > TICK_S)
        return;
    Vec3 normal = vec3_unit(vec3_along(offset, relative, touch_s));
    float closing = real_max(-vec3_dot(relative, normal), 0);
    float share = b->def->tons / (a->def->tons + b->def->tons); // Of the blow that `a` takes.
    float kick = (1 + BOUNCE) * closing + 2;
    first->velocity = vec3_along(first->velocity, normal, kick * share);
    second->velocity = vec3_along(second->velocity, normal, -kick * (1 - share));
    vtv_unit_event(a, (Event){.kind = EVENT_RAM,
                              .other = b->index,
                              .amount = closing,
                              .to = vec3_lerp(first->position, second->position, 0.5f)});
    bool is_head_on = closing > 3 * a->tuning->crash_m_s;
    vtv_damage_take(a, b->index,
                    is_head_on ? a->vtv->armor : 1 + 2 * RAM_DAMAGE * closing * share * share);
    vtv_damage_take(b, a->index,
                    is_head_on ? b->vtv->armor
                               : 1 + 2 * RAM_DAMAGE * closing * (1 - share) * (1 - share));
}

void vtv_move_bump_all(VtvStep *step) {
    const Vtv *vtvs = step->world->vtvs;
    for (int i = 0; i < step->world->vtv_count; i++) {
        for (int j = 0; j < i; j++) {
            if (fabsf(vtvs[i].attitude.along_m - vtvs[j].attitude.along_m) > 50 ||
                !race_is_solid(&step->race, i) || !race_is_solid(&step->race, j))
                continue;
            VtvUnit a = vtv_unit_at(step, i);
            VtvUnit b = vtv_unit_at(step, j);
            bump(&a, &b);
        }
    }
}
