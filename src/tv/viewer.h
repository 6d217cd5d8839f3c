// tv/viewer.h: a replay on a screen: where it has got to, how fast it plays, and through what.
//
//     Viewer *viewer = viewer_open(path, mounts, error);
//     viewer_obey(viewer, (ViewerOrder){.kind = ORDER_SEEK, .tick = 600});  // At any time.
//     viewer_run(viewer, now_s, &ear);                                      // In each frame.
//     viewer_draw(viewer, gfx, &frame);
//     viewer_close(viewer);                                                 // Before the device.
//
// It reads no clock, so a window and a video drive it alike.
#pragma once

#include "session/playback.h"
#include "tv/broadcast.h"
#include "tv/director.h"
#include "tv/highlights.h"
#include "tv/overhead.h"

typedef enum {
    CAMERA_COCKPIT, // The seat's seven screens and its panel.
    CAMERA_CHASE,
    CAMERA_FREE,
    CAMERA_MAP,
    CAMERA_TV, // The director's. It chooses the seat too.
    CAMERAS
} ViewerCamera;
extern const char *const CAMERA_NAMES[CAMERAS];

typedef enum {
    ORDER_NONE,
    ORDER_PLAY,       // Or pause. At the end it starts again.
    ORDER_SEEK,       // To `tick`.
    ORDER_STEP_FRAME, // The rest of these go by `step`, which is 1 or -1.
    ORDER_STEP_TIME,
    ORDER_STEP_MARK,
    ORDER_STEP_SPEED,
    ORDER_STEP_PILOT,
    ORDER_STEP_CAMERA,
    ORDER_HIGHLIGHTS, // Starts them, or leaves them.
    ORDER_FLY,        // The free camera, by `move` and `turn`.
} ViewerOrderKind;

typedef struct {
    ViewerOrderKind kind;
    int tick, step;
    Vec3 move_m;   // To the right, ahead and up.
    Vec3 turn_deg; // x is to the left, and y is up.
} ViewerOrder;

typedef struct {
    Arena arena; // Holds the viewer itself.
    Replay *replay;
    Playback playback;
    ViewerCamera camera;
    int seat;
    Highlights highlights;
    int highlight; // That is playing, or NONE.
    View view;     // As of the last viewer_run.

    // The rest is its own.
    Desktop desktop;
    Overlay captions;
    TvDirector director;
    Shot chase;
    Vec3 free_eye;
    float free_heading_deg, free_pitch_deg;
    Overhead overhead;
    bool has_jumped; // Since the last viewer_run,
    int heard_seat;  // and NONE if so since the last tick that was heard.
    int drawn_tick, drawn_seat;
} Viewer;

// NULL on failure. It starts from the first pilot's cockpit, playing. The mounts must outlast it.
Viewer *viewer_open(const char *path, const Mounts *mounts, Error *error);
void viewer_close(Viewer *viewer); // Closing NULL does nothing.

// As desktop_leave_device does.
void viewer_leave_device(Viewer *viewer);

void viewer_obey(Viewer *viewer, ViewerOrder order);
void viewer_choose(Viewer *viewer, ViewerCamera camera, int seat);

// Is told of each tick that is played at a speed that can be listened to. `is_fresh` if it does not
// follow from the last, and `is_outside` unless it is seen from the cockpit.
typedef struct {
    void (*hear)(void *context, const View *view, bool is_fresh, bool is_outside);
    void *context;
} ViewerEar;

void viewer_run(Viewer *viewer, double now_s, const ViewerEar *ear); // The ear may be NULL.
bool viewer_is_audible(const Viewer *viewer);

typedef struct {
    Rect area; // From the corner of the frame.
    DetailLevel detail;
    const Bindings *bindings; // For the cockpit's key hints.
    int palette;
    Subtitle subtitle;
    bool is_bare; // The picture alone.
} ViewerFrame;

// Within a frame, and always on the same device.
void viewer_draw(Viewer *viewer, Gfx *gfx, const ViewerFrame *frame);
