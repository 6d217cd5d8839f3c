#include "view/mech/terms.h"

const char *const GENERATOR_WORDS[] = {"none", "a", "b", "c", "d"};
const char *const WEAPON_KIND_NAMES[] = {"beam", "shell", "missile"};
const char *const STATUS_NAMES[] = {"ok",       "charging", "degraded", "hot",
                                    "no_power", "off",      "empty",    "destroyed"};
const char *const MACHINE_KIND_NAMES[] = {"mech", "ground", "aircraft", "fixed", "building"};
const char *const MECH_MODE_NAMES[] = {"bas", "mid", "adv"};
const char *const GAIT_NAMES[] = {"stand", "walk", "run", "reverse", "crouch", "down"};
const char *const HARM_NAMES[] = {"none",  "shot",     "rammed",   "ramming",
                                  "blast", "cook_off", "overload", "ejection"};
