// Direct3D 9's buffers, meshes and textures. One that the driver has no room for draws as nothing.
#include "gfx/d3d9_state.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/color.h"

void d3d_buffer_free(Gfx *gfx, BufferSlot *slot) {
    D3dBuffer *buffer = &((D3d *)gfx)->buffers[slot - gfx->buffers];
    D3D_RELEASE(buffer->stored);
    free(buffer->vertices);
    *buffer = (D3dBuffer){0};
}

void d3d_buffer_fill(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                     bool is_dynamic) {
    D3d *d3d = (D3d *)gfx;
    D3dBuffer *buffer = &d3d->buffers[slot - gfx->buffers];
    size_t size = (size_t)count * sizeof *vertices;
    void *place;
    if (buffer->stored || count > buffer->capacity)
        d3d_buffer_free(gfx, slot);
    if (count == 0)
        return;
    if (is_dynamic && !buffer->vertices && (buffer->vertices = malloc(2 * size)))
        buffer->capacity = 2 * count;
    if (buffer->vertices)
        memcpy(buffer->vertices, vertices, size);
    if (!is_dynamic &&
        SUCCEEDED(IDirect3DDevice9_CreateVertexBuffer(d3d->device, (UINT)size, D3DUSAGE_WRITEONLY,
                                                      VERTEX_FORMAT, D3DPOOL_MANAGED,
                                                      &buffer->stored, NULL)) &&
        SUCCEEDED(IDirect3DVertexBuffer9_Lock(buffer->stored, 0, 0, &place, 0))) {
        memcpy(place, vertices, size);
        IDirect3DVertexBuffer9_Unlock(buffer->stored);
    }
}

void d3d_mesh_free(Gfx *gfx, MeshSlot *slot) {
    D3dMesh *mesh = &((D3d *)gfx)->meshes[slot - gfx->meshes];
    D3D_RELEASE(mesh->vertices);
    D3D_RELEASE(mesh->indexes);
}

static bool store_vertices(const D3d *d3d, D3dMesh *mesh, const GfxMeshVertex *vertices,
                           int count) {
    D3dMeshVertex *stored;
    if (FAILED(IDirect3DDevice9_CreateVertexBuffer(d3d->device, (UINT)count * (UINT)sizeof *stored,
                                                   D3DUSAGE_WRITEONLY, MESH_FORMAT, D3DPOOL_MANAGED,
                                                   &mesh->vertices, NULL)) ||
        FAILED(IDirect3DVertexBuffer9_Lock(mesh->vertices, 0, 0, (void **)&stored, 0)))
        return false;
    FOR_EACH(const GfxMeshVertex, it, vertices, count)
        *stored++ = (D3dMeshVertex){.position = it->position,
                                    .normal = it->normal,
                                    .color = color_scale(it->color, gfx_plain_openness(it)),
                                    .uv = {it->uv[0], it->uv[1]}};
    return SUCCEEDED(IDirect3DVertexBuffer9_Unlock(mesh->vertices));
}

// The oldest drivers have only short indexes.
static bool store_indexes(const D3d *d3d, D3dMesh *mesh, const MeshSlot *slot,
                          const uint32_t *indexes) {
    bool is_short = slot->vertex_count <= 0xFFFF;
    UINT size = (UINT)slot->index_count * (is_short ? 2 : 4);
    void *stored;
    if (FAILED(IDirect3DDevice9_CreateIndexBuffer(d3d->device, size, D3DUSAGE_WRITEONLY,
                                                  is_short ? D3DFMT_INDEX16 : D3DFMT_INDEX32,
                                                  D3DPOOL_MANAGED, &mesh->indexes, NULL)) ||
        FAILED(IDirect3DIndexBuffer9_Lock(mesh->indexes, 0, 0, &stored, 0)))
        return false;
    for (int i = 0; is_short && i < slot->index_count; i++)
        ((uint16_t *)stored)[i] = (uint16_t)indexes[i];
    if (!is_short)
        memcpy(stored, indexes, size);
    return SUCCEEDED(IDirect3DIndexBuffer9_Unlock(mesh->indexes));
}

void d3d_mesh_make(Gfx *gfx, MeshSlot *slot, const GfxMeshVertex *vertices,
                   const uint32_t *indexes) {
    D3d *d3d = (D3d *)gfx;
    D3dMesh *mesh = &d3d->meshes[slot - gfx->meshes];
    if (!store_vertices(d3d, mesh, vertices, slot->vertex_count) ||
        !store_indexes(d3d, mesh, slot, indexes))
        d3d_mesh_free(gfx, slot);
}

static D3dTexture *texture_of(Gfx *gfx, const TextureSlot *slot) {
    return &((D3d *)gfx)->textures[slot - gfx->textures];
}

static void upload(IDirect3DTexture9 *texture, UINT level, Rect area, const uint32_t *pixels) {
    D3DLOCKED_RECT locked;
    RECT part = d3d_rect(area);
    if (!texture || FAILED(IDirect3DTexture9_LockRect(texture, level, &locked, &part, 0)))
        return;
    for (int y = 0; y < area.height; y++)
        memcpy((uint8_t *)locked.pBits + y * locked.Pitch, pixels + y * area.width,
               (size_t)area.width * sizeof *pixels);
    IDirect3DTexture9_UnlockRect(texture, level);
}

// Each pixel is the mean of four. Not every old driver makes mipmaps by itself.
static const uint32_t *halve(const uint32_t *pixels, Rect *size, Arena *arena) {
    Rect half = {0, 0, int_max(size->width / 2, 1), int_max(size->height / 2, 1)};
    uint32_t *out = ARENA_NEW(arena, uint32_t, half.width * half.height);
    for (int i = 0; i < half.width * half.height; i++) {
        uint32_t sums[2] = {0x00020002, 0x00020002};
        for (int corner = 0; corner < 4; corner++) {
            int x = int_min(2 * (i % half.width) + corner % 2, size->width - 1);
            int y = int_min(2 * (i / half.width) + corner / 2, size->height - 1);
            sums[0] += pixels[y * size->width + x] & 0x00FF00FF;
            sums[1] += pixels[y * size->width + x] >> 8 & 0x00FF00FF;
        }
        out[i] = (sums[0] >> 2 & 0x00FF00FF) | (sums[1] << 6 & 0xFF00FF00);
    }
    *size = half;
    return out;
}

void d3d_texture_make(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *desc) {
    D3dTexture *it = texture_of(gfx, slot);
    Arena scratch = {0};
    Rect size = {0, 0, desc->width, desc->height};
    const uint32_t *pixels = desc->pixels;
    *it = (D3dTexture){
        .repeats = desc->repeats, .has_mipmaps = desc->has_mipmaps, .is_crisp = desc->is_crisp};
    IDirect3DDevice9_CreateTexture(((D3d *)gfx)->device, (UINT)size.width, (UINT)size.height,
                                   !desc->has_mipmaps, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED,
                                   &it->texture, NULL);
    for (UINT level = 0; it->texture && level < IDirect3DTexture9_GetLevelCount(it->texture);
         level++) {
        if (level > 0)
            pixels = halve(pixels, &size, &scratch);
        upload(it->texture, level, size, pixels);
    }
    arena_free(&scratch);
}

void d3d_texture_free(Gfx *gfx, TextureSlot *slot) {
    D3D_RELEASE(texture_of(gfx, slot)->texture);
}

void d3d_texture_update(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels) {
    upload(texture_of(gfx, slot)->texture, 0, area, pixels);
}

void d3d_texture_capture(Gfx *gfx, TextureSlot *slot, Rect area) {
    const D3d *d3d = (D3d *)gfx;
    D3dTexture *it = texture_of(gfx, slot);
    IDirect3DSurface9 *surface = NULL;
    RECT source = d3d_rect(area);
    RECT target = {.left = 0, .top = 0, .right = area.width, .bottom = area.height};
    if (!it->is_captured)
        D3D_RELEASE(it->texture);
    it->is_captured = true;
    if (!it->texture)
        IDirect3DDevice9_CreateTexture(d3d->device, (UINT)slot->stored_width,
                                       (UINT)slot->stored_height, 1, D3DUSAGE_RENDERTARGET,
                                       D3DFMT_X8R8G8B8, D3DPOOL_DEFAULT, &it->texture, NULL);
    if (d3d->current && it->texture &&
        SUCCEEDED(IDirect3DTexture9_GetSurfaceLevel(it->texture, 0, &surface)))
        IDirect3DDevice9_StretchRect(d3d->device, d3d->current->color, &source, surface, &target,
                                     D3DTEXF_NONE);
    D3D_RELEASE(surface);
}
