#!/usr/bin/env bash
# The balance of the roster, and the worth of managing heat. The duels run in an optimised build.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

duels() {
    "$root/build/gcc-O2/podbay" duels "$@" >table
}

# within LEAST MOST NUMBER...
within() {
    for number in "${@:3}"; do
        if [ "$number" -lt "$1" ] || [ "$number" -gt "$2" ]; then
            fail "$number is not from $1 to $2 in: $(cat table)"
        fi
    done
}

# The last column of each row that has a share, without its sign.
shares() {
    awk '$NF ~ /%$/ { print $NF + 0 }' table
}

# The manual's table is this one.
is_in_the_manual() {
    while IFS= read -r line; do
        grep -qxF -- "$line" "$root/docs/balance.md" || fail "docs/balance.md lacks: $line"
    done <table
}

test_no_mech_wins_less_than_30_or_more_than_70_percent() {
    duels roster
    has '^duels=560$' table
    mapfile -t all < <(shares)
    same "${#all[@]}" 8
    within 30 70 "${all[@]}"
    is_in_the_manual
}

test_managing_heat_wins_at_least_60_percent() {
    duels heat
    has '^all +200 ' table
    within 60 100 "$(shares | tail -1)"
    is_in_the_manual
}

test_duels_last_30_to_90_seconds_at_every_skill() {
    for skill in 1 2 3; do
        duels roster --skill "$skill" --duels 4
        within 30 90 "$(sed -n 's/^median_s=//p' table)"
    done
}

test_a_higher_skill_usually_kills_first() {
    for skill in 2 3; do
        for seed in {1..40}; do
            {
                printf 'seed %s\npilot high loki bot=%s\npilot low loki bot=%s\n' "$seed" "$skill" $((skill - 1))
                printf 'wait 2\nprint high.deaths low.deaths\n%.0s' {1..70}
            } | "$root/build/gcc-O2/podbay" sim - >deaths
            grep -m1 '=1' deaths
        done >table
        within 26 40 "$(grep -c low table)"
    done
}

test_the_duels_are_the_same_in_every_build() {
    duels heat --duels 4
    same "$("$PODBAY" duels heat --duels 4)" "$(cat table)"
}

long_other_seeds_skills_and_maps() {
    for options in "--seed 1000" "--skill 2" "--map basin"; do
        read -ra words <<<"$options"
        duels roster --duels 100 "${words[@]}"
        mapfile -t all < <(shares)
        within 30 70 "${all[@]}"
    done
    duels heat --duels 2000 --seed 1000
    within 60 100 "$(shares | tail -1)"
}

"$@"
