// Compiling the shaders of gfx/shaders.
#include "gfx/gl_state.h"

#include "base/str.h"

extern const Bytes FRAME_GLSL, FLAT_VERT, FLAT_FRAG, MESH_VERT, PLAIN_FRAG, FINE_FRAG, CASTER_FRAG,
    POST_VERT, POST_FRAG;

static const struct {
    const char *name; // Also defined in its files.
    const Bytes *vertex, *fragment;
} SOURCES[SHADERS] = {[SHADER_FLAT] = {"FLAT", &FLAT_VERT, &FLAT_FRAG},
                      [SHADER_PLAIN] = {"PLAIN", &MESH_VERT, &PLAIN_FRAG},
                      [SHADER_FINE] = {"FINE", &MESH_VERT, &FINE_FRAG},
                      [SHADER_CASTER] = {"CASTER", &MESH_VERT, &CASTER_FRAG},
                      [SHADER_POST] = {"POST", &POST_VERT, &POST_FRAG}};

static void write_heading(const Gl *gl, Shader shader, int features, char *out, size_t size) {
    static const char *const FEATURES[FEATURE_COUNT] = {"TEXTURE", "SECOND", "CUTOUT",  "ALPHA",
                                                        "SOFT",    "LIGHT",  "TERRAIN", "WATER",
                                                        "SPOTS",   "SHRINK", "SPREAD"};
    str_copy(out, size,
             gl->is_es ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                         "precision highp sampler2D;\nprecision highp sampler2DArrayShadow;\n"
                       : "#version 330 core\n");
    str_append(out, size, "#define %s\n#define MAX_LIGHTS %d\n#define MAX_SHIMMERS %d\n",
               SOURCES[shader].name, GFX_MAX_LIGHTS, GFX_MAX_SHIMMERS);
    for (int i = 0; i < FEATURE_COUNT; i++)
        if (features >> i & 1)
            str_append(out, size, "#define %s\n", FEATURES[i]);
}

// What the compiler says is added to `report`.
static void attach(const Gl *gl, GLuint program, GLenum stage, const char *heading,
                   const Bytes *source, Error *report) {
    const GLchar *parts[] = {heading, (const GLchar *)FRAME_GLSL.data,
                             (const GLchar *)source->data};
    GLint sizes[] = {-1, (GLint)FRAME_GLSL.size, (GLint)source->size};
    char said[256] = "";
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, COUNT_OF(parts), parts, sizes);
    gl->CompileShader(shader);
    gl->GetShaderInfoLog(shader, sizeof said, NULL, said);
    str_append(report->text, sizeof report->text, "%s", said);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

static GlProgram find_uniforms(const Gl *gl, GLuint name) {
    static const char *const SAMPLERS[] = {"u_texture", "u_second", "u_placements",
                                           "u_shadows", "u_noise",  "u_depth"};
    gl->UseProgram(name);
    for (int unit = 0; unit < COUNT_OF(SAMPLERS); unit++)
        gl->Uniform1i(gl->GetUniformLocation(name, SAMPLERS[unit]), unit);
    GLuint block = gl->GetUniformBlockIndex(name, "Frame");
    if (block != GL_INVALID_INDEX)
        gl->UniformBlockBinding(name, block, 0);
    return (GlProgram){.name = name,
                       .was_tried = true,
                       .clip = gl->GetUniformLocation(name, "u_clip"),
                       .numbers = gl->GetUniformLocation(name, "u_numbers"),
                       .range = gl->GetUniformLocation(name, "u_range")};
}

static GlProgram compile(Gl *gl, Shader shader, int features) {
    char heading[512];
    char said[256] = "";
    Error report = {""};
    GLint is_linked = 0;
    GLuint name = gl->CreateProgram();
    write_heading(gl, shader, features, heading, sizeof heading);
    attach(gl, name, GL_VERTEX_SHADER, heading, SOURCES[shader].vertex, &report);
    attach(gl, name, GL_FRAGMENT_SHADER, heading, SOURCES[shader].fragment, &report);
    gl->LinkProgram(name);
    gl->GetProgramiv(name, GL_LINK_STATUS, &is_linked);
    if (is_linked)
        return find_uniforms(gl, name);
    gl->GetProgramInfoLog(name, sizeof said, NULL, said);
    log_line("podbay: the driver refuses the shader %s %#x: %s%s", SOURCES[shader].name,
             (unsigned)features, report.text, said);
    gl->gfx.can_shade = false;
    return (GlProgram){.was_tried = true};
}

bool gl_use(Gl *gl, Shader shader, int features) {
    GlProgram *program = &gl->programs[shader][features];
    if (!program->was_tried)
        *program = compile(gl, shader, features);
    if (program != gl->program)
        gl->UseProgram(program->name);
    gl->program = program;
    return program->name != 0;
}
