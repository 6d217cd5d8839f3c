#include "app/bench/talk.h"

#include "app/bench/rig.h"
#include "app/devices/speaker.h"

enum { SETTLING_TICKS = 300, PRESSES = 20, HELD_TICKS = 60, PRESS_EVERY_TICKS = 83 };
enum { TONE_FROM_SAMPLE = TALK_RATE / 2, TONE_HZ = 440, HEARD_LEVEL = 2000 };

typedef struct {
    BenchRig rig;
    Mouthpiece mouthpiece;
    Earpiece earpiece;
    Mixer mixer;
    int64_t rendered; // Frames of the mix.
    int frames_sent;
} Call;

static double call_time_s(const Call *call) {
    return (double)(call->rig.tick - SETTLING_TICKS) / TICKS_PER_SECOND;
}

// Silence, and then a tone.
static void send_frame(Call *call, int index) {
    int16_t samples[TALK_FRAME_SAMPLES];
    TalkFrame frame;
    for (int i = 0; i < TALK_FRAME_SAMPLES; i++) {
        int since = index * TALK_FRAME_SAMPLES + i - TONE_FROM_SAMPLE;
        samples[i] =
            (int16_t)(since < 0 ? 0 : 12000 * sin_deg(360.0f * TONE_HZ * (float)since / TALK_RATE));
    }
    if (mouthpiece_encode(&call->mouthpiece, samples, &frame))
        pod_talk(call->rig.berths[0].pod, CHANNEL_EVERYONE, &frame);
    call->frames_sent++;
}

// A device asks for each buffer as it starts on the one before. Gives when a tone is first heard.
static double play(Call *call) {
    double heard_s = INFINITY;
    for (; (double)call->rendered / MIX_RATE < call_time_s(call);
         call->rendered += SPEAKER_BUFFER_FRAMES) {
        int16_t samples[SPEAKER_BUFFER_FRAMES][2];
        mixer_render(&call->mixer, samples[0], SPEAKER_BUFFER_FRAMES);
        for (int i = 0; i < SPEAKER_BUFFER_FRAMES; i++)
            if (samples[i][0] > HEARD_LEVEL)
                heard_s =
                    fmin(heard_s, (double)(call->rendered + SPEAKER_BUFFER_FRAMES + i) / MIX_RATE);
    }
    return heard_s;
}

// Both pods run sixty frames a second. Gives the delay.
static double press(Call *call) {
    const Pod *listener = call->rig.berths[1].pod;
    double began_s = call_time_s(call);
    double heard_s = INFINITY;
    for (int tick = 0, sent = 0; tick < PRESS_EVERY_TICKS; tick++) {
        for (; tick <= HELD_TICKS && (sent + 1) * TICKS_PER_SECOND <= tick * TALK_FRAMES_PER_SECOND;
             sent++)
            send_frame(call, sent);
        rig_run(&call->rig, 1);
        FOR_EACH(const Talk, talk, listener->talk, listener->talk_count)
            earpiece_take(&call->earpiece, talk->seat, &talk->frame);
        heard_s = fmin(heard_s, play(call));
    }
    mouthpiece_finish(&call->mouthpiece);
    return heard_s - began_s - (double)TONE_FROM_SAMPLE / TALK_RATE;
}

// The same time is run with and without speech.
static bool measure(Call *call, TalkCosts *out, Error *error) {
    HubTransport *wire = &call->rig.berths[1].transport;
    call->mixer = (Mixer){.volumes = {[BUS_INTERCOM] = 1}, .earpiece = &call->earpiece};
    *out = (TalkCosts){0};
    rig_run(&call->rig, SETTLING_TICKS);
    int64_t before = rig_bytes_received(wire);
    for (int i = 0; i < PRESSES; i++)
        out->worst_delay_ms = fmax(out->worst_delay_ms, 1000 * press(call));
    int64_t with_speech = rig_bytes_received(wire) - before;
    rig_run(&call->rig, PRESSES * PRESS_EVERY_TICKS);
    int64_t without = rig_bytes_received(wire) - before - with_speech;
    out->kb_s = (double)(with_speech - without) * TALK_FRAMES_PER_SECOND / call->frames_sent / 1000;
    return out->worst_delay_ms < HUGE_VAL || FAIL(error, "the intercom's tone was not heard");
}

bool bench_talk(const Mounts *mounts, const Plan *plan, TalkCosts *out, Error *error) {
    Arena arena = {0};
    Call *call = ARENA_NEW(&arena, Call, 1);
    bool ok = rig_open(&call->rig, mounts, plan, 2, &arena, error) && measure(call, out, error);
    earpiece_clear(&call->earpiece);
    rig_close(&call->rig);
    arena_free(&arena);
    return ok;
}
