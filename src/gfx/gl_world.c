// A world in OpenGL. All placements go up in one texture, and each material of a group is one draw.
#include "gfx/gl_state.h"

enum { PLACEMENTS_IN_ROW = 256, PLACEMENT_TEXELS = 5 }; // As in shaders/mesh.vert.
enum { FLUSH_TRIANGLES = 2800 };
#define SUNWARD_M 500.0f // What is so far beyond a zone still shades it.

typedef struct {
    Vec3 xyz;
    float w;
} Vec4;

// As shaders/frame.glsl has it.
typedef struct {
    Vec4 sun, sun_color, fill, fill_color, ambient, fog, ahead, eye;
    Vec4 zenith, horizon, ground, lamp, spot, texels_m;
    Matrix shadows[GFX_SHADOW_ZONES];
    Vec4 lights[GFX_MAX_LIGHTS][3];
} Frame;

static void send_placements(Gl *gl, const GfxList *list) {
    enum { WIDTH = PLACEMENTS_IN_ROW * PLACEMENT_TEXELS };
    if (!gl->placements) {
        gl->placements = gl_texture_begin(gl, GL_NEAREST, GL_CLAMP_TO_EDGE);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, WIDTH, GFX_MAX_PLACEMENTS / PLACEMENTS_IN_ROW,
                       0, GL_RGBA, GL_FLOAT, NULL);
        gl_bind(gl, UNIT_PLACEMENTS, gl->placements);
    }
    gl_bind(gl, UNIT_SPARE, gl->placements);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH,
                      (list->sorted_count + PLACEMENTS_IN_ROW - 1) / PLACEMENTS_IN_ROW, GL_RGBA,
                      GL_FLOAT, list->sorted);
}

// From points that are measured from the eye. It moves by whole texels, so that edges do not crawl.
static Matrix shadow_clip(const GfxWorld *world, int index) {
    GfxShadowZone zones[GFX_SHADOW_ZONES];
    gfx_shadow_zones(world, zones);
    GfxShadowZone zone = zones[index];
    bool is_cabin = index == GFX_SHADOW_ZONES - 1;
    Vec3 sun = world->atmosphere.sun;
    Camera light = camera_make(zone.center, vec3_heading(sun) + 180, -vec3_elevation(sun), 1, 1);
    float texel_m = 2 * zone.radius_m / (float)world->shadow_size;
    for (int i = 0; i < 2 && !is_cabin; i++) {
        Vec3 axis = i ? light.up : light.right;
        light.eye = vec3_along(light.eye, axis,
                               -texel_m * real_cycle(vec3_dot(zone.center, axis) / texel_m));
    }
    float depth_m = zone.radius_m + (is_cabin ? 0 : SUNWARD_M);
    Matrix box = {
        {[0] = 1 / zone.radius_m, [5] = 1 / zone.radius_m, [10] = -1 / depth_m, [15] = 1}};
    return matrix_multiply(box, camera_view(&light, world->camera.eye));
}

static void describe_lights(const GfxWorld *world, GfxLayer layer, Frame *frame) {
    GfxShadowZone zones[GFX_SHADOW_ZONES];
    gfx_shadow_zones(world, zones);
    float texels = (float)int_max(world->shadow_size, 1);
    frame->texels_m = (Vec4){
        vec3_scale((Vec3){zones[0].radius_m, zones[1].radius_m, zones[2].radius_m}, 2 / texels),
        1 / texels};
    for (int i = 0; world->is_fine && i < GFX_SHADOW_ZONES; i++)
        frame->shadows[i] = shadow_clip(world, i);
    frame->spot =
        (Vec4){{cos_deg(GFX_SPOT_DEG), cos_deg(GFX_SPOT_DEG / 2), SPOT_HALF_REACH}, SPOT_WRAP};
    frame->sun.w = (float)(world->is_fine ? world->light_count : gfx_spotlight_count(world, layer));
    for (int i = 0; i < world->light_count; i++) {
        const GfxLight *light = &world->lights[i];
        frame->lights[i][0] = (Vec4){vec3_sub(light->from, world->camera.eye), light->reach_m};
        frame->lights[i][1] = (Vec4){light->span, light->is_spot};
        frame->lights[i][2] = (Vec4){light->color, 0};
    }
}

static void send_frame(const Gl *gl, GfxLayer layer) {
    const GfxWorld *world = gl->gfx.world;
    GfxAtmosphere air = gfx_layer_atmosphere(world, layer);
    Frame frame = {
        .sun = {air.sun, 0},
        .sun_color = {air.sun_color, world->is_fine ? CANVAS_EXPOSURE : 1},
        .fill = {air.fill, (float)(layer == LAYER_CABIN)},
        .fill_color = {air.fill_color, air.mist_top_m - world->camera.eye.z},
        .ambient = {air.ambient, air.mist_depth_m > 0 ? 1 / air.mist_depth_m : 0},
        .fog = {air.fog, air.fog_start_m},
        .ahead = {world->camera.forward, 1 / real_max(air.fog_end_m - air.fog_start_m, 1e-3f)},
        .eye = {world->camera.eye, world->time_s},
        .zenith = {air.zenith, 0},
        .horizon = {air.horizon, 0},
        .ground = {air.ground, 0},
        .lamp = {air.lamp, 0}};
    describe_lights(world, layer, &frame);
    gl->BindBufferBase(GL_UNIFORM_BUFFER, 0, gl->frame_block);
    gl->BufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

// With the program that is in use.
static void draw_range(Gl *gl, const GfxGroup *group, int first, int count) {
    gl->UniformMatrix4fv(gl->program->clip, 1, false, gl->clip.m);
    gl->Uniform2i(gl->program->range, group->first, group->parts);
    gl->BindVertexArray((GLuint)gl->gfx.meshes[group->mesh.id].native[0]);
    gl->DrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                              gl_offset((size_t)first * sizeof(uint32_t)), group->uses);
    gl->gfx.counts.draws++;

    // Without a GPU, the driver's threads can then fill pixels while this one goes on.
    gl->queued_triangles += count / 3 * group->uses;
    if (gl->gfx.is_software && gl->queued_triangles > FLUSH_TRIANGLES) {
        gl->Flush();
        gl->queued_triangles = 0;
    }
}

// Where paint does not matter, all whole materials are drawn as one.
static void draw_outline(Gl *gl, const GfxGroup *group, bool cuts_out, Shader shader,
                         int features) {
    const MeshSlot *mesh = &gl->gfx.meshes[group->mesh.id];
    if (!cuts_out && mesh->whole_count > 0 && gl_use(gl, shader, features))
        draw_range(gl, group, 0, mesh->whole_count);
    FOR_EACH(const MeshRange, run, mesh->runs, mesh->run_count) {
        if (!cuts_out || !run->material.cuts_out || !gl_use(gl, shader, features | WITH_CUTOUT))
            continue;
        gl_bind_handle(gl, UNIT_TEXTURE, run->material.texture);
        draw_range(gl, group, run->first, run->count);
    }
}

static void draw_caster(Gfx *gfx, const GfxGroup *group, bool cuts_out) {
    draw_outline((Gl *)gfx, group, cuts_out, SHADER_CASTER, 0);
}

static void draw_tinted(Gfx *gfx, const GfxGroup *group, bool cuts_out) {
    draw_outline((Gl *)gfx, group, cuts_out, SHADER_PLAIN, WITH_LIGHT | WITH_ALPHA);
}

static bool use_plain(Gl *gl, const GfxGroup *group, const GfxMaterial *material) {
    bool is_lit = material->shading != SHADING_BAKED && material->shading != SHADING_GLOW;
    bool has_spots = is_lit && gfx_spotlight_count(gl->gfx.world, group->layer) > 0;
    return gl_use(gl, SHADER_PLAIN,
                  (material->texture.id ? WITH_TEXTURE : 0) |
                      (material->glow.id ? WITH_SECOND : 0) |
                      (material->cuts_out ? WITH_CUTOUT : 0) | (is_lit ? WITH_LIGHT : 0) |
                      (has_spots ? WITH_SPOTS : 0));
}

static bool use_fine(Gl *gl, const GfxMaterial *material) {
    float own_light =
        material->shading == SHADING_GLOW ? 1.4f : (float)(material->shading == SHADING_BAKED);
    const float numbers[][4] = {{material->gloss, material->relief, material->wear, own_light},
                                {material->second_scale, (float)(material->glow.id != 0)}};
    if (!gl_use(gl, SHADER_FINE,
                (material->cuts_out ? WITH_CUTOUT : 0) |
                    (material->shading == SHADING_TERRAIN ? WITH_TERRAIN : 0) |
                    (material->shading == SHADING_WATER ? WITH_WATER : 0)))
        return false;
    gl->Uniform4fv(gl->program->numbers, COUNT_OF(numbers), numbers[0]);
    gl_switch(gl, GL_SAMPLE_ALPHA_TO_COVERAGE, material->cuts_out);
    return true;
}

static void draw_painted(Gfx *gfx, const GfxGroup *group, bool cuts_out) {
    Gl *gl = (Gl *)gfx;
    const MeshSlot *mesh = &gfx->meshes[group->mesh.id];
    FOR_EACH(const MeshRange, run, mesh->runs, mesh->run_count) {
        const GfxMaterial *material = &run->material;
        if (material->cuts_out != cuts_out ||
            !(gl_is_fine(gl) ? use_fine(gl, material) : use_plain(gl, group, material)))
            continue;
        if (gl_is_fine(gl) || material->texture.id)
            gl_bind_handle(gl, UNIT_TEXTURE, material->texture);
        if (gl_is_fine(gl) || material->glow.id)
            gl_bind_handle(gl, UNIT_SECOND, material->glow.id ? material->glow : material->second);
        draw_range(gl, group, run->first, run->count);
    }
}

static void fit_shadow_maps(Gl *gl, int size) {
    static const GLint SETTINGS[][2] = {{GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                        {GL_TEXTURE_MIN_FILTER, GL_LINEAR},
                                        {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                        {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                        {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}};
    GlTarget *maps = &gl->shadows;
    if (maps->width == size)
        return;
    gl_texture_delete(gl, maps->texture);
    if (!maps->framebuffer)
        gl->GenFramebuffers(1, &maps->framebuffer);
    gl->GenTextures(1, &maps->texture);
    maps->width = maps->height = size;
    gl_bind(gl, UNIT_SHADOWS, maps->texture);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        gl->TexParameteri(GL_TEXTURE_2D_ARRAY, (GLenum)SETTINGS[i][0], SETTINGS[i][1]);
    gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, size, size, GFX_SHADOW_ZONES, 0,
                   GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
    gl->BindFramebuffer(GL_FRAMEBUFFER, maps->framebuffer);
    gl->FramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps->texture, 0, 0);
    gl->DrawBuffers(1, &(GLenum){GL_NONE});
    gl->ReadBuffer(GL_NONE);
    gl_check_framebuffer(gl);
}

static void draw_shadow_maps(Gl *gl) {
    static const GfxLayer CASTERS[GFX_SHADOW_ZONES] = {LAYER_NEAR_CASTERS, LAYER_FAR_CASTERS,
                                                       LAYER_CABIN};
    const GfxWorld *world = gl->gfx.world;
    fit_shadow_maps(gl, world->shadow_size);
    gl_draw_into(gl, gl->shadows.framebuffer, world->shadow_size, world->shadow_size);
    gl_set_states(gl, (GlStates){.tests_depth = true, .writes_depth = true});
    for (int zone = 0; zone < GFX_SHADOW_ZONES; zone++) {
        gl->FramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, gl->shadows.texture, 0,
                                    zone);
        gl->Clear(GL_DEPTH_BUFFER_BIT);
        gl->clip = shadow_clip(world, zone);
        gfx_visit_layer(&gl->gfx, CASTERS[zone], draw_caster);
    }
}

void gl_world_begin(Gfx *gfx) {
    Gl *gl = (Gl *)gfx;
    gl->queued_triangles = 0;
    send_placements(gl, gfx->world->list);
    if (!gl_is_fine(gl))
        return;
    send_frame(gl, LAYER_SOLID); // A program's block needs a buffer, whether or not it is read.
    gl_bind_handle(gl, UNIT_NOISE, gfx->world->noise);
    draw_shadow_maps(gl);
    gl_canvas_begin(gl);
}

void gl_world_draw(Gfx *gfx, GfxLayer layer) {
    Gl *gl = (Gl *)gfx;
    const GfxWorld *world = gfx->world;
    bool is_clear = gfx_layer_is_clear(layer);
    gl->clip = matrix_multiply(gfx_layer_projection(world, layer),
                               camera_view(&world->camera, world->camera.eye));
    send_frame(gl, layer);
    gl_set_states(gl, (GlStates){.blend = is_clear ? BLEND_ALPHA : BLEND_OPAQUE,
                                 .tests_depth = true,
                                 .writes_depth = !is_clear,
                                 .is_biased = is_clear,
                                 .culls_back = true,
                                 .draws_once = layer == LAYER_FLAT_SHADOWS});
    gfx_visit_layer(gfx, layer, gfx_layer_is_painted(layer) ? draw_painted : draw_tinted);
}

void gl_world_end(Gfx *gfx) {
    if (gl_is_fine((Gl *)gfx))
        gl_canvas_show((Gl *)gfx);
}
