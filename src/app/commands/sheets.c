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
} Darkroom;

static bool open_place(Darkroom *room, GameId game, const char *map, int light, Error *error) {
    desktop_close(&room->desktop);
    mission_close(room->mission);
    room->mission = mission_open(&room->program->mounts, map,
                                 &(WorldSetup){1, .light = light, .game = game}, error);
    return room->mission && desktop_open(&room->desktop, mission_catalog(room->mission), error);
}

static void start_sheet(Darkroom *room, int tiles, int columns) {
    room->sheet = image_make(room->program->arena, columns * TILE_WIDTH,
                             (tiles + columns - 1) / columns * TILE_HEIGHT);
    room->tile = 0;
}

static bool save_sheet(const Darkroom *room, GameId game, const char *what, Error *error) {
    const char *path = arena_format(room->program->arena, "%s/%s-%s.png",
                                    room->program->options->operands[0], GAME_NAMES[game], what);
    bool ok = image_save_png(room->sheet, path, error);
    if (ok)
        puts(path);
    return ok;
}

// The first pilot's view.
static void add_tile(Darkroom *room, ViewChoice choice, const char *label) {
    Layout layout = layout_full_view(TILE_WIDTH, TILE_HEIGHT, false);
    View view;
    layout.scale = 1;
    mission_view(room->mission, 0, &view);
    display_begin_frame(&room->display);
    desktop_draw(&room->desktop, room->display.gfx,
                 &(DesktopFrame){&view, &layout, .choice = choice, .hovered = NONE,
                                 .is_one_off = true,
                                 .detail = settings_detail(&room->program->settings, DETAIL_MEDIUM),
                                 .is_bare = true});
    Overlay *overlay = &room->desktop.overlay;
    overlay_begin(overlay, layout.window);
    overlay_text(overlay, (Point){10, TILE_HEIGHT - 16},
                 (TextStyle){TEXT_MEDIUM, 0xFFFFFFFF, ALIGN_LEFT, true}, "%s", label);
    overlay_end(overlay);
    int columns = room->sheet.width / TILE_WIDTH;
    uint32_t *corner = &room->sheet.pixels[room->tile / columns * TILE_HEIGHT * room->sheet.width +
                                           room->tile % columns * TILE_WIDTH];
    for (int y = 0; y < TILE_HEIGHT; y++)
        gfx_read_pixels(room->display.gfx, (Rect){0, y, TILE_WIDTH, 1},
                        &corner[y * room->sheet.width]);
    room->tile++;
}

static void put_on_show(Darkroom *room, int vehicle) {
    mission_restart(room->mission, &(WorldSetup){1, .light = (int)room->mission->defs.light,
                                                 .game = room->mission->defs.game});
    mission_join(room->mission, &(Join){"a", .vehicle = vehicle}, 0);
}

static bool is_first_with_canopy(const Defs *defs, int vehicle) {
    for (int i = 0; i < vehicle; i++)
        if (str_same(defs->vehicles[i].canopy, defs->vehicles[vehicle].canopy))
            return false;
    return true;
}

static bool show_vehicles(Darkroom *room, GameId game, Error *error) {
    if (!open_place(room, game, game_of(game)->usual_map, LIGHT_DAY, error))
        return false;
    const Defs *defs = &room->mission->defs;
    int canopies = 0;
    start_sheet(room, defs->vehicle_count, defs->vehicle_count > 16 ? 5 : 4);
    for (int i = 0; i < defs->vehicle_count; i++) {
        put_on_show(room, i);
        add_tile(room,
                 (ViewChoice){.is_circling = true,
                              .circle_deg = game == GAME_MECH ? 208 : 140,
                              .widening = -0.3f},
                 defs->vehicles[i].title);
        canopies += is_first_with_canopy(defs, i);
    }
    if (!save_sheet(room, game, "vehicles", error))
        return false;
    start_sheet(room, canopies, 4);
    for (int i = 0; i < defs->vehicle_count; i++) {
        put_on_show(room, i);
        if (is_first_with_canopy(defs, i))
            add_tile(room, (ViewChoice){0}, defs->vehicles[i].canopy);
    }
    return save_sheet(room, game, "canopies", error);
}

// A map is seen from its first spawn point, and a course at three places along a bot's run.
static bool show_map(Darkroom *room, GameId game, const char *name, Error *error) {
    const char *looks[DAYLIGHTS] = {""};
    for (int light = 0; light < DAYLIGHTS; light++) {
        room->tile += !looks[light];
        if (!looks[light])
            continue;
        if (!open_place(room, game, name, light, error))
            return false;
        Mission *mission = room->mission;
        memcpy(looks, mission->defs.place.looks, sizeof looks); // Only whether each is there.
        mission_add_bots(mission, game == GAME_VTV ? 5 : 1, 2);
        for (int tick = 0; game == GAME_VTV && tick < (7 + 15 * light) * TICKS_PER_SECOND; tick++)
            mission_step(mission);
        add_tile(room, (ViewChoice){.is_chasing = true},
                 arena_format(room->program->arena, "%s, %s", mission->defs.place.title,
                              DAYLIGHT_NAMES[light]));
    }
    return true;
}

static bool show_maps(Darkroom *room, GameId game, Error *error) {
    Names names =
        mounts_list(&room->program->mounts, game_of(game)->map_type, room->program->arena);
    start_sheet(room, names.count * DAYLIGHTS, 2 * DAYLIGHTS);
    for (int i = 0; i < names.count; i++)
        if (!show_map(room, game, names_at(names, i), error))
            return false;
    return save_sheet(room, game, "maps", error);
}

bool command_sheets(Program *program, Error *error) {
    Darkroom room = {.program = program};
    bool ok = os_make_folder(program->options->operands[0], error) &&
              display_open(&room.display,
                           (DisplayDesc){TILE_WIDTH, TILE_HEIGHT, .is_offscreen = true,
                                         .renderer = (Renderer)program->options->renderer},
                           error);
    for (int game = 0; ok && game < GAME_COUNT; game++)
        ok = show_vehicles(&room, (GameId)game, error) && show_maps(&room, (GameId)game, error);
    desktop_close(&room.desktop);
    display_close(&room.display);
    mission_close(room.mission);
    return ok;
}
