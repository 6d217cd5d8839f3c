#include "game/vtv/ghost.h"

#include "base/str.h"

enum { TICKS_PER_POSE = TICKS_PER_SECOND / GHOST_POSES_PER_S };

static void name_run(Ghost *ghost, const World *world, const Defs *defs) {
    const Vtv *vtv = world->vtv.vtvs;
    str_copy(ghost->callsign, sizeof ghost->callsign, world->sim.pilots->callsign);
    str_copy(ghost->course, sizeof ghost->course, defs->place.name);
    str_copy(ghost->vehicle, sizeof ghost->vehicle, world_vehicle(world, defs, 0)->name);
    str_copy(ghost->mode, sizeof ghost->mode, VTV_MODE_NAMES[vtv->highest_mode]);
    ghost->course_m = defs->course.length_m;
    ghost->seconds = vtv->last_run_s;
}

// The last pose is worked out ahead, so that the ghost is whole in the tick of the finish.
void ghost_record(Ghost *ghost, const World *world, const Defs *defs) {
    const Vtv *vtv = world->vtv.vtvs;
    int ticks_early = ghost->pose_count * TICKS_PER_POSE - vtv->run_ticks;
    if (ghost->seconds > 0 || ghost->pose_count == GHOST_MOST_POSES || ticks_early < 0 ||
        ticks_early >= (vtv->runs > 0 ? TICKS_PER_POSE : 1))
        return;
    const VtvPose *pose = &vtv->attitude;
    Vec3 position = vec3_along(pose->position, pose->velocity, (float)ticks_early * TICK_S);
    ghost->poses[ghost->pose_count++] =
        (GhostPose){.position = position,
                    .along_m = course_locate(&defs->course, position, pose->along_m).y,
                    .heading_deg = pose->heading_deg,
                    .pitch_deg = pose->pitch_deg,
                    .roll_deg = pose->roll_deg,
                    .is_wrecked = !world->sim.pilots->is_alive};
    if (vtv->runs > 0)
        name_run(ghost, world, defs);
}

static VtvPose whole_pose(const GhostPose *pose) {
    return (VtvPose){.position = pose->position,
                     .heading_deg = pose->heading_deg,
                     .pitch_deg = pose->pitch_deg,
                     .roll_deg = pose->roll_deg,
                     .along_m = pose->along_m};
}

// A vehicle that is not mounted here is shown as the pilot's own.
void ghost_fill_shared(const Ghost *ghost, const World *world, const Defs *defs, GhostView *out) {
    int ticks = int_max(world->sim.tick - world->vtv.start_tick, 0);
    int index = ticks / TICKS_PER_POSE;
    int vehicle = names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), ghost->vehicle);
    *out = (GhostView){.seconds = ghost->seconds,
                       .vehicle = vehicle == NONE ? world->sim.pilots->vehicle : vehicle};
    str_copy(out->callsign, sizeof out->callsign, ghost->callsign);
    if (index + 1 >= ghost->pose_count)
        return;
    const GhostPose *poses = &ghost->poses[index];
    VtvPose from = whole_pose(poses);
    VtvPose to = whole_pose(poses + 1);
    out->is_seen = !poses[0].is_wrecked;
    out->pose = vtv_pose_blend(&from, &to, (float)(ticks % TICKS_PER_POSE) / TICKS_PER_POSE);
    if (out->is_seen && ticks > 0)
        out->pose.velocity = vec3_scale(vec3_sub(to.position, from.position), GHOST_POSES_PER_S);
}

// When it first got so far along.
static float time_at(const Ghost *ghost, float along_m) {
    int next = 1;
    while (next + 1 < ghost->pose_count && ghost->poses[next].along_m < along_m)
        next++;
    float before_m = ghost->poses[next - 1].along_m;
    float after_m = real_max(ghost->poses[next].along_m, before_m + 0.01f);
    return ((float)(next - 1) + real_fraction(along_m, before_m, after_m)) / GHOST_POSES_PER_S;
}

void ghost_fill_gaps(const Ghost *ghost, const World *world, const Defs *defs, int pilot,
                     TrialView *out) {
    const Vtv *vtv = &world->vtv.vtvs[pilot];
    float line_m = defs->course.length_m - defs->course.goal_m;
    out->gap_s =
        out->clock_s - (vtv->runs > 0 ? ghost->seconds : time_at(ghost, vtv->attitude.along_m));
    for (int i = 0; i < SPLITS; i++)
        if (out->splits_s[i] > 0)
            out->split_gaps_s[i] =
                out->splits_s[i] - time_at(ghost, line_m - vtv_split_to_go_m(vtv, i));
}
