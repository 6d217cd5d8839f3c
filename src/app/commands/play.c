// The commands that open a window.
#include "app/window/app.h"
#include "os/system.h"

bool command_play(Program *program, Error *error) {
    App *app = app_init(program, error);
    if (!app)
        return false;
    while (app_frame(app))
        os_sleep(app_spare_s(app));
    return app_quit(app, error);
}
