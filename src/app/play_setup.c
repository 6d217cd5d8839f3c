#include "app/play.h"

#include <string.h>
#include <time.h>

#include "app/pilot_file.h"
#include "base/str.h"
#include "os/os.h"

#define COUNTDOWN_S 3.0f

void play_start_mission(Play *play) {
    mission_restart(play->mission, &play->setup);
    mission_join(play->mission, &play->player, 0);
    mission_add_bots(play->mission, play->bots, play->options->skill);
}

bool play_print_values(const Play *play, FILE *out, Error *error) {
    for (const char *rest = play->options->printed; rest;) {
        char name[128];
        Answer answer;
        rest = str_split(rest, ',', name, sizeof name);
        if (!value_query(&play->mission->world, &play->mission->defs, name, &answer, error))
            return FAIL(error, "--print: %s", error->text);
        if (out)
            fprintf(out, "%s=%s%c", name, answer.text, rest ? ' ' : '\n');
    }
    if (out)
        fflush(out);
    return true;
}

static bool choose_screenshot_path(char path[OS_MAX_PATH], Error *error) {
    char folder[OS_MAX_PATH];
    if (!os_user_folder(folder, error))
        return false;
    str_append(folder, sizeof folder, "/screenshots");
    for (int number = 1; number <= 9999; number++) {
        path[0] = '\0';
        str_append(path, OS_MAX_PATH, "%s/podbay-%04d.png", folder, number);
        if (os_path_kind(path) == PATH_MISSING)
            return os_make_folder(folder, error);
    }
    return FAIL(error, "%s: the folder is full", folder);
}

void play_save_screenshot(Play *play, char *notice, size_t size) {
    Arena scratch = {0};
    Rect bounds = display_bounds(&play->display);
    Image image = image_make(&scratch, bounds.width, bounds.height);
    gfx_read_pixels(play->display.gfx, bounds, image.pixels);
    char path[OS_MAX_PATH];
    Error error;
    notice[0] = '\0';
    if (choose_screenshot_path(path, &error) && image_save_png(image, path, &error))
        str_append(notice, size, "Saved %s", path);
    else
        str_append(notice, size, "%s", error.text);
    log_line("podbay: %s", notice);
    arena_free(&scratch);
}

// --controls, or else the user's own CONTROLS.MAP, or else the default profile.
static bool choose_bindings(const Program *program, GameId game, Bindings *out, Error *error) {
    const char *name = program->options->controls;
    char own[OS_MAX_PATH];
    if (!name && os_user_folder(own, error) && str_append(own, sizeof own, "/CONTROLS.MAP") &&
        os_path_kind(own) != PATH_MISSING)
        name = own;
    Bindings all;
    if (!(name ? load_bindings(name, program->arena, &all, error)
               : bindings_profile("wasd", program->arena, &all, error)))
        return false;
    *out = bindings_for_game(&all, game, program->arena);
    for (int i = 0; i < out->count; i++) {
        if (out->items[i].device == DEVICE_JOYSTICK) {
            log_line(
                "podbay: %s: this version reads keyboards, mice and pads; the joy lines do nothing",
                name);
            break;
        }
    }
    return true;
}

void play_keep_edits(Play *play, char *notice, size_t size) {
    const uint32_t *edits = play->mission->world.sim.pilots[PLAYER].controls.edits;
    if (play->setup.game != GAME_VTV ||
        memcmp(edits, play->player.edits, sizeof play->player.edits) == 0)
        return;
    memcpy(play->player.edits, edits, sizeof play->player.edits);
    Error error;
    if (pilot_file_save(&play->mission->defs.vtv.vtvs[play->player.vehicle], &play->player, &error))
        return;
    log_line("podbay: %s", error.text);
    str_copy(notice, size, "The edit could not be saved");
}

static bool choose_vehicle(Play *play, Error *error) {
    const Defs *defs = &play->mission->defs;
    const Game *game = game_of(defs->game);
    const char *name = play->options->vehicle ? play->options->vehicle : game->usual_vehicle;
    if (!defs_find_vehicle(defs, name, &play->player.vehicle, error) ||
        !game->check_join(&play->mission->world, defs, &play->player, error))
        return false;
    if (defs->game != GAME_VTV)
        return true;
    const VtvDef *def = &defs->vtv.vtvs[play->player.vehicle];
    pilot_file_load(def, &play->player);
    return vtv_can_fly(def, &defs->course) ||
           FAIL(error, "%s cannot climb the %.0f m step on '%s'; choose another vehicle or course",
                def->name, (double)defs->course.climb_m, defs->course.name);
}

static bool prepare(Play *play, const Program *program, Error *error) {
    const Options *options = program->options;
    GameId id;
    if (!options_choose_game(options, &program->mounts, &id, error) ||
        !choose_bindings(program, id, &play->bindings, error))
        return false;
    const Game *game = game_of(id);
    play->bots = options->bots == NONE ? game->usual_bots : options->bots;
    play->setup = (WorldSetup){options->has_seed ? options->seed : (uint32_t)time(NULL),
                               options->rules,
                               options->time_s < 0 ? game->usual_time_s : options->time_s,
                               options->light,
                               options->has_simple_damage,
                               id,
                               COUNTDOWN_S};
    play->player = (Join){.mode = options->mode,
                          .experience = options->experience,
                          .team = options->rules == game->team_rules,
                          .role = options->role};
    str_copy(play->player.callsign, sizeof play->player.callsign, options->callsign);
    play->mission = mission_open(&program->mounts, options->map ? options->map : game->usual_map,
                                 &play->setup, error);
    if (!play->mission || !choose_vehicle(play, error))
        return false;
    const Defs *defs = &play->mission->defs;
    play_start_mission(play);
    return play_print_values(play, NULL, error) && desktop_open(&play->desktop, defs, error) &&
           display_open(
               &play->display,
               (DisplayDesc){options->width, options->height, options->is_fullscreen, false},
               error);
}

bool command_play(Program *program, Error *error) {
    Play play = {.options = program->options};
    bool ok = prepare(&play, program, error);
    if (ok)
        play_loop(&play, program->arena);
    desktop_close(&play.desktop);
    display_close(&play.display);
    mission_close(play.mission);
    return ok;
}
