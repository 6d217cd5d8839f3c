#include "mech/bots/bot.h"

#include <string.h>

#include "mech/bots/engineer.h"
#include "mech/bots/thought.h"

enum { BUTTON_CONTROL_MODE = BUTTON_RADAR_RIGHT };
enum { CHORE_THOUGHTS = 16 }; // Between two looks at its lamps.

#define AS_TICKS(member) AS_INT(MechBot, member, 0, LONG_TICKS)

static const Field BOT[] = {
    {AS_INT(MechBot, skill, 0, BOT_SKILLS)},
    {AS_FLAG(MechBot, ignores_heat)},
    {AS_BITS(MechBot, random)},
    {AS_INT(MechBot, axes, -AXIS_FULL, AXIS_FULL)},
    {AS_BITS(MechBot, groups)},
    {AS_PILOT(MechBot, enemy)},
    {AS_TICKS(enemy_ticks)},
    {AS_TICKS(seen_ticks)},
    {AS_TICKS(lost_ticks)},
    {AS_TICKS(plan_ticks)},
    {AS_INT(MechBot, tactic, 0, TACTIC_COUNT - 1)},
    {AS_TICKS(tactic_ticks)},
    {AS_STRUCT(MechBot, post, VEC3_FIELDS)},
    {AS_FLAG(MechBot, has_post)},
    {AS_METRES(MechBot, view_m)},
    {AS_METRES(MechBot, range_m)},
    {AS_STRUCT(MechBot, waypoint, VEC3_FIELDS)},
    {AS_FLAG(MechBot, has_strayed)},
    {AS_INT(MechBot, duty, 0, DUTY_KINDS - 1)},
    {AS_COUNT(MechBot, patrol)},
    {AS_INT(MechBot, circling, -1, 1)},
    {AS_REAL(MechBot, weave, -1, 1)},
    {AS_TICKS(weave_ticks)},
    {AS_FLAG(MechBot, backs_off)},
    {AS_TICKS(dodge_ticks)},
    {AS_FLAG(MechBot, is_guarding)},
    {AS_REAL(MechBot, expected_kmh, -500, 500)},
    {AS_REAL(MechBot, expected_turn_deg_s, -180, 180)},
    {AS_REAL(MechBot, unease, 0, 1)},
    {AS_REAL(MechBot, aim_error, -1, 1)},
    {AS_INT(MechBot, aim_zone, NONE, MECH_ZONES - 1)},
    {AS_TICKS(stuck_ticks)},
    {AS_TICKS(backing_ticks)},
    {AS_STRUCT(MechBot, anchor, VEC3_FIELDS)},
    {AS_TICKS(still_ticks)},
    {AS_ANGLE(MechBot, way_on_deg)},
    {AS_FLAG(MechBot, is_way_on_backward)},
};
const FieldTable MECH_BOT_FIELDS = FIELD_TABLE(MechBot, BOT);

void mech_bot_start(MechBot *bot, int skill, uint32_t seed, int pilot) {
    *bot = (MechBot){.skill = skill,
                     .random = random_stream(seed, (uint32_t)(MAX_PILOTS + pilot)),
                     .enemy = NONE,
                     .patrol = pilot + 1,
                     .circling = 1,
                     .unease = 1,
                     .aim_zone = NONE};
}

static void work_the_panel(const MechThought *thought, PilotInput *out) {
    const Battle *battle = thought->battle;
    int panel_thoughts = thought->skill->panel_thoughts;
    if (thought->def->twist_limit_deg > 0 && thought->mech->cockpit.mode == MECH_MODE_BASIC)
        input_tap(out, BUTTON_CONTROL_MODE);
    if (thought->crouches != (bool)thought->mech->wants_crouch)
        mech_bot_toggle_crouch(battle, thought->pilot, out);
    if (thought->count % CHORE_THOUGHTS == 1)
        mech_bot_see_in_the_dark(battle, thought->pilot, thought->skill->is_cunning, out);
    bool can_regroup = battle->sim->pilots[thought->pilot].stream == STREAM_RIO;
    if (panel_thoughts && can_regroup && thought->count % 4 == 2 &&
        mech_bot_sort_a_weapon(battle, thought->pilot, thought->bot->groups, out))
        thought->bot->plan_ticks = 0; // So that it reads its groups again.
    if (panel_thoughts && thought->count % panel_thoughts == 0 && !thought->bot->ignores_heat)
        mech_bot_manage_heat(battle, thought->pilot, out);
}

static void think(MechThought *thought, PilotInput *out) {
    mech_bot_plan(thought, out);
    if (thought->bot->enemy != NONE)
        mech_bot_take_aim(thought);
    mech_bot_choose_tactic(thought);
    mech_bot_shoot(thought, out);
    mech_bot_choose_course(thought);
    mech_bot_drive(thought, out);
    work_the_panel(thought, out);
}

void mech_bot_think(MechBot *bot, const Battle *battle, int pilot, Nav *nav, PilotInput *out) {
    const Pilot *own = &battle->sim->pilots[pilot];
    *out = (PilotInput){0};
    if (!own->is_alive || own->duty.kind == DUTY_WAIT) {
        memset(bot->axes, 0, sizeof bot->axes);
        bot->plan_ticks = bot->backing_ticks = bot->still_ticks = bot->tactic_ticks = 0;
        bot->tactic = TACTIC_FIGHT;
        bot->enemy = NONE;
        bot->view_m = 0;
    } else if ((battle->sim->tick + pilot) % THINK_TICKS == 0) {
        const Mech *mech = &battle->world->mechs[pilot];
        const MechDef *def = battle_def(battle, pilot);
        MechThought thought = {.bot = bot,
                               .skill = skill_of(bot->skill),
                               .temper = temper_of(own),
                               .battle = battle,
                               .nav = nav,
                               .pilot = pilot,
                               .duty = &own->duty,
                               .count = (battle->sim->tick + pilot) / THINK_TICKS + pilot,
                               .mech = mech,
                               .def = def,
                               .sight = mech_pose_boresight(&mech->stance, def->eye)};
        if (mech_def_is_machine(def))
            mech_bot_drive_machine(&thought, out);
        else
            think(&thought, out);
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            bot->axes[axis] = out->axes[axis];
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        out->axes[axis] = (int16_t)bot->axes[axis];
}
