// A ghost as a file. Every later version must read what this one writes, so its sizes and units are
// the format's own, and do not follow the program's.
#include "game/vtv/ghost.h"

#include <string.h>

#include "base/str.h"
#include "os/os.h"

static const char MAGIC[8] = {'P', 'O', 'D', 'G', 'H', 'O', 'S', 'T'};
enum { FORMAT_VERSION = 1, HEAD_SIZE = 12, CHECKSUM_SIZE = 8, LARGEST_FILE = 1 << 20 };
enum { WRECKED_BIT = 1 << 16 };
#define DAMAGED "this ghost is damaged: "

// 64-bit FNV-1a.
static uint64_t checksum(const uint8_t *data, size_t size) {
    uint64_t sum = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ data[i]) * UINT64_C(0x100000001B3);
    return sum;
}

static void write_name(Writer *writer, const char *name) {
    write_u32(writer, (uint32_t)strlen(name));
    write_text(writer, name);
}

static void write_hundredths(Writer *writer, float value) {
    write_u32(writer, (uint32_t)real_round(100 * value));
}

static uint32_t angle_bits(float degrees) {
    return (uint16_t)real_round(100 * degrees);
}

static void write_pose(Writer *writer, const GhostPose *pose) {
    write_hundredths(writer, pose->position.x);
    write_hundredths(writer, pose->position.y);
    write_hundredths(writer, pose->position.z);
    write_hundredths(writer, pose->along_m);
    write_u32(writer, angle_bits(pose->heading_deg) | angle_bits(pose->pitch_deg) << 16);
    write_u32(writer, angle_bits(pose->roll_deg) | (pose->is_wrecked ? WRECKED_BIT : 0));
}

Bytes ghost_to_bytes(const Ghost *ghost, Arena *arena) {
    Writer writer = {.arena = arena};
    write_bytes(&writer, MAGIC, sizeof MAGIC);
    write_u32(&writer, FORMAT_VERSION);
    write_name(&writer, ghost->callsign);
    write_name(&writer, ghost->course);
    write_name(&writer, ghost->vehicle);
    write_name(&writer, ghost->mode);
    write_hundredths(&writer, ghost->course_m);
    write_hundredths(&writer, ghost->seconds);
    write_u32(&writer, (uint32_t)ghost->pose_count);
    FOR_EACH(const GhostPose, pose, ghost->poses, ghost->pose_count)
        write_pose(&writer, pose);
    write_u64(&writer, checksum(writer.data, writer.size));
    return writer_bytes(&writer);
}

static bool read_name(Reader *reader, char *out, size_t size) {
    size_t length = read_u32(reader);
    if (length == 0 || length >= size)
        return false;
    read_bytes(reader, out, length);
    out[length] = '\0';
    return strlen(out) == length && str_is_printable(out);
}

static float read_hundredths(Reader *reader) {
    return (float)(int32_t)read_u32(reader) / 100;
}

static float angle_of(uint32_t bits) {
    return wrap_deg((float)(int16_t)bits / 100);
}

static bool read_pose(Reader *reader, GhostPose *out) {
    float *metres[] = {&out->position.x, &out->position.y, &out->position.z, &out->along_m};
    for (int i = 0; i < COUNT_OF(metres); i++) {
        *metres[i] = read_hundredths(reader);
        if (fabsf(*metres[i]) > WORLD_LIMIT_M)
            return false;
    }
    uint32_t first = read_u32(reader);
    uint32_t second = read_u32(reader);
    out->heading_deg = angle_of(first);
    out->pitch_deg = angle_of(first >> 16);
    out->roll_deg = angle_of(second);
    out->is_wrecked = (second & WRECKED_BIT) != 0;
    return true;
}

static bool read_run(Reader *reader, Ghost *out) {
    if (!read_name(reader, out->callsign, sizeof out->callsign) ||
        !read_name(reader, out->course, sizeof out->course) ||
        !read_name(reader, out->vehicle, sizeof out->vehicle) ||
        !read_name(reader, out->mode, sizeof out->mode))
        return false;
    out->course_m = read_hundredths(reader);
    out->seconds = read_hundredths(reader);
    uint32_t count = read_u32(reader);
    if (count < 2 || count > GHOST_MOST_POSES || out->seconds <= 0 ||
        out->seconds > GHOST_LONGEST_S)
        return false;
    out->pose_count = (int)count;
    FOR_EACH(GhostPose, pose, out->poses, out->pose_count)
        if (!read_pose(reader, pose))
            return false;
    return !reader->overrun && reader->offset == reader->bytes.size;
}

bool ghost_from_bytes(Bytes bytes, Ghost *out, Error *error) {
    if (bytes.size > 0 &&
        memcmp(bytes.data, MAGIC, bytes.size < sizeof MAGIC ? bytes.size : sizeof MAGIC) != 0)
        return FAIL(error, "this is not a ghost, or its start is damaged");
    if (bytes.size < HEAD_SIZE + CHECKSUM_SIZE)
        return FAIL(error, DAMAGED "it has been cut short");
    Reader reader = {.bytes = {bytes.data, bytes.size - CHECKSUM_SIZE}, .offset = sizeof MAGIC};
    if (checksum(bytes.data, reader.bytes.size) != load_u64(bytes.data + reader.bytes.size))
        return FAIL(error, DAMAGED "it has been cut short or changed");
    if (read_u32(&reader) != FORMAT_VERSION)
        return FAIL(error, "this ghost is from a later version of Podbay");
    return read_run(&reader, out) || FAIL(error, DAMAGED "what it holds is not a run");
}

bool ghost_file_write(const Ghost *ghost, const char *path, Error *error) {
    Arena scratch = {0};
    bool ok = os_replace_file(path, ghost_to_bytes(ghost, &scratch), error);
    arena_free(&scratch);
    return ok;
}

bool ghost_file_read(const char *path, Ghost *out, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool ok = os_read_file(path, LARGEST_FILE, &scratch, &bytes, error) &&
              (ghost_from_bytes(bytes, out, error) || FAIL(error, "%s: %s", path, error->text));
    arena_free(&scratch);
    if (!ok)
        out->seconds = 0;
    return ok;
}
