#include "store/racing.h"

#include <string.h>

#include "base/str.h"

bool best_time_of_flight(Outcome outcome, int pilot, BestTime *out) {
    Runs runs = game_of(outcome.world->game)->runs(outcome.world, pilot);
    *out = (BestTime){.mode = runs.mode, .medal = (int)runs.medal, .seconds = runs.best_s};
    str_copy(out->course, sizeof out->course, outcome.defs->place.name);
    str_copy(out->vehicle, sizeof out->vehicle,
             world_vehicle(outcome.world, outcome.defs, pilot)->name);
    return world_is_trial(outcome.world) && runs.count > 0;
}

static bool is_of(const BestTime *time, const char *course, const char *vehicle, int mode) {
    return (mode == NONE || time->mode == mode) && str_same(time->course, course) &&
           (!vehicle || str_same(time->vehicle, vehicle));
}

const BestTime *racing_fastest(const Racing *racing, const char *course, const char *vehicle,
                               int mode) {
    const BestTime *best = NULL;
    FOR_EACH(const BestTime, time, racing->times, racing->time_count)
        if (is_of(time, course, vehicle, mode) && (!best || time->seconds < best->seconds))
            best = time;
    return best;
}

Medal racing_best_medal(const Racing *racing, const char *course, const char *vehicle) {
    int best = MEDAL_NONE;
    FOR_EACH(const BestTime, time, racing->times, racing->time_count)
        if (time->medal > best && is_of(time, course, vehicle, NONE))
            best = time->medal;
    return (Medal)best;
}

const CupRun *racing_run(const Racing *racing, const char *cup) {
    FOR_EACH(const CupRun, run, racing->runs, racing->run_count)
        if (str_same_folded(run->cup, cup))
            return run;
    return NULL;
}

// A medal that was won is kept, even if a course's times have been made harder since.
static void merge(BestTime *into, const BestTime *other) {
    into->seconds = real_min(into->seconds, other->seconds);
    into->medal = int_max(into->medal, other->medal);
}

void racing_add_time(Racing *racing, const BestTime *time) {
    const BestTime *old = racing_fastest(racing, time->course, time->vehicle, time->mode);
    if (old)
        merge(&racing->times[old - racing->times], time);
    else if (racing->time_count < MOST_BEST_TIMES)
        racing->times[racing->time_count++] = *time;
}

void racing_set_run(Racing *racing, const CupRun *run) {
    const CupRun *old = racing_run(racing, run->cup);
    if (old)
        racing->runs[old - racing->runs] = racing->runs[--racing->run_count];
    if (run->race_count > 0 && racing->run_count < MOST_CUP_RUNS)
        racing->runs[racing->run_count++] = *run;
}

bool racing_entry_is_next(const Line *line) {
    return line_more(line) && (str_same(line->words[line->next], "trial") ||
                               str_same(line->words[line->next], "cup_run"));
}

static bool read_time(Line *line, BestTime *out) {
    return user_line_name(line, "course", out->course) &&
           user_line_name(line, "vehicle", out->vehicle) &&
           line_choice(line, "mode", NAMES(VTV_MODE_NAMES), &out->mode) &&
           line_choice(line, "medal", NAMES(MEDAL_NAMES), &out->medal) &&
           line_real(line, "seconds", 0.005f, MAX_MISSION_S, &out->seconds) && line_end(line);
}

static bool read_places(Line *line, int places[CUP_MOST_ENTRANTS]) {
    const char *word;
    if (!line_word(line, "places", &word))
        return false;
    size_t length = strlen(word);
    bool is_valid = length % 2 == 1 && length / 2 < CUP_MOST_ENTRANTS;
    for (size_t i = 0; is_valid && i < length; i += 2) {
        places[i / 2] = word[i] - '0';
        is_valid =
            word[i] >= '1' && places[i / 2] <= CUP_MOST_ENTRANTS && (i == 0 || word[i - 1] == '-');
    }
    return is_valid || LINE_FAIL(line, "a race's places are written as in 2-1-4-3");
}

static bool read_run(Line *line, CupRun *out) {
    *out = (CupRun){0};
    if (!user_line_name(line, "cup", out->cup) ||
        !line_choice(line, "class", NAMES(CUP_CLASS_NAMES), &out->class_index) ||
        !user_line_name(line, "vehicle", out->vehicle))
        return false;
    while (line_more(line) && out->race_count < CUP_MOST_RACES)
        if (!read_places(line, out->places[out->race_count++]))
            return false;
    return line_end(line);
}

bool racing_entry_read(Line *line, Racing *racing) {
    BestTime time;
    CupRun run;
    bool is_time = line_take(line, "trial");
    if (is_time ? !read_time(line, &time) : !(line_expect(line, "cup_run") && read_run(line, &run)))
        return false;
    if (racing && is_time)
        racing_add_time(racing, &time);
    else if (racing)
        racing_set_run(racing, &run);
    return true;
}

// It gathers what the lines say as it finds them.
static bool is_line_of_time(Line *line, void *context) {
    BestTime *best = context;
    BestTime found;
    if (!line_take(line, "trial") || !read_time(line, &found) ||
        !is_of(&found, best->course, best->vehicle, best->mode))
        return false;
    merge(best, &found);
    return true;
}

void racing_put_time(UserFile *file, const BestTime *time) {
    Arena *arena = file->arena;
    BestTime best = *time;
    user_file_remove(file, is_line_of_time, &best);
    int hundredths = real_round(100 * best.seconds);
    user_file_add(file,
                  arena_format(arena, "trial %s %s %s %s %d.%02d", text_word(best.course, arena),
                               text_word(best.vehicle, arena), VTV_MODE_NAMES[best.mode],
                               MEDAL_NAMES[best.medal], hundredths / 100, hundredths % 100));
}

static bool is_line_of_run(Line *line, void *context) {
    CupRun found;
    return line_take(line, "cup_run") && read_run(line, &found) &&
           str_same_folded(found.cup, ((const CupRun *)context)->cup);
}

void racing_put_run(UserFile *file, const CupRun *run) {
    Arena *arena = file->arena;
    char places[2 * CUP_MOST_RACES * CUP_MOST_ENTRANTS + 1] = "";
    for (int race = 0; race < run->race_count; race++)
        for (int i = 0; i < CUP_MOST_ENTRANTS && run->places[race][i] > 0; i++)
            str_append(places, sizeof places, "%c%d", i == 0 ? ' ' : '-', run->places[race][i]);
    user_file_remove(file, is_line_of_run, (CupRun[]){*run});
    if (run->race_count > 0)
        user_file_add(file, arena_format(arena, "cup_run %s %s %s%s", text_word(run->cup, arena),
                                         CUP_CLASS_NAMES[run->class_index],
                                         text_word(run->vehicle, arena), places));
}
