#include "tv/shot.h"

#include "tv/games.h"

enum { TRIPOD_ATTEMPTS = 8, LIFT_ATTEMPTS = 4 };
#define WALL_GAP_M 2.5f
#define SWING_S 0.45f // How long the camera takes to come round.
#define LIFT_STEP_DEG 16.0f
#define JUMP_M 40.0f // In one frame, beyond what its speed explains: a new vehicle.
#define FORESIGHT_S 4.0f
#define GLIMPSE_S 0.4f // A tree may pass in front for so long.

// Where a camera would like to be. Distances are in the subject's sizes.
typedef struct {
    float heading_deg; // That it looks along.
    float back, aside, elevation_deg;
    float half_height;
} Stance;

static bool has_rival(const Shot *shot, const View *view) {
    return shot->rival != NONE && shot->rival < view->shared.pilot_count;
}

static Stance choose_stance(const Shot *shot, const View *view, const Subject *subject) {
    float side = (float)shot->side;
    Stance stance = {.heading_deg = subject->heading_deg + 16 * side,
                     .back = 2.9f,
                     .elevation_deg = 13,
                     .half_height = VIEW_HALF_HEIGHT};
    Vec3 way = has_rival(shot, view)
                   ? vec3_sub(subject_of(view, shot->rival).center, subject->center)
                   : vec3_from_heading(subject->heading_deg);
    if (shot->kind == SHOT_OVERHEAD) {
        stance.back = 5.5f;
        stance.elevation_deg = 40;
    } else if (shot->kind == SHOT_SHOULDER) { // A longer lens brings a far rival nearer.
        float far = real_fraction(vec3_length(way), 40, 300);
        stance = (Stance){.heading_deg = vec3_heading(way),
                          .back = real_lerp(2.3f, 4.6f, far),
                          .aside = 0.8f * side,
                          .elevation_deg = real_lerp(11, 5, far),
                          .half_height = real_lerp(0.4f, 0.2f, far)};
    }
    return stance;
}

// How much of the way from the subject to that point is free.
static float free_share(const Shot *shot, const View *view, Vec3 center, Vec3 eye) {
    const GameTv *game = game_tv(view->catalog);
    float length_m = real_max(vec3_distance(center, eye), 0.1f);
    Ray ray = {center, vec3_unit(vec3_sub(eye, center))};
    float free_m = game->clear_m(view, shot->pilot, ray, length_m + WALL_GAP_M);
    free_m = free_m >= length_m ? length_m : free_m - WALL_GAP_M;
    while (free_m > 0 &&
           game->is_walled(view, shot->pilot, vec3_along(center, ray.direction, free_m)))
        free_m -= real_max(WALL_GAP_M / 2, length_m / 64);
    return real_max(free_m, 0) / length_m;
}

static Vec3 wanted_eye(const Shot *shot, const View *view, const Subject *subject, Stance stance,
                       float lift_deg) {
    Vec3 back =
        vec3_from_angles(shot->heading_deg + 180, real_min(stance.elevation_deg + lift_deg, 80));
    Vec3 eye = vec3_along(subject->center, back, stance.back * subject->size_m);
    eye =
        vec3_along(eye, vec3_from_heading(shot->heading_deg + 90), stance.aside * subject->size_m);
    return game_tv(view->catalog)->confine(view, shot->pilot, eye);
}

// It climbs over what is in the way if it can, and otherwise comes closer.
static float find_lift_deg(const Shot *shot, const View *view, const Subject *subject,
                           Stance stance) {
    for (int attempt = 0; attempt < LIFT_ATTEMPTS; attempt++) {
        float lift_deg = LIFT_STEP_DEG * (float)attempt;
        Vec3 eye = wanted_eye(shot, view, subject, stance, lift_deg);
        if (free_share(shot, view, subject->center, eye) > 0.7f &&
            !scene_has_leaves_between(shot->scene, view, subject->center, eye))
            return lift_deg;
    }
    return 0;
}

// Toward a point, but never so far that the subject leaves the middle of the picture.
static Vec3 lead_gaze(const Shot *shot, Vec3 toward) {
    Vec3 at_subject = vec3_unit(vec3_sub(shot->center, shot->eye));
    Vec3 pull = vec3_scale(vec3_sub(vec3_unit(vec3_sub(toward, shot->eye)), at_subject), 0.55f);
    float most = (shot->kind == SHOT_OVERHEAD ? 0.3f : 0.45f) * shot->half_height;
    return vec3_unit(vec3_along(at_subject, pull, most / real_max(vec3_length(pull), most)));
}

// `ease` is how much of the way it goes to where it would like to be: 1 at once.
static void place_following(Shot *shot, const View *view, const Subject *subject, float ease) {
    Stance stance = choose_stance(shot, view, subject);
    shot->heading_deg =
        wrap_deg(shot->heading_deg + ease * wrap_deg(stance.heading_deg - shot->heading_deg));
    shot->lift_deg = real_lerp(shot->lift_deg, find_lift_deg(shot, view, subject, stance), ease);
    Vec3 eye = wanted_eye(shot, view, subject, stance, shot->lift_deg);
    eye = vec3_lerp(subject->center, eye, real_lerp(shot->reach, 1, ease));
    float share = free_share(shot, view, subject->center, eye);
    shot->reach = real_lerp(shot->reach, 1, ease) * share;
    shot->eye = vec3_lerp(subject->center, eye, share);
    shot->half_height = real_min(stance.half_height / real_max(shot->reach, 0.1f), 0.62f);
    bool shows_rival = shot->kind != SHOT_CHASE && has_rival(shot, view);
    float ahead_m = shows_rival
                        ? vec3_distance(subject_of(view, shot->rival).center, subject->center)
                        : 2 * subject->size_m;
    shot->gaze =
        lead_gaze(shot, shows_rival && shot->kind == SHOT_SHOULDER
                            ? subject_of(view, shot->rival).center
                            : vec3_along(subject->center, vec3_from_heading(shot->heading_deg),
                                         real_min(ahead_m, 4 * subject->size_m)));
    shot->is_spoiled |= vec3_distance(shot->eye, subject->center) < subject->size_m;
}

static bool can_see_point(const View *view, int pilot, Vec3 eye, Vec3 point) {
    float length_m = vec3_distance(eye, point);
    Ray ray = {eye, vec3_unit(vec3_sub(point, eye))};
    return game_tv(view->catalog)->clear_m(view, pilot, ray, length_m) > length_m - WALL_GAP_M;
}

bool shot_can_see(const View *view, Vec3 eye, int pilot) {
    return can_see_point(view, pilot, subject_of(view, pilot).center, eye);
}

static void place_standing(Shot *shot, const View *view, const Subject *subject) {
    float distance_m = vec3_distance(shot->eye, subject->center);
    shot->half_height = real_clamp(1.35f * subject->size_m / real_max(distance_m, 1), 0.05f, 0.55f);
    shot->gaze = vec3_unit(vec3_sub(subject->center, shot->eye));
    shot->is_spoiled |= distance_m < 0.7f * subject->size_m ||
                        !shot_can_see(view, shot->eye, shot->pilot) ||
                        game_tv(view->catalog)->is_walled(view, shot->pilot, shot->eye);
}

static bool stand_tripod(Shot *shot, const View *view) {
    const GameTv *game = game_tv(view->catalog);
    for (int attempt = shot->side < 0; attempt < TRIPOD_ATTEMPTS; attempt++) {
        shot->eye = game->tripod(view, shot->pilot, attempt);
        bool is_good = !game->is_walled(view, shot->pilot, shot->eye);
        for (int step = 0; is_good && step <= 8; step++) {
            Vec3 ahead = game->foresee(view, shot->pilot, FORESIGHT_S * (float)step / 8);
            is_good = can_see_point(view, shot->pilot, shot->eye, ahead) &&
                      !scene_has_leaves_between(shot->scene, view, ahead, shot->eye);
        }
        if (is_good)
            return true;
    }
    return false;
}

static void place(Shot *shot, const View *view, const Subject *subject, float ease) {
    shot->time_s = view_time_s(view);
    shot->center = subject->center;
    if (shot->kind == SHOT_GROUND)
        place_standing(shot, view, subject);
    else
        place_following(shot, view, subject, ease);
}

bool shot_begin(Shot *shot, const View *view) {
    Subject subject = subject_of(view, shot->pilot);
    *shot = (Shot){.scene = shot->scene,
                   .kind = shot->kind,
                   .pilot = shot->pilot,
                   .rival = shot->rival,
                   .side = shot->side,
                   .began_s = view_time_s(view),
                   .reach = 1};
    bool has_place = shot->kind != SHOT_GROUND || stand_tripod(shot, view);
    place(shot, view, &subject, 1);
    bool is_low =
        shot->kind == SHOT_OVERHEAD && shot->eye.z < subject.center.z + 2.4f * subject.size_m;
    bool lacks_rival = shot->kind == SHOT_SHOULDER &&
                       (!has_rival(shot, view) || !shot_can_see(view, shot->eye, shot->rival));
    return has_place && !shot->is_spoiled && shot->reach > 0.7f && !is_low && !lacks_rival &&
           !scene_has_leaves_between(shot->scene, view, subject.center, shot->eye);
}

void shot_follow(Shot *shot, const View *view) {
    Subject subject = subject_of(view, shot->pilot);
    float elapsed_s = fabsf(view_time_s(view) - shot->time_s);
    float explained_m = 2 * elapsed_s * vec3_length(subject.velocity_m_s);
    shot->is_spoiled = vec3_distance(shot->center, subject.center) > JUMP_M + explained_m;
    place(shot, view, &subject, shot->is_spoiled ? 1 : 1 - expf(-elapsed_s / SWING_S));
    bool is_hidden = scene_has_leaves_between(shot->scene, view, subject.center, shot->eye);
    shot->hidden_s = is_hidden ? shot->hidden_s + elapsed_s : 0;
    shot->is_spoiled |= shot->hidden_s > GLIMPSE_S;
}

Camera shot_camera(const Shot *shot, float aspect) {
    return camera_make(shot->eye, vec3_heading(shot->gaze),
                       real_clamp(vec3_elevation(shot->gaze), -85, 85), shot->half_height, aspect);
}
