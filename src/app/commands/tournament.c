#include "app/commands/tournament.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/system.h"

void tournament_add(Tournament *tournament, int number, Duelist first, Duelist second) {
    const Options *options = tournament->program->options;
    *ARENA_PUSH(tournament->program->arena, tournament->duels, tournament->count) =
        (Duel){.sides = {first, second},
               .experience = tournament->experience,
               .seed = (options->has_seed ? options->seed : 1) + (uint32_t)number / 2,
               .is_swapped = number % 2};
}

typedef struct {
    Mission *missions[OS_MAX_WORKERS];
    Tournament *tournament;
    atomic_int next;
} Round;

static void fight_duels(int worker, void *context) {
    Round *round = context;
    for (int i; (i = atomic_fetch_add(&round->next, 1)) < round->tournament->count;)
        duel_fight(round->missions[worker], &round->tournament->duels[i]);
}

bool tournament_fight(Tournament *tournament, const char *map, Error *error) {
    Round round = {.tournament = tournament, .next = tournament->fought};
    int workers = os_worker_count();
    bool ok = true;
    for (int i = 0; ok && i < workers; i++) {
        round.missions[i] =
            mission_open(&tournament->program->mounts, map, &(WorldSetup){0}, error);
        ok = round.missions[i];
    }
    if (ok)
        os_run_workers(workers, fight_duels, &round);
    for (int i = 0; i < workers; i++)
        mission_close(round.missions[i]);
    tournament->fought = tournament->count;
    return ok;
}

void tally_add(Tally *tally, const Duel *duel, int side) {
    tally->duels++;
    tally->wins += duel->winner == NONE ? 0.5 : duel->winner == side;
}

void tally_print(Tally tally) {
    if (tally.duels)
        printf(" %7.0f%%", 100 * tally.wins / tally.duels);
    else
        printf(" %8s", "-");
}

static int compare_lengths(const void *a, const void *b) {
    float difference = ((const Duel *)a)->length_s - ((const Duel *)b)->length_s;
    return (difference > 0) - (difference < 0);
}

void tournament_print_lengths(Tournament *tournament) {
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
