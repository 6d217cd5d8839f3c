// net/line_gauge.h: how good the line to a pod is, as the host finds it.
#pragma once

#include "net/connection.h"

enum { LINE_SAMPLES = 5 };

typedef struct {
    int round_trip_ms; // With the wait for each end's next turn; NONE until it is known.
    int loss_percent;  // Of the datagrams that the pod sends.
} LineQuality;

// A zeroed one knows nothing yet. It takes a sample each second, and goes by the last few.
typedef struct {
    int pings, pongs;
    double pinged_s;
    double round_trips_s[LINE_SAMPLES];
    struct {
        uint32_t sent, arrived;
    } datagrams[LINE_SAMPLES]; // Their totals at each ping.
} LineGauge;

// True if it is time to send a ping, which it then takes as sent.
bool line_gauge_ping(LineGauge *gauge, const Connection *connection, double now_s);
void line_gauge_take_pong(LineGauge *gauge, double now_s);

LineQuality line_gauge_read(const LineGauge *gauge);
