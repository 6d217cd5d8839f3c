// Choosing a vehicle from a grid, by family. It has no rows: the cursor is the vehicle on show.
#include "base/str.h"
#include "ui/cards/medal.h"
#include "ui/cards/spec_card.h"
#include "ui/menu_draw.h"
#include "ui/page.h"
#include "ui/rows/plan.h"

enum {
    COLUMNS = 3,
    TILE_WIDTH = 144,
    TILE_HEIGHT = 27,
    HEADING_HEIGHT = 19,
    GRID_LEFT = 24,
    GRID_TOP = 86
};

typedef struct {
    int before;  // The vehicle that going back restores.
    int clicked; // Since the last frame; or NONE.
} VehiclesPage;

typedef struct {
    int vehicle, line, column;
    float top;
    bool starts_family;
} Tile;

typedef struct {
    Tile tiles[MAX_VEHICLES];
    int count;
    int chosen; // Among the tiles.
} Grid;

static bool is_placed(const Grid *grid, const Defs *defs, const char *family) {
    FOR_EACH(const Tile, tile, grid->tiles, grid->count)
        if (str_same(defs->vehicles[tile->vehicle].family, family))
            return true;
    return false;
}

static void add_family(Grid *grid, const Defs *defs, const char *family) {
    Tile tile = grid->count > 0 ? grid->tiles[grid->count - 1]
                                : (Tile){.line = NONE, .top = GRID_TOP - TILE_HEIGHT};
    for (int i = 0, members = 0; i < defs->vehicle_count; i++) {
        if (!str_same(defs->vehicles[i].family, family))
            continue;
        tile.vehicle = i;
        tile.starts_family = members == 0;
        tile.column = members++ % COLUMNS;
        tile.line += tile.column == 0;
        if (tile.column == 0)
            tile.top += TILE_HEIGHT;
        if (tile.starts_family)
            tile.top += HEADING_HEIGHT;
        grid->tiles[grid->count++] = tile;
    }
}

// With mods it may be too long, and then it is scrolled to the chosen one.
static Grid lay_out(const UiModel *model) {
    const Defs *defs = model->defs;
    Grid grid = {.count = 0};
    for (int i = 0; defs->vehicles->family && i < defs->vehicle_count; i++)
        if (!is_placed(&grid, defs, defs->vehicles[i].family))
            add_family(&grid, defs, defs->vehicles[i].family);
    for (int i = 0; i < grid.count; i++)
        grid.chosen = grid.tiles[i].vehicle == model->vehicle ? i : grid.chosen;
    float excess = real_max(grid.tiles[grid.chosen].top + TILE_HEIGHT - MENU_BOTTOM, 0);
    FOR_EACH(Tile, tile, grid.tiles, grid.count)
        tile->top -= excess;
    return grid;
}

static bool is_in_sight(const Tile *tile) {
    return tile->top >= GRID_TOP + HEADING_HEIGHT && tile->top + TILE_HEIGHT <= MENU_BOTTOM;
}

static Box box_of_tile(const MenuColumn *column, const Tile *tile) {
    Point corner = column_point(column, (float)(GRID_LEFT + TILE_WIDTH * tile->column), tile->top);
    return box_inset(
        (Box){corner.x, corner.y, TILE_WIDTH * column->scale, TILE_HEIGHT * column->scale},
        1.5f * column->scale);
}

// Up and down keep to the column as nearly as they can. All four wrap round.
static int step_from(const Grid *grid, MenuMove move) {
    const Tile *from = &grid->tiles[grid->chosen];
    int lines = grid->tiles[grid->count - 1].line + 1;
    int line = (from->line + lines + (move == MOVE_DOWN ? 1 : -1)) % lines;
    int found = grid->chosen;
    if (move == MOVE_LEFT || move == MOVE_RIGHT)
        return (grid->chosen + grid->count + (move == MOVE_RIGHT ? 1 : -1)) % grid->count;
    for (int i = 0; i < grid->count; i++)
        found = grid->tiles[i].line == line && grid->tiles[i].column <= from->column ? i : found;
    return found;
}

static void open_page(void *state, const UiModel *model, int argument MAYBE_UNUSED) {
    *(VehiclesPage *)state = (VehiclesPage){.before = model->vehicle, .clicked = NONE};
}

static bool note_click(void *state, const UiModel *model, const UiInput *input,
                       Reply *reply MAYBE_UNUSED) {
    MenuColumn column = column_place(&(Menu){.width = MENU_WIDTH}, model->frame->layout, 0, 0);
    Grid grid = lay_out(model);
    FOR_EACH(const Tile, tile, grid.tiles, grid.count)
        if (input->clicks && is_in_sight(tile) &&
            box_contains(box_of_tile(&column, tile), input->pointer))
            ((VehiclesPage *)state)->clicked = tile->vehicle;
    return false;
}

// A click shows a vehicle, and a second takes it. In a bay, the game may change or a mission begin.
static Reply update(void *state, const UiModel *model, MenuMove move) {
    VehiclesPage *page = state;
    Grid grid = lay_out(model);
    int clicked = page->clicked;
    page->clicked = NONE;
    if (grid.count == 0 || model->bay.is_entering)
        return (Reply){.goes_back = true};
    if (move == MOVE_CHOOSE || clicked == model->vehicle)
        return (Reply){.goes_back = true, .sound = UI_SOUND_CHOOSE};
    if (move >= MOVE_UP && move <= MOVE_RIGHT)
        clicked = grid.tiles[step_from(&grid, move)].vehicle;
    if (move == MOVE_BACK)
        clicked = page->before;
    if (clicked == NONE)
        return (Reply){0};
    Reply reply = reply_choose_vehicle(model, clicked);
    reply.goes_back = move == MOVE_BACK;
    reply.sound = move == MOVE_BACK ? UI_SOUND_BACK : UI_SOUND_MOVE;
    return reply;
}

// The course that it could not fly: the one on show, or in a cup any of those.
static const Course *find_obstacle(const UiModel *model, int vehicle) {
    const VtvDef *def = &model->defs->vtv.vtvs[vehicle];
    if (model_cup(model))
        return circuit_obstacle(model->circuit, model_cup(model), def);
    return vtv_can_fly(def, &model->defs->course) ? NULL : &model->defs->course;
}

static void draw_tile(const PageCanvas *canvas, const Tile *tile) {
    const UiModel *model = canvas->model;
    const VehicleCard *vehicle = &model->defs->vehicles[tile->vehicle];
    Box box = box_of_tile(&canvas->column, tile);
    float scale = canvas->column.scale;
    bool is_chosen = tile->vehicle == model->vehicle;
    Medal medal = racing_best_medal(&model->career->racing, model->defs->place.name, vehicle->name);
    uint32_t color = find_obstacle(model, tile->vehicle) ? UI_DIM : CONSOLE_BRIGHT;
    if (tile->starts_family)
        page_draw_paragraph(canvas, (Point){box.x + 2 * scale, box.y - 9 * scale},
                            text_left(TEXT_SMALL, CONSOLE_TEXT), COLUMNS * box.width, 1,
                            *vehicle->family ? vehicle->family : "others");
    overlay_fill(canvas->overlay, box, is_chosen ? CONSOLE_AMBER : 0xFF222C36);
    overlay_text_within(canvas->overlay, (Point){box.x + 6 * scale, box.y + box.height / 2},
                        text_left(TEXT_SMALL, is_chosen ? CONSOLE_DARK : color),
                        box.width - (medal ? 24.0f : 10.0f) * scale, vehicle->title);
    if (medal != MEDAL_NONE)
        medal_draw(canvas->overlay,
                   (Point){box.x + box.width - 10 * scale, box.y + 0.6f * box.height}, 6 * scale,
                   medal);
}

static void draw(const PageCanvas *canvas) {
    const UiModel *model = canvas->model;
    Grid grid = lay_out(model);
    if (grid.count == 0)
        return;
    Arena scratch = {0};
    const Course *obstacle = find_obstacle(model, model->vehicle);
    Menu menu = {.heading = "VEHICLES",
                 .caution = obstacle ? arena_format(&scratch, "It cannot climb the steps of %s.",
                                                    obstacle->title)
                                     : ""};
    menu_draw_rows(canvas, &menu);
    FOR_EACH(const Tile, tile, grid.tiles, grid.count)
        if (is_in_sight(tile))
            draw_tile(canvas, tile);
    spec_card_draw(canvas);
    menu_draw_help(canvas, &menu, NULL);
    arena_free(&scratch);
}

const Page VEHICLES_PAGE = {.name = "vehicles",
                            .state_size = sizeof(VehiclesPage),
                            .open = open_page,
                            .intercept = note_click,
                            .update = update,
                            .draw_over = draw};
