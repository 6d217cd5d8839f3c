// net/host_state.h: what the parts of the host share.
#pragma once

#include "net/greeting.h"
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
    int index;
    Link link;
    Member member;
    bool has_changed; // Since the others were told of it.
    int bay_team;     // That the bay file gives it, or 0.
    SeatState state;
    double contested_s; // When another pod first asked for its callsign.
    Allowance datagrams, words, snapshots;

    Join wish;
    int pilot; // Or NONE.
    bool wants_snapshot, wants_repair;
    Frames frames;
    Frame last_frame;
    int frames_used;     // By this tick.
    int least_earliness; // Since the last report.
} Seat;

typedef struct {
    char name[CALLSIGN_SIZE];
    Addresses addresses;
    int team;
} BayPod;

typedef struct {
    char callsign[CALLSIGN_SIZE];
    Address address;
    double until_s;
} Ban;

enum { SOURCE_BUCKETS = 256, USED_COOKIES = 1024, MAX_BANS = 16 };

struct Host {
    HostDesc desc;
    Port *port;
    Fingerprint fingerprint;
    char name[BAY_NAME_SIZE];
    double now_s, next_flush_s;
    bool must_quit;

    BayPod pods[MAX_SEATS];
    int pod_count;
    bool admits_guests, waits_for_list;

    Allowance questions[SOURCE_BUCKETS], guesses[SOURCE_BUCKETS], refusals_logged;
    uint64_t used_cookies[USED_COOKIES];
    int admissions;
    Ban bans[MAX_BANS];
    int ban_count;
    Seat *seats[MAX_SEATS]; // NULL where free.

    Phase phase;
    double phase_began_s;
    double start_at_s; // The end of the lobby's countdown, or 0.
    double next_tick_s, last_pod_s;
    bool must_start, must_stop;
    uint8_t told_lobby[QUESTION_SIZE]; // As it was last sent.

    Plan plan, next_plan;
    int mission_number; // From 1.
    Mission *mission;
    PilotInput sent[MAX_PILOTS]; // In the last tick.
    Address last_peers[MAX_PILOTS];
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

// bay.c. NULL if the list has none there.
const BayPod *bay_pod_at(const Host *host, const Address *address);
bool bay_pod_is_here(const Host *host, const BayPod *pod);

// host_door.c
void door_answer(Host *host, const Datagram *datagram);

// Puts a number after a callsign that is another's. False if it is too soon to tell whose it is.
bool door_settle_callsign(Host *host, const Address *from, Member *member, bool is_chosen);

// host_seat.c
Seat *seat_open(Host *host, const Address *peer, Secret token, const Member *member);
void seat_drop(Host *host, Seat *seat, const char *reason);
void seat_hear(Host *host, Seat *seat, const Datagram *datagram);
void seat_tell(Seat *seat, const char *text);
void seats_tell_changes(Host *host);
Seat *seat_named(const Host *host, const char *callsign);

// host_mission.c
bool host_load(Host *host, const Plan *plan, Error *error);
void host_ask_to_load(Host *host, Seat *seat);
void host_start_mission(Host *host);
void host_step(Host *host);
void host_send_snapshots(Host *host); // To those who have just come in, or who differ.

// host_orders.c. Answers go to the seat, or with none to the log.
typedef struct {
    Host *host;
    Seat *seat;
    bool is_quiet;
} Desk;

LineHandler order_carry_out;
