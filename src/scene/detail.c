#include "scene/detail.h"

#include "base/scalar.h"

#define PATIENCE_S 1.5f
#define HICCUP_S 0.1f // One long frame, such as a load, counts as no more than this.

const Detail *detail_at(DetailLevel level) {
    static const Detail DETAILS[] = {
        {.most_pixels = 300000,
         .reach = 0.7f,
         .overdraw = 0.6f,
         .ground_cuts = 1,
         .clutter_m = 0,
         .weather = 0},
        {.most_pixels = 1000000,
         .reach = 1,
         .overdraw = 0.9f,
         .ground_cuts = 1,
         .clutter_m = 0,
         .weather = 160},
        {.most_pixels = INT32_MAX,
         .reach = 2.5f,
         .overdraw = 12,
         .ground_cuts = 2,
         .clutter_m = 70,
         .has_trimmings = true,
         .weather = 700,
         .shadow_size = 1024,
         .shadow_m = 350,
         .lights = 8},
        {.most_pixels = INT32_MAX,
         .reach = 5,
         .overdraw = 30,
         .ground_cuts = 4,
         .clutter_m = 130,
         .has_trimmings = true,
         .weather = 1200,
         .shadow_size = 2048,
         .shadow_m = 600,
         .lights = 16},
    };
    return &DETAILS[level - DETAIL_LOWEST];
}

Governor governor_start(bool is_software) {
    return (Governor){.level = is_software ? DETAIL_LOW : DETAIL_HIGH, .slow_s = 0};
}

void governor_count(Governor *governor, float frame_s) {
    float weight_s = real_min(frame_s, HICCUP_S);
    governor->slow_s =
        real_max(governor->slow_s + (frame_s > SLOW_FRAME_S ? weight_s : -weight_s), 0);
    if (governor->slow_s > PATIENCE_S && governor->level > DETAIL_LOWEST)
        *governor = (Governor){.level = governor->level - 1, .slow_s = 0};
}
