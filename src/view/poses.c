#include "view/poses.h"

// Anything farther in one tick is a new vehicle, and does not glide.
#define LONGEST_STEP_M 5.0f
#define LONGEST_FLIGHT_M 12.0f
#define LONGEST_NUDGE_M 20.0f
#define NUDGE_FADE_S 0.04f // So a twelfth is left after 100 ms.

void poses_blend(Poses *poses, const Poses *previous, float blend) {
    for (int i = 0; i < int_min(poses->mech_count, previous->mech_count); i++) {
        MechPose *now = &poses->mechs[i];
        if (vec3_distance(previous->mechs[i].position, now->position) < LONGEST_STEP_M)
            *now = mech_pose_blend(&previous->mechs[i], now, blend);
    }
    for (int i = 0; i < int_min(poses->vtv_count, previous->vtv_count); i++) {
        VtvPose *now = &poses->vtvs[i];
        if (vec3_distance(previous->vtvs[i].position, now->position) < LONGEST_FLIGHT_M)
            *now = vtv_pose_blend(&previous->vtvs[i], now, blend);
    }
}

static int count_of(const Poses *poses) {
    return int_max(poses->mech_count, poses->vtv_count);
}

// The parts of a pose that can be nudged.
static Nudge pose_at(const Poses *poses, int pilot) {
    const MechPose *mech = &poses->mechs[pilot];
    const VtvPose *vtv = &poses->vtvs[pilot];
    if (pilot < poses->vtv_count)
        return (Nudge){.position = vtv->position, .heading_deg = vtv->heading_deg};
    return (Nudge){.position = mech->position,
                   .heading_deg = mech->heading_deg,
                   .twist_deg = mech->twist_deg,
                   .elevation_deg = mech->elevation_deg};
}

void nudges_add(Nudge nudges[MAX_PILOTS], const Poses *shown, const Poses *corrected) {
    for (int i = 0; i < int_min(count_of(shown), count_of(corrected)); i++) {
        Nudge was = pose_at(shown, i);
        Nudge is = pose_at(corrected, i);
        Nudge *nudge = &nudges[i];
        nudge->position = vec3_add(nudge->position, vec3_sub(was.position, is.position));
        nudge->heading_deg = wrap_deg(nudge->heading_deg + was.heading_deg - is.heading_deg);
        nudge->twist_deg += was.twist_deg - is.twist_deg;
        nudge->elevation_deg += was.elevation_deg - is.elevation_deg;
        if (vec3_length(nudge->position) > LONGEST_NUDGE_M)
            *nudge = (Nudge){0};
    }
}

void nudges_fade(Nudge nudges[MAX_PILOTS], float elapsed_s) {
    float kept = expf(-elapsed_s / NUDGE_FADE_S);
    FOR_EACH(Nudge, it, nudges, MAX_PILOTS)
        *it = (Nudge){.position = vec3_scale(it->position, kept),
                      .heading_deg = it->heading_deg * kept,
                      .twist_deg = it->twist_deg * kept,
                      .elevation_deg = it->elevation_deg * kept};
}

void poses_nudge(Poses *poses, const Nudge nudges[MAX_PILOTS]) {
    for (int i = 0; i < poses->mech_count; i++) {
        MechPose *mech = &poses->mechs[i];
        mech->position = vec3_add(mech->position, nudges[i].position);
        mech->heading_deg = wrap_deg(mech->heading_deg + nudges[i].heading_deg);
        mech->twist_deg += nudges[i].twist_deg;
        mech->elevation_deg += nudges[i].elevation_deg;
    }
    for (int i = 0; i < poses->vtv_count; i++) {
        VtvPose *vtv = &poses->vtvs[i];
        vtv->position = vec3_add(vtv->position, nudges[i].position);
        vtv->heading_deg = wrap_deg(vtv->heading_deg + nudges[i].heading_deg);
    }
}
