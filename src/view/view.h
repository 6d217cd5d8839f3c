// view/view.h: all that can be seen or heard of a mission at one instant, from one pilot's seat.
//
// Whatever draws or sounds takes a View and nothing else:
//
//     mission_view(mission, pilot, view);       // 1. Fill it as of a tick (game/mission_view.h).
//     view_blend(view, &previous_tick, blend);  // 2. Optional: move it to between two ticks.
//     scene_draw(scene, gfx, area, view, ...);  // 3. Draw it, or hear it.
//
// It is flat, so assigning copies it, and it outlasts the world that filled it. Its one pointer is
// to the mission's Catalog, which never changes. It is large: keep one, rather than copy it about.
//
// A replay has the Catalog, the `shared` part and the `cockpit` of each pilot, by the names in
// their field tables. If something new indexes an array, check that in replay/vet.c.
//
// To show something new, add a member and its row in the table, with zero meaning "nothing", and
// fill it in game/mech/view.c or game/vtv/view.c. Work any rule out there, never while drawing.
#pragma once

#include "sim/events.h"
#include "sim/ranking.h"
#include "view/catalog.h"
#include "view/intercom.h"
#include "view/poses.h"
#include "view/tasks.h"

// A View has the events of this long. Nothing can show one for longer.
enum { VIEW_EVENT_S = 8 };

typedef struct {
    char callsign[CALLSIGN_SIZE];
    Flag is_present;
    int32_t vehicle; // Into the catalog's.
    int32_t stream;  // StreamKind
    int32_t experience;
    int32_t team; // From 1; 0 is none.
    int32_t temperament;
    Flag is_alive;
    int32_t respawn_ticks;
    int32_t score, kills, deaths;
    float damage_taken, damage_dealt;
    int32_t last_victim, last_kill_tick;
    int32_t rank;   // The best has 1, and no two have the same.
    Flag is_player; // Of a mission's lance: no bot is flying it.
    Flag is_bot;
    int32_t duty; // DutyKind
} PilotView;

// What is the same from every seat. A pilot's body, in `mech` or `vtv`, has the pilot's index.
typedef struct {
    int32_t tick;
    int32_t end_tick;        // 0 is no limit.
    int32_t countdown_ticks; // Until the start.
    Flag has_teams;
    int32_t leading_team; // 0 in a tie.
    int32_t team_count;
    TeamScore teams[MAX_TEAMS]; // Best first.
    int32_t unranked_count;     // The pilots whose ranks are last, and are not shown.
    Flag has_one_life;
    int32_t pilot_count;
    PilotView pilots[MAX_PILOTS];
    TasksView tasks;
    Breakage breakage;
    MechWorldView mech; // The other game's is empty.
    VtvWorldView vtv;
    int32_t event_total; // Since the mission began.
    int32_t event_count;
    Event events[EVENT_LOG_SIZE]; // The newest is last.
} SharedView;

// A bit for each subsystem of a vehicle, in 32-bit words.
typedef struct {
    uint32_t low, high;
} SubsystemBits;

static inline SubsystemBits subsystem_bits(uint64_t bits) {
    return (SubsystemBits){.low = (uint32_t)bits, .high = (uint32_t)(bits >> 32)};
}

static inline uint64_t subsystem_set(SubsystemBits bits) {
    return (uint64_t)bits.high << 32 | bits.low;
}

// A button, an action or a key: a "source" of controls/input.h.
typedef struct {
    int32_t caption;     // What it does on this page: into the catalog's captions, plus 1; or 0.
    SubsystemBits fires; // Where there is no caption, these say what it does.
    int32_t lamp;        // As controls/mapping.h has them. Only a button has one.
    Flag is_held;
    Flag is_dead;     // All that it works is destroyed, or is not for this pilot.
    int32_t intercom; // IntercomFunction. With one, it has no caption of the catalog's.
} ControlView;

// What only one pilot sees.
typedef struct {
    int32_t pilot;
    uint32_t mode_mask;       // Which pages are up.
    int32_t axes[AXIS_COUNT]; // Where the levers are, out of AXIS_FULL.
    ControlView controls[SOURCE_COUNT];
    SubsystemBits groups[GROUP_COUNT]; // What is on each stick button, with any edits so far.
    Flag is_enemy[MAX_PILOTS];

    // As the vehicle gets them. A button's is positive while it is held.
    float throttle, left_pedal, right_pedal, stick_x, stick_y;
    int32_t reverse, glance_up, glance_back, glance_left, glance_right;

    int32_t target; // The pilot whom the instruments follow, or NONE.
    Flag has_plain_reticle, has_ejected;

    // The vehicle in sum. The last two are from 0 to 1, where a weapon cuts out or the pilot dies.
    float pace_kmh, heat, peril;
    float rumble; // From 0 to 1: how hard the seat shakes.

    MechCockpitView mech; // The other game's is zero.
    VtvCockpitView vtv;
} CockpitView;

extern const FieldTable PILOT_VIEW_FIELDS, EVENT_FIELDS, SHARED_VIEW_FIELDS, COCKPIT_VIEW_FIELDS;
extern const FieldTable SHARED_STATE_FIELDS; // A SharedView as far as its list of events.

// Fills that list with the log's events of the last seconds, from its event number `first` on.
void shared_take_events(SharedView *shared, const EventLog *log, uint64_t first);

// From 0 to 1: how near a pilot's vehicle is to its end, in either game.
float shared_peril(const SharedView *shared, int pilot);

enum { PALETTES = 2 };
extern const char *const PALETTE_NAMES[PALETTES];

typedef struct {
    const Catalog *catalog;
    SharedView shared;
    CockpitView cockpit;

    // These are not recorded. view_blend sets the first two.
    Poses poses; // Where the bodies are drawn. Gauges and sounds go by the tick's, in `shared`.
    float lag_s; // How far this instant is behind the tick: less than a tick.
    int palette; // The viewer's choice of the teams' colours.
    IntercomView intercom; // See view_show_intercom.
} View;

// `blend` runs from 0, at the previous tick, to 1, at the View's own. With no `previous` it is 1.
// For `previous`, the `poses` of an earlier View that was not blended will do.
void view_blend(View *view, const Poses *previous, float blend);

// The pilot whose seat it is.
static inline const PilotView *view_pilot(const View *view) {
    return &view->shared.pilots[view->cockpit.pilot];
}

static inline const VehicleSpec *view_vehicle(const View *view, int pilot) {
    return &view->catalog->vehicles[view->shared.pilots[pilot].vehicle];
}

static inline const VehicleSpec *view_own_vehicle(const View *view) {
    return view_vehicle(view, view->cockpit.pilot);
}

// The viewer's own body, in each game.
static inline const MechView *view_own_mech(const View *view) {
    return &view->shared.mech.mechs[view->cockpit.pilot];
}

static inline const VtvView *view_own_vtv(const View *view) {
    return &view->shared.vtv.vtvs[view->cockpit.pilot];
}

static inline const char *view_callsign(const View *view, int pilot) {
    return view->shared.pilots[pilot].callsign;
}

static inline int view_ranked_count(const View *view) {
    return view->shared.pilot_count - view->shared.unranked_count;
}

static inline bool view_is_machine(const View *view, int pilot) {
    return view_vehicle(view, pilot)->mech.machine != MACHINE_NONE;
}

// Of a mission's forces, only the lance has seats.
static inline bool view_has_seat(const View *view, int pilot) {
    return !view_is_machine(view, pilot) &&
           view->shared.pilots[pilot].rank <= view_ranked_count(view);
}

static inline bool view_is_over(const View *view) {
    return view->shared.end_tick > 0 && view->shared.tick >= view->shared.end_tick;
}

float view_time_s(const View *view);

// What a clock shows: the time that is left, or with no limit the time so far.
int view_clock_s(const View *view);

// From the start of a race, after its countdown.
static inline float view_race_time_s(const View *view) {
    return view_time_s(view) - (float)view->shared.vtv.start_tick * TICK_S;
}

// Counts back from the newest event, 0, and gives NULL once they are older than `seconds`.
const Event *view_event(const View *view, int back, float seconds);

// Negative only while an event with a delay waits to show.
float view_age_s(const View *view, const Event *event);

// For what must meet each event once. Gives the index in `shared.events` of the first that is new
// since `shared.event_total` was `seen_total`.
int view_first_new_event(const View *view, int seen_total);

typedef struct {
    int pilot, rank;
} Standing;

// At most `rows` of the leaders, the last giving way to the viewer if need be. Gives their number.
int view_standings(const View *view, int rows, Standing out[MAX_PILOTS]);

// The legend and help of a source on the present page, or NULL.
const Caption *view_caption(const View *view, int source);

// Gives it a pod's intercom, and lights that one's buttons.
void view_show_intercom(View *view, const IntercomView *intercom);

// For view_caption: of a button that has an IntercomFunction. NULL while that can do nothing.
const Caption *view_intercom_caption(const View *view, int button);
extern const Caption INTERCOM_CAPTIONS[INTERCOM_FUNCTIONS];

// What a button's bulb shows at this tick, with flashing worked in: off, dim or lit.
uint8_t view_bulb(const View *view, int button);

// Tells a pilot's vehicle from the others: the team's colour, or in a free-for-all the pilot's own.
uint32_t pilot_color(const View *view, int pilot);
uint32_t team_color(const View *view, int team); // From 1.
