// Starting, running and stopping the game in a page.
#include "app/browser/exports.h"

#include "app/browser/calls.h"
#include "app/window/state.h"
#include "base/str.h"

// One run of the program. Opening a file ends it, and begins another.
typedef struct {
    Arena arena;
    char **arguments;
    int argument_count;
    Options options;
    Program program;
    App *app; // Or NULL.
} Run;

static Run run;

App *browser_app(void) {
    return run.app;
}

void browser_add_argument(const char *word) {
    if (run.argument_count == 0)
        *ARENA_PUSH(&run.arena, run.arguments, run.argument_count) =
            arena_string(&run.arena, "podbay");
    *ARENA_PUSH(&run.arena, run.arguments, run.argument_count) = arena_string(&run.arena, word);
}

static bool begin(Error *error) {
    Program *program = &run.program;
    if (!options_parse(run.argument_count, run.arguments, &run.options, error))
        return false;
    *program = (Program){.options = &run.options, .arena = &run.arena};
    program->settings = options_settings(&run.options, &run.arena, &program->news);
    if (!program_mount(program, error))
        return false;
    if (run.options.command == COMMAND_SIM)
        return command_sim(program, error) && cli_flush(error);
    run.app = app_init(program, error);
    return run.app;
}

bool browser_start(void) {
    Error error;
    bool ok = begin(&error);
    if (!ok)
        page_tell(error.text, true);
    if (!run.app)
        browser_stop();
    return ok;
}

void browser_stop(void) {
    Error error;
    if (run.app && !app_quit(run.app, &error))
        page_tell(error.text, true);
    program_unmount(&run.program);
    arena_free(&run.arena);
    run = (Run){0};
}

bool browser_frame(bool is_seen) {
    if (!run.app)
        return true;
    run.app->display.is_unseen = !is_seen;
    bool goes_on = app_frame(run.app);
    if (!goes_on)
        browser_stop();
    return goes_on;
}

void browser_pause(void) {
    if (!run.app)
        return;
    user_input_let_go(&run.app->input);
    events_pause_if_alone(run.app);
}

void browser_save(void) {
    if (run.app)
        app_save_profile(run.app);
}

bool browser_renew_context(void) {
    Error error;
    if (!run.app || draw_renew_device(run.app, &error))
        return true;
    page_tell(error.text, true);
    return false;
}

void browser_note_fullscreen(bool is_fullscreen) {
    if (run.app)
        run.app->user.settings.is_fullscreen = is_fullscreen;
}

void browser_type(const char *text) {
    if (!run.app || !ui_page_takes_text(ui_page(&run.app->ui)))
        return;
    for (const char *next = text; *next;) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        utf8_encode(utf8_next(&next), event.text.text);
        SDL_PushEvent(&event);
    }
}

const char *browser_page(void) {
    return run.app ? ui_page_name(ui_page(&run.app->ui)) : "";
}

bool browser_is_flying(void) {
    return run.app && run.app->stage.show == SHOW_FLIGHT && run.app->stage.session->is_running;
}

bool browser_wants_pointer(void) {
    return run.app && SDL_GetRelativeMouseMode();
}

static Settings stored_settings(void) {
    Arena scratch = {0};
    Settings settings = settings_load(PLATFORM_DEV, &scratch, &(Error){""});
    arena_free(&scratch);
    return settings;
}

const char *browser_callsign(void) {
    static Settings settings;
    settings = stored_settings();
    return str_same(settings.callsign, USUAL_SETTINGS.callsign) ? "" : settings.callsign;
}

bool browser_set_callsign(const char *callsign) {
    User *user = ARENA_NEW(&run.arena, User, 1);
    Settings settings = stored_settings();
    Error error;
    user_load(user, &settings, &(Error){""});
    if (callsign_check_public(callsign, &error) &&
        user_become(user, callsign, &(Error){""}, &error))
        return true;
    page_tell(error.text, true);
    return false;
}
