#include "scene/mech/pose.h"

#include "base/str.h"

// Each is a share of the mech's height.
#define FOOT_TRAVEL 0.58f
#define FOOT_LIFT 0.13f
#define SLUMP_DROP 0.08f // Little, as the hulk still stops shots at its full height.
#define LURCH_DROP 0.06f
#define FALLEN_TUCK 0.14f

#define NOSE_DIP_DEG 6.0f
#define ROTOR_HZ 3.7f

// Turns two of the axes into each other, about a point of the model.
static void turn_axes(Transform *t, Vec3 *a, Vec3 *b, Vec3 pivot, float degrees) {
    Vec3 anchor = transform_point(t, pivot);
    float sine = sin_deg(degrees);
    float cosine = cos_deg(degrees);
    Vec3 turned = vec3_along(vec3_scale(*a, cosine), *b, sine);
    *b = vec3_along(vec3_scale(*b, cosine), *a, -sine);
    *a = turned;
    t->origin = vec3_sub(anchor, transform_direction(t, pivot));
}

static void pitch_up(Transform *t, Vec3 pivot, float degrees) {
    turn_axes(t, &t->forward, &t->up, pivot, degrees);
}

Rig rig_find(const Model *model) {
    Names joints = NAMES_IN(model->joints, model->joint_count);
    return (Rig){
        .hips = names_find(joints, "hips"),
        .torso = names_find(joints, "torso"),
        .sides = {{.arm = names_find(joints, "left_arm"),
                   .thigh = names_find(joints, "left_thigh"),
                   .shin = names_find(joints, "left_shin"),
                   .foot = names_find(joints, "left_foot")},
                  {.arm = names_find(joints, "right_arm"),
                   .thigh = names_find(joints, "right_thigh"),
                   .shin = names_find(joints, "right_shin"),
                   .foot = names_find(joints, "right_foot")}},
    };
}

float pose_dip_m(const MechPose *stance, const MechSpec *spec) {
    float pace = real_fraction(fabsf(stance->speed_kmh), 0, spec->top_kmh / 2);
    float bounce = 0.5f + 0.5f * cos_deg(720 * (stance->step_phase - 0.08f));
    return stance->step_lift * spec->body.height_m * real_lerp(0.008f, 0.028f, pace) *
           (0.6f + bounce);
}

// Where a foot is in its cycle: y forward of its place at rest, and z above the ground.
static Vec3 foot_offset(const MechPose *stance, const MechSpec *spec, float phase) {
    float stride_m =
        stance->speed_kmh / 3.6f / mech_pose_cadence_hz(stance, spec->cadence_hz, spec->top_kmh);
    // The longer the stride, the less of it the leg can reach, and the more is spent in the air.
    float planted =
        real_min(0.58f, FOOT_TRAVEL * spec->body.height_m / real_max(fabsf(stride_m), 0.01f));
    float travel_m = stride_m * planted;
    if (phase < planted)
        return (Vec3){0, travel_m * (0.5f - phase / planted), 0};
    float swing = (phase - planted) / (1 - planted);
    float vigor = real_lerp(0.4f, 1, real_fraction(fabsf(stance->speed_kmh), 0, spec->run_kmh));
    return (Vec3){0, travel_m * (real_smooth(swing) - 0.5f),
                  stance->step_lift * vigor * FOOT_LIFT * spec->body.height_m *
                      sin_deg(180 * swing)};
}

// Of a bone in the leg's plane: up from straight ahead.
static float bone_deg(Vec3 bone) {
    return atan2_deg(bone.z, bone.y);
}

static Vec3 in_leg_plane(Vec3 v) {
    return (Vec3){0, v.y, v.z};
}

// Bends a leg so that its ankle gets as near as it can to a goal, which is in the hips' frame.
// Sets how far each of its three joints pitches. The knee keeps to the side that it was drawn on.
static void solve_leg(const Model *model, const RigSide *side, Vec3 goal, float *pitches) {
    Vec3 hip = in_leg_plane(model->joints[side->thigh].pivot);
    Vec3 knee = in_leg_plane(model->joints[side->shin].pivot);
    Vec3 thigh = vec3_sub(knee, hip);
    Vec3 shin = vec3_sub(in_leg_plane(model->joints[side->foot].pivot), knee);
    float a = vec3_length(thigh);
    float b = vec3_length(shin);
    Vec3 reach = vec3_sub(in_leg_plane(goal), hip);
    float span =
        real_max(real_clamp(vec3_length(reach), fabsf(a - b) + 0.01f, a + b - 0.01f), 0.01f);

    float along = (a * a - b * b + span * span) / (2 * span);
    float aside =
        sqrtf(real_max(a * a - along * along, 0)) * (vec3_cross(thigh, shin).x > 0 ? -1.0f : 1.0f);
    float thigh_deg = bone_deg(reach) + atan2_deg(aside, along) - bone_deg(thigh);
    float shin_deg = bone_deg(reach) + atan2_deg(-aside, span - along) - bone_deg(shin);
    pitches[side->thigh] = thigh_deg;
    pitches[side->shin] = shin_deg - thigh_deg;
    pitches[side->foot] = -shin_deg;
}

void pose_machine(Pose *pose, const Model *model, const MechSpec *spec, const MechPose *stance,
                  const Terrain *terrain, float time_s) {
    Names joints = NAMES_IN(model->joints, model->joint_count);
    Transform *root = &pose->root;
    *root = transform_placed(stance->position, stance->heading_deg);
    if (spec->machine == MACHINE_AIRCRAFT) { // Its nose dips as it gathers speed.
        pitch_up(root, (Vec3){0}, -NOSE_DIP_DEG * real_fraction(stance->speed_kmh, 0, 100));
    } else if (spec->machine == MACHINE_GROUND) {
        root->up = terrain_normal(terrain, stance->position);
        root->right = vec3_unit(vec3_cross(root->forward, root->up));
        root->forward = vec3_cross(root->up, root->right);
    }
    for (int i = 0; i < model->joint_count; i++) {
        const Joint *joint = &model->joints[i];
        Transform *t = &pose->joints[i];
        *t = joint->parent == NONE ? *root : pose->joints[joint->parent];
        if (i == names_find(joints, "turret"))
            turn_axes(t, &t->right, &t->forward, joint->pivot, stance->twist_deg);
        else if (i == names_find(joints, "guns"))
            pitch_up(t, joint->pivot, stance->elevation_deg);
        else if (str_after(joint->name, "rotor"))
            turn_axes(t, &t->right, &t->forward, joint->pivot, 360 * real_cycle(ROTOR_HZ * time_s));
    }
}

void pose_mech(Pose *pose, const Model *model, const Rig *rig, const MechSpec *spec,
               const MechPose *stance, const Terrain *terrain, float slump) {
    float fallen = fabsf(stance->tilt_deg) / 90;
    float lurch = mech_pose_lurch(stance);
    float drop_m = pose_dip_m(stance, spec) + stance->crouch_m +
                   (SLUMP_DROP * slump * (1 - fallen) + LURCH_DROP * lurch) * spec->body.height_m;
    pose->root = transform_placed(mech_pose_pivot(stance), stance->heading_deg);
    pitch_up(&pose->root, (Vec3){0}, stance->tilt_deg);
    pose->root.origin = vec3_along(pose->root.origin, pose->root.up, -drop_m);

    float pitches[MODEL_MAX_JOINTS] = {0};
    float ground_m = terrain_height(terrain, stance->position);
    for (int i = 0; i < 2; i++) {
        const RigSide *side = &rig->sides[i];
        if (side->arm != NONE)
            pitches[side->arm] = real_lerp(stance->elevation_deg, -25 - 20 * (float)i, slump);
        if (side->thigh == NONE || side->shin == NONE || side->foot == NONE)
            continue;
        Vec3 offset = foot_offset(stance, spec, real_cycle(stance->step_phase + 0.5f * (float)i));
        offset.z *= 1 - 0.85f * real_max(i ? stance->limp : -stance->limp, 0); // A bad leg drags.
        Vec3 goal = vec3_add(model->joints[side->foot].pivot, offset);
        float rise_m = terrain_height(terrain, transform_point(&pose->root, goal)) - ground_m;
        goal.z +=
            drop_m + real_lerp(rise_m, FALLEN_TUCK * (float)(1 + i) * spec->body.height_m, fallen);
        solve_leg(model, side, goal, pitches);
        pitches[side->foot] -= 130 * offset.z / spec->body.height_m; // The toes hang.
    }

    float sway_deg = 2 * stance->step_lift * sin_deg(360 * stance->step_phase);
    for (int i = 0; i < model->joint_count; i++) {
        const Joint *joint = &model->joints[i];
        Transform *t = &pose->joints[i];
        *t = joint->parent == NONE ? pose->root : pose->joints[joint->parent];
        if (i == rig->torso) {
            turn_axes(t, &t->right, &t->forward, joint->pivot, stance->twist_deg);
            turn_axes(t, &t->right, &t->up, joint->pivot,
                      sway_deg + 14 * slump + (stance->limp > 0 ? -9.0f : 9.0f) * lurch);
            pitches[i] = -24 * slump - 3 * stance->speed_kmh / spec->top_kmh;
        }
        if (pitches[i] != 0)
            pitch_up(t, joint->pivot, pitches[i]);
    }
}

static bool hangs_from(const Model *model, int joint, int ancestor) {
    while (joint != NONE && joint != ancestor)
        joint = model->joints[joint].parent;
    return joint != NONE;
}

void pose_recoil(Pose *pose, const Model *model, const Rig *rig, Vec3 muzzle, float kick_m) {
    int gun = rig->sides[muzzle.x > 0].arm;
    if (gun == NONE || fabsf(muzzle.x) < 0.8f * fabsf(model->joints[gun].pivot.x))
        gun = names_find(NAMES_IN(model->joints, model->joint_count), "guns");
    for (int i = 0; i < model->joint_count; i++) {
        Transform *t = &pose->joints[i];
        float share = hangs_from(model, i, gun) ? 1 : (hangs_from(model, i, rig->torso) ? 0.3f : 0);
        t->origin = vec3_along(t->origin, t->forward, -share * kick_m);
    }
}
