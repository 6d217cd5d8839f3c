// Datagrams at both ends of a running mission.
//
// An input is records of a kind, a size and bytes. The fuzzer could never forge a seal, so the
// kinds reach past it: a raw datagram, a sealed one, a message on the link, a changed snapshot,
// and a loose datagram.
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

#include "net/host_state.h"
#include "net/pod.h"

typedef struct {
    Hub hub;
    HubTransport transports[2]; // The host's, and the pod's.
    Host *host;
    Pod *pod;
    Mission *mission;
    double now_s;
} Rig;

// One for each game. They last, as loading is slow, and a pod that is thrown out comes again.
static Rig rigs[GAME_COUNT];

static void turn(Rig *rig) {
    rig->now_s += 1.0 / 30;
    host_update(rig->host, rig->now_s);
    pod_update(rig->pod, rig->now_s);
    if (rig->pod->phase == POD_LOADING)
        pod_enter(rig->pod, rig->mission, &(Join){0});
    for (int i = 0; i < 4 && pod_wants_tick(rig->pod); i++)
        pod_tick(rig->pod, &(PilotInput){0});
    pod_choose(rig->pod, "", 0, ROLE_NONE, true);
    pod_flush(rig->pod);
}

static void open_rig(Rig *rig, GameId game) {
    Error error;
    Plan plan = {.map = "range", .setup = {.seed = 1, .rules = 1, .game = game}, .bots = 1};
    for (int i = 0; i < 2; i++)
        hub_attach(&rig->hub, &rig->transports[i], address_ipv4(1 + (uint32_t)i, 1));
    Identity identity = identity_from_seed((Seed){{1}});
    HostDesc host = {.mounts = &fuzz_mounts,
                     .name = "",
                     .password = "",
                     .plan = plan,
                     .most_pilots = MAX_PILOTS,
                     .identity = identity};
    PodDesc pod = {.mounts = &fuzz_mounts,
                   .host = {.items = {rig->transports[0].address}, .count = 1},
                   .host_name = "",
                   .callsign = "a",
                   .password = "",
                   .identity = identity};
    rig->host = host_open(&host, &rig->transports[0].base, &error);
    rig->mission = mission_open(&fuzz_mounts, plan.map, &plan.setup, &error);
    rig->pod = pod_open(&pod, &rig->transports[1].base, 0);
    if (!rig->host || !rig->mission || !rig->pod)
        abort();
}

// Whatever the last input did, the host must still let a pod in.
static void rejoin(Rig *rig) {
    rig->pod->request.last_callsign[0] = '\0'; // A message may have given it one that is refused.
    pod_begin_connecting(rig->pod);
    for (int turns = 0; rig->pod->phase != POD_FLYING; turns++) {
        if (turns > 3000 || rig->pod->phase == POD_GONE)
            abort();
        turn(rig);
    }
}

static void offer_snapshot(Rig *rig, Bytes changes, Arena *arena) {
    const World *world = &host_mission(rig->host)->world;
    Writer blob = {.arena = arena};
    fields_write(game_of(world->game)->world_fields, world, &blob);
    fields_write(&CHRONICLE_FIELDS, &host_mission(rig->host)->chronicle, &blob);
    for (int i = 0; i < world->sim.pilot_count * AXIS_COUNT; i++)
        write_u32(&blob, AXIS_FULL);
    fuzz_change_words(&blob, changes);
    Message message = message_of(MESSAGE_PIECE, 0);
    message.piece = writer_bytes(&blob);
    pod_follow(rig->pod, &message);
    message = message_of(MESSAGE_SNAPSHOT, rig->pod->prediction.pilot);
    pod_follow(rig->pod, &message);
}

static void feed(Bytes input, bool is_on_host, Arena *arena) {
    if (input.size == 0)
        return;
    Rig *rig = &rigs[input.data[0] % GAME_COUNT];
    if (!rig->host)
        open_rig(rig, (GameId)(input.data[0] % GAME_COUNT));
    rejoin(rig);
    for (size_t at = 1; at + 2 <= input.size && rig->pod->phase == POD_FLYING; turn(rig)) {
        Seat *seat = seat_named(rig->host, "a");
        uint8_t data[2 * UINT8_MAX];
        uint8_t sealed[DATAGRAM_MAX];
        int kind = input.data[at] % 5;
        size_t size = (size_t)input.data[at + 1] * (kind == 0 ? 2 : 1);
        size = size < input.size - at - 2 ? size : input.size - at - 2;
        memcpy(data, input.data + at + 2, size);
        at += 2 + size;
        if (!seat)
            return;
        Connection *from = is_on_host ? &rig->pod->connection : &seat->connection;
        Transport *transport = &rig->transports[is_on_host].base;
        if (kind <= 1)
            transport->send(
                transport, &from->peer,
                kind ? connection_seal(from, (Bytes){data, size}, sealed) : (Bytes){data, size}, 0);
        else if (kind == 4)
            connection_send_loose(from, transport, (Bytes){data, size}, 0);
        else if (kind == 2 || is_on_host)
            connection_post(from, (Bytes){data, size});
        else
            offer_snapshot(rig, (Bytes){data, size}, arena);
    }
    turn(rig);
}

// The two greetings that are sealed, with any contents, from one who has shaken hands.
void fuzz_handshake(Bytes input, Arena *arena MAYBE_UNUSED) {
    Handshake handshake = {0};
    uint8_t sealed[DATAGRAM_MAX];
    char reason[REASON_SIZE];
    Packet packet;
    JoinRequest request;
    Error refusal;
    crypto_start();
    if (packet_read(input, &packet) && packet.kind == PACKET_ANSWER)
        handshake_take_answer(&(Handshake){.secret = {{1}}}, &packet);
    if (input.size > DATAGRAM_MAX - SEAL_SIZE)
        return;
    packet.sealed = cipher_seal(&handshake.keys.receiving, 0, input, sealed);
    handshake_take_refusal(&handshake, &packet, reason);
    handshake_take_join(&handshake, &packet, &request);
    callsign_check_public(request.callsign, &refusal);
}

void fuzz_host(Bytes input, Arena *arena) {
    feed(input, true, arena);
}

void fuzz_pod(Bytes input, Arena *arena) {
    feed(input, false, arena);
}
