#include "base/glob.h"

#include <string.h>

#include "base/str.h"

// If the pattern's first element matches `c`, gives the rest of the pattern.
static const char *match_one(const char *pattern, char c) {
    c = str_lower(c);
    bool is_negated = pattern[0] == '[' && (pattern[1] == '!' || pattern[1] == '^');
    const char *set = pattern + 1 + is_negated;
    const char *close = pattern[0] == '[' && *set ? strchr(set + 1, ']') : NULL;
    if (!close)
        return *pattern == '?' || str_lower(*pattern) == c ? pattern + 1 : NULL;
    bool is_member = false;
    for (; set < close; set++) {
        char low = str_lower(*set);
        if (set + 2 < close && set[1] == '-')
            set += 2;
        is_member |= c >= low && c <= str_lower(*set);
    }
    return is_member != is_negated ? close + 1 : NULL;
}

bool glob_matches(const char *pattern, const char *text) {
    if (str_same(pattern, text))
        return true;
    // Only the last star need ever take more, so no pattern takes exponential time.
    const char *after_star = NULL;
    const char *star_end = NULL;
    while (*text) {
        const char *rest = NULL;
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = text;
        } else if ((rest = match_one(pattern, *text)) != NULL) {
            pattern = rest;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++star_end;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
