// net/pod.h: a pilot's or a watcher's end of a bay.
//
// pod_open starts connecting. Then, in each frame:
// 1. pod_update, and pod_take_outcome in case a mission has ended.
// 2. In POD_LOADING: open the mission of `plan` from the pod's `mounts`, and pod_enter it.
// 3. In POD_FLYING: pod_tick for as long as pod_wants_tick, and draw from pod_view.
// 4. pod_flush.
// In POD_GONE, `reason` says why. pod_close ends it in any phase.
#pragma once

#include "game/outcome.h"
#include "net/handshake.h"
#include "net/prediction.h"
#include "net/talk.h"

enum { CHAT_LINES = 8, MOST_TALK_HEARD = 32 };

typedef enum {
    POD_CONNECTING, // For the first time, or again after a silence.
    POD_LOBBY,
    POD_LOADING,
    POD_ENTERING, // It waits for its snapshot.
    POD_FLYING,
    POD_DEBRIEF, // The mission has the last tick's world.
    POD_GONE,
} PodPhase;

typedef struct {
    const Mounts *mounts;
    Addresses host;        // Whichever answers first.
    const char *host_name; // As the user typed it, for messages.
    const char *callsign;  // Empty leaves it to the host.
    const char *password;  // Or empty. Only a host that has the same is joined.
    Identity identity;     // By which the host knows it again.
    uint64_t run;          // Random, but the same each time that this program joins as this pilot.
    const PublicKey *host_key; // Only a host that has it is joined. NULL takes any.
    bool is_watcher;           // It follows missions without flying.
    bool is_kiosk;             // It flies only when someone sits in it.
    uint64_t operator_key;     // See HostDesc.

    // Optional. It is told of each tick that the host confirms.
    void (*mission_stepped)(void *context, const Step *step);
    void *context;
} PodDesc;

// How far the handshake has come: the answer that the pod waits for.
typedef enum { AWAITS_CHALLENGE, AWAITS_ANSWER, AWAITS_CONNECTION, HAS_CONNECTION } HandshakeStep;

// What has become of the mission that the pod's confirmed world is of.
typedef enum {
    FLIGHT_NONE, // There is none, or its outcome has been taken.
    FLIGHT_OPEN, // It goes on, or may once the host answers again.
    FLIGHT_FINISHED,
    FLIGHT_BROKEN_OFF,
} FlightState;

typedef struct {
    PodDesc desc;
    Transport *transport;
    double now_s;
    PodPhase phase;
    Error reason;        // Why it is gone.
    bool wants_password; // Whether the host does.
    Mounts mounts;       // For the bay's missions: its own, less the vehicles that the host lacks.
    OwnFingerprint own_fingerprint;

    // While connecting.
    double began_s, next_try_s, asked_s, round_trip_s;
    HandshakeStep step;
    Packet hello;
    Datagram question; // The OFFER or the JOIN, to be sent again until it is answered.
    Handshake handshake;
    JoinRequest request;
    bool has_been_in;
    PublicKey host_key; // Once it has been in, it returns to no other.
    Connection connection;

    // The bay, as the host last told of it.
    Lobby lobby;
    int lobbies_heard;
    Member members[MAX_SEATS]; // By seat.
    Member choice;             // See pod_choose.
    int seat;                  // Its own.
    Chat chat[CHAT_LINES];     // The newest is last.
    int chat_total;
    // The host's words for this pod alone. Whoever shows them empties it.
    char notices[3 * CHAT_SIZE];

    Talk talk[MOST_TALK_HEARD]; // What came over the intercom in the last update.
    int talk_count;

    LeagueLeaders leaders[GAME_COUNT]; // Only a watcher is told of these.
    PodHealth health;                  // See pod_report_health.

    // Who is to fly it, and that customer's record as the host lent it. See net/booking.h.
    Booking booking;
    RecordBuffer record, record_pieces;
    int bookings_heard;

    Venue venue;
    Plan plan;               // Of the mission to load,
    Fingerprint fingerprint; // and the host's of it.
    int mission_id;
    FlightState flight;
    int flight_id; // That mission's.
    uint64_t final_hash;
    uint8_t *blob; // The pieces of a snapshot that have come so far.
    size_t blob_size;
    Prediction prediction;
    int frames_used;
    bool is_out_of_step, has_heard_end;
    bool owes_done; // It follows the customer's record, so a host that is closing waits for that.
    int repairs;    // Snapshots taken because its world differed from the host's.

    bool is_clock_running;
    double clock_ticks, trim_ticks; // The second is what is still to be gained or lost.
    int least_lead;                 // A watcher's, over the newest tick.
    InputFrame last_frame;
    double next_flush_s;
    bool owes_pong;
} Pod;

// What the description points to must outlive the pod. NULL if there is no memory.
Pod *pod_open(const PodDesc *desc, Transport *transport, double now_s);

// Says goodbye. Closing NULL does nothing.
void pod_close(Pod *pod);

void pod_update(Pod *pod, double now_s);
void pod_flush(Pod *pod);

// Says goodbye, but leaves the pod open, so that the outcome of its flight can be taken.
void pod_leave(Pod *pod);

// True once for each mission that the pod flew or watched: when it has the result, or when it will
// have none, and the outcome is unfinished. It lasts until the next update.
bool pod_take_outcome(Pod *pod, Outcome *out);

// Gives up, and tells the host why.
void pod_fail(Pod *pod, const char *format, ...) PRINTF_LIKE(2);

// The mission must stay open until its outcome has been taken, or another is entered.
void pod_enter(Pod *pod, Mission *mission, const Join *choice);

bool pod_wants_tick(const Pod *pod);
void pod_tick(Pod *pod, const PilotInput *input); // A watcher's input is not used.

// The instant to draw, as any pilot sees it.
void pod_view(const Pod *pod, int pilot, View *out);

// Its vehicle, team, role and readiness. It may be called in every frame.
void pod_choose(Pod *pod, const char *vehicle, int team, int role, bool is_ready);

// MESSAGE_CHAT, or MESSAGE_ORDER.
void pod_say(Pod *pod, MessageKind kind, const char *text);

// Over the intercom. It goes at once.
void pod_talk(Pod *pod, Channel channel, const TalkFrame *frame);

// Signs a regular in by number, or with 0 out. The answer is a booking, or else a notice.
void pod_sign_in(Pod *pod, int number);

// The record of the booking with that id, as it now stands.
void pod_return_record(Pod *pod, int booking_id, Bytes record);

// It may be called in every frame.
void pod_report_health(Pod *pod, const PodHealth *health);

// For the pod's own files. pod_follow is false if no sound host would say it.
void pod_begin_connecting(Pod *pod);
void pod_keep_asking(Pod *pod);
void pod_receive_packet(Pod *pod, const Datagram *datagram);
bool pod_follow(Pod *pod, const Message *message);
void pod_break_off_flight(Pod *pod);
void pod_run_clock(Pod *pod, double elapsed_s);
