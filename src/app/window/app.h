// app/window/app.h: the game in a window. Whoever owns the main loop calls it:
//
//     App *app = app_init(program, &error);
//     while (app_frame(app))
//         os_sleep(app_spare_s(app));
//     app_quit(app, &error);
//
// app/window/state.h says which file does what.
#pragma once

#include "app/cli/commands.h"

typedef struct App App;

// Loads the first mission and opens the window. NULL on failure, and then nothing is left open.
App *app_init(Program *program, Error *error);

// Reads the input, lets time pass, and draws once. False when it is time to quit.
bool app_frame(App *app);

// How long there is until the next frame is due.
double app_spare_s(const App *app);

// Saves what is unsaved, and closes everything. False if the game could not go on, or if a score
// sheet was lost.
bool app_quit(App *app, Error *error);
