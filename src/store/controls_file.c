#include "store/controls_file.h"

#include <string.h>

#include "base/str.h"
#include "controls/rebind.h"
#include "os/os.h"
#include "store/user_file.h"

#define FILE_NAME "CONTROLS.MAP"

bool load_bindings_text(const char *name, Arena *arena, Bytes *out, Error *error) {
    return (os_path_kind(name) != PATH_FILE && bindings_profile_text(name, out, error)) ||
           os_read_file(name, TEXT_MAX_FILE, arena, out, error);
}

bool load_bindings(const char *name, Arena *arena, Bindings *out, Error *error) {
    Bytes text;
    return load_bindings_text(name, arena, &text, error) &&
           bindings_parse(name, text, arena, out, error);
}

static Bindings parse_leniently(Bytes text, Arena *arena) {
    BindingsReader reader = {.arena = arena, .game = NONE};
    Error unused; // Bad lines were reported when the file was loaded.
    text = text_decode(text, arena);
    for (size_t offset = 0; offset < text.size;)
        text_parse_line(text_next_line(text, &offset), 0, bindings_read_line, &reader, &unused);
    return reader.bindings;
}

// If a stick is in use already, another device with two axes is more likely a box of buttons.
static Joystick *find_unbound_stick(Joysticks *all, const Bindings *bindings) {
    FOR_EACH(const Binding, it, bindings->items, bindings->count)
        if (it->device == DEVICE_JOYSTICK && it->kind == BIND_ANALOG &&
            (it->target == AXIS_STICK_X || it->target == AXIS_STICK_Y) && joysticks_for(all, it))
            return NULL;
    FOR_EACH(Joystick, it, all->items, MAX_JOYSTICKS) {
        joystick_classify(it, bindings);
        if (joystick_is_flight_stick(it) && !it->is_ignored && !joystick_name_in(it, bindings))
            return it;
    }
    return NULL;
}

static Bytes with_usual_stick(ControlsFile *controls, Bytes text) {
    Joysticks *all = controls->joysticks;
    Bindings own = parse_leniently(text, controls->arena);
    Joystick *stick = find_unbound_stick(all, &own);
    FOR_EACH(Joystick, it, all->items, MAX_JOYSTICKS)
        it->is_guessed = it == stick;
    if (!stick)
        return text;
    char label[DEVICE_NAME_SIZE];
    joystick_label(all, stick, &own, label);
    StickPlan plan = stick_plan_guess(stick->rests, stick->axis_count, stick->button_count,
                                      stick->hat_count > 0);
    return stick_plan_apply(&plan, label, text, controls->arena);
}

static void use(ControlsFile *controls, Bytes text) {
    controls->text = text;
    controls->completed_text = with_usual_stick(controls, text);
    Bindings all = parse_leniently(controls->completed_text, controls->arena);
    for (int game = 0; game < GAME_COUNT; game++)
        controls->bindings[game] = bindings_for_game(&all, (GameId)game, controls->arena);
    controls->changes++;
}

// New bindings let go of everything, so a device that changes none must not bring them.
void controls_file_follow_devices(ControlsFile *controls) {
    Bytes text = with_usual_stick(controls, controls->text);
    if (text.size != controls->completed_text.size ||
        (text.size > 0 && memcmp(text.data, controls->completed_text.data, text.size) != 0))
        use(controls, controls->text);
}

// NULL if there is none, or if it has a substitute.
static const char *own_path(const ControlsFile *controls) {
    Error unused;
    const char *path = user_file_path(FILE_NAME, controls->arena, &unused);
    return !controls->substitute && path && os_path_kind(path) != PATH_MISSING ? path : NULL;
}

static void report_bad_lines(Error *news) {
    Arena scratch = {0};
    UserFile file;
    BindingsReader reader = {.arena = &scratch, .game = NONE};
    user_file_read(&file, FILE_NAME, bindings_read_line, &reader, &scratch);
    user_file_report(&file, news);
    arena_free(&scratch);
}

bool controls_file_load(ControlsFile *controls, Error *news, Error *error) {
    const char *own = own_path(controls);
    const char *name = own ? own : controls->substitute;
    Bytes text;
    if (!(name ? load_bindings_text(name, controls->arena, &text, error)
               : bindings_profile_text("wasd", &text, error)))
        return false;
    if (own)
        report_bad_lines(news);
    else if (name && !bindings_parse(name, text, controls->arena, &(Bindings){0}, error))
        return false;
    use(controls, text);
    return true;
}

// The user may have edited the file since it was loaded.
static Bytes newest_text(ControlsFile *controls) {
    const char *own = own_path(controls);
    Bytes text;
    Error unused;
    return own && os_read_file(own, TEXT_MAX_FILE, controls->arena, &text, &unused)
               ? with_usual_stick(controls, text)
               : controls->completed_text;
}

static bool change(ControlsFile *controls, Bytes text, Error *news) {
    char folder[OS_MAX_PATH];
    use(controls, text);
    if (controls->substitute) {
        error_set(news, "With --controls, a change lasts only until you quit.");
        return true;
    }
    return os_user_folder(folder, news) && os_make_folder(folder, news) &&
           os_replace_file(user_file_path(FILE_NAME, controls->arena, news), text, news);
}

static int count_controls(const Bindings *bindings, const Function *function) {
    int count = 0;
    FOR_EACH(const Binding, it, bindings->items, bindings->count)
        count += function_has(function, it);
    return count;
}

bool controls_file_rebind(ControlsFile *controls, const Rebinding *wish, Error *news) {
    GameId game = wish->game;
    const Function *function = wish->function;
    Bindings before = controls->bindings[game];
    char label[DEVICE_NAME_SIZE] = "";
    if (wish->device)
        joystick_label(controls->joysticks, wish->device, &before, label);
    Control control = wish->control;
    control.joystick = label;
    Bytes text = rebind(newest_text(controls), game, function, control, controls->arena);
    if (!change(controls, text, news))
        return false;
    char losers[200] = "";
    FOR_EACH(const Function, other, FUNCTIONS, FUNCTION_COUNT)
        if (other != function && other->labels[game] &&
            count_controls(&controls->bindings[game], other) < count_controls(&before, other))
            str_append(losers, sizeof losers, "%s%s",
                       *losers ? ", " : "This took a control from: ", other->labels[game]);
    if (*losers)
        error_set(news, "%s", losers);
    return true;
}

bool controls_file_tune(ControlsFile *controls, const Binding *axis, Error *news) {
    return change(controls, rebind_tune(newest_text(controls), axis, controls->arena), news);
}

bool controls_file_ignore(ControlsFile *controls, GameId game, const Joystick *device,
                          bool is_ignored, Error *news) {
    const Bindings *bindings = &controls->bindings[game];
    char label[DEVICE_NAME_SIZE];
    joystick_label(controls->joysticks, device, bindings, label);
    Bytes text = newest_text(controls);
    for (int i = 0; i < bindings->ignored_count; i++)
        if (joystick_is_called(device, bindings->ignored[i]))
            text = rebind_ignore(text, bindings->ignored[i], false, controls->arena);
    if (is_ignored)
        text = rebind_ignore(text, label, true, controls->arena);
    return change(controls, text, news);
}

bool controls_file_set_up(ControlsFile *controls, const Joystick *device, const StickPlan *plan,
                          Error *news) {
    char label[DEVICE_NAME_SIZE];
    joystick_label(controls->joysticks, device, &controls->bindings[0], label);
    Bytes text = stick_plan_apply(plan, label, newest_text(controls), controls->arena);
    error_set(news, "It is set up. The Controls page has all the other functions.");
    return change(controls, text, news);
}

bool controls_file_restore(ControlsFile *controls, Error *news) {
    const char *own = own_path(controls);
    const char *aside = own ? os_free_name(own, ".old", controls->arena) : NULL;
    if ((aside && !os_rename_to_free(own, aside, news)) ||
        !controls_file_load(controls, news, news))
        return false;
    if (aside)
        error_set(news, "Your own are kept as %s", aside);
    return true;
}
