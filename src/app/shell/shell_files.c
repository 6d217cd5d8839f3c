// What the shell reads from the user's folder, and writes there.
#include "app/shell/shell.h"

#include <string.h>

#include "app/files/pilot_file.h"
#include "base/str.h"
#include "os/os.h"

static const char *own_controls_path(Arena *arena, char folder[OS_MAX_PATH], Error *error) {
    return os_user_folder(folder, error) ? arena_format(arena, "%s/CONTROLS.MAP", folder) : NULL;
}

bool shell_use_bindings(Shell *shell, Bytes text, const char *path, Error *error) {
    Arena *arena = shell->program->arena;
    Bindings all;
    if (!bindings_parse(path, text, arena, &all, error))
        return false;
    shell->controls_text = text;
    for (int game = 0; game < GAME_COUNT; game++)
        shell->bindings[game] = bindings_for_game(&all, (GameId)game, arena);
    if (shell->mission)
        hands_rebind(&shell->hands, shell->bindings[shell->mission->defs.game]);
    return true;
}

// --controls, or else the user's own CONTROLS.MAP, or else the default profile.
bool shell_load_bindings(Shell *shell, Error *error) {
    Arena *arena = shell->program->arena;
    char folder[OS_MAX_PATH];
    const char *name = shell->options->controls;
    const char *own = own_controls_path(arena, folder, error);
    if (!name && own && os_path_kind(own) != PATH_MISSING)
        name = own;
    Bytes text;
    return (name ? load_bindings_text(name, arena, &text, error)
                 : bindings_profile_text("wasd", &text, error)) &&
           shell_use_bindings(shell, text, name ? name : "wasd", error);
}

void shell_change_bindings(Shell *shell, Bytes text) {
    Error error;
    char folder[OS_MAX_PATH];
    const char *path = own_controls_path(shell->program->arena, folder, &error);
    bool ok = shell_use_bindings(shell, text, "CONTROLS.MAP", &error);
    if (ok && shell->options->controls)
        shell_notify(shell, "With --controls, a change lasts only until you quit.");
    else if (!ok || !path || !os_make_folder(folder, &error) ||
             !os_replace_file(path, text, &error))
        shell_tell(shell, &error);
}

void shell_restore_bindings(Shell *shell) {
    Arena *arena = shell->program->arena;
    Error error;
    char folder[OS_MAX_PATH];
    const char *path = shell->options->controls ? NULL : own_controls_path(arena, folder, &error);
    const char *aside =
        path && os_path_kind(path) != PATH_MISSING ? os_free_name(path, ".old", arena) : NULL;
    if ((aside && !os_rename(path, aside, &error)) || !shell_load_bindings(shell, &error))
        shell_tell(shell, &error);
    else if (aside)
        shell_notify(shell, arena_format(arena, "Your own are kept as %s", aside));
}

void shell_change_settings(Shell *shell, const Settings *settings) {
    Error error;
    if (settings->is_fullscreen != shell->settings.is_fullscreen)
        display_set_fullscreen(&shell->display, settings->is_fullscreen);
    if (!settings_save(&shell->settings, settings, &error))
        shell_tell(shell, &error);
    shell->settings = *settings;
    speaker_set_volumes(&shell->speaker, settings);
}

void shell_save_profile(Shell *shell) {
    Error error;
    if (memcmp(&shell->profile, &shell->saved_profile, sizeof shell->profile) != 0 &&
        !pilot_file_save_profile(shell->settings.callsign, &shell->saved_profile, &shell->profile,
                                 &error))
        shell_tell(shell, &error);
    shell->saved_profile = shell->profile;
}

void shell_keep_edits(Shell *shell) {
    const Mission *mission = shell->mission;
    const uint32_t *edits = mission->world.sim.pilots[shell->pilot].controls.edits;
    Join *player = &shell->player;
    if (mission->defs.game != GAME_VTV || memcmp(edits, player->edits, sizeof player->edits) == 0)
        return;
    memcpy(player->edits, edits, sizeof player->edits);
    Error error;
    if (!pilot_file_save(&mission->defs.vtv.vtvs[player->vehicle], player, &error))
        shell_tell(shell, &error);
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

void shell_save_screenshot(Shell *shell) {
    Arena scratch = {0};
    Rect bounds = display_bounds(&shell->display);
    Image image = image_make(&scratch, bounds.width, bounds.height);
    gfx_read_pixels(shell->display.gfx, bounds, image.pixels);
    char path[OS_MAX_PATH];
    Error news;
    if (choose_screenshot_path(path, &news) && image_save_png(image, path, &news))
        error_set(&news, "Saved %s", path);
    shell_tell(shell, &news);
    arena_free(&scratch);
}
