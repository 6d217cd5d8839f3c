#include "web/tablets.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "os/os.h"
#include "os/system.h"
#include "web/server.h"
#include "web/tablet_picture.h"

#define SILENCE_S 1.0
#define PICTURE_BYTES_PER_S 40000.0 // A picture that changes more than that comes less often.

enum { MOST_PRESSES = (MOST_TABLET_EVENTS - BUTTON_COUNT) / 2 };

extern const Bytes TABLET_INDEX_HTML, TABLET_TABLET_CSS, TABLET_PICTURE_JS, TABLET_AWAKE_JS,
    TABLET_MAIN_JS, CONSOLE_ICON_SVG;

static const WebFile FILES[] = {
    {"index.html", &TABLET_INDEX_HTML}, {"tablet.css", &TABLET_TABLET_CSS},
    {"picture.js", &TABLET_PICTURE_JS}, {"awake.js", &TABLET_AWAKE_JS},
    {"main.js", &TABLET_MAIN_JS},       {"icon.svg", &CONSOLE_ICON_SVG}};

typedef struct {
    bool is_taken;
    double heard_s;
    bool holds[BUTTON_COUNT];
} Fingers;

struct WebTablets {
    Arena arena;
    WebServer *server;
    atomic_int count;

    OsMutex *touching; // Over these three.
    Fingers fingers[MOST_TABLETS];
    uint8_t presses[MOST_PRESSES]; // Since the game last read.
    int press_count;

    OsMutex *showing; // Over these. Only the game changes them.
    bool has_mission;
    Planes planes;
    Plane shown[SCREEN_COUNT];
    uint32_t revisions[SCREEN_COUNT]; // Our own, which go on from one mission to the next.
    uint8_t lamps[BUTTON_COUNT];

    // The game's.
    bool is_down[BUTTON_COUNT];
    const Instruments *instruments;
    uint32_t copied_revisions[SCREEN_COUNT];
};

// A socket's own.
typedef struct {
    WebTablets *all;
    Fingers *fingers;
    int screen; // Whose palette it has; or NONE.
    uint32_t revision;
    double next_picture_s;
    uint8_t sent[PICTURE_SIZE], now[PICTURE_SIZE];
} Tablet;

// On the server's threads.

static void serve(void *context MAYBE_UNUSED, const WebRequest *request) {
    if (!str_same(request->method, "GET") || !web_reply_built_in(request, FILES, COUNT_OF(FILES)))
        web_refuse(request, 404, "there is no such page");
}

static void *open_tablet(void *context) {
    WebTablets *all = context;
    Tablet *tablet = calloc(1, sizeof *tablet);
    os_mutex_lock(all->touching);
    for (int i = 0; tablet && !tablet->fingers && i < MOST_TABLETS; i++) {
        if (!all->fingers[i].is_taken) {
            all->fingers[i].is_taken = true;
            tablet->fingers = &all->fingers[i];
        }
    }
    os_mutex_unlock(all->touching);
    if (!tablet || !tablet->fingers) {
        free(tablet);
        return NULL;
    }
    tablet->all = all;
    tablet->screen = NONE;
    all->count++;
    return tablet;
}

static void close_tablet(void *state) {
    Tablet *tablet = state;
    os_mutex_lock(tablet->all->touching);
    *tablet->fingers = (Fingers){0};
    os_mutex_unlock(tablet->all->touching);
    tablet->all->count--;
    free(tablet);
}

static void take_fingers(Tablet *tablet, Screen screen, unsigned held) {
    WebTablets *all = tablet->all;
    Fingers now = {.is_taken = true, .heard_s = os_clock_s()};
    os_mutex_lock(all->touching);
    for (int i = 0; i < screen_button_count(screen); i++) {
        int button = screen_button(screen, i);
        now.holds[button] = held >> i & 1;
        if (now.holds[button] && !tablet->fingers->holds[button] && all->press_count < MOST_PRESSES)
            all->presses[all->press_count++] = (uint8_t)button;
    }
    *tablet->fingers = now;
    os_mutex_unlock(all->touching);
}

static void write_palette(Screen screen, Writer *out) {
    for (int index = 0; index < 256; index++) {
        uint32_t color = screen_color(screen, index);
        write_bytes(out, (uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color},
                    3);
    }
}

static void write_news(Tablet *tablet, Screen screen, Writer *out) {
    WebTablets *all = tablet->all;
    bool is_new_screen = (int)screen != tablet->screen;
    uint8_t head[1 + SCREEN_MOST_BUTTONS] = {is_new_screen ? NEWS_HAS_PALETTE : 0};
    os_mutex_lock(all->showing);
    head[0] |= all->has_mission ? NEWS_HAS_MISSION : 0;
    for (int i = 0; i < screen_button_count(screen); i++)
        head[1 + i] = all->lamps[screen_button(screen, i)];
    bool has_picture = is_new_screen || (tablet->revision != all->revisions[screen] &&
                                         os_clock_s() >= tablet->next_picture_s);
    if (has_picture) {
        tablet_picture_take(&all->planes, all->shown[screen], tablet->now);
        tablet->revision = all->revisions[screen];
    }
    os_mutex_unlock(all->showing);

    write_bytes(out, head, sizeof head);
    if (is_new_screen) {
        write_palette(screen, out);
        memset(tablet->sent, 0, PICTURE_SIZE);
        tablet->screen = (int)screen;
    }
    if (has_picture) {
        tablet_picture_write(tablet->sent, tablet->now, out);
        memcpy(tablet->sent, tablet->now, PICTURE_SIZE);
        tablet->next_picture_s = os_clock_s() + (double)out->size / PICTURE_BYTES_PER_S;
    }
}

static bool take_message(void *state, Bytes bytes, Writer *answer) {
    TabletMessage message;
    if (bytes.size != sizeof message || bytes.data[0] >= SCREEN_COUNT)
        return false;
    memcpy(&message, bytes.data, sizeof message);
    take_fingers(state, (Screen)message.screen, message.held[0] | (unsigned)message.held[1] << 8);
    if (message.wants_news)
        write_news(state, (Screen)message.screen, answer);
    return true;
}

// On the game's thread.

WebTablets *web_tablets_open(const char *address, const char *secret, Error *error) {
    static const WebSocketHandlers SOCKETS = {
        .open = open_tablet, .take = take_message, .close = close_tablet};
    Arena arena = {0};
    WebTablets *tablets = ARENA_NEW(&arena, WebTablets, 1);
    tablets->touching = os_mutex_open(&arena);
    tablets->showing = os_mutex_open(&arena);
    tablets->arena = arena;
    tablets->server = web_open(&(WebDesc){.address = address,
                                          .secret = secret,
                                          .handle = serve,
                                          .sockets = &SOCKETS,
                                          .context = tablets},
                               error);
    if (tablets->server)
        return tablets;
    web_tablets_close(tablets);
    return NULL;
}

void web_tablets_close(WebTablets *tablets) {
    if (!tablets)
        return;
    web_close(tablets->server);
    os_mutex_close(tablets->touching);
    os_mutex_close(tablets->showing);
    Arena arena = tablets->arena;
    arena_free(&arena);
}

Names web_tablets_links(const WebTablets *tablets, Arena *arena) {
    return tablets ? web_links(tablets->server, arena) : (Names){0};
}

int web_tablets_count(const WebTablets *tablets) {
    return tablets ? tablets->count : 0;
}

static bool is_held(const WebTablets *tablets, int button, double now_s) {
    FOR_EACH(const Fingers, fingers, tablets->fingers, MOST_TABLETS)
        if (fingers->holds[button] && now_s < fingers->heard_s + SILENCE_S)
            return true;
    return false;
}

// Presses are queued, so that no tap is lost. A release needs no queue, so none can be.
int web_tablets_read(WebTablets *tablets, InputEvent out[MOST_TABLET_EVENTS]) {
    int count = 0;
    if (!tablets || !os_mutex_try(tablets->touching))
        return 0;
    FOR_EACH(const uint8_t, button, tablets->presses, tablets->press_count) {
        if (tablets->is_down[*button])
            out[count++] = (InputEvent){.source = *button, .is_down = false};
        out[count++] = (InputEvent){.source = *button, .is_down = true};
        tablets->is_down[*button] = true;
    }
    tablets->press_count = 0;
    double now_s = os_clock_s();
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (tablets->is_down[button] && !is_held(tablets, button, now_s)) {
            out[count++] = (InputEvent){.source = (uint8_t)button, .is_down = false};
            tablets->is_down[button] = false;
        }
    }
    os_mutex_unlock(tablets->touching);
    return count;
}

static void copy_screens(WebTablets *tablets, const Instruments *instruments) {
    bool has_changed = false;
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        if (instruments == tablets->instruments &&
            instruments->revisions[screen] == tablets->copied_revisions[screen])
            continue;
        has_changed = true;
        tablets->revisions[screen]++;
        tablets->shown[screen] = instruments->shown[screen];
        tablets->copied_revisions[screen] = instruments->revisions[screen];
    }
    if (has_changed)
        tablets->planes = instruments->planes;
}

void web_tablets_show(WebTablets *tablets, const Instruments *instruments, const View *view) {
    if (web_tablets_count(tablets) == 0 || !os_mutex_try(tablets->showing))
        return;
    if (instruments)
        copy_screens(tablets, instruments);
    tablets->instruments = instruments;
    tablets->has_mission = instruments;
    for (int button = 0; button < BUTTON_COUNT; button++)
        tablets->lamps[button] = view ? lamp_level(view_bulb(view, button)) : 0;
    os_mutex_unlock(tablets->showing);
}
