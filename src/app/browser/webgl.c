// WebGL calls every renderer "WebKit WebGL", and the game must know whether it has a graphics card.
#include <GLES3/gl3.h>
#include <SDL.h>
#include <emscripten/html5.h>
#include <string.h>

#include "app/browser/calls.h"

enum { UNMASKED_RENDERER = 0x9246 }; // Of WEBGL_debug_renderer_info.

static bool switch_on(const char *extension) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), extension);
}

// The renderer asks this once for each device, so it is also the time to ask for what a context
// forgets when it is lost.
static const GLubyte *get_true_string(GLenum name) {
    if (name != GL_RENDERER)
        return glGetString(name);
    switch_on("EXT_texture_filter_anisotropic");
    return glGetString(switch_on("WEBGL_debug_renderer_info") ? UNMASKED_RENDERER : GL_RENDERER);
}

void *webgl_function(const char *name) {
    return strcmp(name, "glGetString") == 0 ? (void *)get_true_string : SDL_GL_GetProcAddress(name);
}
