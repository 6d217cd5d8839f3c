// session/intercom.h: a pod's station on its bay's intercom: the channel, who is speaking, and whom
// the pilot has muted. It has no sound in it: see audio/mouthpiece.h and audio/earpiece.h.
//
// In each frame:
// 1. intercom_obey for each press that the mapper says is the intercom's.
// 2. intercom_key with whether a talk button is held. Capture only while that gives true, and send
//    on `talking_on`.
// 3. intercom_hear for each of the pod's `talk`. Play those for which it gives true.
// 4. intercom_view, for the screens and the lamps.
#pragma once

#include "net/pod.h"
#include "view/intercom.h"

// A zeroed one is ready.
typedef struct {
    Channel chosen; // The team's gives way to everyone's while the pilot has no team.
    bool is_talking;
    Channel talking_on; // It never changes in the middle of a sentence.
    bool is_cut_off;    // Until the button is let go.

    MuteList muted;

    struct {
        double until_s;
        Channel channel;
    } heard[MAX_SEATS];
    char speaker[CALLSIGN_SIZE]; // Who was last heard; or empty.
    int cursor;                  // Among intercom_list's.
} Intercom;

void intercom_obey(Intercom *intercom, const Pod *pod, IntercomFunction function);
bool intercom_key(Intercom *intercom, const Pod *pod, bool is_held);
bool intercom_hear(Intercom *intercom, const Pod *pod, const Talk *talk);

// Ends the sentence. The button must be let go before another, which might be on another channel.
void intercom_cut_off(Intercom *intercom);

void intercom_switch_mute(Intercom *intercom, const char *callsign);

// Everyone else in the bay. Gives their number.
int intercom_list(const Intercom *intercom, const Pod *pod, IntercomPerson out[MAX_SEATS]);

// The pod may be NULL.
IntercomView intercom_view(const Intercom *intercom, const Pod *pod);
