// Where the settings, the content and the bindings come from, by the command line.
#include "app/cli/options.h"

#include "os/os.h"

static bool mount_own_content(Arena *arena, Mounts *out, Error *error) {
    char folder[OS_MAX_PATH];
    if (!os_program_folder(folder, error))
        return false;
    const char *own = arena_format(arena, "%s/content", folder);
    const char *installed = arena_format(arena, "%s/" PODBAY_INSTALLED_CONTENT, folder);
    if (os_path_kind(own) != PATH_FOLDER && os_path_kind(installed) == PATH_FOLDER)
        own = installed;
    return os_path_kind(own) == PATH_FOLDER
               ? mounts_add(out, own, arena, error)
               : FAIL(error, "%s: the game's content is missing; it belongs beside the program",
                      own);
}

// mods/ itself, and above it each folder in it, in the order of their names.
static bool mount_mods(Arena *arena, Mounts *out, Error *error) {
    char folder[OS_MAX_PATH];
    if (!os_user_folder(folder, error))
        return true;
    const char *mods = arena_format(arena, "%s/mods", folder);
    Names names = {0};
    bool ok = os_path_kind(mods) != PATH_FOLDER ||
              (mounts_add(out, mods, arena, error) && os_list_folder(mods, arena, &names, error));
    for (int i = 0; ok && i < names.count; i++) {
        const char *path = arena_format(arena, "%s/%s", mods, names_at(names, i));
        ok = os_path_kind(path) != PATH_FOLDER || mounts_add(out, path, arena, error);
    }
    return ok || FAIL(error, "%s (--no-mods starts without it)", error->text);
}

// The flags' values were checked when they were read.
Settings options_settings(const Options *options, Arena *arena, Error *news) {
    Settings settings = options_open_a_window(options)
                            ? settings_load((Platform)options->platform, arena, news)
                            : USUAL_SETTINGS;
    Error unused;
    for (int i = 0; i < options->assignment_count; i++)
        settings_apply(&settings, options->assignments[i], &unused);
    if (options->detail)
        settings_set(&settings, "detail", options->detail, &unused);
    const char *const ports[][2] = {{"rio_port", options->board_port},
                                    {"plasma_port", options->plasma_port},
                                    {"outputs", options->outputs}};
    for (int i = 0; i < COUNT_OF(ports); i++)
        if (ports[i][1])
            settings_set(&settings, ports[i][0], ports[i][1], &unused);
    settings.has_board |= options->board_port != NULL;
    return settings;
}

bool options_mount(const Options *options, const Settings *settings, Arena *arena, Mounts *out,
                   Error *error) {
    // What is packed must not depend on the user's mods.
    bool has_mods = !options->skips_mods && options->command != COMMAND_PACK_CONTENT;
    *out = (Mounts){.late_load = (LateLoad)settings->late_load};
    if ((!options->is_standalone && !mount_own_content(arena, out, error)) ||
        (has_mods && !mount_mods(arena, out, error)))
        return false;
    for (int i = 0; i < options->mount_count; i++)
        if (!mounts_add(out, options->mount_paths[i], arena, error))
            return false;
    return true;
}

bool load_bindings_text(const char *name, Arena *arena, Bytes *out, Error *error) {
    return (os_path_kind(name) != PATH_FILE && bindings_profile_text(name, out, error)) ||
           os_read_file(name, TEXT_MAX_FILE, arena, out, error);
}

bool load_bindings(const char *name, Arena *arena, Bindings *out, Error *error) {
    Bytes text;
    return load_bindings_text(name, arena, &text, error) &&
           bindings_parse(name, text, arena, out, error);
}
