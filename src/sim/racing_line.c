// First a search chooses which side of each obstacle to pass. Then the line is relaxed, like a
// spring under tension, within the gaps that the search went through.
#include "sim/racing_line.h"

enum { STATIONS_PER_NODE = 2, LANES = 61, WIDEST_STEP = 3, RELAXING_PASSES = 700 };
#define NODE_M (STATIONS_PER_NODE * STATION_M)
#define LANE_M 2.0f
#define CLEARANCE_M 7.5f   // From a wall or an obstacle to the middle of a hull.
#define BLOCKED_COST 1e4f  // In metres of flying, as are the search's other costs.
#define SWERVE_COST 4.0f   // Times what a change of lane adds to the distance.
#define STIFFNESS_M 130.0f // About the length over which the line evens out a kink.
#define OVERSHOOT 1.7f     // Moving a node past its best place settles the whole line sooner.

typedef struct {
    float across_m, low_m, high_m;
    float bend; // The canal's.
    bool is_free[LANES];
    float cost[LANES];
    int came_from[LANES];
} Node;

static float lane_m(int lane) {
    int from_middle = lane - LANES / 2;
    return LANE_M * (float)from_middle;
}

static void find_free_lanes(const Course *course, float along_m, Node *node) {
    float room_m = real_min(course_slice(course, along_m - NODE_M).half_width_m,
                            course_slice(course, along_m + NODE_M).half_width_m);
    for (int lane = 0; lane < LANES; lane++)
        node->is_free[lane] = fabsf(lane_m(lane)) <= room_m - CLEARANCE_M;
    FOR_EACH(const Obstacle, it, course->obstacles, course->obstacle_count) {
        bool is_in_the_way = it->kind == OBSTACLE_PILLAR || it->kind == OBSTACLE_ISLAND;
        float to_end_m = it->half_length_m + NODE_M - fabsf(it->along_m - along_m);
        if (!is_in_the_way || to_end_m < 0)
            continue;
        float half_m = it->half_width_m * real_min(to_end_m / real_max(it->taper_m, 1), 1);
        for (int lane = 0; lane < LANES; lane++)
            node->is_free[lane] &= fabsf(lane_m(lane) - it->across_m) > half_m + CLEARANCE_M;
    }
}

// The cheapest way into each lane of a node, from the node before it.
static void extend_search(Node *node) {
    const Node *before = node - 1;
    for (int lane = 0; lane < LANES; lane++) {
        float least = INFINITY;
        for (int from = int_max(lane - WIDEST_STEP, 0);
             from <= int_min(lane + WIDEST_STEP, LANES - 1); from++) {
            float step_m = lane_m(lane) - lane_m(from);
            float cost = before->cost[from] + SWERVE_COST * step_m * step_m / (2 * NODE_M);
            node->came_from[lane] = cost < least ? from : node->came_from[lane];
            least = real_min(least, cost);
        }
        node->cost[lane] =
            least + NODE_M * node->bend * lane_m(lane) + (node->is_free[lane] ? 0 : BLOCKED_COST);
    }
}

// It begins and ends in the middle. Each node gets the gap that its lane lies in.
static void choose_gaps(Node *nodes, int count) {
    for (int lane = 0; lane < LANES; lane++)
        nodes->cost[lane] = lane == LANES / 2 ? 0 : BLOCKED_COST;
    for (int i = 1; i < count; i++)
        extend_search(&nodes[i]);
    for (int i = count - 1, lane = LANES / 2; i >= 0; lane = nodes[i--].came_from[lane]) {
        int low = lane;
        int high = lane;
        while (low > 0 && nodes[i].is_free[low - 1])
            low--;
        while (high < LANES - 1 && nodes[i].is_free[high + 1])
            high++;
        nodes[i].across_m = lane_m(lane);
        nodes[i].low_m = lane_m(low);
        nodes[i].high_m = lane_m(high);
    }
}

static float bend_between(float canal_bend, float before_m, float own_m, float after_m) {
    return canal_bend - (before_m - 2 * own_m + after_m) / (NODE_M * NODE_M);
}

static float node_bend(const Node *node) {
    return bend_between(node->bend, node[-1].across_m, node->across_m, node[1].across_m);
}

// Newton's method for one node, on the line's length plus its stiffness times its bend squared.
static void relax(Node *node) {
    const float stiffness = STIFFNESS_M * STIFFNESS_M / (NODE_M * NODE_M);
    float own = node_bend(node);
    float pull = own + stiffness * (2 * own - node_bend(node - 1) - node_bend(node + 1));
    float step_m = pull * NODE_M * NODE_M / (2 + 6 * stiffness);
    node->across_m = real_clamp(node->across_m - OVERSHOOT * step_m, node->low_m, node->high_m);
}

void racing_line_find(Course *course) {
    Arena scratch = {0};
    int count = course->station_count / STATIONS_PER_NODE + 1;
    Node *nodes = ARENA_NEW(&scratch, Node, count);
    for (int i = 0; i < count; i++) {
        nodes[i].bend = course_station(course, (float)i * NODE_M)->slice.bend;
        find_free_lanes(course, (float)i * NODE_M, &nodes[i]);
    }
    choose_gaps(nodes, count);
    for (int pass = 0; pass < RELAXING_PASSES; pass++)
        for (int i = 2; i < count - 2; i++)
            relax(&nodes[i]);
    for (int i = 0; i < course->station_count; i++) {
        int before = i / STATIONS_PER_NODE;
        int after = (i + STATIONS_PER_NODE - 1) / STATIONS_PER_NODE;
        course->stations[i].line_m = (nodes[before].across_m + nodes[after].across_m) / 2;
    }
    arena_free(&scratch);
}

static float across_at(const Course *course, float along_m) {
    const Station *station = course_station(course, along_m);
    float into = along_m / STATION_M - (float)(station - course->stations);
    return real_lerp(station->line_m, station[1].line_m, real_clamp(into, 0, 1));
}

LinePoint racing_line_at(const Course *course, float along_m) {
    float before_m = across_at(course, along_m - NODE_M);
    float own_m = across_at(course, along_m);
    float after_m = across_at(course, along_m + NODE_M);
    float canal_bend = course_station(course, along_m)->slice.bend;
    return (LinePoint){
        .across_m = own_m,
        .slope = (after_m - before_m) / (2 * NODE_M),
        .bend = bend_between(canal_bend / (1 + canal_bend * own_m), before_m, own_m, after_m)};
}
