// A pod's side of the handshake. Nothing that it hears here is authenticated but the host's
// signature and a sealed refusal, so the rest can only make it give up, with words of its own.
#include "net/pod.h"

#include <string.h>

#include "os/system.h"

#define RETRY_S 0.25
#define ANSWER_S 6.0 // For each step.
#define RETURN_S 3.0 // For the first, after a silence as long.

static void begin_step(Pod *pod, HandshakeStep step) {
    pod->step = step;
    pod->began_s = pod->next_try_s = pod->now_s;
}

void pod_begin_connecting(Pod *pod) {
    connection_close(&pod->connection);
    pod->phase = POD_CONNECTING;
    pod->hello = (Packet){.protocol = PROTOCOL, .kind = PACKET_HELLO, .nonce = os_random()};
    pod->request.open_mission = pod->flight == FLIGHT_OPEN ? pod->flight_id : 0;
    pod->blob_size = 0;
    record_buffer_clear(&pod->record_pieces);
    begin_step(pod, AWAITS_CHALLENGE);
}

// False if it is plain already that this pod cannot fly the host's mission.
static bool compare_content(Pod *pod, const Packet *challenge, Error *error) {
    const Fingerprint *theirs = &challenge->fingerprint;
    OwnFingerprint *own = &pod->own_fingerprint;
    Plan known = fingerprint_plan(&own->fingerprint);
    Plan plan = fingerprint_plan(theirs);
    plan.setup.light = (int)challenge->light;
    bool is_known = plans_load_alike(&known, &plan) && own->fingerprint.digest == theirs->digest;
    pod->mounts.vehicles = challenge->vehicles;
    if (!is_known && *theirs->name && own->fingerprint.simulation == theirs->simulation &&
        !own_fingerprint_load(own, &pod->mounts, &plan, error))
        return FAIL(error, "its mission is on '%s', so mount the same mods: %s", theirs->name,
                    error->text);
    pod->request.fingerprint = own->fingerprint;
    return own_fingerprint_compare(own, theirs, error) != FINGERPRINTS_DIFFER;
}

static void take_challenge(Pod *pod, const Address *from, const Packet *challenge) {
    Error difference;
    pod->wants_password = challenge->has_password;
    if (challenge->has_password && !*pod->desc.password) {
        pod_fail(pod, "the host wants a password");
    } else if (!challenge->has_password && *pod->desc.password) {
        pod_fail(pod, "the host has no password, so it may not be the one that you mean; "
                      "to fly there anyway, join without one");
    } else if (!compare_content(pod, challenge, &difference)) {
        pod_fail(pod, "%s", difference.text);
    } else {
        pod->round_trip_s = pod->now_s - pod->asked_s;
        pod->hello.cookie = challenge->cookie;
        pod->question =
            packet_write(from, handshake_offer(&pod->handshake, pod->desc.password, challenge));
        begin_step(pod, AWAITS_ANSWER);
    }
}

// The JOIN goes only to the host that was meant.
static void take_answer(Pod *pod, const Packet *answer) {
    const PublicKey *expected = pod->has_been_in ? &pod->host_key : pod->desc.host_key;
    if (answer->cookie != pod->hello.cookie || !handshake_take_answer(&pod->handshake, answer))
        return;
    if (expected && !public_key_equals(expected, &answer->host_key)) {
        pod_fail(pod, "this is not the host that %s: its key is %s",
                 pod->has_been_in ? "we were with" : "--host-key names",
                 key_text(answer->host_key.bytes).text);
        return;
    }
    Address host = pod->question.peer;
    pod->host_key = answer->host_key;
    pod->question =
        handshake_join(&pod->handshake, &pod->desc.identity, pod->request, answer, &host);
    memset(pod->members, 0, sizeof pod->members);
    connection_open(&pod->connection, &host, pod->handshake.keys, false, pod->now_s);
    begin_step(pod, AWAITS_CONNECTION);
}

static void take_refusal(Pod *pod, const Packet *refusal) {
    char reason[REASON_SIZE] = "wrong password";
    if (refusal->sealed.size == 0 ? !pod->wants_password
                                  : !handshake_take_refusal(&pod->handshake, refusal, reason))
        return;
    connection_close(&pod->connection);
    pod_fail(pod, "%s", reason);
}

// The nonce shows that it is an answer. A host with several addresses may answer from any.
void pod_receive_packet(Pod *pod, const Datagram *datagram) {
    Packet heard;
    if (!packet_read(datagram_bytes(datagram), &heard) || heard.nonce != pod->hello.nonce)
        return;
    if (heard.protocol != PROTOCOL)
        pod_fail(pod, "the host is another version: it speaks protocol %d, and this one %d",
                 heard.protocol, PROTOCOL);
    else if (heard.kind == PACKET_CHALLENGE && pod->step == AWAITS_CHALLENGE)
        take_challenge(pod, &datagram->peer, &heard);
    else if (heard.kind == PACKET_ANSWER && pod->step == AWAITS_ANSWER)
        take_answer(pod, &heard);
    else if (heard.kind == PACKET_REFUSAL && pod->step == AWAITS_CONNECTION)
        take_refusal(pod, &heard);
}

void pod_keep_asking(Pod *pod) {
    bool is_returning = pod->has_been_in && pod->step == AWAITS_CHALLENGE;
    double since_s = pod->step == HAS_CONNECTION ? pod->connection.heard_s : pod->began_s;
    if (pod->now_s - since_s > (is_returning ? RETURN_S : ANSWER_S)) {
        pod_fail(pod, pod->has_been_in
                          ? "lost the host: it no longer answers"
                          : "no answer; is a host running there, and its UDP port open?");
        return;
    }
    if (pod->step == HAS_CONNECTION || pod->now_s < pod->next_try_s)
        return;
    pod->next_try_s = pod->now_s + RETRY_S;
    pod->asked_s = pod->now_s;
    if (pod->step != AWAITS_CHALLENGE)
        pod->transport->send(pod->transport, &pod->question.peer, datagram_bytes(&pod->question),
                             pod->now_s);
    for (int i = 0; pod->step == AWAITS_CHALLENGE && i < pod->desc.host.count; i++)
        packet_send(pod->transport, &pod->desc.host.items[i], pod->hello, pod->now_s);
}
