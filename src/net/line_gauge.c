#include "net/line_gauge.h"

#include "base/scalar.h"

#define PING_EVERY_S 1.0

bool line_gauge_ping(LineGauge *gauge, const Connection *connection, double now_s) {
    if (gauge->pongs < gauge->pings || (gauge->pings > 0 && now_s < gauge->pinged_s + PING_EVERY_S))
        return false;
    gauge->datagrams[gauge->pings % LINE_SAMPLES].sent = connection->serials.newest;
    gauge->datagrams[gauge->pings % LINE_SAMPLES].arrived = connection->datagrams_taken;
    gauge->pings++;
    gauge->pinged_s = now_s;
    return true;
}

void line_gauge_take_pong(LineGauge *gauge, double now_s) {
    if (gauge->pongs < gauge->pings)
        gauge->round_trips_s[gauge->pongs++ % LINE_SAMPLES] = now_s - gauge->pinged_s;
}

// The quickest round trip counts, as a slower one may have been sent twice.
LineQuality line_gauge_read(const LineGauge *gauge) {
    if (gauge->pongs == 0)
        return (LineQuality){.round_trip_ms = NONE};
    double least_s = INFINITY;
    for (int i = 0; i < int_min(gauge->pongs, LINE_SAMPLES); i++)
        least_s = fmin(least_s, gauge->round_trips_s[i]);
    int newest = (gauge->pings - 1) % LINE_SAMPLES;
    int oldest = int_max(gauge->pings - LINE_SAMPLES, 0) % LINE_SAMPLES;
    double sent = gauge->datagrams[newest].sent - gauge->datagrams[oldest].sent;
    double arrived = gauge->datagrams[newest].arrived - gauge->datagrams[oldest].arrived;
    return (LineQuality){.round_trip_ms = (int)round(1000 * least_s),
                         .loss_percent =
                             arrived < sent ? (int)round(100 - 100 * arrived / sent) : 0};
}
