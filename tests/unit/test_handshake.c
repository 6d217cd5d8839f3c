// What one who sits on the line cannot do. The pod speaks to a relay, and the relay to the host.
#include <sodium.h>

#include "bay.h"

#define PASSWORD "open sesame"

enum { MOST_SEEN = 4096 };

typedef struct Relay {
    HubTransport transport;
    Address pod;
    bool (*meddle)(struct Relay *relay, Datagram *datagram, bool is_from_pod); // False drops it.
    Datagram seen[MOST_SEEN];
    int count;
} Relay;

static bool is_from_pod(const Datagram *datagram) {
    Address host = host_address();
    return !address_equals(&datagram->peer, &host);
}

static Relay *open_relay(Bay *bay) {
    Relay *relay = calloc(1, sizeof *relay);
    assert_non_null(relay);
    hub_attach(&bay->hub, &relay->transport, address_ipv4(0x0B000001, USUAL_PORT));
    return relay;
}

static Berth *add_pod_behind(Bay *bay, const Relay *relay, const char *callsign, PodDesc desc) {
    desc.host = (Addresses){.items = {relay->transport.address}, .count = 1};
    return add_pod_as(bay, callsign, CLEAN_LINE, desc);
}

static void pass_on(Relay *relay, const Datagram *datagram) {
    Address to = is_from_pod(datagram) ? host_address() : relay->pod;
    relay->transport.base.send(&relay->transport.base, &to, datagram_bytes(datagram), 0);
}

static void run_relay(Bay *bay, Relay *relay, double seconds) {
    for (double stop_s = bay->now_s + seconds; bay->now_s < stop_s; run_frame(bay)) {
        Datagram datagram;
        while (relay->transport.base.receive(&relay->transport.base, &datagram, 0)) {
            if (is_from_pod(&datagram))
                relay->pod = datagram.peer;
            if (relay->count < MOST_SEEN)
                relay->seen[relay->count++] = datagram;
            if (!relay->meddle || relay->meddle(relay, &datagram, is_from_pod(&datagram)))
                pass_on(relay, &datagram);
        }
    }
}

static bool has_seen(const Relay *relay, const void *bytes, size_t size) {
    FOR_EACH(const Datagram, it, relay->seen, relay->count)
        if (memmem(it->data, (size_t)it->size, bytes, size))
            return true;
    return false;
}

// In a message each byte of text is one less, and may start at any bit. A reason is just bytes.
static bool has_seen_text(const Relay *relay, const char *text) {
    for (int shift = 0; shift < 8; shift++) {
        uint8_t shifted[64];
        size_t size = strlen(text) - 1;
        for (size_t i = 0; i < size; i++)
            shifted[i] = (uint8_t)((text[i] - 1) >> shift | (text[i + 1] - 1) << (8 - shift));
        if (has_seen(relay, shifted, size))
            return true;
    }
    return has_seen(relay, text, strlen(text));
}

static Bay *open_bay_with(const char *password, int wait_for) {
    HostDesc desc = plan_for(GAME_MECH, "range", 0, 0, wait_for);
    desc.password = password;
    return open_bay(desc);
}

static void close_both(Bay *bay, Relay *relay) {
    close_bay(bay);
    free(relay);
}

static void from_hex(const char *hex, uint8_t *out) {
    assert_int_equal(sodium_hex2bin(out, strlen(hex) / 2, hex, strlen(hex), NULL, NULL, NULL), 0);
}

static void assert_hex(const uint8_t *bytes, const char *hex) {
    char text[2 * CPACE_KEY_SIZE + 1];
    assert_string_equal(sodium_bin2hex(text, sizeof text, bytes, strlen(hex) / 2), hex);
}

// The test vector for ristretto255 of draft-irtf-cfrg-cpace.
TEST(cpace_gives_the_published_shares_and_key) {
    CpaceSecret secrets[2];
    uint8_t session_bytes[16];
    uint8_t keys[2][CPACE_KEY_SIZE];
    Bytes session = {session_bytes, sizeof session_bytes};
    CpaceMessage messages[2] = {{.data = str_bytes("ADa")}, {.data = str_bytes("ADb")}};
    crypto_start();
    from_hex("7e4b4791d6a8ef019b936c79fb7f2c57", session_bytes);
    from_hex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08", secrets[0].bytes);
    from_hex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d", secrets[1].bytes);
    for (int i = 0; i < 2; i++)
        messages[i].share = cpace_share(&secrets[i], str_bytes("Password"),
                                        str_bytes("\nAinitiator\nBresponder"), session);
    assert_hex(messages[0].share.bytes,
               "383a85dd236978f17f8c8545b50dabc52a39fcdab2cf8bc531ce040ff77ca82d");
    assert_hex(messages[1].share.bytes,
               "a6206309c0e8e5f579295e35997ac4300ab3fecec3c17f7b604f3e698fa1383c");
    for (int i = 0; i < 2; i++) {
        assert_true(cpace_key(&secrets[i], &messages[!i].share, session, messages[0], messages[1],
                              keys[i]));
        assert_hex(keys[i], "e91ccb2c0f5e0d0993a33956e3be59754f3f2b07db57631f5394452ea2e7b435"
                            "4674eb1f5686c078462bf83bec72e8743df440108e638f3526d9b90e85be096f");
    }
    assert_false(
        cpace_key(&secrets[0], &(CpaceShare){0}, session, messages[0], messages[1], keys[0]));
}

TEST(a_relay_reads_no_chat_callsign_password_or_pods_key) {
    for (int has_password = 0; has_password < 2; has_password++) {
        const char *password = has_password ? PASSWORD : "";
        Bay *bay = open_bay_with(password, 1);
        Relay *relay = open_relay(bay);
        Berth *berth = add_pod_behind(bay, relay, "Nightingale", (PodDesc){.password = password});
        run_relay(bay, relay, 2);
        assert_int_equal(berth->pod->phase, POD_FLYING);
        pod_say(berth->pod, MESSAGE_CHAT, "meet at the dam");
        run_relay(bay, relay, 1);
        assert_string_equal(berth->pod->chat[CHAT_LINES - 1].text, "meet at the dam");
        order(bay, "kick Nightingale");
        run_relay(bay, relay, 1);
        assert_contains(berth->pod->reason.text, "removed by the operator");
        const char *const secrets[] = {"Nightingale", "meet at the dam", PASSWORD, "removed by"};
        for (int i = 0; i < COUNT_OF(secrets); i++)
            assert_false(has_seen_text(relay, secrets[i]));
        assert_false(has_seen(relay, berth->pod->desc.identity.key.bytes, KEY_SIZE));

        // What is meant to be public is found, so the search can fail.
        packet_send(berth->transport, &relay->transport.address,
                    (Packet){.protocol = PROTOCOL, .kind = PACKET_FIND, .nonce = 1}, 0);
        run_relay(bay, relay, 0.2);
        assert_true(has_seen_text(relay, "Test bay"));
        close_both(bay, relay);
    }
}

// The host gets it with each bit changed in turn, one in each datagram, and never as it was.
static bool change_a_bit(Relay *relay, Datagram *datagram, bool from_pod) {
    int bit = relay->count % (8 * datagram->size);
    if (from_pod)
        datagram->data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    return true;
}

TEST(a_relay_can_neither_alter_nor_replay_input) {
    Bay *bay = open_bay_with(PASSWORD, 1);
    Relay *relay = open_relay(bay);
    Berth *berth = add_pod_behind(bay, relay, "a", (PodDesc){.password = PASSWORD});
    run_relay(bay, relay, 2);
    const Mission *master = host_mission(bay->host);
    input_tap(&berth->input, BUTTON_TRIGGER);
    run_relay(bay, relay, 8);
    assert_int_equal(value_of(master, "a.ppc1.shots"), 1);
    assert_int_equal(value_of(master, "a.ppc1.ready"), 1);

    for (int i = 0, count = relay->count; i < count; i++) // The handshake too.
        pass_on(relay, &relay->seen[i]);
    run_relay(bay, relay, 1);
    assert_int_equal(value_of(master, "a.ppc1.shots"), 1);
    assert_int_equal(host_lobby(bay->host).pilots, 1);

    relay->meddle = change_a_bit;
    berth->input.axes[AXIS_THROTTLE] = AXIS_FULL;
    run_relay(bay, relay, 1.5);
    assert_int_equal(hosts_pilot(bay, berth)->controls.axes[AXIS_THROTTLE], 0);
    relay->meddle = NULL;
    run_relay(bay, relay, 1);
    assert_int_equal(hosts_pilot(bay, berth)->controls.axes[AXIS_THROTTLE], AXIS_FULL);
    assert_null(strstr(bay->log, "left"));
    close_both(bay, relay);
}

// From the same address, at once and after the cookie has run out.
TEST(a_recorded_visit_does_not_pass_for_its_pod) {
    Bay *bay = open_bay_with(PASSWORD, NONE);
    Relay *relay = open_relay(bay);
    Berth *berth = add_pod_behind(bay, relay, "a", (PodDesc){.password = PASSWORD});
    run_relay(bay, relay, 1);
    assert_int_equal(host_lobby(bay->host).pilots, 1);
    pod_leave(berth->pod);
    run_relay(bay, relay, 1);
    for (int turn = 0, count = relay->count; turn < 3; turn++) {
        for (int i = 0; i < count; i++)
            pass_on(relay, &relay->seen[i]);
        run_relay(bay, relay, 0.5);
        assert_int_equal(host_lobby(bay->host).pilots, 0);
        run_relay(bay, relay, 12);
    }
    close_both(bay, relay);
}

static struct {
    const char *guess;
    Identity identity;
    Handshake handshake;
    int joins_read;
} impostor;

// It lets the real host challenge, and then answers in its place.
static bool pass_for_the_host(Relay *relay, Datagram *datagram, bool from_pod) {
    Packet heard;
    Packet answer;
    JoinRequest request;
    if (!from_pod || !packet_read(datagram_bytes(datagram), &heard) || heard.kind == PACKET_HELLO)
        return true;
    if (heard.kind == PACKET_OFFER &&
        handshake_answer(&impostor.handshake, impostor.guess, &impostor.identity, &heard, &answer))
        packet_send(&relay->transport.base, &relay->pod, answer, 0);
    if (heard.kind == PACKET_JOIN &&
        handshake_take_join(&impostor.handshake, &heard, &request) == JOIN_PROVEN)
        impostor.joins_read++;
    if (heard.kind == PACKET_JOIN) {
        Connection *connection = calloc(1, sizeof *connection);
        assert_non_null(connection);
        connection_open(connection, &relay->pod, impostor.handshake.keys, true, 0);
        message_post_number(connection, MESSAGE_WELCOME, 0);
        connection_flush(connection, &relay->transport.base, 0);
        connection_close(connection);
        free(connection);
    }
    return false;
}

// Gives whether the pod took the impostor for its host.
static bool is_fooled(const char *guess, Identity identity, PodDesc desc, const char *reason) {
    Bay *bay = open_bay_with(desc.password, NONE);
    Relay *relay = open_relay(bay);
    Berth *berth = add_pod_behind(bay, relay, "a", desc);
    impostor.guess = guess;
    impostor.identity = identity;
    impostor.joins_read = 0;
    relay->meddle = pass_for_the_host;
    run_relay(bay, relay, 1);
    bool has_been_in = berth->pod->has_been_in;
    assert_int_equal(impostor.joins_read > 0, has_been_in);
    run_relay(bay, relay, 6);
    assert_contains(berth->pod->reason.text, reason);
    close_both(bay, relay);
    return has_been_in;
}

TEST(a_relay_cannot_pass_for_the_host_without_the_password_or_the_pinned_key) {
    Identity host = folder_key(0);
    Identity stranger = folder_key(99);
    Identity forged = stranger;
    forged.key = host.key;
    assert_true(is_fooled(PASSWORD, stranger, (PodDesc){.password = PASSWORD}, ""));
    assert_false(is_fooled("open sesamE", stranger, (PodDesc){.password = PASSWORD}, "no answer"));
    assert_false(is_fooled("", stranger, (PodDesc){.password = PASSWORD}, "no answer"));

    PodDesc pinned = {.password = "", .host_key = &host.key};
    assert_true(is_fooled("", host, pinned, ""));
    assert_false(is_fooled("", stranger, pinned, "not the host that --host-key names"));
    assert_false(is_fooled("", forged, pinned, "no answer"));
}

TEST(a_pod_that_was_cut_off_returns_to_no_other_host) {
    Bay *bay = open_bay_with("", NONE);
    Relay *relay = open_relay(bay);
    Berth *berth = add_pod_behind(bay, relay, "a", (PodDesc){0});
    run_relay(bay, relay, 1);
    impostor.guess = "";
    impostor.identity = folder_key(99);
    relay->meddle = pass_for_the_host;
    run_for(bay, 3.5);
    run_relay(bay, relay, 2);
    assert_contains(berth->pod->reason.text, "not the host that we were with");
    close_both(bay, relay);
}

static bool deny_the_password(Relay *relay MAYBE_UNUSED, Datagram *datagram, bool from_pod) {
    Packet heard;
    if (!from_pod && packet_read(datagram_bytes(datagram), &heard) &&
        heard.kind == PACKET_CHALLENGE) {
        heard.has_password = !heard.has_password;
        *datagram = packet_write(&datagram->peer, heard);
    }
    return true;
}

TEST(a_pod_with_a_password_refuses_a_host_without_it) {
    for (int is_lied_to = 0; is_lied_to < 2; is_lied_to++) {
        Bay *bay = open_bay_with("", NONE);
        Relay *relay = open_relay(bay);
        relay->meddle = is_lied_to ? deny_the_password : NULL;
        Berth *berth = add_pod_behind(bay, relay, "a", (PodDesc){.password = PASSWORD});
        run_relay(bay, relay, 7);
        assert_contains(berth->pod->reason.text,
                        is_lied_to ? "no answer" : "the host has no password");
        assert_false(berth->pod->has_been_in);
        assert_null(strstr(bay->log, "joined"));
        close_both(bay, relay);
    }
}

TEST(a_key_that_is_only_named_proves_nothing) {
    Bay *bay = open_bay_with("", NONE);
    Identity forged = folder_key(99);
    forged.key = folder_key(7).key;
    Berth *berth = add_pod_as(bay, "a", CLEAN_LINE, (PodDesc){.identity = forged});
    run_until(bay, berth, POD_GONE, 7);
    assert_null(strstr(bay->log, "joined"));
    close_bay(bay);
}

// One who shakes hands step by step, and keeps what it hears.
typedef struct {
    HubTransport transport;
    Handshake handshake;
    Datagram heard;
    Packet packet;
} Caller;

// Gives whether there was an answer. It is never as long as the question.
static bool ask(Bay *bay, Caller *caller, Datagram question) {
    caller->transport.base.send(&caller->transport.base, &question.peer, datagram_bytes(&question),
                                0);
    host_update(bay->host, bay->now_s);
    if (!caller->transport.base.receive(&caller->transport.base, &caller->heard, 0))
        return false;
    assert_true(caller->heard.size < question.size);
    return packet_read(datagram_bytes(&caller->heard), &caller->packet);
}

static bool get_challenge(Bay *bay, Caller *caller, uint64_t nonce) {
    Address host = host_address();
    return ask(
        bay, caller,
        packet_write(&host, (Packet){.protocol = PROTOCOL, .kind = PACKET_HELLO, .nonce = nonce}));
}

static bool get_answer(Bay *bay, Caller *caller, const char *password) {
    Address host = host_address();
    return ask(bay, caller,
               packet_write(&host, handshake_offer(&caller->handshake, password, &caller->packet)));
}

static Datagram make_join(Caller *caller, const Packet *answer) {
    Address host = host_address();
    Identity identity = folder_key(50);
    assert_true(handshake_take_answer(&caller->handshake, answer));
    return handshake_join(&caller->handshake, &identity, (JoinRequest){0}, answer, &host);
}

TEST(a_wrong_password_costs_one_try_on_line) {
    Bay *bay = open_bay_with(PASSWORD, NONE);
    Caller *caller = calloc(1, sizeof *caller);
    assert_non_null(caller);
    hub_attach(&bay->hub, &caller->transport, address_ipv4(0x0B000001, 1));
    int verdicts = 0;
    for (int guess = 1; guess <= 200; guess++) {
        run_for(bay, 0.049);
        assert_true(get_challenge(bay, caller, (uint64_t)guess));
        Packet challenge = caller->packet;
        assert_true(get_answer(bay, caller, "guess"));
        Packet answer = caller->packet;
        if (!ask(bay, caller, make_join(caller, &answer)))
            continue;
        verdicts++;
        assert_true(caller->packet.kind == PACKET_REFUSAL && caller->packet.sealed.size == 0);

        // That exchange is spent: even the right password now gets nothing.
        caller->packet = challenge;
        assert_false(get_answer(bay, caller, PASSWORD));
    }
    assert_in_range(verdicts, 5, 11); // Five at once, and then one in two seconds.
    assert_null(strstr(bay->log, "joined"));
    run_until(bay, add_pod_as(bay, "a", CLEAN_LINE, (PodDesc){.password = PASSWORD}), POD_LOBBY, 1);
    close_bay(bay);
    free(caller);
}

// Its signature holds whatever the password, so an ANSWER is nothing to test guesses against.
TEST(an_answer_is_the_same_to_a_right_guess_and_a_wrong_one) {
    Bay *bay = open_bay_with(PASSWORD, NONE);
    Caller *caller = calloc(1, sizeof *caller);
    assert_non_null(caller);
    hub_attach(&bay->hub, &caller->transport, address_ipv4(0x0B000001, 1));
    int sizes[2];
    for (int is_right = 0; is_right < 2; is_right++) {
        assert_true(get_challenge(bay, caller, 1 + (uint64_t)is_right));
        assert_true(get_answer(bay, caller, is_right ? PASSWORD : "guess"));
        sizes[is_right] = caller->heard.size;
        Packet answer = caller->packet;
        assert_true(ask(bay, caller, make_join(caller, &answer))); // Its content is not the host's.
        assert_int_equal(caller->packet.sealed.size > 0, is_right);
    }
    assert_int_equal(sizes[0], sizes[1]);
    close_bay(bay);
    free(caller);
}

// Forty machines each offer 600 times a second, with good cookies. The costly work is counted.
TEST(a_flood_of_handshakes_does_not_stall_a_mission) {
    enum { MACHINES = 40, EACH_FRAME = 10, FRAMES = 120 };
    Bay *bay = open_bay_with(PASSWORD, 1);
    Berth *berth = add_pod_as(bay, "a", CLEAN_LINE, (PodDesc){.password = PASSWORD});
    run_until(bay, berth, POD_FLYING, 5);
    run_for(bay, 1);
    HubTransport *transports = calloc(MACHINES, sizeof *transports);
    assert_non_null(transports);
    for (int i = 0; i < MACHINES; i++)
        hub_attach(&bay->hub, &transports[i], address_ipv4(0x0B000001 + (uint32_t)i, 1));
    Address host = host_address();
    CpaceShare share = handshake_offer(&(Handshake){0}, "", &(Packet){0}).share;
    int first_tick = host_world(bay)->sim.tick;
    int offers = 0;
    int answers = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        int answers_before = answers;
        FOR_EACH(HubTransport, it, transports, MACHINES) {
            Datagram datagram;
            Packet heard;
            while (it->base.receive(&it->base, &datagram, 0) &&
                   packet_read(datagram_bytes(&datagram), &heard)) {
                answers += heard.kind == PACKET_ANSWER;
                offers += heard.kind == PACKET_CHALLENGE;
                Packet offer = packet_reply_to(&heard, PACKET_OFFER);
                offer.share = share;
                if (heard.kind == PACKET_CHALLENGE)
                    packet_send(&it->base, &host, offer, 0);
            }
            for (int i = 0; i < EACH_FRAME; i++)
                packet_send(&it->base, &host,
                            (Packet){.protocol = PROTOCOL,
                                     .kind = PACKET_HELLO,
                                     .nonce = (uint64_t)(frame * EACH_FRAME + i)},
                            0);
        }
        assert_in_range(answers - answers_before, 0, 24);
        berth->input.axes[AXIS_THROTTLE] = (int16_t)frame;
        run_frame(bay);
    }
    assert_true(offers > 10000);
    assert_in_range(answers, 100, 24 + 200 * FRAMES / TICKS_PER_SECOND);
    assert_near(host_world(bay)->sim.tick - first_tick, FRAMES, 1);
    assert_near(hosts_pilot(bay, berth)->controls.axes[AXIS_THROTTLE], FRAMES, 8);
    close_bay(bay);
    free(transports);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cpace_gives_the_published_shares_and_key),
        cmocka_unit_test(a_relay_reads_no_chat_callsign_password_or_pods_key),
        cmocka_unit_test(a_relay_can_neither_alter_nor_replay_input),
        cmocka_unit_test(a_recorded_visit_does_not_pass_for_its_pod),
        cmocka_unit_test(a_relay_cannot_pass_for_the_host_without_the_password_or_the_pinned_key),
        cmocka_unit_test(a_pod_that_was_cut_off_returns_to_no_other_host),
        cmocka_unit_test(a_pod_with_a_password_refuses_a_host_without_it),
        cmocka_unit_test(a_key_that_is_only_named_proves_nothing),
        cmocka_unit_test(a_wrong_password_costs_one_try_on_line),
        cmocka_unit_test(an_answer_is_the_same_to_a_right_guess_and_a_wrong_one),
        cmocka_unit_test(a_flood_of_handshakes_does_not_stall_a_mission),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
