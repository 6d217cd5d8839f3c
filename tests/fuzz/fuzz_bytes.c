// What podres reads, and the board's line.
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

#include "app/cockpit/head_tracker.h"
#include "audio/mixer.h"
#include "res/folder_index.h"
#include "res/hashes.h"
#include "res/manifest.h"
#include "res/mapspec.h"
#include "res/wrapper.h"
#include "rio/driver.h"
#include "web/datagram_stream.h"

static Error error;

void fuzz_container(Bytes input, Arena *arena) {
    Container container;
    fuzz_put_file("c.resources", input);
    if (!container_open(&container, "c.resources", arena, &error))
        return;
    container_index(&container);
    FOR_EACH(const Entry, it, container.entries, container.entry_count) {
        for (uint64_t i = 0; i < entry_get(it, ROW_DEPENDENCY_COUNT); i++)
            entry_dependency(&container, it, i);
        container_find(&container, it->key);
        wrapper_stream(&container, it, NULL, NULL, NULL, &error);
    }
    container_close(&container);
}

static bool compare_piece(Bytes piece, uint64_t offset, void *wanted, Error *cause MAYBE_UNUSED) {
    if (wanted && memcmp(((Bytes *)wanted)->data + offset, piece.data, piece.size) != 0)
        abort();
    return offset < 1 << 20; // A few bytes can stand for gigabytes.
}

// The input as a compfile's payload, and then as a file to be wrapped, which must come back.
void fuzz_wrapper(Bytes input, Arena *arena) {
    EntryDesc desc = entry_desc_new((Key){.type = "compfile", .name = "x", .variation = 0});
    PayloadSource source = {.data = input.data, .size = input.size};
    for (int turn = 0; turn < 2; turn++) {
        Bytes payload = {source.data, (size_t)source.size};
        Container container = {.tables = desc.row};
        Entry entry = {.key = desc.key, .row = desc.row};
        cell_set(desc.row, ROW_STORED_SIZE, payload.size);
        cell_set(desc.row, ROW_UNPACKED_SIZE, payload.size);
        cell_set(desc.row, ROW_HASH, hash_murmur(payload));
        fuzz_put_file("payload", payload);
        if (!os_file_open(&container.file, "payload", &error))
            fuzz_fail(&error);
        Bytes *wanted = payload.data == input.data ? NULL : &input;
        if (!wrapper_stream(&container, &entry, NULL, compare_piece, wanted, &error) && wanted)
            fuzz_fail(&error);
        container_close(&container);
        wrapper_add(&desc, &source, arena, &error);
    }
}

// The two text files that podres reads.
void fuzz_folder(Bytes input, Arena *arena) {
    MapSpec spec;
    FolderIndex index;
    fuzz_put_file(MAPSPEC_FILE, input);
    fuzz_put_file(FOLDER_INDEX, input);
    if (mapspec_read(".", arena, &spec, &error))
        mapspec_with_level(&spec, 3, arena);
    folder_index_read(".", arena, &index, &error);
}

void fuzz_manifest(Bytes input, Arena *arena) {
    Manifest manifest;
    if (!manifest_parse("", input, arena, &manifest, &error))
        return;
    Bytes again = manifest_write(&manifest, arena);
    if (again.size != input.size || memcmp(again.data, input.data, input.size) != 0)
        abort();
}

// Both ends hear it, with a millisecond for each byte, and a silence for each 0xFF.
void fuzz_rio(Bytes input, Arena *arena) {
    RioDriver *driver = ARENA_NEW(arena, RioDriver, 1);
    RioBoard *board = ARENA_NEW(arena, RioBoard, 1);
    uint32_t now_ms = 0;
    rio_board_start(board);
    for (size_t i = 0; i < input.size; i++) {
        now_ms += input.data[i] == RIO_IDLE ? 200 : 1;
        rio_driver_receive(driver, input.data[i], now_ms);
        rio_board_receive(board, input.data[i]);
        rio_driver_transmit(driver, now_ms);
        rio_board_transmit(board, now_ms);
    }
}

// As a head tracker's packet; and as the intercom's frames, each after a byte of speaker and time.
void fuzz_talk(Bytes input, Arena *arena) {
    HeadTracker tracker = {0};
    head_tracker_take(&tracker, input, 1);
    head_tracker_update(&tracker, 1);
    if (!(fabsf(tracker.pose.yaw_deg) + vec3_length(tracker.pose.offset_m) <= 180))
        abort();
    Earpiece *earpiece = ARENA_NEW(arena, Earpiece, 1);
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    mixer->earpiece = earpiece;
    mixer->volumes[BUS_INTERCOM] = 1;
    for (size_t at = 0; at + 1 + sizeof(TalkFrame) <= input.size; at += 1 + sizeof(TalkFrame)) {
        int16_t samples[2 * 31 * 128];
        TalkFrame frame;
        memcpy(&frame, input.data + at + 1, sizeof frame);
        earpiece_take(earpiece, input.data[at] % 8, &frame);
        mixer_render(mixer, samples, input.data[at] / 8 * 128);
    }
    earpiece_clear(earpiece);
}

// What a browser sends its host, in pieces of the size that the first byte gives. Each is echoed.
void fuzz_websocket(Bytes input, Arena *arena) {
    DatagramStream *stream = ARENA_NEW(arena, DatagramStream, 1);
    for (size_t at = 1; at < input.size && !stream->has_ended;) {
        int room;
        uint8_t *place = stream_room(stream, &room);
        int size = int_min(int_min(room, 1 + input.data[0] * 16), (int)(input.size - at));
        memcpy(place, input.data + at, (size_t)size);
        stream_fill(stream, size);
        at += (size_t)size;
        int before = stream->in_size;
        Datagram datagram;
        if (stream_take(stream, &datagram))
            stream_put(stream, datagram_bytes(&datagram));
        if (room == 0 && stream->in_size == before && !stream->has_ended) // It would be stuck.
            abort();
        stream_sent(stream, int_min((int)stream_unsent(stream).size, input.data[0]));
    }
}
