// Direct3D 9 with several windows, and losing its device.
#include "support.h"

#include <d3d9.h>

#include "app/devices/display.h"
#include "gfx/camera.h"

#define RED 0xFFFF0000u
#define BLUE 0xFF0000FFu

static Display display;

// Wine never loses a windowed device, so the test says that it is lost, through the table of
// methods that all devices share. The reset is real, and fails if anything that is lost is still
// held.
static HRESULT pretended;
static int resets;
static HRESULT(WINAPI *real_reset)(IDirect3DDevice9 *, D3DPRESENT_PARAMETERS *);

static HRESULT WINAPI pretend(IDirect3DDevice9 *device MAYBE_UNUSED) {
    return pretended;
}

static HRESULT WINAPI count_reset(IDirect3DDevice9 *device, D3DPRESENT_PARAMETERS *parameters) {
    HRESULT result = real_reset(device, parameters);
    resets++;
    pretended = SUCCEEDED(result) ? D3D_OK : pretended;
    return result;
}

static void take_over_devices(void) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    IDirect3DDevice9 *device = NULL;
    D3DPRESENT_PARAMETERS plain = {.BackBufferWidth = 1,
                                   .BackBufferHeight = 1,
                                   .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                   .Windowed = TRUE};
    DWORD before;
    assert_true(
        SUCCEEDED(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, GetDesktopWindow(),
                                          D3DCREATE_SOFTWARE_VERTEXPROCESSING, &plain, &device)));
    IDirect3DDevice9Vtbl *methods = (IDirect3DDevice9Vtbl *)device->lpVtbl;
    assert_true(VirtualProtect(methods, sizeof *methods, PAGE_READWRITE, &before));
    real_reset = methods->Reset;
    methods->Reset = count_reset;
    methods->TestCooperativeLevel = pretend;
    IDirect3DDevice9_Release(device);
    IDirect3D9_Release(direct3d);
}

static uint32_t pixel_at(int x, int y) {
    uint32_t pixel;
    gfx_read_pixels(display.gfx, (Rect){x, y, 1, 1}, &pixel);
    return pixel;
}

static uint32_t draw_with(GfxBuffer buffer, GfxTexture texture) {
    gfx_clear(display.gfx, GFX_CLEAR_COLOR, 0);
    camera_apply_flat(display.gfx, (Rect){0, 0, 1, 1});
    gfx_draw(display.gfx, &(GfxDraw){.buffer = buffer, .count = 3, .textures = {texture}});
    return pixel_at(5, 5);
}

TEST(buffers_and_textures_outlast_a_lost_device) {
    const GfxVertex corners[] = {{.position = {0, 0, 0}, .color = ~0u},
                                 {.position = {2, 0, 0}, .color = ~0u},
                                 {.position = {0, 2, 0}, .color = ~0u}};
    Gfx *gfx = display.gfx;
    GfxBuffer buffers[] = {gfx_buffer_make(gfx, corners, 3), gfx_buffer_make(gfx, NULL, 0)};
    GfxTexture red = gfx_texture_make(
        gfx, &(GfxTextureDesc){.width = 1, .height = 1, .pixels = &(uint32_t){RED}});
    GfxTexture captured = gfx_texture_make(gfx, &(GfxTextureDesc){.width = 4, .height = 4});
    gfx_buffer_fill(gfx, buffers[1], corners, 3);
    take_over_devices();
    for (int losses = 0; losses < 3; losses++) {
        assert_true(display_begin_frame(&display));
        assert_int_equal(resets, losses);
        assert_int_equal(draw_with(buffers[0], red), RED);
        gfx_texture_capture(gfx, captured, (Rect){0, 0, 4, 4});
        assert_int_equal(draw_with(buffers[1], captured), RED);
        gfx_end_frame(gfx);
        pretended = D3DERR_DEVICELOST;
        assert_false(display_begin_frame(&display));
        pretended = D3DERR_DEVICENOTRESET;
    }
}

TEST(each_window_has_its_own_frame_and_size) {
    SDL_Window *second = SDL_CreateWindow("", 0, 0, 300, 200, 0);
    for (int width = 300; width <= 400; width += 100) {
        assert_true(display_begin_frame(&display));
        gfx_clear(display.gfx, GFX_CLEAR_COLOR, RED);
        assert_true(gfx_begin_frame(display.gfx, second, width, 200));
        gfx_clear(display.gfx, GFX_CLEAR_COLOR, BLUE);
        assert_int_equal(pixel_at(width - 1, 199), BLUE);
        gfx_end_frame(display.gfx);
        assert_true(display_begin_frame(&display));
        assert_int_equal(pixel_at(63, 63), RED);
    }
    SDL_DestroyWindow(second);
}

static int open_device(void **state MAYBE_UNUSED) {
    assert_ok(display_open(
        &display,
        (DisplayDesc){.width = 64, .height = 64, .is_offscreen = true, .renderer = RENDERER_D3D9},
        &error));
    return 0;
}

static int close_device(void **state MAYBE_UNUSED) {
    display_close(&display);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buffers_and_textures_outlast_a_lost_device),
        cmocka_unit_test(each_window_has_its_own_frame_and_size),
    };
    return cmocka_run_group_tests(tests, open_device, close_device);
}
