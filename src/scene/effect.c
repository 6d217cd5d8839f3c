#include "scene/effect.h"

#include "gfx/color.h"

enum { MAX_EMITTERS = 32, LONGEST_SIDE = 256, MOST_PIXELS = 64 << 20 };

typedef struct {
    Content *content;
    Effect *effect;
    int pixels_left;
} Loader;

static bool parse_beam(Line *line, void *context) {
    Beam *beam = &((Loader *)context)->effect->beam;
    Option options[] = {
        required(option_real("width", &beam->width_m, 0.01f, 20)),
        required(option_color("color", &beam->color)),
        required(option_color("core", &beam->core)),
        option_real("crackle", &beam->crackle_m, 0, 20),
    };
    return LINE_OPTIONS(line, options);
}

static bool load_picture(Loader *loader, const char *name, Bitmap **out, Error *error) {
    Content *content = loader->content;
    Key key = {.type = "effect", .name = arena_format(content->arena, "%s.png", name)};
    Place place;
    Bytes bytes;
    if (!mounts_locate(&content->cache->mounts, key, 0, &place))
        return FAIL(error, "there is no picture effect/%.200s", key.name);
    Image *image = &(*out = ARENA_NEW(content->arena, Bitmap, 1))->image;
    if (!cache_read(content->cache, &place, &bytes, error))
        return false;
    if (!content->drops_models && !image_decode_texture(bytes, LONGEST_SIDE, &loader->pixels_left,
                                                        content->arena, image, error))
        return FAIL(error, "%s: %s", place.path, error->text);
    FOR_EACH(uint32_t, pixel, image->pixels, image->width * image->height) {
        float alpha = (float)(*pixel >> 24) / 255;
        *pixel = color_make(vec3_scale(color_rgb(*pixel), alpha), alpha);
    }
    return true;
}

static bool parse_emit(Line *line, void *context) {
    static const char *const CUES[CUE_COUNT] = {"muzzle", "shot",  "trail",
                                                "impact", "burst", "steady"};
    static const char *const SPRITES[SPRITE_COUNT] = {"puff",  "glow", "flash", "chip",
                                                      "smoke", "fire", "ring",  "dirt"};
    Loader *loader = context;
    Effect *effect = loader->effect;
    if (effect->emitter_count == MAX_EMITTERS)
        return LINE_FAIL(line, "more than %d emitters", MAX_EMITTERS);
    Emitter e = {.count = 1, .spread = 1, .alpha = {1, 0}, .warp = 1};
    const char *picture = NULL;
    Option options[] = {
        option_int("count", &e.count, 1, 200),
        option_real("period", &e.period_s, 0, EFFECT_LONGEST_S / 2),
        required(option_reals("life", e.life_s, 2, 0.02f, EFFECT_LONGEST_S / 2)),
        option_reals("speed", e.speed_m_s, 2, 0, 500),
        option_real("spread", &e.spread, 0, 1),
        option_real("radius", &e.radius_m, 0, 50),
        option_real("lift", &e.lift_m_s2, -100, 100),
        option_real("drag", &e.drag, 0, 50),
        required(option_reals("size", e.size_m, 2, 0, 100)),
        option_real("stretch", &e.stretch_s, 0, 1),
        required(option_color("from", &e.colors[0])),
        option_color("to", &e.colors[1]),
        option_reals("alpha", e.alpha, 2, 0, 1),
        option_real("warp", &e.warp, 0.1f, 10),
        option_reals("glow", e.glow, 2, 0, 1),
        option_reals("fade", e.fade_m, 2, 0, 20000),
        option_word("picture", &picture),
    };
    if (!line_choice(line, "cue", NAMES(CUES), &e.cue) ||
        !line_choice(line, "sprite", NAMES(SPRITES), &e.sprite) || !LINE_OPTIONS(line, options))
        return false;
    if (e.life_s[0] > e.life_s[1])
        return LINE_FAIL(line, "give the shortest life first");
    if (e.fade_m[0] >= e.fade_m[1] && e.fade_m[0] > 0)
        return LINE_FAIL(line, "give the distance where it starts to fade first");
    if (picture && !load_picture(loader, picture, &e.picture, line->error))
        return false;
    if (!e.colors[1])
        e.colors[1] = e.colors[0];
    effect->longest_s = real_max(effect->longest_s, e.period_s + e.life_s[1]);
    *ARENA_PUSH(loader->content->arena, effect->emitters, effect->emitter_count) = e;
    return true;
}

bool effect_load(Content *content, const char *name, Effect *out, Error *error) {
    static const Statement STATEMENTS[] = {{"beam", parse_beam}, {"emit", parse_emit}};
    static const Grammar GRAMMAR = {
        .type = "effect", .statements = STATEMENTS, .statement_count = COUNT_OF(STATEMENTS)};
    *out = (Effect){0};
    return content_parse(content, &GRAMMAR, name,
                         &(Loader){.content = content, .effect = out, .pixels_left = MOST_PIXELS},
                         error);
}
