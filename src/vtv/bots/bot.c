#include "vtv/bots/bot.h"

#include "vtv/bots/thought.h"
#include "vtv/drive.h"

enum { THINK_TICKS = 4 }; // Between two thoughts.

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
enum { PIT_LOOK_STATIONS = 20 };
#define PIT_SPEED_M_S 75.0f    // Enough to carry it over a pit.
#define DANGER_M_S2 45.0f      // It flies this fast for each second to an obstacle in its way,
#define DANGER_LEAST_M_S 25.0f // but no slower than this.
#define OVERSPEED_M_S 3.0f     // It shuts the throttle when this much too fast,
#define OFF_COURSE_DEG 50.0f   // or pointing this far off.

// Steering. A gain is the share of an error that it closes in a second.
#define STEER_LEAST_M_S 20.0f // When slower, it steers as if it flew this fast.
#define BEND_LEAD_S 0.4f      // It turns for the bend that it will be in by then.
#define LANE_GAIN 1.3f
#define MOST_CROSSING 0.4f     // Its speed across the course, as a share of that along it.
#define SLIDE_FROM_M_S 25.0f   // It steers by sliding when faster than this,
#define SLIDE_WITHIN_DEG 60.0f // and pointing roughly the right way.
#define PATH_GAIN 4.5f
#define MOST_SLIDE_DEG 20.0f
#define NOSE_GAIN 8.0f
#define LAG_GAIN 3.0f // More stick for each second that the nose takes to answer.

// Backing out when it has stalled.
enum { STUCK_TICKS = 2 * TICKS_PER_SECOND, BACKING_TICKS = TICKS_PER_SECOND };
#define STALLED_M_S 6.0f

static const Field BOT[] = {
    {AS_INT(VtvBot, skill, 0, BOT_SKILLS)},
    {AS_BITS(VtvBot, random)},
    {AS_INT(VtvBot, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_INT(VtvBot, way, -1, 1)},
    {AS_PILOT(VtvBot, quarry)},
    {AS_METRES(VtvBot, lane_m)},
    {AS_REAL(VtvBot, taste, -1, 1)},
    {AS_COUNT(VtvBot, stuck_ticks)},
    {AS_COUNT(VtvBot, backing_ticks)},
};
const FieldTable VTV_BOT_FIELDS = FIELD_TABLE(VtvBot, BOT);

// By skill: how much of the top speed and of the grip it dares to use.
static const float PACE[BOT_SKILLS + 1] = {0, 0.8f, 0.92f, 1};
static const float DARING[BOT_SKILLS + 1] = {0, 0.62f, 0.76f, 0.9f};

void vtv_bot_start(VtvBot *bot, int skill, uint32_t seed, int pilot) {
    *bot = (VtvBot){.skill = skill,
                    .random = random_stream(seed, (uint32_t)(MAX_PILOTS + pilot)),
                    .quarry = NONE};
    bot->taste = random_real(&bot->random, -1, 1);
}

float vtv_bot_safe_speed(const VtvThought *thought, float horizon_m) {
    const VtvDef *def = thought->def;
    float grip = def->grip_m_s2 * DARING[thought->bot->skill];
    float nose = NOSE_SHARE * def->turn_deg_s[1] * RADIANS_PER_DEGREE;
    float least = NO_BEND_M2_S2; // A speed, squared.
    for (int i = 0; (float)i * STATION_M < horizon_m; i += STATIONS_PER_LOOK) {
        float ahead_m = (float)i * STATION_M;
        float along_m = thought->vtv->attitude.along_m + (float)thought->bot->way * ahead_m;
        float bend = fabsf(course_station(thought->race->course, along_m)->slice.bend);
        if (bend == 0)
            continue;
        float corner =
            real_min(grip / bend, real_max(nose * nose / (bend * bend), SURE_GRIP * grip / bend));
        least = real_min(least,
                         corner + BRAKING * def->brake_m_s2 * real_max(ahead_m - BRAKE_EARLY_M, 0));
    }
    return sqrtf(least);
}

static bool is_pit_near(const VtvThought *thought) {
    for (int i = 0; i < PIT_LOOK_STATIONS; i++)
        if (course_station(thought->race->course, thought->vtv->attitude.along_m +
                                                      (float)(thought->bot->way * i) * STATION_M)
                ->slice.is_pit)
            return true;
    return false;
}

// It steers its path, not its nose: the nose leads by the slide that gives the turn it needs.
static float steer(const VtvThought *thought, float *error_deg) {
    const Vtv *vtv = thought->vtv;
    float way = (float)thought->bot->way;
    float speed = real_max(thought->speed_m_s, STEER_LEAST_M_S);
    Slice ahead =
        course_slice(thought->race->course, vtv->attitude.along_m + way * BEND_LEAD_S * speed);
    float crossing = real_clamp(LANE_GAIN * (thought->bot->lane_m - vtv->across_m),
                                -MOST_CROSSING * speed, MOST_CROSSING * speed);
    float wanted_deg =
        vec3_heading(vec3_from_frame((Vec3){crossing, way * speed, 0}, thought->slice.forward));
    *error_deg = wrap_deg(wanted_deg - vtv->attitude.heading_deg);
    float bend_deg_s = way * ahead.bend * thought->speed_m_s / RADIANS_PER_DEGREE;
    float off_deg = *error_deg;
    if (thought->speed_m_s > SLIDE_FROM_M_S && fabsf(*error_deg) < SLIDE_WITHIN_DEG) {
        float path_deg = wrap_deg(wanted_deg - vec3_heading(vtv->attitude.velocity));
        off_deg = real_clamp((bend_deg_s + PATH_GAIN * path_deg) / SLIDE_DAMPING, -MOST_SLIDE_DEG,
                             MOST_SLIDE_DEG) -
                  vtv->slip_deg;
    }
    float rate = bend_deg_s + NOSE_GAIN * off_deg;
    rate += LAG_GAIN * thought->def->response_s * (rate - vtv->turn_deg_s);
    return rate / vtv_drive_turn_deg_s(thought->def, thought->speed_m_s);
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

static void fly(const VtvThought *thought) {
    VtvBot *bot = thought->bot;
    vtv_bot_choose_way(thought);
    float danger_s = vtv_bot_choose_lane(thought);
    float error_deg;
    float steering = steer(thought, &error_deg);
    float safe_m_s = vtv_bot_safe_speed(thought, LOOK_LEAST_M + LOOK_S * thought->speed_m_s);
    float wanted_m_s = real_min(safe_m_s, real_max(DANGER_LEAST_M_S, DANGER_M_S2 * danger_s));
    if (is_pit_near(thought))
        wanted_m_s = real_max(wanted_m_s, PIT_SPEED_M_S);
    float throttle = real_min(wanted_m_s / thought->def->top_m_s, PACE[bot->skill]);
    if (thought->speed_m_s > wanted_m_s + OVERSPEED_M_S || fabsf(error_deg) > OFF_COURSE_DEG)
        throttle = 0;
    watch_for_stall(thought, throttle > 0);
    input_set_axis(thought->out, AXIS_THROTTLE, throttle);
    input_set_axis(thought->out, AXIS_STICK_X, -steering);
    vtv_bot_use_gear(thought, safe_m_s, danger_s);
}

void vtv_bot_think(VtvBot *bot, const Race *race, int pilot, PilotInput *out) {
    const Vtv *vtv = &race->world->vtvs[pilot];
    const Pilot *own = &race->sim->pilots[pilot];
    *out = (PilotInput){0};
    if ((race->sim->tick + pilot) % THINK_TICKS != 0) {
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            out->axes[axis] = (int16_t)bot->axes[axis];
        return;
    }
    VtvThought thought = {.bot = bot,
                          .race = race,
                          .pilot = pilot,
                          .vtv = vtv,
                          .def = race_def(race, pilot),
                          .slice = course_slice(race->course, vtv->attitude.along_m),
                          .speed_m_s = vec3_length(vec3_flat(vtv->attitude.velocity)),
                          .out = out};
    thought.drift_m_s = vec3_into_frame(vtv->attitude.velocity, thought.slice.forward);
    if (vtv->helm.mode != VTV_MODE_BASIC)
        input_tap(out, SOURCE_ACTION + ACTION_NEXT_MODE);
    if (own->is_alive)
        fly(&thought);
    if ((bot->backing_ticks > 0) != mapper_is_held(&own->controls, BUTTON_THROTTLE))
        input_add_event(out, BUTTON_THROTTLE, bot->backing_ticks > 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        bot->axes[axis] = out->axes[axis];
}
