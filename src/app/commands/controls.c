// `podbay controls`: a CONTROLS.MAP in canonical form, or a vehicle's buttons.
#include "app/cli/commands.h"
#include "base/str.h"
#include "controls/census.h"
#include "game/games.h"

static bool print_census(Program *program, Error *error) {
    Content content = {.cache = cache_open(&program->mounts, program->arena),
                       .arena = program->arena};
    const char *name =
        program->options->vehicle ? program->options->vehicle : MECH_GAME.usual_vehicle;
    Defs defs = {0};
    GameId game;
    Place place;
    int vehicle;
    if (!content_find(&content, "vehicle", name, &place, error) ||
        !options_choose_game(program->options, &program->mounts, &game, error) ||
        !defs_load_vehicles(&content, game, &defs, error) ||
        !defs_find_vehicle(&defs, name, &vehicle, error))
        return false;
    census_print(&defs.vehicles[vehicle].streams[STREAM_RIO], stdout);
    return true;
}

bool command_controls(Program *program, Error *error) {
    if (str_same(program->options->operands[0], "census"))
        return print_census(program, error);
    Bindings bindings;
    if (!load_bindings(program->options->operands[1], program->arena, &bindings, error))
        return false;
    bindings_print(&bindings, stdout);
    return true;
}
