// Back-to-back missions of both games on one host, with pods coming and going: soak HOURS
//
// Run it with GLIBC_TUNABLES=glibc.malloc.tcache_count=0, or freed blocks count as in use.
#include <malloc.h>
#include <stdio.h>

#include "unit/bay.h"

enum { BERTHS = 3, MISSION_S = 300 };
#define FRAME_S 0.1

// Reading a world back checks the range of every field, which no NaN is within.
static void check_world(void *context MAYBE_UNUSED, Outcome outcome) {
    static World copy;
    Arena scratch = {0};
    Writer writer = {.arena = &scratch};
    fields_write(game_of(outcome.defs->game)->world_fields, outcome.world, &writer);
    assert_ok(world_read(&copy, outcome.defs, &(Reader){.bytes = writer_bytes(&writer)}, &error));
    arena_free(&scratch);
}

// Half of them say goodbye.
static void remove_pod(Berth *berth, bool says_goodbye) {
    if (!says_goodbye)
        berth->pod->connection.has_ended = true;
    assert_int_equal(berth->pod->repairs, 0);
    pod_close(berth->pod);
    impair_close(&berth->impaired);
    hub_detach(&berth->wire);
    mission_close(berth->mission);
    *berth = (Berth){.is_stalled = true};
}

static void change_berth(Bay *bay, Random *random, int *visits) {
    int index = random_below(random, BERTHS);
    if (bay->berths[index].pod) {
        remove_pod(&bay->berths[index], random_below(random, 2));
        return;
    }
    bay->count = index;
    Berth *berth = add_pod(bay, (char[]){(char)('a' + index), 0},
                           index == 0 ? BAD_LINE : (Impairment){0}, 1 + index);
    berth->pod->request.run = (uint64_t)++ * visits;
    berth->is_stalled = false;
    bay->count = BERTHS;
}

static void run_mission(Bay *bay, Random *random, int number, int *visits) {
    static const char *const MAPS[] = {"basin",  "serpent", "city",   "pillars",
                                       "forest", "forks",   "gorge",  "tunnels",
                                       "quarry", "locks",   "strand", "gauntlet"};
    char orders[100];
    snprintf(orders, sizeof orders, "map %s\nrules %s\nstart", MAPS[number % COUNT_OF(MAPS)],
             names_at(game_of((GameId)(number % 2))->rules, number / COUNT_OF(MAPS) % 2));
    order(bay, orders);
    for (bool has_begun = false; !has_begun || host_lobby(bay->host).phase != PHASE_LOBBY;) {
        if (random_real(random, 0, 40) < FRAME_S)
            change_berth(bay, random, visits);
        bay->now_s += FRAME_S - 1.0 / TICKS_PER_SECOND;
        run_frame(bay);
        has_begun |= host_lobby(bay->host).phase == PHASE_MISSION;
        for (int i = 0; i < BERTHS; i++)
            if (bay->berths[i].pod && bay->berths[i].pod->phase == POD_GONE)
                fail_msg("%s", bay->berths[i].pod->reason.text);
    }
    assert_null(strstr(bay->log, "out of step"));
    bay->log[0] = '\0';
}

// With no pods, and the same map loaded.
static size_t memory_at_rest(Bay *bay) {
    for (int i = 0; i < BERTHS; i++)
        if (bay->berths[i].pod)
            remove_pod(&bay->berths[i], true);
    run_for(bay, 40);
    order(bay, "map basin\nrules ffa\nstart");
    run_for(bay, 1);
    order(bay, "stop");
    run_for(bay, 1);
    struct mallinfo2 use = mallinfo2();
    return use.uordblks + use.hblkhd;
}

int main(int argc, char **argv) {
    double hours = argc == 2 ? strtod(argv[1], NULL) : 0;
    HostDesc desc = plan_for(GAME_MECH, "basin", MISSION_S, 3, NONE);
    desc.mission_ended = check_world;
    Bay *bay = open_bay(desc);
    Random random = random_stream(1, 1);
    int visits = 0;
    int missions = 0;
    bay->count = BERTHS;
    for (int i = 0; i < BERTHS; i++)
        bay->berths[i].is_stalled = true;
    run_mission(bay, &random, missions++, &visits);
    size_t before = memory_at_rest(bay);
    while (missions * MISSION_S < hours * 3600)
        run_mission(bay, &random, missions++, &visits);
    size_t after = memory_at_rest(bay);
    printf("missions=%d visits=%d bytes_before=%zu bytes_after=%zu\n", missions, visits, before,
           after);
    return after > before + 65536; // A block is rounded up as its place in the heap allows.
}
