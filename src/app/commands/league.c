// `podbay league`: a folder's score sheets, totalled.
#include "app/cli/commands.h"

enum { FAULTS_TOLD = 10 };

static void tell_faults(const Ledger *ledger) {
    int faults = 0;
    FOR_EACH(const LedgerEntry, entry, ledger->entries, ledger->count)
        if (entry->fault && faults++ < FAULTS_TOLD)
            log_line("podbay: %s/%s is left out: %s", ledger->folder, entry->name, entry->fault);
    if (faults > FAULTS_TOLD)
        log_line("podbay: %d more files are left out", faults - FAULTS_TOLD);
}

// A slip of the hand must not put the league in the place of a mission's sheet.
static bool check_target(const Ledger *ledger, const char *path, Arena *arena, Error *error) {
    static const char *const EXTENSIONS[] = {"html", "json", "replay"};
    bool exists = os_path_kind(path) == PATH_FILE;
    FOR_EACH(const LedgerEntry, entry, ledger->entries, ledger->count)
        for (int i = 0; exists && !entry->fault && i < COUNT_OF(EXTENSIONS); i++)
            if (os_is_same_file(path, arena_format(arena, "%s/%s", ledger->folder,
                                                   ledger_entry_file(entry, EXTENSIONS[i], arena))))
                return FAIL(error, "%s belongs to a mission; choose another name", path);
    return true;
}

static bool save(const League *league, const Ledger *ledger, const char *path,
                 void (*write)(const League *, Writer *), Arena *arena, Error *error) {
    Writer out = {.arena = arena};
    if (!path)
        return true;
    write(league, &out);
    return check_target(ledger, path, arena, error) &&
           os_replace_file(path, writer_bytes(&out), error);
}

static bool report(const Options *options, const Ledger *ledger, Arena *arena, Error *error) {
    League league = league_total(ledger, options_league_filter(options), arena);
    Writer printed = {.arena = arena};
    tell_faults(ledger);
    if (options->wants_json)
        league_write_json(&league, &printed);
    else if (!options->html && !options->csv)
        league_write_text(&league, &printed);
    if (printed.size > 0)
        fwrite(printed.data, 1, printed.size, stdout);
    return save(&league, ledger, options->html, league_write_page, arena, error) &&
           save(&league, ledger, options->csv, league_write_csv, arena, error);
}

bool command_league(Program *program, Error *error) {
    const char *folder = program->options->operands[0];
    if (os_path_kind(folder) != PATH_FOLDER)
        return FAIL(error, "%s is not a folder; give the one that has the score sheets", folder);
    Ledger ledger;
    ledger_open(&ledger, folder);
    bool ok =
        ledger_take(&ledger, error) && report(program->options, &ledger, program->arena, error);
    ledger_release(&ledger);
    ledger_close(&ledger);
    return ok;
}
