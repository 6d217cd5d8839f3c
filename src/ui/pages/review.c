// A replay. It has no rows: the picture is the viewer's, and the page is the strip under it.
#include "ui/cards/review_bar.h"
#include "ui/page.h"

#define FIRST_REPEAT_S 0.35
#define REPEAT_S 0.06
#define PRESSED 0.5f // Of a trigger's travel.
#define DEAD_ZONE 0.2f
#define FLIGHT_M_S 45.0f
#define HURRY 5.0f
#define TURN_DEG_S 110.0f
#define DRAG_DEG 0.2f // For each unit of a 1280x720 window.
#define WHEEL_M 20.0f

enum { KEY_LEFT_SHIFT = KEY_LEFT_CTRL + 1 };

typedef enum { DRAG_NONE, DRAG_TIME, DRAG_LOOK } Drag;

typedef struct {
    Point pointer;
    Drag drag;
    const ReviewControl *held; // That repeats,
    ControlChange holder;      // and what holds it.
    double repeat_s, last_s;
} ReviewPage;

static void open_page(void *state, const UiModel *model, int argument MAYBE_UNUSED) {
    *(ReviewPage *)state = (ReviewPage){.last_s = model->now_s};
}

static Reply give_order(ViewerOrder order) {
    if (order.kind == ORDER_NONE)
        return (Reply){.goes_back = true, .sound = UI_SOUND_BACK};
    return (Reply){.action = {.kind = UI_ORDER_VIEWER, .order = order}};
}

static float value_of(const UiModel *model, Device device, int code) {
    return model->devices->controls[device][code];
}

static Reply press(ReviewPage *page, const UiModel *model, const ReviewControl *control,
                   ControlChange holder) {
    page->held = control->repeats ? control : NULL;
    page->holder = holder;
    page->repeat_s = model->now_s + FIRST_REPEAT_S;
    return give_order(control->order);
}

static Reply follow_pointer(ReviewPage *page, const UiModel *model, const UiInput *input) {
    const Layout *layout = model->frame->layout;
    if (!layout) // Nothing has been drawn yet.
        return (Reply){0};
    const ReviewControl *control = review_bar_control_at(layout, input->pointer);
    Vec3 moved = {page->pointer.x - input->pointer.x, page->pointer.y - input->pointer.y, 0};
    page->pointer = input->pointer;
    if (input->clicks) {
        page->drag = review_bar_has_time_at(layout, input->pointer) ? DRAG_TIME : DRAG_NONE;
        if (box_contains(box_of(review_picture_area(layout)), input->pointer))
            page->drag = DRAG_LOOK;
        if (control)
            return press(page, model, control,
                         (ControlChange){.device = DEVICE_MOUSE, .code = MOUSE_LEFT});
    } else if (value_of(model, DEVICE_MOUSE, MOUSE_LEFT) == 0) {
        page->drag = DRAG_NONE;
    }
    if (page->drag == DRAG_TIME)
        return give_order((ViewerOrder){
            .kind = ORDER_SEEK, .tick = review_bar_tick_at(layout, model->viewer, input->pointer)});
    if (page->drag == DRAG_LOOK && !input->clicks && model->viewer->camera == CAMERA_FREE)
        return give_order((ViewerOrder){.kind = ORDER_FLY,
                                        .turn_deg = vec3_scale(moved, DRAG_DEG / layout->scale)});
    return (Reply){0};
}

static const ReviewControl *find_control(const UiModel *model, ControlChange change) {
    bool flies = model->viewer->camera == CAMERA_FREE && change.device == DEVICE_PAD &&
                 change.code >= PAD_LEFT_TRIGGER;
    if (flies || change.code == NONE || change.before > PRESSED || change.value <= PRESSED)
        return NULL;
    FOR_EACH(const ReviewControl, control, REVIEW_CONTROLS, REVIEW_CONTROL_COUNT)
        if ((change.device == DEVICE_KEYBOARD && change.code == control->key) ||
            (change.device == DEVICE_PAD && change.code == control->pad))
            return control;
    return NULL;
}

// A joystick, a cockpit's own stick and the rest of the mouse are left to make a menu's moves.
static bool intercept(void *state, const UiModel *model, const UiInput *input, Reply *reply) {
    ControlChange change = input->change;
    const ReviewControl *control = find_control(model, change);
    int wheel = change_is_press_of(change, DEVICE_MOUSE, MOUSE_WHEEL_UP) -
                change_is_press_of(change, DEVICE_MOUSE, MOUSE_WHEEL_DOWN);
    if (input->has_pointer)
        *reply = follow_pointer(state, model, input);
    else if (control)
        *reply = press(state, model, control, change);
    else if (wheel && model->viewer->camera == CAMERA_FREE)
        *reply =
            give_order((ViewerOrder){.kind = ORDER_FLY, .move_m = {0, WHEEL_M * (float)wheel, 0}});
    else
        return change.code == NONE || change.device == DEVICE_KEYBOARD ||
               change.device == DEVICE_PAD;
    return true;
}

static float read_axis(const UiModel *model, int less_key, int more_key, float stick) {
    float keys = less_key == NONE ? 0
                                  : value_of(model, DEVICE_KEYBOARD, more_key) -
                                        value_of(model, DEVICE_KEYBOARD, less_key);
    return keys + (fabsf(stick) > DEAD_ZONE ? stick : 0);
}

static Reply fly(const UiModel *model, float elapsed_s) {
    const float *pad = model->devices->controls[DEVICE_PAD];
    Vec3 move = {read_axis(model, KEY_A, KEY_D, pad[PAD_LEFT_STICK_X]),
                 read_axis(model, KEY_S, KEY_W, pad[PAD_LEFT_STICK_Y]),
                 read_axis(model, KEY_F, KEY_R, pad[PAD_RIGHT_TRIGGER] - pad[PAD_LEFT_TRIGGER])};
    Vec3 turn = {-read_axis(model, NONE, NONE, pad[PAD_RIGHT_STICK_X]),
                 read_axis(model, NONE, NONE, pad[PAD_RIGHT_STICK_Y]), 0};
    bool hurries = value_of(model, DEVICE_KEYBOARD, KEY_LEFT_SHIFT) > 0 ||
                   fabsf(pad[PAD_LEFT_STICK_Y]) > 0.95f;
    if (vec3_length(move) + vec3_length(turn) == 0)
        return (Reply){0};
    return give_order(
        (ViewerOrder){.kind = ORDER_FLY,
                      .move_m = vec3_scale(move, FLIGHT_M_S * (hurries ? HURRY : 1) * elapsed_s),
                      .turn_deg = vec3_scale(turn, TURN_DEG_S * elapsed_s)});
}

static Reply update(void *state, const UiModel *model, MenuMove move) {
    static const ViewerOrder MOVES[MOVE_CLICK + 1] = {
        [MOVE_UP] = {.kind = ORDER_STEP_SPEED, .step = 1},
        [MOVE_DOWN] = {.kind = ORDER_STEP_SPEED, .step = -1},
        [MOVE_LEFT] = {.kind = ORDER_STEP_TIME, .step = -1},
        [MOVE_RIGHT] = {.kind = ORDER_STEP_TIME, .step = 1},
        [MOVE_CHOOSE] = {.kind = ORDER_PLAY}};
    ReviewPage *page = state;
    float elapsed_s = real_min((float)(model->now_s - page->last_s), 0.25f);
    page->last_s = model->now_s;
    if (move == MOVE_BACK || MOVES[move].kind != ORDER_NONE)
        return give_order(MOVES[move]);
    if (page->held && value_of(model, page->holder.device, page->holder.code) <= PRESSED)
        page->held = NULL;
    if (page->held && model->now_s >= page->repeat_s) {
        page->repeat_s = model->now_s + REPEAT_S;
        return give_order(page->held->order);
    }
    return model->viewer->camera == CAMERA_FREE ? fly(model, elapsed_s) : (Reply){0};
}

static void draw(const PageCanvas *canvas) {
    review_bar_draw(canvas, ((const ReviewPage *)canvas->state)->pointer);
}

const Page REVIEW_PAGE = {.name = "review",
                          .state_size = sizeof(ReviewPage),
                          .open = open_page,
                          .intercept = intercept,
                          .update = update,
                          .draw_over = draw};
