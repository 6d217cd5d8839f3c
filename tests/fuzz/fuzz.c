// libFuzzer's entry for every parser. $FUZZ_TARGET says which. Run it with scripts/fuzz, which lays
// out the scratch folder that it works in.
#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

Mounts fuzz_mounts;
Arena fuzz_arena;

void fuzz_fail(const Error *error) {
    __sanitizer_report_error_summary(error->text); // Standard error is closed.
    abort();
}

void fuzz_put_file(const char *path, Bytes bytes) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fclose(file) != 0)
        abort();
}

void fuzz_change_words(Writer *blob, Bytes changes) {
    for (size_t at = 0; at + 6 <= changes.size; at += 6) {
        const uint8_t *it = changes.data + at;
        memcpy(blob->data + 4 * ((size_t)(it[0] | it[1] << 8) % (blob->size / 4)), it + 2, 4);
    }
}

static const struct {
    const char *name;
    FuzzTarget *run;
} TARGETS[] = {
    {"bindings", fuzz_bindings},
    {"kept", fuzz_kept_files},
    {"script", fuzz_script},
    {"bay", fuzz_bay},
    {"sheet", fuzz_sheet},
    {"arguments", fuzz_arguments},
    {"content", fuzz_content},
    {"obj", fuzz_obj},
    {"gltf", fuzz_gltf},
    {"recording", fuzz_recording},
    {"zip", fuzz_zip},
    {"mission", fuzz_mission},
    {"scenario", fuzz_scenario},
    {"snapshot", fuzz_snapshot},
    {"ghost", fuzz_ghost},
    {"replay", fuzz_replay},
    {"views", fuzz_views},
    {"container", fuzz_container},
    {"wrapper", fuzz_wrapper},
    {"folder", fuzz_folder},
    {"manifest", fuzz_manifest},
    {"rio", fuzz_rio},
    {"websocket", fuzz_websocket},
    {"talk", fuzz_talk},
    {"handshake", fuzz_handshake},
    {"host", fuzz_host},
    {"pod", fuzz_pod},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static int target = NONE;
    const char *name = getenv("FUZZ_TARGET");
    Error error = {""};
    if (target == NONE &&
        !(names_choose(NAMES_OF(TARGETS), "target", name ? name : "", &target, &error) &&
          setenv("PODBAY_HOME", ".", 1) == 0 &&
          mounts_add(&fuzz_mounts, (MountSource){.path = "content"}, &fuzz_arena, &error)))
        fuzz_fail(&error);
    Arena arena = {0};
    TARGETS[target].run((Bytes){data, size}, &arena);
    arena_free(&arena);
    return 0;
}
