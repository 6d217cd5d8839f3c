#include "scene/detail.h"

#include "base/scalar.h"

#define PATIENCE_S 1.5f
#define HICCUP_S 0.1f // One long frame, such as a load, counts as no more than this.

const Detail *detail_at(DetailLevel level) {
    static const Detail DETAILS[] = {
        {300000, 0.7f, 0.6f, 1, 0, false, false},
        {1000000, 1, 0.9f, 1, 0, false, false},
        {INT32_MAX, 2.5f, 12, 2, 70, true, false},
        {INT32_MAX, 7, 30, 4, 150, true, true},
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
