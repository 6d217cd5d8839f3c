// `podbay preview`: one model on a turntable, loaded again whenever its files change.
#include <string.h>

#include "app/cli/commands.h"
#include "app/devices/display.h"
#include "base/str.h"
#include "game/mission_view.h"
#include "gfx/overlay.h"
#include "os/os.h"
#include "scene/showroom.h"

enum { FRAME_MS = 16, MOST_FILES = 20000, DEEPEST_FOLDER = 2 };
enum { STILL_TICK = 14 }; // In a stride, where both feet are under the body.
#define LOOK_AGAIN_S 0.5
#define TURN_DEG_S 24.0f

// One reading of the model's files.
typedef struct {
    Arena arena;
    Mounts mounts;
    ResourceCache *cache;
    Showroom showroom;
    uint64_t file_size; // A file that could not be read is not in the cache.
    Error words;        // What it has, and what is wrong with it.
} Reading;

typedef struct {
    Program *program;
    Mission *mission;
    View *view;
    Display display;
    Overlay overlay;
    Reading readings[2], *shown, *latest; // They differ while the latest is broken.
    float round_deg, above_deg, zoom;
    bool is_turning, is_closed;
} Preview;

static bool is_for_models(const char *name, Arena *arena) {
    const ContentType *type = content_type("model");
    const char *extension = arena_lower(arena, file_extension(name));
    return *extension && (names_find(NAMES(type->extensions), extension) != NONE ||
                          names_find(NAMES(type->companions), extension) != NONE);
}

// As if it were a mod's folder of models, with those inside it.
static void mount_folder(Mount *mount, const char *folder, Arena *arena) {
    const char **inner = NULL;
    int count = 0;
    *ARENA_PUSH(arena, inner, count) = "";
    for (int i = 0; i < count && count + mount->loose.count < MOST_FILES; i++) {
        Names names = {0};
        int depth = 0;
        for (const char *c = inner[i]; *c; c++)
            depth += *c == '/';
        os_list_folder(arena_format(arena, "%s/%s.", folder, inner[i]), arena, &names,
                       &(Error){""});
        for (int k = 0; k < names.count; k++) {
            const char *name = arena_format(arena, "%s%s", inner[i], names_at(names, k));
            const char *path = arena_format(arena, "%s/%s", folder, name);
            if (is_for_models(name, arena))
                mount_add_disk_file(mount, (Key){.type = "model", .name = name}, path, arena);
            else if (depth < DEEPEST_FOLDER && *names_at(names, k) != '.' &&
                     os_path_kind(path) == PATH_FOLDER)
                *ARENA_PUSH(arena, inner, count) = arena_format(arena, "%s/", name);
        }
    }
}

// A file's folder goes above all else, and in it the file hides its namesakes of other kinds.
static const char *mount_model(Reading *reading, const Mounts *mounts, const char *word) {
    Arena *arena = &reading->arena;
    reading->mounts = *mounts;
    if (!is_for_models(word, arena) && !os_path_facts(word).is_regular)
        return word;
    reading->file_size = os_path_facts(word).size;
    char *path = arena_string(arena, word);
#ifdef _WIN32
    for (char *c = path; (c = strchr(c, '\\')) != NULL;)
        *c = '/';
#endif
    const char *file = file_last_part(path);
    const char *name = file_stem(file, arena);
    reading->mounts.items = ARENA_NEW(arena, Mount, mounts->count + 1);
    memcpy(reading->mounts.items, mounts->items, (size_t)mounts->count * sizeof(Mount));
    Mount *mount = &reading->mounts.items[reading->mounts.count++];
    mount->source.origin = ORIGIN_COMMAND;
    mount_folder(mount, file > path ? arena_text(arena, path, (size_t)(file - path - 1)) : ".",
                 arena);
    FOR_EACH(MountedFile, it, mount->loose.files, mount->loose.count)
        it->is_left_out =
            strcmp(it->key.name, file) != 0 && str_same(file_stem(it->key.name, arena), name) &&
            names_find(NAMES(content_type("model")->extensions), file_extension(it->key.name)) !=
                NONE;
    return name;
}

static void tell(void *context, const char *text) {
    Error *words = context;
    log_line("podbay: %s", text);
    str_append(words->text, sizeof words->text, "%s. ", text);
}

static void describe(Reading *reading, const Catalog *catalog) {
    const Model *model = &reading->showroom.model;
    Error line;
    uint32_t zones = 0;
    int plain_faces = 0;
    FOR_EACH(const Face, face, model->levels[0].faces, model->levels[0].count) {
        zones |= face->skin.zone == NONE ? 0 : 1u << face->skin.zone;
        plain_faces += !face->skin.is_fine;
    }
    error_set(&line, "%d faces, %d at low detail, %d far off; %.1f m high; joints:",
              model->levels[0].count, plain_faces, model->levels[MODEL_LEVELS - 1].count,
              (double)model->height_m);
    FOR_EACH(const Joint, joint, model->joints, model->joint_count)
        str_append(line.text, sizeof line.text, " %s", joint->name);
    str_append(line.text, sizeof line.text, "%s; zones:", model->joint_count ? "" : " none");
    for (int zone = 0; zone < catalog->vehicles[0].zone_count; zone++)
        if (zones >> zone & 1)
            str_append(line.text, sizeof line.text, " %s", catalog->vehicles[0].zones[zone].name);
    str_append(line.text, sizeof line.text, "%s", zones ? "" : " none");
    puts(line.text);
    fflush(stdout);
    str_append(reading->words.text, sizeof reading->words.text, "%s", line.text);
}

// In the bytes of any file that it read from outside the game, or in how many lie beside it.
static bool has_changed(const Preview *preview) {
    Reading fresh = {0};
    const Reading *latest = preview->latest;
    int last = latest->mounts.count - 1;
    mount_model(&fresh, &preview->program->mounts, preview->program->options->operands[0]);
    bool differs = fresh.file_size != latest->file_size ||
                   fresh.mounts.count != latest->mounts.count ||
                   fresh.mounts.items[last].loose.count != latest->mounts.items[last].loose.count;
    FOR_EACH(const CachedResource, it, latest->cache->items, latest->cache->count) {
        Bytes bytes;
        if (!differs && it->place.origin != ORIGIN_GAME &&
            mounted_file_read(it->place.file, TEXT_MAX_FILE, &fresh.arena, &bytes, &(Error){""}))
            differs = bytes.size != it->bytes.size ||
                      (bytes.size > 0 && memcmp(bytes.data, it->bytes.data, bytes.size) != 0);
    }
    arena_free(&fresh.arena);
    return differs;
}

static void forget(Reading *reading) {
    if (reading->showroom.scene)
        scene_release(reading->showroom.scene);
    arena_free(&reading->arena);
    *reading = (Reading){0};
}

// One that is broken leaves the last good one on show.
static bool read_model(Preview *preview, Error *error) {
    const char *word = preview->program->options->operands[0];
    const Catalog *catalog = mission_catalog(preview->mission);
    Reading *reading = preview->latest = &preview->readings[preview->shown == preview->readings];
    forget(reading);
    const char *name = mount_model(reading, &preview->program->mounts, word);
    reading->cache = cache_open(&reading->mounts, &reading->arena);
    Content content = {.cache = reading->cache,
                       .arena = &reading->arena,
                       .warn = tell,
                       .warn_context = &reading->words};
    bool ok = name == word || os_path_facts(word).is_regular ||
              FAIL(error, "%s: there is no such file", word);
    ok = ok && showroom_load(&content, catalog, name, &reading->showroom, error);
    if (!ok)
        return false;
    describe(reading, catalog);
    preview->shown = reading;
    return true;
}

static void draw_model(Preview *preview, Rect area, float round_deg, float above_deg) {
    const Showroom *showroom = &preview->shown->showroom;
    Viewpoint viewpoint = showroom_viewpoint(showroom, round_deg, above_deg, preview->zoom,
                                             (float)area.width / (float)area.height);
    gfx_set_viewport(preview->display.gfx, area);
    gfx_clear(preview->display.gfx, GFX_CLEAR_COLOR | GFX_CLEAR_DEPTH_STENCIL, 0);
    scene_draw(showroom->scene, preview->display.gfx, area, preview->view, &viewpoint,
               detail_at(settings_detail(&preview->program->settings,
                                         gfx_is_software(preview->display.gfx) &&
                                                 !preview->program->options->screenshot
                                             ? DETAIL_LOW
                                             : DETAIL_HIGH)));
}

static bool save_four_sides(Preview *preview, Error *error) {
    static const float SIDES_DEG[][2] = {{-35, 8}, {20, -2}, {90, 6}, {-145, 20}};
    Rect all = display_bounds(&preview->display);
    Image image = image_make(preview->program->arena, all.width, all.height);
    preview->view->shared.tick = STILL_TICK;
    if (!display_begin_frame(&preview->display))
        return FAIL(error, "the drawing device is lost");
    for (int i = 0; i < COUNT_OF(SIDES_DEG); i++)
        draw_model(preview,
                   (Rect){i % 2 * (all.width / 2), i / 2 * (all.height / 2), all.width / 2,
                          all.height / 2},
                   SIDES_DEG[i][0], SIDES_DEG[i][1]);
    gfx_read_pixels(preview->display.gfx, all, image.pixels);
    return image_save_png(image, preview->program->options->screenshot, error);
}

static void draw_window(Preview *preview) {
    Rect all = display_bounds(&preview->display);
    Overlay *overlay = &preview->overlay;
    TextStyle style = {.size = TEXT_MEDIUM,
                       .color = preview->shown == preview->latest ? 0xFFFFFFFF : 0xFFFF7060,
                       .has_backing = true};
    if (!display_begin_frame(&preview->display))
        return;
    draw_model(preview, all, preview->round_deg, preview->above_deg);
    overlay_set_scale(overlay, (float)all.height / 720);
    overlay_begin(overlay, all);
    overlay_paragraph(overlay, (Point){16, 24}, style, (float)all.width - 32, 6,
                      preview->latest->words.text);
    style.color = 0xFFFFFFFF;
    overlay_text(overlay, (Point){16, (float)all.height - 24}, style,
                 "Drag to turn it.  The wheel zooms.  Space stops and starts.  Esc closes.");
    overlay_end(overlay);
    gfx_end_frame(preview->display.gfx);
}

static void take_event(Preview *preview, const SDL_Event *event) {
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    preview->is_closed |= event->type == SDL_QUIT || key == SDLK_ESCAPE;
    preview->is_turning ^= key == SDLK_SPACE;
    if (event->type == SDL_MOUSEWHEEL)
        preview->zoom = real_clamp(preview->zoom * (event->wheel.y > 0 ? 1.15f : 0.87f), 0.2f, 3);
    if (event->type == SDL_MOUSEMOTION && event->motion.state) {
        preview->round_deg -= 0.4f * (float)event->motion.xrel;
        preview->above_deg =
            real_clamp(preview->above_deg + 0.3f * (float)event->motion.yrel, -3, 85);
    }
}

static void run_window(Preview *preview) {
    double last_s = os_clock_s();
    double looked_s = last_s;
    double shown_s = 0;
    os_catch_stop_requests();
    while (!preview->is_closed && !os_is_asked_to_stop()) {
        double now_s = os_clock_s();
        Error error;
        for (SDL_Event event; SDL_PollEvent(&event);)
            take_event(preview, &event);
        if (preview->is_turning) {
            shown_s += now_s - last_s;
            preview->round_deg =
                wrap_deg(preview->round_deg + TURN_DEG_S * (float)(now_s - last_s));
        }
        preview->view->shared.tick = (int)(shown_s * TICKS_PER_SECOND);
        last_s = now_s;
        if (now_s > looked_s + LOOK_AGAIN_S) {
            looked_s = now_s;
            if (has_changed(preview) && !read_model(preview, &error))
                tell(&preview->latest->words, error.text);
        }
        draw_window(preview);
        SDL_Delay((Uint32)int_max(FRAME_MS - (int)(1000 * (os_clock_s() - now_s)), 0));
    }
}

bool command_preview(Program *program, Error *error) {
    const Options *options = program->options;
    Preview *preview = ARENA_NEW(program->arena, Preview, 1);
    *preview = (Preview){.program = program,
                         .mission = mission_open(&program->mounts, "range",
                                                 &(WorldSetup){.light = options->light}, error),
                         .view = ARENA_NEW(program->arena, View, 1),
                         .round_deg = -35,
                         .above_deg = 10,
                         .zoom = 1,
                         .is_turning = true};
    bool ok = preview->mission && read_model(preview, error) &&
              display_open(&preview->display,
                           (DisplayDesc){.width = options->width,
                                         .height = options->height,
                                         .is_fullscreen = options->is_fullscreen,
                                         .is_offscreen = options->screenshot != NULL,
                                         .renderer = (Renderer)options->renderer},
                           error);
    if (ok && options->screenshot) {
        ok = save_four_sides(preview, error);
    } else if (ok) {
        overlay_open(&preview->overlay, preview->display.gfx);
        run_window(preview);
        overlay_close(&preview->overlay);
    }
    forget(&preview->readings[0]);
    forget(&preview->readings[1]);
    display_close(&preview->display);
    mission_close(preview->mission);
    return ok;
}
