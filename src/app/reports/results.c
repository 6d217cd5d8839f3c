#include "app/reports/results.h"

#include <string.h>
#include <time.h>

#include "base/str.h"

Results results_gather(const Mission *mission, const char *date, Arena *arena) {
    Results results = {arena, mission, &mission->world.sim, &mission->chronicle, .date = date};
    SimState *everyone = ARENA_NEW(arena, SimState, 1);
    *everyone = *results.sim;
    for (int i = 0; i < everyone->pilot_count; i++)
        everyone->pilots[i].is_present = true;
    int count = score_ranking(everyone, results.order);
    for (int i = 0; i < count; i++)
        results.ranks[results.order[i]] = i + 1;
    return results;
}

// As the killer's own panel calls it, but without the number: any of its kind may have fired.
static const char *tell_weapon(const Results *results, const ChronicleEntry *entry) {
    if (entry->weapon == NONE || entry->other == NONE)
        return "";
    Battle battle = mission_battle(results->mission);
    const MechDef *def = battle_def(&battle, entry->other);
    for (int i = 0; i < def->weapon_count; i++) {
        const SubsystemDef *part = &def->subsystems[def->weapons[i]];
        const char *space = strrchr(part->label, ' ');
        bool is_numbered = space && space[1] >= '1' && space[1] <= '9' && !space[2];
        if (part->weapon == entry->weapon)
            return arena_format(results->arena, " (%.*s)",
                                is_numbered ? (int)(space - part->label) : INT32_MAX, part->label);
    }
    return "";
}

static const char *tell_kill(const Results *results, const ChronicleEntry *entry) {
    Arena *arena = results->arena;
    const Defs *defs = &results->mission->defs;
    const char *victim = results_callsign(results, entry->pilot);
    if (entry->other == NONE)
        return arena_format(arena, defs->game == GAME_VTV ? "%s crashed." : "%s blew up.", victim);
    const char *killer = results_callsign(results, entry->other);
    bool is_friend = !pilots_are_enemies(results->sim, entry->other, entry->pilot);
    return arena_format(arena, "%s %s %s%s%s.", killer,
                        defs->game == GAME_VTV ? "wrecked" : "destroyed",
                        is_friend ? "team-mate " : "", victim, tell_weapon(results, entry));
}

const char *results_tell(const Results *results, const ChronicleEntry *entry) {
    static const char *const DEEDS[ENTRY_KINDS] = {
        [ENTRY_EJECT] = "ejected",      [ENTRY_COOK_OFF] = "ran so hot that ammunition exploded",
        [ENTRY_LEAD] = "took the lead", [ENTRY_JOIN] = "joined",
        [ENTRY_LEAVE] = "dropped out",  [ENTRY_RETURN] = "came back"};
    const char *callsign = results_callsign(results, entry->pilot);
    if (entry->kind == ENTRY_KILL)
        return tell_kill(results, entry);
    if (entry->kind == ENTRY_RUN)
        return arena_format(results->arena, "%s finished a run in %.1f s, for %d points.", callsign,
                            (double)entry->seconds, entry->points);
    return arena_format(results->arena, "%s %s.", callsign, DEEDS[entry->kind]);
}

static const char *free_stem(const char *folder, const char *time, const char *map, Arena *arena) {
    const char *first = arena_format(arena, "%s/%s-%s", folder, time, map);
    for (int number = 1;; number++) {
        const char *stem = number == 1 ? first : arena_format(arena, "%s-%d", first, number);
        if (os_path_kind(arena_format(arena, "%s.html", stem)) == PATH_MISSING &&
            os_path_kind(arena_format(arena, "%s.json", stem)) == PATH_MISSING)
            return stem;
    }
}

static bool save(const Mission *mission, const char *folder, char path[OS_MAX_PATH], Arena *arena,
                 Error *error) {
    char date[32];
    char stamp[32];
    struct tm now = *localtime(&(time_t){time(NULL)});
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &now);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &now);
    Results results = results_gather(mission, date, arena);
    Writer page = {.arena = arena};
    Writer json = {.arena = arena};
    results_write_page(&results, &page);
    results_write_json(&results, &json);
    const char *stem = free_stem(folder, stamp, mission->defs.place.name, arena);
    str_copy(path, OS_MAX_PATH, arena_format(arena, "%s.html", stem));
    return os_make_folder(folder, error) && os_replace_file(path, writer_bytes(&page), error) &&
           os_replace_file(arena_format(arena, "%s.json", stem), writer_bytes(&json), error);
}

bool results_save(const Mission *mission, const char *folder, char path[OS_MAX_PATH],
                  Error *error) {
    Arena scratch = {0};
    char home[OS_MAX_PATH];
    bool ok = (folder || os_user_folder(home, error)) &&
              save(mission, folder ? folder : arena_format(&scratch, "%s/results", home), path,
                   &scratch, error);
    arena_free(&scratch);
    return ok || FAIL(error, "the score sheet was not saved: %s", error->text);
}
