#include "mech/death.h"

#include "mech/damage.h"
#include "mech/rules/rules.h"

enum { BLAST_PIECES = 4 };
#define FULL_SIZE_TONS 100.0f // A machine's blast and its worth go by its share of this.
#define FALL_M_S2 12.0f

static float size_share(const MechDef *def) {
    return mech_def_is_machine(def) ? real_min((float)def->tons / FULL_SIZE_TONS, 1) : 1;
}

static void blast(const MechUnit *victim, Vec3 center) {
    MechStep *step = victim->step;
    const MechTuning *tuning = &step->battle.defs->tuning;
    for (int i = 0; i < step->sim->pilot_count; i++) {
        Vec3 chest =
            mech_pose_chest(&step->world->mechs[i].stance, battle_def(&step->battle, i)->body);
        float distance_m = vec3_distance(chest, center);
        if (step->sim->pilots[i].is_alive && distance_m < tuning->blast_radius_m) {
            float amount = size_share(victim->def) * tuning->blast_damage *
                           (1 - distance_m / tuning->blast_radius_m);
            mech_damage_queue(step, (Hit){.victim = i,
                                          .attacker = victim->index,
                                          .weapon = NONE,
                                          .zone = NONE,
                                          .pieces = BLAST_PIECES,
                                          .amount = amount,
                                          .from = center,
                                          .point = chest,
                                          .cause = HARM_BLAST});
        }
    }
}

static void leave_wreck(MechWorld *world, Wreck wreck) {
    if (world->wreck_count == MAX_WRECKS) { // The oldest makes way.
        for (int i = 1; i < MAX_WRECKS; i++)
            world->wrecks[i - 1] = world->wrecks[i];
        world->wreck_count--;
    }
    world->wrecks[world->wreck_count++] = wreck;
}

static void end_life(const MechUnit *unit) {
    MechStep *step = unit->step;
    Mech *mech = unit->mech;
    unit->pilot->is_alive = false;
    unit->pilot->respawn_ticks = real_round(step->battle.defs->tuning.respawn_s * TICKS_PER_SECOND);
    mech->stance.speed_kmh = mech->stance.step_lift = 0;
    mech->speed_demand_kmh = mech->turn_deg_s = mech->sway_m = 0;
    mech->stance.sway = mech->sway_m_s = (Vec3){0};
    mech->gait = GAIT_STAND;
    mech->is_shut_down = mech->is_overridden = false;
    mech->reactor_heat = 0;
    mech->subsystems[unit->def->reservoir].is_active = false;
    if (mech->prop != NONE) { // What is left of a building is its prop, lying flat.
        breakage_add(&step->sim->breakage, mech->prop, 1);
        return;
    }
    if (unit->def->machine.kind != MACHINE_AIRCRAFT)
        mech->stance.position = terrain_drop(&step->battle.map->terrain, mech->stance.position);
    leave_wreck(step->world, (Wreck){.vehicle = unit->pilot->vehicle,
                                     .age_ticks = 0,
                                     .lost_zones = mech_lost_zones(mech),
                                     .stance = mech->stance});
}

void mech_death_kill(const MechUnit *victim) {
    MechStep *step = victim->step;
    int attacker = victim->mech->death.killer;
    Scoring scoring = rules_scoring(&step->battle);
    if (mech_def_is_machine(victim->def))
        scoring.per_kill = real_round((float)scoring.per_kill * size_share(victim->def) *
                                      step->battle.defs->tuning.machine_points);
    score_kill(step->sim, &scoring, attacker, victim->index);
    end_life(victim);
    Vec3 chest = mech_pose_chest(&victim->mech->stance, victim->def->body);
    mech_step_event(
        step, (Event){.kind = EVENT_KILL, .pilot = victim->index, .other = attacker, .to = chest});
    blast(victim, chest);
}

// The reactor is shut down in good order, so there is no blast.
// One press ejects once: a button that is still down does not cost the next mech too.
void mech_death_watch_eject(const MechUnit *unit) {
    const MechTuning *tuning = &unit->step->battle.defs->tuning;
    Mech *mech = unit->mech;
    MechCockpit *cockpit = &mech->cockpit;
    if (!unit->pilot->is_alive && cockpit->eject > 0)
        cockpit->eject = 0;
    mech->eject_ticks = cockpit->eject > 0 ? mech->eject_ticks + 1 : 0;
    mech->is_ejecting = mech->eject_ticks > 0;
    if (mech->eject_ticks < real_round(tuning->eject_s * TICKS_PER_SECOND) ||
        unit->step->is_predicted)
        return;
    Scoring scoring = rules_scoring(&unit->step->battle);
    scoring.per_death = scoring.per_death == 0 ? 0 : tuning->eject_score;
    mech->death =
        (Death){.cause = HARM_EJECTION, .killer = mech->attack.pilot, .weapon = NONE, .zone = NONE};
    score_kill(unit->step->sim, &scoring, mech->death.killer, unit->index);
    end_life(unit);
    mech->has_ejected = true;
    mech_step_event(unit->step,
                    (Event){.kind = EVENT_EJECT,
                            .pilot = unit->index,
                            .other = mech->death.killer,
                            .to = mech_pose_torso_point(&mech->stance, unit->def->eye)});
}

// An aircraft's starts in the air.
static void fall(MechStep *step, Wreck *wreck) {
    Vec3 *position = &wreck->stance.position;
    if (!mech_def_is_machine(&step->battle.defs->mechs[wreck->vehicle]))
        return;
    float ground_m = terrain_height(&step->battle.map->terrain, *position);
    if (position->z <= ground_m)
        return;
    position->z =
        real_max(position->z - FALL_M_S2 * (float)wreck->age_ticks * TICK_S * TICK_S, ground_m);
    if (position->z == ground_m)
        mech_step_event(
            step, (Event){.kind = EVENT_CRASH, .pilot = NONE, .other = NONE, .to = *position});
}

void mech_wrecks_step(MechStep *step) {
    MechWorld *world = step->world;
    int kept = 0;
    FOR_EACH(Wreck, wreck, world->wrecks, world->wreck_count) {
        fall(step, wreck);
        if (++wreck->age_ticks < WRECK_TICKS)
            world->wrecks[kept++] = *wreck;
    }
    world->wreck_count = kept;
}
