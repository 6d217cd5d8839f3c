// Direct3D 9's states and drawing.
#include "gfx/d3d9_state.h"

#include <string.h>

static const Matrix IDENTITY = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1}};

static void set_state(const D3d *d3d, D3DRENDERSTATETYPE state, DWORD value) {
    IDirect3DDevice9_SetRenderState(d3d->device, state, value);
}

static void set_real_state(const D3d *d3d, D3DRENDERSTATETYPE state, float value) {
    DWORD bits;
    memcpy(&bits, &value, sizeof bits);
    set_state(d3d, state, bits);
}

// Columns that multiply from the left lie in memory as Direct3D's rows do, from the right.
static void set_matrix(const D3d *d3d, int which, const Matrix *matrix) {
    D3DMATRIX same;
    memcpy(&same, matrix, sizeof same);
    IDirect3DDevice9_SetTransform(d3d->device, (D3DTRANSFORMSTATETYPE)which, &same);
}

void d3d_set_fixed_states(const D3d *d3d) {
    IDirect3DDevice9_SetFVF(d3d->device, VERTEX_FORMAT);
    set_state(d3d, D3DRS_SCISSORTESTENABLE, TRUE);
    set_state(d3d, D3DRS_AMBIENTMATERIALSOURCE, D3DMCS_COLOR1);
    set_state(d3d, D3DRS_ZFUNC, D3DCMP_LESSEQUAL);
    set_state(d3d, D3DRS_ALPHAFUNC, D3DCMP_GREATEREQUAL);
    set_state(d3d, D3DRS_ALPHAREF, 128);
    set_state(d3d, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    set_state(d3d, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    for (DWORD stage = 0; stage < 2; stage++)
        IDirect3DDevice9_SetSamplerState(d3d->device, stage, D3DSAMP_MAXANISOTROPY,
                                         (DWORD)int_clamp((int)d3d->caps.MaxAnisotropy, 1, 8));
}

// Depth goes from 0 to 1, and pixels' centres are at whole numbers. Fog is worked out for each
// pixel where the driver can do that by distance, which takes a perspective.
static void apply_projection(const D3d *d3d) {
    const DWORD needed = D3DPRASTERCAPS_FOGTABLE | D3DPRASTERCAPS_WFOG;
    Matrix matrix = d3d->projection;
    for (float *column = matrix.m; column < matrix.m + 16; column += 4) {
        column[0] -= column[3] / (float)int_max(d3d->viewport.width, 1);
        column[1] += column[3] / (float)int_max(d3d->viewport.height, 1);
        column[2] = (column[2] + column[3]) / 2;
    }
    set_matrix(d3d, D3DTS_PROJECTION, &matrix);
    set_state(d3d, D3DRS_FOGTABLEMODE,
              matrix.m[11] != 0 && (d3d->caps.RasterCaps & needed) == needed ? D3DFOG_LINEAR
                                                                             : D3DFOG_NONE);
}

void d3d_set_viewport(Gfx *gfx, Rect area) {
    D3d *d3d = (D3d *)gfx;
    D3DVIEWPORT9 viewport = {.X = (DWORD)area.x,
                             .Y = (DWORD)area.y,
                             .Width = (DWORD)area.width,
                             .Height = (DWORD)area.height,
                             .MinZ = 0,
                             .MaxZ = 1};
    d3d->viewport = area;
    IDirect3DDevice9_SetViewport(d3d->device, &viewport);
    apply_projection(d3d);
}

void d3d_set_scissor(Gfx *gfx, Rect area) {
    RECT scissor = d3d_rect(area);
    IDirect3DDevice9_SetScissorRect(((D3d *)gfx)->device, &scissor);
}

void d3d_clear(Gfx *gfx, int what, uint32_t color) {
    DWORD parts = (what & GFX_CLEAR_COLOR ? D3DCLEAR_TARGET : 0) |
                  (what & GFX_CLEAR_DEPTH_STENCIL ? D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL : 0);
    IDirect3DDevice9_Clear(((D3d *)gfx)->device, 0, NULL, parts, color, 1, 0);
}

// Its fog wants z to grow ahead of the eye, so z is negated between the two.
void d3d_set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view) {
    D3d *d3d = (D3d *)gfx;
    Matrix forward = *view;
    d3d->projection = *projection;
    for (int i = 0; i < 4; i++) {
        forward.m[4 * i + 2] *= -1;
        d3d->projection.m[8 + i] *= -1;
    }
    set_matrix(d3d, D3DTS_VIEW, &forward);
    apply_projection(d3d);
}

void d3d_set_atmosphere(Gfx *gfx, const GfxAtmosphere *atmosphere) {
    const D3d *d3d = (D3d *)gfx;
    for (DWORD i = 0; i < GFX_LIGHTS; i++) {
        Vec3 toward = atmosphere->lights[i].toward;
        uint32_t color = atmosphere->lights[i].color;
        D3DLIGHT9 light = {.Type = D3DLIGHT_DIRECTIONAL,
                           .Diffuse = {.r = (float)(color >> 16 & 0xFF) / 255,
                                       .g = (float)(color >> 8 & 0xFF) / 255,
                                       .b = (float)(color & 0xFF) / 255,
                                       .a = 1},
                           .Direction = {.x = -toward.x, .y = -toward.y, .z = -toward.z}};
        bool shines = vec3_length(toward) > 0;
        if (shines)
            IDirect3DDevice9_SetLight(d3d->device, i, &light);
        IDirect3DDevice9_LightEnable(d3d->device, i, shines);
    }
    set_state(d3d, D3DRS_AMBIENT, atmosphere->ambient);
    set_state(d3d, D3DRS_FOGCOLOR, atmosphere->fog);
    set_real_state(d3d, D3DRS_FOGSTART, atmosphere->fog_start);
    set_real_state(d3d, D3DRS_FOGEND, atmosphere->fog_end);
}

static void set_sampler(const D3d *d3d, DWORD stage, const D3dTexture *it) {
    DWORD filter = it->is_crisp ? D3DTEXF_POINT : D3DTEXF_LINEAR;
    DWORD wrap = it->repeats ? D3DTADDRESS_WRAP : D3DTADDRESS_CLAMP;
    bool is_anisotropic = it->has_mipmaps && !d3d->gfx.is_software &&
                          d3d->caps.TextureFilterCaps & D3DPTFILTERCAPS_MINFANISOTROPIC;
    const DWORD states[][2] = {{D3DSAMP_MAGFILTER, filter},
                               {D3DSAMP_MINFILTER, is_anisotropic ? D3DTEXF_ANISOTROPIC : filter},
                               {D3DSAMP_MIPFILTER, it->has_mipmaps ? D3DTEXF_LINEAR : D3DTEXF_NONE},
                               {D3DSAMP_ADDRESSU, wrap},
                               {D3DSAMP_ADDRESSV, wrap}};
    for (int i = 0; i < COUNT_OF(states); i++)
        IDirect3DDevice9_SetSamplerState(d3d->device, stage, (D3DSAMPLERSTATETYPE)states[i][0],
                                         states[i][1]);
}

// Each stage multiplies by its texture, or with none passes the colour on.
static void bind_texture(const D3d *d3d, DWORD stage, GfxTexture texture) {
    const TextureSlot *slot = &d3d->gfx.textures[texture.id];
    const D3dTexture *it = &d3d->textures[texture.id];
    DWORD without = stage == 0 ? D3DTOP_SELECTARG2 : D3DTOP_DISABLE;
    DWORD operation = it->texture ? D3DTOP_MODULATE : without;
    IDirect3DDevice9_SetTexture(d3d->device, stage, (IDirect3DBaseTexture9 *)it->texture);
    IDirect3DDevice9_SetTextureStageState(d3d->device, stage, D3DTSS_COLOROP, operation);
    IDirect3DDevice9_SetTextureStageState(d3d->device, stage, D3DTSS_ALPHAOP, operation);
    if (!it->texture)
        return;
    Matrix unpad = IDENTITY;
    unpad.m[0] = (float)slot->width / (float)slot->stored_width;
    unpad.m[5] = (float)slot->height / (float)slot->stored_height;
    set_matrix(d3d, D3DTS_TEXTURE0 + (int)stage, &unpad);
    IDirect3DDevice9_SetTextureStageState(d3d->device, stage, D3DTSS_TEXTURETRANSFORMFLAGS,
                                          D3DTTFF_COUNT2);
    set_sampler(d3d, stage, it);
}

static void set_states(const D3d *d3d, const GfxDraw *draw) {
    set_state(d3d, D3DRS_COLORWRITEENABLE, draw->blend == BLEND_NO_COLOR ? 0 : 0xF);
    set_state(d3d, D3DRS_ALPHABLENDENABLE,
              draw->blend == BLEND_ALPHA || draw->blend == BLEND_PREMULTIPLIED);
    set_state(d3d, D3DRS_SRCBLEND, draw->blend == BLEND_ALPHA ? D3DBLEND_SRCALPHA : D3DBLEND_ONE);
    set_state(d3d, D3DRS_ZENABLE, draw->depth != DEPTH_OFF);
    set_state(d3d, D3DRS_ZWRITEENABLE, draw->depth == DEPTH_READ_WRITE);
    set_state(d3d, D3DRS_STENCILENABLE, draw->stencil.marks || draw->stencil.avoids);
    set_state(d3d, D3DRS_STENCILFUNC, draw->stencil.avoids ? D3DCMP_NOTEQUAL : D3DCMP_ALWAYS);
    set_state(d3d, D3DRS_STENCILREF, draw->stencil.value);
    set_state(d3d, D3DRS_STENCILPASS,
              draw->stencil.marks ? D3DSTENCILOP_REPLACE : D3DSTENCILOP_KEEP);
    set_state(d3d, D3DRS_LIGHTING, draw->is_lit);
    set_state(d3d, D3DRS_FOGENABLE, draw->is_fogged);
    set_state(d3d, D3DRS_CULLMODE, draw->culls_back ? D3DCULL_CW : D3DCULL_NONE);
    set_state(d3d, D3DRS_ALPHATESTENABLE, draw->cuts_out);
    set_real_state(d3d, D3DRS_SLOPESCALEDEPTHBIAS, draw->is_biased ? -2.0f : 0);
    set_real_state(d3d, D3DRS_DEPTHBIAS, draw->is_biased ? -4.0f / (1 << 24) : 0);
}

void d3d_draw(Gfx *gfx, const GfxDraw *draw) {
    enum { MOST_TRIANGLES = 0xFFFF / 3 }; // That the oldest drivers take at once.
    const D3d *d3d = (D3d *)gfx;
    const D3dBuffer *buffer = &d3d->buffers[draw->buffer.id];
    for (DWORD stage = 0; stage < 2; stage++)
        bind_texture(d3d, stage, draw->textures[stage]);
    set_matrix(d3d, D3DTS_WORLD, draw->model ? draw->model : &IDENTITY);
    set_states(d3d, draw);
    IDirect3DDevice9_SetStreamSource(d3d->device, 0, buffer->stored, 0, sizeof(GfxVertex));
    for (int done = 0; done < draw->count / 3; done += MOST_TRIANGLES) {
        UINT count = (UINT)int_min(draw->count / 3 - done, MOST_TRIANGLES);
        int first = draw->first + 3 * done;
        if (buffer->stored)
            IDirect3DDevice9_DrawPrimitive(d3d->device, D3DPT_TRIANGLELIST, (UINT)first, count);
        else if (buffer->vertices)
            IDirect3DDevice9_DrawPrimitiveUP(d3d->device, D3DPT_TRIANGLELIST, count,
                                             buffer->vertices + first, sizeof(GfxVertex));
    }
}
