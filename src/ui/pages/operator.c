// What the operator's PIN opens on a kiosk. The kiosk is unlocked for as long as this page is open.
#include "ui/rows/links.h"
#include "ui/rows/ways_out.h"

static void list(const void *state MAYBE_UNUSED, const UiModel *model, Menu *menu) {
    menu->heading = "OPERATOR";
    menu_add_button(menu, "Lock",
                    "It also locks by itself, when a mission starts or after two idle minutes.",
                    (Reply){.goes_back = true});
    rows_add_controls(menu, model);
    rows_add_options(menu);
    menu_add_button(menu, "Leave the bay", "It is then an ordinary pod, until it is started again.",
                    (Reply){.action = {.kind = UI_END_KIOSK}});
    menu_add_button(menu, "Quit", "", way_out_take(OUT_OF_PROGRAM));
}

const Page OPERATOR_PAGE = {.name = "operator", .dims_flight = true, .list = list};
