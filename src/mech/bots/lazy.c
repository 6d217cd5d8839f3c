#include "mech/bots/lazy.h"

#include "mech/bots/aim.h"
#include "mech/weapons.h"

#define QUICKNESS 40.0f
#define CIRCLE_DEG 80.0f // Off the enemy, which spirals slowly in.

const char *const LAZY_HABIT_NAMES[] = {"stand", "back", "circle", "charge"};

// The weapon in range that is next to do the most damage, or NULL.
static const WeaponDef *choose_weapon(const Battle *battle, int pilot, float distance_m) {
    const MechDef *def = battle_def(battle, pilot);
    const WeaponDef *best = NULL;
    float best_merit = 0;
    FOR_EACH(const int, index, def->weapons, def->weapon_count) {
        const WeaponDef *weapon = &battle->defs->weapons[def->subsystems[*index].weapon];
        const MechSubsystem *system = &battle->world->mechs[pilot].subsystems[*index];
        float merit = weapon->damage / (0.2f + (1 - system->charge) * weapon->recharge_s);
        if (system->status < STATUS_EMPTY && distance_m < weapon->range_m && merit > best_merit) {
            best = weapon;
            best_merit = merit;
        }
    }
    return best;
}

static void hold(const Battle *battle, int pilot, int button, bool is_down, PilotInput *out) {
    if (mapper_is_held(&battle->sim->pilots[pilot].controls, button) != is_down)
        input_add_event(out, button, is_down);
}

void mech_lazy_think(LazyHabit habit, int aim_zone, const Battle *battle, int pilot, int enemy,
                     PilotInput *out) {
    const Mech *mech = &battle->world->mechs[pilot];
    const MechDef *def = battle_def(battle, pilot);
    Vec3 eye = mech_pose_torso_point(&mech->stance, def->eye);
    Vec3 point = aim_point(battle, enemy, aim_zone);
    Vec3 velocity = mech_pose_velocity_m_s(&battle->world->mechs[enemy].stance);
    const WeaponDef *weapon = choose_weapon(battle, pilot, vec3_distance(eye, point));
    Vec3 mark = vec3_sub(weapon ? weapon_lead(weapon, eye, point, velocity) : point, eye);
    float drift_deg_s =
        aim_drift_deg_s(mark, vec3_sub(velocity, mech_pose_velocity_m_s(&mech->stance)));
    bool circles = habit == LAZY_CIRCLE && def->twist_limit_deg > 0;

    *out = (PilotInput){0};
    aim_steer(mech, def,
              &(Steering){.course_deg = vec3_heading(mark) + (circles ? CIRCLE_DEG : 0),
                          .course_drift_deg_s = drift_deg_s,
                          .torso_deg = vec3_heading(mark),
                          .torso_drift_deg_s = drift_deg_s,
                          .elevation_deg = vec3_elevation(mark),
                          .quickness = QUICKNESS,
                          .ticks = 1},
              out);
    input_set_axis(out, AXIS_THROTTLE, habit == LAZY_STAND ? 0 : 1);
    hold(battle, pilot, BUTTON_THROTTLE, habit == LAZY_BACK, out);
    bool fires = weapon && battle_can_see(battle, eye, point);
    for (int i = 0; i < GROUP_COUNT; i++)
        hold(battle, pilot, GROUP_BUTTONS[i], fires, out);
}
