// OpenGL's buffers, meshes and textures.
#include "gfx/gl_state.h"

typedef struct {
    GLint size;
    GLenum type; // Bytes are shares of 255.
    size_t offset;
} Attribute;

// Each is at the location of its index.
static void describe(const Gl *gl, const Attribute *attributes, int count, size_t stride) {
    for (int i = 0; i < count; i++) {
        gl->EnableVertexAttribArray((GLuint)i);
        gl->VertexAttribPointer((GLuint)i, attributes[i].size, attributes[i].type,
                                attributes[i].type != GL_FLOAT, (GLsizei)stride,
                                gl_offset(attributes[i].offset));
    }
}

// A vertex array, and then its buffers. They are left bound.
static void make_array(const Gl *gl, uintptr_t *native, int buffers) {
    GLuint names[3] = {0};
    gl->GenVertexArrays(1, names);
    gl->GenBuffers(buffers, names + 1);
    gl->BindVertexArray(names[0]);
    for (int i = 0; i <= buffers; i++)
        native[i] = names[i];
    gl->BindBuffer(GL_ARRAY_BUFFER, names[1]);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, names[2]);
}

static void delete_array(const Gl *gl, const uintptr_t *native, int buffers) {
    gl->DeleteVertexArrays(1, &(GLuint){(GLuint)native[0]});
    for (int i = 1; i <= buffers; i++)
        gl->DeleteBuffers(1, &(GLuint){(GLuint)native[i]});
}

void gl_buffer_fill(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                    bool is_dynamic) {
    static const Attribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(GfxVertex, position)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(GfxVertex, color)},
                                           {2, GL_FLOAT, offsetof(GfxVertex, uv)},
                                           {2, GL_FLOAT, offsetof(GfxVertex, uv2)}};
    const Gl *gl = (Gl *)gfx;
    if (!slot->native[0]) {
        make_array(gl, slot->native, 1);
        describe(gl, ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof *vertices);
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)slot->native[1]);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *vertices * count, vertices,
                   is_dynamic ? GL_STREAM_DRAW : GL_STATIC_DRAW);
}

void gl_buffer_free(Gfx *gfx, BufferSlot *slot) {
    delete_array((Gl *)gfx, slot->native, 1);
}

void gl_mesh_make(Gfx *gfx, MeshSlot *slot, const GfxMeshVertex *vertices,
                  const uint32_t *indexes) {
    static const Attribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(GfxMeshVertex, position)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(GfxMeshVertex, color)},
                                           {2, GL_FLOAT, offsetof(GfxMeshVertex, uv)},
                                           {3, GL_FLOAT, offsetof(GfxMeshVertex, normal)},
                                           {4, GL_FLOAT, offsetof(GfxMeshVertex, edges_m)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(GfxMeshVertex, part)}};
    const Gl *gl = (Gl *)gfx;
    make_array(gl, slot->native, 2);
    describe(gl, ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof *vertices);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *vertices * slot->vertex_count, vertices,
                   GL_STATIC_DRAW);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof *indexes * slot->index_count,
                   indexes, GL_STATIC_DRAW);
}

void gl_mesh_free(Gfx *gfx, MeshSlot *slot) {
    delete_array((Gl *)gfx, slot->native, 2);
}

GLuint gl_texture_begin(Gl *gl, GLint filter, GLint wrap) {
    GLuint name = 0;
    gl->GenTextures(1, &name);
    gl_bind(gl, UNIT_SPARE, name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return name;
}

// Its name may be given out again.
void gl_texture_delete(Gl *gl, GLuint texture) {
    gl->DeleteTextures(1, &texture);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        if (gl->bound[unit] == texture)
            gl->bound[unit] = 0;
}

// A strip at a time, as the colours must be swapped on the way.
void gl_texture_update(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels) {
    Gl *gl = (Gl *)gfx;
    int rows = int_max(COUNT_OF(gl->strip) / int_max(area.width, 1), 1);
    gl_bind(gl, UNIT_SPARE, (GLuint)slot->native);
    for (int y = 0; y < area.height; y += rows) {
        int height = int_min(rows, area.height - y);
        for (int i = 0; i < area.width * height; i++)
            gl->strip[i] = gl_swap_color(pixels[y * area.width + i]);
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y + y, area.width, height, GL_RGBA,
                          GL_UNSIGNED_BYTE, gl->strip);
    }
}

void gl_texture_make(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *desc) {
    Gl *gl = (Gl *)gfx;
    slot->native = gl_texture_begin(gl, desc->is_crisp ? GL_NEAREST : GL_LINEAR,
                                    desc->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, desc->width, desc->height, 0, GL_RGBA,
                   GL_UNSIGNED_BYTE, NULL);
    gl_texture_update(gfx, slot, (Rect){0, 0, desc->width, desc->height}, desc->pixels);
    if (!desc->has_mipmaps)
        return;
    gl->GenerateMipmap(GL_TEXTURE_2D);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                      gfx->is_software && desc->is_thrifty ? GL_NEAREST_MIPMAP_NEAREST
                                                           : GL_LINEAR_MIPMAP_LINEAR);
    if (gl->has_anisotropy)
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
}

void gl_texture_free(Gfx *gfx, TextureSlot *slot) {
    gl_texture_delete((Gl *)gfx, (GLuint)slot->native);
}

void gl_texture_capture(Gfx *gfx, TextureSlot *slot, Rect area) {
    const Gl *gl = (Gl *)gfx;
    int bottom = gl_bottom_of(gfx, area);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->copier);
    gl->FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                             (GLuint)slot->native, 0);
    gl->Disable(GL_SCISSOR_TEST);
    gl->BlitFramebuffer(area.x, bottom, area.x + area.width, bottom + area.height, 0, 0, area.width,
                        area.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->Enable(GL_SCISSOR_TEST);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    slot->is_upside_down = true;
}
