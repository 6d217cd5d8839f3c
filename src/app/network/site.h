// app/network/site.h: what a host has beyond its missions: regulars, a memory, a console, a league
// and a command to run after each mission. See docs/site.md.
//
// 1. site_prepare, and give the host the registry that it returns.
// 2. site_open, once the host has read its bay file.
// 3. site_update in every turn, and site_end_mission once each sheet is saved.
// 4. site_save before the host closes, and site_close after.
//
// None of the third step waits for a disk, a program or a browser.
#pragma once

#include "app/cli/commands.h"
#include "app/network/after.h"
#include "net/host_status.h"
#include "store/host_file.h"
#include "web/console.h"

// It must not move. A zeroed one is closed, and closing twice is safe.
typedef struct {
    Host *host;
    void (*log)(void *context, const char *line);
    void *context;

    WriteBehind writer;
    Regulars regulars;
    HostFile memory;
    WebConsole *console; // Or NULL.
    AfterMission after;

    // The league is totalled only while a watcher is there to show it.
    Ledger ledger;
    OsJob league_job;
    LeagueLeaders leaders[GAME_COUNT]; // The job's.
    bool is_totalling;
    bool has_totalled; // Or has begun to, since the last sheet.
    double next_look_s;
} Site;

Registry *site_prepare(Site *site, void (*log)(void *context, const char *line), void *context);
bool site_open(Site *site, Host *host, const Program *program, const char *results, Error *error);
void site_update(Site *site, double now_s);
void site_end_mission(Site *site, const char *sheet);
void site_save(Site *site);
void site_close(Site *site);
