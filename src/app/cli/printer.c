#include "app/cli/printer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/bytes.h"
#include "os/job.h"
#include "os/os.h"

enum { MOST_WAITING = 1 << 20 };
#define LAST_CHANCE_S 2.0
#define LOOK_EVERY_S 0.005

typedef struct {
    OsStream stream;
    Arena waiting_arena, writing_arena;
    Writer waiting;
    Bytes writing; // The job's.
    OsJob job;
    int dropped;
} Queue;

// They are static, as a thread that is stuck in a write outlives everything else.
static Queue queues[OS_STREAMS];

static void write_out(void *context) {
    const Queue *queue = context;
    os_write_stream(queue->stream, queue->writing);
}

static void hand_over(Queue *queue) {
    if (queue->waiting.size == 0 || os_job_is_running(&queue->job))
        return;
    if (queue->dropped > 0)
        write_text(&queue->waiting,
                   arena_format(&queue->waiting_arena,
                                "podbay: %d lines were dropped while nothing read them\n",
                                queue->dropped));
    queue->dropped = 0;
    arena_free(&queue->writing_arena);
    queue->writing_arena = queue->waiting_arena;
    queue->writing = writer_bytes(&queue->waiting);
    queue->waiting_arena = (Arena){0};
    queue->waiting = (Writer){.arena = &queue->waiting_arena};
    os_job_start(&queue->job, write_out, queue);
}

static void add_line(Queue *queue, const char *line) {
    if (queue->waiting.size < MOST_WAITING) {
        write_text(&queue->waiting, line);
        write_text(&queue->waiting, "\n");
    } else {
        queue->dropped += queue->dropped < INT32_MAX;
    }
    hand_over(queue);
}

static void add_error(const char *line) {
    add_line(&queues[OS_STANDARD_ERROR], line);
}

void printer_start(void) {
    for (int i = 0; i < OS_STREAMS; i++) {
        queues[i].stream = (OsStream)i;
        queues[i].waiting.arena = &queues[i].waiting_arena;
    }
    log_divert(add_error);
}

void printer_print(const char *format, ...) {
    Error line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    error_set(&line, "%s", line.text);
    add_line(&queues[OS_STANDARD_OUTPUT], line.text);
}

void printer_update(void) {
    FOR_EACH(Queue, queue, queues, OS_STREAMS)
        hand_over(queue);
}

static bool is_done(Queue *queue) {
    return queue->waiting.size == 0 && !os_job_is_running(&queue->job);
}

void printer_finish(void) {
    double give_up_s = INFINITY;
    while (!(is_done(&queues[OS_STANDARD_OUTPUT]) && is_done(&queues[OS_STANDARD_ERROR])) &&
           os_clock_s() < give_up_s) {
        if (os_is_asked_to_stop())
            give_up_s = fmin(give_up_s, os_clock_s() + LAST_CHANCE_S);
        printer_update();
        os_sleep(LOOK_EVERY_S);
    }
    FOR_EACH(Queue, queue, queues, OS_STREAMS) {
        if (is_done(queue)) {
            os_job_wait(&queue->job);
            arena_free(&queue->writing_arena);
        }
    }
    log_divert(NULL);
}
