#include "net/lineup.h"

#include "vtv/football.h"

static int team_size(const Lineup *lineup, int team) {
    int size = 0;
    for (int role = 0; role < ROLE_COUNT; role++)
        size += lineup->counts[team][role];
    return size;
}

static void place(Lineup *lineup, int seat, const Member *member) {
    int smaller = team_size(lineup, 2) < team_size(lineup, 1) ? 2 : 1;
    int team = member->team == 1 || member->team == 2 ? member->team : smaller;
    bool is_taken = member->role == ROLE_RUNNER && lineup->runners[team] != NONE;
    int role = member->role == ROLE_NONE || is_taken
                   ? (int)football_wanted_role(lineup->counts[team])
                   : member->role;
    lineup->teams[seat] = team;
    lineup->roles[seat] = role;
    lineup->counts[team][role]++;
    if (role == ROLE_RUNNER)
        lineup->runners[team] = seat;
}

Lineup lineup_of(const Member members[MAX_SEATS]) {
    Lineup lineup = {.runners = {NONE, NONE, NONE}};
    for (int has_chosen = 1; has_chosen >= 0; has_chosen--)
        for (int seat = 0; seat < MAX_SEATS; seat++)
            if (member_flies(&members[seat]) && (members[seat].team != 0) == has_chosen)
                place(&lineup, seat, &members[seat]);
    return lineup;
}
