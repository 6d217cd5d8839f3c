#include "ui/cards/cup_card.h"

#include "base/str.h"
#include "gfx/color.h"
#include "ui/cards/card.h"
#include "ui/cards/course_card.h"
#include "ui/cards/medal.h"

enum { ROW_PITCH = 24, FIRST_ROW = 58, RACES_LEFT = 370, RACES_WIDTH = 230 };
enum { PODIUM_HEIGHT = 400, PODIUM_STEPS = 3 };

ChoiceWords cup_class_words(int class_index) {
    static const ChoiceWords CLASSES[CUP_CLASSES] = {
        {.title = "Novice",
         .about = "They keep right, and hold something back. A clean run beats them."},
        {.title = "Pro",
         .about = "They fly the line, and cut their lift. You will need your boosters."},
        {.title = "Elite",
         .about = "Masters, who waste nothing. You will need all that they use."}};
    return CLASSES[class_index];
}

const char *cup_course_title(const UiModel *model, const Cup *cup, int race) {
    const Course *course = circuit_course(model->circuit, cup->races[race].course);
    return course ? course->title : cup->races[race].course;
}

static void draw_courses(const Card *card, float top, const UiModel *model, const Cup *cup) {
    float width = (float)CARD_INSIDE / (float)int_max(cup->race_count, 4);
    for (int i = 0; i < cup->race_count; i++) {
        const Course *course = circuit_course(model->circuit, cup->races[i].course);
        float left = CARD_MARGIN + width * (float)i;
        if (course)
            course_plot_draw(card->overlay, card_box(card, left, top, width - 10, 150), course);
        overlay_text_within(card->overlay, card_point(card, left + width / 2, top + 166),
                            text_centered(TEXT_MEDIUM, CONSOLE_BRIGHT), width * card->scale,
                            cup_course_title(model, cup, i));
        overlay_text(card->overlay, card_point(card, left + width / 2, top + 186),
                     text_centered(TEXT_SMALL, CONSOLE_TEXT), "%s, %s",
                     DAYLIGHT_NAMES[cup->races[i].light],
                     str_clock((int)cup->races[i].time_s).text);
    }
}

void cup_card_draw_summary(const PageCanvas *canvas, const Cup *cup) {
    enum { HEIGHT = 380, BESTS_TOP = 290 };
    Card card = card_beside(canvas, 704 - HEIGHT, HEIGHT, cup->title);
    Arena scratch = {0};
    draw_courses(&card, 64, canvas->model, cup);
    for (int i = 0; i < CUP_CLASSES; i++) {
        Feat like = feat_of_cup(cup->name, i);
        const Feat *best = career_find(canvas->model->career, &like);
        float y = (float)(BESTS_TOP + 30 * i);
        medal_draw(card.overlay, card_point(&card, CARD_MARGIN + 9, y + 2), 8 * card.scale,
                   best ? (Medal)best->medal : MEDAL_NONE);
        card_text(&card, 52, y, 90, CONSOLE_TEXT, cup_class_words(i).title);
        card_text(&card, 150, y, 500, best ? CONSOLE_BRIGHT : UI_DIM,
                  best ? arena_format(&scratch, "%s     most points %d",
                                      medal_title((Medal)best->medal), best->score)
                       : "Not yet");
    }
    arena_free(&scratch);
}

typedef struct {
    const char *name, *vehicle, *about;
} Entrant;

static Entrant entrant_of(const UiModel *model, const Cup *cup, const CupRun *run, int index) {
    const Defs *defs = model->defs;
    const CupRival *rival = index > 0 ? &cup->rivals[index - 1] : NULL;
    const char *name = rival ? rival->vehicle : run->vehicle;
    int vehicle = names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), name);
    return (Entrant){.name = rival ? rival->name : model->settings->callsign,
                     .vehicle = vehicle == NONE ? name : defs->vehicles[vehicle].title,
                     .about = rival ? rival->about : "You."};
}

static float race_column(const Cup *cup, int race) {
    return RACES_LEFT + RACES_WIDTH * (float)(race + 1) / (float)cup->race_count;
}

static void draw_number(const Card *card, float x, float y, uint32_t color, int number) {
    overlay_text(card->overlay, card_point(card, x, y), text_right(TEXT_MEDIUM, color), "%d",
                 number);
}

static void draw_standing(const Card *card, const UiModel *model, const Cup *cup, const CupRun *run,
                          CupStanding standing, int place) {
    Entrant entrant = entrant_of(model, cup, run, standing.entrant);
    uint32_t color = standing.entrant == 0 ? CONSOLE_AMBER : CONSOLE_BRIGHT;
    float y = (float)(FIRST_ROW + ROW_PITCH * (place - 1));
    card_text(card, 56, y, 130, color, entrant.name);
    card_text(card, 192, y, 140, CONSOLE_TEXT, entrant.vehicle);
    if (run->race_count == 0) {
        overlay_text_within(card->overlay, card_point(card, 338, y),
                            text_left(TEXT_SMALL, CONSOLE_TEXT), (CARD_WIDTH - 348) * card->scale,
                            entrant.about);
        return;
    }
    draw_number(card, 40, y, color, place);
    for (int race = 0; race < run->race_count && race < cup->race_count; race++)
        draw_number(card, race_column(cup, race), y,
                    run->places[race][standing.entrant] == 1 ? UI_GREEN : CONSOLE_TEXT,
                    cup_points_for(run->places[race][standing.entrant]));
    draw_number(card, CARD_WIDTH - CARD_MARGIN, y, color, standing.points);
}

// The winner is in the middle, and the second on the left.
static void draw_step(const Card *card, Entrant entrant, CupStanding standing, int place) {
    static const float LEFTS[] = {250, 40, 460};
    const float width = 200;
    Medal medal = cup_medal_for(place);
    float left = LEFTS[place - 1];
    float top = (float)(PODIUM_HEIGHT - 60 - 42 * medal);
    float middle = left + width / 2;
    overlay_fill(card->overlay, card_box(card, left, top, width, PODIUM_HEIGHT - CARD_MARGIN - top),
                 color_scale(medal_color(medal), 0.35f));
    overlay_fill(card->overlay, card_box(card, left, top, width, 6), medal_color(medal));
    overlay_text(card->overlay, card_point(card, middle, top + 32),
                 text_centered(TEXT_LARGE, medal_color(medal)), "%d", place);
    overlay_text(card->overlay, card_point(card, middle, top + 62),
                 text_centered(TEXT_MEDIUM, CONSOLE_BRIGHT), "%d points", standing.points);
    medal_draw(card->overlay, card_point(card, middle, top - 92), 22 * card->scale, medal);
    overlay_text_within(
        card->overlay, card_point(card, middle, top - 46),
        text_centered(TEXT_LARGE, standing.entrant == 0 ? CONSOLE_AMBER : CONSOLE_BRIGHT),
        width * card->scale, entrant.name);
    overlay_text_within(card->overlay, card_point(card, middle, top - 18),
                        text_centered(TEXT_MEDIUM, CONSOLE_TEXT), width * card->scale,
                        entrant.vehicle);
}

static void draw_podium(const PageCanvas *canvas, const Cup *cup, const CupRun *run,
                        const CupStanding *standings, int count) {
    Arena scratch = {0};
    Entrant winner = entrant_of(canvas->model, cup, run, standings->entrant);
    Card card = card_beside(canvas, 24, PODIUM_HEIGHT,
                            standings->entrant == 0
                                ? "You win the cup"
                                : arena_format(&scratch, "%s wins the cup", winner.name));
    for (int i = 0; i < int_min(count, PODIUM_STEPS); i++)
        draw_step(&card, entrant_of(canvas->model, cup, run, standings[i].entrant), standings[i],
                  i + 1);
    arena_free(&scratch);
}

void cup_card_draw_standings(const PageCanvas *canvas, const Cup *cup, const CupRun *run) {
    CupStanding standings[CUP_MOST_ENTRANTS];
    int count = cup_standings(cup, run, standings);
    float height = (float)(FIRST_ROW + ROW_PITCH * count);
    Card card = card_beside(canvas, 704 - height, height, "");
    TextStyle heading = text_right(TEXT_SMALL, CONSOLE_TEXT);
    overlay_text(card.overlay, card_point(&card, CARD_MARGIN, 24),
                 text_left(TEXT_BIG, CONSOLE_BRIGHT), "%s, %s class",
                 run->race_count == 0 ? "The field" : "Standings",
                 CUP_CLASS_NAMES[run->class_index]);
    for (int race = 0; run->race_count > 0 && race < cup->race_count; race++)
        overlay_text(card.overlay, card_point(&card, race_column(cup, race), 28), heading, "R%d",
                     race + 1);
    if (run->race_count > 0)
        overlay_text(card.overlay, card_point(&card, CARD_WIDTH - CARD_MARGIN, 28), heading,
                     "POINTS");
    for (int i = 0; i < count; i++)
        draw_standing(&card, canvas->model, cup, run, standings[i], i + 1);
    if (cup_is_over(cup, run))
        draw_podium(canvas, cup, run, standings, count);
}
