#include "scene/particles.h"

#include <stdlib.h>

#include "base/random.h"
#include "gfx/color.h"

// A sprite's radius as a share of the view's half height. Large ones fade, to keep the view clear.
#define FADES_FROM 0.45f
#define GONE_AT 0.9f
#define THINNEST 0.004f // About a pixel: sparks and beams stay visible at any range.

static Vec3 random_in_ball(Random *random) {
    float heading_deg = random_real(random, -180, 180);
    float z = random_real(random, -1, 1);
    return vec3_raise(vec3_scale(vec3_from_heading(heading_deg), sqrtf(1 - z * z)), z);
}

void particles_add(Particles *particles, Particle particle, Vec3 rgb, float alpha, float glow) {
    const Camera *camera = particles->camera;
    float length_m = vec3_length(particle.streak);
    if (particles->count == MAX_PARTICLES ||
        !camera_sees(camera, particle.position, particle.size_m + length_m))
        return;
    particle.depth_m = real_max(vec3_distance(particle.position, camera->eye), 0.1f);
    float view_m = particle.depth_m * camera->half_height;
    particle.size_m = real_max(particle.size_m, THINNEST * view_m);
    float size = particle.size_m / view_m;
    alpha *= real_fraction(size, GONE_AT, FADES_FROM);
    if (alpha < 0.01f || (!particle.is_beam && size * size > particles->coverage_left))
        return;
    particles->coverage_left -= particle.is_beam ? 0 : size * size;

    // Smoke is dark by night. Fog tints it, and dims light.
    const Look *look = particles->look;
    float fog = real_fraction(particle.depth_m, look->fog_m[0], look->fog_m[1]);
    rgb = rgb_multiply(rgb, vec3_lerp(particles->daylight, rgb_grey(1), real_min(3 * glow, 1)));
    rgb = vec3_lerp(rgb, vec3_scale(color_rgb(look->haze), 1 - glow), fog);
    particle.color = color_make(vec3_scale(rgb, alpha), alpha * (1 - glow));
    particles->items[particles->count++] = particle;
}

static void add_particle(Particles *particles, const Emission *emission, const Emitter *emitter,
                         Vec3 origin, float age_s, Random random) {
    float life = age_s / random_real(&random, emitter->life_s[0], emitter->life_s[1]);
    if (life < 0 || life >= 1)
        return;
    Vec3 heading =
        vec3_unit(vec3_lerp(emission->direction, random_in_ball(&random), emitter->spread));
    Vec3 velocity =
        vec3_scale(heading, random_real(&random, emitter->speed_m_s[0], emitter->speed_m_s[1]));
    float slowed = real_exp(-emitter->drag * age_s);
    float flown_s = emitter->drag > 0.01f ? (1 - slowed) / emitter->drag : age_s;
    Vec3 scatter = random_in_ball(&random);
    origin = vec3_along(origin, scatter, emitter->radius_m * random_real(&random, 0.3f, 1));

    Particle particle = {
        .position = vec3_raise(vec3_along(origin, velocity, flown_s),
                               emitter->lift_m_s2 * age_s * age_s / 2),
        .streak = vec3_scale(vec3_raise(vec3_scale(velocity, slowed), emitter->lift_m_s2 * age_s),
                             emitter->stretch_s / 2),
        .size_m =
            real_lerp(emitter->size_m[0], emitter->size_m[1], sqrtf(life)) / 2 * emission->strength,
        .turn_deg = random_real(&random, -180, 180) * (1 + life / 3),
        .sprite = emitter->sprite,
        .picture = emitter->picture,
    };
    if (emission->cue == CUE_SHOT) { // It rides with the shot, and streaks behind it.
        particle.streak = vec3_scale(emission->velocity, emitter->stretch_s / 2);
        particle.position = vec3_sub(particle.position, particle.streak);
    }
    float t = life > 0 && emitter->warp != 1 ? real_exp(real_log(life) / emitter->warp) : life;
    float alpha =
        real_lerp(emitter->alpha[0], emitter->alpha[1], t) * real_min(emission->strength, 1);
    if (emitter->fade_m[1] > 0)
        alpha *= real_fraction(vec3_distance(particle.position, particles->camera->eye),
                               emitter->fade_m[1], emitter->fade_m[0]);
    if (emission->cue == CUE_STEADY)
        alpha *= real_fraction(life, 0, 0.1f);
    particles_add(particles, particle,
                  vec3_lerp(color_rgb(emitter->colors[0]), color_rgb(emitter->colors[1]), t), alpha,
                  real_lerp(emitter->glow[0], emitter->glow[1], t));
}

// Particles are born one after another, each where the source then was.
static void emit_stream(Particles *particles, const Emission *emission, const Emitter *emitter,
                        uint32_t seed) {
    float interval_s = emitter->life_s[1] / (float)emitter->count;
    int newest = real_floor(emission->age_s / interval_s);
    for (int number = newest; number >= 0 && number > newest - emitter->count; number--) {
        float since_s = emission->age_s - (float)number * interval_s;
        add_particle(particles, emission, emitter,
                     vec3_along(emission->position, emission->velocity, -since_s),
                     since_s + emission->ended_s, random_stream(seed, (uint32_t)number));
    }
}

// From 0 to 1: how much an emitter's particles light what is round them. Sparks are too small to.
static float brightness_of(const Emitter *emitter, const Emission *emission) {
    bool lasts = emission->cue == CUE_STEADY || emission->cue == CUE_SHOT;
    float left = lasts ? 1 : 1 - emission->age_s / (emitter->period_s + emitter->life_s[1]);
    if (emitter->cue != (int)emission->cue || emission->cue == CUE_TRAIL ||
        emitter->glow[0] < 0.4f || emission->age_s < 0 || left <= 0)
        return 0;
    return left * emitter->alpha[0] * real_min(emission->strength, 1) *
           real_fraction(real_max(emitter->size_m[0], emitter->size_m[1]), 0.6f, 1.6f);
}

// An effect gives one light, by its emitter that is largest and brightest; and fire shimmers.
static void add_light(const Particles *particles, const Emission *emission) {
    GfxLight best = {.from = vec3_along(emission->position, emission->direction, 1)};
    float most = 0;
    float size_m = 0;
    FOR_EACH(const Emitter, emitter, emission->effect->emitters, emission->effect->emitter_count) {
        float brightness = brightness_of(emitter, emission);
        float own_m = real_max(emitter->size_m[0], emitter->size_m[1]) * emission->strength;
        if (brightness * own_m <= most)
            continue;
        most = brightness * own_m;
        size_m = own_m;
        best.color = vec3_scale(color_rgb(color_mix(emitter->colors[0], emitter->colors[1], 0.65f)),
                                2 * brightness);
    }
    if (most == 0)
        return;
    best.reach_m = real_min(6 + 3.5f * size_m, 120);
    if (emission->cue == CUE_STEADY)
        best.color =
            vec3_scale(best.color, 0.65f * lights_flicker(particles->lights, emission->seed));
    lights_add(particles->lights, best);
    if (emission->cue == CUE_STEADY || emission->cue == CUE_BURST)
        lights_add_shimmer(
            particles->lights,
            (GfxShimmer){
                .center = vec3_along(emission->position, emission->direction, real_min(size_m, 8)),
                .radius_m = real_min(1.6f * size_m, 25),
                .strength = most / size_m});
}

void particles_emit(Particles *particles, const Emission *emission) {
    if (particles->lights->limit > 0)
        add_light(particles, emission);
    for (int i = 0; i < emission->effect->emitter_count; i++) {
        const Emitter *emitter = &emission->effect->emitters[i];
        uint32_t seed = emission->seed * 31 + (uint32_t)i;
        if (emitter->cue != (int)emission->cue)
            continue;
        if (emission->cue == CUE_TRAIL || emission->cue == CUE_STEADY) {
            emit_stream(particles, emission, emitter, seed);
            continue;
        }
        for (int n = 0; n < emitter->count; n++)
            add_particle(particles, emission, emitter, emission->position,
                         emission->age_s - emitter->period_s * (float)n / (float)emitter->count,
                         random_stream(seed, (uint32_t)n));
    }
}

static void add_stretch(Particles *particles, Vec3 from, Vec3 to, float width_m, uint32_t color,
                        float alpha, float glow) {
    Particle particle = {.position = vec3_lerp(from, to, 0.5f),
                         .streak = vec3_scale(vec3_sub(to, from), 0.5f),
                         .size_m = width_m,
                         .sprite = SPRITE_GLOW,
                         .is_beam = true};
    particles_add(particles, particle, color_rgb(color), alpha, glow);
}

void particles_streak(Particles *particles, Vec3 from, Vec3 to, uint32_t color, float alpha) {
    particles_add(particles,
                  (Particle){.position = vec3_lerp(from, to, 0.5f),
                             .streak = vec3_scale(vec3_sub(to, from), 0.5f),
                             .size_m = 0.05f,
                             .sprite = SPRITE_GLOW},
                  color_rgb(color), alpha, 0.5f);
}

void particles_beam(Particles *particles, const Beam *beam, Vec3 from, Vec3 to, float strength,
                    uint32_t seed) {
    enum { STRETCHES = 14 };
    Random random = random_stream(seed, 0);
    Vec3 start = from;
    Vec3 arc_start = from;
    lights_add(particles->lights,
               (GfxLight){.from = from,
                          .span = vec3_sub(to, from),
                          .color = vec3_scale(color_rgb(beam->color), 1.3f * strength),
                          .reach_m = 9 + 16 * real_min(beam->width_m, 1)});
    for (int i = 1; i <= STRETCHES; i++) {
        float along = (float)(i * i) / (STRETCHES * STRETCHES); // Shorter near the gun.
        Vec3 end = vec3_lerp(from, to, along);
        add_stretch(particles, start, end, beam->width_m, beam->color, strength, 0.35f);
        add_stretch(particles, start, end, beam->width_m * 0.35f, beam->core, strength, 1);
        start = end;
        if (beam->crackle_m == 0)
            continue;
        Vec3 arc_end = vec3_along(end, random_in_ball(&random),
                                  i < STRETCHES ? beam->crackle_m * (0.3f + along) : 0);
        add_stretch(particles, arc_start, arc_end, beam->width_m * 0.22f, beam->core, strength,
                    0.7f);
        arc_start = arc_end;
    }
}

static int farther_first(const void *a, const void *b) {
    float difference = ((const Particle *)b)->depth_m - ((const Particle *)a)->depth_m;
    if (difference == 0) // A beam's core goes over its glow.
        difference = ((const Particle *)b)->size_m - ((const Particle *)a)->size_m;
    return (difference > 0) - (difference < 0);
}

static void add_quad(Particles *particles, const Particle *particle) {
    static const float CORNERS[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const Camera *camera = particles->camera;
    Vec3 along = particle->streak;
    Vec3 across;
    if (vec3_dot(along, along) > 0) {
        across = vec3_unit(vec3_cross(along, vec3_sub(particle->position, camera->eye)));
        along = vec3_along(along, vec3_unit(along), particle->is_beam ? 0 : particle->size_m);
    } else {
        float sine = sin_deg(particle->turn_deg);
        float cosine = cos_deg(particle->turn_deg);
        across = vec3_along(vec3_scale(camera->right, cosine), camera->up, sine);
        along = vec3_scale(vec3_along(vec3_scale(camera->up, cosine), camera->right, -sine),
                           particle->size_m);
    }
    GfxVertex vertices[4];
    float cell = particle->picture ? 0 : (float)particle->sprite;
    for (int i = 0; i < 4; i++) {
        Vec3 corner = vec3_along(particle->position, along, CORNERS[i][1]);
        // A beam shows the sprite's middle row all along it.
        vertices[i] =
            (GfxVertex){.position = vec3_along(corner, across, CORNERS[i][0] * particle->size_m),
                        .color = particle->color,
                        .uv = {(cell + 0.5f + CORNERS[i][0] / 2) /
                                   (float)(particle->picture ? 1 : SPRITE_COUNT),
                               particle->is_beam ? 0.5f : 0.5f - CORNERS[i][1] / 2},
                        .uv2 = {real_clamp(0.6f * particle->size_m, 0.05f, 3)}};
    }
    batch_quad(&particles->batch, vertices);
}

void particles_draw(Particles *particles, Textures *textures) {
    qsort(particles->items, (size_t)particles->count, sizeof *particles->items, farther_first);
    for (int i = 0; i < particles->count; i++) {
        Bitmap *picture = particles->items[i].picture;
        add_quad(particles, &particles->items[i]);
        if (i + 1 == particles->count || particles->items[i + 1].picture != picture)
            batch_flush(&particles->batch, textures->gfx,
                        (GfxDraw){.textures = {picture ? textures_of_bitmap(textures, picture)
                                                       : textures_get(textures, TEXTURE_SPRITES)},
                                  .blend = BLEND_PREMULTIPLIED,
                                  .is_hidden_by_solids = true,
                                  .is_soft = true});
    }
    particles->count = 0;
}
