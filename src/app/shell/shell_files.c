// What the shell reads from the user's folder, and writes there.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"
#include "store/pilot_file.h"
#include "store/user_file.h"

#define CONTROLS_FILE "CONTROLS.MAP"

static Bindings parse_leniently(Bytes text, Arena *arena) {
    BindingsReader reader = {.arena = arena, .game = NONE};
    Error unused; // Bad lines were reported when the file was loaded.
    text = text_decode(text, arena);
    for (size_t offset = 0; offset < text.size;)
        text_parse_line(text_next_line(text, &offset), 0, bindings_read_line, &reader, &unused);
    return reader.bindings;
}

static Bytes with_usual_stick(Shell *shell, Bytes text) {
    Arena *arena = shell->program->arena;
    Bindings own = parse_leniently(text, arena);
    return devices_add_usual_stick(&shell->hands.joysticks, text, &own, arena);
}

static void use_bindings(Shell *shell, Bytes text) {
    Arena *arena = shell->program->arena;
    shell->controls_text = text;
    shell->completed_text = with_usual_stick(shell, text);
    Bindings all = parse_leniently(shell->completed_text, arena);
    for (int game = 0; game < GAME_COUNT; game++)
        shell->bindings[game] = bindings_for_game(&all, (GameId)game, arena);
    if (shell->mission)
        hands_rebind(&shell->hands, shell->bindings[shell->mission->defs.game]);
}

// New bindings let go of everything, so a device that changes none must not bring them.
void shell_refresh_bindings(Shell *shell) {
    Bytes text = with_usual_stick(shell, shell->controls_text);
    if (text.size != shell->completed_text.size ||
        (text.size > 0 && memcmp(text.data, shell->completed_text.data, text.size) != 0))
        use_bindings(shell, shell->controls_text);
}

// NULL if there is none, or if --controls stands in for it.
static const char *own_controls(const Shell *shell) {
    Error unused;
    const char *path = user_file_path(CONTROLS_FILE, shell->program->arena, &unused);
    return !shell->options->controls && path && os_path_kind(path) != PATH_MISSING ? path : NULL;
}

static void report_bad_lines(Error *news) {
    Arena scratch = {0};
    UserFile file;
    BindingsReader reader = {.arena = &scratch, .game = NONE};
    user_file_read(&file, CONTROLS_FILE, bindings_read_line, &reader, &scratch);
    user_file_report(&file, news);
    arena_free(&scratch);
}

// --controls, or else the user's own CONTROLS.MAP, or else the default profile.
bool shell_load_bindings(Shell *shell, Error *error) {
    Arena *arena = shell->program->arena;
    const char *own = own_controls(shell);
    const char *name = own ? own : shell->options->controls;
    Bytes text;
    if (!(name ? load_bindings_text(name, arena, &text, error)
               : bindings_profile_text("wasd", &text, error)))
        return false;
    if (own)
        report_bad_lines(&shell->program->news);
    else if (name && !bindings_parse(name, text, arena, &(Bindings){0}, error))
        return false;
    use_bindings(shell, text);
    return true;
}

Bytes shell_bindings_text(Shell *shell) {
    const char *own = own_controls(shell);
    Bytes text;
    Error unused;
    return own && os_read_file(own, TEXT_MAX_FILE, shell->program->arena, &text, &unused)
               ? with_usual_stick(shell, text)
               : shell->completed_text;
}

void shell_change_bindings(Shell *shell, Bytes text) {
    Error error;
    char folder[OS_MAX_PATH];
    use_bindings(shell, text);
    if (shell->options->controls)
        shell_notify(shell, "With --controls, a change lasts only until you quit.");
    else if (!os_user_folder(folder, &error) || !os_make_folder(folder, &error) ||
             !os_replace_file(user_file_path(CONTROLS_FILE, shell->program->arena, &error), text,
                              &error))
        shell_tell(shell, &error);
}

void shell_restore_bindings(Shell *shell) {
    Arena *arena = shell->program->arena;
    Error error;
    const char *own = own_controls(shell);
    const char *aside = own ? os_free_name(own, ".old", arena) : NULL;
    if ((aside && !os_rename_to_free(own, aside, &error)) || !shell_load_bindings(shell, &error))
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
    Join before = *player;
    memcpy(player->edits, edits, sizeof player->edits);
    Error error;
    if (!pilot_file_save(&mission->defs.vtv.vtvs[player->vehicle], before.edits, player, &error))
        shell_tell(shell, &error);
}

// Under the first free number, which another copy of the program may take at the last moment.
static bool save_picture(Image image, const char **path, Arena *arena, Error *error) {
    const char *folder = user_file_path("screenshots", arena, error);
    Bytes png = image_encode_png(image, arena);
    if (!folder || !os_make_folder(folder, error))
        return false;
    if (png.size == 0)
        return FAIL(error, "cannot encode the picture");
    for (int number = 1; number <= 9999; number++) {
        *path = arena_format(arena, "%s/podbay-%04d.png", folder, number);
        if (os_path_kind(*path) != PATH_MISSING)
            continue;
        if (os_create_file(*path, png, READERS_USUAL, error))
            return true;
        if (os_path_kind(*path) == PATH_MISSING)
            return false;
    }
    return FAIL(error, "%s: the folder is full", folder);
}

void shell_save_screenshot(Shell *shell) {
    Arena scratch = {0};
    Rect bounds = display_bounds(&shell->display);
    Image image = image_make(&scratch, bounds.width, bounds.height);
    gfx_read_pixels(shell->display.gfx, bounds, image.pixels);
    const char *path;
    Error news;
    if (save_picture(image, &path, &scratch, &news))
        error_set(&news, "Saved %s", path);
    shell_tell(shell, &news);
    arena_free(&scratch);
}
