// A mission has one winner, and its result reaches every pod and the results folder.
#include <signal.h>
#include <sys/wait.h>

#include "bay.h"
#include "home.h"

#include "reports/archive.h"
#include "reports/json.h"

static cJSON *read_sheet(const char *page_path) {
    const char *path = arena_format(&arena, "%.*sjson", (int)strlen(page_path) - 4, page_path);
    cJSON *json = cJSON_Parse(read_text(path));
    assert_non_null(json);
    return json;
}

static const char *member(const cJSON *json, const char *name) {
    char *printed = cJSON_PrintUnformatted(cJSON_GetObjectItem(json, name));
    assert_non_null(printed);
    const char *text = arena_string(&arena, printed);
    cJSON_free(printed);
    return text;
}

static int count_sheets(const char *folder) {
    Names names;
    assert_ok(os_list_folder(folder, &arena, &names, &error));
    assert_int_equal(names.count % 2, 0);
    return names.count / 2;
}

static Archive *open_archive(const char *folder) {
    Archive *archive = ARENA_NEW(&arena, Archive, 1);
    assert_ok(archive_open(archive, folder, 0, &error));
    return archive;
}

// Pilots a, b and c, with these scores. With teams, a is alone on team 1.
static Mission *end_with(bool has_teams, int a, int b, int c) {
    Mission *mission = open_mission("range");
    mission_restart(mission, &(WorldSetup){.seed = 1, .rules = has_teams, .time_s = 1});
    const int scores[] = {a, b, c};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        mission_join(mission,
                     &(Join){.callsign = {(char)('a' + i)}, .team = has_teams ? 1 + (i > 0) : 0},
                     0);
        mission->world.sim.pilots[i].score = scores[i];
    }
    mission->input.commands[mission->input.command_count++] =
        (Command){.kind = COMMAND_LEAVE, .pilot = 0};
    run_ticks(mission, TICKS_PER_SECOND);
    return mission;
}

// Pilot a has left in each.
TEST(the_sheet_the_verdict_and_the_records_name_one_winner) {
    static const struct {
        bool has_teams;
        int a, b, c;
        const char *verdict, *winners, *winner, *winning_team, *first;
    } CASES[] = {
        {false, 900, 500, 0, "a wins", "a", "\"a\"", "null", "\"a\""},
        {false, 100, 500, 0, "b wins", "b", "\"b\"", "null", "\"b\""},
        {false, 500, 500, 0, "A draw", "", "null", "null", "\"a\""},
        {true, 900, 500, 0, "Team 1 wins", "a", "null", "1", "\"a\""},
        {true, 900, 500, 500, "Team 2 wins", "bc", "null", "2", "\"a\""},
        {true, 500, 500, 0, "A draw", "", "null", "null", "\"a\""},
    };
    Archive *archive = open_archive(NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Mission *mission = end_with(CASES[i].has_teams, CASES[i].a, CASES[i].b, CASES[i].c);
        Outcome outcome = mission_outcome(mission);
        char path[OS_MAX_PATH];
        assert_ok(archive_save(archive, outcome, path, &error));
        assert_string_equal(outcome_verdict(outcome).text, CASES[i].verdict);
        assert_contains(read_text(path), arena_format(&arena, "<b>%s</b>", CASES[i].verdict));
        cJSON *json = read_sheet(path);
        assert_string_equal(member(json, "winner"), CASES[i].winner);
        assert_string_equal(member(json, "winning_team"), CASES[i].winning_team);
        const cJSON *pilots = cJSON_GetObjectItem(json, "pilots");
        assert_string_equal(member(pilots->child, "callsign"), CASES[i].first);
        int order[MAX_PILOTS];
        ranking_order(&mission->world.sim, order);
        for (int place = 0; place < 3; place++) {
            int pilot = order[place];
            const cJSON *row = cJSON_GetArrayItem(pilots, place);
            assert_int_equal(member(row, "callsign")[1], 'a' + pilot);
            assert_int_equal(outcome_is_won_by(outcome, pilot),
                             strchr(CASES[i].winners, 'a' + pilot) != NULL);
            assert_false(outcome_is_won_by(
                (Outcome){.defs = outcome.defs, .world = outcome.world, .is_unfinished = true},
                pilot));
        }
        cJSON_Delete(json);
        mission_close(mission);
    }
    archive_close(archive);
}

static void wait_for_success(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

TEST(programs_that_end_in_the_same_second_keep_every_sheet) {
    enum { PROGRAMS = 4, EACH = 10 };
    Mission *mission = end_with(false, 1, 2, 3);
    pid_t children[PROGRAMS];
    for (int i = 0; i < PROGRAMS; i++) {
        if ((children[i] = fork()) != 0)
            continue;
        static Archive archive;
        char path[OS_MAX_PATH];
        Error error;
        bool ok = archive_open(&archive, NULL, 0, &error);
        for (int sheet = 0; ok && sheet < EACH; sheet++) {
            snprintf(mission->world.sim.pilots[2].callsign, CALLSIGN_SIZE, "pilot%dx%d", i, sheet);
            ok = archive_save(&archive, mission_outcome(mission), path, &error) &&
                 !archive_recover(&archive, path);
        }
        _exit(!ok);
    }
    for (int i = 0; i < PROGRAMS; i++)
        wait_for_success(children[i]);
    assert_int_equal(count_sheets(in_home("results")), PROGRAMS * EACH);
    Names names;
    assert_ok(os_list_folder(in_home("results"), &arena, &names, &error));
    for (int i = 0; i < names.count; i += 2) { // Each page is beside its own JSON.
        const char *page = in_home(arena_format(&arena, "results/%s", names_at(names, i)));
        cJSON *json = read_sheet(page);
        assert_contains(read_text(page), cJSON_GetStringValue(cJSON_GetObjectItem(json, "winner")));
        cJSON_Delete(json);
    }
    mission_close(mission);
}

// It flies so many ticks, says so, and waits to be killed.
static pid_t start_doomed_host(Mission *mission, int ticks) {
    int ready[2];
    char sign = 0;
    assert_int_equal(pipe(ready), 0);
    pid_t child = fork();
    if (child == 0) {
        static Archive archive;
        Error error;
        bool ok = archive_open(&archive, NULL, 0, &error);
        for (int i = 0; ok && i < ticks; i++) {
            mission_step(mission);
            ok = archive_draft(&archive, mission_outcome(mission), &error);
            os_job_wait(&archive.job);
        }
        if (ok && write(ready[1], &sign, 1) == 1)
            pause();
        _exit(1);
    }
    close(ready[1]);
    assert_int_equal(read(ready[0], &sign, 1), 1);
    close(ready[0]);
    return child;
}

TEST(a_killed_programs_sheet_is_recovered_once_and_is_under_ten_seconds_old) {
    const int ticks[] = {1, DRAFT_EVERY_TICKS, DRAFT_EVERY_TICKS + 5, 3 * DRAFT_EVERY_TICKS};
    Mission *mission = open_mission("range");
    Archive *archive = open_archive(NULL);
    mission_add_bots(mission, 2, 3);
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        char path[OS_MAX_PATH];
        pid_t child = start_doomed_host(mission, ticks[i]);
        assert_false(archive_recover(archive, path)); // While it lives, the draft is its own.
        kill_child(child);
        assert_true(archive_recover(archive, path));
        cJSON *json = read_sheet(path);
        assert_near(strtod(member(json, "seconds"), NULL), (double)ticks[i] / TICKS_PER_SECOND, 9);
        assert_string_equal(member(json, "finished"), "false");
        assert_contains(read_text(path), "Unfinished");
        cJSON_Delete(json);
        assert_false(archive_recover(archive, path));
        assert_int_equal(count_sheets(in_home("results")), i + 1);
    }
    archive_close(archive);
    mission_close(mission);
}

TEST(a_sheet_that_its_folder_refuses_goes_to_the_users_own) {
    Mission *mission = end_with(false, 1, 2, 3);
    Archive *archive = open_archive(in_home("stick"));
    char path[OS_MAX_PATH];
    Error trouble;
    assert_ok(os_rename(in_home("stick"), in_home("pulled"), &error));
    write_home_file("stick", "");
    assert_true(archive_draft(archive, mission_outcome(mission), &trouble));
    os_job_wait(&archive->job);
    assert_false(archive_draft(archive, mission_outcome(mission), &trouble));
    assert_contains(trouble.text, "at risk");
    assert_true(archive_draft(archive, mission_outcome(mission), &trouble)); // It is said once.
    assert_false(archive_save(archive, mission_outcome(mission), path, &trouble));
    assert_contains(trouble.text, path);
    assert_int_equal(count_sheets(in_home("results")), 1);
    assert_false(archive_has_all(archive, &trouble));
    archive_close(archive);
    mission_close(mission);
}

// The outage begins `before_s` before the mission's end. Unless the host then closes, its next
// mission is on another map, and begins at once.
static void lose_the_end(Impairment line, double before_s, double outage_s, int missions) {
    HostDesc desc = plan_for(GAME_MECH, "range", 8, 2, 2);
    desc.missions = missions;
    Bay *bay = open_bay(desc);
    Berth *other = add_pod(bay, "other", CLEAN_LINE, 0);
    Berth *berths[] = {add_pod(bay, "a", line, 3),
                       add_pod_as(bay, "eye", line, (PodDesc){.is_watcher = true})};
    for (int i = 0; i < COUNT_OF(berths); i++)
        run_until(bay, berths[i], POD_FLYING, 10);
    while (host_world(bay)->sim.tick < (8 - before_s) * TICKS_PER_SECOND)
        run_frame(bay);
    order(bay, "map basin\nwait-for 1");
    for (double back_s = bay->now_s + outage_s; bay->now_s < back_s + 5;) {
        for (int i = 0; i < COUNT_OF(berths); i++)
            berths[i]->impaired.how.loss_percent = bay->now_s < back_s ? 100 : line.loss_percent;
        if (other->outcomes == 1 && bay->host && missions == 0 &&
            host_phase(bay->host) == PHASE_DEBRIEF)
            order(bay, "start");
        run_frame(bay);
        if (bay->host && !host_update(bay->host, bay->now_s)) {
            host_close(bay->host, bay->now_s);
            bay->host = NULL;
        }
    }
    assert_int_equal(bay->host == NULL, missions == 1);
    for (int i = 0; i < COUNT_OF(berths); i++) {
        if (berths[i]->outcomes != 1 || berths[i]->was_unfinished ||
            berths[i]->last_hash != other->last_hash)
            fail_msg("%s has no result after %g s from %g s before the end:\n%s",
                     berths[i]->callsign, outage_s, before_s, bay->log);
    }
    close_bay(bay);
}

TEST(a_pod_that_is_cut_off_across_the_end_still_gets_the_result) {
    const double befores_s[] = {0.1, 2, 3.9, 4.3};
    for (int i = 0; i < COUNT_OF(befores_s); i++) {
        lose_the_end(FRAIL_LINE, befores_s[i], 4, i % 2);
        lose_the_end(BAD_LINE, befores_s[i], 4, !(i % 2));
    }
    lose_the_end(FRAIL_LINE, 1, 5.5, 0); // The host has given up on it by then.
    lose_the_end(FRAIL_LINE, 1, 5.5, 1);
}

TEST(a_pod_that_loses_its_host_has_the_part_that_was_flown) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "basin", 0, 8, 0));
    const Chronicle *chronicle = &host_mission(bay->host)->chronicle;
    while (chronicle->entry_count == 0)
        run_frame(bay);
    Berth *late = add_pod(bay, "a", CLEAN_LINE, 0);
    run_until(bay, late, POD_FLYING, 5);
    run_for(bay, 2);
    Host *host = bay->host;
    bay->host = NULL;
    run_until(bay, late, POD_GONE, 7);
    bay->host = host;
    assert_true(late->outcomes == 1 && late->was_unfinished && !late->has_won);
    assert_near(late->last_tick, host_world(bay)->sim.tick, 2);
    assert_int_equal(late->last_entry_count, chronicle->entry_count); // From before it came, too.
    close_bay(bay);
}

TEST(a_pod_that_returns_to_its_mission_has_just_the_one_outcome) {
    Bay *bay = open_bay(plan_for(GAME_MECH, "range", 12, 1, 1));
    Berth *berth = add_pod(bay, "a", FRAIL_LINE, 0);
    run_until(bay, berth, POD_FLYING, 5);
    berth->impaired.how.loss_percent = 100;
    run_for(bay, 5.5);
    berth->impaired.how.loss_percent = 0;
    finish_in_step(bay, 12, 0);
    assert_true(berth->outcomes == 1 && !berth->was_unfinished);
    close_bay(bay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_HOME(the_sheet_the_verdict_and_the_records_name_one_winner),
        IN_A_HOME(programs_that_end_in_the_same_second_keep_every_sheet),
        IN_A_HOME(a_killed_programs_sheet_is_recovered_once_and_is_under_ten_seconds_old),
        IN_A_HOME(a_sheet_that_its_folder_refuses_goes_to_the_users_own),
        IN_A_HOME(a_pod_that_is_cut_off_across_the_end_still_gets_the_result),
        IN_A_HOME(a_pod_that_loses_its_host_has_the_part_that_was_flown),
        IN_A_HOME(a_pod_that_returns_to_its_mission_has_just_the_one_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
