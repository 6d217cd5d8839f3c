// `podbay duels`: seeded duels between bots, for the balance tables.
#include <stdatomic.h>
#include <stdlib.h>

#include "app/cli/commands.h"
#include "base/str.h"
#include "game/duel.h"
#include "os/system.h"

enum { PAIR_DUELS = 20, HEAT_DUELS = 200 };

typedef struct {
    Mission *missions[OS_MAX_WORKERS];
    Duel *duels;
    int count;
    atomic_int next;
} Tournament;

static void fight_duels(int worker, void *context) {
    Tournament *tournament = context;
    for (int i; (i = atomic_fetch_add(&tournament->next, 1)) < tournament->count;)
        duel_fight(tournament->missions[worker], &tournament->duels[i]);
}

// Each seed is fought twice, with the sides swapped.
static void add_duel(Tournament *tournament, const Options *options, int number, Duelist first,
                     Duelist second, Arena *arena) {
    *ARENA_PUSH(arena, tournament->duels, tournament->count) =
        (Duel){.sides = {first, second},
               .skill = options->skill ? options->skill : BOT_SKILLS,
               .seed = (options->has_seed ? options->seed : 1) + (uint32_t)number / 2,
               .is_swapped = number % 2};
}

// A draw is half a win.
typedef struct {
    double wins;
    int duels;
} Record;

// Of one side of the duels between two vehicles; NONE is any.
static void add_results(Record *record, const Tournament *tournament, int side, int own,
                        int other) {
    FOR_EACH(const Duel, duel, tournament->duels, tournament->count) {
        if ((own != NONE && duel->sides[side].vehicle != own) ||
            (other != NONE && duel->sides[1 - side].vehicle != other))
            continue;
        record->duels++;
        record->wins += duel->winner == NONE ? 0.5 : duel->winner == side;
    }
}

static void print_share(Record record) {
    if (record.duels)
        printf(" %7.0f%%", 100 * record.wins / record.duels);
    else
        printf(" %8s", "-");
}

static void print_roster(const Tournament *tournament, const MechDefs *defs) {
    printf("%-10s", "wins");
    for (int other = 0; other < defs->mech_count; other++)
        printf(" %8s", defs->mechs[other].name);
    printf(" %8s\n", "all");
    for (int own = 0; own < defs->mech_count; own++) {
        printf("%-10s", defs->mechs[own].name);
        for (int other = 0; other <= defs->mech_count; other++) {
            Record record = {0};
            for (int side = 0; side < 2; side++)
                add_results(&record, tournament, side, own,
                            other < defs->mech_count ? other : NONE);
            print_share(record);
        }
        putchar('\n');
    }
}

static void print_heat(const Tournament *tournament, const MechDefs *defs) {
    printf("%-10s %8s %8s\n", "manager", "duels", "wins");
    for (int own = 0; own <= defs->mech_count; own++) {
        Record record = {0};
        add_results(&record, tournament, 0, own < defs->mech_count ? own : NONE, NONE);
        printf("%-10s %8d", own < defs->mech_count ? defs->mechs[own].name : "all", record.duels);
        print_share(record);
        putchar('\n');
    }
}

static int compare_lengths(const void *a, const void *b) {
    float difference = ((const Duel *)a)->length_s - ((const Duel *)b)->length_s;
    return (difference > 0) - (difference < 0);
}

static void print_lengths(Tournament *tournament) {
    Duel *duels = tournament->duels;
    int count = tournament->count;
    int draws = 0;
    qsort(duels, (size_t)count, sizeof *duels, compare_lengths);
    for (int i = 0; i < count; i++)
        draws += duels[i].winner == NONE;
    printf("\nduels=%d\ndraws=%d\n", count, draws);
    printf("shortest_tenth_s=%.0f\nmedian_s=%.0f\nlongest_tenth_s=%.0f\n",
           (double)duels[count / 10].length_s, (double)duels[count / 2].length_s,
           (double)duels[count * 9 / 10].length_s);
}

static void plan_duels(Tournament *tournament, const Options *options, bool is_of_heat,
                       int vehicles, Arena *arena) {
    int count = options->duels ? options->duels : (is_of_heat ? HEAT_DUELS : PAIR_DUELS);
    for (int i = 0; is_of_heat && i < count; i++)
        add_duel(tournament, options, i,
                 (Duelist){.vehicle = i / 2 % vehicles, .ignores_heat = false},
                 (Duelist){.vehicle = i / 2 % vehicles, .ignores_heat = true}, arena);
    for (int first = 0; !is_of_heat && first < vehicles; first++)
        for (int second = first + 1; second < vehicles; second++)
            for (int i = 0; i < count; i++)
                add_duel(tournament, options, i, (Duelist){.vehicle = first, .ignores_heat = false},
                         (Duelist){.vehicle = second, .ignores_heat = false}, arena);
}

bool command_duels(Program *program, Error *error) {
    const Options *options = program->options;
    bool is_of_heat = str_same(options->operands[0], "heat");
    Tournament tournament = {0};
    int workers = os_worker_count();
    bool ok = true;
    for (int i = 0; ok && i < workers; i++) {
        tournament.missions[i] = mission_open(
            &program->mounts, options->map ? options->map : "range", &(WorldSetup){0}, error);
        ok = tournament.missions[i];
    }
    const MechDefs *defs = tournament.missions[0] ? &tournament.missions[0]->defs.mech : NULL;
    if (ok && defs) {
        plan_duels(&tournament, options, is_of_heat, defs->mech_count, program->arena);
        ok = tournament.duels || FAIL(error, "a round-robin needs two vehicles");
    }
    if (ok && defs && tournament.duels) {
        os_run_workers(workers, fight_duels, &tournament);
        (is_of_heat ? print_heat : print_roster)(&tournament, defs);
        print_lengths(&tournament);
    }
    for (int i = 0; i < workers; i++)
        mission_close(tournament.missions[i]);
    return ok;
}
