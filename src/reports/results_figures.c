#include "reports/results_figures.h"

#include "base/str.h"
#include "game/mission_view.h"
#include "gauges/mech/outline.h"
#include "reports/markup.h"

enum { CHART_LEFT = 46, CHART_RIGHT = 690, CHART_TOP = 8, CHART_BOTTOM = 142, MOST_RUNS = 12 };

#define SVG(page, ...) write_text(page, arena_format((page)->arena, __VA_ARGS__))

const char *results_clock(const Results *results, int tick) {
    int seconds = tick / TICKS_PER_SECOND;
    return arena_format(results->arena, "%s", str_clock(seconds).text);
}

typedef struct {
    double low, high, step;
} Scale;

// Round numbers that hold every score.
static Scale score_scale(const Results *results) {
    double low = 0;
    double high = 4;
    for (int pilot = 0; pilot < results->ranked_count; pilot++) {
        for (int i = 0; i <= results->chronicle->sample_count; i++) {
            int score = i < results->chronicle->sample_count
                            ? results->chronicle->records[pilot].scores[i]
                            : results->sim->pilots[pilot].score;
            low = fmin(low, score);
            high = fmax(high, score);
        }
    }
    double step = 1;
    for (int i = 0; step * 5 < high - low; i++)
        step *= i % 3 == 1 ? 2.5 : 2;
    return (Scale){.low = step * floor(low / step), .high = step * ceil(high / step), .step = step};
}

static double chart_x(const Results *results, int tick) {
    return CHART_LEFT + (CHART_RIGHT - CHART_LEFT) * (double)tick / int_max(results->sim->tick, 1);
}

static double chart_y(Scale scale, double score) {
    return CHART_BOTTOM -
           (CHART_BOTTOM - CHART_TOP) * (score - scale.low) / (scale.high - scale.low);
}

// A host writes thousands of these for each draft, and printf is slow.
static void write_point(const Results *results, Scale scale, int tick, int score, Writer *page) {
    int32_t tenths = (int32_t)lround(10 * chart_y(scale, score));
    write_decimal(page, (int32_t)lround(chart_x(results, tick)));
    write_text(page, ",");
    write_decimal(page, tenths / 10);
    write_bytes(page, (char[]){'.', (char)('0' + tenths % 10), ' '}, 3);
}

static void define_line(const Results *results, Scale scale, int pilot, Writer *page) {
    const Chronicle *chronicle = results->chronicle;
    const int32_t *scores = chronicle->records[pilot].scores;
    SVG(page, "<polyline id=\"line%d\" points=\"", pilot);
    for (int i = 0; i < chronicle->sample_count; i++)
        write_point(results, scale, i * chronicle->sample_ticks, scores[i], page);
    write_point(results, scale, results->sim->tick, results->sim->pilots[pilot].score, page);
    write_text(page, "\"/>\n");
}

void figure_define_chart(const Results *results, Writer *page) {
    static const int STEPS_S[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14400};
    Scale scale = score_scale(results);
    write_text(page, "<svg width=0 height=0 style=\"position:absolute\"><defs>\n");
    for (int pilot = 0; pilot < results->ranked_count; pilot++)
        define_line(results, scale, pilot, page);
    write_text(page, "<g id=chart font-size=10 fill=#444>\n");
    for (int i = 0; scale.low + i * scale.step <= scale.high; i++) {
        double score = scale.low + i * scale.step;
        SVG(page,
            "<path d=\"M%d %.1fH%d\" stroke=\"#ddd\"/><text x=%d y=%.1f "
            "text-anchor=end>%.0f</text>\n",
            CHART_LEFT, chart_y(scale, score), CHART_RIGHT, CHART_LEFT - 5,
            chart_y(scale, score) + 3, score);
    }
    int choice = 0;
    while (choice + 1 < COUNT_OF(STEPS_S) &&
           STEPS_S[choice] * TICKS_PER_SECOND * 11 < results->sim->tick)
        choice++;
    for (int tick = 0; tick <= results->sim->tick; tick += STEPS_S[choice] * TICKS_PER_SECOND)
        SVG(page, "<text x=%.0f y=%d text-anchor=middle>%s</text>", chart_x(results, tick),
            CHART_BOTTOM + 14, results_clock(results, tick));
    for (int pilot = 0; pilot < results->ranked_count; pilot++)
        SVG(page, "<use href=\"#line%d\" fill=\"none\" stroke=\"#aaa\"/>", pilot);
    write_text(page, "\n</g></defs></svg>\n");
}

void figure_chart(int pilot, Writer *page) {
    SVG(page,
        "<svg class=chart role=img aria-label=\"Score over time\" viewBox=\"0 0 706 160\">"
        "<use href=\"#chart\"/><use class=own href=\"#line%d\"/></svg>\n",
        pilot);
}

void figure_damage(const Results *results, int pilot, Writer *page) {
    VehicleSpec spec = {0};
    vehicle_describe(results->defs, results->sim->pilots[pilot].vehicle, &spec);
    const float *taken = results->chronicle->records[pilot].zone_damage;
    float worst = 1;
    for (int i = 0; i < MECH_ZONES; i++)
        worst = real_max(worst, taken[i]);
    write_text(page,
               "<svg class=figure role=img aria-label=\"Damage taken\" viewBox=\"0 0 680 400\" "
               "font-size=19 text-anchor=middle>");
    for (int side = OUTLINE_OWN; side <= OUTLINE_REAR; side++) {
        OutlinePiece pieces[MECH_ZONES];
        Rect area = {10 + 340 * side, 4, 320, 364};
        outline_mech(&spec, (OutlineSide)side, area, pieces);
        FOR_EACH(const OutlinePiece, it, pieces, MECH_ZONES) {
            float share = taken[it->zone] / worst;
            SVG(page,
                "<rect x=%d y=%d width=%d height=%d rx=4 stroke=#222 stroke-width=2 "
                "fill=\"hsl(14 80%% %d%%)\"/>",
                it->area.x, it->area.y, it->area.width, it->area.height,
                share > 0 ? 92 - real_round(60 * share) : 100);
            if (taken[it->zone] >= 1 && it->area.width >= 34 && it->area.height >= 20)
                SVG(page, "<text x=%d y=%d fill=%s>%.0f</text>", it->area.x + it->area.width / 2,
                    it->area.y + it->area.height / 2 + 7, share > 0.6f ? "#fff" : "#000",
                    (double)taken[it->zone]);
        }
        SVG(page, "<text x=%d y=394>%s</text>", area.x + area.width / 2,
            side == OUTLINE_OWN ? "Front" : "Rear");
    }
    write_text(page, "</svg>\n");
}

void figure_runs(const Results *results, int pilot, Writer *page) {
    Runs runs = results_runs(results, pilot);
    const float *runs_s = results->chronicle->records[pilot].runs_s;
    int count = int_min(runs.count, MOST_RUNS);
    float longest_s = 1;
    for (int i = 0; i < count; i++)
        longest_s = real_max(longest_s, runs_s[i]);
    write_text(page, "<svg class=figure role=img aria-label=\"Run times\" viewBox=\"0 0 680 400\" "
                     "font-size=21>");
    for (int i = 0; i < count; i++) {
        int length = real_round(500 * runs_s[i] / longest_s);
        SVG(page,
            "<text x=30 y=%d text-anchor=end>%d</text><rect x=42 y=%d width=%d height=22 "
            "fill=\"%s\"/><text x=%d y=%d>%.1f s</text>",
            23 + 30 * i, i + 1, 5 + 30 * i, length, runs_s[i] == runs.best_s ? "#c8431a" : "#bbb",
            50 + length, 23 + 30 * i, (double)runs_s[i]);
    }
    if (runs.count == 0)
        write_text(page, "<text y=23>No run finished.</text>");
    else
        SVG(page, "<text x=42 y=%d font-weight=bold>Best of %d: %.1f s</text>", 28 + 30 * count,
            runs.count, (double)runs.best_s);
    write_text(page, "</svg>\n");
}
