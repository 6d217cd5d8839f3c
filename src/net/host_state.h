// net/host_state.h: what the parts of the host share.
#pragma once

#include "net/handshake.h"
#include "net/host.h"

#define SILENCE_S 5.0
#define LOADING_SILENCE_S 30.0 // A pod says nothing while it loads a map.

// So much may happen at once, and then so much a second.
typedef struct {
    double full_at_s;
} RateLimiter;

typedef struct {
    double burst, per_s;
} Rate;

static inline bool rate_limiter_allows(RateLimiter limiter, Rate rate, double now_s) {
    return limiter.full_at_s - now_s <= (rate.burst - 1) / rate.per_s;
}

static inline bool rate_limiter_take(RateLimiter *limiter, Rate rate, double now_s) {
    bool has = rate_limiter_allows(*limiter, rate, now_s);
    if (has)
        limiter->full_at_s = fmax(limiter->full_at_s, now_s) + 1 / rate.per_s;
    return has;
}

typedef enum {
    SEAT_WAITING, // For the next mission.
    SEAT_LOADING,
    SEAT_LOADED, // And yet to be let in.
    SEAT_FOLLOWING,
    SEAT_DONE,
} SeatState;

typedef struct {
    char name[CALLSIGN_SIZE];
    Addresses addresses; // With none, it may be anywhere.
    bool has_key;
    PublicKey key;
    int team;
} BayPod;

// Who a pod has proven to be. See host_ownership.c.
typedef struct {
    PublicKey key;
    uint64_t run;
    Address address;
    char wanted[CALLSIGN_SIZE]; // The callsign that it chose, or that the bay file has for it.
} Credentials;

typedef struct {
    int index;
    Connection connection;
    Credentials credentials;
    const BayPod *listed; // Or NULL.
    Member member;
    bool has_changed; // Since the others were told of it.
    SeatState state;
    int open_mission; // Whose result it came back without; or 0.
    RateLimiter datagrams, words, snapshots;

    Join choice;
    int pilot; // Or NONE.
    bool wants_snapshot, wants_repair;
    InputQueue frames;
    InputFrame last_frame;
    int frames_used;     // By this tick.
    int least_earliness; // Since the last report.
} Seat;

// Of a pilot in the mission. A bot has none.
typedef struct {
    bool is_pod;
    Credentials credentials;
    double seen_s;
} Owner;

// The last mission's, for pods that were cut off when it ended.
typedef struct {
    int mission_id;
    Arena arena;
    Bytes blob;
    Owner owners[MAX_PILOTS];
} MissionResult;

typedef struct {
    CallsignShape callsign;
    Credentials credentials;
    double until_s;
} Ban;

// A handshake, from its OFFER on.
typedef struct {
    Address peer;
    uint64_t nonce;
    Handshake handshake;
    bool is_open;        // It has been neither admitted nor refused.
    double first_join_s; // Or 0.

    // The ANSWER and then any REFUSAL, to be sent again if the question comes again.
    PacketKind answered;
    int reply_size;
    uint8_t reply[QUESTION_SIZE];
} PendingHandshake;

// What the addresses that share one bucket may still do.
typedef struct {
    RateLimiter questions, handshakes, guesses;
} AddressLimits;

enum { ADDRESS_BUCKETS = 256, MAX_PENDING_HANDSHAKES = 256, MAX_BANS = 16, COOKIE_KEY_SIZE = 16 };

// Who may come in besides the pods on the list.
typedef enum { GUESTS_NONE, GUESTS_ANY, GUESTS_WATCHERS } Guests;

struct Host {
    HostDesc desc;
    Transport *transport;
    BloomFilter vehicles;
    OwnFingerprint own_fingerprint; // Use host_own_fingerprint.
    Plan fingerprinted;
    char name[BAY_NAME_SIZE];
    double now_s, next_flush_s;
    bool must_quit;

    BayPod pods[MAX_SEATS];
    int pod_count;
    Guests guests;
    bool waits_for_list;

    uint8_t cookie_key[COOKIE_KEY_SIZE];
    AddressLimits address_limits[ADDRESS_BUCKETS];
    RateLimiter handshakes, refusals_logged;
    PendingHandshake pending_handshakes[MAX_PENDING_HANDSHAKES]; // A ring.
    int next_pending;
    Ban bans[MAX_BANS];
    int ban_count;
    Seat *seats[MAX_SEATS]; // NULL where free.

    Phase phase;
    double phase_began_s;
    double start_at_s; // The end of the lobby's countdown, or 0.
    double next_tick_s, last_pod_s;
    double awaited_until_s; // A pod that fell silent in a mission may be back by then.
    bool must_start, must_stop;
    uint8_t told_lobby[QUESTION_SIZE]; // As it was last sent.

    Plan plan, next_plan;
    int mission_number; // From 1.
    int mission_id;
    Mission *mission;
    PilotInput sent[MAX_PILOTS]; // In the last tick.
    Owner owners[MAX_PILOTS];
    MissionResult result;
};

// Visits each seat that is taken. The body may drop it.
// NOLINTBEGIN(bugprone-macro-parentheses): `seat` is declared.
#define FOR_EACH_SEAT(host, seat)                                                                  \
    for (Seat *const *place_ = (host)->seats, *seat; place_ < (host)->seats + MAX_SEATS; place_++) \
        if ((seat = *place_))
// NOLINTEND(bugprone-macro-parentheses)

// host.c. News goes to the log and to every pod's chat.
void host_log(const Host *host, const char *format, ...) PRINTF_LIKE(2);
void host_announce(Host *host, const char *format, ...) PRINTF_LIKE(2);
void host_tell_all(Host *host, Message *message);
void host_begin_phase(Host *host, Phase phase);

// bay_file.c. NULL if the list has no pod with that key or at that address.
const BayPod *bay_find_pod(const Host *host, const PublicKey *key, const Address *address);
bool bay_pod_is_here(const Host *host, const BayPod *pod);

// host_listener.c
void listener_answer(Host *host, const Datagram *datagram);

// host_admit.c. `since_s` is when the pod first asked. One that must wait asks again by itself.
typedef enum { ADMITTED, REFUSED, MUST_WAIT } Admission;
Admission host_admit(Host *host, const Address *from, const JoinRequest *request, CipherKeys keys,
                     double since_s, Error *refusal);

// Puts a number after a callsign that is like another's. `own` is the seat that is to have it, or
// NULL.
void host_make_callsign_unique(const Host *host, const Seat *own, const BayPod *listed,
                               char callsign[CALLSIGN_SIZE]);

// host_ownership.c. These give NONE or NULL if there is none.
int owners_find(const Owner owners[MAX_PILOTS], const Credentials *credentials);
int host_find_pilot(const Host *host, const Credentials *credentials);
Seat *host_find_seat(const Host *host, const Credentials *credentials);

// For a pod that was started again: false while it is not clear whether its old self is gone.
bool host_clear_old_seat(Host *host, const Credentials *credentials, bool is_watcher,
                         double since_s);
int host_find_abandoned_pilot(const Host *host, const Credentials *credentials);

// The pilot who must give way if a newcomer is to fly in a full mission.
int host_find_weakest_pilot(const Host *host);

// host_seat.c
typedef struct {
    Credentials credentials;
    const BayPod *listed;
    Member member;
    int open_mission;
    CipherKeys keys;
} SeatDesc;

bool seat_open(Host *host, const SeatDesc *desc);
void seat_drop(Host *host, Seat *seat, const char *reason);
void seat_receive(Host *host, Seat *seat, const Datagram *datagram);
void seat_tell(Seat *seat, const char *text);
void seat_notify(Host *host, Seat *seat, const char *format, ...) PRINTF_LIKE(3); // And the log.
void seats_tell_changes(Host *host);
Seat *seat_named(const Host *host, const char *callsign); // Or one that looks the same.

// host_join.c: pilots coming into the world, and leaving it.
int host_join_at_start(Host *host); // Gives how many pods fly.
void host_fix_commands(Host *host);

// host_mission.c
bool host_load(Host *host, const Plan *plan, Error *error);

// Of the mission that is running, or else of the next.
const OwnFingerprint *host_own_fingerprint(Host *host);
void host_ask_to_load(Host *host, Seat *seat);
void host_start_mission(Host *host);
void host_step(Host *host);
void host_send_snapshots(Host *host);          // To those who have just come in, or who differ.
bool host_send_result(Host *host, Seat *seat); // If it is of the seat's open mission.

// host_orders.c. Answers go to the seat, or with none to the log.
typedef struct {
    Host *host;
    Seat *seat;
    bool is_quiet;
    const char *typed; // All that followed the order's name; NULL for a line of a bay file.
} OrderSender;

LineHandler order_carry_out;
bool order_carry_out_typed(OrderSender sender, Bytes line, Error *error);
