#include "ui/cards/kiosk_cards.h"

#include "base/str.h"
#include "game/scenario/scenario.h"
#include "ui/cards/card.h"
#include "ui/cards/lobby_cards.h"

enum { VEHICLE_COLUMNS = 5, VEHICLE_ROWS = 8, VEHICLE_PITCH = 20, BRIEFING_HEIGHT = 190 };

static const char *greeting(const UiModel *model, Arena *arena) {
    const Booking *booking = &model->bay.booking;
    const Record *record = &model->profile->record;
    const Pod *pod = model->bay.pod;
    if (booking->id == 0)
        return arena_format(arena, "This is %s. No one is booked on it.",
                            pod->members[pod->seat].own_callsign);
    if (record->missions == 0)
        return "Welcome aboard. This is your first mission here.";
    return arena_format(arena, "Welcome back. Missions %d, wins %d, kills %d.", record->missions,
                        record->wins, record->kills);
}

void kiosk_draw_greeting(const PageCanvas *canvas) {
    Arena scratch = {0};
    page_draw_words(canvas, 104, text_left(TEXT_MEDIUM, UI_GREEN), 2,
                    greeting(canvas->model, &scratch));
    arena_free(&scratch);
}

// Content's descriptions have no capital and no full stop.
static const char *as_sentence(const char *about, Arena *arena) {
    return *about ? arena_format(arena, "%c%s.", str_upper(*about), about + 1) : "";
}

// What the pilot is to do: a mission's own words, or those of the rules and of the pilot's role.
static const char *task(const UiModel *model, Arena *arena) {
    const Pod *pod = model->bay.pod;
    const Plan *plan = &pod->lobby.plan;
    const GameWords *words = game_of(plan->setup.game)->words;
    const Scenario *scenario = model->defs->scenario;
    int team = pod->members[pod->seat].team;
    if (scenario)
        return as_sentence(scenario->card.about, arena);
    return arena_format(
        arena, "%s%s %s",
        team && plan_has_teams(plan) ? arena_format(arena, "You are in team %d. ", team) : "",
        words->rules[plan->setup.rules].about,
        plan_uses_roles(plan) ? words->roles[profile_role(model->profile)].about
                              : as_sentence(model->defs->place.about, arena));
}

static const char *describe_turn(const UiModel *model, Arena *arena) {
    const Pod *pod = model->bay.pod;
    if (pod->members[pod->seat].is_vacant && pod->lobby.phase != PHASE_LOBBY)
        return "The others are flying. Your turn is in the next mission.";
    return lobby_describe_wait(pod, arena);
}

void kiosk_draw_briefing(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const Plan *plan = &model->bay.pod->lobby.plan;
    const GameWords *words = game_of(plan->setup.game)->words;
    Arena scratch = {0};
    const char *time =
        plan->setup.time_s > 0
            ? arena_format(&scratch, ", for %s", str_clock((int)plan->setup.time_s).text)
            : "";
    Card card = card_beside(canvas, 16, BRIEFING_HEIGHT, defs_title(model->defs));
    card_text(&card, CARD_MARGIN, 70, CARD_INSIDE, CONSOLE_TEXT,
              arena_format(&scratch, "%s: %s%s", words->title,
                           model->defs->scenario ? model->defs->place.title
                                                 : words->rules[plan->setup.rules].title,
                           time));
    overlay_paragraph(card.overlay, card_point(&card, CARD_MARGIN, 102),
                      text_left(TEXT_MEDIUM, CONSOLE_BRIGHT), CARD_INSIDE * card.scale, 3,
                      task(model, &scratch));
    card_text(&card, CARD_MARGIN, BRIEFING_HEIGHT - 22, CARD_INSIDE, CONSOLE_AMBER,
              describe_turn(model, &scratch));
    arena_free(&scratch);
}

// Of more than fit, it shows the screenful that has the chosen one.
void kiosk_draw_vehicles(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    const int screenful = VEHICLE_COLUMNS * VEHICLE_ROWS;
    int first = model->vehicle / screenful * screenful;
    int count = int_min(model->defs->vehicle_count - first, screenful);
    int rows = (count + VEHICLE_COLUMNS - 1) / VEHICLE_COLUMNS;
    float height = (float)(44 + VEHICLE_PITCH * rows);
    float width = (float)CARD_INSIDE / VEHICLE_COLUMNS;
    Card card = card_beside(canvas, 704 - height, height, "");
    card_text(&card, CARD_MARGIN, 18, CARD_INSIDE, CONSOLE_TEXT, "Type a number to choose:");
    for (int i = 0; i < count; i++) {
        int row = i / VEHICLE_COLUMNS;
        Point at = card_point(&card, CARD_MARGIN + 18 + width * (float)(i % VEHICLE_COLUMNS),
                              (float)(44 + VEHICLE_PITCH * row));
        uint32_t color = first + i == model->vehicle ? CONSOLE_AMBER : CONSOLE_BRIGHT;
        overlay_text(card.overlay, at, text_right(TEXT_SMALL, UI_GREEN), "%d", first + i + 1);
        at.x += 7 * card.scale;
        overlay_text_within(card.overlay, at, text_left(TEXT_SMALL, color),
                            (width - 28) * card.scale, model->defs->vehicles[first + i].title);
    }
}

void kiosk_draw_waiting(const PageCanvas *canvas) {
    const char *trouble = canvas->model->bay.trouble;
    Card card = card_beside(canvas, 16, *trouble ? 170 : 96, "One moment, please");
    card_text(&card, CARD_MARGIN, 70, CARD_INSIDE, CONSOLE_AMBER,
              "This pod is looking for its bay.");
    overlay_paragraph(card.overlay, card_point(&card, CARD_MARGIN, 102),
                      text_left(TEXT_SMALL, CONSOLE_TEXT), CARD_INSIDE * card.scale, 3, trouble);
}
