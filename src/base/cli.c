#include "base/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/str.h"

bool cli_next(Cli *cli, int *flag, const char **value, Error *error) {
    if (cli->next < cli->end && !cli->is_past_flags && strcmp(*cli->next, "--") == 0) {
        cli->is_past_flags = true;
        cli->next++;
    }
    *flag = NONE;
    const char *word = *value = cli->next < cli->end ? *cli->next++ : NULL;
    if (!word || cli->is_past_flags || word[0] != '-' || !word[1])
        return true;
    char name[64];
    *value = str_split(word, '=', name, sizeof name);
    if (!names_choose(NAMES_IN(cli->flags, cli->flag_count), "option",
                      strcmp(name, "-h") == 0 ? "--help" : name, flag, error))
        return false;
    cli->is_given[*flag] = true;
    const char *wanted = cli->flags[*flag].value;
    if (*value)
        return wanted || FAIL(error, "%s takes no value", name);
    if (wanted && cli->next == cli->end)
        return FAIL(error, "%s needs a value: %s", name, wanted);
    *value = wanted ? *cli->next++ : "";
    return true;
}

// Such as --bots for --bot: one of the command's own that starts the same.
static bool refuse_flag(const Cli *cli, const char *flag, int command, const char *name,
                        Error *error) {
    for (int i = 0; i < cli->flag_count; i++)
        if (cli->flags[i].commands >> command & 1 && str_after(cli->flags[i].name, flag))
            return FAIL(error, "%s is not an option of '%s'; did you mean '%s'?", flag, name,
                        cli->flags[i].name);
    return FAIL(error, "%s is not an option of '%s'", flag, name);
}

bool cli_check_flags(const Cli *cli, int command, const char *name, Error *error) {
    for (int flag = 0; flag < cli->flag_count; flag++)
        if (cli->is_given[flag] && !(cli->flags[flag].commands >> command & 1))
            return refuse_flag(cli, cli->flags[flag].name, command, name, error);
    return true;
}

void cli_print_row(const char *name, const char *value, const char *help) {
    int width = printf("  %s%s%s", name, value && *value ? " " : "", value ? value : "");
    printf("%*s%s\n", int_max(28 - width, 2), "", help);
}

bool cli_flush(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           FAIL(error, "cannot write the output: %s", strerror(errno));
}
