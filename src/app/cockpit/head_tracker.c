#include "app/cockpit/head_tracker.h"

#include <string.h>

#include "base/bytes.h"

enum {
    USUAL_TRACKER_PORT = 4242,
    PACKET_VALUES = 6,
    PACKET_SIZE = 8 * PACKET_VALUES,
    PACKETS_PER_UPDATE = 256
};
#define FARTHEST_CM 200.0
#define SILENCE_S 1.0
#define FOLLOWING_S 0.02f
#define RETURNING_S 0.3f

// How far the head can go within the canopy.
#define ROOM_M 0.15f
#define MOST_YAW_DEG 150.0f
#define MOST_PITCH_DEG 60.0f
#define MOST_ROLL_DEG 45.0f

bool head_tracker_open(HeadTracker *tracker, const char *place, Error *error) {
    Address own;
    return (address_resolve_service(place, USUAL_TRACKER_PORT, &own, error) &&
            os_udp_open(&tracker->socket, &own, error)) ||
           FAIL(error, "the head tracker: %s", error->text);
}

void head_tracker_close(HeadTracker *tracker) {
    os_socket_close(&tracker->socket);
}

// The packet has centimetres left, up and back, and then degrees right, up and to the left side.
void head_tracker_take(HeadTracker *tracker, Bytes packet, double now_s) {
    float values[PACKET_VALUES];
    if (packet.size != PACKET_SIZE)
        return;
    for (size_t i = 0; i < PACKET_VALUES; i++) {
        uint64_t bits = load_u64(packet.data + 8 * i);
        double value;
        memcpy(&value, &bits, sizeof value);
        if (!(fabs(value) <= (i < 3 ? FARTHEST_CM : 360))) // So NaN fails too.
            return;
        values[i] = (float)value;
    }
    tracker->raw =
        (HeadPose){.offset_m = vec3_scale((Vec3){-values[0], -values[2], values[1]}, 0.01f),
                   .yaw_deg = -values[3],
                   .pitch_deg = values[4],
                   .roll_deg = values[5]};
    tracker->heard_s = now_s;
}

void head_tracker_center(HeadTracker *tracker) {
    tracker->center = tracker->raw;
}

static float angle_from(float center_deg, float deg, float most_deg) {
    return real_clamp(wrap_deg(deg - center_deg), -most_deg, most_deg);
}

static HeadPose wanted_pose(const HeadPose *raw, const HeadPose *center) {
    return (HeadPose){.offset_m =
                          vec3_no_longer_than(vec3_sub(raw->offset_m, center->offset_m), ROOM_M),
                      .yaw_deg = angle_from(center->yaw_deg, raw->yaw_deg, MOST_YAW_DEG),
                      .pitch_deg = angle_from(center->pitch_deg, raw->pitch_deg, MOST_PITCH_DEG),
                      .roll_deg = angle_from(center->roll_deg, raw->roll_deg, MOST_ROLL_DEG)};
}

void head_tracker_update(HeadTracker *tracker, double now_s) {
    uint8_t packet[PACKET_SIZE + 1];
    Address from;
    for (int i = 0; tracker->socket.is_open && i < PACKETS_PER_UPDATE; i++) {
        int size = os_udp_receive(&tracker->socket, &from, packet, sizeof packet);
        if (size == NONE)
            break;
        head_tracker_take(tracker, (Bytes){packet, (size_t)size}, now_s);
    }
    bool is_tracking = tracker->heard_s > 0 && now_s < tracker->heard_s + SILENCE_S;
    HeadPose wanted = is_tracking ? wanted_pose(&tracker->raw, &tracker->center) : (HeadPose){0};
    float share =
        1 - expf((float)(tracker->updated_s - now_s) / (is_tracking ? FOLLOWING_S : RETURNING_S));
    HeadPose *pose = &tracker->pose;
    *pose = (HeadPose){.offset_m = vec3_lerp(pose->offset_m, wanted.offset_m, share),
                       .yaw_deg = real_lerp(pose->yaw_deg, wanted.yaw_deg, share),
                       .pitch_deg = real_lerp(pose->pitch_deg, wanted.pitch_deg, share),
                       .roll_deg = real_lerp(pose->roll_deg, wanted.roll_deg, share)};
    tracker->updated_s = now_s;
}
