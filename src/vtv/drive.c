#include "vtv/drive.h"

#define LIFT_M_S2 100.0f
#define CLIMB_M_S 11.0f
#define LIFT_FADE_M 4.0f // Above its ceiling.
#define DOWNFORCE 0.003f // For each (m/s)².
#define STEP_WARNING_S 1.9f
#define REVERSE_M_S 20.0f
#define SKID_GRIP 0.55f
#define SWING_DEG_S 150.0f
#define FASTEST_M_S 400.0f

float vtv_drive_turn_deg_s(const VtvDef *def, float speed_m_s) {
    return real_lerp(def->turn_deg_s[0], def->turn_deg_s[1],
                     real_fraction(fabsf(speed_m_s), 0, def->top_m_s));
}

float vtv_drive_rise_ahead_m(const Race *race, int pilot, float along_m_s) {
    const Vtv *vtv = &race->world->vtvs[pilot];
    const VtvDef *def = race_def(race, pilot);
    int way = along_m_s < 0 ? -1 : 1;
    float highest_m = 0;
    for (int i = 0; i < race->course->obstacle_count; i++) {
        const Obstacle *it = &race->course->obstacles[i];
        float ahead_m = (it->along_m - vtv->attitude.along_m) * (float)way - it->half_length_m;
        if (it->top_m == SKY_HIGH_M || ahead_m < def->radius_m - 0.5f ||
            ahead_m > 15 + STEP_WARNING_S * fabsf(along_m_s) ||
            fabsf(it->across_m - vtv->across_m) > it->half_width_m + def->radius_m + 6)
            continue;
        float rise_m = obstacle_rise_m(race->course, it, way);
        if (rise_m <= vtv_climb_m(def))
            highest_m = real_max(highest_m, rise_m);
    }
    return highest_m;
}

static float choose_hover_m(const VtvUnit *unit, const Slice *slice, float along_m_s) {
    const Vtv *vtv = unit->vtv;
    float ceiling_m = unit->def->ceiling_m;
    if (slice->roof_m > 0)
        ceiling_m = real_min(ceiling_m, slice->roof_m - 2);
    float stick = vtv->helm.stick_y;
    if (vtv->helm.mode == VTV_MODE_BASIC)
        return real_min(CRUISE_HEIGHT_M +
                            vtv_drive_rise_ahead_m(&unit->step->race, unit->index, along_m_s),
                        ceiling_m);
    if (vtv->helm.mode == VTV_MODE_MASTER) // The stick is the height itself.
        return real_lerp(LOWEST_HOVER_M, stick > 0 ? ceiling_m : 1.2f, fabsf(stick));
    return real_clamp(vtv->hover_m + stick * CLIMB_M_S * TICK_S, LOWEST_HOVER_M, ceiling_m);
}

// The jets push against the ground, so over a pit there is only gravity.
static void lift(const VtvUnit *unit, bool is_cut) {
    Vtv *vtv = unit->vtv;
    Vec3 *velocity = &vtv->attitude.velocity;
    Slice slice = course_slice(unit->course, vtv->attitude.along_m);
    float along_m_s = vec3_dot(*velocity, slice.forward);
    vtv->hover_m = choose_hover_m(unit, &slice, along_m_s);
    float wanted_m_s = real_clamp(3.5f * (vtv->hover_m - vtv->height_m), -CLIMB_M_S, CLIMB_M_S) +
                       slice.slope * along_m_s;
    float ceiling_m = unit->def->ceiling_m;
    float up = LIFT_M_S2 * real_fraction(vtv->height_m, ceiling_m + LIFT_FADE_M, ceiling_m);
    float down = slice.is_pit ? 0 : DOWNFORCE * along_m_s * along_m_s;
    float push = real_clamp(12 * (wanted_m_s - velocity->z) + GRAVITY_M_S2, -down, up);
    velocity->z += ((is_cut ? 0 : push) - GRAVITY_M_S2) * TICK_S;
}

// Gives the power that lift leaves over, where 1 is what it leaves when cruising.
static float share_power(const VtvUnit *unit, bool is_cut, float steering) {
    Vtv *vtv = unit->vtv;
    const VtvTuning *tuning = unit->tuning;
    float above_m = real_min(vtv->height_m, unit->def->ceiling_m) - CRUISE_HEIGHT_M;
    vtv->lift_share =
        is_cut ? 0 : real_clamp(tuning->lift_share + tuning->lift_share_per_m * above_m, 0, 0.9f);
    vtv->turn_share = (1 - vtv->lift_share) * tuning->turn_share * fabsf(steering);
    return (1 - vtv->lift_share) / (1 - tuning->lift_share);
}

// The lower modes ease off the turn as the slide grows, so that the nose cannot run away.
static void yaw(const VtvUnit *unit, float steering, float spare) {
    Vtv *vtv = unit->vtv;
    const VtvDef *def = unit->def;
    float slide = real_max(steering < 0 ? -vtv->slip_deg : vtv->slip_deg, 0) /
                  unit->tuning->modes[vtv->helm.mode].slip_deg;
    float goal = steering * vtv_drive_turn_deg_s(def, vtv->speed_kmh / KMH_PER_M_S) * spare *
                 unit->tuning->modes[vtv->helm.mode].turn * real_max(1 - slide, 0);
    vtv->turn_deg_s = real_lerp(vtv->turn_deg_s, goal, real_min(TICK_S / def->response_s, 1));
    vtv->attitude.heading_deg = wrap_deg(vtv->attitude.heading_deg + vtv->turn_deg_s * TICK_S);
}

// From -1, full brake, to 1. In the two lower modes the throttle asks for a speed.
static float throttle_demand(const VtvUnit *unit, float speed_m_s, float power, bool is_boosting) {
    const VtvCockpit *helm = &unit->vtv->helm;
    float throttle = real_max(helm->throttle, 0);
    if (helm->reverse > 0)
        return speed_m_s > -REVERSE_M_S ? -1 : 0;
    if (helm->mode >= VTV_MODE_VETERAN || is_boosting)
        return throttle;
    float square = throttle * throttle;
    float lack_m_s = throttle * unit->def->top_m_s * sqrtf(power) - speed_m_s;
    return real_clamp(square + 0.25f * lack_m_s, 2 * square * square - 1, 1);
}

static float drive(const VtvUnit *unit, float speed_m_s, float spare) {
    Vtv *vtv = unit->vtv;
    const VtvDef *def = unit->def;
    float boost = 0;
    for (int i = 0; i < def->gear_count; i++)
        if (def->gear[i].kind == GEAR_BOOSTER && vtv->gear[i].is_active)
            boost += unit->tuning->booster_m_s2;
    float left = 1 - vtv->lift_share - vtv->turn_share;
    float power = spare * left / (1 - vtv->lift_share) * unit->tuning->modes[vtv->helm.mode].power;
    power *= 1 - unit->tuning->levels[unit->pilot->experience].limp * (1 - vtv->health);
    float demand = throttle_demand(unit, speed_m_s, power, boost > 0);
    vtv->thrust_share = real_clamp(left * fabsf(demand), 0, 1);
    return speed_m_s +
           (demand * (demand < 0 ? def->brake_m_s2 : def->thrust_m_s2 * power) + boost) * TICK_S;
}

// Drag grows with the square of the speed, and equals full thrust at the top speed.
static Vec3 drag(const VtvUnit *unit, Vec3 level) {
    const VtvDef *def = unit->def;
    float speed_m_s = vec3_length(level);
    float pace = speed_m_s / def->top_m_s;
    float slowing = def->thrust_m_s2 * pace * pace;
    if (vtv_is_using(unit->vtv, def, GEAR_CHUTE))
        slowing += unit->tuning->chute_m_s2 * real_min(speed_m_s / 30, 1);
    float kept_m_s = real_clamp(speed_m_s - slowing * TICK_S, 0, FASTEST_M_S);
    return speed_m_s > 1e-3f ? vec3_scale(level, kept_m_s / speed_m_s) : (Vec3){0};
}

// `local` is the velocity in the VTV's own frame. Most of a cancelled slide becomes forward speed.
static Vec3 grip(const VtvUnit *unit, Vec3 local, float sliding, float spare) {
    const Vtv *vtv = unit->vtv;
    bool is_skidding = vtv->height_m < VTV_HALF_HEIGHT_M + 0.1f;
    float most = unit->def->grip_m_s2 * spare * unit->tuning->modes[vtv->helm.mode].grip *
                 (is_skidding ? SKID_GRIP : 1);
    float excess_m_s = local.x + sliding * SIDESLIP_M_S;
    float side_m_s = local.x - real_clamp(SLIDE_DAMPING * excess_m_s, -most, most) * TICK_S;
    float freed = local.x * local.x - side_m_s * side_m_s;
    if (local.y > 0 && freed > 0 && sliding == 0)
        local.y = sqrtf(local.y * local.y + 0.75f * freed);
    return (Vec3){side_m_s, local.y, 0};
}

// In the basic mode a goal zone turns the VTV round, toward the middle of the canal.
static void swing(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    VtvPose *attitude = &vtv->attitude;
    Vec3 ahead = vec3_scale(course_slice(unit->course, attitude->along_m).forward, (float)vtv->way);
    float left_deg = wrap_deg(vec3_heading(ahead) - attitude->heading_deg);
    float sense = left_deg;
    if (fabsf(left_deg) > 150) // Either way is about as far.
        sense = vtv->turn_deg_s != 0 ? vtv->turn_deg_s : -vtv->across_m * (float)vtv->way;
    vtv->is_swinging = fabsf(left_deg) >= 1;
    float goal = real_min(8 * fabsf(left_deg) + 10, SWING_DEG_S) * (sense < 0 ? -1.0f : 1.0f);
    vtv->turn_deg_s = vtv->is_swinging ? real_lerp(vtv->turn_deg_s, goal, 0.3f) : 0;
    attitude->heading_deg = wrap_deg(attitude->heading_deg + vtv->turn_deg_s * TICK_S);
    attitude->velocity.x *= GOAL_KEEPS_SPEED;
    attitude->velocity.y *= GOAL_KEEPS_SPEED;
}

// Banking and pitching are only for the eye.
static void lean(Vtv *vtv, float sliding, float gain_m_s2) {
    VtvPose *attitude = &vtv->attitude;
    float pace = real_fraction(vtv->speed_kmh, -60, 300);
    float roll_deg = real_clamp(0.75f * vtv->turn_deg_s * pace + 22 * sliding, -38, 38);
    float pitch_deg =
        atan2_deg(attitude->velocity.z, real_max(fabsf(vtv->speed_kmh) / KMH_PER_M_S, 50)) -
        real_clamp(0.05f * gain_m_s2, -3, 2);
    attitude->roll_deg = real_lerp(attitude->roll_deg, roll_deg, 0.1f);
    attitude->pitch_deg = real_lerp(attitude->pitch_deg, pitch_deg, 0.12f);
}

void vtv_drive_step(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    const VtvCockpit *helm = &vtv->helm;
    VtvPose *attitude = &vtv->attitude;
    bool is_cut = vtv_is_using(vtv, unit->def, GEAR_LIFT_CUT);
    bool slips = vtv_is_using(vtv, unit->def, GEAR_SIDESLIP);
    float pedals = helm->mode == VTV_MODE_BASIC ? 0 : helm->left_pedal - helm->right_pedal;
    float sliding = real_clamp(pedals + (slips ? helm->stick_x : 0), -1, 1);
    float steering = slips ? 0 : helm->stick_x;
    float spare = share_power(unit, is_cut, real_max(fabsf(steering), fabsf(sliding)));
    lift(unit, is_cut);
    vtv->is_swinging &= helm->mode == VTV_MODE_BASIC;
    if (vtv->is_swinging) {
        swing(unit);
        lean(vtv, 0, 0);
        return;
    }
    yaw(unit, steering, spare);

    Vec3 nose = vec3_from_heading(attitude->heading_deg);
    Vec3 before = vec3_into_frame(vec3_flat(attitude->velocity), nose);
    Vec3 local = grip(unit, before, sliding, spare);
    local.y = drive(unit, local.y, spare);
    local = drag(unit, local);
    attitude->velocity = vec3_raise(vec3_from_frame(local, nose), attitude->velocity.z);
    vtv->slip_deg = local.y > 5 ? -vec3_heading(local) : 0;
    lean(vtv, sliding, (local.y - before.y) / TICK_S);
}
