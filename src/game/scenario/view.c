// A mission's share of a View, and of the lamps.
#include "base/str.h"
#include "game/scenario/director.h"

static const PointerView *pointer_of(const World *world, const Defs *defs) {
    int pointer = world->sim.progress.pointer;
    return pointer > 0 ? defs->scenario->deeds[pointer - 1].pointer : NULL;
}

void scenario_light_lamps(const World *world, const Defs *defs, uint8_t lamps[BUTTON_COUNT]) {
    const PointerView *pointer = pointer_of(world, defs);
    for (int i = 0; pointer && i < pointer->count; i++)
        if (pointer->controls[i].kind == BIND_SOURCE && pointer->controls[i].target < BUTTON_COUNT)
            lamps[pointer->controls[i].target] = LAMP_POINTED;
}

void scenario_tell_ending(const World *world, const Defs *defs, char out[TASK_TEXT_SIZE]) {
    const Progress *progress = &world->sim.progress;
    const Scenario *scenario = defs->scenario;
    const char *texts[ENDING_KINDS] = {
        [ENDING_NONE] = "",
        [ENDING_ALL_DONE] = "",
        [ENDING_FAILED] = "Failed: ",
        [ENDING_TRIGGER] = "",
        [ENDING_DESTROYED] = pilots_count(who_all(&world->sim, who_players(&world->sim))) > 1
                                 ? "Every player's mech was destroyed."
                                 : "Your mech was destroyed.",
        [ENDING_TIME_UP] = "The time ran out."};
    str_copy(out, TASK_TEXT_SIZE, texts[progress->ending]);
    if (progress->ending == ENDING_FAILED)
        str_append(out, TASK_TEXT_SIZE, "%s", scenario->objectives[progress->ended_by].text);
    if (progress->ending == ENDING_TRIGGER && scenario->deeds[progress->ended_by].text)
        str_copy(out, TASK_TEXT_SIZE, scenario->deeds[progress->ended_by].text);
}

static void mark_objective(const World *world, const Defs *defs, int index, TasksView *out) {
    const Scenario *scenario = defs->scenario;
    const Objective *objective = &scenario->objectives[index];
    MarkerView marker = {.pilot = NONE, .group = 2 * index, .is_optional = objective->is_optional};
    if (objective->nav != NONE) {
        const NavPoint *nav = &scenario->navs[objective->nav];
        marker.position = nav->position;
        marker.radius_m = nav->radius_m;
        tasks_add_marker(out, nav->name, marker);
    }
    marker.group++;
    marker.radius_m = 0;
    PilotSet subjects =
        objective_subjects(world, scenario, index) & ~who_players(&world->sim).pilots;
    subjects |= objective_intruders(world, defs, index);
    FOR_EACH_PILOT(pilot, subjects) {
        marker.kind = world->sim.pilots[pilot].team == ENEMY_TEAM ? MARKER_ENEMY : MARKER_FRIEND;
        marker.position = who_position(world, pilot);
        marker.pilot = pilot;
        tasks_add_marker(out, world->sim.pilots[pilot].callsign, marker);
    }
}

void scenario_fill_view(const World *world, const Defs *defs, TasksView *out) {
    const Scenario *scenario = defs->scenario;
    const Progress *progress = &world->sim.progress;
    scenario_tell_ending(world, defs, out->ending);
    out->is_lesson = scenario->card.series == SERIES_LESSON;
    out->lance_count = scenario->lance_count;
    if (progress->line_count > 0) {
        const Deed *line = &scenario->deeds[progress->lines[0]];
        out->line_number = progress->lines_begun;
        str_copy(out->speaker, sizeof out->speaker, line->speaker);
        str_copy(out->line, sizeof out->line, line->text);
    }
    if (pointer_of(world, defs))
        out->pointer = *pointer_of(world, defs);
    out->objective_count = scenario->objective_count;
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        Tally tally = objective_tally(world, scenario, i);
        out->objectives[i] = (ObjectiveView){.status = progress->objectives[i].status,
                                             .is_optional = objective->is_optional,
                                             .count = tally.count,
                                             .needed = tally.needed > 1 ? tally.needed : 0};
        str_copy(out->objectives[i].name, RESOURCE_MAX_NAME, objective->name);
        str_copy(out->objectives[i].text, TASK_TEXT_SIZE, objective->text);
        if (out->objectives[i].status == OBJECTIVE_OPEN && objective_intruders(world, defs, i))
            str_append(out->objectives[i].text, TASK_TEXT_SIZE, " (enemy in it)");
        if (out->objectives[i].status == OBJECTIVE_OPEN && !objective->is_unmarked &&
            progress->outcome == OUTCOME_OPEN)
            mark_objective(world, defs, i, out);
    }
}

static void take_in(Vec3 *low, Vec3 *high, Vec3 point, float radius_m) {
    *low = (Vec3){real_min(low->x, point.x - radius_m), real_min(low->y, point.y - radius_m), 0};
    *high = (Vec3){real_max(high->x, point.x + radius_m), real_max(high->y, point.y + radius_m), 0};
}

void scenario_frame(const Defs *defs, Vec3 *center, float *half_m) {
    const float margin_m = 110;
    const float least_half_m = 300;
    const Scenario *scenario = defs->scenario;
    Vec3 low = scenario->members->place.position;
    Vec3 high = low;
    PilotSet shown = pilot_bit(scenario->lance_count) - 1;
    FOR_EACH(const Objective, objective, scenario->objectives, scenario->objective_count)
        shown |=
            objective->is_hidden_at_first || objective->is_unmarked ? 0 : objective->who.pilots;
    FOR_EACH_PILOT(i, shown)
        if (!scenario->members[i].is_in_reserve)
            take_in(&low, &high, scenario->members[i].place.position, 0);
    FOR_EACH(const NavPoint, nav, scenario->navs, scenario->nav_count)
        if (!nav->is_hidden)
            take_in(&low, &high, nav->position, nav->radius_m);
    float whole_m = defs->map.terrain.half_m;
    *half_m = real_min(
        real_max(real_max(high.x - low.x, high.y - low.y) / 2 + margin_m, least_half_m), whole_m);
    float most_m = whole_m - *half_m;
    *center = (Vec3){real_clamp((low.x + high.x) / 2, -most_m, most_m),
                     real_clamp((low.y + high.y) / 2, -most_m, most_m), 0};
}
