// The OpenGL back end: the device, its states, and unlit drawing.
#include "gfx/gl_state.h"

#include <string.h>

#include "base/str.h"
#include "gfx/color.h"

static bool begin_frame(Gfx *gfx) {
    return gfx->platform.make_current(gfx->platform.context, gfx->window);
}

static void end_frame(Gfx *gfx) {
    gfx->platform.present(gfx->platform.context, gfx->window);
}

static void read_pixels(Gfx *gfx, Rect area, uint32_t *pixels) {
    ((Gl *)gfx)->ReadPixels(area.x, gl_bottom_of(gfx, area), area.width, area.height, GL_RGBA,
                            GL_UNSIGNED_BYTE, pixels);
    for (int y = 0; y < (area.height + 1) / 2; y++) {
        for (int x = 0; x < area.width; x++) {
            uint32_t *twin = &pixels[(area.height - 1 - y) * area.width + x];
            uint32_t pixel = gl_swap_color(pixels[y * area.width + x]);
            pixels[y * area.width + x] = gl_swap_color(*twin);
            *twin = pixel;
        }
    }
}

static void set_viewport(Gfx *gfx, Rect area) {
    ((Gl *)gfx)->Viewport(area.x, gl_bottom_of(gfx, area), area.width, area.height);
}

static void set_scissor(Gfx *gfx, Rect area) {
    ((Gl *)gfx)->Scissor(area.x, gl_bottom_of(gfx, area), area.width, area.height);
}

void gl_draw_into(const Gl *gl, GLuint framebuffer, int width, int height) {
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->Viewport(0, 0, width, height);
    gl->Scissor(0, 0, width, height);
}

static void clear(Gfx *gfx, int what, uint32_t color) {
    const Gl *gl = (Gl *)gfx;
    Vec3 rgb = color_rgb(color);
    gl->ClearColor(rgb.x, rgb.y, rgb.z, 1);
    gl->DepthMask(true);
    gl->Clear((what & GFX_CLEAR_COLOR ? GL_COLOR_BUFFER_BIT : 0u) |
              (what & GFX_CLEAR_DEPTH_STENCIL ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0u));
}

static void set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view) {
    ((Gl *)gfx)->clip = matrix_multiply(*projection, *view);
}

void gl_bind(Gl *gl, GlUnit unit, GLuint texture) {
    if (gl->bound[unit] == texture && unit != UNIT_SPARE)
        return;
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    gl->BindTexture(unit == UNIT_SHADOWS ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, texture);
    gl->bound[unit] = texture;
}

void gl_bind_handle(Gl *gl, GlUnit unit, GfxTexture texture) {
    gl_bind(gl, unit, texture.id ? (GLuint)gl->gfx.textures[texture.id].native : gl->white);
}

// The frame stays opaque, as a desktop or a browser may show what is behind it.
void gl_set_states(const Gl *gl, GlStates states) {
    gl_switch(gl, GL_BLEND, states.blend != BLEND_OPAQUE);
    gl->BlendFuncSeparate(states.blend == BLEND_ALPHA ? GL_SRC_ALPHA : GL_ONE,
                          GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_switch(gl, GL_DEPTH_TEST, states.tests_depth);
    gl->DepthMask(states.writes_depth);
    gl_switch(gl, GL_POLYGON_OFFSET_FILL, states.is_biased);
    gl_switch(gl, GL_CULL_FACE, states.culls_back);
    gl_switch(gl, GL_STENCIL_TEST, states.draws_once);
    gl->Disable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

// A scale and an offset that keep to the part of a texture that was asked for.
static void find_unpadding(const TextureSlot *slot, float out[4]) {
    float down = slot->is_used ? (float)slot->height / (float)slot->stored_height : 1;
    out[0] = slot->is_used ? (float)slot->width / (float)slot->stored_width : 1;
    out[1] = slot->is_upside_down ? -down : down;
    out[2] = 0;
    out[3] = slot->is_upside_down ? down : 0;
}

static void draw(Gfx *gfx, const GfxDraw *draw) {
    Gl *gl = (Gl *)gfx;
    bool is_soft = draw->is_soft && gl_is_fine(gl);
    float numbers[3][4] = {[2] = {gl_is_fine(gl) ? CANVAS_EXPOSURE : 1}};
    if (is_soft) {
        gl_canvas_bind_depth(gl);
        numbers[2][1] = gfx->world->near_m;
        numbers[2][2] = gfx->world->far_m;
    }
    if (!gl_use(gl, SHADER_FLAT,
                (draw->textures[0].id ? WITH_TEXTURE : 0) |
                    (draw->textures[1].id ? WITH_SECOND : 0) | (is_soft ? WITH_SOFT : 0)))
        return;
    for (int i = 0; i < 2; i++) {
        find_unpadding(&gfx->textures[draw->textures[i].id], numbers[i]);
        if (draw->textures[i].id)
            gl_bind_handle(gl, i ? UNIT_SECOND : UNIT_TEXTURE, draw->textures[i]);
    }
    gl->UniformMatrix4fv(gl->program->clip, 1, false, gl->clip.m);
    gl->Uniform4fv(gl->program->numbers, COUNT_OF(numbers), numbers[0]);
    gl_set_states(gl, (GlStates){.blend = draw->blend,
                                 .tests_depth = draw->is_hidden_by_solids,
                                 .is_biased = draw->is_biased});
    gl->BindVertexArray((GLuint)gfx->buffers[draw->buffer.id].native[0]);
    gl->DrawArrays(GL_TRIANGLES, draw->first, draw->count);
    gfx->counts.draws++;
}

static bool load_functions(Gl *gl, Error *error) {
    static const struct {
        const char *name;
        size_t offset;
    } FUNCTIONS[] = {
#define LIST(name) {"gl" #name, offsetof(Gl, name)},
        GL_FUNCTIONS(LIST)};
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        void *function = gl->gfx.platform.load_gl_function(FUNCTIONS[i].name);
        if (!function)
            return FAIL(error, "the driver has no %s", FUNCTIONS[i].name);
        memcpy((char *)gl + FUNCTIONS[i].offset, &function, sizeof function);
    }
    return true;
}

static void study_driver(Gl *gl) {
    const char *name = (const char *)gl->GetString(GL_RENDERER);
    const char *version = (const char *)gl->GetString(GL_VERSION);
    GLint count = 0;
    gl->is_es = version && str_after(version, "OpenGL ES");
    str_append(gl->gfx.name, sizeof gl->gfx.name, "OpenGL%s on %s", gl->is_es ? " ES" : "",
               name ? name : "a nameless driver");
    gl->gfx.is_software = strstr(gl->gfx.name, "llvmpipe") || strstr(gl->gfx.name, "softpipe") ||
                          strstr(gl->gfx.name, "SwiftShader");
    gl->GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++)
        gl->has_anisotropy |= str_ends_with((const char *)gl->GetStringi(GL_EXTENSIONS, (GLuint)i),
                                            "_texture_filter_anisotropic");

    // On llvmpipe that filter may never end, whatever name it goes by: see docs/rendering.md.
    const char *maker = (const char *)gl->GetString(GL_VENDOR);
    gl->has_anisotropy &= !gl->gfx.is_software && !(maker && str_same(maker, "Mesa/X.org"));
}

// Its context frees what this makes.
static void set_up(Gl *gl) {
    gl->Enable(GL_SCISSOR_TEST);
    gl->Disable(GL_DITHER);
    gl->DepthFunc(GL_LEQUAL);
    gl->PolygonOffset(-2, -4);
    gl->StencilFunc(GL_NOTEQUAL, 1, 0xFF);
    gl->StencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    gl->white = gl_texture_begin(gl, GL_NEAREST, GL_REPEAT);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   &(uint32_t){0xFFFFFFFF});
    gl->GenFramebuffers(1, &gl->copier);
    gl->GenVertexArrays(1, &gl->no_vertices);
    gl->GenBuffers(1, &gl->frame_block);
    gl->gfx.can_shade = true;
}

Gfx *gfx_open_gl(const GfxPlatform *platform, Error *error) {
    static const GfxBackend BACKEND = {
        .begin_frame = begin_frame,
        .end_frame = end_frame,
        .read_pixels = read_pixels,
        .set_viewport = set_viewport,
        .set_scissor = set_scissor,
        .clear = clear,
        .set_camera = set_camera,
        .buffer_fill = gl_buffer_fill,
        .buffer_free = gl_buffer_free,
        .texture_make = gl_texture_make,
        .texture_free = gl_texture_free,
        .texture_update = gl_texture_update,
        .texture_capture = gl_texture_capture,
        .draw = draw,
        .mesh_make = gl_mesh_make,
        .mesh_free = gl_mesh_free,
        .world_begin = gl_world_begin,
        .world_draw = gl_world_draw,
        .world_end = gl_world_end,
    };
    Arena arena = {0};
    Gl *gl = ARENA_NEW(&arena, Gl, 1);
    gl->gfx.arena = arena;
    gl->gfx.backend = &BACKEND;
    gl->gfx.platform = *platform;
    if (load_functions(gl, error)) {
        study_driver(gl);
        set_up(gl);
        if (gl_use(gl, SHADER_FLAT, WITH_TEXTURE))
            return &gl->gfx;
        error_set(error, "the driver cannot compile its shaders");
    }
    arena_free(&arena);
    return NULL;
}
