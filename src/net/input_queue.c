#include "net/input_queue.h"

bool input_queue_push(InputQueue *frames, InputFrame frame) {
    if (frames->count == INPUT_QUEUE_SIZE)
        return false;
    frames->ring[(frames->first + frames->count++) % INPUT_QUEUE_SIZE] = frame;
    return true;
}

void input_queue_drop(InputQueue *frames, int count) {
    count = int_min(count, frames->count);
    frames->first = (frames->first + count) % INPUT_QUEUE_SIZE;
    frames->count -= count;
}

int input_queue_merge(const InputQueue *frames, int skipped, int tick, PilotInput *input) {
    int used = 0;
    for (; skipped + used < frames->count; used++) {
        const InputFrame *frame =
            &frames->ring[(frames->first + skipped + used) % INPUT_QUEUE_SIZE];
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
