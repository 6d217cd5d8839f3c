#include "app/network/final_hash.h"

#include <inttypes.h>

#include "base/str.h"

FinalHash final_hash_line(const World *world) {
    FinalHash line = {0};
    str_append(line.text, sizeof line.text, "final_hash=%016" PRIx64, world_hash(world));
    return line;
}
