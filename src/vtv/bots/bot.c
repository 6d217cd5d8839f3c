#include "vtv/bots/bot.h"

#include "vtv/bots/thought.h"

static const Field BOT[] = {
    {AS_INT(VtvBot, skill, 0, BOT_SKILLS)},
    {AS_BITS(VtvBot, random)},
    {AS_INT(VtvBot, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_INT(VtvBot, way, -1, 1)},
    {AS_PILOT(VtvBot, mark)},
    {AS_PILOT(VtvBot, quarry)},
    {AS_METRES(VtvBot, lane_m)},
    {AS_FLAG(VtvBot, is_on_line)},
    {AS_REAL(VtvBot, taste, -1, 1)},
    {AS_COUNT(VtvBot, stuck_ticks)},
    {AS_COUNT(VtvBot, backing_ticks)},
};
const FieldTable VTV_BOT_FIELDS = FIELD_TABLE(VtvBot, BOT);

void vtv_bot_start(VtvBot *bot, int skill, uint32_t seed, int pilot) {
    *bot = (VtvBot){.skill = skill,
                    .random = random_stream(seed, (uint32_t)(MAX_PILOTS + pilot)),
                    .mark = NONE,
                    .quarry = NONE};
    bot->taste = random_real(&bot->random, -1, 1);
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
    if (own->is_alive && own->duty.kind != DUTY_WAIT) {
        vtv_bot_play_role(&thought);
        vtv_bot_choose_lane(&thought);
        vtv_bot_steer(&thought);
        vtv_bot_set_pace(&thought);
        vtv_bot_use_gear(&thought);
    } else {
        vtv_bot_hold(&thought, GEAR_LIFT_CUT, false);
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        bot->axes[axis] = out->axes[axis];
}
