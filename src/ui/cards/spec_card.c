#include "ui/cards/spec_card.h"

#include <string.h>

#include "base/str.h"
#include "ui/cards/card.h"

enum { WIDTH = 740, HEIGHT = 168, TABLE_LINE = 16, COLUMN_GAP = 22 };

// Such as "3 x LASER, 2 x PPC", from labels such as "LASER 1".
static void list_equipment(const DataSheet *sheet, char *out, size_t size) {
    char words[COUNT_OF(sheet->equipment)][32];
    const char *names[COUNT_OF(sheet->equipment)];
    int count = sheet->equipment_count;
    for (int i = 0; i < count; i++) {
        const char *label = sheet->equipment[i];
        size_t length = strlen(label);
        bool is_numbered = length > 2 && label[length - 2] == ' ' && length < sizeof words[i];
        str_copy(words[i], is_numbered ? length - 1 : sizeof words[i], label);
        names[i] = words[i];
    }
    str_sort(names, count);
    out[0] = '\0';
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(names[end], names[first]) == 0)
            end++;
        str_append(out, size, "%s%d \xC3\x97 %s", first ? ",  " : "", end - first, names[first]);
    }
}

// Each bar is full for the best of the game's vehicles.
static void draw_figures(const PageCanvas *canvas, const Card *card, const DataSheet *own) {
    const Defs *defs = canvas->model->defs;
    float best[SHEET_FIGURES] = {0};
    for (int vehicle = 0; vehicle < defs->vehicle_count; vehicle++) {
        DataSheet other = game_of(defs->game)->data_sheet(defs, vehicle);
        for (int i = 0; i < other.figure_count; i++)
            best[i] = real_max(best[i], other.figures[i].value);
    }
    for (int i = 0; i < own->figure_count; i++) {
        const SheetFigure *figure = &own->figures[i];
        float y = own->figure_count > 4 ? (float)(18 + 22 * i) : (float)(28 + 28 * i);
        Box bar = card_box(card, 466, y, 150, 10);
        bar.y -= 5 * card->scale;
        overlay_text(card->overlay, card_point(card, 372, y), text_left(TEXT_MEDIUM, CONSOLE_TEXT),
                     "%s", figure->title);
        page_draw_bar(canvas, bar, figure->value / real_max(best[i], 1e-3f));
        overlay_text(card->overlay, card_point(card, WIDTH - 16, y),
                     text_right(TEXT_MEDIUM, CONSOLE_BRIGHT), "%d%s", real_round(figure->value),
                     figure->unit);
    }
}

// Each column is as wide as its widest cell. Gives the width of all.
static float measure_table(const Card *card, const SheetTable *table, float lefts[TABLE_COLUMNS]) {
    float width = 0;
    for (int column = 0; column < table->columns; column++) {
        int widest = 0;
        for (int row = 0; row < table->rows; row++)
            widest = int_max(
                widest, font_width(&card->overlay->fonts[TEXT_SMALL], table->cells[row][column]));
        lefts[column] = width;
        width += (float)widest / card->scale + COLUMN_GAP;
    }
    return width - COLUMN_GAP;
}

// Side by side, on a card of their own above the vehicle.
static void draw_tables(const PageCanvas *canvas, const Card *below, const DataSheet *sheet) {
    int rows = int_max(sheet->tables[0].rows, sheet->tables[1].rows);
    if (rows == 0)
        return;
    float height = (float)(TABLE_LINE * rows + 14);
    Card card = *below;
    card.origin.y = page_point(canvas, 0, 6).y;
    overlay_fill(card.overlay, card_box(&card, 0, 0, WIDTH, height), UI_PANEL);
    float left = CARD_MARGIN;
    FOR_EACH(const SheetTable, table, sheet->tables, SHEET_TABLES) {
        float lefts[TABLE_COLUMNS];
        float width = measure_table(&card, table, lefts);
        for (int row = 0; row < table->rows; row++)
            for (int column = 0; column < table->columns; column++)
                overlay_text_within(
                    card.overlay,
                    card_point(&card, left + lefts[column], (float)(16 + TABLE_LINE * row)),
                    text_left(TEXT_SMALL, row == 0 ? CONSOLE_AMBER : CONSOLE_BRIGHT),
                    real_max(WIDTH - 8 - left - lefts[column], 0) * card.scale,
                    table->cells[row][column]);
        left += width + 3 * COLUMN_GAP;
    }
}

void spec_card_draw(const PageCanvas *canvas) {
    const Defs *defs = canvas->model->defs;
    const VehicleCard *vehicle = &defs->vehicles[canvas->model->vehicle];
    DataSheet sheet = game_of(defs->game)->data_sheet(defs, canvas->model->vehicle);
    float scale = canvas->column.scale;
    Card card = {.overlay = canvas->overlay,
                 .origin = {page_free_middle_x(canvas) - WIDTH / 2.0f * scale,
                            page_point(canvas, 0, 720 - 16 - HEIGHT).y},
                 .scale = scale};
    char equipment[200];
    list_equipment(&sheet, equipment, sizeof equipment);
    overlay_fill(card.overlay, card_box(&card, 0, 0, WIDTH, HEIGHT), UI_PANEL);
    overlay_text_within(card.overlay, card_point(&card, CARD_MARGIN, 34),
                        text_left(TEXT_LARGE, CONSOLE_BRIGHT), 340 * scale, vehicle->title);
    page_draw_paragraph(canvas, card_point(&card, CARD_MARGIN, 72),
                        text_left(TEXT_MEDIUM, CONSOLE_TEXT), 330 * scale, 3, vehicle->about);
    if (sheet.figure_count > 4) // They leave it only the left of the card.
        page_draw_paragraph(canvas, card_point(&card, CARD_MARGIN, 126),
                            text_left(TEXT_MEDIUM, CONSOLE_AMBER), 330 * scale, 2, equipment);
    else
        card_text(&card, CARD_MARGIN, 146, WIDTH - 2 * CARD_MARGIN, CONSOLE_AMBER, equipment);
    draw_figures(canvas, &card, &sheet);
    draw_tables(canvas, &card, &sheet);
}
