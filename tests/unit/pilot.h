// The user of a test's own folder, and the keeper of that user's scores.
#pragma once

#include "home.h"

#include "app/window/scorekeeper.h"

static User user;
static Scorekeeper keeper;

static inline void become(const char *callsign) {
    Settings settings = USUAL_SETTINGS;
    Error news = {""};
    str_copy(settings.callsign, sizeof settings.callsign, callsign);
    user_load(&user, &settings, &news);
    assert_string_equal(news.text, "");
}
