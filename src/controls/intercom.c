#include "controls/intercom.h"

const char *const INTERCOM_FUNCTION_NAMES[] = {"nothing",      "talk", "next_channel", "station",
                                               "mute_speaker", "team", "everyone",     "operator",
                                               "up",           "down", "mute"};

const char *const CHANNEL_TITLES[] = {"Team", "Everyone", "Operator"};
