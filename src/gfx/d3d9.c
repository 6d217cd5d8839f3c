// The Direct3D 9 back end: the device, its windows, and getting it back when it is lost.
#include "gfx/d3d9_state.h"

#include <string.h>

#include "base/str.h"
#include "os/system.h"

static void release_window(D3dWindow *window) {
    D3D_RELEASE(window->color);
    D3D_RELEASE(window->depth);
    D3D_RELEASE(window->chain);
    window->window = NULL;
}

static void end_scene(D3d *d3d) {
    if (d3d->is_in_scene)
        IDirect3DDevice9_EndScene(d3d->device);
    d3d->is_in_scene = false;
}

// The device must hold none of the windows' surfaces either.
static void release_windows(D3d *d3d) {
    IDirect3DSurface9 *own = NULL;
    end_scene(d3d);
    if (SUCCEEDED(IDirect3DDevice9_GetBackBuffer(d3d->device, 0, 0, D3DBACKBUFFER_TYPE_MONO, &own)))
        IDirect3DDevice9_SetRenderTarget(d3d->device, 0, own);
    D3D_RELEASE(own);
    IDirect3DDevice9_SetDepthStencilSurface(d3d->device, NULL);
    for (int i = 0; i < D3D_MAX_WINDOWS; i++)
        release_window(&d3d->windows[i]);
    d3d->current = NULL;
}

static bool recover(D3d *d3d) {
    HRESULT state = IDirect3DDevice9_TestCooperativeLevel(d3d->device);
    if (state != D3DERR_DEVICENOTRESET)
        return SUCCEEDED(state);
    for (DWORD stage = 0; stage < 2; stage++)
        IDirect3DDevice9_SetTexture(d3d->device, stage, NULL);
    FOR_EACH(D3dTexture, it, d3d->textures, GFX_MAX_TEXTURES)
        if (it->is_captured)
            D3D_RELEASE(it->texture);
    release_windows(d3d);
    if (FAILED(IDirect3DDevice9_Reset(d3d->device, &d3d->own)))
        return false;
    d3d_set_fixed_states(d3d);
    return true;
}

static bool make_window(const D3d *d3d, D3dWindow *window) {
    const Gfx *gfx = &d3d->gfx;
    D3DPRESENT_PARAMETERS wanted = d3d->own;
    wanted.hDeviceWindow = gfx->platform.native_window(gfx->window);
    wanted.BackBufferWidth = (UINT)int_max(gfx->width, 1);
    wanted.BackBufferHeight = (UINT)int_max(gfx->height, 1);
    wanted.MultiSampleType = d3d->samples;
    wanted.PresentationInterval =
        d3d->waits_for_refresh ? D3DPRESENT_INTERVAL_ONE : D3DPRESENT_INTERVAL_IMMEDIATE;
    release_window(window);
    if (FAILED(IDirect3DDevice9_CreateAdditionalSwapChain(d3d->device, &wanted, &window->chain)) ||
        FAILED(IDirect3DSwapChain9_GetBackBuffer(window->chain, 0, D3DBACKBUFFER_TYPE_MONO,
                                                 &window->color)) ||
        FAILED(IDirect3DDevice9_CreateDepthStencilSurface(
            d3d->device, wanted.BackBufferWidth, wanted.BackBufferHeight, D3DFMT_D24S8,
            d3d->samples, 0, FALSE, &window->depth, NULL)))
        return false;
    window->window = gfx->window;
    window->width = gfx->width;
    window->height = gfx->height;
    return true;
}

// When all the places are taken, the last is used in turns.
static D3dWindow *find_window(D3d *d3d) {
    D3dWindow *spare = &d3d->windows[D3D_MAX_WINDOWS - 1];
    for (int i = D3D_MAX_WINDOWS - 1; i >= 0; i--) {
        if (d3d->windows[i].window == d3d->gfx.window)
            return &d3d->windows[i];
        spare = d3d->windows[i].window ? spare : &d3d->windows[i];
    }
    return spare;
}

static bool begin_frame(Gfx *gfx) {
    D3d *d3d = (D3d *)gfx;
    end_scene(d3d);
    d3d->current = NULL;
    if (!recover(d3d))
        return false;
    D3dWindow *window = find_window(d3d);
    bool is_fit = window->window == gfx->window && window->width == gfx->width &&
                  window->height == gfx->height;
    if (!is_fit && !make_window(d3d, window))
        return false;
    d3d->current = window;
    IDirect3DDevice9_SetRenderTarget(d3d->device, 0, window->color);
    IDirect3DDevice9_SetDepthStencilSurface(d3d->device, window->depth);
    d3d->is_in_scene = SUCCEEDED(IDirect3DDevice9_BeginScene(d3d->device));
    return d3d->is_in_scene;
}

static void end_frame(Gfx *gfx) {
    D3d *d3d = (D3d *)gfx;
    end_scene(d3d);
    if (d3d->current)
        IDirect3DSwapChain9_Present(d3d->current->chain, NULL, NULL, NULL, NULL, 0);
}

// Through a plain surface, as a multisampled one cannot be read. A lost device gives black.
static void read_pixels(Gfx *gfx, Rect area, uint32_t *pixels) {
    const D3d *d3d = (D3d *)gfx;
    IDirect3DSurface9 *plain = NULL;
    D3DLOCKED_RECT locked;
    RECT source = d3d_rect(area);
    size_t row_size = (size_t)area.width * sizeof *pixels;
    memset(pixels, 0, row_size * (size_t)area.height);
    if (d3d->current &&
        SUCCEEDED(IDirect3DDevice9_CreateRenderTarget(
            d3d->device, (UINT)area.width, (UINT)area.height, D3DFMT_X8R8G8B8, D3DMULTISAMPLE_NONE,
            0, TRUE, &plain, NULL)) &&
        SUCCEEDED(IDirect3DDevice9_StretchRect(d3d->device, d3d->current->color, &source, plain,
                                               NULL, D3DTEXF_NONE)) &&
        SUCCEEDED(IDirect3DSurface9_LockRect(plain, &locked, NULL, D3DLOCK_READONLY))) {
        for (int y = 0; y < area.height; y++)
            memcpy(pixels + y * area.width, (const uint8_t *)locked.pBits + y * locked.Pitch,
                   row_size);
        IDirect3DSurface9_UnlockRect(plain);
    }
    D3D_RELEASE(plain);
}

// A plain world needs nothing before its layers, or after them.
static void do_nothing(Gfx *gfx MAYBE_UNUSED) {
}

static void close_device(Gfx *gfx) {
    D3d *d3d = (D3d *)gfx;
    if (d3d->device)
        release_windows(d3d);
    D3D_RELEASE(d3d->device);
    D3D_RELEASE(d3d->direct3d);
}

// The one whose display has the window. Windows copies to any other's.
static UINT find_adapter(IDirect3D9 *direct3d, HWND window) {
    for (UINT adapter = 0; adapter < IDirect3D9_GetAdapterCount(direct3d); adapter++)
        if (IDirect3D9_GetAdapterMonitor(direct3d, adapter) ==
            MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY))
            return adapter;
    return D3DADAPTER_DEFAULT;
}

static bool can_multisample(const D3d *d3d, UINT adapter, D3DFORMAT format) {
    return SUCCEEDED(IDirect3D9_CheckDeviceMultiSampleType(
        d3d->direct3d, adapter, D3DDEVTYPE_HAL, format, TRUE, D3DMULTISAMPLE_4_SAMPLES, NULL));
}

static bool make_device(D3d *d3d, HWND window, Smoothing smoothing, Error *error) {
    UINT adapter = find_adapter(d3d->direct3d, window);
    D3DADAPTER_IDENTIFIER9 identity = {0};
    IDirect3D9_GetAdapterIdentifier(d3d->direct3d, adapter, 0, &identity);
    IDirect3D9_GetDeviceCaps(d3d->direct3d, adapter, D3DDEVTYPE_HAL, &d3d->caps);
    str_append(d3d->gfx.name, sizeof d3d->gfx.name, "Direct3D 9 on %s", identity.Description);
    d3d->gfx.is_software =
        strstr(identity.Description, "Basic Render") || strstr(identity.Description, "llvmpipe");
    bool is_smooth =
        smoothing == SMOOTH_ALWAYS || (smoothing == SMOOTH_WITH_GPU && !d3d->gfx.is_software);
    if (is_smooth && can_multisample(d3d, adapter, D3DFMT_X8R8G8B8) &&
        can_multisample(d3d, adapter, D3DFMT_D24S8))
        d3d->samples = D3DMULTISAMPLE_4_SAMPLES;
    d3d->own = (D3DPRESENT_PARAMETERS){.BackBufferWidth = 1,
                                       .BackBufferHeight = 1,
                                       .BackBufferFormat = D3DFMT_X8R8G8B8,
                                       .BackBufferCount = 1,
                                       .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                       .hDeviceWindow = window,
                                       .Windowed = TRUE};
    DWORD processing = d3d->caps.DevCaps & D3DDEVCAPS_HWTRANSFORMANDLIGHT
                           ? D3DCREATE_HARDWARE_VERTEXPROCESSING
                           : D3DCREATE_SOFTWARE_VERTEXPROCESSING;
    if (FAILED(IDirect3D9_CheckDeviceFormat(d3d->direct3d, adapter, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8,
                                            D3DUSAGE_DEPTHSTENCIL, D3DRTYPE_SURFACE, D3DFMT_D24S8)))
        return FAIL(error, "the driver has no 24-bit depth buffer with a stencil");
    HRESULT result =
        IDirect3D9_CreateDevice(d3d->direct3d, adapter, D3DDEVTYPE_HAL, window,
                                processing | D3DCREATE_FPU_PRESERVE, &d3d->own, &d3d->device);
    return SUCCEEDED(result) ||
           FAIL(error, "the driver gives no device (0x%08lX)", (unsigned long)result);
}

Gfx *gfx_open_d3d9(const GfxPlatform *platform, void *window, GfxWishes wishes, Error *error) {
    static const GfxBackend BACKEND = {
        .begin_frame = begin_frame,
        .end_frame = end_frame,
        .read_pixels = read_pixels,
        .set_viewport = d3d_set_viewport,
        .set_scissor = d3d_set_scissor,
        .clear = d3d_clear,
        .set_camera = d3d_set_camera,
        .buffer_fill = d3d_buffer_fill,
        .buffer_free = d3d_buffer_free,
        .texture_make = d3d_texture_make,
        .texture_free = d3d_texture_free,
        .texture_update = d3d_texture_update,
        .texture_capture = d3d_texture_capture,
        .draw = d3d_draw,
        .mesh_make = d3d_mesh_make,
        .mesh_free = d3d_mesh_free,
        .world_begin = do_nothing,
        .world_draw = d3d_world_draw,
        .world_end = do_nothing,
        .close = close_device,
    };
    typedef IDirect3D9 *WINAPI Create(UINT version);
    Arena arena = {0};
    D3d *d3d = ARENA_NEW(&arena, D3d, 1);
    d3d->gfx.arena = arena;
    d3d->gfx.backend = &BACKEND;
    d3d->gfx.platform = *platform;
    d3d->waits_for_refresh = wishes.waits_for_refresh;
    void *library = os_library_open("d3d9.dll", error);
    Create *create = library ? (Create *)os_library_function(library, "Direct3DCreate9") : NULL;
    d3d->direct3d = create ? create(D3D_SDK_VERSION) : NULL;
    if (library && !d3d->direct3d)
        error_set(error, "no driver offers it");
    if (!d3d->direct3d ||
        !make_device(d3d, platform->native_window(window), wishes.smoothing, error)) {
        gfx_close(&d3d->gfx);
        return NULL;
    }
    d3d_set_fixed_states(d3d);
    return &d3d->gfx;
}
