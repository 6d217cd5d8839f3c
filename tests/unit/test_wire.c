// The wire, the host's door, and what bad datagrams cannot do.
#include "bay.h"

TEST(addresses_are_read_as_they_are_written) {
    const char *const cases[][2] = {{"10.1.2.3", "10.1.2.3:19950"},
                                    {"10.1.2.3:7", "10.1.2.3:7"},
                                    {"::1", "[::1]:19950"},
                                    {"[::1]", "[::1]:19950"},
                                    {"[fd00::5]:8", "[fd00::5]:8"},
                                    {"fd00::5:8", "[fd00::5:8]:19950"},
                                    {"127.000.000.011", "127.0.0.11:19950"},
                                    {"010.001.008.099:0080", "10.1.8.99:80"},
                                    {" 10.1.2.3 ", "10.1.2.3:19950"}};
    Addresses found;
    char text[ADDRESS_TEXT_SIZE];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(address_resolve(cases[i][0], USUAL_PORT, &found, &error));
        address_text(&found.items[0], text);
        assert_string_equal(text, cases[i][1]);
    }
    const char *const bad[] = {
        "",           ":5",        "10.1.2.3:", "10.1.2.3:0", "10.1.2.3:65536",
        "[::1",       "[::1]5",    "127.1",     "0x7f.0.0.1", "127.0.0.0x1",
        "2130706433", "1.2.3.256", "1.2.3.4.5", "1..2.3",     "1.2.3.4294967297"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(address_resolve(bad[i], USUAL_PORT, &found, &(Error){""}));
}

static void fill_at_random(Random *random, uint8_t *data, size_t size) {
    for (size_t i = 0; i < size; i++)
        data[i] = (uint8_t)random_next(random);
}

// More than 2^24 bytes, so the offsets wrap.
TEST(a_link_delivers_everything_once_and_in_order) {
    Hub hub = {0};
    HubTransport wires[2];
    ImpairedTransport impaired;
    Connection *connections = calloc(2, sizeof *connections);
    for (int i = 0; i < 2; i++) {
        Address other = address_ipv4((uint32_t)!i, 1);
        hub_attach(&hub, &wires[i], address_ipv4((uint32_t)i, 1));
        CipherKeys keys = {.sending = {{(uint8_t)i}}, .receiving = {{(uint8_t)!i}}};
        connection_open(&connections[i], &other, keys, i == 0, 0);
    }
    Transport *transports[] = {
        impair_open(&impaired, &wires[0].base,
                    (Impairment){
                        .lag_ms = 20, .jitter_ms = 20, .loss_percent = 20, .duplicate_percent = 10},
                    1),
        &wires[1].base};
    Random sender = random_stream(1, 1);
    Random checker = sender;
    uint8_t data[MESSAGE_MAX];
    uint8_t storage[MESSAGE_MAX];
    for (int turn = 0; connections[1].taken < (1 << 24) + 100000; turn++) {
        assert_true(turn < 30000);
        while (connections[0].written - connections[0].acknowledged < 50000) {
            size_t size = (size_t)random_below(&sender, MESSAGE_MAX + 1);
            fill_at_random(&sender, data, size);
            connection_post(&connections[0], (Bytes){data, size});
        }
        for (int i = 0; i < 2; i++) {
            Datagram datagram;
            Bytes message;
            while (transports[i]->receive(transports[i], &datagram, turn * CONNECTION_FLUSH_S)) {
                assert_true(datagram.size <= DATAGRAM_MAX);
                connection_take_datagram(&connections[i], datagram_bytes(&datagram), 0);
                while (connection_next_message(&connections[i], storage, &message)) {
                    assert_int_equal(message.size, random_below(&checker, MESSAGE_MAX + 1));
                    fill_at_random(&checker, data, message.size);
                    assert_int_equal(memcmp(data, message.data, message.size), 0);
                }
            }
            connection_flush(&connections[i], transports[i], turn * CONNECTION_FLUSH_S);
        }
    }
    impair_close(&impaired);
    for (int i = 0; i < 2; i++) {
        hub_detach(&wires[i]);
        connection_close(&connections[i]);
    }
    free(connections);
}

TEST(the_door_says_why_it_refuses) {
    HostDesc desc = plan_for(GAME_MECH, "range", 0, 0, NONE);
    desc.password = "sesame";
    desc.most_pilots = 2;
    Bay *bay = open_bay(desc);
    const PodDesc invited = {.password = "sesame"};
    assert_refused(bay, add_pod(bay, "a", CLEAN_LINE, 0), "wants a password");
    assert_refused(bay, add_pod_as(bay, "a", CLEAN_LINE, (PodDesc){.password = "Sesame"}),
                   "wrong password");
    assert_refused(bay, add_pod_as(bay, "a.b", CLEAN_LINE, invited), "no dot");
    Berth *old = add_pod_as(bay, "a", CLEAN_LINE, invited);
    old->pod->own_fingerprint.fingerprint.simulation++;
    assert_refused(bay, old, "another version");
    run_until(bay, add_pod_as(bay, "a", CLEAN_LINE, invited), POD_LOBBY, 1);
    Berth *twin = add_pod_as(bay, "a", CLEAN_LINE, invited);
    run_until(bay, twin, POD_LOBBY, 1);
    assert_string_equal(given_callsign(twin), "a2");
    assert_refused(bay, add_pod_as(bay, "c", CLEAN_LINE, invited), "full: it has its 2 pilots");
    run_until(bay,
              add_pod_as(bay, "c", CLEAN_LINE, (PodDesc){.password = "sesame", .is_watcher = true}),
              POD_LOBBY, 1);
    order(bay, "kick c");
    assert_refused(bay, &bay->berths[bay->count - 1], "removed by the operator");
    close_bay(bay);
}

TEST(each_end_tells_another_protocol) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, NONE));
    Berth *berth = add_pod(bay, "a", CLEAN_LINE, 0);
    Address address = host_address();
    Datagram datagram;
    Packet answer;
    packet_send(berth->transport, &address,
                (Packet){.protocol = PROTOCOL + 1, .kind = PACKET_HELLO, .nonce = 9}, 0);
    host_update(bay->host, bay->now_s);
    assert_true(berth->transport->receive(berth->transport, &datagram, 0));
    assert_true(packet_read(datagram_bytes(&datagram), &answer));
    assert_true(answer.kind == PACKET_REFUSAL && answer.nonce == 9);
    packet_send(&bay->wire.base, &berth->wire.address,
                (Packet){.protocol = 77, .kind = PACKET_REFUSAL, .nonce = berth->pod->hello.nonce},
                0);
    assert_refused(bay, berth, "speaks protocol 77");
    close_bay(bay);
}

TEST(a_bay_file_names_its_pods_and_keeps_others_out) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 1));
    assert_ok(host_read_bay(bay->host, "bay.txt",
                            str_bytes("name \"High Street\"\npod Red 10.0.0.2 team 2\n"
                                      "pod Blue 10.0.0.4\nrules teams\n"),
                            &error));
    Berth *red = add_pod(bay, "", CLEAN_LINE, 0);
    assert_refused(bay, add_pod(bay, "guest", CLEAN_LINE, 0), "only the pods on its list");
    run_for(bay, 1);
    order(bay, "list");
    assert_contains(bay->log, "pod Blue is missing");
    assert_int_equal(red->pod->phase, POD_LOBBY);
    assert_string_equal(red->pod->lobby.name, "High Street");
    run_until(bay, add_pod(bay, "Ace", CLEAN_LINE, 0), POD_FLYING, 2);
    const Pilot *pilots = host_world(bay)->sim.pilots;
    assert_true(str_same(pilots[0].callsign, "Red") && pilots[0].team == 2);
    assert_true(str_same(pilots[1].callsign, "Ace") && pilots[1].team == 1);
    close_bay(bay);
}

// Everything that reaches either end is first offered cut short, altered, padded and again.
static void meddle(HubTransport *wire, Datagram *kept, int *kept_count, Random *random) {
    DelayLine honest = wire->inbox;
    Datagram datagram;
    wire->inbox = (DelayLine){0};
    while (delay_take(&honest, 0, &datagram)) {
        assert_null(memmem(datagram.data, (size_t)datagram.size, "sesame", 6));
        Datagram bad[4] = {datagram, datagram, datagram, datagram};
        bad[0].size = random_below(random, datagram.size);
        bad[1].size = datagram.size + 1 + random_below(random, DATAGRAM_MAX + 1 - datagram.size);
        bad[2].data[random_below(random, datagram.size)] ^= (uint8_t)(1 << random_below(random, 8));
        fill_at_random(random, bad[3].data + 1, (size_t)datagram.size - 1);
        for (int i = 0; i < 4 && datagram.data[0] != 'P'; i++) // A greeting is no link's.
            delay_add(&wire->inbox, &bad[i], 0);
        delay_add(&wire->inbox, &datagram, 0);
        kept[*kept_count < 512 ? (*kept_count)++ : 8 + random_below(random, 504)] = datagram;
        delay_add(&wire->inbox, &kept[random_below(random, *kept_count)], 0);
    }
}

static uint64_t play_with_meddling(bool meddles) {
    HostDesc desc = plan_for(GAME_MECH, "basin", 12, 2, 1);
    desc.password = "sesame";
    Bay *bay = open_bay(desc);
    Berth *berth = add_pod_as(bay, "a", CLEAN_LINE, (PodDesc){.password = "sesame"});
    Datagram(*kept)[512] = calloc(2, sizeof *kept);
    int counts[2] = {0};
    Random random = random_stream(2, 2);
    berth->bot_skill = 3;
    while (berth->pod->phase != POD_DEBRIEF && bay->now_s < 130) {
        bay->now_s += 1.0 / TICKS_PER_SECOND;
        if (meddles)
            meddle(&bay->wire, kept[0], &counts[0], &random);
        host_update(bay->host, bay->now_s);
        if (meddles)
            meddle(&berth->wire, kept[1], &counts[1], &random);
        run_berth(berth, bay->now_s);
    }
    finish_in_step(bay, 0, 0);
    assert_null(strstr(bay->log, "left"));
    uint64_t hash = world_hash(host_world(bay));
    free(kept);
    close_bay(bay);
    return hash;
}

TEST(garbage_cut_replayed_and_oversized_datagrams_change_nothing) {
    assert_true(play_with_meddling(true) == play_with_meddling(false));
}

// Input names no pilot, so the only way to another's vehicle is to pass for its pod.
TEST(a_pod_moves_only_its_own_vehicle) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, 2));
    Berth *victim = add_pod(bay, "victim", CLEAN_LINE, 0);
    Berth *cheat = add_pod(bay, "cheat", CLEAN_LINE, 0);
    Berth *watcher = add_pod_as(bay, "eye", CLEAN_LINE, (PodDesc){.is_watcher = true});
    run_until(bay, watcher, POD_FLYING, 5);
    run_for(bay, 1);
    Message input = message_of(MESSAGE_INPUT, 0);
    input.frame.input.axes[AXIS_THROTTLE] = AXIS_FULL;
    Connection *forged = calloc(1, sizeof *forged);
    connection_open(forged, &victim->pod->connection.peer, cheat->pod->connection.keys, false, 0);
    forged->serial = victim->pod->connection.serial + 10;
    forged->acknowledged = forged->sent = forged->written = victim->pod->connection.sent;
    message_post(forged, &input);
    connection_flush(forged, victim->transport, 0);
    connection_close(forged);
    free(forged);

    message_post(&watcher->pod->connection, &input);
    assert_refused(bay, watcher, "broke the protocol");
    pod_say(cheat->pod, MESSAGE_ORDER, "kick victim");
    Message tick = message_of(MESSAGE_TICK, 2);
    tick.tick.pilots[0] = input.frame.input;
    message_post(&cheat->pod->connection, &tick);
    assert_refused(bay, cheat, "broke the protocol");
    run_for(bay, 1);
    assert_int_equal(hosts_pilot(bay, victim)->controls.axes[AXIS_THROTTLE], 0);
    order(bay, "stop");
    finish_in_step(bay, 2, 0);
    assert_int_equal(victim->pod->phase, POD_DEBRIEF);
    close_bay(bay);
}

TEST(strangers_get_less_than_they_send_and_floods_are_limited) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 0, 0, NONE));
    Berth *talker = add_pod(bay, "a", CLEAN_LINE, 0);
    run_until(bay, talker, POD_LOBBY, 1);
    HubTransport stranger;
    Address address = host_address();
    hub_attach(&bay->hub, &stranger, address_ipv4(99, 1));
    for (int i = 0; i < 2000; i++) {
        int64_t before = stranger.bytes_received;
        packet_send(
            &stranger.base, &address,
            (Packet){.protocol = PROTOCOL, .kind = i % PACKET_KINDS, .lobby.most_pilots = 1}, 0);
        host_update(bay->host, bay->now_s);
        assert_true(stranger.bytes_received - before < QUESTION_SIZE);
    }
    assert_in_range(stranger.datagrams_received, 100, 400);
    assert_int_equal(host_lobby(bay->host).pilots, 1);
    int heard = talker->pod->chat_total;
    for (int i = 0; i < 100; i++)
        pod_say(talker->pod, MESSAGE_CHAT, "<b>%s\"");
    run_for(bay, 1);
    assert_in_range(talker->pod->chat_total - heard, 5, 12);
    assert_string_equal(talker->pod->chat[CHAT_LINES - 1].text, "<b>%s\"");
    hub_detach(&stranger);
    close_bay(bay);
}

// Sealed, so that they reach the parsers. Neither end may crash, and the host must go on.
TEST(random_messages_harm_neither_end) {
    Bay *bay = open_bay(plan_for(GAME_VTV, "trainer", 0, 1, 1));
    Berth *honest = add_pod(bay, "honest", CLEAN_LINE, 1);
    Random random = random_stream(3, 3);
    run_until(bay, honest, POD_FLYING, 5);
    for (int round = 0; round < 12; round++) {
        Berth *berth = add_pod(bay, "", CLEAN_LINE, 0);
        run_until(bay, berth, POD_FLYING, 5);
        for (int i = 0; i < 20000; i++) {
            uint8_t data[24];
            Bytes bytes = {data, 1 + (size_t)random_below(&random, sizeof data)};
            Message message;
            fill_at_random(&random, data, sizeof data);
            if (!message_read(bytes, &message))
                continue;
            if (round % 2 && (message.kind >= MESSAGE_CHAT || i > 19000))
                connection_post(&berth->pod->connection, bytes);
            else if (round % 2 == 0)
                pod_follow(berth->pod, &message);
        }
        run_for(bay, 0.5);
        pod_fail(berth->pod, "done");
    }
    order(bay, "stop");
    finish_in_step(bay, 2, 0);
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_they_are_written),
        cmocka_unit_test(a_link_delivers_everything_once_and_in_order),
        cmocka_unit_test(the_door_says_why_it_refuses),
        cmocka_unit_test(each_end_tells_another_protocol),
        cmocka_unit_test(a_bay_file_names_its_pods_and_keeps_others_out),
        cmocka_unit_test(garbage_cut_replayed_and_oversized_datagrams_change_nothing),
        cmocka_unit_test(a_pod_moves_only_its_own_vehicle),
        cmocka_unit_test(strangers_get_less_than_they_send_and_floods_are_limited),
        cmocka_unit_test(random_messages_harm_neither_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
