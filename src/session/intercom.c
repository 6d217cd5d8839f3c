#include "session/intercom.h"

#include <string.h>

#include "base/str.h"

#define SPEAKING_S 0.4 // After a frame.

static bool is_on(const Pod *pod) {
    return pod && pod->phase != POD_CONNECTING && pod->phase != POD_GONE && pod->lobby.has_intercom;
}

static bool has_team(const Pod *pod) {
    const SimState *sim = &pod->prediction.confirmed.sim;
    bool is_in_mission = pod->phase == POD_FLYING ||
                         (pod->phase == POD_DEBRIEF && pod->lobby.phase == PHASE_DEBRIEF);
    return is_in_mission && pod->prediction.pilot != NONE && sim_has_teams(sim) &&
           sim->pilots[pod->prediction.pilot].team != 0;
}

static Channel channel_of(const Intercom *intercom, const Pod *pod) {
    if (intercom->is_talking)
        return intercom->talking_on;
    return intercom->chosen == CHANNEL_TEAM && !has_team(pod) ? CHANNEL_EVERYONE : intercom->chosen;
}

void intercom_switch_mute(Intercom *intercom, const char *callsign) {
    mute_list_set(&intercom->muted, callsign,
                  *callsign && !mute_list_has(&intercom->muted, callsign));
}

int intercom_list(const Intercom *intercom, const Pod *pod, IntercomPerson out[MAX_SEATS]) {
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Member *member = &pod->members[seat];
        if (!*member->callsign || seat == pod->seat)
            continue;
        IntercomPerson *person = &out[count++];
        *person = (IntercomPerson){.seat = seat,
                                   .is_operator = member->answers_calls,
                                   .is_muted = mute_list_has(&intercom->muted, member->callsign),
                                   .is_silenced = member->is_silenced,
                                   .channel = intercom->heard[seat].channel};
        person->is_speaking = !person->is_muted && pod->now_s < intercom->heard[seat].until_s;
        memcpy(person->callsign, member->callsign, CALLSIGN_SIZE);
    }
    return count;
}

void intercom_obey(Intercom *intercom, const Pod *pod, IntercomFunction function) {
    IntercomPerson people[MAX_SEATS];
    bool is_of_channel = function == INTERCOM_NEXT_CHANNEL ||
                         (function >= INTERCOM_TEAM && function <= INTERCOM_OPERATOR);
    if (!is_on(pod) ||
        (is_of_channel && intercom->is_talking)) // The pilot would not see it change.
        return;
    int count = intercom_list(intercom, pod, people);
    int cursor = int_min(intercom->cursor, count - 1);
    if (function == INTERCOM_NEXT_CHANNEL)
        intercom->chosen = (channel_of(intercom, pod) + 1) % CHANNEL_COUNT;
    else if (is_of_channel)
        intercom->chosen = (Channel)(function - INTERCOM_TEAM);
    else if (function == INTERCOM_MUTE_SPEAKER)
        intercom_switch_mute(intercom, intercom->speaker);
    else if (function == INTERCOM_MUTE && count > 0)
        intercom_switch_mute(intercom, people[cursor].callsign);
    else if ((function == INTERCOM_UP || function == INTERCOM_DOWN) && count > 0)
        intercom->cursor = (cursor + count + (function == INTERCOM_UP ? -1 : 1)) % count;
}

bool intercom_key(Intercom *intercom, const Pod *pod, bool is_held) {
    bool talks =
        is_held && !intercom->is_cut_off && is_on(pod) && !pod->members[pod->seat].is_silenced;
    intercom->is_cut_off = is_held && !talks;
    if (talks)
        intercom->talking_on = channel_of(intercom, pod);
    intercom->is_talking = talks;
    return talks;
}

void intercom_cut_off(Intercom *intercom) {
    intercom->is_talking = false;
    intercom->is_cut_off = true;
}

static bool is_speaker_heard(const Intercom *intercom, const Pod *pod) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (strcmp(pod->members[seat].callsign, intercom->speaker) == 0)
            return pod->now_s < intercom->heard[seat].until_s;
    return false;
}

// Of two who speak at once, the first stays the speaker.
bool intercom_hear(Intercom *intercom, const Pod *pod, const Talk *talk) {
    const char *callsign = pod->members[talk->seat].callsign;
    if (!is_on(pod) || !*callsign || mute_list_has(&intercom->muted, callsign))
        return false;
    if (!is_speaker_heard(intercom, pod))
        str_copy(intercom->speaker, sizeof intercom->speaker, callsign);
    intercom->heard[talk->seat].until_s = pod->now_s + SPEAKING_S;
    intercom->heard[talk->seat].channel = talk->channel;
    return true;
}

static const char *find_trouble(const Pod *pod, Channel channel) {
    bool has_operator = false;
    FOR_EACH(const Member, member, pod->members, MAX_SEATS)
        has_operator |= member->answers_calls;
    if (pod->members[pod->seat].is_silenced)
        return "You are muted";
    return channel == CHANNEL_OPERATOR && !has_operator ? "No operator is in" : "";
}

IntercomView intercom_view(const Intercom *intercom, const Pod *pod) {
    IntercomPerson people[MAX_SEATS];
    if (!is_on(pod))
        return (IntercomView){0};
    int count = intercom_list(intercom, pod, people);
    int cursor = int_clamp(intercom->cursor, 0, int_max(count - 1, 0));
    int first = cursor - cursor % INTERCOM_ROWS;
    IntercomView view = {.is_on = true,
                         .is_talking = intercom->is_talking,
                         .channel = channel_of(intercom, pod),
                         .has_team = has_team(pod),
                         .row_count = int_min(count - first, INTERCOM_ROWS),
                         .cursor = cursor - first};
    str_copy(view.trouble, sizeof view.trouble, find_trouble(pod, view.channel));
    memcpy(view.rows, people + first, (size_t)view.row_count * sizeof *people);
    FOR_EACH(const IntercomPerson, person, people, count)
        if (strcmp(person->callsign, intercom->speaker) == 0)
            view.speaker = *person;
    return view;
}
