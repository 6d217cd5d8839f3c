#include "audio/mouthpiece.h"

#include <opus.h>

enum { EXPECTED_LOSS_PERCENT = 15, NUMBERS_BETWEEN_PRESSES = 100 };

// Each frame carries a coarser copy of the one before, in case that one is lost.
static OpusEncoder *make_encoder(void) {
    OpusEncoder *encoder = opus_encoder_create(TALK_RATE, 1, OPUS_APPLICATION_VOIP, NULL);
    if (!encoder)
        return NULL;
    opus_encoder_ctl(encoder, OPUS_SET_BITRATE(8 * TALK_FRAME_SIZE * TALK_FRAMES_PER_SECOND));
    opus_encoder_ctl(encoder, OPUS_SET_VBR(0));
    opus_encoder_ctl(encoder, OPUS_SET_SIGNAL(OPUS_SIGNAL_VOICE));
    opus_encoder_ctl(encoder, OPUS_SET_BANDWIDTH(OPUS_BANDWIDTH_WIDEBAND));
    opus_encoder_ctl(encoder, OPUS_SET_COMPLEXITY(5));
    opus_encoder_ctl(encoder, OPUS_SET_INBAND_FEC(1));
    opus_encoder_ctl(encoder, OPUS_SET_PACKET_LOSS_PERC(EXPECTED_LOSS_PERCENT));
    return encoder;
}

bool mouthpiece_encode(Mouthpiece *mouthpiece, const int16_t samples[TALK_FRAME_SAMPLES],
                       TalkFrame *out) {
    if (!mouthpiece->encoder)
        mouthpiece->encoder = make_encoder();
    out->number = mouthpiece->number++;
    return mouthpiece->encoder && opus_encode(mouthpiece->encoder, samples, TALK_FRAME_SAMPLES,
                                              out->bytes, TALK_FRAME_SIZE) == TALK_FRAME_SIZE;
}

void mouthpiece_finish(Mouthpiece *mouthpiece) {
    if (!mouthpiece->encoder)
        return;
    opus_encoder_destroy(mouthpiece->encoder);
    mouthpiece->encoder = NULL;
    mouthpiece->number += NUMBERS_BETWEEN_PRESSES;
}
