// Where a fine world is drawn, and how that becomes the picture: bloom, shimmer and tone mapping.
#include "gfx/gl_state.h"

enum { SAMPLES = 4 }; // Every driver has so many.

void gl_check_framebuffer(Gl *gl) {
    GLenum status = gl->CheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status == GL_FRAMEBUFFER_COMPLETE || !gl->gfx.can_shade)
        return;
    log_line("podbay: the driver refuses a framebuffer (%#x), so the picture is plainer", status);
    gl->gfx.can_shade = false;
}

static GlTarget make_target(Gl *gl, int width, int height) {
    GlTarget target = {.texture = gl_texture_begin(gl, GL_LINEAR, GL_CLAMP_TO_EDGE),
                       .width = int_max(width, 1),
                       .height = int_max(height, 1)};
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGB10_A2, target.width, target.height, 0, GL_RGBA,
                   GL_UNSIGNED_INT_2_10_10_10_REV, NULL);
    gl->GenFramebuffers(1, &target.framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture,
                             0);
    return target;
}

static void delete_target(Gl *gl, const GlTarget *target) {
    gl->DeleteFramebuffers(1, &target->framebuffer);
    gl_texture_delete(gl, target->texture);
}

static void delete_canvas(Gl *gl) {
    const GlCanvas *canvas = &gl->canvas;
    gl->DeleteFramebuffers(1, &canvas->sampled);
    gl->DeleteRenderbuffers(COUNT_OF(canvas->renderbuffers), canvas->renderbuffers);
    gl_texture_delete(gl, canvas->depth);
    delete_target(gl, &canvas->resolved);
    FOR_EACH(const GlTarget, bloom, canvas->blooms, BLOOM_LEVELS)
        delete_target(gl, bloom);
}

static void make_canvas(Gl *gl, int width, int height) {
    static const GLenum KINDS[][2] = {{GL_RGB10_A2, GL_COLOR_ATTACHMENT0},
                                      {GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT}};
    GlCanvas *canvas = &gl->canvas;
    *canvas = (GlCanvas){.width = width, .height = height};
    for (int i = 0; i < BLOOM_LEVELS; i++)
        canvas->blooms[i] = make_target(gl, width >> (i + 1), height >> (i + 1));
    canvas->resolved = make_target(gl, width, height);
    canvas->depth = gl_texture_begin(gl, GL_NEAREST, GL_CLAMP_TO_EDGE);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, width, height, 0, GL_DEPTH_COMPONENT,
                   GL_UNSIGNED_INT, NULL);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, canvas->depth, 0);
    gl_check_framebuffer(gl);

    gl->GenFramebuffers(1, &canvas->sampled);
    gl->GenRenderbuffers(COUNT_OF(KINDS), canvas->renderbuffers);
    gl->BindFramebuffer(GL_FRAMEBUFFER, canvas->sampled);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        gl->BindRenderbuffer(GL_RENDERBUFFER, canvas->renderbuffers[i]);
        gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, KINDS[i][0], width, height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, KINDS[i][1], GL_RENDERBUFFER,
                                    canvas->renderbuffers[i]);
    }
    gl_check_framebuffer(gl);
}

void gl_canvas_begin(Gl *gl) {
    GlCanvas *canvas = &gl->canvas;
    Rect area = gl->gfx.world->area;
    if (canvas->width != area.width || canvas->height != area.height) {
        delete_canvas(gl);
        make_canvas(gl, area.width, area.height);
    }
    canvas->has_depth = false;
    gl_draw_into(gl, canvas->sampled, area.width, area.height);
    gfx_clear(&gl->gfx, GFX_CLEAR_COLOR | GFX_CLEAR_DEPTH_STENCIL, 0);
}

static void resolve(const Gl *gl, GLbitfield what) {
    const GlCanvas *canvas = &gl->canvas;
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas->resolved.framebuffer);
    gl->BlitFramebuffer(0, 0, canvas->width, canvas->height, 0, 0, canvas->width, canvas->height,
                        what, GL_NEAREST);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas->sampled);
}

void gl_canvas_bind_depth(Gl *gl) {
    if (!gl->canvas.has_depth)
        resolve(gl, GL_DEPTH_BUFFER_BIT);
    gl->canvas.has_depth = true;
    gl_bind(gl, UNIT_DEPTH, gl->canvas.depth);
}

static void cover(Gl *gl) {
    gl->BindVertexArray(gl->no_vertices);
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
    gl->gfx.counts.draws++;
}

static void filter(Gl *gl, int feature, const GlTarget *from, const GlTarget *to, float threshold) {
    if (!gl_use(gl, SHADER_POST, feature))
        return;
    gl_bind(gl, UNIT_TEXTURE, from->texture);
    gl_draw_into(gl, to->framebuffer, to->width, to->height);
    gl_set_states(gl, (GlStates){.blend = feature == WITH_SPREAD ? BLEND_ALPHA : BLEND_OPAQUE});
    gl->Uniform4fv(gl->program->numbers, 1,
                   (float[]){1 / (float)from->width, 1 / (float)from->height, threshold, 0});
    cover(gl);
}

// What is brighter than white is halved in size again and again, and the sizes are mixed.
static void gather_bloom(Gl *gl) {
    const GlTarget *blooms = gl->canvas.blooms;
    for (int i = 0; i < BLOOM_LEVELS; i++)
        filter(gl, WITH_SHRINK, i ? &blooms[i - 1] : &gl->canvas.resolved, &blooms[i],
               i ? 0 : CANVAS_EXPOSURE);
    for (int i = BLOOM_LEVELS - 1; i > 0; i--)
        filter(gl, WITH_SPREAD, &blooms[i], &blooms[i - 1], 0);
}

void gl_canvas_show(Gl *gl) {
    const GfxWorld *world = gl->gfx.world;
    const Camera *camera = &world->camera;
    float numbers[1 + GFX_MAX_SHIMMERS][4] = {
        {world->rush, camera->half_width / camera->half_height, 0.5f + camera->shift / 2}};
    for (int i = 0; i < world->shimmer_count; i++) {
        const GfxShimmer *shimmer = &world->shimmers[i];
        Vec3 at = camera_project(camera, (Rect){0, 0, 1, 1}, shimmer->center);
        numbers[1 + i][0] = at.x;
        numbers[1 + i][1] = 1 - at.y;
        numbers[1 + i][2] = shimmer->radius_m / (2 * real_max(at.z, 1) * camera->half_height);
        numbers[1 + i][3] = at.z > 1 ? shimmer->strength : 0;
    }
    gl_canvas_bind_depth(gl);
    resolve(gl, GL_COLOR_BUFFER_BIT);
    gather_bloom(gl);
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
    gfx_set_viewport(&gl->gfx, world->area);
    if (!gl_use(gl, SHADER_POST, 0))
        return;
    gl_set_states(gl, (GlStates){0});
    gl_bind(gl, UNIT_TEXTURE, gl->canvas.resolved.texture);
    gl_bind(gl, UNIT_SECOND, gl->canvas.blooms[0].texture);
    gl->Uniform4fv(gl->program->numbers, COUNT_OF(numbers), numbers[0]);
    cover(gl);
}
