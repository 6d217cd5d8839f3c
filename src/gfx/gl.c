// The OpenGL 2.1 back end. Nothing links against OpenGL: every function comes from the loader.
#include "gfx/backend.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glext.h>
#include <string.h>

#include "base/str.h"

// clang-format off
#define GL_FUNCTIONS(X)                                                                            \
    X(ActiveTexture) X(AlphaFunc) X(BindBuffer) X(BindTexture) X(BlendFunc) X(BufferData)          \
    X(Clear) X(ClearColor) X(ClientActiveTexture) X(ColorMask) X(ColorPointer)                     \
    X(CopyTexSubImage2D) X(DeleteBuffers) X(DeleteTextures) X(DepthFunc) X(DepthMask) X(Disable)   \
    X(DrawArrays) X(Enable) X(EnableClientState) X(Fogf) X(Fogfv) X(Fogi) X(GenBuffers)            \
    X(GenTextures) X(GetString) X(Lightfv) X(LightModelfv) X(LoadMatrixf) X(MapBuffer)             \
    X(MatrixMode) X(MultMatrixf) X(NormalPointer) X(PolygonOffset) X(ReadPixels) X(Scissor)        \
    X(StencilFunc) X(StencilOp) X(TexCoordPointer) X(TexImage2D) X(TexParameteri)                  \
    X(TexSubImage2D) X(UnmapBuffer) X(VertexPointer) X(Viewport)
// clang-format on

typedef struct {
    Gfx gfx;
    Matrix view;
#define DECLARE(name) __typeof__(gl##name) *name; // NOLINT(bugprone-macro-parentheses)
    GL_FUNCTIONS(DECLARE)
} Gl;

static void enable(const Gl *gl, GLenum feature, bool is_on) {
    if (is_on)
        gl->Enable(feature);
    else
        gl->Disable(feature);
}

static void unpack_color(uint32_t color, float out[4]) {
    static const int SHIFTS[] = {16, 8, 0, 24};
    for (int i = 0; i < 4; i++)
        out[i] = (float)(color >> SHIFTS[i] & 0xFF) / 255;
}

// OpenGL counts rows from the bottom.
static int bottom_of(const Gfx *gfx, Rect area) {
    return gfx->height - area.y - area.height;
}

static bool begin_frame(Gfx *gfx) {
    return gfx->platform.make_current(gfx->platform.context, gfx->window);
}

static void end_frame(Gfx *gfx) {
    gfx->platform.present(gfx->platform.context, gfx->window);
}

static void read_pixels(Gfx *gfx, Rect area, uint32_t *pixels) {
    ((Gl *)gfx)->ReadPixels(area.x, bottom_of(gfx, area), area.width, area.height, GL_BGRA,
                            GL_UNSIGNED_BYTE, pixels);
    for (int y = 0; y < area.height / 2; y++) {
        for (int x = 0; x < area.width; x++) {
            uint32_t *twin = &pixels[(area.height - 1 - y) * area.width + x];
            uint32_t pixel = pixels[y * area.width + x];
            pixels[y * area.width + x] = *twin;
            *twin = pixel;
        }
    }
}

static void set_viewport(Gfx *gfx, Rect area) {
    ((Gl *)gfx)->Viewport(area.x, bottom_of(gfx, area), area.width, area.height);
}

static void set_scissor(Gfx *gfx, Rect area) {
    const Gl *gl = (Gl *)gfx;
    gl->Scissor(area.x, bottom_of(gfx, area), area.width, area.height);
}

static void clear(Gfx *gfx, int what, uint32_t color) {
    const Gl *gl = (Gl *)gfx;
    float c[4];
    unpack_color(color, c);
    gl->ClearColor(c[0], c[1], c[2], c[3]);
    gl->ColorMask(true, true, true, true);
    gl->DepthMask(true);
    gl->Clear((what & GFX_CLEAR_COLOR ? GL_COLOR_BUFFER_BIT : 0u) |
              (what & GFX_CLEAR_DEPTH_STENCIL ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0u));
}

static void load_matrix(const Gl *gl, GLenum mode, const Matrix *matrix) {
    gl->MatrixMode(mode);
    gl->LoadMatrixf(matrix->m);
}

static void set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view) {
    Gl *gl = (Gl *)gfx;
    load_matrix(gl, GL_PROJECTION, projection);
    gl->view = *view;
}

static void set_atmosphere(Gfx *gfx, const GfxAtmosphere *atmosphere) {
    const Gl *gl = (Gl *)gfx;
    float color[4];
    unpack_color(atmosphere->ambient, color);
    gl->LightModelfv(GL_LIGHT_MODEL_AMBIENT, color);
    load_matrix(gl, GL_MODELVIEW, &gl->view);
    for (GLenum i = 0; i < GFX_LIGHTS; i++) {
        Vec3 toward = atmosphere->lights[i].toward;
        unpack_color(atmosphere->lights[i].color, color);
        gl->Lightfv(GL_LIGHT0 + i, GL_POSITION, (float[]){toward.x, toward.y, toward.z, 0});
        gl->Lightfv(GL_LIGHT0 + i, GL_DIFFUSE, color);
        gl->Enable(GL_LIGHT0 + i);
    }
    unpack_color(atmosphere->fog, color);
    gl->Fogfv(GL_FOG_COLOR, color);
    gl->Fogf(GL_FOG_START, atmosphere->fog_start);
    gl->Fogf(GL_FOG_END, atmosphere->fog_end);
}

static void buffer_fill(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                        bool is_dynamic) {
    const Gl *gl = (Gl *)gfx;
    GLuint name = (GLuint)slot->native;
    if (!name)
        gl->GenBuffers(1, &name);
    slot->native = name;
    gl->BindBuffer(GL_ARRAY_BUFFER, name);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *vertices * count, NULL,
                   is_dynamic ? GL_STREAM_DRAW : GL_STATIC_DRAW);
    GfxVertex *stored = count ? gl->MapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY) : NULL;
    if (!stored)
        return;
    for (int i = 0; i < count; i++) { // OpenGL 2.1 takes vertex colours only as RGBA.
        GfxVertex vertex = vertices[i];
        uint32_t c = vertex.color;
        vertex.color = (c & 0xFF00FF00u) | (c >> 16 & 0xFF) | (c & 0xFF) << 16;
        stored[i] = vertex;
    }
    gl->UnmapBuffer(GL_ARRAY_BUFFER);
}

static void buffer_free(Gfx *gfx, BufferSlot *slot) {
    ((Gl *)gfx)->DeleteBuffers(1, &(GLuint){(GLuint)slot->native});
}

static void texture_make(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *desc) {
    const Gl *gl = (Gl *)gfx;
    GLuint name = 0;
    gl->GenTextures(1, &name);
    slot->native = name;
    GLint filter = desc->is_crisp ? GL_NEAREST : GL_LINEAR;
    // Without a GPU, filtering is most of a pixel's cost.
    GLint mipmapped = gfx->is_software ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    GLint wrap = desc->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->BindTexture(GL_TEXTURE_2D, name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, desc->has_mipmaps ? mipmapped : filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    if (desc->has_mipmaps && !gfx->is_software) // A driver without the extension ignores it.
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    gl->TexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, desc->has_mipmaps);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, desc->width, desc->height, 0, GL_BGRA,
                   GL_UNSIGNED_BYTE, desc->pixels);
}

static void texture_free(Gfx *gfx, TextureSlot *slot) {
    ((Gl *)gfx)->DeleteTextures(1, &(GLuint){(GLuint)slot->native});
}

static void texture_update(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels) {
    const Gl *gl = (Gl *)gfx;
    gl->BindTexture(GL_TEXTURE_2D, (GLuint)slot->native);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_BGRA,
                      GL_UNSIGNED_BYTE, pixels);
}

static void texture_capture(Gfx *gfx, TextureSlot *slot, Rect area) {
    const Gl *gl = (Gl *)gfx;
    gl->BindTexture(GL_TEXTURE_2D, (GLuint)slot->native);
    gl->CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, area.x, bottom_of(gfx, area), area.width,
                          area.height);
    slot->is_upside_down = true;
}

// An offset into the bound buffer, in the form that OpenGL wants it.
static const void *at_offset(size_t offset) {
    return (const void *)offset; // NOLINT(performance-no-int-to-ptr)
}

static void bind_texture(const Gl *gl, GLenum stage, GfxTexture texture) {
    const TextureSlot *slot = &gl->gfx.textures[texture.id];
    gl->ActiveTexture(GL_TEXTURE0 + stage);
    gl->ClientActiveTexture(GL_TEXTURE0 + stage);
    gl->EnableClientState(GL_TEXTURE_COORD_ARRAY);
    gl->TexCoordPointer(2, GL_FLOAT, sizeof(GfxVertex),
                        at_offset(stage ? offsetof(GfxVertex, uv2) : offsetof(GfxVertex, uv)));
    enable(gl, GL_TEXTURE_2D, slot->is_used);
    if (!slot->is_used)
        return;
    gl->BindTexture(GL_TEXTURE_2D, (GLuint)slot->native);
    float across = (float)slot->width / (float)slot->stored_width;
    float down = (float)slot->height / (float)slot->stored_height;
    Matrix unpad = {{[0] = across,
                     [5] = slot->is_upside_down ? -down : down,
                     [10] = 1,
                     [13] = slot->is_upside_down ? down : 0,
                     [15] = 1}};
    load_matrix(gl, GL_TEXTURE, &unpad);
}

static void set_states(const Gl *gl, const GfxDraw *draw) {
    bool writes_color = draw->blend != BLEND_NO_COLOR;
    gl->ColorMask(writes_color, writes_color, writes_color, writes_color);
    enable(gl, GL_BLEND, draw->blend == BLEND_ALPHA || draw->blend == BLEND_PREMULTIPLIED);
    gl->BlendFunc(draw->blend == BLEND_ALPHA ? GL_SRC_ALPHA : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    enable(gl, GL_DEPTH_TEST, draw->depth != DEPTH_OFF);
    gl->DepthMask(draw->depth == DEPTH_READ_WRITE);
    enable(gl, GL_STENCIL_TEST, draw->stencil.marks || draw->stencil.avoids);
    gl->StencilFunc(draw->stencil.avoids ? GL_NOTEQUAL : GL_ALWAYS, draw->stencil.value, 0xFF);
    gl->StencilOp(GL_KEEP, GL_KEEP, draw->stencil.marks ? GL_REPLACE : GL_KEEP);
    enable(gl, GL_LIGHTING, draw->is_lit);
    enable(gl, GL_FOG, draw->is_fogged);
    enable(gl, GL_CULL_FACE, draw->culls_back);
    enable(gl, GL_ALPHA_TEST, draw->cuts_out);
    enable(gl, GL_POLYGON_OFFSET_FILL, draw->is_biased);
}

static void draw(Gfx *gfx, const GfxDraw *draw) {
    const Gl *gl = (Gl *)gfx;
    gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)gfx->buffers[draw->buffer.id].native);
    gl->VertexPointer(3, GL_FLOAT, sizeof(GfxVertex), at_offset(offsetof(GfxVertex, position)));
    gl->NormalPointer(GL_FLOAT, sizeof(GfxVertex), at_offset(offsetof(GfxVertex, normal)));
    gl->ColorPointer(4, GL_UNSIGNED_BYTE, sizeof(GfxVertex), at_offset(offsetof(GfxVertex, color)));
    bind_texture(gl, 1, draw->textures[1]);
    bind_texture(gl, 0, draw->textures[0]);
    load_matrix(gl, GL_MODELVIEW, &gl->view);
    if (draw->model)
        gl->MultMatrixf(draw->model->m);
    set_states(gl, draw);
    gl->DrawArrays(GL_TRIANGLES, draw->first, draw->count);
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
            return FAIL(error, "OpenGL 2.1 is needed, and the driver has no %s", FUNCTIONS[i].name);
        memcpy((char *)gl + FUNCTIONS[i].offset, &function, sizeof function);
    }
    return true;
}

static void set_fixed_states(const Gl *gl) {
    gl->Enable(GL_SCISSOR_TEST);
    gl->Enable(GL_COLOR_MATERIAL);
    gl->Disable(GL_DITHER);
    gl->DepthFunc(GL_LEQUAL);
    gl->AlphaFunc(GL_GEQUAL, 0.5f);
    gl->PolygonOffset(-2, -4);
    gl->Fogi(GL_FOG_MODE, GL_LINEAR);
    gl->EnableClientState(GL_VERTEX_ARRAY);
    gl->EnableClientState(GL_NORMAL_ARRAY);
    gl->EnableClientState(GL_COLOR_ARRAY);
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
        .set_atmosphere = set_atmosphere,
        .buffer_fill = buffer_fill,
        .buffer_free = buffer_free,
        .texture_make = texture_make,
        .texture_free = texture_free,
        .texture_update = texture_update,
        .texture_capture = texture_capture,
        .draw = draw,
    };
    Arena arena = {0};
    Gl *gl = ARENA_NEW(&arena, Gl, 1);
    gl->gfx.arena = arena;
    gl->gfx.backend = &BACKEND;
    gl->gfx.platform = *platform;
    if (!load_functions(gl, error)) {
        arena_free(&arena);
        return NULL;
    }
    const char *name = (const char *)gl->GetString(GL_RENDERER);
    str_copy(gl->gfx.name, sizeof gl->gfx.name, name ? name : "OpenGL");
    gl->gfx.is_software = strstr(gl->gfx.name, "llvmpipe") || strstr(gl->gfx.name, "softpipe");
    set_fixed_states(gl);
    return &gl->gfx;
}
