// `podbay list`: the vehicles, maps or missions that are mounted, or the vehicles' data sheets.
#include <string.h>

#include "app/cli/commands.h"
#include "base/str.h"
#include "game/games.h"
#include "game/scenario/card.h"

static bool list_vehicles(Content *content, GameId game, Error *error) {
    Defs defs = {0};
    if (!defs_load_vehicles(content, game, &defs, error))
        return false;
    for (int i = 0; i < defs.vehicle_count; i++)
        printf("%-10s %-5s %s: %s\n", defs.vehicles[i].name, GAME_NAMES[game],
               defs.vehicles[i].title, defs.vehicles[i].about);
    return true;
}

static bool list_maps(Content *content, GameId game, Error *error) {
    Names names = mounts_list(&content->cache->mounts, game_of(game)->map_type, content->arena);
    for (int i = 0; i < names.count; i++) {
        Defs defs = {0};
        if (!game_of(game)->load_map(content, names_at(names, i), &defs, error))
            return false;
        printf("%-10s %-5s %s: %s\n", defs.place.name, GAME_NAMES[game], defs.place.title,
               defs.place.about);
    }
    return true;
}

static bool list_missions(Content *content, GameId game, Error *error) {
    ScenarioCards cards;
    if (!scenario_cards_list(&content->cache->mounts, content->arena, &cards, error))
        return false;
    FOR_EACH(const ScenarioCard, card, cards.items, cards.count)
        if (card->game == game)
            printf("%-14s %-5s %-9s %s: %s\n", card->name, GAME_NAMES[game],
                   SERIES_NAMES[card->series], card->title, card->about);
    return true;
}

static void print_table(const SheetTable *table) {
    int widths[TABLE_COLUMNS] = {0};
    for (int row = 0; row < table->rows; row++)
        for (int column = 0; column + 1 < table->columns; column++)
            widths[column] = int_max(widths[column], (int)strlen(table->cells[row][column]));
    for (int row = 0; row < table->rows; row++) {
        for (int column = 0; column < table->columns; column++)
            printf("  %-*s", widths[column], table->cells[row][column]);
        putchar('\n');
    }
}

static bool list_specs(Content *content, GameId game, Error *error) {
    Defs defs = {0};
    if (!defs_load_vehicles(content, game, &defs, error))
        return false;
    for (int i = 0; i < defs.vehicle_count; i++) {
        DataSheet sheet = game_of(game)->data_sheet(&defs, i);
        printf("%s: %s\n", defs.vehicles[i].name, defs.vehicles[i].title);
        FOR_EACH(const SheetFigure, figure, sheet.figures, sheet.figure_count)
            printf("  %s %d%s", figure->title, real_round(figure->value), figure->unit);
        puts("\n");
        FOR_EACH(const SheetTable, table, sheet.tables, SHEET_TABLES) {
            print_table(table);
            if (table->rows > 0)
                putchar('\n');
        }
    }
    return true;
}

bool command_list(Program *program, Error *error) {
    Content content = {.cache = cache_open(&program->mounts, program->arena),
                       .arena = program->arena};
    const Options *options = program->options;
    bool (*list)(Content *, GameId, Error *) = list_vehicles;
    if (str_same(options->operands[0], "maps"))
        list = list_maps;
    else if (str_same(options->operands[0], "missions"))
        list = list_missions;
    else if (str_same(options->operands[0], "specs"))
        list = list_specs;
    bool ok = true;
    for (int game = 0; ok && game < GAME_COUNT; game++)
        if (options->game == NONE || options->game == game)
            ok = list(&content, (GameId)game, error);
    return ok;
}
