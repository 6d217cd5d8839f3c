// One client, on a session of each kind.
#include "bay.h"

#include "session/local.h"
#include "session/remote.h"

// It holds the throttle open, and notes what it is told.
typedef struct {
    double now_s;
    bool is_held_up; // So it takes no events.
    int ticks;
    char heard[200];
    SessionResult result;
    uint64_t hash; // Of the result's world.

    Bay *bay; // Or NULL.
    HubTransport wire;
    RemoteSession remote;
} Player;

static void read_input(void *context, PilotInput *out) {
    ((Player *)context)->ticks++;
    out->axes[AXIS_THROTTLE] = AXIS_FULL;
}

static void on_result(void *context, const SessionResult *result) {
    Player *player = context;
    player->result = *result;
    player->hash = world_hash(result->outcome.world);
    str_append(player->heard, sizeof player->heard, "result ");
}

static void on_event(void *context, Session *session MAYBE_UNUSED, SessionEvent event) {
    static const char *const WORDS[] = {[SESSION_NEEDS_MISSION] = "needs",
                                        [SESSION_BEGAN] = "began",
                                        [SESSION_FINISHED] = "finished",
                                        [SESSION_INTERRUPTED] = "interrupted"};
    Player *player = context;
    str_append(player->heard, sizeof player->heard, "%s ", WORDS[event]);
    if (event != SESSION_NEEDS_MISSION)
        return;
    const Pod *pod = player->remote.pod;
    Mission *mission;
    assert_ok(mission = mission_open(&pod->mounts, pod->plan.map, &pod->plan.setup, &error));
    remote_session_enter(&player->remote, mission, &(Join){0});
}

static SessionClient client_of(Player *player) {
    return (SessionClient){.context = player,
                           .read_input = read_input,
                           .on_result = on_result,
                           .on_event = player->is_held_up ? NULL : on_event};
}

static void play_frame(Session *session, Player *player) {
    SessionClient client = client_of(player);
    if (player->bay)
        host_update(player->bay->host, player->now_s);
    session_run(session, player->now_s, &client);
}

static void play_for(Session *session, Player *player, double seconds, int frames_per_s) {
    play_frame(session, player);
    for (int frame = 0; frame < (int)(seconds * frames_per_s); frame++) {
        player->now_s += 1.0 / frames_per_s;
        play_frame(session, player);
    }
}

static void play_until(Session *session, Player *player, const char *heard) {
    for (int frame = 0; frame < 3000 && strlen(player->heard) < strlen(heard); frame++) {
        player->now_s += 0.01;
        play_frame(session, player);
    }
    assert_string_equal(player->heard, heard);
}

static void leave(Session *session, Player *player) {
    SessionClient client = client_of(player);
    session_leave(session, &client);
}

static Session *start_alone(LocalSession *local, float time_s) {
    LocalSessionDesc desc = {.plan = {.setup = {.seed = 1, .time_s = time_s}, .bots = 2},
                             .player = &(Join){.callsign = "a"},
                             .is_flown = true};
    return local_session_start(local, open_mission("range"), &desc);
}

// With an operator's key, the host waits for the order to start.
static Session *join_bay(Player *player, float time_s, uint64_t operator_key) {
    HostDesc host = plan_for(GAME_MECH, "range", time_s, 1, operator_key ? NONE : 1);
    host.operator_key = operator_key;
    player->bay = open_bay(host);
    player->now_s = player->bay->now_s;
    hub_attach(&player->bay->hub, &player->wire, address_ipv4(0x0A000002, 5000));
    PodDesc pod = {.mounts = game_content(),
                   .host = {.items = {host_address()}, .count = 1},
                   .host_name = "host",
                   .callsign = "a",
                   .password = "",
                   .identity = folder_key(1),
                   .run = 1,
                   .operator_key = operator_key};
    assert_ok(
        remote_session_open(&player->remote, &pod, &player->wire.base, player->now_s, &error));
    return &player->remote.session;
}

static void leave_bay(Player *player) {
    leave(&player->remote.session, player);
    remote_session_close(&player->remote);
    hub_detach(&player->wire);
    close_bay(player->bay);
}

TEST(a_mission_alone_keeps_time_whatever_the_frame_rate) {
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        Player player = {0};
        LocalSession local;
        Session *session = start_alone(&local, 3);
        play_for(session, &player, 4, i ? 7 : 144);
        assert_int_equal(player.ticks, 3 * TICKS_PER_SECOND);
        assert_string_equal(player.heard, "began result finished ");
        assert_false(player.result.outcome.is_unfinished);
        hashes[i] = player.hash;
        leave(session, &player);
        assert_string_equal(player.heard, "began result finished ");
        mission_close(session->mission);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(time_that_is_skipped_does_not_count) {
    Player player = {0};
    LocalSession local;
    Session *session = start_alone(&local, 0);
    play_for(session, &player, 1, 8);
    int ticks = player.ticks;
    player.now_s += 1.5;
    session_skip_to(session, player.now_s);
    play_frame(session, &player);
    assert_int_equal(player.ticks, ticks);
    player.now_s += 0.5;
    play_frame(session, &player);
    assert_int_equal(player.ticks, ticks + TICKS_PER_SECOND / 2);
    mission_close(session->mission);
}

TEST(a_view_lies_between_the_last_two_ticks) {
    static View tick, instant;
    Player player = {0};
    LocalSession local;
    Session *session = start_alone(&local, 0);
    play_for(session, &player, 2, 8);
    player.now_s += TICK_S / 4;
    play_frame(session, &player);
    session_view_tick(session, 1, &tick);
    session_view(session, 1, &instant);
    assert_int_equal(instant.cockpit.pilot, 1);
    assert_int_equal(instant.shared.tick, player.ticks);
    assert_near(view_time_s(&tick) - view_time_s(&instant), 0.75 * TICK_S, 1e-4);
    mission_close(session->mission);
}

TEST(a_flight_that_is_stopped_or_left_has_one_unfinished_result) {
    for (int stops = 0; stops < 2; stops++) {
        Player player = {0};
        LocalSession local;
        Session *session = start_alone(&local, 60);
        play_for(session, &player, 1, 30);
        if (stops) {
            session_stop_clock(session);
            play_for(session, &player, 1, 30);
        }
        leave(session, &player);
        leave(session, &player);
        assert_string_equal(player.heard, stops ? "began result finished " : "began result ");
        assert_true(player.result.outcome.is_unfinished);
        assert_int_equal(player.result.pilot, 0);
        assert_int_equal(player.result.bay_mission, 0);
        mission_close(session->mission);
    }
}

TEST(a_mission_to_look_at_runs_with_no_input_and_no_result) {
    Player player = {0};
    LocalSession local;
    Mission *mission = open_mission("range");
    Session *session =
        local_session_start(&local, mission, &(LocalSessionDesc){.plan.bots = 2, .lead_ticks = 10});
    play_for(session, &player, 1, 8);
    leave(session, &player);
    assert_int_equal(mission->world.sim.tick, 10 + TICKS_PER_SECOND);
    assert_int_equal(player.ticks, 0);
    assert_string_equal(player.heard, "began ");
    mission_close(mission);
}

TEST(the_same_client_flies_a_bays_mission_to_the_hosts_hash) {
    static View view;
    Player player = {0};
    Session *session = join_bay(&player, 2, 0);
    play_until(session, &player, "needs began result finished ");
    assert_false(player.result.outcome.is_unfinished);
    assert_int_not_equal(player.result.bay_mission, 0);
    assert_int_equal(player.hash, world_hash(&host_mission(player.bay->host)->world));
    assert_true(player.ticks > TICKS_PER_SECOND);
    leave_bay(&player);
    assert_string_equal(player.heard, "needs began result finished ");
    session_view(session, player.result.pilot, &view);
    assert_true(view_is_over(&view));
    mission_close(session->mission);
}

TEST(a_bay_does_not_wait_and_leaving_it_gives_what_was_flown) {
    Player player = {0};
    Session *session = join_bay(&player, 60, 0);
    play_until(session, &player, "needs began ");
    for (int frame = 0; frame < 100; frame++) {
        session_skip_to(session, player.now_s + 1);
        play_for(session, &player, 0.01, 100);
    }
    assert_true(player.ticks > TICKS_PER_SECOND / 2);
    leave_bay(&player);
    assert_string_equal(player.heard, "needs began result ");
    assert_true(player.result.outcome.is_unfinished);
    mission_close(session->mission);
}

TEST(events_wait_for_a_client_that_takes_them_but_a_result_does_not) {
    Player player = {0};
    Session *session = join_bay(&player, 1, 0);
    play_until(session, &player, "needs began ");
    player.is_held_up = true;
    play_until(session, &player, "needs began result ");
    play_for(session, &player, 0.5, 100);
    player.is_held_up = false;
    play_frame(session, &player);
    assert_string_equal(player.heard, "needs began result finished ");
    leave_bay(&player);
    mission_close(session->mission);
}

TEST(the_operator_changes_the_plan_and_stops_the_clock) {
    Player player = {0};
    Session *session = join_bay(&player, 60, 99);
    const Pod *pod = player.remote.pod;
    play_for(session, &player, 1, 100);
    assert_true(remote_session_is_between_missions(&player.remote));
    Plan plan = pod->lobby.plan;
    plan.bots = 3;
    plan.setup.rules = RULES_TEAMS;
    plan.setup.light = LIGHT_NIGHT;
    remote_session_change_plan(&player.remote, &pod->lobby.plan, &plan);
    play_for(session, &player, 1, 100);
    assert_int_equal(pod->lobby.plan.bots, 3);
    assert_int_equal(pod->lobby.plan.setup.rules, RULES_TEAMS);
    assert_int_equal(pod->lobby.plan.setup.light, LIGHT_NIGHT);
    pod_say(player.remote.pod, MESSAGE_ORDER, "start");
    play_until(session, &player, "needs began ");
    play_for(session, &player, 0.5, 100);
    session_stop_clock(session);
    play_until(session, &player, "needs began result finished ");
    assert_true(session->mission->world.sim.tick < 5 * TICKS_PER_SECOND);
    leave_bay(&player);
    mission_close(session->mission);
}

TEST(a_bot_in_a_pod_flies_as_it_does_in_a_mission_alone) {
    Mission *alone = open_mission("range");
    Mission *in_pod = open_mission("range");
    join_at(alone, vehicle_named(alone, "thor"), 0, 0, 0);
    join_at(alone, vehicle_named(alone, "owens"), 0, 150, 180);
    in_pod->world = alone->world;
    mission_seat_bot(alone, 0, 3);
    int presses = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        mission_step(alone);
        TickInput from_host = {.pilots = {mission_bot_input(in_pod, 0, 3)}};
        presses += from_host.pilots[0].event_count;
        world_step(&in_pod->world, &in_pod->defs, &from_host, &in_pod->events);
    }
    assert_true(presses > 0);
    assert_true(world_hash(&in_pod->world) == world_hash(&alone->world));
    mission_close(alone);
    mission_close(in_pod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_alone_keeps_time_whatever_the_frame_rate),
        cmocka_unit_test(time_that_is_skipped_does_not_count),
        cmocka_unit_test(a_view_lies_between_the_last_two_ticks),
        cmocka_unit_test(a_flight_that_is_stopped_or_left_has_one_unfinished_result),
        cmocka_unit_test(a_mission_to_look_at_runs_with_no_input_and_no_result),
        cmocka_unit_test(the_same_client_flies_a_bays_mission_to_the_hosts_hash),
        cmocka_unit_test(a_bay_does_not_wait_and_leaving_it_gives_what_was_flown),
        cmocka_unit_test(events_wait_for_a_client_that_takes_them_but_a_result_does_not),
        cmocka_unit_test(the_operator_changes_the_plan_and_stops_the_clock),
        cmocka_unit_test(a_bot_in_a_pod_flies_as_it_does_in_a_mission_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
