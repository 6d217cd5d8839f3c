// How fast and how high a racing bot flies, in each control mode.
#include "vtv/bots/thought.h"

#include "vtv/drive.h"

// Judging the speed for the bends ahead.
enum { STATIONS_PER_LOOK = 2 };
#define LOOK_LEAST_M 60.0f  // It looks this far,
#define LOOK_S 3.5f         // and as far again as it flies in this time.
#define NOSE_SHARE 0.55f    // Of its turn rate at top speed, that it counts on.
#define SURE_GRIP 0.6f      // The share of its grip that it can use however slow the nose is.
#define BRAKING 1.7f        // v * v = u * u + 2 a s, with some of the 2 kept in hand.
#define BRAKE_EARLY_M 30.0f // It is down to a bend's speed this far before it.
#define NO_BEND_M2_S2 1e6f  // The square of a speed that no VTV reaches.

// The throttle.
#define PIT_LOOK_M 200.0f
#define PIT_SPEED_M_S 75.0f    // Enough to carry it over a pit,
#define PIT_HOVER_M 5.0f       // from this high.
#define DANGER_M_S2 45.0f      // It flies this fast for each second to an obstacle in its way,
#define DANGER_LEAST_M_S 25.0f // but no slower than this.
#define OVERSPEED_M_S 3.0f     // It brakes when this much too fast,
#define OFF_COURSE_DEG 50.0f   // or pointing this far off.

// Lift cut. It dips, and lets go before it touches; but on a straight it can spare some armour.
#define DIP_LEAST_M 1.15f
#define DIP_FROM_M 2.2f // Once it has let go, it waits to be this high, or as high as it hovers.
#define SKID_HEALTH 0.6f
#define SKID_GRIP_SHARE 0.25f // Of its grip, the most that the path may need while it skids.
#define CUT_HIGHEST_M 5.0f    // Higher, as over a crest, it needs the jets to hold it down.

// Backing out when it has stalled.
enum { STUCK_TICKS = 2 * TICKS_PER_SECOND, BACKING_TICKS = TICKS_PER_SECOND };
#define STALLED_M_S 6.0f

// By skill: how much of the top speed and of the grip it dares to use.
static const float PACE[BOT_SKILLS + 1] = {0, 0.85f, 0.94f, 1};
static const float DARING[BOT_SKILLS + 1] = {0, 0.62f, 0.78f, 0.95f};

float vtv_bot_safe_speed(const VtvThought *thought, float horizon_m) {
    const VtvDef *def = thought->def;
    const VtvTuning *tuning = &thought->race->defs->tuning;
    int mode = thought->vtv->helm.mode;
    float grip = def->grip_m_s2 * tuning->modes[mode].grip * DARING[thought->bot->skill];
    float nose = NOSE_SHARE * tuning->modes[mode].turn * def->turn_deg_s[1] * RADIANS_PER_DEGREE;
    float least = NO_BEND_M2_S2; // A speed, squared.
    for (int i = 0; (float)i * STATION_M < horizon_m; i += STATIONS_PER_LOOK) {
        float ahead_m = (float)i * STATION_M;
        float bend = fabsf(vtv_bot_path(thought, ahead_m).bend);
        if (bend * NO_BEND_M2_S2 < grip)
            continue;
        float corner =
            real_min(grip / bend, real_max(nose * nose / (bend * bend), SURE_GRIP * grip / bend));
        least = real_min(least,
                         corner + BRAKING * def->brake_m_s2 * real_max(ahead_m - BRAKE_EARLY_M, 0));
    }
    return sqrtf(least);
}

static bool is_pit_near(const VtvThought *thought) {
    for (int i = 0; (float)i * STATION_M < PIT_LOOK_M; i++)
        if (course_station(thought->race->course, thought_along_m(thought, (float)i * STATION_M))
                ->slice.is_pit)
            return true;
    return false;
}

static void watch_for_stall(const VtvThought *thought, bool wants_to_go) {
    VtvBot *bot = thought->bot;
    bool is_stalled = wants_to_go && thought->speed_m_s < STALLED_M_S &&
                      !thought->vtv->is_swinging && thought->race->world->countdown_ticks == 0;
    bot->stuck_ticks = is_stalled && bot->backing_ticks == 0 ? bot->stuck_ticks + THINK_TICKS : 0;
    bot->backing_ticks = bot->stuck_ticks > STUCK_TICKS
                             ? BACKING_TICKS
                             : int_max(bot->backing_ticks - THINK_TICKS, 0);
}

// Gives whether it wants all the speed that it can get.
static bool work_throttle(const VtvThought *thought, float wanted_m_s) {
    VtvBot *bot = thought->bot;
    bool sets_thrust = thought->vtv->helm.mode >= VTV_MODE_VETERAN;
    float excess_m_s = thought->speed_m_s - wanted_m_s;
    bool is_off_course = fabsf(thought->error_deg) > OFF_COURSE_DEG;
    float throttle = PACE[bot->skill];
    if (excess_m_s > OVERSPEED_M_S || is_off_course)
        throttle = 0;
    else if (excess_m_s > -OVERSPEED_M_S)
        throttle = real_min(wanted_m_s / thought->def->top_m_s, throttle);
    watch_for_stall(thought, throttle > 0);
    input_set_axis(thought->out, AXIS_THROTTLE, sets_thrust ? throttle * throttle : throttle);

    bool brakes = bot->backing_ticks > 0 || (sets_thrust && throttle == 0 &&
                                             thought->vtv->speed_kmh > STALLED_M_S * KMH_PER_M_S);
    const ControlState *controls = &thought->race->sim->pilots[thought->pilot].controls;
    if (brakes != mapper_is_held(controls, BUTTON_THROTTLE))
        input_add_event(thought->out, BUTTON_THROTTLE, brakes);
    return throttle == PACE[bot->skill] && excess_m_s < 0 && !brakes;
}

// The basic mode minds the height by itself.
static void work_height(const VtvThought *thought, float hover_m) {
    const Vtv *vtv = thought->vtv;
    float stick = vtv->helm.mode == VTV_MODE_MASTER
                      ? real_fraction(hover_m, LOWEST_HOVER_M, thought->def->ceiling_m)
                      : hover_m - vtv->hover_m;
    if (vtv->helm.mode != VTV_MODE_BASIC)
        input_set_axis(thought->out, AXIS_STICK_Y, stick);
}

static bool can_skid(const VtvThought *thought) {
    float bend = real_max(fabsf(vtv_bot_path(thought, 0).bend),
                          fabsf(vtv_bot_path(thought, thought->speed_m_s / 2).bend));
    return thought->bot->skill == BOT_SKILLS && thought->vtv->health > SKID_HEALTH &&
           thought->swerve_s == NO_DANGER_S && fabsf(thought->steering) < 0.4f &&
           bend * thought->speed_m_s * thought->speed_m_s <
               SKID_GRIP_SHARE * thought->def->grip_m_s2;
}

static bool can_dip(const VtvThought *thought) {
    const float ahead_s = 2 * THINK_TICKS * TICK_S;
    const Vtv *vtv = thought->vtv;
    float climb_m_s = thought->drift_m_s.z - thought->slice.slope * thought->drift_m_s.y;
    float then_m = vtv->height_m + ahead_s * (climb_m_s - GRAVITY_M_S2 * ahead_s / 2);
    return vtv_is_using(vtv, thought->def, GEAR_LIFT_CUT)
               ? then_m > DIP_LEAST_M
               : vtv->height_m > real_min(DIP_FROM_M, 0.85f * vtv->hover_m);
}

void vtv_bot_set_pace(VtvThought *thought) {
    bool has_pit = is_pit_near(thought);
    float rise_m = vtv_drive_rise_ahead_m(thought->race, thought->pilot, thought->drift_m_s.y);
    thought->safe_m_s = vtv_bot_safe_speed(thought, LOOK_LEAST_M + LOOK_S * thought->speed_m_s);
    float wanted_m_s = real_min(real_min(thought->safe_m_s, thought->most_m_s),
                                real_max(DANGER_LEAST_M_S, DANGER_M_S2 * thought->danger_s));
    bool is_hurrying =
        work_throttle(thought, has_pit ? real_max(wanted_m_s, PIT_SPEED_M_S) : wanted_m_s);
    float hover_m = rise_m > 0 ? CRUISE_HEIGHT_M + rise_m : LOWEST_HOVER_M;
    work_height(thought, has_pit ? real_max(hover_m, PIT_HOVER_M) : hover_m);
    bool is_turning_round =
        thought->vtv->is_in_goal && !thought->vtv->is_swinging; // Power turns it.
    bool may_cut = thought->bot->skill > 1 && (is_hurrying || is_turning_round) && !has_pit &&
                   rise_m == 0 && thought->vtv->height_m < CUT_HIGHEST_M;
    vtv_bot_hold(thought, GEAR_LIFT_CUT, may_cut && (can_skid(thought) || can_dip(thought)));
}
