#include "ui/cards/course_card.h"

#include "base/str.h"
#include "ui/cards/card.h"
#include "ui/cards/medal.h"

enum { STATIONS_PER_STROKE = 2, RECORDS_HEIGHT = 140 };

Point course_plot_point(const CoursePlot *plot, Vec3 point) {
    Vec3 offset = vec3_scale(vec3_sub(point, plot->center), plot->px_per_m);
    return (Point){plot->middle.x + offset.x, plot->middle.y - offset.y};
}

static CoursePlot fit(Box box, const Course *course) {
    Vec3 low = course->stations->slice.center;
    Vec3 high = low;
    FOR_EACH(const Station, it, course->stations, course->station_count) {
        Vec3 at = it->slice.center;
        low = (Vec3){real_min(low.x, at.x), real_min(low.y, at.y), 0};
        high = (Vec3){real_max(high.x, at.x), real_max(high.y, at.y), 0};
    }
    return (CoursePlot){.center = vec3_lerp(low, high, 0.5f),
                        .middle = box_point(box, 0.5f, 0.5f),
                        .px_per_m = 0.88f * real_min(box.width / real_max(high.x - low.x, 1),
                                                     box.height / real_max(high.y - low.y, 1))};
}

// As on the cockpit's map.
static uint32_t floor_color(const Course *course, float along_m) {
    const Slice *slice = &course_station(course, along_m)->slice;
    if (course_is_in_goal(course, along_m))
        return along_m < course->length_m / 2 ? CONSOLE_BRIGHT : UI_GREEN;
    if (slice->is_pit)
        return UI_RED;
    return slice->roof_m > 0 ? 0xFF284050 : 0xFF48988C;
}

CoursePlot course_plot_draw(Overlay *overlay, Box box, const Course *course) {
    CoursePlot plot = fit(box, course);
    float least = 2 * overlay->scale;
    for (int i = 0; i + 1 < course->station_count; i += STATIONS_PER_STROKE) {
        const Slice *from = &course->stations[i].slice;
        const Slice *to =
            &course->stations[int_min(i + STATIONS_PER_STROKE + 1, course->station_count - 1)]
                 .slice;
        overlay_line(
            overlay, course_plot_point(&plot, from->center), course_plot_point(&plot, to->center),
            real_clamp(2 * from->half_width_m * plot.px_per_m, 2 * least, 0.1f * box.height),
            floor_color(course, (float)(i + 1) * STATION_M));
    }
    FOR_EACH(const Obstacle, it, course->obstacles, course->obstacle_count) {
        Point at =
            course_plot_point(&plot, course_point(course, (Vec3){it->across_m, it->along_m, 0}));
        if (it->bottom_m <= -SKY_HIGH_M && box.height > 100 * least)
            overlay_fill(overlay, (Box){at.x - least, at.y - least, 2 * least, 2 * least},
                         it->top_m < SKY_HIGH_M ? CONSOLE_AMBER : CONSOLE_BRIGHT);
    }
    return plot;
}

static void draw_medal_times(const Card *card, float x, float y, const MedalTimes *times) {
    for (int medal = MEDAL_GOLD; medal > MEDAL_NONE && times->seconds[medal] > 0; medal--) {
        float left = x + (float)(110 * (MEDAL_GOLD - medal));
        medal_draw(card->overlay, card_point(card, left + 9, y + 2), 8 * card->scale, (Medal)medal);
        card_text(card, left + 26, y, 80, CONSOLE_BRIGHT, str_time(times->seconds[medal]).text);
    }
}

static void draw_best_time(const Card *card, float x, float y, const UiModel *model,
                           const char *label, const BestTime *time) {
    Arena scratch = {0};
    const Defs *defs = model->defs;
    card_text(card, x, y, 150, CONSOLE_TEXT, label);
    if (!time) {
        card_text(card, x + 150, y, 200, UI_DIM, "None yet");
        return;
    }
    int vehicle = names_find(NAMES_IN(defs->vehicles, defs->vehicle_count), time->vehicle);
    medal_draw(card->overlay, card_point(card, x + 159, y + 2), 8 * card->scale,
               (Medal)time->medal);
    card_text(card, x + 176, y, CARD_INSIDE - x - 156, UI_GREEN,
              arena_format(&scratch, "%s   %s, %s", str_time(time->seconds).text,
                           vehicle == NONE ? time->vehicle : defs->vehicles[vehicle].title,
                           VTV_MODE_NAMES[time->mode]));
    arena_free(&scratch);
}

static int best_score(const UiModel *model, const Course *course) {
    Feat like = {.kind = FEAT_SCORE, .rules = "race"};
    str_copy(like.name, sizeof like.name, course->name);
    const Feat *best = career_find(model->career, &like);
    return best ? best->score : 0;
}

static void draw_records(const Card *card, float x, float y, const UiModel *model,
                         const Course *course) {
    const Racing *racing = &model->career->racing;
    const VehicleCard *vehicle = &model->defs->vehicles[model->vehicle];
    MedalTimes times = course_medal_times(course, vehicle->family ? vehicle->family : "");
    Arena scratch = {0};
    draw_best_time(card, x, y, model, "Your best trial",
                   racing_fastest(racing, course->name, NULL, NONE));
    draw_best_time(card, x, y + CARD_LINE, model, "In this vehicle",
                   racing_fastest(racing, course->name, vehicle->name, NONE));
    if (times.seconds[MEDAL_GOLD] > 0)
        card_text(card, x, y + 2 * CARD_LINE, 150, CONSOLE_TEXT,
                  arena_format(&scratch, "For a %s", times.family));
    draw_medal_times(card, x + 150, y + 2 * CARD_LINE, &times);
    arena_free(&scratch);
}

static void draw_length(const Card *card, const UiModel *model, const Course *course) {
    char text[80] = "";
    if (best_score(model, course) > 0)
        str_append(text, sizeof text, "Best race %d     ", best_score(model, course));
    overlay_text(card->overlay, card_point(card, CARD_WIDTH - CARD_MARGIN, 34),
                 text_right(TEXT_BIG, CONSOLE_AMBER), "%s%.1f km", text,
                 (double)course->length_m / 1000);
}

void course_card_draw(const PageCanvas *canvas, const Course *course) {
    enum { TOP = 16, HEIGHT = 688, PLOT_TOP = 64, PLOT_HEIGHT = 520 };
    Card card = card_beside(canvas, TOP, HEIGHT, course->title);
    draw_length(&card, canvas->model, course);
    CoursePlot plot = course_plot_draw(
        card.overlay, card_box(&card, CARD_MARGIN, PLOT_TOP, CARD_INSIDE, PLOT_HEIGHT), course);
    Point start = course_plot_point(&plot, course->stations->slice.center);
    overlay_text(card.overlay, (Point){start.x, start.y + 16 * card.scale},
                 text_centered(TEXT_SMALL, CONSOLE_BRIGHT), "START");
    draw_records(&card, CARD_MARGIN, PLOT_TOP + PLOT_HEIGHT + 28, canvas->model, course);
}

void course_card_draw_brief(const PageCanvas *canvas, const Course *course) {
    Card card = card_beside(canvas, 8, RECORDS_HEIGHT, course->title);
    draw_length(&card, canvas->model, course);
    course_plot_draw(card.overlay, card_box(&card, CARD_MARGIN, 56, 110, RECORDS_HEIGHT - 62),
                     course);
    draw_records(&card, 150, 72, canvas->model, course);
}
