// net/host_state.h: what the parts of the host share.
#pragma once

#include "net/handshake.h"
#include "net/host_status.h"
#include "net/talk.h"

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

// A seat's part in the intercom.
typedef struct {
    RateLimiter frames;
    double talks_until_s;
    CallsignShape answering; // Whom an operator's own channel reaches, until a pause.
    struct {
        int seat;
        double until_s;
    } heard[MOST_HEARD]; // The speakers that it is being sent.
} SeatIntercom;

typedef struct {
    int index;
    Connection connection;
    Credentials credentials;
    const BayPod *listed; // Or NULL.
    Member member;
    bool has_changed; // Since the others were told of it.
    SeatState state;
    int open_mission; // Whose result it came back without; or 0.
    RateLimiter datagrams, words, commands, snapshots;
    LineGauge line;
    PodHealth health;
    SeatIntercom intercom;
    Member wish;    // The vehicle, team, role and readiness that the pod has asked for.
    bool may_order; // It is the host's own, or has given the operator's password.
    char vote[RESOURCE_MAX_NAME]; // For the next map; or empty.

    bool is_kiosk;
    bool sits_out;      // Of the mission that is running.
    bool knows_booking; // It has been told of it, even if it has none.
    Booking booking;
    RecordBuffer record, record_pieces; // The first has come whole, and is yet to be kept.
    RateLimiter records;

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
    char own_callsign[CALLSIGN_SIZE];
    int booking_id; // Or 0.
} Owner;

typedef struct {
    Booking booking;
    CustomerState state;
    char pod[CALLSIGN_SIZE]; // Unless it is in the queue.
    PublicKey key;           // Of a pod that is not on the list, whose name anyone might take.
    bool has_flown;
    bool is_from_queue; // They have signed in, and go back there if they sign out.
    bool is_recalled;   // From the last run.
} Customer;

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

enum { MAX_ROTATION = 64, OPERATOR_PASSWORD_SIZE = 100 };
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
    char operator_password[OPERATOR_PASSWORD_SIZE];
    Arena bay_arena;
    Names after_command;

    Customer customers[MAX_CUSTOMERS]; // The queue is in this order.
    int customer_count;
    RotationEntry rotation[MAX_ROTATION];
    int rotation_count, rotation_turn;
    LeagueLeaders leaders[GAME_COUNT];
    int revision; // It rises whenever what net/host_memory.h writes may have changed.

    bool is_intercom_off;
    MuteList muted;
    CallsignShape last_caller; // On the operator's channel.
    double talk_until_s;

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
    double start_at_s; // The end of the countdown to a start, or to the end of a pause; or 0.
    double next_tick_s, last_pod_s;
    double awaited_until_s; // A pod that fell silent in a mission may be back by then.
    bool must_start, must_stop;
    bool is_paused;
    uint8_t told_lobby[QUESTION_SIZE]; // As it was last sent.

    Plan plan, next_plan;
    Plan plain_plan;    // What the next plan was before it became a mission's file.
    int mission_number; // From 1.
    int mission_id;
    Mission *mission;
    PilotInput sent[MAX_PILOTS]; // In the last tick.
    Owner owners[MAX_PILOTS];
    Venue venue;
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

static inline bool host_is_running(const Host *host) {
    return host->phase == PHASE_LOADING || host->phase == PHASE_MISSION;
}

// bay_file.c. NULL if the list has no pod with that key or at that address.
const BayPod *bay_find_pod(const Host *host, const PublicKey *key, const Address *address);
const BayPod *bay_pod_named(const Host *host, const char *name);

// host_listener.c
void listener_answer(Host *host, const Datagram *datagram);

// Of a password or a regular's number. An address that has used up its guesses is not heard.
bool listener_allows_guess(Host *host, const Address *from);
void listener_count_wrong_guess(Host *host, const Address *from);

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
    bool is_kiosk;
    CipherKeys keys;
} SeatDesc;

bool seat_open(Host *host, const SeatDesc *desc);
void seat_drop(Host *host, Seat *seat, const char *reason);
void seat_close(Host *host, Seat *seat); // With no word to anyone.
void seat_receive(Host *host, Seat *seat, const Datagram *datagram);
void seat_tell(Seat *seat, const char *text);
void seat_notify(Host *host, Seat *seat, const char *format, ...) PRINTF_LIKE(3); // And the log.
void seat_refuse(Seat *seat, const char *text); // For the pod to show at once.
void seat_tell_leaders(const Host *host, Seat *seat);
void seats_tell_changes(Host *host);
Seat *seat_named(const Host *host, const char *callsign); // Or one that looks the same.

// Brings its member up to date with its wish and its booking.
void seat_settle_choices(const Host *host, Seat *seat);

// The one that flies as the pod of that name, which is the list's or else its own callsign; or
// NULL.
Seat *seat_of_pod(const Host *host, const char *name);

// host_customers.c: the queue and the bookings. Finding gives NULL if there is none.
Customer *customer_waiting(Host *host, const char *callsign); // Booked, or else in the queue.
Customer *customer_on_pod(Host *host, const char *pod, CustomerState state);

// Adds one to the queue, or changes the one who waits under that callsign. `pod` is where they are
// about to be booked, or empty. NULL on failure.
Customer *customer_enter(Host *host, const Booking *booking, const char *pod, Error *error);

// For one who has paid for two missions, and was in the first when the host stopped.
Customer *customer_enter_again(Host *host, const Booking *booking, const char *pod, Error *error);

// Whoever was booked there goes back to the head of the queue. Both of these move the customers.
void customer_book(Host *host, Customer *customer, const char *pod);
void customer_unbook(Host *host, Customer *customer);
void customer_remove(Host *host, Customer *customer);

void customers_begin_mission(Host *host);
void customers_end_mission(Host *host);
void customers_return_to_lobby(Host *host);

// host_seating.c. The first gives each pod the customer who is due there.
void seating_update(Host *host);
void seating_begin_mission(Host *host);
void seating_keep_record(Host *host, Seat *seat);
void seating_sign_in(Host *host, Seat *seat, int number);
void seating_turn_out(Host *host, Seat *seat); // Its customer or its guest, for good.

// host_rotation.c. These change the next plan.
bool host_choose_map(Host *host, const char *map, Error *error);
bool host_choose_mission(Host *host, const char *name, Error *error);
void host_choose_game(Host *host, GameId game);
bool rotation_set(Host *host, Line *line);
void rotation_advance(Host *host);

// host_players.c: what a pod's "/" commands do.
void player_command(Host *host, Seat *seat, const char *typed);
bool host_takes_votes(const Host *host);

// host_intercom.c
void intercom_relay(Host *host, Seat *from, Talk talk);
double intercom_next_due_s(const Host *host);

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

// host_orders.c. Answers go to the seat or the writer, or with neither to the log.
typedef struct {
    Host *host;
    Seat *seat;
    Writer *answer;
    bool is_quiet;
    const char *typed; // All that followed the order's name; NULL for a line of a bay file.
} OrderSender;

LineHandler order_carry_out; // Its context, as that of every order, is an OrderSender.
bool order_answer(const OrderSender *sender, const char *format, ...) PRINTF_LIKE(2); // Is true.

// Reads a callsign, and finds the seat that has it; or gives NULL, and fails the line.
Seat *order_read_seat(const OrderSender *sender, Line *line);

// host_intercom.c
LineHandler order_intercom, order_mute, order_unmute;

// host_typed.c
bool order_carry_out_typed(OrderSender sender, Bytes line, Error *error);

// host_plan_orders.c
LineHandler order_game, order_map, order_rules, order_teams, order_mission, order_difficulty,
    order_light, order_time, order_bots, order_skill, order_rotation;

// host_seat_orders.c
LineHandler order_queue, order_unqueue, order_seat, order_unseat, order_forget;

// The rest of such a line. What it leaves out stays as it is. With no mounts, any vehicle will do.
bool booking_read_options(Line *line, const Mounts *mounts, Booking *booking);
const char *booking_options_text(const Booking *booking, Arena *arena); // Each after a space.
