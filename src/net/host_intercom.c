// The intercom at the host: who hears whom. Speech is passed on as it comes, and is never decoded.
#include "net/host_state.h"

#include "base/str.h"

#define PAUSE_S 0.5 // After so long without a frame, a speaker has stopped.
#define TALKING_TURN_S 0.004

static const Rate FRAMES = {.burst = TALK_FRAMES_PER_SECOND, .per_s = 1.1 * TALK_FRAMES_PER_SECOND};

static bool is_in_mission(const Host *host, const Seat *seat) {
    return (host->phase == PHASE_MISSION || host->phase == PHASE_DEBRIEF) &&
           (seat->state == SEAT_FOLLOWING || seat->state == SEAT_DONE) && seat->pilot != NONE;
}

// Only a mission settles sides: in the lobby anyone could choose a team just to listen.
static bool are_team_mates(const Host *host, const Seat *a, const Seat *b) {
    return is_in_mission(host, a) && is_in_mission(host, b) &&
           !pilots_are_enemies(&host->mission->world.sim, a->pilot, b->pilot);
}

static bool is_meant_for(const Host *host, const Seat *from, Channel channel, const Seat *to) {
    if (channel == CHANNEL_TEAM)
        return are_team_mates(host, from, to);
    return channel == CHANNEL_EVERYONE || to->may_order ||
           (from->may_order && callsign_shape(to->member.callsign) == from->intercom.answering);
}

// Those who began first are heard out, but an operator takes the place of one of them.
static bool make_room(SeatIntercom *listener, const Seat *from, double now_s) {
    int place = from->may_order ? 0 : NONE;
    for (int i = 0; i < MOST_HEARD; i++)
        if (listener->heard[i].until_s <= now_s)
            place = i;
    for (int i = 0; i < MOST_HEARD; i++)
        if (listener->heard[i].until_s > now_s && listener->heard[i].seat == from->index)
            place = i;
    if (place == NONE)
        return false;
    listener->heard[place].seat = from->index;
    listener->heard[place].until_s = now_s + PAUSE_S;
    return true;
}

void intercom_relay(Host *host, Seat *from, Talk talk) {
    SeatIntercom *speaker = &from->intercom;
    if (host->is_intercom_off || from->member.is_silenced ||
        !rate_limiter_take(&speaker->frames, FRAMES, host->now_s))
        return;
    if (host->now_s >= speaker->talks_until_s)
        speaker->answering = host->last_caller;
    if (talk.channel == CHANNEL_OPERATOR && !from->may_order)
        host->last_caller = callsign_shape(from->member.callsign);
    host->talk_until_s = speaker->talks_until_s = host->now_s + PAUSE_S;
    talk.seat = from->index;
    FOR_EACH_SEAT(host, to)
        if (to != from && is_meant_for(host, from, talk.channel, to) &&
            make_room(&to->intercom, from, host->now_s))
            talk_send(&to->connection, host->transport, talk, host->now_s);
}

// While someone talks, frames must not wait for the next tick.
double intercom_next_due_s(const Host *host) {
    return host->now_s < host->talk_until_s ? host->now_s + TALKING_TURN_S : INFINITY;
}

void host_switch_intercom(Host *host, bool is_on) {
    host->is_intercom_off = !is_on;
}

bool order_intercom(Line *line, void *context) {
    int is_on;
    if (!line_choice(line, "choice", NAMES(SWITCH_NAMES), &is_on) || !line_end(line))
        return false;
    host_switch_intercom(((OrderSender *)context)->host, is_on);
    return true;
}

static bool set_muted(const OrderSender *sender, Line *line, bool is_muted) {
    Host *host = sender->host;
    Seat *seat = order_read_seat(sender, line);
    if (!seat)
        return false;
    mute_list_set(&host->muted, seat->member.callsign, is_muted);
    seat_settle_choices(host, seat);
    host_announce(host, "The operator has %s %s", is_muted ? "muted" : "unmuted",
                  seat->member.callsign);
    return true;
}

bool order_mute(Line *line, void *context) {
    return set_muted(context, line, true);
}

bool order_unmute(Line *line, void *context) {
    return set_muted(context, line, false);
}
