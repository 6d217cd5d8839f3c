#include "audio/mouthpiece.h"

#include <opus.h>
#include <string.h>

enum { EXPECTED_LOSS_PERCENT = 4, NUMBERS_BETWEEN_PRESSES = 100 };

static OpusEncoder *make_encoder(void) {
    OpusEncoder *encoder = opus_encoder_create(TALK_RATE, 1, OPUS_APPLICATION_VOIP, NULL);
    if (!encoder)
        return NULL;
    opus_encoder_ctl(encoder, OPUS_SET_BITRATE(8 * TALK_SOUND_SIZE * TALK_FRAMES_PER_SECOND));
    opus_encoder_ctl(encoder, OPUS_SET_VBR(0));
    opus_encoder_ctl(encoder, OPUS_SET_SIGNAL(OPUS_SIGNAL_VOICE));
    opus_encoder_ctl(encoder, OPUS_SET_BANDWIDTH(OPUS_BANDWIDTH_WIDEBAND));
    opus_encoder_ctl(encoder, OPUS_SET_COMPLEXITY(10));
    opus_encoder_ctl(encoder, OPUS_SET_PACKET_LOSS_PERC(EXPECTED_LOSS_PERCENT));
    return encoder;
}

bool mouthpiece_encode(Mouthpiece *mouthpiece, const int16_t samples[TALK_FRAME_SAMPLES],
                       TalkFrame *out) {
    if (!mouthpiece->encoder)
        mouthpiece->encoder = make_encoder();
    if (!mouthpiece->encoder || opus_encode(mouthpiece->encoder, samples, TALK_FRAME_SAMPLES,
                                            out->sound, TALK_SOUND_SIZE) != TALK_SOUND_SIZE)
        return false;
    out->number = mouthpiece->number++;
    memcpy(out->sound_before, mouthpiece->last_sound, TALK_SOUND_SIZE);
    memcpy(mouthpiece->last_sound, out->sound, TALK_SOUND_SIZE);
    return true;
}

void mouthpiece_finish(Mouthpiece *mouthpiece) {
    if (!mouthpiece->encoder)
        return;
    opus_encoder_destroy(mouthpiece->encoder);
    *mouthpiece = (Mouthpiece){.number = (uint16_t)(mouthpiece->number + NUMBERS_BETWEEN_PRESSES)};
}
