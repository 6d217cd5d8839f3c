// What a player may type after a "/": a vote, or the operator's password and then any order.
#include "net/host_state.h"

#include <sodium.h>
#include <string.h>

#include "base/str.h"

static const Rate COMMANDS = {.burst = 10, .per_s = 2};

bool host_takes_votes(const Host *host) {
    return !*host->operator_password && host->desc.operator_key == 0;
}

// It takes as long wherever the first wrong letter is.
static bool is_password(const Host *host, const char *word) {
    char typed[OPERATOR_PASSWORD_SIZE] = {0};
    char right[OPERATOR_PASSWORD_SIZE] = {0};
    str_copy(right, sizeof right, host->operator_password);
    return str_copy(typed, sizeof typed, word) && sodium_memcmp(typed, right, sizeof typed) == 0;
}

static bool log_in(Host *host, Seat *seat, const char *word, Error *error) {
    const Address *from = &seat->connection.peer;
    if (!*host->operator_password)
        return FAIL(error, "This host has no operator's password");
    if (!listener_allows_guess(host, from))
        return FAIL(error, "Too many wrong passwords. Wait a moment, and try again");
    if (!is_password(host, word)) {
        listener_count_wrong_guess(host, from);
        host_log(host, "%s gave a wrong operator's password", seat->member.callsign);
        return FAIL(error, "That is not the operator's password");
    }
    seat->may_order = true;
    seat_settle_choices(host, seat);
    host_announce(host, "%s may now give orders", seat->member.callsign);
    return true;
}

// It passes with more than half of the pilots.
static bool vote(Host *host, Seat *seat, const char *map, Error *error) {
    int game = NONE;
    int votes = 0;
    int pilots = 0;
    if (!host_takes_votes(host))
        return FAIL(error, "This host has an operator, so it takes no votes");
    if (!member_flies(&seat->member))
        return FAIL(error, "Only pilots vote");
    if (!*map)
        return FAIL(error, "Say which map, as in /vote %s",
                    game_of(host->next_plan.setup.game)->usual_map);
    if (!game_choose_map(host->desc.mounts, map, &game, error))
        return false;
    str_copy(seat->vote, sizeof seat->vote, map);
    FOR_EACH_SEAT(host, other) {
        pilots += member_flies(&other->member);
        votes += member_flies(&other->member) && str_same(other->vote, seat->vote);
    }
    host_announce(host, "%s votes for %s: %d of the %d that it needs", seat->member.callsign, map,
                  votes, pilots / 2 + 1);
    if (votes <= pilots / 2)
        return true;
    FOR_EACH_SEAT(host, other)
        other->vote[0] = '\0';
    if (!host_choose_map(host, map, error))
        return false;
    host_announce(host, "The next map is %s", map);
    return true;
}

static bool carry_out(Host *host, Seat *seat, const char *typed, Error *error) {
    char name[16];
    const char *value = str_split(typed + strspn(typed, " "), ' ', name, sizeof name);
    char plain[CHAT_SIZE];
    str_copy(plain, sizeof plain, value ? value + strspn(value, " ") : "");
    while (str_ends_with(plain, " "))
        utf8_drop_last(plain);
    if (str_same(name, "login"))
        return log_in(host, seat, plain, error);
    if (str_same(name, "vote"))
        return vote(host, seat, plain, error);
    if (seat->may_order)
        return order_carry_out_typed((OrderSender){.host = host, .seat = seat}, str_bytes(typed),
                                     error);
    if (*host->operator_password)
        return FAIL(error,
                    "Only the host's operator can give orders. If that is you: /login PASSWORD");
    return FAIL(error, "Only the host's operator can give orders%s",
                host_takes_votes(host) ? ". Vote on the next map with /vote MAP" : "");
}

void player_command(Host *host, Seat *seat, const char *typed) {
    Error error;
    if ((seat->may_order || rate_limiter_take(&seat->commands, COMMANDS, host->now_s)) &&
        !carry_out(host, seat, typed, &error))
        seat_tell(seat, error.text);
}
