#include "net/frames.h"

bool frames_push(Frames *frames, Frame frame) {
    if (frames->count == MOST_FRAMES)
        return false;
    frames->ring[(frames->first + frames->count++) % MOST_FRAMES] = frame;
    return true;
}

void frames_drop(Frames *frames, int count) {
    count = int_min(count, frames->count);
    frames->first = (frames->first + count) % MOST_FRAMES;
    frames->count -= count;
}

int frames_merge(const Frames *frames, int skipped, int tick, PilotInput *input) {
    int used = 0;
    for (; skipped + used < frames->count; used++) {
        const Frame *frame = &frames->ring[(frames->first + skipped + used) % MOST_FRAMES];
        if (frame->tick > tick || input->event_count + frame->input.event_count > INPUT_MAX_EVENTS)
            break;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            input->axes[axis] = frame->input.axes[axis];
        for (int i = 0; i < frame->input.event_count; i++)
            input->events[input->event_count++] = frame->input.events[i];
    }
    return used;
}

void axes_to_change(PilotInput *input, const PilotInput *before) {
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        input->axes[axis] = (int16_t)(input->axes[axis] - before->axes[axis]);
}

bool axes_from_change(PilotInput *input, const PilotInput *before) {
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int value = before->axes[axis] + input->axes[axis];
        if (value > AXIS_FULL || value < (axis >= AXIS_STICK_X ? -AXIS_FULL : 0))
            return false;
        input->axes[axis] = (int16_t)value;
    }
    return true;
}
