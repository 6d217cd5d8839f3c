// Direct3D 9's states and drawing.
#include "gfx/d3d9_state.h"

#include <string.h>

static const Matrix IDENTITY = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1}};

void d3d_set_state(const D3d *d3d, D3DRENDERSTATETYPE state, DWORD value) {
    IDirect3DDevice9_SetRenderState(d3d->device, state, value);
}

void d3d_set_real_state(const D3d *d3d, D3DRENDERSTATETYPE state, float value) {
    DWORD bits;
    memcpy(&bits, &value, sizeof bits);
    d3d_set_state(d3d, state, bits);
}

// Columns that multiply from the left lie in memory as Direct3D's rows do, from the right.
void d3d_set_matrix(const D3d *d3d, int which, const Matrix *matrix) {
    D3DMATRIX same;
    memcpy(&same, matrix, sizeof same);
    IDirect3DDevice9_SetTransform(d3d->device, (D3DTRANSFORMSTATETYPE)which, &same);
}

void d3d_set_fixed_states(const D3d *d3d) {
    d3d_set_state(d3d, D3DRS_SCISSORTESTENABLE, TRUE);
    d3d_set_state(d3d, D3DRS_AMBIENTMATERIALSOURCE, D3DMCS_COLOR1);
    d3d_set_state(d3d, D3DRS_ZFUNC, D3DCMP_LESSEQUAL);
    d3d_set_state(d3d, D3DRS_ALPHAFUNC, D3DCMP_GREATEREQUAL);
    d3d_set_state(d3d, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    d3d_set_state(d3d, D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    d3d_set_state(d3d, D3DRS_NORMALIZENORMALS, TRUE);
    d3d_set_state(d3d, D3DRS_STENCILFUNC, D3DCMP_NOTEQUAL);
    d3d_set_state(d3d, D3DRS_STENCILREF, 1);
    d3d_set_state(d3d, D3DRS_STENCILPASS, D3DSTENCILOP_REPLACE);
    const D3DCOLORVALUE white = {.r = 1, .g = 1, .b = 1, .a = 1};
    const D3DMATERIAL9 material = {.Diffuse = white, .Ambient = white};
    IDirect3DDevice9_SetMaterial(d3d->device, &material);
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
    d3d_set_matrix(d3d, D3DTS_PROJECTION, &matrix);
    d3d_set_state(d3d, D3DRS_FOGTABLEMODE,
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
    d3d_set_matrix(d3d, D3DTS_VIEW, &forward);
    apply_projection(d3d);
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

// With no texture to combine, it passes the colour on.
void d3d_set_stage(const D3d *d3d, DWORD stage, D3dStage wanted) {
    const TextureSlot *slot = &d3d->gfx.textures[wanted.texture.id];
    const D3dTexture *it = &d3d->textures[wanted.texture.id];
    bool passes = wanted.argument == D3DTA_TEXTURE && !it->texture;
    const DWORD states[][2] = {
        {D3DTSS_COLOROP, passes ? D3DTOP_SELECTARG2 : wanted.color_operation},
        {D3DTSS_ALPHAOP, passes ? D3DTOP_SELECTARG2 : wanted.alpha_operation},
        {D3DTSS_COLORARG1, wanted.argument},
        {D3DTSS_ALPHAARG1, wanted.argument},
        {D3DTSS_TEXCOORDINDEX, wanted.uv_set},
        {D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2}};
    IDirect3DDevice9_SetTexture(d3d->device, stage, (IDirect3DBaseTexture9 *)it->texture);
    for (int i = 0; i < COUNT_OF(states); i++)
        IDirect3DDevice9_SetTextureStageState(d3d->device, stage,
                                              (D3DTEXTURESTAGESTATETYPE)states[i][0], states[i][1]);
    if (!it->texture)
        return;
    Matrix unpad = IDENTITY;
    unpad.m[0] = wanted.scale * (float)slot->width / (float)slot->stored_width;
    unpad.m[5] = wanted.scale * (float)slot->height / (float)slot->stored_height;
    memcpy(&unpad.m[8], wanted.shift, sizeof wanted.shift);
    d3d_set_matrix(d3d, D3DTS_TEXTURE0 + (int)stage, &unpad);
    set_sampler(d3d, stage, it);
}

void d3d_set_states(const D3d *d3d, D3dStates states) {
    d3d_set_state(d3d, D3DRS_ALPHABLENDENABLE, states.blend != BLEND_OPAQUE);
    d3d_set_state(d3d, D3DRS_SRCBLEND,
                  states.blend == BLEND_ALPHA ? D3DBLEND_SRCALPHA : D3DBLEND_ONE);
    d3d_set_state(d3d, D3DRS_ZENABLE, states.tests_depth);
    d3d_set_state(d3d, D3DRS_ZWRITEENABLE, states.writes_depth);
    d3d_set_state(d3d, D3DRS_STENCILENABLE, states.draws_once);
    d3d_set_state(d3d, D3DRS_FOGENABLE, states.is_of_world);
    d3d_set_state(d3d, D3DRS_CULLMODE, states.is_of_world ? D3DCULL_CW : D3DCULL_NONE);
    d3d_set_state(d3d, D3DRS_LIGHTING, FALSE);
    d3d_set_state(d3d, D3DRS_ALPHATESTENABLE, FALSE);
    d3d_set_real_state(d3d, D3DRS_SLOPESCALEDEPTHBIAS, states.is_biased ? -2.0f : 0);
    d3d_set_real_state(d3d, D3DRS_DEPTHBIAS, states.is_biased ? -4.0f / (1 << 24) : 0);
    IDirect3DDevice9_SetFVF(d3d->device, states.is_of_world ? MESH_FORMAT : VERTEX_FORMAT);
}

void d3d_draw(Gfx *gfx, const GfxDraw *draw) {
    const D3d *d3d = (D3d *)gfx;
    const D3dBuffer *buffer = &d3d->buffers[draw->buffer.id];
    for (DWORD stage = 0; stage < 2; stage++)
        d3d_set_stage(d3d, stage,
                      (D3dStage){.color_operation = D3DTOP_MODULATE,
                                 .alpha_operation = D3DTOP_MODULATE,
                                 .argument = D3DTA_TEXTURE,
                                 .texture = draw->textures[stage],
                                 .uv_set = stage,
                                 .scale = 1});
    d3d_set_matrix(d3d, D3DTS_WORLD, &IDENTITY);
    d3d_set_states(d3d, (D3dStates){.blend = draw->blend,
                                    .tests_depth = draw->is_hidden_by_solids,
                                    .is_biased = draw->is_biased});
    IDirect3DDevice9_SetStreamSource(d3d->device, 0, buffer->stored, 0, sizeof(GfxVertex));
    for (int done = 0; done < draw->count / 3; done += MOST_TRIANGLES) {
        UINT count = (UINT)int_min(draw->count / 3 - done, MOST_TRIANGLES);
        int first = draw->first + 3 * done;
        if (buffer->stored)
            IDirect3DDevice9_DrawPrimitive(d3d->device, D3DPT_TRIANGLELIST, (UINT)first, count);
        else if (buffer->vertices)
            IDirect3DDevice9_DrawPrimitiveUP(d3d->device, D3DPT_TRIANGLELIST, count,
                                             buffer->vertices + first, sizeof(GfxVertex));
        gfx->counts.draws++;
    }
}
