#include "mech/targeting.h"

#include "mech/sensors.h"
#include "mech/trace.h"

// Looking along the ground is costly, so pilots take turns.
enum { RELOCK_TICKS = 6, RETARGET_TICKS = 15, SELECTOR_TICKS = 30, MOST_SIGHT_LINES = 4 };

// Alignment runs from -1, behind, to 1, ahead. An enemy in plain sight counts as this much better,
// which beats one who is hidden dead ahead from anywhere in front of the shoulders.
#define IN_SIGHT_BONUS 1.1f
#define NOT_A_TARGET (-9.0f)
#define MUCH_NEARER 0.7f // A contact at this share of another's distance takes its button.

static bool has_button(const MechCockpit *cockpit, int pilot) {
    for (int slot = 0; slot < cockpit->selector_count; slot++)
        if (cockpit->selector[slot] == pilot)
            return true;
    return false;
}

// How little a button is needed: its pilot's distance, or more for one who is not a contact.
static float spareness_m(const MechUnit *unit, int slot) {
    const Battle *battle = &unit->step->battle;
    int other = unit->mech->cockpit.selector[slot];
    if (other == unit->mech->cockpit.picked)
        return 0;
    return sensors_detect(battle, unit->index, other)
               ? sensors_distance_m(battle, unit->index, other)
               : WORLD_LIMIT_M;
}

static int sparest_button(const MechUnit *unit, float *spare_m) {
    int sparest = 0;
    *spare_m = 0;
    for (int slot = 0; slot < SELECTOR_SLOTS; slot++) {
        float own_m = spareness_m(unit, slot);
        sparest = own_m > *spare_m ? slot : sparest;
        *spare_m = real_max(*spare_m, own_m);
    }
    return sparest;
}

// A contact takes the sparest button, if it is within this share of that one's distance.
static void give_out_buttons(const MechUnit *unit, float share) {
    const Battle *battle = &unit->step->battle;
    MechCockpit *cockpit = &unit->mech->cockpit;
    int count = battle->sim->pilot_count;
    for (int other = 0; other < count && cockpit->selector_count < SELECTOR_SLOTS; other++)
        if (!has_button(cockpit, other) && sensors_detect(battle, unit->index, other))
            cockpit->selector[cockpit->selector_count++] = other;
    if (cockpit->selector_count < SELECTOR_SLOTS)
        return;
    float spare_m;
    int slot = sparest_button(unit, &spare_m);
    for (int other = 0; other < count; other++) {
        if (sensors_distance_m(battle, unit->index, other) < share * spare_m &&
            !has_button(cockpit, other) && sensors_detect(battle, unit->index, other)) {
            cockpit->selector[slot] = other;
            slot = sparest_button(unit, &spare_m);
        }
    }
}

void targeting_note_newcomer(const MechUnit *unit) {
    MechCockpit *cockpit = &unit->mech->cockpit;
    bool has_begun = unit->step->sim->tick > 0;
    give_out_buttons(unit, has_begun ? MUCH_NEARER : 1);
    for (int i = 1; i < cockpit->selector_count && !has_begun; i++) {
        for (int32_t *at = &cockpit->selector[i]; at > cockpit->selector && at[-1] > at[0]; at--) {
            int32_t earlier = at[0];
            at[0] = at[-1];
            at[-1] = earlier;
        }
    }
}

static int best_of(const float *merits, int count) {
    int best = NONE;
    for (int i = 0; i < count; i++)
        if (merits[i] > (best == NONE ? NOT_A_TARGET : merits[best]))
            best = i;
    return best;
}

// The enemy who is nearest to the crosshair, with a liking for one in plain sight.
static int choose_target(const MechUnit *unit, Ray sight) {
    const Battle *battle = &unit->step->battle;
    int count = battle->sim->pilot_count;
    float range_m = sensors_range_m(battle, unit->index);
    float distances_m[MAX_PILOTS];
    float alignments[MAX_PILOTS];
    crowd_survey(&unit->step->crowd, unit->index, sight.direction, distances_m, alignments);
    for (int other = 0; other < count; other++)
        if (!battle->sim->pilots[other].is_alive ||
            !pilots_are_enemies(battle->sim, unit->index, other) ||
            distances_m[other] > range_m * sensors_visibility(battle, other))
            alignments[other] = NOT_A_TARGET;

    int best_aligned = best_of(alignments, count);
    if (best_aligned == NONE)
        return NONE;
    float worth_a_look = alignments[best_aligned] - IN_SIGHT_BONUS;
    for (int looks = 0; looks < MOST_SIGHT_LINES; looks++) {
        int other = best_of(alignments, count);
        if (other == NONE || alignments[other] < worth_a_look)
            break;
        if (battle_can_see(battle, sight.from, battle_chest(battle, other)))
            return other;
        alignments[other] = NOT_A_TARGET;
    }
    return best_aligned;
}

static int find_lock(const MechUnit *unit, Ray sight, int turn) {
    const Battle *battle = &unit->step->battle;
    Trace trace = trace_mechs(battle, &unit->step->crowd, unit->index, sight,
                              sensors_range_m(battle, unit->index));
    bool holds = trace.pilot == unit->mech->lock && turn % RELOCK_TICKS != 0;
    return trace.has_hit && !holds ? trace_obstacles(battle, sight, trace).pilot : trace.pilot;
}

void targeting_step(const MechUnit *unit) {
    const Battle *battle = &unit->step->battle;
    Mech *mech = unit->mech;
    int *picked = &mech->cockpit.picked;
    if (*picked != NONE && !sensors_detect(battle, unit->index, *picked))
        *picked = NONE;
    if (!unit->pilot->is_alive) {
        mech->target = mech->lock = NONE;
        return;
    }
    int turn = battle->sim->tick + unit->index;
    if (turn % SELECTOR_TICKS == 0)
        give_out_buttons(unit, MUCH_NEARER);

    Ray sight = mech_pose_boresight(&mech->stance, unit->def->eye);
    mech->lock = find_lock(unit, sight, turn);
    if (*picked != NONE)
        mech->target = *picked;
    else if (mech->lock != NONE && pilots_are_enemies(battle->sim, unit->index, mech->lock))
        mech->target = mech->lock;
    else if (turn % RETARGET_TICKS == 0 || mech->target == NONE ||
             !sensors_detect(battle, unit->index, mech->target))
        mech->target = choose_target(unit, sight);
}
