// net/host_state.h: what the parts of the host share.
#pragma once

#include "net/handshake.h"
#include "net/host.h"

#define SILENCE_S 5.0
#define LOADING_SILENCE_S 30.0 // A pod says nothing while it loads a map.

// So much may happen at once, and then so much a second.
typedef struct {
    double full_at_s;
} Allowance;

typedef struct {
    double burst, per_s;
} Rate;

static inline bool allowance_has(Allowance allowance, Rate rate, double now_s) {
    return allowance.full_at_s - now_s <= (rate.burst - 1) / rate.per_s;
}

static inline bool allowance_spend(Allowance *allowance, Rate rate, double now_s) {
    bool has = allowance_has(*allowance, rate, now_s);
    if (has)
        allowance->full_at_s = fmax(allowance->full_at_s, now_s) + 1 / rate.per_s;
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

// Who a pod has proven to be. See host_claims.c.
typedef struct {
    PublicKey key;
    uint64_t run;
    Address address;
    char wanted[CALLSIGN_SIZE]; // The callsign that it chose, or that the bay file has for it.
} Claim;

typedef struct {
    int index;
    Link link;
    Claim claim;
    const BayPod *listed; // Or NULL.
    Member member;
    bool has_changed; // Since the others were told of it.
    SeatState state;
    int open_mission; // Whose result it came back without; or 0.
    Allowance datagrams, words, snapshots;

    Join wish;
    int pilot; // Or NONE.
    bool wants_snapshot, wants_repair;
    Frames frames;
    Frame last_frame;
    int frames_used;     // By this tick.
    int least_earliness; // Since the last report.
} Seat;

// Of a pilot in the mission. A bot has none.
typedef struct {
    bool is_pod;
    Claim claim;
    double seen_s;
} Owner;

// The last mission's, for pods that were cut off when it ended.
typedef struct {
    int mission_id;
    Arena arena;
    Bytes blob;
    Owner owners[MAX_PILOTS];
} Result;

typedef struct {
    CallsignShape callsign;
    Claim claim;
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
    GreetingKind answered;
    int reply_size;
    uint8_t reply[QUESTION_SIZE];
} Caller;

// What the addresses that share one bucket may still do.
typedef struct {
    Allowance questions, handshakes, guesses;
} Source;

enum { SOURCE_BUCKETS = 256, MAX_CALLERS = 256, MAX_BANS = 16, COOKIE_KEY_SIZE = 16 };

struct Host {
    HostDesc desc;
    Port *port;
    Sieve vehicles;
    Inventory inventory; // Use host_inventory.
    GameId inventoried_game;
    char inventoried_map[RESOURCE_MAX_NAME];
    char name[BAY_NAME_SIZE];
    double now_s, next_flush_s;
    bool must_quit;

    BayPod pods[MAX_SEATS];
    int pod_count;
    bool admits_guests, waits_for_list;

    uint8_t cookie_key[COOKIE_KEY_SIZE];
    Source sources[SOURCE_BUCKETS];
    Allowance handshakes, refusals_logged;
    Caller callers[MAX_CALLERS]; // A ring.
    int next_caller;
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
    Result result;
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

// bay.c. NULL if the list has no pod with that key or at that address.
const BayPod *bay_find_pod(const Host *host, const PublicKey *key, const Address *address);
bool bay_pod_is_here(const Host *host, const BayPod *pod);

// host_door.c
void door_answer(Host *host, const Datagram *datagram);

// host_admit.c. `since_s` is when the pod first asked. One that must wait asks again by itself.
typedef enum { ADMITTED, REFUSED, MUST_WAIT } Admission;
Admission host_admit(Host *host, const Address *from, const JoinRequest *request, CipherKeys keys,
                     double since_s, Error *refusal);

// Puts a number after a callsign that is like another's. `own` is the seat that is to have it, or
// NULL.
void host_make_callsign_unique(const Host *host, const Seat *own, const BayPod *listed,
                               char callsign[CALLSIGN_SIZE]);

// host_claims.c. These give NONE or NULL if there is none.
int owners_find(const Owner owners[MAX_PILOTS], const Claim *claim);
int claim_pilot(const Host *host, const Claim *claim);
Seat *claim_seat(const Host *host, const Claim *claim);

// For a pod that was started again: false while it is not clear whether its old self is gone.
bool claim_clear_old_seat(Host *host, const Claim *claim, bool is_watcher, double since_s);
int claim_abandoned_pilot(const Host *host, const Claim *claim);

// The pilot who must give way if a newcomer is to fly in a full mission.
int claim_weakest_pilot(const Host *host);

// host_seat.c
typedef struct {
    Claim claim;
    const BayPod *listed;
    Member member;
    int open_mission;
    CipherKeys keys;
} SeatDesc;

bool seat_open(Host *host, const SeatDesc *desc);
void seat_drop(Host *host, Seat *seat, const char *reason);
void seat_hear(Host *host, Seat *seat, const Datagram *datagram);
void seat_tell(Seat *seat, const char *text);
void seat_notify(Host *host, Seat *seat, const char *format, ...) PRINTF_LIKE(3); // And the log.
void seats_tell_changes(Host *host);
Seat *seat_named(const Host *host, const char *callsign); // Or one that looks the same.

// host_join.c: pilots coming into the world, and leaving it.
void host_join_at_start(Host *host);
void host_fix_commands(Host *host);

// host_mission.c
bool host_load(Host *host, const Plan *plan, Error *error);

// Of the mission that is running, or else of the next.
const Inventory *host_inventory(Host *host);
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
} Desk;

LineHandler order_carry_out;
bool order_carry_out_typed(Desk desk, Bytes line, Error *error);
