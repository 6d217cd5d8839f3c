// gfx/gl_state.h: what the parts of the OpenGL back end share.
//
// It keeps to what OpenGL 3.3 and OpenGL ES 3 both have, and so WebGL 2 too. Nothing links against
// OpenGL: every function comes from the loader.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glext.h>

#include "gfx/backend.h"

// clang-format off
#define GL_FUNCTIONS(X)                                                                            \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindBufferBase) X(BindFramebuffer)            \
    X(BindRenderbuffer) X(BindTexture) X(BindVertexArray) X(BlendFuncSeparate) X(BlitFramebuffer)  \
    X(BufferData) X(CheckFramebufferStatus) X(Clear) X(ClearColor) X(CompileShader)                \
    X(CreateProgram) X(CreateShader) X(DeleteBuffers) X(DeleteFramebuffers)                        \
    X(DeleteRenderbuffers) X(DeleteShader) X(DeleteTextures) X(DeleteVertexArrays) X(DepthFunc)    \
    X(DepthMask) X(Disable) X(DrawArrays) X(DrawBuffers) X(DrawElementsInstanced) X(Enable)        \
    X(EnableVertexAttribArray) X(Flush) X(FramebufferRenderbuffer) X(FramebufferTexture2D)                  \
    X(FramebufferTextureLayer) X(GenBuffers) X(GenerateMipmap) X(GenFramebuffers)                  \
    X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) X(GetIntegerv) X(GetProgramInfoLog)      \
    X(GetProgramiv) X(GetShaderInfoLog) X(GetString) X(GetStringi) X(GetUniformBlockIndex)         \
    X(GetUniformLocation) X(LinkProgram) X(PolygonOffset) X(ReadBuffer) X(ReadPixels)              \
    X(RenderbufferStorageMultisample) X(Scissor) X(ShaderSource) X(StencilFunc) X(StencilOp)       \
    X(TexImage2D) X(TexImage3D) X(TexParameteri) X(TexSubImage2D) X(Uniform1i) X(Uniform2i)        \
    X(Uniform4fv) X(UniformBlockBinding) X(UniformMatrix4fv) X(UseProgram) X(VertexAttribPointer)  \
    X(Viewport)
// clang-format on

// A program is a pair of files in gfx/shaders, compiled with some features when it is first used.
typedef enum { SHADER_FLAT, SHADER_PLAIN, SHADER_FINE, SHADER_CASTER, SHADER_POST, SHADERS } Shader;

// Each is defined in the shaders, by the name after its first underscore.
enum {
    WITH_TEXTURE = 1 << 0,
    WITH_SECOND = 1 << 1,
    WITH_CUTOUT = 1 << 2,
    WITH_ALPHA = 1 << 3,
    WITH_SOFT = 1 << 4,
    WITH_LIGHT = 1 << 5,
    WITH_TERRAIN = 1 << 6,
    WITH_WATER = 1 << 7,
    WITH_SPOTS = 1 << 8,
    WITH_SHRINK = 1 << 9,
    WITH_SPREAD = 1 << 10,
    FEATURE_COUNT = 11,
};

// The shaders' samplers, each on the texture unit of its number.
typedef enum {
    UNIT_TEXTURE,
    UNIT_SECOND,
    UNIT_PLACEMENTS,
    UNIT_SHADOWS,
    UNIT_NOISE,
    UNIT_DEPTH,
    UNIT_SPARE, // For making and changing textures.
    UNIT_COUNT,
} GlUnit;

typedef struct {
    GLuint name;
    bool was_tried;
    GLint clip, numbers, range; // Its uniforms: u_clip, u_numbers and u_range.
} GlProgram;

typedef struct {
    GLuint framebuffer, texture;
    int width, height;
} GlTarget;

enum { BLOOM_LEVELS = 5 };

// Where a fine world is drawn.
typedef struct {
    int width, height;
    GLuint sampled, renderbuffers[2]; // A multisampled framebuffer, and its colour and depth.
    GlTarget resolved;
    GLuint depth;   // A texture of `resolved`.
    bool has_depth; // Of this frame.
    GlTarget blooms[BLOOM_LEVELS];
} GlCanvas;

// The canvas holds colours at this share of their value, which leaves room for what is brighter.
#define CANVAS_EXPOSURE 0.5f

typedef struct {
    Gfx gfx;
    bool is_es, has_anisotropy;
    Matrix clip; // From the camera that was set last.
    GlProgram programs[SHADERS][1 << FEATURE_COUNT];
    const GlProgram *program; // In use.
    GLuint bound[UNIT_COUNT];
    GLuint white, copier, no_vertices;
    GLuint placements, frame_block;
    int queued_triangles; // Since the driver was last told to start on them.
    GlCanvas canvas;
    GlTarget shadows;
    uint32_t strip[1 << 16];                      // Pixels on their way to a texture.
#define DECLARE(name) __typeof__(gl##name) *name; // NOLINT(bugprone-macro-parentheses)
    GL_FUNCTIONS(DECLARE)
#undef DECLARE
} Gl;

static inline void gl_switch(const Gl *gl, GLenum feature, bool is_on) {
    if (is_on)
        gl->Enable(feature);
    else
        gl->Disable(feature);
}

// OpenGL counts rows from the bottom.
static inline int gl_bottom_of(const Gfx *gfx, Rect area) {
    return gfx->height - area.y - area.height;
}

// An offset into the bound buffer, in the form that OpenGL wants it.
static inline const void *gl_offset(size_t offset) {
    return (const void *)offset; // NOLINT(performance-no-int-to-ptr)
}

static inline bool gl_is_fine(const Gl *gl) {
    return gl->gfx.world && gl->gfx.world->is_fine;
}

// Between BGRA, which OpenGL ES lacks, and RGBA.
static inline uint32_t gl_swap_color(uint32_t color) {
    return (color & 0xFF00FF00u) | (color >> 16 & 0xFF) | (color & 0xFF) << 16;
}

// gl.c
typedef struct {
    GfxBlend blend;
    bool tests_depth, writes_depth, is_biased, culls_back, draws_once;
} GlStates;
void gl_set_states(const Gl *gl, GlStates states);
void gl_bind(Gl *gl, GlUnit unit, GLuint texture);
void gl_bind_handle(Gl *gl, GlUnit unit, GfxTexture texture); // None is white.
void gl_draw_into(const Gl *gl, GLuint framebuffer, int width, int height);

// gl_programs.c. If it does not compile, that is logged and the device can no longer shade.
bool gl_use(Gl *gl, Shader shader, int features);

// gl_objects.c
GLuint gl_texture_begin(Gl *gl, GLint filter, GLint wrap); // Leaves it bound, with no storage.
void gl_texture_delete(Gl *gl, GLuint texture);
void gl_buffer_fill(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                    bool is_dynamic);
void gl_buffer_free(Gfx *gfx, BufferSlot *slot);
void gl_mesh_make(Gfx *gfx, MeshSlot *slot, const GfxMeshVertex *vertices, const uint32_t *indexes);
void gl_mesh_free(Gfx *gfx, MeshSlot *slot);
void gl_texture_make(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *desc);
void gl_texture_free(Gfx *gfx, TextureSlot *slot);
void gl_texture_update(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels);
void gl_texture_capture(Gfx *gfx, TextureSlot *slot, Rect area);

// gl_world.c
void gl_world_begin(Gfx *gfx);
void gl_world_draw(Gfx *gfx, GfxLayer layer);
void gl_world_end(Gfx *gfx);

// gl_canvas.c
void gl_canvas_begin(Gl *gl);
void gl_canvas_bind_depth(Gl *gl); // Of the solids so far, for soft sprites.
void gl_canvas_show(Gl *gl);
void gl_check_framebuffer(Gl *gl); // If the bound one is unfit, the device can no longer shade.
