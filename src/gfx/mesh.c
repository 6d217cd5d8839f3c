#include "gfx/backend.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static bool is_same_material(const GfxMaterial *a, const GfxMaterial *b) {
    return a->shading == b->shading && a->texture.id == b->texture.id && a->glow.id == b->glow.id &&
           a->second.id == b->second.id && a->cuts_out == b->cuts_out && a->gloss == b->gloss &&
           a->relief == b->relief && a->wear == b->wear;
}

static MeshPiece *find_piece(MeshBuilder *builder, const GfxMaterial *material, int part) {
    for (int tried = 0; tried < builder->piece_count; tried++) {
        MeshPiece *piece = &builder->pieces[builder->last_piece];
        if (piece->part == part && is_same_material(&piece->material, material))
            return piece;
        builder->last_piece = (builder->last_piece + 1) % builder->piece_count;
    }
    builder->last_piece = builder->piece_count;
    MeshPiece *piece = ARENA_PUSH(builder->arena, builder->pieces, builder->piece_count);
    *piece = (MeshPiece){.material = *material, .part = part};
    return piece;
}

// Where the vertex is in the table, or would be.
static int *find_entry(const MeshBuilder *builder, const GfxMeshVertex *vertex) {
    for (uint64_t at = hash_run(HASH_START, vertex, sizeof *vertex) >> 16;; at++) {
        int *entry = &builder->table[at & (uint64_t)(builder->table_size - 1)];
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
        if (*entry == 0 || memcmp(&builder->vertices[*entry - 1], vertex, sizeof *vertex) == 0)
            return entry;
    }
}

static uint32_t add_vertex(MeshBuilder *builder, const GfxMeshVertex *vertex) {
    if (2 * builder->vertex_count >= builder->table_size) {
        builder->table_size = int_max(4 * builder->table_size, 1024);
        builder->table = ARENA_NEW(builder->arena, int, builder->table_size);
        for (int i = 0; i < builder->vertex_count; i++)
            *find_entry(builder, &builder->vertices[i]) = i + 1;
    }
    int *entry = find_entry(builder, vertex);
    if (*entry == 0) {
        *ARENA_PUSH(builder->arena, builder->vertices, builder->vertex_count) = *vertex;
        *entry = builder->vertex_count;
    }
    return (uint32_t)*entry - 1;
}

void mesh_builder_add(MeshBuilder *builder, const GfxMaterial *material,
                      const GfxMeshVertex corners[3]) {
    MeshPiece *piece = find_piece(builder, material, corners[0].part);
    for (int i = 0; i < 3; i++)
        *ARENA_PUSH(builder->arena, piece->indexes, piece->count) =
            add_vertex(builder, &corners[i]);
}

// The pieces from `first` on that have its material, and are not yet `taken`, become one run.
static void add_run(MeshSlot *slot, const MeshBuilder *builder, int first, bool *is_taken,
                    uint32_t *indexes) {
    MeshRange *run = &slot->runs[slot->run_count++];
    *run = (MeshRange){.material = builder->pieces[first].material, .first = slot->index_count};
    for (int i = first; i < builder->piece_count; i++) {
        const MeshPiece *piece = &builder->pieces[i];
        if (is_taken[i] || !is_same_material(&piece->material, &run->material))
            continue;
        is_taken[i] = true;
        slot->pieces[slot->piece_count++] = (MeshRange){.material = piece->material,
                                                        .part = piece->part,
                                                        .first = slot->index_count,
                                                        .count = piece->count};
        memcpy(indexes + slot->index_count, piece->indexes, (size_t)piece->count * sizeof *indexes);
        slot->index_count += piece->count;
        run->count += piece->count;
    }
}

GfxMesh gfx_mesh_make(Gfx *gfx, const MeshBuilder *builder) {
    int id = 1;
    while (id < GFX_MAX_MESHES && gfx->meshes[id].is_used)
        id++;
    if (id == GFX_MAX_MESHES || builder->piece_count == 0)
        return (GfxMesh){0};
    MeshSlot *slot = &gfx->meshes[id];
    MeshRange *ranges = calloc(2 * (size_t)builder->piece_count, sizeof *ranges);
    if (!ranges)
        return (GfxMesh){0};
    *slot = (MeshSlot){.is_used = true,
                       .pieces = ranges,
                       .runs = ranges + builder->piece_count,
                       .vertex_count = builder->vertex_count};
    int total = 0;
    FOR_EACH(const MeshPiece, piece, builder->pieces, builder->piece_count)
        total += piece->count;
    uint32_t *indexes = ARENA_NEW(builder->arena, uint32_t, total);
    bool *is_taken = ARENA_NEW(builder->arena, bool, builder->piece_count);
    for (int cuts_out = 0; cuts_out < 2; cuts_out++) {
        slot->whole_count = slot->index_count;
        for (int i = 0; i < builder->piece_count; i++)
            if (!is_taken[i] && builder->pieces[i].material.cuts_out == cuts_out)
                add_run(slot, builder, i, is_taken, indexes);
    }
    gfx->backend->mesh_make(gfx, slot, builder->vertices, indexes);
    return (GfxMesh){id};
}

void gfx_mesh_free(Gfx *gfx, GfxMesh mesh) {
    MeshSlot *slot = &gfx->meshes[mesh.id];
    if (!slot->is_used)
        return;
    gfx->backend->mesh_free(gfx, slot);
    free(slot->pieces);
    slot->is_used = false;
}
