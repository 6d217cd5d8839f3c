#include "app/menu/tables.h"

#include <string.h>

#include "app/desktop/console.h"
#include "app/desktop/hints.h"
#include "base/str.h"

typedef struct {
    Overlay *overlay;
    Box box;
    float scale;
} Page;

// In the units of a 1280x720 window, from the page's top left.
static Point on_page(const Page *page, float x, float y) {
    return (Point){page->box.x + x * page->scale, page->box.y + y * page->scale};
}

static TextStyle plain(TextSize size, uint32_t color, Align align) {
    return (TextStyle){size, color, align, false};
}

static Page open_page(Overlay *overlay, const Layout *layout, int middle_x, float width,
                      float height, const char *heading, const char *footer) {
    Rect area = layout_place(layout, middle_x, layout->window.height / 2, -width / 2, -height / 2,
                             width, height);
    Page page = {overlay, box_of(area), layout->scale};
    overlay_begin(overlay, layout->window);
    overlay_fill(overlay, page.box, 0xFF0A0E12);
    overlay_frame(overlay, page.box, 2, CONSOLE_EDGE);
    overlay_text(overlay, on_page(&page, width / 2, 36),
                 plain(TEXT_LARGE, CONSOLE_BRIGHT, ALIGN_CENTER), "%s", heading);
    overlay_text(overlay, on_page(&page, width / 2, height - 24),
                 plain(TEXT_MEDIUM, CONSOLE_AMBER, ALIGN_CENTER), "%s", footer);
    return page;
}

enum { STANDING_COLUMNS = 7, STANDING_ROW = 26 };

static void draw_standing(const Page *page, float y, TextSize size, uint32_t color,
                          char cells[][64]) {
    static const float LEFTS[STANDING_COLUMNS] = {48, 76, 250, 440, 510, 590, 670};
    for (int i = 0; i < STANDING_COLUMNS; i++)
        overlay_text_within(page->overlay, on_page(page, LEFTS[i], y),
                            plain(size, color, i == 1 || i == 2 ? ALIGN_LEFT : ALIGN_RIGHT),
                            (i == 1 ? 166.0f : 150.0f) * page->scale, cells[i]);
}

static void draw_teams(const Page *page, float y, const Moment *moment, const TeamScore *teams,
                       int count, const Leader *winner) {
    int first = winner ? winner->team : ranking_leader(moment->sim).team;
    for (int i = 0; i < count; i++) {
        char cells[STANDING_COLUMNS][64] = {""};
        snprintf(cells[1], sizeof cells[1], "Team %d", teams[i].team);
        if (teams[i].team == first)
            str_copy(cells[2], sizeof cells[2], winner ? "WINS" : "leads");
        snprintf(cells[STANDING_COLUMNS - 1], sizeof cells[0], "%d", teams[i].score);
        draw_standing(page, y + (float)(STANDING_ROW * i), TEXT_MEDIUM,
                      team_color(moment, teams[i].team), cells);
    }
}

void page_standings(Overlay *overlay, const DesktopFrame *frame, int middle_x, const char *heading,
                    const char *footer, const Leader *winner) {
    enum { MOST_ROWS = 16 };
    const Moment *moment = frame->moment;
    Standing standings[MAX_PILOTS];
    TeamScore teams[MAX_TEAMS];
    int team_count = ranking_teams(moment->sim, teams);
    int rows =
        ranking_standings(moment->sim, frame->moment->pilot, MOST_ROWS - team_count, standings);
    Page page = open_page(overlay, frame->layout, middle_x, 700,
                          (float)(150 + STANDING_ROW * (rows + team_count)), heading, footer);
    draw_teams(&page, 104, moment, teams, team_count, winner);
    draw_standing(&page, 78, TEXT_SMALL, CONSOLE_TEXT,
                  moment->vtv
                      ? (char[][64]){"", "PILOT", "VTV", "KILLS", "CRASHES", "RUNS", "SCORE"}
                      : (char[][64]){"", "PILOT", "MECH", "KILLS", "DEATHS", "DAMAGE", "SCORE"});
    for (int row = 0; row < rows; row++) {
        int index = standings[row].pilot;
        bool is_own = index == frame->moment->pilot;
        const Pilot *pilot = &moment->sim->pilots[index];
        int numbers[STANDING_COLUMNS] = {standings[row].rank,
                                         0,
                                         0,
                                         pilot->kills,
                                         pilot->deaths,
                                         moment->vtv ? moment->race.world->vtvs[index].runs
                                                     : (int)pilot->damage_dealt,
                                         pilot->score};
        char cells[STANDING_COLUMNS][64];
        for (int i = 0; i < STANDING_COLUMNS; i++)
            snprintf(cells[i], sizeof cells[i], "%d", numbers[i]);
        str_copy(cells[1], sizeof cells[1], pilot->callsign);
        str_copy(cells[2], sizeof cells[2],
                 pilot->is_present ? world_vehicle(moment->world, moment->defs, index)->title
                                   : "(left)");
        float y = (float)(104 + STANDING_ROW * (team_count + row));
        Point swatch = on_page(&page, 58, y - 7);
        overlay_fill(overlay, (Box){swatch.x, swatch.y, 8 * page.scale, 14 * page.scale},
                     pilot_color(moment, index));
        draw_standing(&page, y, TEXT_MEDIUM, is_own ? CONSOLE_AMBER : CONSOLE_BRIGHT, cells);
    }
    overlay_end(overlay);
}

enum { CONTROL_ROWS = 31, CONTROL_COLUMNS = 3 };

static void draw_control(const Page *page, int *row, const char *keys, const char *words) {
    int column = *row / CONTROL_ROWS;
    if (column >= CONTROL_COLUMNS)
        return;
    float x = 150 + 405 * (float)column;
    float y = 80 + 18 * (float)((*row)++ % CONTROL_ROWS);
    char cut[44];
    bool fits = str_copy(cut, sizeof cut, words);
    overlay_text(page->overlay, on_page(page, x, y), plain(TEXT_SMALL, CONSOLE_AMBER, ALIGN_RIGHT),
                 "%s", keys);
    overlay_text(page->overlay, on_page(page, x + 10, y),
                 plain(TEXT_SMALL, *keys ? CONSOLE_TEXT : CONSOLE_BRIGHT, ALIGN_LEFT), "%s%s", cut,
                 fits ? "" : "...");
}

static bool does_the_same(const Binding *a, const Binding *b) {
    return a->device == b->device &&
           (a->device != DEVICE_JOYSTICK || str_same(a->joystick, b->joystick)) &&
           a->kind == b->kind && a->target == b->target && (a->amount > 0) == (b->amount > 0);
}

// Controls that do the same thing share a row. `joystick` is NULL for any other device.
static void draw_device(const Page *page, const DesktopFrame *frame, Device device,
                        const char *joystick, int *row) {
    const Bindings *bindings = frame->bindings;
    bool is_listed[BINDINGS_MAX] = {0};
    for (int i = 0; i < bindings->count; i++) {
        if (is_listed[i] || bindings->items[i].device != device ||
            (joystick && !str_same(bindings->items[i].joystick, joystick)))
            continue;
        char keys[24] = "";
        for (int j = i; j < bindings->count; j++) {
            if (!does_the_same(&bindings->items[i], &bindings->items[j]))
                continue;
            char name[32];
            binding_control_name(&bindings->items[j], name, sizeof name);
            is_listed[j] = strlen(keys) + strlen(name) < 19;
            if (is_listed[j])
                str_append(keys, sizeof keys, "%s%s%s", *keys ? ", " : "",
                           joystick && bindings->items[j].kind == BIND_ANALOG ? "Axis" : "", name);
        }
        char words[HINT_SIZE];
        hint_binding(frame->moment, &bindings->items[i], words);
        if (*words)
            draw_control(page, row, keys, words);
    }
}

// Each under its own name.
static void draw_joysticks(const Page *page, const DesktopFrame *frame, int *row) {
    const char *names[BINDINGS_MAX];
    int count = 0;
    FOR_EACH(const Binding, it, frame->bindings->items, frame->bindings->count) {
        if (it->device != DEVICE_JOYSTICK ||
            names_find(NAMES_IN(names, count), it->joystick) != NONE)
            continue;
        names[count++] = it->joystick;
        draw_control(page, row, "", it->joystick);
        draw_device(page, frame, DEVICE_JOYSTICK, it->joystick, row);
        ++*row;
    }
}

void page_controls(Overlay *overlay, const DesktopFrame *frame) {
    Page page = open_page(overlay, frame->layout, frame->layout->window.width / 2, 1250, 690,
                          "CONTROLS", "F1 or Esc goes back");
    int row = 0;
    draw_control(&page, &row, "", "KEYBOARD");
    draw_device(&page, frame, DEVICE_KEYBOARD, NULL, &row);
    row++;
    draw_control(&page, &row, "", "ALSO, UNLESS BOUND");
    draw_control(&page, &row, "Plus, Minus", "Zoom in, out");
    if (frame->moment->vtv)
        draw_control(&page, &row, "1 to 6", "Stick presets");
    else
        draw_control(&page, &row, "1 to 4, 5", "Engineering pages, quad pages");
    draw_control(&page, &row, "Tab", "Full view");
    draw_control(&page, &row, "Esc, right click", "Pause, and the standings");
    draw_control(&page, &row, "F12", "Screenshot");
    row++;
    draw_control(&page, &row, "", "MOUSE, WHILE AIMING");
    draw_device(&page, frame, DEVICE_MOUSE, NULL, &row);
    row = int_max(row + 1, 2 * CONTROL_ROWS);
    draw_joysticks(&page, frame, &row);
    draw_control(&page, &row, "", "PAD");
    draw_device(&page, frame, DEVICE_PAD, NULL, &row);
    overlay_end(overlay);
}
