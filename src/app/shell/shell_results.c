// What a flight in the window leaves behind: a score sheet, and its part in the pilot's record.
#include "app/shell/shell.h"

#include "base/str.h"
#include "store/pilot_file.h"

#define LAST_WORD_S 1.5 // When the time runs out the pilot is still flying, and Q is also a twist.

// A folder that cannot be written stops no one from flying alone, but it is known from the start.
void results_open_folder(Shell *shell) {
    char path[OS_MAX_PATH];
    Error news;
    if (!archive_open(&shell->archive, shell->options->results, &news))
        shell_tell(shell, &news);
    while (archive_recover(&shell->archive, path)) {
        error_set(&news, "Recovered the score sheet of an unfinished mission: %s", path);
        shell_tell(shell, &news);
    }
}

void results_keep_draft(Shell *shell) {
    Error error;
    if (shell->is_unsettled &&
        !archive_draft(&shell->archive, mission_outcome(shell->mission), &error))
        shell_tell(shell, &error);
}

static void add_to_record(Shell *shell, Flight flight) {
    Record record;
    Error error;
    shell_save_profile(shell);
    if (pilot_file_add_flight(shell->settings.callsign, flight, &record, &error)) {
        shell->profile.record = record;
    } else {
        record_add(&shell->profile.record, flight);
        shell_tell(shell, &error);
    }
    shell->saved_profile.record = shell->profile.record;
}

void results_settle(Shell *shell, Outcome outcome, int pilot, int bay_mission) {
    bool has_won = pilot != NONE && outcome_is_won_by(outcome, pilot);
    bool is_contest = !outcome.is_unfinished && outcome.world->sim.pilot_count > 1;
    Error error;
    shell->is_unsettled = false;
    shell->winner = outcome_winner(outcome);
    shell->heading = is_contest ? outcome_verdict(outcome) : (Verdict){"MISSION OVER"};
    if (has_won)
        shell->heading = (Verdict){"YOU WIN"};
    if (outcome.world->sim.tick == 0)
        return;
    bool is_own_host = bay_mission != 0 && bay_is_operator(shell); // That saves the sheet.
    if (!is_own_host && !archive_save(&shell->archive, outcome, shell->sheet, &error))
        shell_tell(shell, &error);
    if (pilot != NONE)
        add_to_record(shell, (Flight){.bay_mission = bay_mission,
                                      .pilot = pilot,
                                      .kills = outcome.world->sim.pilots[pilot].kills,
                                      .has_won = has_won});
}

void results_settle_part(Shell *shell) {
    if (shell->is_unsettled)
        results_settle(shell, mission_outcome(shell->mission), shell->pilot, 0);
}

void results_follow_host(Shell *shell) {
    SheetNews news;
    if (!server_take_news(&shell->bay.server, &news))
        return;
    str_copy(shell->sheet, sizeof shell->sheet, news.path);
    if (*news.trouble.text)
        shell_tell(shell, &news.trouble);
}

void results_show_debrief(Shell *shell, bool is_sudden) {
    shell->deaf_until_s = is_sudden ? os_clock_s() + LAST_WORD_S : 0;
    shell_open_page(shell, PAGE_DEBRIEF);
}
