// `podbay sheets`: contact sheets of every vehicle, canopy and map, mods included.
#include <string.h>

#include "app/cli/commands.h"
#include "app/devices/display.h"
#include "base/str.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "os/os.h"

enum { TILE_WIDTH = 480, TILE_HEIGHT = 320 };

typedef struct {
    Program *program;
    Display display;
    Mission *mission;
    Desktop desktop;
    Image sheet;
    int tile;
} SheetMaker;

static bool open_place(SheetMaker *maker, GameId game, const char *map, int light, Error *error) {
    desktop_close(&maker->desktop);
    mission_close(maker->mission);
    maker->mission = mission_open(&maker->program->mounts, map,
                                  &(WorldSetup){.seed = 1, .light = light, .game = game}, error);
    return maker->mission && desktop_open(&maker->desktop, mission_catalog(maker->mission), error);
}

static void start_sheet(SheetMaker *maker, int tiles, int columns) {
    maker->sheet = image_make(maker->program->arena, columns * TILE_WIDTH,
                              (tiles + columns - 1) / columns * TILE_HEIGHT);
    maker->tile = 0;
}

static bool save_sheet(const SheetMaker *maker, GameId game, const char *what, Error *error) {
    const char *path = arena_format(maker->program->arena, "%s/%s-%s.png",
                                    maker->program->options->operands[0], GAME_NAMES[game], what);
    bool ok = image_save_png(maker->sheet, path, error);
    if (ok)
        puts(path);
    return ok;
}

// The first pilot's view.
static void add_tile(SheetMaker *maker, ViewChoice choice, const char *label) {
    Layout layout = layout_full_view(TILE_WIDTH, TILE_HEIGHT, false);
    View view;
    layout.scale = 1;
    mission_view(maker->mission, 0, &view);
    display_begin_frame(&maker->display);
    desktop_draw(
        &maker->desktop, maker->display.gfx,
        &(DesktopFrame){.view = &view,
                        .layout = &layout,
                        .choice = choice,
                        .hovered = NONE,
                        .is_one_off = true,
                        .detail = settings_detail(&maker->program->settings, DETAIL_MEDIUM),
                        .is_bare = true});
    Overlay *overlay = &maker->desktop.overlay;
    overlay_begin(overlay, layout.window);
    overlay_text(
        overlay, (Point){10, TILE_HEIGHT - 16},
        (TextStyle){
            .size = TEXT_MEDIUM, .color = 0xFFFFFFFF, .align = ALIGN_LEFT, .has_backing = true},
        "%s", label);
    overlay_end(overlay);
    int columns = maker->sheet.width / TILE_WIDTH;
    uint32_t *corner =
        &maker->sheet.pixels[maker->tile / columns * TILE_HEIGHT * maker->sheet.width +
                             maker->tile % columns * TILE_WIDTH];
    for (int y = 0; y < TILE_HEIGHT; y++)
        gfx_read_pixels(maker->display.gfx, (Rect){0, y, TILE_WIDTH, 1},
                        &corner[y * maker->sheet.width]);
    maker->tile++;
}

static void put_on_show(SheetMaker *maker, int vehicle) {
    mission_restart(maker->mission, &(WorldSetup){.seed = 1,
                                                  .light = (int)maker->mission->defs.light,
                                                  .game = maker->mission->defs.game});
    mission_join(maker->mission, &(Join){.callsign = "a", .vehicle = vehicle}, 0);
}

static bool is_first_with_canopy(const Defs *defs, int vehicle) {
    for (int i = 0; i < vehicle; i++)
        if (str_same(defs->vehicles[i].canopy, defs->vehicles[vehicle].canopy))
            return false;
    return true;
}

static bool show_vehicles(SheetMaker *maker, GameId game, int light, Error *error) {
    if (!open_place(maker, game, game_of(game)->usual_map, LIGHT_DAY, error) ||
        (light != LIGHT_DAY && maker->mission->defs.place.looks[light] &&
         !open_place(maker, game, game_of(game)->usual_map, light, error)))
        return false;
    const Defs *defs = &maker->mission->defs;
    bool is_day = light == LIGHT_DAY;
    int canopies = 0;
    start_sheet(maker, defs->vehicle_count, defs->vehicle_count > 16 ? 5 : 4);
    for (int i = 0; i < defs->vehicle_count; i++) {
        put_on_show(maker, i);
        add_tile(maker,
                 (ViewChoice){.is_circling = true,
                              .circle_deg = game_of(game)->showcase.circle_deg,
                              .widening = -0.3f},
                 defs->vehicles[i].title);
        canopies += is_first_with_canopy(defs, i);
    }
    if (!save_sheet(maker, game, is_day ? "vehicles" : "vehicles-night", error))
        return false;
    start_sheet(maker, 2 * canopies, 4);
    for (int i = 0; i < defs->vehicle_count; i++) {
        put_on_show(maker, i);
        for (int turn = 0; turn < 2 && is_first_with_canopy(defs, i); turn++)
            add_tile(maker, (ViewChoice){.head.yaw_deg = (float)turn * (is_day ? 60.0f : -60.0f)},
                     defs->vehicles[i].canopy);
    }
    return save_sheet(maker, game, is_day ? "canopies" : "canopies-night", error);
}

// A map is seen from its first spawn point, and a course at three places along a bot's run.
static bool show_map(SheetMaker *maker, GameId game, const char *name, Error *error) {
    Showcase showcase = game_of(game)->showcase;
    const char *looks[DAYLIGHTS] = {""};
    for (int light = 0; light < DAYLIGHTS; light++) {
        maker->tile += !looks[light];
        if (!looks[light])
            continue;
        if (!open_place(maker, game, name, light, error))
            return false;
        Mission *mission = maker->mission;
        memcpy(looks, mission->defs.place.looks, sizeof looks); // Only whether each is there.
        mission_add_bots(mission, showcase.bots, 2);
        for (int tick = 0; showcase.runs_first && tick < (7 + 15 * light) * TICKS_PER_SECOND;
             tick++)
            mission_step(mission);
        add_tile(maker, (ViewChoice){.is_chasing = true},
                 arena_format(maker->program->arena, "%s, %s", mission->defs.place.title,
                              DAYLIGHT_NAMES[light]));
    }
    return true;
}

static bool show_maps(SheetMaker *maker, GameId game, Error *error) {
    Names names =
        mounts_list(&maker->program->mounts, game_of(game)->map_type, maker->program->arena);
    start_sheet(maker, names.count * DAYLIGHTS, 2 * DAYLIGHTS);
    for (int i = 0; i < names.count; i++)
        if (!show_map(maker, game, names_at(names, i), error))
            return false;
    return save_sheet(maker, game, "maps", error);
}

bool command_sheets(Program *program, Error *error) {
    SheetMaker maker = {.program = program};
    bool ok = os_make_folder(program->options->operands[0], error) &&
              display_open(&maker.display,
                           (DisplayDesc){.width = TILE_WIDTH,
                                         .height = TILE_HEIGHT,
                                         .is_offscreen = true,
                                         .renderer = (Renderer)program->options->renderer},
                           error);
    for (int game = 0; ok && game < GAME_COUNT; game++)
        ok = show_vehicles(&maker, (GameId)game, LIGHT_DAY, error) &&
             show_vehicles(&maker, (GameId)game, LIGHT_NIGHT, error) &&
             show_maps(&maker, (GameId)game, error);
    desktop_close(&maker.desktop);
    display_close(&maker.display);
    mission_close(maker.mission);
    return ok;
}
