// A plain world in Direct3D 9's fixed functions: one draw for each piece of each use of a mesh.
#include "gfx/d3d9_state.h"

#include "gfx/color.h"

enum { LIGHT_SUN, LIGHT_FILL, FIRST_SPOTLIGHT };

static D3DVECTOR vector_of(Vec3 v) {
    return (D3DVECTOR){.x = v.x, .y = v.y, .z = v.z};
}

static D3DCOLORVALUE value_of(Vec3 rgb, float strength) {
    return (D3DCOLORVALUE){
        .r = strength * rgb.x, .g = strength * rgb.y, .b = strength * rgb.z, .a = 1};
}

static void set_far_light(const D3d *d3d, DWORD number, Vec3 toward, Vec3 color, float strength) {
    const D3DLIGHT9 light = {.Type = D3DLIGHT_DIRECTIONAL,
                             .Diffuse = value_of(color, strength),
                             .Direction = vector_of(vec3_unit(vec3_scale(toward, -1)))};
    IDirect3DDevice9_SetLight(d3d->device, number, &light);
    IDirect3DDevice9_LightEnable(d3d->device, number, TRUE);
}

static void set_spotlights(const D3d *d3d, GfxLayer layer) {
    const GfxWorld *world = d3d->gfx.world;
    int count = gfx_spotlight_count(world, layer);
    for (int i = 0; i < count; i++) {
        const GfxLight *it = &world->lights[i];
        float half_m = SPOT_HALF_REACH * it->reach_m;
        const D3DLIGHT9 light = {.Type = D3DLIGHT_SPOT,
                                 .Diffuse = value_of(it->color, 1 - SPOT_WRAP),
                                 .Ambient = value_of(it->color, SPOT_WRAP),
                                 .Position = vector_of(vec3_sub(it->from, world->camera.eye)),
                                 .Direction = vector_of(it->span),
                                 .Range = it->reach_m,
                                 .Falloff = 1,
                                 .Attenuation0 = 1,
                                 .Attenuation2 = 1 / (half_m * half_m),
                                 .Theta = GFX_SPOT_DEG * RADIANS_PER_DEGREE,
                                 .Phi = 2 * GFX_SPOT_DEG * RADIANS_PER_DEGREE};
        IDirect3DDevice9_SetLight(d3d->device, (DWORD)(FIRST_SPOTLIGHT + i), &light);
    }
    for (int i = 0; i < GFX_MAX_SPOTLIGHTS; i++)
        IDirect3DDevice9_LightEnable(d3d->device, (DWORD)(FIRST_SPOTLIGHT + i), i < count);
}

// Old cards have two stages. The second has the tint, unless the material has a use for it.
static void set_material(const D3d *d3d, GfxLayer layer, const GfxMaterial *material,
                         const GfxPlacement *placement) {
    bool is_painted = gfx_layer_is_painted(layer);
    bool is_lit = material->shading != SHADING_BAKED && material->shading != SHADING_GLOW;
    D3dStage first = {.color_operation = is_painted ? D3DTOP_MODULATE : D3DTOP_SELECTARG2,
                      .alpha_operation = material->cuts_out ? D3DTOP_SELECTARG1 : D3DTOP_SELECTARG2,
                      .argument = D3DTA_TEXTURE,
                      .texture = material->texture,
                      .scale = 1,
                      .shift = {placement->shift_u, placement->shift_v}};
    D3dStage second = {.color_operation = D3DTOP_MODULATE,
                       .alpha_operation = D3DTOP_MODULATE,
                       .argument = D3DTA_TFACTOR};
    if (is_painted && (material->glow.id || material->second.id)) {
        second = first;
        second.color_operation = material->glow.id ? D3DTOP_ADD : D3DTOP_MODULATE;
        second.alpha_operation = D3DTOP_SELECTARG2;
        second.texture = material->glow.id ? material->glow : material->second;
        second.scale = material->glow.id ? 1 : material->second_scale;
    }
    d3d_set_stage(d3d, 0, first);
    d3d_set_stage(d3d, 1, second);
    d3d_set_state(d3d, D3DRS_TEXTUREFACTOR, color_make(placement->tint, placement->alpha));
    d3d_set_state(d3d, D3DRS_LIGHTING, is_lit || !is_painted);
    d3d_set_state(d3d, D3DRS_ALPHATESTENABLE, material->cuts_out);
    d3d_set_state(d3d, D3DRS_ALPHAREF, color_byte(placement->alpha / 2));
}

static void place(D3d *d3d, const GfxPlacement *it) {
    const Vec3 columns[] = {it->x_axis, it->y_axis, it->z_axis, it->origin};
    Matrix matrix = {{[15] = 1}};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        matrix.m[4 * i] = columns[i].x;
        matrix.m[4 * i + 1] = columns[i].y;
        matrix.m[4 * i + 2] = columns[i].z;
    }
    d3d_set_matrix(d3d, D3DTS_WORLD, &matrix);
    if (it->sunshine != d3d->sunshine)
        set_far_light(d3d, LIGHT_SUN, d3d->atmosphere.sun, d3d->atmosphere.sun_color, it->sunshine);
    d3d->sunshine = it->sunshine;
}

static void draw_group(Gfx *gfx, const GfxGroup *group, bool cuts_out) {
    D3d *d3d = (D3d *)gfx;
    const MeshSlot *slot = &gfx->meshes[group->mesh.id];
    const D3dMesh *mesh = &d3d->meshes[group->mesh.id];
    if (!mesh->indexes)
        return;
    IDirect3DDevice9_SetStreamSource(d3d->device, 0, mesh->vertices, 0, sizeof(D3dMeshVertex));
    IDirect3DDevice9_SetIndices(d3d->device, mesh->indexes);
    FOR_EACH(const MeshRange, piece, slot->pieces, slot->piece_count) {
        for (int use = 0; piece->material.cuts_out == cuts_out && use < group->uses; use++) {
            const GfxPlacement *placement =
                &gfx->world->list->sorted[group->first + use * group->parts + piece->part];
            if (placement->alpha == 0)
                continue;
            place(d3d, placement);
            set_material(d3d, group->layer, &piece->material, placement);
            for (int done = 0; done < piece->count / 3; done += MOST_TRIANGLES) {
                IDirect3DDevice9_DrawIndexedPrimitive(
                    d3d->device, D3DPT_TRIANGLELIST, 0, 0, (UINT)slot->vertex_count,
                    (UINT)(piece->first + 3 * done),
                    (UINT)int_min(piece->count / 3 - done, MOST_TRIANGLES));
                gfx->counts.draws++;
            }
        }
    }
}

void d3d_world_draw(Gfx *gfx, GfxLayer layer) {
    D3d *d3d = (D3d *)gfx;
    const GfxWorld *world = gfx->world;
    const GfxAtmosphere *air = &d3d->atmosphere;
    bool is_clear = gfx_layer_is_clear(layer);
    Matrix projection = gfx_layer_projection(world, layer);
    Matrix view = camera_view(&world->camera, world->camera.eye);
    d3d_set_camera(gfx, &projection, &view);
    d3d->atmosphere = gfx_layer_atmosphere(world, layer);
    d3d->sunshine = -1;
    set_far_light(d3d, LIGHT_FILL, air->fill, air->fill_color, 1);
    set_spotlights(d3d, layer);
    d3d_set_state(d3d, D3DRS_AMBIENT, color_make(air->ambient, 1));
    d3d_set_state(d3d, D3DRS_COLORVERTEX, gfx_layer_is_painted(layer));
    d3d_set_state(d3d, D3DRS_FOGCOLOR, color_make(air->fog, 1));
    d3d_set_real_state(d3d, D3DRS_FOGSTART, air->fog_start_m);
    d3d_set_real_state(d3d, D3DRS_FOGEND, air->fog_end_m);
    d3d_set_states(d3d, (D3dStates){.blend = is_clear ? BLEND_ALPHA : BLEND_OPAQUE,
                                    .tests_depth = true,
                                    .writes_depth = !is_clear,
                                    .is_biased = is_clear,
                                    .is_of_world = true,
                                    .draws_once = layer == LAYER_FLAT_SHADOWS});
    gfx_visit_layer(gfx, layer, draw_group);
    d3d_set_state(d3d, D3DRS_COLORVERTEX, TRUE);
}
