// What gfx.h and world.h promise, read back from a real device. On Windows that is Direct3D 9.
#include "support.h"

#include "app/devices/display.h"
#include "gfx/batch.h"
#include "gfx/color.h"
#include "gfx/world.h"

enum { SIZE = 64 };
#define BLACK 0xFF000000u
#define WHITE 0xFFFFFFFFu
#define RED 0xFFFF0000u
#define BLUE 0xFF0000FFu

static Display display;
static Arena arena;
static Batch batch = {.arena = &arena};
static GfxList list;
static const Rect ALL = {0, 0, SIZE, SIZE};

static Gfx *begin(void) {
    assert_true(display_begin_frame(&display));
    gfx_clear(display.gfx, GFX_CLEAR_COLOR | GFX_CLEAR_DEPTH_STENCIL, BLACK);
    gfx_set_viewport(display.gfx, ALL);
    camera_apply_flat(display.gfx, ALL);
    return display.gfx;
}

static void quad(Rect area, float z, uint32_t color, GfxDraw states) {
    GfxVertex corners[4];
    for (int i = 0; i < 4; i++) {
        float u = i == 1 || i == 2 ? 1 : 0;
        float v = i >= 2 ? 1 : 0;
        corners[i] = (GfxVertex){.position = {(float)area.x + u * (float)area.width,
                                              (float)area.y + v * (float)area.height, z},
                                 .color = color,
                                 .uv = {u, v},
                                 .uv2 = {states.is_soft ? 4 : v, u}};
    }
    batch_quad(&batch, corners);
    batch_flush(&batch, display.gfx, states);
}

static uint32_t pixel_at(int x, int y) {
    uint32_t pixels[SIZE][SIZE];
    gfx_read_pixels(display.gfx, ALL, pixels[0]);
    return pixels[y][x];
}

static void assert_pixel(int x, int y, uint32_t expected) {
    uint32_t pixel = pixel_at(x, y);
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(pixel >> shift & 0xFF) - (int)(expected >> shift & 0xFF)) > 2)
            fail_msg("pixel %d, %d is %08X, not %08X", x, y, pixel, expected);
}

TEST(pixels_count_from_the_top_left) {
    Gfx *gfx = begin();
    gfx_set_scissor(gfx, (Rect){0, 0, 4, SIZE});
    quad((Rect){2, 3, 5, 1}, 0, RED, (GfxDraw){0});
    assert_pixel(2, 3, RED);
    assert_pixel(1, 3, BLACK);
    assert_pixel(2, 4, BLACK);
    assert_pixel(4, 3, BLACK);
}

TEST(a_padded_texture_maps_pixel_on_pixel) {
    Gfx *gfx = begin();
    const uint32_t pixels[] = {RED, RED, BLUE, RED, RED, RED, WHITE, RED, RED};
    GfxTexture texture =
        gfx_texture_make(gfx, &(GfxTextureDesc){.width = 3, .height = 3, .pixels = pixels});
    gfx_texture_update(gfx, texture, (Rect){1, 1, 1, 1}, &(uint32_t){0x0000FF00});
    quad((Rect){0, 0, 3, 3}, 0, WHITE, (GfxDraw){.textures = {texture}});
    assert_pixel(2, 0, BLUE);
    assert_pixel(0, 2, WHITE);
    assert_pixel(1, 1, 0xFF00FF00);

    // The second stage has u and v swapped, and the middle texel is clear.
    quad((Rect){8, 0, 3, 3}, 0, WHITE,
         (GfxDraw){.textures = {texture, texture}, .blend = BLEND_ALPHA});
    assert_pixel(8, 2, BLUE);
    assert_pixel(9, 1, BLACK);

    gfx_texture_capture(gfx, texture, (Rect){0, 0, 3, 3});
    quad((Rect){0, 8, 3, 3}, 0, WHITE, (GfxDraw){.textures = {texture}});
    assert_pixel(2, 8, BLUE);
    assert_pixel(0, 10, WHITE);
    gfx_texture_free(gfx, texture);
}

TEST(blending) {
    begin();
    quad(ALL, 0, 0x80FF0000, (GfxDraw){.blend = BLEND_ALPHA});
    assert_pixel(8, 0, 0xFF800000);
    quad(ALL, 0, 0x00000040, (GfxDraw){.blend = BLEND_PREMULTIPLIED});
    assert_pixel(8, 0, 0xFF800040);
}

// A level square a metre wide about its origin, that faces up. With two parts, each is a half.
static GfxMesh square(uint32_t color, GfxMaterial material, int parts) {
    static const float CORNERS[2][3][2] = {{{0, 0}, {1, 0}, {1, 1}}, {{0, 0}, {1, 1}, {0, 1}}};
    MeshBuilder builder = {.arena = &arena};
    for (int half = 0; half < 2; half++) {
        GfxMeshVertex corners[3];
        for (int i = 0; i < 3; i++) {
            const float *uv = CORNERS[half][i];
            corners[i] = (GfxMeshVertex){.position = {uv[0] - 0.5f, uv[1] - 0.5f, 0},
                                         .normal = {0, 0, 1},
                                         .color = color,
                                         .uv = {uv[0], uv[1]},
                                         .edges_m = {9, 9, 9, 9},
                                         .part = (uint8_t)(half % parts),
                                         .openness = 255,
                                         .sunshine = 255};
        }
        mesh_builder_add(&builder, &material, corners);
    }
    assert_int_equal(builder.vertex_count, parts == 1 ? 4 : 6);
    return gfx_mesh_make(display.gfx, &builder);
}

// The eye is 32 m up and looks down, so on the ground a metre is a pixel, and north is up.
static GfxWorld begin_world(void) {
    begin();
    gfx_list_clear(&list);
    return (GfxWorld){.area = ALL,
                      .camera = camera_make((Vec3){0, 0, SIZE / 2.0f}, 0, -90, 1, 1),
                      .cabin_zoom = 1,
                      .near_m = 1,
                      .far_m = 200,
                      .atmosphere = {.sun = {0, 0, 1},
                                     .ambient = {1, 1, 1},
                                     .fog_start_m = 500,
                                     .fog_end_m = 600},
                      .list = &list,
                      .shadow_size = 256,
                      .shadow_m = 200};
}

static GfxPlacement *put(GfxLayer layer, GfxMesh mesh, int parts, Vec3 at, float width_m) {
    GfxPlacement *placements = gfx_list_place(&list, parts);
    for (int i = 0; i < parts; i++)
        placements[i] = (GfxPlacement){.x_axis = {width_m, 0, 0},
                                       .y_axis = {0, width_m, 0},
                                       .z_axis = {0, 0, width_m},
                                       .origin = at,
                                       .sunshine = 1,
                                       .tint = {1, 1, 1},
                                       .alpha = 1};
    gfx_list_add(&list, layer, mesh, placements, parts);
    return placements;
}

static void draw_layers(const GfxWorld *world) {
    gfx_world_begin(display.gfx, world);
    for (int layer = 0; layer <= LAYER_GHOSTS; layer++)
        gfx_world_draw(display.gfx, (GfxLayer)layer);
}

static void draw(const GfxWorld *world) {
    draw_layers(world);
    gfx_world_end(display.gfx);
}

TEST(each_part_of_each_use_has_its_own_place_and_tint) {
    GfxWorld world = begin_world();
    GfxMesh mesh = square(WHITE, (GfxMaterial){0}, 2);
    put(LAYER_SOLID, mesh, 2, (Vec3){-16, 16, 0}, 20)[1].tint = (Vec3){1, 0, 0};
    put(LAYER_SOLID, mesh, 2, (Vec3){16, 16, 0}, 20)[0] = (GfxPlacement){0};
    put(LAYER_SOLID, mesh, 2, (Vec3){16, -16, 0}, 20)[0].y_axis.y = -20; // Its back is up.
    draw(&world);
    assert_pixel(10, 10, RED);
    assert_pixel(22, 22, WHITE);
    assert_pixel(42, 10, WHITE);
    assert_pixel(54, 22, BLACK);
    assert_pixel(56, 46, BLACK);
    assert_int_equal(gfx_counts(display.gfx).draws, gfx_can_shade(display.gfx) ? 1 : 5);
}

TEST(light_fog_and_spotlights) {
    GfxWorld world = begin_world();
    GfxMesh lit = square(WHITE, (GfxMaterial){0}, 1);
    world.atmosphere = (GfxAtmosphere){.ambient = {0.125f, 0.125f, 0.125f},
                                       .sun = {0, 0, 1},
                                       .sun_color = {0.5f, 0, 0},
                                       .fill = {0, 0, -1},
                                       .fill_color = {1, 1, 1},
                                       .fog = {0, 0, 1},
                                       .fog_start_m = 32,
                                       .fog_end_m = 96};
    world.lights[world.light_count++] = (GfxLight){.from = {-16, -16, 40},
                                                   .span = {0, 0, -1},
                                                   .color = {0, 0.5f, 0},
                                                   .reach_m = 100,
                                                   .is_spot = true};
    put(LAYER_SOLID, lit, 1, (Vec3){-16, 16, 0}, 4);
    put(LAYER_SOLID, lit, 1, (Vec3){0, 16, 0}, 4)->sunshine = 0.5f;
    put(LAYER_SOLID, lit, 1, (Vec3){-16, -16, 0}, 4);
    put(LAYER_SOLID, square(RED, (GfxMaterial){.shading = SHADING_BAKED}, 1), 1,
        (Vec3){32, 32, -32}, 8);
    draw(&world);
    assert_pixel(16, 16, 0xFFA02020);
    assert_pixel(32, 16, 0xFF602020);
    assert_pixel(16, 48, 0xFFA06020);
    assert_pixel(48, 16, 0xFF800080);
}

TEST(pictures_are_shifted_cut_out_and_added) {
    GfxWorld world = begin_world();
    const uint32_t pixels[] = {RED, 0x00000000, 0x00000000, 0x00000000, BLUE, BLUE, BLUE, BLUE};
    GfxTexture picture = gfx_texture_make(
        display.gfx,
        &(GfxTextureDesc){.width = 4, .height = 2, .pixels = pixels, .is_crisp = true});
    GfxMesh cut = square(WHITE, (GfxMaterial){.texture = picture, .cuts_out = true}, 1);
    put(LAYER_SOLID, cut, 1, (Vec3){-16, 16, 0}, 16);
    put(LAYER_SOLID, cut, 1, (Vec3){16, 16, 0}, 16)->shift_v = 0.5f;
    put(LAYER_SOLID, square(0xFF008000, (GfxMaterial){.glow = picture}, 1), 1, (Vec3){-16, -16, 0},
        16);
    put(LAYER_SOLID, square(WHITE, (GfxMaterial){0}, 1), 1, (Vec3){0, 0, -1}, 100);
    draw(&world);
    assert_pixel(9, 20, RED);
    assert_pixel(20, 20, WHITE);
    assert_pixel(52, 20, BLUE);
    assert_pixel(9, 52, 0xFFFF8000);
}

TEST(no_pixel_gets_two_flat_shadows_and_the_cabin_is_before_all) {
    GfxWorld world = begin_world();
    GfxMesh white = square(WHITE, (GfxMaterial){0}, 1);
    GfxMesh red = square(RED, (GfxMaterial){0}, 1);
    put(LAYER_SOLID, white, 1, (Vec3){0}, 100);
    for (int i = 0; i < 2; i++) {
        GfxPlacement *shadow =
            put(LAYER_FLAT_SHADOWS, red, 1, (Vec3){-16 + 4 * (float)i, 16, 0}, 16);
        shadow->tint = (Vec3){0};
        shadow->alpha = 0.5f;
    }
    put(LAYER_SOLID, white, 1, (Vec3){1, -1, 30.5f}, 1);
    put(LAYER_CABIN, red, 1, (Vec3){1, -1, 30}, 1);
    draw_layers(&world);
    quad((Rect){10, 10, 12, 12}, -1, BLUE, (GfxDraw){.is_hidden_by_solids = true});
    quad((Rect){-22, -22, 12, 12}, 0, BLUE,
         (GfxDraw){.is_hidden_by_solids = true, .is_biased = true});
    gfx_world_end(display.gfx);
    assert_pixel(9, 16, 0xFF808080);
    assert_pixel(18, 16, 0xFF808080);
    assert_pixel(50, 50, RED);
    assert_pixel(48, 16, WHITE);
    assert_pixel(16, 48, BLUE);
}

#ifndef _WIN32
static float green_at(int x, int y) {
    return color_rgb(pixel_at(x, y)).y;
}

static GfxWorld begin_fine_world(void) {
    GfxWorld world = begin_world();
    world.is_fine = true;
    world.atmosphere.ambient = rgb_grey(0.3f);
    put(LAYER_SOLID, square(WHITE, (GfxMaterial){0}, 1), 1, (Vec3){0}, 100);
    return world;
}

TEST(a_fine_world_has_shadows_where_the_sun_throws_them) {
    GfxWorld world = begin_fine_world();
    world.atmosphere.sun = vec3_unit((Vec3){1, 0, 1});
    world.atmosphere.sun_color = rgb_grey(0.6f);
    put(LAYER_NEAR_CASTERS, square(WHITE, (GfxMaterial){0}, 1), 1, (Vec3){4, 0, 20}, 10);
    draw(&world);
    assert_near(green_at(16, 32), 0.29, 0.04);
    assert_near(green_at(36, 32), 0.72, 0.06);
    assert_near(green_at(16, 16), 0.7, 0.06);
}

TEST(a_beam_lights_all_that_it_passes_and_mist_hides_what_is_low) {
    GfxWorld world = begin_fine_world();
    world.lights[world.light_count++] =
        (GfxLight){.from = {-20, 16, 2}, .span = {40, 0, 0}, .color = {0, 1, 0}, .reach_m = 10};
    draw(&world);
    assert_true(green_at(16, 16) > 0.7f && green_at(48, 16) > 0.7f && green_at(32, 32) < 0.35f);

    world = begin_fine_world();
    world.atmosphere.fog = (Vec3){0, 1, 0};
    world.atmosphere.mist_depth_m = 15;
    put(LAYER_SOLID, square(WHITE, (GfxMaterial){0}, 1), 1, (Vec3){-2, 0, 24}, 2);
    draw(&world);
    assert_true(green_at(40, 32) > 0.55f && green_at(24, 32) < 0.38f);
}

TEST(what_glows_blooms_and_edges_are_smooth) {
    for (int glows = 0; glows < 2; glows++) {
        GfxWorld world = begin_fine_world();
        GfxMaterial material = {.shading = glows ? SHADING_GLOW : SHADING_BAKED};
        world.atmosphere.ambient = (Vec3){0};
        put(LAYER_SOLID, square(0xFFE0E0E0, material, 1), 1, (Vec3){0, 0, 0.1f}, 17);
        draw(&world);
        assert_int_equal(green_at(44, 32) > 0.1f, glows);
        assert_true(green_at(40, 32) > 0.25f && green_at(40, 32) < green_at(32, 32) - 0.1f);
    }
}

TEST(a_soft_sprite_fades_into_the_ground) {
    GfxWorld world = begin_fine_world();
    const GfxDraw soft = {
        .blend = BLEND_PREMULTIPLIED, .is_hidden_by_solids = true, .is_soft = true};
    world.atmosphere.ambient = (Vec3){0};
    draw_layers(&world);
    quad((Rect){-12, -4, 8, 8}, 1, 0xFFA0A0A0, soft);
    quad((Rect){4, -4, 8, 8}, 5, 0xFFA0A0A0, soft);
    gfx_world_end(display.gfx);
    assert_near(green_at(24, 32), 0.15, 0.03);
    assert_near(green_at(41, 32), 0.64, 0.04);
}

// The last of these shows that an error would be seen.
TEST(the_driver_has_found_no_error) {
    unsigned (*get_error)(void);
    void (*enable)(unsigned feature);
    *(void **)&get_error = SDL_GL_GetProcAddress("glGetError");
    *(void **)&enable = SDL_GL_GetProcAddress("glEnable");
    assert_true(gfx_can_shade(display.gfx));
    assert_int_equal(strstr(gfx_name(display.gfx), "OpenGL ES") != NULL,
                     getenv("MESA_GL_VERSION_OVERRIDE") != NULL);
    assert_int_equal(get_error(), 0);
    enable(0);
    assert_int_not_equal(get_error(), 0);
}
#endif

static int open_device(void **state MAYBE_UNUSED) {
    DisplayDesc desc = {.width = 640, .height = 360, .is_offscreen = true};
#ifdef _WIN32
    desc.renderer = RENDERER_D3D9;
#endif
    assert_ok(display_open(&display, desc, &error));
    return 0;
}

static int close_device(void **state MAYBE_UNUSED) {
    display_close(&display);
    arena_free(&arena);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_count_from_the_top_left),
        cmocka_unit_test(a_padded_texture_maps_pixel_on_pixel),
        cmocka_unit_test(blending),
        cmocka_unit_test(each_part_of_each_use_has_its_own_place_and_tint),
        cmocka_unit_test(light_fog_and_spotlights),
        cmocka_unit_test(pictures_are_shifted_cut_out_and_added),
        cmocka_unit_test(no_pixel_gets_two_flat_shadows_and_the_cabin_is_before_all),
#ifndef _WIN32
        cmocka_unit_test(a_fine_world_has_shadows_where_the_sun_throws_them),
        cmocka_unit_test(a_beam_lights_all_that_it_passes_and_mist_hides_what_is_low),
        cmocka_unit_test(what_glows_blooms_and_edges_are_smooth),
        cmocka_unit_test(a_soft_sprite_fades_into_the_ground),
        cmocka_unit_test(the_driver_has_found_no_error),
#endif
    };
    return cmocka_run_group_tests(tests, open_device, close_device);
}
