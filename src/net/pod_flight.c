// A pod in a mission: the host's stream, the pod's clock, and the pilot's input.
#include "net/pod.h"

#include <stdlib.h>
#include <string.h>

enum { WANTED_EARLINESS = 1, WORST_HEEDED = -4, FIRST_MARGIN = 3 };
#define MOST_TRIM 0.25 // Of the clock's rate.
#define HURRY_GAIN 0.5
#define EASE_GAIN 0.15 // Late input costs more than early.

void pod_enter(Pod *pod, Mission *mission, const Join *choice) {
    Error difference;
    own_fingerprint_take(&pod->own_fingerprint, &mission->defs);
    if (own_fingerprint_compare(&pod->own_fingerprint, &pod->fingerprint, &difference) !=
        FINGERPRINTS_AGREE) {
        pod_fail(pod, "%s", difference.text);
        return;
    }
    Message message = message_of(MESSAGE_LOADED, pod->mission_id);
    message.join = *choice;
    message.join.team = 0; // The lobby has it.
    message_post(&pod->connection, &message);
    pod->prediction.mission = mission;
    pod->phase = POD_ENTERING;
}

void pod_break_off_flight(Pod *pod) {
    if (pod->flight == FLIGHT_OPEN)
        pod->flight = FLIGHT_BROKEN_OFF;
}

bool pod_take_outcome(Pod *pod, Outcome *out) {
    const Prediction *prediction = &pod->prediction;
    if (pod->flight != FLIGHT_FINISHED && pod->flight != FLIGHT_BROKEN_OFF)
        return false;
    *out = (Outcome){.defs = &prediction->mission->defs,
                     .world = &prediction->confirmed,
                     .chronicle = &prediction->chronicle,
                     .venue = &pod->venue,
                     .is_unfinished = pod->flight == FLIGHT_BROKEN_OFF};
    pod->flight = FLIGHT_NONE;
    return true;
}

static void take_mission(Pod *pod, const Message *message) {
    pod->phase = POD_LOADING;
    pod->plan = message->plan;
    pod->mission_id = message->number;
    if (pod->mission_id != pod->flight_id)
        pod_break_off_flight(pod);
    pod->fingerprint = message->fingerprint;
    pod->blob_size = 0;
    pod->frames_used = 1;
    pod->last_frame = (InputFrame){0};
    pod->is_out_of_step = pod->has_heard_end = pod->is_clock_running = false;
}

static bool take_piece(Pod *pod, Bytes piece) {
    size_t size = pod->blob_size + piece.size;
    uint8_t *larger = piece.size > 0 && size <= BLOB_MAX ? realloc(pod->blob, size) : NULL;
    if (!larger)
        return false;
    memcpy(larger + pod->blob_size, piece.data, piece.size);
    pod->blob = larger;
    pod->blob_size = size;
    return true;
}

static Bytes take_blob(Pod *pod) {
    Bytes blob = {pod->blob, pod->blob_size};
    pod->blob_size = 0;
    return blob;
}

static void compare(Pod *pod, uint64_t hash) {
    if (pod->is_out_of_step || hash == world_hash(&pod->prediction.confirmed))
        return;
    log_line(
        "podbay: this pod fell out of step by tick %d, and asks for a snapshot. This is a bug.",
        pod->prediction.confirmed.sim.tick);
    pod->is_out_of_step = true;
    message_post_number(&pod->connection, MESSAGE_RESYNC, 0);
}

static void finish(Pod *pod) {
    prediction_refresh(&pod->prediction);
    memset(pod->prediction.nudges, 0, sizeof pod->prediction.nudges);
    pod->phase = POD_DEBRIEF;
    pod->flight = FLIGHT_FINISHED;
    pod->choice.is_ready = false; // As the host now has it.
    pod->owes_done = pod->booking.id != 0;
    if (pod->owes_done)
        return;
    message_post_number(&pod->connection, MESSAGE_DONE, 0);
    connection_flush(&pod->connection, pod->transport, pod->now_s);
}

static void finish_if_due(Pod *pod) {
    if (!pod->has_heard_end)
        return;
    compare(pod, pod->final_hash);
    if (!pod->is_out_of_step)
        finish(pod);
}

static bool load_blob(Pod *pod, int pilot, bool is_first) {
    Error error;
    pod->prediction.pilot = pilot;
    if (prediction_load(&pod->prediction, take_blob(pod), is_first, &error))
        return true;
    pod->flight = FLIGHT_NONE; // Nothing is left to tell of.
    pod_fail(pod, "the host's snapshot is not valid: %s", error.text);
    return false;
}

static void take_snapshot(Pod *pod, int pilot) {
    bool is_first = pod->phase == POD_ENTERING;
    if (!load_blob(pod, pilot, is_first))
        return;
    pod->phase = POD_FLYING;
    pod->flight = FLIGHT_OPEN;
    pod->flight_id = pod->mission_id;
    pod->repairs += !is_first;
    pod->is_out_of_step = false;
    finish_if_due(pod);
}

static void take_result(Pod *pod, int pilot) {
    if (load_blob(pod, pilot, true))
        finish(pod);
}

static void take_end(Pod *pod, uint64_t hash) {
    pod->final_hash = hash;
    pod->has_heard_end = true;
    finish_if_due(pod);
}

static void trim_clock(Pod *pod, int earliness) {
    int spare = int_max(earliness, WORST_HEEDED) - WANTED_EARLINESS;
    pod->trim_ticks = -spare * (spare < 0 ? HURRY_GAIN : EASE_GAIN);
}

static void tell_step(const Pod *pod) {
    const Prediction *prediction = &pod->prediction;
    Step step = {.mission = prediction->mission,
                 .world = &prediction->confirmed,
                 .chronicle = &prediction->chronicle,
                 .events = &prediction->scratch};
    if (pod->desc.mission_stepped && !pod->is_out_of_step)
        pod->desc.mission_stepped(pod->desc.context, &step);
}

// A watcher has no input to be early with, and keeps just ahead of the stream.
static bool take_tick(Pod *pod, const Message *message) {
    Prediction *prediction = &pod->prediction;
    if (!prediction_confirm(prediction, &message->tick, pod->frames_used))
        return false;
    tell_step(pod);
    pod->frames_used = 1;
    pod->is_clock_running = true;
    pod->least_lead = int_min(pod->least_lead, prediction->tick - prediction->confirmed.sim.tick);
    if (message->hash == 0)
        return true;
    compare(pod, message->hash);
    if (prediction->pilot == NONE)
        trim_clock(pod, pod->least_lead);
    pod->least_lead = MOST_LEAD_TICKS;
    return true;
}

bool pod_follow(Pod *pod, const Message *message) {
    bool is_flying = pod->phase == POD_FLYING;
    bool is_in = is_flying || pod->phase == POD_ENTERING;
    bool lacks_result = pod->flight == FLIGHT_OPEN;
    if (message->kind == MESSAGE_MISSION)
        take_mission(pod, message);
    else if (message->kind == MESSAGE_RESULT && lacks_result)
        take_result(pod, message->number);
    else if (message->kind == MESSAGE_SNAPSHOT && is_in)
        take_snapshot(pod, message->number);
    else if (message->kind == MESSAGE_USED && is_flying)
        pod->frames_used = message->number;
    else if (message->kind == MESSAGE_CLOCK && is_flying)
        trim_clock(pod, message->number);
    else if (message->kind == MESSAGE_END && is_flying)
        take_end(pod, message->hash);
    else if (message->kind == MESSAGE_TICK && is_flying)
        return take_tick(pod, message);
    else
        return message->kind == MESSAGE_PIECE && (is_in || lacks_result) &&
               take_piece(pod, message->piece);
    return true;
}

void pod_run_clock(Pod *pod, double elapsed_s) {
    Prediction *prediction = &pod->prediction;
    int confirmed = prediction->confirmed.sim.tick;
    double ticks = elapsed_s * TICKS_PER_SECOND;
    double trimmed = fmax(fmin(pod->trim_ticks, MOST_TRIM * ticks), -MOST_TRIM * ticks);
    pod->trim_ticks -= trimmed;
    pod->clock_ticks = pod->is_clock_running ? pod->clock_ticks + ticks + trimmed : 0;
    pod->clock_ticks = fmin(pod->clock_ticks, confirmed + MOST_LEAD_TICKS);
    if (pod->is_clock_running && pod->clock_ticks < confirmed) { // At the start, or after a stall.
        double round_trip_s = prediction->pilot == NONE ? 0 : pod->round_trip_s;
        pod->clock_ticks = confirmed + FIRST_MARGIN + round_trip_s * TICKS_PER_SECOND;
        pod->trim_ticks = 0;
    }
    nudges_fade(prediction->nudges, (float)elapsed_s);
    prediction_refresh(prediction);
}

bool pod_wants_tick(const Pod *pod) {
    return pod->phase == POD_FLYING && pod->prediction.tick + 1 <= pod->clock_ticks &&
           !pod->prediction.is_stale && prediction_can_advance(&pod->prediction);
}

void pod_tick(Pod *pod, const PilotInput *input) {
    Prediction *prediction = &pod->prediction;
    if (prediction->pilot == NONE) {
        prediction_advance(prediction, NULL);
        return;
    }
    // A repair may have put the world back, but frames never go back.
    InputFrame frame = {.tick = int_max(prediction->tick, pod->last_frame.tick), .input = *input};
    Message message = message_of(MESSAGE_INPUT, 0);
    message.frame = (InputFrame){.tick = frame.tick - pod->last_frame.tick, .input = *input};
    axes_to_change(&message.frame.input, &pod->last_frame.input);
    message_post(&pod->connection, &message);
    pod->last_frame = frame;
    prediction_advance(prediction, input);
}

void pod_view(const Pod *pod, int pilot, View *out) {
    const Prediction *prediction = &pod->prediction;
    float blend = real_clamp((float)(pod->clock_ticks - prediction->tick), 0, 1);
    mission_view(prediction->mission, pilot, out);
    view_blend(out, &prediction->before, blend);
    poses_nudge(&out->poses, prediction->nudges);
}
