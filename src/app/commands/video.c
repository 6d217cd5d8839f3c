// `podbay review --video`: plays the range twice, for its sound and then for ffmpeg's frames.
#include "app/commands/review.h"

#include <inttypes.h>

#include "app/commands/recorder.h"
#include "os/process.h"
#include "os/system.h"

enum { FRAMES_PER_SECOND = 30 };

typedef struct {
    Screening *screening;
    int last_tick;
    int frame;
    Recorder recorder;
} Film;

static bool rewind_film(Film *film, Error *error) {
    Viewer *viewer = film->screening->viewer;
    film->frame = 0;
    session_skip_to(&viewer->playback.session, 0);
    return review_follow_flags(viewer, film->screening->program->options, "", error);
}

// False after the last.
static bool next_frame(Film *film, const ViewerEar *ear) {
    Viewer *viewer = film->screening->viewer;
    if (film->frame > 0 && (viewer->playback.is_paused || viewer->playback.tick >= film->last_tick))
        return false;
    viewer_run(viewer, ((double)film->frame++ + 1e-6) / FRAMES_PER_SECOND, ear);
    return !os_is_asked_to_stop();
}

static void hear(void *context, const View *view, bool is_fresh, bool is_outside) {
    Recorder *recorder = context;
    if (is_fresh)
        recorder->scape = soundscape_resume(recorder->bank, view);
    recorder->scape.is_outside = is_outside;
    recorder_follow(recorder, view);
}

static bool record_sound(Film *film, const char *path, Error *error) {
    Recorder *recorder = &film->recorder;
    const View *view = &film->screening->viewer->view;
    bool ok = rewind_film(film, error) && recorder_start(recorder, view, path, error) &&
              (!view->catalog->map ||
               sound_bank_load_weapons(view->catalog, recorder->arena, recorder->bank, error));
    while (ok && next_frame(film, &(ViewerEar){.hear = hear, .context = recorder})) {
    }
    recorder_stop(recorder);
    return ok && (!recorder->has_failed || FAIL(error, "%s", recorder->failure.text));
}

static bool start_ffmpeg(OsProcess *ffmpeg, const char *const *arguments, Error *error) {
    ProcessStart start = os_process_start(ffmpeg, arguments, error);
    if (start == PROCESS_MISSING)
        error_set(error,
                  "--video needs ffmpeg, which is missing: install it, or put it on the PATH");
    return start == PROCESS_STARTED;
}

// "file:" keeps ffmpeg from taking a name for an option or an address.
static bool encode(Film *film, const char *sound, const char *path, Error *error) {
    Arena *arena = film->recorder.arena;
    const DisplayDesc *size = &film->screening->photographer.desc;
    Image image = image_make(arena, size->width, size->height);
    Bytes pixels = {(const uint8_t *)image.pixels, 4 * (size_t)image.width * (size_t)image.height};
    // clang-format off
    const char *arguments[] = {
        "ffmpeg", "-hide_banner", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "bgr0",
        "-video_size", arena_format(arena, "%dx%d", image.width, image.height),
        "-framerate", arena_format(arena, "%d", FRAMES_PER_SECOND), "-i", "pipe:0",
        "-i", arena_format(arena, "file:%s", sound),
        "-vf", "format=yuv420p", arena_format(arena, "file:%s", path), NULL};
    // clang-format on
    OsProcess ffmpeg;
    if (!rewind_film(film, error) || !start_ffmpeg(&ffmpeg, arguments, error))
        return false;
    bool ok = true;
    bool is_read = true;
    while (ok && is_read && next_frame(film, NULL)) {
        ok = screening_draw(film->screening, image, error);
        is_read = !ok || os_process_write(&ffmpeg, pixels);
    }
    bool has_finished = os_process_finish(&ffmpeg) && is_read;
    return ok && (!os_is_asked_to_stop() || FAIL(error, "stopped, so there is no video")) &&
           (has_finished || FAIL(error, "ffmpeg could not make the video"));
}

// It is made beside its place, so that it appears whole or not at all.
bool screening_film(Screening *screening, Error *error) {
    Program *program = screening->program;
    const char *path = program->options->video;
    const char *extension = file_extension(path);
    const char *draft = arena_format(program->arena, "%s.%08" PRIx32, path, (uint32_t)os_random());
    const char *sound = arena_format(program->arena, "%s.sound.wav", draft);
    const char *video = arena_format(program->arena, "%s.%s", draft, extension);
    Film film = {.screening = screening,
                 .last_tick = INT32_MAX,
                 .recorder = {.mounts = &program->mounts, .arena = program->arena}};
    double to_s = program->options->to_s;
    if (!*extension)
        return FAIL(error, "%s: a video's name ends in its format, such as .mp4 or .webm", path);
    if (to_s >= 0)
        film.last_tick = (int)(to_s * TICKS_PER_SECOND + 0.5);
    os_catch_stop_requests();
    bool ok = record_sound(&film, sound, error) && encode(&film, sound, video, error) &&
              os_rename(video, path, error);
    os_remove_file(sound, &(Error){""});
    os_remove_file(video, &(Error){""});
    return ok;
}
