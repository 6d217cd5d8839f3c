// What gfx.h promises, read back from a real device.
#include "support.h"

#include "app/devices/display.h"
#include "gfx/batch.h"
#include "gfx/camera.h"

enum { SIZE = 16 };
#define BLACK 0xFF000000u
#define WHITE 0xFFFFFFFFu
#define RED 0xFFFF0000u
#define BLUE 0xFF0000FFu

static Display display;
static Arena arena;
static Batch batch = {.arena = &arena};
static const Rect ALL = {0, 0, SIZE, SIZE};

static Gfx *begin(void) {
    assert_true(display_begin_frame(&display));
    gfx_clear(display.gfx, GFX_CLEAR_COLOR | GFX_CLEAR_DEPTH_STENCIL, BLACK);
    gfx_set_viewport(display.gfx, ALL);
    camera_apply_flat(display.gfx, ALL);
    return display.gfx;
}

// It winds clockwise. A larger z is nearer.
static void quad(Rect area, float z, uint32_t color, GfxDraw states) {
    GfxVertex corners[4];
    for (int i = 0; i < 4; i++) {
        float u = i == 1 || i == 2 ? 1 : 0;
        float v = i >= 2 ? 1 : 0;
        corners[i] = (GfxVertex){.position = {(float)area.x + u * (float)area.width,
                                              (float)area.y + v * (float)area.height, z},
                                 .normal = {0, 0, 1},
                                 .color = color,
                                 .uv = {u, v},
                                 .uv2 = {v, u}};
    }
    batch_quad(&batch, corners);
    batch_flush(&batch, display.gfx, states);
}

static void assert_pixel(int x, int y, uint32_t expected) {
    uint32_t pixels[SIZE][SIZE];
    gfx_read_pixels(display.gfx, ALL, pixels[0]);
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(pixels[y][x] >> shift & 0xFF) - (int)(expected >> shift & 0xFF)) > 2)
            fail_msg("pixel %d, %d is %08X, not %08X", x, y, pixels[y][x], expected);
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

    // The second stage has u and v swapped, and the middle texel is cut out.
    quad((Rect){8, 0, 3, 3}, 0, WHITE, (GfxDraw){.textures = {texture, texture}, .cuts_out = true});
    assert_pixel(8, 2, BLUE);
    assert_pixel(9, 1, BLACK);

    gfx_texture_capture(gfx, texture, (Rect){0, 0, 3, 3});
    quad((Rect){0, 8, 3, 3}, 0, WHITE, (GfxDraw){.textures = {texture}});
    assert_pixel(2, 8, BLUE);
    assert_pixel(0, 10, WHITE);
    gfx_texture_free(gfx, texture);
}

TEST(depth_bias_and_culling) {
    begin();
    quad(ALL, 0, RED, (GfxDraw){.depth = DEPTH_READ_WRITE});
    quad(ALL, -2e-7f, BLUE, (GfxDraw){.depth = DEPTH_READ});
    assert_pixel(5, 5, RED);
    quad(ALL, -2e-7f, BLUE, (GfxDraw){.depth = DEPTH_READ, .is_biased = true});
    assert_pixel(5, 5, BLUE);
    quad(ALL, 0, WHITE, (GfxDraw){.culls_back = true});
    assert_pixel(5, 5, BLUE);
}

TEST(stencil_and_blending) {
    begin();
    quad((Rect){0, 0, 8, SIZE}, 0, WHITE,
         (GfxDraw){.blend = BLEND_NO_COLOR, .stencil = {.value = 3, .marks = true}});
    for (int i = 0; i < 2; i++)
        quad(ALL, 0, 0x80FF0000,
             (GfxDraw){.blend = BLEND_ALPHA,
                       .stencil = {.value = 3, .marks = true, .avoids = true}});
    assert_pixel(7, 0, BLACK);
    assert_pixel(8, 0, 0xFF800000);
    quad(ALL, 0, 0x00000040, (GfxDraw){.blend = BLEND_PREMULTIPLIED});
    assert_pixel(8, 0, 0xFF800040);
}

TEST(lights_fog_and_the_model_matrix) {
    Gfx *gfx = begin();
    gfx_set_atmosphere(gfx, &(GfxAtmosphere){.ambient = 0xFF202020,
                                             .lights = {{.toward = {0, 0, 1}, .color = 0xFF800000},
                                                        {.toward = {0, 0, -1}, .color = WHITE}},
                                             .fog = BLUE,
                                             .fog_start = 0,
                                             .fog_end = 1});
    Matrix right = {{1, [5] = 1, [10] = 1, [12] = 8, [15] = 1}};
    quad((Rect){0, 0, 8, SIZE}, -0.5f, RED, (GfxDraw){.is_fogged = true});
    quad((Rect){0, 0, 8, SIZE}, 0, WHITE, (GfxDraw){.model = &right, .is_lit = true});
    assert_pixel(0, 0, 0xFF800080);
    assert_pixel(9, 0, 0xFFA02020);
}

static int open_device(void **state MAYBE_UNUSED) {
    assert_ok(display_open(
        &display,
        (DisplayDesc){
            .width = 640, .height = 360, .is_offscreen = true, .renderer = USUAL_RENDERER},
        &error));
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
        cmocka_unit_test(depth_bias_and_culling),
        cmocka_unit_test(stencil_and_blending),
        cmocka_unit_test(lights_fog_and_the_model_matrix),
    };
    return cmocka_run_group_tests(tests, open_device, close_device);
}
