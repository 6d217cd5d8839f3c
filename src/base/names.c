#include "base/names.h"

#include <string.h>

#include "base/scalar.h"
#include "base/str.h"

enum { LONGEST_COMPARED = 48, MOST_LISTED = 12 };

const char *names_at(Names names, int index) {
    const void *slot = (const char *)names.first + (size_t)index * names.stride;
    return *(const char *const *)slot;
}

int names_find(Names names, const char *word) {
    for (int i = 0; i < names.count; i++)
        if (names_at(names, i) && str_same(names_at(names, i), word))
            return i;
    return NONE;
}

// How many letters must be added, dropped, changed or swapped with a neighbour.
static int edit_distance(const char *a, const char *b) {
    int a_length = (int)strlen(a);
    int b_length = (int)strlen(b);
    if (a_length > LONGEST_COMPARED || b_length > LONGEST_COMPARED)
        return LONGEST_COMPARED;
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (str_lower(a[i - 1]) != str_lower(b[j - 1]));
            best = int_min(best, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && str_lower(a[i - 1]) == str_lower(b[j - 2]) &&
                str_lower(a[i - 2]) == str_lower(b[j - 1]))
                best = int_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

static const char *nearest_in(const Names *lists, int list_count, const char *word) {
    const char *nearest = NULL;
    int nearest_distance = int_min((int)strlen(word) / 2 + 1, 5);
    for (int list = 0; list < list_count; list++) {
        for (int i = 0; i < lists[list].count; i++) {
            const char *name = names_at(lists[list], i);
            int distance = name ? edit_distance(word, name) : nearest_distance;
            if (distance < nearest_distance) {
                nearest = name;
                nearest_distance = distance;
            }
        }
    }
    return nearest;
}

const char *names_nearest(Names names, const char *word) {
    return nearest_in(&names, 1, word);
}

void names_explain(const Names *lists, int list_count, const char *what, const char *word,
                   Error *error) {
    const char *nearest = nearest_in(lists, list_count, word);
    char all[400] = "";
    int total = 0;
    for (int list = 0; list < list_count; list++)
        for (int i = 0; i < lists[list].count; i++)
            if (names_at(lists[list], i))
                str_append(all, sizeof all, "%s%s", total++ ? ", " : "", names_at(lists[list], i));
    char shown[64];
    const char *dots = str_copy(shown, sizeof shown, word) ? "" : "...";
    if (nearest)
        error_set(error, "unknown %s '%s'; did you mean '%s'?", what, shown, nearest);
    else if (total > 0 && total <= MOST_LISTED)
        error_set(error, "unknown %s '%s%s'; choose from: %s", what, shown, dots, all);
    else
        error_set(error, "unknown %s '%s%s'", what, shown, dots);
}

bool names_choose(Names names, const char *what, const char *word, int *index, Error *error) {
    int found = names_find(names, word);
    if (found == NONE) {
        names_explain(&names, 1, what, word, error);
        return false;
    }
    *index = found;
    return true;
}

const char *names_step(Names names, const char *word, int step) {
    int index = names_find(names, word);
    if (names.count == 0)
        return word;
    return names_at(names, index == NONE ? 0 : (index + names.count + step) % names.count);
}

const char *const SWITCH_NAMES[] = {"off", "on"};
