#include "res/idcl.h"

#include <inttypes.h>
#include <string.h>

#include "res/hashes.h"

const HeaderLayout HEADER_LAYOUTS[LAYOUTS] = {
    {.name = "Wolfenstein II",
     .version = 12,
     .header_hash_at = 0x08,
     .flags_at = 0x10,
     .metadata_hash_at = 0x20,
     .counts_at = 0x28,
     .offsets_at = 0x48,
     .length = 0x78},
    {.name = "DOOM Eternal",
     .version = 12,
     .header_hash_at = 0,
     .flags_at = 0x08,
     .metadata_hash_at = 0x18,
     .counts_at = 0x20,
     .offsets_at = 0x40,
     .length = 0x7C},
    {.name = "DOOM: The Dark Ages",
     .version = 13,
     .header_hash_at = 0,
     .flags_at = 0x08,
     .metadata_hash_at = 0x18,
     .counts_at = 0x20,
     .offsets_at = 0x40,
     .length = 0x70},
    {.name = "Indiana Jones and the Great Circle",
     .version = 13,
     .header_hash_at = 0x08,
     .flags_at = 0x14,
     .metadata_hash_at = 0x80,
     .counts_at = 0x24,
     .offsets_at = 0x44,
     .length = 0x88},
    {.name = "Wolfenstein: Youngblood",
     .version = 13,
     .header_hash_at = 0x08,
     .flags_at = 0x10,
     .metadata_hash_at = 0x20,
     .counts_at = 0x28,
     .offsets_at = 0x48,
     .length = 0x78},
};

// The sections that a count sizes.
static const struct {
    const char *name, *count_name;
    HeaderCount count;
    uint32_t item_size;
} SIZED[SECTION_CLOSING] = {
    {"entries", "entry count", COUNT_ENTRIES, ROW_SIZE},
    {"string table", "string table size", COUNT_STRING_BYTES, 1},
    {"meta entries", "meta entry size", COUNT_META_BYTES, 1},
    {"dependencies", "dependency count", COUNT_DEPENDENCIES, DEPENDENCY_SIZE},
    {"special hashes", "special hash count", COUNT_SPECIAL_HASHES, 16},
    {"dependency indexes", "dependency index count", COUNT_DEPENDENCY_INDEXES, 4},
    {"string indexes", "string index count", COUNT_STRING_INDEXES, 8},
};

// The sections that the header points at, in its order.
static const Section POINTED[] = {SECTION_STRINGS,      SECTION_META,           SECTION_ENTRIES,
                                  SECTION_DEPENDENCIES, SECTION_SPECIAL_HASHES, SECTION_DATA};

void header_lay_out(Header *header) {
    uint64_t *starts = header->starts;
    starts[SECTION_ENTRIES] = HEADER_LAYOUTS[header->layout].length;
    for (int i = 0; i < SECTION_CLOSING; i++)
        starts[i + 1] = starts[i] + (uint64_t)header->counts[SIZED[i].count] * SIZED[i].item_size;
    starts[SECTION_ZEROS] = starts[SECTION_CLOSING] + 4;
    starts[SECTION_DATA] = align_up(starts[SECTION_ZEROS], DATA_ALIGNMENT);
}

// Games share a version; the offset of the entries, which is the header's length, differs.
static bool find_layout(Bytes start, LayoutId *out, Error *error) {
    if (start.size == 0)
        return FAIL_AT(error, 0, "the file is empty");
    if (start.size < 8 || memcmp(start.data, "IDCL", 4) != 0)
        return FAIL_AT(error, 0, "wrong magic: a container starts with IDCL and a version");
    uint32_t version = load_u32(start.data + 4);
    if (version != 12 && version != 13)
        return FAIL_AT(error, 4, "version %" PRIu32 " is unknown; 12 and 13 are read", version);
    for (int i = 0; i < COUNT_OF(HEADER_LAYOUTS); i++) {
        const HeaderLayout *layout = &HEADER_LAYOUTS[i];
        *out = (LayoutId)i;
        if (layout->version == version && start.size >= layout->length &&
            load_u64(start.data + layout->offsets_at + 16) == layout->length)
            return true;
    }
    if (start.size < LONGEST_HEADER)
        return FAIL_AT(error, start.size, "the file is cut off inside its header");
    return FAIL_AT(error, version == 12 ? 0x58 : 0x50,
                   "the offset of the entries fits no known header of version %" PRIu32, version);
}

static bool check_sections(const Header *header, Bytes start, uint64_t file_size, Error *error) {
    const HeaderLayout *layout = &HEADER_LAYOUTS[header->layout];
    for (int i = 0; i < SECTION_CLOSING; i++) {
        size_t count_at = layout->counts_at + 4 * (size_t)SIZED[i].count;
        uint32_t count = header->counts[SIZED[i].count];
        uint64_t end = header->starts[i + 1];
        if (end + 4 > file_size)
            return FAIL_AT(error, count_at,
                           "the %s, %" PRIu32 ", runs past the end of the file at 0x%" PRIX64
                           "; it is wrong, or the file is cut off",
                           SIZED[i].count_name, count, file_size);
        if (end > MAX_TABLES)
            return FAIL_AT(error, count_at, "the %s, %" PRIu32 ", takes the tables past %d MiB",
                           SIZED[i].count_name, count, MAX_TABLES >> 20);
        for (int k = 0; k < COUNT_OF(POINTED); k++) {
            size_t at = layout->offsets_at + 8 * (size_t)k;
            if ((int)POINTED[k] == i + 1 && load_u64(start.data + at) != end)
                return FAIL_AT(error, at,
                               "the offset of the %s is 0x%" PRIX64 ", but the %s (%" PRIu32
                               ", at offset 0x%zX) makes it 0x%" PRIX64,
                               SIZED[i + 1].name, load_u64(start.data + at), SIZED[i].count_name,
                               count, count_at, end);
        }
    }
    return true;
}

bool header_read(Bytes start, uint64_t file_size, Header *out, Error *error) {
    *out = (Header){0};
    if (!find_layout(start, &out->layout, error))
        return false;
    const HeaderLayout *layout = &HEADER_LAYOUTS[out->layout];
    for (int i = 0; i < HEADER_COUNTS; i++)
        out->counts[i] = load_u32(start.data + layout->counts_at + 4 * i);
    out->header_hash = layout->header_hash_at ? load_u64(start.data + layout->header_hash_at) : 0;
    out->metadata_hash = load_u64(start.data + layout->metadata_hash_at);
    header_lay_out(out);
    if (!check_sections(out, start, file_size, error))
        return false;
    if (out->counts[COUNT_META_ENTRIES] > out->counts[COUNT_META_BYTES])
        return FAIL_AT(error, layout->counts_at + 4 * (size_t)COUNT_META_ENTRIES,
                       "the meta entry count is more than the meta entries' size allows");

    size_t data_at = layout->offsets_at + 40;
    uint64_t data = out->starts[SECTION_DATA] = load_u64(start.data + data_at);
    if (data < out->starts[SECTION_ZEROS])
        return FAIL_AT(error, data_at, "the data offset, 0x%" PRIX64 ", is inside the tables",
                       data);
    if (data > (out->counts[COUNT_ENTRIES] ? file_size : align_up(file_size, DATA_ALIGNMENT)))
        return FAIL_AT(error, data_at,
                       "the data offset, 0x%" PRIX64 ", is past the end of the file at 0x%" PRIX64
                       "; it is wrong, or the file is cut off",
                       data, file_size);
    if (layout_is_wolfenstein(out->layout) && out->header_hash != hash_header(start.data))
        return FAIL_AT(error, layout->header_hash_at,
                       "the header hash is 0x%016" PRIX64 ", but the header's is 0x%016" PRIX64,
                       out->header_hash, hash_header(start.data));
    return true;
}

void header_write(const Header *header, uint8_t *tables) {
    static const uint8_t MAGIC[4] = {'I', 'D', 'C', 'L'};
    const HeaderLayout *layout = &HEADER_LAYOUTS[LAYOUT_WOLFENSTEIN2];
    if (memcmp(tables, MAGIC, sizeof MAGIC) != 0) {
        memcpy(tables, MAGIC, sizeof MAGIC);
        store_number(tables + 4, 4, layout->version);
        store_number(tables + layout->flags_at + 4, 4, 1);            // One segment,
        store_number(tables + layout->flags_at + 8, 8, 0xFFFFFFFFFF); // of any size.
    }
    for (int i = 0; i < HEADER_COUNTS; i++)
        store_number(tables + layout->counts_at + 4 * i, 4, header->counts[i]);
    for (int i = 0; i < COUNT_OF(POINTED); i++)
        store_number(tables + layout->offsets_at + 8 * i, 8, header->starts[POINTED[i]]);
    memcpy(tables + header->starts[SECTION_CLOSING], MAGIC, sizeof MAGIC);
    Bytes body = {tables + layout->length, (size_t)header->starts[SECTION_ZEROS] - layout->length};
    store_number(tables + layout->metadata_hash_at, 8, hash_farm(body));
    store_number(tables + layout->header_hash_at, 8, hash_header(tables));
}
