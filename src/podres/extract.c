// `podres extract`.
#include "podres/print.h"
#include "podres/sweep.h"
#include "podres/tool.h"
#include "res/entry_paths.h"
#include "res/folder_index.h"

typedef struct {
    const Tool *tool;
    const char **paths;
    bool checks_first; // There may be files that a damaged payload must not replace.
    OsTree trees[OS_MAX_WORKERS];
} Extraction;

typedef struct {
    const SweepJob *job;
    OsFile file;
} Target;

static bool create_file(Target *target, Error *error) {
    Extraction *extraction = target->job->context;
    OsTree *tree = &extraction->trees[target->job->worker];
    return target->file.is_open ||
           ((tree->is_open || os_tree_open(tree, extraction->tool->args->operands[1], error)) &&
            os_tree_create(tree, extraction->paths[target->job->index], &target->file, error));
}

static bool write_piece(Bytes piece, uint64_t offset, void *context, Error *error) {
    Target *target = context;
    sweep_advance(target->job, piece.size);
    return create_file(target, error) && os_file_write(&target->file, offset, piece, error);
}

// What is damaged or only partly written is removed, so that every file left is right.
static bool extract_entry(const SweepJob *job, Error *error) {
    const Extraction *extraction = job->context;
    const Tool *tool = extraction->tool;
    const Entry *entry = &tool->container.entries[job->index];
    Target target = {.job = job, .file = {0}};
    bool ok = (!extraction->checks_first || tool_stream(tool, entry, NULL, NULL, error)) &&
              tool_stream(tool, entry, write_piece, &target, error) && create_file(&target, error);
    Error second;
    if (!ok && target.file.is_open)
        os_remove_file(target.file.path, &second);
    os_file_close(&target.file);
    return ok;
}

bool command_extract(Tool *tool, Error *error) {
    const Container *container = &tool->container;
    const char *folder = tool->args->operands[1];
    if (!tool_open(tool, error) || !tool_load_kraken(tool, error))
        return false;
    bool *is_chosen = ARENA_NEW(tool->arena, bool, container->entry_count);
    int chosen = 0;
    for (int i = 0; i < container->entry_count; i++) {
        is_chosen[i] = tool_filter(tool, &container->entries[i], tool->args->name);
        chosen += is_chosen[i];
        if (is_chosen[i])
            tool_warn_of_no_wrapper(tool, &container->entries[i]);
    }
    if (chosen == 0 && container->entry_count > 0)
        return FAIL(error, "%s: no entry matches", container->file.path);
    Extraction *extraction = ARENA_NEW(tool->arena, Extraction, 1);
    extraction->tool = tool;
    extraction->paths = entry_paths(container, tool->arena);
    Names present;
    if (!os_list_folder(folder, tool->arena, &present, error))
        return false;
    extraction->checks_first = present.count > 0;
    if (!folder_index_write(folder, container, extraction->paths, is_chosen, tool->args->wants_raw,
                            error))
        return false;
    int failed = sweep_entries(container, is_chosen, extract_entry, extraction);
    for (int i = 0; i < OS_MAX_WORKERS; i++)
        os_tree_close(&extraction->trees[i]);
    if (failed > 0)
        return FAIL(error, "%d of %d entries were not extracted", failed, chosen);
    print_written(folder, chosen, "entries", NULL);
    return true;
}
