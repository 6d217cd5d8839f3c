#include "view/vtv/terms.h"

const char *const GEAR_NAMES[] = {"booster",  "chute",    "laser", "gun",  "demo",
                                  "lift_cut", "sideslip", "horn",  "eject"};
const char *const VTV_MODE_NAMES[] = {"basic", "standard", "veteran", "master"};
const char *const ROLE_NAMES[] = {"none", "runner", "crusher", "blocker"};
