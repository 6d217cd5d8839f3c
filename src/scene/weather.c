#include "scene/weather.h"

#include "base/random.h"
#include "gfx/color.h"

#define BOX_M 36.0f
#define BANKS_BOX_M 240.0f
#define SHUTTER_S 0.012f

typedef struct {
    Vec3 velocity;
    float sway_m, size_m, streak_s, alpha;
    uint32_t color; // 0 is the ground's.
    Sprite sprite;
    float banks; // How thick its drifting banks are.
} Fall;

static const Fall FALLS[WEATHER_KINDS] = {
    [WEATHER_SNOW] = {{2.2f, 0.8f, -2}, 0.5f, 0.085f, 0, 1, 0xFFFFFFFF, SPRITE_PUFF, 0.08f},
    [WEATHER_ASH] = {{-1.2f, 0.9f, -1}, 0.8f, 0.075f, 0, 0.85f, 0xFF8C8480, SPRITE_CHIP, 0.1f},
    [WEATHER_RAIN] = {{2.5f, 1, -17}, 0, 0.02f, 0.03f, 0.55f, 0xFFD8E4F0, SPRITE_GLOW, 0.05f},
    [WEATHER_DUST] = {{11, 3.5f, -0.3f}, 0.5f, 0.04f, 0.015f, 0.5f, 0, SPRITE_GLOW, 0.17f},
};

// The world is tiled with boxes that all hold the same flakes. This is the copy that is nearest to
// a point ahead of the eye.
static Vec3 place_in_box(Random *random, Vec3 drift, float box_m, const Camera *camera) {
    Vec3 corner = vec3_along(vec3_along(camera->eye, camera->forward, 0.45f * box_m), rgb_grey(1),
                             -box_m / 2);
    Vec3 at = vec3_scale(vec3_sub(drift, corner), 1 / box_m);
    at.x = real_cycle(at.x + random_real(random, 0, 1));
    at.y = real_cycle(at.y + random_real(random, 0, 1));
    at.z = real_cycle(at.z + random_real(random, 0, 1));
    return vec3_along(corner, at, box_m);
}

static void show_banks(const Fall *fall, Vec3 color, float time_s, Particles *particles) {
    enum { BANKS = 26 };
    const Camera *camera = particles->camera;
    Random random = random_stream(2, 2);
    for (int i = 0; i < BANKS; i++) {
        Vec3 at = place_in_box(&random, vec3_scale(vec3_flat(fall->velocity), time_s), BANKS_BOX_M,
                               camera);
        float distance_m = vec3_flat_distance(at, camera->eye);
        at.z = camera->eye.z + random_real(&random, -6, 8);
        particles_add(particles,
                      (Particle){.position = at,
                                 .size_m = 20,
                                 .turn_deg = 47 * (float)i + 3 * time_s,
                                 .sprite = SPRITE_SMOKE},
                      color,
                      fall->banks * particles->look->weather_amount *
                          real_fraction(distance_m, 0.9f * BANKS_BOX_M, 0.6f * BANKS_BOX_M),
                      0);
    }
}

void weather_show(const Detail *detail, float time_s, Vec3 velocity, Particles *particles) {
    const Look *look = particles->look;
    const Camera *camera = particles->camera;
    const Fall *fall = &FALLS[look->weather];
    int count = particles->is_sheltered ? 0 : (int)(look->weather_amount * (float)detail->weather);
    Vec3 color =
        color_rgb(fall->color ? fall->color : color_mix(look->ground[0], look->haze, 0.5f));
    Vec3 streak = vec3_along(vec3_scale(fall->velocity, fall->streak_s), velocity, -SHUTTER_S);
    Random random = random_stream(1, 1);
    for (int i = 0; i < count; i++) {
        Vec3 drift = vec3_scale(fall->velocity, time_s * (0.8f + 0.05f * (float)(i % 8)));
        Vec3 at = place_in_box(&random, drift, BOX_M, camera);
        if (!camera_sees(camera, at, 1))
            continue;
        float distance_m = vec3_distance(at, camera->eye);
        bool is_ember = look->weather == WEATHER_ASH && i % 9 == 0;
        at.x += fall->sway_m * sin_deg(70 * time_s + 53 * (float)i);
        particles_add(particles,
                      (Particle){.position = at,
                                 .streak = vec3_length(streak) > fall->size_m ? streak : (Vec3){0},
                                 .size_m = fall->size_m,
                                 .turn_deg = 90 * time_s + 31 * (float)i,
                                 .sprite = is_ember ? SPRITE_GLOW : (int)fall->sprite},
                      is_ember ? (Vec3){1, 0.45f, 0.12f} : color,
                      fall->alpha * real_fraction(distance_m, 0.9f * BOX_M, 0.5f * BOX_M) *
                          real_fraction(distance_m, 2, 4),
                      is_ember ? 0.8f : 0);
    }
    if (count > 0 && detail->has_trimmings)
        show_banks(fall, color, time_s, particles);
}
