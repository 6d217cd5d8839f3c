#include "vtv/bot_view.h"

#include "vtv/flight.h"

enum { THINK_TICKS = 4, STUCK_TICKS = 2 * TICKS_PER_SECOND, BACKING_TICKS = TICKS_PER_SECOND };
#define PIT_SPEED_M_S 75.0f

static const Field RACER[] = {
    {AS_INT(Racer, skill, 0, BOT_SKILLS)},
    {AS_BITS(Racer, random)},
    {AS_INT(Racer, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_INT(Racer, way, -1, 1)},
    {AS_PILOT(Racer, quarry)},
    {AS_METRES(Racer, lane_m)},
    {AS_REAL(Racer, taste, -1, 1)},
    {AS_COUNT(Racer, stuck_ticks)},
    {AS_COUNT(Racer, backing_ticks)},
};
const FieldTable RACER_FIELDS = FIELD_TABLE(Racer, RACER);

// By skill: how much of the top speed and of the grip it dares to use.
static const float PACE[BOT_SKILLS + 1] = {0, 0.8f, 0.92f, 1};
static const float DARING[BOT_SKILLS + 1] = {0, 0.62f, 0.76f, 0.9f};

void racer_start(Racer *racer, int skill, uint32_t seed, int pilot) {
    *racer = (Racer){skill, random_stream(seed, (uint32_t)(MAX_PILOTS + pilot)), .quarry = NONE};
    racer->taste = random_real(&racer->random, -1, 1);
}

float racer_safe_speed(const Outlook *view, float horizon_m) {
    const VtvDef *def = view->def;
    float grip = def->grip_m_s2 * DARING[view->racer->skill];
    float nose = 0.55f * def->turn_deg_s[1] * RADIANS_PER_DEGREE;
    float least = 1e6f; // Squared.
    for (int i = 0; (float)i * STATION_M < horizon_m; i += 2) {
        float ahead_m = (float)i * STATION_M;
        float along_m = view->vtv->attitude.along_m + (float)view->racer->way * ahead_m;
        float bend = fabsf(course_station(view->race->course, along_m)->slice.bend);
        if (bend == 0)
            continue;
        float corner =
            real_min(grip / bend, real_max(nose * nose / (bend * bend), 0.6f * grip / bend));
        least = real_min(least, corner + 1.7f * def->brake_m_s2 * real_max(ahead_m - 30, 0));
    }
    return sqrtf(least);
}

static bool is_pit_near(const Outlook *view) {
    for (int i = 0; i < 20; i++)
        if (course_station(view->race->course,
                           view->vtv->attitude.along_m + (float)(view->racer->way * i) * STATION_M)
                ->slice.is_pit)
            return true;
    return false;
}

// It steers its path, not its nose: the nose leads by the slide that gives the turn it needs.
static float steer(const Outlook *view, float *error_deg) {
    const Vtv *vtv = view->vtv;
    float way = (float)view->racer->way;
    float speed = real_max(view->speed_m_s, 20);
    Slice ahead = course_slice(view->race->course, vtv->attitude.along_m + way * 0.4f * speed);
    float crossing =
        real_clamp(1.3f * (view->racer->lane_m - vtv->across_m), -0.4f * speed, 0.4f * speed);
    float wanted_deg =
        vec3_heading(vec3_from_frame((Vec3){crossing, way * speed, 0}, view->slice.forward));
    *error_deg = wrap_deg(wanted_deg - vtv->attitude.heading_deg);
    float bend_deg_s = way * ahead.bend * view->speed_m_s / RADIANS_PER_DEGREE;
    float off_deg = *error_deg;
    if (view->speed_m_s > 25 && fabsf(*error_deg) < 60) {
        float path_deg = wrap_deg(wanted_deg - vec3_heading(vtv->attitude.velocity));
        off_deg =
            real_clamp((bend_deg_s + 4.5f * path_deg) / SLIDE_DAMPING, -20, 20) - vtv->slip_deg;
    }
    float rate = bend_deg_s + 8 * off_deg;
    rate += 3 * view->def->response_s * (rate - vtv->turn_deg_s);
    return rate / flight_turn_deg_s(view->def, view->speed_m_s);
}

static void watch_for_stall(const Outlook *view, bool wants_to_go) {
    Racer *racer = view->racer;
    bool is_stalled = wants_to_go && view->speed_m_s < 6 && !view->vtv->is_swinging &&
                      view->race->world->countdown_ticks == 0;
    racer->stuck_ticks =
        is_stalled && racer->backing_ticks == 0 ? racer->stuck_ticks + THINK_TICKS : 0;
    racer->backing_ticks = racer->stuck_ticks > STUCK_TICKS
                               ? BACKING_TICKS
                               : int_max(racer->backing_ticks - THINK_TICKS, 0);
}

static void fly(const Outlook *view) {
    Racer *racer = view->racer;
    racer_choose_way(view);
    float danger_s = racer_choose_lane(view);
    float error_deg;
    float steering = steer(view, &error_deg);
    float safe_m_s = racer_safe_speed(view, 60 + 3.5f * view->speed_m_s);
    float wanted_m_s = real_min(safe_m_s, real_max(25, 45 * danger_s));
    if (is_pit_near(view))
        wanted_m_s = real_max(wanted_m_s, PIT_SPEED_M_S);
    float throttle = real_min(wanted_m_s / view->def->top_m_s, PACE[racer->skill]);
    if (view->speed_m_s > wanted_m_s + 3 || fabsf(error_deg) > 50)
        throttle = 0;
    watch_for_stall(view, throttle > 0);
    input_set_axis(view->out, AXIS_THROTTLE, throttle);
    input_set_axis(view->out, AXIS_STICK_X, -steering);
    racer_use_gear(view, safe_m_s, danger_s);
}

void racer_think(Racer *racer, const Race *race, int pilot, PilotInput *out) {
    const Vtv *vtv = &race->world->vtvs[pilot];
    const Pilot *own = &race->sim->pilots[pilot];
    *out = (PilotInput){0};
    if ((race->sim->tick + pilot) % THINK_TICKS != 0) {
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            out->axes[axis] = (int16_t)racer->axes[axis];
        return;
    }
    Outlook view = {racer,
                    race,
                    pilot,
                    vtv,
                    race_def(race, pilot),
                    course_slice(race->course, vtv->attitude.along_m),
                    vec3_length(vec3_flat(vtv->attitude.velocity)),
                    .out = out};
    view.drift_m_s = vec3_into_frame(vtv->attitude.velocity, view.slice.forward);
    if (vtv->helm.mode != HELM_BASIC)
        input_tap(out, SOURCE_ACTION + ACTION_NEXT_MODE);
    if (own->is_alive)
        fly(&view);
    if ((racer->backing_ticks > 0) != mapper_is_held(&own->controls, BUTTON_THROTTLE))
        input_add_event(out, BUTTON_THROTTLE, racer->backing_ticks > 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        racer->axes[axis] = out->axes[axis];
}
