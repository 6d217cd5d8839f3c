#include "ui/rows/missions.h"

#include "base/str.h"
#include "ui/rows/plan.h"

static const ChoiceWords LEVELS[DIFFICULTIES] = {
    {.title = "Easy", .about = "Fewer enemies, who do less than half the damage."},
    {.title = "Normal", .about = "The enemy's guns are as good as yours."},
    {.title = "Hard", .about = "More enemies, who hit harder. Its medals count for more."}};

const char *difficulty_title(int difficulty) {
    return LEVELS[difficulty - DIFFICULTY_EASY].title;
}

static void choose(Reply *reply, const UiModel *model, int index) {
    Profile *profile = reply_edit_profile(reply, model);
    profile->mission[0] = profile->mission_vehicle[0] = '\0';
    if (index == NONE)
        return;
    str_copy(profile->mission, sizeof profile->mission, model->missions->items[index].name);
    profile->game = (int32_t)model->missions->items[index].game;
}

Reply mission_brief(const UiModel *model, int index) {
    Reply reply = {.go = PAGE_BRIEFING, .show = SHOW_VEHICLE};
    choose(&reply, model, index);
    return reply;
}

static bool is_open(const UiModel *model, int index, Series series) {
    return model->missions->items[index].series == (int)series &&
           !career_obstacle(model->career, model->missions, index);
}

int mission_first_unwon(const UiModel *model, Series series) {
    for (int i = 0; i < model->missions->count; i++)
        if (is_open(model, i, series) &&
            !career_best_medal(model->career, &model->missions->items[i]))
            return i;
    return NONE;
}

int mission_chosen(const UiModel *model) {
    return names_find(NAMES_IN(model->missions->items, model->missions->count),
                      model->profile->mission);
}

// NONE has its turn between the last and the first.
static Reply step_mission(const RowPress *press) {
    const UiModel *model = press->model;
    int index = mission_chosen(model);
    do {
        index = row_cycle(press, index + 1, model->missions->count + 1) - 1;
    } while (index != NONE && !is_open(model, index, SERIES_CAMPAIGN));
    Reply reply = {0};
    choose(&reply, model, index);
    return reply;
}

void rows_add_mission(Menu *menu, const UiModel *model) {
    int index = mission_chosen(model);
    const ScenarioCard *card = index == NONE ? NULL : &model->missions->items[index];
    menu_add_choice(menu, "Campaign", card ? card->title : "No",
                    card ? card->about : "Fly one of its missions together, as one lance.",
                    step_mission);
}

static Reply step_difficulty(const RowPress *press) {
    Reply reply = {.show = press->model->bay.pod ? SHOW_NONE : SHOW_VEHICLE};
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->difficulty = row_cycle(press, profile->difficulty, DIFFICULTIES);
    return reply;
}

void rows_add_difficulty(Menu *menu, const UiModel *model) {
    ChoiceWords level = LEVELS[model->profile->difficulty];
    menu_add_choice(menu, "Difficulty", level.title, level.about, step_difficulty);
}
